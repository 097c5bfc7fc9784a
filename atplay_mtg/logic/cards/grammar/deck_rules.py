"""Text about deck construction and cards outside the game."""

import re

from ...rules.abilities import (
    ANYWHERE,
    Ability,
    Activated,
    DeckRule,
    Keyword,
    OpeningAction,
    Static,
)
from ...rules.casting.alternatives import CastWith
from ...rules.commander_colors import HasCommanderColor
from ...rules.costs.basic import PayMana
from ...rules.effects.actors import quality_of
from ...rules.text import filters
from ...rules.text.amounts import Bound, StatIs
from ...rules.text.selectors import Noun
from ...rules.text.vocabulary import THIS, Condition, Effect, Filter
from ...rules.zones.outside_the_game import (
    CardIs,
    DeckHasNo,
    DeckIs,
    FetchCompanion,
    RevealCompanion,
    Wish,
)
from ..faces import Face
from ..lines import read_abilities
from ..patterns import phrases, rule
from ..text import tokenize

_PAIRING = re.compile(
    r"Partner(?:—[\w '&]+)?|Choose a Background|Doctor's companion|Friends forever"
)
_PARTNER_WITH = re.compile(r"Partner with ([^«»]+)")


def partners(face: Face) -> None:
    """CR 702.124"""
    for line in list(face.lines):
        parts: tuple[Ability, ...] | None = () if _PAIRING.fullmatch(line) else None
        if named := _PARTNER_WITH.fullmatch(line):
            text = f"""When ~ enters, target player may search their library for a card named
                «{named[1]}», reveal it, put it into their hand, then shuffle."""
            parts = read_abilities(tokenize(text), line)
        if parts is not None:
            face.lines.remove(line)
            face.abilities.append(Keyword("partner", (DeckRule(), *parts), text=line))


phrases("static", {"~ can be your commander": DeckRule()})


@rule("static", "a deck can have (<=any number of|only one>|up to <number>) card(s) named <name>")
def _any_number_named(*_parts: object) -> Ability:
    return DeckRule()


def _none(*tests: Filter) -> Condition:
    return DeckHasNo(filters.AllOf(tests))


_SPELL, _PERMANENT = filters.Non(filters.LAND), filters.IsPermanent()
_KAHEERA = filters.AnyOf(
    tuple(map(filters.OfSubtype, ("Cat", "Elemental", "Nightmare", "Dinosaur", "Beast")))
)
_DECK = "your starting deck"
phrases(
    "deck_condition",
    {
        f"{_DECK} contains only cards with even mana values": _none(CardIs("odd")),
        f"{_DECK} contains only cards with odd mana values and land cards": _none(
            _SPELL, CardIs("even")
        ),
        f"{_DECK} contains only cards with mana value 3 or greater and land cards": _none(
            _SPELL, StatIs("mana value", Bound("<", 3))
        ),
        f"each permanent card in {_DECK} has mana value 2 or less": _none(
            _PERMANENT, StatIs("mana value", Bound(">", 2))
        ),
        f"each permanent card in {_DECK} has an activated ability": _none(
            _PERMANENT, filters.Non(CardIs("active"))
        ),
        f"no card in {_DECK} has more than one of the same mana symbol in its mana cost": _none(
            CardIs("repetitive")
        ),
        f"each creature card in {_DECK} is a cat , elemental , nightmare , dinosaur ,"
        " or beast card": _none(filters.CREATURE, filters.Non(_KAHEERA)),
        f"each nonland card in {_DECK} has a different name": DeckIs("singleton"),
        f"each nonland card in {_DECK} shares a card type": DeckIs("of one type"),
        f"{_DECK} contains at least twenty cards more than the minimum deck size": DeckIs("large"),
    },
)
_FETCH = Activated(
    PayMana("{3}"),
    FetchCompanion(),
    sorcery_speed=True,
    condition=CastWith("companion"),
    kind="special",
    zone="sideboard",
    text="Put your companion into your hand for {3}",
)


@rule("keyword", "companion — <deck_condition>")
def _companion(condition: Condition) -> Ability:
    return Keyword(
        "companion", (OpeningAction(RevealCompanion(condition), zone="sideboard"), _FETCH)
    )


_OUTSIDE = "you own from outside the game"
phrases("permission", {f"may put a card {_OUTSIDE} into your hand": Wish()})


@rule("permission", f"may reveal (a|an) <noun> {_OUTSIDE} and put it into your hand")
def _wish(noun: Noun) -> Effect | None:
    return None if noun.located else Wish(quality_of(noun) or filters.IsCard())


@rule(
    "effects",
    f"you may reveal (a|an) <noun> {_OUTSIDE} or choose a face-up <noun> you own in exile ."
    " put that card into your hand .",
)
def _wish_or_exiled(outside: Noun, exiled: Noun) -> Effect | None:
    return Wish(quality_of(outside), or_exile=True) if outside == exiled else None


phrases("feature", {f"an {parity} mana value": CardIs(parity) for parity in ("odd", "even")})
phrases("feature", {"even mana values": CardIs("even")})


@rule(
    "line",
    "if ~ is your commander , choose a color before the game begins . ~ is the chosen color .",
)
def _chosen_commander_color() -> Ability:
    return Static(THIS, (HasCommanderColor(),), defining=True, zone=ANYWHERE)
