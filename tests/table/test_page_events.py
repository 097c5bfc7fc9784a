"""An event's page in Chromium, with accounts on the reference PDS."""

import pytest
from playwright.sync_api import expect

from atplay_mtg.seat.recovery_key import ensure_key
from tests.kit.event_devices import Devices, go_on
from tests.kit.events import small_boosters
from tests.table.pages import click

pytestmark = [pytest.mark.browser, pytest.mark.network]


def test_a_draft_is_recovered_and_taken_over_in_the_browser(serve, local_network, tmp_path):
    devices = Devices(local_network, tmp_path)
    key = ensure_key(devices.laptop.client.store)
    first, other = devices.enter("draft", small_boosters())
    go_on(first, other, until=lambda: len(first.pool) >= 2 and first.task == "pick")

    cards = (*first.pool, *first.pack)
    page = serve("tablet", devices.users[0])
    page.locator("a.account").click()
    page.get_by_label("A key that you kept").fill(key.spelt())
    click(page, "Bring my games")
    page.get_by_role("link", name="See your events").click()
    page.get_by_role("link", name="Open").click()
    page.once("dialog", lambda dialog: dialog.accept())
    click(page, "Play here")
    expect(page.get_by_role("button", name="Drop")).to_be_visible()
    for name in cards:
        expect(page.get_by_text(name).first).to_be_visible()
