"""Keyword actions (CR 701). Where the rules define one in words, those words are compiled."""

from ....rules.abilities import Ability, Static, Triggered
from ....rules.effects.counters import Adapt, PutCounters
from ....rules.effects.keyword_actions import (
    Amass,
    Announce,
    Connive,
    DiesOrIsExiled,
    Discover,
    Endure,
    Explore,
    Fateseal,
    IsMonstrous,
    Monstrosity,
    Replaceable,
    TimeTravel,
)
from ....rules.effects.movement import HAND, Move
from ....rules.targets import Target
from ....rules.text import filters
from ....rules.text.mentions import ACTOR, SUBJECT, EventAmount, X
from ....rules.text.selectors import Noun, Some
from ....rules.text.structure import DefinesX, If, Later, Repeat, WhereX, in_order
from ....rules.text.triggers import Happens
from ....rules.text.vocabulary import THIS, Effect, Quantity
from ...lines import abilities_of, parse
from ...patterns import numbered, phrases, rule
from ...pronouns import Pronoun
from ...trees import contains, substitute, within
from ..effects.movement import amend
from ..effects.tokens import creature_token

_MEANINGS = {
    "bolster": "Put X +1/+1 counters on a creature you control "  # CR 701.39a
    "with the least toughness among creatures you control.",
    "support": "Put a +1/+1 counter on each of up to X other target creatures.",  # CR 701.41a
    "earthbend": "Target land you control becomes a 0/0 creature with haste "  # CR 701.66a
    "in addition to its other types. Put X +1/+1 counters on it.",
}


def spelt_out(text: str, count: Quantity = X) -> Effect | None:
    """The instructions that `text` gives, with `count` for its X."""
    effect: Effect | None = parse("effects", text)
    return effect and substitute(effect, X, count)


rule("action", "adapt <count>")(lambda count: Adapt(PutCounters(count, "+1/+1", THIS)))


@rule("action", "<=bolster|support> <count>")
def _defined(name: str, count: Quantity) -> Effect | None:
    return spelt_out(_MEANINGS[name], count)


numbered("earthbend", "earthbend", 2000)


@rule("action", "<earthbend> <count>")
def _earthbend(index: int, count: Quantity) -> Effect | None:
    animate = spelt_out(_MEANINGS["earthbend"], count)
    back = spelt_out("Return it to the battlefield tapped under your control.")
    if animate is None or back is None:
        return None
    land = next(node for node in within(animate) if isinstance(node, Target))
    own = land.but(index=index)
    watch = Later(DiesOrIsExiled(own), back, label="Return it to the battlefield tapped")
    return in_order(substitute(animate, land, own), watch, Announce("earthbend"))


@rule("action", "blight(s) <count>")
def _blight(count: Quantity) -> Effect:
    """CR 701.68a"""
    return PutCounters(count, "-1/-1", Some(Noun((filters.CREATURE, filters.ControlledBy(ACTOR)))))


@rule("action", "populate")
def _populate() -> Effect | None:
    """CR 701.36a"""
    return spelt_out("Create a token that's a copy of a creature token you control.")


@rule("action", "recruit")
def _recruit() -> Effect | None:
    """CR 701.70a"""
    return spelt_out(
        "Draw a card, then discard a card. If you discarded a nonland card this way, "
        "create a 1/1 white Human Soldier creature token."
    )


@rule("action", "learn")
def _learn() -> Effect | None:
    """CR 701.48a"""
    rummage = spelt_out("You may discard a card. If you do, draw a card.")
    lessons = Noun(
        (filters.OfSubtype("Lesson"), filters.InZone("sideboard", ACTOR)), ("sideboard",)
    )
    fetch = Move(ACTOR, Some(lessons, 0, 1), HAND)
    learning = rummage and amend(rummage, If, lambda drawing: drawing.but(otherwise=fetch))
    return learning and Replaceable("learn", learning)


@rule("action", "amass(es) <subtypes> <count>")
def _amass(kind: str, count: Quantity) -> Effect | None:
    [joining] = abilities_of(f"~ is a {kind} in addition to its other types.")
    assert isinstance(joining, Static)
    lasting = joining.but(defining=False, zone="battlefield")
    return Amass(ACTOR, count, creature_token(0, "B", kind, "Army"), lasting)


phrases("one_object", {"the (amassed army|army you amassed)": Pronoun(plural=None, verb="amassed")})


@rule("predicate", "explore(s) [<repeats>|again]")
def _explore(count: Quantity | None) -> Effect:
    return Explore(SUBJECT) if count is None else Repeat(count, Explore(SUBJECT))


@rule("predicate", "connive(s) [<number>]")
def _connive(count: Quantity | None) -> Effect:
    return Connive(SUBJECT, 1 if count is None else count)


@rule("predicate", "endure(s) <number>")
def _endure(count: Quantity) -> Effect:
    return Endure(SUBJECT, count, creature_token(0, "W", "Spirit"))


rule("action", "monstrosity <number>")(Monstrosity)
phrases("adjective", {"monstrous": IsMonstrous()})
rule("action", "discover(s) <number>")(lambda count: Discover(ACTOR, count))
rule("action", "fateseal <number>")(Fateseal)


@rule("action", "time travel [<repeats>]")
def _time_travel(count: Quantity | None) -> Effect:
    return TimeTravel() if count is None else Repeat(count, TimeTravel())


@rule("line", "when ~ becomes monstrous , <effects>")
def _monstrous_x(effect: Effect) -> Ability | None:
    """CR 701.37c: X is that of the monstrosity."""
    if not contains(effect, X) or contains(effect, WhereX) or contains(effect, DefinesX):
        return None
    watching = Happens("monstrous", THIS)
    return Triggered(watching, substitute(effect, X, EventAmount()))
