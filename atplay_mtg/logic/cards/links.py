"""Checks that what one part of a card reads, another part supplies (CR 107.3, 607)."""

from collections.abc import Sequence

from ..rules.abilities import Ability, Activated, Keyword, Spell
from ..rules.characteristics import Characteristics
from ..rules.costs.paying import Pay
from ..rules.text.mentions import NotedNumber, Subject, X
from ..rules.text.nodes import Node
from ..rules.text.structure import DefinesX, WhereX
from ..rules.text.vocabulary import THIS, Cost
from .pronouns import Pronoun, ThatMuch
from .trees import contains, is_finished, within


def unlinked(abilities: Sequence[Ability], characteristics: Characteristics) -> list[str]:
    """The text of each ability that reads an X or a note which nothing on the card sets."""
    return [each.text for each in abilities if _is_unlinked(each, abilities, characteristics.cost)]


def _is_unlinked(ability: Ability, abilities: Sequence[Ability], cost: str) -> bool:
    if (needs := _needs(ability)) and not needs <= _supplies(abilities):
        return True
    if any(not _needs(granted) <= _supplies([granted]) for granted in _quoted(ability)):
        return True
    if ability.has_any_of(Pronoun, ThatMuch, Subject):
        return True
    if not ability.has_any(NotedNumber):
        return False
    casting = [each for each in abilities if each.has_any(Cost) and not isinstance(each, Activated)]
    return _lacks_x(ability, cast_with_x="{X}" in cost or any(map(_announces_x, casting)))


def _needs(ability: Ability) -> set[str]:
    return {name for node in ability.walk() for name in node.needs}


def _supplies(abilities: Sequence[Ability]) -> set[str]:
    nodes = [node for ability in abilities for node in ability.walk()]
    return {name for node in nodes for name in node.supplies}


def _quoted(ability: Ability) -> list[Ability]:
    """The abilities that it gives to other objects, which do not share its card's notes."""
    if isinstance(ability, Keyword) or not any(part.has_any(Ability) for part in ability.children):
        return []
    if getattr(ability, "affected", None) == THIS:
        return []
    holders = [node for node in within(ability) if not isinstance(node, Keyword)]
    inner = [child for node in holders for child in node.children if is_finished(child)]
    return [each for each in inner if isinstance(each, Ability) and not isinstance(each, Keyword)]


def _lacks_x(ability: Ability, *, cast_with_x: bool) -> bool:
    if isinstance(ability, Keyword):
        return False
    if any(_lacks_x(each, cast_with_x=isinstance(each, Spell)) for each in _quoted(ability)):
        return True
    if (
        not contains(ability, X)
        or _announces_x(ability)
        or any(contains(ability, kind) for kind in (WhereX, DefinesX))
    ):
        return False
    return isinstance(ability, Activated) or not cast_with_x


def _announces_x(ability: Node) -> bool:
    fixed = [part for node in ability.walk() if isinstance(node, Pay) for part in node.walk()]
    paid = [node for node in ability.walk() if isinstance(node, Cost) and node not in fixed]
    costs = [part for node in paid for part in node.walk()]
    return X in costs or any("{X}" in str(value) for cost in costs for value in cost.field_values)
