"""Descriptions that only one-shot effects use."""

from ..amounts import Bound
from ..conditions import Compare
from ..context import Context
from ..mentions import acting
from ..vocabulary import Amount, Filter, Quantity, Ref


class HadOneOf(Filter):
    """A player who controlled, or else owns, one of these."""

    these: Ref

    def matches(self, ctx: Context, entity: int) -> bool:
        return entity in map(ctx.game.controller, self.these.find(ctx))


class TotalSizeIs(Filter):
    bound: Bound

    def matches(self, ctx: Context, entity: int) -> bool:
        traits = ctx.game.traits(entity)
        return Compare(traits.power + traits.toughness, self.bound).holds(ctx)


class OfChosenKind(Filter):
    """A land or a nonland, as chosen."""

    needs = ("chosen type",)

    def matches(self, ctx: Context, entity: int) -> bool:
        wants_land: bool = ctx.note("chosen type") == "Land"
        return ("Land" in ctx.game.traits(entity).types) == wants_land


class Fewest(Amount):
    """The least that `amount` is for any player as the actor."""

    amount: Quantity

    def value(self, ctx: Context) -> int:
        return min(acting(ctx, player).number(self.amount) for player in ctx.game.turn_order())
