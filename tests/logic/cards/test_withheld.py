from atplay_mtg.decks.sources import load_cards
from atplay_mtg.logic.cards import Pool
from atplay_mtg.logic.cards.withheld import WITHHELD


def test_each_withheld_card_is_real_and_refused_for_that_reason_alone(shared_data):
    pool = Pool(load_cards(shared_data / "oracle-cards.jsonl.gz"))
    assert {name: pool.card(name).refused for name in WITHHELD} == {
        name: (reason,) for name, reason in WITHHELD.items()
    }
