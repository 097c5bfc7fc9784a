"""A finished game between two accounts on the reference network."""

from atplay_mtg.network.accounts import password_login
from atplay_mtg.network.reader import Network
from tests.kit.seats import BEARS, client_with_own_store, run, start_game, with_bots


def published_game(local_network, folder, decks=(BEARS, BEARS), last_turn=3):
    """Its users and its verifier. The host resigns if the game reaches `last_turn`."""
    users, network = (
        [local_network.sign_up(index) for index in (0, 1)],
        Network(local_network.settings),
    )
    logins = [password_login(network, user.did, user.password) for user in users]
    clients = [client_with_own_store(folder / user.handle, network) for user in users]
    seats = with_bots(*start_game(clients, logins, decks))
    run(seats, until=lambda: seats[0].verifier.verdict().turns >= last_turn)
    if not seats[0].verifier.over:
        seats[0].resign()
    run(seats)
    return users, seats[1].verifier
