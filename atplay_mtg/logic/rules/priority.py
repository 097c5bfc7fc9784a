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
        key = PASS.key
        if not stands_by(game, player) and _has_a_choice(game, player):
            [key] = yield _public_question(game, player)
        if key.startswith("loop"):
            yield from shortcuts.take_shortcut(game, player, key)
            return
        if state.loop:
            shortcuts.note_priority(game, player, key)
    newest = state.next_id
    if key.startswith("pass"):
        if key != PASS.key:
            game.update_player(player, standing=read_standing_pass(key))
        if what_follows := _pass(game, player):
            yield from what_follows
    else:
        yield from plays.perform(game, player, key)
        state.passes = state.quiet = 0
        yield from settle(game)
    if state.players[state.priority].lost:  # CR 800.4j
        state.priority = game.turn_order(state.priority)[0]
    if state.next_id != newest:
        notice_arrivals(game, newest)
        forget_unreachable(state, newest)


def _public_question(game: Game, player: int) -> Choose:
    question: Choose | None = game.standing_memo.get(key := ("priority", player))
    if question is None:
        question = Choose(player, "priority", "You have priority", _ONLY_PASS)
        question.private = partial(priority_question, game, player)
        game.standing_memo[key] = question
    return question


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


def _pass(game: Game, player: int) -> Flow[None] | None:
    """Gives what happens before anyone has priority again, if anything does."""
    state, playing = game.state, 0
    for each in state.players:
        if not each.lost:
            if each.doomed:
                return _see_off(game)
            playing += 1
    state.passes += 1
    if state.passes < playing:
        state.priority = game.turn_order(player)[1]
        return None
    state.passes = 0
    if game.stack:  # CR 117.4
        return _resolve_and_settle(game)
    state.quiet, state.loop = 0, None
    return next_step(game)


def _see_off(game: Game) -> Flow[None]:
    yield from settle(game)
    game.state.passes = 0


def _resolve_and_settle(game: Game) -> Flow[None]:
    place = len(game.stack) - 1
    yield from resolve_top(game)
    yield from settle(game)
    watch_for_endless_loop(game, place)
    game.state.priority = game.state.active
