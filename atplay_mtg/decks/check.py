"""Whether a game can start with a deck."""

from ..errors import InputError
from ..logic.formats import deck_problems
from .carddata import CardData
from .deck import Deck
from .reading import read_deck
from .shelf import deck_text


def load_deck(
    source: str, cards: CardData, format_name: str = "casual", *, by_agreement: bool = False
) -> Deck:
    """The deck in a file, or a built-in one. Raises InputError unless a game can start with it."""
    deck, unknown, _ = read_deck(deck_text(source), cards, format_name)
    if problems := [*map(str, unknown), *deck_problems(format_name, cards, *deck)]:
        raise InputError("\n".join(problems))
    return deck
