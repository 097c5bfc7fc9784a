"""State-based actions (CR 704), and all else that happens before a player gets priority."""

from __future__ import annotations

from operator import attrgetter
from typing import TYPE_CHECKING

from .attachment import can_attach, unattach
from .combat.combatants import remove_from_combat
from .counters import set_counters
from .damage import lethal_amount
from .ending_the_game import CONCEDED, able_to_lose, end_game, exile_abandoned, leave, unsaved
from .engine.asking import choose_entities, confirm
from .engine.context import Active, Context
from .engine.effort import spend
from .engine.events import emit
from .engine.requests import NOBODY, Flow
from .engine.state import SHARED_ZONES, Event, Obj
from .keyword_actions import destructible
from .names import names_to_compare
from .stack import stack_triggers
from .terms import Topic
from .text.durations import expire
from .text.state_triggers import state_triggers
from .text.vocabulary import StateBasedAction
from .zones.hidden import look, reveal
from .zones.library_piles import top
from .zones.zone_changes import move, move_all, moving

if TYPE_CHECKING:
    from .engine.game import Game

# State-based actions that still undo each other after this many checks never stop (CR 104.4b).
_MOST_CHECKS = 5_000
_PLAIN_TYPES = (("Land",), ("Creature",), ("Artifact",))
_LETHAL_POISON = 10
_has_lost = attrgetter("lost")
# With none of these rules in force, a check that found nothing holds until something changes.
_TURNING_ON_THE_STEP: frozenset[Topic] = frozenset(
    {
        "state-based actions",
        ("can't", "lose"),
        ("can't", "be attached"),
        ("may", "ignore the legend rule"),
    }
)
_SHOWING_TOPS: frozenset[Topic] = frozenset(
    {("must", "reveal library top"), ("may", "look at library top")}
)
_LETHAL_COMMANDER_DAMAGE = 21


def settle(game: Game) -> Flow[bool]:
    """CR 117.5. Says whether any action was performed or any ability triggered."""
    state = game.state
    for checks in range(_MOST_CHECKS):
        spend(game, len(game.battlefield) + len(state.ongoing))
        if state.ongoing and (yield from expire(game, "now")):
            continue
        if state.pending and (yield from immediate_triggers(game)):
            continue
        if not game.settled and (yield from _check(game)):
            continue
        game.settled = _TURNING_ON_THE_STEP.isdisjoint(game.board.rules)
        state_triggers(game)
        if not state.pending:
            if not _SHOWING_TOPS.isdisjoint(game.board.rules):
                yield from _show_tops(game)
            return checks > 0
        yield from stack_triggers(game)
    end_game(game, [])


def immediate_triggers(game: Game) -> Flow[bool]:
    state = game.state
    immediate = [pending for pending in state.pending if pending.ability.immediate]
    state.pending = tuple([p for p in state.pending if not p.ability.immediate])
    for pending in immediate:
        yield from pending.ability.effect.run(Context.thaw(game, pending.frame))
    return bool(immediate)


def _show_tops(game: Game) -> Flow[None]:
    """CR 401.5"""
    for player in game.turn_order():
        if game.requires("reveal library top", player):
            yield from reveal(
                game, [i for i in (yield from top(game, player, 1)) if game.obj(i).slot]
            )
        elif game.permits("look at library top", player):
            yield from look(game, (yield from top(game, player, 1)), player)


def _check(game: Game) -> Flow[bool]:
    """Perform every state-based action that applies, as one event (CR 704.3)."""
    if any(map(_has_lost, game.state.players)) and (yield from exile_abandoned(game)):
        return True
    if losing := _losing(game):
        losing = able_to_lose(game, losing)
    findings = _Findings(game)
    acted = findings.apply_small_changes() or bool(losing)
    urgent = losing or findings.buried or findings.destroyed or findings.legends or game.arrivals
    if not urgent and "state-based actions" not in game.board.rules:
        return acted
    ctx = Context(game, NOBODY, NOBODY)
    game.dying = (*findings.buried, *findings.destroyed)
    losers = yield from unsaved(game, losing)  # What dies in this same event can still save them.
    game.dying = ()
    buried = list(ctx.still_there(findings.buried)) if losing else findings.buried
    groups = dict.fromkeys(map(tuple, findings.legends.values()))  # Some share several names.
    for twins in groups:
        if len(twins) > 1:  # CR 704.5j
            chooser, prompt = game.controller(twins[0]), "Choose the legendary permanent to keep"
            kept = yield from choose_entities(ctx, chooser, twins, 1, 1, prompt, "keep")
            buried += [i for i in twins if i not in (*kept, *buried)]
    if buried or findings.destroyed:
        destroyed = yield from destructible(ctx, ctx.still_there(findings.destroyed), "damage")
        dying = [moving(ctx, i, "graveyard", "destroy") for i in destroyed]
        yield from move_all(ctx, dying + [moving(ctx, i, "graveyard") for i in buried])
        acted = True
    if losers:
        yield from leave(game, losers)
    for active in game.rules("state-based actions"):
        acted |= yield from active.rule.perform(active)
    if game.arrivals:
        acted |= yield from _after_arrivals(ctx)
    return acted


