"""A property that is worked out once."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class kept(Generic[T]):
    """`cached_property`, without its lock and its use of `__dict__`: both slow Python 3.11 down."""

    def __init__(self, compute: Callable[[Any], T]) -> None:
        self.compute, self.name = compute, compute.__name__

    def __get__(self, holder: Any, kind: Any = None) -> T:
        if holder is None:
            return self  # type: ignore[return-value]
        value = self.compute(holder)
        setattr(holder, self.name, value)
        return value
