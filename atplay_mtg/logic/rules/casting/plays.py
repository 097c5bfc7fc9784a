"""What a player could play now, as options, and doing the one they name."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from ..engine.context import Context
from ..engine.requests import NOBODY, Choose, Flow, Illegal, Option
from ..engine.state import SHARED_ZONES, Obj
from ..keywords.foretell import FORETELL
from ..mana.mana_sources import automatic
from ..terms import Topic
from ..text.vocabulary import Filter
from ..zones.hidden import open_cards
from . import activation, spells
from .hidden_plays import CONCEAL, choose_hidden_play
from .reversal import reversibly
from .shortlist import cards_in_reach, shortlist
from .ways import FACE_DOWN_WAYS, Way, as_played, option_for, way_key, ways

if TYPE_CHECKING:
    from ..engine.game import Game

DECLINE = Option("decline", "Decline")
_ON_THE_STACK: Topic = "may", "activate on the stack"
_PLAY = re.compile(r"(play|cast|activate|special) #([1-9][0-9]{0,11})(?: (.+))?")


def options(game: Game, player: int, *, all_mana: bool = False) -> Iterator[Option]:
    """Mana abilities that automatic payment would use are listed only with `all_mana`."""
    objects, board = game.state.objects, game.board
    for obj, option in shortlist(game, player):
        if option is not None:
            yield option
            continue
        yield from card_options(game, player, obj)
        if game.characteristics(obj.id).abilities.activated and obj.zone != "library":
            yield from _ability_options(game, player, obj, all_mana)
    for active in game.rules(_ON_THE_STACK) if _ON_THE_STACK in board.rules else ():
        yield from _ability_options(game, player, objects[active.ctx.source], all_mana)
    key = "with any abilities" if all_mana else "with deliberate abilities"
    if key not in board.memo:
        board.memo[key] = _with_abilities(game, all_mana)
    for entity in board.memo[key]:
        yield from _ability_options(game, player, objects[entity], all_mana)


def _with_abilities(game: Game, all_mana: bool) -> list[int]:
    objects, table = game.state.objects, game.board.characteristics
    return [
        i
        for i in game.battlefield
        if (table[i].abilities.activated if all_mana else table[i].abilities.deliberate)
        or objects[i].face_down
    ]


def card_options(game: Game, player: int, obj: Obj, offer: Way | None = None) -> Iterator[Option]:
    for way in ways(game, player, obj, offer):
        if spells.why_not(game, player, obj, way, offered=offer is not None):
            continue
        is_land = "Land" in as_played(game, obj, way).types
        if is_land or spells.looks_castable(game, player, obj, way):
            yield option_for(game, obj, way)


def _ability_options(game: Game, player: int, obj: Obj, all_mana: bool) -> Iterator[Option]:
    for n, ability in enumerate(activation.abilities_of(game, obj), 1):
        if not (ability.anyone or game.controller(obj.id) == player):
            continue
        listed = all_mana or ability.kind != "mana" or not automatic(ability)
        if listed and activation.looks_usable(Context(game, obj.id, player), ability):
            verb = "special" if ability.kind == "special" else "activate"
            # A number would say something of a card that stays hidden.
            key = f"{verb} #{obj.id} {FORETELL.text.lower() if ability == FORETELL else n}"
            yield Option(key, ability.text or ability.kind.capitalize(), obj.id, detail=ability)


def perform(game: Game, player: int, key: str, offer: Way | None = None) -> Flow[int | None]:
    """Do what an option's key says, or raise `Illegal`. Gives the object that a card became, or
    `None` if the play had to be reversed."""
    if key == CONCEAL and offer is None:
        key = yield from choose_hidden_play(game, player, lambda: options(game, player))
    parsed = _PLAY.fullmatch(key)
    if not parsed or int(parsed[2]) not in game.state.objects:
        raise Illegal(f"{key!r} is not something a player can do here")
    verb, entity, rest = parsed[1], int(parsed[2]), parsed[3] or ""
    obj = game.obj(entity)
    if obj.slot and obj.owner != player and player not in obj.seen and obj.zone != "battlefield":
        raise Illegal("a player cannot use another's hidden card (CR 400.2)")
    if verb in ("play", "cast"):
        play = _play_card(game, player, entity, verb, rest, offer)
        return (yield from reversibly(game, player, entity, play))
    if offer is not None:
        raise Illegal("only the card offered can be played now (CR 608.2g)")
    use = _use_ability(Context(game, entity, player), verb, rest)
    return (yield from reversibly(game, player, entity, use))


def _play_card(
    game: Game, player: int, entity: int, verb: str, rest: str, offer: Way | None
) -> Flow[int]:
    obj = game.obj(entity)
    at_hand = offer is not None or entity in game.zone("hand", player)
    if obj.zone in SHARED_ZONES or not (at_hand or entity in cards_in_reach(game, player)):
        raise Illegal("that card cannot be played from where it is (CR 601.3)")
    if rest not in FACE_DOWN_WAYS:  # Those leave it sealed, and the audit checks the claim.
        yield from open_cards(game, [entity])
    obj = game.obj(entity)
    name = game.card(obj).name or "that card"
    way = next((w for w in ways(game, player, obj, offer) if way_key(w) == rest), None)
    if way is None or (verb == "play") != ("Land" in as_played(game, obj, way).types):
        raise Illegal(f"{name} cannot be played that way (CR 601.3)")
    if reason := spells.why_not(game, player, obj, way, offered=offer is not None):
        raise Illegal(f"{name}: {reason}")
    return (yield from spells.play(game, player, obj, way))


def _use_ability(ctx: Context, verb: str, number: str) -> Flow[int]:
    game = ctx.game
    obj = game.obj(ctx.source)
    if number != FORETELL.text.lower() and (obj.zone != "battlefield" or verb == "special"):
        if obj.slot and game.controller(obj.id) != ctx.controller:
            raise Illegal("only its controller may activate it (CR 602.2)")
        yield from open_cards(game, [obj.id])  # CR 602.2a
    numbered = {str(n): a for n, a in enumerate(activation.abilities_of(game, game.obj(obj.id)), 1)}
    ability = FORETELL if number == FORETELL.text.lower() else numbered.get(number)
    if ability is None or (verb == "special") != (ability.kind == "special"):
        raise Illegal(f"{game.name(obj.id)} has no such ability")
    if reason := activation.why_not(ctx, ability):
        raise Illegal(f"{game.name(obj.id)}'s ability: {reason}")
    yield from activation.activate(ctx, ability)
    return NOBODY


def offer_to_play(
    ctx: Context,
    player: int,
    cards: Sequence[int],
    offer: Way,
    what: Filter | None = None,
    *,
    must: bool = False,
) -> Flow[int]:
    """Let a player play one of these cards as part of an effect (CR 608.2g), or decline.

    `what` describes the spell that it must become.
    """
    game = ctx.game
    if what is not None:
        offer = offer._replace(only=((what, ctx),))

    def as_seen() -> Choose:
        seen = [game.obj(i) for i in cards if game.exists(i) and not game.is_unopened(i)]
        found = [option for obj in seen for option in card_options(game, player, obj, offer)]
        if must and found:
            return Choose(player, "play", "Cast a card", found, source=ctx.source)
        return Choose(player, "play", "You may play a card", [DECLINE, *found], source=ctx.source)

    question = as_seen()
    if list(question.options) == [DECLINE] and not any(map(game.is_unopened, cards)):
        return NOBODY
    question.private = as_seen
    [key] = yield question
    if key == DECLINE.key:
        if DECLINE not in question.options:
            raise Illegal("it must be cast if it can be (CR 608.2g)")
        return NOBODY
    if not any(key.split(" ")[1:2] == [f"#{card}"] for card in cards):
        raise Illegal("only the card offered can be played now (CR 608.2g)")
    played = yield from perform(game, player, key, offer)
    return (yield from offer_to_play(ctx, player, cards, offer)) if played is None else played
