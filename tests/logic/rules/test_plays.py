"""Which plays are listed, where that turns on targets or on cards that only their owner knows."""

from random import Random

import pytest

from atplay_mtg import load_deck
from atplay_mtg.decks.lookup import builtin_decks
from atplay_mtg.decks.sources import builtin_cards
from atplay_mtg.logic.cards import Pool
from atplay_mtg.logic.rules.designations.dungeons import DUNGEONS, room_ability
from atplay_mtg.logic.rules.designations.ring import RING
from atplay_mtg.logic.rules.engine.dealer import Dealer, DealtDeck
from atplay_mtg.logic.rules.engine.referee import Referee
from atplay_mtg.scenarios.model import Scenario
from atplay_mtg.scenarios.position import build
from atplay_mtg.seat.bots.sim import Pairing, play_game
from tests.kit.full_listings import comparing_listings
from tests.kit.positions import made_up, position


def labels(cards, battlefield, hand):
    zones = {"battlefield": battlefield, "hand": hand}
    side = {zone: [{"card": name} for name in names] for zone, names in zones.items()}
    pool = Pool(cards)
    state, secrets = build(Scenario.model_validate({"A": side, "B": {}}), cards, pool)
    dealer = Dealer(Referee(pool, state), secrets, lambda _: 0)
    return [option.label for option in dealer.question().options]


@pytest.mark.parametrize(
    ("battlefield", "hand", "listed"),
    [
        (["Swamp", "Swamp", "Killian, Ink Duelist"], ["Eviscerate"], True),
        (["Swamp", "Swamp", "Hill Giant"], ["Eviscerate"], False),
        (["Swamp"] * 3 + ["Shivan Dragon", "Hill Giant"], ["Dragon's Prey"], True),
        (["Swamp"] * 3 + ["Shivan Dragon"], ["Dragon's Prey"], False),
        (["Swamp", "Hill Giant"], ["Caustic Exhale", "Shivan Dragon"], True),
        (["Swamp", "Hill Giant"], ["Caustic Exhale", "Forest"], False),
        (["Hill Giant"], ["Blazing Shoal", "Shock"], True),
        (["Hill Giant"], ["Blazing Shoal", "Forest"], False),
    ],
)
def test_a_spell_is_listed_only_if_some_way_of_casting_it_can_be_paid(
    corpus, battlefield, hand, listed
):
    assert any(hand[0] in label for label in labels(corpus, battlefield, hand)) == listed


def after_opening(corpus, name, starter):
    """Turn 1's first priority, when seat 0 has used one such card from a hand full of them."""
    decks = [DealtDeck([name] * 20), DealtDeck(["Island"] * 20)]
    dealer = Dealer.start(Pool(corpus), decks, lambda _: 0)
    while (question := dealer.question()).kind != "priority":
        keys = [option.key for option in question.options]
        wanted = [f"p{starter + 1}"] if question.purpose == "start" else keys[:1]
        dealer.answer(tuple(wanted))
    return dealer.referee.game


@pytest.mark.parametrize(
    ("name", "starter", "in_play", "hand"),
    [
        ("Leyline of Sanctity", 0, 1, 6),
        ("Gemstone Caverns", 1, 1, 5),
        ("Gemstone Caverns", 0, 0, 7),
    ],
)
def test_opening_hand_actions(corpus, name, starter, in_play, hand):
    """CR 103.6a"""
    game = after_opening(corpus, name, starter)
    assert (len(game.permanents(0)), len(game.zone("hand", 0))) == (in_play, hand)


def test_a_card_revealed_from_the_opening_hand_triggers_in_the_first_upkeep(corpus):
    """CR 103.6b"""
    game = after_opening(corpus, "Chancellor of the Dross", 1)
    assert [game.name(i) for i in game.stack] == ["Chancellor of the Dross's ability"]


def test_every_room_and_ability_of_the_ring_is_understood():
    pool = Pool({})
    rooms = [(room, *rest) for rooms in DUNGEONS.values() for room, rest in rooms.items()]
    for room, text, *exits in rooms:
        assert room_ability(pool, room, text).effect is not None
        assert set(exits) <= {name for name, *_ in rooms}
    assert [len(pool.abilities(text)) for text in RING] == [1, 1, 1]


def test_targets_that_must_differ_are_found_among_many_that_are_alike():
    text = "Return three target cards with different names from your graveyard to your hand."
    for others, offered in ((["Island", "Swamp"], True), (["Island"], False)):
        side = {"hand": ["Spell"], "graveyard": ["80 Forest", *others]}
        options = position(made_up("Spell", text), A=side).question().options
        assert ("Cast Spell" in [option.label for option in options]) == offered


@pytest.mark.parametrize("seed", range(4))
def test_the_shortlist_lists_what_trying_every_card_would(seed):
    cards = builtin_cards()
    decks = tuple(load_deck(name, cards) for name in Random(seed).sample(builtin_decks(), 2))
    with comparing_listings():
        assert play_game(Pool(cards), Pairing(decks, ("random", "random"), seed)).error is None


@pytest.mark.parametrize("elves", [3, 29, 30, 31, 32, 400])
def test_x_may_be_as_large_as_can_be_paid(elves):
    side = {"hand": ["Blaze"], "battlefield": ["Mountain", f"{elves} Llanowar Elves"]}
    dealer = position(A=side)
    dealer.answer((dealer.question().options[1].key,))
    assert (dealer.question().least, dealer.question().most) == (0, elves)
