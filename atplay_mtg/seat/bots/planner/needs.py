"""What the bot's own deck needs, read from its cards."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from ....logic.rules.characteristics import BASIC_LAND_TYPES, COLORS, Characteristics
from .phrases import spends_itself
from .text_summary import read, usual_cost

_USUAL_COST = 2.3


class Needs(NamedTuple):
    colors: dict[str, float]  # What a first source of each is worth.
    appetite: float  # For mana, where 1 is a deck of the usual cost.
    land_types: frozenset[str]  # That its lands make more mana beside.
    graveyard: int  # How many of its cards read the graveyard.


def needs_of(cards: Sequence[Characteristics]) -> Needs:
    texts = [read(card.abilities) for card in {card.name: card for card in cards}.values()]
    pips = "".join([card.cost for card in cards])
    most = max(1, *map(pips.count, COLORS))
    costs = [usual_cost(card) for card in cards if "Land" not in card.types] or [0]
    return Needs(
        colors={color: 0.5 * (pips.count(color) / most) ** 0.5 for color in COLORS},
        appetite=min(max((sum(costs) / len(costs) / _USUAL_COST) ** 0.6, 0.85), 1.35),
        land_types=frozenset([name for text in texts for name in text.mana_asks_for])
        - BASIC_LAND_TYPES.keys(),
        graveyard=sum(text.reads_graveyard for text in texts),
    )


def is_lasting_source(card: Characteristics) -> bool:
    return any(not spends_itself(ability) for ability in card.abilities.mana)


def source_worth(nth: int, appetite: float) -> float:
    """Of a source of mana, to a player who has `nth` others."""
    return 1.5 + 6.0 * math.exp(-((nth / (4.2 * appetite)) ** 2))
