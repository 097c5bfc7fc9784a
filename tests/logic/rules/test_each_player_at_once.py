"""What every player does in one step of an instruction is one event (CR 608.2e, 603.2c)."""

from tests.kit.positions import cast, made_up, position, resolve_top


def triggers(text, watching, **sides):
    watcher = made_up("Watcher", f"Whenever one or more {watching}, you gain 1 life.", "Artifact")
    sides["A"] = {"hand": ["Spell"], "battlefield": ["Watcher"], **sides.get("A", {})}
    dealer = position(made_up("Spell", text), watcher, **sides)
    cast(dealer, "Spell")
    resolve_top(dealer)
    return len(dealer.referee.game.stack), dealer.referee.game


def test_cards_dug_from_several_libraries_reach_the_graveyards_together():
    text = (
        "Each opponent reveals cards from the top of their library until they reveal a land card,"
        " then puts those cards into their graveyard."
    )
    side = {"library": ["Grizzly Bears", "2 Forest"]}
    watching = "creature cards are put into graveyards from anywhere"
    count, game = triggers(text, watching, B=side, C=side)
    assert count == 1
    assert [len(game.zone("graveyard", player)) for player in (1, 2)] == [2, 2]


def test_each_players_token_enters_before_any_gets_its_counters():
    text = (
        "Each player creates a 0/0 green Fractal creature token and puts two +1/+1 counters on it."
    )
    count, game = triggers(text, "creatures enter")
    assert count == 1
    assert [game.characteristics(i).power for i in game.battlefield[1:]] == [2, 2]


def test_revealed_cards_enter_together_each_under_their_own_player():
    text = (
        "Each player reveals the top two cards of their library, puts all land cards revealed this"
        " way onto the battlefield tapped, and exiles the rest."
    )
    side = {"library": ["Shock", "2 Forest"]}
    count, game = triggers(text, "lands enter", A=side, B=side)
    assert count == 1
    assert [game.controller(i) for i in game.battlefield[1:]] == [0, 1]
    assert [len(game.zone("exile", player)) for player in (0, 1)] == [1, 1]
