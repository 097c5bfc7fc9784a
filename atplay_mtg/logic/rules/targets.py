"""Targets: choosing them (CR 601.2c) and checking them again on resolution (CR 608.2b)."""

from __future__ import annotations

from collections.abc import Iterator
from typing import ClassVar

from .abilities import Triggered
from .engine.asking import choose_entities, choose_number, divide, pick_some
from .engine.context import Context
from .engine.events import emit
from .engine.notes import note_about
from .engine.requests import NOBODY, Flow, Illegal, is_player
from .engine.state import Event
from .terms import Scope
from .text.jointly import Joint, choose_jointly, enough_go_together, joints_of
from .text.vocabulary import YOU, Effect, Filter, Phrase, Quantity, Ref

ANY_NUMBER = 1_000_000
_NO_KEYWORDS = frozenset[str]()
_WARDING = ("shroud", "hexproof")
_BANS = frozenset(
    {
        ("can't", "be targeted"),
        ("can't", "be targeted except by triggers"),
        ("can't", "be targeted by opponents"),
        ("can't", "be targeted by opponents' abilities"),
    }
)

TARGETING_RULES = _BANS | {
    ("may", "be targeted despite shroud"),
    ("may", "be targeted despite hexproof"),
}


class SameOwner(Filter):
    """In a target's description, makes all that are chosen come "from a single graveyard"."""

    def matches(self, ctx: Context, entity: int) -> bool:
        return True


class ChoosersOwn(Filter):
    """In a target's description, "of an opponent's choice they control" (CR 601.7)."""

    def matches(self, ctx: Context, entity: int) -> bool:
        choosers = ctx.notes.get("chooser") or ctx.game.opponents(ctx.controller)
        return ctx.game.controller(entity) in choosers


class WhenChosen(Filter):
    """What a target must be only as it is chosen, and not on resolution."""

    test: Filter

    def matches(self, ctx: Context, entity: int) -> bool:
        chosen = any(entity in some for some in ctx.targets.values())
        return chosen or self.test.matches(ctx, entity)


class Targetable(Filter):
    """Could be a target of this spell or ability, whatever it is."""

    def matches(self, ctx: Context, entity: int) -> bool:
        return targetable(ctx, entity)


class Target(Ref):
    """One use of the word "target". `index` tells it from the others in its ability."""

    what: Filter
    zones: tuple[Scope, ...] = ("battlefield",)  # Which may include `players`.
    least: Quantity = 1
    most: Quantity = 1
    index: int = 0
    another: bool = False  # Whether it must differ from the ability's earlier targets.
    share: Quantity | None = None  # An amount to divide among them (CR 601.2d).
    label: str = ""
    chooser: Ref = YOU  # CR 601.7

    share_or_less: bool = False  # "Distribute up to".

    may_target = True
    at_random: ClassVar[bool] = False

    def announced(self, ctx: Context) -> Iterator[Target]:
        yield from Phrase.announced(self, ctx)
        yield self

    def find(self, ctx: Context) -> list[int]:
        return list(ctx.targets.get(self.index, ()))

    def shares(self, ctx: Context) -> dict[int, int]:
        """How much of `share` each target that is still legal gets."""
        divided = dict(ctx.notes.get(note_about("shares", self.index), ()))
        return {entity: divided[entity] for entity in self.find(ctx) if entity in divided}

    def allows(self, ctx: Context, entity: int) -> bool:
        game = ctx.game
        zone = "players" if is_player(entity) else game.obj(entity).zone
        return zone in self.zones and game.exists(entity) and self._fits(ctx, entity)

    def _fits(self, ctx: Context, entity: int) -> bool:
        # CR 115.5: nothing on the stack targets itself.
        return entity != ctx.stacked and self.what.matches(ctx, entity) and targetable(ctx, entity)

    def candidates(self, ctx: Context) -> Iterator[int]:
        game = ctx.game
        taken = [e for i, some in ctx.targets.items() if i != self.index for e in some]
        for zone in self.zones:
            for entity in game.turn_order() if zone == "players" else game.zone(zone):
                if self._fits(ctx, entity) and not (self.another and entity in taken):
                    yield entity

    def available(self, ctx: Context) -> bool:
        missing = ctx.number(self.least)
        if missing > 1 and (self.what.has_any(SameOwner) or self.what.has_any(Joint)):
            return self._available_together(ctx, missing)
        for _ in self.candidates(ctx) if missing else ():
            missing -= 1
            if not missing:
                break
        return not missing

    def _available_together(self, ctx: Context, count: int) -> bool:
        candidates = list(self.candidates(ctx))
        if SameOwner() in self.what.children:
            return bool(_owners_of_enough(ctx, candidates, count))
        return enough_go_together(ctx, joints_of(self.what), candidates, count)


