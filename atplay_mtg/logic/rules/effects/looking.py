"""Looking at, revealing and searching cards (CR 701.20, 701.23).

Cards that are *set out* before a player are those to which "from among them" and "the rest" refer.
"""

from collections.abc import Sequence

from .. import piles
from ..amounts import Bound, StatIs
from ..asking import confirm
from ..context import Context
from ..events import emit
from ..filters import AllOf, AnyOf, Named, Non, OfSubtype, all_of
from ..hidden import choose_cards, conceal, look, open_cards, reveal
from ..mentions import ACTOR, Mention, Noted
from ..nodes import Node
from ..requests import NOBODY, Flow
from ..selectors import Both, Some
from ..state import Arrival, Event
from ..vocabulary import Condition, Effect, Filter, Phrase, Quantity, Ref
from ..zones import move
from .acting import (
    LOOKED_AT,
    TAKEN,
    AtRandom,
    anyone_can_choose,
    as_actors,
    each_chooses,
    everything,
    prove,
)

SET_OUT = "set out"
EXILED_WITH = "exiled with"


class TopCards(Ref):
    """The top cards of libraries. Which they are is settled only by `select`."""

    count: Quantity
    whose: Ref

    learns = True

    def find(self, ctx: Context) -> list[int]:
        tops = [ctx.game.player(p).library[: ctx.number(self.count)] for p in self.whose.find(ctx)]
        return [pile[0] for top in tops for pile in top if len(pile) == 1]

    def select(self, ctx: Context) -> Flow[list[int]]:
        cards: list[int] = []
        learner = ctx.notes.get("actor", ctx.controller)
        for owner in (yield from ctx.players(self.whose)):
            cards += yield from piles.top(ctx.game, owner, ctx.number(self.count), learner)
        return cards

    def available_to(self, ctx: Context) -> bool:
        sizes = [len(ctx.game.zone("library", player)) for player in self.whose.find(ctx)]
        return max(sizes, default=0) >= min(ctx.number(self.count), 1)


class WholeZone(Ref):
    """Every card in some players' hands, graveyards or libraries."""

    whose: Ref
    zones: tuple[str, ...]

    def find(self, ctx: Context) -> list[int]:
        return self._cards(ctx, self.whose.find(ctx))

    def select(self, ctx: Context) -> Flow[list[int]]:
        return self._cards(ctx, (yield from ctx.players(self.whose)))

    def _cards(self, ctx: Context, owners: Sequence[int]) -> list[int]:
        game = ctx.game
        held = [i for owner in owners for zone in self.zones for i in game.zone(zone, owner)]
        return [i for i in held if not game.obj(i).token]

    def available_to(self, ctx: Context) -> bool:
        return True


class Rest(Ref):
    """Those of the cards set out that have been neither chosen nor moved."""

    of: Ref

    def find(self, ctx: Context) -> list[int]:
        taken = ctx.notes.get(TAKEN, ())
        return [i for i in self.of.find(ctx) if ctx.game.exists(i) and i not in taken]


class ExiledWith(Filter):
    """Exiled by an ability of the source (CR 607.2a)."""

    needs = (EXILED_WITH,)

    def matches(self, ctx: Context, entity: int) -> bool:
        return bool(ctx.game.obj(entity).notes.get(EXILED_WITH) == ctx.source)


class LinkedCards(Ref):
    """ "The exiled card", where another of the source's abilities exiled it."""

    needs = (EXILED_WITH,)

    def find(self, ctx: Context) -> list[int]:
        there = [card for card in ctx.game.zone("exile") if ExiledWith().matches(ctx, card)]
        if there and ctx.stacked != NOBODY:
            ctx.notes["linked"] = tuple(there)
        return there or list(ctx.notes.get("linked", ()))

    def introduces(self) -> tuple[Mention, ...]:
        return (Mention(self, "card"),)


def sets_out(what: Ref) -> bool:
    """Whether acting on `what` brings up cards that the text has not named before."""
    if isinstance(what, Some):
        return what.what.zones == ("hand",) and what.most != 1
    return isinstance(what, TopCards | WholeZone | AtRandom)


def keep(ctx: Context, verb: str, what: Ref, cards: Sequence[int]) -> None:
    """Remember what an instruction acted on."""
    ctx.notes[verb] = tuple(cards)
    if sets_out(what):
        ctx.notes.pop(TAKEN, None)


def mention_of(verb: str, what: Ref) -> Mention:
    """What `keep` remembers. Unless it is new to the text, only its verb can refer to it."""
    if isinstance(what, Rest | Both) and verb in ("exiled", "revealed"):
        return Mention(Noted(verb), "card", verb)
    if not sets_out(what):
        return Mention(Noted(verb), "", verb)
    single = getattr(what, "count", None) == 1
    return Mention(Noted(verb), "card", f"{verb}|{SET_OUT}", not single)


