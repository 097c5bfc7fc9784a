"""Creatures that can make themselves larger, and when their controllers are expected to."""

from functools import lru_cache

from ....logic.rules.abilities import Activated
from ....logic.rules.combat.combatants import blockers
from ....logic.rules.continuous.alterations import Pump
from ....logic.rules.continuous.applying import Modify
from ....logic.rules.costs.resources import PayLife
from ....logic.rules.costs.spending import Spend, SpendThis
from ....logic.rules.effects.counters import PutCounters
from ....logic.rules.engine.context import Context
from ....logic.rules.engine.game import Game
from ....logic.rules.engine.requests import NOBODY, Answer, is_player
from ....logic.rules.text.vocabulary import THIS
from ..fights import Fighter, Result, fight, fighter
from ..mana import mana_ready
from ..worth import WIN
from .imagination import Line
from .phrases import guess, mana_cost
from .text_worth import cost_worth

_MOST_PUMPS = 12


def expected_pump(line: Line, player: int) -> Answer | None:
    """The first of as many activations as would turn a fight, or make an attack lethal."""
    game = line.game
    if game.state.step != "combatDeclareBlockers" or game.stack:
        return None
    wanted = [
        (creature, ability)
        for creature in game.creatures(player)
        if game.obj(creature).blocking or game.obj(creature).attacking != NOBODY
        for ability in _pumps(game, creature)
        if _pays_off(Context(game, creature, player), ability)
    ]
    options = line.question().options if wanted else ()
    return next(((each.key,) for each in options if (each.entity, each.detail) in wanted), None)


def grown(game: Game, creature: Fighter) -> Fighter:
    """At the largest size that its controller can afford now."""
    ctx = Context(game, creature.id, game.controller(creature.id))
    sizes = [_sizes(ctx, ability, creature)[-1] for ability in _pumps(game, creature.id)]
    return max([creature, *sizes], key=lambda size: size.power + size.toughness)


def _pumps(game: Game, creature: int) -> list[Activated]:
    abilities = game.characteristics(creature).abilities.activated
    return [each for each in abilities if each.zone == "battlefield" and _growth(each)]


@lru_cache(maxsize=1024)
def _growth(ability: Activated) -> tuple[int, int] | None:
    """The power and toughness that it can give its own source in combat."""
    for node in () if ability.sorcery_speed else ability.effect.walk():
        if isinstance(node, PutCounters) and (node.on, node.kind) == (THIS, "+1/+1"):
            return guess(node.count), guess(node.count)
        for change in node.changes if isinstance(node, Modify) and node.what == THIS else ():
            if isinstance(change, Pump):
                return guess(change.power), guess(change.toughness)
    return None


def _sizes(ctx: Context, ability: Activated, now: Fighter) -> list[Fighter]:
    """After no activation, one, and so on, for as long as it can be paid for and survived."""
    power, toughness = _growth(ability) or (0, 0)
    sizes = [
        now._replace(power=max(0, now.power + n * power), toughness=now.toughness + n * toughness)
        for n in range(_times_affordable(ctx, ability) + 1)
    ]
    return [size for size in sizes if size.toughness > 0]


def _pays_off(ctx: Context, ability: Activated) -> bool:
    sizes, price = _sizes(ctx, ability, fighter(ctx.game, ctx.source)), cost_worth(ability.cost)
    gains = [_gain(ctx.game, size) - n * price for n, size in enumerate(sizes)]
    return max(gains) > gains[0]


def _times_affordable(ctx: Context, ability: Activated) -> int:
    cost = ability.cost
    if cost.taps and (ctx.game.obj(ctx.source).tapped or ctx.game.is_sick(ctx.source)):
        return 0
    limits = [1 if cost.taps or ability.once else ability.per_turn or _MOST_PUMPS]
    if mana := mana_cost(cost):
        limits.append(mana_ready(ctx.game, ctx.controller).amount // mana)
    for part in cost.parts:
        if isinstance(part, SpendThis):
            return 0
        if isinstance(part, PayLife):
            limits.append((ctx.game.player(ctx.controller).life - 1) // max(1, guess(part.amount)))
        if isinstance(part, Spend):
            spare = [each for each in part.candidates(ctx) if each != ctx.source]
            limits.append(len(spare) // max(1, guess(part.count)))
    return max(0, min(limits))


def _gain(game: Game, resized: Fighter) -> float:
    """What its controller gets from this combat, with the creature at that size."""
    obj = game.obj(resized.id)
    if obj.blocking:
        attackers = [each for each in obj.blocking if each in game.battlefield]
        return -sum([_fought(game, each, resized).trade for each in attackers])
    allies = [each for each in game.battlefield if game.obj(each).attacking == obj.attacking]
    results = [_fought(game, each, resized) for each in allies]
    damage = sum([each.through for each in results])
    if is_player(obj.attacking) and damage >= game.player(obj.attacking).life:
        return WIN
    return sum([each.trade for each in results])


def _fought(game: Game, attacker: int, resized: Fighter) -> Result:
    creatures = [attacker, *blockers(game, attacker)]
    first, *gang = [resized if each == resized.id else fighter(game, each) for each in creatures]
    if game.obj(attacker).blocked and not gang and "trample" not in first.keywords:
        return Result(0.0, 0)  # CR 510.1c
    return fight(first, tuple(gang))
