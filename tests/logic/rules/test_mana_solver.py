from itertools import permutations, product
from random import Random

from atplay_mtg.logic.rules.mana.solver import demands, solve
from atplay_mtg.logic.rules.mana.symbols import price

SUPPLIES = [("W",), ("U",), ("W", "U"), ("U", "B"), ("CC",), ("WU",), ("WW", "BB"), ("b",), ("1",)]


def covers(units, pips, generic):
    if len(units) < len(pips) + generic:
        return False
    orders = permutations(units, len(pips))
    return any(all(u in pip for u, pip in zip(order, pips, strict=True)) for order in orders)


def test_the_solver_agrees_with_trying_every_combination():
    rng, solved = Random(0), 0
    for _ in range(400):
        supplies = tuple(rng.choices(SUPPLIES, k=rng.randint(0, 4)))
        symbols = rng.choices(
            ["{W}", "{U}", "{B}", "{W/B}", "{C}", "{S}", "{1}"], k=rng.randint(1, 4)
        )
        [(_, generic, pips)] = demands(price("".join(symbols)))
        solution = solve(pips, generic, supplies)
        possible = any(covers("".join(outputs), pips, generic) for outputs in product(*supplies))
        assert (solution is not None) == possible
        if solution:
            solved += 1
            assert all(output in supplies[n] for n, output in solution.outputs.items())
            assert covers("".join(solution.outputs.values()), pips, generic)
    assert 50 < solved < 350


def test_phyrexian_and_two_generic_hybrid_symbols_offer_each_payment():
    # CR 107.4e, 107.4f
    assert [(d.life, d.generic, len(d.pips)) for d in demands(price("{2/W}{G/P}"))] == [
        (0, 0, 2),
        (0, 2, 1),
        (2, 0, 1),
        (2, 2, 0),
    ]
