"""Noun phrases: what they describe, where that is found, and which of those things they name."""

from __future__ import annotations

from collections.abc import Sequence

from ..engine.context import Context
from ..engine.notes import FamilyNote, GroupNote
from ..engine.requests import FIRST_OBJECT, NOBODY, Flow, is_player
from ..engine.state import HIDDEN_ZONES
from ..kept import kept
from ..terms import Scope, Unsaid, Zone
from ..zones.hidden import choose_cards
from .filters import Among, ControlledBy, InZone, IsCard, IsOpponent, Other
from .jointly import choose_jointly, joints_of
from .mentions import ACTOR, Mention, Noted
from .vocabulary import YOU, Filter, Quantity, Ref

BATTLEFIELD: tuple[Zone, ...] = ("battlefield",)
_YOURS = ControlledBy(YOU)


class Noun(Filter):
    """A description, and where to look for what fits it (CR 109.2).

    `zones` may include `players`, and is empty for a card whose zone the phrase does not say.
    `matches` does not look at `zones`, so that it can be asked about what is changing zone.
    """

    tests: tuple[Filter, ...]
    zones: tuple[Scope, ...] = BATTLEFIELD

    @property
    def steady(self) -> bool:  # type: ignore[override]
        return bool(self.zones) and {*self.zones} <= {"battlefield", "players"}

    def matches(self, ctx: Context, entity: int) -> bool:
        if entity < FIRST_OBJECT:
            if entity < 0 or "players" not in self.zones:
                return False
        elif self.zones == ("players",):
            return False
        for test in self.tests:  # noqa: SIM110 (a generator is slower, and this is the hot path)
            if not test.matches(ctx, entity):
                return False
        return True

    @kept
    def searches(self) -> tuple[int, ...]:
        few = self.zones == ("players",)
        return self.searches_for_each if few else (1, *self.searches_for_each)

    def plus(self, *tests: Filter) -> Noun:
        return self.but(tests=(*self.tests, *tests))

    @kept
    def among(self) -> Ref | None:
        return next((test.these for test in self.tests if isinstance(test, Among)), None)

    @kept
    def located(self) -> bool:
        """Whether the phrase says where to look."""
        return bool(self.zones) or self.among is not None

    @kept
    def public(self) -> bool:
        """Whether what fits can be told without reading a hidden card."""
        hidden = any(zone in HIDDEN_ZONES for zone in self.zones)
        return not hidden or all(isinstance(test, IsCard | InZone | Other) for test in self.tests)

    @kept
    def _yours(self) -> bool:
        return self.zones == BATTLEFIELD and _YOURS in self.tests

    def candidates(self, ctx: Context) -> Sequence[int]:
        """Everything in the places that the phrase names, read or not."""
        game = ctx.game
        if self._yours:
            return game.permanents(ctx.controller)
        if self.among is not None:
            return ctx.still_there(self.among.find(ctx))
        if self.zones == BATTLEFIELD:
            return game.battlefield
        found = [
            e for z in self.zones for e in (game.turn_order() if z == "players" else game.zone(z))
        ]
        places = [test for test in self.tests if isinstance(test, InZone)]
        if entering := ctx.notes.get("entering"):
            found = [e for e in found if e not in entering]
        return [e for e in found if all(place.matches(ctx, e) for place in places)]

    def find(self, ctx: Context) -> list[int]:
        return [entity for entity in self.candidates(ctx) if self.matches(ctx, entity)]


class Every(Ref):
    """All that fit: "each opponent", "creatures you control"."""

    what: Noun
    note: GroupNote | FamilyNote | Unsaid = (
        ""  # Where to keep what was selected, if later text refers to it.
    )
    steady = True

    @property
    def looks_off_battlefield(self) -> bool:
        return any(zone not in ("battlefield", "players") for zone in self.what.zones)

    def find(self, ctx: Context) -> list[int]:
        found = self.what.find(ctx)
        if self.note:
            ctx.notes[self.note] = tuple(found)
        return found

    def includes(self, ctx: Context, entity: int) -> bool:
        zones = self.what.zones
        there = not zones or entity < FIRST_OBJECT or ctx.game.obj(entity).zone in zones
        return there and self.what.matches(ctx, entity)


