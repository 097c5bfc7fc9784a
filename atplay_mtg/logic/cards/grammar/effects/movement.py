"""Destroying, exiling, sacrificing, returning and putting objects."""

import itertools
from collections.abc import Callable, Mapping
from typing import Any

from ....rules.effects.looking import ChooseCards, ExiledWith, LinkedCards, TopCards, WholeZone
from ....rules.effects.movement import (
    EXILE,
    GRAVEYARD,
    HAND,
    ON_TOP,
    ONTO_BATTLEFIELD,
    Counters,
    Destroy,
    Exile,
    Move,
    Place,
    Sacrifice,
    ShuffleIn,
    UntilLeaves,
)
from ....rules.effects.permanents import Tap
from ....rules.modes import Modal
from ....rules.targets import Target
from ....rules.terms import Zone
from ....rules.text import filters
from ....rules.text.mentions import ACTOR
from ....rules.text.nodes import Node
from ....rules.text.selectors import (
    BATTLEFIELD,
    Both,
    Every,
    Noun,
    OwnerOf,
    Some,
    ThisIn,
    is_alternatives,
)
from ....rules.text.structure import Acting, If, Instead, May, in_order, steps_of
from ....rules.text.vocabulary import THIS, YOU, Effect, Quantity, Ref
from ....rules.zones.library_piles import BOTTOM, BOTTOM_AT_RANDOM
from ...lines import parse
from ...patterns import include, phrases, rule
from ...pronouns import THAT_PLAYER, Pronoun
from ...trees import all_within, contains, is_finished, map_children
from ..basics.references import target

Details = Mapping[str, Any]
# A card only ever goes to its owner's zones (CR 400.3), so these all mean the same.
OWNED = "(your|their|(its|his|her|their) owner 's|their owners 's|that player 's)"
_LIBRARY = f"({OWNED}|that) (library|libraries)"
_DEPTHS = {"second": 1, "third": 2, "fourth": 3, "fifth": 4, "seventh": 6}


def amend(effect: Effect, kind: type[Node], change: Callable[[Any], Node]) -> Effect | None:
    """Earlier instructions, as a later sentence changes the last one of some kind among them."""
    found, passed = all_within(effect, kind), itertools.count(1)

    def visit(node: Node) -> Any:
        if node == found[-1] and next(passed) == found.count(node):
            return change(node)
        return node if is_finished(node) else map_children(node, visit)

    # What follows the last mode is part of that mode.
    return visit(effect) if found and not isinstance(effect, Modal) else None


# Places

phrases(
    "destination",
    {f"(to|into) {OWNED} hand(s)": HAND, f"(to|into) {OWNED} graveyard(s)": GRAVEYARD},
)
phrases("destination", {"(to|into) the command zone": Place("command")})
phrases("depth", {f"[back] on top [of {_LIBRARY}]|back": (0,)})
phrases("depth", {"both on top of your library or both on the bottom of your library": (0, BOTTOM)})
phrases("depth", {f"on the bottom [of {_LIBRARY}]": (BOTTOM,)})
phrases("depth", {f"on [(your|their) choice of] the top or bottom of {_LIBRARY}": (0, BOTTOM)})
phrases("depth", {f"into {_LIBRARY} second from the top or on the bottom": (1, BOTTOM)})
phrases("depth", {f"into {_LIBRARY} {nth} from the top": (n,) for nth, n in _DEPTHS.items()})


@rule("destination", "<depth> [<=in any order>]")
def _into_library(depths: tuple[int, ...], ordered: str | None) -> Place:
    return ON_TOP.but(depths=depths, actor_orders=bool(ordered))


phrases(
    "destination",
    {f"on the bottom [of {_LIBRARY}] in a random order": ON_TOP.but(depths=(BOTTOM_AT_RANDOM,))},
)
phrases(
    "entry",
    {
        "tapped": {"tapped": True},
        "attacking": {"attacking": True},
        "transformed": {"transformed": True},
        "face down": {"face_down": True},
        "under (its|his|her|their) (owner|owners) 's control": {"to_owner": True},
    },
)
rule("entry", "under <whose> control")(lambda who: {"controller": who})


@rule("entry", "attacking that (player|opponent) [<=or a planeswalker they control>]")
def _attacking_them(or_planeswalker: str | None) -> Details:
    return {"attacking": True, "defender": THAT_PLAYER, "or_planeswalker": bool(or_planeswalker)}


