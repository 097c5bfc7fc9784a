"""What a player could get mana from, and activating mana abilities (CR 605)."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from operator import attrgetter
from typing import TYPE_CHECKING, NamedTuple

from ..abilities import Abilities, Activated
from ..casting.activation_limits import count_use, note_artifact_use, within_limits
from ..characteristics import Characteristics
from ..engine.context import Active, Context
from ..engine.events import emit
from ..engine.notes import note_about
from ..engine.requests import NOBODY, Flow
from ..engine.state import Event
from ..terms import Topic
from ..text.choices import Choice
from ..text.mentions import Noted, NotedNumber
from ..text.nodes import Node
from ..text.structure import Later
from ..text.vocabulary import Cost, Filter, Rule
from .mana_pool import (
    WHITENED,
    AddMana,
    add_bonuses,
    as_added,
    bonuses_for,
)
from .replacing import as_replaced, replace_produced, replacements
from .restrictions import NotGeneric
from .solver import Supply
from .symbols import price

if TYPE_CHECKING:
    from ..engine.game import Game

_MEDDLING: frozenset[Topic] = frozenset(
    {
        "tapped for mana",
        "mana produced",
        "activation ban",
        ("can't", "activate mana abilities"),
        ("must", WHITENED),
    }
)
_rank = attrgetter("rank")


class Use(NamedTuple):
    """One way to activate a permanent's mana ability."""

    ability: Activated
    produce: str  # What the ability itself adds.
    bonuses: tuple[str, ...] = ()  # What each `ManaBonus` adds.
    becomes: str = ""  # What `produce` is after replacement effects.


class Source(NamedTuple):
    entity: int
    supply: Supply
    uses: tuple[Use, ...] = ()  # One for each output of `supply`.
    rank: int = 0  # Lower ranks are spent first.
    needs: str = ""  # The mana that using it costs.
    aid: PaymentAid | None = None  # For what pays in place of mana, such as a convoking creature.


class PaymentAid(Rule):
    """Lets other things pay for the spells affected (convoke, delve, improvise)."""

    topics = ("payment",)

    def sources(self, active: Active, ctx: Context) -> list[Source]:
        """What `ctx.controller` could use now, with one unit to an output."""
        raise NotImplementedError

    def use(self, ctx: Context, entities: list[int]) -> Flow[None]:
        raise NotImplementedError


class Automatic(NamedTuple):
    reluctance: int
    restricted: bool


# A permanent and its mana abilities. One that gives the same whenever it is untapped, as a basic
# land does, comes with a list in which that is kept from board to board.
_Producer = tuple[int, tuple[Activated, ...], list[Source] | None]


class _Producers(NamedTuple):
    each: list[_Producer]
    constant: bool
    restricted: bool  # By their own abilities.


def at_once(node: Node) -> Iterator[Node]:
    """A node and all below it, apart from what waits until later or until its mana is spent."""
    yield node
    for child in () if isinstance(node, Later) else node.children:
        if not (isinstance(node, AddMana) and child is node.rider):
            yield from at_once(child)


@lru_cache(maxsize=4096)
def automatic(ability: Activated) -> Automatic | None:
    """How willingly automatic payment uses a mana ability, or `None` if it never does."""
    costs = [part.reluctance for part in ability.cost.parts]
    nodes = list(at_once(ability.effect))
    adding = [node for node in nodes if isinstance(node, AddMana)]
    unforeseen = any(
        node.learns or isinstance(node, Noted | NotedNumber | Choice | NotGeneric) for node in nodes
    )
    if None in costs or not adding or unforeseen or ability.zone != "battlefield":
        return None
    side_effects = not isinstance(ability.effect, AddMana)
    return Automatic(sum(filter(None, costs)) + side_effects, any(a.only_for for a in adding))


def _reprices_mana(active: Active) -> bool:
    return getattr(active.rule, "abilities", "") == "any"


