"""One line of text to the abilities that it states."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from ..rules.abilities import Ability
from .binder import bind
from .parser import Parser
from .pronouns import Unbound
from .text import tokenize


@lru_cache(maxsize=4096)
def readings(category: str, tokens: tuple[str, ...]) -> Sequence[Any]:
    """What `tokens` may mean as a `category`, best first, with pronouns still unresolved."""
    return Parser(tokens).whole(category)


def parse(category: str, text: str) -> Any:
    """The best reading of some text, or `None`. Its pronouns are still unresolved."""
    return next(iter(readings(category, tokenize(text))), None)


def flatten(value: Any) -> tuple[Any, ...]:
    """One value, or tuples of them at any depth, as a flat tuple."""
    if isinstance(value, tuple):
        return tuple(each for part in value for each in flatten(part))
    return (value,)


def read_abilities(tokens: tuple[str, ...], text: str) -> tuple[Ability, ...] | None:
    """The abilities that a line states, bound and labelled with `text`, or `None`."""
    for value in readings("line", tokens):
        try:
            return tuple(bind(each.but(text=each.text or text)) for each in flatten(value))
        except Unbound:
            continue
    return None


@lru_cache(maxsize=1024)
def abilities_of(text: str) -> tuple[Ability, ...]:
    """Abilities that the rules define in words, such as a keyword's or a token's."""
    found = read_abilities(tokenize(text), text)
    if found is None:
        raise ValueError(f"not understood: {text}")
    return found
