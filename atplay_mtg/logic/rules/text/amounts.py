"""Numbers that the game works out (CR 107), and comparisons with them."""

from __future__ import annotations

from collections import Counter

from ..abilities import Ability
from ..characteristics import BASIC_LAND_TYPES
from ..engine.context import LARGEST_NUMBER, Context
from ..engine.requests import is_player
from ..kept import kept
from ..mana.symbols import price
from ..names import different_names
from .filters import AttachedTo, has_subtype, qualities, qualities_to_compare
from .history import departed
from .mentions import acting
from .selectors import Every, Noun
from .vocabulary import Amount, Filter, Phrase, Quantity, Ref


def measure(ctx: Context, entity: int, stat: str) -> int:
    """An object's `power`, `toughness`, `base power`, `base toughness`, `mana value` or `loyalty`,
    or a player's `life`."""
    game = ctx.game
    if stat == "life":
        return game.player(entity).life if is_player(entity) else 0
    if stat == "loyalty":
        return game.counters(entity, "loyalty")
    if stat == "mana value":
        return game.mana_value(entity)
    characteristics = game.characteristics(entity)
    if stat.startswith("base "):  # CR 208.4b
        power, toughness = characteristics.base or (
            characteristics.power,
            characteristics.toughness,
        )
        return power if stat == "base power" else toughness
    return characteristics.power if stat == "power" else characteristics.toughness


class Count(Amount):
    what: Noun
    steady = True

    def value(self, ctx: Context) -> int:
        what = self.what
        return len(what.find(ctx)) + sum(what.matches(ctx, gone) for gone in self._gone(ctx))

    def _gone(self, ctx: Context) -> list[int]:
        """What counts by last known information alone."""
        if self.what.zones == ("players",):
            return departed(ctx, self.what)
        shed = [worn for test in self._attached for worn in test.shed(ctx)]
        return [worn for worn in shed if not ctx.game.exists(worn)]

    @kept
    def _attached(self) -> list[AttachedTo]:
        return [test for test in self.what.tests if isinstance(test, AttachedTo)]


class HowMany(Amount):
    """How many of these fit `what`, as they are or last were."""

    these: Ref
    what: Filter | None = None

    def value(self, ctx: Context) -> int:
        found = self.these.find(ctx)
        return sum(self.what is None or self.what.matches(ctx, entity) for entity in found)


class Stat(Amount):
    """A `measure` of something; of several, their `total`, `greatest` or `least`."""

    stat: str
    of: Ref
    how: str = "total"

    @property
    def steady(self) -> bool:  # type: ignore[override]
        return self.stat != "life"

    def value(self, ctx: Context) -> int:
        values = [measure(ctx, entity, self.stat) for entity in self.of.find(ctx)]
        if self.how == "total" or not values:
            return sum(values)
        return max(values) if self.how == "greatest" else min(values)


class CountersOn(Amount):
    kind: str  # Empty for all kinds.
    on: Ref

    def value(self, ctx: Context) -> int:
        game = ctx.game
        held = [(game.player if is_player(e) else game.obj)(e).counters for e in self.on.find(ctx)]
        return sum(each.get(self.kind, 0) if self.kind else sum(each.values()) for each in held)


class Variety(Amount):
    """How many different values of a quality there are among these: "card types among"."""

    quality: str
    among: Ref
    steady = True

    def value(self, ctx: Context) -> int:
        found = self.among.find(ctx)
        if self.quality in ("power", "toughness", "mana value"):
            return len({measure(ctx, entity, self.quality) for entity in found})
        every = [ctx.game.characteristics(entity) for entity in found]
        if self.quality == "name":
            return different_names(ctx.game, every)
        if self.quality == "mana cost":
            costs = [(price(t.cost), t.cost.count("{X}")) for t in every if t.cost]
            return len({(cost.generic, *sorted(cost.symbols), xs) for cost, xs in costs})
        if self.quality == "basic land type":
            return sum(any(has_subtype(t, kind) for t in every) for kind in BASIC_LAND_TYPES)
        return len(
            {each for characteristics in every for each in qualities(characteristics, self.quality)}
        )


class ExtraDevotion(Ability):
    """Adds one to each of its controller's devotions, before any other effect (CR 700.5a)."""


class Devotion(Amount):
    """CR 700.5"""

    colors: str
    steady = True

    def value(self, ctx: Context) -> int:
        costs = "".join(
            ctx.game.characteristics(i).cost for i in ctx.game.permanents(ctx.controller)
        )
        own = map(ctx.game.copiable, ctx.game.permanents(ctx.controller))
        extra = sum(len(each.abilities.of(ExtraDevotion)) for each in own)
        return extra + sum(any(c in symbol for c in self.colors) for symbol in costs.split("}"))


class PartySize(Amount):
    """CR 700.8"""

    steady = True

    def value(self, ctx: Context) -> int:
        parties: set[frozenset[str]] = {frozenset()}
        for creature in ctx.game.creatures(ctx.controller):
            characteristics = ctx.game.characteristics(creature)
            roles = [
                r
                for r in ("Cleric", "Rogue", "Warrior", "Wizard")
                if has_subtype(characteristics, r)
            ]
            parties |= {party | {role} for party in parties for role in roles}
        return max(map(len, parties))