rule("entry", "attached to <ref>")(lambda host: {"host": host})
rule("entry", "with <counters,and> on (it|them|each of them|him|her)")(lambda c: {"counters": c})
rule("counters", "<count> [additional] <counter> counter(s)")(Counters)
include("entries", "entry")


@rule("entries", "<entries> [and] <entry>")
def _entries(first: Details, second: Details) -> Details | None:
    return None if set(first) & set(second) else {**first, **second}


@rule("destination", "(to|onto) the battlefield [<entries>]")
def _onto_battlefield(details: Details | None) -> Place | None:
    place = ONTO_BATTLEFIELD.but(**details or {})
    # The first reading of "its owner's control" is the one that treats each object apart.
    return None if isinstance(place.controller, OwnerOf) else place


# Verbs


def _actionable(what: Ref) -> bool:
    return not is_alternatives(what)


@rule("sending", "<cards> <destination>")
def _move(what: Ref, place: Place) -> Effect | None:
    return Move(ACTOR, what, place) if _actionable(what) else None


rule("action", "(put|puts|return|returns) <sending,and>")(lambda moves: in_order(*moves))


@rule("action", "return(s) to <=your hand|the battlefield> <cards>")
def _return_to(where: str, what: Ref) -> Effect | None:
    return _move(what, HAND if where == "your hand" else ONTO_BATTLEFIELD)


@rule("effect", "the owner of <object> <inflections>")
def _owner_does(these: Ref, effect: Effect) -> Effect:
    return Acting(OwnerOf(these), effect)


@rule(
    "effect",
    "each player exiles all creature cards from their graveyard , then sacrifices all creatures"
    " they control , then puts all cards they exiled this way onto the battlefield",
)
def _living_death() -> Effect | None:
    text = """Exile all creature cards from all graveyards. Each player sacrifices all creatures
        they control. Put the exiled cards onto the battlefield under their owners' control."""
    effect: Effect | None = parse("effects", text)
    return effect


@rule("action", "destroy(s) <cards>")
def _destroy(what: Ref) -> Effect | None:
    return None if isinstance(what, TopCards | WholeZone) else Destroy(what)


@rule("action", "destroy <object> and it can't be regenerated")
def _destroy_for_good(what: Ref) -> Effect:
    return Destroy(what, regenerable=False)


_DOOMED = (
    "(it|they|that creature|those creatures|(a creature|creatures|artifacts) destroyed this way)"
)


@rule("effects", f"<effects> {_DOOMED} can't be regenerated .")
def _no_regeneration(earlier: Effect) -> Effect | None:
    if not isinstance(steps_of(earlier)[-1], Destroy | If | Instead | Acting | May):
        return None
    return amend(earlier, Destroy, lambda destroy: destroy.but(regenerable=False))


def _own(what: Ref) -> Ref:
    """What a player sacrifices is something that they control (CR 701.21a)."""
    if isinstance(what, Both):
        return what.but(parts=tuple(map(_own, what.parts)))
    if not isinstance(what, Some | Every) or what.what.zones != BATTLEFIELD:
        return what
    tests = tuple(test for test in what.what.tests if test != filters.ControlledBy(THAT_PLAYER))
    return what.but(what=Noun((*tests, filters.ControlledBy(ACTOR))))


rule("action", "sacrifice(s) <cards>")(lambda what: Sacrifice(ACTOR, _own(what)))


@rule("action", "exile(s) <cards> [<=face down>] [with <counters,and> on (it|them|each of them)]")
def _exile(
    what: Ref, face_down: str | None, counters: tuple[Counters, ...] | None
) -> Effect | None:
    return Exile(ACTOR, what, EXILE.but(face_down=bool(face_down), counters=counters or ()))


@rule("action", "exile(s) <cards> until <object> leaves the battlefield")
def _exile_until(what: Ref, jailer: Ref) -> Effect | None:
    return Exile(ACTOR, what, until=UntilLeaves(THIS)) if jailer == THIS else None


@rule(
    "action", "shuffle(s) <cards> into <=your|their|its owner's|their owners's> (library|libraries)"
)
def _shuffle_in(what: Ref, whose: str) -> Effect:
    return ShuffleIn(ACTOR, what, "owner" not in whose)


