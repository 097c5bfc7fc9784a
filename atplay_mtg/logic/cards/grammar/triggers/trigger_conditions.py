"""Trigger conditions (CR 603). In a verb, `SUBJECT` stands for its object or its player."""

from typing import cast

from ....rules.abilities import Ability, Triggered
from ....rules.effects.phases import MainPhasesBegun
from ....rules.engine.events import Occurrence
from ....rules.engine.state import COMBAT_STEPS, MAIN_STEPS
from ....rules.targets import ANY_NUMBER
from ....rules.terms import Cause, EventKind, Zone
from ....rules.text import filters
from ....rules.text.amounts import Bound, Count, CountersAre, CountersOn, Stat
from ....rules.text.conditions import YOUR_TURN, And, Compare, Is, Not, TurnOf
from ....rules.text.event_facts import AttackingPower, EarlierAttackingPower
from ....rules.text.history import NotYetDone, OncePerTurn
from ....rules.text.mentions import SUBJECT, EventPart
from ....rules.text.selectors import BATTLEFIELD, EACH_PLAYER, Attached, Both, Every, Noun, Some
from ....rules.text.structure import If, May, in_order
from ....rules.text.triggers import (
    AtStep,
    Deals,
    EitherEvent,
    Happens,
    InState,
    Moves,
    Nth,
    Provided,
    several,
)
from ....rules.text.vocabulary import THIS, YOU, Condition, Ref, Trigger
from ...faces import Face
from ...patterns import include, phrases, rule
from ...pronouns import IT, Pronoun
from ...trees import all_within, contains, substitute, within

IS = "(is|are|be|'re|'s)"
DAMAGE = "[<=combat|noncombat>] damage"
FIELD = BATTLEFIELD
GRAVEYARD: tuple[Zone, ...] = ("graveyard",)
_ZONES: tuple[Zone, ...] = (
    "battlefield",
    "graveyard",
    "hand",
    "library",
    "exile",
    "stack",
    "command",
)
_DIES = Moves(SUBJECT, FIELD, GRAVEYARD)
_ORDINALS = ("first", "second", "third", "fourth", "fifth")

rule("trigger", "(when|whenever) <event>")(lambda event: event)
include("trigger", "step_trigger")


def countable(these: Ref) -> bool:
    """ "A creature" or "one or more creatures", but no other number of them."""
    return all(n.least == 1 and n.most in (1, ANY_NUMBER) for n in all_within(these, Some))


def either(*triggers: Trigger) -> Trigger | None:
    """Any of these, provided that "it" would be the same part of each one's event."""
    if len(triggers) == 1:
        return triggers[0]
    zones = {trigger.zone for trigger in triggers}
    if len(zones) > 1 and not all(THIS in trigger.children for trigger in triggers):
        return None
    return EitherEvent(triggers)


def anywhere(these: Ref) -> Ref:
    """A source of damage may be in any zone (CR 609.7)."""
    if isinstance(these, Some | Every) and these.what.zones == ("battlefield", "stack"):
        return these.but(what=these.what.but(zones=()))
    return these


def _is_permanent(these: Ref) -> bool:
    if isinstance(these, Both):
        return any(map(_is_permanent, these.parts))
    return isinstance(these, Attached) or (isinstance(these, Some) and these.what.zones == FIELD)


def _from_the_battlefield(verb: Trigger) -> Trigger:
    """A permanent that "is put into a graveyard" can only have come from there."""
    leaving = isinstance(verb, Moves) and not verb.origins and verb.dests != FIELD
    return verb.but(origins=FIELD) if leaving else verb


@rule("clause_event", "<object> <object_verb,or>")
@rule("clause_event", "<player> <player_verb,or>")
@rule("clause_event", "<ref> <suffering>")
def happening(subject: Ref, deeds: tuple[Trigger, ...] | Trigger) -> Trigger | None:
    each = deeds if isinstance(deeds, tuple) else (deeds,)
    dealing = [isinstance(deed, Deals) and deed.source == SUBJECT for deed in each]
    if any(dealing) and not all(dealing) and not (subject == THIS or isinstance(subject, Attached)):
        return None
    if isinstance(subject, Some | Both) and any(getattr(d, "side", "") == "either" for d in each):
        return None
    subject = anywhere(subject) if all(dealing) else subject
    if _is_permanent(subject) or _DIES in each:
        each = tuple(map(_from_the_battlefield, each))
    return either(*substitute(each, SUBJECT, subject)) if countable(subject) else None


