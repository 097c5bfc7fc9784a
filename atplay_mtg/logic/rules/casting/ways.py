"""The ways in which a card can be played: which face, from where, and for what (CR 601.3)."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from ..abilities import ANYWHERE, Abilities, Ability, Keyword, Static
from ..characteristics import FACE_DOWN, Characteristics
from ..continuous.alterations import Gain
from ..costs.basic import NO_COST, PayMana
from ..engine.context import Active, Context
from ..engine.notes import CostNote, FamilyNote, Notes
from ..engine.requests import NOBODY, Option
from ..engine.state import EMPTY, Obj
from ..face_down import WARDED
from ..layers import COLOR, TYPE
from ..terms import Unsaid
from ..text.vocabulary import THIS, Condition, Cost, Filter, Rule

if TYPE_CHECKING:
    from ..engine.game import Game

TWO_PLAYABLE_FACES = ("split", "adventure", "modal_dfc")
FACE_DOWN_WAYS: dict[CostNote, Characteristics] = {"morph": FACE_DOWN, "disguise": WARDED}


class Way(NamedTuple):
    """`name` tells it from the card's other ways, and becomes a note on the spell."""

    name: CostNote | FamilyNote | Unsaid = ""
    face: int = 0
    instead: Cost | None = None  # An alternative cost (CR 118.9).
    extra: tuple[Cost, ...] = ()
    flash: bool = False
    lands: bool = True  # Whether it also covers playing a land.
    face_down: bool = False
    characteristics: Characteristics | None = None  # What it is cast as, if not simply that face.
    effects: tuple[Static, ...] = ()  # Continuous effects on the spell.
    notes: Notes = EMPTY  # `any mana` lets mana be spent as though it were of any type.
    permissions: tuple[Active, ...] = ()
    only: tuple[tuple[Filter, Context], ...] = ()  # What the spell must be like (CR 601.3e).

    @property
    def noted(self) -> Notes:
        """What a spell cast this way remembers of it."""
        return {self.name: 1, **self.notes} if self.name else self.notes


NORMALLY = Way()


class CastOption(Ability):
    """Another way to cast this card.

    With the zone `hand`, it is open wherever the card could be cast for its mana cost. With
    another, it is also its owner's permission to cast it from there.
    """

    @property
    def only_timing(self) -> bool:
        """Whether it is no alternative cost, and only gives the card flash."""
        return False

    def way(self, ctx: Context, face: int) -> Way | None:
        raise NotImplementedError


class CastFaceDown(CastOption):
    """CR 702.37c, 702.168b"""

    name: CostNote

    def way(self, ctx: Context, face: int) -> Way | None:
        cost = PayMana("{3}")
        return Way(self.name, 0, cost, face_down=True, characteristics=FACE_DOWN_WAYS[self.name])


class CastRestriction(Ability):
    """ "Cast this spell only if ..." """

    condition: Condition


class Permission(Rule):
    """Lets cards be played from elsewhere, or for another cost."""

    topics = ("play",)
    only_a_cost: ClassVar[bool] = False  # If so, something else must let the card be cast.

    def way(self, active: Active, player: int, card: int) -> Way | None:
        """How `player` may play `card`, which meanwhile reads as the face in question."""
        raise NotImplementedError

    def used(self, active: Active) -> None:
        """Called when a card is played this way."""


def in_own_zone(game: Game, player: int, card: Obj) -> bool:
    """Whether a player may play a card as though the zone that it is in were theirs."""
    return card.owner == player or (
        card.zone == "graveyard" and game.permits("play from others' graveyards", player)
    )


def as_played(game: Game, obj: Obj, way: Way) -> Characteristics:
    if way.face_down:
        return way.characteristics or FACE_DOWN
    return way.characteristics or obj.copy or game.card(obj).faces[way.face]


def way_key(way: Way) -> str:
    return f"face{way.face + 1} {way.name}".rstrip() if way.face else way.name


def option_for(game: Game, obj: Obj, way: Way) -> Option:
    characteristics = as_played(game, obj, way)
    verb = "play" if "Land" in characteristics.types else "cast"
    key = f"{verb} #{obj.id} {way_key(way)}".rstrip()
    name = characteristics.name or game.card(obj).name
    label = f"{verb.title()} {name}" + (f" ({way.name})" if way.name else "")
    return Option(key, label, obj.id, NOBODY, characteristics)


def as_defined(ctx: Context, printed: Characteristics) -> Characteristics:
    """With the types and colors that its own text defines, such as by changeling (CR 604.3)."""
    if ANYWHERE not in printed.abilities.passive_zones:
        return printed
    for static in printed.abilities.of(Static):
        for layer in (TYPE, COLOR) if static.defining else ():
            for change in static.layers.get(layer, ()):
                printed = change.alter(ctx, ctx.source, printed)
    return printed


def ways(game: Game, player: int, obj: Obj, offer: Way | None = None) -> list[Way]:
    """Each way for `player` to play a card, timing and cost aside. An effect may `offer` one."""
    card, board = game.card(obj), game.board
    at_home = obj.zone == "hand" and obj.owner == player and obj.card and offer is None
    one_way = card.layout == "normal" and not card.whole.abilities.of(CastOption)
    if at_home and one_way and not (obj.copy or board.elsewhere or "play" in board.rules):
        return [NORMALLY]
    found: dict[tuple[str, int], Way] = {}
    for face in range(len(card.faces) if card.layout in TWO_PLAYABLE_FACES else 1):
        for way in _ways_of_face(game, player, obj, face, offer):
            name, twins = way.name, 1
            while (name, face) in found:
                twins += 1
                name = FamilyNote(f"{way.name or 'way'}{twins}")
            found[name, face] = way._replace(name=name, notes=way.noted) if twins > 1 else way
    return list(found.values())