@rule("action", "shuffle <cards> into that player 's library")
def _shuffle_into_theirs(what: Ref) -> Effect | None:
    return None if isinstance(what, Some) else ShuffleIn(THAT_PLAYER, what)


# Cards that an earlier instruction, or a linked ability, moved

# Each inclusion makes this reading costlier, so that an exile in the same ability is preferred.
phrases("linked_cards", {"the exiled card(s)": LinkedCards()})
include("linked", "linked_cards")
include("far_linked", "linked")
include("one_object", "far_linked")


@rule("noun", "<noun> exiled with (~|it)")
@rule("nouns", "<nouns> exiled with (~|it)")
@rule("each_noun", "<each_noun> exiled with (~|it)")
def _exiled_with(noun: Noun) -> Noun | None:
    return (
        None
        if noun.located
        else Noun((*noun.tests, ExiledWith(), filters.InZone("exile")), ("exile",))
    )


rule("one_object", "the (card|cards) exiled with ~")(LinkedCards)


@rule("cards", "<one_object> from <place>")
def _still_in(these: Ref, place: filters.InZone) -> Ref | None:
    return Every(Noun((filters.Among(these), place), ())) if isinstance(these, Pronoun) else None


@rule("cards", "<one_object> and <one_object> from <place>")
def _both_from(first: Ref, second: Ref, place: filters.InZone) -> Ref | None:
    """In "a creature card and a land card from your graveyard", both are from there."""
    parts = [part for part in (first, second) if isinstance(part, Some) and not part.what.located]
    placed = [part.but(what=Noun((*part.what.tests, place), (place.zone,))) for part in parts]
    return Both(tuple(placed)) if len(placed) == 2 else None


rule("loose_target", "[<range>] <target_word> <filter>")(lambda *parts: parts)


@rule("cards", "<loose_target,and> from <place>")
def _targets_from(loose: tuple[tuple[Any, int, Noun], ...], place: filters.InZone) -> Ref | None:
    if len(loose) < 2 or any(noun.located for _, _, noun in loose):
        return None
    parts = [
        target(Noun((*noun.tests, place), (place.zone,)), index, how_many)
        for how_many, index, noun in loose
    ]
    return Both(tuple(filter(None, parts))) if all(parts) else None


@rule("destination", f"into {_LIBRARY} just beneath the top <count> cards of that library")
def _beneath(count: Quantity) -> Place:
    return ON_TOP.but(depths=(count,))


def _commanders(*zones: Zone) -> Noun:
    return Noun((filters.IsCommander(), filters.OwnedBy(YOU)), zones)


_EVERYWHERE = "all commanders you own from the command zone and from your graveyard"
phrases("cards", {_EVERYWHERE: Every(_commanders("command", "graveyard"))})
phrases(
    "sending",
    {
        "your commander into your hand from the command zone": Move(
            ACTOR, Some(_commanders("command")), HAND
        )
    },
)


@rule("action", "<action> for each <each>")
def _one_for_each(effect: Effect, count: Quantity) -> Effect | None:
    """ "Sacrifices a permanent for each soot counter on ~"."""
    what = getattr(effect, "what", None)
    if not isinstance(effect, Sacrifice | Exile | Move | Tap | ChooseCards) or not isinstance(
        what, Some
    ):
        return None
    single = what.least == what.most == 1
    return effect.but(what=what.but(least=count, most=count)) if single else None


phrases("origins", {"graveyards and/or the battlefield": ("graveyard", "battlefield")})


@rule("joined", "<modified> (,|.) then that player <inflections>")
def _then_its_owner(first: Effect, then: Effect) -> Effect | None:
    """After "to its owner's hand", "that player" is the owner."""
    bounce = isinstance(first, Move) and first.place == HAND and not contains(first, Pronoun)
    what = getattr(first, "what", None)
    if not bounce or not isinstance(what, Target) or what.zones != ("battlefield",):
        return None
    return in_order(first, Acting(OwnerOf(what), then))


@rule("sending", "~ <destination> from <=the command zone|your graveyard|your hand|exile>")
def _itself_from(place: Place, origin: str) -> Effect | None:
    zones: dict[str, Zone] = {
        "the command zone": "command",
        "your graveyard": "graveyard",
        "your hand": "hand",
        "exile": "exile",
    }
    return _move(ThisIn(zones[origin]), place)
