"""What the default bot does with tournament cards, and what it may know."""

from random import Random

import pytest

from atplay_mtg import Deck
from atplay_mtg.decks.sources import builtin_cards
from atplay_mtg.logic.cards import Pool
from atplay_mtg.logic.rules.engine.requests import Choose, Option
from atplay_mtg.seat.bots import make_bot
from atplay_mtg.seat.bots.planner.appraisal import Appraiser
from atplay_mtg.seat.bots.planner.imagination import Meter
from atplay_mtg.seat.bots.planner.opening_hand import keeps
from atplay_mtg.seat.bots.planner.weights import QUICK
from atplay_mtg.seat.bots.sim import advance
from tests.kit.bot_turns import first_turn, names, position


@pytest.fixture(scope="module")
def pool(corpus):
    return Pool(corpus)


def test_it_keeps_its_second_land_rather_than_flash_back_at_a_token(pool):
    a = {"battlefield": ["2 Mountain"], "graveyard": ["Lava Dart"]}
    dealer = first_turn(pool, A=a, B={"battlefield": ["Memnite"]})
    assert names(dealer, "battlefield", 0) == ["Mountain", "Mountain"]


def test_it_cracks_a_bauble(pool):
    a = {"battlefield": ["2 Forest"], "hand": ["Mishra's Bauble"], "library": ["20 Grizzly Bears"]}
    dealer = first_turn(pool, A=a)
    assert names(dealer, "graveyard", 0) == ["Mishra's Bauble"]


def test_it_takes_the_threat_and_not_the_bounce_spell(pool):
    a = {"battlefield": ["Swamp"], "hand": ["Thoughtseize"], "library": ["20 Grief"]}
    b = {"battlefield": ["2 Swamp"], "hand": ["Into the Flood Maw", "Psychic Frog"]}
    assert names(first_turn(pool, A=a, B=b), "graveyard", 1) == ["Psychic Frog"]


def test_facing_lethal_it_tutors_for_the_answer(pool):
    library = ["Street Wraith", "Fatal Push", "Sheoldred, the Apocalypse", "17 Swamp"]
    a = {"battlefield": ["3 Swamp"], "hand": ["Demonic Tutor"], "library": library, "life": 2}
    dealer = first_turn(pool, A=a, B={"battlefield": ["Grizzly Bears"]})
    assert names(dealer, "graveyard", 1) == ["Grizzly Bears"]


def test_it_chains_a_ritual_a_tutor_and_reanimation(pool):
    hand, library = ["Dark Ritual", "Entomb", "Reanimate"], ["Archon of Cruelty", "20 Swamp"]
    dealer = first_turn(pool, A={"battlefield": ["Swamp"], "hand": hand, "library": library})
    assert "Archon of Cruelty" in names(dealer, "battlefield", 0)


def test_it_holds_a_ritual_that_casts_nothing(pool):
    dealer = first_turn(pool, A={"battlefield": ["Swamp"], "hand": ["Dark Ritual", "Griselbrand"]})
    assert names(dealer, "graveyard", 0) == []


@pytest.mark.parametrize(
    ("spell", "lands", "held", "kept"),
    [
        ("Serra Angel", 26, 1, False),
        ("Grizzly Bears", 24, 3, True),
        ("Grizzly Bears", 24, 7, False),
        ("Opt", 16, 1, True),
    ],
)
def test_it_mulligans_by_the_deck(pool, spell, lands, held, kept):
    land = pool.card({"Serra Angel": "Plains", "Grizzly Bears": "Forest", "Opt": "Island"}[spell])
    spell = pool.card(spell)
    library = [land] * (lands - held) + [spell] * (53 - lands + held)
    assert keeps([land] * held + [spell] * (7 - held), library, 0, Random(0)) == kept


def test_it_sideboards_out_answers_that_had_nothing_to_answer(pool):
    seen = ["Sol Ring", "Mind Stone", "Glorious Anthem", "Howling Mine"]
    game = position(pool, A={}, B={"graveyard": seen}).referee.game
    deck = Deck(("Grizzly Bears", "Murder", "Swamp"), ("Disenchant", "Doom Blade"))
    assert make_bot().sideboard(deck, game, 0) == ["Grizzly Bears", "Disenchant", "Swamp"]


