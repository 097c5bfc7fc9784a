"""Trigger conditions (CR 603). Replacement effects use them too, to say what they replace."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import cast

from ..abilities import ANYWHERE
from ..combat.combatants import attackers, blockers
from ..engine.context import Active, Context
from ..engine.events import MOST_PENDING, Occurrence
from ..engine.looking_back import was
from ..engine.requests import FIRST_OBJECT, NOBODY
from ..engine.state import HIDDEN_ZONES, Event
from ..kept import kept
from ..terms import AbilityZone, Cause, EventKind, EventRole, Unsaid, Zone
from .mentions import EventAmount, EventPart, Mention
from .selectors import Attached, Both, Every, OwnerOf, Some
from .state_triggers import OfEachPermanent
from .structure import NextStep
from .vocabulary import THIS, Condition, Ref, Rule, Trigger

_MEASURED = ("gain life", "lose life", "counters", "remove counters", "prevent")
_AMOUNT = Mention(EventAmount(), "amount")


def involves(ctx: Context, ref: Ref | None, entity: int) -> bool:
    """Whether a part of an event is what the text describes. `None` describes anything."""
    if ref is None:
        return True
    if isinstance(ref, Both):
        return any(involves(ctx, part, entity) for part in ref.parts)
    if isinstance(ref, Some | Every):
        zones = ref.what.zones
        there = not zones or entity < FIRST_OBJECT or ctx.game.obj(entity).zone in zones
        return there and ref.what.matches(ctx, entity)
    return ref.includes(ctx, entity) or (
        bool(ctx.moved) and entity in ctx.still_there(ref.find(ctx))
    )


def as_damage_source(ctx: Context, source: int, test: Callable[[int], bool]) -> bool:
    """Whether `test` holds of a source of damage, which an effect may make colorless (CR 609.7)."""
    game = ctx.game
    if not game.requires("deal damage as a colorless source", source):
        return test(source)
    with game.supposing(source, game.characteristics(source)._replace(colors="")):
        return test(source)


def several(ref: Ref | None) -> bool:
    """Whether it says "one or more"."""
    if isinstance(ref, Both):
        return any(map(several, ref.parts))
    return isinstance(ref, Every) or (isinstance(ref, Some) and ref.most != 1)


def _grouped(events: list[Event], key: Callable[[Event], object]) -> list[list[Event]]:
    groups: dict[object, list[Event]] = {}
    for event in events:
        groups.setdefault(key(event), []).append(event)
    return list(groups.values())


def _offers(**parts: Ref | None) -> tuple[Mention, ...]:
    """What fitted each description. A target or a pronoun is a mention already."""
    return tuple(
        Mention(EventObject(role) if role == "subject" else EventPart(role), ref)
        for role, ref in cast(dict[EventRole, Ref | None], parts).items()
        if isinstance(ref, Some | Every | Both | Attached) or ref == THIS
    )


class EventObject(EventPart):
    """An event's subject: as it last was if it left the battlefield, and else as it now is."""

    def find(self, ctx: Context) -> list[int]:
        events = ctx.events
        found = (
            e.subject if e.new == NOBODY or e.origin == "battlefield" else e.new for e in events
        )
        return list(dict.fromkeys(found))


class Happens(Occurrence):
    """An event of this `kind` whose parts are as described."""

    kind: EventKind
    subject: Ref | None = None
    player: Ref | None = None
    other: Ref | None = None
    source: Ref | None = None
    name: str | None = None
    origins: tuple[Zone, ...] = ()
    together: bool = False  # Once for all that one player does at a time: "whenever you attack".
    singly: bool = False  # Once for each of its amount: "whenever a counter is put".

    @property
    def watches(self) -> tuple[EventKind, ...]:
        return (self.kind,)

    @property
    def zone(self) -> AbilityZone:
        return "stack" if self.kind == "cast" and self.subject == THIS else "battlefield"

    def introduces(self) -> tuple[Mention, ...]:
        parts = _offers(
            subject=self.subject, player=self.player, other=self.other, source=self.source
        )
        return (*parts, _AMOUNT) if self.kind in _MEASURED else parts

    def matches(self, ctx: Context, event: Event) -> bool:
        return (
            event.kind == self.kind
            and self.name in (None, event.name)
            and involves(ctx, self.player, event.player)
            and involves(ctx, self.subject, event.subject)
            and involves(ctx, self.other, event.other)
            and involves(ctx, self.source, event.source)
            and (not self.origins or event.origin in self.origins)
            and not self._host_was_spent(ctx, event)
        )

    def _host_was_spent(self, ctx: Context, event: Event) -> bool:
        """An ability is activated once paid for, by when its source may be gone (CR 602.2b)."""
        activates = self.kind in ("activate", "activate for mana")
        return (
            activates and isinstance(self.subject, Attached) and not ctx.game.exists(event.subject)
        )

    def occasions(self, matched: list[Event]) -> list[list[Event]]:
        if self.singly:
            return [
                [e._replace(amount=1)] for e in matched for _ in range(min(e.amount, MOST_PENDING))
            ]
        if not (self.together or several(self.subject)):
            return (
                _grouped(matched, lambda e: e.subject)
                if self.kind in ("block", "counters")
                else [[e] for e in matched]
            )
        each = isinstance(self.other, Some) and not several(self.other)
        return _grouped(matched, lambda e: (self.player and e.player, each and e.other))


