"""The base of every typed piece of card text: immutable, comparable and storable."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, fields
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, Self, dataclass_transform

if TYPE_CHECKING:
    from .mentions import Mention

NODE_TYPES: dict[str, type[Node]] = {}


@dataclass_transform(frozen_default=True, eq_default=False)
class Node:
    """Subclasses declare fields as a dataclass does. A saved game names them by class name.

    A field holds `None`, a bool, an int, a str, a node, `Characteristics`, or a tuple of those.
    Compare nodes by value: a loaded game's are equal to a live one's, but not the same objects.
    """

    field_names: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls) -> None:
        if NODE_TYPES.setdefault(cls.__name__, cls) is not cls:
            raise TypeError(f"two nodes are named {cls.__name__}")
        # Generating only __init__, and no docstring, keeps hundreds of classes quick to import.
        cls.__doc__ = cls.__doc__ or cls.__name__
        made: Any = dataclass(eq=False, repr=False, match_args=False)(cls)
        cls.field_names = tuple(field.name for field in fields(made))

    @cached_property
    def field_values(self) -> tuple[Any, ...]:
        return tuple([getattr(self, name) for name in self.field_names])

    @cached_property
    def _hash(self) -> int:
        return hash((type(self).__name__, self.field_values))

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return self is other or (
            type(other) is type(self) and self.field_values == other.field_values
        )

    def __repr__(self) -> str:
        shown = (f"{name}={value!r}" for name, value in self.given().items())
        return f"{type(self).__name__}({', '.join(shown)})"

    def given(self) -> dict[str, Any]:
        """The fields that differ from their defaults."""
        kind = type(self)
        return {
            name: value
            for name, value in zip(self.field_names, self.field_values, strict=True)
            if getattr(kind, name, ...) != value
        }

    def but(self, **changes: Any) -> Self:
        return type(self)(**dict(zip(self.field_names, self.field_values, strict=True)) | changes)

    @cached_property
    def children(self) -> tuple[Node, ...]:
        return tuple(nodes_in(self.field_values))

    def introduces(self) -> tuple[Mention, ...]:
        """What later text may refer back to, besides targets and the source."""
        return ()

    def walk(self) -> Iterator[Node]:
        """This node and all below it, in field order."""
        yield self
        for child in self.children:
            yield from child.walk()


def nodes_in(values: tuple[Any, ...]) -> Iterator[Node]:
    for value in values:
        if isinstance(value, Node):
            yield value
        elif isinstance(value, tuple):
            yield from nodes_in(value)
