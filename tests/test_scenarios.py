"""Runs each scenario file. `atplay-mtg scenario FILE -k WORDS` runs one case."""

from pathlib import Path

import pytest

from atplay_mtg.decks.sources import builtin_cards
from atplay_mtg.logic.cards import Pool
from atplay_mtg.scenarios.batch import run_files
from tests.kit.cards import NO_CARDS, best_cards
from tests.kit.fresh_boards import comparing_boards
from tests.kit.full_listings import comparing_listings

FOLDER = Path(__file__).parent / "scenarios"
FILES = sorted(path.relative_to(FOLDER).as_posix() for path in FOLDER.rglob("*.toml"))


@pytest.fixture(scope="module")
def pool():
    return Pool(best_cards())


@pytest.mark.parametrize(
    "file",
    [pytest.param(f, marks=pytest.mark.slow) if f.startswith("cards/") else f for f in FILES],
)
def test_scenarios(file, pool):
    with comparing_boards(), comparing_listings():
        outcomes = list(run_files([FOLDER / file], best_cards(), pool))
    excused = ("passed", "unknown card") if best_cards() is builtin_cards() else ("passed",)
    if failed := [f"{o.name}: {o.reason}" for o in outcomes if o.verdict not in excused]:
        pytest.fail("\n\n".join(failed), pytrace=False)
    assert outcomes
    assert [o.name for o in outcomes if o.verdict == "passed" and not o.checked] == []
    if any(outcome.verdict != "passed" for outcome in outcomes):
        pytest.skip(NO_CARDS)
