"""Effects, amounts and references that only a few cards use."""

from ..abilities import Static
from ..actions import create_tokens, tap
from ..amounts import Bound
from ..asking import choose_entities, choose_option, pick_some
from ..characteristics import Characteristics
from ..conditions import Compare
from ..context import Context
from ..counters import put_counters, remove_counters
from ..hidden import conceal
from ..life import pay_life
from ..mentions import Mention, Noted
from ..phasing import phase_out
from ..pinning import Particular
from ..replacements.instead import Replace
from ..requests import NOBODY, Flow
from ..state import COMBAT_STEPS, Arrival
from ..triggers import AtStep
from ..vocabulary import THIS, Amount, Effect, Filter, Quantity, Ref
from .acting import amounts_for
from .moving import ON_TOP, UntilLeaves, send
from .tokens import Token

_PHYREXIAN = Characteristics(
    "Phyrexian Token", types=("Artifact", "Creature"), subtypes=("Phyrexian",)
)


class EvenShare(Amount):
    """`total` divided evenly among those that are left, rounded down."""

    total: Quantity
    among: Ref

    def value(self, ctx: Context) -> int:
        return ctx.number(self.total) // max(1, len(self.among.find(ctx)))


class AttackedBy(Ref):
    """The player or planeswalker that a creature is, or last was, attacking."""

    attacker: Ref

    def find(self, ctx: Context) -> list[int]:
        attacked = [ctx.game.obj(entity).attacking for entity in self.attacker.find(ctx)]
        return [e for e in attacked if e != NOBODY and "Battle" not in ctx.game.traits(e).types]


class Those(Ref):
    """Those of these that fit, or did when last seen."""

    what: Filter
    these: Ref

    def find(self, ctx: Context) -> list[int]:
        return [entity for entity in self.these.find(ctx) if self.what.matches(ctx, entity)]


class HadOneOf(Filter):
    """A player who controlled, or else owns, one of these."""

    these: Ref

    def matches(self, ctx: Context, entity: int) -> bool:
        return entity in map(ctx.game.controller, self.these.find(ctx))


class MostOfOnePlayer(Amount):
    """The greatest number of these that belong to any one player."""

    these: Ref

    def value(self, ctx: Context) -> int:
        owners = [ctx.game.obj(entity).owner for entity in self.these.find(ctx)]
        return max(map(owners.count, owners), default=0)


class TotalSizeIs(Filter):
    bound: Bound

    def matches(self, ctx: Context, entity: int) -> bool:
        traits = ctx.game.traits(entity)
        return Compare(traits.power + traits.toughness, self.bound).holds(ctx)


class KeepOrPutBack(Effect):
    """Of `count` cards drawn this turn, each costs `life` or goes back on top of the library."""

    count: int
    life: int

    def run(self, ctx: Context) -> Flow[None]:
        game, you = ctx.game, ctx.controller
        fresh = {event.new for event in game.this_turn("draw")}
        drawn = yield from conceal(
            game, [i for i in game.zone("hand", you) if i in fresh], always=True
        )
        due, life = min(self.count, len(drawn)), game.player(you).life
        affordable = 0 if game.forbids("lose life", you) else max(0, life) // self.life
        prompt = f"Choose what to put back; each fewer than {due} costs {self.life} life"
        back = yield from choose_entities(
            ctx, you, drawn, max(0, due - affordable), due, prompt, "top"
        )
        for _ in range(due - len(back)):
            yield from pay_life(ctx, self.life)
        yield from send(ctx, {you: back}, ON_TOP)


class OfChosenKind(Filter):
    """A land or a nonland, as chosen."""

    needs = ("chosen type",)

    def matches(self, ctx: Context, entity: int) -> bool:
        return ("Land" in ctx.game.traits(entity).types) == (ctx.note("chosen type") == "Land")


class PickPlayer(Effect):
    """Chooses one of these players at random."""

    among: Ref

    learns = True
    supplies = ("chosen player",)

    def run(self, ctx: Context) -> Flow[None]:
        game = ctx.game
        picked = yield from pick_some(game, self.among.find(ctx), 1, ctx.controller, "player")
        game.log.extend(f"{game.name(player)} is chosen at random" for player in picked)
        ctx.notes["chosen player"] = tuple(picked)
        if game.obj(ctx.source).zone == "battlefield":
            game.remember(ctx.source, "chosen player", tuple(picked))

    def introduces(self) -> tuple[Mention, ...]:
        return (Mention(Noted("chosen player"), "player", plural=False),)


class SkipCombat(Effect):
    """A player skips their next combat phase (CR 614.10)."""

    who: Ref

    def run(self, ctx: Context) -> Flow[None]:
        for player in (yield from ctx.players(self.who)):
            beginning = AtStep(COMBAT_STEPS[:1], Particular((player,)))
            ctx.game.begin(ctx, Static(THIS, (Replace(beginning, OmitCombat(), once=True),)))


class OmitCombat(Effect):
    def run(self, ctx: Context) -> Flow[None]:
        yield from ()
        state = ctx.game.state
        state.steps = state.steps[state.steps.index(COMBAT_STEPS[-1]) + 1 :]


class PhaseOutUntilLeaves(Effect):
    """It stays phased out while the source is on the battlefield (CR 610.4)."""

    what: Ref
    tapping: bool = False  # Whether it is tapped as it phases in.

    def run(self, ctx: Context) -> Flow[None]:
        game, until = ctx.game, UntilLeaves(THIS)
        if until.over(ctx, "now", game.state.turn):
            return
        before, permanents = game.zone("phased"), (yield from ctx.permanents(self.what))
        phase_out(game, permanents)
        held = Context(game, ctx.source, ctx.controller)
        held.notes["away"] = tuple([i for i in game.zone("phased") if i not in before])
        held.notes["to tap"] = tuple(permanents) if self.tapping else ()
        for entity in held.notes["away"]:
            game.remember(entity, "phases in for", ctx.source)
        game.begin(held, None, until, afterwards=PhaseBackIn())


class PhaseBackIn(Effect):
    def run(self, ctx: Context) -> Flow[None]:
        yield from ()
        game = ctx.game
        for entity in [i for i in ctx.notes["away"] if i in game.zone("phased")]:
            obj = game.remove(entity)
            game.state.gone.pop(entity)
            game.add(obj._replace(zone="battlefield"))
        tap(ctx, ctx.notes["to tap"])


class Incubate(Effect):
    """CR 701.53"""

    who: Ref
    count: Quantity
    incubator: Token

    def run(self, ctx: Context) -> Flow[None]:
        [front] = yield from self.incubator.drawn_up(ctx)
        for player, count in (yield from amounts_for(ctx, self.who, self.count)):
            arrival = Arrival(counters={"+1/+1": count}, notes={"other face": _PHYREXIAN})
            yield from create_tokens(ctx, player, front, 1, arrival)


class TimeTravel(Effect):
    """CR 701.56"""

    def run(self, ctx: Context) -> Flow[None]:
        game, you = ctx.game, ctx.controller
        suspended = [i for i in game.zone("exile", you) if game.traits(i).has("suspend")]
        timed = [i for i in (*game.permanents(you), *suspended) if game.counters(i, "time")]
        prompt = "Choose what gains or loses a time counter"
        for entity in (yield from choose_entities(ctx, you, timed, 0, len(timed), prompt, "time")):
            options, prompt = ("Remove one", "Add one"), f"{game.name(entity)}'s time counters"
            if (yield from choose_option(ctx, you, options, prompt)):
                yield from put_counters(ctx, [entity], "time", 1)
            else:
                remove_counters(ctx, entity, "time", 1)
