"""`scenario`: run rules scenarios."""

from pathlib import Path

import click

from ..decks.sources import load_cards
from ..errors import InputError
from ..logic.cards import Pool
from ..scenarios.model import ScenarioFailed, read_scenarios
from ..scenarios.runner import run_scenario
from .options import cards_option
from .output import FINDING, json_option, say, say_json


@click.command()
@click.argument("files", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@cards_option
@json_option
def scenario(files: tuple[Path, ...], cards_file: Path | None, as_json: bool) -> None:
    """Run scenario FILES, or the .toml files in folders."""
    paths = [
        p for given in files for p in (sorted(given.rglob("*.toml")) if given.is_dir() else [given])
    ]
    cases = [(path, case) for path in paths for case in read_scenarios(path)]
    data = load_cards(cards_file)
    pool, failures = Pool(data), []
    for path, case in cases:
        try:
            run_scenario(case, data, pool)
        except ScenarioFailed as failure:
            failures.append({"file": str(path), "name": case.name, "reason": str(failure)})
        except InputError as error:
            raise InputError(f"{path}: {error}") from error
    passed = len(cases) - len(failures)
    if as_json:
        say_json({"passed": passed, "failed": len(failures), "failures": failures})
    else:
        for each in failures:
            say(f"{each['file']} {each['name']}".strip(), color="red")
            say(f"  {each['reason']}")
        say(f"{passed} passed, {len(failures)} failed")
    raise SystemExit(FINDING if failures else 0)
