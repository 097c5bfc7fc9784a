"""Conditions and durations."""

from ...rules import filters as f
from ...rules.amounts import (
    AT_LEAST_ONE,
    NONE,
    Bound,
    Count,
    CountersOn,
    HowMany,
    PartySize,
    StartingLife,
    Stat,
    Sum,
    Variety,
)
from ...rules.conditions import (
    YOUR_TURN,
    And,
    Compare,
    EndOfCombat,
    ForPlayers,
    Is,
    Not,
    Or,
    Remains,
    TurnOf,
    UntilNext,
    While,
    exists,
)
from ...rules.mentions import ACTOR
from ...rules.selectors import OPPONENT, PLAYER, Every, Noun, Some
from ...rules.state import MAIN_STEPS
from ...rules.vocabulary import (
    END_OF_TURN,
    THIS,
    YOU,
    Amount,
    Condition,
    Duration,
    Filter,
    Quantity,
    Ref,
)
from ..patterns import include, phrases, rule
from ..pronouns import THAT_PLAYER, Pronoun
from ..trees import substitute

Counted = tuple[Noun, Bound]
_YOUR_COMMANDER = Noun((f.IsCommander(), f.OwnedBy(YOU)))

include("condition", "fact")
rule("condition", "<fact> and <condition>")(lambda *both: And(both))
rule("condition", "<fact> or [if] <condition>")(lambda *both: Or(both))

rule("counted", "(a|an|any) <filter>")(lambda noun: (noun, AT_LEAST_ONE))
rule("counted", "another <noun>")(lambda noun: (noun.plus(f.Other()), AT_LEAST_ONE))
rule("counted", "<how_many> <filter>")(lambda bound, noun: (noun, bound))
rule("counted", "<number> <nouns>")(lambda least, noun: (noun, Bound(">=", least)))


def _there(noun: Noun, bound: Bound) -> Condition | None:
    return Compare(Count(noun), bound) if noun.public and noun.located else None


@rule("fact", "there (is|are|'s) <counted>", "<counted> (is|are) on the battlefield")
def _there_is(counted: Counted) -> Condition | None:
    return _there(*counted)


@rule("fact", "<counted> (is|are) in <place>")
def _is_in(counted: Counted, place: f.InZone) -> Condition | None:
    noun, bound = counted
    return _there(Noun((*noun.tests, place), (place.zone,)), bound)


@rule("fact", "<place> (has|contains) <counted> [in it]")
def _place_has(place: f.InZone, counted: Counted) -> Condition | None:
    if place.whose is None and place.zone == "graveyard":  # Any one graveyard, not all together.
        inner = _is_in(counted, f.InZone("graveyard", ACTOR))
        return ForPlayers(Some(PLAYER), inner) if inner else None
    return None if isinstance(place.whose, Some | Every) else _is_in(counted, place)


@rule("fact", "there (is|are) <how_many> <plural_count>", "there is <how_many> <each>")
def _there_are(bound: Bound, amount: Amount) -> Condition:
    return Compare(amount, bound)


@rule("fact", "<term> (is|was) <comparison>")
def _compare(amount: Quantity, bound: Bound) -> Condition:
    return Compare(amount, bound)


@rule("fact", "<player> <player_state>")
def _of_player(who: Ref, state: Condition) -> Condition:
    if isinstance(who, Some):
        return ForPlayers(who, state)
    if not isinstance(who, Every):
        return substitute(state, ACTOR, who)
    # "Your opponents control no creatures" is about them all together.
    return (
        ForPlayers(who, state, every=True) if _is_negative(state) else substitute(state, ACTOR, who)
    )


def _is_negative(state: Condition) -> bool:
    return isinstance(state, Not) or (
        isinstance(state, Compare) and ">" not in state.bound.relation
    )


@rule("fact", "each <player_noun> <player_state>")
def _of_everyone(who: Noun, state: Condition) -> Condition:
    return ForPlayers(Every(who), state, every=True)


@rule("fact", "no <player_noun> <player_state>")
def _of_nobody(who: Noun, state: Condition) -> Condition:
    return Not(ForPlayers(Some(who), state))


