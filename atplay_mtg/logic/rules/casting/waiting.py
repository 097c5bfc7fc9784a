"""Cards that an effect leaves waiting in exile: suspended, plotted, or a paradigm's copies."""

from __future__ import annotations

from ..abilities import Triggered
from ..costs.basic import NO_COST
from ..engine.context import Context
from ..engine.events import emit
from ..engine.requests import Flow
from ..engine.state import Event
from ..face_down import SetAsideEarlier
from ..text.conditions import And, Is, Remains, While
from ..text.filters import HasCounters
from ..text.mentions import Mention
from ..text.structure import Later, NextStep
from ..text.vocabulary import FOREVER, THIS, YOU, Effect, Filter, Ref, Trigger
from ..zones.moving import move
from .from_exile import CountDown, EndSuspension, LastCounterRemoved, SorceryTime
from .permissions import CastCopy, MayPlay, Terms, permit

SUSPENDED = (
    Triggered(
        NextStep(("upkeep",), YOU),
        CountDown(),
        Is(THIS, HasCounters("time")),
        zone="exile",
        text="At the beginning of your upkeep, remove a time counter from this card.",
    ),
    Triggered(
        LastCounterRemoved("time"),
        EndSuspension(),
        zone="exile",
        text="When the last time counter is removed, you may play this card for free.",
    ),
)
_FREE = Terms(lands=False, name="free", instead=NO_COST)


def _exiled(ctx: Context, cards: Ref) -> list[int]:
    return [i for i in ctx.still_there(cards.find(ctx)) if ctx.game.obj(i).zone == "exile"]


def _has_suspend(ctx: Context, card: int) -> bool:
    return ctx.game.traits(card).has("suspend") or "suspend" in ctx.game.obj(card).notes


class IsSuspended(Filter):
    """CR 702.62b"""

    def matches(self, ctx: Context, entity: int) -> bool:
        obj = ctx.game.obj(entity)
        return obj.zone == "exile" and "time" in obj.counters and _has_suspend(ctx, entity)


class GainSuspend(Effect):
    """Those of these exiled cards that lack suspend gain it."""

    cards: Ref

    def run(self, ctx: Context) -> Flow[None]:
        yield from ()
        game = ctx.game
        for card in _exiled(ctx, self.cards):
            if not _has_suspend(ctx, card):
                game.remember(card, "suspend", 1)
                for ability in SUSPENDED:
                    own = Context(game, card, game.obj(card).owner)
                    game.begin(own, ability, While(Remains(THIS, "exile")))


class BecomePlotted(Effect):
    """CR 702.170c"""

    cards: Ref

    def run(self, ctx: Context) -> Flow[None]:
        yield from ()
        game = ctx.game
        ready = And((SetAsideEarlier("plotted"), SorceryTime()))
        for card in _exiled(ctx, self.cards):
            owner = game.obj(card).owner
            game.remember(card, "plotted", game.state.turn)
            rule = MayPlay(_FREE.but(name="plotted"), condition=ready)
            permit(Context(game, card, owner), owner, rule, FOREVER, [card])
            emit(game, Event("plotted", card, owner))


class IsPlotted(Trigger):
    watches = ("plotted",)
    zone = "exile"

    def matches(self, ctx: Context, event: Event) -> bool:
        return event.subject == ctx.source

    def introduces(self) -> tuple[Mention, ...]:
        return (Mention(THIS, THIS),)


class Paradigm(Effect):
    """CR 702.192a"""

    def run(self, ctx: Context) -> Flow[None]:
        game = ctx.game
        name = game.traits(ctx.source).name
        if not game.player(ctx.controller).notes.get(f"paradigm {name}"):
            game.remember(ctx.controller, f"paradigm {name}", 1)
            again = CastCopy(THIS, _FREE, remembered=True)
            lesson = Later(NextStep(("main1",), YOU), again, once=False, label=f"Copy {name}.")
            yield from lesson.run(Context(game, ctx.source, ctx.controller))
        yield from move(ctx, ctx.still_there([ctx.source]), "exile")