class LookAt(Effect):
    who: Ref
    what: Ref

    learns = True

    def run(self, ctx: Context) -> Flow[None]:
        chosen = yield from each_chooses(ctx, self.who, self.what, "look at")
        for player, cards in chosen.items():
            yield from look(ctx.game, cards, player)
        keep(ctx, LOOKED_AT.name, self.what, everything(chosen))

    def introduces(self) -> tuple[Mention, ...]:
        return (mention_of(LOOKED_AT.name, self.what),)


class Reveal(Effect):
    who: Ref
    what: Ref

    together = True

    def run(self, ctx: Context) -> Flow[None]:
        chosen = yield from each_chooses(ctx, self.who, self.what, "reveal")
        for owner in ctx.game.turn_order():
            own = [card for card in everything(chosen) if ctx.game.obj(card).owner == owner]
            yield from reveal(ctx.game, own)
        keep(ctx, "revealed", self.what, everything(chosen))

    def possible(self, ctx: Context) -> bool:
        return anyone_can_choose(ctx, self.who, self.what)

    def introduces(self) -> tuple[Mention, ...]:
        return (mention_of("revealed", self.what),)


class ChooseCards(Effect):
    """Only names cards for later text, from among some that the chooser has been shown."""

    who: Ref
    what: Ref

    together = True

    def run(self, ctx: Context) -> Flow[None]:
        chosen = yield from each_chooses(ctx, self.who, self.what, "choose")
        ctx.notes["chosen"] = tuple(everything(chosen))

    def possible(self, ctx: Context) -> bool:
        return anyone_can_choose(ctx, self.who, self.what)

    def introduces(self) -> tuple[Mention, ...]:
        return (mention_of("chosen", self.what),)


class DigUntil(Effect):
    """Cards from the top of a library are `revealed` or `exiled` until `count` fit `what`."""

    who: Ref
    count: Quantity
    what: Filter
    verb: str = "revealed"

    learns = True
    supplies = (EXILED_WITH,)

    def run(self, ctx: Context) -> Flow[None]:
        shown: list[int] = []
        hits: list[int] = []
        for player in (yield from ctx.players(self.who)):
            cards = yield from self._dig(ctx, player)
            shown += cards
            hits += [card for card in cards if self.what.matches(ctx, card)]
        ctx.notes[self.verb], ctx.notes["dug up"] = tuple(shown), tuple(hits)
        ctx.notes.pop(TAKEN, None)

    def _dig(self, ctx: Context, player: int) -> Flow[list[int]]:
        game, missing = ctx.game, ctx.number(self.count)
        cards: list[int] = []
        while missing and len(cards) < len(game.zone("library", player)):
            cards = yield from piles.top(game, player, len(cards) + 1)
            yield from open_cards(game, cards[-1:])
            missing -= self.what.matches(ctx, cards[-1])
        if self.verb == "exiled":
            linked = Arrival(notes={EXILED_WITH: ctx.source})
            return (yield from move(ctx.as_player(player), cards, "exile", "exile", linked))
        yield from reveal(game, cards)
        return cards

    def introduces(self) -> tuple[Mention, ...]:
        shown = Mention(Noted(self.verb), "card", f"{self.verb}|{SET_OUT}", plural=True)
        if self.count == 1:
            return shown, Mention(Noted("dug up"), self.what, "dug up", plural=False)
        return shown, Mention(Noted("dug up"), "", "dug up")


class Wanted(Phrase):
    """What a search is for: `most` cards that have `quality`, or of any kind."""

    most: Quantity
    quality: Filter | None = None
    optional: bool = False
    every: bool = False  # Whether those in a public zone must all be found.
    together: str = ""  # `different names`, `same land type` or `total`: what holds of them all.
    budget: Quantity = 0  # The most that their mana values may total.


