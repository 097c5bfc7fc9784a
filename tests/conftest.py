from pathlib import Path

import pytest

from tests.kit.local_network import local_network, reference_network  # noqa: F401

SHARED_DATA = Path(__file__).resolve().parents[2] / "shared" / "data"


@pytest.fixture(autouse=True)
def private_home(tmp_path, monkeypatch):
    monkeypatch.setenv("ATPLAY_MTG_HOME", str(tmp_path / "home"))


@pytest.fixture(scope="session")
def shared_data():
    if not SHARED_DATA.is_dir():
        pytest.skip("needs the card corpus and decks in ../shared/data")
    return SHARED_DATA
