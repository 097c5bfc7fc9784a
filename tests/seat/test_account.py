from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

import atplay_mtg as mtg
from atplay_mtg.decks.carddata import CardData
from atplay_mtg.decks.sources import builtin_cards
from atplay_mtg.network.logins import current_login
from tests.kit.seats import at_home, deck

CARDS = builtin_cards()


def test_altered_cards_are_refused_unless_taken_on_trust():
    alice, bob = mtg.Account.local("alice"), mtg.Account.local("bob")
    bolt = CARDS["Lightning Bolt"] | {"oracle_text": "Lightning Bolt deals 9 damage to any target."}
    altered = CardData.of((dict(CARDS) | {"Lightning Bolt": bolt}).values())
    uri = alice.invite("bob", deck(), altered).uri
    assert (alice.invitations(), bob.invitations()) == ([], [uri])
    with pytest.raises(mtg.InputError, match="Lightning Bolt"):
        bob.accept(uri, deck(), CARDS)
    assert (alice.games(), bob.games()) == ([uri], [])
    bob.accept(uri, deck(), None)
    assert mtg.Account("bob").open(uri).did == bob.did


def test_nobody_invites_themselves():
    with pytest.raises(mtg.InputError, match="yourself"):
        mtg.Account.local("alice").invite(["alice"], deck(), CARDS)


def play_a_turn_and_resign(seat):
    while not seat.finished:
        if not (question := seat.choices()):
            assert seat.wait(30)
        elif seat.view()["turn"] < 2:
            seat.answer([option["key"] for option in question["options"][: question["least"]]])
        else:
            seat.resign()


@pytest.mark.slow
@pytest.mark.network
def test_two_accounts_play_across_pdses(local_network, tmp_path):
    users = [local_network.sign_up(index) for index in (0, 1)]
    accounts = [mtg.Account(user.handle, app_password=user.password) for user in users]
    assert current_login() is None
    with closing(accounts[0]) as alice, closing(accounts[1]) as bob, ThreadPoolExecutor() as pool:
        hers = alice.invite([users[1].handle], deck(), CARDS)
        list(pool.map(play_a_turn_and_resign, [hers, bob.accept(hers.uri, deck(), CARDS)]))
        assert alice.games() == []
    with at_home(tmp_path / "stranger"):
        verdict = mtg.fetch_game(hers.uri).verdict()
    assert (verdict.verdict, len(verdict.winners)) == ("verified", 1)
