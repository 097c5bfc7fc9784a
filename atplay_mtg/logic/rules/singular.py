"""What only one card, or a handful, does."""

from __future__ import annotations

from . import layers
from .abilities import Ability, Triggered
from .amounts import Devotion
from .asking import choose_entities
from .characteristics import CARD_TYPES, Characteristics
from .choices import Choice
from .context import Active, Context
from .continuous.alterations import Gain
from .continuous.copies import with_exceptions
from .effects.acting import take
from .effects.arranging import restack, secret_order
from .effects.looking import Search, Wanted
from .events import Occurrence, queue
from .filters import OfType
from .hidden import look, open_cards
from .mentions import EventPart, Mention
from .replacements.entering import EntersAsCopy
from .requests import Flow, Illegal
from .state import Arrival, Event, Pending
from .structure import NOTHING
from .triggers import involves
from .vocabulary import (
    YOU,
    Alteration,
    Amount,
    Condition,
    Effect,
    Filter,
    Ref,
    StateAction,
    Trigger,
)
from .zones import move


class ExtraDraw(Occurrence):
    """A player draws a card, other than the first that they draw in their own draw step."""

    player: Ref

    watches = ("draw",)

    def matches(self, ctx: Context, event: Event) -> bool:
        game = ctx.game
        own_step = game.state.step == "draw" and game.state.active == event.player
        drawn = [
            e.new for e in game.this_turn("draw") if (e.player, e.name) == (event.player, "draw")
        ]
        first = own_step and drawn[:1] in ([], [event.new])
        return involves(ctx, self.player, event.player) and not first

    def introduces(self) -> tuple[Mention, ...]:
        return (Mention(EventPart("player"), self.player),)


class OncePerTurn(Effect):
    """Records that an optional instruction was carried out (CR 603.2h)."""

    def run(self, ctx: Context) -> Flow[None]:
        yield from ()
        ctx.game.tally(f"done by {ctx.source}")


class NotYetDone(Condition):
    def holds(self, ctx: Context) -> bool:
        return f"done by {ctx.source}" not in ctx.game.state.turn_notes


class OneOfEachType(Effect):
    """For each card type, you may put one of the revealed cards of that type into your hand."""

    def run(self, ctx: Context) -> Flow[None]:
        chosen: list[int] = []
        for kind in CARD_TYPES:
            left = [i for i in ctx.still_there(ctx.notes["revealed"]) if i not in chosen]
            fitting = [card for card in left if OfType(kind).matches(ctx, card)]
            prompt = f"You may take a card of the type {kind}"
            chosen += yield from choose_entities(ctx, ctx.controller, fitting, 0, 1, prompt, "hand")
        take(ctx, chosen)
        yield from move(ctx, chosen, "hand")


class Doomsday(Effect):
    count: int

    learns = True

    def run(self, ctx: Context) -> Flow[None]:
        game, player = ctx.game, ctx.controller
        yield from Search(YOU, YOU, (Wanted(self.count),), ("library", "graveyard")).run(ctx)
        found = ctx.notes["found"]
        searched = game.zone("library", player) if ctx.notes["searched"] else ()
        rest = [i for i in (*searched, *game.zone("graveyard", player)) if i not in found]
        yield from move(ctx, rest, "exile", "exile")
        yield from move(ctx, [i for i in found if game.obj(i).zone != "library"], "library")
        cards = [i for i in ctx.still_there(found) if game.obj(i).zone == "library"]
        yield from look(game, cards, player)
        yield from restack(ctx, (yield from secret_order(ctx, player, cards, "top")), 0)


class CopiesThen(EntersAsCopy):
    """If it copies something, `then` triggers with the original as the note `copied`."""

    then: Effect = NOTHING

    def change(self, ctx: Context, arrival: Arrival) -> Flow[Arrival]:
        prompt = f"Choose what {ctx.game.name(ctx.source)} copies, if anything"
        offered = [entity for entity in self.of.find(ctx) if entity != ctx.source]
        for card in (
            yield from choose_entities(ctx, ctx.controller, offered, 0, 1, prompt, "copy")
        ):
            arrival = arrival._replace(copy=with_exceptions(ctx, card, self.exceptions))
            ctx.notes["copied"] = (card,)
            reflexive = Triggered(Trigger(), self.then, text="Exile the copied card.")
            queue(ctx.game, Pending(reflexive, ctx.freeze()))
        return arrival


class BorrowAbilities(Alteration):
    """Has all activated abilities of these."""

    of: Ref

    layer = layers.ABILITY

    def alter(self, ctx: Context, entity: int, traits: Characteristics) -> Characteristics:
        return traits._replace(abilities=traits.abilities.plus(*self._lent(ctx, entity)))

    def fixed(self, ctx: Context) -> Alteration:
        return Gain(self._lent(ctx, ctx.source))

    def _lent(self, ctx: Context, borrower: int) -> tuple[Ability, ...]:
        lenders = [ctx.game.traits(i).abilities for i in self.of.find(ctx) if i != borrower]
        return tuple(
            dict.fromkeys(a for each in lenders for a in each.activated if a.kind != "special")
        )


class EnteredUnderYou(Condition):
    """Whether what was just put onto the battlefield arrived under your control."""

    def holds(self, ctx: Context) -> bool:
        arrived = map(ctx.game.obj, ctx.still_there(ctx.notes.get("returned", ())))
        return any(
            obj.zone == "battlefield" and obj.controller == ctx.controller for obj in arrived
        )


class HasAdventure(Filter):
    steady = True

    def matches(self, ctx: Context, entity: int) -> bool:
        faces = ctx.game.card(ctx.game.obj(entity)).faces
        return any("Adventure" in face.subtypes for face in faces)


class CostIs(Filter):
    """Its mana cost is one of these or, if there are none, has {X} in it."""

    costs: tuple[str, ...] = ()

    steady = True

    def matches(self, ctx: Context, entity: int) -> bool:
        cost = ctx.game.traits(entity).cost
        return cost in self.costs if self.costs else "{X}" in cost


class GoesSecond(Effect):
    """An opening action that the starting player may not take."""

    effect: Effect

    def possible(self, ctx: Context) -> bool:
        return ctx.game.state.active != ctx.controller

    def run(self, ctx: Context) -> Flow[None]:
        yield from self.effect.run(ctx)


class KeepName(Alteration):
    """An exception to a copy effect: it keeps its own name."""

    layer = layers.COPY

    def alter(self, ctx: Context, entity: int, traits: Characteristics) -> Characteristics:
        return traits._replace(name=ctx.game.traits(ctx.source).name)


class LandName(Choice):
    """The name of a land card (CR 201.4a). Only lands ask for one, so their own is the default."""

    def ask(self, ctx: Context, player: int) -> Flow[str]:
        name = yield from super().ask(ctx, player)
        cards = ctx.game.cards
        if name in cards and not any("Land" in face.types for face in cards.card(name).faces):
            raise Illegal(f"{name} is not the name of a land (CR 201.4a)")
        return name


class OpenHands(StateAction):
    """The players affected play with their hands revealed."""

    def perform(self, active: Active) -> Flow[bool]:
        game = active.ctx.game
        yield from open_cards(game, [i for p in active.affected() for i in game.zone("hand", p)])
        return False


class DevotionToChosen(Amount):
    needs = ("chosen color",)

    def value(self, ctx: Context) -> int:
        return Devotion(ctx.note("chosen color", "")).value(ctx)
