"""Two people with a table each, on one file of embedded repos."""

from contextlib import contextmanager

import pytest

from atplay_mtg.network.accounts import open_account
from atplay_mtg.network.logins import embedded_login, save_login
from tests.kit.table import running_table

DECK = {"text": "20 Plains"}


@pytest.fixture
def table_of(tmp_path, monkeypatch):
    monkeypatch.setenv("ATPLAY_MTG_REPOS", str(tmp_path / "repos.sqlite"))

    @contextmanager
    def table_of(name):
        monkeypatch.setenv("ATPLAY_MTG_HOME", str(tmp_path / name))
        with running_table() as table:
            save_login(login := embedded_login(name), current=True)
            open_account(table.host.client.network, login)
            table.did = login.did
            yield table

    return table_of


@pytest.fixture
def invited(table_of):
    """Alice's access to a game to which she has invited Bob."""
    with table_of("bob") as bob:
        pass
    with table_of("alice") as alice:
        return alice.post("matches", deck=DECK, opponents=[bob.did], bestOf=3, secondsPerMove=60)


def games(table):
    table.host.client.invitations(refresh=True)
    return table.http.get("/api/lobby", headers=table.authorized).json()["games"]


def test_an_invitation_is_listed_read_and_joined(table_of, invited):
    assert invited["snapshot"]["waitingFor"] == ["player-1"]
    with table_of("bob") as bob:
        [listed] = games(bob)
        assert (listed["uri"], listed["standing"]) == (invited["snapshot"]["uri"], "invites you")
        terms = bob.post("invitations", uri=listed["uri"])
        assert (terms["bestOf"], terms["secondsPerMove"], terms["differences"]) == (3, 60, [])
        joined = bob.post(f"matches/{terms['matchId']}/join", deck=DECK)
        assert (joined["matchId"], joined["seat"]) == (invited["matchId"], "two")
        assert [game["invited"] for game in games(bob)] == [False]


def test_the_host_learns_that_an_invitation_was_declined(table_of, invited):
    uri = invited["snapshot"]["uri"]
    with table_of("bob") as bob:
        bob.post(f"matches/{bob.post('invitations', uri=uri)['matchId']}/decline")
    with table_of("alice") as alice, alice.seat(alice.post("seats", uri=uri)) as socket:
        assert socket.until(lambda snapshot: snapshot["over"])["phase"] == "abandoned"


def test_two_players_who_both_ask_for_a_rematch_meet_in_one_game(table_of, invited):
    uri, key = invited["snapshot"]["uri"], invited["matchId"]
    with table_of("bob") as bob:
        bob.post("invitations", uri=uri)
        with bob.seat(bob.post(f"matches/{key}/join", deck=DECK)) as socket:
            socket.send({"kind": "directive", "directive": {"type": "concede"}})
            socket.until(lambda snapshot: snapshot["over"])
        offered = bob.post(f"matches/{key}/rematch")
    with table_of("alice") as alice:
        with alice.seat(alice.post("seats", uri=uri)) as socket:
            socket.until(lambda snapshot: snapshot["over"])
        joined = alice.post(f"matches/{key}/rematch")
    assert (joined["matchId"], joined["seat"]) == (offered["matchId"], "two")
