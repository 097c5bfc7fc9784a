"""A place in an event outlives its device, and one device plays it at a time."""

import base64
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from atplay_mtg import Illegal
from atplay_mtg.cli import main
from atplay_mtg.events.recovery import back_up_events, tend_event_vaults
from atplay_mtg.records.own_collections import TAKEOVER, VAULT
from atplay_mtg.seat import custody, recovery
from atplay_mtg.seat.recovery_key import RecoveryKey, ensure_key
from atplay_mtg.table import event_screen
from atplay_mtg.table.event_screen import EventRequest
from tests.kit import lexicons
from tests.kit.event_devices import Devices, go_on
from tests.kit.events import small_boosters
from tests.kit.seats import deck, run

pytestmark = [pytest.mark.network, pytest.mark.slow]


@pytest.fixture
def devices(local_network, tmp_path, monkeypatch):
    monkeypatch.setattr(custody, "CHECK_SECONDS", 0)
    return Devices(local_network, tmp_path)


def seats_at_the_table(*events):
    go_on(*events, until=lambda: all(event.task == "play" for event in events))
    go_on(*events, until=lambda: None not in [event.play() for event in events])
    return [event.play() for event in events]


def test_a_draft_goes_on_from_another_device_and_back_again(devices):
    key = ensure_key(devices.laptop.client.store)
    first, bob = devices.enter("draft", small_boosters())
    go_on(first, bob, until=lambda: len(first.pool) >= 2 and first.task == "pick")
    (vault,) = devices.held(VAULT)
    lexicons.validate(vault.value | {"box": base64.b64decode(vault.value["box"]["$bytes"] + "==")})

    assert devices.recover(RecoveryKey(bytes(32))) == []
    (second,) = devices.recover(key)
    second.follower.catch_up()
    assert (second.elsewhere, second.task, second.pool) == (True, "wait", first.pool)
    pack = first.pack
    for act in (lambda: second.pick(pack[0]), second.drop):
        with pytest.raises(Illegal, match="another device"):
            act()

    second.take_over()
    assert second.pack == pack
    with pytest.raises(Illegal, match="another device"):
        first.pick(pack[0])

    # The laptop comes back after the phone has registered a deck, and must open that very list.
    go_on(second, bob, until=lambda: second.task == "build")
    second.register([*second.pool[:3], *["Island"] * 37])
    first.take_over()
    assert first.place.deck == second.place.deck
    seats = seats_at_the_table(first, bob)
    run(seats, until=lambda: seats[1].choices() or seats[0].choices())
    seats[1].resign()
    run(seats)
    go_on(first, bob, until=lambda: first.finished and bob.finished)
    first.follower.catch_up()
    assert (first.verdict().verdict, first.verdict().faults) == ("verified", [])

    tend_event_vaults(devices.laptop.client)
    assert [each for each in devices.held(VAULT) if each.rkey.endswith(".event")] == []
    assert devices.held(TAKEOVER) == []


def test_a_key_made_later_carries_the_deck_and_the_match_under_way(devices):
    first, bob = devices.enter("casual", cards=deck())
    seat, _ = seats_at_the_table(first, bob)
    key = ensure_key(devices.laptop.client.store)
    back_up_events(devices.laptop.client)
    (second,) = devices.recover(key)
    assert second.place.deck == deck()

    recovery.back_up(devices.laptop.client)
    second.take_over()
    assert second.play().secrets == seat.secrets


def test_the_table_and_the_command_take_an_event_over(devices, monkeypatch):
    key = ensure_key(devices.laptop.client.store)
    first, _ = devices.enter("casual", cards=deck())
    (second,) = devices.recover(key)
    host = SimpleNamespace(client=devices.phone.client)
    asked = (EventRequest(uri=first.uri, action=action) for action in ("poll", "takeOver"))
    assert [event_screen.act(host, each)["elsewhere"] for each in asked] == [True, False]

    monkeypatch.setattr("atplay_mtg.cli.recovery.new_client", lambda: devices.laptop.client)
    assert CliRunner().invoke(main, ["recovery", "take-over", first.uri]).exit_code == 0
    for event in (first, second):
        event.poll()
    assert (first.elsewhere, second.elsewhere) == (False, True)


def test_an_organisers_own_place_stays_on_their_device(devices):
    ensure_key(devices.computer.client.store)
    devices.enter("casual", cards=deck())
    assert devices.network.records(devices.bob.did, VAULT) == []
