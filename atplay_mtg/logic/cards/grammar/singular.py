"""Wordings that few cards share, but that much-played decks need."""

from typing import Any

from ...rules import filters as f
from ...rules import singular as s
from ...rules.abilities import ANYWHERE, Ability, Keyword, OpeningAction, Static, Triggered
from ...rules.amounts import AT_LEAST_ONE, Count, HowMany
from ...rules.casting.sequence import EarlyTurn, NthCast
from ...rules.characteristics import BASIC_LAND_TYPES
from ...rules.conditions import And, Compare, Is, Or
from ...rules.continuous.alterations import Gain, SetSize
from ...rules.continuous.applying import Modify
from ...rules.continuous.types import SetTypes
from ...rules.effects.looking import ExiledWith, WholeZone
from ...rules.effects.moving import Exile
from ...rules.events import Occurrence
from ...rules.history import Happening, TimesThisTurn, TotalThisTurn
from ...rules.mentions import ACTOR, SUBJECT, Noted
from ...rules.replacements.entering import AsEnters, EntersTapped
from ...rules.selectors import Both, Every, Noun, Some
from ...rules.structure import If, Later, May, NextStep, in_order, steps_of
from ...rules.subtypes import LAND_TYPES
from ...rules.triggers import Moves, Provided
from ...rules.vocabulary import (
    END_OF_TURN,
    THIS,
    YOU,
    Adjust,
    Condition,
    Cost,
    Effect,
    Forbid,
    Permit,
    Quantity,
    Ref,
)
from ..lines import parse
from ..patterns import exactly, phrases, rule
from ..pronouns import IT, Pronoun
from ..trees import substitute, within
from .changes import said
from .entering import own

_BASIC_TYPE = f.AnyOf(tuple(map(f.OfSubtype, BASIC_LAND_TYPES)))
phrases("feature", {"a basic land type": _BASIC_TYPE, "an adventure": s.HasAdventure()})
phrases("feature", {"{x} in (its|their) mana cost(s)": s.CostIs()})
rule("feature", "mana cost <mana,or>")(s.CostIs)
phrases(
    "qualifier",
    {
        "that are instant cards , sorcery cards , and/or have an adventure": f.AnyOf(
            (f.OfType("Instant"), f.OfType("Sorcery"), s.HasAdventure())
        )
    },
)
_NAMING = Triggered(Moves(THIS, dests=("battlefield",)), s.LandName("name", who=YOU))
exactly("triggered", "when ~ enters, choose a land card name.", _NAMING)
phrases(
    "fact",
    {
        "it 's your first , second , or third turn of the game": EarlyTurn(),
        "a card is exiled with ~": Compare(Count(Noun((ExiledWith(),), ("exile",))), AT_LEAST_ONE),
    },
)


@rule("fact", "there (is|are) (a|an) <noun> and (a|an) <noun> in <place>")
def _one_of_each(first: Noun, second: Noun, place: f.InZone) -> Condition | None:
    if place.zone != "graveyard" or first.located or second.located:
        return None
    found = [Noun((*noun.tests, place), (place.zone,)) for noun in (first, second)]
    return And(tuple(Compare(Count(noun), AT_LEAST_ONE) for noun in found))


@rule("each_noun", "<each_noun> exiled with (~|it)")
def _exiled_with(noun: Noun) -> Noun | None:
    return None if noun.located else Noun((*noun.tests, ExiledWith()), ("exile",))


@rule("cards", "<one_object> and their graveyard")
def _and_graveyard(these: Ref) -> Ref:
    return Both((these, WholeZone(ACTOR, ("graveyard",))))


phrases(
    "player_verb",
    {
        "draw(s) a card except the first one (you|they) draw in each of (your|their) draw steps": (
            s.ExtraDraw(SUBJECT)
        ),
        "play(s) another land": Moves(
            Some(Noun((f.LAND, f.Other()))), (), ("battlefield",), "play", SUBJECT
        ),
    },
)


@rule(
    "static", "if you would draw one or more cards , you draw that many cards plus <number> instead"
)
def _more_cards(extra: Quantity) -> Ability:
    return Static(YOU, (Adjust("cards drawn", extra),))


@rule(
    "line",
    "as ~ enters , choose <choosable> . then you may <cost> . if you don't , it enters tapped .",
)
def _choose_then_pay(choice: Effect, cost: Cost) -> Ability:
    return own(AsEnters(choice), EntersTapped(unless_paid=cost))


@rule("line", "<triggered> do this only once each turn .")
def _once_each_turn(ability: Triggered) -> Ability | None:
    """CR 603.2h"""
    offers = [node for node in within(ability.effect) if isinstance(node, May)]
    if len(offers) != 1:
        return None
    counted = offers[0].but(effect=in_order(offers[0].effect, s.OncePerTurn()))
    effect = If(s.NotYetDone(), substitute(ability.effect, offers[0], counted))
    trigger = ability.trigger
    if isinstance(trigger, Occurrence):
        trigger = Provided(trigger, s.NotYetDone())
    return ability.but(trigger=trigger, effect=effect)


exactly(
    "effect",
    "for each card type, you may put a card of that type from among the revealed cards into"
    " your hand",
    s.OneOfEachType(),
)
exactly(
    "effects",
    "search your library and graveyard for five cards and exile the rest."
    " put the chosen cards on top of your library in any order.",
    s.Doomsday(5),
)


