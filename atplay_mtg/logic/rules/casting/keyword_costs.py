"""Costs that a keyword ties to something else: emerge, harmonize, waterbend, ninjutsu, gift."""

from __future__ import annotations

from collections.abc import Callable

from ..costs.spending import Spend, spend
from ..engine.asking import choose_entities, confirm
from ..engine.context import Active, Context
from ..engine.events import emit
from ..engine.requests import NOBODY, Flow
from ..engine.state import Arrival, Event
from ..mana.payment import Bill
from ..mana.symbols import Price, price
from ..replacements.entering import Entering, with_counters
from ..text.filters import ARTIFACT, CREATURE, AnyOf
from ..text.vocabulary import Effect, Replacement
from ..zones.library import mill
from ..zones.moving import move
from .total_cost import Discounting, ExtraCost


class SpendForDiscount(Discounting):
    """Spend one permanent to take its `measure` off the generic mana (CR 702.119, 702.180)."""

    spending: Spend
    measure: str  # `power` or `mana value`.
    optional: bool = False

    def _worth(self, ctx: Context, entity: int) -> int:
        game = ctx.game
        return max(
            0, game.traits(entity).power if self.measure == "power" else game.mana_value(entity)
        )

    def payable(self, ctx: Context) -> bool:
        return self.optional or self.spending.payable(ctx)

    def announce(self, ctx: Context, works: Callable[[], bool]) -> Flow[None]:
        def affordable(*entities: int) -> bool:
            ctx.notes["discount"] = entities
            return works()

        found = self.spending.candidates(ctx)
        found = [i for i in found if affordable(i)] or found
        least = 0 if self.optional and affordable() else 1
        verb = self.spending.verb
        prompt = f"Choose what to {verb} for {ctx.game.name(ctx.source)}"
        chosen = yield from choose_entities(ctx, ctx.controller, found, least, 1, prompt, verb)
        ctx.notes["discount"] = tuple(chosen)

    def discount(self, ctx: Context, bill: Bill) -> None:
        used = ctx.notes.get("discount")
        if used is None:
            used = sorted(self.spending.candidates(ctx), key=lambda i: -self._worth(ctx, i))[:1]
        bill.owed = bill.owed.minus(Price(sum(self._worth(ctx, i) for i in used)))
        bill.reserved = [*bill.reserved, *used] if self.spending.verb == "tap" else bill.reserved

    def pay(self, ctx: Context) -> Flow[None]:
        yield from spend(ctx, self.spending.verb, ctx.notes["discount"])


class Waterbend(Discounting):
    """CR 701.67"""

    amount: int
    others: bool = False  # Whether another part of the cost taps the source.

    def mana(self, ctx: Context) -> str:
        return f"{{{self.amount}}}"

    def _helpers(self, ctx: Context) -> list[int]:
        return Spend("tap", AnyOf((ARTIFACT, CREATURE)), others=self.others).candidates(ctx)

    def announce(self, ctx: Context, works: Callable[[], bool]) -> Flow[None]:
        found = self._helpers(ctx)
        found.sort(key=lambda i: bool(ctx.game.traits(i).abilities.mana))
        least = 0
        ctx.notes["waterbending"] = ()
        while least < min(self.amount, len(found)) and not works():
            least += 1
            ctx.notes["waterbending"] = tuple(found[:least])
        prompt = f"Tap up to {self.amount} to pay for {ctx.game.name(ctx.source)}"
        chosen = yield from choose_entities(
            ctx, ctx.controller, found, least, self.amount, prompt, "tap"
        )
        ctx.notes["waterbending"] = tuple(chosen)

    def discount(self, ctx: Context, bill: Bill) -> None:
        used = ctx.notes.get("waterbending")
        if used is None:
            idle = [i for i in self._helpers(ctx) if not ctx.game.traits(i).abilities.mana]
            used = idle[: self.amount]
        bill.owed = bill.owed.minus(Price(len(used)))
        bill.reserved = [*bill.reserved, *used]

    def pay(self, ctx: Context) -> Flow[None]:
        yield from spend(ctx, "tap", ctx.notes.get("waterbending", ()))
        emit(ctx.game, Event("waterbend", ctx.controller, ctx.controller, ctx.source))


def _in_its_place(ctx: Context, arrival: Arrival) -> Arrival:
    """Tapped, and attacking whatever the creature returned was attacking (CR 702.49c)."""
    attacked = ctx.game.obj(ctx.note("returned", (NOBODY,))[0]).attacking
    return arrival._replace(
        tapped=True, attacking=attacked if ctx.game.exists(attacked) else NOBODY
    )


class Ninjutsu(Effect):
    def run(self, ctx: Context) -> Flow[None]:
        if ctx.game.exists(ctx.source):
            yield from move(ctx, [ctx.source], "battlefield", arrival=_in_its_place(ctx, Arrival()))


class SneaksIn(Entering):
    """CR 702.190b"""

    def change(self, ctx: Context, arrival: Arrival) -> Flow[Arrival]:
        yield from ()
        return _in_its_place(ctx, arrival)


class Gift(ExtraCost):
    """CR 702.174a. The opponent is kept as the note `promised`."""

    def announced(self, ctx: Context) -> Flow[None]:
        opponents, prompt = ctx.game.opponents(ctx.controller), "Choose who is promised the gift"
        chosen = yield from choose_entities(
            ctx, ctx.controller, opponents, 1, 1, prompt, "gift", kind="players"
        )
        ctx.notes["promised"] = tuple(chosen)


class Dredge(Replacement):
    """CR 702.52"""

    count: int

    topics = ("draw",)
    commutes = True  # Each is offered in turn, and may be declined.

    def applies(self, active: Active, event: Event) -> bool:
        ctx = active.ctx
        enough = len(ctx.game.zone("library", ctx.controller)) >= self.count
        return event.player == ctx.controller and enough

    def replace(self, active: Active, event: Event) -> Flow[list[Event]]:
        ctx = active.ctx
        prompt = f"Dredge {ctx.game.name(ctx.source)} instead of drawing?"
        if not (yield from confirm(ctx, ctx.controller, prompt, "dredge")):
            return [event]
        yield from mill(ctx, ctx.controller, self.count)
        yield from move(ctx, [ctx.source], "hand")
        return []


class PowerUp(Discounting):
    """CR 702.193"""

    def discount(self, ctx: Context, bill: Bill) -> None:
        game = ctx.game
        if any(event.new == ctx.source for event in game.this_turn("move")):
            bill.owed = bill.owed.minus(price(game.traits(ctx.source).cost))


class Compleated(Entering):
    """CR 702.150a: two fewer loyalty counters for each symbol paid with 2 life."""

    def change(self, ctx: Context, arrival: Arrival) -> Flow[Arrival]:
        yield from ()
        return with_counters(arrival, "loyalty", -ctx.note("phyrexian life", 0))
