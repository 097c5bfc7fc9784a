"""Creating tokens (CR 111, 701.7)."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..abilities import Abilities, Ability, Keyword, Triggered
from ..characteristics import Characteristics
from ..continuous.alterations import Granter, naming_creator
from ..continuous.copies import OneAsItWas, with_exceptions
from ..engine.context import Context
from ..engine.effort import repetitions
from ..engine.events import emit
from ..engine.requests import NOBODY, Flow
from ..engine.state import Arrival, Event
from ..kept import kept
from ..keyword_actions import MOST_PERMANENTS, Batch, create_together, create_tokens
from ..layouts.double_faced import other_face
from ..mana.varieties import LAND_MANA
from ..targets import Target, Targeted
from ..text.mentions import Mention, Noted
from ..text.selectors import Some
from ..text.structure import OneEvent
from ..text.vocabulary import THIS, YOU, Alteration, Effect, Filter, Quantity, Ref
from .actors import amounts_for, as_actors, choose
from .movement import ONTO_BATTLEFIELD, Place


class Sides(NamedTuple):
    """A double-faced token has a face that is `down`. `face` is 1 if its back is up."""

    up: Characteristics
    down: Characteristics | None = None
    face: int = 0


class Blueprint(Ref):
    """What a token will be. It names no object yet, but "those tokens" can refer to it."""

    def find(self, ctx: Context) -> list[int]:
        return []

    def drawn_up(self, ctx: Context) -> Flow[list[Characteristics]]:
        raise NotImplementedError

    def sides(self, ctx: Context) -> Flow[list[Sides]]:
        return [Sides(characteristics) for characteristics in (yield from self.drawn_up(ctx))]


class Token(Blueprint):
    characteristics: Characteristics
    abilities: tuple[Ability, ...] = ()
    power: Quantity = 0
    toughness: Quantity = 0

    @kept
    def _whole(self) -> Characteristics:
        lines = [
            ability.text or (ability.name.capitalize() if isinstance(ability, Keyword) else "")
            for ability in self.abilities
        ]
        intrinsic = [LAND_MANA[kind] for kind in self.characteristics.subtypes if kind in LAND_MANA]
        name = self.characteristics.name or " ".join(
            [*self.characteristics.subtypes, "Token"]
        )  # CR 111.4
        text = "\n".join(dict.fromkeys(filter(None, lines)))
        return self.characteristics._replace(
            name=name, abilities=Abilities((*intrinsic, *self.abilities)), text=text
        )

    def drawn_up(self, ctx: Context) -> Flow[list[Characteristics]]:
        yield from ()
        power, toughness = ctx.number(self.power), ctx.number(self.toughness)
        whole = self._whole
        if self.has_any(Granter):
            named = naming_creator(ctx.source, tuple(whole.abilities))
            whole = whole._replace(abilities=Abilities(named))
        return [whole._replace(power=power, toughness=toughness)]


class TokenWithTriggers(Token):
    """It also has the triggered abilities of these cards, among its copiable values."""

    of: Ref = THIS

    def drawn_up(self, ctx: Context) -> Flow[list[Characteristics]]:
        lenders = [ctx.game.characteristics(i) for i in ctx.still_there(self.of.find(ctx))]
        lent = [ability for each in lenders for ability in each.abilities.of(Triggered)]
        return Token(
            self.characteristics, (*self.abilities, *lent), self.power, self.toughness
        ).drawn_up(ctx)


class TokenCopy(Blueprint):
    """A copy of each of these, as it is or last was (CR 707.2, 707.9)."""

    of: Ref
    exceptions: tuple[Alteration, ...] = ()

    def drawn_up(self, ctx: Context) -> Flow[list[Characteristics]]:
        return [sides.up for sides in (yield from self.sides(ctx))]

    def sides(self, ctx: Context) -> Flow[list[Sides]]:
        chosen = isinstance(self.of, Some | Target | OneAsItWas)
        originals = (yield from choose(ctx, self.of, "copy")) if chosen else self.of.find(ctx)
        copies = [self._copy(ctx, original) for original in originals]
        return [sides for sides in copies if sides.up.is_permanent]  # CR 111.5

    def _copy(self, ctx: Context, original: int) -> Sides:
        """CR 707.8a"""
        up, down = with_exceptions(ctx, original, self.exceptions), other_face(ctx.game, original)
        if down is None:
            return Sides(up)
        down = with_exceptions(ctx, original, self.exceptions, down)
        return Sides(up, down, ctx.game.obj(original).face)


class SameTokens(Blueprint):
    """ "Those tokens", which also enter as the earlier ones would."""

    like: Blueprint
    place: Place

    def drawn_up(self, ctx: Context) -> Flow[list[Characteristics]]:
        return (yield from self.like.drawn_up(ctx))


class CreateTokens(OneEvent):
    who: Ref
    count: Quantity
    token: Ref  # A `Blueprint`, once pronouns are resolved.
    place: Place = ONTO_BATTLEFIELD

    def run_for(self, ctx: Context, passes: Iterable[None]) -> Flow[None]:
        yield from _create(ctx, self.who, (self,), passes)

    def batches(self, ctx: Context, player: int) -> Flow[list[Batch]]:
        assert isinstance(self.token, Blueprint)
        batches, count, place = [], ctx.number(self.count), self.place
        if isinstance(self.token, SameTokens) and place == ONTO_BATTLEFIELD:
            place = self.token.place
        for characteristics, down, face in (yield from self.token.sides(ctx)):
            # Each token that enters attacking may attack something else (CR 508.4).
            for size in [1] * min(count, MOST_PERMANENTS) if place.attacking else [count]:
                arrival = yield from place.arrival(ctx, player)
                if down:
                    notes = {**arrival.notes, "other face": down}
                    arrival = arrival._replace(face=face, notes=notes)
                homeless = "Aura" in characteristics.subtypes and arrival.attached_to == NOBODY
                if not (place.host and homeless):  # CR 303.4i
                    batches.append((characteristics, size, arrival))
        return batches

    def introduces(self) -> tuple[Mention, ...]:
        token, words = self.token, "token"  # "That creature" means the original of a copy.
        if isinstance(token, Token):
            words = " ".join(
                ["token permanent", *token.characteristics.types, *token.characteristics.subtypes]
            )
        elif isinstance(token, TokenCopy) and isinstance(token.of, Target):
            token = token.but(of=Targeted(token.of.index))
        several = None if isinstance(token, TokenCopy) else self.count != 1
        # A Role is never what the next sentence means by "it".
        made = Mention(Noted("created"), "" if "Role" in words else words, "created", several)
        if isinstance(token, Blueprint) and self.place != ONTO_BATTLEFIELD:
            token = SameTokens(token, self.place)
        return Mention(token, "", "described"), made


class Earmarked(Place):
    """Tokens that enter together each remember which of these they were created for."""

    whom: Ref = YOU

    def arrival(self, ctx: Context, player: int) -> Flow[Arrival]:
        arrival = yield from super().arrival(ctx, player)
        return arrival._replace(notes={**arrival.notes, "created for": tuple(self.whom.find(ctx))})


class CreatedFor(Filter):
    whom: Ref

    def matches(self, ctx: Context, entity: int) -> bool:
        earmarks = ctx.game.obj(entity).notes.get("created for", ())
        return any(self.whom.includes(ctx, each) for each in earmarks)


class CreateSeveral(Effect):
    """Tokens of several kinds, which enter together."""

    who: Ref
    kinds: tuple[CreateTokens, ...]

    def run(self, ctx: Context) -> Flow[None]:
        yield from _create(ctx, self.who, self.kinds)

    def introduces(self) -> tuple[Mention, ...]:
        return (Mention(Noted("created"), "token permanent creature", "created", plural=True),)


def _create(
    ctx: Context, who: Ref, kinds: Sequence[CreateTokens], passes: Iterable[None] = (None,)
) -> Flow[None]:
    orders: dict[int, list[Batch]] = {}
    for _ in passes:
        for player in as_actors(ctx, (yield from ctx.players(who))):
            for kind in kinds:
                for batch in (yield from kind.batches(ctx, player)):
                    _order(orders.setdefault(player, []), batch)
    ctx.notes["created"] = tuple((yield from create_together(ctx, orders)))


def _order(batches: list[Batch], batch: Batch) -> None:
    """Tokens that are alike make one batch, which "that many plus one" adds to once."""
    token, count, arrival = batch
    if batches and batches[-1][0] == token and batches[-1][2] == arrival:
        count += batches.pop()[1]
    batches.append((token, count, arrival))


class Investigate(Effect):
    """CR 701.16"""

    who: Ref
    count: Quantity
    clue: Token

    def run(self, ctx: Context) -> Flow[None]:
        [clue] = yield from self.clue.drawn_up(ctx)
        for player, count in (yield from amounts_for(ctx, self.who, self.count)):
            for _ in repetitions(ctx.game, range(min(count, MOST_PERMANENTS)), self):
                yield from create_tokens(ctx, player, clue)
                emit(ctx.game, Event("investigate", player, player, ctx.source))


class AlteredToken(Blueprint):
    """A token that a choice or the like completes: "of the chosen color and type"."""

    token: Token
    changes: tuple[Alteration, ...]

    def drawn_up(self, ctx: Context) -> Flow[list[Characteristics]]:
        [made] = yield from self.token.drawn_up(ctx)
        for change in self.changes:
            made = change.fixed(ctx).alter(ctx, NOBODY, made)
        name = self.token.characteristics.name or " ".join([*made.subtypes, "Token"])  # CR 111.4
        return [made._replace(name=name)]
