"""Sagas (CR 714), Classes (CR 716), Cases (CR 719) and Rooms (CR 709.5)."""

from __future__ import annotations

from ..abilities import ENTERING, Abilities, Activated, Static
from ..actions import sacrifice
from ..asking import choose_number
from ..characteristics import COLORS, Card, Characteristics
from ..context import Active, Context
from ..costs import PayMana
from ..counters import put_counters
from ..events import emit
from ..replacements.entering import Entering, with_counters
from ..requests import Flow
from ..state import Arrival, Event
from ..vocabulary import THIS, Condition, Effect, Replacement, StateAction, Trigger
from .two_faces import has_triggered


class Chapter(Trigger):
    """CR 714.2b"""

    number: int

    watches = ("counters",)

    def matches(self, ctx: Context, event: Event) -> bool:
        if event.subject != ctx.source or event.name != "lore":
            return False
        # CR 702.155a: what was read past does not trigger.
        skipped = ctx.game.traits(ctx.source).has("read ahead") and self.number < event.detail
        moves = ctx.game.this_turn("move")
        entered = event.detail == event.amount or any(move.new == ctx.source for move in moves)
        reached: bool = event.detail - event.amount < self.number <= event.detail
        return reached and not (skipped and entered)


def as_it_enters(rule: Replacement, condition: Condition | None = None) -> Static:
    return Static(THIS, (rule,), condition, zone=ENTERING)


class ReadsAhead(Entering):
    """CR 714.3b"""

    final: int

    def change(self, ctx: Context, arrival: Arrival) -> Flow[Arrival]:
        chapter = yield from choose_number(ctx, ctx.controller, 1, self.final, "Choose a chapter")
        return with_counters(arrival, "lore", chapter)


class ReadOn(Effect):
    """CR 714.3c"""

    def run(self, ctx: Context) -> Flow[None]:
        yield from put_counters(ctx, [ctx.source], "lore", 1)


class SagaEnds(StateAction):
    """CR 714.4"""

    final: int

    def perform(self, active: Active) -> Flow[bool]:
        ctx, game = active.ctx, active.ctx.game
        if not game.exists(ctx.source) or game.counters(ctx.source, "lore") < self.final:
            return False
        if has_triggered(game, ctx.source, Chapter):
            return False
        return bool((yield from sacrifice(ctx, [ctx.source])))


class Reach(Effect):
    """Gives this permanent a designation with a number, such as a Class's `level`."""

    designation: str
    number: int = 1

    def run(self, ctx: Context) -> Flow[None]:
        yield from ()
        game = ctx.game
        if game.exists(ctx.source):
            game.remember(ctx.source, self.designation, self.number)
            emit(game, Event(self.designation, ctx.source, ctx.controller, amount=self.number))


class HasReached(Condition):
    """Whether that number is between these. Until one is given it is `start`."""

    designation: str
    least: int = 1
    most: int = 99
    start: int = 0

    steady = True

    def holds(self, ctx: Context) -> bool:
        reached: int = ctx.game.obj(ctx.source).notes.get(self.designation, self.start)
        return self.least <= reached <= self.most


class Reaches(Trigger):
    designation: str
    number: int = 1

    @property
    def watches(self) -> tuple[str, ...]:
        return (self.designation,)

    def matches(self, ctx: Context, event: Event) -> bool:
        return event.subject == ctx.source and event.amount == self.number


def _room(card: Card, unlocked: tuple[int, ...]) -> Characteristics:
    """A Room on the battlefield has only what its unlocked halves say (CR 709.5)."""
    halves = [card.faces[door] for door in unlocked]
    keys = [
        Activated(
            PayMana(half.cost),
            Unlock(door),
            sorcery_speed=True,
            kind="special",
            text=f"Unlock {half.name} {half.cost}",
        )
        for door, half in enumerate(card.faces)
        if door not in unlocked
    ]
    cost = "".join([half.cost for half in halves])
    return card.whole._replace(
        name=" // ".join([half.name for half in halves]),
        cost=cost,
        mana_value=sum(half.mana_value for half in halves),
        colors="".join([color for color in COLORS if color in cost]),
        abilities=Abilities((*(a for half in halves for a in half.abilities), *keys)),
    )


class OpensItsDoor(Entering):
    """CR 709.5d"""

    def change(self, ctx: Context, arrival: Arrival) -> Flow[Arrival]:
        yield from ()
        card = ctx.game.card(ctx.game.obj(ctx.source))
        if card.layout != "split" or arrival.copy:
            return arrival
        unlocked = (arrival.face,) if arrival.notes.get("cast from") else ()
        notes = {**arrival.notes, "unlocked": unlocked}
        return arrival._replace(copy=_room(card, unlocked), notes=notes)


class Unlock(Effect):
    door: int

    def run(self, ctx: Context) -> Flow[None]:
        yield from ()
        game, room = ctx.game, ctx.source
        card, unlocked = game.card(game.obj(room)), (*ctx.note("unlocked", ()), self.door)
        if card.layout == "split":
            game.update(room, copy=_room(card, tuple(sorted(unlocked))))
            game.remember(room, "unlocked", unlocked)
            game.log.append(f"{game.name(ctx.controller)} unlocks {card.faces[self.door].name}")
            emit(
                game, Event("unlock", room, ctx.controller, amount=len(unlocked), detail=self.door)
            )


class DoorUnlocked(Trigger):
    """CR 709.5h"""

    door: int = 0

    watches = ("move", "unlock")

    def matches(self, ctx: Context, event: Event) -> bool:
        if event.kind == "move":
            return event.new == ctx.source and event.dest == "battlefield"
        return event.subject == ctx.source and event.detail == self.door


class FullyUnlocked(Trigger):
    """You fully unlock a Room (CR 709.5i)."""

    watches = ("unlock",)

    def matches(self, ctx: Context, event: Event) -> bool:
        return event.player == ctx.controller and event.amount == 2
