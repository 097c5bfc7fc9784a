"""The one path that events take: replacement effects first (CR 616), then triggers (CR 603.2)."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from ..terms import EventKind
from ..text.vocabulary import Replacement, Trigger
from .asking import choose_option
from .context import Active, Context
from .effort import MOST_IN_A_MOVE, reading, spend
from .looking_back import with_looks
from .notes import note_about
from .requests import NOBODY, Flow, is_player
from .state import Event, Pending, amended

if TYPE_CHECKING:
    from .game import Game
    from .listings import Watcher

# No card asks whether these happened earlier in the turn.
_FLEETING = frozenset(
    {"step", "tap", "untap", "mana", "mana ability", "state", "prevent", "activate for mana"}
)
# Bounds on a turn's history and on waiting triggers, so that a state can always be published.
LONGEST_HISTORY = 2_000
MOST_PENDING = 1_000
MOST_REPLACEMENTS = 64  # Of one event, which keeps within any Python's limit on recursion.

_SUPPRESSED = "suppressed"  # The detail of a death that causes no ability to trigger.
_NO_ARRIVAL = {"arrival": None}
Finder = Callable[["Game", Event], list[Active]]


class Foremost(Replacement):
    """A replacement that is applied before the others (CR 616.1b, 616.1c)."""


class Occurrence(Trigger):
    """A trigger that says for itself how simultaneous events count (CR 603.2c)."""

    def occasions(self, matched: list[Event]) -> list[list[Event]]:
        """The events, in groups that each trigger the ability once."""
        return [[event] for event in matched]


def applicable(game: Game, event: Event) -> list[Active]:
    return [active for active in game.rules(event.kind) if active.rule.applies(active, event)]


def propose(game: Game, event: Event, find: Finder = applicable) -> Flow[list[Event]]:
    """What happens when `event` would: itself, changed versions of it, or nothing."""
    spend(game)
    if find is applicable and event.kind not in game.board.rules:
        return [event]
    return (yield from _replace(game, event, find, ()))


def _replace(
    game: Game, event: Event, find: Finder, spent: tuple[object, ...]
) -> Flow[list[Event]]:
    # CR 614.5: an effect applies once to an event and to whatever it is replaced with.
    blocked = dict.fromkeys((*spent, *game.replacing))
    spend(game, 10 + 5 * len(game.board.rules.get(event.kind, ())) + len(blocked))
    if len(blocked) >= MOST_REPLACEMENTS:
        return [event]
    candidates = find(game, event)
    found = [pair for pair in _marked(candidates) if pair[1] not in blocked] if candidates else []
    if not found:
        return [event]
    found = [pair for pair in found if isinstance(pair[0].rule, Foremost)] or found
    rules, position = [active.rule for active, _ in found], 0
    if not all(rule.commutes for rule in rules) and any(rule != rules[0] for rule in rules):
        labels = [f"{game.name(a.ctx.source)}: {a.static.text}".rstrip(": ") for a, _ in found]
        chooser = game.controller(event.subject) if event.subject != NOBODY else event.player
        position = yield from choose_option(
            found[0][0].ctx, chooser, labels, "Choose the effect to apply first", "replacement"
        )
    active, mark = found[position]
    ctx = _answering(active.ctx, event)
    outer, game.replacing = game.replacing, (*blocked, mark)
    instead = yield from active.rule.replace(active._replace(ctx=ctx), event)
    game.replacing = outer
    results: list[Event] = []
    for changed in instead:
        results += yield from _replace(game, changed, find, (*spent, mark))
    return results


def _answering(shared: Context, event: Event) -> Context:
    """Contexts on the board are shared, so an effect gets its own to take notes in."""
    ctx = Context.thaw(shared.game, shared.freeze())
    ctx.notes.pop("events", None)
    ctx.notes["event"] = event
    return ctx


def _marked(found: list[Active]) -> list[tuple[Active, object]]:
    """Each effect with a mark that tells it even from a twin on the same object."""
    marked: list[tuple[Active, object]] = []
    seen: dict[object, int] = {}
    for active in found:
        key = active.ongoing if active.ongoing != NOBODY else (active.ctx.source, active.rule)
        seen[key] = seen.get(key, 0) + 1
        marked.append((active, (key, seen[key])))
    return marked


def emit(game: Game, *events: Event, before: dict[EventKind, list[Watcher]] | None = None) -> None:
    """Record events that happened at once. `before` is who was watching just before a move."""
    state, happened, lasting = game.state, [], []
    for event in events:
        plain = amended(event, _NO_ARRIVAL) if event.arrival else event
        if _lasts(plain) and len(state.history) < LONGEST_HISTORY:
            lasting.append(plain := with_looks(game, plain))
        happened.append(plain)
    if lasting:
        state.history = (*state.history, *lasting)[:LONGEST_HISTORY]
        game.touch(minor=True)
    spend(game, 20 * len(events))
    if game.board.watchers or before:
        _tell_watchers(game, happened, before)


def _tell_watchers(
    game: Game, events: list[Event], before: dict[EventKind, list[Watcher]] | None
) -> None:
    watchers = game.board.watchers
    for kind in dict.fromkeys([event.kind for event in events]):
        if kind not in watchers and not (before and kind in before):
            continue
        batch = [event for event in events if event.kind == kind]
        subjects = {entity for event in batch for entity in (event.subject, event.new)}
        for watcher in _concerned(before.get(kind, ()), subjects) if before else ():
            _notify(game, watcher, [e for e in batch if watcher.ability.trigger.looks_back(e)])
        for watcher in _concerned(watchers.get(kind, ()), subjects):
            looks_back = watcher.ability.trigger.looks_back
            _notify(game, watcher, [e for e in batch if before is None or not looks_back(e)])
    if before is not None and game.state.pending:
        _follow_auras(game, events)


def _concerned(watchers: Sequence[Watcher], subjects: set[int]) -> list[Watcher]:
    """Leaves out, quickly, the abilities of permanents that watch only for their own events."""
    return [
        watcher
        for watcher in watchers
        if not watcher.ability.trigger.about_itself
        or watcher.ctx.source in subjects
        or watcher.ctx.moved
    ]


def _follow_auras(game: Game, moves: Sequence[Event]) -> None:
    """An Aura's trigger on its permanent leaving finds the Aura in the graveyard (CR 400.7f)."""
    buried = {e.subject: e.new for e in moves if e.dest == "graveyard"}

    def followed(pending: Pending) -> Pending:
        frame, cause = pending.frame, pending.frame.notes.get("event")
        aura = game.obj(frame.source)
        if aura.id not in buried or not cause or cause.kind != "move":
            return pending
        if cause.subject != aura.attached_to:
            return pending
        return pending._replace(
            frame=frame._replace(moved={**frame.moved, aura.id: buried[aura.id]})
        )

    game.state.pending = tuple(map(followed, game.state.pending))