def _ways_of_face(game: Game, player: int, obj: Obj, face: int, offer: Way | None) -> list[Way]:
    characteristics = obj.copy or game.card(obj).faces[face]
    if game.is_unopened(obj.id):
        claimed = [CastFaceDown(name, zone="hand") for name in FACE_DOWN_WAYS]
        characteristics = FACE_DOWN._replace(abilities=Abilities(claimed))
    grants = [offer] if offer else list(_grants(game, player, obj, characteristics))
    if characteristics.has("aftermath") and obj.zone != "graveyard":  # CR 702.127a
        grants = []
    found = [grant._replace(face=face) for grant in grants] if face else grants.copy()
    printed, now = game.printed(obj).abilities, game.characteristics(obj.id).abilities
    gained = now[len(printed) :]
    if now is not printed and now[: len(printed)] != printed:  # It has lost its own.
        characteristics, gained = characteristics._replace(abilities=Abilities.EMPTY), now
    options = (characteristics.abilities.plus(*gained) if gained else characteristics.abilities).of(
        CastOption
    )
    paying = next((grant for grant in grants if grant.instead is None), None)
    hurries: list[Way] = []
    for option in options:
        if option.only_timing and (quick := option.way(Context(game, obj.id, player), face)):
            hurries.append(quick)
        own_permission = (
            option.zone == obj.zone and in_own_zone(game, player, obj) and offer is None
        )
        if not (own_permission or (option.zone == "hand" and paying)):
            continue
        way = option.way(Context(game, obj.id, player), face)
        if way and gained:
            way = way._replace(effects=way.effects + _kept(option, gained, characteristics))
        if way and own_permission and way.instead is None:
            grants.append(way)
        if way:
            found += [way] if own_permission else _under_each(grants, way)
    if any(grant.instead is None for grant in grants) and "play" in game.board.rules:
        for way in _permitted(game, player, obj, characteristics, only_a_cost=True):
            found += [each._replace(face=face) for each in _under_each(grants, way)]
    for quick in hurries if offer is None else ():
        slow = [way for way in found if way.instead and not (way.flash or way.face_down)]
        found += [_hurried(way, quick) for way in slow]
    return found


def _hurried(way: Way, quick: Way) -> Way:
    """Leave to cast a card as though it had flash goes with any alternative cost (CR 601.3b)."""
    name, notes = FamilyNote(f"{way.name} {quick.name}".strip()), {**way.noted, **quick.noted}
    return way._replace(name=name, extra=way.extra + quick.extra, flash=True, notes=notes)


def _kept(
    option: CastOption, gained: tuple[Ability, ...], printed: Characteristics
) -> tuple[Static, ...]:
    """A granted keyword stays with the spell that it lets be cast (CR 400.7g)."""
    granted = [a for a in gained if isinstance(a, Keyword) and option in a.parts]
    lacking = tuple([a for a in granted if a.parts[1:] and not printed.has(a.name)])
    return (Static(THIS, (Gain(lacking[:1]),)),) if lacking else ()


def _under_each(grants: list[Way], alternative: Way) -> list[Way]:
    """Once for each permission, since they may allow different spells (CR 601.3)."""
    first, *others = [grant for grant in grants if grant.instead is None]
    found = [_under(first, alternative)]
    for grant in others if first.only else ():
        way = _under(grant, alternative)
        name = FamilyNote(f"{grant.name} {way.name}".strip())
        found.append(way._replace(name=name, notes=way.noted))
    return found


def _under(grant: Way, alternative: Way) -> Way:
    """An alternative cost, paid where `grant` would have the mana cost paid (CR 118.9)."""
    return alternative._replace(
        extra=alternative.extra + grant.extra,
        effects=alternative.effects + grant.effects,
        flash=alternative.flash or grant.flash,
        notes={**grant.notes, **alternative.notes},
        permissions=alternative.permissions + grant.permissions,
        only=alternative.only + grant.only,
    )


def _grants(game: Game, player: int, obj: Obj, characteristics: Characteristics) -> Iterator[Way]:
    at_home = obj.zone == "hand" or (obj.zone == "command" and game.is_commander(obj.id))
    if at_home and obj.owner == player:  # CR 903.8
        yield NORMALLY
    yield from _permitted(game, player, obj, characteristics, only_a_cost=False)


def _permitted(
    game: Game, player: int, obj: Obj, characteristics: Characteristics, *, only_a_cost: bool
) -> Iterator[Way]:
    granted: list[Way] = []
    for active in game.rules("play"):
        if active.rule.only_a_cost != only_a_cost:
            continue
        with game.supposing(obj.id, as_defined(Context(game, obj.id, player), characteristics)):
            way = active.rule.way(active, player, obj.id)
        if way and way not in granted:
            granted.append(way)
            yield way._replace(permissions=(active,))


FOR_FREE = Way("free", instead=NO_COST, lands=False)
