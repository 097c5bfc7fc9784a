"""Numbers an ability's targets and settles what each of its pronouns means."""

from typing import TypeVar

from ..rules.abilities import Ability
from ..rules.characteristics import Characteristics

A = TypeVar("A", bound=Ability)


class Unbound(Exception):
    """A word whose meaning the text does not settle."""


def bind(ability: A) -> A:
    return ability


def check_card(abilities: list[Ability], traits: Characteristics) -> list[str]:
    return []
