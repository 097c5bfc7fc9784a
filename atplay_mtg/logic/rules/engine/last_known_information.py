"""Dropping last known information that nothing can ask about any more."""

from __future__ import annotations

from collections.abc import Container
from itertools import chain, compress
from operator import attrgetter
from types import MappingProxyType
from typing import Any

from ..abilities import Static
from ..characteristics import Characteristics
from .notes import Notes, holds_ids
from .requests import FIRST_OBJECT, NOBODY
from .state import Frame, Obj, State

_BUSY_TURN = 128  # Past this many events, looking after every move would cost too much.
_FEW = 4  # Up to this many stray objects are not worth a search.
_COLLECTIONS = (tuple, dict, MappingProxyType)
_parties = attrgetter("subject", "source", "new", "other")
_ties = attrgetter("attached_to", "attacking", "blocking", "frame", "notes")
_NO_TIES = _ties(Obj(NOBODY, NOBODY, "nowhere"))


def _ids_in(notes: Notes) -> tuple[Any, ...]:
    return tuple(compress(notes.values(), map(holds_ids, notes))) if notes else ()


def _mentions(obj: Obj) -> tuple[Any, ...]:
    return obj.attached_to, obj.attacking, obj.blocking, obj.frame, _ids_in(obj.notes)


def referred_to(state: State, wanted: Container[int], others: tuple[Any, ...] = ()) -> set[int]:
    """Those of these ids that an object, an effect, a note or one of `others` holds."""
    roots = [(made.frame, made.locked) for made in state.ongoing]
    players = [(player.mana, _ids_in(player.notes)) for player in state.players]
    waiting: list[Any] = [
        *roots,
        *players,
        state.pending,
        others,
        _ids_in(state.notes),
        _ids_in(state.turn_notes),
    ]
    objects = state.objects.values()
    waiting += map(_mentions, compress(objects, map(_NO_TIES.__ne__, map(_ties, objects))))
    found: set[int] = set()
    while waiting:  # Any number in there could be an object's id.
        values = waiting.pop()
        for value in values if isinstance(values, tuple) else values.items():
            kind = type(value)
            if kind is int:
                if value in wanted and value not in found:
                    found.add(value)
                    if value in state.gone:
                        waiting.append(_mentions(state.gone[value].obj))
            elif kind is str or kind is Characteristics or not value:
                continue
            elif kind is Frame:
                waiting.append((value.source, value.targets, value.moved, _ids_in(value.notes)))
            elif isinstance(value, _COLLECTIONS):
                waiting.append(value)
    return found


def forget_unreachable(state: State, since: int) -> None:
    """Call after a move that began at id `since`. When this runs depends on the state alone, so a
    game that was saved and loaded remembers exactly what a live one does."""
    period = max(_BUSY_TURN, 1 << len(state.gone).bit_length() >> 1)
    due = len(state.history) < _BUSY_TURN or since // period != state.next_id // period
    if len(state.gone) <= _FEW or not due:
        return
    named = state.gone.keys() & chain.from_iterable(map(_parties, state.history))
    if len(state.gone) - len(named) > _FEW:
        roots = (*named, *[event.detail for event in state.history])
        state.gone = {i: state.gone[i] for i in sorted(referred_to(state, state.gone, roots))}


def end_idle_effects(state: State) -> None:
    """End the effects whose every object is gone."""
    state.ongoing = tuple(
        made
        for made in state.ongoing
        if made.locked is None
        or made.afterwards
        or not isinstance(made.ability, Static)
        or any(i < FIRST_OBJECT or i in state.objects for i in made.locked)
    )
