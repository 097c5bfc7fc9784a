"""Finding a card by any of the ways people spell its name."""

import difflib
import re
import unicodedata
from collections.abc import Mapping
from functools import cached_property

from .entries import Entry

_NOT_SPELLING = re.compile(r"[\W_]+")


def fold(name: str) -> str:
    """A name without its case, accents, spacing and punctuation."""
    letters = unicodedata.normalize("NFKD", name.casefold()).replace("æ", "ae").replace("ʼ", "")
    return _NOT_SPELLING.sub("", letters)


class NameIndex:
    def __init__(self, names: Mapping[str, Entry], aliases: Mapping[str, str]) -> None:
        self._names = names
        self._aliases = aliases

    def find(self, spelling: str) -> str | None:
        """The full name of the card that `spelling` means."""
        if spelling in self._names:
            return spelling
        found = self._lowered.get(spelling.lower()) or self._folded.get(fold(spelling))
        if found:
            return found
        # Meld cards and reversible printings are listed with a second name that is no face.
        halves = [self._folded.get(fold(half)) for half in re.split("/+", spelling)]
        front, back = halves[0], halves[-1]
        if front is None or back is None or len(halves) != 2:
            return None
        melds = all(self._names[half].get("layout") == "meld" for half in (front, back))
        return front if melds or front == back else None

    def suggest(self, spelling: str) -> str | None:
        """The card that a misspelt name most likely means."""
        wanted = fold(spelling)[:60]
        pairs = {wanted[at : at + 2] for at in range(len(wanted) - 1)}
        near = [key for key in self._folded if abs(len(key) - len(wanted)) <= 4]
        near.sort(key=lambda key: -sum(pair in key for pair in pairs))
        close = difflib.get_close_matches(wanted, near[:200], n=1, cutoff=0.75)
        if not close and len(wanted) >= 4:
            close = [key for key in self._folded if key.startswith(wanted)]
        return self._folded[close[0]] if close else None

    @cached_property
    def _lowered(self) -> dict[str, str]:
        """Keeps apart the few names that differ only in punctuation."""
        return {name.lower(): name for name in self._names}

    @cached_property
    def _folded(self) -> dict[str, str]:
        """Where spellings collide, a whole name beats a front face, which beats a back face."""
        two_faced = [(name, name.split(" // ")) for name in self._names if " // " in name]
        index = {fold(faces[-1]): name for name, faces in two_faced}
        index |= {fold(faces[0]): name for name, faces in two_faced}
        index |= {fold(" and ".join(faces)): name for name, faces in two_faced}
        index |= {fold(name): name for name in self._names}
        for alias, meant in self._aliases.items():
            if name := index.get(fold(meant)):
                index.setdefault(fold(alias), name)
        index.pop("", None)
        return index