@pytest.mark.parametrize("seed", range(3))
def test_its_choices_do_not_depend_on_what_it_has_not_seen(seed):
    """The games differ only in the opponent's hidden cards."""
    pool = Pool(builtin_cards())
    hand = ["Forest", "Giant Growth", "Serra Angel", "Divination"]
    mine = {"battlefield": ["2 Plains", "2 Island", "Grizzly Bears"], "hand": hand}

    def first_plays(hidden):
        theirs = {"battlefield": ["3 Island", "Hill Giant"], "hand": [hidden], "library": [hidden]}
        dealer, given = position(pool, A=mine, B=theirs), []
        bot = make_bot("default", Random(seed))
        while (question := dealer.question()).player == 0:
            given.append(bot.choose(dealer.referee, question, dealer.known(0)))
            dealer.answer(given[-1])
        return given

    plays = first_plays("Counterspell")
    assert plays == first_plays("Shivan Dragon") and any("cast" in play[0] for play in plays)


def test_it_mulligans_a_hand_without_its_colors(pool):
    plains, forest, bears = map(pool.card, ("Plains", "Forest", "Grizzly Bears"))
    library = [forest] * 12 + [plains] * 8 + [bears] * 33
    assert not keeps([plains] * 2 + [bears] * 5, library, 0, Random(0))
    assert keeps([plains, forest] + [bears] * 5, library, 0, Random(0))


def test_it_keeps_a_hand_whose_spells_cost_less_than_is_printed(pool):
    land, enforcer, cheap = map(pool.card, ("Seat of the Synod", "Myr Enforcer", "Bonesplitter"))
    assert keeps([land] * 3 + [enforcer] * 4, [land] * 17 + [cheap] * 36, 0, Random(0))


def test_it_names_its_own_creature_type(pool):
    a = {"battlefield": ["Wastes"], "hand": ["Cavern of Souls", "Llanowar Elves"]}
    dealer = first_turn(pool, A={**a, "library": ["20 Elvish Warrior"]})
    assert "{p1} chooses Elf" in dealer.referee.game.log


def test_it_names_a_card_with_an_ability_to_stop(pool):
    a = {"battlefield": ["Wastes"], "hand": ["Pithing Needle"]}
    dealer = first_turn(pool, A=a, B={"battlefield": ["Serra Angel", "Prodigal Pyromancer"]})
    assert "{p1} chooses Prodigal Pyromancer" in dealer.referee.game.log


def test_it_plays_the_face_of_a_land_that_it_needs(pool):
    a = {"battlefield": ["Island"], "hand": ["Riverglide Pathway", "Goblin Piker"]}
    assert "Goblin Piker" in names(first_turn(pool, A=a), "battlefield", 0)


def test_it_searches_for_the_land_that_completes_a_set(pool):
    lands = ["Urza's Mine", "Urza's Tower", "Wastes", "Expedition Map"]
    library = ["Conduit Pylons", "Urza's Tower", "Urza's Power Plant", "20 Myr Enforcer"]
    dealer = first_turn(pool, A={"battlefield": lands, "library": library})
    assert "Urza's Power Plant" in names(dealer, "battlefield", 0)


@pytest.mark.parametrize(("islands", "graveyard"), [(2, []), (5, ["Pact of Negation"])])
def test_it_makes_no_pact_that_it_cannot_keep(pool, islands, graveyard):
    a = {"battlefield": ["6 Mountain"], "hand": ["Inferno Titan"]}
    b = {"battlefield": [f"{islands} Island"], "hand": ["Pact of Negation"]}
    assert names(first_turn(pool, A=a, B=b), "graveyard", 1) == graveyard


def test_it_leaves_mana_for_ward_when_it_chooses_x(pool):
    a = {"battlefield": ["6 Island", "Hall of Storm Giants"]}
    hand = ["March of Otherworldly Light", "Supreme Verdict"]
    dealer = first_turn(pool, A=a, B={"battlefield": ["5 Plains"], "hand": hand, "life": 6})
    assert names(dealer, "exile", 0) == ["Hall of Storm Giants"]


