import json
from itertools import product
from pathlib import Path
from random import Random

import pytest
from click.testing import CliRunner

from atplay_mtg import Archive, Deck, sim
from atplay_mtg.cli import main
from atplay_mtg.decks.check import load_deck
from atplay_mtg.decks.lookup import builtin_decks
from atplay_mtg.decks.sources import builtin_cards
from atplay_mtg.logic.cards import Pool
from atplay_mtg.logic.rules.engine.dealer import Dealer, DealtDeck
from atplay_mtg.logic.rules.engine.requests import Illegal
from atplay_mtg.logic.rules.engine.view import choices
from atplay_mtg.seat.bots import Bot, Stuck, blind_answers, make_bot
from atplay_mtg.seat.bots.sim import Pairing, advance, play_game, win_interval
from tests.kit.cards import every_card

BEARS = str(Path(__file__).parents[2] / "kit" / "bears.txt")
POOL = Pool(builtin_cards())


def decks(format_name="casual"):
    return [load_deck(name, builtin_cards(), format_name) for name in builtin_decks(format_name)]


def new_game():
    return Dealer.start(POOL, [DealtDeck(*deck) for deck in decks()[:2]], Random(0).randrange)


@pytest.mark.parametrize("games", [10, pytest.param(40, marks=pytest.mark.slow)])
def test_random_games_end_with_no_error(games):
    pairs = list(product(decks(), repeat=2))
    for seed in range(games):
        outcome = play_game(POOL, Pairing(pairs[seed % len(pairs)], ("random", "random"), seed))
        assert outcome.error is None, f"seed {seed}: {outcome.error}"


@pytest.mark.slow
@pytest.mark.parametrize("bot", ["random", "simple", "default"])
def test_a_commander_pod_ends(bot, caplog):
    outcome = play_game(POOL, Pairing(tuple(decks("commander")), (bot,) * 4, 1, commander=True))
    assert (outcome.error, len(outcome.winners), caplog.text) == (None, 1, "")


@pytest.mark.slow
def test_the_default_bot_beats_the_random_one_in_mirrors():
    wins = 0
    for seed, deck in enumerate(decks() * 2):
        bots = ("default", "random") if seed % 2 else ("random", "default")
        outcome = play_game(POOL, Pairing((deck, deck), bots, seed))
        assert outcome.error is None, f"seed {seed}: {outcome.error}"
        wins += outcome.winners == (bots.index("default"),)
    assert wins >= 2 * len(decks()) - 2


@pytest.mark.slow
def test_a_match_reports_the_play_and_the_draw_and_saves_what_can_be_verified(tmp_path):
    command = ["sim", "--deck", BEARS, "--bot=simple", "--best-of=3", "--games=1", "--json"]
    for more in ([], ["--save", str(tmp_path)]):
        report = json.loads(CliRunner().invoke(main, [*command, "--seed=5", *more]).stdout)
        assert sum(report["wins"]) == 1
        for seat in (0, 1):
            play, draw = report["on_the_play"][seat], report["on_the_draw"][seat]
            assert play["wins"] + draw["wins"] == report["wins"][seat]
            assert play["games"] == report["on_the_draw"][1 - seat]["games"] == 1 - draw["games"]
    assert CliRunner().invoke(main, ["verify", str(tmp_path / "5.atplay")]).exit_code == 0


@pytest.mark.slow
def test_a_saved_game_has_the_back_face_that_its_cards_meld_into(tmp_path):
    rats = Deck(("Graf Rats",) * 10 + ("Swamp",) * 10)
    report = sim(every_card(), [rats], "random", games=1, seed=1, save_in=str(tmp_path / "new"))
    assert report["failures"] == []
    assert "Chittering Host" in Archive.open(tmp_path / "new" / "1.atplay").verifier().pool


def test_a_gauntlet_plays_each_deck_in_a_folder_and_names_the_rest(tmp_path):
    (tmp_path / "bears.txt").write_text(Path(BEARS).read_text())
    (tmp_path / "notes.txt").write_text("4 No Such Card")
    command = ["sim", "--deck=embers", "--bot=random", "--games=2", "--jobs=1", "--json"]
    report = json.loads(CliRunner().invoke(main, [*command, "--gauntlet", str(tmp_path)]).stdout)
    assert (list(report["against"]), list(report["skipped"])) == (["bears.txt"], ["notes.txt"])
    assert report["games"] == sum(report["wins"]) + report["draws"] == 2


def test_a_bot_that_wants_only_illegal_things_still_finishes():
    class Wayward(Bot):
        def choose(self, referee, question, known):
            return (question.options[-1].key if question.kind == "priority" else "nonsense",)

    dealer, bots = new_game(), [Wayward(Random(0)), make_bot("random", Random(1))]
    assert any(not advance(dealer, bots) for _ in range(20_000))


def test_a_question_with_no_legal_answer_is_reported():
    def refuse(_answer):
        raise Illegal("never")

    dealer = new_game()
    known = dealer.known(dealer.question().player)
    with pytest.raises(Stuck, match="never"):
        make_bot("random").act(dealer.referee, known, refuse, dealer.referee.take_back)


def test_a_game_can_be_finished_from_choices_json_alone():
    dealer, rng = new_game(), Random(2)
    while question := dealer.question():
        for answer in blind_answers(choices(dealer.referee, dealer.known(question.player)), rng):
            try:
                dealer.answer(answer)
                break
            except Illegal:
                continue
        else:
            dealer.referee.take_back()
    assert any(" casts " in line for line in dealer.referee.game.log)


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [(81, 263, (0.2553, 0.3662)), (0, 20, (0.0, 0.1611)), (1, 29, (0.0061, 0.1718))],
)
def test_wilson_intervals(wins, games, interval):
    assert win_interval(wins, games) == pytest.approx(interval, abs=1e-4)