def mana_needed(ctx: Context, ability: Activated, *, planning: bool = False) -> str:
    """The mana that a mana ability costs, after effects that change that (CR 602.2b).

    A plan does not count on a discount that an earlier step of it may use up.
    """
    printed = ability.cost.mana(ctx)
    changes = [a for a in ctx.game.rules("cost") if _reprices_mana(a) and a.affects(ctx.source)]
    changes = [active for active in changes if not (planning and active.rule.fleeting)]
    if not changes:
        return printed
    owed = price(printed)
    for active in sorted(changes, key=lambda active: active.rule.order):
        owed = active.rule.change(active, ctx, ability, owed)
    return str(owed) if owed.value else ""


def usable(ctx: Context, ability: Activated) -> bool:
    game, ctx.paying_to = ctx.game, ability.paid_to
    return (
        ability.zone == game.obj(ctx.source).zone
        and ability.cost.payable(ctx)
        and within_limits(ctx, ability)
        and not game.forbids("activate mana abilities", ctx.source)
        and not game.forbids("activate mana abilities", ctx.controller, ctx.source)
    )


def sources(game: Game, player: int, paying_for: int, bill: object = None) -> list[Source]:
    """The permanents that automatic payment may use, in the order it would rather."""
    key = "sources", player
    cached: list[Source] | None = game.memo.get(key)
    if cached is not None:
        return cached
    found: list[Source] = []
    objects = game.state.objects
    for entity, abilities, fixed in (producers := _producers(game, player)).each:
        obj = objects[entity]
        if fixed is None or (obj.sick and game.is_sick(entity)):
            ctx = Context(game, entity, player)
            ctx.notes["paying for"], ctx.notes["bill"] = paying_for, bill
            found += _sources_of(ctx, abilities)
        elif not obj.tapped:
            if not fixed:
                fixed += _sources_of(Context(game, entity, player), abilities)
            found += fixed
    found.sort(key=_rank)
    if not _may_be_restricted(game, producers):
        game.memo[key] = found
    return found


def has_restricted_mana(game: Game, player: int) -> bool:
    """Whether what a player could produce depends on what it is for (CR 106.6)."""
    return _may_be_restricted(game, _producers(game, player))


def _may_be_restricted(game: Game, producers: _Producers) -> bool:
    return producers.restricted or (
        not producers.constant and any(a.rule.spent_only_on for a in game.rules("tapped for mana"))
    )


def has_only_constant_sources(game: Game, player: int) -> bool:
    """Whether what a player could produce is the same in every step."""
    return _producers(game, player).constant


def _producers(game: Game, player: int) -> _Producers:
    board, key = game.board, ("producers", player)
    known: _Producers | None = board.memo.get(key)
    if known is not None:
        return known
    meddled = not _MEDDLING.isdisjoint(board.rules)
    meddled |= any(map(_reprices_mana, board.rules.get("cost", ())))
    earlier: dict[int, tuple[Characteristics, _Producer]] = game.standing_memo.setdefault(key, {})
    each, varying = [], list[Activated]()
    for entity in board.controlled[player]:
        now = board.characteristics[entity]
        if not (abilities := now.abilities.mana):
            continue
        then = earlier.get(entity)
        if then is None or (then[0] is not now and then[0] != now):
            fixed: list[Source] | None = [] if now.abilities.meet(_constant) else None
            then = earlier[entity] = now, (entity, abilities, fixed)
        each.append((entity, abilities, None) if meddled else then[1])
        if meddled or then[1][2] is None:
            varying += abilities
    restricted = any((how := automatic(ability)) and how.restricted for ability in varying)
    known = board.memo[key] = _Producers(each, not varying, restricted)
    return known


def _constant(abilities: Abilities) -> bool:
    return all(
        type(a.effect) is AddMana
        and not a.effect.children
        and a.cost.taps
        and a.cost.reluctance == 0
        and not (a.condition or a.per_turn or a.once or a.sorcery_speed)
        for a in abilities.mana
    )


