"""One player's two devices in an event on the reference PDS."""

import pytest

from atplay_mtg import EventOptions
from atplay_mtg.decks.sources import builtin_cards
from atplay_mtg.events.client import EventClient
from atplay_mtg.events.recovery import recover_events
from atplay_mtg.network.accounts import password_login
from atplay_mtg.network.reader import Network
from atplay_mtg.seat import recovery
from atplay_mtg.seat.client import Client
from tests.kit.seats import at_home


class Devices:
    """Alice's laptop and phone, and the computer of Bob, who organises and plays."""

    def __init__(self, local_network, folder):
        self.network = Network(local_network.settings)
        self.users = users = [local_network.sign_up(index) for index in (0, 1)]
        self.alice, self.bob = (password_login(self.network, u.did, u.password) for u in users)
        self.laptop = EventClient.of(Client(self.network))
        self.phone, self.computer = (self._device(folder / name) for name in ("phone", "bob"))

    def _device(self, folder):
        with at_home(folder):
            return EventClient.of(Client(self.network))

    def enter(self, format, packs=None, cards=None):
        options = EventOptions(format=format, seats=2, best_of=1)
        uri = self.computer.create(self.bob, options, builtin_cards(), packs, [self.alice.did]).uri
        return self.laptop.enter(uri, self.alice, cards), self.computer.enter(uri, self.bob, cards)

    def recover(self, key):
        recovery.recover(self.phone.client, key)
        return [self.phone.open(uri) for uri in recover_events(self.phone.client)]

    def held(self, collection):
        return self.network.records(self.alice.did, collection)


def go_on(*events, until):
    for _ in range(40):
        for event in events:
            event.follower.catch_up()
            event.poll()
            if until():
                return
            if event.task == "pick":
                event.pick(event.pack[0])
            elif event.task == "build":
                event.register(event.suggested_deck().main)
    pytest.fail(f"stuck at {[(event.task, event.trouble) for event in events]}")
