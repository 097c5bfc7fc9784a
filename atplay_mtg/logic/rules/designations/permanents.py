"""Designations of permanents: renowned, suspected, exploited and paired."""

from __future__ import annotations

from ..abilities import Keyword, Static
from ..actions import sacrifice
from ..continuous.alterations import Gain
from ..engine.asking import choose_entities
from ..engine.context import Context
from ..engine.events import emit
from ..engine.requests import NOBODY, Flow
from ..engine.state import Event
from ..text.pinning import Particular
from ..text.vocabulary import THIS, Condition, Duration, Effect, Filter, Forbid, Ref

_SUSPICION = Gain((Keyword("menace"), Static(THIS, (Forbid("block"),), text="Can't block")))


class IsMarked(Filter):
    mark: str

    steady = True

    def matches(self, ctx: Context, entity: int) -> bool:
        return bool(ctx.game.obj(entity).notes.get(self.mark))


class WhileMarked(Duration):
    what: Ref
    mark: str

    def over(self, ctx: Context, moment: str, began: int) -> bool:
        return not all(IsMarked(self.mark).matches(ctx, e) for e in self.what.find(ctx))


class Mark(Effect):
    """Becomes, or stops being, `renowned` (CR 702.112b) or `suspected` (CR 701.60)."""

    what: Ref
    mark: str
    on: bool = True

    def run(self, ctx: Context) -> Flow[None]:
        game = ctx.game
        for entity in (yield from ctx.permanents(self.what)):
            if IsMarked(self.mark).matches(ctx, entity) == self.on:
                continue
            game.remember(entity, self.mark, int(self.on))
            game.log.append(f"{game.name(entity)} is {'' if self.on else 'no longer '}{self.mark}")
            if self.on and self.mark == "suspected":
                until = WhileMarked(Particular((entity,)), self.mark)
                game.begin(ctx, Static(THIS, (_SUSPICION,)), until, locked=(entity,))
            if self.on:
                emit(game, Event(self.mark, entity, ctx.controller))


class Exploit(Effect):
    """CR 702.110. The event comes first, so that a creature can see itself exploited."""

    def run(self, ctx: Context) -> Flow[None]:
        game, you = ctx.game, ctx.controller
        own, prompt = game.creatures(you), "Choose a creature to exploit, if any"
        for victim in (yield from choose_entities(ctx, you, own, 0, 1, prompt, "sacrifice")):
            if game.exists(ctx.source):
                emit(game, Event("exploit", ctx.source, you, other=victim))
            yield from sacrifice(ctx, [victim])


# Soulbond (CR 702.95). A pair is an ongoing effect that does nothing, and ends when the pair must.


class WhilePaired(Duration):
    pair: tuple[int, int]

    def over(self, ctx: Context, moment: str, began: int) -> bool:
        return not all(_may_pair(ctx, creature) for creature in self.pair)


def _may_pair(ctx: Context, entity: int) -> bool:
    game = ctx.game
    there = game.exists(entity) and "Creature" in game.traits(entity).types
    return there and game.controller(entity) == ctx.controller


def _partner(ctx: Context, entity: int) -> int:
    for made in ctx.game.state.ongoing:
        if isinstance(made.until, WhilePaired) and entity in made.until.pair:
            partner = sum(made.until.pair) - entity
            return partner if ctx.game.exists(partner) else NOBODY
    return NOBODY


class Paired(Ref):
    """The source and the creature it is paired with, or nothing."""

    steady = True

    def find(self, ctx: Context) -> list[int]:
        partner = _partner(ctx, ctx.source)
        return [] if partner == NOBODY else [ctx.source, partner]


def _free(ctx: Context) -> list[int]:
    """What the source could pair with, given which creature entered."""
    entered = ctx.event.new
    others = ctx.game.creatures(ctx.controller) if entered == ctx.source else [entered]
    free = [i for i in (ctx.source, *others) if _may_pair(ctx, i) and _partner(ctx, i) == NOBODY]
    return [i for i in free if i != ctx.source] if ctx.source in free else []


class CanPair(Condition):
    def holds(self, ctx: Context) -> bool:
        return bool(_free(ctx))


class Soulbond(Effect):
    def run(self, ctx: Context) -> Flow[None]:
        game, prompt = ctx.game, f"Choose a creature to pair with {ctx.game.name(ctx.source)}"
        for other in (yield from choose_entities(ctx, ctx.controller, _free(ctx), 0, 1, prompt)):
            game.log.append(f"{game.name(ctx.source)} is paired with {game.name(other)}")
            game.begin(ctx, None, WhilePaired((ctx.source, other)))
