"""Which plays are listed, where that turns on targets or on cards that only their owner knows."""

import pytest

from atplay_mtg.decks.sources import read_cards
from atplay_mtg.logic.cards import Pool
from atplay_mtg.logic.rules.dealer import Dealer
from atplay_mtg.logic.rules.referee import Referee
from atplay_mtg.scenarios.model import Scenario
from atplay_mtg.scenarios.position import build


@pytest.fixture(scope="module")
def corpus(shared_data):
    return read_cards(shared_data / "oracle-cards.jsonl.gz")


def labels(cards, battlefield, hand):
    zones = {"battlefield": battlefield, "hand": hand}
    side = {zone: [{"card": name} for name in names] for zone, names in zones.items()}
    pool = Pool(cards)
    state, secrets = build(Scenario.model_validate({"A": side, "B": {}}), cards, pool)
    dealer = Dealer(Referee(pool, state), secrets, lambda _: 0)
    return [option.label for option in dealer.question().options]


@pytest.mark.parametrize(
    ("battlefield", "hand", "listed"),
    [
        (["Swamp", "Swamp", "Killian, Ink Duelist"], ["Eviscerate"], True),
        (["Swamp", "Swamp", "Hill Giant"], ["Eviscerate"], False),
        (["Swamp"] * 3 + ["Shivan Dragon", "Hill Giant"], ["Dragon's Prey"], True),
        (["Swamp"] * 3 + ["Shivan Dragon"], ["Dragon's Prey"], False),
        (["Swamp", "Hill Giant"], ["Caustic Exhale", "Shivan Dragon"], True),
        (["Swamp", "Hill Giant"], ["Caustic Exhale", "Forest"], False),
        (["Hill Giant"], ["Blazing Shoal", "Shock"], True),
        (["Hill Giant"], ["Blazing Shoal", "Forest"], False),
    ],
)
def test_a_spell_is_listed_only_if_some_way_of_casting_it_can_be_paid(
    corpus, battlefield, hand, listed
):
    assert any(hand[0] in label for label in labels(corpus, battlefield, hand)) == listed
