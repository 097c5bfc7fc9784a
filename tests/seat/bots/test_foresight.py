"""Blunders of the default bot that came of not looking past the present turn."""

from random import Random

import pytest

from atplay_mtg.logic.cards import Pool
from atplay_mtg.seat.bots.planner import bot as planner
from atplay_mtg.seat.bots.planner.opening_hand import keeps
from tests.kit.bot_turns import first_turn, names


@pytest.fixture(scope="module")
def pool(corpus):
    return Pool(corpus)


@pytest.fixture(autouse=True)
def no_fault_in_its_thinking(caplog):
    yield
    assert not caplog.get_records("call")


def attackers(dealer):
    return [line for line in dealer.referee.game.log if " attacks " in line]


# Mana


def test_it_pays_life_for_the_land_that_casts_its_best_spell(pool):
    a = {
        "battlefield": ["3 Forest"],
        "hand": ["Temple Garden", "Esika's Chariot", "Trained Armodon"],
    }
    assert "Esika's Chariot" in names(first_turn(pool, A=a), "battlefield", 0)


def test_it_pays_no_life_where_another_land_would_do(pool):
    hand = ["Steam Vents", "Ramunap Ruins", "Mountain", "Monastery Swiftspear", "Goblin Piker"]
    dealer = first_turn(pool, A={"hand": hand})
    assert names(dealer, "battlefield", 0) == ["Monastery Swiftspear", "Mountain"]


def test_it_plays_the_colors_that_its_next_turn_needs_before_a_creature_land(pool):
    hand = ["Mutavault", "Swamp", "Mountain", "Bloodtithe Harvester"]
    assert names(first_turn(pool, A={"hand": hand}), "battlefield", 0) != ["Mutavault"]


def test_it_discards_spells_and_not_the_lands_that_the_rest_wait_for(pool):
    hand = ["Jadzi, Steward of Fate", "2 Mountain", "2 Air Elemental"]
    a = {"battlefield": ["2 Island"], "hand": hand, "library": ["20 Air Elemental"]}
    assert names(first_turn(pool, A=a), "graveyard", 0) == ["Air Elemental"] * 2


def test_short_of_lands_it_digs_for_one(pool):
    hand = ["Consult the Star Charts", "Boomerang Basics", "3 Air Elemental"]
    a = {"battlefield": ["2 Island"], "hand": hand, "library": ["10 Island", "14 Air Elemental"]}
    dealer = first_turn(pool, A=a, B={"battlefield": ["Gran-Gran"]})
    assert "Consult the Star Charts" in names(dealer, "graveyard", 0)


def test_it_casts_a_creature_with_landfall_before_its_land(pool):
    a = {"battlefield": ["Forest"], "hand": ["Sazh's Chocobo", "Forest"]}
    assert "Sazh's Chocobo gets 1 +1/+1 counter" in first_turn(pool, A=a).referee.game.log


def test_it_spends_spare_mana_on_a_trick_that_draws(pool):
    board, library = ["2 Mountain", "Goblin Piker"], ["20 Hill Giant"]
    a = {"battlefield": board, "hand": ["Ancestral Anger"], "library": library}
    dealer = first_turn(pool, A=a, B={"battlefield": ["Wall of Stone"]})
    assert names(dealer, "hand", 0) == ["Hill Giant"]


def test_it_knows_that_mana_for_creatures_casts_nothing_else(pool):
    hand = ["Rockface Village", "Mountain", "Shock"]
    dealer = first_turn(pool, A={"hand": hand}, B={"battlefield": ["Goblin Guide"], "life": 2})
    assert dealer.referee.game.state.winners == (0,)


def test_it_spends_spare_mana_on_a_class_level(pool):
    dealer = first_turn(pool, A={"battlefield": ["3 Mountain", "Artist's Talent"]})
    assert "{p1} activates Artist's Talent" in dealer.referee.game.log


def test_it_mulligans_one_land_that_makes_two_mana_only_once(pool):
    crevice, piker = map(pool.card, ("Geothermal Crevice", "Goblin Piker"))
    library = [pool.card("Mountain")] * 17 + [piker] * 36
    assert not keeps([crevice] + [piker] * 6, library, 0, Random(0))


