"""The point of view from which card text is read: who "you" are, and what "it" is."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, NamedTuple

from .notes import NoteKey
from .requests import NOBODY, Flow, is_player
from .state import EMPTY, Event, Frame

if TYPE_CHECKING:
    from ..abilities import Static
    from ..text.vocabulary import Quantity, Ref
    from .game import Game

# Every computed amount stops here, so that a state stays small whatever a combo does.
LARGEST_NUMBER = 1_000_000_000


class Context:
    """Notes in common use: `x`, `modes`, `event` and `events` (what triggered the ability), and
    the name of each optional or alternative cost that was paid, with how many times."""

    __slots__ = (
        "controller",
        "game",
        "moved",
        "notes",
        "paying_to",
        "source",
        "stacked",
        "targets",
    )

    def __init__(self, game: Game, source: int, controller: int) -> None:
        self.game = game
        self.source = source
        self.controller = controller
        self.stacked = NOBODY  # The spell or ability being cast or resolved.
        self.paying_to = ""  # `cast`, `activate` or `make mana`, while that is what costs are for.
        self.targets: dict[int, tuple[int, ...]] = {}
        self.notes: dict[NoteKey, Any] = {}
        self.moved: dict[int, int] = {}

    @classmethod
    def thaw(cls, game: Game, frame: Frame, stacked: int = NOBODY) -> Context:
        ctx = cls(game, frame.source, frame.controller)
        ctx.stacked = stacked
        ctx.targets.update(frame.targets)
        ctx.notes.update(frame.notes)
        ctx.moved.update(frame.moved)
        return ctx

    def freeze(self) -> Frame:
        targets, notes, moved = self.targets.copy(), self.notes.copy(), self.moved.copy()
        return Frame(self.source, self.controller, targets or EMPTY, notes or EMPTY, moved or EMPTY)

    def as_player(self, player: int) -> Context:
        """The same resolution, sharing its notes, with someone else as "you"."""
        ctx = Context(self.game, self.source, player)
        ctx.stacked, ctx.targets = self.stacked, self.targets
        ctx.notes, ctx.moved, ctx.paying_to = self.notes, self.moved, self.paying_to
        return ctx

    def number(self, quantity: Quantity) -> int:
        """A quantity's value. A negative result counts as zero (CR 107.1b)."""
        return max(0, self.signed(quantity))

    def signed(self, quantity: Quantity) -> int:
        value = quantity if isinstance(quantity, int) else quantity.value(self)
        return max(-LARGEST_NUMBER, min(value, LARGEST_NUMBER))

    def note(self, name: NoteKey, default: Any = None) -> Any:
        """What this resolution remembers, or else what its source does."""
        if name in self.notes:
            return self.notes[name]
        return self.game.obj(self.source).notes.get(name, default)

    @property
    def event(self) -> Event:
        event: Event = self.notes.get("event") or Event("nothing")
        return event

    @property
    def events(self) -> tuple[Event, ...]:
        """All that triggered the ability, which is several for "one or more" (CR 603.2c)."""
        return self.notes.get("events") or (self.event,)

    def latest(self, entity: int) -> int:
        """What an object has become, as far as this ability can follow it (CR 400.7)."""
        while entity in self.moved:
            entity = self.moved[entity]
        return entity

    def still_there(self, entities: Iterable[int]) -> list[int]:
        if self.moved:
            entities = [each for entity in entities for each in self._became(entity)]
        return [entity for entity in entities if self.game.exists(entity)]

    def _became(self, entity: int) -> list[int]:
        """As `latest`, but a merged permanent becomes all of its cards (CR 730.3c)."""
        others: list[int] = []
        while entity in self.moved:
            entity = self.moved[entity]
            others += self.game.obj(entity).notes.get("came apart with", ())
        return [entity, *map(self.latest, others)]

    def permanents(self, ref: Ref) -> Flow[list[int]]:
        chosen = yield from ref.select(self)
        return [e for e in chosen if self.game.obj(e).zone == "battlefield"]

    def players(self, ref: Ref) -> Flow[list[int]]:
        """The players that `ref` names, active player first (CR 101.4)."""
        chosen = yield from ref.select(self)
        return [p for p in self.game.turn_order() if p in chosen]

    def objects(self, ref: Ref) -> Flow[list[int]]:
        chosen = yield from ref.select(self)
        return [e for e in chosen if not is_player(e)]


class Active(NamedTuple):
    """A rule or replacement effect that exists now, with the ability it comes from."""

    rule: Any  # A `Rule` of the class that its topic implies.
    ctx: Context
    static: Static
    locked: tuple[int, ...] | None = None
    ongoing: int = NOBODY  # The `Ongoing` it belongs to, if no object has the ability.

    def affects(self, entity: int) -> bool:
        if self.locked is not None:
            return entity in self.locked
        return self.static.affected.includes(self.ctx, entity)

    def affected(self) -> list[int]:
        if self.locked is not None:
            return [entity for entity in self.locked if self.ctx.game.exists(entity)]
        return self.static.affected.find(self.ctx)
