"""A deck whose every name is a card's full name."""

from typing import NamedTuple


class Deck(NamedTuple):
    main: tuple[str, ...]  # One name for each copy, sorted, without the commanders.
    sideboard: tuple[str, ...] = ()
    commanders: tuple[str, ...] = ()
