"""Refuses text that would make the game depend on a card that is not public."""

from collections.abc import Iterator

from ...rules.effects.actors import LOOKED_AT, quality_of
from ...rules.effects.drawing import Discard, Draw
from ...rules.effects.looking import (
    EXILED_WITH,
    ExiledWith,
    LinkedCards,
    LookAt,
    Rest,
    Reveal,
    RevealIfFits,
    TopCards,
    WholeZone,
)
from ...rules.effects.movement import Exile, Move, Shuffle
from ...rules.effects.searching import Search
from ...rules.effects.tokens import TokenCopy
from ...rules.engine.state import HIDDEN_ZONES
from ...rules.face_down import TurnUpInExile
from ...rules.text.amounts import Count, HowMany
from ...rules.text.filters import Among, InZone, IsCard, OwnedBy
from ...rules.text.mentions import Noted
from ...rules.text.nodes import Node
from ...rules.text.selectors import ControllerOf, Noun, OwnerOf, Some
from ...rules.text.vocabulary import Amount, Condition, Filter
from ..faces import Face

_SHUFFLED = "shuffled away"
_SHUFFLED_AWAY = (Noted("found"), Rest(Noted("found")), Rest(LOOKED_AT))
_HIDING = (Search, Some, Move, Exile, Shuffle, LookAt, Draw)  # All that `_hides` knows.
_READING = (Noted, LinkedCards, ExiledWith)  # All that can stand for a hidden card.
_OPENING = (Reveal, RevealIfFits, Discard, Move, Exile, TurnUpInExile)  # All that `_opens` knows.
_OF_CONCERN = (*_READING, *_HIDING, *_OPENING)


def refuse_hidden_reads(face: Face) -> None:
    readers = [ability for ability in face.abilities if ability.has_any_of(*_READING)]
    if not readers:
        return
    exiling = [ability for ability in face.abilities if ability.has_any(Exile)]
    exiles = [node for ability in exiling for node in ability.walk() if isinstance(node, Exile)]
    linked = [EXILED_WITH for exile in exiles if exile.place.face_down]
    suspects = [a for a in readers if linked or a.has_any_of(*_HIDING)]
    face.refused += [a.text for a in suspects if _reads_hidden(a, set(linked))]


def _reads_hidden(node: Node, hidden: set[str]) -> bool:
    """Walks the text in order. `hidden` names the notes that hold unopened cards so far."""
    if not node.has_any_of(*_OF_CONCERN):
        return False
    if isinstance(node, Amount | Condition | TokenCopy) or _compares(node):
        return any(name in hidden for name in _read_notes(node))
    if _describes_linked(node) and EXILED_WITH in hidden:
        return True
    if any(_reads_hidden(child, hidden) for child in node.children):
        return True
    hidden.difference_update(_opens(node))
    hidden.update(_hides(node, hidden))
    # After a plain shuffle, the card that a search found can no longer be told from the others.
    if isinstance(node, Search | LookAt):
        hidden.discard(_SHUFFLED)
    return _SHUFFLED in hidden and isinstance(node, Move) and node.what in _SHUFFLED_AWAY


def _compares(node: Node) -> bool:
    return (
        isinstance(node, Filter)
        and not isinstance(node, Among | Noun | ExiledWith)
        and not any(isinstance(child, Filter) for child in node.children)
    )


def _describes_linked(node: Node) -> bool:
    """Whether it asks more of cards exiled with the source than that they are."""
    if not isinstance(node, Noun) or ExiledWith() not in node.tests:
        return False
    return any(not isinstance(test, ExiledWith | IsCard | InZone | OwnedBy) for test in node.tests)


def _read_notes(node: Node) -> Iterator[str]:
    counts_only = isinstance(node, HowMany) and node.what in (None, IsCard())
    counts_only |= (
        isinstance(node, Count)
        and ExiledWith() in node.what.tests
        and not _describes_linked(node.what)
    )
    if isinstance(node, Noted):
        yield node.name
    elif isinstance(node, LinkedCards | ExiledWith):
        yield EXILED_WITH
    elif not counts_only and not isinstance(node, ControllerOf | OwnerOf):
        for child in node.children:
            yield from _read_notes(child)


def _opens(node: Node) -> list[str]:
    if isinstance(node, TurnUpInExile) and isinstance(node.what, LinkedCards):
        return [EXILED_WITH]
    what = getattr(node, "card", None) or getattr(node, "what", None)
    public = isinstance(node, Reveal | RevealIfFits | Discard) or (
        isinstance(node, Move | Exile)
        and node.place.zone not in HIDDEN_ZONES
        and not node.place.face_down
    )
    return [getattr(what, "name", "") or getattr(what, "note", "")] if public else []


def _hides(node: Node, hidden: set[str]) -> list[str]:
    if isinstance(node, Search):
        return ["found"] if any(wanted.quality is None for wanted in node.wanted) else []
    if isinstance(node, Some) and node.note and quality_of(node.what) is None:
        unseen = getattr(node.what.among, "name", "") in hidden or "hand" in node.what.zones
        return [node.note] if unseen else []
    if isinstance(node, Move) and node.place.zone in HIDDEN_ZONES:
        return ["returned"] if isinstance(node.what, TopCards | WholeZone) else []
    if isinstance(node, Exile) and node.place.face_down:
        return ["exiled"]
    if isinstance(node, Shuffle) and node.kept is None:
        return [_SHUFFLED]
    return (
        ["looked at"] if isinstance(node, LookAt) else ["drawn"] if isinstance(node, Draw) else []
    )
