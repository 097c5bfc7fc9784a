"""Trigger conditions about what players do, and conditions about what triggered an ability."""

from ....rules.abilities import Abilities, Ability, Triggered
from ....rules.engine.events import Occurrence
from ....rules.mana.mana_pool import AddMana
from ....rules.terms import EventKind
from ....rules.text import filters
from ....rules.text.amounts import Bound
from ....rules.text.conditions import And, Compare, Is, Not
from ....rules.text.event_facts import (
    Activations,
    AttackingPower,
    CastsCard,
    Crime,
    EventField,
    Expends,
    FirstDrawOfStep,
    LosesControl,
    ReachesCount,
    ThisTurn,
)
from ....rules.text.mentions import ACTOR, SUBJECT, EventPart
from ....rules.text.selectors import EACH_OPPONENT, PLAYER, Noun, Some
from ....rules.text.triggers import Deals, EitherEvent, Happens, Moves, Provided
from ....rules.text.vocabulary import THIS, YOU, Condition, Effect, Quantity, Ref, Trigger
from ...faces import Face
from ...patterns import include, phrases, rule
from ...pronouns import IT
from ...trees import contains
from .trigger_conditions import AN_ABILITY, DAMAGE, FIELD, GRAVEYARD, IS, countable, either, spells

include("object_verb", "suffering")
rule("event", "<timed_event> , [or] <timed_event> , or <timed_event>")(either)
phrases("ordinal", {"sixth": 6, "seventh": 7, "eighth": 8, "ninth": 9, "tenth": 10, "twelfth": 12})

_CRIME = Crime("target", player=SUBJECT, together=True)
phrases("player_verb", {"commit(s) a crime": _CRIME})
phrases(
    "player_state",
    {"('ve|have|has) committed a crime this turn": ThisTurn(_CRIME.but(player=ACTOR))},
)


@rule("player_verb", "expend <number>")
def _expends(total: Quantity) -> Trigger | None:
    return (
        Provided(Happens("cast", player=SUBJECT), Expends(total))
        if isinstance(total, int)
        else None
    )


@rule("player_verb", "[<=cast or|casts or>] (copy|copies) (a|an) <noun>")
def _copies(or_casts: str | None, noun: Noun) -> Trigger | None:
    spell = spells(noun)
    kinds: list[EventKind] = ["cast", "copy"] if or_casts else ["copy"]
    events = [Happens(kind, spell, SUBJECT) for kind in kinds]
    return either(*events) if spell else None


phrases("player_verb", {"cast it": CastsCard("move", IT, SUBJECT)})


def made_to_discard(cards: Ref) -> Occurrence:
    by_an_opponent = Is(EventPart("source"), filters.ControlledBy(EACH_OPPONENT))
    return Provided(Moves(cards, cause="discard", player=YOU), by_an_opponent)


CAUSES_DISCARD = "a spell or ability an opponent controls causes you to discard"
rule("event", f"{CAUSES_DISCARD} <one_object>")(made_to_discard)

EXCEPT_FIRST = "except the first one (you|they) draw in each of (your|their) draw steps"
LATER_DRAW = Provided(Happens("draw", player=SUBJECT), Not(FirstDrawOfStep()))
phrases("player_verb", {f"draw(s) a card {EXCEPT_FIRST}": LATER_DRAW})


@rule("event", "the <ordinal> <counter> counter is put on <one_object>")
def _nth_counter(total: int, kind: str, holder: Ref) -> Trigger:
    return Provided(Happens("counters", holder, name=kind), ReachesCount(total))


@rule("player_verb", "activate(s) an ability of (a|an) <noun>")
def _activates_from_graveyard(card: Noun) -> Trigger | None:
    buried = card.zones == GRAVEYARD
    return Happens("activate", Some(card), SUBJECT, source=AN_ABILITY) if buried else None


phrases(
    "fact",
    {
        "it didn't die": Not(EventField("dest", GRAVEYARD)),
        "it entered from your graveyard": And(
            (EventField("origin", GRAVEYARD), Is(EventPart("new"), filters.OwnedBy(YOU)))
        ),
        "~ hasn't been exerted this turn": Not(ThisTurn(Happens("exert", THIS))),
    },
)


@rule(
    "triggered",
    "whenever <player> activate(s) an ability [of <object>] , if it isn't a mana ability ,"
    " <effects>",
)
def _activates(who: Ref, source: Ref | None, effect: Effect) -> Ability:
    return Triggered(Happens("activate", source, who, source=AN_ABILITY), effect)