class Targeted(Ref):
    """A later mention of what a `Target` chose."""

    index: int

    def find(self, ctx: Context) -> list[int]:
        return list(ctx.targets.get(self.index, ()))


def targetable(ctx: Context, entity: int) -> bool:
    game = ctx.game
    board = game.board
    permanent = board.characteristics.get(entity)
    keywords = permanent.abilities.keywords if permanent else _NO_KEYWORDS
    if keywords.isdisjoint(_WARDING) and _BANS.isdisjoint(board.rules):
        return True
    if game.obj(entity).zone != "battlefield":
        keywords = _NO_KEYWORDS
    shroud = "shroud" in keywords and not game.permits(
        "be targeted despite shroud", entity, ctx.controller
    )
    if shroud or game.forbids("be targeted", entity, ctx.source):  # CR 702.18a
        return False
    if game.forbids("be targeted except by triggers", entity) and not _is_triggered(ctx):
        return False
    by_their_ability = ctx.stacked != ctx.source and game.controller(entity) != ctx.controller
    if by_their_ability and game.forbids("be targeted by opponents' abilities", entity):
        return False
    hexproof = "hexproof" in keywords or game.forbids(
        "be targeted by opponents", entity, ctx.source
    )
    return (
        not hexproof
        or game.controller(entity) == ctx.controller  # CR 702.11b
        or game.permits("be targeted despite hexproof", entity, ctx.source)
    )


def _is_triggered(ctx: Context) -> bool:
    """Whether this is a triggered ability, on the stack or about to be put there."""
    return (ctx.stacked == NOBODY and "event" in ctx.notes) or isinstance(
        ctx.game.obj(ctx.stacked).ability, Triggered
    )


def has_targets(ctx: Context, text: Phrase) -> bool:
    """Whether every target that `text` needs can be chosen."""
    if not text.may_target:
        return True
    targets = list(text.announced(ctx))
    if len(targets) == 1:
        return targets[0].available(ctx)
    return _completable(ctx, targets)


def _completable(ctx: Context, targets: list[Target]) -> bool:
    # A later target may depend on an earlier one, so each candidate for the first is tried.
    if not targets:
        return True
    first, rest = targets[0], targets[1:]
    if not first.available(ctx):
        return False
    if not rest or ctx.number(first.least) != 1:
        return _completable(ctx, rest)
    return next(_workable(ctx, first, rest), None) is not None


def _workable(ctx: Context, target: Target, rest: list[Target]) -> Iterator[int]:
    for entity in list(target.candidates(ctx)):
        ctx.targets[target.index] = (entity,)
        works = _completable(ctx, rest)
        del ctx.targets[target.index]
        if works:
            yield entity


def choose_targets(ctx: Context, text: Phrase) -> Flow[None]:
    targets = list(text.announced(ctx)) if text.may_target else []
    for position, target in enumerate(targets, 1):
        least, most, rest = ctx.number(target.least), ctx.number(target.most), targets[position:]
        share = None if target.share is None else ctx.number(target.share)
        if share is not None:
            least, most = min(least, share), min(most, share)
        found = _workable(ctx, target, rest) if rest and least == 1 else target.candidates(ctx)
        candidates = list(found)
        if len(candidates) < least:
            raise Illegal(f"{ctx.game.name(ctx.source)} has too few legal targets (CR 601.2c)")
        if SameOwner() in target.what.children:
            candidates = yield from _of_one_owner(ctx, candidates, least)
        if ChoosersOwn() in target.what.children:
            candidates = yield from _of_one_opponent(ctx, candidates)
        if target.at_random:
            chosen = yield from pick_some(ctx.game, candidates, most, ctx.controller, "target")
        else:
            prompt = f"Choose {target.label or 'a target'} for {ctx.game.name(ctx.source)}"
            choosers = yield from ctx.players(target.chooser)
            chooser, detail = (*choosers, ctx.controller)[0], (text, target)
            if (required := _required_targets(ctx, candidates, rest)) and most:
                chosen = yield from _choose_required_first(
                    ctx, chooser, target, candidates, required, detail
                )
            elif joints := joints_of(target.what):
                chosen = yield from choose_jointly(
                    ctx,
                    chooser,
                    joints,
                    candidates,
                    most,
                    prompt,
                    kind="targets",
                    detail=detail,
                    least=least,
                )
            else:
                chosen = yield from choose_entities(
                    ctx, chooser, candidates, least, most, prompt, kind="targets", detail=detail
                )
        ctx.targets[target.index] = tuple(chosen)
        if share is not None and chosen:
            fewest = len(chosen) if target.share_or_less else share
            share = yield from choose_number(ctx, ctx.controller, fewest, share, "How many in all?")
            shares = yield from divide(ctx, ctx.controller, chosen, share, 1, f"Divide {share}")
            ctx.notes[note_about("shares", target.index)] = tuple(zip(chosen, shares, strict=True))


