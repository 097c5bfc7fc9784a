"""Copying spells and abilities (CR 707.10)."""

from __future__ import annotations

from collections.abc import Sequence

from ..casting.alternatives import EXILED_AFTERWARDS
from ..continuous.copies import with_exceptions
from ..engine.asking import choose_order, confirm
from ..engine.context import Context
from ..engine.events import emit
from ..engine.requests import NOBODY, Flow
from ..engine.state import TALLEST_STACK, Arrival, Event, Obj
from ..targets import announce_choice, announce_targets
from ..text.mentions import Mention, Noted
from ..text.selectors import Every
from ..text.structure import Compound
from ..text.vocabulary import Alteration, Effect, Quantity, Ref
from ..zones.zone_changes import move
from .actors import amounts_for
from .retargeting import choose_new_targets, stacked_text

# A copy was not cast, and no mana was spent on it (CR 707.10).
_NOT_COPIED = (
    "as cast",
    "commanded by",
    "foretold",
    "mana spent",
    "mana from",
    "snow spent",
    "cast from",
    "masked",
)


def copy_spell(
    ctx: Context,
    original: int,
    player: int,
    retarget: bool,
    onto: int = NOBODY,
    exceptions: tuple[Alteration, ...] = (),
) -> Flow[list[int]]:
    """Put a copy of a spell or ability on the stack, as it is or last was (CR 707.10).

    With `onto`, that is each of its targets (CR 707.10d).
    """
    game = ctx.game
    obj = game.obj(original)
    if obj.zone != "stack" or obj.frame is None or len(game.stack) >= TALLEST_STACK:
        return []
    if game.forbids("be copied", original):
        return []
    if obj.ability and isinstance(obj.ability.effect, Uncopiable):
        return []
    entity = game.new_id()
    twin = Context.thaw(game, obj.frame, entity)
    twin.controller = player
    if onto != NOBODY:
        twin.targets = {index: (onto,) * len(some) for index, some in twin.targets.items()}
    made = Obj(entity, player, "stack", controller=player, ability=obj.ability)
    if obj.ability is None:
        twin.source = entity
        twin.notes = {name: note for name, note in twin.notes.items() if name not in _NOT_COPIED}
        notes = {name: note for name, note in obj.notes.items() if name not in _NOT_COPIED}
        values = with_exceptions(ctx, original, exceptions)
        made = made._replace(token=True, copy=values, notes=notes)
    game.add(made._replace(frame=twin.freeze()))
    game.log.append(f"{game.name(player)} copies {game.name(entity)}")
    if retarget and (yield from choose_new_targets(twin, player, must=False)):
        announce_choice(ctx, player, entity)
    announce_targets(twin, inherited=True)
    if obj.ability is None:
        emit(game, Event("copy", entity, player, ctx.source))
    return [entity]


def _copies(
    ctx: Context,
    original: int,
    player: int,
    ontos: Sequence[int],
    retarget: bool = False,
    exceptions: tuple[Alteration, ...] = (),
) -> Flow[list[int]]:
    """A copy for each of `ontos`, and those that an effect adds, where the player wants them."""
    game, copies = ctx.game, list[int]()
    obj = game.obj(original)
    more = game.adjusted("spell copies", player, 0) if ontos and not obj.ability else 0
    # Only an additional copy's new targets can make its place on the stack matter.
    differ = not retarget and obj.frame is not None and any(obj.frame.targets.values())
    prompt = "Put an additional copy on the stack first, so that it resolves later?"
    for onto in ontos:
        while more and differ and (yield from confirm(ctx, player, prompt)):
            copies += yield from copy_spell(ctx, original, player, True, NOBODY, exceptions)
            more -= 1
        copies += yield from copy_spell(ctx, original, player, retarget, onto, exceptions)
    for _ in range(min(more, TALLEST_STACK - len(game.stack))):
        copies += yield from copy_spell(ctx, original, player, True, NOBODY, exceptions)
    return copies


class CopySpell(Effect):
    who: Ref
    what: Ref
    count: Quantity = 1
    retarget: bool = False
    exceptions: tuple[Alteration, ...] = ()  # CR 707.9

    def run(self, ctx: Context) -> Flow[None]:
        copies: list[int] = []
        for player, count in (yield from amounts_for(ctx, self.who, self.count)):
            originals = self.what.find(ctx)
            if isinstance(self.what, Every):
                prompt = "Order the copies: the first resolves first"
                originals = (yield from choose_order(ctx, player, originals, prompt))[::-1]
            for original in originals:
                ontos = [NOBODY] * min(count, TALLEST_STACK - len(ctx.game.stack))
                copies += yield from _copies(
                    ctx, original, player, ontos, self.retarget, self.exceptions
                )
        ctx.notes["copies"] = tuple(copies)

    def introduces(self) -> tuple[Mention, ...]:
        return (Mention(Noted("copies"), "", "copied"),)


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
                targets = [t for t in stacked_text(aimed).announced(aimed) if t.find(aimed)]
                ontos = []
                for entity in ctx.still_there(self.these.find(ctx)):
                    fresh = all(entity not in target.find(aimed) for target in targets)
                    if fresh and all(target.allows(aimed, entity) for target in targets):
                        ontos.append(entity)
                yield from _copies(ctx, spell, player, ontos)


class Uncopiable(Compound):
    """The whole effect of an ability that "can't be copied"."""

    effect: Effect

    def run(self, ctx: Context) -> Flow[None]:
        yield from self.effect.run(ctx)


class ResumeSpell(Effect):
    """Its controller puts a card onto the stack as a copy of the spell that it was."""

    spell: Ref

    def run(self, ctx: Context) -> Flow[None]:
        game = ctx.game
        for spell in map(game.obj, self.spell.find(ctx)):
            for card in ctx.still_there([spell.id]):
                player = game.controller(spell.id)
                notes = {
                    name: note for name, note in spell.notes.items() if name not in _NOT_COPIED
                }
                effects = (EXILED_AFTERWARDS,) if notes.get("flashback") else ()
                arrival = Arrival(
                    player, copy=game.copiable(spell.id), effects=effects, notes=notes
                )
                for resumed in (yield from move(ctx, [card], "stack", arrival=arrival)):
                    twin = Context(game, resumed, player)
                    twin.stacked = resumed
                    twin.targets.update(spell.frame.targets if spell.frame else {})
                    twin.notes.update(spell.frame.notes if spell.frame else {})
                    game.update(resumed, frame=twin.freeze())
                    announce_targets(twin, inherited=True)
