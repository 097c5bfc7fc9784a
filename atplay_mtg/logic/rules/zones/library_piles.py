"""A library as unordered piles: it has no order until someone looks (CR 401)."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ..engine.asking import pick
from ..engine.requests import NOBODY, Flow

if TYPE_CHECKING:
    from ..engine.game import Game

Piles = tuple[tuple[int, ...], ...]
BOTTOM = -1
BOTTOM_AT_RANDOM = -2
_FEWEST_WITH_STAND_INS = 4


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
        if len(pile) <= _FEWEST_WITH_STAND_INS:
            yield from settle(game, owner)
        possible = (*pile, *stand_ins(game, owner))
        at = yield from pick(game, len(possible), learner, "library")
        if at >= len(pile):
            _trade(game, pile[0], possible[at])
            at = 0
        piles[source] = pile[:at] + pile[at + 1 :]
        piles[depth : depth + (source != depth)] = [(pile[at],)]
        game.update_player(owner, library=tuple(piles))
    return [pile[0] for pile in piles[:count]]


def bottom(game: Game, owner: int, count: int = 1) -> Flow[list[int]]:
    """The bottom cards, as many as there are, settling which they are if need be."""
    yield from settle(game, owner)
    cards: list[int] = []
    for _ in range(min(count, len(game.zone("library", owner)))):
        piles, lowest = game.player(owner).library, -1 - len(cards)
        if () in piles and len(piles[lowest]) <= piles.count(()) + 2:  # Too few to leave unordered.
            yield from top(game, owner, len(game.zone("library", owner)))
            piles = game.player(owner).library
        pile = piles[lowest]
        cards.insert(0, pile[(yield from pick(game, len(pile), owner, "library"))])
        above = without(piles[: len(piles) + lowest + 1], cards[0])
        game.update_player(owner, library=(*above, *[(card,) for card in cards]))
    return cards


def stand_ins(game: Game, owner: int) -> tuple[int, ...]:
    """Cards exiled unseen. Each may yet be any card of the library's first unordered pile."""
    found: tuple[int, ...] = game.player(owner).notes.get("stand-ins", ())
    return found


def top_is_loose(game: Game, owner: int) -> bool:
    """Whether any card of the top pile may stand in for the top card."""
    piles = game.player(owner).library
    return bool(piles) and len(piles[0]) > _FEWEST_WITH_STAND_INS


def settle(game: Game, owner: int) -> Flow[None]:
    """Decide which cards were exiled unseen."""
    if waiting := list(stand_ins(game, owner)):
        game.remember(owner, "stand-ins", ())
        pile = next(pile for pile in game.player(owner).library if len(pile) > 1)
        while waiting:
            possible = (*pile, *waiting)
            at = yield from pick(game, len(possible), owner, "library")
            _trade(game, waiting.pop(), possible[at])


def settle_around(game: Game, entities: Sequence[int]) -> Flow[None]:
    """Settle stand-ins before one of them, or a card of their pile, is seen, moved or resealed."""
    for owner, player in enumerate(game.state.players):
        if waiting := player.notes.get("stand-ins"):
            pile = next((pile for pile in player.library if len(pile) > 1), ())
            if any(entity in waiting or entity in pile for entity in entities):
                yield from settle(game, owner)


def _trade(game: Game, first: int, second: int) -> None:
    """Each of two unseen cards turns out to be what the other was taken for."""
    one, other = game.obj(first), game.obj(second)
    game.update(first, slot=other.slot, card=other.card)
    game.update(second, slot=one.slot, card=one.card)


def settled_top(game: Game, owner: int) -> int:
    """The top card, if that is settled."""
    piles = game.player(owner).library
    return piles[0][0] if piles and len(piles[0]) == 1 else NOBODY


def without(piles: Piles, entity: int) -> Piles:
    at = 0 if entity in piles[0] else next(n for n, pile in enumerate(piles) if entity in pile)
    place = piles[at].index(entity)
    rest = piles[at][:place] + piles[at][place + 1 :]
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
