"""A game in progress: its state, and the questions that every rule asks of it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from ..abilities import ANYWHERE, Static, Triggered
from ..characteristics import BLANK, FACE_DOWN, Card, Cards, Characteristics
from ..kept import kept
from ..layers import Board
from ..terms import EventKind, GameAction, RuleNumber, Step, Topic, Zone
from ..text.vocabulary import FOREVER, Duration
from .context import Active, Context
from .effort import MAJOR, MINOR
from .listings import Listing
from .notes import NoteKey
from .requests import FIRST_OBJECT, NOBODY, Answer, Known, Request
from .state import (
    EMPTY,
    SHARED_ZONES,
    Event,
    Gone,
    Obj,
    Ongoing,
    PlayerState,
    State,
    amended,
    zone_key,
)

_NOTHING = Obj(NOBODY, NOBODY, "nowhere")
_AMONG_PERMANENTS = ("battlefield", "phased", "merged")
_NO_CARD = Card("", "normal", (BLANK,), BLANK)
# Changes to these fields cannot alter what a steady effect does.
_MINOR = frozenset(
    {"tapped", "sick", "damage", "attacking", "blocked", "blocking", "seen", "frame"}
)


class Supposition:
    """Puts a value in a table for the length of a `with` block."""

    def __init__(self, table: dict[int, Any], entity: int, value: Any) -> None:
        self._table, self._entity, self._value = table, entity, value

    def __enter__(self) -> None:
        self._before = self._table.get(self._entity)
        self._table[self._entity] = self._value

    def __exit__(self, *error: object) -> None:
        if self._before is None:
            del self._table[self._entity]
        else:
            self._table[self._entity] = self._before


class Game:
    def __init__(self, cards: Cards, state: State) -> None:
        self.cards = cards
        self.log: list[str] = []
        self.known: Known = EMPTY
        self.picks = 0  # Since anyone last chose or had priority.
        self.exchanges: list[tuple[Request, Answer]] = []  # What was asked in this move.
        self.effort = 0  # Steps of work in this move.
        self.changes = 0  # Since steps were last charged.
        self.written: dict[int, Any] = {}  # Each object as it was last saved.
        self._board: Board | None = None  # The same as `board`, while that is worked out.
        self.restore(state)

    def restore(self, state: State) -> None:
        self.state = state
        self.objects_changed = True  # Since the last checkpoint.
        self.forget_board()
        self.settled = False  # Whether state-based actions are known to find nothing.
        self.listings: dict[int, Listing] = {}  # As of the last board.
        self.standing_memo: dict[Any, Any] = {}  # For answers that hold until a player leaves.
        self.replacing: tuple[object, ...] = ()  # Replacement effects being carried out.
        self.entering: tuple[int, ...] = ()  # What is about to enter the battlefield at once.
        self.deathtouched: list[int] = []  # Since state-based actions were last checked.
        self.dying: tuple[int, ...] = ()  # In the same event as a loss that is being replaced.
        self.used_up: list[int] = []  # "Next time" effects that end once this damage is dealt.
        self.arrivals: list[int] = []  # Tokens and commanders that moved since then.
        self.memo: dict[Any, Any] = {}  # For answers that hold until anything changes.
        self.lasting_memo: dict[Any, Any] = {}  # For those that a new step leaves true.
        # Objects off the battlefield whose static or triggered abilities work where they are.
        self.active_off_battlefield = {
            obj.id
            for obj in state.objects.values()
            if (obj.card or obj.copy) and self._works_off_battlefield(obj)
        }

    # Objects

    def obj(self, entity: int) -> Obj:
        """An object as it is, or as it last was. A player reads as an object that is nowhere."""
        obj = self.state.objects.get(entity)
        if obj is not None:
            return obj
        gone = self.state.gone.get(entity)
        return gone.obj if gone else _NOTHING

    def exists(self, entity: int) -> bool:
        if entity < FIRST_OBJECT:
            return entity >= 0 and not self.state.players[entity].lost
        obj = self.state.objects.get(entity)
        return obj is not None and obj.zone != "phased"

    def zone(self, zone: Zone, owner: int = NOBODY) -> tuple[int, ...]:
        """What is in a zone, oldest first; with no owner, in everyone's."""
        zones = self.state.zones
        if owner != NOBODY or zone in SHARED_ZONES:
            return zones.get((zone, owner), ())
        found: tuple[int, ...] = ()
        for seat in range(len(self.state.players)):
            found += zones.get((zone, seat), ())
        return found

    @property
    def battlefield(self) -> tuple[int, ...]:
        return self.state.zones.get(("battlefield", NOBODY), ())

    @property
    def stack(self) -> tuple[int, ...]:
        return self.state.zones.get(("stack", NOBODY), ())

    def graveyard_in_order(self, owner: int) -> list[int]:
        """Bottom first (CR 404.2). A card that was reordered has a new timestamp."""
        return sorted(self.zone("graveyard", owner), key=lambda i: self.obj(i).stamp or i)

    def card(self, obj: Obj) -> Card:
        """The card an object is, or a blank one if it is not a card or nobody here knows it."""
        name = obj.card or self.known.get(obj.slot)
        return self.cards.card(name) if name else _NO_CARD

    def is_unopened(self, entity: int) -> bool:
        obj = self.obj(entity)
        return obj.slot != 0 and obj.slot not in self.known

    def printed(self, obj: Obj) -> Characteristics:
        """An object's characteristics before any continuous effect."""
        in_play = obj.zone in SHARED_ZONES
        if obj.face_down:
            return obj.notes.get("face down as", FACE_DOWN) if in_play else BLANK
        if obj.copy is not None:
            return obj.copy
        card = self.cards.card(obj.card) if obj.card else self.card(obj)
        return card.faces[obj.face] if in_play else card.whole

    @kept
    def board(self) -> Board:
        # Conditions consult the board while it is being built.
        board = self.board = self._board = Board(self)
        known, self.known = self.known, EMPTY
        board.build()
        self.known = known
        return board

    def forget_board(self) -> None:
        if self._board is not None:
            self._board = None
            del self.board

    def characteristics(self, entity: int) -> Characteristics:
        """An object's characteristics now, or as they last were. A player has none."""
        board = self.board
        characteristics = board.characteristics.get(entity)
        if characteristics is not None:
            return characteristics
        obj = self.state.objects.get(entity)
        if obj is not None:
            return board.apart(obj)
        gone = self.state.gone.get(entity)
        return (gone.characteristics or self.printed(gone.obj)) if gone else BLANK

    def copiable(self, entity: int) -> Characteristics:
        """CR 707.2"""
        obj = self.obj(entity)
        values = self.board.copied.get(entity) or self.printed(obj)
        return values if self.card(obj).layout == "flip" else values.as_copied()

    def controller(self, entity: int) -> int:
        """Who controls an object, or else owns it (CR 108.4a). A player answers for themselves."""
        if entity < FIRST_OBJECT:
            return entity
        changed = self.characteristics(entity).controller
        if changed != NOBODY:
            return changed
        obj = self.obj(entity)
        return obj.owner if obj.controller == NOBODY else obj.controller

    def permanents(self, player: int) -> Sequence[int]:
        return self.board.controlled[player]

    def creatures(self, player: int) -> list[int]:
        board = self.board
        return [i for i in board.controlled[player] if "Creature" in board.characteristics[i].types]

    def attachments(self, entity: int) -> list[int]:
        return [i for i in self.battlefield if self.state.objects[i].attached_to == entity]

    def counters(self, entity: int, kind: str) -> int:
        holder = self.player(entity) if 0 <= entity < FIRST_OBJECT else self.obj(entity)
        return holder.counters.get(kind, 0)

    def mana_value(self, entity: int) -> int:
        """CR 202.3e: X counts only on the stack."""
        obj, characteristics = self.obj(entity), self.characteristics(entity)
        x: int = obj.notes.get("x", 0) if obj.zone == "stack" else 0
        return characteristics.mana_value + x * characteristics.cost.count("{X}")

    def is_sick(self, entity: int) -> bool:
        """Whether a creature is too new to attack or use {T} (CR 302.6)."""
        characteristics = self.characteristics(entity)
        return (
            self.obj(entity).sick
            and "Creature" in characteristics.types
            and not characteristics.has("haste")
        )

    def is_commander(self, entity: int) -> bool:
        return bool(self.commanders_in(entity)) and self.obj(entity).zone != "merged"

    def commanders_in(self, entity: int) -> list[str]:
        """The commanders among the cards that represent an object (CR 903.3b, 903.3c)."""
        obj = self.obj(entity)
        names = self.player(obj.owner).commanders
        parts = (obj, *map(self.obj, obj.notes.get("beneath", ()))) if names else ()
        return [part.card for part in parts if part.card and part.card in names and not part.token]

    def name(self, entity: int) -> str:
        """How the log refers to a player or object."""
        if 0 <= entity < FIRST_OBJECT:
            return f"{{p{entity + 1}}}"
        obj = self.obj(entity)
        if obj.ability and obj.frame:
            return f"{self.name(obj.frame.source)}'s ability"
        return self.characteristics(entity).name or (
            "a face-down card" if obj.face_down else "a card"
        )

    # Players

    def player(self, seat: int) -> PlayerState:
        return self.state.players[seat]

    def turn_order(self, first: int = NOBODY) -> list[int]:
        """Those still playing, from `first` or else the active player (CR 101.4)."""
        state = self.state
        first = max(state.active, 0) if first == NOBODY else first
        key = "turn order", first, state.notes.get("reversed order")
        order: list[int] | None = self.standing_memo.get(key)
        if order is None:
            seats = [*range(first, len(state.players)), *range(first)]
            if key[2]:
                seats[1:] = seats[:0:-1]
            order = self.standing_memo[key] = [s for s in seats if not state.players[s].lost]
        return order.copy()

    def leftwards(self, seat: int) -> list[int]:
        """The others still playing, from the left of `seat`, whichever way turns go."""
        return self.opponents(seat)[:: -1 if self.state.notes.get("reversed order") else 1]

    def opponents(self, seat: int) -> list[int]:
        return [other for other in self.turn_order(seat) if other != seat]

    # Rules that effects have changed

    def rules(self, topic: Topic) -> Sequence[Active]:
        found = self.board.rules.get(topic)
        return [active for active in found if active.static.in_force(active.ctx)] if found else ()

    def _says(self, topic: Topic, entity: int, other: int) -> bool:
        for active in self.board.rules[topic]:
            if active.affects(entity) and active.static.in_force(active.ctx):
                only = active.rule.other
                if only is None or (other != NOBODY and only.matches(active.ctx, other)):
                    return True
        return False

    def forbids(self, action: GameAction, entity: int, other: int = NOBODY) -> bool:
        topic: Topic = "can't", action
        return topic in self.board.rules and self._says(topic, entity, other)

    def requires(self, action: GameAction, entity: int, other: int = NOBODY) -> bool:
        topic: Topic = "must", action
        return topic in self.board.rules and self._says(topic, entity, other)

    def permits(self, action: GameAction, entity: int, other: int = NOBODY) -> bool:
        topic: Topic = "may", action
        return topic in self.board.rules and self._says(topic, entity, other)

    def adjusted(self, number: RuleNumber, entity: int, value: int) -> int:
        for active in self.rules(number) if number in self.board.rules else ():
            if active.affects(entity):
                value = active.ctx.signed(active.rule.amount) + (0 if active.rule.sets else value)
        return value

    def this_turn(self, kind: EventKind) -> list[Event]:
        return [event for event in self.state.history if event.kind == kind]

    # Looking at things as they might be

    @contextmanager
    def seeing(self, known: Known) -> Iterator[None]:
        """Read hidden cards as one viewer knows them. Nothing may change meanwhile."""
        before, self.known = self.known, known
        try:
            yield
        finally:
            self.known = before

    def supposing(self, entity: int, characteristics: Characteristics) -> Supposition:
        """Read an object as if it had these characteristics. Nothing may change meanwhile."""
        return Supposition(self.board.characteristics, entity, characteristics)

    # Raw changes. No replacement effect or trigger sees these, so rules call `actions` instead.

    def touch(self, *, minor: bool = False) -> None:
        """Forget what was worked out from the state, after changing it."""
        self.changes |= MINOR if minor else MAJOR
        self.settled = False
        if self.memo or self.lasting_memo:
            self.memo, self.lasting_memo = {}, {}
        if self._board is not None and not (minor and self._board.steady):
            self.forget_board()

    def begin_step(self, step: Step) -> None:
        settled, lasting, self.state.step = self.settled, self.lasting_memo, step
        self.touch(minor=True)
        if self._board is not None:
            self.settled, self.lasting_memo = settled, lasting

    def new_id(self, count: int = 1) -> int:
        self.state.next_id += count
        return self.state.next_id - count

    def _works_off_battlefield(self, obj: Obj) -> bool:
        if (obj.card is None and obj.copy is None) or obj.zone in _AMONG_PERMANENTS:
            return False
        zones = self.printed(obj).abilities.passive_zones
        return obj.zone in zones or ANYWHERE in zones

    def _placed(self, obj: Obj) -> None:
        state = self.state
        state.objects[obj.id], self.objects_changed = obj, True
        if state.by_agreement and obj.card and self.card(obj).refused:
            agreed = state.notes.get("by agreement", ())
            state.notes = {**state.notes, "by agreement": tuple(sorted({*agreed, obj.card}))}
        if self._works_off_battlefield(obj):
            self.active_off_battlefield.add(obj.id)
        if obj.ability:  # No characteristic depends on an ability on the stack, but timing does.
            self.memo = {}
        else:
            off_battlefield = obj.zone != "battlefield"
            self.touch(minor=off_battlefield and obj.id not in self.active_off_battlefield)

    def add(self, obj: Obj) -> None:
        key, zones = zone_key(obj), self.state.zones
        held = zones.get(key, ())
        zones[key] = (*held, obj.id) if not held or held[-1] < obj.id else _with(held, obj.id)
        if obj.token or (self.state.commander and obj.card):
            self.arrivals.append(obj.id)
        self._placed(obj)

    def remove(self, entity: int, last_known: Characteristics | None = None) -> Obj:
        state = self.state
        obj, self.objects_changed = state.objects.pop(entity), True
        key = zone_key(obj)
        held = state.zones[key]
        at = held.index(entity)
        state.zones[key] = held[:at] + held[at + 1 :]
        if obj.card or obj.copy or obj.zone in SHARED_ZONES:
            changed = last_known is not None and last_known != self.printed(obj)
            state.gone[entity] = Gone(obj, last_known if changed else None)
        self.touch(minor=obj.zone != "battlefield" and entity not in self.active_off_battlefield)
        self.active_off_battlefield.discard(entity)
        return obj

    def update(self, entity: int, **changes: Any) -> None:
        obj = amended(self.state.objects[entity], changes)
        if _MINOR.issuperset(changes):
            self.state.objects[entity], self.objects_changed = obj, True
            if obj.ability is None:
                self.touch(minor=True)
        else:
            if entity in self.active_off_battlefield:
                self.active_off_battlefield.discard(entity)
                self.touch()
            self._placed(obj)

    def remember(self, entity: int, name: NoteKey, value: Any) -> None:
        """Keep a note on an object or player."""
        if entity < FIRST_OBJECT:
            self.update_player(entity, notes={**self.player(entity).notes, name: value})
        elif entity in self.state.objects:
            self.update(entity, notes={**self.obj(entity).notes, name: value})

    def note_for_turn(self, name: NoteKey, value: Any) -> None:
        """Keep this until the turn ends. Call `touch` if a continuous effect may read it."""
        self.state.turn_notes = {**self.state.turn_notes, name: value}

    def tally(self, name: NoteKey, amount: int = 1) -> int:
        """Add to a count that lasts for this turn, and give the total."""
        total: int = self.state.turn_notes.get(name, 0) + amount
        self.note_for_turn(name, total)
        self.touch(minor=True)
        return total

    def update_player(self, seat: int, **changes: Any) -> None:
        players = list(self.state.players)
        players[seat] = amended(players[seat], changes)
        self.state.players = tuple(players)
        if "lost" in changes:
            self.standing_memo = {}
        # A steady effect may depend on these, as the Ring's and a change of control do.
        self.touch(minor="notes" not in changes and "lost" not in changes)

    def lapse_standing_passes(self) -> None:
        self.state.players = tuple([each._replace(standing=None) for each in self.state.players])

    def begin(
        self,
        ctx: Context,
        ability: Static | Triggered | None,
        until: Duration = FOREVER,
        **details: Any,
    ) -> int:
        """Start a continuous effect or set up a delayed trigger. `details` are `Ongoing`'s."""
        state = self.state
        made = Ongoing(self.new_id(), ability, ctx.freeze(), None, until, state.turn)
        state.ongoing += (made := made._replace(**details),)
        delayed = isinstance(ability, Triggered)  # It alters nothing, so the layers still hold.
        if delayed and self._board:
            self._board.add_delayed_trigger(made)
        self.touch(minor=delayed)
        return made.id

    def revise(self, ongoing: int, ability: Static | Triggered) -> None:
        """Change what an ongoing effect does, as when a shield is partly used."""
        self.state.ongoing = tuple(
            e._replace(ability=ability) if e.id == ongoing else e for e in self.state.ongoing
        )
        self.touch()

    def end(self, ongoing: int) -> None:
        self.state.ongoing = tuple(e for e in self.state.ongoing if e.id != ongoing)
        self.touch()


def _with(ids: tuple[int, ...], entity: int) -> tuple[int, ...]:
    return tuple(sorted((*ids, entity)))
