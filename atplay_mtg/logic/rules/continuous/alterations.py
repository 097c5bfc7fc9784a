"""Changes to power, toughness, abilities, colors, name and control (CR 613)."""

from __future__ import annotations

from .. import layers
from ..abilities import Abilities, Ability, Activated, Keyword
from ..characteristics import COLORS, Characteristics
from ..engine.context import Context
from ..engine.requests import NOBODY
from ..kept import kept
from ..text.choices import CHOSEN, OfChosen, chosen
from ..text.locking_in import Particular, swapped
from ..text.mentions import X
from ..text.nodes import Node
from ..text.vocabulary import YOU, Alteration, Amount, Quantity, Ref


def _for(ctx: Context, entity: int, quantity: Quantity) -> int:
    if isinstance(quantity, int):
        return quantity
    ctx.notes["affected"] = entity
    return ctx.signed(quantity)


class Pump(Alteration):
    """Gets +N/+N."""

    power: Quantity
    toughness: Quantity

    layer = layers.MODIFY_SIZE
    steady = True

    def alter(self, ctx: Context, entity: int, characteristics: Characteristics) -> Characteristics:
        return characteristics.resized(
            characteristics.power + _for(ctx, entity, self.power),
            characteristics.toughness + _for(ctx, entity, self.toughness),
        )

    def fixed(self, ctx: Context) -> Alteration:
        return Pump(ctx.signed(self.power), ctx.signed(self.toughness))


class SetSize(Alteration):
    """Has base power and toughness. What is `None` stays as it was."""

    power: Quantity | None = None
    toughness: Quantity | None = None

    layer = layers.SET_SIZE
    steady = True

    def alter(self, ctx: Context, entity: int, characteristics: Characteristics) -> Characteristics:
        power, toughness = self.power, self.toughness
        return characteristics._replace(
            power=characteristics.power if power is None else _for(ctx, entity, power),
            toughness=characteristics.toughness
            if toughness is None
            else _for(ctx, entity, toughness),
        )

    def fixed(self, ctx: Context) -> Alteration:
        return SetSize(*(None if q is None else ctx.signed(q) for q in self.field_values))


class DefineSize(SetSize):
    """A characteristic-defining ability's power or toughness (CR 604.3)."""

    layer = layers.DEFINE_SIZE


class SwitchSize(Alteration):
    layer = layers.SWITCH_SIZE
    steady = True

    def alter(self, ctx: Context, entity: int, characteristics: Characteristics) -> Characteristics:
        return characteristics.resized(characteristics.toughness, characteristics.power)


class Granter(Ref):
    """In a granted ability, the object that grants it (CR 201.5a). `Gain` says which that is."""

    def find(self, ctx: Context) -> list[int]:
        return [ctx.source]


def naming_creator(source: int, abilities: tuple[Ability, ...]) -> tuple[Ability, ...]:
    """A token's or emblem's text, with the `Granter` as what created it (CR 201.5).

    In an ability that it grants in turn, that word means the token or emblem.
    """

    def named(node: Node) -> Node | None:
        if isinstance(node, Gain):
            return node
        return Particular((source,)) if isinstance(node, Granter) else None

    return swapped(abilities, named)


class Pinned(Ref):
    """In a granted ability, what a phrase meant to the effect that granted it."""

    meant: Ref

    def find(self, ctx: Context) -> list[int]:
        return ctx.still_there(self.meant.find(ctx))


class Gain(Alteration):
    abilities: tuple[Ability, ...]

    layer = layers.ABILITY
    steady = True

    def alter(self, ctx: Context, entity: int, characteristics: Characteristics) -> Characteristics:
        return characteristics._replace(
            abilities=characteristics.abilities.plus(*self.granted(ctx))
        )

    def fixed(self, ctx: Context) -> Alteration:
        return Gain(self.granted(ctx)) if self._looks_back else self

    @kept
    def _looks_back(self) -> bool:
        return any(isinstance(node, Granter | OfChosen | Pinned) for node in self.walk())

    def granted(self, ctx: Context) -> tuple[Ability, ...]:
        """The abilities, with what they say of their granter and its choices filled in."""

        def settle(node: Node) -> Node | None:
            if isinstance(node, OfChosen) and node.value is None:
                return node.but(value=chosen(ctx, node.what))
            return Particular(tuple(node.find(ctx))) if isinstance(node, Granter | Pinned) else None

        return swapped(self.abilities, settle) if self._looks_back else self.abilities


