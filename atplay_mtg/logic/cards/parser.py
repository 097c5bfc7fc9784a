"""A memoising top-down parser, which finds every cheap reading of some tokens.

What it makes of a short phrase is kept for later texts. That must change no outcome, so the limits
below count only what is the same whether or not a phrase was read before.
"""

from bisect import bisect_right
from collections.abc import Hashable, Sequence
from operator import itemgetter
from typing import Any

from .patterns import RULE_COST
from .phrasebook import LONGEST_PHRASE, Phrasebook
from .text import spell_out
from .tries import END, Branch, Opening, word_for

# Card text may come from a stranger. Real lines stay below each of these.
MOST_TOKENS = 400
MOST_DEPTH = 75
MOST_STEPS = 10_000  # In reading whatever is too long for the phrasebook.
MOST_ROUNDS = 40  # Of one left-recursive category at one place.
MOST_TIED = 24  # Readings of one span as one category.
_KEPT = 4  # Past this many of those, only ties with the last are kept.


class TooComplex(Exception):
    """Text that would take too long to read."""


# How many tokens it covers, what its rules cost, and its value. The cheapest is the most specific.
Reading = tuple[int, int, Any]
_length_of, _cost_of = itemgetter(0), itemgetter(1)
# A category's readings at one place, how many tokens ahead it looked, and how many levels down.
_Result = tuple[Sequence[Reading], int, int]

PHRASEBOOK: Phrasebook[_Result] = Phrasebook(200_000)  # About 65 MB when full.


class Parser:
    def __init__(self, tokens: tuple[str, ...]) -> None:
        self.tokens = tokens
        self.furthest = 0  # The first token that no pattern got past.
        self._words = words = [*map(word_for, tokens), word_for(END)]
        self._keys: list[Hashable] = [
            word.key_at(at) if word.scanners else word.token for at, word in enumerate(words)
        ]
        self._memo: list[dict[str, _Result]] = [{} for _ in tokens]
        self._depth = self._height = self._steps = 0

    def whole(self, category: str) -> list[Reading]:
        """The readings of the whole text as a `category`, cheapest first."""
        size = len(self.tokens)
        first = self._words[0].opening(category) if size <= MOST_TOKENS else None
        if first is None:
            return []
        try:
            readings, ahead, _ = self._recall(0).get(category) or self._read(first, 0)
        except TooComplex:
            return []
        self.furthest = max(self.furthest, ahead)
        return [found for found in readings if found[0] == size]

    def _recall(self, at: int) -> dict[str, _Result]:
        known = self._memo[at] = PHRASEBOOK.recall(self._keys[at : at + LONGEST_PHRASE])
        return known

    def _read(self, first: Opening, start: int) -> _Result:
        category, values, scanner, root, recursion = first
        outer_furthest, outer_height = self.furthest, self._height
        self.furthest, self._height = start, 0
        self._depth += 1
        if self._depth > MOST_DEPTH:
            raise TooComplex
        found: list[Reading] = []
        if values or scanner:
            found = self._without_patterns(first, start)
        self._walk(root, start, start, 0, (), found)
        if found and recursion is not None:
            found = self._grow(recursion, start, found)
        elif len(found) > 1:
            found = _best(found)
        ahead = self.furthest - start
        result = self._memo[start][category] = (tuple(found), ahead, self._height + 1)
        if ahead < LONGEST_PHRASE:
            PHRASEBOOK.remember(self._keys[start : self.furthest + 1], category, result)
        self._depth -= 1
        self.furthest, self._height = outer_furthest, outer_height
        return result

    def _without_patterns(self, first: Opening, start: int) -> list[Reading]:
        found = [(1, RULE_COST, value) for value in first.values]
        if scan := first.scanner:
            found += [(end - start, RULE_COST, value) for end, value in scan(self.tokens, start)]
        self.furthest += max(map(_length_of, found), default=0)
        return found

    def _spelled(self, readings: Sequence[Reading], at: int, past: Branch) -> list[Reading]:
        """The readings that lead anywhere, each with its words. Pairing them counts as a rule."""
        return [
            (length, cost + RULE_COST, (value, spell_out(self.tokens[at : at + length])))
            for length, cost, value in readings
            if past.done or self._words[at + length][past]
        ]

    def _grow(self, onward: Branch, start: int, waiting: list[Reading]) -> list[Reading]:
        """Apply a category's left-recursive patterns, to the shortest readings first."""
        grown: list[Reading] = []
        for _ in range(MOST_ROUNDS):
            shortest, waiting = (waiting, []) if len(waiting) == 1 else _shortest(waiting)
            grown += shortest
            end = start + shortest[0][0]
            if self._words[end][onward] is not None:
                for _, cost, value in shortest:
                    self._walk(onward, start, end, cost, (value,), waiting)
            if not waiting:
                return grown
        raise TooComplex

    def _walk(
        self,
        branch: Branch,
        start: int,
        at: int,
        cost: int,
        values: tuple[Any, ...],
        found: list[Reading],
    ) -> None:
        """Follow every pattern on from `branch`, adding to `found` those that finish."""
        if self.furthest - start >= LONGEST_PHRASE:
            self._steps += 1
            if self._steps > MOST_STEPS:
                raise TooComplex
        words = self._words
        while edges := words[at][branch]:
            onward, holes = edges
            for category, first, past in holes:
                known = self._memo[at] or self._recall(at)
                readings, ahead, height = known.get(category) or self._read(first, at)
                if at + ahead > self.furthest:
                    self.furthest = at + ahead
                if height > self._height:
                    self._height = height
                    if self._depth + height > MOST_DEPTH:
                        raise TooComplex
                if past.spelled:
                    readings = self._spelled(readings, at, past)
                for length, used, value in readings:
                    end = at + length
                    for build, own in past.done:
                        built = value if build is None else build(*values, value)
                        if built is not None:
                            found.append((end - start, cost + used + own, built))
                    if words[end][past] is not None:
                        self._walk(past, start, end, cost + used, (*values, value), found)
            if onward is None:
                return
            branch, at = onward, at + 1
            if at > self.furthest:
                self.furthest = at
            for build, own in branch.done:
                built = values[0] if build is None else build(*values)
                if built is not None:
                    found.append((at - start, cost + own, built))


def _shortest(found: list[Reading]) -> tuple[list[Reading], list[Reading]]:
    """The best of the shortest readings, and all those that are longer."""
    found.sort(key=_length_of)
    count = bisect_right(found, found[0][0], key=_length_of)
    return _best(found[:count]), found[count:]


def _best(found: list[Reading]) -> list[Reading]:
    """The cheapest distinct readings of each span. A tie is kept whole, or dropped whole."""
    if len(found) == 1:
        return found
    found.sort(key=_cost_of)
    if len(set(map(_length_of, found))) == len(found):
        return found
    kept: list[Reading] = []
    values_by_length: dict[int, list[Any]] = {}
    dearest: dict[int, int] = {}
    for reading in found:
        length, cost, value = reading
        values = values_by_length.setdefault(length, [])
        if (len(values) < _KEPT or cost == dearest[length]) and value not in values:
            if len(values) == MOST_TIED:
                raise TooComplex
            values.append(value)
            dearest[length] = cost
            kept.append(reading)
    return kept
