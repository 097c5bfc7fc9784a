"""Drawing, milling and shuffling."""

from __future__ import annotations

from collections.abc import Sequence

from ..engine.context import Context
from ..engine.events import emit, propose
from ..engine.game import Game
from ..engine.requests import Flow
from ..engine.state import Event, amended
from .hidden import conceal, conceal_if_known, reveal
from .library_piles import bottom, top
from .windows import miracle_window
from .zone_changes import move, relocate

# No library is this large, so further draws could only fail as well.
_MOST_DRAWS = 1_000


def draw(ctx: Context, player: int, count: int = 1) -> Flow[list[int]]:
    """Draw cards one at a time (CR 121.2), and give them as they are in the hand."""
    game, drawn = ctx.game, []
    if count > 0:
        count = game.adjusted("cards drawn", player, count)  # CR 121.2a
    if count > 1 and "draw cards" in game.board.rules:  # CR 121.2a: before any one draw.
        several = Event("draw cards", player, player, ctx.source, count)
        count = sum(event.amount for event in (yield from propose(game, several)))
    for _ in range(min(count, _MOST_DRAWS)):
        if game.forbids("draw", player):
            break
        for event in (yield from propose(game, Event("draw", player, player, ctx.source))):
            if game.requires("draw from the bottom", event.player):
                cards = yield from bottom(game, event.player)
            else:
                cards = yield from top(game, event.player, 1)
            if not cards:  # CR 121.4
                doomed = game.player(event.player).doomed or "drew from an empty library"
                game.update_player(event.player, doomed=doomed)
                continue
            drawn.append(relocate(game, cards[0], "hand"))
            ctx.moved[cards[0]] = drawn[-1]
            if game.requires("reveal drawn cards", event.player):
                yield from reveal(game, drawn[-1:])
            if game.state.turn:
                yield from miracle_window(ctx, event.player, drawn[-1])
                emit(game, done := amended(event, {"new": drawn[-1], "name": game.state.step}))
                for active in game.rules("as drawn"):
                    yield from active.rule.follow(active, done)
    if drawn:
        cards_drawn = "a card" if len(drawn) == 1 else f"{len(drawn)} cards"
        game.log.append(f"{game.name(player)} draws {cards_drawn}")
    return drawn


def mill(ctx: Context, player: int, count: int) -> Flow[list[int]]:
    """CR 701.17"""
    milled: list[int] = []
    for event in (yield from propose(ctx.game, Event("mill", player, player, ctx.source, count))):
        cards = yield from top(ctx.game, player, event.amount)
        milled += yield from move(ctx.as_player(player), cards, "graveyard", "mill")
    return milled


def forget_order(game: Game, player: int, apart: Sequence[int] = ()) -> Flow[list[int]]:
    """Make a library one unordered pile, in which nobody can follow any card. Gives the pile.

    A card that has a place of its own was scried, put back or the like, in everyone's sight.
    """
    piles = [pile for pile in game.player(player).library if set(pile).difference(apart)]
    cards = [card for card in game.zone("library", player) if card not in apart]
    cards = yield from (conceal if len(piles) > 1 else conceal_if_known)(game, cards)
    game.update_player(player, library=(*[(i,) for i in apart], *[tuple(cards)] * bool(cards)))
    return cards


def shuffle(ctx: Context, player: int, apart: Sequence[int] = ()) -> Flow[None]:
    """CR 701.24. Cards held `apart` end up on top."""
    game = ctx.game
    for card in (yield from forget_order(game, player, apart)):
        if game.obj(card).seen == (player,):
            game.update(card, seen=())
    game.log.append(f"{game.name(player)} shuffles")
    emit(game, Event("shuffle", player, player, ctx.source))
