"""Mulligans, judged against the other hands that this deck deals."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from ....logic.rules.characteristics import COLORS, Card
from ....logic.rules.effects.drawing import Draw
from ....logic.rules.effects.looking import LookAt
from ....logic.rules.effects.searching import Search
from ....logic.rules.mana.mana_pool import AddMana
from .text_summary import read, usual_cost

_TURNS = 5
_HANDS, _DRAWS = 60, 30
# A hand is kept if it gets this share of an average one's play, by the lands in it: 0, 1, 2, more.
_GOOD_ENOUGH = (1.0, 0.92, 0.5, 0.25)
_LENIENCE = (1.0, 0.6, 0.3)  # With so many cards owed.
_MOST_LANDS = 5


class _Role(NamedTuple):
    land: bool
    cost: int
    digs: bool
    mana: int  # That it adds, as a land or once it is cast.
    from_hand: bool  # Whether it makes its mana without being cast.
    makes: frozenset[str]
    makes_alone: frozenset[str]  # With no other land to meet a condition.
    needs: frozenset[str]


def keeps(hand: Sequence[Card], library: Sequence[Card], owed: int, rng: Random) -> bool:
    if owed >= len(_LENIENCE):
        return True
    held, rest = list(map(_role, hand)), list(map(_role, library))
    deck, seen = held + rest, len(held) + 2 * _TURNS
    if len(deck) < seen:
        return True
    usual = sum(_development(rng.sample(deck, seen), len(held)) for _ in range(_HANDS)) / _HANDS
    draws = [held + rng.sample(rest, 2 * _TURNS) for _ in range(_DRAWS)]
    this = sum(_development(cards, len(held)) for cards in draws) / _DRAWS
    flooded = sum(role.land and not role.cost for role in held) > _MOST_LANDS and not owed
    enough = _GOOD_ENOUGH[min(sum(role.land for role in held), 3)] * _LENIENCE[owed]
    return not flooded and this >= enough * usual


def _role(card: Card) -> _Role:
    front = card.faces[0]
    from_hand = [each for each in front.abilities.activated if each.zone == "hand"]
    land = any("Land" in face.types for face in card.faces[: 1 + (card.layout == "modal_dfc")])
    fetches = any(each.has_any(Search) for each in from_hand)
    digs = any(each.has_any(Draw) or each.has_any(LookAt) for each in front.abilities)
    adding = [
        node for each in front.abilities.mana for node in each.walk() if type(node) is AddMana
    ]
    amounts = [len(choice) for node in adding for choice in node.choices]
    mana = max([*amounts, bool(front.abilities.mana) or read(front.abilities).makes_mana])
    mana = min(mana, 1) if land and read(front.abilities).mana_at_a_price else mana
    spirit = any(each.zone == "hand" for each in front.abilities.mana)
    cost = usual_cost(front)
    needs = frozenset(COLORS).intersection("" if "/" in front.cost else front.cost)
    made = _colors_made(card, conditional=True), _colors_made(card, conditional=False)
    return _Role(land or fetches, cost, digs and cost <= 2, mana, spirit, *made, needs)


def _colors_made(card: Card, *, conditional: bool) -> frozenset[str]:
    """Every color, where it takes a game to tell."""
    abilities = [ability for face in card.faces for ability in face.abilities.mana]
    abilities = [each for each in abilities if conditional or not each.condition]
    adding = [node for each in abilities for node in each.walk() if isinstance(node, AddMana)]
    plain = adding and all(type(node) is AddMana and node.choices for node in adding)
    if not plain or any(each.has_any(Search) for each in card.whole.abilities.activated):
        return frozenset(COLORS)
    return frozenset("".join([choice for node in adding for choice in node.choices]))


def _development(cards: list[_Role], dealt: int) -> float:
    """How much gets cast in the first turns, with nobody in the way. Early spells count more."""
    hand, library = cards[:dealt], cards[dealt:]
    sources, total, colors = 0, 0.0, frozenset[str]()
    waiting = colors
    for turn in range(_TURNS):
        hand += [library.pop()] if turn and library else []
        if lands := [card for card in hand if card.land]:
            hand.remove(land := min(lands, key=lambda card: (card.cost, -len(card.makes - colors))))
            colors |= (land.makes | waiting) if sources else land.makes_alone
            sources, waiting = sources + max(1, land.mana), land.makes
        mana = sources + any(card.from_hand for card in hand)
        for card in sorted(hand, key=lambda card: (not card.mana, -card.cost)):
            if card.cost <= mana and card.needs <= colors and (card.cost or not card.land):
                hand.remove(card)
                mana -= card.cost
                if card.mana:
                    sources, colors = sources + 1, colors | card.makes
                total += (0.5 + card.cost) * 0.85**turn
                hand += [library.pop()] if card.digs and library else []
    return total
