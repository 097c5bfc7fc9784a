"""The kinds of line, and abilities in quotation marks."""

from collections.abc import Iterator, Sequence
from typing import Any

from ...rules.abilities import Ability
from ..lines import flatten, read_abilities
from ..patterns import include, rule, scanner

include("line", "activated", "triggered")


@rule("line", "<keyword,>", "<static> .")
def _abilities(found: Any) -> tuple[Ability, ...]:
    return flatten(found)


@rule("line", "<keyword,> ; <keyword,>", "<static> . <static> .")
def _two_parts(first: Any, second: Any) -> tuple[Ability, ...]:
    return flatten((first, second))


@scanner("quoted", '"')
def _quoted(tokens: Sequence[str], start: int) -> Iterator[tuple[int, tuple[Ability, ...]]]:
    if '"' not in tokens[start + 1 :]:
        return
    end = tokens.index('"', start + 1)
    inner = tuple(tokens[start + 1 : end])
    text = _spell_out(inner)
    found = read_abilities(inner, text) or read_abilities((*inner, "."), text)
    if found:
        yield end + 1, found


def _spell_out(tokens: Sequence[str]) -> str:
    text = " ".join(token.upper() if token[0] == "{" else token for token in tokens)
    for mark in (".", ",", ":", "'s"):
        text = text.replace(f" {mark}", mark)
    text = text.replace("} {", "}{").replace("~", "this permanent")
    return text[:1].upper() + text[1:]
