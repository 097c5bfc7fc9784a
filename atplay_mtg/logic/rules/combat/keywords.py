"""What exert, enlist, melee, myriad and dethrone need beyond ordinary card text."""

from __future__ import annotations

from ..abilities import Triggered
from ..actions import create_tokens, tap
from ..continuous.restrictions import SkipUntap
from ..effects.moving import Exile
from ..engine.asking import choose_entities, confirm
from ..engine.context import Active, Context
from ..engine.events import emit
from ..engine.requests import NOBODY, Flow, is_player
from ..engine.state import Arrival, Event
from ..text.pinning import Particular
from ..text.structure import NextStep
from ..text.vocabulary import YOU, Amount, Effect, Filter, Ref
from .attacking import attackable
from .combatants import defender_of
from .costs import AsItAttacks


class Exert(Effect):
    """CR 701.43a"""

    what: Ref
    cause: str = ""

    def run(self, ctx: Context) -> Flow[None]:
        for entity in (yield from ctx.permanents(self.what)):
            yield from SkipUntap(Particular((entity,)), YOU).run(ctx)
            ctx.game.log.append(f"{ctx.game.name(entity)} is exerted")
            emit(ctx.game, Event("exert", entity, ctx.controller, name=self.cause))


class MayExert(AsItAttacks):
    def offer(self, active: Active, attacker: int) -> Flow[None]:
        game = active.ctx.game
        ctx = Context(game, attacker, game.controller(attacker))
        if (yield from confirm(ctx, ctx.controller, f"Exert {game.name(attacker)}?", "may")):
            yield from Exert(Particular((attacker,)), "attack").run(ctx)


class MayEnlist(AsItAttacks):
    """CR 702.154a"""

    def offer(self, active: Active, attacker: int) -> Flow[None]:
        game = active.ctx.game
        ctx = Context(game, attacker, game.controller(attacker))
        idle = [game.obj(i) for i in game.creatures(ctx.controller) if not game.is_sick(i)]
        ready = [obj.id for obj in idle if not obj.tapped and obj.attacking == NOBODY]
        prompt = f"Choose a creature for {game.name(attacker)} to enlist"
        for enlisted in (
            yield from choose_entities(ctx, ctx.controller, ready, 0, 1, prompt, "tap")
        ):
            tap(ctx, [enlisted])
            emit(game, Event("enlist", attacker, ctx.controller, other=enlisted))


class OpponentsAttacked(Amount):
    """How many players were attacked when attackers were last declared (CR 702.121a)."""

    def value(self, ctx: Context) -> int:
        declared = ctx.game.state.turn_notes.get("attacked", ())
        return sum(map(is_player, declared))


class HasMostLife(Filter):
    def matches(self, ctx: Context, entity: int) -> bool:
        game = ctx.game
        most = max(game.player(seat).life for seat in game.turn_order())
        return is_player(entity) and game.player(entity).life == most


class Myriad(Effect):
    """CR 702.116a"""

    def run(self, ctx: Context) -> Flow[None]:
        game, you, made = ctx.game, ctx.controller, []
        for opponent in game.opponents(you):
            if opponent == defender_of(game, ctx.event.other):
                continue
            theirs = [e for e in attackable(game, you) if game.controller(e) == opponent]
            prompt = f"Choose what a copy of {game.name(ctx.source)} attacks, if anything"
            for attacked in (yield from choose_entities(ctx, you, theirs, 0, 1, prompt, "attack")):
                arrival = Arrival(tapped=True, attacking=attacked)
                made += yield from create_tokens(ctx, you, game.copiable(ctx.source), 1, arrival)
        if made:
            exile = Exile(YOU, Particular(tuple(made)))
            game.begin(ctx, Triggered(NextStep(("combatEnd",)), exile, text="Myriad"), once=True)
