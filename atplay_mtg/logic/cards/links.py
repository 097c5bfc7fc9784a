"""Checks that what one part of a card reads, another part supplies (CR 107.3, 607)."""

from collections.abc import Sequence

from ..rules.abilities import Ability, Activated, Keyword
from ..rules.characteristics import Characteristics
from ..rules.mentions import X
from ..rules.nodes import Node
from ..rules.structure import WhereX
from ..rules.vocabulary import Cost
from .trees import contains, is_finished, within


def unlinked(abilities: Sequence[Ability], traits: Characteristics) -> list[str]:
    """The text of each ability that reads an X or a note which nothing on the card sets."""
    nodes = [node for ability in abilities for node in ability.walk()]
    supplied = {name for node in nodes for name in getattr(node, "supplies", ())}
    casting = [ability for ability in abilities if not isinstance(ability, Activated)]
    cast_with_x = "{X}" in traits.cost or any(map(_announces_x, casting))
    return [
        ability.text
        for ability in abilities
        if any(name not in supplied for n in ability.walk() for name in getattr(n, "needs", ()))
        or _lacks_x(ability, cast_with_x=cast_with_x)
    ]


def _lacks_x(ability: Ability, *, cast_with_x: bool) -> bool:
    if isinstance(ability, Keyword):
        return False
    granted = [c for n in within(ability) for c in n.children if is_finished(c)]
    if any(isinstance(a, Ability) and _lacks_x(a, cast_with_x=False) for a in granted):
        return True
    if not contains(ability, X) or _announces_x(ability) or contains(ability, WhereX):
        return False
    return isinstance(ability, Activated) or not cast_with_x


def _announces_x(ability: Node) -> bool:
    costs = [part for node in ability.walk() if isinstance(node, Cost) for part in node.walk()]
    return X in costs or any("{X}" in str(value) for cost in costs for value in cost.field_values)
