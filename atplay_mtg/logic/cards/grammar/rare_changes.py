"""Less common wordings of continuous, replacement and prevention effects."""

from itertools import combinations
from typing import Any

from ...rules import filters as f
from ...rules.abilities import Ability, Static
from ...rules.amounts import Bound, Count, StatIs, Sum, times
from ...rules.characteristics import COLORS, EVERY_CREATURE_TYPE
from ...rules.conditions import Compare, Not
from ...rules.continuous.alterations import SetColors
from ...rules.continuous.applying import EitherChange, Modify
from ...rules.continuous.types import SetTypes
from ...rules.effects.tokens import Token
from ...rules.event_facts import EventField
from ...rules.mentions import EventAmount
from ...rules.replacements.entering import AsEnters, EntersWithCounters
from ...rules.replacements.instead import Divert, MoreTokens, Replace
from ...rules.replacements.prevention import Prevent
from ...rules.selectors import BATTLEFIELD, Attached, Both, Every, Noun, Some
from ...rules.structure import Acting, May
from ...rules.triggers import Deals, Happens, Moves, Provided
from ...rules.vocabulary import (
    THIS,
    YOU,
    Change,
    Condition,
    Duration,
    Effect,
    Filter,
    Forbid,
    Quantity,
    Ref,
    Trigger,
)
from ..patterns import phrases, rule
from .changes import Size, said
from .entering import Ways, as_enters
from .replacing import Timed

_MIXES = tuple("".join(mix) for size in range(1, 6) for mix in combinations(COLORS, size))
phrases(
    "bare_form",
    {
        "the color or colors of your choice": (
            EitherChange(tuple(map(SetColors, _MIXES)), _MIXES),
        ),
        "all creature types": (SetTypes(subtypes=(EVERY_CREATURE_TYPE,), adds=True),),
    },
)
phrases(
    "one_object",
    {"~ or (equipped|enchanted) creature": Both((THIS, Attached()), alternatives=True)},
)


@rule("adjective", "<base_size>")
def _sized(size: Size) -> Filter | None:
    tests = (
        StatIs(stat, Bound("=", n)) for stat, n in zip(("power", "toughness"), size, strict=True)
    )
    return f.AllOf(tuple(tests)) if all(isinstance(n, int) for n in size) else None


@rule("static", "as long as you control exactly one creature , that creature <changes>")
def _only_creature(changes: tuple[Change, ...]) -> Ability:
    yours = Noun((f.CREATURE, f.ControlledBy(YOU)))
    return Static(Every(yours), changes, Compare(Count(yours), Bound("=", 1)))


@rule("fact", "<how_many> <nouns> are attached to <one_object>")
def _wearing(bound: Bound, noun: Noun, host: Ref) -> Condition:
    return Compare(Count(noun.plus(f.AttachedTo(host))), bound)


@rule("altered", "your life total can't change")
def _fixed_life() -> Any:
    return ((YOU, said(Forbid("gain life"), Forbid("lose life"))),)


# Entering


@rule("effect", "<duration> , <object> enter(s) <ways>")
def _enter_for_a_time(until: Duration, these: Ref, ways: Ways) -> Effect | None:
    described = isinstance(these, Every) and these.what.zones == BATTLEFIELD
    return Modify(these, ways, until) if described else None


rule("effect", "<object> enter(s) <ways> <duration>")(
    lambda these, ways, until: _enter_for_a_time(until, these, ways)
)
rule("counter_lot", "an additional <number> <counter> counters")(
    lambda count, kind: EntersWithCounters(kind, count)
)


@rule("line", "as ~ enters , <effect> . if you do , (~|it) enters <ways> .")
def _if_done(effect: Effect, ways: Ways) -> Ability | None:
    optional = isinstance(effect, Acting) and isinstance(effect.effect, May)
    ability = as_enters(effect) if optional else None
    return ability.but(changes=(AsEnters(effect, ways, only_if_done=True),)) if ability else None


@rule(
    "replacement", "if (a|an) <noun> would enter [<duration>] and it wasn't cast , exile it instead"
)
def _uncast(what: Noun, until: Duration | None) -> Timed | None:
    entering = Moves(Some(what.but(zones=())), dests=BATTLEFIELD)
    uncast = Provided(entering, Not(EventField("name", ("resolve",))))
    # A copy of a spell resolves without having been cast, and becomes a token.
    return (Divert(uncast), until) if f.Non(f.IsToken()) in what.tests else None


# Replacing


@rule("replacement", "if <player> would draw a card , (that player|they) skip(s) that draw instead")
def _no_draw(who: Ref) -> Timed:
    return Replace(Happens("draw", player=who)), None


@rule("replacement", "if <creating> , that many <token> are created instead")
def _other_tokens(event: Trigger, token: Token) -> Timed:
    return MoreTokens(event, token, None, keeps_them=False), None


@rule("outcome_of_damage", "prevent all but <number> of that damage")
def _all_but(left: Quantity) -> Prevent:
    return Prevent(Deals(), each=Sum((EventAmount(), times(-1, left))))
