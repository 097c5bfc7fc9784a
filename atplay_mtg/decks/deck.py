"""A deck whose every name is a card's full name."""

from collections.abc import Iterable
from typing import NamedTuple

from ..errors import InputError


class Deck(NamedTuple):
    main: tuple[str, ...]  # One name for each copy, sorted, without the commanders.
    sideboard: tuple[str, ...] = ()
    commanders: tuple[str, ...] = ()


def check_loaded(decks: Iterable[object]) -> None:
    """The commands take a deck by its name, which the library's callers may expect too."""
    for deck in decks:
        if not isinstance(deck, tuple):
            raise InputError(f"{deck!r} is not a Deck: `load_deck` makes one from a name or a file")
