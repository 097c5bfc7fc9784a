import pytest

from atplay_mtg.decks.sources import builtin_cards
from atplay_mtg.logic.cards import parser
from atplay_mtg.logic.cards.description import sketch
from atplay_mtg.logic.cards.diagnosis import blocking_clauses
from atplay_mtg.logic.cards.lines import Ambiguous, parse
from atplay_mtg.logic.cards.patterns import include, phrases, rule
from atplay_mtg.logic.cards.phrasebook import LONGEST_PHRASE, Phrasebook
from atplay_mtg.logic.cards.text import normalize, printed_lines, tokenize

phrases("test_fruit", {"apple(s)": "apple", "[ripe] pear": "pear", "plum|damson": "plum"})
include("test_sum", "number")
rule("test_sum", "<test_sum> less <number>")(lambda left, right: left - right)
rule("test_basket", "[<=big|very big>] basket of <test_fruit,and|or>")(lambda *parts: parts)
rule("test_even", "<number>")(lambda n: None if n % 2 else n)
rule("test_pile", "pile <test_fruit*>")(lambda fruit: ("pile", *fruit))


@pytest.mark.parametrize(
    ("category", "text", "value"),
    [
        ("test_sum", "9 less 3 less two", 4),
        ("test_basket", "basket of apples", (None, ("apple",))),
        (
            "test_basket",
            "very big basket of apple, ripe pear, and damson",
            ("very big", ("apple", "pear", "plum")),
        ),
        ("test_basket", "basket of apple, pear", None),
        ("test_even", "4", 4),
        ("test_even", "5", None),
        ("test_pile", "pile", ("pile",)),
        ("test_pile", "pile plum plum", ("pile", "plum", "plum")),
    ],
)
def test_patterns(category, text, value):
    assert parse(category, text) == value


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("artifact or creature you control", "<(Artifact | Creature) ControlledBy(You)>"),
        ("tapped artifact or creature", "<IsTapped (Artifact | Creature)>"),
        ("Cleric or Wizard creature", "<(Cleric | Wizard) Creature>"),
        ("artifact creature or Vehicle", "<(AllOf(tests=[Artifact, Creature]) | Vehicle)>"),
        (
            "spell that targets a land you control",
            "<IsSpell Targeting(Some(<Land ControlledBy(You)>)) @stack>",
        ),
        ("instant or sorcery spell", "<(Instant | Sorcery) IsSpell @stack>"),
        ("land card in your graveyard", "<Land IsCard InZone(graveyard, whose=You) @graveyard>"),
    ],
)
def test_what_each_word_of_a_list_describes(text, meaning):
    assert sketch(parse("noun", text)) == meaning


def test_a_refusal_shows_where_reading_stopped():
    entry = {"name": "Test", "type_line": "Sorcery", "oracle_text": "Scry 1. Draw a breath."}
    (clause,) = blocking_clauses("Test", entry)
    assert clause.startswith("draw a ")
    assert ">>" in clause


rule("test_tie", "plum")(lambda: "fruit")
rule("test_tie", "plum")(lambda: "color")
rule("test_tie", "pear")(lambda: "shape")
rule("test_tie", "pear", wins_ties=True)(lambda: "fruit")


def test_a_tie_is_refused_unless_a_precedence_settles_it():
    assert parse("test_tie", "pear") == "fruit"
    with pytest.raises(Ambiguous):
        parse("test_tie", "plum")


def read_with(monkeypatch, capacity, texts):
    """Each text's readings and where they stopped, with a new phrasebook for the lot."""
    monkeypatch.setattr(parser, "PHRASEBOOK", Phrasebook(capacity))
    found = {}
    for text in texts:
        reader = parser.Parser(tokenize(text))
        readings = reader.whole("line") + reader.whole("effects")
        found[text] = readings, reader.furthest
    return found


def test_a_reading_does_not_depend_on_what_was_read_before(monkeypatch):
    cards = builtin_cards()
    lines = [(line, n) for n in sorted(cards) for line in printed_lines(text_of(cards[n]))]
    texts = [normalize(line, name) for line, name in lines] + [
        "Tap target creature.",
        "Draw a card. Tap target creature. Tap target creature.",
        'Elves have "whistle a tune that is longer than any phrase."',
        'Elves have "whistle',
        'Elves have "{T}: Add {G}.".',
        'Elves have "{T}: Add {U}.".',
    ]
    alone = {text: read_with(monkeypatch, 0, [text])[text] for text in texts}
    assert sum(bool(readings) for readings, _ in alone.values()) > 100
    assert read_with(monkeypatch, 10**6, texts) == alone
    assert read_with(monkeypatch, 500, texts[::-1]) == alone


def text_of(entry):
    return entry.get("oracle_text", "")


@pytest.mark.parametrize("limit", ["MOST_DEPTH", "MOST_STEPS"])
def test_a_limit_falls_in_the_same_place_whatever_was_read_before(monkeypatch, limit):
    tokens = tokenize("If you control an Elf, if you control a Goblin, draw a card and scry 1.")

    def allows(most):
        monkeypatch.setattr(parser, limit, most)
        return bool(parser.Parser(tokens).whole("effects"))

    def least_that_allows_it(capacity):
        monkeypatch.setattr(parser, "PHRASEBOOK", Phrasebook(capacity))
        assert allows(200)
        return next(filter(allows, range(200)))

    assert least_that_allows_it(10**6) == least_that_allows_it(0) > 0


def test_the_phrasebook_forgets_rather_than_grow():
    book = Phrasebook(100)
    for number in range(1_000):
        book.remember([str(number)] * LONGEST_PHRASE, "count", number)
    known = [n for n in range(1_000) if book.recall([str(n)] * LONGEST_PHRASE) == {"count": n}]
    assert 999 in known
    assert len(known) < 20


def test_a_later_sentence_changes_only_the_last_of_two_like_instructions():
    effect = parse("effects", "Destroy all Elves. Destroy all Elves. They can't be regenerated.")
    assert [step.regenerable for step in effect.steps] == [True, False]
