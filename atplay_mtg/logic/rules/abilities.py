"""The kinds of ability (CR 113.3), and an object's abilities indexed by kind."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import KW_ONLY
from functools import lru_cache
from typing import TYPE_CHECKING, ClassVar, Final, TypeVar

from .kept import kept
from .terms import AbilityZone, Scope
from .text.nodes import Node
from .text.vocabulary import (
    FOREVER,
    Alteration,
    Change,
    Condition,
    Cost,
    Duration,
    Effect,
    Filter,
    Ref,
    Rule,
    Trigger,
)

if TYPE_CHECKING:
    from .engine.context import Context

ANYWHERE: Final = "anywhere"
ENTERING: Final = (
    "entering"  # The zone of abilities that change how their own object enters (CR 614.12).
)


class Ability(Node):
    _: KW_ONLY
    text: str = ""
    zone: AbilityZone = "battlefield"  # Where it works (CR 113.6).


class Spell(Ability):
    """What an instant or sorcery does (CR 113.3a)."""

    effect: Effect


class Activated(Ability):
    """CR 602. A mana ability or a special action (CR 116) does not use the stack."""

    cost: Cost
    effect: Effect
    sorcery_speed: bool = False
    condition: Condition | None = None
    per_turn: int = 0  # How often each turn; 0 is without limit.
    once: bool = False  # Only once for as long as the object exists.
    kind: str = ""  # `mana`, `loyalty`, `special`, or the keyword it comes from.
    anyone: bool = False  # Whether any player may activate it.
    lender: int | None = None  # Borrowed ones are linked only to that object's (CR 607.5).

    @property
    def paid_to(self) -> str:
        """What its cost is paid to do. A special action is not an activation (CR 116.1)."""
        return "" if self.kind == "special" else "make mana" if self.kind == "mana" else "activate"


class Triggered(Ability):
    """CR 603."""

    trigger: Trigger
    effect: Effect
    condition: Condition | None = None  # An intervening "if" (CR 603.4).
    per_turn: int = 0
    immediate: bool = False  # Done without the stack, as a turn-based action is.


class Static(Ability):
    """A continuous effect: `changes` apply to whatever `affected` names (CR 604, 611)."""

    affected: Ref
    changes: tuple[Change, ...]
    condition: Condition | None = None
    defining: bool = False  # Characteristic-defining (CR 604.3).

    @kept
    def layers(self) -> dict[int, list[Alteration]]:
        by_layer: dict[int, list[Alteration]] = {}
        for change in self.changes:
            if isinstance(change, Alteration):
                by_layer.setdefault(change.layer, []).append(change)
        return by_layer

    @kept
    def rules(self) -> tuple[Rule, ...]:
        return tuple(change for change in self.changes if isinstance(change, Rule))

    @kept
    def outlasts_a_tap(self) -> bool:
        """Whether its alterations outlast a tap, damage or a new step."""
        altering = [change for changes in self.layers.values() for change in changes]
        parts = [self.affected, *altering, *filter(None, [self.condition])]
        return not altering or all(map(is_steady, parts))

    @kept
    def grants_effects(self) -> bool:
        """Whether it may give something a static ability that alters characteristics."""
        inner = (node for change in self.changes for node in change.walk())
        return any(isinstance(node, Static) and node.layers for node in inner)

    @kept
    def grants_off_battlefield(self) -> bool:
        """Whether it may give a static or triggered ability that works on a spell or a card."""
        inner = (node for changes in self.layers.values() for c in changes for node in c.walk())
        passive = (node for node in inner if isinstance(node, Static | Triggered))
        return any(node.zone not in ("battlefield", ENTERING) for node in passive)

    @kept
    def strips_cards(self) -> bool:
        """Whether a permanent's ability takes abilities from cards in other zones."""
        removes = any(isinstance(c, Alteration) and c.removes_abilities for c in self.changes)
        return removes and self.zone == "battlefield" and self.affected.looks_off_battlefield

    @kept
    def reads_abilities(self) -> bool:
        parts = [self.affected, *filter(None, [self.condition])]
        tests = (node for part in parts for node in part.walk() if isinstance(node, Filter))
        changes = (change for changes in self.layers.values() for change in changes)
        return any(t.reads_abilities for t in tests) or any(c.reads_abilities for c in changes)

    def in_force(self, ctx: Context) -> bool:
        return self.condition is None or self.condition.holds(ctx)