@rule("fact", "you attacked with creatures with total power <comparison> this combat")
def _pack_tactics(bound: Bound) -> Condition:
    return Compare(AttackingPower(), bound)


@rule("fact", "this ability has been activated <how_many> times this turn")
def _activated(bound: Bound) -> Condition:
    return Compare(Activations(), bound)


def counted_activations(face: Face) -> None:
    """Activating a mana ability is not recorded, so one that counts itself is refused."""
    if counting := [each for each in face.abilities if each.has_any(Activations)]:
        face.refused += [a.text for a in Abilities(counting).mana if contains(a, Activations)]


@rule("object_verb", "attack <player> and aren't blocked")
def _get_through(whom: Ref) -> Trigger:
    return Happens("unblocked", SUBJECT, Some(PLAYER), whom)


@rule("player_verb", "tap(s) <one_object>")
def _taps(these: Ref) -> Trigger | None:
    """ "Tap an untapped creature": it is tapped by the time that the event is seen."""
    untapped = filters.Non(filters.IsTapped())
    if not (isinstance(these, Some) and untapped in these.what.tests and countable(these)):
        return None
    tapped = these.but(
        what=these.what.but(tests=tuple(t for t in these.what.tests if t != untapped))
    )
    return Happens("tap", tapped, SUBJECT)


@rule("player_verb", "play(s) another land")
def _another_land() -> Trigger:
    return Moves(Some(Noun((filters.LAND, filters.Other()))), (), FIELD, "play", SUBJECT)


@rule("player_verb", "put(s) <one_object> onto the battlefield")
def _puts(these: Ref) -> Trigger | None:
    return Moves(these, dests=FIELD, player=SUBJECT) if isinstance(these, Some) else None


@rule("player_verb", "create or sacrifice (a|an) <noun>")
def _creates_or_sacrifices(noun: Noun) -> Trigger:
    created = Moves(Some(noun), dests=("battlefield",), cause="create", player=SUBJECT)
    return EitherEvent(
        (created, Moves(Some(noun), ("battlefield",), cause="sacrifice", player=SUBJECT))
    )


@rule("event", f"{DAMAGE} is dealt to <ref>")
def _is_dealt(how: str | None, recipient: Ref) -> Trigger:
    return Deals(None, recipient, how or "")


rule("suffering", f"{IS} dealt {DAMAGE} by <damager>")(
    lambda how, by: Deals(by, SUBJECT, how or "")
)
phrases("event", {"damage that would be dealt to you is prevented": Happens("prevent", YOU)})


phrases("event", {"you lose control of ~": EitherEvent((LosesControl(), Moves(THIS, FIELD)))})
phrases(
    "object_verb",
    {
        f"{IS} exiled from the battlefield": Moves(SUBJECT, FIELD, ("exile",)),
    },
)


phrases(
    "object_verb",
    {
        "becomes tapped or is dealt damage": EitherEvent(
            (Happens("tap", SUBJECT), Deals(None, SUBJECT))
        )
    },
)


@rule("triggered", "whenever <player> tap(s) <one_object> for mana , <effects>")
def _tapped_for_mana(who: Ref, these: Ref, effect: Effect) -> Ability | None:
    """One that adds mana is a mana ability instead (CR 605.1b)."""
    return None if contains(effect, AddMana) else Triggered(Happens("mana", these, who), effect)


@rule("triggered", "whenever <one_object> is tapped for mana , <effects>")
def _is_tapped_for_mana(these: Ref, effect: Effect) -> Ability | None:
    return None if contains(effect, AddMana) else Triggered(Happens("mana", these), effect)


@rule("player_verb", "play(s) a card from exile")
def _plays_from_exile() -> Trigger | None:
    card = Some(Noun((filters.IsCard(),), ()))
    cast = Happens("cast", card, SUBJECT, origins=("exile",))
    return EitherEvent((cast, Moves(card, ("exile",), FIELD, "play", SUBJECT)))


phrases("player_verb", {"lose(s) the game": Happens("left game", player=SUBJECT)})


@rule("player_verb", "attack with creatures with total power <number> or greater")
def _attacks_in_force(least: Quantity) -> Trigger:
    attacks = Happens("attack", player=SUBJECT, together=True)
    return Provided(attacks, Compare(AttackingPower(), Bound(">=", least)))
