"""One face of a card: its printed characteristics, and its text read line by line."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, lru_cache
from types import ModuleType
from typing import Any

from ..rules.abilities import Abilities, Ability, Spell, Static
from ..rules.casting.total_cost import ExtraCost
from ..rules.characteristics import CARD_TYPES, COLORS, Characteristics
from ..rules.continuous.alterations import SetSize
from ..rules.text.structure import in_order
from ..rules.text.vocabulary import THIS, Effect
from .binder import bind
from .definitions import Lookup, definition_of, paraphrase
from .insets import tokens_with_insets
from .lines import Ambiguous, meaning, read_abilities
from .links import unlinked
from .text import LONGEST_TEXT, normalize, printed_lines, tokenize

SUPERTYPES = ("Basic", "Legendary", "Snow", "World")
_COST = re.compile(r"(?:\{(?:\d{1,7}|[XCS]|(?:[2CWUBRG]/)?[WUBRG](?:/P)?)\})*")
_NUMBER = re.compile(r"-?\d{1,6}")


@dataclass
class Face:
    """A face being compiled. Hooks take lines from `lines` and add to `abilities`."""

    entry: Mapping[str, Any]
    layout: str
    index: int
    characteristics: Characteristics
    lines: list[str]  # As printed, less reminder text.
    abilities: list[Ability] = field(default_factory=list)
    refused: list[str] = field(default_factory=list)
    define: Lookup = definition_of
    paraphrases: dict[str, str] = field(default_factory=dict)  # By the line as printed.

    def normalized(self, line: str) -> str:
        legendary = "Legendary" in self.characteristics.supertypes
        return normalize(line, self.characteristics.name, legendary=legendary)

    def statements(self, line: str) -> list[tuple[str, ...]]:
        """A line's tokens, or those of each line that its definition puts in its place."""
        normalized = self.normalized(line)
        definition = self.define(self.characteristics.name, normalized)
        if definition is None:
            return [tokenize(normalized)]
        lines = paraphrase(normalized, definition)
        self.paraphrases[line] = "\n".join(lines)
        return [tokens_with_insets(each, self.normalized) for each in lines]

    def wording(self, text: str) -> str:
        """Some printed text, with each defined line as its definition words it."""
        if not self.paraphrases:
            return text
        return "\n".join([self.paraphrases.get(line, line) for line in text.split("\n")])

    def read(self, line: str) -> tuple[Ability, ...]:
        """The abilities on one line. If it is not understood there are none, and it is refused."""
        abilities: tuple[Ability, ...] = ()
        try:
            for tokens in self.statements(line):
                if (found := read_abilities(tokens, line)) is None:
                    self.refused.append(line)
                    return ()
                abilities += found
        except Ambiguous:
            self.refused.append(line)
        return abilities


@lru_cache(maxsize=1024)
def mana_value(cost: str) -> int:
    """CR 202.3"""
    symbols = [symbol.split("/")[0] for symbol in re.findall(r"\{([^{}]{1,7})\}", cost)]
    return sum(int(symbol) if symbol.isdecimal() else symbol != "X" for symbol in symbols)


def printed_characteristics(entry: Mapping[str, Any]) -> Characteristics:
    """What a face shows, without its abilities."""
    cost = str(entry.get("mana_cost") or "")
    supertypes, types, subtypes = _types_in(str(entry.get("type_line") or ""))
    colors = entry.get("colors")
    shown = str(colors) if isinstance(colors, list | tuple) else cost
    return Characteristics(
        name=str(entry.get("name") or ""),
        cost=cost,
        mana_value=mana_value(cost),
        colors="".join([color for color in COLORS if color in shown]),
        supertypes=supertypes,
        types=types,
        subtypes=subtypes,
        power=_number(entry.get("power")),
        toughness=_number(entry.get("toughness")),
        loyalty=_number(entry.get("loyalty") or entry.get("defense")),
        text=str(entry.get("oracle_text") or ""),
    )


