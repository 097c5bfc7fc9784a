import sqlite3
import unicodedata
from contextlib import closing
from pathlib import Path

import pytest

from atplay_mtg.decks.deck import Deck
from atplay_mtg.errors import InputError
from atplay_mtg.records.repo import blob_cid, read_proof
from atplay_mtg.seat.store import Store
from atplay_mtg.seat.transfer import import_seat

SAMPLES = Path(__file__).with_name("samples")
EXPORTED = (SAMPLES / "version-1.seat").read_bytes()


def write_store(folder, script):
    with closing(sqlite3.connect(folder / "games.sqlite")) as database:
        database.executescript(script)


def sample_seat(store):
    [seat] = store.seats()
    assert (seat.seed, seat.deck) == (bytes(range(32)), Deck(("Forest",) * 20, ("Island",)))
    assert [read_proof(row.car, row.uri).value for row in store.proofs(seat.game)] == [
        {"sample": 1}
    ]
    assert store.blob(blob_cid(b"pool")) == b"pool"
    assert "Forest" not in repr(seat)
    return seat


def test_a_version_1_store(tmp_path):
    write_store(tmp_path, (SAMPLES / "version-1.sql").read_text())
    seat = sample_seat(store := Store(tmp_path))
    assert store.outgoing(seat)[2:] == ({"sample": 2}, ((b"pool", "application/gzip"),))
    assert store.identity(seat.did).handle == "bob.test"


def test_a_newer_or_damaged_store_is_refused_and_left_alone(tmp_path):
    write_store(tmp_path, "PRAGMA user_version = 2")
    with pytest.raises(InputError, match="newer"):
        Store(tmp_path)
    (tmp_path / "games.sqlite").write_bytes(b"damaged" * 100)
    with pytest.raises(InputError, match="cannot be read"):
        Store(tmp_path)
    assert (tmp_path / "games.sqlite").read_bytes() == b"damaged" * 100


def test_a_version_1_export_opens_however_its_accents_were_typed():
    import_seat(store := Store(), EXPORTED, unicodedata.normalize("NFD", "café passphrase"))
    sample_seat(store)


def test_a_wrong_passphrase_is_named():
    with pytest.raises(InputError, match="passphrase is wrong"):
        import_seat(Store(), EXPORTED, "another passphrase")


@pytest.mark.parametrize("data", [EXPORTED[:-1], EXPORTED[:30], b"something else"], ids=len)
def test_a_damaged_export_stores_nothing(data):
    with pytest.raises(InputError):
        import_seat(store := Store(), data, "café passphrase")
    assert store.seats() == []
