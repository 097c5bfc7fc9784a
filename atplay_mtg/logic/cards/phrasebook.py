"""How short phrases have been read, since the same few make up most cards."""

from collections.abc import Hashable, Sequence
from typing import Generic, TypeVar

T = TypeVar("T")

LONGEST_PHRASE = 8  # Longer ones seldom come again.


class _Phrase(Generic[T]):
    __slots__ = ("longer", "results")

    def __init__(self) -> None:
        self.longer: dict[Hashable, _Phrase[T]] = {}
        self.results: dict[str, T] = {}


class Phrasebook(Generic[T]):
    """Each category's results, under the tokens that settled them. When full, it starts again."""

    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.clear()

    def clear(self) -> None:
        self.size = 0
        self._root: _Phrase[T] = _Phrase()

    def recall(self, tokens: Sequence[Hashable]) -> dict[str, T]:
        """By category, the results that hold for any text that begins with these tokens."""
        results: dict[str, T] = {}
        phrase = self._root
        for token in tokens:
            if token not in phrase.longer:
                break
            phrase = phrase.longer[token]
            results |= phrase.results
        return results

    def remember(self, tokens: Sequence[Hashable], category: str, result: T) -> None:
        if self.size >= self.capacity:
            self.clear()
        phrase = self._root
        for token in tokens:
            if token not in phrase.longer:
                phrase.longer[token] = _Phrase()
                self.size += 1
            phrase = phrase.longer[token]
        phrase.results[category] = result
        self.size += 1
