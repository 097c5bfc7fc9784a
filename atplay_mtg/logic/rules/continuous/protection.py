"""Protection (CR 702.16) and ward (CR 702.21)."""

from __future__ import annotations

from ..actions import counter_spell
from ..costs.basic import affordable, pay_in_full
from ..damage import prevented
from ..engine.asking import confirm
from ..engine.context import Active, Context
from ..engine.requests import Flow
from ..engine.state import Event
from ..text.selectors import EACH_OPPONENT
from ..text.triggers import Happens, Provided
from ..text.vocabulary import THIS, Condition, Cost, Effect, Filter, Replacement


class Protection(Replacement):
    """Stands for the `Forbid` rules that make it up, too."""

    other: Filter  # What it is protection from.

    topics = ("damage", "can't be targeted", "can't be blocked", "can't be attached")
    prevents = commutes = True

    def applies(self, active: Active, event: Event) -> bool:
        return active.affects(event.subject) and self.other.matches(active.ctx, event.source)

    def replace(self, active: Active, event: Event) -> Flow[list[Event]]:
        yield from ()
        return [prevented(event, event.amount)]


class WardWorks(Condition):
    def holds(self, ctx: Context) -> bool:
        return not ctx.game.forbids("have ward trigger", ctx.source)


WARD_TRIGGER = Provided(Happens("target", THIS, player=EACH_OPPONENT), WardWorks())


class Ward(Effect):
    """Counters the spell or ability that triggered it, unless its controller pays."""

    cost: Cost

    def run(self, ctx: Context) -> Flow[None]:
        game, stacked = ctx.game, ctx.event.source
        if not game.exists(stacked):
            return
        payer = ctx.as_player(game.controller(stacked))
        prompt = f"Pay {game.name(ctx.source)}'s ward cost?"
        if affordable(payer, self.cost) and (
            yield from confirm(ctx, payer.controller, prompt, "pay", self.cost)
        ):
            yield from pay_in_full(payer, self.cost)
        else:
            yield from counter_spell(ctx, stacked)
