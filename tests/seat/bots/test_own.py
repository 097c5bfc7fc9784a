"""A developer's own bot, and the types of what it is given."""

import json
from typing import get_args

import pytest
from click.testing import CliRunner
from pydantic import TypeAdapter

import atplay_mtg as mtg
from atplay_mtg.cli import main
from atplay_mtg.decks.sources import builtin_cards
from atplay_mtg.seat.questions import QuestionKind
from tests.kit.seats import BEARS, deck

CARDS = builtin_cards()
DOCS = "docs/library.md"


def play(bot, games=1):
    return mtg.sim(CARDS, [deck()], [bot, "random"], games=games, seed=3)


def test_every_field_of_a_question_and_a_view_is_typed():
    shapes, kinds = (TypeAdapter(mtg.Question), TypeAdapter(mtg.View)), set()

    def check(*given):
        for shape, value in zip(shapes, given, strict=True):
            assert shape.validate_python(value, strict=True) == value  # It drops unknown fields.
        kinds.add(given[0]["kind"])

    def first_ones(question, view):
        check(question, view)
        if question["kind"] == "mulligan":
            hands = [["name" in card for card in each["hand"]] for each in view["players"]]
            assert hands == [[seat == question["player"]] * 7 for seat in (0, 1)]

    commanders = [mtg.load_deck(name, CARDS, "commander") for name in ("elas", "judith")]
    game = mtg.Exhibition(CARDS, commanders, mtg.Options(format="commander"), seed=1)
    check(game.settle().choices(), game.settle().view())
    report = mtg.sim(CARDS, [deck("embers"), deck("legion")], first_ones, games=1, seed=1)
    assert report["failures"] == []
    assert {"mulligan", "priority", "pay", "attackers", "targets"} <= kinds


def test_every_kind_of_question_is_documented(pytestconfig):
    table = (pytestconfig.rootpath / DOCS).read_text().partition("| `kind` |")[2]
    first_cells = " ".join(row.split("|")[1] for row in table.split("\n\n")[0].split("\n")[1:])
    assert [kind for kind in get_args(QuestionKind) if f"`{kind}`" not in first_cells] == []


def test_a_bots_answers_are_the_ones_played():
    def pacifist(question, view):
        assert all(card["controller"] != question["player"] for card in view["battlefield"])
        return ["pass"] if question["kind"] == "priority" else None

    assert play(pacifist, games=2)["failures"] == []


@pytest.mark.parametrize("answer", [["cast #999"], [], ["keep", "keep"]])
def test_a_refused_answer_is_logged_and_the_game_goes_on(answer, caplog):
    assert play(lambda question, view: answer)["errors"] == 0
    assert f"The bot's answer {answer} is refused" in caplog.text


def test_a_bots_own_mistakes_are_named():
    [failure] = play(lambda question, view: "pass")["failures"]
    assert "a list of strings" in failure["error"]
    with pytest.raises(ZeroDivisionError):
        list(mtg.Exhibition(CARDS, [deck()] * 2).play(lambda question, view: 1 / 0))
    with pytest.raises(mtg.InputError, match="one for each of the 2 seats"):
        mtg.sim(CARDS, [deck()], ["random"] * 3)


@pytest.mark.parametrize(
    ("decks", "bot", "jobs", "why"),
    [
        ([deck()], "nobody", 1, "the bots are"),
        ([deck()], ["random", 3], 1, "the bots are"),
        ([deck()], None, 1, "the bots are"),
        ([deck()], lambda question, view: None, 2, "top level of a module"),
        (["embers"], "random", 1, "load_deck"),
        ([mtg.Deck(("Nonesuch",) * 40)], "random", 1, "has no Nonesuch"),
    ],
)
def test_a_simulation_that_cannot_be_played_is_refused_before_any_game(decks, bot, jobs, why):
    with pytest.raises(mtg.InputError, match=why):
        mtg.sim(CARDS, decks, bot, games=2, jobs=jobs)


@pytest.mark.parametrize(("decks", "why"), [([], "two to four"), (["embers"] * 2, "load_deck")])
def test_an_exhibition_says_what_is_wrong_with_its_decks(decks, why):
    with pytest.raises(mtg.InputError, match=why):
        mtg.Exhibition(CARDS, decks)


def test_the_command_takes_a_bot_from_a_file_into_other_processes(tmp_path):
    (file := tmp_path / "mine.py").write_text("def broken(question, view): raise KeyError('mine')")
    command = ["sim", "--deck", BEARS, "--games=2", "--jobs=2", "--json", "--bot"]
    report = json.loads(CliRunner().invoke(main, [*command, f"{file}:broken"]).stdout)
    assert [failure["error"] for failure in report["failures"]] == ["KeyError: 'mine'"] * 2
    missing = CliRunner().invoke(main, [*command, f"{file}:other"])
    assert (missing.exit_code, "no function called other" in missing.stderr) == (2, True)
    (typo := tmp_path / "typo.py").write_text("def broken(:")
    unreadable = CliRunner().invoke(main, [*command, f"{typo}:broken"])
    assert (unreadable.exit_code, "SyntaxError" in unreadable.stderr) == (2, True)
