"""What the planner cares about, in points. A vanilla 2/2 is worth about 5.

`scripts/tune-bot --tune` fits the weights: see docs/bots.md.
"""

from typing import NamedTuple


class Weights(NamedTuple):
    life: float = 1.55  # Times `life_worth`.
    peril: float = 2.09  # Against having no life left; a quarter as much at 5, and none at 10.
    body: float = 0.92  # Times a creature's `body_worth`.
    loyalty: float = 1.03
    abilities: float = 1.15  # What a permanent's text promises.
    price: float = 0.86  # For each mana that a permanent other than a creature costs.
    card: float = 1.74  # For any spell in hand,
    promise: float = 0.2  # and this much of what it would do.
    answer: float = 0.33  # That much more, if it is waiting for the right target.
    land_in_hand: float = 0.68  # Of its worth in play.
    unseen_card: float = 3.05  # In an opponent's hand.
    mana_source: float = 1.07
    graveyard: float = 0.84
    attack_now: float = 0.9  # The attack that the active player has yet to make,
    attack_next: float = 0.75  # the one that comes next,
    attack_later: float = 0.21  # and the answer to that.
    finishing: float = 0.29  # Of a lethal attack that its victim has a turn to prepare for.
    surprise: float = 0.12  # The odds of an opponent's card changing their next attack.
    exposure: float = 0.28  # Of a planeswalker that could be attacked and killed.
    clock: float = 11.9  # For an army that would win in one turn; half as much for two.
    counterspell_ready: float = 2.69
    tapped_land: float = 0.7  # For getting one out of the way.
    selection: float = 0.8  # For choosing among unseen cards, times how much they differ.
    tempo: float = 0.63  # For each mana spent on a spell; less for each that is going to be.
    eagerness: float = 0.7  # For casting a spell that would be no better later.


class Effort(NamedTuple):
    """Bounds on thinking. They are counts, so that a seed fixes a game on any machine."""

    work: int = 340  # For a turn's first decision, as a `Meter` counts it. A spell takes about 8.
    turn: int = 9000  # For a whole turn, after which it plays nothing more and tries nothing out.
    width: int = 3  # Sequences of plays that are carried on.
    finalists: int = 4  # Sequences or attacks that are played to the end of the turn.
    variants: int = 5  # Ways to make the choices within one play.


WEIGHTS = Weights()
QUICK = Effort(work=100, turn=1200, width=2, finalists=2, variants=4)
USUAL = Effort()
STRONG = Effort(work=3000, turn=75_000, width=6, finalists=8, variants=16)
