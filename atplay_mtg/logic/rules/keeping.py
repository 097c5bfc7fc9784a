"""Keeping one permanent of each of some types, and sacrificing the rest."""

from .actions import sacrifice
from .asking import choose_entities
from .context import Context
from .requests import Flow
from .vocabulary import Effect, Filter, Ref


class KeepOneOfEach(Effect):
    """A permanent with several of the types may be chosen for more than one."""

    players: Ref
    types: tuple[str, ...]
    among: Filter

    def run(self, ctx: Context) -> Flow[None]:
        game, doomed = ctx.game, list[int]()
        for player in (yield from ctx.players(self.players)):
            own = [i for i in game.permanents(player) if self.among.matches(ctx, i)]
            kept: list[int] = []
            for kind in self.types:
                fitting = [i for i in own if kind in game.traits(i).types]
                prompt = f"Choose the {kind.lower()} to keep"
                kept += yield from choose_entities(ctx, player, fitting, 1, 1, prompt, "keep")
            doomed += [i for i in own if i not in kept]
        yield from sacrifice(ctx, doomed)
