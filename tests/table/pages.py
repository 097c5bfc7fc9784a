"""Steps that the tests of the page share."""

from playwright.sync_api import expect

from atplay_mtg.decks.carddata import CardData
from atplay_mtg.decks.sources import builtin_cards
from tests.kit.clicking import play_until

expect.set_options(timeout=30_000)


def click(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def paste_deck(page, text):
    click(page, "Your own")
    page.get_by_label("Decklist", exact=True).fill(text)
    page.get_by_label("Their deck").select_option("mirror")


def with_cards(*entries):
    return CardData.of([*builtin_cards().values(), *({"layout": "normal"} | e for e in entries)])


def to_main_phase(page):
    play_until(page, lambda: page.locator(".hand [data-mark=playable]").count())
