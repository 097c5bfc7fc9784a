"""Wordings that only a few cards use."""

from ...rules import filters as f
from ...rules.abilities import Ability, Static
from ...rules.casting.discounts import Reprice
from ...rules.choices import Choice
from ...rules.conditions import Depending, Is
from ...rules.effects.harming import DealDamage, Hit
from ...rules.effects.looking import Search, TopCards, Wanted
from ...rules.effects.moving import HAND, Move
from ...rules.effects.sundry import (
    AttackedBy,
    EvenShare,
    OfChosenKind,
    PhaseOutUntilLeaves,
    PickPlayer,
    SkipCombat,
    TimeTravel,
)
from ...rules.mentions import ACTOR, SUBJECT
from ...rules.selectors import EACH_OPPONENT, EACH_PLAYER, Every, Noun, OwnerOf, Some
from ...rules.structure import Acting, Instead, Repeat, in_order, steps_of
from ...rules.targets import Target
from ...rules.triggers import Deals, EitherEvent, Happens, Moves
from ...rules.vocabulary import THIS, YOU, Condition, Effect, Filter, Quantity, Ref, Trigger
from ..patterns import phrases, rule
from ..pronouns import IT, THAT_PLAYER, Pronoun
from ..trees import contains, substitute, within
from .keyword_kit import keyword, said
from .movement import amend
from .references import ANY_TARGET, target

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
        each for each in targets if contains(each.what, f.ControlledBy(YOU)) and not _foreign(each)
    ]
    if len(targets) != 2 or len(own) != 1:
        return None
    other = next(each for each in targets if each not in own)
    return in_order(earlier, substitute(substitute(effect, _YOURS, own[0]), _THEIRS, other))


def _foreign(each: Target) -> bool:
    return contains(each.what, f.Non(f.ControlledBy(YOU)))


_SPILLS = "excess damage is dealt to that creature 's controller instead"


@rule("effects", f"<effects> if the creature you control has trample , {_SPILLS} .")
def _spills_with_trample(earlier: Effect) -> Effect | None:
    if not isinstance(earlier, DealDamage) or not isinstance(earlier.source, Target):
        return None
    tramples = Is(earlier.source, f.HasKeyword("trample"))
    return Instead(earlier, tramples, earlier.but(spills=True))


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
    "<effects> if <condition> , (exile|look at|reveal) the top <count> cards instead .",
)
def _more_from_top(earlier: Effect, condition: Condition, count: Quantity) -> Effect | None:
    last = getattr(steps_of(earlier)[-1], "what", None)
    if not isinstance(last, TopCards) or contains(condition, Pronoun):
        return None
    return amend(
        earlier, TopCards, lambda top: top.but(count=Depending(condition, count, top.count))
    )


# Damage


@rule("hit", "<count> damage divided evenly , rounded down , among <ref>")
def _evenly(total: Quantity, among: Ref) -> Hit:
    return Hit(EvenShare(total, among), among)


@rule("ref", "any <target_word> <qualifier>")
def _any_target_that(index: int, test: Filter) -> Ref | None:
    return None if contains(test, f.ControlledBy) else target(ANY_TARGET.plus(test), index)


_THEM_OR_THEIRS = f.any_of(
    f.Among(THAT_PLAYER), f.all_of(f.OfType("Planeswalker"), f.ControlledBy(THAT_PLAYER))
)
phrases(
    "recipient",
    {
        "that player or a planeswalker (that player controls|they control)": Some(
            Noun((_THEM_OR_THEIRS,), ANY_TARGET.zones)
        )
    },
)
rule("ref", "the player or planeswalker <object> ('s|is) attacking")(AttackedBy)
rule("relation", "<object> ('s|is) blocking")(
    lambda by: f.IsBlocked(by) if by in (IT, THIS) else None
)


@rule("effects", "<effects> (the|that|this) damage can't be prevented .")
def _unpreventable(earlier: Effect) -> Effect | None:
    if not isinstance(steps_of(earlier)[-1], DealDamage):
        return None
    return amend(earlier, DealDamage, lambda dealing: dealing.but(preventable=False))