def test_it_crews_what_arrives_as_combat_begins(pool):
    a = {"battlefield": ["Greasefang, Okiba Boss"], "graveyard": ["Parhelion II"]}
    assert first_turn(pool, A=a).referee.game.player(1).life == 20 - 5 - 4 - 4


def test_it_saves_removal_for_something_better_than_a_small_creature(pool):
    a = {"battlefield": ["2 Swamp"], "hand": ["Cast Down"]}
    assert names(first_turn(pool, A=a, B={"battlefield": ["Faerie Seer"]}), "graveyard", 0) == []


def test_short_of_lands_it_keeps_one_on_top(pool):
    hand = ["Elegant Parlor", "3 Voice of Victory", "Sand Scout", "Ajani, Nacatl Pariah"]
    library = ["Plains", "20 Ajani, Nacatl Pariah", "10 Plains"]
    dealer = first_turn(pool, A={"battlefield": ["Wastes"], "hand": hand, "library": library})
    assert names(dealer, "graveyard", 0) == []


def test_a_fault_in_its_thinking_leaves_the_turn_to_the_simple_bot(monkeypatch, caplog):
    monkeypatch.setattr(Appraiser, "score", lambda *_: 1 / 0)
    a = {"battlefield": ["Forest"], "hand": ["Forest", "Grizzly Bears"]}
    dealer = first_turn(Pool(builtin_cards()), A=a)
    assert names(dealer, "battlefield", 0) == ["Forest", "Forest", "Grizzly Bears"]
    assert "ZeroDivisionError" in caplog.text


def test_it_answers_a_kind_of_question_that_it_has_never_met(caplog):
    dealer = position(Pool(builtin_cards()), A={})
    question = Choose(0, "riddle", "Which?", [Option("a"), Option("b")], default=("b",))
    assert make_bot().choose(dealer.referee, question, dealer.known(0)) == ("b",)
    assert not caplog.text


@pytest.mark.parametrize(
    ("lands", "card"),
    [
        ("Swamp", "Moonshadow"),
        ("3 Mountain", "Tablet of Discovery"),
        ("Forest", "Patchwork Beastie"),
    ],
)
def test_it_casts_a_permanent_that_does_little_at_first(pool, lands, card):
    a = {"battlefield": [lands], "hand": [card], "library": ["20 Colossal Dreadmaw"]}
    assert card in names(first_turn(pool, A=a), "battlefield", 0)


def test_it_holds_a_second_legend_and_an_answer_with_nothing_to_answer(pool):
    hand = ["Isamaru, Hound of Konda", "Journey to Nowhere"]
    a = {"battlefield": ["3 Plains", "Isamaru, Hound of Konda"], "hand": hand}
    assert names(first_turn(pool, A=a), "hand", 0) == hand


def test_it_casts_what_will_reanimate_before_what_only_draws(pool):
    hand = ["Greasefang, Okiba Boss", "Read the Bones"]
    a = {"battlefield": ["2 Swamp", "Plains"], "hand": hand, "graveyard": ["Parhelion II"]}
    assert first_turn(pool, A=a).referee.game.player(1).life == 20 - 5 - 4 - 4


def test_a_turn_with_endless_things_to_try_costs_no_more_than_its_level_allows(pool, monkeypatch):
    meters, start = [], Meter.__init__
    monkeypatch.setattr(Meter, "__init__", lambda self: (start(self), meters.append(self))[0])
    board = ["12 Island", "12 Merfolk Looter", "6 Prodigal Pyromancer"]
    a = {"battlefield": board, "hand": ["7 Opt"], "library": ["40 Opt", "20 Grizzly Bears"]}
    dealer = position(pool, A=a, B={"battlefield": ["4 Hill Giant"], "life": 60})
    bots = [make_bot("quick", Random(0)), make_bot("simple", Random(0))]
    while dealer.referee.game.state.turn == 1:
        advance(dealer, bots)
    assert QUICK.turn * 0.9 < sum(meter.spent for meter in meters) < QUICK.turn * 1.25
