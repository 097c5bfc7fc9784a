"""The pattern language in which grammar is written, and the rules declared with it."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from .text import tokenize

Builder = Callable[..., Any]
Scanner = Callable[[Sequence[str], int], Iterable[tuple[int, Any]]]
B = TypeVar("B", bound=Builder)

RULE_COST = 1_000  # A reading costs this for each rule, less one for each that wins ties.
UNNUMBERED = 1_000  # Until the binder numbers a target, its index is at least this.
_PIECE = re.compile(r"<[^>]+>|[\w'-]+\(e?s\)|[][()|]|[^][()|<\s]+")


class Hole(NamedTuple):
    category: str
    slot: int


class Given(NamedTuple):
    """An argument that the words just matched have settled."""

    value: Any
    slot: int


class Either(NamedTuple):
    options: tuple[tuple["Item", ...], ...]


Item = str | Hole | Given | Either


class Production(NamedTuple):
    name: str  # Its builder's, or empty for a fixed phrase.
    pattern: str | tuple[str, ...]  # A tuple is literal tokens.
    build: Builder
    cost: int = RULE_COST


PRODUCTIONS: dict[str, list[Production]] = {}
WORD_READERS: list[tuple[str, Callable[[str], Any]]] = []
SCANNERS: dict[str, dict[str, Scanner]] = {}  # By first token, and then by category.
NUMBERED: set[str] = set()
GUARDS: dict[str, Callable[[str], bool]] = {}
SPELLED: dict[str, str] = {}


def rule(category: str, *patterns: str, wins_ties: bool = False) -> Callable[[B], B]:
    """Declare that each pattern is a `category`, whose value the decorated function builds.

    `wins_ties` marks a special case of a more general rule that reads the same words.
    """

    def declare(build: B) -> B:
        cost = RULE_COST - wins_ties
        made = [Production(build.__name__, pattern, build, cost) for pattern in patterns]
        PRODUCTIONS.setdefault(category, []).extend(made)
        return build

    return declare


def same(value: Any) -> Any:
    """The builder of a pattern that means what its one hole does."""
    return value


def phrases(category: str, values: Mapping[str, Any], *, wins_ties: bool = False) -> None:
    """Declare patterns without holes, each with its value."""
    for pattern, value in values.items():
        made = Production("", pattern, _constant(value), RULE_COST - wins_ties)
        PRODUCTIONS.setdefault(category, []).append(made)


def include(category: str, *others: str) -> None:
    """Declare that each of `others` is also a `category`."""
    for other in others:
        PRODUCTIONS.setdefault(category, []).append(Production("", f"<{other}>", same))


def exactly(category: str, text: str, value: Any) -> None:
    """Tie a one-off definition to its exact text, with `~` for the card itself."""
    PRODUCTIONS.setdefault(category, []).append(Production("", tokenize(text), _constant(value)))


def word(category: str) -> Callable[[B], B]:
    """Declare a function that reads one token as a `category`, or gives `None`."""

    def declare(read: B) -> B:
        WORD_READERS.append((category, read))
        return read

    return declare


def scanner(category: str, first: str) -> Callable[[B], B]:
    """Declare a function of `(tokens, start)`, tried at `first`, that yields `(end, value)`."""

    def declare(scan: B) -> B:
        SCANNERS.setdefault(first, {})[category] = scan
        return scan

    return declare


def numbered(category: str, token: str, first: int) -> None:
    """Declare that `token` is a `category`, whose value is `first` plus its place in the text."""
    scanner(category, token)(lambda _, start: [(start + 1, first + start)])
    NUMBERED.add(token)


def guard(category: str, allows: Callable[[str], bool]) -> None:
    """Declare that a `category` starts only at a token that `allows` accepts."""
    GUARDS[category] = allows


def spelled(category: str, other: str) -> None:
    """Declare a hole that reads an `other`, and pairs it with its words to label a question."""
    SPELLED[category] = other


def _constant(value: Any) -> Builder:
    return lambda: value


def read_pattern(pattern: str | tuple[str, ...]) -> tuple[tuple[Item, ...], int]:
    """A pattern's items, and how many arguments its builder takes."""
    if isinstance(pattern, tuple):
        return pattern, 0
    groups: list[list[list[Item]]] = [[[]]]
    slots = 0
    for piece in _PIECE.findall(pattern):
        if piece in ("(", "["):
            groups.append([[]])
        elif piece == "|":
            groups[-1].append([])
        elif piece in (")", "]"):
            options = groups.pop() + ([[]] if piece == "]" else [])
            groups[-1][-1].append(Either(tuple(map(tuple, options))))
        else:
            groups[-1][-1].extend(_items(piece, slots))
            slots += piece[0] == "<"
    (options,) = groups
    return (Either(tuple(map(tuple, options))),), slots


def _items(piece: str, slot: int) -> Sequence[Item]:
    if piece.startswith("<="):
        choices = piece[2:-1].split("|")
        return [Either(tuple((*tokenize(choice), Given(choice, slot)) for choice in choices))]
    if piece.endswith("*>"):
        return [Either(((Hole(piece[1:-2] + "+", slot),), (Given((), slot),)))]
    if piece.startswith("<"):
        return [Hole(piece[1:-1], slot)]
    if piece.endswith(")"):
        stem, ending = piece[:-1].split("(")
        return [Either(((stem,), (stem + ending,)))]
    return tokenize(piece)


def productions(category: str) -> list[Production]:
    """A category's rules, in an order that does not depend on the order of imports."""
    if category.endswith("+"):
        item = category[:-1]
        return [
            Production("", f"<{item}>", lambda only: (only,)),
            Production("", f"<{category}> <{item}>", lambda some, last: (*some, last)),
        ]
    item, comma, joiner = category.partition(",")
    if comma and not joiner:
        return [
            Production("", f"<{item}>", lambda only: (only,)),
            Production("", f"<{category}> , <{item}>", lambda some, last: (*some, last)),
        ]
    if comma:
        return [
            Production("", f"<{item}>", lambda only: (only,)),
            Production("", f"<{item},> [,] ({joiner}) <{item}>", lambda some, last: (*some, last)),
        ]
    return sorted(PRODUCTIONS.get(category, ()), key=lambda each: (str(each.pattern), each.name))
