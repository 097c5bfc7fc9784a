"""The basic costs, and paying a cost in full (CR 118)."""

from __future__ import annotations

from collections.abc import Sequence

from ..engine.context import Context
from ..engine.requests import NOBODY, Flow, Illegal
from ..kept import kept
from ..keyword_actions import tap
from ..mana.payment import Bill
from ..mana.symbols import price
from ..text.vocabulary import Cost


class PayMana(Cost):
    symbols: str

    reluctance = 0

    def payable(self, ctx: Context) -> bool:
        return True

    def pay(self, ctx: Context) -> Flow[None]:
        yield from ()

    def mana(self, ctx: Context) -> str:
        return self.symbols


class TapThis(Cost):
    """{T} (CR 107.5)"""

    reluctance = 0
    taps = True

    def payable(self, ctx: Context) -> bool:
        game = ctx.game
        obj = game.state.objects.get(ctx.source)
        if obj is None or obj.tapped:
            return False
        return not (obj.sick and game.is_sick(obj.id)) or game.permits(
            "activate with haste", obj.id
        )

    def pay(self, ctx: Context) -> Flow[None]:
        if not self.payable(ctx):
            raise Illegal(f"{ctx.game.name(ctx.source)} cannot be tapped (CR 107.5)")
        yield from tap(ctx, [ctx.source])


class Costs(Cost):
    """Several costs, paid in order."""

    each: tuple[Cost, ...] = ()

    @kept
    def parts(self) -> tuple[Cost, ...]:
        return tuple(part for cost in self.each for part in cost.parts)

    @kept
    def taps(self) -> bool:
        return any(part.taps for part in self.parts)

    def payable(self, ctx: Context) -> bool:
        return all(part.payable(ctx) for part in self.parts)

    def pay(self, ctx: Context) -> Flow[None]:
        # CR 601.2h: what is random, or shows a library card, is paid last.
        for part in sorted(self.parts, key=lambda part: part.learns):
            yield from part.pay(ctx)

    def mana(self, ctx: Context) -> str:
        return "".join([part.mana(ctx) for part in self.parts])

    def greatest_x(self, ctx: Context) -> int | None:
        return min(
            (x for part in self.parts if (x := part.greatest_x(ctx)) is not None), default=None
        )


NO_COST = Costs()


class UsesPermanents(Cost):
    """A cost that may need what could also be used for mana."""

    def reserved(self, ctx: Context) -> list[int]:
        raise NotImplementedError


def together(costs: Sequence[Cost]) -> Cost:
    return costs[0] if len(costs) == 1 else Costs(tuple(costs))


def bill_for(ctx: Context, cost: Cost) -> Bill:
    bill = Bill(
        ctx, price(cost.mana(ctx), ctx.notes.get("x", 0)), ctx.source if cost.taps else NOBODY
    )
    bill.cost = cost
    for part in cost.parts:
        if isinstance(part, UsesPermanents):
            bill.reserved = [*bill.reserved, *part.reserved(ctx)]
    return bill


def affordable(ctx: Context, cost: Cost) -> bool:
    """Whether `ctx.controller` could pay all of a cost that no effect changes."""
    return cost.payable(ctx) and bill_for(ctx, cost).payable()


def pay_in_full(ctx: Context, cost: Cost) -> Flow[None]:
    yield from bill_for(ctx, cost).pay()
    yield from cost.pay(ctx)
