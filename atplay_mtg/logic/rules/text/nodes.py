"""The base of every typed piece of card text: immutable, comparable and storable."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, fields
from functools import cache, reduce
from itertools import zip_longest
from operator import or_
from typing import TYPE_CHECKING, Any, ClassVar, Self, dataclass_transform

from ..kept import kept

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
    # Whether the result can change only when an object changes zone, face, counters or
    # attachment, or an effect starts or ends. Layers built of steady phrases outlast a tap.
    steady: ClassVar[bool] = False
    # Whether doing this may show its player something new: a draw, a look, a random result.
    learns: ClassVar[bool] = False
    _bit: ClassVar[int] = 0  # One for each class.
    _lineage: ClassVar[int] = 0  # The bits of a class and its bases.

    def __init_subclass__(cls) -> None:
        if NODE_TYPES.setdefault(cls.__name__, cls) is not cls:
            raise TypeError(f"two nodes are named {cls.__name__}")
        # Generating only __init__, and no docstring, keeps hundreds of classes quick to import.
        cls.__doc__ = cls.__doc__ or cls.__name__
        made: Any = dataclass(eq=False, repr=False, match_args=False)(cls)
        cls.field_names = tuple(field.name for field in fields(made))
        cls._bit = 1 << len(NODE_TYPES)
        cls._lineage = sum(base._bit for base in cls.__mro__ if issubclass(base, Node))

    @kept
    def field_values(self) -> tuple[Any, ...]:
        return tuple([getattr(self, name) for name in self.field_names])

    @kept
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
        return type(self)(**{name: getattr(self, name) for name in self.field_names} | changes)

    @kept
    def children(self) -> tuple[Node, ...]:
        return tuple(nodes_in(self.field_values))

    @kept
    def _kinds(self) -> int:
        kinds = self._lineage
        for child in self.children:
            kinds |= child._kinds
        return kinds

    def has_any(self, kind: type[Node]) -> bool:
        """Whether this node, or any below it, is a `kind`."""
        return self._kinds & kind._bit != 0

    def has_any_of(self, *kinds: type[Node]) -> bool:
        return self._kinds & _bits(kinds) != 0  # type: ignore[arg-type]

    @property
    def peeks(self) -> bool:
        """Whether it handles library cards unseen, which their owner learns once settled."""
        return False

    @property
    def needs(self) -> tuple[str, ...]:
        """What another ability of the card must supply for this to mean anything (CR 607)."""
        return ()

    @property
    def supplies(self) -> tuple[str, ...]:
        return ()

    @property
    def other_cards(self) -> tuple[str, ...]:
        """The cards that a pool must also hold for this to be done."""
        return ()

    @kept
    def searches(self) -> tuple[int, ...]:
        """How often reading it looks through a zone: in all, for each thing found, and so on."""
        return self._total(child.searches for child in self.children)

    @staticmethod
    def _total(searches: Iterable[tuple[int, ...]]) -> tuple[int, ...]:
        return tuple(map(sum, zip_longest(*searches, fillvalue=0)))

    def introduces(self) -> tuple[Mention, ...]:
        """What later text may refer back to, besides targets and the source."""
        return ()

    def walk(self) -> Iterator[Node]:
        """This node and all below it, in field order."""
        waiting: list[Node] = [self]
        while waiting:
            yield (node := waiting.pop())
            waiting += node.children[::-1]


@cache
def _bits(kinds: tuple[type[Node], ...]) -> int:
    return reduce(or_, [kind._bit for kind in kinds])


def nodes_in(values: tuple[Any, ...]) -> list[Node]:
    found = []
    for value in values:
        if isinstance(value, Node):
            found.append(value)
        elif isinstance(value, tuple):
            found += nodes_in(value)
    return found