class Moves(Occurrence):
    """A change of zone. No `origins`, or no `dests`, means any."""

    what: Ref
    origins: tuple[Zone, ...] = ()
    dests: tuple[Zone, ...] = ()
    cause: Cause | Unsaid = ""
    player: Ref | None = None  # Who does it.
    owner: Ref | None = None  # Whose graveyard, library or hand it is.

    watches = ("move",)

    @property
    def zone(self) -> AbilityZone:
        if self.what != THIS or self.origins == ("battlefield",) or self.dests == ("battlefield",):
            return "battlefield"
        return "graveyard" if self.origins == ("graveyard",) else ANYWHERE

    def introduces(self) -> tuple[Mention, ...]:
        offers = _offers(subject=self.what, player=self.player)
        if isinstance(self.owner, Some) and self.player is None and not several(self.what):
            return (*offers, Mention(OwnerOf(EventObject("subject")), "player", plural=False))
        return offers

    @kept
    def about_itself(self) -> bool:
        return type(self) is Moves and self.what == THIS

    def on_the_deed(self, ctx: Context, event: Event) -> bool:
        return bool(self.cause) and self.matches(ctx, event)

    def looks_back(self, event: Event) -> bool:
        from_play = self.origins == ("battlefield",) and event.origin == "battlefield"
        leaving = self.origins == ("graveyard",) and not self.dests and event.origin == "graveyard"
        return from_play or leaving or (event.dest in HIDDEN_ZONES and event.dest in self.dests)

    def matches(self, ctx: Context, event: Event) -> bool:
        if (self.dests and event.dest not in self.dests) or self.cause not in ("", event.name):
            return False
        if (self.origins and event.origin not in self.origins) or event.kind != "move":
            return False
        named_earlier = not (isinstance(self.what, Some | Every | Both) or self.what == THIS)
        as_it_was = event.new == NOBODY or named_earlier or self.looks_back(event)
        entity = event.subject if as_it_was else event.new
        return (
            involves(ctx, self.what, entity)
            and involves(ctx, self.player, event.player)
            and (self.owner is None or involves(ctx, self.owner, ctx.game.obj(entity).owner))
        )

    def occasions(self, matched: list[Event]) -> list[list[Event]]:
        if several(self.what):
            return _grouped(matched, lambda event: self.player and event.player)
        return [[event] for event in matched]


class Deals(Occurrence):
    """Damage. `how` is `combat`, `noncombat`, or empty for either."""

    source: Ref | None = None
    recipient: Ref | None = None
    how: str = ""
    least: int = 0

    watches = ("damage",)

    def introduces(self) -> tuple[Mention, ...]:
        return (*_offers(source=self.source, subject=self.recipient), _AMOUNT)

    def matches(self, ctx: Context, event: Event) -> bool:
        return (
            event.kind == "damage"
            and as_damage_source(ctx, event.source, partial(involves, ctx, self.source))
            and (not self.how or (self.how == "combat") == (event.name == "combat"))
            and involves(ctx, self.recipient, event.subject)
            and event.amount >= self.least
        )

    def occasions(self, matched: list[Event]) -> list[list[Event]]:
        by_source, by_recipient = (r is not None and not several(r) for r in self.field_values[:2])
        return _grouped(matched, lambda e: (by_source and e.source, by_recipient and e.subject))


class Foe(EventPart):
    """The creature that `of` blocks or is blocked by."""

    of: Ref

    def find(self, ctx: Context) -> list[int]:
        event = ctx.event
        return [event.other if self.of.includes(ctx, event.subject) else event.subject]


