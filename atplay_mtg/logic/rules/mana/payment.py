"""Paying mana, automatically or step by step (CR 601.2g, 601.2h)."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, islice
from typing import Final, NamedTuple

from ..abilities import Activated
from ..casting.activation_limits import note_artifact_use
from ..engine.context import Active, Context
from ..engine.requests import NOBODY, Choose, Flow, Illegal, Option
from ..engine.state import Mana
from ..life import can_pay_life, pay_life
from ..text.vocabulary import Cost, Filter
from .mana_pool import note_sources, traced_kinds
from .mana_sources import (
    PaymentAid,
    Source,
    Use,
    WithPriority,
    at_once,
    automatic,
    mana_needed,
    produce,
    sources,
    usable,
)
from .restrictions import NotGeneric, SpendsAs
from .solver import ANY_MANA, Demand, demands, solve
from .symbols import FREE, Price, price

AUTO = Option("auto", "Pay automatically")
NO_WASTE: Final = "spend the mana made"
# Mana from a source that costs mana cannot pay for such sources, so it is spelled differently.
_LATE = str.maketrans(ANY_MANA, "234567" * 2)
_AS_ANY_COLOR = {"blue": "Uu", "colorless": "Cc", "snow": "wubrgc"}
_FREEDOMS = frozenset(
    {"spend mana as", ("may", "spend mana as any color"), ("may", "spend mana as any type")}
)
_MOST_FILTERS = 4
_MOST_FILTER_PLANS = 200


class Plan(NamedTuple):
    life: int
    steps: list[tuple[Source, int]]  # Each source with the position of its output.
    inputs: str = ""  # The units that pay for the sources that cost mana, in order.


class Bill:
    """A price that `ctx.controller` owes for `ctx.source`, without using `spared` for mana."""

    def __init__(self, ctx: Context, owed: Price, spared: int = NOBODY) -> None:
        self.ctx, self.owed, self.spared = ctx, owed, spared
        # Where effects change the cost, what it comes to in life and mana for each way to announce
        # its hybrid and Phyrexian symbols, cheapest first. How they pay says which it is.
        self.ways: list[tuple[int, Price]] = []
        self.credit = ""  # Units paid by convoking and the like.
        self.enlisted: dict[int, PaymentAid] = {}  # What paid those.
        self.reserved: Sequence[int] = ()  # What automatic payment leaves for another cost.
        self.purpose = NOBODY  # The spell, or the source of the activated ability, being paid for.
        self.cost: Cost | None = None  # As it was stated, before any effect changed it.
        self.ability: Activated | None = None
        self.life = 0  # Paid so far for Phyrexian symbols.
        self.varied = False  # Whether the spell counts the colors spent on it.
        self.manaless = False  # Whether only what pays in place of mana may be used.
        self.only_from = ""  # The one of `traced_kinds` that all the mana must come from.
        self.spell = False  # Only a spell's cost can be helped by a `PaymentAid`.
        self.own_aids: list[Active] = []  # Those of a card that is not yet on the stack.

    def payable(self) -> bool:
        if self.ways:
            return self._best_way() is not None
        return self.owed == FREE or self._plan() is not None

    def _best_way(self) -> tuple[int, Price] | None:
        shown = self.owed
        try:
            for life, owed in self.ways:
                self.owed = owed
                if can_pay_life(self.ctx, life) and self._plan() is not None:
                    return life, self.owed
            return None
        finally:
            self.owed = shown

    def pay(self) -> Flow[list[Mana]]:
        """Have the player pay, and give the mana spent."""
        self.owed = self._with_life()
        while self.owed != FREE:
            ctx, options = self.ctx, [AUTO, *self._manual_options()]
            if len(options) == 1:
                break
            prompt = f"Pay {self.owed} for {ctx.game.name(ctx.source)}"
            plan = self._plan() if any("P" in symbol for symbol in self.owed.symbols) else None
            purpose = "life" if plan and plan.life else ""
            prompt += f": paying automatically takes {plan.life} life" if plan and purpose else ""
            [key] = yield Choose(
                ctx.controller, "pay", prompt, options, 1, 1, ctx.source, purpose, self.owed
            )
            if key == AUTO.key:
                break
            yield from self._manual_step(next(o for o in options if o.key == key))
        return (yield from self.pay_automatically())

    def pay_automatically(self) -> Flow[list[Mana]]:
        if self.ways:
            if (way := self._best_way()) is None:
                raise Illegal(f"{self.owed} cannot be paid (CR 601.2h)")
            (life, self.owed), self.ways = way, []
            yield from pay_life(self.ctx, life)
            self.life += life
        if self.owed == FREE:
            return []
        pool = self.ctx.game.player(self.ctx.controller).mana
        if self.varied and not any(isinstance(mana.only_for, NotGeneric) for mana in pool):
            self._vary()
        ctx, plan = self.ctx, self._plan()
        if plan is None:
            raise Illegal(f"{self.owed} cannot be paid (CR 601.2h)")
        inputs = plan.inputs
        for source, output in plan.steps:
            if source.aid:
                self.enlisted[source.entity] = source.aid
                self.credit += source.supply[output]
                continue
            own = Context(ctx.game, source.entity, ctx.controller)
            if source.needs:
                needed = price(source.needs).value
                due = price(mana_needed(own, source.uses[output].ability)).value
                note_sources(own, self._take(inputs[: min(needed, due)]))
                inputs = inputs[needed:]
            yield from produce(own, source.uses[output])
        for aid in dict.fromkeys(self.enlisted.values()):
            yield from aid.use(ctx, [i for i, used in self.enlisted.items() if used == aid])
        if plan.life:
            yield from pay_life(ctx, plan.life)
            self.life += plan.life
        spent = self._spend(plan.life)
        for mana in spent:
            if mana.rider:
                rider = Context(ctx.game, mana.source, ctx.controller)
                rider.notes["spent on"] = (self.purpose,)
                yield from mana.rider.run(rider)
        return spent

    def _vary(self) -> None:
        """Pay generic mana in as many further colors as can be had."""
        for color in "WUBRG":
            before = self.owed
            if before.generic and color not in before.symbols:
                self.owed = Price(before.generic - 1, (*before.symbols, color))
                if self._plan() is None:
                    self.owed = before

    def _usable_pool(self, pips: Sequence[str] = ()) -> list[Mana]:
        """Mana that can't pay generic costs is usable only as far as there are `pips` for it."""
        if self.manaless or not self.ctx.game.player(self.ctx.controller).mana:
            return []
        ctx, pool, unpaid = self.ctx, [], sorted(pips, key=len)
        for mana in ctx.game.player(ctx.controller).mana:
            if self.only_from and self.only_from not in mana.made_by.split():
                continue
            if isinstance(mana.only_for, NotGeneric):
                if pip := next((pip for pip in unpaid if _unit(mana) in pip), ""):
                    unpaid.remove(pip)
                    pool.append(mana)
            elif mana.only_for is None or self._accepts(mana.only_for, mana.source):
                pool.append(mana)
        return sorted(pool, key=lambda mana: mana.only_for is None)

    def _accepts(self, restriction: Filter, source: int) -> bool:
        own = Context(self.ctx.game, source, self.ctx.controller)
        own.notes["bill"] = self
        return restriction.matches(own, self.purpose)

    def _held(self, pips: Sequence[str]) -> list[tuple[str]]:
        return [(unit,) for unit in (*self.credit, *map(_unit, self._usable_pool(pips)))]

    def _aids(self) -> list[Source]:
        ctx = self.ctx
        general = ctx.game.rules("payment") if self.spell else ()
        if not (general or self.own_aids):
            return []
        aids = self.own_aids + [active for active in general if active.affects(ctx.source)]
        found = [source for active in aids for source in active.rule.sources(active, ctx)]
        return [s for s in found if s.entity not in self.enlisted and s.entity != self.spared]

    def _has_room_for(self, unit: str) -> bool:
        """Whether one more unit of help would pay for something (CR 702.51a, 702.66a)."""
        units = self.credit + unit
        helped = self.owed.minus(Price(0, tuple(units)))
        return helped.value <= self.owed.value - len(units)

    def _sources(self) -> list[Source]:
        ctx = self.ctx
        if self.manaless:
            return sorted(self._aids(), key=lambda source: source.rank)
        taken = (self.spared, *self.reserved, *self.enlisted)
        found = [
            s
            for s in sources(ctx.game, ctx.controller, self.purpose, self)
            if s.entity not in taken
        ]
        if self.only_from:
            found = [s for s in found if self.only_from in traced_kinds(ctx.game, s.entity)]
            adders = [active.ctx.source for active in ctx.game.rules("tapped for mana")]
            if any(self.only_from not in traced_kinds(ctx.game, i) for i in adders):
                found = [_without_bonuses(source) for source in found]
        if aids := self._aids():
            found += [aid for aid in aids if all(aid.entity != s.entity for s in found)]
            found.sort(key=lambda source: source.rank)
        return found

    def _with_life(self) -> Price:
        """What is owed, with {B} as good as Phyrexian where an effect lets life pay for it."""
        game, owed = self.ctx.game, self.owed
        if not game.permits("pay life for {B}", self.ctx.controller):
            return owed
        symbols = (f"{s}/P" if "B" in s and "P" not in s else s for s in owed.symbols)
        return Price(owed.generic, tuple(symbols))

    def _demands(self) -> Sequence[Demand]:
        ctx = self.ctx
        ways: Sequence[Demand] = demands(self._with_life())
        if _FREEDOMS.isdisjoint(ctx.game.board.rules) and "any mana" not in ctx.notes:
            return ways
        if ctx.game.permits("spend mana as any type", ctx.controller, self.purpose):
            return [
                way._replace(pips=tuple([pip if pip == "wubrgc" else ANY_MANA for pip in way.pips]))
                for way in ways
            ]
        leeway = ctx.notes.get("any mana")
        rules = [a for a in ctx.game.rules("spend mana as") if a.affects(ctx.controller)]
        freedoms = [a.rule for a in rules if a.rule.covers(a.ctx, self.purpose)]
        if leeway in _AS_ANY_COLOR:
            freedoms, leeway = [*freedoms, SpendsAs(_AS_ANY_COLOR[leeway])], None
        for rule in freedoms:
            ways = [way._replace(pips=tuple(map(rule.widened, way.pips))) for way in ways]
        if leeway or ctx.game.permits("spend mana as any color", ctx.controller, self.purpose):
            kept = ("wubrgc",) if ctx.notes.get("any mana") == "type" else ("wubrgc", "Cc")
            return [
                way._replace(pips=tuple([pip if pip in kept else ANY_MANA for pip in way.pips]))
                for way in ways
            ]
        return ways

    def _plan(self) -> Plan | None:
        found = self._sources()
        plain = [source for source in found if not source.needs]
        for demand in self._demands():
            held = self._held(demand.pips)
            supplies = (*held, *[source.supply for source in plain])
            if demand.life and not can_pay_life(self.ctx, demand.life):
                break
            if solution := solve(demand.pips, demand.generic, supplies):
                return Plan(demand.life, _steps(plain, solution.outputs, len(held)))
            if len(plain) < len(found) and (plan := _filtered(demand, held, found)):
                return plan
        return None

    def _take(self, units: str, pips: Sequence[str] = ()) -> list[Mana]:
        game, player = self.ctx.game, self.ctx.controller
        pool, usable_pool, taken = list(game.player(player).mana), self._usable_pool(pips), []
        for unit in units:
            mana = next((mana for mana in usable_pool if _unit(mana) == unit), None)
            if mana is None:
                raise Illegal(f"{self.owed} cannot be paid (CR 601.2h)")
            usable_pool.remove(mana)
            pool.remove(mana)
            taken.append(mana)
        game.update_player(player, mana=tuple(pool))
        return taken

    def _spend(self, life: int) -> list[Mana]:
        for demand in self._demands():
            held = tuple(self._held(demand.pips))
            if demand.life == life and (solution := solve(demand.pips, demand.generic, held)):
                used = [
                    unit for n, unit in sorted(solution.outputs.items()) if n >= len(self.credit)
                ]
                return self._take("".join(used), demand.pips)
        raise Illegal(f"{self.owed} cannot be paid (CR 601.2h)")

    def _manual_options(self) -> Iterator[Option]:
        game, player = self.ctx.game, self.ctx.controller
        for entity in (*game.permanents(player), *game.zone("command", player)):
            abilities = game.characteristics(entity).abilities
            if not abilities.mana or entity == self.spared or entity in self.enlisted:
                continue
            ctx = Context(game, entity, player)
            for ability in abilities.mana:
                if _usable_while_paying(ability) and usable(ctx, ability):
                    key = f"activate #{entity} {abilities.activated.index(ability) + 1}"
                    yield Option(key, ability.text, entity, NOBODY, ability)
        for aid in {aid.entity: aid for aid in self._aids()}.values():
            for unit in filter(self._has_room_for, aid.supply):
                label = f"Use it to pay {{{unit}}}"
                yield Option(f"use #{aid.entity} {unit}", label, aid.entity, detail=aid)
        phyrexian = self.ways[-1][0] if self.ways else any("P" in s for s in self.owed.symbols)
        if phyrexian and can_pay_life(self.ctx, 2):
            yield Option("life", "Pay 2 life")

    def _manual_step(self, option: Option) -> Flow[None]:
        ctx = self.ctx
        if isinstance(option.detail, Source) and option.detail.aid:
            self.enlisted[option.entity] = option.detail.aid
            self.credit += option.key[-1]
        elif option.key == "life":
            yield from pay_life(ctx, 2)
            self.life += 2
            if self.ways:
                self.ways = [(life - 2, owed) for life, owed in self.ways if life]
                self.owed = self.ways[0][1]
                return
            symbols = list(self.owed.symbols)
            symbols.remove(next(symbol for symbol in symbols if "P" in symbol))
            self.owed = Price(self.owed.generic, tuple(symbols))
        else:
            own = Context(ctx.game, option.entity, ctx.controller)
            needs = price(mana_needed(own, option.detail))
            before = self._shortfall() if ctx.game.requires(NO_WASTE, ctx.controller) else None
            note_artifact_use(own)
            note_sources(own, (yield from Bill(own, needs, option.entity).pay_automatically()))
            yield from produce(own, Use(option.detail, ""))
            if before is not None and self._shortfall() >= before:
                raise Illegal("that mana would not be spent (CR 723.7)")

    def _shortfall(self) -> int:
        """How much more mana the pool needs, if that could be of any type."""
        for more in range(self.owed.value):
            for demand in self._demands():
                supplies = (*self._held(demand.pips), *[tuple(ANY_MANA)] * more)
                if not demand.life and solve(demand.pips, demand.generic, supplies):
                    return more
        return self.owed.value


