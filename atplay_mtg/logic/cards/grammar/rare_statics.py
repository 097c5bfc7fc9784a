"""Static abilities and replacement effects that few cards have."""

from typing import Any

from ...rules import filters as f
from ...rules.abilities import ANYWHERE, Ability, Keyword, Static, Triggered
from ...rules.conditions import Or, Remains
from ...rules.continuous.alterations import OwnName
from ...rules.continuous.copies import BecomeCopy
from ...rules.effects.harming import DealDamage
from ...rules.mentions import SUBJECT
from ...rules.replacements.entering import (
    Amplify,
    EntersAsCopy,
    EntersIfPaid,
    EntersWithCountersIf,
)
from ...rules.replacements.instead import Rescale
from ...rules.replacements.prevention import DividedShield, Unpreventable
from ...rules.selectors import Both, Every, Noun
from ...rules.structure import in_order, steps_of
from ...rules.targets import ANY_NUMBER, Target
from ...rules.triggers import Deals, EitherEvent, Happens, Moves
from ...rules.untapping import UntapLimit
from ...rules.vocabulary import (
    FOREVER,
    THIS,
    YOU,
    Adjust,
    Alteration,
    Change,
    Cost,
    Duration,
    Effect,
    Forbid,
    Quantity,
    Ref,
    Trigger,
)
from ..patterns import phrases, rule
from .changes import said
from .continuous import exceptions_of
from .entering import own
from .references import ANY_TARGET
from .trigger_conditions import DAMAGE, FIELD, anywhere


@rule("player_change", "can't untap more than <number> <filter> during (your|their) untap step(s)")
def _untap_limit(most: Quantity, what: Noun) -> tuple[UntapLimit, ...] | None:
    return (UntapLimit(what, most),) if isinstance(most, int) else None


@rule("keyword", "amplify <number>")
def _amplify(count: Quantity) -> Ability | None:
    return Keyword("amplify", (own(Amplify(count)),)) if isinstance(count, int) else None


@rule(
    "static",
    "if ~ would enter , [<=you may>] <cost> instead . if you do , put ~ onto the battlefield ."
    " if you don't , put it into its owner 's graveyard",
)
def _entry_fee(optional: str | None, cost: Cost) -> Ability:
    return own(EntersIfPaid(cost, optional=bool(optional)))


@rule("one_object", "<one_object> and each other <noun> that shares a color with it")
def _radiance(first: Ref, others: Noun) -> Ref | None:
    sharing = Every(others.plus(f.Non(f.Among(first)), f.Shares("color", first)))
    return Both((first, sharing)) if isinstance(first, Target) else None


_EMINENT = "~ is in the command zone or on the battlefield"
_AT_HAND = Or((Remains(THIS, "command"), Remains(THIS)))


@rule("triggered", f"<trigger> , if {_EMINENT} , <effects>")
def _eminence(trigger: Trigger, effect: Effect) -> Ability:
    return Triggered(trigger, effect, _AT_HAND, zone=ANYWHERE)


@rule("static", f"as long as {_EMINENT} , <static>")
def _eminent(static: Any) -> Ability | None:
    plain = isinstance(static, Static) and static.condition is None and not static.layers
    return static.but(condition=_AT_HAND, zone=ANYWHERE) if plain else None


phrases(
    "event", {"you lose control of ~": EitherEvent((Happens("control", THIS), Moves(THIS, FIELD)))}
)

# Damage


@rule("static", "damage that would be dealt by <object> can't be prevented")
def _unpreventable(sources: Ref) -> Ability | None:
    return Static(anywhere(sources), (Forbid("have damage prevented"),))


@rule("effects", "<effects> the damage can't be prevented .")
def _this_damage(earlier: Effect) -> Effect | None:
    *before, last = steps_of(earlier)
    if not isinstance(last, DealDamage) or last.source != THIS:
        return None
    return in_order(*before, Unpreventable(last))


@rule("replacement", f"double all {DAMAGE} [that] <damager> would deal [to <victim>] [<duration>]")
def _doubled(how: str | None, source: Ref, recipient: Ref | None, until: Duration | None) -> Any:
    return Rescale(Deals(source, recipient, how or ""), times=2), until


@rule(
    "altered",
    "damage that would reduce your life total to less than <number> reduces it to <number> instead",
)
def _floor(least: Quantity, again: Quantity) -> Any:
    return ((YOU, said(Adjust("life floor", least, sets=True))),) if least == again else None


@rule(
    "action",
    "prevent the next <number> damage that would be dealt this turn to any number of"
    " <target_word> ,"
    " divided as you choose",
)
def _divided_shield(size: Quantity, index: int) -> Effect:
    return DividedShield(Target(ANY_TARGET, ANY_TARGET.zones, 0, ANY_NUMBER, index, share=size))


# Copies

_SPARK = (
    "it enters with an additional +1/+1 counter on it if it 's a creature , it enters with an"
    " additional loyalty counter on it if it 's a planeswalker"
)
phrases(
    "copy_extra",
    {
        _SPARK: (
            EntersWithCountersIf("+1/+1", card_type="Creature"),
            EntersWithCountersIf("loyalty", card_type="Planeswalker"),
        )
    },
)
rule("copy_extra", "it enters <ways>")(lambda ways: ways)


@rule(
    "static",
    "you may have ~ enter as a copy of (a|an|any) <noun> ,"
    " except <copy_extra> [[,] and <exception>]",
)
def _clone_with(original: Noun, extras: Any, exceptions: Any) -> Ability | None:
    seen = original.located and original.public
    simple = all(isinstance(change, Alteration) for change in exceptions or ())
    return own(EntersAsCopy(original, exceptions or (), extras)) if seen and simple else None


phrases("exception", {"(its|his|her) name is ~": (OwnName(),)})


@rule(
    "predicate",
    "become(s) a copy of <object> [<duration>] ,"
    " <listed_exceptions> [,] and [(it|he|she) has] this ability",
)
def _copy_with_this(original: Ref, until: Duration | None, exceptions: Any) -> Effect:
    return BecomeCopy(SUBJECT, original, exceptions, until or FOREVER, keeps_this_ability=True)


@rule("listed_exceptions", "except <exception,>")
def _listed(each: tuple[tuple[Change, ...], ...]) -> tuple[Change, ...] | None:
    return exceptions_of(each)