@rule(
    "line",
    "you may have ~ enter as a copy of any <noun> , except his name is ~ and he 's a 4/4"
    " spider human"
    " hero in addition to his other types . when you do , exile that card .",
)
def _mind_swap(original: Noun) -> Ability | None:
    kinds = SetTypes(subtypes=("Spider", "Human", "Hero"), adds=True)
    exceptions = (s.KeepName(), SetSize(4, 4), kinds)
    exile = Exile(YOU, Noted("copied"))
    return own(s.CopiesThen(original, exceptions, then=exile)) if original.located else None


@rule("change", "(has|have|gain(s)) all activated abilities of <object>")
def _borrows(lenders: Ref) -> Any:
    return None if isinstance(lenders, Some) else said(s.BorrowAbilities(lenders))


@rule(
    "line",
    "<object> can be the targets of spells and abilities as though they didn't have hexproof ."
    " ward abilities of those creatures don't trigger .",
)
def _exposed(these: Ref) -> Ability:
    return Static(these, (Permit("be targeted despite hexproof"), Forbid("have ward trigger")))


# Opening hands (CR 103.6)

_FIRST = {
    "the first upkeep": NextStep(("upkeep",)),
    "your first upkeep": NextStep(("upkeep",), YOU),
    "your first main phase of the game": NextStep(("main1",), YOU),
}
phrases("first_step", _FIRST)


@rule(
    "line",
    "you may reveal ~ from your opening hand ."
    " if you do , at the beginning of <first_step> , <spelled_effects>",
)
def _revealed_at_once(step: NextStep, spelled: tuple[Effect, str]) -> Ability:
    return OpeningAction(Later(step, spelled[0], label=spelled[1]), zone="hand")


@rule(
    "line",
    "if ~ is in your opening hand and you 're not the starting player , you may begin the game with"
    " ~ on the battlefield with a luck counter on it . if you do , exile a card from your hand .",
)
def _gemstone_caverns() -> Ability | None:
    text = """Put ~ from your hand onto the battlefield with a luck counter on it. Exile a card from
        your hand."""
    effect = parse("effects", text)
    return effect and OpeningAction(s.GoesSecond(effect), zone="hand")


@rule("effects", "<effects> if it entered under your control , <clause> .")
def _if_it_came_to_you(earlier: Effect, effect: Effect) -> Effect | None:
    """This is part of the delayed ability that returns the card."""
    *before, last = steps_of(earlier)
    if not isinstance(last, Later):
        return None
    return in_order(
        *before, last.but(effect=in_order(last.effect, If(s.EnteredUnderYou(), effect)))
    )


phrases("player_change", {"play(s) with (your|their) hand(s) revealed": (s.OpenHands(),)})

rule("by_color", "<abilities> if it 's <color>")(lambda abilities, color: (abilities, color))


@rule("static", "each <each_noun> has <by_color,and>")
def _by_color(noun: Noun, grants: tuple[tuple[tuple[Ability, ...], str], ...]) -> Any:
    if noun.zones != ("battlefield",):
        return None
    return tuple(Static(Every(noun.plus(f.OfColor(color))), (Gain(has),)) for has, color in grants)


@rule("effect", "you and <nouns> gain hexproof from <color> and from <color> until end of turn")
def _veiled(permanents: Noun, *colors: str) -> Effect:
    veil = Forbid("be targeted by opponents", f.AnyOf(tuple(map(f.OfColor, colors))))
    hexproof = Gain((Keyword("hexproof from", (Static(THIS, (veil,)),)),))
    return in_order(
        Modify(YOU, (veil,), END_OF_TURN), Modify(Every(permanents), (hexproof,), END_OF_TURN)
    )


@rule("fact", "you control (a|an) <noun> or returned (a|an) <noun> to your hand this way")
def _control_or_returned(own: Noun, card: Noun) -> Condition:
    returned = HowMany(Pronoun(plural=None, verb="returned"), f.all_of(*card.tests))
    amounts = Count(own.plus(f.ControlledBy(YOU))), returned
    return Or(tuple(Compare(amount, AT_LEAST_ONE) for amount in amounts))


@rule("fact", "it 's the <ordinal> <noun> you cast this turn")
def _is_nth(position: int, spell: Noun) -> Condition:
    return Is(IT, NthCast(spell, position))


_DISCARDED = Happening("move", player=YOU, part="new", name="discard")
_LIFE = tuple(TotalThisTurn(Happening(kind, player=YOU)) for kind in ("gain life", "lose life"))
_NONBASIC = tuple(kind for kind in LAND_TYPES if kind not in BASIC_LAND_TYPES)
phrases("each", {"card you 've cycled or discarded this turn": TimesThisTurn(_DISCARDED)})
phrases(
    "fact",
    {"you gained and lost life this turn": And(tuple(Compare(n, AT_LEAST_ONE) for n in _LIFE))},
)
phrases("origins", {"graveyards and/or the battlefield": ("graveyard", "battlefield")})
phrases(
    "static",
    {
        "~ is every nonbasic land type": Static(
            THIS, (SetTypes(subtypes=_NONBASIC, adds=True),), defining=True, zone=ANYWHERE
        )
    },
)
phrases("term", {"your devotion to that color": s.DevotionToChosen()})
