from pathlib import Path

import pytest

from atplay_mtg.decks.sources import builtin_cards, load_cards
from atplay_mtg.logic.cards import Pool
from atplay_mtg.scenarios.model import read_scenarios
from atplay_mtg.scenarios.position import UnknownCard
from atplay_mtg.scenarios.runner import run_scenario
from tests.conftest import SHARED_DATA

FOLDER = Path(__file__).parent / "scenarios"
CORPUS = SHARED_DATA / "oracle-cards.jsonl.gz"
CASES = [
    pytest.param(case, id=f"{path.relative_to(FOLDER).with_suffix('')}:{case.name}")
    for path in sorted(FOLDER.rglob("*.toml"))
    for case in read_scenarios(path)
]


@pytest.fixture(scope="module")
def cards():
    data = load_cards(CORPUS) if CORPUS.exists() else builtin_cards()
    return data, Pool(data)


@pytest.mark.parametrize("scenario", CASES)
def test_scenario(scenario, cards):
    assert scenario.expect != type(scenario.expect)() or "illegal" in str(scenario.script)
    try:
        run_scenario(scenario, *cards)
    except UnknownCard:
        if CORPUS.exists():
            raise
        pytest.skip("needs the card corpus in ../shared/data")
