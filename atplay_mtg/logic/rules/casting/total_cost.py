"""What a spell or ability costs in all (CR 601.2f)."""

from __future__ import annotations

from collections.abc import Callable

from ..abilities import Ability, Activated
from ..asking import choose_number
from ..context import Active, Context
from ..mana.payment import Bill
from ..mana.symbols import Price, price
from ..requests import NOBODY, Flow
from ..vocabulary import Cost, Rule


class ExtraCost(Ability):
    """An additional cost (CR 118.8). One with a `name` is optional, and noted under that name."""

    cost: Cost
    name: str = ""
    repeatable: bool = False


class CostChange(Rule):
    """Changes the cost of the spells affected, or of the abilities of the objects affected."""

    topics = ("cost",)

    @property
    def order(self) -> int:
        """Increases (0) come before reductions (1), and those before minimums (2)."""
        raise NotImplementedError

    def change(self, active: Active, ctx: Context, ability: Activated | None, owed: Price) -> Price:
        """The new price of `ctx.source` as a spell, or else of its `ability`."""
        raise NotImplementedError


def total(
    ctx: Context, cost: Cost, ability: Activated | None = None, own: tuple[Active, ...] = ()
) -> Bill:
    """`own` are the changes that a card not yet on the stack would make to its own cost."""
    owed = price(cost.mana(ctx), ctx.notes.get("x", 0))
    changes = [*own, *(a for a in ctx.game.rules("cost") if a.affects(ctx.source))]
    for active in sorted(changes, key=lambda active: active.rule.order):
        owed = active.rule.change(active, ctx, ability, owed)
    bill = Bill(ctx, owed, ctx.source if cost.taps else NOBODY)
    bill.spell = ability is None
    return bill


def announce_x(ctx: Context, cost: Cost, bill: Callable[[], Bill]) -> Flow[None]:
    """Choose a value for X that the player could pay, if the cost has one (CR 601.2b)."""
    limit = cost.greatest_x(ctx)
    if "{X}" in cost.mana(ctx):
        most = 0
        while limit is None or most < limit:
            ctx.notes["x"] = most + 1
            if not bill().payable():
                break
            most += 1
        limit = most
    if limit is not None:
        prompt = f"Choose X for {ctx.game.name(ctx.source)}"
        ctx.notes["x"] = yield from choose_number(ctx, ctx.controller, 0, limit, prompt, "x")
