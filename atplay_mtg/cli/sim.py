"""`sim`: many bot games between the same decks."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import click

from ..decks.coverage import deck_files
from ..decks.deck import Deck
from ..decks.lookup import builtin_decks
from ..decks.sources import load_cards
from ..errors import InputError
from ..records.models import Options
from ..seat.bots import BotChoice, simulation
from ..seat.bots.sim import win_interval
from .bot_choice import BOT
from .deck_choice import chosen_deck
from .options import cards_option, format_option, jobs_option
from .output import FINDING, json_option, say, say_json
from .progress import tracked


@click.command()
@click.option(
    "--deck", "sources", multiple=True, help="A deck file or built-in deck. One for each seat."
)
@click.option(
    "--bot",
    "bots",
    multiple=True,
    type=BOT,
    default=["default"],
    help="One for every seat, or one for each.  [default: default]",
)
@click.option("--games", type=click.IntRange(1, 1_000_000), default=100, show_default=True)
@click.option("--seed", type=int, help="The first game's seed; each later game adds one.")
@click.option("--best-of", type=click.Choice([1, 3]), default=1, help="Play matches of three.")
@click.option(
    "--gauntlet",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Play one --deck against each deck in this folder.",
)
@click.option(
    "--save",
    "save_in",
    type=click.Path(file_okay=False, path_type=Path),
    help="Keep each game in this folder, to replay.",
)
@format_option
@cards_option
@jobs_option
@json_option
@click.pass_context
def sim(
    ctx: click.Context,
    sources: tuple[str, ...],
    bots: tuple[BotChoice, ...],
    games: int,
    seed: int | None,
    best_of: int,
    gauntlet: Path | None,
    save_in: Path | None,
    format_name: str,
    cards_file: Path | None,
    jobs: int | None,
    as_json: bool,
) -> None:
    """Play decks against each other with bots. A single deck plays itself."""
    if gauntlet and len(sources) != 1:
        raise click.UsageError("A gauntlet tests one deck, so give one --deck.")
    commander = format_name == "commander"
    sources = sources or tuple(builtin_decks(format_name)[: 4 if commander else 2])
    if len(sources) > 4:
        raise click.UsageError("A game has at most four seats, so give at most four --deck.")
    cards = load_cards(cards_file)
    read = partial(chosen_deck, cards=cards, options=Options(format=format_name, best_of=best_of))
    loaded = {source: read(source) for source in dict.fromkeys(sources)}
    sources = sources * 2 if len(sources) == 1 else sources
    bots = bots * len(sources) if len(bots) == 1 else bots
    if len(bots) != len(sources):
        raise click.UsageError(f"Give one --bot, or one for each of the {len(sources)} seats.")
    play = partial(
        simulation.sim,
        cards,
        bots=bots,
        games=games,
        seed=seed,
        jobs=jobs,
        best_of=best_of,
        progress=lambda outcomes: tracked(outcomes, "Playing", games),
    )
    if gauntlet:
        rivals, skipped = _decks_in(gauntlet, read)
        against = {
            name: play([loaded[sources[0]], rival], save_in=save_in and save_in / name)
            for name, rival in rivals.items()
        }
        report = _gauntlet_report(against, skipped)
    else:
        report = play([loaded[source] for source in sources], save_in=save_in)
    if as_json:
        say_json(report)
    elif gauntlet:
        _print_gauntlet(report)
    else:
        seats = [f"{source} ({bot} bot)" for source, bot in zip(sources, bots, strict=True)]
        _print(report, seats, best_of)
    ctx.exit(FINDING if report["errors"] else 0)


def _decks_in(folder: Path, read: Callable[[str], Deck]) -> tuple[dict[str, Deck], dict[str, str]]:
    """The playable decks by their paths in the folder, and why each other file is not one."""
    decks, skipped = {}, {}
    for path in (path for paths in deck_files(folder).values() for path in paths):
        name = path.relative_to(folder).as_posix()
        try:
            decks[name] = read(str(path))
        except InputError as error:
            skipped[name] = str(error)
    if not decks:
        why = next(iter(skipped.values()), "it is empty")
        raise InputError(f"{folder} holds no deck that can be played: {why}")
    return decks, skipped


def _gauntlet_report(against: dict[str, dict[str, Any]], skipped: dict[str, str]) -> dict[str, Any]:
    totals = {
        key: sum(each[key] for each in against.values()) for key in ("games", "errors", "draws")
    }
    wins = [sum(each["wins"][seat] for each in against.values()) for seat in (0, 1)]
    intervals = [win_interval(count, totals["games"] - totals["errors"]) for count in wins]
    return {**totals, "wins": wins, "intervals": intervals, "against": against, "skipped": skipped}


def _print_gauntlet(report: dict[str, Any]) -> None:
    rows = {**report["against"], "All of them": report}
    for name, each in rows.items():
        say(f"{name:{max(map(len, rows))}}  {_win_rate(each, 0)}")
        _print_failures(each)
    for name, why in report["skipped"].items():
        first_problem = " ".join(line.strip() for line in why.splitlines()[:2])
        say(f"Skipped {name}: {first_problem.split(f'{name}: ', 1)[-1]}", color="yellow")


def _win_rate(report: dict[str, Any], seat: int) -> str:
    wins, (low, high) = report["wins"][seat], report["intervals"][seat]
    rate = wins / max(1, report["games"] - report["errors"])
    return f"{wins:5} wins  {rate:6.1%}  (95% interval {low:.1%} to {high:.1%})"


def _print(report: dict[str, Any], seats: list[str], best_of: int) -> None:
    one, many = ("game", "games") if best_of == 1 else ("match", "matches")
    finished = max(1, report["games"] - report["errors"])
    for seat, name in enumerate(seats):
        play, draw = (
            "{wins} of {games}".format(**report[key][seat])
            for key in ("on_the_play", "on_the_draw")
        )
        say(f"{name:{max(map(len, seats))}}  {_win_rate(report, seat)}")
        say(f"  {play} on the play, {draw} on the draw")
    say(
        f"{report['games']} {one if report['games'] == 1 else many} from seed {report['seed']}: "
        f"{report['draws']} drawn, "
        f"{report['turns'] / finished:.1f} turns each, {report['cpu_s']:.1f} CPU seconds."
    )
    _print_failures(report)


def _print_failures(report: dict[str, Any]) -> None:
    for failure in report.get("failures", ()):
        say(f"The game with seed {failure['seed']} failed: {failure['error']}", color="red")
