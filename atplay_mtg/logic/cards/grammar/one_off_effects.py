"""Instructions tied to their exact text, and restated in plainer words where that is enough."""

from collections.abc import Callable

from ...rules import filters as f
from ...rules.amounts import Bound, Count, Stat, StatIs, times
from ...rules.conditions import Depending, Is
from ...rules.effects.descriptions import Fewest, TotalSizeIs
from ...rules.effects.dividing import AllBut
from ...rules.effects.drawing import Discard, KeepOrPutBack
from ...rules.effects.harming import DealDamage
from ...rules.effects.moving import Sacrifice
from ...rules.mentions import ACTOR
from ...rules.selectors import EACH_PLAYER, Noun, Some
from ...rules.structure import in_order, steps_of
from ...rules.vocabulary import Effect, Filter, Ref
from ..lines import parse
from ..patterns import exactly, rule
from ..pronouns import Pronoun
from .movement import amend

_RESTATED = {
    "each player exiles all creature cards from their graveyard , then sacrifices all creatures"
    " they control , then puts all cards they exiled this way onto the battlefield": (
        "Exile all creature cards from all graveyards."
        " Each player sacrifices all creatures they control."
        " Put the exiled cards onto the battlefield under their owners' control."
    ),
    "shuffle your library , then exile the top card": (
        "Shuffle your library. Exile the top card of your library."
    ),
}


def _restating(text: str) -> Callable[[], Effect | None]:
    return lambda: parse("effects", text)


for printed, plainer in _RESTATED.items():
    rule("effect", printed)(_restating(plainer))

exactly(
    "effect",
    "choose two cards in your hand drawn this turn. For each of those cards, pay 4 life or put"
    " the card on top of your library",
    KeepOrPutBack(2, 4),
)


@rule(
    "effects",
    "<effects> if the revealed land card was a <subtype> , ~ deals double that damage instead .",
)
def _doubled_for(earlier: Effect, subtype: str) -> Effect | None:
    if not isinstance(steps_of(earlier)[-1], DealDamage):
        return None
    factor = Depending(Is(Pronoun(verb="dug up"), f.OfSubtype(subtype)), 2, 1)
    return amend(earlier, DealDamage, lambda usual: usual.but(amount=times(factor, usual.amount)))


def _only_as_many(noun: Noun) -> Ref:
    fewest = Fewest(Count(noun))
    return AllBut(Some(noun, fewest, fewest))


exactly(
    "effects",
    "Each player chooses a number of lands they control equal to the number of lands controlled by"
    " the player who controls the fewest, then sacrifices the rest. Players discard cards and"
    " sacrifice creatures the same way.",
    in_order(
        Sacrifice(EACH_PLAYER, _only_as_many(Noun((f.LAND, f.ControlledBy(ACTOR))))),
        Discard(EACH_PLAYER, _only_as_many(Noun((f.InZone("hand", ACTOR),), ("hand",)))),
        Sacrifice(EACH_PLAYER, _only_as_many(Noun((f.CREATURE, f.ControlledBy(ACTOR))))),
    ),
)
rule("feature", "total power and toughness <comparison>")(TotalSizeIs)


@rule("feature", "the same mana value as <object>")
def _same_mana_value(other: Ref) -> Filter | None:
    same = StatIs("mana value", Bound("=", Stat("mana value", other)))
    return same if isinstance(other, Pronoun) else None
