"""How a permanent enters: tapped, with counters, as a copy, or after a choice (CR 614.12)."""

from typing import Any

from ...rules.abilities import ENTERING, Ability, Static
from ...rules.amounts import times
from ...rules.choices import Choice, ChoosePlayer
from ...rules.continuous.alterations import Gain
from ...rules.replacements.entering import (
    AsEnters,
    Entering,
    EntersAsCopy,
    EntersChanged,
    EntersEither,
    EntersTapped,
    EntersWithCounters,
)
from ...rules.selectors import BATTLEFIELD, Every, Noun
from ...rules.structure import steps_of
from ...rules.vocabulary import THIS, Amount, Change, Cost, Effect, Quantity, Ref
from ..lines import flatten
from ..patterns import phrases, rule
from ..pronouns import IT

Ways = tuple[Entering, ...]
_ON_IT = "on (it|them|him|her)"


def own(*ways: Entering) -> Static:
    return Static(THIS, ways, zone=ENTERING)


@rule("counter_lot", "<count> [additional] <counter> counter(s)")
def _counters(count: Quantity, kind: str) -> EntersWithCounters:
    return EntersWithCounters(kind, count)


phrases("way", {"tapped": (EntersTapped(),), "untapped": (EntersTapped(tapped=False),)})
rule("way", f"with <counter_lot,and> {_ON_IT}")(lambda lots: lots)
rule("way", "with <abilities>")(lambda abilities: (EntersChanged((Gain(abilities),)),))
rule("ways", "<way>", "<way> [and] <ways>")(lambda *each: flatten(each))


@rule("way", f"with <counter_lot> {_ON_IT} for each <each>")
def _for_each(lot: EntersWithCounters, each: Amount) -> Ways:
    return (lot.but(count=times(lot.count, each)),)


@rule("way", f"with [a number of] [additional] <counter> counters {_ON_IT} equal to <amount>")
def _equal_to(kind: str, amount: Quantity) -> Ways:
    return (EntersWithCounters(kind, amount),)


@rule("way", f"with your choice of <counter_lot,or> {_ON_IT}")
def _either_counter(lots: tuple[EntersWithCounters, ...]) -> Ways:
    return (EntersEither(lots, tuple(f"{lot.kind} counter" for lot in lots)),)


@rule("static", "<object> enter(s) [the battlefield] <ways>")
def _enters(these: Ref, ways: Ways) -> Ability | None:
    if these in (THIS, IT):
        return own(*ways)
    return (
        Static(these, ways)
        if isinstance(these, Every) and these.what.zones == BATTLEFIELD
        else None
    )


@rule("static", "~ enters <ways> and <changes>")
def _enters_and(ways: Ways, changes: tuple[Change, ...]) -> tuple[Ability, ...]:
    return own(*ways), Static(THIS, changes)


@rule("line", "as ~ enters , <effects>")
def _as_enters(effect: Effect) -> Ability | None:
    # Only a choice is safe here: anything else might act on a permanent that is not there yet.
    choosing = all(isinstance(step, Choice | ChoosePlayer) for step in steps_of(effect))
    return (
        own(AsEnters(effect))
        if choosing or (THIS not in effect.walk() and IT not in effect.walk())
        else None
    )


@rule("line", "~ enters tapped . as it enters , <effects>")
def _tapped_as_enters(effect: Effect) -> tuple[Ability, ...] | None:
    choice = _as_enters(effect)
    return choice and (own(EntersTapped()), choice)


@rule("static", "as ~ enters , you may <cost> . if you don't , (it|~) enters tapped")
def _shock_land(cost: Cost) -> Ability:
    return own(EntersTapped(unless_paid=cost))


@rule(
    "static", "you may have ~ enter [<=tapped>] as a copy of (a|an|any) <noun> [[,] <exceptions>]"
)
def _clone(tapped: str | None, original: Noun, exceptions: Any) -> Ability | None:
    extras = (EntersTapped(),) if tapped else ()
    seen = original.located and original.public
    return own(EntersAsCopy(original, exceptions or (), extras)) if seen else None
