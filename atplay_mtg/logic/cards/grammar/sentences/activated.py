"""Activated abilities (CR 602), loyalty abilities (CR 606) and their restrictions."""

from collections.abc import Callable

from ....rules.abilities import Ability, Activated, Static
from ....rules.casting.activation_limits import StepNotReached
from ....rules.casting.discounts import Cheaper, Whether
from ....rules.casting.total_cost import LeastX
from ....rules.costs.resources import PayCounters, TakeCounters
from ....rules.costs.spending import PayWithHand, SpendThis
from ....rules.effects.coins import FlipCoins
from ....rules.effects.dice import RollDice
from ....rules.effects.movement import Move
from ....rules.engine.state import COMBAT_STEPS
from ....rules.mana.mana_pool import AddMana
from ....rules.mana.mana_sources import at_once
from ....rules.text.conditions import YOUR_TURN, And, Is, Not, Or, Remains, TurnOf
from ....rules.text.filters import ControlledBy, InZone
from ....rules.text.selectors import EACH_OPPONENT, EACH_PLAYER, Both, Every, Noun, ThisIn
from ....rules.text.structure import Later, Reflexive
from ....rules.text.vocabulary import (
    THIS,
    YOU,
    Amount,
    Condition,
    Cost,
    Effect,
    Permit,
    Quantity,
    Ref,
)
from ...patterns import phrases, rule
from ...trees import all_within, contains, substitute, within
from ..casting.costs import combined

Limit = Callable[[Activated], Activated | None]


def activated(cost: Cost, effect: Effect) -> Activated:
    """An ability that works where its card must be (CR 113.6m), and may be a mana ability."""
    effect = _rising_together(effect)
    places = [part.zone for part in cost.parts if isinstance(part, SpendThis)]
    places += [node.place for node in all_within(effect, ThisIn)]
    # CR 605.1a
    for_mana = _adds_mana(effect) and not (effect.may_target or _uses_library(cost, effect))
    return Activated(cost, effect, kind="mana" * for_mana, zone=(*places, "battlefield")[0])


def _uses_library(cost: Cost, effect: Effect) -> bool:
    nodes = [node for node in (*cost.parts, *at_once(effect)) if not isinstance(node, PayWithHand)]
    return any(node.learns and not isinstance(node, FlipCoins | RollDice) for node in nodes)


def _rising_together(effect: Effect) -> Effect:
    """In "return this card and target card from your graveyard", both are in the graveyard."""
    for move in all_within(effect, Move):
        if move.place.zone == "battlefield":
            pair = move.what
            if isinstance(pair, Both) and contains(pair, InZone("graveyard", YOU)):
                effect = substitute(effect, pair, substitute(pair, THIS, ThisIn("graveyard")))
    return effect


def _adds_mana(effect: Effect) -> bool:
    inner = (child for child in effect.children if isinstance(child, Effect))
    later = isinstance(effect, Later | Reflexive)
    return isinstance(effect, AddMana) or (not later and any(map(_adds_mana, inner)))


@rule("activated", "<cost> : <effects> <activation_rider*>")
def _activated(cost: Cost, effect: Effect, riders: tuple[tuple[Limit, ...], ...]) -> Ability | None:
    return limited(activated(cost, effect), riders)


def limited(ability: Activated | None, riders: tuple[tuple[Limit, ...], ...]) -> Activated | None:
    for limits in riders:
        for limit in limits:
            ability = ability and limit(ability)
    return ability


@rule("activated", "[<=+|->] <number> : <effects> <activation_rider*>")
def _loyalty(
    sign: str | None, count: Quantity, effect: Effect, riders: tuple[tuple[Limit, ...], ...]
) -> Ability | None:
    cost: Cost = PayCounters("loyalty", count)
    if sign != "-":
        if not isinstance(count, int) or (count and not sign):
            return None
        cost = TakeCounters("loyalty", count)
    return limited(Activated(cost, effect, kind="loyalty"), riders)


def only_if(condition: Condition) -> Limit:
    places = [n.zone for n in within(condition) if isinstance(n, Remains) and n.these == THIS]

    def limit(ability: Activated) -> Activated | None:
        if places and (contains(condition, Or) or contains(condition, Not)):
            return None
        both = And((ability.condition, condition)) if ability.condition else condition
        return ability.but(condition=both, zone=(*places, ability.zone)[0])  # CR 113.6b

    return limit


def _as_an_instant(ability: Activated) -> Activated | None:
    # Only a mana ability can be activated otherwise, and one with this cost never is.
    return ability if ability.kind != "mana" or contains(ability.cost, PayWithHand) else None


