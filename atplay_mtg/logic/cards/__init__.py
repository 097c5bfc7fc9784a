"""Compiles Oracle text to typed abilities. `docs/mechanics.md` says how to extend it."""

from .description import describe
from .pool import Pool, Unsupported

__all__ = ["Pool", "Unsupported", "describe"]