class Temporary(Static):
    """An effect that an object arrives with, and that does not last as long as it does."""

    until: Duration = FOREVER


def is_steady(node: Node) -> bool:
    if isinstance(node, Ability):
        return True
    return node.steady and all(map(is_steady, node.children))


class Keyword(Ability):
    """A named ability (CR 702), in lower case. `parts` are the abilities that it stands for."""

    name: str
    parts: tuple[Ability, ...] = ()
    number: int = 0


class Enchant(Ability):
    """What an Aura can be attached to (CR 702.5)."""

    what: Filter
    where: Scope = "battlefield"  # Or `players`, or `graveyard`.


class OpeningAction(Ability):
    """What a card may do from an opening hand (CR 103.6)."""

    effect: Effect


class DeckRule(Ability):
    """Text that matters only to deck construction (CR 113.6n), which `formats` enforces."""


A = TypeVar("A", bound=Ability)


class Abilities(tuple[Ability, ...]):
    """An object's abilities. The indexes are built once and shared by every copy of a card."""

    EMPTY: ClassVar[Abilities]

    @staticmethod
    @lru_cache(maxsize=2048)
    def shared(abilities: tuple[Ability, ...]) -> Abilities:
        """For what an effect makes anew on every board, so that its indexes are built once."""
        return Abilities(abilities)

    @kept
    def flat(self) -> tuple[Ability, ...]:
        return tuple(_flatten(self))

    @kept
    def keywords(self) -> frozenset[str]:
        return frozenset(ability.name for ability in self.of(Keyword))

    @kept
    def _by_class(self) -> dict[type, tuple[Ability, ...]]:
        return {}

    @kept
    def _verdicts(self) -> dict[Callable[[Abilities], bool], bool]:
        return {}

    def meet(self, test: Callable[[Abilities], bool]) -> bool:
        """`test(self)`, worked out once. Hashing the abilities for a cache would cost as much."""
        verdict = self._verdicts.get(test)
        if verdict is None:
            verdict = self._verdicts[test] = test(self)
        return verdict

    def of(self, kind: type[A]) -> tuple[A, ...]:
        found = self._by_class.get(kind)
        if found is None:
            found = self._by_class[kind] = tuple(a for a in self.flat if isinstance(a, kind))
        return found  # type: ignore[return-value]

    @kept
    def activated(self) -> tuple[Activated, ...]:
        return self.of(Activated)

    @kept
    def mana(self) -> tuple[Activated, ...]:
        return tuple(ability for ability in self.activated if ability.kind == "mana")

    @kept
    def deliberate(self) -> bool:
        """Whether any activated ability is more than "{T}: Add ..."."""
        return any(
            a.kind != "mana" or a.cost.reluctance != 0 or a.effect.children for a in self.activated
        )

    @kept
    def passive(self) -> tuple[Static | Triggered, ...]:
        return tuple(a for a in self.flat if isinstance(a, Static | Triggered))

    @kept
    def alters(self) -> bool:
        return any(static.layers for static in self.of(Static))

    @kept
    def passive_zones(self) -> frozenset[str]:
        return frozenset(ability.zone for ability in self.passive)

    def plus(self, *more: Ability) -> Abilities:
        return Abilities.shared((*self, *more))


def _flatten(abilities: tuple[Ability, ...]) -> Iterator[Ability]:
    for ability in abilities:
        yield ability
        if isinstance(ability, Keyword):
            yield from _flatten(ability.parts)


Abilities.EMPTY = Abilities()
