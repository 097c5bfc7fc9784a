"""Settling most cards quickly, so that only the rest are tried against every rule."""

from __future__ import annotations

from functools import lru_cache
from operator import attrgetter
from typing import TYPE_CHECKING, Literal, NamedTuple

from ..abilities import ENTERING, Abilities, Activated, Static, is_steady
from ..characteristics import Card
from ..engine.requests import NOBODY, Known, Option
from ..engine.state import Obj
from ..mana.mana_sources import has_only_constant_sources, has_restricted_mana, sources
from ..mana.solver import Supply, demands, solve
from ..mana.symbols import price
from ..modes import Modal
from ..targets import TARGETING_RULES, Target
from ..text.vocabulary import Phrase
from ..zones.library_piles import settled_top
from .activation_limits import sorcery_timing
from .spells import has_its_targets, spell_text
from .total_cost import ExtraCost
from .ways import NORMALLY, TWO_PLAYABLE_FACES, CastOption, CastRestriction, option_for

if TYPE_CHECKING:
    from ..engine.game import Game

# While any of these is changed, a card's own face no longer says when it can be played.
_TIMING = frozenset(
    {
        "play",
        ("may", "cast as though it had flash"),
        ("may", "play lands as though they had flash"),
    }
)
_PRICES = frozenset(
    {
        "cost",
        "spend mana as",
        "optional cost",
        "payment",
        ("may", "spend mana as any color"),
        ("may", "spend mana as any type"),
        ("may", "pay life for {B}"),
    }
)
_BANS = TARGETING_RULES | {
    ("can't", "cast"),
    ("can't", "cast at instant speed"),
    ("can't", "play lands"),
    ("can't", "enter the battlefield"),
}
# These may come with conditions.
_BY_THE_STEP = frozenset({"play", "land plays", ("may", "play from others' graveyards")})
_needs, _supply = attrgetter("needs"), attrgetter("supply")
_Speed = Literal["land", "instant", "sorcery", "unusual"]
# A card, with its one option if that is settled.
Shortlisted = tuple[Obj, Option | None]


class _Face(NamedTuple):
    """What a card's own text says of playing it."""

    speed: _Speed
    cost: str = ""
    plain: bool = False  # Whether only that, and steady targets, decide if it can be played.


def cards_in_reach(game: Game, player: int) -> list[int]:
    cards = _close_at_hand(game, player)
    if "play" not in game.board.rules:
        return [*cards, *_graveyard_in_reach(game, player)]
    cards += [card for card in game.zone("sideboard", player) if card not in cards]
    theirs = [card for seat in game.opponents(player) for card in game.zone("hand", seat)]
    cards += [card for card in theirs if not game.obj(card).slot]
    tops = [settled_top(game, seat) for seat in game.turn_order()]
    return [*cards, *game.zone("graveyard"), *(top for top in tops if top != NOBODY)]


def _close_at_hand(game: Game, player: int) -> list[int]:
    zones = game.state.zones
    cards = [*zones.get(("hand", player), ()), *zones.get(("command", player), ())]
    cards += game.zone("exile")
    if outside := zones.get(("sideboard", player)):
        cards += [card for card in outside if game.state.objects[card].notes]
    return cards


def _graveyard_in_reach(game: Game, player: int) -> tuple[int, ...]:
    anyones = game.permits("play from others' graveyards", player)
    return game.zone("graveyard", NOBODY if anyones else player)


def shortlist(game: Game, player: int) -> list[Shortlisted]:
    """The cards in reach that might be played or activated now. Most steps are passed through
    with no change, so the list is kept for whoever last looked."""
    slow, known = sorcery_timing(game, player), game.known
    key = "shortlist", player, slow, len(known)
    kept: tuple[Known, list[Shortlisted]] | None = game.lasting_memo.get(key)
    if kept is not None and kept[0] is known:
        return kept[1]
    found = _worth_trying(game, player, slow)
    priced = ("supplies", player) in game.memo
    steady = not priced or has_only_constant_sources(game, player)
    if steady and _BY_THE_STEP.isdisjoint(game.board.rules):
        game.lasting_memo[key] = known, found
    return found


