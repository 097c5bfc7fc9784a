"""The mana pool (CR 106.4), and effects that add to it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar, Final

from ..engine.asking import choose_option
from ..engine.context import Active, Context
from ..engine.requests import NOBODY, Flow
from ..engine.state import Event, Mana
from ..text.vocabulary import Effect, Filter, Quantity, Rule
from .unspent import lose_mana

if TYPE_CHECKING:
    from ..engine.game import Game

# A pool holds no more than this, so that a state can always be published.
LARGEST_POOL = 1_000
WHITENED: Final = "add only white mana"
_TO_WHITE = str.maketrans("UBRG", "WWWW")


class AddMana(Effect):
    """Adds one of `choices`, `times` over. Automatic payment chooses through the note `produce`."""

    choices: tuple[str, ...]
    times: Quantity = 1
    only_for: Filter | None = None
    rider: Effect | None = None
    lasts: str = ""

    def kinds(self, ctx: Context) -> tuple[str, ...]:
        return self.choices

    def alternatives(self, ctx: Context) -> tuple[str, ...]:
        times = min(ctx.number(self.times), LARGEST_POOL)
        return tuple([choice * times for choice in self.kinds(ctx)]) if times else ()

    def choose(self, ctx: Context, alternatives: tuple[str, ...]) -> Flow[str]:
        return choose_output(ctx, alternatives, ctx.notes.get("produce", ""))

    def mana_outputs(self, ctx: Context) -> tuple[str, ...]:
        paying_for = ctx.notes.get("paying for")
        if self.only_for and paying_for is not None and not self.only_for.matches(ctx, paying_for):
            return ()
        return self.alternatives(ctx)

    def run(self, ctx: Context) -> Flow[None]:
        return self.add(ctx.as_player(ctx.notes["actor"]) if "actor" in ctx.notes else ctx)

    def add(self, ctx: Context) -> Flow[None]:
        alternatives = self.alternatives(ctx)
        if alternatives:
            kinds = yield from self.choose(ctx, alternatives)
            add_mana(ctx, kinds, Mana("", False, self.only_for, NOBODY, self.rider, self.lasts))
            if ctx.stacked != NOBODY:  # A mana ability gets its bonuses as it ends (CR 605.1b).
                yield from add_bonuses(ctx, bonuses_for(ctx, tapped=False), as_added(ctx, kinds))


class ManaBonus(Rule):
    """More mana when what is affected is tapped for mana: a triggered mana ability (CR 605.4a)."""

    topics = ("tapped for mana",)
    only_if_tapped: ClassVar[bool] = True  # If not, any ability of what is affected will do.

    @property
    def spent_only_on(self) -> Filter | None:
        return None

    def extra(self, active: Active, produced: str) -> tuple[str, ...]:
        """The alternatives for what is added, given what the permanent itself produced.

        One of them is empty if the player may decline.
        """
        raise NotImplementedError

    def afterwards(self, active: Active) -> Flow[None]:
        """Whatever else the ability does."""
        yield from ()


def bonuses_for(ctx: Context, *, tapped: bool) -> list[Active]:
    """Each with a context of its own, in which the source's making mana is the event."""
    bonuses = []
    for active in ctx.game.rules("tapped for mana"):
        if (tapped or not active.rule.only_if_tapped) and active.affects(ctx.source):
            own = Context.thaw(ctx.game, active.ctx.freeze())
            own.notes["event"] = Event("mana", ctx.source, ctx.controller, ctx.source)
            bonuses.append(active._replace(ctx=own))
    return bonuses


def add_bonuses(
    ctx: Context, bonuses: Sequence[Active], produced: str, wanted: Sequence[str] = ()
) -> Flow[None]:
    for n, active in enumerate(bonuses):
        if extras := active.rule.extra(active, produced):
            bonus = Context(ctx.game, active.ctx.source, ctx.controller)
            kinds = yield from choose_output(bonus, extras, wanted[n] if n < len(wanted) else None)
            add_mana(bonus, kinds, Mana("", only_for=active.rule.spent_only_on))
            yield from active.rule.afterwards(active)


def choose_output(ctx: Context, alternatives: tuple[str, ...], wanted: str | None) -> Flow[str]:
    if wanted is not None and wanted in alternatives:
        return wanted
    kind = "color" if all(len(output) == 1 for output in alternatives) else "option"
    prompt = "Choose the mana to add"
    labels = [output or "None" for output in alternatives]
    chosen = yield from choose_option(ctx, ctx.controller, labels, prompt, "mana", kind=kind)
    return alternatives[chosen]


TRACED_SOURCES = ("Artifact", "Cave", "Creature", "Desert", "Treasure")
BASIC: Final = "Basic"  # Traced only as far as the pool: no spell asks about it afterwards.


def traced_kinds(game: Game, entity: int) -> list[str]:
    source = game.characteristics(entity)
    kinds = [kind for kind in TRACED_SOURCES if kind in source.types or kind in source.subtypes]
    return [*kinds, BASIC] if BASIC in source.supertypes and "Land" in source.types else kinds


def note_sources(ctx: Context, spent: Sequence[Mana]) -> None:
    if made_by := " ".join(k for mana in spent for k in mana.made_by.split() if k != BASIC):
        ctx.notes["mana from"] = made_by
    if snow := "".join(mana.kind for mana in spent if mana.snow):
        ctx.notes["snow spent"] = snow


def as_added(ctx: Context, kinds: str) -> str:
    """Where an effect turns all the colored mana that a player would add white."""
    return kinds.translate(_TO_WHITE) if ctx.game.requires(WHITENED, ctx.controller) else kinds


def add_mana(ctx: Context, kinds: str, like: Mana | None = None) -> None:
    game, kinds = ctx.game, as_added(ctx, kinds)
    source = game.characteristics(ctx.source)
    snow = "Snow" in source.supertypes
    made_by = " ".join(traced_kinds(game, ctx.source))
    if like and (like.only_for or like.rider or like.lasts):
        like = like._replace(snow=snow, source=ctx.source, made_by=made_by)
        added = [like._replace(kind=kind) for kind in kinds]
    else:
        added = [Mana(kind, snow, made_by=made_by) for kind in kinds]
    pool = (*game.player(ctx.controller).mana, *added)
    game.update_player(ctx.controller, mana=pool[:LARGEST_POOL])
    ctx.notes["produced"] = ctx.notes.get("produced", "") + kinds


_ENDED_BY = {"combatEnd": ("", "end of combat"), "cleanup": ("", "end of combat", "end of turn")}


def empty_pools(game: Game) -> None:
    """CR 500.5, as the current step ends."""
    for seat, player in enumerate(game.state.players):
        if player.mana:
            over = _ENDED_BY.get(game.state.step, ("",))
            lose_mana(game, seat, [m for m in player.mana if m.lasts in over], step_ends=True)
