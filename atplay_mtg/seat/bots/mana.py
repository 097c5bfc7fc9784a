"""A quick count of a player's mana, without asking the rules to plan a payment."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ...logic.rules.abilities import Abilities
from ...logic.rules.characteristics import COLORS, Characteristics
from ...logic.rules.costs.basic import TapThis
from ...logic.rules.costs.resources import PayLife
from ...logic.rules.costs.spending import SpendThis
from ...logic.rules.effects.searching import Search
from ...logic.rules.engine.context import Context
from ...logic.rules.engine.game import Game
from ...logic.rules.mana.mana_pool import AddMana


class Yield(NamedTuple):
    """What one permanent could make."""

    amount: int
    colors: str


class ManaReady(NamedTuple):
    sources: int  # Those that are untapped, and each mana in the pool.
    amount: int
    colors: str  # A letter for each source that could make that color.
    fetches: int  # Lands that have yet to fetch one, which may be of any color.

    def could_pay(self, cost: str, amount: int) -> bool:
        """Whether there is this much, with the colors of that cost."""
        short = sum(max(0, cost.count(c) - self.colors.count(c)) for c in COLORS)
        return amount <= self.amount and (short <= self.fetches or "/" in cost)


def mana_ready(game: Game, player: int) -> ManaReady:
    own = game.permanents(player)
    untapped = [each for each in own if not (game.obj(each).tapped or game.is_sick(each))]
    return _counted(game, player, untapped, [mana.kind for mana in game.player(player).mana])


def mana_next_turn(game: Game, player: int) -> ManaReady:
    return _counted(game, player, game.permanents(player), [])


def _counted(game: Game, player: int, permanents: Sequence[int], pool: list[str]) -> ManaReady:
    ready, fetches = [Yield(1, kind) for kind in pool], 0
    for entity in permanents:
        card = game.characteristics(entity)
        if card.abilities.mana:
            ready.append(yield_of(game, entity, player))
        else:
            fetches += is_fetch_land(card)
    amount = sum([each.amount for each in ready]) + fetches
    return ManaReady(len(ready), amount, "".join([each.colors for each in ready]), fetches)


def is_fetch_land(card: Characteristics) -> bool:
    idle = "Land" in card.types and not card.abilities.mana
    return idle and any(each.has_any(Search) for each in card.abilities.activated)


def yield_of(game: Game, entity: int, player: int) -> Yield:
    return _fixed_yield(game.characteristics(entity).abilities) or _yield_now(game, entity, player)


@lru_cache(maxsize=1024)
def _fixed_yield(abilities: Abilities) -> Yield | None:
    """If it is the same in every position, as most lands' is."""
    outputs: list[str] = []
    for ability in abilities.mana:
        adds, parts = ability.effect, ability.cost.parts
        free = all(type(part) in (PayLife, SpendThis, TapThis) for part in parts)
        if ability.condition or not free or type(adds) is not AddMana or adds.times != 1:
            return None
        outputs += adds.choices
    made = "".join(outputs)
    return Yield(max(map(len, outputs), default=0), "".join([c for c in COLORS if c in made]))


def _yield_now(game: Game, entity: int, player: int) -> Yield:
    ctx, amount, made = Context(game, entity, player), 0, ""
    for ability in game.characteristics(entity).abilities.mana:
        if not ability.condition or ability.condition.holds(ctx):
            outputs = ability.effect.mana_outputs(ctx)
            amount = max(amount, 1 if ability.cost.mana(ctx) else max(map(len, outputs), default=0))
            made += "".join(outputs)
    return Yield(amount, "".join([color for color in COLORS if color in made]))
