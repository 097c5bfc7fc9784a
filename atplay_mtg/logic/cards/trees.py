"""Rewriting the nodes that the grammar builds."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from ..rules.abilities import Ability
from ..rules.text.nodes import Node

T = TypeVar("T")
N = TypeVar("N", bound=Node)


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


def all_within(node: Node, kind: type[N]) -> list[N]:
    """Those of `within(node)` that are a `kind`."""
    if not node.has_any(kind):
        return []
    found = [node] if isinstance(node, kind) else []
    for child in node.children:
        if child.has_any(kind) and not is_finished(child):
            found += all_within(child, kind)
    return found


def contains(node: Node, part: Node | type[Node]) -> bool:
    if isinstance(part, type):
        return node.has_any(part) and bool(all_within(node, part))
    return node.has_any(type(part)) and part in all_within(node, type(part))


def map_value(value: Any, change: Callable[[Node], Any]) -> Any:
    """A field's value with `change` applied to each node directly in it."""
    if isinstance(value, Node):
        return change(value)
    if type(value) is not tuple:
        return value
    parts = []
    for part in value:
        if isinstance(part, Node):
            parts.append(change(part))
        else:
            parts.append(map_value(part, change) if type(part) is tuple else part)
    return tuple(parts)


def map_children(node: Node, change: Callable[[Node], Any]) -> Any:
    if not node.children:
        return node
    values = map_value(node.field_values, change)
    if values == node.field_values:
        return node
    return type(node)(**dict(zip(node.field_names, values, strict=True)))


def substitute(value: T, old: Node, new: Any) -> T:
    """`value`, with `new` wherever `old` was."""
    result: T = map_value(value, partial(_substituted, old, new))
    return result


def _substituted(old: Node, new: Any, node: Node) -> Any:
    if not node.has_any(type(old)):
        return node
    if node == old:
        return new
    return node if is_finished(node) else map_children(node, partial(_substituted, old, new))
