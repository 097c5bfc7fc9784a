"""The bounds that docs/rules.md states, each met by a card that would go past it."""

import pytest

from atplay_mtg.logic.cards import Pool
from atplay_mtg.logic.rules.engine import effort
from atplay_mtg.logic.rules.engine.requests import Pause
from tests.kit.cards import every_card
from tests.kit.positions import answer_by_default, cast, made_up, position, resolve_top

GOBLINS = "Create {} 1/1 red Goblin creature tokens."


def after(text, *extra_cards, battlefield=()):
    side = {"hand": ["Spell"], "battlefield": list(battlefield)}
    dealer = position(made_up("Spell", text), *extra_cards, A=side)
    cast(dealer, "Spell")
    resolve_top(dealer)
    return dealer


def test_no_token_is_created_past_2000_permanents():
    game = after(GOBLINS.format(2100), battlefield=["5 Forest"]).referee.game
    assert len(game.battlefield) == 2000


def test_no_more_than_1000_triggers_wait():
    game = after(GOBLINS.format(400), battlefield=["3 Soul Warden"]).referee.game
    assert len(game.stack) == 1000


def test_no_more_than_1000_instances_of_one_event_wait():
    assert len(after(GOBLINS.format(1100), battlefield=["Soul Warden"]).referee.game.stack) == 1000


def test_no_trigger_goes_on_a_stack_of_1500():
    more = made_up("More", GOBLINS.format(300), "Instant")
    side = {"hand": ["2 More"], "battlefield": ["3 Soul Warden"]}
    dealer = position(more, A=side)
    for height in (900, 1500):
        cast(dealer, "More")
        resolve_top(dealer)
        assert len(dealer.referee.game.stack) == height


def test_no_copy_goes_on_a_stack_of_1500():
    sip = made_up("Sip", "You gain 1 life.", "Instant")
    echo = made_up("Echo", "Copy target instant spell 1000 times.", "Instant")
    dealer = position(sip, echo, A={"hand": ["Sip", "2 Echo"]})
    cast(dealer, "Sip")
    for height in (1001, 1499):  # Echo itself is the 1,500th while it resolves.
        cast(dealer, "Echo")
        resolve_top(dealer)
        assert len(dealer.referee.game.stack) == height


@pytest.mark.parametrize("flip", ["Flip 1200 coins.", "Flip a coin until you lose a flip."])
def test_one_instruction_flips_1000_coins(flip):
    game = after(f"{flip} You gain 1 life for each flip you won.").referee.game
    assert game.player(0).life == 1020  # This dealer's every flip is won.


def test_one_instruction_rolls_1000_dice():
    name = "Luck Bobblehead"  # It rolls a die for each Bobblehead that you control.
    heads = made_up("Head", "", "Artifact — Bobblehead")
    dealer = position(every_card()[name], heads, A={"battlefield": [name, "1100 Head", "Forest"]})
    dealer.answer((f"activate #{dealer.referee.game.battlefield[0]} 2",))
    while not dealer.referee.game.stack or dealer.question().kind != "priority":
        answer_by_default(dealer)
    resolve_top(dealer)
    assert sum("rolls a d6" in line for line in dealer.referee.game.log) == 1000


def test_one_instruction_draws_1000_cards():
    dealer = position(
        made_up("Spell", "Draw 1200 cards."), A={"hand": ["Spell"], "library": ["1100 Forest"]}
    )
    cast(dealer, "Spell")
    resolve_top(dealer)
    assert len(dealer.referee.game.zone("library", 0)) == 100


def test_a_pool_holds_1000_mana():
    text = "Add {R} for each Forest you control. " * 2
    assert len(after(text, battlefield=["600 Forest"]).referee.game.player(0).mana) == 1000


def test_a_turn_remembers_2000_events():
    text = GOBLINS.format(1100) + " Destroy all creatures."
    assert len(after(text).referee.game.state.history) == 2000


@pytest.mark.parametrize(
    "sentence",
    [
        "For each creature you control, for each creature you control, you gain 1 life.",
        "For each creature you control, Goblins get +1/+1 until end of turn.",
        "For each creature you control, you gain life equal to the number of Goblins.",
    ],
)
def test_repetition_stops_by_count_and_the_game_goes_on(sentence):
    dealer = after(GOBLINS.format(1000) + f" {sentence}" * 3)
    game = dealer.referee.game
    assert "The remaining repetitions are skipped, as too much work" in game.log
    assert len(game.log) < 40_000
    assert dealer.question().kind == "priority"


def test_no_instruction_begins_past_the_count(monkeypatch):
    monkeypatch.setattr("atplay_mtg.logic.rules.text.structure.MOST_FOR_INSTRUCTIONS", 1000)
    game = after(GOBLINS.format(100) + " You gain 1 life.").referee.game
    assert (len(game.battlefield), game.player(0).life) == (100, 20)


def test_replacements_that_multiply_end_in_a_draw(monkeypatch):
    monkeypatch.setattr(effort, "MOST_IN_A_MOVE", 200_000)
    text = "If you would draw a card, draw two cards instead."
    twice = made_up("Twice", text, "Enchantment")
    assert after("Draw a card.", twice, battlefield=["40 Twice"]).referee.game.state.winners == ()


def test_a_board_too_large_to_work_out_is_a_draw():
    text = "Each creature gets +1/+1 for each Goblin you control."
    lord = made_up("Lord", text, "Creature — Goblin")
    copies = "Create 900 tokens that are copies of target creature."
    assert after(copies, lord, battlefield=["Lord"]).referee.game.state.winners == ()


def test_descriptions_nested_too_deeply_are_refused():
    def refusal(depth):
        nested = "creatures with power less than the number of " * depth
        card = made_up("Deep", f"You gain life equal to the number of {nested}Goblins.")
        return Pool({"Deep": card}).card("Deep").refused

    assert not refusal(1)
    assert "nested too deeply" in refusal(2)[0]


def test_a_players_own_answers_do_not_put_off_the_pause(monkeypatch):
    monkeypatch.setattr("atplay_mtg.logic.rules.engine.referee.MOST_WORK", 50)
    well = made_up("Well", "{0}: Add {C}.", "Artifact")
    referee = position(well, A={"battlefield": ["Well"]}).referee
    for _ in range(51):
        assert not isinstance(referee.request, Pause)
        referee.answer((f"activate #{referee.game.battlefield[0]} 1",))
    assert isinstance(referee.request, Pause)


def test_a_thousand_creatures_get_counters_and_attack_well_within_the_counts():
    text = GOBLINS.format(1000)[:-1] + " with haste. Put a +1/+1 counter on each creature."
    dealer = after(text + " You gain 1 life.")
    while dealer.question().kind != "attackers":
        answer_by_default(dealer)
    dealer.answer(tuple(option.key for option in dealer.question().options))
    while dealer.question():
        answer_by_default(dealer)
    assert [player.life for player in dealer.referee.game.state.players] == [21, 20 - 2000]


def test_an_event_is_replaced_at_most_64_times():
    text = "If you would gain life, you gain that much life plus 1 instead."
    more = made_up("More", text, "Enchantment")
    assert (
        after("You gain 1 life.", more, battlefield=["70 More"]).referee.game.player(0).life == 85
    )
