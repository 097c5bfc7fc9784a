"""Keywords that cast a card from exile: madness, rebound, suspend and cascade."""

from __future__ import annotations

from ..abilities import ANYWHERE, Keyword, Static
from ..continuous.alterations import Gain
from ..costs.basic import NO_COST
from ..counters import remove_counters
from ..engine.context import Active, Context
from ..engine.requests import NOBODY, Flow
from ..engine.state import Arrival, Event
from ..text.conditions import While
from ..text.mentions import Mention
from ..text.vocabulary import (
    THIS,
    Amount,
    Condition,
    Cost,
    Effect,
    Filter,
    Quantity,
    Ref,
    Replacement,
    Trigger,
)
from ..zones.moving import move
from ..zones.piles import BOTTOM_AT_RANDOM, top
from . import spells
from .activation_limits import sorcery_timing
from .plays import offer_to_play
from .ways import NORMALLY, Way

FOR_FREE = Way("free", instead=NO_COST, lands=False)


class Arrives(Trigger):
    """This object has come to a zone. Keywords use it for what is not an "enters" ability."""

    dest: str = "battlefield"

    watches = ("move",)

    def matches(self, ctx: Context, event: Event) -> bool:
        return event.new == ctx.source and event.dest == self.dest


class IsCast(Trigger):
    watches = ("cast",)

    def matches(self, ctx: Context, event: Event) -> bool:
        return event.subject == ctx.source


class SorceryTime(Condition):
    def holds(self, ctx: Context) -> bool:
        return sorcery_timing(ctx.game, ctx.controller)


class DiscardedIntoExile(Replacement):
    """CR 702.35a"""

    topics = ("move",)

    def applies(self, active: Active, event: Event) -> bool:
        discarded = event.subject == active.ctx.source and event.name == "discard"
        return discarded and not (event.arrival and event.arrival.notes)

    def replace(self, active: Active, event: Event) -> Flow[list[Event]]:
        yield from ()
        return [event._replace(dest="exile", arrival=Arrival(notes={"maddened": 1}))]


class CastForMadness(Effect):
    cost: Cost

    def run(self, ctx: Context) -> Flow[None]:
        way = Way("madness", instead=self.cost, lands=False)
        yield from offer_to_play(ctx, ctx.controller, ctx.still_there([ctx.source]), way)
        if ctx.game.exists(ctx.source):
            yield from move(ctx, [ctx.source], "graveyard")


class Rebound(Effect):
    """CR 702.88a"""

    def run(self, ctx: Context) -> Flow[None]:
        ctx.game.remember(ctx.source, "rebounding", 0)
        yield from offer_to_play(ctx, ctx.controller, ctx.still_there([ctx.source]), FOR_FREE)


class CouldBeCast(Condition):
    """Whether its owner could begin to cast this card from their hand (CR 702.62c)."""

    def holds(self, ctx: Context) -> bool:
        way = NORMALLY._replace(instead=NO_COST)
        return not spells.why_not(ctx.game, ctx.controller, ctx.game.obj(ctx.source), way)


class Suspend(Effect):
    count: Quantity

    def run(self, ctx: Context) -> Flow[None]:
        arrival = Arrival(counters={"time": ctx.number(self.count)})
        yield from move(ctx, [ctx.source], "exile", "suspend", arrival)


class CountDown(Effect):
    def run(self, ctx: Context) -> Flow[None]:
        yield from ()
        remove_counters(ctx, ctx.source, "time", 1)


class LastCounterRemoved(Trigger):
    kind: str

    watches = ("remove counters",)

    def matches(self, ctx: Context, event: Event) -> bool:
        return (event.subject, event.name, event.detail) == (ctx.source, self.kind, 0)


class KeepsControl(Condition):
    """Whether the effect's controller still controls the spell noted, or what it became."""

    def holds(self, ctx: Context) -> bool:
        game = ctx.game
        made = next((e for e in game.state.ongoing if e.frame.source == ctx.source), None)
        held = made.locked or () if made else ()
        return any(game.exists(i) and game.controller(i) == ctx.controller for i in held)


class EndSuspension(Effect):
    """CR 702.62a"""

    def run(self, ctx: Context) -> Flow[None]:
        game, cards = ctx.game, ctx.still_there([ctx.source])
        spell = yield from offer_to_play(ctx, ctx.controller, cards, FOR_FREE._replace(lands=True))
        if "Creature" in game.traits(spell).types:
            hasty = Static(THIS, (Gain((Keyword("haste"),)),))
            own = Context(game, spell, ctx.controller)
            game.begin(own, hasty, While(KeepsControl()), locked=(spell,))


class CostsLessThan(Filter):
    limit: int

    def matches(self, ctx: Context, entity: int) -> bool:
        traits = ctx.game.traits(entity)
        return "Land" not in traits.types and traits.mana_value < self.limit


class Cascade(Effect):
    """CR 702.85a"""

    spell: Ref = THIS

    learns = True

    def run(self, ctx: Context) -> Flow[None]:
        game, player = ctx.game, ctx.controller
        wanted, exiled, hit = (
            CostsLessThan(game.mana_value(self.spell.find(ctx)[0])),
            list[int](),
            NOBODY,
        )
        for _ in game.zone("library", player):
            exiled += yield from move(ctx, (yield from top(game, player, 1)), "exile")
            if exiled and wanted.matches(ctx, exiled[-1]):
                hit = exiled[-1]
                break
        if hit != NOBODY:
            yield from offer_to_play(ctx, player, [hit], FOR_FREE, wanted)
        rest = [card for card in exiled if game.exists(card)]
        yield from move(ctx, rest, "library", arrival=Arrival(depth=BOTTOM_AT_RANDOM))


class CastBefore(Amount):
    """How many spells were cast before this one this turn (CR 702.40a)."""

    spell: Ref = THIS

    def value(self, ctx: Context) -> int:
        [spell] = self.spell.find(ctx)
        cast = [event.subject for event in ctx.game.this_turn("cast")]
        return cast.index(spell) if spell in cast else len(cast)


class IsCycled(Trigger):
    """It triggers from wherever the card has gone (CR 702.29c)."""

    card: Ref = THIS

    watches = ("cycle",)
    zone = ANYWHERE

    def matches(self, ctx: Context, event: Event) -> bool:
        return event.new == ctx.source

    def introduces(self) -> tuple[Mention, ...]:
        return (Mention(THIS, THIS),)
