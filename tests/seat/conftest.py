import pytest

from atplay_mtg.network.reader import Network
from tests.kit.seats import client_with_own_store, local_logins, start_game


@pytest.fixture
def network():
    return Network()


@pytest.fixture
def clients(tmp_path, network):
    return [client_with_own_store(tmp_path / f"device-{n}", network) for n in range(4)]


@pytest.fixture
def new_game(clients, network):
    def start(players=2, **terms):
        return start_game(clients[:players], local_logins(network, players), **terms)

    return start
