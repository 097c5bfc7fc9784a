"""What card text promises its controller, in points, read from the text alone.

The search finds what an effect really does in a position. These estimates are for what lies beyond
it: cards in hand, and abilities that will go on working.
"""

from functools import lru_cache

from ....logic.rules.abilities import Abilities, Ability, Activated, Keyword, Static, Triggered
from ....logic.rules.characteristics import Characteristics
from ....logic.rules.continuous.applying import GainControl, Modify
from ....logic.rules.costs.resources import PayLife
from ....logic.rules.costs.spending import Spend
from ....logic.rules.designations.dungeons import TakeInitiative
from ....logic.rules.designations.monarch import BecomeMonarch
from ....logic.rules.effects.counters import PutCounters
from ....logic.rules.effects.damage import DealDamage, Fight
from ....logic.rules.effects.drawing import Discard, Draw
from ....logic.rules.effects.keyword_actions import Amass, Connive, Explore
from ....logic.rules.effects.life_totals import GainLife, LoseLife
from ....logic.rules.effects.movement import Destroy, Exile, Move, Sacrifice, Shuffle
from ....logic.rules.effects.stack import CounterSpell
from ....logic.rules.effects.tokens import CreateTokens, Investigate, Token
from ....logic.rules.effects.turns import ExtraTurn
from ....logic.rules.effects.winning import WinGame
from ....logic.rules.emblems import GetEmblem
from ....logic.rules.layouts.rooms import DoorUnlocked
from ....logic.rules.layouts.sagas import Chapter
from ....logic.rules.layouts.stages import Reaches
from ....logic.rules.mana.mana_pool import AddMana
from ....logic.rules.modes import Modal
from ....logic.rules.text.event_facts import IsCast
from ....logic.rules.text.filters import OfType
from ....logic.rules.text.nodes import Node
from ....logic.rules.text.selectors import Every, Some
from ....logic.rules.text.structure import If, Instead, May, Unless
from ....logic.rules.text.triggers import AtStep, EitherEvent, Happens, Moves
from ....logic.rules.text.vocabulary import END_OF_TURN, THIS, YOU, Cost, Effect, Ref, Trigger
from ..worth import body_worth
from .phrases import (
    guess,
    is_an_edict,
    is_own,
    mana_cost,
    reanimates,
    shrinking,
    spends_itself,
    zones_of,
)

CARD = 3.0
_MOST_ABILITIES = 9.0
_A_FEW = 2.2  # Creatures that an effect on each will find.
_SIMPLE: dict[type, float] = {
    CounterSpell: 7.0,
    BecomeMonarch: 5.0,
    Connive: 1.5,
    Explore: 1.8,
    ExtraTurn: 9.0,
    Fight: 5.0,
    GainControl: 7.0,
    Investigate: 1.5,
    TakeInitiative: 6.0,
    GetEmblem: 8.0,
    Shuffle: 0.0,
    WinGame: 6.0,
}


def permanent_promise(card: Characteristics) -> float:
    """A nonland permanent, apart from its counters and from what is being done to it."""
    lasting = lasting_worth(card)
    return lasting + body_worth(card) if "Creature" in card.types else lasting


def lasting_worth(card: Characteristics) -> float:
    """Its text's estimate, which is rough, drawn towards what text at that price is worth."""
    worth, goes_on = _lasting(card.abilities)
    if not goes_on:
        return worth
    return 0.6 * worth + 0.4 * (1.5 + 0.8 * min(card.mana_value, 6))


def emblem_worth(card: Characteristics) -> float:
    """Or of a designation's abilities, such as the monarch's."""
    return min(max(2.2 * sum(map(_ability_worth, card.abilities)), 0.0), 12.0)


def keeps_working(ability: Ability) -> bool:
    if ability.zone != "battlefield":
        return False
    match ability:
        case Triggered():
            return (
                _firings(ability.trigger, ability.effect) >= 1 and effect_worth(ability.effect) > 0
            )
        case Activated():
            return ability.kind != "mana" and not spends_itself(ability)
        case Static():
            return ability.affected != THIS
    return False


@lru_cache(maxsize=8192)
def effect_worth(effect: Node) -> float:
    match effect:
        case If():
            return 0.6 * effect_worth(effect.then) + 0.4 * _sum_of(effect.otherwise)
        case Instead():
            return 0.7 * effect_worth(effect.usual) + 0.3 * effect_worth(effect.special)
        case May():
            return max(0.0, effect_worth(effect.effect))
        case Unless():
            return 0.7 * effect_worth(effect.effect)
        case Modal():
            modes = sorted(map(_parts_worth, effect.modes), reverse=True)
            return 0.5 + sum(modes[: guess(effect.least) or 1])
        case Draw():
            return CARD * min(guess(effect.count), 4)
        case Discard():
            count = guess(effect.what.least) if isinstance(effect.what, Some) else 1
            return -1.8 * min(count, 3) if effect.who == YOU else 1.1 * CARD * min(count, 3)
        case DealDamage():
            return _damage_worth(effect)
        case Exile() if is_an_edict(effect):
            return 5.0
        case Destroy() | Exile():
            return _removal_worth(effect.what)
        case Move():
            return _move_worth(effect)
        case Sacrifice():
            return -2.0 if effect.who == YOU else 5.0
        case CreateTokens():
            return min(guess(effect.count), 4) * _token_worth(effect.token)
        case PutCounters() if isinstance(effect.on, Every):
            return 1.6 * min(guess(effect.count), 2) * _A_FEW
        case PutCounters() | Amass():
            return 1.6 * min(guess(effect.count), 4) + isinstance(effect, Amass)
        case GainLife():
            return 0.3 * guess(effect.amount) * (1 if effect.who == YOU else -0.5)
        case LoseLife():
            return 0.7 * guess(effect.amount) * (-0.5 if effect.who == YOU else 1)
        case Modify() if shrinking(effect) and not is_own(effect.what):
            return min(2.0 * shrinking(effect) + 0.5, 9.0)
        case Modify():
            return (1.0 if effect.until == END_OF_TURN else 2.5) + 1.5 * effect.may_target
        case AddMana():
            return 0.8 * guess(effect.times)
    return _SIMPLE.get(type(effect), _parts_worth(effect))


