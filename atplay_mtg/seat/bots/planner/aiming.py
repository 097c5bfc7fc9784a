"""Which targets are worth trying, by whether the text harms them or helps them."""

from functools import lru_cache
from typing import Literal

from ....logic.rules.continuous.alterations import Pump
from ....logic.rules.continuous.applying import GainControl, Modify
from ....logic.rules.effects.counters import PutCounters
from ....logic.rules.effects.damage import DealDamage, Hit
from ....logic.rules.effects.drawing import Draw
from ....logic.rules.effects.life_totals import GainLife, LoseLife
from ....logic.rules.effects.movement import Destroy, Exile, Sacrifice
from ....logic.rules.effects.permanents import Tap
from ....logic.rules.effects.stack import CounterSpell
from ....logic.rules.effects.tokens import CreateTokens
from ....logic.rules.engine.game import Game
from ....logic.rules.engine.requests import NOBODY, Answer, Choose, Option, is_player
from ....logic.rules.targets import Target, Targeted
from ....logic.rules.text.conditions import Is
from ....logic.rules.text.filters import ControlledBy
from ....logic.rules.text.nodes import Node
from ....logic.rules.text.structure import Acting
from ....logic.rules.text.vocabulary import YOU
from ..candidates import Worth, distinct
from .phrases import returns_to_battlefield, shrinking

Intent = Literal["harm", "help"]


def targets_to_try(game: Game, question: Choose, worth: Worth) -> list[Answer]:
    """Likeliest first, or none if the text does not tell."""
    if question.least > 1 or not isinstance(question.detail, tuple):
        return []
    intent, damage = _intent(*question.detail)
    if intent is None:
        return []
    ranked = sorted(question.options, key=lambda option: -worth(option.entity))
    ranked = distinct(game, ranked) if question.most == 1 else ranked
    mine = [option for option in ranked if game.controller(option.entity) == question.player]
    theirs = [option for option in ranked if option not in mine]
    if intent == "harm":
        # Harm to something indestructible is a way to get the rest of the spell.
        immune = [o for o in mine if game.characteristics(o.entity).has("indestructible")]
        wanted = _victims(game, theirs, damage) + immune[:1]
        unwanted = sorted(mine, key=lambda o: not _would_die(game, o.entity, damage))[::-1]
    else:
        wanted, unwanted = sorted(mine, key=lambda o: -_in_action(game, o.entity)), theirs[::-1]
    keys = [option.key for option in wanted]
    sizes = range(min(question.most, len(keys)), 1, -1)
    found: list[Answer] = [*[tuple(keys[:size]) for size in sizes[:2]], *[(key,) for key in keys]]
    found += [()] * (question.least == 0)
    return found or [(option.key,) for option in unwanted[:2]]


def _victims(game: Game, ranked: list[Option], damage: int) -> list[Option]:
    """The best two that it would kill, then a player, then the rest."""
    players = [option for option in ranked if is_player(option.entity)]
    others = [option for option in ranked if option not in players]
    dying = [option for option in others if _would_die(game, option.entity, damage)]
    finished = [option for option in players if game.player(option.entity).life <= damage]
    order = [*finished, *dying[:2], *players[:1], *dying, *others, *players]
    return list({option.key: option for option in order}.values())


def _would_die(game: Game, entity: int, damage: int) -> bool:
    card, obj = game.characteristics(entity), game.obj(entity)
    left = card.toughness - obj.damage if "Creature" in card.types else obj.counters.get("loyalty")
    return not damage or (left or 0) <= damage


def _in_action(game: Game, entity: int) -> int:
    obj = game.obj(entity)
    if is_player(entity) or obj.attacking != NOBODY or obj.blocking:
        return 2
    return not (obj.tapped or game.is_sick(entity))


@lru_cache(maxsize=4096)
def _intent(text: Node, target: Target) -> tuple[Intent | None, int]:
    """With the damage that it deals, if that is a plain number."""
    names = (target, Targeted(target.index))
    effects = [node for node in text.walk() if any(child in names for child in node.children)]
    intents = {intent for node in effects if (intent := _intent_of(node, names))}
    flickers = any(isinstance(node, Exile) for node in effects) and returns_to_battlefield(text)
    # Some harm is meant for its caster's own: "if you controlled it, ..."
    rewards = any(isinstance(node, Is) and node.what == ControlledBy(YOU) for node in effects)
    if len(intents) != 1 or flickers or rewards:
        return None, 0
    amounts = [
        node.amount if isinstance(node, DealDamage | Hit) else shrinking(node)
        for node in effects
        if isinstance(node, DealDamage | Hit | Modify)
    ]
    return intents.pop(), max([each for each in amounts if isinstance(each, int)], default=0)


def _intent_of(effect: Node, names: tuple[Node, ...]) -> Intent | None:
    match effect:
        case DealDamage() | Hit():
            return "harm" if effect.to in names else None
        case Destroy() | Exile() | CounterSpell() | GainControl() | LoseLife():
            return "harm"
        case Sacrifice() | Tap():
            return "harm"
        case Draw() | GainLife() | CreateTokens():
            return "help" if effect.who in names else None
        case PutCounters():
            return "help" if effect.kind == "+1/+1" else None
        case Modify() if shrinking(effect):
            return "harm"
        case Modify():
            powers = [each.power for each in effect.changes if isinstance(each, Pump)]
            return "help" if any(isinstance(each, int) and each > 0 for each in powers) else None
        case Acting():
            return "help" if effect.has_any(Draw) and not effect.has_any(LoseLife) else None
    return None
