"""What must be true of several chosen objects together: "with total mana value 3 or less"."""

from __future__ import annotations

from collections.abc import Sequence

from ..engine.asking import choose_entities
from ..engine.context import Context
from ..engine.requests import Flow, Illegal
from .filters import has_subtype, qualities_to_compare
from .vocabulary import Filter, Quantity


class Joint(Filter):
    """Part of a description, which each object fits if it could be chosen alone."""

    def allows(self, ctx: Context, chosen: Sequence[int]) -> bool:
        raise NotImplementedError

    def matches(self, ctx: Context, entity: int) -> bool:
        return self.allows(ctx, [entity])


def _measure(ctx: Context, entity: int, stat: str) -> int:
    characteristics = ctx.game.characteristics(entity)
    if stat == "mana value":
        return ctx.game.mana_value(entity)
    return characteristics.power if stat == "power" else characteristics.toughness


class TotalAtMost(Joint):
    stat: str
    most: Quantity

    def allows(self, ctx: Context, chosen: Sequence[int]) -> bool:
        return sum(_measure(ctx, entity, self.stat) for entity in chosen) <= ctx.number(self.most)


class AllDifferent(Joint):
    """No two have the same `name`, `controller`, `power` or `mana value`."""

    quality: str

    def allows(self, ctx: Context, chosen: Sequence[int]) -> bool:
        values = [value for entity in chosen for value in self._values(ctx, entity)]
        return len(set(values)) == len(values)

    def _values(self, ctx: Context, entity: int) -> Sequence[object]:
        if self.quality == "name":
            return qualities_to_compare(ctx, entity, "name")
        if self.quality == "controller":
            return [ctx.game.controller(entity)]
        return [_measure(ctx, entity, self.quality)]


class Alongside(Filter):
    """Could be chosen together with those that already are."""

    joints: tuple[Joint, ...]
    chosen: tuple[int, ...]

    def matches(self, ctx: Context, entity: int) -> bool:
        return all(joint.allows(ctx, [*self.chosen, entity]) for joint in self.joints)


def joints_of(description: Filter) -> list[Joint]:
    return [test for test in description.children if isinstance(test, Joint)]


def enough_go_together(
    ctx: Context, joints: Sequence[Joint], candidates: Sequence[int], count: int
) -> bool:
    """Whether `count` of these can be chosen together.

    Cards require a number only of things that are `AllDifferent`. There no choice stands in the
    way of a larger group, so it is enough to take each one that still fits.
    """
    chosen: list[int] = []
    for entity in candidates:
        if len(chosen) < count and all(joint.allows(ctx, [*chosen, entity]) for joint in joints):
            chosen.append(entity)
    return len(chosen) == count


def choose_jointly(
    ctx: Context,
    player: int,
    joints: Sequence[Joint],
    candidates: Sequence[int],
    most: int,
    prompt: str,
    purpose: str = "",
    *,
    kind: str = "cards",
    detail: object = None,
    given: Sequence[int] = (),
    least: int = 0,
) -> Flow[list[int]]:
    """Choose up to `most`, one at a time, so that only what still fits is ever offered."""
    chosen = list(given)
    while len(chosen) < most:
        left = [entity for entity in candidates if entity not in chosen]
        fitting = [e for e in left if all(joint.allows(ctx, [*chosen, e]) for joint in joints)]
        picked = yield from choose_entities(
            ctx,
            player,
            fitting,
            int(len(chosen) < least),
            1,
            prompt,
            purpose,
            kind=kind,
            detail=detail,
        )
        if not picked:
            break
        chosen += picked
    if len(chosen) < least:
        raise Illegal("too few of them can be chosen together (CR 601.2c)")
    return chosen


class AllShare(Joint):
    """All have one `creature type`, say, in common."""

    quality: str

    def allows(self, ctx: Context, chosen: Sequence[int]) -> bool:
        each = [set(qualities_to_compare(ctx, i, self.quality)) for i in chosen]
        return len(each) < 2 or bool(set.intersection(*each))


class OnePerKind(Joint):
    """Each counts for a different one of these card types or subtypes, as a party does."""

    kinds: tuple[str, ...]

    def allows(self, ctx: Context, chosen: Sequence[int]) -> bool:
        filled: set[frozenset[str]] = {frozenset()}
        for one in map(ctx.game.characteristics, chosen):
            own = [kind for kind in self.kinds if kind in one.types or has_subtype(one, kind)]
            filled = {used | {kind} for used in filled for kind in own if kind not in used}
        return bool(filled)


class AllEqual(Joint):
    """Every one has the same `power`, `toughness` or `mana value`."""

    quality: str

    def allows(self, ctx: Context, chosen: Sequence[int]) -> bool:
        return len({_measure(ctx, entity, self.quality) for entity in chosen}) < 2