def _lasts(event: Event) -> bool:
    if event.kind == "move" and event.dest == "stack":  # The cast is recorded already.
        return event.origin == "graveyard"  # Cards ask whether a card left it this turn.
    return event.kind not in _FLEETING


def _notify(game: Game, watcher: Watcher, events: Sequence[Event]) -> None:
    trigger = watcher.ability.trigger
    if not events or (len(game.state.pending) >= MOST_PENDING and watcher.ongoing == NOBODY):
        return
    game.effort += len(events)
    if game.effort > MOST_IN_A_MOVE:
        spend(game)
    matched = [e._replace(looks=()) for e in events if trigger.matches(watcher.ctx, e)]
    if matched and ("can't", "cause triggers") in game.board.rules:
        matched = [event for event in matched if not _trigger_suppressed(game, watcher, event)]
    if matched and matched[0].kind == "move":
        matched = [
            e for e in matched if e.detail != _SUPPRESSED or _still_triggers(game, watcher, e)
        ]
    if not matched:
        return
    for group in _occasions(trigger, matched):
        ctx = _answering(watcher.ctx, group[0])
        if group[0].kind == "control" and trigger.looks_back(group[0]):  # CR 603.10d
            ctx.controller = group[0].other
        if len(group) > 1 or trigger.once_per_batch:
            ctx.notes["events"] = tuple(group)
        moves = [e for e in group if e.new != NOBODY and not is_player(e.subject)]
        ctx.moved.update({e.subject: e.new for e in moves})  # CR 400.7e
        _trigger(game, watcher, ctx)