include("timed_event", "clause_event")
include("event", "timed_event")
phrases("timing", {"during your turn": YOUR_TURN})
phrases("timing", {"during (an|each) opponent 's turn": Not(YOUR_TURN)})
phrases("timing", {"during combat": TurnOf(EACH_PLAYER, COMBAT_STEPS)})
phrases("timing", {"during your main phase": TurnOf(YOU, MAIN_STEPS)})
rule("timing", "while <condition>")(lambda condition: condition)
rule("timed_event", "<clause_event> <timing>")(lambda event, when: Provided(event, when))


@rule("timed_event", "<clause_event> for the first time <=each turn|during each of your turns>")
def _first_time(event: Occurrence, when: str) -> Trigger | None:
    if any(kind in ("tap", "untap", "mana") for kind in event.watches):
        return None  # The turn's history leaves these out.
    together = any(isinstance(child, Ref) and several(child) for child in event.children)
    each = "" if together else "player" if isinstance(event, Moves) else "subject"
    first: Trigger = Nth(event, 1, each)
    for part in event.walk():
        if isinstance(part, Compare) and isinstance(part.amount, AttackingPower):
            first = Provided(event, Not(part.but(amount=EarlierAttackingPower())))
    return first if when == "each turn" else Provided(first, YOUR_TURN)


rule("event", "<timed_event> or <timed_event>")(either)
rule("trigger", "<trigger> and (when|whenever) <event>", "<trigger> and <step_trigger>")(either)


@rule("event", "<fact>")
def _in_state(condition: Condition) -> Trigger | None:
    """Only what can be seen to be so, unlike "~ is dealt damage" (CR 603.8)."""
    counting = isinstance(condition, Compare) and isinstance(
        condition.amount, Count | CountersOn | Stat
    )
    having = isinstance(condition, Is) and isinstance(
        condition.what, CountersAre | filters.HasKeyword
    )
    return InState(condition) if counting or having else None


# Steps

_STEPS = {
    "upkeep(s)": ("upkeep",),
    "draw step(s)": ("draw",),
    "end step(s)": ("endOfTurn",),
    "(first|precombat) main phase(s)": ("main1",),
    "postcombat main phase(s)": ("main2",),
    "main phases": MAIN_STEPS,
    "combat": ("combatBegin",),
}
phrases("step_name", _STEPS)
_BEGINNING = "at the beginning of"
rule("step_trigger", f"{_BEGINNING} [each of] <whose> <step_name>")(
    lambda who, steps: AtStep(steps, who)
)
rule("step_trigger", f"{_BEGINNING} (each|the) <step_name>")(
    lambda steps: AtStep(steps, EACH_PLAYER)
)
rule("step_trigger", f"{_BEGINNING} the <step_name> of <player>")(
    lambda steps, who: AtStep(steps, who)
)
rule("step_trigger", f"{_BEGINNING} <step_name> on <whose> turn")(
    lambda steps, who: AtStep(steps, who)
)
rule("step_trigger", "at end of combat [on <whose> turn]")(lambda who: AtStep(("combatEnd",), who))


@rule("step_trigger", f"{_BEGINNING} <whose> second main phase")
def _second_main_phase(who: Ref) -> Trigger:
    """Not a third or later one (CR 505.1b)."""
    return Provided(AtStep(("main2",), who), Compare(MainPhasesBegun(), Bound("=", 2)))


# Changing zone

phrases(
    "object_verb",
    {
        "enter(s) [the battlefield]": Moves(SUBJECT, dests=FIELD),
        "die(s)": _DIES,
        "leave(s) the battlefield": Moves(SUBJECT, FIELD),
        "leave(s) the battlefield without dying": Moves(SUBJECT, FIELD, _ZONES[2:]),
        "enter(s) from a graveyard": Moves(SUBJECT, GRAVEYARD, FIELD),
        "enter(s) from exile": Moves(SUBJECT, ("exile",), FIELD),
        "enter(s) from your graveyard": Moves(SUBJECT, GRAVEYARD, FIELD, owner=YOU),
        f"{IS} milled": Moves(SUBJECT, cause="mill"),
    },
)


