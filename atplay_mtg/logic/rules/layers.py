"""Continuous effects applied in layers (CR 613), and an index of the abilities that result."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from .abilities import ANYWHERE, Ability, Keyword, Static
from .characteristics import Characteristics
from .engine.context import Active, Context
from .engine.effort import MOST_FOR_A_BOARD, reading
from .engine.listings import Listing, Watcher
from .engine.requests import FIRST_OBJECT, NOBODY
from .engine.state import Obj, Ongoing
from .terms import EventKind, Topic
from .text.vocabulary import THIS, Alteration

if TYPE_CHECKING:
    from .engine.game import Game

COPY, CONTROL, TEXT, TYPE, COLOR, ABILITY = 10, 20, 30, 40, 50, 60
BAN_ABILITY = 61  # "Can't have" overrides every effect in layer 6 (CR 113.11).
DEFINE_SIZE, SET_SIZE, MODIFY_SIZE, SWITCH_SIZE = 71, 72, 73, 74
_LAYERS = (
    COPY,
    CONTROL,
    TEXT,
    TYPE,
    COLOR,
    ABILITY,
    BAN_ABILITY,
    DEFINE_SIZE,
    SET_SIZE,
    MODIFY_SIZE,
    SWITCH_SIZE,
)

KEYWORD_COUNTERS = [
    "flying",
    "first strike",
    "double strike",
    "deathtouch",
    "haste",
    "hexproof",
    "indestructible",
    "lifelink",
    "menace",
    "reach",
    "shadow",
    "trample",
    "vigilance",
]
_WORDED_COUNTERS = ("decayed", "exalted")  # Keyword counters that stand for other abilities.
STAMPED_COUNTERS = frozenset((*KEYWORD_COUNTERS, *_WORDED_COUNTERS))
_SIZE_COUNTER = re.compile(r"([+-]\d+)/([+-]\d+)")


class KeywordCounter(Alteration):
    """CR 122.1b"""

    kind: str

    layer = ABILITY
    steady = True

    def alter(self, ctx: Context, entity: int, characteristics: Characteristics) -> Characteristics:
        gained: tuple[Ability, ...] = (Keyword(self.kind),)
        if self.kind in _WORDED_COUNTERS:
            gained = ctx.game.cards.abilities(self.kind) * ctx.game.counters(entity, self.kind)
        return characteristics._replace(
            abilities=characteristics.abilities.plus(*gained[:_MOST_GAINED])
        )


_MOST_GAINED = 100
_FROM_COUNTERS = {kind: Static(THIS, (KeywordCounter(kind),)) for kind in sorted(STAMPED_COUNTERS)}


@dataclass(slots=True, eq=False)
class _Effect:
    stamp: int
    static: Static
    ctx: Context
    locked: tuple[int, ...] | None = None
    ongoing: int = NOBODY
    printed_on: Characteristics | None = None  # Its object, when the effect was found.
    started: list[int] | None = None  # What it affects, once it has begun to apply (CR 613.6).


def _precedence(effect: _Effect) -> tuple[bool, int]:
    """CR 613.3"""
    return not effect.static.defining, effect.stamp


class Board:
    """Everything that follows from a position. `Game` keeps one until the position changes."""

    def __init__(self, game: Game) -> None:
        self.game = game
        objects, printed = game.state.objects, game.printed
        self.characteristics = {i: printed(objects[i]) for i in game.battlefield}
        self.copied: dict[int, Characteristics] = {}
        self.worded: dict[int, Characteristics] = {}  # After text-changing effects.
        self.controlled: list[list[int]] = []
        self.rules: dict[Topic, list[Active]] = {}
        self.watchers: dict[EventKind, list[Watcher]] = {}
        self.steady = True
        self.weight = 0  # The steps of building it.
        self._built = False
        self._counting = 0  # How many calls of `apart` are under way.
        self._steps = 2 * len(self.characteristics) + 2 * len(game.state.ongoing)
        self.elsewhere: list[_Effect] = []  # Effects that alter cards off the battlefield.
        self._strippers: list[_Effect] = []  # Those that take abilities from them.
        self._general: list[_Effect] = []  # Those that would alter a new permanent that fitted.
        self.memo: dict[object, Any] = {}  # For answers that hold as long as this board does.
        self._sort_by_controller()

    def build(self) -> None:
        counters = [
            obj for i in self.characteristics if (obj := self.game.state.objects[i]).counters
        ]
        keywords = [effect for obj in counters for effect in self._keyword_counters(obj)]
        effects = self._altering(self._effects() + keywords)
        if effects or counters:
            self._apply_layers(effects, counters)
        self._index()
        self._built = True
        listed = sum(map(len, self.rules.values())) + sum(map(len, self.watchers.values()))
        self.weight = self._steps + 2 * listed

    def add_delayed_trigger(self, made: Ongoing) -> None:
        """Leaves the board as a new one would be. Who was watching before is not changed."""
        listing = self.game.listings[made.id] = Listing.of_effect(self.game, made)
        for kind, watcher in listing.watchers:
            self.watchers = {**self.watchers, kind: [*self.watchers.get(kind, ()), watcher]}
        self.weight += 2 + 2 * len(listing.watchers)

    def apart(self, obj: Obj) -> Characteristics:
        """The characteristics of an object that is not on the battlefield."""
        game = self.game
        characteristics = game.printed(obj)
        if not (self.elsewhere or ANYWHERE in characteristics.abilities.passive_zones):
            return characteristics
        ctx = Context(game, obj.id, obj.owner if obj.controller == NOBODY else obj.controller)
        own = [
            _Effect(0, s, ctx, (obj.id,))
            for s in characteristics.abilities.of(Static)
            if s.defining
        ]
        self.characteristics[obj.id] = (
            characteristics  # Whatever asks about it meanwhile sees it part-way.
        )
        # Such cards may count each other, as Lhurgoyfs in a graveyard do. So that they do not do
        # so in every order, one that another counts has no size, and the next only its own text.
        depth, self._counting = self._counting, self._counting + 1
        try:
            effects = (*own, *self.elsewhere) if depth < 2 else own
            for layer in sorted({layer for effect in effects for layer in effect.static.layers}):
                for effect in effects if depth == 0 or layer < DEFINE_SIZE else ():
                    if layer in effect.static.layers and self._reaches(effect, obj.id):
                        self._alter(effect, layer, [obj.id])
            return self.characteristics[obj.id]
        finally:
            del self.characteristics[obj.id]
            self._counting = depth

    def newcomer(
        self, obj: Obj, printed: Characteristics, given: tuple[Static, ...]
    ) -> Characteristics:
        """What an object would be on the battlefield, with the effects it is `given` there."""
        own = [
            static
            for static in printed.abilities.of(Static)
            if static.layers and static.zone in ("battlefield", ANYWHERE)
        ]
        if not (self._general or own or given or obj.counters):
            return printed
        ctx, now = Context(self.game, obj.id, obj.controller), self.game.state.next_id
        effects = [
            *(replace(effect, started=None) for effect in self._general),
            *(_Effect(now, static, ctx, printed_on=printed) for static in own),
            *(_Effect(now, static, ctx, (obj.id,)) for static in given),
            *(replace(effect, stamp=now) for effect in self._keyword_counters(obj)),
        ]
        effects.sort(key=_precedence)
        with self.game.supposing(obj.id, printed):
            for layer in _LAYERS:
                if layer == MODIFY_SIZE:
                    self._size_counters([obj])
                waiting = [effect for effect in effects if layer in effect.static.layers]
                # One that reaches it only once another has applied waits for that (CR 613.8a).
                while ready := next((e for e in waiting if self._greets(e, obj.id)), None):
                    waiting.remove(ready)
                    ready.started = [obj.id]
                    self._alter(ready, layer, ready.started)
            return self.characteristics[obj.id]

    def _greets(self, effect: _Effect, newcomer: int) -> bool:
        lost = effect.ctx.source == newcomer and not self._exists(effect)
        return bool(effect.started) or (not lost and self._reaches(effect, newcomer))

    def _reaches(self, effect: _Effect, entity: int) -> bool:
        if effect.locked is not None:
            return entity in effect.locked
        static = effect.static
        return static.affected.includes(effect.ctx, entity) and static.in_force(effect.ctx)

    def _sort_by_controller(self) -> None:
        objects, table = self.game.state.objects, self.characteristics
        controlled = self.controlled = [[] for _ in self.game.state.players]
        for i in self.game.battlefield:
            changed = table[i].controller
            controlled[objects[i].controller if changed == NOBODY else changed].append(i)

    def _off_battlefield(self) -> list[tuple[Obj, Characteristics, Context]]:
        game, found = self.game, []
        for i in sorted(game.active_off_battlefield):
            obj = game.state.objects[i]
            you = obj.owner if obj.controller == NOBODY else obj.controller
            found.append((obj, game.printed(obj), Context(game, i, you)))
        return found

    def _effects(self) -> list[_Effect]:
        game = self.game
        permanents = [
            (game.state.objects[i], characteristics, Context(game, i, game.controller(i)))
            for i, characteristics in self.characteristics.items()
            if characteristics.abilities.alters
        ]
        effects = [
            _Effect(obj.stamp or obj.id, ability, ctx, printed_on=characteristics)
            for obj, characteristics, ctx in permanents + self._off_battlefield()
            for ability in characteristics.abilities.of(Static)
            if ability.zone in (obj.zone, ANYWHERE)
            and (obj.zone == "battlefield" or not ability.defining)
        ]
        for made in self.game.state.ongoing:
            if isinstance(made.ability, Static):
                ctx = Context.thaw(self.game, made.frame)
                effects.append(_Effect(made.id, made.ability, ctx, made.locked, made.id))
        return effects

    def _altering(self, effects: list[_Effect]) -> list[_Effect]:
        altering = [effect for effect in effects if effect.static.layers]
        altering.sort(key=_precedence)
        self.steady = all(effect.static.outlasts_a_tap for effect in altering)
        return altering

    def _apply_layers(self, effects: list[_Effect], counters: list[Obj]) -> None:
        for layer in _LAYERS if effects else (MODIFY_SIZE,):
            waiting = [effect for effect in effects if layer in effect.static.layers]
            if layer == MODIFY_SIZE:
                self._size_counters(counters)
            elif layer == ABILITY and waiting:
                self._strippers = [e for e in waiting if e.static.strips_cards]
            applies = bool(waiting)
            while waiting and self._steps <= MOST_FOR_A_BOARD:  # If not, the game is about to end.
                effect = waiting.pop(self._independent(waiting, layer))
                effect.started = self._affected(effect)
                grants = layer in (COPY, TEXT) or (
                    layer == ABILITY and effect.static.grants_effects
                )
                before = {i: self.characteristics[i] for i in effect.started or () if grants}
                self._alter(effect, layer, effect.started or ())
                if layer == COPY:
                    self.copied |= {i: self.characteristics[i] for i in before}
                if layer == TEXT:
                    self.worded |= {i: self.characteristics[i] for i in before}
                if gained := self._gained(before, 0 if layer == TEXT else effect.stamp):
                    effects = self._altering(effects + gained)
                    waiting += [each for each in gained if layer in each.static.layers]
                    waiting.sort(key=_precedence)
            if layer == CONTROL and applies:
                self._sort_by_controller()
                for effect in effects:
                    if effect.printed_on is not None:
                        effect.ctx.controller = self.game.controller(effect.ctx.source)
        self._general = [e for e in effects if e.locked is None and e.started is not None]
        self.elsewhere = [e for e in effects if self._looks_elsewhere(e) and self._exists(e)]

    def _looks_elsewhere(self, effect: _Effect) -> bool:
        if effect.locked is not None:
            objects = self.game.state.objects
            return any(i in objects and i not in self.characteristics for i in effect.locked)
        if effect.static.zone not in ("battlefield", ANYWHERE):
            return True
        return effect.static.affected.looks_off_battlefield

    def _gained(self, before: dict[int, Characteristics], granted_at: int) -> list[_Effect]:
        game, gained = self.game, []
        for i, earlier in before.items():
            characteristics, had = self.characteristics[i], list(earlier.abilities.of(Static))
            for ability in characteristics.abilities.of(Static):
                if ability in had:
                    had.remove(ability)
                elif ability.layers and ability.zone in ("battlefield", ANYWHERE):
                    ctx = Context(game, i, game.controller(i))
                    stamp = max(game.obj(i).stamp or i, granted_at)  # CR 613.7a
                    gained.append(_Effect(stamp, ability, ctx, printed_on=characteristics))
        return gained

    def _exists(self, effect: _Effect) -> bool:
        now = self.characteristics.get(effect.ctx.source)
        if now is None and effect.printed_on is not None and self._strippers:
            source = effect.ctx.source
            return not any(self._reaches(e, source) and self._exists(e) for e in self._strippers)
        if effect.printed_on is None or now is None or now.abilities is effect.printed_on.abilities:
            return True
        return effect.static in now.abilities.of(Static)

    def _affected(self, effect: _Effect) -> list[int] | None:
        if effect.started is not None:
            return effect.started
        self._steps += 5 + reading(self.game, effect.static) * (effect.locked is None)
        if self._steps > MOST_FOR_A_BOARD:
            return None
        if not (self._exists(effect) and effect.static.in_force(effect.ctx)):
            return None
        found = effect.static.affected.find(effect.ctx) if effect.locked is None else effect.locked
        return [i for i in found if i >= FIRST_OBJECT and i in self.characteristics]

    def _alter(self, effect: _Effect, layer: int, entities: list[int] | tuple[()]) -> None:
        characteristics, ctx = self.characteristics, effect.ctx
        for change in effect.static.layers[layer]:
            self._steps += 4 * len(entities)
            if change.searches and layer != ABILITY:
                self._steps += reading(self.game, change, len(entities))
            if self._steps > MOST_FOR_A_BOARD and not self._built:
                return
            for i in entities:
                characteristics[i] = change.alter(ctx, i, characteristics[i])

    def _independent(self, waiting: list[_Effect], layer: int) -> int:
        """The position of the earliest effect that depends on no other (CR 613.8)."""
        if len(waiting) == 1 or layer not in (CONTROL, TYPE, COLOR, ABILITY):
            return 0
        if waiting[0].locked is not None:
            return 0
        self._steps += len(waiting)
        removers = [e for e in waiting if any(c.removes_abilities for c in e.static.layers[layer])]
        for position, effect in enumerate(waiting):
            if effect.locked is not None or effect.started is not None or effect.static.defining:
                return position
            rivals = removers if layer == ABILITY and not effect.static.reads_abilities else waiting
            if not any(o is not effect and self._depends(effect, o, layer) for o in rivals):
                return position
        return 0  # A loop of dependencies goes by timestamp (CR 613.8b).

    def _depends(self, effect: _Effect, other: _Effect, layer: int) -> bool:
        if other.static == effect.static or self._steps > MOST_FOR_A_BOARD:
            return False
        self._steps += len(self.characteristics) // 16
        without, kept = self._outcome(effect, layer), self.characteristics.copy()
        self._alter(other, layer, self._affected(other) or ())
        differs = self._outcome(effect, layer) != without
        if layer == CONTROL and effect.printed_on is not None:
            differs |= self.game.controller(effect.ctx.source) != effect.ctx.controller
        self.characteristics.update(kept)
        return differs

    def _outcome(self, effect: _Effect, layer: int) -> tuple[object, ...]:
        """What an effect would apply to, and what it would take from others (CR 613.8a)."""
        affected = self._affected(effect)
        changes = effect.static.layers[layer] if affected and effect.static.reads_abilities else ()
        return affected, *(change.lent(effect.ctx, effect.ctx.source) for change in changes)

    def _keyword_counters(self, obj: Obj) -> list[_Effect]:
        return [
            _Effect(
                obj.counter_stamps.get(kind, obj.id),
                _FROM_COUNTERS[kind],
                Context(self.game, obj.id, obj.controller),
                (obj.id,),
            )
            for kind in obj.counters
            if kind in STAMPED_COUNTERS
        ]

    def _size_counters(self, holders: list[Obj]) -> None:
        for obj in holders:
            for kind, count in obj.counters.items():
                honed = kind == "hone" and self._equips_a_creature(obj)  # CR 122.1j
                if size := _SIZE_COUNTER.fullmatch("+1/+0" if honed else kind):
                    grown = obj.attached_to if honed else obj.id
                    characteristics = self.characteristics[grown]
                    self.characteristics[grown] = characteristics.resized(
                        characteristics.power + int(size[1]) * count,
                        characteristics.toughness + int(size[2]) * count,
                    )

    def _equips_a_creature(self, obj: Obj) -> bool:
        host = self.characteristics.get(obj.attached_to)
        equipment = "Equipment" in self.characteristics[obj.id].subtypes
        return equipment and host is not None and "Creature" in host.types

    def _given_abilities(self) -> list[Obj]:
        """Public objects off the battlefield to which an effect gives what may work there."""
        effects = [effect for effect in self.elsewhere if effect.static.grants_off_battlefield]
        if not effects:
            return []
        self.steady = False  # Such objects come and go by minor changes.
        objects = [o for _, o in sorted(self.game.state.objects.items()) if o.card or o.copy]
        self._steps += len(objects) * len(effects)
        return [
            obj
            for obj in objects
            if obj.zone not in ("battlefield", "phased")
            and any(self._reaches(effect, obj.id) for effect in effects)
        ]

    def _index(self) -> None:
        game, objects = self.game, self.game.state.objects
        earlier, kept = game.listings, {}
        for i, characteristics in self.characteristics.items():
            if (abilities := characteristics.abilities).passive:
                you = characteristics.controller
                you = objects[i].controller if you == NOBODY else you
                old = earlier.get(i)
                if old and old.is_of(abilities, you):
                    kept[i] = old
                else:
                    kept[i] = Listing.of_object(Context(game, i, you), abilities, "battlefield")
        for obj, characteristics, ctx in self._off_battlefield():
            old, abilities = earlier.get(obj.id), characteristics.abilities
            if self._strippers:
                abilities = self.apart(obj).abilities
            if self.elsewhere and obj.zone == "stack":  # A spell may have changed controllers.
                ctx = Context(game, obj.id, game.controller(obj.id))
            unchanged = old and old.is_of(abilities, ctx.controller)
            kept[obj.id] = old if old and unchanged else Listing.of_object(ctx, abilities, obj.zone)
        for obj in self._given_abilities() if self.elsewhere else ():
            ctx = Context(game, obj.id, game.controller(obj.id))
            kept[obj.id] = Listing.of_object(ctx, self.apart(obj).abilities, obj.zone)
        for made in game.state.ongoing:
            old = earlier.get(made.id)
            unchanged = old and old.of is made and old.ctx.notes == made.frame.notes
            kept[made.id] = old if old and unchanged else Listing.of_effect(game, made)
        game.listings = kept
        watchers, rules = self.watchers, self.rules
        for listing in kept.values():
            for kind, watcher in listing.watchers:
                watchers.setdefault(kind, []).append(watcher)
            for topic, active in listing.rules:
                rules.setdefault(topic, []).append(active)
