"""The commonest keyword actions (CR 701)."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from .characteristics import Characteristics
from .counters import remove_counters
from .engine.asking import choose_entities, choose_order
from .engine.context import Context
from .engine.events import emit, propose
from .engine.requests import NOBODY, Flow
from .engine.state import Arrival, Event, Obj
from .standing_passes import interrupt
from .terms import Zone
from .zones.zone_changes import PLAINLY, move, move_all, moving

# No token is created past this many permanents, so that a state can always be published.
MOST_PERMANENTS = 2_000

Batch = tuple[Characteristics, int, Arrival]  # A token, how many, and how they arrive.


def tap(ctx: Context, permanents: Sequence[int], cause: str = "") -> Flow[None]:
    """The event's `detail` is true of a creature that is tapped for the first time this turn."""
    game = ctx.game
    upright = [i for i in dict.fromkeys(permanents) if game.exists(i) and not game.obj(i).tapped]
    for entity in upright if "tap" in game.board.rules else ():
        yield from propose(game, Event("tap", entity, ctx.controller, ctx.source, name=cause))
    for entity in upright:
        game.update(entity, tapped=True)
    before = game.state.turn_notes.get("became tapped", ())
    if first := [
        i for i in upright if "Creature" in game.characteristics(i).types and i not in before
    ]:
        game.note_for_turn("became tapped", (*before, *first))
    if "tap" in game.board.watchers:
        event = Event("tap", NOBODY, ctx.controller, ctx.source, name=cause)
        emit(game, *(event._replace(subject=i, detail=i in first or None) for i in upright))


def untap(ctx: Context, permanents: Sequence[int]) -> Flow[None]:
    game, done = ctx.game, []
    for entity in permanents:
        obj = game.obj(entity)
        if not obj.tapped or game.forbids("become untapped", entity):
            continue
        if obj.counters.get("stun"):  # CR 122.1d: a stun counter is removed instead.
            remove_counters(ctx, entity, "stun", 1)
        else:
            done += yield from propose(game, Event("untap", entity, ctx.controller, ctx.source))
    for event in done:
        if game.exists(event.subject):
            game.update(event.subject, tapped=False)
            holder = game.controller(event.subject)
            if (holder, game.state.step) != (game.state.active, "untap"):
                interrupt(game, [holder], "gain")
    emit(game, *done)


def destructible(ctx: Context, permanents: Sequence[int], how: str = "") -> Flow[list[int]]:
    """Those that an attempt to destroy them would destroy. `how` may be `no regeneration`."""
    game, doomed = ctx.game, []
    for entity in permanents:
        if game.characteristics(entity).has("indestructible"):  # CR 702.12b
            continue
        if how != "damage" and remove_counters(ctx, entity, "shield", 1):  # CR 122.1c
            continue
        event = Event("destroy", entity, ctx.controller, ctx.source, name=how)
        doomed += [event.subject for event in (yield from propose(game, event))]
    return doomed


def destroy(ctx: Context, permanents: Sequence[int], how: str = "") -> Flow[list[int]]:
    """CR 701.8"""
    doomed = yield from destructible(ctx, permanents, how)
    return (yield from move(ctx, doomed, "graveyard", "destroy"))


def can_sacrifice(ctx: Context, permanent: int) -> bool:
    """CR 101.2. A ban may be about the spell or ability that would cause it."""
    game = ctx.game
    return not (
        game.forbids("be sacrificed", permanent)
        or game.forbids("be made to sacrifice", permanent, ctx.stacked)
    )


def sacrifice(ctx: Context, permanents: Sequence[int]) -> Flow[list[int]]:
    """Each is sacrificed by its controller (CR 701.21)."""
    game = ctx.game
    events = [
        moving(ctx.as_player(game.controller(i)), i, "graveyard", "sacrifice")
        for i in permanents
        if game.obj(i).zone == "battlefield" and can_sacrifice(ctx, i)
    ]
    return (yield from move_all(ctx, events))


def discard(ctx: Context, cards: Sequence[int], *, by_effect: bool = False) -> Flow[list[int]]:
    """Each is discarded by its owner (CR 701.9)."""
    game = ctx.game
    cards = [
        i for i in cards if not game.forbids("be made to discard", game.obj(i).owner, ctx.stacked)
    ]
    events = [moving(ctx.as_player(game.obj(i).owner), i, "graveyard", "discard") for i in cards]
    events = [event for event in events if event.origin == "hand"]
    if by_effect and ("may", "discard onto library") in game.board.rules:
        events = yield from _onto_libraries(ctx, events)
    return (yield from move_all(ctx, events))


def _onto_libraries(ctx: Context, discards: list[Event]) -> Flow[list[Event]]:
    """The discards, once players have chosen which go on top of their libraries, unrevealed."""
    kept: list[Event] = []
    for player in ctx.game.turn_order():
        if ctx.game.permits("discard onto library", player):
            own = {event.subject: event for event in discards if event.player == player}
            prompt = "Choose the discarded cards to put on top of your library"
            chosen = yield from choose_entities(ctx, player, list(own), 0, len(own), prompt, "top")
            ordered = yield from choose_order(
                ctx, player, chosen, "Order them, uppermost first", "top"
            )
            kept += [own[card]._replace(dest="library") for card in ordered]
            discards = [event for event in discards if event.subject not in chosen]
    return discards + kept


def counter_spell(
    ctx: Context, entity: int, dest: Zone = "graveyard", arrival: Arrival = PLAINLY
) -> Flow[bool]:
    """Counter a spell or ability, and say whether that worked (CR 701.6)."""
    game = ctx.game
    obj = game.obj(entity)
    if (
        obj.zone != "stack"
        or not game.exists(entity)
        or game.forbids("be countered", entity, ctx.stacked)
    ):
        return False
    if obj.ability is None:
        yield from move(ctx, [entity], dest, "counter", arrival)
    else:
        game.log.append(f"{game.name(entity)} is countered")
        game.remove(entity)
    return True


def create_tokens(
    ctx: Context, player: int, token: Characteristics, count: int = 1, arrival: Arrival = PLAINLY
) -> Flow[list[int]]:
    """CR 701.7"""
    return (yield from create_together(ctx, {player: [(token, count, arrival)]}))


def create_together(ctx: Context, orders: Mapping[int, Sequence[Batch]]) -> Flow[list[int]]:
    """Each player creates their batches at once. A proposed event's `detail` is the token."""
    game = ctx.game
    events: list[Event] = []
    for player, batches in orders.items():
        for token, count, arrival in batches:
            event = Event(
                "create", player, player, ctx.source, count, arrival=arrival, detail=token
            )
            events += (yield from propose(game, event)) if count > 0 and game.exists(player) else ()
    made: list[Event] = []
    for event in events:
        room = MOST_PERMANENTS - len(game.battlefield) - len(made)
        for _ in range(min(event.amount, room)):
            entity = game.new_id()
            game.add(Obj(entity, event.player, "nowhere", token=True, copy=event.detail))
            maker = ctx.as_player(event.player)
            made.append(moving(maker, entity, "battlefield", "create", event.arrival or PLAINLY))
    created = yield from move_all(ctx, made)
    for event in made:
        ctx.moved.pop(event.subject, None)
    return created