@rule("object_verb", "enter(s) <=tapped|untapped>")
def _enters_so(how: str) -> Trigger:
    test = filters.IsTapped() if how == "tapped" else filters.Non(filters.IsTapped())
    return Provided(Moves(SUBJECT, dests=FIELD), Is(EventPart("new"), test))


@rule("object_verb", "enter(s) [the battlefield] under <whose> control")
def _enters_under(whose: Ref) -> Trigger:
    return Provided(Moves(SUBJECT, dests=FIELD), Is(EventPart("new"), filters.ControlledBy(whose)))


phrases("origins", {"the battlefield": FIELD, "anywhere": ()})
phrases("origins", {"anywhere other than the battlefield": _ZONES[1:]})
rule("origins", "(your|their|a) <=library|hand|graveyard>")(lambda zone: (zone,))


@rule("object_verb", f"{IS} put into <place> [from <origins>]")
def _put_into(place: filters.InZone, origins: tuple[Zone, ...] | None) -> Trigger | None:
    if place.zone in ("hand", "library") and origins not in (FIELD, GRAVEYARD):
        return None
    return Moves(SUBJECT, origins or (), (place.zone,), owner=place.whose)


rule("own_zone", "your <=library|hand|graveyard>")(lambda zone: zone)


@rule("object_verb", f"{IS} put into exile from <own_zone,or|and/or>", wins_ties=True)
def _exiled_from_own(zones: tuple[Zone, ...]) -> Trigger:
    return Moves(SUBJECT, zones, ("exile",), owner=YOU)


@rule("object_verb", "leave(s) <place>")
def _leaves(place: filters.InZone) -> Trigger | None:
    return Moves(SUBJECT, GRAVEYARD, owner=place.whose) if place.zone == "graveyard" else None


@rule("object_verb", f"{IS} returned to (<whose>|[its owner 's]) hand [from the battlefield]")
def _bounced(whose: Ref | None) -> Trigger:
    return Moves(SUBJECT, FIELD, ("hand",), owner=None if whose and contains(whose, IT) else whose)


@rule("player_verb", "<=sacrifice|sacrifices|discard|discards|mill|mills> <object>")
def _player_moves(verb: str, these: Ref) -> Trigger | None:
    cause = cast(Cause, verb.removesuffix("s"))
    if cause != "sacrifice" and isinstance(these, Some):  # "An Island" is a card here.
        these = these.but(what=these.what.but(zones=()))
    moves = Moves(these, FIELD if cause == "sacrifice" else (), cause=cause, player=SUBJECT)
    return moves if countable(these) else None


@rule("player_verb", "play(s) (a|an) <noun> [from <origins>]")
def _plays_land(land: Noun, origins: tuple[Zone, ...] | None) -> Trigger | None:
    played = Moves(Some(land), origins or (), FIELD, "play", SUBJECT)
    return played if filters.LAND in land.tests else None


phrases("origins", {"exile": ("exile",)})
phrases(
    "origins",
    {"anywhere other than (your|their) hand": (*(z for z in _ZONES if z != "hand"), "sideboard")},
)

# Spells and abilities


def spells(noun: Noun) -> Ref | None:
    """ "An instant" and "an Aura" are spells too, here."""
    return Some(noun.but(zones=("stack",))) if noun.zones in ((), FIELD, ("stack",)) else None


@rule("player_verb", "cast(s) (a|an) <noun> [from <origins>]")
@rule("player_verb", "cast(s) another <other_noun> [from <origins>]")
def _casts(noun: Noun, origins: tuple[Zone, ...] | None) -> Trigger | None:
    spell = spells(noun)
    return Happens("cast", spell, SUBJECT, origins=origins or ()) if spell else None


@rule("player_verb", "cast(s) (a|an) <noun> from your <=graveyard|library>", wins_ties=True)
def _casts_own(noun: Noun, zone: Zone) -> Trigger | None:
    return _casts(noun.plus(filters.OwnedBy(YOU)), (zone,))


rule("other_noun", "<noun>")(lambda noun: noun.plus(filters.Other()))
phrases("player_verb", {"cast(s) ~": Happens("cast", THIS, SUBJECT)})
rule("player_verb", "cast(s) ~ from <origins>")(
    lambda zones: Happens("cast", THIS, SUBJECT, origins=zones)
)
phrases("ordinal", {name: n for n, name in enumerate(_ORDINALS, 1)})
phrases(
    "per_turn", {"(each|in a) turn": And(()), "during (each|an) opponent 's turn": Not(YOUR_TURN)}
)


