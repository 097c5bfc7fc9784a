"""Rewriting the nodes that the grammar builds."""

from collections.abc import Callable
from typing import Any, TypeVar

from ..rules.abilities import Ability
from ..rules.text.nodes import Node

T = TypeVar("T")


def is_finished(node: Node) -> bool:
    """Whether this is a complete ability, such as a quoted one, which outer text can't reach."""
    return isinstance(node, Ability) and bool(node.text)


def within(node: Node) -> list[Node]:
    """A node and all below it, apart from complete abilities that it grants."""
    found, waiting = [node], list(node.children[::-1])
    while waiting:
        each = waiting.pop()
        if not is_finished(each):
            found.append(each)
            waiting += each.children[::-1]
    return found


def contains(node: Node, part: Node | type[Node]) -> bool:
    if isinstance(part, type):
        return any(isinstance(each, part) for each in within(node))
    return any(type(each) is type(part) and each == part for each in within(node))


def map_value(value: Any, change: Callable[[Node], Any]) -> Any:
    """A field's value with `change` applied to each node directly in it."""
    if isinstance(value, Node):
        return change(value)
    if type(value) is tuple:
        return tuple([map_value(each, change) for each in value])
    return value


def map_children(node: Node, change: Callable[[Node], Any]) -> Any:
    if not node.children:
        return node
    values = map_value(node.field_values, change)
    if values == node.field_values:
        return node
    return type(node)(**dict(zip(node.field_names, values, strict=True)))


def substitute(value: T, old: Node, new: Any) -> T:
    """`value`, with `new` wherever `old` was."""

    def change(node: Node) -> Any:
        if node == old:
            return new
        return node if is_finished(node) else map_children(node, change)

    result: T = map_value(value, change)
    return result
