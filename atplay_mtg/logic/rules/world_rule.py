"""The world rule (CR 704.5k)."""

from .context import Active
from .requests import Flow
from .vocabulary import StateAction
from .zones import move


class WorldRule(StateAction):
    """A world permanent gives way to a newer one. Two that enter together go by their order."""

    def perform(self, active: Active) -> Flow[bool]:
        ctx = active.ctx
        game = ctx.game
        worlds = [i for i in game.battlefield if "World" in game.traits(i).supertypes]
        displaced = ctx.source in worlds[:-1]
        if displaced:
            yield from move(ctx, [ctx.source], "graveyard")
        return displaced
