"""Choosing attackers and blockers."""

from collections.abc import Callable
from functools import cache, partial

from ...logic.rules.combat.blocking import can_block
from ...logic.rules.engine.game import Game
from ...logic.rules.engine.requests import Answer, Choose, Option, is_player
from .fights import CanBlock, Fighter, best_blocks, fight, fighter
from .worth import life_worth

_ARMIES_TRIED = 8
_CAUTION = 0.7  # How much the counterattack counts, against the attack itself.


def choose_blockers(
    game: Game, question: Choose, size_up: Callable[[Game, int], Fighter] = fighter
) -> Answer:
    keys = {(option.entity, option.other): option.key for option in question.options}
    blockers = [size_up(game, each) for each in dict.fromkeys(pair[0] for pair in keys)]
    attackers = [size_up(game, each) for each in attackers_of(game, question.player)]
    life = game.player(question.player).life
    blocks = best_blocks(attackers, blockers, life, lambda *pair: pair in keys)
    return tuple(keys[each.id, attacker.id] for attacker, gang in blocks.items() for each in gang)


def attackers_of(game: Game, defender: int) -> list[int]:
    attacked = {each: game.obj(each).attacking for each in game.battlefield}
    return [i for i, whom in attacked.items() if whom >= 0 and game.controller(whom) == defender]


def choose_attackers(game: Game, question: Choose) -> Answer:
    options = {(option.entity, option.other): option for option in question.options}
    table = _Table(game, question.player)
    plans = [
        (*table.best_army([each for each, whom in options if whom == defender], defender), defender)
        for defender in game.opponents(question.player)
    ]
    _, army, defender = max(plans, key=lambda plan: plan[0])
    at_planeswalkers = sum(each.power for each in army) < game.player(defender).life
    return declaration(game, question, army, defender, at_planeswalkers)


def declaration(
    game: Game, question: Choose, army: list[Fighter], defender: int, at_planeswalkers: bool
) -> Answer:
    options = {(option.entity, option.other): option for option in question.options}
    chosen = {each: options[each.id, defender] for each in army}
    if at_planeswalkers:
        chosen |= _against_planeswalker(game, army, defender, options)
    # The default holds the creatures that must attack.
    required = [
        option.key
        for option in question.options
        if option.key in (question.default or ()) and all(option.entity != each.id for each in army)
    ]
    return (*(option.key for option in chosen.values()), *required)


def _against_planeswalker(
    game: Game, army: list[Fighter], defender: int, options: dict[tuple[int, int], Option]
) -> dict[Fighter, Option]:
    walkers = [
        whom for _, whom in options if not is_player(whom) and game.controller(whom) == defender
    ]
    diverted: dict[Fighter, Option] = {}
    for each in army if walkers else ():
        enough = sum(sent.power for sent in diverted) >= game.counters(walkers[0], "loyalty")
        if not enough and (each.id, walkers[0]) in options:
            diverted[each] = options[each.id, walkers[0]]
    return diverted


class _Table:
    """Everyone's creatures, weighed once for all the attacks under consideration."""

    def __init__(self, game: Game, me: int) -> None:
        self.game, self.me = game, me
        self.can_block: CanBlock = cache(partial(can_block, game))
        self.creatures = {
            seat: [fighter(game, each) for each in game.creatures(seat)]
            for seat in game.turn_order()
        }

    def best_army(self, able: list[int], defender: int) -> tuple[float, list[Fighter]]:
        """Ranks the creatures by how well each attacks alone, and tries ever more of them."""
        ready = [each for each in self.creatures[self.me] if each.id in able and each.power]
        ready.sort(key=lambda each: -self._attack([each], defender)[0])
        sizes = {-(-len(ready) * n // _ARMIES_TRIED) for n in range(_ARMIES_TRIED + 1)}
        armies = [ready[:size] for size in sorted(sizes, reverse=True)]
        return max(((self._score(army, defender), army) for army in armies), key=lambda p: p[0])

    def _score(self, army: list[Fighter], defender: int) -> float:
        gain, dead = self._attack(army, defender)
        away = dead | {each.id for each in army if "vigilance" not in each.keywords}
        home = [each for each in self._untapped(self.me) if each.id not in away]
        threats = [seat for seat in self.game.opponents(self.me) if seat not in dead]
        return gain - _CAUTION * max(
            (self._danger(seat, dead, home) for seat in threats), default=0
        )

    def _attack(self, army: list[Fighter], defender: int) -> tuple[float, set[int]]:
        """The gain if the defender blocks well, and who dies, the defender included."""
        life = self.game.player(defender).life
        blocks = best_blocks(army, self._untapped(defender), life, self.can_block)
        results = [fight(attacker, gang) for attacker, gang in blocks.items()]
        left = life - sum(result.through for result in results)
        dead = {each for result in results for each in result.dead}
        gain = sum(result.trade for result in results) + life_worth(life) - life_worth(left)
        return gain, dead | ({defender} if left <= 0 else set())

    def _danger(self, seat: int, dead: set[int], home: list[Fighter]) -> float:
        """What that player's best all-out attack would cost next turn, if it is worth making."""
        army = [
            each
            for each in self.creatures[seat]
            if each.id not in dead
            and "defender" not in each.keywords
            and not self.game.forbids("attack", each.id)
        ]
        life = self.game.player(self.me).life
        blocks = best_blocks(army, home, life, self.can_block)
        results = [fight(attacker, gang) for attacker, gang in blocks.items()]
        loss = life_worth(life) - life_worth(life - sum(result.through for result in results))
        return max(0.0, loss + sum(result.trade for result in results))

    def _untapped(self, seat: int) -> list[Fighter]:
        return [each for each in self.creatures[seat] if not self.game.obj(each.id).tapped]
