"""Reading this turn's events with their permanents as they were then (CR 608.2i)."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import ExitStack
from operator import attrgetter
from typing import TYPE_CHECKING, Any

from ..abilities import Abilities, Keyword
from ..characteristics import Characteristics
from .requests import FIRST_OBJECT
from .state import Event, Obj

if TYPE_CHECKING:
    from .game import Game

_FACE_DOWN = -1
_PLAIN = tuple(
    name
    for name in Characteristics._fields
    if name not in ("abilities", "base", "rewordings", "text")
)
_plain_values = attrgetter(*_PLAIN)


def _permanents(game: Game, event: Event) -> list[Obj]:
    """A permanent that a move took away is left to its last known information."""
    found: list[Obj] = []
    for i in (event.new,) if event.kind == "move" else (event.subject, event.source, event.other):
        if i >= FIRST_OBJECT and (obj := game.obj(i)).zone == "battlefield" and obj not in found:
            found.append(obj)
    return found


def with_looks(game: Game, event: Event) -> Event:
    """The event, noting each way in which its permanents differ from their front faces."""
    looks: list[tuple[int, str, Any]] = []
    for obj in _permanents(game, event):
        if obj.face or obj.face_down:
            looks.append((obj.id, "face", _FACE_DOWN if obj.face_down else obj.face))
        now, printed = game.characteristics(obj.id), game.printed(obj)
        if now is printed:
            continue
        compared = zip(_PLAIN, _plain_values(now), _plain_values(printed), strict=True)
        looks += [(obj.id, name, value) for name, value, usual in compared if value != usual]
        if now.abilities.keywords != printed.abilities.keywords:
            looks.append((obj.id, "keywords", tuple(sorted(now.abilities.keywords))))
    return event._replace(looks=tuple(looks)) if looks else event


def _as_it_was(game: Game, obj: Obj, event: Event) -> Characteristics:
    changed = {name: value for entity, name, value in event.looks if entity == obj.id}
    face = changed.pop("face", 0)
    if face or obj.face or obj.face_down:
        obj = obj._replace(face=max(face, 0), face_down=face == _FACE_DOWN)
    printed = game.printed(obj)
    if "keywords" in changed:
        others = [ability for ability in printed.abilities if not isinstance(ability, Keyword)]
        changed["abilities"] = Abilities((*others, *map(Keyword, changed.pop("keywords"))))
    return printed._replace(**changed) if changed else printed


def was(game: Game, event: Event, test: Callable[[Event], bool]) -> bool:
    """Whether `test` held of an earlier event when it happened."""
    with ExitStack() as suppositions:
        for obj in _permanents(game, event):
            if (then := _as_it_was(game, obj, event)) is not game.characteristics(obj.id):
                suppositions.enter_context(game.supposing(obj.id, then))
        return test(event)


def was_face_down(event: Event, permanent: int) -> bool:
    return (permanent, "face", _FACE_DOWN) in event.looks