def _controlled(counted: Counted) -> Condition:
    noun, bound = counted
    return Compare(Count(noun.plus(f.ControlledBy(ACTOR))), bound)


@rule("player_state", "control(s) <counted,and>")
def _controls(every: tuple[Counted, ...]) -> Condition:
    return And(tuple(map(_controlled, every))) if every[1:] else _controlled(every[0])


@rule("player_state", "control(s) <counted> or <counted>")
def _controls_either(*either: Counted) -> Condition:
    return Or(tuple(map(_controlled, either)))


rule("player_state", "(don't|doesn't) control <counted>")(lambda c: Not(_controlled(c)))
rule("player_state", "<player_state> and <player_state>")(lambda *both: And(both))
rule("player_state", "<player_state> or <player_state>")(lambda *both: Or(both))


@rule("player_state", "control(s) <one_object>")
def _controls_it(these: Ref) -> Condition | None:
    if these == THIS or isinstance(these, Pronoun):
        return And((Remains(these), Is(these, f.ControlledBy(ACTOR))))
    return None


@rule("player_state", "control(s) <=more|fewer> <nouns> than <player> [do|does]")
def _controls_more(way: str, noun: Noun, other: Ref) -> Condition | None:
    return _than(Count(noun.plus(f.ControlledBy(ACTOR))), way, other)


def _than(amount: Amount, way: str, other: Ref) -> Condition | None:
    sign = ">" if way == "more" else "<"
    if isinstance(other, Some | Every):
        return None
    return Compare(amount, Bound(sign, substitute(amount, ACTOR, other)))


_LIFE = Stat("life", ACTOR)
_HAND = Count(Noun((f.IsCard(), f.InZone("hand", ACTOR)), ("hand",)))
phrases("holding", {"life": _LIFE, "card(s) in hand": _HAND})
rule("holding", "<counter> counters")(lambda kind: CountersOn(kind, ACTOR))
rule("player_state", "(has|have) <how_many> <holding>")(lambda bound, held: Compare(held, bound))
phrases("player_state", {"(has|have) a card in hand": Compare(_HAND, AT_LEAST_ONE)})
phrases("fact", {"you have a full party": Compare(PartySize(), Bound("=", 4))})


@rule("player_state", "(has|have) <=more|less|fewer> <holding> than <player> [do|does]")
def _has_more(way: str, held: Amount, other: Ref) -> Condition | None:
    return _than(held, way, other)


@rule("fact", "you have <=more|less|fewer> <holding> than <=an|each> opponent")
def _more_than_opponents(way: str, held: Amount, which: str) -> Condition:
    return _against_opponents(held, way, which)


@rule("fact", "you control <=more|fewer> <nouns> than <=an|each> opponent")
def _control_more_than_opponents(way: str, noun: Noun, which: str) -> Condition:
    return _against_opponents(Count(noun.plus(f.ControlledBy(ACTOR))), way, which)


def _against_opponents(held: Amount, way: str, which: str) -> Condition:
    yours = Compare(substitute(held, ACTOR, YOU), Bound(">" if way == "more" else "<", held))
    return ForPlayers(Some(OPPONENT), yours, every=which == "each")


@rule("player_state", "(has|have) <counted> in (your|their) <=graveyard|hand|library>")
def _has_in(counted: Counted, zone: str) -> Condition | None:
    return _is_in(counted, f.InZone(zone, ACTOR))


def _is(these: Ref, test: Filter) -> Condition | None:
    if isinstance(these, Some):
        return _there(these.what.plus(test), Bound(">=", these.least))
    return None if isinstance(these, Every) else Is(these, test)


@rule("fact", "<one_object> was <state>")
def _was(these: Ref, test: Filter) -> Condition | None:
    return None if isinstance(these, Some) else _is(these, test)


rule("fact", "<one_object> (is|'s|are|'re) [still] <state>")(_is)
rule("fact", "<one_object> (has|had|have) <feature>")(_is)


@rule("fact", "<one_object> (isn't|wasn't|'s not|is not) <state>")
@rule("fact", "<one_object> (doesn't|didn't) have <feature>")
def _is_not(these: Ref, test: Filter) -> Condition | None:
    return None if isinstance(these, Some | Every) else Is(these, f.Non(test))


