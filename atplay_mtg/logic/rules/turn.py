"""Turns, steps and their turn-based actions (CR 500-514)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from .combat.assignment import combat_damage, first_strikers
from .combat.attacking import declare_attackers
from .combat.blocking import declare_blockers
from .combat.combatants import attackers, remove_from_combat
from .engine.asking import choose_entities
from .engine.context import Active, Context
from .engine.events import emit, propose
from .engine.last_known_information import end_idle_effects
from .engine.notes import Notes
from .engine.requests import NOBODY, Flow
from .engine.state import EMPTY, STEPS, Event
from .keyword_actions import discard, untap
from .keywords import phasing
from .mana.mana_pool import empty_pools
from .standing_passes import begin_own_turn, interrupt
from .state_based_actions import immediate_triggers, settle
from .terms import Step
from .text.durations import expire
from .text.last_turn import for_next_turn, note_upkeep
from .text.turn_start import note_turn_start
from .untapping import within_untap_limits
from .zones.hidden import choose_cards
from .zones.library import draw

if TYPE_CHECKING:
    from .engine.game import Game

HAND_SIZE = 7
EXTRA_TURN: Final = "extra turn"  # An extra turn's note: how many waited, itself included.
TURNS_COUNTED = 4  # No card asks about more than a player's first three turns.


def next_step(game: Game) -> Flow[None]:
    """End this step, and go on to the next in which players get priority."""
    state = game.state
    while True:
        empty_pools(game)
        if state.step == "combatEnd":
            yield from _end_combat(game)
        if not state.steps:
            yield from _next_turn(game)
        step, state.steps = state.steps[0], state.steps[1:]
        if step == "combatFirstStrikeDamage" and not first_strikers(game):  # CR 510.4
            continue
        if step == "untap" and state.ongoing:  # The turn begins even if this step is skipped.
            game.begin_step(step)
            yield from expire(game, step)
        if "step" in game.board.rules and not (yield from propose(game, _beginning(game, step))):
            if step == "untap":  # The turn has begun all the same.
                yield from expire(game, step)
                begin_own_turn(game, state.active)
            continue
        game.begin_step(step)
        if state.ongoing and step != "untap":
            yield from expire(game, step)
        if step == "upkeep":
            note_upkeep(game)
        if "step" in game.board.watchers:
            emit(game, _beginning(game, step))
        if step in _TURN_BASED:
            yield from _TURN_BASED[step](game)
        if step == "untap":  # CR 502.4
            continue
        eventful = yield from settle(game)
        if step == "cleanup" and eventful:  # CR 514.3a
            state.steps = ("cleanup", *state.steps)
        if step != "cleanup" or eventful:
            state.priority = state.active  # CR 117.3a
            return


def _beginning(game: Game, step: Step) -> Event:
    return Event("step", game.state.active, game.state.active, name=step)


def _next_turn(game: Game) -> Flow[None]:
    state, previous = game.state, game.state.active
    while True:
        if extra := len(state.extra_turns):
            player, state.extra_turns = state.extra_turns[-1], state.extra_turns[:-1]
            game.lapse_standing_passes()  # They name turns by number, which has now shifted.
        else:
            onwards = -1 if state.notes.get("reversed order") else 1
            player = state.in_order = (state.in_order + onwards) % len(state.players)
        if not game.exists(player):
            state.active = player  # CR 800.4m: what lasted until their next turn ends now.
            state.turn += 1
            yield from expire(game, "untap")
            state.turn -= 1
        elif (
            yield from propose(game, Event("turn", player, player, name="extra" if extra else ""))
        ):
            break
        else:
            game.lapse_standing_passes()  # So does a skipped turn.
    casts = [event.player for event in game.this_turn("cast")]
    last_turn: Notes = {"last turn's casters": tuple(casts), "last turn's player": previous}
    remembered = for_next_turn(game)
    state.turn, state.active, state.steps = state.turn + 1, player, STEPS
    state.history, state.turn_notes = (), last_turn if casts else EMPTY
    if remembered:
        state.turn_notes = {**state.turn_notes, **remembered}
    if extra:
        game.note_for_turn(EXTRA_TURN, extra)
    if state.turn == 1 and len(state.players) == 2:  # CR 103.8a
        state.steps = tuple(step for step in STEPS if step != "draw")
    if (taken := game.player(player).notes.get("turns", 0)) < TURNS_COUNTED:
        game.remember(player, "turns", taken + 1)
    for seat, each in enumerate(state.players):
        if each.lands_played:
            game.update_player(seat, lands_played=0)
    away = [i for i in game.zone("phased") if game.obj(i).notes["phases in for"] == player]
    for entity in (*game.permanents(player), *away):  # CR 302.6, with or without an untap step.
        if state.objects[entity].sick:
            game.update(entity, sick=False)
    note_turn_start(game, away)
    ongoing = state.ongoing
    end_idle_effects(state)
    game.touch(minor=state.ongoing == ongoing)
    game.log.append(f"Turn {state.turn}: {game.name(player)}")


def _untap(game: Game) -> Flow[None]:
    """CR 502"""
    state, player = game.state, game.state.active
    ctx = Context(game, NOBODY, player)
    begin_own_turn(game, player)
    phasing.phase(game)
    own = [state.objects[i] for i in game.permanents(player)]
    waking = [obj.id for obj in own if obj.tapped and not game.forbids("untap", obj.id)]
    if optional := [i for i in waking if game.permits("stay tapped", i)]:
        prompt = "Choose what stays tapped"
        staying = yield from choose_entities(ctx, player, optional, 0, len(optional), prompt, "tap")
        waking = [i for i in waking if i not in staying]
    waking = yield from within_untap_limits(game, player, waking)
    if ("may", "untap in others' untap steps") in game.board.rules:
        others = [i for i in game.battlefield if game.controller(i) != player]
        waking += [i for i in others if game.permits("untap in others' untap steps", i)]
    yield from untap(ctx, waking)
    if state.ongoing:
        yield from expire(game, "untapping")
    if game.state.pending:  # What is done "as" something happened in this step does not wait.
        yield from immediate_triggers(game)


def _draw(game: Game) -> Flow[None]:
    if any(event.name == "draw" for event in game.this_turn("draw")):  # Not the turn's first.
        game.note_for_turn("draw step boundary", len(game.state.history))
    if game.exists(game.state.active):
        yield from draw(Context(game, NOBODY, game.state.active), game.state.active)


def _begin_combat(game: Game) -> Flow[None]:
    yield from ()
    if game.state.history:
        _mark_combat_boundary(game)


def _mark_combat_boundary(game: Game) -> None:
    """What happened before now is not part of "this combat"."""
    game.note_for_turn("combat boundary", len(game.state.history))


def _attack(game: Game) -> Flow[None]:
    yield from declare_attackers(game)
    state = game.state
    if not attackers(game):  # CR 508.8
        end = state.steps.index("combatEnd") if "combatEnd" in state.steps else 0
        state.steps = state.steps[end:]
        return
    interrupt(game, game.turn_order(), "attack")


def _end_combat(game: Game) -> Flow[None]:
    """CR 511.3"""
    if "attacked" in game.state.turn_notes:
        _mark_combat_boundary(game)
    for obj in [game.state.objects[i] for i in game.battlefield]:
        if obj.attacking != NOBODY or obj.blocking:
            remove_from_combat(game, obj.id)
    if game.state.ongoing:
        yield from expire(game, "end of combat")


def _maximum_hand_size(game: Game, player: int) -> int | None:
    """None if they have no maximum. Effects apply in timestamp order (CR 613.11)."""

    def timestamp(active: Active) -> int:
        if active.ongoing != NOBODY:
            return active.ongoing
        return game.obj(active.ctx.source).stamp or active.ctx.source

    most: int | None = HAND_SIZE
    lifting = game.rules(("may", "have any hand size"))
    for active in sorted((*game.rules("hand size"), *lifting), key=timestamp):
        if not active.affects(player):
            continue
        if active in lifting:
            most = None
        elif active.rule.sets:
            most = active.ctx.signed(active.rule.amount)
        elif most is not None:
            most += active.ctx.signed(active.rule.amount)
    return most


def _clean_up(game: Game) -> Flow[None]:
    """CR 514.1, 514.2"""
    player = game.state.active
    ctx, hand = Context(game, NOBODY, player), game.zone("hand", player)
    most = _maximum_hand_size(game, player)
    if most is not None and (excess := len(hand) - max(0, most)) > 0:
        prompt = f"Discard {excess} to hand size"
        chosen = yield from choose_cards(ctx, player, hand, excess, excess, prompt, "discard")
        yield from discard(ctx, chosen)
    for entity in (*game.battlefield, *game.zone("phased")):
        if game.state.objects[entity].damage and not game.forbids("heal in cleanup", entity):
            game.update(entity, damage=0)
    if game.state.ongoing:
        yield from expire(game, "end of turn")


_TURN_BASED = {
    "untap": _untap,
    "draw": _draw,
    "combatBegin": _begin_combat,
    "combatDeclareAttackers": _attack,
    "combatDeclareBlockers": declare_blockers,
    "combatFirstStrikeDamage": combat_damage,
    "combatDamage": combat_damage,
    "cleanup": _clean_up,
}
