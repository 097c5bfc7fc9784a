from random import Random

import pytest

from atplay_mtg import Illegal
from atplay_mtg.logic.protocol.actions import (
    Reader,
    from_strings,
    read_answer,
    spell_answer,
    to_strings,
)
from atplay_mtg.logic.protocol.decklists import Decklist
from atplay_mtg.logic.rules.engine.requests import Choose


def test_long_actions_are_spread_over_strings_that_fit_the_lexicon():
    rng = Random(1)
    for _ in range(100):
        words = ["x" * rng.choice([1, 3, 1500]), "Æther", "#17>p2;", "...", "日本"]
        actions = ["open " + " ".join(rng.choices(words, k=rng.randrange(99))) for _ in range(3)]
        strings = to_strings(actions)
        assert max(len(string.encode()) for string in strings) <= 1024
        assert from_strings(strings) == actions


@pytest.mark.parametrize("strings", [[], "pass", [1], ["x" * 1025], ["é" * 513], ["pass"] * 2001])
def test_malformed_actions_are_refused(strings):
    with pytest.raises(Illegal):
        from_strings(strings)


@pytest.mark.parametrize(
    ("kind", "answer", "action"),
    [
        ("priority", ("pass until 12 main1",), "pass until 12 main1"),
        ("attackers", ("#5>p2", "#6>p2"), "choose attackers #5>p2; #6>p2"),
        ("blockers", (), "choose blockers"),
        ("name", ('Kongming, "Sleeping Dragon"',), r'choose name "Kongming, \"Sleeping Dragon\""'),
    ],
)
def test_answers_are_spelt_for_people(kind, answer, action):
    question = Choose(0, kind, "")
    assert spell_answer(question, answer) == action
    assert read_answer(question, action) == answer


def test_a_decklist_reads_back():
    deck = Decklist(("Fire // Ice", "Mountain", "Mountain"), ("sideboard",))
    assert deck.spelt() == 'main 1 "Fire // Ice" 2 "Mountain" sideboard 1 "sideboard"'
    assert Decklist.read(Reader(deck.spelt()), ()) == deck


@pytest.mark.parametrize(
    "text", ["", 'main 0 "A"', 'main 999999999 "A"', "main 1 A", 'main  1 "A"', r'main 1 "\ud800"']
)
def test_a_malformed_decklist_is_refused(text):
    with pytest.raises(Illegal):
        Decklist.read(Reader(text), ())
