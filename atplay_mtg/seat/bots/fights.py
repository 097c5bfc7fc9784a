"""A quick model of combat damage (CR 510), and the blocks that come out best under it."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from ...logic.rules.engine.game import Game
from .worth import life_worth, permanent_worth

_GANG_CANDIDATES = 4


class Fighter(NamedTuple):
    id: int
    power: int
    toughness: int  # Less the damage already marked.
    keywords: frozenset[str]
    worth: float

    def damage(self, *, first: bool) -> int:
        if "double strike" in self.keywords or ("first strike" in self.keywords) == first:
            return self.power
        return 0

    def needs(self, victim: "Fighter") -> int:
        return 1 if "deathtouch" in self.keywords else victim.toughness


class Result(NamedTuple):
    trade: float  # The attacker's side's gain in creatures and life.
    through: int  # Damage to the defending player.
    dead: tuple[int, ...] = ()


CanBlock = Callable[[int, int], bool]
"""Whether the first creature can block the second."""

Blocks = dict[Fighter, tuple[Fighter, ...]]


def fighter(game: Game, entity: int) -> Fighter:
    characteristics = game.characteristics(entity)
    toughness = max(1, characteristics.toughness - game.obj(entity).damage)
    worth = permanent_worth(game, entity)
    return Fighter(
        entity, max(0, characteristics.power), toughness, characteristics.abilities.keywords, worth
    )


@lru_cache(maxsize=16384)
def fight(attacker: Fighter, blockers: tuple[Fighter, ...]) -> Result:
    through = taken = 0
    standing = sorted(blockers, key=lambda blocker: -blocker.worth)
    dead: list[Fighter] = []
    spare = 0  # Damage from the first strike that killed nothing.
    for first in (True, False):
        hits = [(blocker, blocker.damage(first=first)) for blocker in standing]
        spare += attacker.damage(first=first)
        for blocker in list(standing):
            if spare >= attacker.needs(blocker) and "indestructible" not in blocker.keywords:
                spare -= attacker.needs(blocker)
                standing.remove(blocker)
                dead.append(blocker)
        if not standing and (not blockers or "trample" in attacker.keywords):
            through, spare = through + spare, 0
        taken += sum(damage for _, damage in hits)
        deadly = any(damage and "deathtouch" in blocker.keywords for blocker, damage in hits)
        if (deadly or taken >= attacker.toughness) and "indestructible" not in attacker.keywords:
            dead.append(attacker)
            break
    trade = sum(-each.worth if each is attacker else each.worth for each in dead)
    trade += 0.3 * attacker.power * ("lifelink" in attacker.keywords)
    return Result(trade, through, tuple(each.id for each in dead))


def best_blocks(
    attackers: Sequence[Fighter], blockers: Sequence[Fighter], life: int, can_block: CanBlock
) -> Blocks:
    """First the blocks that lose no material, then whatever the life total is worth giving up."""
    blocks: Blocks = dict.fromkeys(sorted(attackers, key=lambda each: -each.power), ())
    free = sorted(blockers, key=lambda each: each.worth)
    life -= sum(fight(attacker, ()).through for attacker in attackers)
    for sacrifices in (False, True):
        for attacker in [each for each, gang in blocks.items() if not gang]:
            unblocked, best, saved = fight(attacker, ()), 0.0, 0
            for gang in _gangs(attacker, free, can_block):
                result = fight(attacker, gang)
                material = unblocked.trade - result.trade
                stopped = unblocked.through - result.through
                gain = material + life_worth(life + stopped) - life_worth(life) - 0.1 * len(gang)
                if gain > best and (sacrifices or material >= 0):
                    blocks[attacker], best, saved = gang, gain, stopped
            life += saved
            free = [each for each in free if each not in blocks[attacker]]
    return blocks


def _gangs(
    attacker: Fighter, free: list[Fighter], can_block: CanBlock
) -> list[tuple[Fighter, ...]]:
    able = [each for each in free if can_block(each.id, attacker.id)]
    alone = {each[1:]: (each,) for each in reversed(able)}
    strongest = sorted(able, key=lambda each: -each.power)[:_GANG_CANDIDATES]
    pairs = list(combinations(strongest, 2))
    return [*([] if "menace" in attacker.keywords else alone.values()), *pairs]