def _sources_of(ctx: Context, abilities: tuple[Activated, ...]) -> Iterator[Source]:
    ready = [(how.reluctance, a) for a in abilities if (how := automatic(a)) and usable(ctx, a)]
    if not ready:
        return
    ready.sort(key=lambda pair: pair[0])
    characteristics = ctx.game.characteristics(ctx.source)
    by_need: dict[str, dict[str, Use]] = {}
    for _, ability in ready:
        for use in _uses(ctx, ability):
            own = use.becomes.lower() if "Snow" in characteristics.supertypes else use.becomes
            by_need.setdefault(mana_needed(ctx, ability, planning=True), {}).setdefault(
                own + as_added(ctx, "".join(use.bonuses)), use
            )
    # Keep back what can do something else: attack, use another ability, or make other colors.
    busy = 3 * ("Creature" in characteristics.types) + (
        len(characteristics.abilities.activated) > len(abilities)
    )
    for needs, uses in by_need.items():
        rank = 100 * ready[0][0] + 10 * busy + len(uses)
        yield Source(ctx.source, tuple(uses), tuple(uses.values()), rank, needs)


def _uses(ctx: Context, ability: Activated) -> list[Use]:
    effects = replacements(ctx, ability)
    uses = [
        Use(ability, output, becomes=becomes)
        for output in ability.effect.mana_outputs(ctx)
        for becomes in as_replaced(effects, as_added(ctx, output))
    ]
    for active in bonuses_for(ctx, tapped=ability.cost.taps):
        only_on, paying_for = active.rule.spent_only_on, ctx.notes.get("paying for", NOBODY)
        useless = only_on and not (paying_for != NOBODY and only_on.matches(ctx, paying_for))
        uses = [
            use._replace(bonuses=(*use.bonuses, extra))
            for use in uses[:20]  # Many bonuses of any color would multiply without end.
            for extra in (not useless and active.rule.extra(active, use.becomes)) or ("",)
        ]
    return uses


def produce(ctx: Context, use: Use) -> Flow[None]:
    """Pay a mana ability's other costs and resolve it, once any mana it needs has been paid."""
    game, ability = ctx.game, use.ability
    bonuses, effects = bonuses_for(ctx, tapped=ability.cost.taps), replacements(ctx, ability)
    note_artifact_use(ctx)
    count_use(ctx, ability)
    if "activate for mana" in game.board.watchers:
        taps = "{T}" if ability.cost.taps else ""
        paid = ctx.notes.get("mana from")
        emit(game, Event("activate for mana", ctx.source, ctx.controller, name=taps, detail=paid))
    if ability.cost.taps and not _has_tapped_a_land(game, ctx.controller):
        _note_land_tapped(ctx)
    yield from ability.cost.pay(ctx)
    ctx.notes["produce"] = use.produce
    yield from ability.effect.run(ctx)
    produced = ctx.notes.get("produced", "")
    if produced and effects:
        produced = yield from replace_produced(ctx, effects, use.becomes)
    if "mana ability" in game.board.watchers:
        emit(game, Event("mana ability", ctx.source, ctx.controller, amount=len(produced)))
    if not produced:
        return
    yield from add_bonuses(ctx, bonuses, produced, use.bonuses)
    if ability.cost.taps and "mana" in game.board.watchers:
        emit(game, Event("mana", ctx.source, ctx.controller, ctx.source, len(produced), produced))


def _note_land_tapped(ctx: Context) -> None:
    if "Land" in ctx.game.characteristics(ctx.source).types:
        ctx.game.tally(note_about("tapped a land", ctx.controller))


class TappedLandForMana(Filter):
    """A player who has done so this turn (CR 106.12)."""

    def matches(self, ctx: Context, entity: int) -> bool:
        return _has_tapped_a_land(ctx.game, entity)


def _has_tapped_a_land(game: Game, player: int) -> bool:
    return note_about("tapped a land", player) in game.state.turn_notes


class WithPriority(Cost):
    """Keeps a mana ability from being activated during a payment: "only as an instant"."""

    def payable(self, ctx: Context) -> bool:
        return True

    def pay(self, ctx: Context) -> Flow[None]:
        yield from ()