@lru_cache(maxsize=4096)
def _usable_while_paying(ability: Activated) -> bool:
    """What teaches the player something could not be taken back with the spell."""
    learns = not automatic(ability) and any(node.learns for node in at_once(ability))
    return not (learns or ability.cost.has_any(WithPriority))


def _without_bonuses(source: Source) -> Source:
    """What a triggered mana ability adds comes from its own source (CR 106.3)."""
    pairs = zip(source.supply, source.uses, strict=True)
    return source._replace(supply=tuple([output[: len(use.becomes)] for output, use in pairs]))


def _unit(mana: Mana) -> str:
    return mana.kind.lower() if mana.snow else mana.kind


def _steps(plain: list[Source], outputs: dict[int, str], first: int) -> list[tuple[Source, int]]:
    chosen = [
        (plain[n - first], out) for n, out in sorted(outputs.items()) if 0 <= n - first < len(plain)
    ]
    return [(source, source.supply.index(output)) for source, output in chosen]


def _filtered(demand: Demand, held: list[tuple[str]], found: list[Source]) -> Plan | None:
    """A plan that also uses sources that cost mana, such as Signets."""
    filters = [source for source in found if source.needs]
    groups = (g for size in range(1, _MOST_FILTERS + 1) for g in combinations(filters, size))
    late_pips = tuple(pip + pip.translate(_LATE) for pip in demand.pips)
    for group in islice(groups, _MOST_FILTER_PLANS):
        entities = {source.entity for source in group}
        if len(entities) < len(group):
            continue
        plain = [s for s in found if not s.needs and s.entity not in entities]
        needs = [demands(price(source.needs))[0] for source in group]
        early = tuple(pip for need in needs for pip in (*need.pips, *[ANY_MANA] * need.generic))
        late = [tuple(output.translate(_LATE) for output in source.supply) for source in group]
        supplies = (*held, *[source.supply for source in plain], *late)
        if solution := solve(early + late_pips, demand.generic, supplies):
            first = len(supplies) - len(late)
            outputs = [
                own.index(solution.outputs.get(first + n, own[0])) for n, own in enumerate(late)
            ]
            steps = _steps(plain, solution.outputs, len(held)) + list(
                zip(group, outputs, strict=True)
            )
            return Plan(demand.life, steps, solution.paid[: len(early)])
    return None
