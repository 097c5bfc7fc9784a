"""Wordings that only a few cards use, in terms of the common vocabulary."""

import re

from ...rules import filters as f
from ...rules.abilities import Ability, Static
from ...rules.amounts import Bound, HowMany, Stat, StatIs
from ...rules.casting.discounts import Reprice
from ...rules.casting.permissions import AllowPlaying, MayPlay, Terms
from ...rules.choices import LargestTribe
from ...rules.conditions import DID, Or, exists
from ...rules.costs import PayMana
from ...rules.effects.echoing import CopyOnto, OneTargeted
from ...rules.mentions import ACTOR, X
from ...rules.selectors import Every, Noun
from ...rules.structure import in_order
from ...rules.vocabulary import THIS, YOU, Condition, Cost, Effect, Filter, Forbid, Quantity, Ref
from ..faces import Face, before_lines
from ..lines import parse
from ..patterns import phrases, rule
from ..pronouns import Pronoun
from ..trees import contains, substitute
from .costs import combined

_NAMED_TOKEN = re.compile(r'reate ([A-Z][\w\'-]+), a legendary [^"]*"')


@before_lines
def _tokens_own_name(face: Face) -> None:
    """In a token's abilities, its name means the token itself (CR 201.5)."""
    for position, line in enumerate(face.lines):
        if found := _NAMED_TOKEN.search(line):
            quoted = re.sub(rf"\b{found[1]}\b", "this token", line[found.end() :])
            face.lines[position] = line[: found.end()] + quoted


@rule("headed_noun", "<adjective> or <subtype> spell")
def _either_spell(quality: Filter, subtype: str) -> Noun:
    return Noun((f.AnyOf((quality, f.OfSubtype(subtype))), f.IsSpell()), ("stack",))


@rule("nouns", "<subtype> (or|and/or) <subtype> creatures")
def _either_creatures(first: str, second: str) -> Noun:
    return Noun((f.AnyOf((f.OfSubtype(first), f.OfSubtype(second))), f.CREATURE))


phrases("qualifier", {"you already control": f.ControlledBy(YOU)})
phrases("one_object", {"the chosen cards": Pronoun("card", plural=True)})
rule("cost", "<cost_part> , <cost_part> and <cost_part>")(combined)
_STAT = "<=power|toughness|mana value>"


@rule(
    "player_state",
    f"control(s) (the|a) <noun> with the greatest {_STAT} or tied for [the] greatest {_STAT}",
)
def _controls_greatest(noun: Noun, stat: str, again: str) -> Condition | None:
    greatest = StatIs(stat, Bound("=", Stat(stat, Every(noun), "greatest")))
    return exists(noun.plus(f.ControlledBy(ACTOR), greatest)) if stat == again else None


@rule("outcome", "you do or if <condition>")
def _done_or(condition: Condition) -> Condition:
    """What was done is not on the battlefield, so "another" contrasts with the source."""
    return Or((DID, substitute(condition, f.Other(), f.Non(f.Among(THIS)))))


@rule("term", "the greatest number of <nouns> that have a creature type in common")
def _largest_tribe(creatures: Noun) -> Quantity:
    return LargestTribe(creatures)


@rule("clause", "<joined> , where x is <amount> , <joined>")
def _where_x_between(first: Effect, amount: Quantity, rest: Effect) -> Effect | None:
    alone = contains(first, X) and not contains(rest, X)
    return in_order(substitute(first, X, amount), rest) if alone else None


@rule("static", "<object> cost <repricing> and can't be countered")
def _cheap_and_sure(spells: Ref, change: Reprice) -> Ability | None:
    stacked = isinstance(spells, Every) and spells.what.zones == ("stack",)
    return Static(spells, (change, Forbid("be countered"))) if stacked else None


@rule("terms", "by paying <mana> and <paying> rather than paying its mana cost")
def _mana_and_more(mana: str, more: Cost) -> dict[str, object]:
    return {"name": "alternative", "instead": combined(PayMana(mana), more)}


@rule("effect", "during any turn you attacked with ~ , you may play <one_object>")
def _after_attacking(cards: Ref) -> Effect:
    return AllowPlaying(
        YOU, cards, MayPlay(Terms(), condition=parse("fact", "~ attacked this turn"))
    )


# What an earlier instruction did


def _earlier(verb: str) -> Ref:
    return Pronoun(plural=None, verb=verb)


def _left_in(zone: str, verb: str) -> Ref:
    return Every(Noun((f.Among(_earlier(verb)), f.InZone(zone)), ()))


phrases(
    "one_object",
    {
        "all revealed cards not cast this way": _left_in("library", "revealed"),
        "the exiled cards that weren't cast this way": _left_in("exile", "exiled"),
    },
)


@rule("noun", "<noun> put into a graveyard this way")
def _destroyed_card(card: Noun) -> Noun | None:
    return (
        None if card.located else card.plus(f.Among(_earlier("destroyed")), f.InZone("graveyard"))
    )


@rule("plural_count", "<nouns> <player> controlled that were <participle> this way")
def _lost_this_way(noun: Noun, who: Ref, verb: str) -> Quantity:
    return HowMany(_earlier(verb), noun.plus(f.ControlledBy(who)))


# Copies with other targets


@rule("qualifier", "that targets only a single <noun>")
def _single_target(noun: Noun) -> Filter:
    return f.AllOf((f.Targeting(Every(noun), only=True), OneTargeted()))


_SPREAD = "that the spell could target . each copy targets a different one of those"


@rule(
    "action",
    f"(copy|copies) that spell for each other <noun> {_SPREAD} (creatures|permanents|<subtypes>)",
)
def _copy_for_each(noun: Noun, _kind: str | None) -> Effect:
    return CopyOnto(ACTOR, Pronoun("spell"), Every(noun))


@rule("action", "copy that spell . the copy targets <one_object>")
def _copy_onto(target: Ref) -> Effect | None:
    return CopyOnto(ACTOR, Pronoun("spell"), target) if isinstance(target, Pronoun) else None