def _parts_worth(node: Node) -> float:
    """An instruction that has no estimate of its own is worth its parts, or else a little."""
    parts = [child for child in node.children if isinstance(child, Effect)]
    return sum(map(effect_worth, parts)) if parts else 0.6


def _sum_of(*effects: Effect | None) -> float:
    return sum(effect_worth(each) for each in effects if each and each.children)


def _damage_worth(damage: DealDamage) -> float:
    amount = guess(damage.amount)
    if is_own(damage.to):
        return -0.4 * amount
    if "battlefield" in zones_of(damage.to):
        return min(2.0 * amount + 0.5, 9.0)
    return 0.6 * amount


def _removal_worth(victims: Ref) -> float:
    if is_own(victims):
        return 0.0
    if "battlefield" not in zones_of(victims):
        return 1.0
    kinds = {node.name for node in victims.walk() if isinstance(node, OfType)}
    narrow = "Creature" not in kinds and not kinds.isdisjoint(("Artifact", "Enchantment"))
    return 4.0 if narrow else 10.0 if isinstance(victims, Every) else 8.5


def _move_worth(move: Move) -> float:
    if "battlefield" in zones_of(move.what):
        return 0.5 if is_own(move.what) else 4.0 if move.place.zone == "hand" else 7.0
    if move.place.zone == "battlefield":
        return 8.0 if reanimates(move) else 3.5
    if isinstance(move.what, Some) and zones_of(move.what) == ("hand",):
        return -0.8 * CARD * guess(move.what.least)
    count = min(guess(move.what.most or 1), 3) if isinstance(move.what, Some) else 1
    return 1.2 * CARD * count if move.place.zone == "hand" else 0.0


def _token_worth(token: Node) -> float:
    if not isinstance(token, Token):
        return 6.0  # A copy.
    size = {"power": guess(token.power), "toughness": guess(token.toughness)}
    made = token.characteristics._replace(abilities=Abilities(token.abilities), **size)  # type: ignore[arg-type]
    return max(1.0, permanent_promise(made))


@lru_cache(maxsize=4096)
def _lasting(abilities: Abilities) -> tuple[float, bool]:
    """Their worth on the battlefield, and whether any works there again and again."""
    working = [each for each in abilities if each.zone == "battlefield"]
    each = sorted(map(_ability_worth, working), reverse=True)
    # Abilities compete for mana and for taps, so each further one adds less.
    total = sum(worth * 0.7**n for n, worth in enumerate(each))
    return min(total, _MOST_ABILITIES), any(map(keeps_working, abilities))


def _ability_worth(ability: Ability) -> float:
    match ability:
        case Triggered():
            worth = effect_worth(ability.effect) * (0.7 if ability.condition else 1)
            return max(-3.0, _firings(ability.trigger, ability.effect) * worth)
        case Activated(kind="mana"):
            return 0.0  # Mana sources are counted together.
        case Activated():
            worth = effect_worth(ability.effect) - cost_worth(ability.cost)
            return max(0.4, worth * (0.35 if spends_itself(ability) else 0.8))
        case Static():
            return 0.2 if ability.affected == THIS else 1.6
        case Keyword():
            return 0.5 * sum(map(_ability_worth, ability.parts))
    return 0.0


def _firings(trigger: Trigger, effect: Effect) -> float:
    """How many more times it may be expected to trigger, counting later times for less."""
    if isinstance(trigger, EitherEvent):
        return max(_firings(each, effect) for each in trigger.triggers)
    if isinstance(trigger, DoorUnlocked | IsCast | Reaches):
        return 0.0
    if isinstance(trigger, Moves) and trigger.what == THIS:
        return 0.0 if trigger.dests == ("battlefield",) else 0.35
    if isinstance(trigger, Chapter):
        return 0.5
    happenings = {node.kind for node in trigger.walk() if isinstance(node, Happens)}
    if happenings & {"cast", "draw"}:
        return 0.0 if effect.has_any(CounterSpell) else 2.0  # Nobody casts into that.
    return 1.9 if isinstance(trigger, AtStep) else 1.3


def cost_worth(cost: Cost) -> float:
    life = sum(guess(part.amount) for part in cost.parts if isinstance(part, PayLife))
    cards = sum(isinstance(part, Spend) for part in cost.parts)
    return 0.45 * mana_cost(cost) + 0.35 * life + 2.0 * cards