@rule(
    "fact", "<one_object> <=shares a color|shares a creature type|shares a card type> with <object>"
)
def _shares(these: Ref, words: str, others: Ref) -> Condition | None:
    return _is(these, f.Shares(words.removeprefix("shares a "), others))


rule("fact", "<one_object> targets <ref>")(lambda these, aim: _is(these, f.Targeting(aim)))


@rule("fact", "<one_object> (is|'s) attacking alone")
def _alone(these: Ref) -> Condition:
    """CR 506.5"""
    return And((Is(these, f.IsAttacking()), exists(Noun((f.IsAttacking(),)), Bound("=", 1))))


@rule("fact", "you controlled <one_object>")
def _you_controlled(these: Ref) -> Condition | None:
    return _is(these, f.ControlledBy(YOU))


@rule("player_state", "control(s) <how_many> <nouns> with different <=powers|names>")
def _controls_different(bound: Bound, noun: Noun, quality: str) -> Condition:
    return Compare(Variety(quality[:-1], Every(noun.plus(f.ControlledBy(ACTOR)))), bound)


@rule("fact", "you have at least <number> life more than your starting life total")
def _life_above_start(margin: Quantity) -> Condition:
    return Compare(Stat("life", YOU), Bound(">=", Sum((StartingLife(), margin))))


@rule("fact", "<nouns> have total <=power|toughness> <comparison>")
def _total(noun: Noun, stat: str, bound: Bound) -> Condition:
    return Compare(Stat(stat, Every(noun)), bound)


@rule("fact", "<one_object> (is|'s|remains) [still] on the <=battlefield>")
@rule("fact", "<one_object> (is|'s) in your <=graveyard>", "<one_object> (is|'s) in <=exile>")
@rule("fact", "<one_object> (is|'s|remains|remain) <=exiled>")
def _remains(these: Ref, zone: str) -> Condition | None:
    return (
        None if isinstance(these, Some | Every) else Remains(these, zone.replace("exiled", "exile"))
    )


@rule("fact", "<one_object> remains tapped")
def _remains_tapped(these: Ref) -> Condition:
    return And((Remains(these), Is(these, f.IsTapped())))


@rule("fact", "<counted> (is|are|was|were) <participle> this way")
@rule("fact", "you <participle_active> <counted> this way")
def _this_way(first: Counted | str, second: Counted | str) -> Condition | None:
    counted, verb = (second, first) if isinstance(first, str) else (first, second)
    assert isinstance(counted, tuple)
    assert isinstance(verb, str)
    return Compare(
        HowMany(Pronoun(plural=None, verb=verb), f.all_of(*counted[0].tests)), counted[1]
    )


include("participle_active", "participle")
phrases("participle_active", {"discard": "discarded", "exile": "exiled", "reveal": "revealed"})
phrases("participle_active", {"sacrifice": "sacrificed", "mill": "milled"})
phrases(
    "fact",
    {
        "it 's your turn": YOUR_TURN,
        "it ('s not|isn't) your turn|it 's an opponent 's turn": Not(YOUR_TURN),
        "it ('s not|isn't) (their|that player 's) turn": Not(TurnOf(THAT_PLAYER)),
        "you control your commander": exists(_YOUR_COMMANDER.plus(f.ControlledBy(YOU))),
        "it 's your main phase": TurnOf(YOU, MAIN_STEPS),
        "your library has no cards in it": Compare(
            Count(Noun((f.InZone("library", YOU),), ("library",))), NONE
        ),
    },
)

phrases(
    "duration",
    {
        "until end of turn|this turn": END_OF_TURN,
        "until end of combat|this combat": EndOfCombat(),
        "until your next turn": UntilNext("untap"),
        "until [the beginning of] your next upkeep": UntilNext("upkeep"),
        "until your next end step": UntilNext("endOfTurn"),
        "until the end of your next turn": UntilNext("end of turn"),
    },
)


@rule("duration", "for as long as <condition>")
def _while(condition: Condition) -> Duration:
    return While(condition)
