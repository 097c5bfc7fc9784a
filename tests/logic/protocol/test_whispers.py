"""Looking at a hand, and putting cards back, in a sealed game."""

import json

import pytest

from atplay_mtg.logic.fair.hashing import to_text
from tests.kit import games
from tests.kit.games import actions_of, assert_blames, has, play, stepped


@pytest.fixture
def game():
    return games.start([games.PEEKS, games.DRAGONS])


def up_to_whisper(game):
    return play(game, until=has("whisper", 1), choose=games.peeking)[1]


def hand_as_known_to(game, seat):
    """The second player's hand."""
    table = game.players[1].referee.game
    return [game.players[seat].known.get(table.obj(card).slot) for card in table.zone("hand", 1)]


def finish(game):
    game.publish(1, game.players[1].resign())
    play(game)


def test_only_the_viewer_learns_the_hand(game):
    record = up_to_whisper(game)
    assert None in hand_as_known_to(game, 0)
    game.publish(1, record)
    assert hand_as_known_to(game, 0) == hand_as_known_to(game, 1)
    assert "Shivan Dragon" not in json.dumps([record.value, game.verifier.view()])
    game.publish(0, play(game, until=has("heard"))[1])
    finish(game)
    assert games.verdict_of(game).verdict == "verified"


def test_rubbish_is_opened_on_demand_and_faulted_at_the_audit(game):
    *before, _ = actions_of(up_to_whisper(game))
    proof = game.publish(1, stepped(game, 1, [*before, f"whisper p1 {to_text(b'rubbish')}"]))
    assert actions_of(game.players[0].outgoing()) == ["demand"]
    game.publish(1, play(game, until=has("open", 1))[1])
    assert hand_as_known_to(game, 0) == hand_as_known_to(game, 1)
    finish(game)
    assert_blames(game, 1, proof, "a whisper did not show the cards")


def test_calling_a_good_whisper_rubbish_is_faulted_at_the_audit(game):
    game.publish(1, up_to_whisper(game))
    proof = game.publish(0, stepped(game, 0, ["demand"]))
    finish(game)
    assert_blames(game, 0, proof, "a good whisper was called unreadable")


def test_a_game_of_reseals_verifies_and_drops_its_spent_seals():
    blue = games.deck({"Island": 12, "Brainstorm": 12})
    game = games.start([blue, blue])
    play(game, choose=games.casting("Brainstorm"))
    assert games.verdict_of(game).verdict == "verified"
    turns = game.verifier.proofs[1:]
    reseals = sum(action.startswith("reseal") for turn in turns for action in actions_of(turn))
    seats = [turn.value["state"]["individual"] for turn in turns]
    assert max(sum(len(seat.get("seals", ())) for seat in each) for each in seats) < reseals + 2
