"""A library as unordered piles: it has no order until someone looks (CR 401)."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from .asking import pick
from .requests import NOBODY, Flow

if TYPE_CHECKING:
    from .game import Game

Piles = tuple[tuple[int, ...], ...]
BOTTOM = -1
BOTTOM_AT_RANDOM = -2


def top(game: Game, owner: int, count: int, learner: int = NOBODY) -> Flow[list[int]]:
    """The top `count` cards, or as many as there are, settling which they are if need be."""
    piles = list(game.player(owner).library)
    count = min(count, len(game.zone("library", owner)))
    learner = owner if learner == NOBODY else learner
    for depth in range(count):
        if len(piles[depth]) == 1:
            continue
        source = next(n for n in range(depth, len(piles)) if len(piles[n]) > 1)
        pile = piles[source]
        at = yield from pick(game, len(pile), learner, "library")
        piles[source] = pile[:at] + pile[at + 1 :]
        piles[depth : depth + (source != depth)] = [(pile[at],)]
        game.update_player(owner, library=tuple(piles))
    return [pile[0] for pile in piles[:count]]


def settled_top(game: Game, owner: int) -> int:
    """The top card, if that is settled."""
    piles = game.player(owner).library
    return piles[0][0] if piles and len(piles[0]) == 1 else NOBODY


def without(piles: Piles, entity: int) -> Piles:
    at = next(n for n, pile in enumerate(piles) if entity in pile)
    rest = tuple([i for i in piles[at] if i != entity])
    left = piles[:at] + ((rest,) if rest else ()) + piles[at + 1 :]
    if rest and len(rest) <= left[:at].count(()) + 1:
        return tuple(filter(None, left))  # Too few are left to stand behind their placeholders.
    return left


def insert(game: Game, owner: int, entities: Sequence[int], depth: int) -> Flow[None]:
    """Put cards in a library, the first uppermost, under `depth` others or on the bottom."""
    added: Piles = tuple([(i,) for i in entities])
    if depth == BOTTOM_AT_RANDOM:
        added = (tuple(sorted(entities)),)
    piles = game.player(owner).library
    if depth < 0 or depth >= sum(map(len, piles)):
        game.update_player(owner, library=piles + added)
        return
    loose = next((n for n, pile in enumerate(piles[:depth]) if len(pile) > 1), None)
    if loose is not None:
        wanted = depth - loose
        if len(piles[loose]) > wanted + piles[:loose].count(()) + 1:
            # Placeholders go above it, so that its owner learns nothing of the cards there.
            piles = (*piles[:loose], *[()] * wanted, *piles[loose:])
        else:
            yield from top(game, owner, depth)
            piles = game.player(owner).library
    game.update_player(owner, library=piles[:depth] + added + piles[depth:])
