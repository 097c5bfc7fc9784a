"""What the coming attacks are worth, by the quick model of combat in `fights`."""

from collections.abc import Sequence
from functools import lru_cache

from ....logic.rules.engine.requests import NOBODY
from ..fights import Fighter, Result, best_blocks, fight
from ..worth import life_worth

Army = tuple[Fighter, ...]
UNBLOCKABLE, CANNOT_BLOCK, CANNOT_ATTACK = "unblockable", "can't block", "defender"
_MOST_FIGHTERS = 14
# What a card may add to an attack, and how often beside removing a blocker.
_SURPRISES = (
    (Fighter(NOBODY, 2, 2, frozenset(), 0.0), 0.5),
    (Fighter(NOBODY, 5, 5, frozenset(["trample"]), 0.0), 0.25),
)
_OVERKILL, _MOST_OVERKILL = 1.0, 8  # Even a lost race is better lost narrowly.
_AMPLE_LIFE = 60  # At which nobody chump blocks.


def may_block(blocker: Fighter, attacker: Fighter) -> bool:
    """By keywords alone, which is much quicker than asking the rules."""
    if CANNOT_BLOCK in blocker.keywords or UNBLOCKABLE in attacker.keywords:
        return False
    return "flying" not in attacker.keywords or not blocker.keywords.isdisjoint(("flying", "reach"))


def _results(army: Sequence[Fighter], blockers: Sequence[Fighter], life: int) -> list[Result]:
    by_id = {each.id: each for each in (*army, *blockers)}
    blocks = best_blocks(army, blockers, life, lambda b, a: may_block(by_id[b], by_id[a]))
    return [fight(attacker, gang) for attacker, gang in blocks.items()]


def _able(army: Army) -> Army:
    return tuple([each for each in army if each.power and CANNOT_ATTACK not in each.keywords])


def unpunished(army: Army, blockers: Army) -> list[Fighter]:
    return [
        attacker
        for attacker in army
        if all(fight(attacker, (b,)).trade >= 0 for b in blockers if may_block(b, attacker))
    ]


def outcome(
    army: Sequence[Fighter], blockers: Sequence[Fighter], life: int
) -> tuple[float, set[int]]:
    """The attacker's gain if the defender blocks well, and who dies."""
    results = _results(army, blockers, life)
    left = life - sum(result.through for result in results)
    gain = sum(result.trade for result in results) + life_worth(life) - life_worth(max(0, left))
    gain += _OVERKILL * min(max(0, -left), _MOST_OVERKILL)
    return gain, {each for result in results for each in result.dead}


@lru_cache(maxsize=4096)
def pressure(army: Army, blockers: Army, life: int) -> float:
    """The better of attacking with everything, and with those that no one blocker punishes."""
    army = _able(army)
    if not army or life <= 0:
        return 0.0
    if len(army) + len(blockers) > 2 * _MOST_FIGHTERS:
        return _by_numbers(army, blockers, life)
    safe = unpunished(army, blockers)
    armies = [army, safe] if 0 < len(safe) < len(army) else [army]
    return max(0.0, *(outcome(each, blockers, life)[0] for each in armies))


def threat(army: Army, blockers: Army, life: int, odds: float) -> float:
    """Their pressure, with these odds of a card that removes a blocker or adds to the attack."""
    usual, power = pressure(army, blockers, life), sum([each.power for each in army])
    worse = [
        (pressure((*army, extra), blockers, life) - pressure((extra,), (), _AMPLE_LIFE), often)
        for extra, often in _SURPRISES
        if power + extra.power >= life
    ]
    if blockers and power >= life:
        fewer = tuple(sorted(blockers, key=lambda each: each.toughness)[:-1])
        worse.append((pressure(army, fewer, life), 1.0))
    return usual + odds * sum([often * max(0.0, each - usual) for each, often in worse])


def pace(army: Army, blockers: Army, ready: Army, life: int) -> float:
    """The share of a life total that an army takes each turn. Only `ready` block the first time."""
    steady = steady_damage(army, blockers)
    first = steady if ready == blockers else steady_damage(army, ready)
    return min(1.0, steady / max(1, life - max(0, first - steady)))


@lru_cache(maxsize=4096)
def steady_damage(army: Army, blockers: Army) -> int:
    if len(army) + len(blockers) > 2 * _MOST_FIGHTERS:
        return sum(sorted([each.power for each in army], reverse=True)[len(blockers) :])
    bold = unpunished(_able(army), blockers)
    return sum([each.through for each in _results(bold, blockers, _AMPLE_LIFE)])


def _by_numbers(army: Army, blockers: Army, life: int) -> float:
    unblocked = sorted((each.power for each in army), reverse=True)[len(blockers) :]
    return life_worth(life) - life_worth(max(0, life - sum(unblocked)))
