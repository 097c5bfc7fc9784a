"""Nodes written into a paraphrase, for what no words say: `<effect: KeepOrPutBack(2, 4)>`.

An inset is one token of its category, so the grammar reads the rest of the line around it. Its
expression may name nodes and constants, and read words as a category: `noun("land you control")`.
"""

import ast
import re
from collections.abc import Callable
from functools import cache
from typing import Any

from ..rules.targets import Target, Targeted
from ..rules.text import conditions, durations, filters, mentions, selectors, structure, vocabulary
from ..rules.text.node_types import node_type
from ..rules.text.nodes import Node
from . import pronouns
from .lines import meaning
from .patterns import PRODUCTIONS, UNNUMBERED
from .text import Inset, normalize, tokenize
from .trees import is_finished, map_children, map_value
from .tries import load_grammar

_INSET = re.compile(r"""<(\w+): ((?:"[^"]*"|'[^']*'|[^>"'])+)>(?:‹([^›]*)›)?""")
_PLACEHOLDER = "\ufffc"
_HOMES_OF_CONSTANTS = (
    *(conditions, durations, filters, mentions),
    *(pronouns, selectors, structure, vocabulary),
)


def standing_for(printed: str, paraphrase: str) -> str:
    """An inset that replaces some printed words keeps them, to label a question."""
    return f"{paraphrase}‹{printed}›" if _INSET.fullmatch(paraphrase) else paraphrase


def tokens_with_insets(text: str, normalized: Callable[[str], str] = normalize) -> tuple[str, ...]:
    insets = map(_inset, _INSET.finditer(text))
    tokens = tokenize(normalized(_INSET.sub(_PLACEHOLDER, text)))
    return tuple([next(insets) if token == _PLACEHOLDER else token for token in tokens])


def _inset(found: re.Match[str]) -> Inset:
    inset = Inset(f"{found[0]}@{found.start()}")  # Equal tokens must have equal values.
    inset.category, inset.words = _category(found[1]), found[3] or "…"
    inset.value = _own_targets(_evaluate(ast.parse(found[2], mode="eval").body), found.start())
    return inset


def _category(name: str) -> str:
    load_grammar()
    if name not in PRODUCTIONS:
        raise ValueError(f"no category is named {name}")
    return name


def _evaluate(expression: ast.expr) -> Any:
    match expression:
        case ast.Constant(value):
            return value
        case ast.Tuple(items) | ast.List(items):
            return tuple(map(_evaluate, items))
        case ast.Name(name):
            return constants()[name] if name in constants() else _node_type(name)()
        case ast.Attribute(owner, field):
            return getattr(_evaluate(owner), field)
        case ast.Call(ast.Name(name), [ast.Constant(str(words))], []) if name.islower():
            return _own_targets(_read(_category(name), words), expression.col_offset)
        case ast.Call(function, arguments, keywords):
            build = _node_type(function.id) if type(function) is ast.Name else _evaluate(function)
            named = {str(keyword.arg): _evaluate(keyword.value) for keyword in keywords}
            return build(*map(_evaluate, arguments), **named)
    return ast.literal_eval(expression)


def _read(category: str, words: str) -> Any:
    value = meaning(category, tokens_with_insets(words), lambda value: value)
    if value is None:
        raise ValueError(f"not understood as {category}: {words}")
    return value


def _own_targets(value: Any, position: int) -> Any:
    """Targets are told apart by where they stand, so those read elsewhere are numbered afresh."""

    def moved(node: Any) -> Any:
        if is_finished(node) or not node.has_any_of(Target, Targeted):
            return node
        node = map_children(node, moved)
        unnumbered = isinstance(node, Target | Targeted) and node.index >= UNNUMBERED
        return node.but(index=node.index * 5_000 + position) if unnumbered else node

    return map_value(value, moved)


def _node_type(name: str) -> Callable[..., Node]:
    return structure.in_order if name == "in_order" else node_type(name)


@cache
def constants() -> dict[str, Node]:
    names = [pair for module in _HOMES_OF_CONSTANTS for pair in vars(module).items()]
    return {name: value for name, value in names if name[0].isupper() and isinstance(value, Node)}
