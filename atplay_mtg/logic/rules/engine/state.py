"""A position, as plain data. Its parts are immutable, so a copy is a few small dicts."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import Any, NamedTuple, TypeVar, get_args

from ..abilities import Activated, Static, Triggered
from ..characteristics import Characteristics
from ..terms import Cause, EventKind, Interruption, Step, Unsaid, Window, Zone
from ..text.vocabulary import FOREVER, Duration, Effect, Filter
from .notes import Notes
from .requests import FIRST_OBJECT, NOBODY

STEPS: tuple[Step, ...] = get_args(Step)
MAIN_STEPS: tuple[Step, ...] = ("main1", "main2")
COMBAT_STEPS = STEPS[4:10]
SHARED_ZONES: tuple[Zone, ...] = ("battlefield", "stack", "phased", "merged")
HIDDEN_ZONES: tuple[Zone, ...] = ("library", "hand", "sideboard")
# No trigger or copy is added past this many objects on the stack, so that a state can be published.
TALLEST_STACK = 1_500

EMPTY: Mapping[Any, Any] = MappingProxyType({})


class Frame(NamedTuple):
    """What an ability remembers between being created and being used."""

    source: int
    controller: int
    targets: Mapping[int, tuple[int, ...]] = EMPTY  # By `Target.index`.
    notes: Notes = EMPTY
    moved: Mapping[int, int] = EMPTY  # Objects it can follow into a new zone (CR 400.7).


class Obj(NamedTuple):
    """A card, token, copy, emblem or ability (CR 109.1). A new zone means a new id (CR 400.7)."""

    id: int
    owner: int
    zone: Zone
    card: str | None = None  # Its name in the pool, once that is public.
    slot: int = 0  # Where it is sealed, until then.
    controller: int = NOBODY  # Before control-changing effects.
    tapped: bool = False
    sick: bool = False  # CR 302.6
    damage: int = 0
    counters: Mapping[str, int] = EMPTY
    attached_to: int = NOBODY
    attacking: int = NOBODY
    blocked: bool = False
    blocking: tuple[int, ...] = ()
    face: int = 0
    face_down: bool = False
    seen: tuple[int, ...] = ()  # Who may look at it, where its zone would not let them.
    token: bool = False  # Also true of copies of spells and cards, which are not cards either.
    copy: Characteristics | None = None  # Copiable values that replace the printed ones.
    stamp: int = 0  # Its timestamp, if later than its id (CR 613.7).
    counter_stamps: Mapping[str, int] = EMPTY  # Of its keyword counters (CR 613.7c).
    held_by: int = NOBODY  # The controller last noticed, if not `controller`.
    ability: Activated | Triggered | None = None
    frame: Frame | None = None  # On the stack.
    notes: Notes = EMPTY


class Mana(NamedTuple):
    """One mana in a pool."""

    kind: str  # A letter of `WUBRGC`.
    snow: bool = False
    only_for: Filter | None = None  # The spells, or sources of abilities, that it may pay for.
    source: int = NOBODY  # Kept only for mana with a restriction or a rider.
    rider: Effect | None = None  # Done when it is spent, with the note `spent on` (CR 106.6).
    lasts: str = ""  # `end of combat` or `end of turn`, if it outlasts the step.
    made_by: str = ""  # The subtype of its source, if cards ask about mana from those.


class StandingPass(NamedTuple):
    """A player's binding offer to pass until some step (CR 732)."""

    turn: int
    step: Step
    unless: tuple[Interruption, ...] = ("spell", "ability", "attack")  # What ends it sooner.
    since: int = 0  # The first turn in which anything does.
    resolved: bool = False  # Whether it holds in that step until the stack is empty.


class PlayerState(NamedTuple):
    life: int = 20
    counters: Mapping[str, int] = EMPTY
    mana: tuple[Mana, ...] = ()
    # Unordered piles, top first. An empty pile stands for one card of the next larger pile.
    library: tuple[tuple[int, ...], ...] = ()
    lands_played: int = 0
    standing: StandingPass | None = None
    doomed: str = ""  # Why they lose when state-based actions are next checked.
    lost: bool = False
    commanders: tuple[str, ...] = ()
    designations: tuple[str, ...] = ()  # Such as `monarch`.
    notes: Notes = EMPTY
    windows: tuple[Window, ...] = ()


class Arrival(NamedTuple):
    """How an object will be in the zone that it is moving to."""

    controller: int = NOBODY
    tapped: bool = False
    counters: Mapping[str, int] = EMPTY
    attached_to: int = NOBODY
    attacking: int = NOBODY
    face: int = 0
    face_down: bool = False
    seen: tuple[int, ...] = ()
    copy: Characteristics | None = None
    depth: int = 0  # In a library: how many cards lie above it, or -1 for the bottom.
    effects: tuple[Static, ...] = ()  # Continuous effects that it has from the moment it arrives.
    notes: Notes = EMPTY


