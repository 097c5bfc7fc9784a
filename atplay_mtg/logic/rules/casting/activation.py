"""Activating abilities (CR 602) and taking special actions (CR 116)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..abilities import Activated
from ..context import Context
from ..costs import Costs
from ..events import emit
from ..limits import count_use, within_limits
from ..mana.sources import Use, produce
from ..modes import can_announce, choose_modes, mode_costs
from ..requests import Flow, Illegal
from ..state import Event, Obj
from ..targets import announce_targets, choose_targets
from .spells import aimed_at
from .total_cost import announce_x, total

if TYPE_CHECKING:
    from ..game import Game


def abilities_of(game: Game, obj: Obj) -> tuple[Activated, ...]:
    """An object's activated abilities, then those that turn it face up (CR 116.2b)."""
    own = game.traits(obj.id).abilities.activated
    if obj.face_down and obj.zone == "battlefield":
        return own + tuple(
            a for a in game.card(obj).whole.abilities.activated if a.zone == "face down"
        )
    return own


def why_not(ctx: Context, ability: Activated) -> str:
    """The rule that stops an ability being activated now, targets and mana aside, or nothing."""
    game = ctx.game
    obj = game.obj(ctx.source)
    if ability.zone != obj.zone and not (ability.zone == "face down" and obj.face_down):
        return "it does not work in that zone (CR 113.6)"
    if not ability.anyone and game.controller(obj.id) != ctx.controller:
        return "only its controller may activate it (CR 602.2)"
    if not within_limits(ctx, ability):
        return "it cannot be activated at this time (CR 602.5)"
    if not ability.cost.payable(ctx):
        return "its cost cannot be paid (CR 602.2b, 302.6)"
    action = "activate mana abilities" if ability.kind == "mana" else "activate"
    if ability.kind != "special" and (
        game.forbids(action, obj.id) or game.forbids(action, ctx.controller, obj.id)
    ):
        return "an effect forbids activating it (CR 602.5)"
    return ""


def looks_usable(ctx: Context, ability: Activated) -> bool:
    if why_not(ctx, ability) or not total(ctx, ability.cost, ability).payable():
        return False
    return can_announce(ctx, ability.effect) or "{X}" in ability.cost.mana(ctx)


def activate(ctx: Context, ability: Activated) -> Flow[None]:
    game, cost, effect = ctx.game, ability.cost, ability.effect
    name = game.name(ctx.source)
    uses_stack = ability.kind not in ("mana", "special")
    if uses_stack:
        ctx.stacked = game.new_id()
        stacked = Obj(ctx.stacked, ctx.controller, "stack", controller=ctx.controller)
        game.add(stacked._replace(ability=ability, frame=ctx.freeze()))
    yield from announce_x(ctx, cost, lambda: total(ctx, cost, ability))
    yield from choose_modes(ctx, effect)
    if extra := mode_costs(ctx, effect):
        cost = Costs((cost, *extra))
    yield from choose_targets(ctx, effect)
    if not cost.payable(ctx):
        raise Illegal(f"the cost of {name}'s ability cannot be paid (CR 602.2b)")
    yield from total(ctx, cost, ability).pay()
    if ability.kind == "mana":
        yield from produce(ctx, Use(ability, ""))
        return
    count_use(ctx, ability)
    yield from cost.pay(ctx)
    if not uses_stack:
        yield from effect.run(ctx)
        return
    game.update(ctx.stacked, frame=ctx.freeze())
    game.log.append(f"{game.name(ctx.controller)} activates {name}{aimed_at(ctx)}")
    emit(game, Event("activate", ctx.source, ctx.controller, ctx.stacked, name=ability.kind))
    announce_targets(ctx)
