"""The cards that a game may use, compiled when first needed."""

from collections.abc import Mapping, Sequence
from functools import cache, cached_property, lru_cache
from typing import Any

from ..rules.abilities import Abilities, Ability
from ..rules.characteristics import COLORS, Card, Characteristics
from ..rules.engine.effort import DEEPEST_SEARCH
from ..rules.text.selectors import Noun
from .definitions import Lookup, definition_of
from .faces import compile_face, printed_characteristics
from .lines import abilities_of
from .rewording import (
    Rewordings,
    counterparts,
    defined_in_other_words,
    in_other_words,
    reworded_abilities,
)
from .tries import load_grammar
from .withheld import WITHHELD

Entry = Mapping[str, Any]
LAYOUTS = (
    "adventure",
    "case",
    "class",
    "flip",
    "leveler",
    "meld",
    "modal_dfc",
    "mutate",
    "normal",
    "prepare",
    "prototype",
    "saga",
    "split",
    "transform",
)
_MOST_FACES = 2
_FAULTS_OF_TEXT = (ArithmeticError, AttributeError, LookupError, TypeError, ValueError)


class Unsupported(ValueError):
    """A card that cannot be played, because some of its text is not understood."""

    def __init__(self, card: Card) -> None:
        super().__init__(f"{card.name} is not supported: {' / '.join(card.refused)}")
        self.card = card


class Pool:
    """`entries` maps each card's full name to its rules fields, as Scryfall names them."""

    def __init__(self, entries: Mapping[str, Entry]) -> None:
        self.entries = entries
        self.card = cache(self.compile)
        self._reworded = lru_cache(maxsize=1024)(self._reword)

    def __contains__(self, name: object) -> bool:
        return name in self.entries

    def compile(self, name: str) -> Card:
        """As `card`, but the result is not kept."""
        entry = self.entries[name]
        load_grammar()  # A fault in the grammar itself is not the card's, and must show.
        try:
            return self._with_its_other_cards(compile_card(name, entry), entry)
        except _FAULTS_OF_TEXT:
            # A pool may come from a stranger, and no text may stop a game.
            return _refuse(name, entry, ["Its text could not be compiled"])

    def _with_its_other_cards(self, card: Card, entry: Entry) -> Card:
        """A card that melds is refused unless the combined back face can be played too."""
        abilities = card.whole.abilities if card.layout == "meld" else ()
        for name in [name for a in abilities for node in a.walk() for name in node.other_cards]:
            if name not in self.entries or compile_card(name, self.entries[name]).refused:
                return _refuse(card.name, entry, [f"It needs {name}"])
        return card

    def abilities(self, text: str) -> tuple[Ability, ...]:
        """Abilities that the rules define in words, such as a dungeon room's."""
        return abilities_of(text)

    @cached_property
    def _cards_by_face(self) -> dict[str, str]:
        return {face: name for name in sorted(self.entries) for face in name.split(" // ")}

    def face(self, name: str) -> Characteristics | None:
        card = self._cards_by_face.get(name)
        if card is None:
            return None
        faces = self.card(card).faces
        return next((face for face in faces if face.name == name), faces[0])

    def reworded(self, characteristics: Characteristics, old: str, new: str) -> Characteristics:
        return self._reworded(characteristics, old, new)

    def _reword(self, characteristics: Characteristics, old: str, new: str) -> Characteristics:
        name, earlier = characteristics.name, characteristics.rewordings
        text, rewordings = in_other_words(characteristics.text, old, new, name), earlier
        before = after = self._face_saying(name, earlier)
        if text != characteristics.text:
            after = self._face_saying(name, rewordings := (*earlier, (old, new)))
        compiled = counterparts(before, after)
        abilities = reworded_abilities(characteristics.abilities, old, new, compiled)
        return characteristics._replace(abilities=abilities, text=text, rewordings=rewordings)

    def _face_saying(self, name: str, rewordings: Rewordings) -> Characteristics | None:
        if not rewordings or name not in self._cards_by_face:
            return self.face(name)
        whole = self._cards_by_face[name]
        try:
            card = compile_card(whole, self.entries[whole], defined_in_other_words(rewordings))
        except _FAULTS_OF_TEXT:
            return None
        return next((face for face in card.faces if face.name == name and not card.refused), None)


def compile_card(name: str, entry: Entry, define: Lookup = definition_of) -> Card:
    load_grammar()
    layout, entries = _layout(entry), face_entries(entry)
    if len(entries) > _MOST_FACES or (layout == "normal" and len(entries) > 1):
        return _refuse(name, entry, [f"Faces: {len(entries)}"])
    faces = [compile_face(each, layout, index, define) for index, each in enumerate(entries)]
    refused = [line for face in faces for line in face.refused]
    if name in WITHHELD:
        refused.append(WITHHELD[name])
    abilities = [ability for face in faces for ability in face.characteristics.abilities]
    if any(each.has_any(Noun) and len(each.searches) > DEEPEST_SEARCH for each in abilities):
        refused.append("Its descriptions are nested too deeply to work out quickly")
    if layout not in LAYOUTS:
        refused.append(f"Layout: {layout}")
    if refused:
        return _refuse(name, entry, refused)
    return _card(name, layout, [face.characteristics for face in faces])


def _layout(entry: Entry) -> str:
    return str(entry.get("layout") or "normal")


def face_entries(entry: Entry) -> Sequence[Entry]:
    faces = entry.get("card_faces")
    listed = [f for f in faces if isinstance(f, Mapping)] if isinstance(faces, list | tuple) else []
    return listed or [entry]


def _refuse(name: str, entry: Entry, refused: list[str]) -> Card:
    faces = [printed_characteristics(each) for each in face_entries(entry)[:_MOST_FACES]]
    return _card(name, _layout(entry), faces)._replace(refused=tuple(refused))


def _card(name: str, layout: str, faces: list[Characteristics]) -> Card:
    whole = faces[0]
    if layout == "split" and len(faces) > 1:
        whole = _both_halves(name, *faces)
    elif layout in ("transform", "flip") and len(faces) > 1:  # CR 712.8e
        faces[1] = faces[1]._replace(mana_value=whole.mana_value)
        if layout == "flip":  # CR 710.1c
            faces[1] = faces[1]._replace(cost=whole.cost, colors=whole.colors)
    return Card(name, layout, tuple(faces), whole)


def _both_halves(name: str, left: Characteristics, right: Characteristics) -> Characteristics:
    """CR 709.4"""
    return Characteristics(
        name=name,
        cost=left.cost + right.cost,
        mana_value=left.mana_value + right.mana_value,
        colors="".join(color for color in COLORS if color in left.colors + right.colors),
        supertypes=tuple(dict.fromkeys(left.supertypes + right.supertypes)),
        types=tuple(dict.fromkeys(left.types + right.types)),
        subtypes=tuple(dict.fromkeys(left.subtypes + right.subtypes)),
        abilities=Abilities(left.abilities + right.abilities),
        text=f"{left.text}\n//\n{right.text}",
    )