def test_it_mulligans_one_land_whose_color_needs_another(pool):
    verge, island, opt = map(pool.card, ("Riverpyre Verge", "Island", "Opt"))
    library = [island] * 15 + [opt] * 38
    assert keeps([island] + [opt] * 6, library, 0, Random(0))
    assert not keeps([verge] + [opt] * 6, library, 0, Random(0))


# Answers


def test_it_casts_removal_that_lets_its_victim_search(pool):
    a = {"battlefield": ["Plateau"], "hand": ["Path to Exile"], "library": ["20 Hill Giant"]}
    b = {"battlefield": ["Serra Angel"], "library": ["20 Island"]}
    assert names(first_turn(pool, A=a, B=b), "exile", 1) == ["Serra Angel"]


@pytest.mark.parametrize("edict", ["Strategic Betrayal", "Tithing Blade"])
def test_it_holds_an_edict_until_there_is_a_creature(pool, edict):
    a = {"battlefield": ["2 Swamp"], "hand": [edict]}
    assert len(names(first_turn(pool, A=a, B={"graveyard": ["2 Think Twice"]}), "hand", 0)) == 1


def test_it_holds_a_room_that_burns_until_there_is_a_creature(pool):
    a = {"battlefield": ["2 Mountain"], "hand": ["Roaring Furnace // Steaming Sauna"]}
    assert len(names(first_turn(pool, A=a), "hand", 0)) == 1


def test_it_destroys_its_own_artifact_where_that_is_rewarded(pool):
    a = {"battlefield": ["Mountain", "Ichor Wellspring"], "hand": ["Gleeful Demolition"]}
    dealer = first_turn(pool, A=a, B={"battlefield": ["Ornithopter"]})
    assert names(dealer, "graveyard", 0) == ["Gleeful Demolition", "Ichor Wellspring"]


@pytest.mark.parametrize(("theirs", "held"), [("Yoked Ox", 1), ("Serra Angel", 0)])
def test_it_keeps_an_aura_that_pacifies_for_a_real_threat(pool, theirs, held):
    a = {"battlefield": ["3 Island"], "hand": ["Claustrophobia"]}
    assert len(names(first_turn(pool, A=a, B={"battlefield": [theirs]}), "hand", 0)) == held


def test_it_gives_each_amount_of_damage_to_what_that_will_kill(pool):
    a = {"battlefield": ["5 Mountain"], "hand": ["Cone of Flame"]}
    dealer = first_turn(
        pool, A=a, B={"battlefield": ["Hill Giant", "Grizzly Bears", "Ornithopter"]}
    )
    assert names(dealer, "graveyard", 1) == ["Grizzly Bears", "Hill Giant"]


def test_it_pays_only_the_x_that_it_needs(pool):
    hand = ["March of Otherworldly Light", "4 Serra Angel"]
    a = {"battlefield": ["4 Plains"], "hand": hand, "life": 4}
    dealer = first_turn(pool, A=a, B={"battlefield": ["Air Elemental"]})
    assert names(dealer, "exile", 1) == ["Air Elemental"]
    assert names(dealer, "exile", 0) == ["Serra Angel"]


def test_it_leaves_them_the_removal_that_hits_nothing_of_its_own(pool):
    a = {"battlefield": ["Swamp"], "hand": ["Duress"], "library": ["20 Serra Angel"]}
    b = {"battlefield": ["3 Island"], "hand": ["Requiting Hex", "Stock Up"]}
    assert names(first_turn(pool, A=a, B=b), "graveyard", 1) == ["Stock Up"]


# What lasts


def test_it_does_not_warp_a_creature_to_no_purpose(pool):
    a = {"battlefield": ["2 Plains"], "hand": ["Exalted Sunborn"]}
    assert names(first_turn(pool, A=a), "hand", 0) == ["Exalted Sunborn"]


