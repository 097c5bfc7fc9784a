"""Emblems (CR 114), and the long-lasting abilities that planeswalkers like to make."""

from collections.abc import Iterator, Sequence

from ....rules.abilities import Ability, Activated, Static, Triggered
from ....rules.continuous.alterations import Granter
from ....rules.emblems import GetEmblem
from ....rules.text.mentions import ACTOR
from ....rules.text.structure import Later
from ....rules.text.vocabulary import END_OF_TURN, THIS, Duration, Effect, Trigger
from ...lines import flatten, read_abilities
from ...patterns import phrases, rule, scanner
from ...text import spell_out


@rule("action", "get(s) an emblem with <quoted,and>")
def _emblem(quoted: tuple[tuple[Ability, ...], ...]) -> Effect | None:
    abilities = flatten(quoted)
    plain = all(
        isinstance(each, Static | Triggered | Activated)
        and each.zone == "battlefield"
        and Granter() not in each.walk()
        for each in abilities
    )
    return GetEmblem(ACTOR, abilities) if plain else None


@scanner("quoted", "'")
def _quoted_within(tokens: Sequence[str], start: int) -> Iterator[tuple[int, tuple[Ability, ...]]]:
    """An ability in single quotation marks, whose full stop also ends the sentence around it."""
    if "'" not in tokens[start + 1 :]:
        return
    end = tokens.index("'", start + 1)
    inner = tuple(tokens[start + 1 : end])
    if found := read_abilities(inner, spell_out(inner)):
        yield end + 1, found


@rule("clause", "<duration> , <trigger> , <spelled_clause>")
def _meanwhile(until: Duration, trigger: Trigger, spelled: tuple[Effect, str]) -> Effect | None:
    """CR 603.7b"""
    return None if until == END_OF_TURN else Later(trigger, spelled[0], until, False, spelled[1])


phrases("one_object", {"this emblem": THIS})