def _trigger_suppressed(game: Game, watcher: Watcher, event: Event) -> bool:
    """Whether a permanent is entering in a way that causes no ability to trigger."""
    entering = event.kind == "move" and event.dest == "battlefield"
    real = entering and not watcher.ability.immediate
    return real and game.forbids("cause triggers", event.new, watcher.ctx.source)


def noting_suppression(game: Game, move: Event) -> Event:
    """A move about to happen, marked if it is a death that causes no ability to trigger."""
    dies = (move.origin, move.dest) == ("battlefield", "graveyard")
    quiet = dies and game.forbids("cause triggers by dying", move.subject)
    return move._replace(detail=_SUPPRESSED) if quiet else move


def _still_triggers(game: Game, watcher: Watcher, death: Event) -> bool:
    """A sacrifice still does, and so may what looks only at the game afterwards (CR 603.10)."""
    trigger = watcher.ability.trigger
    if watcher.ability.immediate or trigger.on_the_deed(watcher.ctx, death):
        return True
    silenced = game.rules(("can't", "cause triggers by dying")) and watcher.ctx.source != death.new
    return not (trigger.looks_back(death) or silenced or watcher.ongoing != NOBODY)


def _occasions(trigger: Trigger, matched: list[Event]) -> list[list[Event]]:
    if isinstance(trigger, Occurrence):
        return trigger.occasions(matched)
    return [matched] if trigger.once_per_batch else [[event] for event in matched]


def _trigger(game: Game, watcher: Watcher, ctx: Context) -> None:
    ability = watcher.ability
    game.effort += 20
    if ability.condition is not None:
        spend(game, reading(game, ability.condition))
    if ability.condition is not None and not ability.condition.holds(ctx):  # CR 603.4
        if ability.trigger.is_a_step and any(
            made.id == watcher.ongoing and made.once for made in game.state.ongoing
        ):
            game.end(watcher.ongoing)  # "The next end step" does not come again.
        return
    if (
        ability.per_turn
        and game.tally(note_about("triggered", f"{ctx.source} {ability.text}")) > ability.per_turn
    ):
        return
    if watcher.ongoing != NOBODY:
        made = next((e for e in game.state.ongoing if e.id == watcher.ongoing), None)
        if made is None:
            return
        if made.once:  # CR 603.7b
            game.end(made.id)
    frame = ctx.freeze()
    echoing = _echoing(game, watcher) if watcher.echoing is None else watcher.echoing
    for _ in range(1 + sum(each.rule.echoes(each, ability.trigger, ctx) for each in echoing)):
        queue(game, Pending(ability, frame))


def _echoing(game: Game, watcher: Watcher) -> tuple[Active, ...]:
    """The effects that may make this ability trigger an additional time (CR 603.2d)."""
    own = watcher.ongoing == NOBODY and not watcher.ability.immediate
    found = game.rules("trigger again") if own else ()
    return tuple([active for active in found if active.rule.reaches(active, watcher.ctx.source)])


def watching(game: Game) -> dict[EventKind, list[Watcher]]:
    """Who is watching just before a move, for triggers that look back in time (CR 603.10a)."""
    watchers = game.board.watchers
    if "trigger again" not in game.board.rules:
        return watchers
    return {
        kind: [watcher._replace(echoing=_echoing(game, watcher)) for watcher in some]
        for kind, some in watchers.items()
    }


def queue(game: Game, pending: Pending) -> None:
    """Have an ability put on the stack the next time a player would get priority."""
    if len(game.state.pending) < MOST_PENDING:
        game.state.pending += (pending,)
