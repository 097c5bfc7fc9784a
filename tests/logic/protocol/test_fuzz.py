"""Any actions give a state or name the rule they break."""

from collections import Counter
from random import Random

import pytest

from atplay_mtg import Illegal, logic
from tests.kit.mutations import garble
from tests.kit.purity import builtin_game, steps_of


@pytest.mark.parametrize("count", [300, pytest.param(3000, marks=pytest.mark.slow)])
def test_garbled_actions_are_played_or_refused(count):
    verifier, rng = builtin_game(count).verifier, Random(count)
    steps, outcomes = list(steps_of(verifier)), Counter()
    others = [action for _, _, actions, _ in steps for action in actions]
    others += ["resign", "wait", "timeout p1", "fault p2 x", "remove p1", "concede", "demand"]
    for state, player, actions, _ in rng.choices(steps, k=count):
        try:
            logic.step(state, verifier.pool, player, garble(actions, others, rng))
            outcomes["played"] += 1
        except Illegal:
            outcomes["refused"] += 1
    assert outcomes["refused"] > outcomes["played"] > 0
