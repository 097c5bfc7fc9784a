"""A memoising top-down parser. Each category's patterns form a trie, built as it is walked."""

from __future__ import annotations

import pkgutil
from collections.abc import Sequence
from functools import cache
from importlib import import_module
from typing import Any, NamedTuple

from . import grammar
from .patterns import (
    GUARDS,
    SCANNERS,
    SPELLED,
    WORD_READERS,
    Builder,
    Either,
    Given,
    Hole,
    Item,
    productions,
    read_pattern,
)
from .text import spell_out

# Card text may come from a stranger. Real lines stay far below each of these.
MOST_TOKENS = 400
MOST_DEPTH = 60
MOST_STEPS = 20_000
MOST_ROUNDS = 40  # Of one left-recursive category at one place.
_KEPT = 4  # Readings kept of one span as one category.


class TooComplex(Exception):
    """Text that would take too long to read."""


class Reading(NamedTuple):
    end: int
    rules: int  # How many were used. The reading with fewest is the most specific.
    value: Any


class _Thread(NamedTuple):
    """A pattern, part of the way through."""

    rest: tuple[Item, ...]
    build: Builder
    arguments: tuple[Any, ...]
    filled: tuple[int, ...] = ()  # The slots of the holes passed so far.


class _State:
    def __init__(self, threads: list[_Thread]) -> None:
        self.done: list[_Thread] = []
        self.words: dict[str, list[_Thread]] = {}
        self.holes: dict[str, list[_Thread]] = {}
        self._edges: dict[str, tuple[_State | None, list[tuple[str, _State]]]] = {}
        self._past_hole: dict[str, _State] = {}
        for thread in threads:
            self._add(thread)

    def _add(self, thread: _Thread) -> None:
        if not thread.rest:
            self.done.append(thread)
            return
        item, rest = thread.rest[0], thread.rest[1:]
        _, build, arguments, filled = thread
        if isinstance(item, Either):
            for option in item.options:
                self._add(_Thread(option + rest, build, arguments, filled))
        elif isinstance(item, Given):
            given = (*arguments[: item.slot], item.value, *arguments[item.slot + 1 :])
            self._add(_Thread(rest, build, given, filled))
        elif isinstance(item, Hole):
            moved = _Thread(rest, build, arguments, (*filled, item.slot))
            self.holes.setdefault(item.category, []).append(moved)
        else:
            self.words.setdefault(item, []).append(_Thread(rest, build, arguments, filled))

    def past(self, category: str) -> _State:
        if category not in self._past_hole:
            self._past_hole[category] = _State(self.holes[category])
        return self._past_hole[category]

    def edges(self, token: str) -> tuple[_State | None, list[tuple[str, _State]]]:
        """Where `token` leads as a word, and the holes that could start with it."""
        found = self._edges.get(token)
        if found is None:
            found = self._edges[token] = (
                _State(self.words[token]) if token in self.words else None,
                [(hole, self.past(hole)) for hole in self.holes if _may_start(hole, token)],
            )
        return found


@cache
def load_grammar() -> None:
    modules = pkgutil.walk_packages(grammar.__path__, f"{grammar.__name__}.")
    for name in sorted(module.name for module in modules):
        import_module(name)


@cache
def _root(category: str) -> _State:
    load_grammar()
    threads = []
    for production in productions(category):
        items, slots = read_pattern(production.pattern)
        threads.append(_Thread(items, production.build, (None,) * slots))
    return _State(threads)


@cache
def leading(category: str) -> tuple[str, ...]:
    """The other categories that may begin this one, at any depth."""
    found = [hole for hole in _root(category).holes if hole != category]
    for each in found:
        found += [hole for hole in _root(each).holes if hole not in found]
    return tuple(found)


@cache
def _first(category: str) -> tuple[frozenset[str], tuple[Builder, ...]]:
    every = (category, *leading(category))
    words = {first for each in every for first in _root(each).words}
    words.update(first for each in every for first, _ in SCANNERS.get(each, ()))
    return frozenset(words), tuple(read for each in every for read in WORD_READERS.get(each, ()))


def _may_start(category: str, token: str) -> bool:
    if category in GUARDS and not GUARDS[category](token):
        return False
    words, readers = _first(category)
    return token in words or any(read(token) is not None for read in readers)


class Parser:
    def __init__(self, tokens: Sequence[str]) -> None:
        self.tokens = tokens
        self.furthest = 0  # The first token that no pattern got past.
        self._memo: dict[tuple[str, int], list[Reading]] = {}
        self._depth = self._steps = 0

    def whole(self, category: str) -> list[Any]:
        """The values of the whole text as a `category`, best first."""
        size = len(self.tokens)
        if not 0 < size <= MOST_TOKENS:
            return []
        try:
            return [found.value for found in self.read(category, 0) if found.end == size]
        except TooComplex:
            return []

    def read(self, category: str, start: int) -> list[Reading]:
        known = self._memo.get((category, start))
        if known is not None:
            return known
        self._memo[category, start] = []
        self._depth += 1
        if self._depth > MOST_DEPTH:
            raise TooComplex
        root, token = _root(category), self.tokens[start]
        found: list[Reading] = []
        for read in WORD_READERS.get(category, ()):
            if (value := read(token)) is not None:
                found.append(Reading(start + 1, 1, value))
        for first, scan in SCANNERS.get(category, ()):
            if first == token:
                found += [Reading(end, 1, value) for end, value in scan(self.tokens, start)]
        self._walk(root, start, 1, (), found)
        if found and category in root.holes:
            found = self._grow(root.past(category), found)
        elif len(found) > 1:
            found = _best(found)
        if category in SPELLED:
            found = [
                r._replace(value=(r.value, spell_out(self.tokens[start : r.end]))) for r in found
            ]
        self._depth -= 1
        self._memo[category, start] = found
        return found

    def _grow(self, onward: _State, waiting: list[Reading]) -> list[Reading]:
        """Apply a category's left-recursive patterns, to the shortest readings first."""
        grown: list[Reading] = []
        for _ in range(MOST_ROUNDS):
            end = min([found.end for found in waiting])
            shortest = _best([found for found in waiting if found.end == end])
            waiting = [found for found in waiting if found.end != end]
            grown += shortest
            for found in shortest:
                self._walk(onward, end, found.rules + 1, (found.value,), waiting)
            waiting = [found for found in waiting if found.end != end]
            if not waiting:
                return grown
        raise TooComplex

    def _walk(
        self, state: _State, at: int, rules: int, values: tuple[Any, ...], found: list[Reading]
    ) -> None:
        self._steps += 1
        if self._steps > MOST_STEPS:
            raise TooComplex
        if at > self.furthest:
            self.furthest = at
        for thread in state.done:
            arguments = list(thread.arguments)
            for slot, value in zip(thread.filled, values, strict=True):
                arguments[slot] = value
            if (built := thread.build(*arguments)) is not None:
                found.append(Reading(at, rules, built))
        if at == len(self.tokens):
            return
        onward, holes = state.edges(self.tokens[at])
        if onward is not None:
            self._walk(onward, at + 1, rules, values, found)
        for category, past in holes:
            for end, used, value in self.read(category, at):
                self._walk(past, end, rules + used, (*values, value), found)


def _best(found: list[Reading]) -> list[Reading]:
    kept: list[Reading] = []
    by_end: dict[int, list[Any]] = {}
    for reading in sorted(found, key=lambda each: each.rules):
        values = by_end.setdefault(reading.end, [])
        if len(values) < _KEPT and reading.value not in values:
            values.append(reading.value)
            kept.append(reading)
    return kept
