"""Helpers for defining keywords in terms of other card text."""

from typing import Any

from ....rules.abilities import Ability, Keyword
from ....rules.text.vocabulary import Cost
from ...lines import flatten, parse

Priced = tuple[Cost, str]  # A keyword's cost, and its words with the space or dash before them.


def keyword(name: str, *parts: Ability | None, number: int = 0) -> Ability | None:
    """A keyword that stands for `parts`, unless one of them was not understood."""
    return Keyword(name, tuple(filter(None, parts)), number) if all(parts) else None


def said(text: str, /, **changes: Any) -> Any:
    """The one ability that `text` states, with its pronouns unresolved, or `None`."""
    found = parse("line", text)
    return None if found is None else flatten(found)[0].but(**changes)
