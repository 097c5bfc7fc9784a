"""Costs paid with cards and permanents: sacrificing, discarding, exiling and tapping them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar, Literal, cast

from ..announcements import costs_chosen
from ..counters import counter_bans, put_counters, remove_counters
from ..effects.looking import EXILED_WITH, link
from ..engine.asking import choose_entities, pick_some
from ..engine.context import Context
from ..engine.events import emit
from ..engine.notes import GroupNote
from ..engine.requests import Choose, Flow, Illegal, Option, entity_of, key_of
from ..engine.state import Arrival, Event
from ..kept import kept
from ..keyword_actions import can_sacrifice, discard, sacrifice, tap, untap
from ..terms import Zone
from ..text.mentions import Mention, Noted, X
from ..text.vocabulary import THIS, Cost, Filter, Quantity, Ref
from ..text.wording import counted, described
from ..zones.hidden import choose_cards, open_cards, reveal
from ..zones.library_piles import top
from ..zones.zone_changes import move
from .basic import UsesPermanents
from .resources import require

_LARGEST_DESCRIBED = 20  # No card costs more.
PARTICIPLES: dict[str, GroupNote] = {
    "choose": "chosen",
    "discard": "discarded",
    "exile": "exiled",
    "return": "returned",
    "reveal": "revealed",
    "sacrifice": "sacrificed",
    "tap": "tapped",
    "untap": "untapped",
}


def spend(ctx: Context, verb: str, entities: Sequence[int]) -> Flow[None]:
    """Do `verb` to these objects, and note them as they were under its participle."""
    noted = PARTICIPLES[verb]
    ctx.notes[noted] = (*ctx.notes.get(noted, ()), *entities)
    if verb == "sacrifice":
        yield from sacrifice(ctx, entities)
    elif verb == "discard":
        yield from discard(ctx, entities)
    elif verb == "tap":
        yield from tap(ctx, entities)
    elif verb == "untap":
        yield from untap(ctx, entities)
    elif verb == "reveal":
        yield from reveal(ctx.game, entities)
    elif verb == "exile":
        yield from move(ctx, entities, "exile", arrival=Arrival(notes=link(ctx)))
    elif verb == "return":
        yield from move(ctx, entities, "hand")


def _allows(ctx: Context, verb: str, entity: int) -> bool:
    if verb == "untap" and ctx.game.forbids("become untapped", entity):
        return False
    if verb in ("tap", "untap"):
        return ctx.game.obj(entity).tapped == (verb == "untap")
    if (
        verb == "sacrifice"
        and ctx.paying_to
        and ctx.game.forbids("sacrifice to cast or activate", ctx.controller, entity)
    ):
        return False
    return verb != "sacrifice" or can_sacrifice(ctx, entity)


class SpendThis(UsesPermanents):
    """Sacrifice, discard, exile, return or reveal the object that has the ability."""

    verb: str
    zone: Zone = "battlefield"

    reluctance = 5

    def payable(self, ctx: Context) -> bool:
        obj = ctx.game.state.objects.get(ctx.source)
        return obj is not None and obj.zone == self.zone and _allows(ctx, self.verb, obj.id)

    def pay(self, ctx: Context) -> Flow[None]:
        require(ctx, self)
        yield from spend(ctx, self.verb, [ctx.source])

    def reserved(self, ctx: Context) -> list[int]:
        return [ctx.source] if _lost_for_mana(ctx, self.verb, ctx.source) else []

    def introduces(self) -> tuple[Mention, ...]:
        return (Mention(THIS, THIS),)


def _lost_for_mana(ctx: Context, verb: str, entity: int) -> bool:
    """Whether getting mana from a permanent could leave it unfit for `verb`."""
    costs = [ability.cost for ability in ctx.game.characteristics(entity).abilities.mana]
    spent = any(isinstance(part, SpendThis) for cost in costs for part in cost.parts)
    return spent or (verb == "tap" and any(cost.taps for cost in costs))


class SpendAll(Cost):
    """The same for what a phrase names outright: "enchanted creature"."""

    verb: str
    what: Ref
    even_none: bool = False

    def _named(self, ctx: Context) -> list[int]:
        return ctx.still_there(self.what.find(ctx))

    def payable(self, ctx: Context) -> bool:
        named = self._named(ctx)
        own = self.verb != "sacrifice" or all(
            ctx.game.controller(i) == ctx.controller for i in named
        )
        enough = bool(named) or self.even_none
        return enough and own and all(_allows(ctx, self.verb, i) for i in named)

    def pay(self, ctx: Context) -> Flow[None]:
        require(ctx, self)
        yield from spend(ctx, self.verb, self._named(ctx))

    def introduces(self) -> tuple[Mention, ...]:
        noted = PARTICIPLES[self.verb]
        return (Mention(Noted(noted), "", noted),)


class Spend(UsesPermanents):
    """The same for `count` objects that the player chooses among their own in `zone`."""

    verb: str
    what: Filter | None = None
    zone: Zone | Literal["materials"] = "battlefield"
    count: Quantity = 1
    or_more: bool = False
    others: bool = False  # Whether another part of the cost needs the source itself.
    at_most: int = 0  # A limit on `or_more`.

    @property
    def supplies(self) -> tuple[str, ...]:
        return (EXILED_WITH,) if self.verb == "exile" else ()

    def words(self, ctx: Context) -> str:
        noun = described(self.what, "permanent" if self.zone == "battlefield" else "card")
        if self.count == X and "x" not in ctx.notes:
            return f"{self.verb} X {noun}s"
        some = counted(ctx.number(self.count), noun) + " or more" * self.or_more
        some = f"up to {counted(self.at_most, noun)}" if self.at_most else some
        in_hand = self.zone == "hand" and self.verb != "discard"
        return f"{self.verb} {some}" + f" from your {self.zone}" * (
            in_hand or self.zone == "graveyard"
        )

    def candidates(self, ctx: Context) -> list[int]:
        game, player, what = ctx.game, ctx.controller, self.what
        own = (
            game.permanents(player)
            if self.zone == "battlefield"
            else game.zone(cast(Zone, self.zone), player)
        )
        if self.zone == "materials":  # CR 702.167b
            own = (*game.permanents(player), *game.zone("graveyard", player))
        hidden = self.zone == "hand"
        return [
            i
            for i in own
            if (i != ctx.source or (self.zone == "battlefield" and not self.others))
            and (what is None or (hidden and game.is_unopened(i)) or what.matches(ctx, i))
            and _allows(ctx, self.verb, i)
        ]

    def payable(self, ctx: Context) -> bool:
        if self._x_describes and "x" not in ctx.notes:
            return bool(self._fitting_xs(ctx))
        return len(self.candidates(ctx)) >= ctx.number(self.count)

    @kept
    def _x_describes(self) -> bool:
        """As in "a red card with mana value X"."""
        return self.what is not None and X in self.what.walk()

    def _fitting_xs(self, ctx: Context) -> list[int]:
        trial, found = ctx.as_player(ctx.controller), []
        for x in range(_LARGEST_DESCRIBED + 1):
            trial.notes = {**ctx.notes, "x": x}
            found += [x] * self.payable(trial)
        return found

    def reserved(self, ctx: Context) -> list[int]:
        if self.zone != "battlefield":
            return []
        found = self.candidates(ctx)
        lost = [i for i in found if _lost_for_mana(ctx, self.verb, i)]
        return lost[: max(0, ctx.number(self.count) - (len(found) - len(lost)))]

    def greatest_x(self, ctx: Context) -> int | None:
        if self._x_describes:
            return max(self._fitting_xs(ctx), default=0)
        return len(self.candidates(ctx)) if self.count == X else None

    def pay(self, ctx: Context) -> Flow[None]:
        require(ctx, self)
        game, found, least = ctx.game, self.candidates(ctx), ctx.number(self.count)
        most = self.at_most or (len(found) if self.or_more else least)
        how = f" ({', '.join(ways)})" if (ways := costs_chosen(ctx)) else ""
        what = self.words(ctx).removeprefix(self.verb)
        prompt = f"{self.verb.title()}{what} for {game.name(ctx.source)}{how}"
        if self.zone == "hand":
            chosen = yield from choose_cards(
                ctx, ctx.controller, found, least, most, prompt, self.verb, self.what
            )
            yield from open_cards(game, chosen)
            if len(chosen) < least or not set(chosen) <= set(self.candidates(ctx)):
                raise Illegal(f"those cards do not pay for {game.name(ctx.source)} (CR 118.3)")
        else:
            chosen = yield from choose_entities(
                ctx, ctx.controller, found, least, most, prompt, self.verb
            )
        yield from spend(ctx, self.verb, chosen)

    def introduces(self) -> tuple[Mention, ...]:
        noted, plural = PARTICIPLES[self.verb], self.count != 1 or self.or_more
        return (Mention(Noted(noted), self.what or "card", noted, plural),)


class SpendEnough(Spend):
    """Any number of objects whose `measure` comes to `count` or more, as crew and evidence do."""

    measure: str = "power"  # Or `mana value`, `card types` or `black mana symbols`.
    # Some creatures crew or saddle better than their power.
    purpose: Literal["crew", "evidence", "saddle", ""] = ""

    def words(self, ctx: Context) -> str:
        noun = described(self.what, "permanent" if self.zone == "battlefield" else "card")
        return f"{self.verb} {noun}s with total {self.measure} {ctx.number(self.count)} or more"

    def total(self, ctx: Context, entities: Sequence[int]) -> int:
        game = ctx.game
        if self.measure == "card types":
            return len({kind for i in entities for kind in game.characteristics(i).types})
        if self.measure == "black mana symbols":
            return sum(game.characteristics(i).cost.count("B") for i in entities)
        if self.measure == "mana value":
            return sum(map(game.mana_value, entities))
        if self.purpose == "crew" or self.purpose == "saddle":
            return sum(
                game.adjusted(self.purpose, i, game.characteristics(i).power) for i in entities
            )
        return sum(game.characteristics(i).power for i in entities)

    def candidates(self, ctx: Context) -> list[int]:
        found = [i for i in super().candidates(ctx) if i != ctx.source or self.verb == "sacrifice"]
        if self.purpose == "crew" or self.purpose == "saddle":
            return [i for i in found if not ctx.game.forbids(self.purpose, i)]
        return found

    def _enough(self, ctx: Context) -> list[int] | None:
        chosen: list[int] = []
        for entity in sorted(self.candidates(ctx), key=lambda i: -self.total(ctx, [i])):
            so_far = self.total(ctx, chosen)
            if so_far < ctx.number(self.count) and self.total(ctx, [*chosen, entity]) > so_far:
                chosen.append(entity)
        if self.or_more and not chosen:  # "One or more", even where none would be enough.
            chosen = self.candidates(ctx)[:1]
        short = self.total(ctx, chosen) < ctx.number(self.count) or (self.or_more and not chosen)
        return None if short else chosen

    def payable(self, ctx: Context) -> bool:
        return self._enough(ctx) is not None

    def reserved(self, ctx: Context) -> list[int]:
        return (self._enough(ctx) or []) if self.zone == "battlefield" else []

    def greatest_x(self, ctx: Context) -> int | None:
        return max(0, self.total(ctx, self.candidates(ctx))) if self.count == X else None

    def pay(self, ctx: Context) -> Flow[None]:
        require(ctx, self)
        chosen, found, needed = (
            self._enough(ctx) or [],
            self.candidates(ctx),
            ctx.number(self.count),
        )
        if len(found) > 1:
            answer = yield Choose(
                ctx.controller,
                "cards",
                f"For {ctx.game.name(ctx.source)}, {self.words(ctx)}",
                [Option(key_of(i), "", i) for i in found],
                min(needed + self.or_more, 1),
                len(found),
                ctx.source,
                self.verb,
                self,
                default=tuple(map(key_of, chosen)),
            )
            chosen = [entity_of(key) for key in answer]
        if self.total(ctx, chosen) < needed:
            raise Illegal(f"their total {self.measure} is less than {needed} (CR 118.3)")
        yield from spend(ctx, self.verb, chosen)
        if self.purpose:
            done = [Event(self.purpose, i, ctx.controller, other=ctx.source) for i in chosen]
            emit(ctx.game, *done)


class PayWithHand(Cost):
    """Discard your hand, which may be empty, or else `at_random` cards from it."""

    at_random: Quantity | None = None

    learns: ClassVar[bool] = True

    def payable(self, ctx: Context) -> bool:
        hand = ctx.game.zone("hand", ctx.controller)
        return len(hand) - (ctx.source in hand) >= ctx.number(self.at_random or 0)

    def greatest_x(self, ctx: Context) -> int | None:
        hand = ctx.game.zone("hand", ctx.controller)
        return len(hand) - (ctx.source in hand) if self.at_random == X else None

    def pay(self, ctx: Context) -> Flow[None]:
        require(ctx, self)
        cards = list(ctx.game.zone("hand", ctx.controller))
        if self.at_random:
            count = ctx.number(self.at_random)
            cards = yield from pick_some(ctx.game, cards, count, ctx.controller, "discard")
        yield from spend(ctx, "discard", cards)

    def introduces(self) -> tuple[Mention, ...]:
        return (Mention(Noted("discarded"), "card", "discarded"),)


class PayWithLibrary(Cost):
    """Exile the top cards of your library."""

    count: int = 1

    learns = True

    def payable(self, ctx: Context) -> bool:
        return len(ctx.game.zone("library", ctx.controller)) >= self.count

    def pay(self, ctx: Context) -> Flow[None]:
        require(ctx, self)
        yield from spend(ctx, "exile", (yield from top(ctx.game, ctx.controller, self.count)))

    def introduces(self) -> tuple[Mention, ...]:
        return (Mention(Noted("exiled"), "card", "exiled"),)


class MoveCounters(Cost):
    """Put counters on one of your permanents, or with a negative `change` remove them from it."""

    kind: str
    change: int
    what: Filter

    def _candidates(self, ctx: Context) -> list[int]:
        game = ctx.game
        own = [i for i in game.permanents(ctx.controller) if self.what.matches(ctx, i)]
        if self.change > 0:
            return [i for i in own if not counter_bans(game, i, self.kind)]
        return [i for i in own if game.counters(i, self.kind) + self.change >= 0]

    def payable(self, ctx: Context) -> bool:
        return bool(self._candidates(ctx))

    def pay(self, ctx: Context) -> Flow[None]:
        require(ctx, self)
        prompt = f"Choose a permanent to get {self.change:+} of {self.kind} counters"
        found = self._candidates(ctx)
        [chosen] = yield from choose_entities(ctx, ctx.controller, found, 1, 1, prompt, "weaken")
        yield from put_counters(ctx, [chosen], self.kind, self.change)
        remove_counters(ctx, chosen, self.kind, -self.change)


class Forage(Spend):
    """Either way to forage (CR 701.61a)."""

    def pay(self, ctx: Context) -> Flow[None]:
        yield from super().pay(ctx)
        emit(ctx.game, Event("forage", ctx.controller, ctx.controller, ctx.source))
