"""Keywords that ask for payment each upkeep: echo and cumulative upkeep."""

from __future__ import annotations

from ..actions import sacrifice
from ..costs.basic import Costs, affordable, pay_in_full
from ..counters import put_counters
from ..engine.asking import confirm
from ..engine.context import Context
from ..engine.requests import Flow
from ..text.vocabulary import Condition, Cost, Effect

_FIRST_UPKEEP = "first upkeep"


def _pay_or_sacrifice(ctx: Context, cost: Cost, name: str) -> Flow[None]:
    prompt = f"Pay {ctx.game.name(ctx.source)}'s {name}?"
    if affordable(ctx, cost) and (yield from confirm(ctx, ctx.controller, prompt, "pay", cost)):
        yield from pay_in_full(ctx, cost)
    elif ctx.game.controller(ctx.source) == ctx.controller:
        yield from sacrifice(ctx, ctx.still_there([ctx.source]))


class NewSinceLastUpkeep(Condition):
    """CR 702.30a. `NoteUpkeep` keeps the turn of its first upkeep with this controller."""

    def holds(self, ctx: Context) -> bool:
        return ctx.note(_FIRST_UPKEEP, 0) in (0, ctx.game.state.turn)


class NoteUpkeep(Effect):
    def run(self, ctx: Context) -> Flow[None]:
        yield from ()
        if ctx.event.kind == "control":
            ctx.game.remember(ctx.source, _FIRST_UPKEEP, 0)
        elif not ctx.note(_FIRST_UPKEEP):
            ctx.game.remember(ctx.source, _FIRST_UPKEEP, ctx.game.state.turn)


class Echo(Effect):
    cost: Cost

    def run(self, ctx: Context) -> Flow[None]:
        yield from _pay_or_sacrifice(ctx, self.cost, "echo cost")


def multiple(cost: Cost) -> str | None:
    """The field of a cost that says how many, if it has one."""
    names = [name for name in ("amount", "count") if isinstance(getattr(cost, name, None), int)]
    return names[0] if names else None


class CumulativeUpkeep(Effect):
    """CR 702.24a"""

    cost: Cost

    def run(self, ctx: Context) -> Flow[None]:
        if not ctx.game.exists(ctx.source):
            return
        yield from put_counters(ctx, [ctx.source], "age", 1)
        age = ctx.game.counters(ctx.source, "age")
        total: list[Cost] = []
        for part in self.cost.parts:
            name = multiple(part)
            total += [part.but(**{name: getattr(part, name) * age})] if name else [part] * age
        yield from _pay_or_sacrifice(ctx, Costs(tuple(total)), "cumulative upkeep")
