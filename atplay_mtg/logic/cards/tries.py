"""Each category's patterns as a trie, which is built as it is walked."""

from __future__ import annotations

from collections.abc import Hashable
from functools import cache, lru_cache
from typing import Any, NamedTuple

from ..rules.text.node_types import load_package
from . import grammar
from .patterns import (
    GUARDS,
    NUMBERED,
    SCANNERS,
    SPELLED,
    WORD_READERS,
    Builder,
    Either,
    Given,
    Hole,
    Item,
    Scanner,
    productions,
    read_pattern,
    same,
)
from .text import Inset

END = ""  # Follows the last token.
_BEGUN_BY: dict[str, list[str]] = {}  # By word, the categories with a pattern that starts so.


class _Thread(NamedTuple):
    """A pattern, part of the way through."""

    rest: tuple[Item, ...]
    build: Builder
    cost: int
    arguments: tuple[Any, ...]
    filled: tuple[int, ...] = ()  # The slots of the holes passed so far.


class Opening(NamedTuple):
    """All that is known of a category from the token at which it is read."""

    category: str
    values: tuple[Any, ...]  # What that token is by itself, without any pattern.
    scanner: Scanner | None
    root: Branch
    recursion: Branch | None  # Where patterns that begin with the category itself go on.


class Branch:
    """The patterns that have matched so far, by the word or the hole that each needs next."""

    __slots__ = ("_past_hole", "_past_word", "done", "holes", "own", "spelled", "words")

    def __init__(self, threads: list[_Thread], own: str = "", *, spelled: bool = False) -> None:
        self.done: list[tuple[Builder | None, int]] = []  # With no builder, the value passes on.
        self.words: dict[str, list[_Thread]] = {}
        self.holes: dict[str, list[_Thread]] = {}
        self.own = own  # The category, at its root.
        self.spelled = spelled  # Whether the hole that leads here wants its words too.
        self._past_word: dict[str, Branch] = {}
        self._past_hole: dict[str, Branch] = {}
        for thread in threads:
            self._add(thread)

    def _add(self, thread: _Thread) -> None:
        if not thread.rest:
            self.done.append((_from_holes(thread), thread.cost))
            return
        item, rest = thread.rest[0], thread.rest[1:]
        _, build, cost, arguments, filled = thread
        if isinstance(item, Either):
            for option in item.options:
                self._add(_Thread(option + rest, build, cost, arguments, filled))
        elif isinstance(item, Given):
            given = (*arguments[: item.slot], item.value, *arguments[item.slot + 1 :])
            self._add(_Thread(rest, build, cost, given, filled))
        elif isinstance(item, Hole):
            moved = _Thread(rest, build, cost, arguments, (*filled, item.slot))
            self.holes.setdefault(item.category, []).append(moved)
        else:
            self.words.setdefault(item, []).append(_Thread(rest, build, cost, arguments, filled))

    def past_word(self, token: str) -> Branch:
        if token not in self._past_word:
            self._past_word[token] = Branch(self.words[token])
        return self._past_word[token]

    def past_hole(self, category: str) -> Branch:
        if category not in self._past_hole:
            self._past_hole[category] = Branch(self.holes[category], spelled=category in SPELLED)
        return self._past_hole[category]


Edges = tuple[Branch | None, tuple[tuple[str, Opening, Branch], ...]]


class Word(dict[Branch, Edges | None]):
    """Maps a branch to where one token leads from it, and to the holes that it could start."""

    __slots__ = ("_alone", "_openings", "_values", "scanners", "token")

    def __init__(self, token: str) -> None:
        self.token = token
        self.scanners = SCANNERS.get(token, {})
        self._values = _values_of(token)
        self._alone = (*self._values, *self.scanners)  # The categories that need no pattern.
        self._openings: dict[str, Opening | None] = {}

    def __missing__(self, branch: Branch) -> Edges | None:
        onward = branch.past_word(self.token) if self.token in branch.words else None
        holes = [
            (found.category, found, branch.past_hole(hole))
            for hole in branch.holes
            if hole != branch.own and (found := self.opening(SPELLED.get(hole, hole)))
        ]
        edges = self[branch] = (onward, tuple(holes)) if onward or holes else None
        return edges

    def opening(self, category: str) -> Opening | None:
        """`None` if the category cannot start with this token."""
        lacks = _beginnings(category).isdisjoint
        if lacks(_BEGUN_BY.get(self.token, ())) and lacks(self._alone):
            return None
        if category not in self._openings:
            self._openings[category] = self._open(category)
        return self._openings[category]

    def _open(self, category: str) -> Opening | None:
        token, root = self.token, _root(category)
        if category in GUARDS and not isinstance(token, Inset) and not GUARDS[category](token):
            return None
        if category not in self._alone and not self[root]:
            return None
        values, scanner = self._values.get(category, ()), self.scanners.get(category)
        recursion = root.past_hole(category) if category in root.holes else None
        return Opening(category, values, scanner, root, recursion)

    def key_at(self, at: int) -> Hashable:
        """In place of a token with a scanner, which may look anywhere and so equals no other."""
        return (self.token, at) if self.token in NUMBERED else object()


@lru_cache(maxsize=4096)
def word_for(token: str) -> Word:
    load_grammar()
    return Word(token)


def _values_of(token: str) -> dict[str, tuple[Any, ...]]:
    """What a token is by itself, by category."""
    if isinstance(token, Inset):
        return {token.category: (token.value,)}
    found: dict[str, tuple[Any, ...]] = {}
    for category, read in WORD_READERS if token != END else ():
        if (value := read(token)) is not None:
            found[category] = (*found.get(category, ()), value)
    return found


def _from_holes(thread: _Thread) -> Builder | None:
    """A finished pattern's builder, as a function of just the holes that were passed."""
    _, build, _, blanks, filled = thread
    if len(filled) == len(blanks):
        return None if build is same else build

    def with_blanks(*values: Any) -> Any:
        arguments = list(blanks)
        for position, slot in enumerate(filled):
            arguments[slot] = values[position]
        return build(*arguments)

    return with_blanks


def load_grammar() -> None:
    load_package(grammar)


@cache
def _root(category: str) -> Branch:
    load_grammar()
    threads = []
    for production in productions(category):
        items, slots = read_pattern(production.pattern)
        threads.append(_Thread(items, production.build, production.cost, (None,) * slots))
    root = Branch(threads, category)
    for word in root.words:
        _BEGUN_BY.setdefault(word, []).append(category)
    return root


def leading(category: str) -> tuple[str, ...]:
    """The other categories that may begin this one, at any depth."""
    found = _first_holes(category)
    for each in found:
        found += [hole for hole in _first_holes(each) if hole not in found]
    return tuple(found)


def _first_holes(category: str) -> list[str]:
    return [SPELLED.get(hole, hole) for hole in _root(category).holes if hole != category]


@cache
def _beginnings(category: str) -> frozenset[str]:
    """A category and all that may begin it. Their roots get built, and so are in `_BEGUN_BY`."""
    return frozenset([category]).union(*map(_beginnings, _first_holes(category)))
