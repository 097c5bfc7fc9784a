"""A crowded board stays readable, on a laptop and on a phone."""

import pytest
from playwright.sync_api import expect

from atplay_mtg.logic.cards import Pool
from atplay_mtg.logic.rules.engine.game import Game
from atplay_mtg.logic.rules.engine.view import view
from atplay_mtg.scenarios.model import parse_case
from atplay_mtg.scenarios.position import build
from atplay_mtg.table.manabrew.views import board
from tests.kit.table import running_table
from tests.table.pages import with_cards

pytestmark = pytest.mark.browser

DRAW = """async (frame) => {
  const { Board } = await import("./board/board.js");
  const { Scene } = await import("./board/scene.js");
  new Board(document.body).show({ scene: new Scene(frame, "player-0"), log: [] });
}"""
COVERED = """(all) => all.filter((element) => {
  element.scrollIntoView({ block: "center" });
  const { x, y, width, height } = element.getBoundingClientRect();
  const onTop = (share) => document.elementFromPoint(x + width / 2, y + height * share);
  return ![0.3, 0.7].every((share) => element.contains(onTop(share)));
}).map((element) => element.textContent)"""


def crowded_frame():
    golem = {"type_line": "Creature — Golem", "mana_cost": "{0}", "power": "1", "toughness": "1"}
    golems = [f"Patient Golem {letter}" for letter in "ABCDEFGHIJKLMN"]
    cards = with_cards(*(golem | {"name": name} for name in golems))
    battlefield = [
        {"card": "Serra Angel", "counters": {"+1/+1": 3, "shield": 1, "stun": 2}, "damage": 2},
        {"card": "Rancor", "count": 3, "attached_to": "Serra Angel"},
        {"card": golems[0], "counters": {"+1/+1": 4}},
        {"card": "Air Elemental", "count": 2},
        *golems[1:],
    ]
    pool = Pool(cards)
    state, _ = build(parse_case({"A": {"battlefield": battlefield}, "B": {}}), cards, pool)
    seen = view(Game(pool, state), 0, {})
    seen["battlefield"][-1]["merged"] = [golems[-1], "Grizzly Bears"]
    return board(seen, ["ann", "bo"], "game", cards)


@pytest.mark.parametrize("size", [(1366, 768), (390, 844)])
def test_auras_counters_and_merged_cards_can_be_read(visit, size):
    with running_table() as table:
        page = visit(table.url, *size)
        page.evaluate(DRAW, crowded_frame())
        expect(page.locator(".attached .name")).to_have_text(["Rancor"] * 3)
        expect(page.locator(".badge")).to_have_text(["6 counters", "2", "4× +1/+1", "merged"])
        assert page.locator(".attached .name, .badge").evaluate_all(COVERED) == []
        assert page.locator(".piece:has(.count) .keyword").evaluate_all(COVERED) == []
        page.locator(".piece:has(.merged)").click()
        expect(page.locator(".zoom .notes")).to_have_text("Made of Patient Golem N + Grizzly Bears")