class LoseKeywords(Alteration):
    names: tuple[str, ...]

    layer = layers.ABILITY
    removes_abilities = steady = True

    def alter(self, ctx: Context, entity: int, characteristics: Characteristics) -> Characteristics:
        kept = (
            a
            for a in characteristics.abilities
            if not isinstance(a, Keyword) or self._spares(a.name)
        )
        return characteristics._replace(abilities=Abilities.shared(tuple(kept)))

    def _spares(self, name: str) -> bool:
        # CR 702.11e: losing hexproof also loses "hexproof from".
        if name == "bands with other" and "banding" in self.names:  # CR 702.22b
            return False
        return name.removesuffix(" from") not in self.names


class BanKeywords(LoseKeywords):
    layer = layers.BAN_ABILITY


class LoseAllAbilities(Alteration):
    but_mana: bool = False

    layer = layers.ABILITY
    removes_abilities = steady = True

    def alter(self, ctx: Context, entity: int, characteristics: Characteristics) -> Characteristics:
        kept: tuple[Activated, ...] = characteristics.abilities.mana if self.but_mana else ()
        return characteristics._replace(abilities=Abilities.shared(kept))


class SetColors(Alteration):
    """`colors` is letters, or `CHOSEN`."""

    colors: str
    adds: bool = False

    layer = layers.COLOR
    steady = True

    def alter(self, ctx: Context, entity: int, characteristics: Characteristics) -> Characteristics:
        colors = chosen(ctx, "color") if self.colors == CHOSEN else self.colors
        if colors is None:
            return characteristics
        colors += characteristics.colors * self.adds
        return characteristics._replace(
            colors="".join([color for color in COLORS if color in colors])
        )

    def fixed(self, ctx: Context) -> Alteration:
        return self.but(colors=chosen(ctx, "color") or CHOSEN) if self.colors == CHOSEN else self


class Rename(Alteration):
    name: str

    layer = layers.TEXT
    steady = True

    def alter(self, ctx: Context, entity: int, characteristics: Characteristics) -> Characteristics:
        return characteristics._replace(name=self.name, every_name=False)


class GainEveryName(Alteration):
    """Also has all names of nonlegendary creature cards (CR 612.7)."""

    layer = layers.TEXT
    steady = True

    def alter(self, ctx: Context, entity: int, characteristics: Characteristics) -> Characteristics:
        return characteristics._replace(every_name=True)


class TakeChosenName(Alteration):
    layer = layers.TEXT
    steady = True
    needs = ("chosen name",)

    def alter(self, ctx: Context, entity: int, characteristics: Characteristics) -> Characteristics:
        name = chosen(ctx, "name")
        return Rename(name).alter(ctx, entity, characteristics) if name else characteristics


class OwnName(Alteration):
    """A copy's exception: "its name is" the name printed on the source."""

    layer = layers.TEXT

    def fixed(self, ctx: Context) -> Alteration:
        source = ctx.game.obj(ctx.source)
        return Rename(ctx.game.card(source).faces[source.face].name or ctx.game.name(source.id))


class ControlChange(Alteration):
    """CR 613.1b. It stops applying once that player has left the game (CR 800.4a)."""

    player: Ref = YOU

    layer = layers.CONTROL
    steady = True

    def alter(self, ctx: Context, entity: int, characteristics: Characteristics) -> Characteristics:
        # Who controls the source is itself being settled in this layer (CR 613.8a).
        players = [ctx.game.controller(ctx.source)] if self.player == YOU else self.player.find(ctx)
        player = next(filter(ctx.game.exists, players), NOBODY)
        return characteristics if player == NOBODY else characteristics._replace(controller=player)

    def fixed(self, ctx: Context) -> Alteration:
        return ControlChange(Particular(tuple(self.player.find(ctx))))


class AtLeastZero(Amount):
    amount: Quantity

    steady = True

    def value(self, ctx: Context) -> int:
        return ctx.number(self.amount)


class GainWithX(Alteration):
    """Has abilities whose X is what `amount` is at each moment: "has soulshift X"."""

    abilities: tuple[Ability, ...]
    amount: Quantity
    layer = layers.ABILITY

    def alter(self, ctx: Context, entity: int, characteristics: Characteristics) -> Characteristics:
        x = max(0, _for(ctx, entity, self.amount))
        gained = swapped(self.abilities, lambda node: x if node == X else None)
        return characteristics._replace(abilities=characteristics.abilities.plus(*gained))
