"""Instructions and amounts that a few much-played Commander cards need."""

from __future__ import annotations

from collections import Counter

from ..actions import tap
from ..asking import choose_entities, choose_number
from ..context import Context
from ..costs import PayMana, affordable, pay_in_full
from ..mana.varieties import AddCommanderColor
from ..requests import Flow
from ..selectors import Noun
from ..vocabulary import Amount, Effect, Filter, Quantity, Ref


class Fitting(Ref):
    """Those of `these` that fit, as they last were. With `buried`, only if put into a graveyard."""

    these: Ref
    what: Noun
    buried: bool = False

    def find(self, ctx: Context) -> list[int]:
        found = [i for i in self.these.find(ctx) if self.what.matches(ctx, i)]
        zones = [ctx.game.obj(ctx.moved.get(i, i)).zone for i in found]
        return [
            i
            for i, zone in zip(found, zones, strict=True)
            if zone == "graveyard" or not self.buried
        ]


class MostOwned(Amount):
    """The most of these that any one player owns."""

    these: Ref

    def value(self, ctx: Context) -> int:
        owners = Counter(ctx.game.obj(card).owner for card in self.these.find(ctx))
        return max(owners.values(), default=0)


class CommanderColors(Amount):
    """CR 903.4"""

    def value(self, ctx: Context) -> int:
        return len(AddCommanderColor(()).kinds(ctx))


class ControllerIs(Filter):
    who: Filter

    def matches(self, ctx: Context, entity: int) -> bool:
        return self.who.matches(ctx, ctx.game.controller(entity))


class PayUpTo(Effect):
    """Pays {X}, for an X that the player chooses (CR 107.3f)."""

    most: Quantity

    def run(self, ctx: Context) -> Flow[None]:
        most = 0
        while most < ctx.number(self.most) and affordable(ctx, PayMana(f"{{{most + 1}}}")):
            most += 1
        x = yield from choose_number(ctx, ctx.controller, 0, most, "Choose X", "x")
        yield from pay_in_full(ctx, PayMana(f"{{{x}}}"))
        ctx.notes["x"] = x


class TapAnyNumber(Effect):
    """X is how many the player chooses to tap."""

    what: Noun

    def run(self, ctx: Context) -> Flow[None]:
        offered = self.what.find(ctx)
        prompt = "Choose what to tap"
        chosen = yield from choose_entities(
            ctx, ctx.controller, offered, 0, len(offered), prompt, "tap"
        )
        tap(ctx, chosen)
        ctx.notes["x"] = len(chosen)
