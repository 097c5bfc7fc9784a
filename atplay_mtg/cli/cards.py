"""`cards update`, `cards search`, `cards show` and `cards coverage`."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from ..decks.coverage import deck_files, folder_report, support
from ..decks.download import ATOMIC_CARDS_URL, update_cards
from ..decks.entries import faces_of
from ..decks.search import search_cards
from ..decks.sources import builtin_cards, downloaded_path, load_cards
from ..errors import InputError
from ..logic.cards import Pool, describe
from .options import cards_option, format_option, jobs_option
from .output import FINDING, json_option, say, say_json, say_lines
from .progress import download_bar, tracked


@click.group()
def cards() -> None:
    """Update, search, look up and count cards."""


@cards.command()
@click.option(
    "--url",
    default=ATOMIC_CARDS_URL,
    envvar="ATPLAY_MTG_CARDS_URL",
    show_default=True,
    help="Where to get the card data.",
)
@json_option
def update(url: str, as_json: bool) -> None:
    """Download every card from MTGJSON."""
    with download_bar() as bar:
        task = bar.add_task("Downloading", total=None)
        data, warning = update_cards(url, lambda n, of: bar.update(task, completed=n, total=of))
    if warning:
        say(warning, color="yellow", err=True)
    if as_json:
        say_json({"cards": len(data), "path": str(downloaded_path())})
    else:
        say(f"Saved {len(data):,} cards to {downloaded_path()}.")


@cards.command()
@click.argument("query", nargs=-1, required=True)
@format_option
@click.option("--limit", type=click.IntRange(1, 100_000), default=30, show_default=True)
@cards_option
@json_option
def search(
    query: tuple[str, ...], format_name: str, limit: int, cards_file: Path | None, as_json: bool
) -> None:
    """Find cards by words of their name, type or text, or by t:, o:, c:, id: and mv:."""
    data = load_cards(cards_file)
    found = [data[name] for name in search_cards(" ".join(query), data, format_name, limit)]
    if as_json:
        return say_json({"cards": found})
    for entry in found:
        cost = faces_of(entry)[0].get("mana_cost", "")
        say(f"{entry['name']} {cost}".strip() + f"  {entry.get('type_line', '')}")
    return None if found else say("No card matches.")


@cards.command()
@click.argument("name", nargs=-1, required=True)
@cards_option
@json_option
@click.pass_context
def show(ctx: click.Context, name: tuple[str, ...], cards_file: Path | None, as_json: bool) -> None:
    """Print how a card was understood, or the words that were not."""
    data, spelling = load_cards(cards_file), " ".join(name)
    found = data.names.find(spelling)
    if found is None:
        message = f'No card is named "{spelling}".'
        if suggestion := data.names.suggest(spelling):
            message += f" Did you mean {suggestion}?"
        if data is builtin_cards():
            message += " Only the built-in cards are known until you run `atplay-mtg cards update`."
        raise InputError(message)
    card = Pool(data).card(found)
    if as_json:
        understood = {"supported": not card.refused, "refused": card.refused}
        say_json({"name": found, **understood, "description": describe(card), "card": data[found]})
    else:
        say_lines(describe(card))
    ctx.exit(FINDING if card.refused else 0)


@cards.command()
@click.argument("folders", nargs=-1, type=click.Path(exists=True, file_okay=False, path_type=Path))
@cards_option
@jobs_option
@json_option
def coverage(
    folders: tuple[Path, ...], cards_file: Path | None, jobs: int | None, as_json: bool
) -> None:
    """Count the supported cards, and the playable main decks in each of FOLDERS."""
    with _without_collecting():
        data = load_cards(cards_file)
        names = [name for name, ok in tracked(support(data, jobs), "Compiling", len(data)) if ok]
    supported = set(names)
    reports = {
        str(folder): folder_report(paths, data, supported)
        for root in folders
        for folder, paths in deck_files(root).items()
    }
    if as_json:
        counts = {"total": len(data), "supported": len(names), "supported_names": names}
        say_json(counts | {"folders": {name: each._asdict() for name, each in reports.items()}})
        return
    say(f"{len(names):,} of {len(data):,} cards are supported ({len(names) / len(data):.1%}).")
    for folder, (decks, playable, blockers) in reports.items():
        say(f"{folder}: {playable} of {decks} main decks are playable ({playable / decks:.0%}).")
        if blockers:
            say("  Stopped by " + "; ".join(f"{name} ({n})" for name, n in blockers.items()))


@contextmanager
def _without_collecting() -> Iterator[None]:
    """Compiling makes many small objects and few cycles, so searching them would be wasted."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
