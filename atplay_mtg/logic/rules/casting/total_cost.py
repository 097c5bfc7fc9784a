"""What a spell or ability costs in all (CR 601.2f)."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice, product
from typing import ClassVar

from ..abilities import Ability, Activated
from ..characteristics import Characteristics
from ..costs.basic import Costs, bill_for, together
from ..costs.resources import EitherCost
from ..engine.asking import choose_number
from ..engine.context import Active, Context
from ..engine.notes import CostNote
from ..engine.requests import NOBODY, Flow
from ..mana.payment import Bill
from ..mana.symbols import Price, equivalents
from ..modes import can_announce
from ..terms import Unsaid
from ..text.mentions import acting
from ..text.vocabulary import Cost, Phrase, Quantity, Rule

_SMALL_X, _LARGEST_X = 30, 5_000
MINIMUM = 2


class ExtraCost(Ability):
    """An additional cost (CR 118.8). One with a `name` is optional, and noted under that name."""

    cost: Cost
    name: CostNote | Unsaid = ""
    repeatable: bool = False

    @property
    def supplies(self) -> tuple[str, ...]:
        return (self.name,)

    def announced(self, ctx: Context) -> Flow[None]:
        """Any further choice that comes with opting to pay it."""
        yield from ()


class CommanderTax(Ability):
    """What is paid in place of {2} for each earlier cast from the command zone (CR 903.8)."""

    cost: Cost


class CostChange(Rule):
    """Changes the cost of the spells affected, or of the abilities of the objects affected."""

    topics = ("cost",)
    fleeting: ClassVar[bool] = False  # Whether paying one cost can end it for the next.

    @property
    def order(self) -> int:
        """Increases (0) come before reductions (1), and those before minimums (2)."""
        raise NotImplementedError

    def change(self, active: Active, ctx: Context, ability: Activated | None, owed: Price) -> Price:
        """The new price of `ctx.source` as a spell, or else of its `ability`."""
        raise NotImplementedError


class Surcharge(Rule):
    """An additional cost, other than mana, of the spells affected (CR 118.8)."""

    cost: Cost

    topics = ("surcharge",)


class OffersCost(Rule):
    """The spells affected have an optional additional cost (CR 118.8b)."""

    extra: ExtraCost

    topics = ("optional cost",)


def optional_costs(ctx: Context, characteristics: Characteristics) -> list[ExtraCost]:
    own = [extra for extra in characteristics.abilities.of(ExtraCost) if extra.name]
    return own + [a.rule.extra for a in ctx.game.rules("optional cost") if a.affects(ctx.source)]


def with_surcharges(ctx: Context, cost: Cost) -> Cost:
    extra = [a.rule.cost for a in ctx.game.rules("surcharge") if a.affects(ctx.source)]
    return together([cost, *extra]) if extra else cost


class Discounting(Cost):
    """A cost that pays for some of the mana, as emerge's sacrifice does."""

    # Whether it lowers the total cost, or is only a way to pay it once that is known (CR 601.2f).
    reduces: ClassVar[bool] = True

    def payable(self, ctx: Context) -> bool:
        return True

    def pay(self, ctx: Context) -> Flow[None]:
        yield from ()

    def announce(self, ctx: Context, works: Callable[[], bool]) -> Flow[None]:
        """Choose what is used. `works` says whether all could be paid, given the notes."""
        yield from ()

    def discount(self, ctx: Context, bill: Bill) -> None:
        """Lower the bill by what was announced, or before that by the most it could."""
        raise NotImplementedError


class LeastX(Cost):
    """ "X can't be 0." """

    least: int

    def payable(self, ctx: Context) -> bool:
        return bool(ctx.notes.get("x", self.least) >= self.least)

    def pay(self, ctx: Context) -> Flow[None]:
        yield from ()