@lru_cache(maxsize=1024)
def _types_in(type_line: str) -> tuple[tuple[str, ...], tuple[str, ...], tuple[str, ...]]:
    kinds, _, subtypes = type_line.partition("—")
    words = kinds.replace("Tribal", "Kindred").split()
    return (
        tuple([each for each in words if each in SUPERTYPES]),
        tuple([each for each in words if each not in SUPERTYPES]),
        tuple(re.findall(r"Time Lord|\S+", subtypes.replace("\u2019", "'"))),
    )


def _number(printed: object) -> int:
    return int(str(printed)) if printed and _NUMBER.fullmatch(str(printed)) else 0


@cache
def _hooks() -> ModuleType:
    from .grammar import face_hooks  # The hooks import this module.

    return face_hooks


def compile_face(entry: Mapping[str, Any], layout: str, index: int, define: Lookup) -> Face:
    characteristics = printed_characteristics(entry)
    if len(characteristics.text) > LONGEST_TEXT:
        return Face(entry, layout, index, characteristics, [], refused=["Its text is too long"])
    lines = printed_lines(characteristics.text)
    face = Face(entry, layout, index, characteristics, lines, define=define)
    for hook in _hooks().BEFORE_LINES:
        hook(face)
    if "Instant" in characteristics.types or "Sorcery" in characteristics.types:
        _read_spell(face)
    else:
        for line in face.lines:
            face.abilities += face.read(line)
    for hook in _hooks().AFTER_LINES:
        hook(face)
    if not face.refused:
        _check(face)
    face.characteristics = face.characteristics._replace(abilities=Abilities(face.abilities))
    return face


def _read_spell(face: Face) -> None:
    """Instructions make up one spell ability, so a later line can refer to an earlier one."""
    lines: list[str] = []
    said: tuple[str, ...] = ()
    effect: Effect = in_order()
    for line in face.lines:
        before = said
        try:
            for tokens in face.statements(line):
                stated = read_abilities(tokens, line)
                # "Creatures can't block" would be a static ability, but not on a spell.
                if stated is not None and not any(map(_needs_battlefield, stated)):
                    face.abilities += stated
                elif (longer := _instructions(said, tokens, face)) is not None:
                    said, effect = said + tokens, longer
                else:
                    face.refused.append(line)
                    break
        except Ambiguous:
            face.refused.append(line)
        if said != before:
            lines.append(line)
    face.abilities.append(Spell(effect, text="\n".join(lines), zone="stack"))


def _needs_battlefield(ability: Ability) -> bool:
    passive = Abilities((ability,)).passive
    return ability in passive and ability.zone == "battlefield"


def _instructions(said: tuple[str, ...], more: tuple[str, ...], face: Face) -> Effect | None:
    if any(mark in said and mark not in more for mark in "•|"):
        return None  # It would be read as part of the last mode or row.
    costs = [extra.cost for extra in Abilities(face.abilities).of(ExtraCost)]
    return meaning("effects", said + more, lambda effect: bind(Spell(effect), costs).effect)


def _check(face: Face) -> None:
    """Refuse a face that shows something which no ability or rule accounts for."""
    characteristics, entry = face.characteristics, face.entry
    if not characteristics.types or any(kind not in CARD_TYPES for kind in characteristics.types):
        face.refused.append(f"Type: {entry.get('type_line')}")
    if not _COST.fullmatch(characteristics.cost):
        face.refused.append(f"Cost: {characteristics.cost}")
    for stat in ("power", "toughness", "loyalty", "defense"):
        printed = entry.get(stat)
        if printed is None or _NUMBER.fullmatch(str(printed)):
            continue
        starred = "*" in str(printed) and stat in ("power", "toughness") and _defines_size(face)
        if not starred and (stat, printed) != ("loyalty", "X"):
            face.refused.append(f"{stat.capitalize()}: {printed}")
    face.refused += unlinked(face.abilities, characteristics)


def _defines_size(face: Face) -> bool:
    statics = Abilities(face.abilities).of(Static)
    return any(static.affected == THIS and static.has_any(SetSize) for static in statics)
