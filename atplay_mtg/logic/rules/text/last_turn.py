"""What is remembered of the previous turn, whoever took it."""

from __future__ import annotations

from itertools import pairwise

from ..engine.context import Context
from ..engine.game import Game
from ..engine.notes import Notes
from ..engine.requests import NOBODY, is_player
from ..engine.state import Event
from .vocabulary import Condition, Filter, Ref


def for_next_turn(game: Game) -> Notes:
    """The notes with which the next turn begins."""
    active, earlier = game.state.active, game.state.turn_notes
    attacks = [each for each in earlier.get("last attacks", ()) if each[0] != active]
    idle = [seat for seat in earlier.get("idle players", ()) if seat != active]
    losers: dict[int, None] = {}
    entries: dict[int, list[tuple[int, int]]] = {seat: [] for seat in game.turn_order()}
    played = active == NOBODY
    for event in game.state.history:
        kind, played = event.kind, played or _is_a_play(game, event, active)
        if kind == "lose life":
            losers[event.player] = None
        elif kind == "attack":
            attacks.append((active, event.subject, event.other))
        elif kind == "move" and _is_a_creature_entering(game, event):
            first_controller = game.obj(event.new).controller
            entries.get(first_controller, []).append((first_controller, event.new))
    fighters = _fighters(game)[0].items()
    notes: Notes = {
        **_since_own_turns(game),
        "damage dealers": tuple(filter(game.state.objects.__contains__, _damage_dealers(game))),
        "fought since upkeep": tuple([(i, s) for i, s in fighters if s and game.exists(i)]),
        "idle players": tuple(idle if played else [*idle, active]),
        "last attacks": tuple(attacks),  # Each player's, until their next turn is over.
        "last turn's life losers": tuple(losers),
        # Two for a player are enough to tell whether there was "another".
        "last turn's entries": tuple([entry for own in entries.values() for entry in own[:2]]),
    }
    return {name: note for name, note in notes.items() if note}


def _since_own_turns(game: Game) -> Notes:
    state = game.state
    ends = list(state.turn_notes.get("own turn ended at", [0] * len(state.players)))
    ends[state.active] = state.next_id
    hit = tuple(player for player in _hit_in_combat(game) if player != state.active)
    return {"own turn ended at": tuple(ends), "hit since own turn": hit}


def note_upkeep(game: Game) -> None:
    earlier = game.state.turn_notes.get("upkeeps began at", ())
    game.note_for_turn("upkeeps began at", (*earlier, len(game.state.history)))


def _fighters(game: Game) -> tuple[dict[int, int], list[int]]:
    """For what has attacked or blocked, a bit for each player who has had no upkeep since. Also,
    what had done so between the active player's last two upkeeps, if one was this turn."""
    state, before = game.state, list[int]()
    fought, own = dict(state.turn_notes.get("fought since upkeep", ())), 1 << max(state.active, 0)
    everyone = sum(1 << seat for seat in game.turn_order())
    for start, end in pairwise((0, *state.turn_notes.get("upkeeps began at", ()), None)):
        events = state.history[start:end]
        fought |= {event.subject: everyone for event in events if event.kind in ("attack", "block")}
        if end is not None:
            before = [creature for creature, seats in fought.items() if seats & own]
            fought = {creature: seats & ~own for creature, seats in fought.items()}
    return fought, before


class FoughtSinceLastUpkeep(Filter):
    """In an upkeep: it has attacked or blocked since the active player's previous one."""

    def matches(self, ctx: Context, entity: int) -> bool:
        return entity in _fighters(ctx.game)[1]


def _hit_in_combat(game: Game) -> list[int]:
    now = [e.subject for e in game.this_turn("damage") if e.name == "combat"]
    earlier = game.state.turn_notes.get("hit since own turn", ())
    return list(dict.fromkeys([*earlier, *filter(is_player, now)]))


def _damage_dealers(game: Game) -> list[int]:
    now = [event.source for event in game.this_turn("damage")]
    return list(dict.fromkeys([*game.state.turn_notes.get("damage dealers", ()), *now]))


def _is_a_creature_entering(game: Game, move: Event) -> bool:
    if move.dest != "battlefield":
        return False
    changed = [value for _, name, value in move.looks if name == "types" and value]
    return "Creature" in (changed[0] if changed else game.printed(game.obj(move.new)).types)


class LostLifeLastTurn(Filter):
    def matches(self, ctx: Context, entity: int) -> bool:
        return entity in ctx.game.state.turn_notes.get("last turn's life losers", ())


class CreatureEnteredLastTurn(Condition):
    """A creature other than the source entered under your control last turn."""

    def holds(self, ctx: Context) -> bool:
        entries = ctx.game.state.turn_notes.get("last turn's entries", ())
        return any(seat == ctx.controller and entity != ctx.source for seat, entity in entries)


class AttackedLastTurn(Filter):
    """A creature that attacked, or a player who attacked `whom`, during that player's last turn."""

    whom: Ref | None = None

    def matches(self, ctx: Context, entity: int) -> bool:
        player = ctx.game.controller(entity)
        return any(
            seat == player
            and entity in (seat, attacker)
            and (self.whom is None or self.whom.includes(ctx, attacked))
            for seat, attacker, attacked in ctx.game.state.turn_notes.get("last attacks", ())
        )


class EnteredSinceYourTurn(Filter):
    """It entered after your last turn ended."""

    def matches(self, ctx: Context, entity: int) -> bool:
        ends = ctx.game.state.turn_notes.get("own turn ended at")
        return not ends or entity >= ends[ctx.controller]


class HitSinceOwnTurn(Filter):
    """A player who has been dealt combat damage since their last turn."""

    def matches(self, ctx: Context, entity: int) -> bool:
        return entity in _hit_in_combat(ctx.game)


class HasDealtDamage(Filter):
    """At any time since it entered."""

    def matches(self, ctx: Context, entity: int) -> bool:
        return entity in _damage_dealers(ctx.game)


def _is_a_play(game: Game, event: Event, player: int) -> bool:
    entered = event.kind == "move" and event.dest == "battlefield" and not game.obj(event.new).token
    return (entered or event.kind == "cast") and event.player == player


class WasIdle(Filter):
    """A player who neither cast a spell nor put a card onto the battlefield in their last turn."""

    def matches(self, ctx: Context, entity: int) -> bool:
        game = ctx.game
        if not is_player(entity):
            return False
        idle = game.state.turn_notes.get("idle players", ())
        return entity in idle or not game.player(entity).notes.get("turns")