class Search(Effect):
    """CR 701.23. With `any_zones`, the player may leave the library unsearched."""

    who: Ref
    whose: Ref
    wanted: tuple[Wanted, ...]
    zones: tuple[str, ...] = ("library",)
    any_zones: bool = False
    optional: bool = False  # Whether each player is asked first.

    learns = together = True

    def run(self, ctx: Context) -> Flow[None]:
        found: list[tuple[Wanted, list[int]]] = []
        searches = []
        for player in as_actors(ctx, (yield from ctx.players(self.who))):
            for owner in (yield from ctx.players(self.whose)):
                zones = yield from self._zones(ctx, player)
                if "library" in zones:
                    kind = "search own" if owner == player else "search"
                    searches.append(Event(kind, owner, player, ctx.source))
                    ctx.notes["searchers"] = (*ctx.notes.get("searchers", ()), player)
                cards = yield from _searchable(ctx, player, owner, zones)
                for wanted in self.wanted:
                    chosen = yield from _find(ctx, player, cards, wanted)
                    cards = [card for card in cards if card not in chosen]
                    found.append((wanted, chosen))
        for wanted, chosen in found:
            yield from prove(ctx, chosen, wanted.quality)
        ctx.notes["found"] = tuple([card for _, chosen in found for card in chosen])
        held = [card for card in ctx.notes["found"] if ctx.game.obj(card).zone == "hand"]
        ctx.notes["found in hand"] = tuple(held)
        ctx.notes["searched"] = len(searches)
        ctx.notes.pop(TAKEN, None)
        emit(ctx.game, *searches)

    def _zones(self, ctx: Context, player: int) -> Flow[tuple[str, ...]]:
        allowed = not ctx.game.forbids("search libraries", player)
        if allowed and (self.any_zones or self.optional):
            allowed = yield from confirm(ctx, player, "Search the library?", "may", self)
        return tuple(zone for zone in self.zones if allowed or zone != "library")

    def possible(self, ctx: Context) -> bool:
        barred = all(ctx.game.forbids("search libraries", p) for p in self.who.find(ctx))
        return len(self.zones) > 1 or not barred

    def introduces(self) -> tuple[Mention, ...]:
        first, *others = self.wanted
        noun = "card" if others or first.quality is None else first.quality
        several = True if others else None if first.most != 1 else False
        held = Mention(Noted("found in hand"), "", "found in hand")
        return held, Mention(Noted("found"), noun, f"found|{SET_OUT}", several)


def _searchable(ctx: Context, player: int, owner: int, zones: Sequence[str]) -> Flow[list[int]]:
    game = ctx.game
    cards: list[int] = []
    for zone in zones:
        held: Sequence[int] = game.zone(zone, owner)
        if player != owner:
            yield from look(game, held, player)
        elif zone == "library":
            held = yield from conceal(game, held)
        cards += held
    return cards


def _find(ctx: Context, player: int, cards: list[int], wanted: Wanted) -> Flow[list[int]]:
    most, quality = ctx.number(wanted.most), wanted.quality
    least = 0 if wanted.optional or quality else most  # CR 701.23b, 701.23d
    game, prompt = ctx.game, "Choose what to find"
    if wanted.together:
        return (yield from _find_singly(ctx, player, cards, wanted))
    public = [card for card in cards if wanted.every and game.obj(card).zone == "graveyard"]
    cards = [card for card in cards if card not in public]
    chosen = yield from choose_cards(ctx, player, cards, least, most, prompt, "search", quality)
    return [card for card in public if quality is None or quality.matches(ctx, card)] + chosen


def _find_singly(ctx: Context, player: int, cards: list[int], wanted: Wanted) -> Flow[list[int]]:
    """One at a time, so that every answer offered is a legal one."""
    found: list[int] = []
    while len(found) < ctx.number(wanted.most):
        earlier = [ctx.game.traits(card) for card in found]
        tests: list[Filter] = [Non(Named(traits.name)) for traits in earlier]
        if wanted.together == "same land type":
            tests = [AnyOf(tuple(map(OfSubtype, traits.subtypes))) for traits in earlier]
        elif wanted.together == "total":
            spare = ctx.number(wanted.budget) - sum(traits.mana_value for traits in earlier)
            tests = [StatIs("mana value", Bound("<=", spare))]
        fresh = all_of(wanted.quality or AllOf(), *tests)
        left = [card for card in cards if card not in found]
        chosen = yield from choose_cards(ctx, player, left, 0, 1, "Choose a card", "search", fresh)
        if not chosen:
            break
        yield from prove(ctx, chosen, fresh)
        found += chosen
    return found


class Searched(Condition):
    """Whether the last search took in a library."""

    def holds(self, ctx: Context) -> bool:
        return bool(ctx.notes.get("searched"))


class RevealIfFits(Effect):
    """ "If it's a land card, you may reveal it": only its viewer knows whether that is so."""

    who: Ref
    card: Ref
    quality: Filter

    def run(self, ctx: Context) -> Flow[None]:
        shown: list[int] = []
        cards = yield from self.card.select(ctx)
        for player in (yield from ctx.players(self.who)):
            prompt = "You may reveal this card"
            shown += yield from choose_cards(
                ctx, player, cards, 0, 1, prompt, "reveal", self.quality
            )
        yield from prove(ctx, shown, self.quality)
        yield from reveal(ctx.game, shown)
        ctx.notes["did"], ctx.notes["revealed"] = bool(shown), tuple(shown)


def shows_library_to_owner(node: Node) -> bool:
    """Whether this shows library cards to someone who may not own them, and so to their owner."""
    if isinstance(node, Search):
        return node.whose not in (node.who, ACTOR)
    if isinstance(node, LookAt) and isinstance(node.what, TopCards):
        return node.what.whose not in (node.who, ACTOR)
    return getattr(node, "peeks", False)