class Blocks(Occurrence):
    """One creature blocking another: `side` is `blocks`, `blocked` or `either` (CR 509.3)."""

    creature: Ref
    foe: Ref
    side: str

    watches = ("block", "enter blocking")

    def introduces(self) -> tuple[Mention, ...]:
        if self.side == "either":
            return (Mention(Foe("other", self.creature), self.foe),)
        if self.side == "blocks":
            return _offers(subject=self.creature, other=self.foe)
        return _offers(other=self.creature, subject=self.foe)

    def matches(self, ctx: Context, event: Event) -> bool:
        pairs = {"blocks": (event.subject, event.other), "blocked": (event.other, event.subject)}
        if event.kind == "enter blocking":  # CR 509.4
            del pairs["blocks"]
        return event.kind in self.watches and any(
            involves(ctx, self.creature, creature) and involves(ctx, self.foe, foe)
            for side, (creature, foe) in pairs.items()
            if self.side in (side, "either")
        )

    def occasions(self, matched: list[Event]) -> list[list[Event]]:
        return [matched] if several(self.foe) else [[event] for event in matched]


class AtStep(NextStep):
    """The beginning of a step or phase (CR 603.2b)."""

    def introduces(self) -> tuple[Mention, ...]:
        return (Mention(EventPart("player"), self.whose, plural=False),) if self.whose else ()


class InState(Occurrence):
    """CR 603.8"""

    condition: Condition

    watches = ("state",)

    def matches(self, ctx: Context, event: Event) -> bool:
        return event.kind == "state" and event.subject == NOBODY and self.condition.holds(ctx)


class EachInState(Happens, OfEachPermanent):
    """A state trigger that triggers apart for each permanent that `subject` describes."""


class Alone(Condition):
    """Only one creature is attacking, or only one is blocking (CR 506.5)."""

    blocking: bool = False

    def holds(self, ctx: Context) -> bool:
        return len((blockers if self.blocking else attackers)(ctx.game)) == 1


class _Narrowed(Occurrence):
    trigger: Trigger

    @property
    def watches(self) -> tuple[EventKind, ...]:
        return self.trigger.watches

    @property
    def zone(self) -> AbilityZone:
        return self.trigger.zone

    def looks_back(self, event: Event) -> bool:
        return self.trigger.looks_back(event)

    def occasions(self, matched: list[Event]) -> list[list[Event]]:
        if isinstance(self.trigger, Occurrence):
            return self.trigger.occasions(matched)
        return super().occasions(matched)


class Provided(_Narrowed):
    """Only while `condition` holds. Unlike an intervening "if", it is not checked again."""

    condition: Condition

    def matches(self, ctx: Context, event: Event) -> bool:
        if not self.trigger.matches(ctx, event):
            return False
        view = ctx.as_player(ctx.controller)
        view.notes = {**ctx.notes, "event": event}
        return self.condition.holds(view)


class Nth(_Narrowed):
    """Only the first, second... such event this turn, for each `player` or each `subject`."""

    position: int
    each: str = "player"

    def matches(self, ctx: Context, event: Event) -> bool:
        if not self.trigger.matches(ctx, event):
            return False
        alike = [
            earlier
            for earlier in ctx.game.this_turn(event.kind)
            if not self.each or getattr(earlier, self.each) == getattr(event, self.each)
            if was(ctx.game, earlier, partial(self.trigger.matches, ctx))
        ]
        wanted = alike[self.position - 1 : self.position]
        return any(e is event or (e.kind == "move" and e.new == event.new) for e in wanted)


class EitherEvent(Occurrence):
    triggers: tuple[Trigger, ...]

    @kept
    def watches(self) -> tuple[EventKind, ...]:
        return tuple(dict.fromkeys(kind for each in self.triggers for kind in each.watches))

    @property
    def zone(self) -> AbilityZone:
        first, *rest = (each.zone for each in self.triggers)
        return first if all(zone == first for zone in rest) else ANYWHERE

    def looks_back(self, event: Event) -> bool:
        return any(each.looks_back(event) for each in self.triggers)

    def matches(self, ctx: Context, event: Event) -> bool:
        return any(event.kind in t.watches and t.matches(ctx, event) for t in self.triggers)

    def occasions(self, matched: list[Event]) -> list[list[Event]]:
        fitting = next(each for each in self.triggers if matched[0].kind in each.watches)
        return fitting.occasions(matched) if isinstance(fitting, Occurrence) else [matched]


class TriggersAgain(Rule):
    """The abilities of what is affected trigger once more, if `cause` is why (CR 603.2d)."""

    cause: Trigger | None = None

    topics = ("trigger again",)

    def reaches(self, active: Active, source: int) -> bool:
        return involves(active.ctx, active.static.affected, source)

    def echoes(self, active: Active, trigger: Trigger, ctx: Context) -> bool:
        events = ctx.events
        return self.cause is None or any(
            self.cause.matches(active.ctx, event) and not trigger.on_the_deed(ctx, event)
            for event in events
        )
