"""Cards that not everyone knows: opening, showing, concealing and choosing among them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ..engine.asking import choose_entities, options_for
from ..engine.requests import Choose, Flow, Open, Reseal, Show, entity_of
from ..engine.state import Obj
from .library_piles import settle_around

if TYPE_CHECKING:
    from ..engine.context import Context
    from ..engine.game import Game
    from ..text.vocabulary import Filter


def _sealed_by_owner(game: Game, entities: Sequence[int]) -> list[tuple[int, list[Obj]]]:
    sealed: dict[int, list[Obj]] = {}
    for obj in map(game.state.objects.get, entities):
        if obj and obj.slot:
            sealed.setdefault(obj.owner, []).append(obj)
    return [(p, sealed[p]) for p in game.turn_order() if p in sealed] if sealed else []


def open_cards(game: Game, entities: Sequence[int]) -> Flow[None]:
    """Make these cards' names public, if they are not yet."""
    yield from settle_around(game, entities)
    for owner, objects in _sealed_by_owner(game, entities):
        names = yield Open(owner, tuple([obj.slot for obj in objects]))
        for obj, name in zip(objects, names, strict=True):
            game.update(obj.id, card=name, slot=0, seen=())


def reveal(game: Game, entities: Sequence[int]) -> Flow[None]:
    """CR 701.20"""
    yield from open_cards(game, entities)
    if entities:
        names = ", ".join(game.card(game.obj(i)).name or game.name(i) for i in entities)
        game.log.append(f"{game.name(game.obj(entities[0]).owner)} reveals {names}")


def look(game: Game, entities: Sequence[int], viewer: int) -> Flow[None]:
    """Let one player see these cards."""
    yield from settle_around(game, entities)
    for owner, objects in _sealed_by_owner(game, entities):
        unseen = [obj for obj in objects if viewer not in obj.seen]
        if unseen and viewer != owner:
            yield Show(owner, tuple([obj.slot for obj in unseen]), viewer)
        for obj in unseen:
            game.update(obj.id, seen=(*obj.seen, viewer))


def known_to_others(obj: Obj) -> bool:
    return not obj.slot or any(viewer != obj.owner for viewer in obj.seen)


def conceal_if_known(game: Game, entities: Sequence[int]) -> Flow[list[int]]:
    """For cards that are about to be made public or mixed, where only a name could leak."""
    if any(known_to_others(game.obj(i)) for i in entities):
        return (yield from conceal(game, entities))
    yield from settle_around(game, entities)
    return list(entities)


def conceal(game: Game, entities: Sequence[int]) -> Flow[list[int]]:
    """Reseal one player's cards, so that a choice among them stays secret.

    Even a card that nobody has seen has a public past, such as having been searched for. They
    get new ids, which no longer say which card is which. Cards in a library take each
    other's places, so they must be put in order or shuffled afterwards.
    """
    yield from settle_around(game, entities)
    objects = [game.obj(i) for i in entities if not game.requires("stay revealed", i)]
    if len(objects) < 2:
        return list(entities)
    owner, first = objects[0].owner, game.new_id(len(objects))
    slots = tuple([obj.slot for obj in objects if obj.slot])
    yield Reseal(owner, slots, tuple([obj.card or "" for obj in objects if not obj.slot]), first)
    renamed = {obj.id: first + n for n, obj in enumerate(objects)}
    for obj in objects:
        game.remove(obj.id)
        fresh = renamed[obj.id]
        seen = (owner,) if all(owner in o.seen or not o.slot for o in objects) else ()
        game.add(Obj(fresh, owner, obj.zone, slot=fresh, face_down=obj.face_down, seen=seen))
    piles = game.player(owner).library
    game.update_player(
        owner, library=tuple(tuple(sorted([renamed.get(i, i) for i in pile])) for pile in piles)
    )
    return [renamed.get(i, i) for i in entities]


def choose_cards(
    ctx: Context,
    player: int,
    entities: Sequence[int],
    least: int,
    most: int,
    prompt: str,
    purpose: str,
    what: Filter | None = None,
) -> Flow[list[int]]:
    """Choose among cards that `player` can see and others may not. They stay unopened.

    Whether an unopened card fits `what`, and whether fewer than `least` do, is the player's claim
    until the audit. So a rule must not break on a false one.
    """
    game = ctx.game

    def fitting() -> list[int]:
        return [i for i in entities if what is None or game.is_unopened(i) or what.matches(ctx, i)]

    def as_seen() -> Choose:
        options = options_for(fitting())
        bounds = min(least, len(options)), min(most, len(options))
        return Choose(player, "cards", prompt, options, *bounds, ctx.source, purpose, what)

    candidates = fitting()
    certain = [i for i in candidates if what is None or not game.is_unopened(i)]
    if len(certain) == len(candidates) or most == 0:
        return (yield from choose_entities(ctx, player, certain, least, most, prompt, purpose))
    question = as_seen()
    question.least, question.private = min(least, len(certain)), as_seen
    question.default = None if least else ()
    return [entity_of(key) for key in (yield question)]
