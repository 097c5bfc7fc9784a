"""Wordings of much-played Commander and Jumpstart cards that nothing more general covers."""

from ...rules import filters as f
from ...rules.abilities import Ability, Triggered
from ...rules.amounts import Count, Stat
from ...rules.casting.alternatives import CastWith
from ...rules.continuous.applying import SwapCreatures
from ...rules.effects.acting import AtRandom
from ...rules.effects.drawing import Discard, Draw
from ...rules.effects.harming import AttackedBy, DealDamage
from ...rules.effects.looking import WholeZone
from ...rules.effects.sparing import SpareOneOfEach, SpareOnOath
from ...rules.effects.staples import (
    CommanderColors,
    ControllerIs,
    Fitting,
    MostOwned,
    PayUpTo,
    TapAnyNumber,
)
from ...rules.history import Happening, Underwent
from ...rules.mentions import ACTOR, Noted, X
from ...rules.selectors import EACH_PLAYER, Both, Every, Noun, Some
from ...rules.structure import ForEach, Instead, Later, May, WhereX, in_order
from ...rules.targets import Target
from ...rules.triggers import EventObject, Happens
from ...rules.vocabulary import (
    END_OF_TURN,
    THIS,
    YOU,
    Alteration,
    Change,
    Duration,
    Effect,
    Filter,
    Quantity,
    Ref,
)
from ..lines import parse
from ..patterns import phrases, rule
from ..pronouns import Pronoun, ThatMuch
from ..trees import contains, substitute
from .changes import Said
from .continuous import modify


@rule("object", "<one_object> , <one_object> , <one_object> , and <one_object>")
def _four_targets(*each: Ref) -> Ref | None:
    return Both(each) if all(isinstance(one, Target) for one in each) else None


@rule("clause", "for each <noun> <=exiled|destroyed|put into a graveyard> this way , <clause>")
def _for_each_gone(noun: Noun, verb: str, effect: Effect) -> Effect | None:
    """Each is read as it last was on the battlefield (CR 608.2h)."""
    gone = Pronoun(plural=None, verb="exiled" if verb == "exiled" else "destroyed")
    if noun.zones != ("battlefield",) or effect.may_target or not contains(effect, Pronoun):
        return None
    return ForEach(Fitting(gone, noun, buried=verb.startswith("put")), effect)


@rule("clause", "for each spell and ability <player> control(s) , <clause>")
def _for_each_stacked(who: Ref, effect: Effect) -> Effect:
    return ForEach(Every(Noun((f.ControlledBy(who),), ("stack",))), effect)


@rule("effects", "draw a card for each <noun> . those <nouns> <timed_changes> .")
def _draw_and_grant(noun: Noun, _again: Noun, changes: Said) -> Effect | None:
    granted = modify(Every(noun), changes)
    timed = all(until and isinstance(change, Alteration) for change, until in changes)
    return in_order(Draw(ACTOR, Count(noun)), granted) if granted and timed else None


@rule("clause", "when you cast your next <noun> this turn , <spelled_clause>")
def _next_spell(noun: Noun, spelled: tuple[Effect, str]) -> Effect | None:
    cast = Happens("cast", Some(noun), YOU)
    later = Later(cast, spelled[0], END_OF_TURN, label=spelled[1])
    return later if noun.zones == ("stack",) else None


@rule("cards", "a card at random <=exiled with ~|in your graveyard>")
def _random_card(where: str) -> Ref:
    return AtRandom(1, parse("noun", f"card {where}"))


phrases(
    "term",
    {
        "the number of colors in your commanders 's color identity": CommanderColors(),
    },
)
_HIT = Underwent(Happening("damage", name="combat", source=THIS))
phrases(
    "qualifier", {"whose controller was dealt combat damage by ~ this turn": ControllerIs(_HIT)}
)
phrases("term", {"the amount of life you gained": ThatMuch()})


@rule(
    "effects",
    "you may pay {x} , where x is less than or equal to <amount> . if you do , <clause> .",
)
def _pay_up_to(most: Quantity, then: Effect) -> Effect:
    return May(in_order(PayUpTo(most), WhereX(then, X)), "Pay {X}")


@rule("effects", "you may tap x <filter> . if you do , <clause> .")
def _tap_any(noun: Noun, then: Effect) -> Effect | None:
    yours = f.ControlledBy(YOU) in noun.tests and f.Non(f.IsTapped()) in noun.tests
    return in_order(TapAnyNumber(noun), WhereX(then, X)) if yours and not then.may_target else None


@rule(
    "effect",
    "each player discards their hand ,"
    " then draws cards equal to the greatest number of cards a player discarded this way",
)
def _windfall() -> Effect:
    discard = Discard(EACH_PLAYER, WholeZone(ACTOR, ("hand",)))
    return in_order(discard, Draw(EACH_PLAYER, MostOwned(Noted("discarded"))))


@rule(
    "effects",
    "<effect> . if you revealed a dragon card or chose a dragon as you cast ~ ,"
    " ~ deals damage equal to the power of that card or creature instead .",
)
def _dragons_fire(usual: Effect) -> Effect | None:
    power = Stat("power", Both((Noted("chosen"), Noted("revealed"))))
    return (
        Instead(usual, CastWith("extra"), usual.but(amount=power))
        if isinstance(usual, DealDamage)
        else None
    )


@rule("effects", "exile the top card of each <=player|opponent> 's library (, then|.) <clause> .")
def _from_every_library(whose: str, then: Effect) -> Effect | None:
    """One card from each library is several cards."""
    exile = parse("action", f"exile the top card of each {whose}'s library")
    those = substitute(then, Pronoun("card", plural=True), Pronoun(plural=None, verb="exiled"))
    return None if those == then else in_order(exile, those)


@rule(
    "triggered",
    "whenever <one_object> attacks ,"
    " ~ deals <number> damage to the player or planeswalker it 's attacking .",
)
def _hellrider(attacker: Ref, amount: Quantity) -> Ability:
    """ "It" is the attacker, though the source was named more recently."""
    hit = DealDamage(THIS, amount, AttackedBy(EventObject("subject")))
    return Triggered(Happens("attack", attacker), hit)


@rule(
    "effect",
    "you and <one_player> each gain control of all creatures the other controls <duration>",
)
def _swap_armies(other: Ref, until: Duration) -> Effect:
    return SwapCreatures(other, until)


rule("one_kind", "(a|an) <sort>")(lambda kind: kind)


@rule(
    "effects",
    "for each player , you choose from among the permanents that player controls <one_kind,and> ."
    " then each player sacrifices all other <nouns> they control .",
)
def _you_spare(kinds: tuple[Filter, ...], among: Noun) -> Effect:
    return SpareOneOfEach(kinds, among, you_choose=True)


@rule(
    "effects",
    "each player puts a vow counter on a creature they control and sacrifices the rest ."
    " each of those creatures <changes> for as long as it has a vow counter on it .",
)
def _promise(changes: tuple[Change, ...]) -> Effect:
    return SpareOnOath((f.CREATURE,), f.CREATURE, changes=changes)
