"""Later sentences that point back into an earlier one, or change a detail of it (CR 614.15)."""

from ....rules.continuous.applying import GainControl
from ....rules.effects.looking import DigUntil, LookAt, Rest, Reveal, TopCards
from ....rules.effects.movement import Exile, Move
from ....rules.effects.searching import Search, Wanted
from ....rules.targets import Target
from ....rules.text import filters
from ....rules.text.conditions import DID, Depending
from ....rules.text.nodes import Node
from ....rules.text.structure import If, Instead, May, in_order, steps_of
from ....rules.text.vocabulary import YOU, Condition, Effect, Quantity
from ...patterns import phrases, rule
from ...pronouns import IT, Pronoun
from ...trees import contains, substitute, within
from ..effects.movement import amend

# "The creature you control" picks out one of two earlier targets.

_YOURS, _THEIRS = Pronoun(verb="yours"), Pronoun(verb="theirs")
phrases("one_object", {"the [chosen] creature you control": _YOURS})
phrases("one_object", {"the [chosen] creature (you don't control|an opponent controls)": _THEIRS})


@rule("effects", "<effects> [then] <clause> .")
def _told_apart(earlier: Effect, effect: Effect) -> Effect | None:
    if not (contains(effect, _YOURS) or contains(effect, _THEIRS)):
        return None
    targets = list(dict.fromkeys(node for node in within(earlier) if isinstance(node, Target)))
    own = [
        each
        for each in targets
        if contains(each.what, filters.ControlledBy(YOU)) and not _foreign(each)
    ]
    if len(targets) != 2 or len(own) != 1:
        return None
    other = next(each for each in targets if each not in own)
    return in_order(earlier, substitute(substitute(effect, _YOURS, own[0]), _THEIRS, other))


def _foreign(each: Target) -> bool:
    return contains(each.what, filters.Non(filters.ControlledBy(YOU)))


# A later sentence changes only a number (CR 614.15).


@rule(
    "effects", "<effects> if <condition> , search your library for <sought> instead of <number> ."
)
def _more_found(
    earlier: Effect, condition: Condition, sought: tuple[Wanted, ...], usual: Quantity
) -> Effect | None:
    searches = [node for node in within(earlier) if isinstance(node, Search)]
    more = sought[0].but(most=Depending(condition, sought[0].most, usual))
    if len(searches) != 1 or searches[0].wanted != (sought[0].but(most=usual),):
        return None
    return amend(earlier, Search, lambda search: search.but(wanted=(more,)))


@rule(
    "effects",
    "<effects> if <condition> , <=exile|look at|reveal> the top <count> cards instead .",
)
def _more_from_top(
    earlier: Effect, condition: Condition, verb: str, count: Quantity
) -> Effect | None:
    last = steps_of(earlier)[-1]
    if not isinstance(last, {"exile": Exile, "look at": LookAt, "reveal": Reveal}[verb]):
        return None
    if not isinstance(getattr(last, "what", None), TopCards) or contains(condition, Pronoun):
        return None
    return amend(
        earlier, TopCards, lambda top: top.but(count=Depending(condition, count, top.count))
    )


_DUG_UP, _THOSE_CARDS = Pronoun(plural=None, verb="dug up"), Pronoun("card", plural=True)


@rule("effects", "<effects> <clause> .", wins_ties=True)
def _those_that_fit(earlier: Effect, effect: Effect) -> Effect | None:
    """After digging for several cards, "those cards" are not all of them if "the rest" follow."""
    digging = contains(steps_of(earlier)[-1], DigUntil)
    if not (digging and contains(effect, _THOSE_CARDS) and contains(effect, Rest)):
        return None
    return in_order(earlier, substitute(effect, _THOSE_CARDS, _DUG_UP))


@rule("effects", "<clause> . if <condition> , instead <clause> .")
def _other_search(usual: Effect, condition: Condition, special: Effect) -> Effect | None:
    both = all(isinstance(steps_of(each)[0], Search) for each in (usual, special))
    return Instead(usual, condition, special) if both else None


@rule("effects", "<effects> <clause> .", wins_ties=True)
def _only_if_taken(earlier: Effect, effect: Effect) -> Effect | None:
    """What is said of a target that a player may return, or take, holds only if they do."""
    first, *later = steps_of(earlier)
    offer = getattr(first, "effect", None)
    if not isinstance(offer, May) or not offer.may_target or not any(map(_takes, within(offer))):
        return None
    about_it = contains(effect, IT) or contains(effect, Pronoun("creature"))
    guarded = all(isinstance(step, If) and step.condition == DID for step in later)
    plain = not any(contains(effect, kind) for kind in (If, May))
    return in_order(earlier, If(DID, effect)) if about_it and guarded and plain else None


def _takes(node: Node) -> bool:
    returning = isinstance(node, Move) and node.place.zone == "battlefield"
    return isinstance(node, GainControl) or (returning and contains(node, Target))
