"""The attacks and blocks that are worth playing out, likeliest first."""

from ....logic.rules.engine.game import Game
from ....logic.rules.engine.requests import Answer, Choose, Option
from ..combat import attackers_of, choose_blockers, declaration
from ..fights import Fighter, best_blocks, fight, fighter
from ..worth import life_worth
from .forecast import Forecast, dormant, untapped
from .pumps import grown
from .race import Army, outcome, threat
from .text_summary import read

_ARMIES_TRIED = 8
_LOW_LIFE, _TOO_SOON = 5, 0.7
_SMALL_ARMY = 6
_LIFE_IMAGINED = (0, -4, 8)  # Blocking as if life were dearer, or cheaper, gives other blocks.


def attacks(game: Game, question: Choose, combat: Forecast) -> list[Answer]:
    options: dict[tuple[int, int], Option] = {(o.entity, o.other): o for o in question.options}
    mine = combat.army(game, question.player)
    plans = []
    for defender in game.opponents(question.player):
        able = [each for each in mine if (each.id, defender) in options and _bites(game, each)]
        theirs = tuple([grown(game, each) for each in combat.army(game, defender)])
        for army in _armies(able, untapped(game, theirs), game.player(defender).life):
            merit = _merit(game, army, mine, theirs, (question.player, defender), combat)
            plans.append((merit, army, defender))
    plans.sort(key=lambda plan: -plan[0])
    found = [
        declaration(game, question, list(army), defender, at_planeswalkers)
        for _, army, defender in plans
        for at_planeswalkers in (True, False)
    ]
    return list(dict.fromkeys(found))


def _bites(game: Game, attacker: Fighter) -> bool:
    return attacker.power > 0 or read(game.characteristics(attacker.id).abilities).on_attack > 0


def _armies(able: list[Fighter], blockers: Army, life: int) -> list[Army]:
    """Ever more of those that do best alone, and all but one of them."""
    ranked = sorted(able, key=lambda each: -outcome([each], blockers, life)[0] - 0.01 * each.power)
    sizes = {-(-len(ranked) * n // _ARMIES_TRIED) for n in range(_ARMIES_TRIED + 1)}
    armies = [tuple(ranked[:size]) for size in sorted(sizes, reverse=True)]
    if len(ranked) <= _SMALL_ARMY:
        armies += [tuple(ranked[:n] + ranked[n + 1 :]) for n in range(len(ranked) - 1)]
    return list(dict.fromkeys(armies))


def _merit(
    game: Game, army: Army, mine: Army, theirs: Army, seats: tuple[int, int], combat: Forecast
) -> float:
    life, their_life = (game.player(seat).life for seat in seats)
    gain, dead = outcome(army, untapped(game, theirs), their_life)
    if gain >= life_worth(their_life) - life_worth(0) - 20:
        return gain
    away = dead | {each.id for each in army if "vigilance" not in each.keywords}
    home = tuple(each for each in untapped(game, mine) if each.id not in away)
    left = tuple(each for each in theirs if each.id not in dead) + dormant(game, seats[1])
    counterattack = threat(left, home, life, combat.surprise(game, seats[1]))
    return gain - combat.weights.attack_next * counterattack


def squandered(game: Game, question: Choose, answer: Answer, combat: Forecast) -> float:
    """What a block loses by giving up creatures too soon: they could save as much life later."""
    attackers = {each: combat.fighter(game, each) for each in attackers_of(game, question.player)}
    power = sum([each.power for each in attackers.values()])
    if game.player(question.player).life - power <= max(power, _LOW_LIFE):
        return 0.0
    chosen, lost = [option for option in question.options if option.key in answer], 0.0
    for attacker in attackers.values():
        gang = tuple([combat.fighter(game, o.entity) for o in chosen if o.other == attacker.id])
        lost += max(0.0, fight(attacker, gang).trade) if gang else 0.0
    return _TOO_SOON * combat.weights.life * lost


def blocks(game: Game, question: Choose, combat: Forecast) -> list[Answer]:
    keys = {(option.entity, option.other): option.key for option in question.options}
    blockers = [combat.fighter(game, each) for each in dict.fromkeys(pair[0] for pair in keys)]
    attackers = [combat.fighter(game, each) for each in attackers_of(game, question.player)]
    life = game.player(question.player).life
    found: list[Answer] = []
    for more in _LIFE_IMAGINED:
        gangs = best_blocks(attackers, blockers, max(1, life + more), lambda *pair: pair in keys)
        found.append(tuple(keys[b.id, a.id] for a, gang in gangs.items() for b in gang))
    fewer = [found[0][:n] + found[0][n + 1 :] for n in range(len(found[0]))]
    if any(grown(game, each) != each for each in attackers + blockers):
        found.insert(1, expected_blocks(game, question))
    return list(dict.fromkeys([*found, (), *fewer]))


def expected_blocks(game: Game, question: Choose) -> Answer:
    """With every creature as large as its controller can make it."""
    return choose_blockers(game, question, lambda _, each: grown(game, fighter(game, each)))