class StartingLife(Amount):
    """CR 103.4"""

    steady = True

    def value(self, ctx: Context) -> int:
        return 40 if ctx.game.state.commander else 20


class Sum(Amount):
    terms: tuple[Quantity, ...]
    steady = True

    def value(self, ctx: Context) -> int:
        return sum(map(ctx.signed, self.terms))


class Product(Amount):
    factor: Quantity
    amount: Quantity
    steady = True

    def value(self, ctx: Context) -> int:
        return ctx.signed(self.factor) * ctx.signed(self.amount)


def times(factor: Quantity, amount: Quantity) -> Quantity:
    if isinstance(factor, int) and isinstance(amount, int):
        return factor * amount
    return amount if factor == 1 else 0 if factor == 0 else Product(factor, amount)


class Fraction(Amount):
    amount: Quantity
    divisor: int
    rounded_up: bool
    steady = True

    def value(self, ctx: Context) -> int:
        return (ctx.number(self.amount) + self.rounded_up * (self.divisor - 1)) // self.divisor


class Bound(Phrase):
    """What a number is compared with; `relation` is one of `<`, `<=`, `=`, `>=` and `>`."""

    relation: str
    limit: Quantity
    steady = True

    def allows(self, ctx: Context, value: int) -> bool:
        limit = ctx.signed(self.limit)
        return ("=" if value == limit else "<" if value < limit else ">") in self.relation


class StatIs(Filter):
    stat: str
    bound: Bound

    @property
    def steady(self) -> bool:  # type: ignore[override]
        return self.stat != "life"

    def matches(self, ctx: Context, entity: int) -> bool:
        return self.bound.allows(ctx, measure(ctx, entity, self.stat))


class ValueAgainstOwn(Filter):
    """Its mana value is within a bound that is worked out with its controller as the actor."""

    bound: Bound

    def matches(self, ctx: Context, entity: int) -> bool:
        own = acting(ctx, ctx.game.controller(entity))
        return self.bound.allows(own, measure(ctx, entity, "mana value"))


class StatExceeds(Filter):
    """One of its own measures is greater than another."""

    greater: str
    lesser: str
    steady = True

    def matches(self, ctx: Context, entity: int) -> bool:
        return measure(ctx, entity, self.greater) > measure(ctx, entity, self.lesser)


class CountersAre(Filter):
    kind: str
    bound: Bound
    steady = True

    def matches(self, ctx: Context, entity: int) -> bool:
        held = ctx.game.obj(entity).counters
        return self.bound.allows(ctx, held.get(self.kind, 0) if self.kind else sum(held.values()))


AT_LEAST_ONE, NONE = Bound(">=", 1), Bound("=", 0)


class MostOwned(Amount):
    """The most of these that any one player owns."""

    these: Ref

    def value(self, ctx: Context) -> int:
        owners = Counter(ctx.game.obj(card).owner for card in self.these.find(ctx))
        return max(owners.values(), default=0)


class Fewest(Amount):
    """The least that `amount` is for any player as the actor."""

    amount: Quantity

    def value(self, ctx: Context) -> int:
        return min(acting(ctx, player).number(self.amount) for player in ctx.game.turn_order())


class MostControlled(Amount):
    """The greatest number of `what` that any one of these players controls."""

    what: Noun
    among: Ref

    def value(self, ctx: Context) -> int:
        controllers = [ctx.game.controller(entity) for entity in Every(self.what).find(ctx)]
        return max(map(controllers.count, self.among.find(ctx)), default=0)


class ManaSymbols(Amount):
    """How many mana symbols of any of these colors these have in their mana costs (CR 107.4e)."""

    color: str
    of: Ref
    steady = True

    def value(self, ctx: Context) -> int:
        costs = "".join([ctx.game.characteristics(i).cost for i in self.of.find(ctx)])
        return sum(any(color in symbol for color in self.color) for symbol in costs.split("}"))


class Magnitude(Amount):
    amount: Quantity
    steady = True

    def value(self, ctx: Context) -> int:
        return abs(ctx.signed(self.amount))


def difference(one: Quantity, other: Quantity) -> Amount:
    return Magnitude(Sum((one, times(-1, other))))


class PowerOfTwo(Amount):
    """Two to the power of `exponent`."""

    exponent: Quantity

    def value(self, ctx: Context) -> int:
        return 1 << min(ctx.number(self.exponent), LARGEST_NUMBER.bit_length())


class QualitiesMet(Amount):
    """How many of these descriptions something fits."""

    of: Ref
    qualities: tuple[Filter, ...]

    def value(self, ctx: Context) -> int:
        return sum(test.matches(ctx, i) for i in self.of.find(ctx) for test in self.qualities)


class Least(Amount):
    """Whichever of these is smallest."""

    terms: tuple[Quantity, ...]

    steady = True

    def value(self, ctx: Context) -> int:
        return min(map(ctx.signed, self.terms))


class LargestAlike(Amount):
    """The most of these that have one `name`, `color`, `card type` or the like in common."""

    quality: str
    among: Ref

    def value(self, ctx: Context) -> int:
        every = [qualities_to_compare(ctx, i, self.quality) for i in self.among.find(ctx)]
        counts = Counter(each for one in every for each in one)
        return max(counts.values(), default=0)