class Event(NamedTuple):
    """Something about to happen, or that has. Triggers watch for it by `kind`."""

    kind: EventKind
    subject: int = NOBODY  # What it happens to.
    player: int = NOBODY  # Who does it.
    source: int = NOBODY  # The object that causes it.
    amount: int = 0
    name: str = ""  # A kind of counter, a step, or the cause of a move.
    origin: Zone | Unsaid = ""
    dest: Zone | Unsaid = ""
    new: int = NOBODY  # What the subject became in its new zone.
    other: int = NOBODY
    arrival: Arrival | None = None
    detail: Any = None
    looks: tuple[tuple[int, str, Any], ...] = ()  # In the turn's history: see `looking_back`.

    def caused_by(self, *causes: Cause) -> bool:
        return self.name in causes

    def begins(self, *steps: Step) -> bool:
        return self.name in steps


class Ongoing(NamedTuple):
    """A continuous effect or delayed trigger made by a spell or ability (CR 611.2, 603.7)."""

    id: int  # Also its timestamp.
    ability: Static | Triggered | None
    frame: Frame
    locked: tuple[int, ...] | None = None  # What it affects, if fixed at the start (CR 611.2c).
    until: Duration = FOREVER
    began: int = 0
    once: bool = False  # Whether a delayed trigger is spent by triggering.
    afterwards: Effect | None = None  # Done as it ends (CR 610.3).


class Pending(NamedTuple):
    """An ability that has triggered and is not yet on the stack."""

    ability: Triggered
    frame: Frame


class Role(NamedTuple):
    """What an object was in a loop as it was shown."""

    zone: Zone
    name: str
    controller: int
    tapped: bool = False
    shown: int = 0  # The object itself, if it was there before the repetition began.
    nth_new: int = 0  # Or else which it was, from 1, of the new ones like it.


class LoopStep(NamedTuple):
    player: int
    question: str  # `play`, `end`, or the fingerprint of what was asked.
    keys: tuple[str, ...] = ()  # The answer, with a bare `#` for each of `roles`.
    roles: tuple[Role, ...] = ()
    passes: int = 0  # How often the player passed first.


class Loop(NamedTuple):
    """A loop that `player` is showing or, once it has `times`, repeating (CR 732.2)."""

    player: int
    since: int  # The first id of this repetition.
    steps: tuple[LoopStep, ...] = ()
    passes: int = 0  # The player's, since their last play.
    on_stack: bool = False  # Whether it began with something on the stack.
    times: int = 0
    done: int = 0
    at: int = 0  # The next step.
    stops: tuple[tuple[int, int], ...] = ()  # Who has priority after all, in which repetition.


class Gone(NamedTuple):
    """Last known information (CR 113.7a). `characteristics` is `None` if they were as printed."""

    obj: Obj
    characteristics: Characteristics | None = None


@dataclass
class State:
    players: tuple[PlayerState, ...]
    commander: bool = False
    by_agreement: bool = False
    turn: int = 0
    active: int = NOBODY
    step: Step = "untap"
    steps: tuple[Step, ...] = ()  # Those still to come this turn.
    in_order: int = NOBODY  # Whose turn it last was, extra turns aside.
    extra_turns: tuple[int, ...] = ()  # The last is taken first (CR 500.7).
    priority: int = NOBODY
    passes: int = 0
    scripted: bool = False  # Whether players are given priority even with nothing to do.
    winners: tuple[int, ...] | None = None
    next_id: int = FIRST_OBJECT
    ongoing: tuple[Ongoing, ...] = ()
    pending: tuple[Pending, ...] = ()
    history: tuple[Event, ...] = ()  # This turn's events.
    notes: Notes = field(default_factory=dict)
    turn_notes: Notes = field(default_factory=dict)  # Forgotten when the turn ends.
    work: int = 0  # Since a record had to begin: see `Referee`.
    asked: int = NOBODY  # Who was last asked anything.
    quiet: int = 0  # Resolutions since anyone did anything but pass.
    chain: tuple[int, ...] = ()  # These two are for `loops/mandatory.py`.
    lows: tuple[int, ...] = ()
    loop: Loop | None = None
    objects: dict[int, Obj] = field(default_factory=dict)
    gone: dict[int, Gone] = field(default_factory=dict)
    # An index of `objects`, oldest first. Shared zones belong to `NOBODY`.
    zones: dict[tuple[Zone, int], tuple[int, ...]] = field(default_factory=dict)

    def copy(self, objects_of: State | None = None) -> State:
        """Copies that will never change can share their objects, if those are the same."""
        twin = object.__new__(State)
        twin.__dict__ = dict(self.__dict__)  # Attributes are slow to read from a `copy` of it.
        twin.gone = self.gone.copy()
        if objects_of is None:
            twin.objects, twin.zones = self.objects.copy(), self.zones.copy()
        else:
            twin.objects, twin.zones = objects_of.objects, objects_of.zones
        return twin


_Part = TypeVar("_Part", Obj, PlayerState, Event, Characteristics)
_PLACES = {
    kind: {name: n for n, name in enumerate(kind._fields)}
    for kind in (Obj, PlayerState, Event, Characteristics)
}


def amended(part: _Part, changes: Mapping[str, Any]) -> _Part:
    """As `_replace`, which is several times slower with so many fields."""
    kind, values = type(part), list(part)
    places = _PLACES[kind]
    for name, value in changes.items():
        values[places[name]] = value
    return tuple.__new__(kind, values)


def zone_key(obj: Obj) -> tuple[Zone, int]:
    return obj.zone, NOBODY if obj.zone in SHARED_ZONES else obj.owner