rule("activation_rider", "activate <limit,and> .")(lambda limits: limits)
rule("limit", "only if <condition>")(only_if)
rule("limit", "[only] <moment>")(only_if)
phrases(
    "limit",
    {
        "only as a sorcery": lambda ability: ability.but(sorcery_speed=True),
        "only as an instant": _as_an_instant,
        "only once each turn": lambda ability: ability.but(per_turn=1),
        "(only|no more than) twice each turn": lambda ability: ability.but(per_turn=2),
        "no more than three times each turn": lambda ability: ability.but(per_turn=3),
        "only once": lambda ability: ability.but(once=True),
    },
)


@rule("activation_rider", "any player may activate this ability [but <limit,and>] .")
def _anyone(limits: tuple[Limit, ...] | None) -> tuple[Limit, ...]:
    return (lambda ability: ability.but(anyone=True), *(limits or ()))


def _cheaper(mana: str, count: Quantity) -> tuple[Limit, ...]:
    return (lambda ability: ability.but(cost=combined(ability.cost, Cheaper(mana, count))),)


_LESS = "this ability costs <mana> less to activate"
rule("activation_rider", f"{_LESS} for each <each> .")(_cheaper)


@rule("activation_rider", f"{_LESS} , where x is <amount> .")
def _cheaper_by(mana: str, amount: Amount) -> tuple[Limit, ...] | None:
    return _cheaper("{1}", amount) if mana == "{X}" else None


@rule("activation_rider", f"{_LESS} (if <condition>|<moment>) .")
def _cheaper_if(mana: str, *either: Condition | None) -> tuple[Limit, ...]:
    return _cheaper(mana, Whether(next(filter(None, either))))


@rule("activation_rider", "x can't be 0 .")
def _not_zero() -> tuple[Limit, ...]:
    return (lambda ability: ability.but(cost=combined(ability.cost, LeastX(1))),)


_BEFORE_ATTACKS = StepNotReached("combatDeclareAttackers")
_BEFORE_BLOCKS = StepNotReached("combatDeclareBlockers")
_IN_COMBAT = TurnOf(EACH_PLAYER, COMBAT_STEPS)
phrases(
    "moment",
    {
        "during (your|their) turn": YOUR_TURN,
        "during an opponent 's turn": Not(YOUR_TURN),
        "during your upkeep": TurnOf(YOU, ("upkeep",)),
        "during any upkeep step": TurnOf(EACH_PLAYER, ("upkeep",)),
        "during an opponent 's upkeep": TurnOf(EACH_OPPONENT, ("upkeep",)),
        "during your end step": TurnOf(YOU, ("endOfTurn",)),
        "during combat": _IN_COMBAT,
        "during combat on your turn": TurnOf(YOU, COMBAT_STEPS),
        "during combat on an opponent 's turn": TurnOf(EACH_OPPONENT, COMBAT_STEPS),
        "during the declare attackers step": TurnOf(EACH_PLAYER, ("combatDeclareAttackers",)),
        "during the declare blockers step": TurnOf(EACH_PLAYER, ("combatDeclareBlockers",)),
        "during the end of combat step": TurnOf(EACH_PLAYER, ("combatEnd",)),
        "during your turn , before attackers are declared": And((YOUR_TURN, _BEFORE_ATTACKS)),
        "before attackers are declared": _BEFORE_ATTACKS,
        "before blockers are declared": _BEFORE_BLOCKS,
        "before the combat damage step": StepNotReached("combatFirstStrikeDamage"),
        "during combat before blockers are declared": TurnOf(EACH_PLAYER, COMBAT_STEPS[:2]),
        "during combat after blockers are declared": TurnOf(EACH_PLAYER, COMBAT_STEPS[2:]),
    },
)


@rule("static", "you may activate abilities of <object> as though those creatures had haste")
def _with_haste(these: Ref) -> Ability:
    return Static(these, (Permit("activate with haste"),))


_ANY_TIME = "any time you could cast an instant"
phrases(
    "static",
    {
        f"you may activate (her|his|its) loyalty abilities {_ANY_TIME}": Static(
            THIS, (Permit("activate loyalty abilities at any time"),)
        ),
        f"you may activate equip abilities {_ANY_TIME}": Static(
            Every(Noun((ControlledBy(YOU),))), (Permit("activate equip abilities at any time"),)
        ),
    },
)


@rule("activation_rider", "only your opponents may activate this ability [and <limit,and>] .")
def _opponents(limits: tuple[Limit, ...] | None) -> tuple[Limit, ...]:
    return _anyone((only_if(Not(Is(THIS, ControlledBy(YOU)))), *(limits or ())))
