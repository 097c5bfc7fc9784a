"""One position for each kind of blunder that the default bot has been seen to make."""

from random import Random

import pytest

from atplay_mtg.logic.cards import Pool
from atplay_mtg.logic.rules.engine.requests import Choose, Option, key_of
from atplay_mtg.seat.bots import make_bot
from atplay_mtg.seat.bots.planner import bot as planner
from atplay_mtg.seat.bots.planner.opening_hand import keeps
from atplay_mtg.seat.bots.sim import advance
from tests.kit.bot_turns import first_turn, names, position


@pytest.fixture(scope="module")
def pool(corpus):
    return Pool(corpus)


@pytest.fixture(autouse=True)
def no_fault_in_its_thinking(caplog):
    yield
    assert not caplog.get_records("call")


def test_it_burns_the_creature_that_would_die_behind_larger_ones(pool):
    theirs = ["Colossal Dreadmaw", "Serra Angel", "Craw Wurm", "Air Elemental", "Hill Giant"]
    a = {"battlefield": ["Mountain"], "hand": ["Lightning Bolt"], "life": 40}
    assert names(first_turn(pool, A=a, B={"battlefield": theirs}), "graveyard", 1) == ["Hill Giant"]


def test_it_gives_itself_the_good_modes_of_a_command(pool):
    a = {"battlefield": ["5 Wastes"], "hand": ["Kozilek's Command"], "library": ["20 Serra Angel"]}
    dealer = first_turn(pool, A=a)
    assert names(dealer, "battlefield", 0).count("Eldrazi Spawn Token") == 3
    assert names(dealer, "hand", 0) == ["Serra Angel"]


def test_it_ramps_by_destroying_its_own_indestructible_land(pool):
    lands, library = ["2 Mountain", "Slagwoods Bridge"], ["10 Serra Angel", "10 Swamp"]
    a = {"battlefield": lands, "hand": ["Cleansing Wildfire"], "library": library}
    dealer = first_turn(pool, A=a, B={"battlefield": ["Forest"]})
    assert {"Slagwoods Bridge", "Swamp"} <= set(names(dealer, "battlefield", 0))


def test_with_a_hand_of_counterspells_it_spends_one_on_a_small_creature(pool):
    a = {"battlefield": ["Island"], "hand": ["Faerie Seer"]}
    b = {"battlefield": ["2 Island"], "hand": ["3 Counterspell"]}
    assert names(first_turn(pool, A=a, B=b), "graveyard", 0) == ["Faerie Seer"]


def test_it_keeps_a_flash_creature_while_it_holds_up_a_counterspell(pool):
    a = {"battlefield": ["2 Island"], "hand": ["Counterspell", "Brineborn Cutthroat"]}
    dealer = first_turn(pool, A=a)
    assert "Brineborn Cutthroat" in names(dealer, "hand", 0)
    bots = [make_bot("default", Random(n)) for n in (0, 1)]
    while dealer.referee.game.state.turn == 2:
        advance(dealer, bots)
    assert "Brineborn Cutthroat" in names(dealer, "battlefield", 0)


def test_it_kills_the_small_flier_that_is_winning_the_race(pool):
    a = {"battlefield": ["2 Swamp", "Grizzly Bears"], "hand": ["Cast Down"], "life": 4}
    b = {"battlefield": ["Horned Turtle", "Flying Men"]}
    assert names(first_turn(pool, A=a, B=b), "graveyard", 1) == ["Flying Men"]


def test_it_aims_burn_at_a_player_whom_its_hand_will_finish(pool):
    a = {"battlefield": ["Mountain"], "hand": ["3 Lightning Bolt"]}
    assert first_turn(pool, A=a, B={"life": 9}).referee.game.player(1).life == 6


def test_with_nothing_to_cast_it_plays_the_land_that_enters_tapped(pool):
    dealer = first_turn(pool, A={"hand": ["Island", "Dimir Guildgate", "Swamp", "Dispel"]})
    assert names(dealer, "battlefield", 0) == ["Dimir Guildgate"]


def test_it_plays_last_the_land_that_another_would_cost_it(pool):
    a = {"hand": ["City of Traitors", "Island", "Omniscience"]}
    assert names(first_turn(pool, A=a), "battlefield", 0) == ["Island"]


def test_it_imprints_a_card_on_its_mox(pool):
    hand = ["Chrome Mox", "Serra Angel", "Savannah Lions"]
    dealer = first_turn(pool, A={"hand": hand})
    assert names(dealer, "battlefield", 0) == ["Chrome Mox", "Savannah Lions"]


def test_it_holds_a_permanent_that_shrinks_a_creature_until_there_is_one(pool):
    a = {"battlefield": ["2 Swamp"], "hand": ["Nowhere to Run"]}
    assert names(first_turn(pool, A=a), "hand", 0) == ["Nowhere to Run"]


def test_it_sacrifices_a_spent_artifact_and_not_a_land(pool):
    board = ["4 Swamp", "Vault of Whispers", "Ichor Wellspring"]
    a = {"battlefield": board, "hand": ["Fanatical Offering"], "library": ["20 Serra Angel"]}
    assert names(first_turn(pool, A=a), "graveyard", 0) == [
        "Fanatical Offering",
        "Ichor Wellspring",
    ]


