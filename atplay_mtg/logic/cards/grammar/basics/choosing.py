"""Choosing a color, type, name or player, and "the chosen" one (CR 607.2d)."""

import re

from ....rules.abilities import Static
from ....rules.characteristics import BASIC_LAND_TYPES, CARD_TYPES, COLORS
from ....rules.continuous.alterations import Gain
from ....rules.replacements.entering import AsEnters
from ....rules.subtypes import CREATURE_TYPES, LAND_TYPES
from ....rules.text.amounts import LargestAlike
from ....rules.text.choices import (
    PARITIES,
    Choice,
    ChooseNumber,
    ChoosePlayer,
    ChosenNumber,
    ChosenPlayer,
    DevotionToChosen,
    OfChosen,
    OfChosenKind,
    OfChosenParity,
    WasChosen,
)
from ....rules.text.selectors import EACH_OPPONENT, EACH_PLAYER, Every, Noun
from ....rules.text.structure import in_order
from ....rules.text.vocabulary import THIS, Effect, Quantity
from ...faces import Face
from ...patterns import phrases, rule
from ..replacements.entering import own

phrases(
    "choosable",
    {
        "a color": Choice("color"),
        "a creature type": Choice("type"),
        "a basic land type": Choice("type", tuple(BASIC_LAND_TYPES)),
        "a land type": Choice("type", LAND_TYPES),
        "a card type": Choice("type", CARD_TYPES),
        "(a|any) card name": Choice("name"),
        "a land card name": Choice("name", having="Land"),
        "a nonland card name": Choice("name", ("Land",)),
        "a nonartifact , nonland card name": Choice("name", ("Artifact", "Land")),
        "a noncreature , nonland card name": Choice("name", ("Creature", "Land")),
        "odd or even": Choice("parity", PARITIES),
        "an opponent": ChoosePlayer(EACH_OPPONENT),
        "a player": ChoosePlayer(EACH_PLAYER),
    },
)
rule("action", "choose(s) <choosable,and>")(lambda choices: in_order(*choices))


@rule("choosable", "a color other than <color>")
def _other_color(color: str) -> Effect:
    return Choice("color", tuple(COLORS.replace(color, "")))


@rule("choosable", "<color,or>")
def _listed_color(colors: tuple[str, ...]) -> Effect | None:
    return Choice("color", colors) if colors[1:] else None


@rule("choosable", "<subtype,or>", "<card_type,or>")
def _listed_type(types: tuple[str, ...]) -> Effect | None:
    return Choice("type", types) if types[1:] else None


_OF_CHOSEN_TYPE = {"of (the chosen|that) [creature|card] type": OfChosen("type")}
phrases("qualifier", {"of (the chosen|that) color": OfChosen("color"), **_OF_CHOSEN_TYPE})
phrases("state", _OF_CHOSEN_TYPE)
phrases("feature", {"(the chosen|that) name": OfChosen("name")})
phrases("feature", {"mana value of the chosen quality": OfChosenParity()})


phrases("action", {"choose land or nonland": Choice("type", ("Land", "Nonland"))})
phrases("qualifier", {"of the chosen kind": OfChosenKind()})
phrases("one_player", {"the chosen (player|opponent)": ChosenPlayer()})


_ANCHORED = re.compile(r"As this \w+ enters, choose (\w+) or (\w+)\. • \1 — (.+) • \2 — (.+)")


def anchor_words(face: Face) -> None:
    """Each ability works only if the word before it was chosen (CR 614.12c)."""
    for line in list(face.lines):
        if found := _ANCHORED.fullmatch(line):
            words, texts = found.groups()[:2], found.groups()[2:]
            face.lines.remove(line)
            face.abilities.append(own(AsEnters(Choice("word", words))).but(text=line))
            for word, text in zip(words, texts, strict=True):
                granted = Static(THIS, (Gain(face.read(text)),), WasChosen("word", word))
                face.abilities.append(granted.but(text=f"{word} — {text}"))


phrases("term", {"your devotion to that color": DevotionToChosen()})


@rule("term", "the greatest number of <nouns> that have a creature type in common")
def _largest_tribe(creatures: Noun) -> Quantity:
    return LargestAlike("creature type", Every(creatures))


@rule("choosable", "a number [between <number> and <number>]")
def _number(least: Quantity | None, most: Quantity | None) -> Effect:
    return ChooseNumber() if least is None or most is None else ChooseNumber(least, most)


phrases("term", {"the chosen number": ChosenNumber()})


@rule("choosable", "a card type other than <card_type,or>")
def _other_card_type(barred: tuple[str, ...]) -> Effect:
    return Choice("type", tuple(kind for kind in CARD_TYPES if kind not in barred))


@rule("choosable", "a creature type other than <subtype>")
def _other_creature_type(barred: str) -> Effect:
    return Choice("type", tuple(kind for kind in CREATURE_TYPES if kind != barred))