class Some(Ref):
    """Any that fit, such as "a creature you control". To act on them, `chooser` chooses."""

    what: Noun
    least: Quantity = 1
    most: Quantity = 1
    chooser: Ref = ACTOR
    note: GroupNote | FamilyNote | Unsaid = (
        ""  # Where to keep what was chosen, if later text refers to it.
    )
    steady = True

    def find(self, ctx: Context) -> list[int]:
        return self.what.find(ctx)

    def includes(self, ctx: Context, entity: int) -> bool:
        return self.what.matches(ctx, entity)

    def enough(self, ctx: Context) -> bool:
        """Whether there may be as many as are needed. An unopened card may be anything."""
        what, unopened = self.what, ctx.game.is_unopened
        fitting = [e for e in what.candidates(ctx) if unopened(e) or what.matches(ctx, e)]
        return len(fitting) >= ctx.number(self.least)

    def select(self, ctx: Context) -> Flow[list[int]]:
        what, least, most = self.what, ctx.number(self.least), ctx.number(self.most)
        secret = not what.public or what.among is not None
        candidates = what.candidates(ctx) if secret else what.find(ctx)
        prompt = f"Choose for {ctx.game.name(ctx.source)}"
        chosen: list[int] = []
        for player in (yield from ctx.players(self.chooser)):
            if joints := joints_of(what):
                chosen += yield from choose_jointly(ctx, player, joints, candidates, most, prompt)
            else:
                chosen += yield from choose_cards(
                    ctx, player, candidates, least, most, prompt, "", what if secret else None
                )
        if len(chosen) < max(least, 1):
            ctx.notes["did"] = False
        if self.note:
            ctx.notes[self.note] = tuple(chosen)
        return chosen


class Both(Ref):
    """Several phrases taken together: "each creature and each player", "~ or another Ally"."""

    parts: tuple[Ref, ...]
    alternatives: bool = False  # Joined by "or": a description, which nothing can act on.
    steady = True

    @property
    def looks_off_battlefield(self) -> bool:
        return any(part.looks_off_battlefield for part in self.parts)

    def find(self, ctx: Context) -> list[int]:
        return list(dict.fromkeys(entity for part in self.parts for entity in part.find(ctx)))

    def select(self, ctx: Context) -> Flow[list[int]]:
        chosen: list[int] = []
        for part in self.parts:
            chosen += yield from part.select(ctx)
        return list(dict.fromkeys(chosen))

    def includes(self, ctx: Context, entity: int) -> bool:
        return any(part.includes(ctx, entity) for part in self.parts)


class ThisIn(Ref):
    """The source, if it is in this zone: "this card from your graveyard"."""

    place: Zone

    def find(self, ctx: Context) -> list[int]:
        found = ctx.still_there([ctx.source])
        return [entity for entity in found if ctx.game.obj(entity).zone == self.place]


class Attached(Ref):
    """What the source is attached to: "enchanted creature" (CR 303.4m, 301.5f)."""

    noun: str = "creature"
    steady = True

    def find(self, ctx: Context) -> list[int]:
        host = ctx.game.obj(ctx.source).attached_to
        return [] if host == NOBODY else [host]


class ControllerOf(Ref):
    """A player stands for themselves, as in "that player or that planeswalker's controller"."""

    of: Ref
    steady = True

    def find(self, ctx: Context) -> list[int]:
        return list(dict.fromkeys(map(ctx.game.controller, self.of.find(ctx))))


class OwnerOf(Ref):
    of: Ref
    steady = True

    def find(self, ctx: Context) -> list[int]:
        owners = (e if is_player(e) else ctx.game.obj(e).owner for e in self.of.find(ctx))
        return [owner for owner in dict.fromkeys(owners) if owner != NOBODY]


