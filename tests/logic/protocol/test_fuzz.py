"""Any actions give a state or name the rule they break."""

from collections import Counter
from random import Random

import pytest

from atplay_mtg import Illegal, logic
from tests.kit.mutations import garble
from tests.kit.purity import builtin_game, steps_of


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1, 2])
def test_garbled_actions_are_played_or_refused(seed):
    verifier, rng = builtin_game(seed).verifier, Random(seed)
    steps, outcomes = list(steps_of(verifier)), Counter()
    pool = logic.Pool(verifier.pool)
    others = [action for _, _, actions, _ in steps for action in actions]
    others += ["resign", "wait", "timeout p1", "fault p2 x", "remove p1", "concede", "demand"]
    for state, player, actions, _ in rng.choices(steps, k=1500):
        try:
            logic.step(state, pool, player, garble(actions, others, rng))
            outcomes["played"] += 1
        except Illegal:
            outcomes["refused"] += 1
    assert outcomes["refused"] > outcomes["played"] > 0
