"""A test mode for `steady`: whenever a game keeps its board, a fresh one must be the same."""

from contextlib import contextmanager
from unittest.mock import patch

from atplay_mtg.logic.rules.engine.game import Game


@contextmanager
def comparing_boards():
    touch = Game.touch

    def checked(game, *, minor=False):
        touch(game, minor=minor)
        if (kept := game._board) is not None:
            game.forget_board()
            game.listings = {}
            fresh, game.board, game._board = game.board, kept, kept
            for entity in game.battlefield:
                was, now = kept.characteristics[entity], fresh.characteristics[entity]
                assert was == now, f"a steady phrase went stale: {was} should be {now}"
            assert _index(kept) == _index(fresh), "a steady phrase went stale in the indexes"
            # An effect whose card has moved on may linger here, since it reaches nothing.
            assert _elsewhere(kept) >= _elsewhere(fresh), "a steady phrase went stale elsewhere"

    with patch.object(Game, "touch", checked):
        yield


def _elsewhere(board):
    return {(effect.static, effect.ctx.source) for effect in board.elsewhere}


def _index(board):
    return (
        board.controlled,
        board.weight,
        {topic: [(a.rule, a.ctx.source) for a in found] for topic, found in board.rules.items()},
        {kind: [(w.ability, w.ctx.source) for w in ws] for kind, ws in board.watchers.items()},
    )