class ActivePlayer(Ref):
    def find(self, ctx: Context) -> list[int]:
        return [ctx.game.state.active]


class DefendingPlayer(Ref):
    """Whom the creature in question is attacking (CR 508.5), or else whoever is being attacked."""

    def find(self, ctx: Context) -> list[int]:
        game, event = ctx.game, ctx.event
        if event.kind in ("attack", "blocked", "unblocked") and event.other != NOBODY:
            return [self._defender(ctx, event.other)]
        for attacker in (ctx.source, game.obj(ctx.source).attached_to, event.subject, event.source):
            if (attacked := game.obj(attacker).attacking) != NOBODY:
                return [self._defender(ctx, attacked)]
        attacked_now = [game.obj(i).attacking for i in game.battlefield]
        found = [self._defender(ctx, each) for each in attacked_now if each != NOBODY]
        return list(dict.fromkeys(found)) or game.opponents(game.state.active)

    def _defender(self, ctx: Context, attacked: int) -> int:
        protector: int = ctx.game.obj(attacked).notes.get("protector", NOBODY)
        return ctx.game.controller(attacked) if protector == NOBODY else protector


PLAYER = Noun((), ("players",))
OPPONENT = Noun((IsOpponent(),), ("players",))
EACH_PLAYER, EACH_OPPONENT = Every(PLAYER), Every(OPPONENT)


class Fitting(Ref):
    """Those of `these` that fit, as they last were. With `buried`, only if put into a graveyard."""

    these: Ref
    what: Noun
    buried: bool = False

    def find(self, ctx: Context) -> list[int]:
        found = [i for i in self.these.find(ctx) if self.what.matches(ctx, i)]
        zones = [ctx.game.obj(ctx.moved.get(i, i)).zone for i in found]
        return [
            i
            for i, zone in zip(found, zones, strict=True)
            if zone == "graveyard" or not self.buried
        ]


class TopOfGraveyard(Ref):
    """The last `count` that fit to be put there (CR 404.2), or nothing if there are fewer."""

    count: int
    what: Filter
    whose: Ref

    def find(self, ctx: Context) -> list[int]:
        held = [i for player in self.whose.find(ctx) for i in ctx.game.graveyard_in_order(player)]
        fitting = [card for card in held if self.what.matches(ctx, card)]
        return fitting[-self.count :] if len(fitting) >= self.count else []

    def introduces(self) -> tuple[Mention, ...]:
        return (Mention(Noted("topmost"), self.what, plural=self.count > 1),)

    def select(self, ctx: Context) -> Flow[list[int]]:
        yield from ()
        ctx.notes["topmost"] = tuple(found := self.find(ctx))
        return found


def is_alternatives(ref: Ref) -> bool:
    """Whether it is "this or that" rather than "this and that"."""
    return isinstance(ref, Both) and ref.alternatives


class TargetsOf(Ref):
    """Those that fit `what` among the targets of a spell or ability, as it is or last was."""

    spell: Ref
    what: Filter
    or_gone: bool = False  # Whether those that have left count, as they last were.

    def find(self, ctx: Context) -> list[int]:
        frames = filter(None, (ctx.game.obj(spell).frame for spell in self.spell.find(ctx)))
        aimed = dict.fromkeys(
            e for frame in frames for some in frame.targets.values() for e in some
        )
        return [
            e for e in aimed if (self.or_gone or ctx.game.exists(e)) and self.what.matches(ctx, e)
        ]


class Neighbor(Ref):
    """The player to your left, who takes the next turn (CR 101.4), or else to your right."""

    left: bool

    def find(self, ctx: Context) -> list[int]:
        others = ctx.game.leftwards(ctx.controller)
        return others[:1] if self.left else others[-1:]


class Newest(Ref):
    """The one of these that came to its zone last (CR 613.7d)."""

    of: Ref

    def find(self, ctx: Context) -> list[int]:
        return sorted(self.of.find(ctx))[-1:]
