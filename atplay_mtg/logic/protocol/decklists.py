"""Decklists as actions spell them, and the hidden choice of a deck between games."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ..formats import MOST_CARDS
from ..rules.engine.requests import Illegal
from .actions import Reader, quoted


class Decklist(NamedTuple):
    main: tuple[str, ...]  # Sorted, as is the sideboard.
    sideboard: tuple[str, ...] = ()
    commanders: tuple[str, ...] = ()

    def spelt(self) -> str:
        return " ".join(["main", *_counted(self.main), "sideboard", *_counted(self.sideboard)])

    @classmethod
    def read(cls, reader: Reader, commanders: tuple[str, ...]) -> "Decklist":
        """Reads to the end of the action."""
        main: list[str] = []
        sideboard: list[str] = []
        part = main
        reader.expect("main")
        while not reader.done:
            if part is main and reader.accept("sideboard"):
                part = sideboard
                continue
            copies = reader.number()
            if not 0 < copies <= MOST_CARDS - len(main) - len(sideboard):
                raise Illegal(f"a decklist holds 1 to {MOST_CARDS} cards")
            part += [reader.name()] * copies
        return cls(tuple(sorted(main)), tuple(sorted(sideboard)), commanders)

    def selection(self, main: Sequence[str]) -> bytes:
        """One bit for each registered card, set if it goes in `main`."""
        wanted, bits = Counter(main), 0
        for index, name in enumerate(self._registered()):
            if wanted[name]:
                wanted[name] -= 1
                bits |= 1 << index
        if missing := sorted(+wanted):
            raise Illegal(f"too few copies of {missing[0]} are registered")
        return bits.to_bytes(selection_bytes(len(self._registered())), "little")

    def selected(self, selection: bytes) -> "Decklist":
        bits, cards = int.from_bytes(selection, "little"), self._registered()
        main = tuple(name for index, name in enumerate(cards) if bits >> index & 1)
        sideboard = tuple(name for index, name in enumerate(cards) if not bits >> index & 1)
        return Decklist(main, sideboard, self.commanders)

    def _registered(self) -> list[str]:
        return sorted(self.main + self.sideboard)


def selection_bytes(cards: int) -> int:
    return (cards + 7) // 8


def _counted(names: Sequence[str]) -> list[str]:
    return [f"{copies} {quoted(name)}" for name, copies in Counter(names).items()]
