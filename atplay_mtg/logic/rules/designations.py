"""What a player may become or gain: the monarch, the city's blessing and speed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .abilities import Abilities, Ability, Static, Triggered
from .characteristics import Characteristics
from .context import Active, Context
from .effects.drawing import Draw
from .events import emit
from .mentions import EventPart
from .requests import NOBODY, Flow
from .selectors import ControllerOf
from .state import Event, Obj
from .structure import NextStep
from .vocabulary import (
    THIS,
    YOU,
    Amount,
    Condition,
    Effect,
    Ref,
    Rule,
    StateAction,
    Trigger,
)

if TYPE_CHECKING:
    from .game import Game

BLESSING = "city's blessing"
TOP_SPEED = 4


def marker_of(game: Game, player: int, name: str) -> int:
    """The object in a player's command zone that holds a designation's abilities."""
    held = map(game.obj, game.zone("command", player))
    return next((obj.id for obj in held if obj.copy and obj.copy.name == name), NOBODY)


def set_marker(game: Game, player: int, name: str, *abilities: Ability) -> int:
    working = Abilities([ability.but(zone="command") for ability in abilities])
    traits = Characteristics(name, abilities=working, text="\n".join([a.text for a in abilities]))
    marker = marker_of(game, player, name)
    if marker == NOBODY:
        marker = game.new_id()
        game.add(Obj(marker, player, "command", token=True, copy=traits))
    else:
        game.update(marker, copy=traits)
    return marker


def add_game_rule(game: Game, rule: Rule) -> None:
    """A rule that lasts whoever leaves the game."""
    static = Static(THIS, (rule,))
    if all(made.ability != static for made in game.state.ongoing):
        game.begin(Context(game, NOBODY, NOBODY), static)


def holder(game: Game, designation: str) -> int:
    return next(
        (p for p in game.turn_order() if designation in game.player(p).designations), NOBODY
    )


def hand_over(game: Game, player: int, designation: str, *abilities: Ability) -> None:
    """Give a player what only one player can have."""
    name, before = f"The {designation.title()}", holder(game, designation)
    if before == player:
        return
    if before != NOBODY:
        game.remove(marker_of(game, before, name))
        kept = tuple(each for each in game.player(before).designations if each != designation)
        game.update_player(before, designations=kept)
    game.update_player(player, designations=(*game.player(player).designations, designation))
    set_marker(game, player, name, *abilities)
    game.log.append(f"{game.name(player)} takes {name}")


class Succession(StateAction):
    """The active player inherits a designation from one who has left (CR 725.4, 726.4)."""

    designation: str
    taking: Effect

    def perform(self, active: Active) -> Flow[bool]:
        game = active.ctx.game
        if holder(game, self.designation) != NOBODY:
            return False
        yield from self.taking.run(Context(game, NOBODY, game.turn_order()[0]))
        return True


class Designated(Condition):
    """One of these players has the designation."""

    who: Ref
    designation: str

    def holds(self, ctx: Context) -> bool:
        return any(self.designation in ctx.game.player(p).designations for p in self.who.find(ctx))


class Holder(Ref):
    designation: str

    def find(self, ctx: Context) -> list[int]:
        return [p for p in [holder(ctx.game, self.designation)] if p != NOBODY]


class DealtCombatDamage(Trigger):
    """You are dealt combat damage by a creature or, `together`, by one or more."""

    together: bool = False

    watches = ("damage",)

    @property
    def once_per_batch(self) -> bool:
        return self.together

    def matches(self, ctx: Context, event: Event) -> bool:
        return event.subject == ctx.controller and event.name == "combat"


ATTACKER = ControllerOf(EventPart("source"))


class BecomeMonarch(Effect):
    player: Ref = YOU

    def run(self, ctx: Context) -> Flow[None]:
        game = ctx.game
        for player in (yield from ctx.players(self.player)):
            if holder(game, "monarch") != player:
                hand_over(game, player, "monarch", *_MONARCHY)
                add_game_rule(game, Succession("monarch", BecomeMonarch()))
                emit(game, Event("monarch", player, player, ctx.source))


_MONARCHY = (
    Triggered(
        NextStep(("endOfTurn",), YOU),
        Draw(YOU, 1),
        text="At the beginning of your end step, draw a card.",
    ),
    Triggered(
        DealtCombatDamage(),
        BecomeMonarch(ATTACKER),
        text="Whenever a creature deals combat damage to you, its controller becomes the monarch.",
    ),
)


def _blessing_due(game: Game, player: int) -> bool:
    return BLESSING not in game.player(player).designations and len(game.permanents(player)) >= 10


class Bless(Effect):
    def run(self, ctx: Context) -> Flow[None]:
        yield from ()
        game, player = ctx.game, ctx.controller
        held = game.player(player).designations
        if BLESSING not in held:
            game.update_player(player, designations=(*held, BLESSING))
            game.log.append(f"{game.name(player)} gets the {BLESSING}")


class TenthPermanent(Trigger):
    """Ascend does not wait for state-based actions, which may take that permanent (CR 702.131b)."""

    watches = ("move", "control")

    def matches(self, ctx: Context, event: Event) -> bool:
        return _blessing_due(ctx.game, ctx.controller)


class Blessed(Condition):
    """True from the moment that ascend applies, even midway through an effect."""

    who: Ref

    def holds(self, ctx: Context) -> bool:
        game = ctx.game
        return Designated(self.who, BLESSING).holds(ctx) or any(
            game.traits(permanent).has("ascend")
            for player in self.who.find(ctx)
            if _blessing_due(game, player)
            for permanent in game.permanents(player)
        )


class Ascend(StateAction):
    """CR 702.131b"""

    def perform(self, active: Active) -> Flow[bool]:
        due = _blessing_due(active.ctx.game, active.ctx.controller)
        yield from AscendNow().run(active.ctx)
        return due


class AscendNow(Effect):
    """CR 702.131a"""

    def run(self, ctx: Context) -> Flow[None]:
        if _blessing_due(ctx.game, ctx.controller):
            yield from Bless().run(ctx)


class Speed(Amount):
    """CR 702.179f"""

    who: Ref = YOU

    def value(self, ctx: Context) -> int:
        return max(
            (ctx.game.player(p).notes.get("speed", 0) for p in self.who.find(ctx)), default=0
        )


class SpeedsUp(Trigger):
    """CR 702.179d"""

    watches = ("lose life",)
    once_per_batch = True

    def matches(self, ctx: Context, event: Event) -> bool:
        own_turn = ctx.game.state.active == ctx.controller
        return own_turn and event.subject != ctx.controller and Speed().value(ctx) < TOP_SPEED


class Accelerate(Effect):
    def run(self, ctx: Context) -> Flow[None]:
        yield from ()
        game, speed = ctx.game, min(Speed().value(ctx) + 1, TOP_SPEED)
        game.remember(ctx.controller, "speed", speed)
        game.log.append(f"{game.name(ctx.controller)} has speed {speed}")
        text = "Whenever one or more opponents lose life during your turn, increase your speed."
        marker = set_marker(
            game, ctx.controller, "Speed", Triggered(SpeedsUp(), self, per_turn=1, text=text)
        )
        game.update(marker, counters={"speed": speed})


class StartEngines(StateAction):
    """CR 702.179a"""

    def perform(self, active: Active) -> Flow[bool]:
        if Speed().value(active.ctx):
            return False
        yield from Accelerate().run(active.ctx)
        return True
