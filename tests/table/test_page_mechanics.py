"""Each far-reaching mechanic in the page, by clicking, against a bot."""

import re
import time
from contextlib import ExitStack, suppress
from operator import itemgetter

import pytest
from playwright.sync_api import TimeoutError as TooSlow
from playwright.sync_api import expect

from atplay_mtg.decks.carddata import CardData
from tests.kit.clicking import PRIMARY, await_prompt, click_first, state, turn
from tests.kit.mechanics import HARMLESS, MECHANICS
from tests.kit.table import running_table
from tests.table.pages import click, paste_deck

pytestmark = pytest.mark.browser

TARGETS = ".chooser [data-mark=target]", ".opponents [data-mark=target]", "[data-mark=target]"


@pytest.fixture
def playing(visit):
    with ExitStack() as stack:

        def playing(mechanic):
            page = visit(stack.enter_context(running_table(CardData.of(mechanic.entries))).url)
            paste_deck(page, mechanic.decklist)
            page.get_by_label("Their deck").select_option("pasted")
            page.get_by_label("The bot’s list").fill(HARMLESS)
            click(page, "Play a bot")
            return page

        yield playing


def make_a_play(page, tried):
    """Each card is tried once a turn, in the last way that is listed for it."""
    if (listed := page.locator(".dock .options button")).count():
        return listed.last.click(timeout=5000)
    lit = page.locator(":is(.hand, .side.near) :is([data-mark=playable], [data-mark=usable])")
    cards = lit.evaluate_all(
        "all => all.map((card) => [!card.closest('.hand'), card.dataset.id, card.ariaLabel])"
    )
    # The hand comes first, or an ability could use up the mana in every turn.
    for in_play, card, label in (
        () if page.locator(".stack").count() else sorted(cards, key=itemgetter(0))
    ):
        attempt = turn(page), in_play, re.sub(r"\d", "", label)  # A pump makes no new card.
        if not (in_play and label.startswith("Font")) and attempt not in tried:
            tried.add(attempt)
            return page.locator(f".felt [data-id={card}]").first.click(timeout=5000)
    return click_first(page, PRIMARY)


def play_eagerly_until(page, done):
    tried, deadline = set(), time.monotonic() + 60
    while await_prompt(page) != "gameOver" and not done():
        assert time.monotonic() < deadline, page.locator(".rail").inner_text()
        with suppress(TooSlow):  # The page may pass by itself between the look and the click.
            if state(page) == "chooseAction":
                make_a_play(page, tried)
            elif state(page) in ("chooseBoardTargets", "chooseCards"):
                chosen = page.locator(".felt [aria-pressed=true]").count()
                click_first(page, *[PRIMARY] * bool(chosen), *TARGETS, PRIMARY)
            else:
                unless_declining = ".options button:not(:has-text('Decline'))"
                click_first(page, PRIMARY, unless_declining, ".numbers button", *TARGETS)


def log(page):
    return "\n".join(page.locator(".log li").all_text_contents())


def resign(page):
    click(page, "Resign")
    click(page, "Resign the game")
    expect(page.locator(".verdict")).to_contain_text("erified")


@pytest.mark.parametrize("name", MECHANICS)
def test_it_is_played_by_clicking(playing, name):
    page, mechanic = playing(MECHANICS[name]), MECHANICS[name]
    play_eagerly_until(page, lambda: mechanic.is_told(log(page)))
    assert mechanic.is_told(log(page))
    resign(page)


def test_the_controller_sees_the_hand_and_plays_from_it(playing):
    """CR 723.4, 723.5"""
    page = playing(MECHANICS["mindslaver"])
    play_eagerly_until(page, lambda: "For bot-1" in page.locator(".dock").inner_text())
    expect(page.locator(".opponents .fact", has_text="controlled by player")).to_be_visible()
    playable = page.locator(".opponents .shown-hand [data-mark=playable]").first
    name, before = playable.inner_text(), log(page)
    playable.click()
    told = re.compile(f"bot-1 (plays|casts) {name}")
    expect(page.locator(".log li", has_text=told)).to_have_count(len(told.findall(before)) + 1)


def test_a_miracle_is_shown_with_its_question(playing):
    page = playing(MECHANICS["miracle"])
    play_eagerly_until(
        page, lambda: "You may reveal the card" in page.locator(".table").inner_text()
    )
    expect(page.locator(".chooser .name")).to_have_text("Entreat the Angels")
