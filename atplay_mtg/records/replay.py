"""Playing a game back, choice by choice, under the release that it was played with."""

from collections.abc import Iterator

from ..logic.protocol.replay import Moment
from .verifier import Verifier

__all__ = ["Moment", "moments"]


def moments(verifier: Verifier) -> Iterator[Moment]:
    """One before every choice, and one at the end of each record."""
    return verifier.session.moments()
