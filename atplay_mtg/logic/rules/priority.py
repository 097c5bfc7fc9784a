"""Priority (CR 117)."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from .casting import plays
from .engine.last_known_information import forget_unreachable
from .engine.requests import Choose, Flow, Option
from .loops import shortcuts
from .loops.mandatory import watch_for_endless_loop
from .stack import resolve_top
from .standing_passes import notice_arrivals, read_standing_pass, stands_by
from .state_based_actions import settle
from .turn import next_step

if TYPE_CHECKING:
    from .engine.game import Game

PASS = Option("pass", "Pass")
_ONLY_PASS = (PASS,)


def take_priority(game: Game) -> Flow[None]:
    """One player acts or passes, and the game runs on until someone has priority again."""
    state = game.state
    player = state.priority
    key = shortcuts.step_at_priority(game, player) if state.loop else None
    if key is None:
        key = "pass"
        if not stands_by(game, player) and _has_a_choice(game, player):
            question = Choose(player, "priority", "You have priority", _ONLY_PASS)
            question.private = partial(priority_question, game, player)
            [key] = yield question
        if key != "pass" and key.startswith("loop"):
            yield from shortcuts.take_shortcut(game, player, key)
            return
        if state.loop:
            shortcuts.note_priority(game, player, key)
    newest = state.next_id
    if key == "pass":
        yield from _pass(game, player)
    elif key.startswith("pass"):
        game.update_player(player, standing=read_standing_pass(key))
        yield from _pass(game, player)
    else:
        yield from plays.perform(game, player, key)
        state.passes = state.quiet = 0
        yield from settle(game)
    if state.players[state.priority].lost:  # CR 800.4j
        state.priority = game.turn_order(state.priority)[0]
    if state.next_id != newest:
        notice_arrivals(game, newest)
        forget_unreachable(state, newest)


def priority_question(game: Game, player: int, *, all_mana: bool = False) -> Choose:
    options = [PASS, *plays.options(game, player, all_mana=all_mana)]
    if game.state.loop and shortcuts.may_repeat(game, player):
        options.append(shortcuts.REPEAT)
    return Choose(player, "priority", "You have priority", options)


def _has_a_choice(game: Game, player: int) -> bool:
    """Judged on public facts: any unopened card that they might use counts."""
    state, objects = game.state, game.state.objects
    for entity in game.zone("hand", player):
        if objects[entity].slot:
            return True
    if state.scripted or shortcuts.is_showing(game, player):
        return True
    if game.player(player).doomed or "play" in game.board.rules:
        return True
    for entity in (*game.zone("exile", player), *game.permanents(player)):
        if objects[entity].slot:
            return True
    return next(plays.options(game, player), None) is not None


def _pass(game: Game, player: int) -> Flow[None]:
    state = game.state
    playing = 0
    for each in state.players:
        if not each.lost:
            playing += 1
            if each.doomed:
                yield from settle(game)
                state.passes = 0
                return
    state.passes += 1
    if state.passes < playing:
        state.priority = game.turn_order(player)[1]
        return
    state.passes = 0
    if game.stack:  # CR 117.4
        place = len(game.stack) - 1
        yield from resolve_top(game)
        yield from settle(game)
        watch_for_endless_loop(game, place)
    else:
        state.quiet, state.loop = 0, None
        yield from next_step(game)
    state.priority = state.active
