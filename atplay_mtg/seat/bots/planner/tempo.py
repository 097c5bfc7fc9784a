"""How much mana a hand would put to use in its next few turns.

This is what makes a land dear to a hand that waits for it, the right color better than the wrong
one, and a turn's mana precious when there is more to cast than time to cast it in.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ....logic.rules.characteristics import COLORS, Characteristics
from ....logic.rules.engine.game import Game
from ..mana import is_fetch_land, yield_of
from .text_summary import read, usual_cost

Mana = tuple[str, ...]  # For each mana, the colors that it could be: small, if only for creatures.
_TURNS = (0.7, 0.45, 0.28)  # What a mana counts for in each, where one spent now counts for 1.
_LANDS_DRAWN = {(0, 0, 1): 0.55, (1, 0, 1): 0.45}  # In each of those turns, with the odds.
_MOST_SPELLS, _MOST_MANA = 8, 10
_REACTIVE = 0.5  # A counterspell may find nothing to spend its mana on.


class Outlay(NamedTuple):
    """What casting a spell takes."""

    amount: int
    pips: str  # In small letters, for a creature.
    odds: float


class LandDrop(NamedTuple):
    at_once: Mana
    afterwards: Mana


_DRAWN, _MISSED = LandDrop((COLORS,), (COLORS,)), LandDrop((), ())


class Curve(NamedTuple):
    sources: Mana
    lands: tuple[LandDrop, ...]  # In hand.
    spells: tuple[Outlay, ...]

    def worth(self) -> float:
        dearest_first = sorted([each for each in self.spells if each.amount], reverse=True)
        spells = tuple(dearest_first[-_MOST_SPELLS:])
        return _mana_to_come(
            tuple(sorted(self.sources))[-_MOST_MANA:], tuple(sorted(self.lands)), spells
        )

    def plus(self, game: Game, entity: int) -> "Curve":
        """With this card in hand too."""
        card = game.characteristics(entity)
        if "Land" in card.types:
            return self._replace(lands=(*self.lands, land_drop(game, entity)))
        return self._replace(spells=(*self.spells, outlay(card)))


def mana_of(game: Game, entity: int) -> Mana:
    if is_fetch_land(game.characteristics(entity)):
        return (COLORS,)
    made = yield_of(game, entity, game.controller(entity))
    text = read(game.characteristics(entity).abilities)
    colors = "".join([c.lower() if c in text.creature_colors else c for c in made.colors])
    return (colors,) * min(made.amount, 1 if text.mana_at_a_price else 3)


def land_drop(game: Game, entity: int) -> LandDrop:
    mana = mana_of(game, entity)
    return LandDrop(
        () if read(game.characteristics(entity).abilities).enters_tapped else mana, mana
    )


def outlay(card: Characteristics) -> Outlay:
    text = read(card.abilities)
    odds = _REACTIVE if text.counters and not card.is_permanent else 1.0
    pips = _pips(card.cost, " // " in card.name)
    return Outlay(usual_cost(card), pips.lower() if "Creature" in card.types else pips, odds)


@lru_cache(maxsize=1024)
def _pips(cost: str, split: bool) -> str:
    symbols = cost.strip("{}").split("}{")
    pips = [each for each in symbols if len(each) == 1 and each in COLORS]
    return "".join(pips[:1] if split else pips)


@lru_cache(maxsize=4096)
def _mana_to_come(sources: Mana, lands: tuple[LandDrop, ...], spells: tuple[Outlay, ...]) -> float:
    total = 0.0
    for drawn, odds in _LANDS_DRAWN.items():
        mana, held, left = sources, list(lands), spells
        for share, new in zip(_TURNS, drawn, strict=True):
            if not left:
                break
            held = held + [_DRAWN] * new or [_MISSED]
            # Those that enter tapped are listed first, and so are played when nothing is lost.
            choices = [(*best_use(mana + land.at_once, left), land) for land in dict.fromkeys(held)]
            spent, left, land = max(choices, key=lambda choice: choice[0])
            held.remove(land)
            mana = tuple(sorted(mana + land.afterwards))
            total += odds * share * spent
    return total


@lru_cache(maxsize=8192)
def best_use(mana: Mana, spells: tuple[Outlay, ...]) -> tuple[float, tuple[Outlay, ...]]:
    """The most that could be spent on spells that are listed dearest first, and those left over."""
    best: tuple[float, tuple[Outlay, ...]] = (0.0, spells)
    for first in [n for n, each in enumerate(spells) if each.amount <= len(mana)][:3]:
        spare, pips, spent, left = len(mana), "", 0.0, list(spells[:first])
        for each in spells[first:]:
            if each.amount <= spare and _has_colors(mana, pips + each.pips):
                spare, pips = spare - each.amount, pips + each.pips
                spent += each.odds * each.amount
            else:
                left.append(each)
        if spent > best[0]:
            best = spent, tuple(left)
    return best


@lru_cache(maxsize=8192)
def _has_colors(mana: Mana, pips: str) -> bool:
    return _covers([each.upper() for each in mana], pips.upper()) and _covers(
        mana, "".join(filter(str.isupper, pips))
    )


def _covers(mana: Sequence[str], pips: str) -> bool:
    """Enough of each color, and enough of them all together."""
    useful = [colors for colors in mana if any(color in pips for color in colors)]
    supply = "".join(useful)
    return len(useful) >= len(pips) and all(supply.count(c) >= pips.count(c) for c in pips)
