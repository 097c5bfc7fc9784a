"""Playing lands (CR 305) and casting spells (CR 601)."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import TYPE_CHECKING

from ..abilities import ANYWHERE, Abilities, Enchant, Spell, Static
from ..announcements import as_announced
from ..characteristics import Characteristics
from ..costs.basic import NO_COST, Costs, PayMana, together
from ..costs.paying import repeated
from ..engine.context import Active, Context
from ..engine.events import emit, watching
from ..engine.notes import NoteKey, Notes, note_about
from ..engine.requests import Flow, Illegal
from ..engine.state import Arrival, Event, Obj, amended
from ..keywords.assist import assist
from ..keywords.splice import splice
from ..keywords.spree import CostlyModes
from ..mana.mana_pool import note_sources
from ..mana.spent import ManaSpent
from ..modes import Modal, can_announce, choose_modes
from ..targets import Target, announce_targets, choose_targets
from ..terms import Topic, Zone
from ..text.filters import Targeting
from ..text.vocabulary import THIS, Cost, Phrase, Rule
from ..zones.zone_changes import is_kept_out, move, relocate
from .activation_limits import sorcery_timing
from .as_cast import note_as_cast
from .optional_costs import announce_extras
from .sequence import HAS_CAST
from .total_cost import (
    CommanderTax,
    ExtraCost,
    announce_choices,
    announce_x,
    optional_costs,
    readings,
    some_x_has_targets,
    total,
    with_surcharges,
)
from .ways import NORMALLY, CastRestriction, Way, as_defined, as_played

if TYPE_CHECKING:
    from ..engine.game import Game

NO_TEXT = Phrase()
_BANS: frozenset[Topic] = frozenset({("can't", "cast"), ("can't", "cast at instant speed")})
_LIKELY_X = range(1, 11)
_mana_cost = lru_cache(maxsize=4096)(PayMana)


class AsItIsCast(Rule):
    """Does something to each spell affected as that is put on the stack (CR 601.2a)."""

    topics = ("as it is cast",)

    def apply(self, active: Active, spell: int) -> None:
        raise NotImplementedError


def spell_text(characteristics: Characteristics) -> Phrase:
    """What a spell announces and does. An Aura targets what it will enchant (CR 303.4a)."""
    for spell in characteristics.abilities.of(Spell):
        return spell.effect
    for enchant in (
        characteristics.abilities.of(Enchant) if "Aura" in characteristics.subtypes else ()
    ):
        return Target(enchant.what, (enchant.where,), label="what to enchant")
    return NO_TEXT


def why_not(game: Game, player: int, obj: Obj, way: Way, *, offered: bool = False) -> str:
    """The rule that stops a card being played now, targets and costs aside, or nothing."""
    characteristics = as_played(game, obj, way)
    if "Land" in characteristics.types:
        return _why_not_land(game, player, obj, way, offered)
    if not (characteristics.cost or way.instead):
        return "it has no mana cost to pay (CR 118.6)"
    quick = (
        offered or way.flash or "Instant" in characteristics.types or characteristics.has("flash")
    )
    slow, restrictions = sorcery_timing(game, player), characteristics.abilities.of(CastRestriction)
    if (quick or slow) and not (restrictions or way.only) and _BANS.isdisjoint(game.board.rules):
        return ""
    with _as_spell(game, player, obj, way):
        if not slow:
            if not (quick or game.permits("cast as though it had flash", player, obj.id)):
                return "it needs its caster's main phase and an empty stack (CR 117.1a)"
            if game.forbids("cast at instant speed", player, obj.id):
                return "an effect forbids casting it now (CR 601.3)"
        ctx = Context(game, obj.id, player)
        restricted = any(not each.condition.holds(ctx) for each in restrictions)
        if restricted or not _allowed_for_some_x(game, player, obj.id, way):
            return "a rule or effect forbids casting it (CR 601.3)"
    return ""


def _allowed(game: Game, player: int, spell: int, way: Way) -> bool:
    fits = all(what.matches(ctx, spell) for what, ctx in way.only)
    return fits and not game.forbids("cast", player, spell)


def _allowed_for_some_x(game: Game, player: int, supposed: int, way: Way) -> bool:
    """A choice still to be made may be what lets a spell be cast (CR 601.3a)."""
    if _allowed(game, player, supposed, way):
        return True
    obj, cost = game.obj(supposed), game.characteristics(supposed).cost
    if "{X}" not in cost or "{X}" not in (way.instead or _mana_cost(cost)).mana(
        Context(game, supposed, player)
    ):
        return False
    for x in _LIKELY_X:
        game.state.objects[supposed] = obj._replace(notes={**obj.notes, "x": x})
        if _allowed(game, player, supposed, way):
            return True
    return False


def _why_not_land(game: Game, player: int, obj: Obj, way: Way, offered: bool) -> str:
    if not way.lands or game.forbids("play lands", player, obj.id):
        return "it cannot be played as a land (CR 305.9)"
    if is_kept_out(game, obj.id):
        return "it can't enter the battlefield (CR 101.2)"
    quick = offered or game.permits("play lands as though they had flash", player, obj.id)
    if not (game.state.active == player if quick else sorcery_timing(game, player)):
        return "a land is played in its player's main phase, with the stack empty (CR 305.1)"
    if game.player(player).lands_played >= game.adjusted("land plays", player, 1):
        return "no more lands may be played this turn (CR 305.2)"
    return ""


def _origin(obj: Obj, player: int) -> Zone:
    """Text that names a hand means the caster's. Another's goes by a zone that no text names."""
    foreign = obj.owner != player or "in another's hand" in obj.notes
    return "stack" if foreign and obj.zone == "hand" else obj.zone


def _notes(obj: Obj, player: int, way: Way) -> dict[NoteKey, object]:
    linked: Notes = {"linked card": obj.id} if "exiled with" in obj.notes else {}
    foretold: Notes = {"foretold": 1} if "foretold" in obj.notes else {}  # CR 702.143c
    return {"cast from": _origin(obj, player), **linked, **foretold, **way.noted}


def base_costs(game: Game, obj: Obj, way: Way, characteristics: Characteristics) -> list[Cost]:
    costs = [way.instead or _mana_cost(characteristics.cost), *way.extra]
    costs += [extra.cost for extra in characteristics.abilities.of(ExtraCost) if not extra.name]
    if obj.zone == "command" and (
        casts := game.player(obj.owner).notes.get(note_about("cast", obj.card))
    ):
        instead = [repeated(tax.cost, casts) for tax in characteristics.abilities.of(CommanderTax)]
        costs += instead or [PayMana(f"{{{2 * casts}}}")]  # CR 903.8
    return costs


def looks_castable(game: Game, player: int, obj: Obj, way: Way) -> bool:
    """Whether a spell has targets and could be paid for, judged without casting it."""
    characteristics = as_played(game, obj, way)
    ctx = _as_caster(game, player, obj, way)
    statics = [s for s in characteristics.abilities.of(Static) if s.zone in ("stack", ANYWHERE)]
    costs, text = base_costs(game, obj, way, characteristics), spell_text(characteristics)
    with _as_spell(game, player, obj, way):
        statics += way.effects
        statics = [s for s in statics if s.in_force(ctx) and s.affected.includes(ctx, obj.id)]
        own = [Active(rule, ctx, static, (obj.id,)) for static in statics for rule in static.rules]

        def payable(cost: Cost) -> bool:
            bill = total(ctx, cost, own=tuple(a for a in own if "cost" in a.rule.topics))
            bill.own_aids += [active for active in own if "payment" in active.rule.topics]
            return bill.payable() and cost.payable(ctx)

        def works(cost: Cost) -> bool:
            ctx.notes.pop("x", None)
            if isinstance(text, CostlyModes):
                modes = [text.modes[n].cost or NO_COST for n in Modal.available(text, ctx)]
                return any(payable(Costs((cost, extra))) for extra in modes)
            return payable(cost) and (
                can_announce(ctx, text)
                or some_x_has_targets(ctx, cost, text, lambda: payable(cost))
            )

        if any(map(works, readings(together(costs)))):
            return True
        for _ in _aiming(ctx, text):
            if any(map(works, readings(together(costs)))):
                return True
        # Paying more may widen what it can target, or earn a discount.
        for extra in optional_costs(ctx, characteristics):
            if extra.name:
                for times in range(1, 9) if extra.repeatable else (1,):
                    ctx.notes[extra.name] = times
                    if any(map(works, readings(together([*costs, repeated(extra.cost, times)])))):
                        return True
                del ctx.notes[extra.name]
        return False


def has_its_targets(game: Game, player: int, obj: Obj) -> bool:
    """For a card in hand that is played in the normal way."""
    text = spell_text(as_played(game, obj, NORMALLY))
    if not text.may_target:
        return True
    with _as_spell(game, player, obj, NORMALLY):
        return can_announce(_as_caster(game, player, obj, NORMALLY), text)


def _as_caster(game: Game, player: int, obj: Obj, way: Way) -> Context:
    ctx = Context(game, obj.id, player)
    ctx.notes, ctx.stacked, ctx.paying_to = _notes(obj, player, way), obj.id, "cast"
    return ctx


def _aiming(ctx: Context, text: Phrase) -> Iterator[None]:
    """Point a supposed spell at each possible target in turn, if some cost could turn on that."""
    objects = ctx.game.state.objects
    rules = ctx.game.board.rules.get("cost", ())
    if not any(isinstance(n, Targeting) for a in rules for n in a.static.affected.walk()):
        return
    unaimed = objects[ctx.source]
    for entity in [e for target in text.announced(ctx) for e in target.candidates(ctx)]:
        objects[ctx.source] = unaimed._replace(frame=ctx.freeze()._replace(targets={0: (entity,)}))
        yield
    objects[ctx.source] = unaimed


@contextmanager
def _as_spell(game: Game, player: int, obj: Obj, way: Way) -> Iterator[None]:
    """Read a card as the spell it would be (CR 601.3e). Nothing may change meanwhile."""
    objects, notes = game.state.objects, _notes(obj, player, way)
    spell = as_defined(Context(game, obj.id, player), as_played(game, obj, way))
    with game.supposing(obj.id, amended(spell, {"controller": player})):
        stacked = {"zone": "stack", "controller": player, "face_down": way.face_down}
        objects[obj.id] = amended(obj, {**stacked, "notes": notes})
        try:
            yield
        finally:
            objects[obj.id] = obj


def play(game: Game, player: int, obj: Obj, way: Way) -> Flow[int]:
    """Play a land or cast a spell that `why_not` allows, and give the object it becomes."""
    for permission in way.permissions:
        permission.rule.used(permission)
    if "Land" not in as_played(game, obj, way).types:
        return (yield from _cast(game, player, obj, way))
    game.update_player(player, lands_played=game.player(player).lands_played + 1)
    game.log.append(f"{game.name(player)} plays {as_played(game, obj, way).name}")
    ctx = Context(game, obj.id, player)
    effects = tuple(static for static in way.effects if static.zone == "battlefield")
    arrival = Arrival(player, face=way.face, effects=effects)
    yield from move(ctx, [obj.id], "battlefield", "play", arrival)
    return ctx.latest(obj.id)


def _cast(game: Game, player: int, card: Obj, way: Way) -> Flow[int]:
    notes, before = _notes(card, player, way), watching(game)
    if way.face_down and way.characteristics:
        notes["face down as"] = way.characteristics
    copy = None if way.face_down else way.characteristics
    arrival = Arrival(
        player, face=way.face, face_down=way.face_down, copy=copy, effects=way.effects, notes=notes
    )
    spell = relocate(game, card.id, "stack", arrival)
    left = Event("move", card.id, player, card.id, 0, "cast", card.zone, "stack", spell)
    for active in [each for each in game.rules("as it is cast") if each.affects(spell)]:
        active.rule.apply(active, spell)
    ctx = Context(game, spell, player)
    ctx.stacked, ctx.paying_to = spell, "cast"
    ctx.notes.update(notes)
    characteristics = game.characteristics(spell)
    text, costs = spell_text(characteristics), base_costs(game, card, way, characteristics)

    if spliced := (yield from splice(ctx)):
        costs, text = costs + spliced, spell_text(game.characteristics(spell))
    yield from announce_extras(ctx, characteristics, text, costs)
    cost = yield from announce_choices(ctx, together(costs))
    yield from announce_x(ctx, cost, text, lambda: total(ctx, cost))
    if isinstance(text, CostlyModes):
        cost = yield from text.choose_and_price(ctx, cost)
    else:
        yield from choose_modes(ctx, text)
    yield from choose_targets(ctx, text)
    game.update(spell, frame=ctx.freeze(), notes=_lasting(ctx))
    if "x" in ctx.notes and not _allowed(game, player, spell, way):
        raise Illegal(f"{characteristics.name} cannot be cast with that X (CR 601.2e)")
    cost = with_surcharges(ctx, cost)
    if not cost.payable(ctx):
        raise Illegal(f"the cost of {characteristics.name} cannot be paid (CR 601.2h)")
    helped = (yield from assist(ctx, cost)) if characteristics.has("assist") else []
    bill = total(ctx, cost)
    bill.varied = _counts_colors(characteristics.abilities)
    spent = helped + (yield from bill.pay())
    if bill.life:
        ctx.notes["phyrexian life"] = bill.life
    yield from cost.pay(ctx)
    note_as_cast(ctx, characteristics)
    ctx.notes["mana spent"] = "".join(sorted([mana.kind for mana in spent]))
    note_sources(ctx, spent)
    game.update(spell, frame=ctx.freeze(), notes={**game.obj(spell).notes, **_lasting(ctx)})

    if HAS_CAST not in game.player(player).notes:
        game.remember(player, HAS_CAST, 1)
    if card.zone == "command":
        casts = game.player(player).notes.get(note_about("cast", card.card), 0)
        game.remember(player, note_about("cast", card.card), casts + 1)
    game.log.append(f"{game.name(player)} casts {game.name(spell)}{as_announced(ctx, text)}")
    emit(game, left, before=before)
    emit(game, Event("cast", spell, player, spell, origin=_origin(card, player)))
    announce_targets(ctx)
    return spell


@lru_cache(maxsize=4096)
def _counts_colors(abilities: Abilities) -> bool:
    return any(
        node == ManaSpent(THIS, "colors") for ability in abilities for node in ability.walk()
    )


def _lasting(ctx: Context) -> Notes:
    """What the spell, and the permanent it becomes, remember of how it was cast (CR 400.7d)."""
    return {name: note for name, note in ctx.notes.items() if not name.startswith("shares ")}
