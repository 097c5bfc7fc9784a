"""Copying a spell onto other targets (CR 707.10d, 707.10e)."""

from __future__ import annotations

from ..casting.spells import spell_text
from ..context import Context
from ..requests import Flow
from ..vocabulary import Effect, Filter, Ref
from .copying import copy_spell


class CopyOnto(Effect):
    """One copy for each of `these` that the spell could target in place of all its targets."""

    who: Ref
    spell: Ref
    these: Ref

    def run(self, ctx: Context) -> Flow[None]:
        game = ctx.game
        for player in (yield from ctx.players(self.who)):
            for spell in self.spell.find(ctx):
                if (frame := game.obj(spell).frame) is None:
                    continue
                aimed = Context.thaw(game, frame, spell).as_player(player)
                targets = [
                    t for t in spell_text(game.traits(spell)).announced(aimed) if t.find(aimed)
                ]
                for entity in ctx.still_there(self.these.find(ctx)):
                    fresh = all(entity not in target.find(aimed) for target in targets)
                    if fresh and all(target.allows(aimed, entity) for target in targets):
                        yield from copy_spell(ctx, spell, player, False, entity)


class OneTargeted(Filter):
    """Only one thing is targeted, however many times (CR 115.9c)."""

    def matches(self, ctx: Context, entity: int) -> bool:
        frame = ctx.game.obj(entity).frame
        return frame is not None and len({e for some in frame.targets.values() for e in some}) == 1