def total(
    ctx: Context, cost: Cost, ability: Activated | None = None, own: tuple[Active, ...] = ()
) -> Bill:
    """`own` are the changes that a card not yet on the stack would make to its own cost."""
    bill = bill_for(ctx, cost)
    changes = [*own, *(a for a in ctx.game.rules("cost") if a.affects(ctx.source))]
    changes.sort(key=lambda active: active.rule.order)
    discounts = [part for part in cost.parts if isinstance(part, Discounting)]

    def repriced(owed: Price) -> Price:
        bill.owed = owed
        for late in (False, True):
            for active in changes:
                if (active.rule.order == MINIMUM) == late:
                    bill.owed = active.rule.change(active, ctx, ability, bill.owed)
            for part in discounts:
                if part.reduces != late:
                    part.discount(ctx, bill)
        return bill.owed

    if changes or discounts:
        printed = bill.owed
        if any("/" in symbol for symbol in printed.symbols):
            ways = [(life, repriced(owed)) for life, owed in equivalents(printed)]
            bill.ways = sorted(ways, key=lambda way: (way[0], way[1].value))
        bill.owed = repriced(printed)
    bill.spell, bill.ability = ability is None, ability
    bill.purpose = NOBODY if ability and ability.kind == "special" else ctx.source
    return bill


def readings(cost: Cost) -> list[Cost]:
    """`cost` with each choice between costs made in every way."""
    if not any(isinstance(part, EitherCost) for part in cost.parts):
        return [cost]
    choices = [part.options if isinstance(part, EitherCost) else (part,) for part in cost.parts]
    return [Costs(chosen) for chosen in product(*choices)]


def announce_choices(ctx: Context, cost: Cost, ability: Activated | None = None) -> Flow[Cost]:
    """Make the choices that a cost leaves open (CR 601.2b)."""
    parts = list(cost.parts)

    def works(n: int, option: Cost) -> bool:
        whole = readings(Costs((*parts[:n], option, *parts[n + 1 :])))
        return any(each.payable(ctx) and total(ctx, each, ability).payable() for each in whole)

    for n, part in enumerate(cost.parts):
        if isinstance(part, EitherCost):
            possible = [option for option in part.options if option.payable(ctx)]
            parts[n] = yield from part.choose(ctx, [o for o in possible if works(n, o)] or possible)
        elif isinstance(part, Discounting):
            yield from part.announce(ctx, partial(works, n, part))
    return together(parts)


def _values_of_x(ctx: Context, cost: Cost, payable: Callable[[], bool]) -> Iterator[int]:
    """Each value that the player could pay, which meanwhile is the note `x`."""
    limit = cost.greatest_x(ctx)
    if limit is None and "{X}" not in cost.mana(ctx):
        return

    def too_dear(x: int) -> bool:
        ctx.notes["x"] = x
        return x > 0 and not payable()

    x, most = 0, _LARGEST_X if limit is None else limit
    while x <= most and (x > _SMALL_X or not too_dear(x)):
        ctx.notes["x"] = x
        if all(part.payable(ctx) for part in cost.parts if isinstance(part, LeastX)):
            yield x
        if x == _SMALL_X:  # Planning each larger payment in turn would be slow.
            most = bisect_left(range(most + 1), True, x + 1, key=too_dear) - 1
        x += 1


def some_x_has_targets(ctx: Context, cost: Cost, text: Phrase, payable: Callable[[], bool]) -> bool:
    return any(can_announce(ctx, text) for _ in islice(_values_of_x(ctx, cost, payable), _SMALL_X))


def announce_x(ctx: Context, cost: Cost, text: Phrase, bill: Callable[[], Bill]) -> Flow[None]:
    """Choose a value for X that the player could pay, if the cost has one (CR 601.2b)."""
    values = _values_of_x(ctx, cost, lambda: bill().payable())
    aimed = {x: can_announce(ctx, text) for x in values}
    if not aimed:
        return
    fitting = [x for x, has_targets in aimed.items() if has_targets] or [0]
    prompt = f"Choose X for {ctx.game.name(ctx.source)}"
    ctx.notes["x"] = yield from choose_number(
        ctx, ctx.controller, fitting[0], fitting[-1], prompt, "x"
    )


class MostX(Cost):
    """ "X can't be greater than ..." """

    most: Quantity

    def payable(self, ctx: Context) -> bool:
        return bool(ctx.notes.get("x", 0) <= ctx.number(self.most))

    def pay(self, ctx: Context) -> Flow[None]:
        yield from ()

    def greatest_x(self, ctx: Context) -> int | None:
        return ctx.number(self.most)


class XOfAnOpponent(LeastX):
    """X must be `amount` for some opponent, as the actor."""

    amount: Quantity = 0

    def payable(self, ctx: Context) -> bool:
        values = [acting(ctx, p).number(self.amount) for p in ctx.game.opponents(ctx.controller)]
        return "x" not in ctx.notes or ctx.notes["x"] in values