def test_it_plays_its_land_though_copies_that_will_not_last_look_tempting(pool):
    board = ["6 Mountain", "Kiki-Jiki, Mirror Breaker", "Wall of Stone"]
    dealer = first_turn(pool, A={"battlefield": board, "hand": ["Mountain"]})
    assert names(dealer, "hand", 0) == []
    assert not any("activates" in line for line in dealer.referee.game.log)


def test_it_keeps_a_blocker_home_against_a_planeswalker_that_will_be_a_creature(pool):
    gideon = {"card": "Gideon, Ally of Zendikar", "counters": {"loyalty": 6}}
    a = {"battlefield": ["Hill Giant"], "life": 5}
    assert not attackers(first_turn(pool, A=a, B={"battlefield": [gideon]}))


def test_it_keeps_its_chump_blocker_for_when_life_is_short(pool):
    b = {"battlefield": ["Goblin Piker"], "life": 16}
    assert (
        names(first_turn(pool, A={"battlefield": ["Stoneshock Giant"]}, B=b), "graveyard", 1) == []
    )


def test_it_scries_when_that_costs_nothing(pool):
    dealer = first_turn(pool, A={"battlefield": ["Sigiled Starfish"]})
    assert "{p1} activates Sigiled Starfish" in dealer.referee.game.log


def test_it_does_not_attack_with_no_power(pool):
    assert not attackers(first_turn(pool, A={"battlefield": ["Arboreal Grazer"]}))


def test_it_does_not_draw_the_cards_that_keep_its_library_the_longer(pool):
    a = {"battlefield": ["3 Island"], "hand": ["Divination"], "library": ["9 Cancel"]}
    assert names(first_turn(pool, A=a, B={"library": ["8 Island"]}), "hand", 0) == ["Divination"]


def test_it_adds_no_extra_draw_that_would_empty_its_library_first(pool):
    a = {"battlefield": ["3 Swamp", "Phyrexian Arena"], "hand": ["Phyrexian Arena"]}
    dealer = first_turn(pool, A=a | {"library": ["18 Swamp"]}, B={"library": ["10 Island"]})
    assert names(dealer, "hand", 0) == ["Phyrexian Arena"]


def test_it_casts_a_spell_that_will_happen_every_turn(pool):
    a = {"battlefield": ["7 Mountain"], "hand": ["Improvisation Capstone"]}
    dealer = first_turn(
        pool, A=a | {"library": ["20 Mountain", "20 Cancel"]}, B={"library": ["9 Island"]}
    )
    assert "Improvisation Capstone" in names(dealer, "exile", 0)


# Combos


def test_it_discards_a_vehicle_as_a_cost_to_return_it(pool):
    board = ["3 Swamp", "Plains", "Greasefang, Okiba Boss"]
    hand = ["Bitter Triumph", "Greasefang, Okiba Boss", "Parhelion II"]
    dealer = first_turn(
        pool, A={"battlefield": board, "hand": hand}, B={"battlefield": ["Hill Giant"]}
    )
    assert dealer.referee.game.player(1).life == 20 - 5 - 4 - 4


@pytest.mark.parametrize(
    ("piece", "missing"),
    [
        ({"graveyard": ["Parhelion II"]}, "Greasefang, Okiba Boss"),
        ({"graveyard": ["Archon of Cruelty"]}, "Zombify"),
        ({"hand": ["Demonic Tutor", "Archon of Cruelty"]}, "Show and Tell"),
    ],
)
def test_it_tutors_for_the_half_of_a_combo_that_it_will_cast_next_turn(pool, piece, missing):
    library = ["Greasefang, Okiba Boss", "Zombify", "Show and Tell", "Serra Angel", "16 Swamp"]
    lands = ["Swamp", "Underground Sea", {"card": "Plains", "tapped": True}]
    a = {"battlefield": [*lands, lands[-1]], "hand": ["Demonic Tutor"], "library": library}
    assert missing in names(first_turn(pool, A=a | piece), "hand", 0)


def test_it_plans_nothing_in_a_game_that_it_has_imagined_winning(pool):
    game = first_turn(pool, A={}).referee.game
    game.state.step = "endOfTurn"
    game.update_player(1, lost=True)
    assert not planner._may_plan(game, 0)
