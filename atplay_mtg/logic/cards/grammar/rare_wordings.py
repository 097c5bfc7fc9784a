"""Wordings that only a few cards use."""

from ...rules import filters as f
from ...rules.abilities import Ability, Static
from ...rules.casting.discounts import Reprice
from ...rules.choices import Choice
from ...rules.effects.chance import PickPlayer
from ...rules.effects.descriptions import OfChosenKind
from ...rules.effects.imprisoning import PhaseOutUntilLeaves
from ...rules.effects.keyword_actions import TimeTravel
from ...rules.effects.moving import HAND, Move
from ...rules.effects.turns import SkipCombat
from ...rules.mentions import ACTOR, SUBJECT
from ...rules.selectors import EACH_OPPONENT, EACH_PLAYER, Every, Noun, OwnerOf, Some
from ...rules.structure import Acting, Repeat, in_order
from ...rules.targets import Target
from ...rules.triggers import Deals, EitherEvent, Happens, Moves
from ...rules.vocabulary import THIS, YOU, Effect, Filter, Quantity, Ref, Trigger
from ..patterns import phrases, rule
from ..pronouns import Pronoun
from ..trees import contains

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
