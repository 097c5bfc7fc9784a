"""Casting a card as something other than it is printed: overloaded, bestowed, fused, spliced."""

from __future__ import annotations

from .. import layers
from ..abilities import Abilities, Ability, Enchant, Spell
from ..characteristics import COLORS, Characteristics
from ..engine.context import Context
from ..engine.requests import NOBODY, Flow, Illegal
from ..mana.symbols import price
from ..modes import Modal
from ..targets import Target, Targeted
from ..text.filters import CREATURE
from ..text.nodes import Node
from ..text.pinning import swapped
from ..text.structure import in_order
from ..text.vocabulary import Alteration, Condition, Cost, Effect, Filter
from ..zones.hidden import choose_cards, reveal
from .alternatives import Alternative
from .ways import Way

_TARGETS_APART = 100
_ENCHANT_CREATURE = Enchant(CREATURE)


def _saying(traits: Characteristics, effect: Effect) -> Characteristics:
    kept = [ability for ability in traits.abilities if not isinstance(ability, Spell)]
    return traits._replace(abilities=Abilities((Spell(effect, zone="stack"), *kept)))


def _followed_by(traits: Characteristics, more: list[Effect]) -> Characteristics:
    """A spell with further instructions, whose targets are their own."""
    effects = [spell.effect for spell in traits.abilities.of(Spell)] + more
    return _saying(
        traits, in_order(*(_shifted(e, n * _TARGETS_APART) for n, e in enumerate(effects)))
    )


def _shifted(effect: Effect, by: int) -> Effect:
    def shift(node: Node) -> Node | None:
        if isinstance(node, Target):
            return node.but(index=node.index + by, what=swapped(node.what, shift))
        if isinstance(node, Ability):
            return node
        return Targeted(node.index + by) if isinstance(node, Targeted) else None

    return swapped(effect, shift)


def _face(ctx: Context, face: int) -> Characteristics:
    obj = ctx.game.obj(ctx.source)
    return obj.copy or ctx.game.card(obj).faces[face]


class Reworded(Alternative):
    """Overload, cleave and awaken: for this cost the spell does `effect` instead."""

    effect: Spell | None = None

    def cast_as(self, ctx: Context, face: int) -> Characteristics | None:
        return _saying(_face(ctx, face), self.effect.effect) if self.effect else None


class Prototype(Alternative):
    """CR 718.3"""

    mana: str = ""
    power: int = 0
    toughness: int = 0

    def cast_as(self, ctx: Context, face: int) -> Characteristics:
        return _face(ctx, face)._replace(
            cost=self.mana,
            mana_value=price(self.mana).value,
            colors="".join([color for color in COLORS if color in self.mana]),
            power=self.power,
            toughness=self.toughness,
        )


class Homecoming(Alternative):
    """Playing a card that is on an adventure, which may be a land (CR 715.3d)."""

    def way(self, ctx: Context, face: int) -> Way | None:
        way = super().way(ctx, face)
        return way and way._replace(lands=True)


class Fuse(Alternative):
    """CR 702.102"""

    def way(self, ctx: Context, face: int) -> Way | None:
        return None if face else super().way(ctx, face)

    def cast_as(self, ctx: Context, face: int) -> Characteristics:
        return _followed_by(ctx.game.card(ctx.game.obj(ctx.source)).whole, [])


class AsAura(Alteration):
    """CR 702.103b"""

    layer = layers.TYPE
    steady = True

    def alter(self, ctx: Context, entity: int, traits: Characteristics) -> Characteristics:
        abilities = traits.abilities.plus(_ENCHANT_CREATURE)
        return traits._replace(types=("Enchantment",), subtypes=("Aura",), abilities=abilities)


class Bestow(Alternative):
    def cast_as(self, ctx: Context, face: int) -> Characteristics:
        return AsAura().alter(ctx, ctx.source, _face(ctx, face))


class IsAttached(Condition):
    steady = True

    def holds(self, ctx: Context) -> bool:
        return ctx.game.obj(ctx.source).attached_to != NOBODY


class Splice(Ability):
    """Splice onto Arcane (CR 702.47)."""

    cost: Cost


class Spliceable(Filter):
    def matches(self, ctx: Context, entity: int) -> bool:
        return bool(ctx.game.traits(entity).abilities.of(Splice))


def splice(ctx: Context) -> Flow[list[Cost]]:
    """Let the caster add cards' text to an Arcane spell, and give what that costs."""
    game, spell, player = ctx.game, ctx.source, ctx.controller
    traits = game.traits(spell)
    if "Arcane" not in traits.subtypes or isinstance(traits.abilities.of(Spell)[0].effect, Modal):
        return []
    hand, prompt = game.zone("hand", player), f"Splice cards onto {traits.name}"
    cards = yield from choose_cards(ctx, player, hand, 0, len(hand), prompt, "splice", Spliceable())
    yield from reveal(game, cards)
    added = [game.traits(card).abilities for card in cards]
    if not all(abilities.of(Splice) for abilities in added):
        raise Illegal("only a card with splice can be spliced (CR 702.47a)")
    if added:
        more = [abilities.of(Spell)[0].effect for abilities in added]
        game.update(spell, copy=_followed_by(game.copiable(spell), more))
    return [abilities.of(Splice)[0].cost for abilities in added]
