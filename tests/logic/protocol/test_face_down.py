"""Cards that are used while they stay sealed, and the claims about them that the audit checks."""

import json
import re
from functools import cache

import pytest

from atplay_mtg import Exhibition, Options
from atplay_mtg.decks.carddata import CardData
from atplay_mtg.decks.pools import pack_pool
from tests.kit import games
from tests.kit.games import actions_of, play, spell, stepped

pytestmark = pytest.mark.slow

COMPANION = "Companion — Your starting deck contains only cards with even mana values."
IDLE = games.deck({"Island": 24})


def creature(name, text):
    return {**spell(name, text, kind="Creature — Spirit"), "power": "3", "toughness": "3"}


@cache
def pool():
    made_up = [
        {**creature("Masked Wisp", "Morph {U}"), "mana_cost": "{9}"},
        {**creature("Veiled Wisp", "Disguise {U}"), "mana_cost": "{9}"},
        {**creature("Promised Wisp", "Foretell {U}"), "mana_cost": "{9}"},
        creature("Even Friend", COMPANION),
        spell("Dread", "Manifest dread.", kind="Sorcery"),
        spell("Tumble", "Cascade\nYou gain 1 life.", kind="Sorcery"),
        spell("Plea", "You may put a card you own from outside the game into your hand."),
    ]
    return pack_pool(CardData.of([*games.cards().values(), *made_up]), "casual")


def start(main, sideboard=None):
    return Exhibition(pool(), [games.deck(main, sideboard), IDLE], Options(), 1)


def eagerly(player):
    """Take the first play that there is."""
    question = player.choices()
    plays = question["options"][1:] if question["kind"] == "priority" else []
    if plays:
        player.answer([plays[0]["key"]])
    return bool(plays)


def finish(game):
    game.publish(1, game.players[1].resign())
    play(game)
    return games.verdict_of(game)


@pytest.mark.parametrize(
    ("name", "way"),
    [("Masked Wisp", "morph"), ("Veiled Wisp", "disguise"), ("Promised Wisp", "foretell")],
)
def test_a_card_used_face_down_stays_secret_until_it_is_turned_up(name, way):
    game = start({"Island": 14, name: 10})

    def hides(seat, record):
        assert name not in json.dumps(record.value)
        return any(way in action for action in actions_of(record))

    game.publish(*play(game, until=hides, choose=eagerly))
    assert name not in game.players[1].known.values()
    game.publish(*play(game, until=lambda _, r: name in json.dumps(r.value), choose=eagerly))
    assert finish(game).verdict == "verified"


@pytest.mark.parametrize("name", ["Dread", "Tumble", "Plea"])
def test_hidden_cards_that_an_effect_moves_pass_the_audit(name):
    game = start({"Island": 12, name: 8, "Masked Wisp": 4}, {"Shock": 2})

    def has_resolved(*_):
        return game.verifier.verdict().turns >= 7 and f"{name} resolves" in game.verifier.log

    game.publish(*play(game, until=has_resolved, choose=eagerly))
    assert finish(game).verdict == "verified"


def test_a_land_cast_face_down_is_caught_by_the_audit():
    def leaving_it_down(player):
        if any(option["key"].startswith("special") for option in player.choices()["options"]):
            player.answer(["pass"])
            return True
        return eagerly(player)

    game = start({"Island": 18, "Masked Wisp": 6})
    _, record = play(game, until=lambda _, r: "morph" in str(actions_of(r)), choose=leaving_it_down)
    cheat = game.players[0]
    table = cheat.referee.game
    land = next(i for i in table.zone("hand", 0) if cheat.known[table.obj(i).slot] == "Island")
    lies = [re.sub(r"#\d+ morph", f"#{land} morph", action) for action in actions_of(record)]
    proof = game.publish(0, stepped(game, 0, lies))
    finish(game)
    games.assert_blames(game, 0, proof, "cannot be played face down")


@pytest.mark.parametrize(("card", "offered"), [("Grizzly Bears", True), ("Shock", False)])
def test_a_companion_is_offered_only_to_a_deck_that_meets_its_condition(card, offered):
    game = start({"Island": 20, card: 4}, {"Even Friend": 1})
    seen = []

    def reveal(player):
        question = player.choices()
        if question["prompt"] == "Reveal a companion":
            seen.extend(question["options"])
            player.answer([option["key"] for option in question["options"]])
            return True
        return eagerly(player)

    game.publish(*play(game, until=games.after_turn(9, game), choose=reveal))
    assert bool(seen) == offered
    permanents = game.players[0].referee.game
    assert ("Even Friend" in map(permanents.name, permanents.battlefield)) == offered
    assert finish(game).verdict == "verified"
