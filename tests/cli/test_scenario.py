import json

import pytest
from click.testing import CliRunner

from atplay_mtg.cli import main

SHOCK = """
script = ["A cast Shock -> B", "resolve"]
A = { battlefield = ["Mountain"], hand = ["Shock"] }
expect.B.life = 18
"""


def run(tmp_path, text):
    path = tmp_path / "case.toml"
    path.write_bytes(text.encode())
    return CliRunner().invoke(main, ["scenario", "--json", str(path)])


@pytest.mark.parametrize(
    "text", [SHOCK, "\ufeff" + SHOCK.replace("\n", "\r\n").replace("Shock", "shock")]
)
def test_a_right_scenario_passes_however_it_was_saved(tmp_path, text):
    result = run(tmp_path, text)
    assert (result.exit_code, json.loads(result.stdout)) == (
        0,
        {"passed": 1, "failed": 0, "failures": []},
    )


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("18", "17", "life should be 17, but is 18"),
        ('"A cast', '"illegal A cast', "it was allowed"),
        ("-> B", "-> Mountain", "Mountain cannot be chosen"),
        ("Shock -> B", "Shock with kicker -> B", "cannot be done with kicker"),
        ("life = 18", 'graveyard = ["Shock"]', "graveyard should be ['Shock'], but is []"),
    ],
)
def test_a_wrong_scenario_is_a_finding(tmp_path, old, new, reason):
    result = run(tmp_path, SHOCK.replace(old, new))
    assert result.exit_code == 1
    assert reason in json.loads(result.stdout)["failures"][0]["reason"]


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("life", "lives", "expect.B.lives"),
        ('"Mountain"', '"Mountian"', "no card is named 'Mountian'"),
        ("resolve", "rest", "not a script line"),
        ("}", "", "case.toml"),
    ],
)
def test_an_unreadable_scenario_is_unusable_input(tmp_path, old, new, reason):
    result = run(tmp_path, SHOCK.replace(old, new))
    assert result.exit_code == 2
    assert reason in result.stderr
