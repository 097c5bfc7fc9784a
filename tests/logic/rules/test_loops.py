from atplay_mtg.decks.carddata import CardData
from atplay_mtg.decks.sources import builtin_cards
from atplay_mtg.logic.cards import Pool
from atplay_mtg.scenarios.model import Scenario
from atplay_mtg.scenarios.runner import run_scenario
from tests.kit.games import spell


def test_a_loop_totals_results_that_equal_an_earlier_one():
    text = (
        "You lose 2 life.\n"
        "Each opponent loses 2 life unless they pay {1}. "
        "You gain life equal to the life lost this way."
    )
    cards = CardData.of([*builtin_cards().values(), spell("Drain", text)])
    scenario = {
        "script": ["A cast Drain", "resolve"],
        "A": {"battlefield": ["Island"], "hand": ["Drain"]},
        "C": {},
        "expect": {"A": {"life": 20 - 2 + 4}, "B": {"life": 18}, "C": {"life": 18}},
    }
    run_scenario(Scenario.model_validate(scenario), cards, Pool(cards))
