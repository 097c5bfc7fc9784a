"""Dealing damage, and its results (CR 120)."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from .abilities import Keyword
from .counters import put_together, putting, remove_counters
from .engine.context import LARGEST_NUMBER, Active, Context
from .engine.events import applicable, emit, propose
from .engine.requests import NOBODY, Choose, Flow, Option, is_player
from .engine.state import Event, amended
from .life import change_life_totals

if TYPE_CHECKING:
    from .engine.game import Game

DAMAGEABLE = ("Creature", "Planeswalker", "Battle")
_COUNTERS_PUT = ("poison", "-1/-1")


def damage(game: Game, source: int, recipient: int, amount: int, how: str = "") -> Event:
    """The event of dealing damage. `how` is `combat` for combat damage."""
    return Event("damage", recipient, game.controller(source), source, amount, how)


def deal(game: Game, proposed: Sequence[Event]) -> Flow[list[Event]]:
    """Deal damage all at once, and give what was really dealt."""
    events, stopped = yield from _modified(game, proposed)
    events = _with_excess(game, events)
    for event in events:
        game.log.append(
            f"{game.name(event.source)} deals {event.amount} damage to {game.name(event.subject)}"
        )
    if "life floor" in game.board.rules:  # It sees the life that prevention gains (CR 120.4d).
        yield from _after_prevention(game, stopped)
        stopped = []
    yield from _results(game, events)
    emit(game, *events)
    if stopped:
        yield from _after_prevention(game, stopped)
    return events


def _modified(game: Game, proposed: Sequence[Event]) -> Flow[tuple[list[Event], list[Event]]]:
    """The damage left after replacement and prevention, and what was prevented (CR 120.4b)."""
    real = [event for event in proposed if event.amount > 0 and can_be_dealt(game, event.subject)]
    changed: list[Event] = []
    for event in (yield from _in_shielding_order(game, real)):
        changed += yield from propose(game, event, _replacements)
    while game.used_up:
        game.end(game.used_up.pop())
    events, stopped = [], [event for event in changed if event.kind == "prevent"]
    shielded: dict[int, None] = {}
    for event in changed:
        if event.kind != "damage" or event.amount <= 0 or not can_be_dealt(game, event.subject):
            continue
        if game.counters(event.subject, "shield"):  # CR 122.1c
            shielded[event.subject] = None
        if event.subject in shielded and preventable(game, event):
            stopped.append(prevented(event, event.amount))
        else:
            events.append(event)
    for entity in shielded:
        remove_counters(Context(game, entity, game.controller(entity)), entity, "shield", 1)
    return events, stopped


def lethal_damage(game: Game, event: Event) -> int | None:
    """The damage past which any more is excess (CR 120.4a)."""
    entity = event.subject
    characteristics = game.characteristics(entity)
    counted = {"Planeswalker": "loyalty", "Battle": "defense"}
    limits = [game.counters(entity, counted[t]) for t in characteristics.types if t in counted]
    if "Creature" in characteristics.types:
        needed = max(0, lethal_amount(game, entity) - game.obj(entity).damage)
        deadly = game.characteristics(event.source).has("deathtouch")
        limits.append(min(needed, 1) if deadly else needed)
    return min(limits, default=None)


def _with_excess(game: Game, events: list[Event]) -> list[Event]:
    """The `detail` of the last damage to a permanent is the excess in all of it (CR 120.10)."""
    marked, places = list(events), dict[int, list[int]]()
    for n, event in enumerate(events):
        if not is_player(event.subject):
            places.setdefault(event.subject, []).append(n)
    for hits in places.values():
        lethal = min(lethal_damage(game, events[n]) or 0 for n in hits)
        if (excess := sum(events[n].amount for n in hits) - lethal) > 0:
            marked[hits[-1]] = events[hits[-1]]._replace(detail=excess)
    return marked


def _in_shielding_order(game: Game, events: list[Event]) -> Flow[list[Event]]:
    """A player whose shield cannot stop everything says what it meets first (CR 615.7)."""
    settled: set[int] = set()
    for active in game.rules("damage") if len(events) > 1 else ():
        if (room := active.rule.room(active)) is None:
            continue
        places = [n for n, event in enumerate(events) if active.rule.applies(active, event)]
        met = [events[n] for n in places]
        kinds = {(event.subject, game.characteristics(event.source)) for event in met}
        if len(kinds) < 2 or sum(e.amount for e in met) <= room or settled.issuperset(places):
            continue
        settled.update(places)
        options = [
            Option(
                str(n), f"{e.amount} from {game.name(e.source)} to {game.name(e.subject)}", e.source
            )
            for n, e in enumerate(met, 1)
        ]
        chooser, count = game.controller(met[0].subject), len(met)
        prompt = f"Order the damage: {game.name(active.ctx.source)} applies to the first {room}"
        answer = yield Choose(chooser, "order", prompt, options, count, count, purpose="shield")
        for place, key in zip(places, answer, strict=True):
            events[place] = met[int(key) - 1]
    return events


class FollowUp(NamedTuple):
    """A prevention effect that has more to do, and the amount of damage that the rest is about."""

    active: Active
    amount: int


def prevented(event: Event, amount: int, then: FollowUp | None = None) -> Event:
    """What a prevention effect leaves in place of damage. `then` has more to do (CR 615.5)."""
    return event._replace(kind="prevent", amount=amount, detail=then)


def _after_prevention(game: Game, stopped: list[Event]) -> Flow[None]:
    """An effect that prevents damage from several sources at once does the rest only once."""
    totals: dict[object, Event] = {}
    about: Counter[object] = Counter()
    for event in stopped:
        if event.amount:
            game.log.append(f"{event.amount} damage to {game.name(event.subject)} is prevented")
        active, amount = event.detail or (None, 0)
        apart = active and active.rule.sources_apart and event.source
        key = event.subject, active and (active.ctx.source, active.rule.then), apart
        totals[key] = event._replace(amount=event.amount + totals.get(key, Event("nothing")).amount)
        about[key] += amount
    for alike, event in totals.items():
        if event.detail is not None:
            active = event.detail.active
            active.ctx.notes["event"] = event._replace(amount=about[alike], detail=None)
            yield from active.rule.then.run(active.ctx)
    if totals:
        emit(game, *(event._replace(detail=None) for event in totals.values() if event.amount))


def preventable(game: Game, event: Event) -> bool:
    """CR 615.12. The rule is about a source, or about all of a player's sources."""
    return not game.forbids("be spared damage", event.subject) and not any(
        game.forbids("have damage prevented", entity, event.subject)
        or (event.name == "combat" and game.forbids("have combat damage prevented", entity))
        for entity in (event.source, event.player)
    )


