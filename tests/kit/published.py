"""A finished game between two accounts on the reference network."""

from atplay_mtg.network.accounts import password_login
from atplay_mtg.network.reader import Network
from tests.kit.seats import BEARS, client_with_own_store, run, start_game, with_bots


def published_game(local_network, folder):
    """Its users and its verifier. The guest wins, as the host resigns on turn 3."""
    users, network = [local_network.sign_up(index) for index in (0, 1)], Network()
    logins = [password_login(network, user.did, user.password) for user in users]
    clients = [client_with_own_store(folder / user.handle, network) for user in users]
    seats = with_bots(*start_game(clients, logins, [BEARS, BEARS]))
    run(seats, until=lambda: seats[0].verifier.verdict().turns >= 3)
    seats[0].resign()
    run(seats)
    return users, seats[1].verifier