def _nth(event: Occurrence, position: int, when: Condition) -> Trigger:
    nth = Nth(event, position)
    return nth if when == And(()) else Provided(nth, when)


@rule("player_verb", "cast(s) (your|their) <ordinal> <noun> <per_turn>")
def _casts_nth(position: int, noun: Noun, when: Condition) -> Trigger | None:
    spell = spells(noun)
    return _nth(Happens("cast", spell, SUBJECT), position, when) if spell else None


@rule("player_verb", "draw(s) (your|their) <ordinal> card <per_turn>")
def _draws_nth(position: int, when: Condition) -> Trigger:
    return _nth(Happens("draw", player=SUBJECT), position, when)


@rule("suffering", "become(s) the target of (a|an) <noun>")
def _targeted(by: Noun) -> Trigger | None:
    return Happens("target", SUBJECT, source=Some(by)) if by.zones == ("stack",) else None


phrases("one_object", {"that spell or ability": Pronoun("spell")})


@rule("player_verb", "activate(s) (a|an) <=loyalty|exhaust|boast|power-up> ability [of <object>]")
def _activates_kind(kind: str, source: Ref | None) -> Trigger:
    return Happens("activate", source, SUBJECT, source=AN_ABILITY, name=kind)


AN_ABILITY = Some(Noun((filters.IsAbility(),), ("stack",)))


@rule("player_verb", "activate(s) an ability [of <object>] that isn't a mana ability")
def _activates(source: Ref | None) -> Trigger:
    return Happens("activate", source, SUBJECT, source=AN_ABILITY)


# Players' other acts

phrases(
    "player_verb",
    {
        "draw(s) a card": Happens("draw", player=SUBJECT),
        "gain(s) life": Happens("gain life", player=SUBJECT),
        "lose(s) life": Happens("lose life", player=SUBJECT),
        "gain or lose life": EitherEvent(
            (Happens("gain life", player=SUBJECT), Happens("lose life", player=SUBJECT))
        ),
    },
)

# Counters and attachments

_COUNTERS = "<=a|an|one or more> [<counter>] counter(s)"


@rule("clause_event", f"{_COUNTERS} {IS} <=put on|removed from> <ref>")
def _counters(count: str, kind: str | None, verb: str, holder: Ref) -> Trigger | None:
    event: EventKind = "counters" if verb == "put on" else "remove counters"
    happens = Happens(event, holder, name=kind, singly=count != "one or more")
    return happens if countable(holder) else None


@rule("player_verb", f"put(s) {_COUNTERS} on <ref>")
def _puts_counters(count: str, kind: str | None, holder: Ref) -> Trigger | None:
    happens = _counters(count, kind, "put on", holder)
    return happens and happens.but(player=SUBJECT)


rule("object_verb", "become(s) attached to <object>")(
    lambda host: Happens("attach", SUBJECT, other=host)
)


@rule("clause_event", "the last <counter> counter is removed from <one_object>")
def _last_counter(kind: str, holder: Ref) -> Trigger:
    none_left = Is(EventPart("subject"), filters.Non(filters.HasCounters(kind)))
    return Provided(Happens("remove counters", holder, name=kind), none_left)


def leaving_play(face: Face) -> None:
    """An ability that its own card's departure triggers works on the battlefield (CR 113.6m)."""
    for position, ability in enumerate(face.abilities):
        if isinstance(ability, Triggered) and ability.zone == "graveyard":
            moves = [node for node in within(ability.trigger) if isinstance(node, Moves)]
            own = [m for m in moves if m.what == THIS or isinstance(m.what, Attached)]
            if any(move.origins == FIELD for move in own):
                face.abilities[position] = ability.but(zone="battlefield")


@rule("line", "<triggered> do this only once each turn .")
def _once_each_turn(ability: Triggered) -> Ability | None:
    """CR 603.2h"""
    offers = [node for node in within(ability.effect) if isinstance(node, May)]
    if len(offers) != 1:
        return None
    counted = offers[0].but(effect=in_order(offers[0].effect, OncePerTurn()))
    effect = If(NotYetDone(), substitute(ability.effect, offers[0], counted))
    trigger = ability.trigger
    if isinstance(trigger, Occurrence):
        trigger = Provided(trigger, NotYetDone())
    return ability.but(trigger=trigger, effect=effect)
