import pytest

from atplay_mtg.logic.formats import FORMATS, commander_problems, copy_limit, deck_problems


def card(name, type_line="Creature — Bear", text="", identity="", **statuses):
    return {
        "name": name,
        "type_line": type_line,
        "oracle_text": text,
        "color_identity": list(identity),
        "legalities": dict.fromkeys(FORMATS, "legal") | statuses,
    }


def legend(name, text="", kinds="Human"):
    return card(name, f"Legendary Creature — {kinds}", text, "G")


POOL = {
    entry["name"]: entry
    for entry in [
        card("Forest", "Basic Land — Forest", identity="G"),
        card("Snow-Covered Island", "Basic Snow Land — Island", identity="U"),
        card("Bear", identity="G"),
        card("Rats", text="A deck can have any number of cards named Rats."),
        card("Dwarves", text="A deck can have up to seven cards named Dwarves."),
        card("Mox", "Artifact", vintage="restricted", legacy="banned", modern="not_legal"),
        legend("Chief"),
        legend(
            "Friend", "Companion — Your starting deck contains only cards with even mana values."
        ),
        {"name": "Custom", "type_line": "Artifact"},
    ]
}
FORESTS = ["Forest"] * 60


@pytest.mark.parametrize(
    ("format_name", "name", "limit"),
    [
        ("modern", "Bear", 4),
        ("commander", "Bear", 1),
        ("commander", "Dwarves", 7),
        ("pauper", "Dwarves", 7),
        ("commander", "Rats", 1000),
        ("standard", "Snow-Covered Island", 1000),
        ("vintage", "Mox", 1),
        ("legacy", "Mox", 0),
        ("casual", "Mox", 1000),
    ],
)
def test_copy_limits(format_name, name, limit):
    assert copy_limit(format_name, POOL[name]) == limit


@pytest.mark.parametrize(
    ("format_name", "parts", "problem"),
    [
        ("casual", [["Mox", "Custom"] * 10], None),
        ("casual", [FORESTS[:19]], "the deck has 19 cards; casual needs at least 20"),
        ("casual", [[*FORESTS, "Nothing"]], "Nothing is not in the card pool"),
        ("modern", [FORESTS, FORESTS[:15]], None),
        ("modern", [FORESTS[:59]], "the deck has 59 cards; modern needs at least 60"),
        ("modern", [FORESTS, FORESTS[:16]], "the sideboard has 16 cards; modern allows 15"),
        ("modern", [FORESTS + ["Bear"] * 4, ["Bear"]], "5 copies of Bear; modern allows 4"),
        ("modern", [FORESTS, ["Mox"]], "Mox is not legal in modern"),
        ("modern", [FORESTS, ["Custom"]], "the card data does not say where Custom is legal"),
        ("modern", [FORESTS, [], ["Chief"]], "modern decks have no commander"),
        ("legacy", [FORESTS, ["Mox"]], "Mox is banned in legacy"),
        ("vintage", [[*FORESTS, "Mox"], ["Mox"]], "2 copies of Mox; vintage allows 1"),
        ("commander", [["Forest"] * 99, ["Friend"], ["Chief"]], None),
        (
            "commander",
            [["Forest"] * 100, [], ["Chief"]],
            "the deck has 101 cards; commander needs exactly 100",
        ),
        ("commander", [["Forest"] * 99, [], ["Bear"]], "Bear cannot be a commander"),
        (
            "commander",
            [["Snow-Covered Island"] * 99, [], ["Chief"]],
            "Snow-Covered Island is outside the commander's color identity",
        ),
        (
            "commander",
            [["Forest"] * 99, ["Bear"], ["Chief"]],
            "Bear is no companion, and Commander has no sideboard",
        ),
    ],
)
def test_deck_problems(format_name, parts, problem):
    assert deck_problems(format_name, POOL, *parts) == ([problem] if problem else [])


BACKGROUND = card("Past", "Legendary Enchantment — Background")


@pytest.mark.parametrize(
    ("commanders", "allowed"),
    [
        ([], False),
        ([card("Car", "Legendary Artifact — Vehicle")], True),
        ([card("Ship", "Legendary Artifact — Spacecraft")], False),
        ([card("Ship", "Legendary Artifact — Spacecraft") | {"power": "5"}], True),
        ([card("Sage", "Legendary Planeswalker — Sage")], False),
        ([card("Sage", "Legendary Planeswalker — Sage", "Sage can be your commander.")], True),
        ([BACKGROUND], False),
        ([legend("A", "Partner (You can have two.)"), legend("B", "Flying\nPartner")], True),
        ([legend("A", "Partner"), legend("B")], False),
        ([legend("A", "Partner"), legend("B", "Partner with A")], False),
        ([legend("A", "Partner with B"), legend("B", "Partner with A")], True),
        ([legend("A", "Partner with C"), legend("B", "Partner with C")], False),
        ([legend("A", "Partner—Survivors"), legend("B", "Partner—Survivors")], True),
        ([legend("A", "Partner—Survivors"), legend("B", "Partner—Friends forever")], False),
        ([BACKGROUND, legend("A", "Choose a Background")], True),
        ([legend("A", "Doctor's companion"), legend("B", kinds="Time Lord Doctor")], True),
        ([legend("A", "Doctor's companion"), legend("B", kinds="Time Lord Doctor Rogue")], False),
        ([legend(name, "Partner") for name in "ABC"], False),
    ],
)
def test_who_may_lead(commanders, allowed):
    assert (not commander_problems(commanders)) == allowed
