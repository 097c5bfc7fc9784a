"""Phasing (CR 702.26). What is phased out keeps its id, in the zone `phased`."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from ..combat.combatants import remove_from_combat
from ..engine.context import Context
from ..engine.events import emit
from ..engine.requests import Flow
from ..engine.state import Event
from ..text.vocabulary import Effect, Ref

if TYPE_CHECKING:
    from ..engine.game import Game


def phase_out(game: Game, permanents: list[int]) -> None:
    """What is attached to them phases out too, and will return with them (CR 702.26g)."""
    permanents = [entity for entity in permanents if not game.forbids("phase out", entity)]
    returning = {entity: game.controller(entity) for entity in permanents}
    hosts = list(permanents)
    for host in hosts:
        for attached in [i for i in game.attachments(host) if not game.forbids("phase out", i)]:
            hosts += [] if attached in returning else [attached]
            returning[attached] = returning[host]
    # CR 603.10b: abilities that trigger on this look back in time.
    if returning:
        emit(game, *(Event("phase out", entity, game.controller(entity)) for entity in returning))
    for entity, player in returning.items():
        game.log.append(f"{game.name(entity)} phases out")
        remove_from_combat(game, entity)
        obj = game.remove(entity)
        game.state.gone.pop(entity)
        game.add(obj._replace(zone="phased", notes={**obj.notes, "phases in for": player}))


class PhaseOut(Effect):
    what: Ref

    def run(self, ctx: Context) -> Flow[None]:
        phase_out(ctx.game, (yield from ctx.permanents(self.what)))


def phase(game: Game) -> None:
    """The untap step's first action: phasing out and in happen at once (CR 502.1, 702.26a)."""
    returning, table = game.zone("phased"), game.board.characteristics
    own = game.permanents(game.state.active)
    leaving = [i for i in own if "phasing" in table[i].abilities.keywords]
    if not (leaving or returning):
        return
    phase_out(game, leaving)
    due = {entity: game.obj(entity).notes["phases in for"] for entity in returning}
    phase_in(game, [i for i, p in due.items() if p == game.state.active or not game.exists(p)])


def _with_attachments(game: Game, hosts: Iterable[int]) -> list[int]:
    """These phased-out permanents and all that hangs on them. Auras may enchant each other."""
    attached: dict[int, list[int]] = {}
    for entity in game.zone("phased"):
        attached.setdefault(game.obj(entity).attached_to, []).append(entity)
    found = list(hosts)
    for host in found:
        found += attached.pop(host, ())
    return list(dict.fromkeys(found))


def phase_in(game: Game, entities: list[int]) -> None:
    barred = [entity for entity in game.zone("phased") if game.forbids("phase in", entity)]
    held_out = set(_with_attachments(game, barred))
    free = [entity for entity in entities if entity not in held_out]
    for entity in free:
        obj = game.remove(entity)
        game.state.gone.pop(entity)
        game.add(obj._replace(zone="battlefield"))
    if free:
        emit(game, *(Event("phase in", entity, game.controller(entity)) for entity in free))


class PhaseIn(Effect):
    """With whatever phased out along with it (CR 702.26g)."""

    what: Ref

    def run(self, ctx: Context) -> Flow[None]:
        yield from ()
        away = ctx.game.zone("phased")
        returning = [entity for entity in self.what.find(ctx) if entity in away]
        phase_in(ctx.game, _with_attachments(ctx.game, returning))
