"""How far to pass. Each stop on another player's turn costs records, so it needs a reason."""

from ....logic.rules.abilities import Activated
from ....logic.rules.engine.game import Game
from ....logic.rules.engine.requests import Answer
from ....logic.rules.engine.state import STEPS
from ....logic.rules.terms import Step
from ..mana import mana_ready
from ..passing import next_own_turn
from .phrases import mana_cost, taps_a_target
from .text_summary import read, usual_cost

_DEFENDING: tuple[Step, ...] = ("combatDeclareAttackers", "combatDeclareBlockers")


def pass_until_needed(game: Game, me: int) -> Answer:
    state = game.state
    later = STEPS[STEPS.index(state.step) + 1 :]
    if state.active == me and game.stack:
        return ("pass",)
    if state.active == me and (own := [step for step in _own_stops(game, me) if step in later]):
        return (f"pass until {state.turn} {own[0]}",)
    own_turn = next_own_turn(game, me)
    if not _could_act(game, me):
        return (f"pass until {own_turn} main1 regardless",)
    if game.stack:
        return ("pass",)
    turn, later = (state.turn + 1, STEPS) if state.active == me else (state.turn, later)
    opponents = game.opponents(me)
    defending = len(opponents) == 1 and game.creatures(opponents[0])
    if defending and "combatBegin" in later and could_tap_an_attacker(game, me):
        return (f"pass until {turn} combatBegin",)
    if stops := [step for step in _DEFENDING if defending and step in later]:
        return (f"pass until {turn} {stops[0]}",)
    if "endOfTurn" in later or turn < own_turn - 1:
        return (f"pass until {max(turn, own_turn - 1)} endOfTurn",)
    return (f"pass until {own_turn} main1",)


def _own_stops(game: Game, me: int) -> tuple[Step, ...]:
    """What arrives as combat begins may be a Vehicle to crew."""
    texts = [read(game.characteristics(each).abilities) for each in game.permanents(me)]
    if any(text.reanimates_for_combat for text in texts):
        return "main1", "combatBegin", "combatDeclareBlockers", "main2"
    return "main1", "combatDeclareBlockers", "main2"


def _could_act(game: Game, me: int) -> bool:
    mana = mana_ready(game, me).amount
    for card in map(game.characteristics, game.zone("hand", me)):
        quick = "Instant" in card.types or card.has("flash")
        if quick and (usual_cost(card) <= mana or read(card.abilities).has_other_cost):
            return True
    return bool(_usable_abilities(game, me))


def could_tap_an_attacker(game: Game, me: int) -> bool:
    """The last moment for that is the beginning of combat."""
    return any(taps_a_target(each.effect) for each in _usable_abilities(game, me))


def _usable_abilities(game: Game, me: int) -> list[Activated]:
    """At any time, with the mana that is left."""
    mana = mana_ready(game, me).amount
    return [
        ability
        for entity in (*game.permanents(me), *game.zone("hand", me))
        for ability in game.characteristics(entity).abilities.activated
        if ability.kind in ("", "crew", "cycling")
        and ability.zone == game.obj(entity).zone
        and not ability.sorcery_speed
        and not (ability.cost.taps and game.obj(entity).tapped)
        and mana_cost(ability.cost) <= mana
    ]