def _required_targets(ctx: Context, candidates: list[int], later: list[Target]) -> list[int]:
    """The candidates that obey "must choose at least one Flagbearer", if it is now or never."""
    game = ctx.game
    if ("must", "target") not in game.board.rules or isinstance(
        game.obj(ctx.stacked).ability, Triggered
    ):
        return []
    others = [entity for some in ctx.targets.values() for entity in some]
    others += [e for target in later if ctx.number(target.least) for e in target.candidates(ctx)]
    if any(game.requires("target", ctx.controller, entity) for entity in others):
        return []
    return [entity for entity in candidates if game.requires("target", ctx.controller, entity)]


def _choose_required_first(
    ctx: Context,
    chooser: int,
    target: Target,
    candidates: list[int],
    required: list[int],
    detail: object,
) -> Flow[list[int]]:
    """A player who may choose no target still may, but a required one comes first (CR 601.2c)."""
    least, most = ctx.number(target.least), ctx.number(target.most)
    most = most if target.share is None else min(most, ctx.number(target.share))
    prompt = f"Choose a target that {ctx.game.name(ctx.source)} must have"
    first = yield from choose_entities(
        ctx, chooser, required, min(least, 1), 1, prompt, kind="targets", detail=detail
    )
    rest = [entity for entity in candidates if first and entity not in first]
    prompt = f"Choose the other targets for {ctx.game.name(ctx.source)}"
    if joints := joints_of(target.what):
        return (
            yield from choose_jointly(
                ctx, chooser, joints, rest, most, prompt, kind="targets", detail=detail, given=first
            )
        )
    return first + (
        yield from choose_entities(
            ctx, chooser, rest, max(least - 1, 0), most - 1, prompt, kind="targets", detail=detail
        )
    )


def _owners_of_enough(ctx: Context, candidates: list[int], count: int) -> list[int]:
    owners = [ctx.game.obj(entity).owner for entity in candidates]
    return [player for player in ctx.game.turn_order() if owners.count(player) >= count]


def _of_one_owner(ctx: Context, candidates: list[int], least: int) -> Flow[list[int]]:
    enough = _owners_of_enough(ctx, candidates, max(least, 1))
    if least and not enough:
        raise Illegal(f"{ctx.game.name(ctx.source)} has too few legal targets (CR 601.2c)")
    chosen = yield from choose_entities(ctx, ctx.controller, enough, 1, 1, "Choose a graveyard")
    return [entity for entity in candidates if ctx.game.obj(entity).owner in chosen]


def _of_one_opponent(ctx: Context, candidates: list[int]) -> Flow[list[int]]:
    controllers = [ctx.game.controller(entity) for entity in candidates]
    able = [player for player in ctx.game.turn_order() if player in controllers]
    prompt = "Choose the opponent who chooses a target"
    chosen = yield from choose_entities(ctx, ctx.controller, able, 1, 1, prompt, kind="players")
    ctx.notes["chooser"] = tuple(chosen)
    return [entity for entity in candidates if ctx.game.controller(entity) in chosen]


def announce_choice(ctx: Context, player: int, stacked: int) -> None:
    """Tell triggered abilities that a player has chosen targets, as the source had them do."""
    if "choose targets" in ctx.game.board.watchers:
        emit(ctx.game, Event("choose targets", stacked, player, ctx.source))


def announce_targets(ctx: Context, *, inherited: bool = False) -> None:
    """Tell triggered abilities what has become a target. A copy's are `inherited`, not chosen."""
    if not inherited and any(ctx.targets.values()):
        announce_choice(ctx, ctx.controller, ctx.stacked)
    if ctx.targets:
        chosen = dict.fromkeys(entity for some in ctx.targets.values() for entity in some)
        emit(
            ctx.game,
            *(Event("target", e, ctx.controller, ctx.stacked, name="announced") for e in chosen),
        )


def recheck_targets(ctx: Context, text: Phrase) -> bool:
    """Drop the targets that have become illegal, and say whether the rest is still to be done."""
    if not any(ctx.targets.values()):
        return True
    legal = {target.index: _still_legal(ctx, target) for target in text.announced(ctx)}
    ctx.targets.update(legal)
    return not legal or any(legal.values()) or isinstance(text, ResolvesRegardless)


def _still_legal(ctx: Context, target: Target) -> tuple[int, ...]:
    legal = tuple(entity for entity in target.find(ctx) if target.allows(ctx, entity))
    return legal if all(joint.allows(ctx, legal) for joint in joints_of(target.what)) else ()


class ResolvesRegardless(Effect):
    """An ability's whole effect, which is done even if its targets are illegal (CR 101.1)."""

    effect: Effect

    def run(self, ctx: Context) -> Flow[None]:
        return self.effect.run(ctx)
