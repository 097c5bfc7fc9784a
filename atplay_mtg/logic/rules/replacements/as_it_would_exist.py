"""What a permanent will be once it has entered, which decides how it enters (CR 614.12)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..abilities import Static
from ..characteristics import Characteristics
from ..engine.state import Arrival, Obj, amended

if TYPE_CHECKING:
    from ..engine.game import Game


def _placed(obj: Obj, arrival: Arrival) -> Obj:
    placed = {
        "zone": "battlefield",
        "controller": arrival.controller,
        "tapped": arrival.tapped,
        "counters": arrival.counters,
        "face": arrival.face,
        "face_down": arrival.face_down,
        "copy": arrival.copy or (obj.copy if obj.token else None),
        "notes": arrival.notes,
    }
    return amended(obj, placed)


def as_printed_on_arrival(game: Game, entity: int, arrival: Arrival) -> Characteristics:
    """Before continuous effects."""
    obj = game.obj(entity)
    if arrival.face_down or arrival.copy or obj.copy:
        printed = game.printed(_placed(obj, arrival))
    else:
        printed = game.card(obj).faces[arrival.face]
    return amended(printed, {"controller": arrival.controller})


def as_it_would_exist(game: Game, entity: int, arrival: Arrival) -> Characteristics:
    """With its own static abilities and counters, and the effects that already exist. It is not
    yet among the permanents, so it adds nothing to devotion or to any other count."""
    board, objects = game.board, game.state.objects
    obj, printed = objects[entity], as_printed_on_arrival(game, entity, arrival)
    on_it = game.state.ongoing if obj.zone == "stack" else ()  # CR 400.7a
    kept = [e.ability for e in on_it if e.locked == (entity,) and isinstance(e.ability, Static)]
    objects[entity] = _placed(obj, arrival)
    try:
        return board.newcomer(objects[entity], printed, (*kept, *arrival.effects))
    finally:
        objects[entity] = obj