# Other instructions


@rule("joined", "<modified> (,|.) then that player <inflections>")
def _then_its_owner(first: Effect, then: Effect) -> Effect | None:
    """After "to its owner's hand", "that player" is the owner."""
    bounce = isinstance(first, Move) and first.place == HAND and not contains(first, Pronoun)
    what = getattr(first, "what", None)
    if not bounce or not isinstance(what, Target) or what.zones != ("battlefield",):
        return None
    return in_order(first, Acting(OwnerOf(what), then))


phrases("action", {"choose land or nonland": Choice("type", ("Land", "Nonland"))})
phrases("qualifier", {"of the chosen kind": OfChosenKind()})
phrases("action", {"choose a player at random": PickPlayer(EACH_PLAYER)})
phrases("action", {"choose an opponent at random": PickPlayer(EACH_OPPONENT)})
phrases("action", {"skip(s) (your|their) next combat phase": SkipCombat(ACTOR)})


@rule("action", "time travel [<repeats>]")
def _time_travel(count: Quantity | None) -> Effect:
    return TimeTravel() if count is None else Repeat(count, TimeTravel())


@rule(
    "effect",
    "<object> phases out until ~ leaves the battlefield"
    " [<=. tap that creature as it phases in this way>]",
)
def _phase_out(what: Ref, tapping: str | None) -> Effect:
    return PhaseOutUntilLeaves(what, bool(tapping))


@rule("one_object", "<one_object> of their choice <qualifier>")
def _chosen_with(these: Ref, test: Filter) -> Ref | None:
    simple = isinstance(these, Some) and not contains(these, f.AnyOf)
    return these.but(what=these.what.plus(test)) if isinstance(these, Some) and simple else None


@rule("nouns", "<nouns> you own in exile and in your graveyard")
def _exiled_or_buried(noun: Noun) -> Noun | None:
    return None if noun.located else Noun((*noun.tests, f.OwnedBy(YOU)), ("exile", "graveyard"))


@rule("qualifier", "that are <subtypes> or are named <name>")
def _of_type_or_name(subtype: str, name: str) -> Filter:
    return f.any_of(f.OfSubtype(subtype), f.Named(name))


# Abilities


@rule("static", "as long as ~ is on the stack , spells that target it cost <mana> more to cast")
def _costly_to_target(mana: str) -> Ability:
    return Static(Every(Noun((f.Targeting(THIS),), ())), (Reprice(mana, more=True),), zone="stack")


phrases(
    "object_verb",
    {
        "becomes tapped or is dealt damage": EitherEvent(
            (Happens("tap", SUBJECT), Deals(None, SUBJECT))
        )
    },
)


@rule("player_verb", "create or sacrifice (a|an) <noun>")
def _creates_or_sacrifices(noun: Noun) -> Trigger:
    created = Moves(Some(noun), dests=("battlefield",), cause="create", player=SUBJECT)
    return EitherEvent(
        (created, Moves(Some(noun), ("battlefield",), cause="sacrifice", player=SUBJECT))
    )


@rule("keyword", "recover <mana>")
def _recover(mana: str) -> Ability | None:
    """CR 702.59"""
    return keyword(
        "recover",
        said(
            f"When a creature is put into your graveyard from the battlefield, you may pay {mana}."
            " If you do, return ~ from your graveyard to your hand."
            " Otherwise, exile ~ from your graveyard.",
            zone="graveyard",
        ),
    )


@rule("keyword", "ripple <number>")
def _ripple(count: Quantity) -> Ability | None:
    """CR 702.60"""
    return keyword(
        "ripple",
        said(
            f"When you cast ~, you may reveal the top {count} cards of your library. You may cast"
            " any number of spells with the same name as ~ from among them without paying their"
            " mana costs. Put the rest on the bottom of your library in any order."
        ),
    )