def test_it_casts_a_creature_before_it_pays_as_much_to_animate_a_land(pool):
    a = {"battlefield": ["3 Forest", "Ba Sing Se"], "hand": ["Icetill Explorer"]}
    assert "Icetill Explorer" in names(first_turn(pool, A=a), "battlefield", 0)


def test_it_flickers_what_gains_by_entering_again(pool):
    board = ["5 Island", "Omen of the Sea"]
    a = {"battlefield": board, "hand": ["Yorion, Sky Nomad"], "library": ["20 Serra Angel"]}
    assert names(first_turn(pool, A=a), "hand", 0) == ["Serra Angel"]


def test_it_buries_a_vehicle_for_the_creature_that_returns_it(pool):
    board, hand = ["3 Swamp", "Greasefang, Okiba Boss"], ["Lively Dirge", "Cast Down"]
    a = {"battlefield": board, "hand": hand, "library": ["Parhelion II", "20 Swamp"]}
    dealer = first_turn(pool, A=a, B={"battlefield": ["Grizzly Bears"]})
    assert dealer.referee.game.player(1).life == 20 - 5 - 4 - 4


def test_it_keeps_a_blocker_home_against_a_creature_land(pool):
    a = {"battlefield": ["Hill Giant"], "life": 2}
    dealer = first_turn(pool, A=a, B={"battlefield": ["3 Swamp", "Mutavault"]})
    assert dealer.referee.game.player(1).life == 20


def test_it_keeps_a_hand_whose_lands_make_two_mana(pool):
    tomb, wastes, dear, usual = map(
        pool.card, ("Ancient Tomb", "Wastes", "Wurmcoil Engine", "Bottle Gnomes")
    )
    library = [wastes] * 20 + [dear] * 13 + [usual] * 20
    assert keeps([tomb] * 2 + [dear] * 5, library, 0, Random(0))
    assert not keeps([wastes] * 2 + [dear] * 5, library, 0, Random(0))


def test_it_plays_its_land_and_then_keeps_the_creature_that_counters(pool):
    a = {"battlefield": ["Island"], "hand": ["Island", "Spellstutter Sprite"]}
    assert names(first_turn(pool, A=a), "battlefield", 0) == ["Island", "Island"]


def test_it_does_not_wait_a_turn_for_a_narrow_counterspell(pool):
    a = {"battlefield": ["4 Island"], "hand": ["Spell Snare", "Enduring Curiosity"]}
    assert "Enduring Curiosity" in names(first_turn(pool, A=a), "battlefield", 0)


def test_after_a_mulligan_it_keeps_the_spell_that_it_can_cast(pool):
    dealer = position(pool, A={"hand": ["Swamp", "Dream Beavers", "Enduring Curiosity"]})
    game = dealer.referee.game
    game.state.turn = 0
    options = [Option(key_of(each), entity=each) for each in game.zone("hand", 0)]
    question = Choose(0, "cards", "Which goes to the bottom?", options, purpose="mulligan")
    assert make_bot().choose(dealer.referee, question, dealer.known(0)) == (options[2].key,)


def test_it_taps_none_of_its_own_to_fill_up_its_targets(pool):
    a = {"battlefield": ["7 Island"], "hand": ["Eddymurk Crab"]}
    log = first_turn(pool, A=a, B={"battlefield": ["Hill Giant"]}).referee.game.log
    assert "Eddymurk Crab triggers, targeting Hill Giant" in log


def test_it_weighs_only_one_of_many_like_triggers(pool, monkeypatch):
    weighed = []
    monkeypatch.setattr(planner, "_reaction", lambda search: weighed.append(search.root.me))
    a = {"battlefield": ["2 Forest", "6 Soul Warden"], "hand": ["Grizzly Bears"]}
    dealer = first_turn(
        pool, A=a, B={"battlefield": ["Forest", "Memnite"], "hand": ["Giant Growth"]}
    )
    assert dealer.referee.game.player(0).life == 26
    assert 0 < weighed.count(1) < 6


@pytest.mark.parametrize(
    "tapper", [["Master Decoy", "Plains"], ["Icy Manipulator", "Plains"]], ids=lambda b: b[0]
)
def test_it_taps_the_largest_attacker_before_it_can_attack(pool, tapper):
    a = {"battlefield": ["Grizzly Bears", "Shivan Dragon", "Forest"]}
    dealer = first_turn(pool, A=a, B={"battlefield": tapper})
    assert dealer.referee.game.player(1).life >= 18


def test_it_keeps_a_tapper_for_the_opponents_turn(pool):
    a = {"battlefield": ["Master Decoy", "Plains"]}
    dealer = first_turn(pool, A=a, B={"battlefield": ["Serra Angel"]})
    bots = [make_bot("default", Random(n)) for n in (0, 1)]
    while dealer.referee.game.state.turn == 2:
        advance(dealer, bots)
    assert dealer.referee.game.player(0).life == 20