def _replacements(game: Game, event: Event) -> list[Active]:
    if event.amount <= 0 or event.kind != "damage":
        return []
    return [a for a in applicable(game, event) if not a.rule.prevents or preventable(game, event)]


def can_be_dealt(game: Game, entity: int) -> bool:
    if is_player(entity) or not game.exists(entity):
        return game.exists(entity)
    damageable = not set(DAMAGEABLE).isdisjoint(game.characteristics(entity).types)
    return damageable and game.obj(entity).zone == "battlefield"


def _results(game: Game, events: list[Event]) -> Flow[None]:
    """Each result happens once, however many sources add to it (CR 120.3, 120.4c)."""
    gains: dict[tuple[int, int], int] = {}
    totals: dict[tuple[int, str, int], Event] = {}
    for event in [event for event in events if can_be_dealt(game, event.subject)]:
        source = game.characteristics(event.source)
        for result, amount in _results_of(game, event):
            key = event.subject, result, event.player if result in _COUNTERS_PUT else NOBODY
            so_far = totals.get(key)
            total = amount + (so_far.amount if so_far else 0)
            totals[key] = amended(so_far or event, {"amount": total})
        if source.has("deathtouch") and not is_player(event.subject):  # CR 704.5h
            game.deathtouched.append(event.subject)
        if event.name == "combat" and is_player(event.subject) and game.is_commander(event.source):
            _count_commander_damage(game, event)
    for event in events:
        if game.characteristics(event.source).has("lifelink"):  # CR 702.15b
            linked = event.source, event.player
            gains[linked] = gains.get(linked, 0) + event.amount
    floors = {
        p: game.adjusted("life floor", p, -LARGEST_NUMBER) for p, r, _ in totals if r == "life"
    }
    gained = [Event("gain life", p, p, dealer, amount) for (dealer, p), amount in gains.items()]
    yield from change_life_totals(game, gained)
    counters, losses = [], []
    for (entity, result, _), whole in totals.items():
        ctx, amount = Context(game, whole.source, whole.player), whole.amount
        if result == "life":
            if game.forbids("lose life to damage", entity):
                continue
            spare = game.player(entity).life - floors[entity]
            lost = min(amount, spare) if spare >= 0 else amount
            losses.append(Event("lose life", entity, entity, whole.source, lost))
        elif result in _COUNTERS_PUT:
            counters.append(putting(ctx, entity, result, amount))
        elif result == "loyalty":
            spare = game.counters(entity, result) - game.adjusted("loyalty floor", entity, 0)
            remove_counters(ctx, entity, result, min(amount, spare))
        elif result != "marked":
            remove_counters(ctx, entity, result, amount)
        elif game.exists(entity):
            game.update(entity, damage=min(game.obj(entity).damage + amount, LARGEST_NUMBER))
    yield from change_life_totals(game, losses)
    yield from put_together(game, counters)


def _results_of(game: Game, event: Event) -> Iterator[tuple[str, int]]:
    """`life` lost, damage `marked`, or a kind of counter, with how much."""
    source, types = game.characteristics(event.source), game.characteristics(event.subject).types
    if is_player(event.subject):
        infect = source.has("infect") or game.requires("take damage as from infect", event.subject)
        yield "poison" if infect else "life", event.amount  # CR 120.3b
        if event.name == "combat" and source.has("toxic"):  # CR 120.3g
            yield "poison", sum(k.number for k in source.abilities.of(Keyword) if k.name == "toxic")
    if "Planeswalker" in types:
        yield "loyalty", event.amount
    if "Battle" in types:
        yield "defense", event.amount
    if "Creature" in types:  # CR 120.3d
        withers = source.has("wither") or game.requires(
            "deal damage as though with wither", event.player
        )
        yield "-1/-1" if withers or source.has("infect") else "marked", event.amount


def _count_commander_damage(game: Game, event: Event) -> None:
    """CR 903.10a"""
    taken = dict(game.player(event.subject).notes.get("commander damage", {}))
    for name in game.commanders_in(event.source):
        key = game.obj(event.source).owner, name
        taken[key] = taken.get(key, 0) + event.amount
    game.remember(event.subject, "commander damage", taken)


def lethal_amount(game: Game, creature: int) -> int:
    """How much marked damage destroys a creature (CR 704.5g)."""
    characteristics = game.characteristics(creature)
    if game.requires("measure lethal damage by power", creature):
        return max(1, characteristics.power)
    return characteristics.toughness