def _losing(game: Game) -> dict[int, str]:
    reasons = {}
    for seat, player in enumerate(game.state.players):
        if player.lost:
            continue
        if player.doomed:  # CR 704.5b
            reasons[seat] = player.doomed
            if player.doomed != CONCEDED:
                game.update_player(seat, doomed="")
        elif player.life <= 0 and not game.forbids("lose for having no life", seat):  # CR 704.5a
            reasons[seat] = "no life left"
        elif player.counters and player.counters.get("poison", 0) >= _LETHAL_POISON:  # CR 704.5c
            reasons[seat] = "poisoned"
        elif (taken := player.notes.get("commander damage")) and (
            max(taken.values()) >= _LETHAL_COMMANDER_DAMAGE
        ):  # CR 704.6c
            reasons[seat] = "commander damage"
    return reasons


def _has_lethal_damage(game: Game, obj: Obj) -> bool:
    lethal = obj.damage >= lethal_amount(game, obj.id)
    return lethal and not game.forbids("be destroyed by lethal damage", obj.id)


class _Findings:
    """What one look at the battlefield finds wrong."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.buried: list[int] = []
        self.destroyed: list[int] = []
        self.legends: dict[tuple[int, str], list[int]] = {}
        self._loose: list[int] = []
        self._opposed: list[Obj] = []
        self._changed_hands: list[Obj] = []
        objects, table, memo = game.state.objects, game.board.characteristics, game.board.memo
        deathtouched, game.deathtouched = game.deathtouched, []
        # While the board lasts, nothing can go wrong with a plain land or artifact.
        watched, memo["watched"] = memo.get("watched", game.battlefield), []
        again = memo["watched"]
        for entity in watched:
            obj, characteristics = objects[entity], table[entity]
            types = characteristics.types
            if "Creature" in types:
                if characteristics.toughness <= 0:  # CR 704.5f
                    self.buried.append(entity)
                elif (  # CR 704.5g, h
                    (obj.damage and _has_lethal_damage(game, obj)) or entity in deathtouched
                ) and not characteristics.has("indestructible"):
                    self.destroyed.append(entity)
            elif obj.attacking != NOBODY or obj.blocking:
                remove_from_combat(game, entity)
            if characteristics.controller != obj.held_by:
                self._changed_hands.append(obj)
            plain = types in _PLAIN_TYPES and obj.attached_to == NOBODY and not obj.counters
            if not plain or "Legendary" in characteristics.supertypes:
                self._look_closer(obj)
            elif "Creature" not in types:
                continue
            again.append(entity)

    def _look_closer(self, obj: Obj) -> None:
        game, characteristics = self.game, self.game.characteristics(obj.id)
        if "Planeswalker" in characteristics.types and "loyalty" not in obj.counters:  # CR 704.5i
            self.buried.append(obj.id)
        legend = "Legendary" in characteristics.supertypes
        if legend and not game.permits("ignore the legend rule", obj.id):
            for name in names_to_compare(game, characteristics):  # CR 201.2a
                self.legends.setdefault((game.controller(obj.id), name), []).append(obj.id)
        if "+1/+1" in obj.counters and "-1/-1" in obj.counters:  # CR 704.5q
            self._opposed.append(obj)
        if "Aura" in characteristics.subtypes and not obj.notes.get("bestow"):  # CR 702.103f
            if not can_attach(game, obj.id, obj.attached_to):  # CR 704.5m
                self.buried.append(obj.id)
        elif obj.attached_to != NOBODY and not can_attach(game, obj.id, obj.attached_to):
            self._loose.append(obj.id)  # CR 704.5n, p

    def apply_small_changes(self) -> bool:
        game = self.game
        for entity in self._loose:
            unattach(game, entity)
        for obj in self._opposed:
            # What dies is remembered with both kinds (CR 704.8).
            if obj.id not in self.buried and obj.id not in self.destroyed:
                pairs = min(obj.counters["+1/+1"], obj.counters["-1/-1"])
                for kind in ("+1/+1", "-1/-1"):
                    set_counters(game, obj.id, kind, obj.counters[kind] - pairs)
        for obj in self._changed_hands:
            notice_control(game, obj)
        return bool(self._loose or self._opposed)


def notice_control(game: Game, obj: Obj) -> None:
    """What follows from a permanent having changed hands (CR 302.6, 506.4)."""
    before = obj.controller if obj.held_by == NOBODY else obj.held_by
    game.update(obj.id, held_by=game.characteristics(obj.id).controller)
    if (now := game.controller(obj.id)) != before:
        game.update(obj.id, sick=True)
        remove_from_combat(game, obj.id)
        emit(game, Event("control", obj.id, now, other=before))


def _after_arrivals(ctx: Context) -> Flow[bool]:
    """Tokens cease to exist off the battlefield (CR 704.5d), and commanders go home (903.9a)."""
    game, acted = ctx.game, False
    arrivals, game.arrivals = game.arrivals, []
    for entity in arrivals:
        obj = game.state.objects.get(entity)
        if obj is None or obj.zone in SHARED_ZONES:
            continue
        if obj.token and obj.zone != "command":
            game.remove(entity)
        elif obj.zone in ("graveyard", "exile") and game.is_commander(entity):
            prompt = f"Put {game.name(entity)} into the command zone?"
            if (yield from confirm(ctx, obj.owner, prompt, "commander")):
                yield from move(ctx, [entity], "command")
                acted = True
    return acted


class WorldRule(StateBasedAction):
    """A world permanent gives way to a newer one. Two that enter together go by their order."""

    def perform(self, active: Active) -> Flow[bool]:
        ctx = active.ctx
        game = ctx.game
        worlds = [i for i in game.battlefield if "World" in game.characteristics(i).supertypes]
        displaced = ctx.source in worlds[:-1]
        if displaced:
            yield from move(ctx, [ctx.source], "graveyard")
        return displaced
