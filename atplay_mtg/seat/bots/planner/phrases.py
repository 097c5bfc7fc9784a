"""Plain facts about one phrase of card text, which need no position to tell."""

from functools import lru_cache

from ....logic.rules.abilities import Ability, Activated, Static
from ....logic.rules.continuous.alterations import Pump, SetSize
from ....logic.rules.continuous.applying import Modify
from ....logic.rules.continuous.types import SetTypes
from ....logic.rules.costs.basic import PayMana
from ....logic.rules.costs.spending import SpendThis
from ....logic.rules.effects.movement import Exile, Move, Sacrifice
from ....logic.rules.effects.permanents import Tap, TapOrUntap
from ....logic.rules.effects.winning import LoseGame
from ....logic.rules.mana.symbols import price
from ....logic.rules.targets import Target
from ....logic.rules.terms import Scope
from ....logic.rules.text.amounts import Bound, StatIs
from ....logic.rules.text.filters import LAND, AnyOf, ControlledBy, Non, OfColor, OfSubtype, OfType
from ....logic.rules.text.nodes import Node
from ....logic.rules.text.selectors import Every, Noun, Some
from ....logic.rules.text.vocabulary import THIS, YOU, Cost, Effect, Filter, Quantity, Ref


def guess(quantity: Quantity) -> int:
    return quantity if isinstance(quantity, int) else 2


def zones_of(ref: Ref) -> tuple[Scope, ...]:
    if isinstance(ref, Target):
        return ref.zones
    return ref.what.zones if isinstance(ref, Every | Some) else ()


def tests_of(ref: Ref) -> tuple[Filter, ...]:
    described = ref.what if isinstance(ref, Target | Every | Some) else None
    return described.tests if isinstance(described, Noun) else ()


def plain_tests(ref: Ref) -> tuple[Filter, ...]:
    """The tests that turn on a card's text alone, and so can be asked of it in any zone."""
    return tuple([test for test in tests_of(ref) if all(map(_is_plain, test.walk()))])


def _is_plain(node: Node) -> bool:
    return isinstance(node, AnyOf | Bound | Non | OfColor | OfSubtype | OfType | StatIs)


def targets_of(node: Node) -> list[Target]:
    """Leaving out those of the abilities that it grants, or gives to tokens."""
    if isinstance(node, Target):
        return [node]
    parts = [child for child in node.children if not isinstance(child, Ability)]
    return [target for part in parts for target in targets_of(part)]


def is_own(ref: Ref) -> bool:
    return ref in (THIS, YOU) or ControlledBy(YOU) in ref.walk()


def is_an_edict(node: Node) -> bool:
    if not isinstance(node, Exile | Sacrifice) or "players" not in zones_of(node.who):
        return False
    return any(isinstance(n, Some) and "battlefield" in n.what.zones for n in node.what.walk())


def reanimates(node: Node) -> bool:
    return (
        isinstance(node, Move)
        and node.place.zone == "battlefield"
        and "graveyard" in zones_of(node.what)
        and LAND not in tests_of(node.what)
    )


@lru_cache(maxsize=1024)
def returns_to_battlefield(effect: Node) -> bool:
    return any(isinstance(n, Move) and n.place.zone == "battlefield" for n in effect.walk())


def shrinking(effect: Modify) -> int:
    """The toughness that it takes away."""
    changes = [each.toughness for each in effect.changes if isinstance(each, Pump)]
    return max([0, *[-each for each in changes if isinstance(each, int)]])


def animated_power(ability: Ability) -> int:
    changes = ability.changes if isinstance(ability, Static) and ability.affected == THIS else ()
    if isinstance(ability, Activated):
        own = [node for node in ability.walk() if isinstance(node, Modify) and node.what == THIS]
        changes = tuple([change for node in own for change in node.changes])
    elif not any(isinstance(change, SetTypes) for change in changes):
        return 0
    sizes = [each for each in changes if isinstance(each, SetSize)]
    return max([guess(size.power or 0) for size in sizes], default=0)


@lru_cache(maxsize=1024)
def taps_a_target(effect: Effect) -> bool:
    tapped = [node.what for node in effect.walk() if isinstance(node, Tap | TapOrUntap)]
    return any(isinstance(each, Target) and not is_own(each) for each in tapped)


def debt(effect: Effect) -> str | None:
    """The mana that this makes its controller pay, or else lose the game."""
    if not any(isinstance(node, LoseGame) and node.who == YOU for node in effect.walk()):
        return None
    owed = [node.symbols for node in effect.walk() if isinstance(node, PayMana)]
    return "".join(owed) or "{99}"


def spends_itself(ability: Activated) -> bool:
    return any(isinstance(part, SpendThis) for part in ability.cost.parts)


def mana_cost(cost: Cost) -> int:
    return sum(price(part.symbols, 2).value for part in cost.parts if isinstance(part, PayMana))
