"""The default bot fights a creature at the size that its controller can afford to make it."""

import pytest

from atplay_mtg.logic.cards import Pool
from tests.kit.bot_turns import first_turn, names


@pytest.fixture(scope="module")
def pool(corpus):
    return Pool(corpus)


@pytest.fixture(autouse=True)
def no_fault_in_its_thinking(caplog):
    yield
    assert not caplog.get_records("call")


def attacks(dealer):
    return any("attacks" in line for line in dealer.referee.game.log)


@pytest.mark.parametrize(
    ("able", "unable"),
    [
        ({"battlefield": ["Frozen Shade", "4 Swamp"]}, {"battlefield": ["Frozen Shade", "Swamp"]}),
        (
            {"battlefield": ["Psychic Frog"], "hand": ["3 Swamp"]},
            {"battlefield": ["Psychic Frog"]},
        ),
        ({"battlefield": ["Atog", "Darksteel Relic"]}, {"battlefield": ["Atog"]}),
    ],
    ids=["mana", "discards", "sacrifices"],
)
def test_it_attacks_only_a_blocker_that_cannot_outgrow_the_attacker(pool, able, unable):
    a = {"battlefield": ["Hill Giant"]}
    assert not attacks(first_turn(pool, A=a, B=able))
    assert attacks(first_turn(pool, A=a, B=unable))


def test_it_knows_that_a_pump_for_once_a_turn_is_not_repeated(pool):
    b = {"battlefield": ["Basking Rootwalla", "8 Forest"]}
    assert attacks(first_turn(pool, A={"battlefield": ["Craw Wurm"]}, B=b))


def test_it_does_not_block_what_would_outgrow_and_kill_the_blocker(pool):
    a = {"battlefield": ["Frozen Shade", "4 Swamp"], "life": 40}
    dealer = first_turn(pool, A=a, B={"battlefield": ["Hill Giant"]})
    assert attacks(dealer)
    assert names(dealer, "battlefield", 1) == ["Hill Giant"]


def test_it_blocks_and_pumps_as_often_as_winning_the_fight_takes(pool):
    dealer = first_turn(
        pool, A={"battlefield": ["Juggernaut"]}, B={"battlefield": ["Frozen Shade", "5 Swamp"]}
    )
    assert names(dealer, "graveyard", 0) == ["Juggernaut"]
    assert names(dealer, "graveyard", 1) == []


def test_it_chump_blocks_what_could_be_pumped_to_lethal(pool):
    a = {"battlefield": ["Shivan Dragon", "12 Mountain"]}
    dealer = first_turn(pool, A=a, B={"battlefield": ["Birds of Paradise"], "life": 16})
    assert dealer.referee.game.player(1).life == 16
