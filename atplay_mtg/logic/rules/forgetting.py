"""Dropping last known information that nothing can ask about any more."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from .abilities import Static
from .characteristics import Characteristics
from .requests import FIRST_OBJECT
from .state import Obj, State


def _numbers(value: Any) -> Iterator[int]:
    """Every number that could be an object's id."""
    if type(value) is int:
        if value >= FIRST_OBJECT:
            yield value
    elif isinstance(value, tuple):
        for item in () if isinstance(value, Characteristics) else value:
            yield from _numbers(item)
    elif isinstance(value, Mapping):
        yield from _numbers(tuple(value.items()))


def _mentions(obj: Obj) -> Iterator[int]:
    return _numbers((obj.attached_to, obj.attacking, obj.blocking, obj.frame, obj.notes))


def reachable(state: State) -> set[int]:
    """The ids in `state.gone` that something still refers to."""
    if not state.gone:
        return set()
    roots = [(made.frame, made.locked) for made in state.ongoing]
    players = [(player.mana, player.notes) for player in state.players]
    waiting = list(
        _numbers((*roots, *players, state.pending, state.history, state.notes, state.turn_notes))
    )
    for obj in state.objects.values():
        if obj.notes or obj.frame or obj.blocking or obj.attached_to > 0 or obj.attacking > 0:
            waiting += _mentions(obj)
    found: set[int] = set()
    while waiting:
        entity = waiting.pop()
        if entity in state.gone and entity not in found:
            found.add(entity)
            waiting += _mentions(state.gone[entity].obj)
    return found


def forget_unreachable(state: State) -> None:
    """Between turns, also end the effects whose every object is gone."""
    state.ongoing = tuple(
        made
        for made in state.ongoing
        if made.locked is None
        or made.afterwards
        or not isinstance(made.ability, Static)
        or any(i < FIRST_OBJECT or i in state.objects for i in made.locked)
    )
    if len(state.gone) > 64:  # Saving drops them anyway; this only bounds memory.
        kept = reachable(state)
        state.gone = {i: gone for i, gone in state.gone.items() if i in kept}
