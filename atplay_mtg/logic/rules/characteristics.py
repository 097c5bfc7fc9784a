"""What a card says (CR 109.3), and the faces it has."""

from typing import NamedTuple, Protocol

from .abilities import Abilities, Ability
from .engine.requests import NOBODY

COLORS = "WUBRG"
PERMANENT_TYPES = ("Artifact", "Battle", "Creature", "Enchantment", "Land", "Planeswalker")
_PERMANENT_TYPES = frozenset(PERMANENT_TYPES)
CARD_TYPES = (*PERMANENT_TYPES, "Instant", "Kindred", "Sorcery")
BASIC_LAND_TYPES = {"Plains": "W", "Island": "U", "Swamp": "B", "Mountain": "R", "Forest": "G"}
EVERY_CREATURE_TYPE = "*"  # Among subtypes, this stands for all of CR 205.3m.


class Characteristics(NamedTuple):
    name: str = ""
    cost: str = ""  # `{1}{R}`; empty when there is no mana cost.
    mana_value: int = 0
    colors: str = ""  # Letters, in `COLORS` order.
    supertypes: tuple[str, ...] = ()
    types: tuple[str, ...] = ()
    subtypes: tuple[str, ...] = ()
    abilities: Abilities = Abilities.EMPTY
    power: int = 0
    toughness: int = 0
    loyalty: int = 0  # Or a battle's defense.
    text: str = ""  # For display only.
    controller: int = NOBODY  # Set only by a control-changing effect; see `Game.controller`.
    base: tuple[int, ...] = ()  # Its base power and toughness, if they have been modified.
    rewordings: tuple[tuple[str, str], ...] = ()  # Each word replaced in its text, in order.
    every_name: bool = False  # It also has those of all nonlegendary creature cards (CR 612.7).

    def has(self, keyword: str) -> bool:
        return keyword in self.abilities.keywords

    def resized(self, power: int, toughness: int) -> "Characteristics":
        """With a power and toughness that leave the base ones as they were (CR 208.4b)."""
        base = self.base or (self.power, self.toughness)
        return self._replace(power=power, toughness=toughness, base=base)

    def as_copied(self) -> "Characteristics":
        """A copy of a back face does not take the front's mana value (CR 202.3b)."""
        return self._replace(mana_value=0) if self.mana_value and not self.cost else self

    @property
    def is_permanent(self) -> bool:
        return not _PERMANENT_TYPES.isdisjoint(self.types)


BLANK = Characteristics()
FACE_DOWN = Characteristics(types=("Creature",), power=2, toughness=2)  # CR 708.2a


class Card(NamedTuple):
    name: str
    layout: str  # As Scryfall names it.
    faces: tuple[Characteristics, ...]
    whole: Characteristics  # Off the stack and battlefield: the front, or both halves (CR 709.4).
    refused: tuple[str, ...] = ()  # Lines of text that were not understood.


class Cards(Protocol):
    """The cards a game may use."""

    def card(self, name: str) -> Card: ...

    def __contains__(self, name: object) -> bool: ...

    def abilities(self, text: str) -> tuple[Ability, ...]:
        """What a line of text that the rules define means, such as a dungeon's room."""
        ...

    def reworded(self, characteristics: Characteristics, old: str, new: str) -> Characteristics:
        """With one color word, basic land type or creature type for another in its text box."""
        ...

    def face(self, name: str) -> Characteristics | None:
        """What is printed on the card or face of this name, if there is one (CR 201.4)."""
        ...
