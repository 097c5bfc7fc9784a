"""Permanents that a delayed trigger will take away before their controller's next turn."""

from functools import lru_cache

from ....logic.rules.abilities import Triggered
from ....logic.rules.effects.movement import Exile, Move, Sacrifice
from ....logic.rules.engine.context import Context
from ....logic.rules.engine.game import Game
from ....logic.rules.targets import Targeted
from ....logic.rules.text.mentions import Noted
from ....logic.rules.text.structure import NextStep
from ....logic.rules.text.vocabulary import THIS, Ref

_WAYS_TO_CAST = ("blitz", "dash", "warp")


def leaving(game: Game) -> set[int]:
    found = set()
    for made in game.state.ongoing:
        if made.once and isinstance(made.ability, Triggered):
            if any(way in game.obj(made.frame.source).notes for way in _WAYS_TO_CAST):
                found.add(made.frame.source)
            for ref in taken_away(made.ability):
                ctx = Context.thaw(game, made.frame)
                found.update(ctx.still_there(ref.find(ctx)))
    return found


@lru_cache(maxsize=1024)
def taken_away(delayed: Triggered) -> tuple[Ref, ...]:
    if not delayed.trigger.has_any(NextStep):
        return ()
    removed = [
        node.what
        for node in delayed.effect.walk()
        if isinstance(node, Exile | Sacrifice)
        or (isinstance(node, Move) and node.place.zone != "battlefield")
    ]
    return tuple([ref for ref in removed if ref == THIS or isinstance(ref, Noted | Targeted)])
