"""Moving objects from zone to zone (CR 400.6, 400.7)."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from ..abilities import ENTERING, Enchant, Static, Temporary
from ..attachment import can_attach
from ..characteristics import Characteristics
from ..combat.combatants import attackers, blockers
from ..counters import KeepsCounters, put_together, putting
from ..engine.asking import choose_entities, choose_order, confirm
from ..engine.context import Active, Context
from ..engine.events import applicable, emit, noting_suppression, propose, watching
from ..engine.requests import NOBODY, Flow
from ..engine.state import HIDDEN_ZONES, SHARED_ZONES, Arrival, Event, Obj, amended
from ..merging import components
from ..replacements.as_it_would_exist import as_it_would_exist, as_printed_on_arrival
from ..terms import Cause, Scope, Unsaid, Zone
from ..text.vocabulary import FOREVER
from . import library_piles
from .hidden import conceal, conceal_if_known, open_cards

if TYPE_CHECKING:
    from ..engine.game import Game

PLAINLY = Arrival()
_VERBS = {
    "destroy": "is destroyed",
    "sacrifice": "is sacrificed",
    "discard": "is discarded",
    "mill": "is milled",
    "counter": "is countered",
    "battlefield": "enters the battlefield",
    "graveyard": "goes to the graveyard",
    "exile": "is exiled",
    "hand": "goes to its owner's hand",
    "library": "goes to its owner's library",
    "command": "goes to the command zone",
}


def moving(
    ctx: Context, entity: int, dest: Zone, cause: Cause | Unsaid = "", arrival: Arrival = PLAINLY
) -> Event:
    """The event of `ctx.controller` moving an object. `cause` is a verb such as `discard`."""
    obj = ctx.game.obj(entity)
    if dest in SHARED_ZONES and arrival.controller == NOBODY:  # CR 110.2a
        taker = obj.owner if ctx.controller == NOBODY else ctx.controller
        arrival = arrival._replace(controller=taker)
    return Event(
        "move", entity, ctx.controller, ctx.source, 0, cause, obj.zone, dest, arrival=arrival
    )


def move(
    ctx: Context,
    entities: Sequence[int],
    dest: Zone,
    cause: Cause | Unsaid = "",
    arrival: Arrival = PLAINLY,
) -> Flow[list[int]]:
    """Move objects at once, and give the new objects, wherever they ended up."""
    return (yield from move_all(ctx, [moving(ctx, i, dest, cause, arrival) for i in entities]))


def move_all(ctx: Context, proposed: Sequence[Event]) -> Flow[list[int]]:
    game = ctx.game
    distinct = {event.subject: event for event in proposed if _can_move(game, event)}
    if not distinct:
        return []
    yield from library_piles.settle_around(game, list(distinct))
    yield from _expose(game, distinct.values())
    events: list[Event] = []
    outer = game.entering
    game.entering += tuple([i for i, event in distinct.items() if event.dest == "battlefield"])
    for event in distinct.values():
        if event.dest != "battlefield" or _can_enter(game, event):
            for changed in (yield from propose(game, event, _replacements)):
                events += yield from _settled(ctx, changed)
                if event.origin == "battlefield" and "beneath" in game.obj(changed.subject).notes:
                    events += yield from _components_leaving(ctx, event, changed, events[-1])
    game.entering = outer
    events = [event for event in events if event.subject in game.state.objects]
    yield from _expose(game, events)

    if ("can't", "cause triggers by dying") in game.board.rules:
        events = [noting_suppression(game, event) for event in events]
    before = watching(game)
    last_known = [game.characteristics(event.subject) for event in events]
    if leaving := [event.subject for event in events if event.origin == "battlefield"]:
        _note_attachments(game, leaving)
    done = []
    for event, characteristics in zip(events, last_known, strict=True):
        dest, arrival = event.dest or "nowhere", event.arrival or PLAINLY
        new = relocate(game, event.subject, dest, arrival, characteristics)
        done.append(amended(event, {"new": new}))
    newcomers = [event.new for event in done]
    ctx.moved.update({event.subject: event.new for event in done})
    if any(event.origin == "merged" for event in done):
        _note_components(ctx, done)
    entered = [event for event in done if event.dest == "battlefield"]
    for event in entered:
        if "exiled" in game.obj(event.new).notes:
            relink(game, event.subject, event.new)
    if counters := [each for event in entered for each in _counters_on_entering(ctx, event)]:
        yield from put_together(game, counters, set(newcomers))
    for event in done:
        if not event.caused_by("resolve", "play", "mulligan"):
            verb = _VERBS.get(event.name) or _VERBS.get(event.dest, "moves")
            named = event.subject if event.origin == "battlefield" else event.new
            game.log.append(f"{game.name(named)} {verb}")
    shelved = [event for event in done if event.dest == "library"]
    if shelved:
        yield from _shelve(game, shelved)
    emit(game, *done, before=before)
    if "attach" in game.board.watchers:  # Entering attached is also becoming attached.
        worn = [obj for event in entered if (obj := game.obj(event.new)).attached_to != NOBODY]
        emit(game, *(Event("attach", o.id, o.controller, other=o.attached_to) for o in worn))
    return newcomers


def relocate(
    game: Game,
    entity: int,
    dest: Zone,
    arrival: Arrival = PLAINLY,
    last_known: Characteristics | None = None,
) -> int:
    """Turn an object into a new one in `dest`, unseen by replacement effects and triggers."""
    old = game.remove(entity, last_known)
    if old.zone == "library":
        game.update_player(
            old.owner, library=library_piles.without(game.player(old.owner).library, entity)
        )
    in_play = dest in SHARED_ZONES
    onlookers = [seat for seat in old.seen if seat != old.owner and seat not in arrival.seen]
    new = Obj(
        game.new_id(),
        old.owner,
        dest,
        old.card,
        old.slot,
        controller=arrival.controller if in_play else NOBODY,
        tapped=arrival.tapped and in_play,
        sick=dest == "battlefield",
        counters=arrival.counters if dest == "exile" else PLAINLY.counters,
        attached_to=arrival.attached_to if in_play else NOBODY,
        attacking=arrival.attacking if in_play else NOBODY,
        face=arrival.face if in_play else 0,
        face_down=arrival.face_down and (in_play or dest == "exile"),
        seen=(*onlookers, *arrival.seen),
        token=old.token,
        copy=(arrival.copy if in_play else None) or (old.copy if old.token else None),
        notes=arrival.notes,
    )
    lasting = old.counters and (last_known or game.printed(old)).abilities.of(KeepsCounters)
    if lasting and dest not in HIDDEN_ZONES:
        new = new._replace(counters=dict(Counter(old.counters) + Counter(new.counters)))
    game.add(new)
    if old.zone == "stack" and dest == "battlefield":
        carry_over(game, entity, new.id)
    for static in arrival.effects if in_play else ():
        until = static.until if isinstance(static, Temporary) else FOREVER
        game.begin(Context(game, new.id, new.controller), static, until, locked=(new.id,))
    return new.id


def carry_over(game: Game, spell: int, permanent: int) -> None:
    """Effects on a spell go on to apply to what it becomes (CR 400.7a, 702.140f)."""
    if any(made.locked == (spell,) for made in game.state.ongoing):
        game.state.ongoing = tuple(
            made._replace(locked=(permanent,)) if made.locked == (spell,) else made
            for made in game.state.ongoing
        )
        game.touch()


def _components_leaving(
    ctx: Context, proposed: Event, replaced: Event, settled: Event
) -> Flow[list[Event]]:
    """One permanent leaves, and the cards under its top go along with it (CR 730.3)."""
    game, events = ctx.game, list[Event]()
    beneath = components(game, settled.subject)[1:]
    yield from open_cards(game, beneath)
    going = replaced if settled.dest == "command" else settled  # CR 903.9c
    for component in beneath:
        moves = [going._replace(subject=component, origin="merged", name="")]
        if game.obj(settled.subject).token and replaced == proposed:  # CR 730.3e
            moves = yield from propose(game, moves[0])
        for each in moves:
            events += yield from _settled(ctx, each)
    return events


def _note_components(ctx: Context, done: list[Event]) -> None:
    game = ctx.game
    for event in done:
        if others := [ctx.moved[i] for i in components(game, event.subject)[1:] if i in ctx.moved]:
            game.remember(event.new, "came apart with", tuple(others))


def _note_attachments(game: Game, leaving: list[int]) -> None:
    """What a permanent wore, and whether it fought alone, is last known information (CR 113.7a)."""
    objects = game.state.objects
    hosts = [objects[entity].attached_to for entity in game.battlefield]
    for entity in leaving:
        if entity in hosts:
            game.remember(entity, "wore", tuple(game.attachments(entity)))
        if objects[entity].attacking != NOBODY or objects[entity].blocking:
            side = blockers(game) if objects[entity].blocking else attackers(game)
            if len(side) == 1:  # CR 506.5
                game.remember(entity, "fought alone", 1)


def _can_move(game: Game, event: Event) -> bool:
    obj = game.state.objects.get(event.subject)
    if obj is None or obj.zone == "phased" or obj.zone == event.dest == "battlefield":
        return False
    if event.dest in SHARED_ZONES and event.arrival and not game.exists(event.arrival.controller):
        return False  # CR 800.4b
    return not obj.token or obj.zone in (*SHARED_ZONES, "nowhere")  # CR 111.8


def _expose(game: Game, moves: Iterable[Event]) -> Flow[None]:
    return open_cards(game, [move.subject for move in moves if _exposes(move)])


def _exposes(event: Event) -> bool:
    if event.origin == "battlefield":  # CR 708.9
        return True
    if event.arrival and event.arrival.face_down and event.dest != "graveyard":
        return False
    return event.dest not in HIDDEN_ZONES or event.origin == "stack"


def entering(game: Game, event: Event) -> Characteristics:
    return as_printed_on_arrival(game, event.subject, event.arrival or PLAINLY)


def _can_enter(game: Game, event: Event) -> bool:
    if event.subject not in game.state.objects:  # Another's replacement effect has moved it.
        return False
    face = event.arrival.face if event.arrival else 0
    faces = game.card(game.obj(event.subject)).faces
    if face >= len(faces) and not event.caused_by("create"):  # CR 712.14a
        return False
    characteristics = entering(game, event)
    if not characteristics.is_permanent:  # CR 400.4a
        return False
    if event.arrival and event.arrival.face_down:  # CR 708.3: it is turned over first.
        with game.supposing(event.subject, characteristics):
            return not is_kept_out(game, event.subject)
    return not is_kept_out(game, event.subject)


def is_kept_out(game: Game, card: int) -> bool:
    return game.forbids("enter the battlefield", card)


def _replacements(game: Game, event: Event) -> list[Active]:
    if event.subject not in game.state.objects:
        return []
    if event.dest != "battlefield" or event.arrival is None:
        return applicable(game, event)
    characteristics = as_it_would_exist(game, event.subject, event.arrival)
    own = [static for static in characteristics.abilities.of(Static) if static.zone == ENTERING]
    own += [s for s in event.arrival.effects if any("move" in rule.topics for rule in s.rules)]
    if not own and "move" not in game.board.rules:
        return []
    ctx = Context(game, event.subject, event.arrival.controller)
    ctx.notes.update(event.arrival.notes)
    spell = game.obj(event.subject)
    if spell.zone == "stack":  # It is read as a permanent, whose X is 0 (CR 202.3e, 614.12).
        for_x = spell.notes.get("x", 0) * characteristics.cost.count("{X}")
        characteristics = characteristics._replace(mana_value=characteristics.mana_value - for_x)
    with game.supposing(event.subject, characteristics):
        actives = [Active(rule, ctx, s) for s in own if s.in_force(ctx) for rule in s.rules]
        return [a for a in actives if a.rule.applies(a, event)] + applicable(game, event)


def _settled(ctx: Context, event: Event) -> Flow[list[Event]]:
    """A move after the choices and replacements that the rules themselves add."""
    game, subject = ctx.game, event.subject
    if event.origin == "battlefield" and event.dest == "graveyard":
        if game.counters(subject, "finality"):  # CR 122.1h
            return [event._replace(dest="exile")]
    elif event.dest in ("hand", "library") and _is_commander_card(game, subject):  # CR 903.9b
        prompt = f"Put {game.obj(subject).card} into the command zone instead?"
        if (yield from confirm(ctx, game.obj(subject).owner, prompt, "commander")):
            return [event._replace(dest="command", arrival=PLAINLY)]
    elif event.dest == "battlefield" and event.arrival is not None:
        characteristics = entering(game, event)
        if event.arrival.effects:  # It may return "as a non-Aura enchantment".
            characteristics = as_it_would_exist(game, subject, event.arrival)
        if "Aura" in characteristics.subtypes:
            return (yield from _with_host(game, event, event.arrival, characteristics))
    return [event]


def _is_commander_card(game: Game, entity: int) -> bool:
    obj = game.obj(entity)
    return not obj.token and obj.card in game.commanders_in(entity)


def _with_host(
    game: Game, event: Event, arrival: Arrival, characteristics: Characteristics
) -> Flow[list[Event]]:
    """An Aura enters attached to something, or not at all (CR 303.4f, 303.4g)."""
    if event.origin == "stack" and arrival.attached_to != NOBODY:
        barred = game.forbids("become enchanted", arrival.attached_to)  # CR 608.3e
        return [event._replace(dest="graveyard") if barred else event]
    ctx, offered = Context(game, event.subject, arrival.controller), [arrival.attached_to]
    if arrival.attached_to == NOBODY:
        where: Scope = next(
            (enchant.where for enchant in characteristics.abilities.of(Enchant)), "battlefield"
        )
        offered = game.turn_order() if where == "players" else list(game.zone(where))
    with game.supposing(event.subject, characteristics):
        hosts = [host for host in offered if can_attach(game, event.subject, host)]
    if not hosts:
        return [event._replace(dest="graveyard")] if event.origin == "stack" else []
    prompt = f"Choose what {characteristics.name} enchants"
    [host] = yield from choose_entities(ctx, ctx.controller, hosts, 1, 1, prompt, "attach")
    return [event._replace(arrival=arrival._replace(attached_to=host))]


def _counters_on_entering(ctx: Context, event: Event) -> list[Event]:
    game, arrival = ctx.game, event.arrival or PLAINLY
    counters, characteristics = dict(arrival.counters), game.printed(game.obj(event.new))
    if characteristics.loyalty:  # CR 306.5b, 310.4b
        kind = "defense" if "Battle" in characteristics.types else "loyalty"
        counters[kind] = counters.get(kind, 0) + characteristics.loyalty
    taker = ctx.as_player(arrival.controller)
    return [putting(taker, event.new, kind, count) for kind, count in counters.items()]


def _shelve(game: Game, events: list[Event]) -> Flow[None]:
    places: dict[tuple[int, int], list[int]] = {}
    for event in events:
        depth = event.arrival.depth if event.arrival else 0
        places.setdefault((game.obj(event.new).owner, depth), []).append(event.new)
    for (owner, depth), entities in places.items():
        cards = [i for i in entities if not game.obj(i).token]
        for token in [i for i in entities if i not in cards]:
            game.remove(token)
        if len(cards) > 1 and all("unordered" in game.obj(i).notes for i in cards):  # CR 401.4
            cards, prompt = (yield from conceal(game, cards)), "Order the cards, uppermost first"
            cards = yield from choose_order(
                Context(game, NOBODY, owner), owner, cards, prompt, "order"
            )
        if cards:
            yield from library_piles.insert(game, owner, cards, depth)
        if depth == library_piles.BOTTOM_AT_RANDOM:
            yield from conceal_if_known(game, cards)


def relink(game: Game, old: int, new: int) -> None:
    """Cards exiled as it was cast or as it entered were exiled with a permanent (CR 607.2q)."""
    for card in game.zone("exile"):
        if game.obj(card).notes.get("exiled with") == old:
            game.remember(card, "exiled with", new)