def _worth_trying(game: Game, player: int, slow: bool) -> list[Shortlisted]:
    objects, board, known = game.state.objects, game.board, game.known
    if board.elsewhere or not _TIMING.isdisjoint(board.rules):
        cards = [objects[entity] for entity in cards_in_reach(game, player)]
        return [(obj, None) for obj in cards if not obj.slot or obj.slot in known]
    faces: dict[str, _Face] = game.standing_memo.setdefault("faces", {})
    found, unbanned = list[Shortlisted](), _BANS.isdisjoint(board.rules)
    for entity in _close_at_hand(game, player):
        obj = objects[entity]
        name = obj.card or known.get(obj.slot)
        if not name or obj.face_down or obj.copy:
            if name or not obj.slot:
                found.append((obj, None))
            continue
        speed, cost, plain = faces.get(name) or faces.setdefault(name, _face(game.cards.card(name)))
        if speed == "unusual":
            found.append((obj, None))
        elif (slow or speed == "instant") and obj.zone in ("hand", "command"):
            land = speed == "land"
            able = _may_play_a_land(game, player) if land else _can_pay(game, player, cost)
            if able and plain and unbanned and obj.zone == "hand":
                if has_its_targets(game, player, obj):
                    found.append((obj, option_for(game, obj, NORMALLY)))
            elif able is not False:
                found.append((obj, None))
    for entity in _unusual_in_graveyard(game, player):
        found.append((objects[entity], None))
    return found


def _unusual_in_graveyard(game: Game, player: int) -> list[int]:
    cards, key = _graveyard_in_reach(game, player), ("graveyard", player)
    kept: tuple[tuple[int, ...], list[int]] | None = game.standing_memo.get(key)
    if kept is None or kept[0] != cards:
        names = [(card, game.obj(card).card) for card in cards]
        unusual = [card for card, name in names if not name or _is_unusual(game.cards.card(name))]
        kept = game.standing_memo[key] = cards, unusual
    return kept[1]


def _is_unusual(card: Card) -> bool:
    return card.layout in TWO_PLAYABLE_FACES or not card.whole.abilities.meet(_ordinary)


def _ordinary(abilities: Abilities) -> bool:
    """Whether a card does nothing off the battlefield but be played for its mana cost."""
    in_play = "battlefield", ENTERING
    return not any(
        isinstance(ability, CastOption | ExtraCost)
        or (isinstance(ability, Activated | Static) and ability.zone not in in_play)
        for ability in abilities.flat
    )


def _face(card: Card) -> _Face:
    whole = card.whole
    if _is_unusual(card):
        return _Face("unusual")
    if "Land" in whole.types:
        return _Face("land", plain=True)
    quick = "Instant" in whole.types or whole.has("flash")
    fixed = bool(whole.cost) and "X" not in whole.cost and "P" not in whole.cost
    plain = fixed and not whole.abilities.of(CastRestriction) and _aims_steadily(spell_text(whole))
    return _Face("instant" if quick else "sorcery", whole.cost, plain)


def _aims_steadily(text: Phrase) -> bool:
    """Whether it has targets in one step just if it has in the next."""
    nodes = text.walk() if text.may_target else ()
    return not isinstance(text, Modal) and all(
        {*node.zones} <= {"battlefield", "players"}
        and isinstance(node.least, int)
        and is_steady(node.what)
        for node in nodes
        if isinstance(node, Target)
    )


def _may_play_a_land(game: Game, player: int) -> bool:
    return game.player(player).lands_played < game.adjusted("land plays", player, 1)


def _can_pay(game: Game, player: int, cost: str) -> bool | None:
    """`None` if that takes a closer look."""
    if (key := ("supplies", player)) not in game.memo:
        game.memo[key] = _plain_supplies(game, player)
    supplies = game.memo[key]
    return None if supplies is None else _could_pay(cost, supplies)


def _plain_supplies(game: Game, player: int) -> tuple[Supply, ...] | None:
    # Some mana may be only for certain spells, or cost mana itself.
    if game.player(player).mana or has_restricted_mana(game, player):
        return None
    found = sources(game, player, NOBODY)
    if not _PRICES.isdisjoint(game.board.rules) or any(map(_needs, found)):
        return None
    return tuple(sorted(map(_supply, found)))


@lru_cache(maxsize=16384)
def _could_pay(cost: str, supplies: tuple[Supply, ...]) -> bool:
    return any(solve(way.pips, way.generic, supplies) for way in demands(price(cost)))
