"""Reversing a play that cannot be finished, once it is too late to take it back (CR 733)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..engine.deciding import decider
from ..engine.notes import note_about
from ..engine.requests import Choose, Flow, Illegal, Open, Pick, Reseal, Show, Unseal
from ..engine.state import State

if TYPE_CHECKING:
    from ..engine.game import Game


def reversibly(game: Game, player: int, card: int, play: Flow[int]) -> Flow[int | None]:
    """Gives `None` if the play was reversed. One that needed nobody else is simply refused."""
    barred = note_about("reversed", card)
    if barred in game.state.turn_notes:
        raise Illegal("it was reversed after a random choice, and must wait for another turn")
    before, first, replacing = game.state.copy(), len(game.exchanges), game.replacing
    try:
        return (yield from play)
    except Illegal as reason:
        requests = [request for request, _ in game.exchanges[first:]]
        picked = [request for request in requests if isinstance(request, Pick)]
        asked = [r.player for r in requests if isinstance(r, Choose | Open | Unseal)]
        asked += [r.viewer for r in requests if isinstance(r, Show)]
        shared = any(other != decider(game, player) for other in asked)
        # CR 733.1: what was done to a library stays done. So does a change of seals.
        final = any(isinstance(request, Reseal) for request in requests)
        if not (shared or picked) or final or any(pick.purpose == "library" for pick in picked):
            raise
        game.log.append(f"{game.name(player)}'s play is reversed: {reason}")
    _restore(game, before, first)
    game.replacing = replacing
    if picked:  # Or else a player could fail on purpose until they liked the result.
        game.tally(barred)
    return None


def _restore(game: Game, before: State, first: int) -> None:
    """Cards that were opened stay open, and a player who conceded stays gone."""
    now = game.state
    opened = {
        slot: name
        for request, answer in game.exchanges[first:]
        if isinstance(request, Open)
        for slot, name in zip(request.slots, answer, strict=True)
    }
    for obj in [obj for obj in before.objects.values() if obj.slot in opened]:
        before.objects[obj.id] = obj._replace(card=opened[obj.slot], slot=0, seen=())
    pairs = zip(before.players, now.players, strict=True)
    before.players = tuple([then._replace(doomed=player.doomed) for then, player in pairs])
    before.next_id, before.work, before.asked, before.loop = now.next_id, now.work, now.asked, None
    waiting = game.deathtouched, game.arrivals
    now.__dict__.update(before.__dict__)  # The rules under way hold this very state.
    game.restore(now)
    game.deathtouched, game.arrivals = waiting
    game.touch()
