"""How many cards, and how many real decks, the compiler supports."""

from collections import Counter
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import NamedTuple

from ..errors import InputError
from ..logic.cards import Pool
from .carddata import CardData
from .lookup import deck_text
from .parallel import map_with_pool
from .reading import read_deck

_BLOCKERS_SHOWN = 10


class FolderReport(NamedTuple):
    decks: int
    playable: int  # Decks whose main deck and commanders are all supported.
    blockers: dict[str, int]  # The cards that stop most decks, and how many each stops.


def support(cards: CardData, jobs: int | None = None) -> Iterator[tuple[str, bool]]:
    """Each card's name, and whether every word of it is understood."""
    names = sorted(cards)
    return zip(names, map_with_pool(_is_supported, names, cards, jobs), strict=True)


def deck_files(folder: Path) -> dict[Path, list[Path]]:
    """The files under a folder, grouped by the folder that holds them."""
    groups: dict[Path, list[Path]] = {}
    for path in sorted(folder.rglob("*")):
        if path.is_file() and not any(part[0] == "." for part in path.relative_to(folder).parts):
            groups.setdefault(path.parent, []).append(path)
    return groups


def folder_report(paths: list[Path], cards: CardData, supported: Collection[str]) -> FolderReport:
    blockers: Counter[str] = Counter()
    playable = 0
    for path in paths:
        try:
            deck, unknown, _ = read_deck(deck_text(str(path)), cards)
        except InputError as error:
            raise InputError(f"{path}: {error}") from error
        missing = {name for name in deck.main if name not in supported}
        missing.update(card.name for card in unknown)
        blockers.update(sorted(missing))
        playable += not missing
    return FolderReport(len(paths), playable, dict(blockers.most_common(_BLOCKERS_SHOWN)))


def _is_supported(pool: Pool, name: str) -> bool:
    return not pool.compile(name).refused  # Keeping every tree would be slower.
