"""Effects that add or skip phases and steps (CR 500.8 to 500.11)."""

from typing import Literal

from ..abilities import Static
from ..engine.context import Context
from ..engine.requests import Flow
from ..engine.state import COMBAT_STEPS, MAIN_STEPS, State
from ..replacements.instead import Replace
from ..terms import Juncture, Step
from ..text.locking_in import Particular
from ..text.structure import If
from ..text.triggers import AtStep
from ..text.vocabulary import THIS, Amount, Condition, Duration, Effect, Quantity, Ref
from .turns import MOST_WAITING


class ExtraCombat(Effect):
    """An additional combat phase after this phase, which may have to be a main phase."""

    with_main: bool = False
    after_main: bool = False

    def run(self, ctx: Context) -> Flow[None]:
        state = ctx.game.state
        if (self.after_main and state.step not in MAIN_STEPS) or len(state.steps) > MOST_WAITING:
            return
        _after_this_phase(state, (*COMBAT_STEPS, "main2") if self.with_main else COMBAT_STEPS)
        if self.with_main:
            ctx.game.tally("extra mains")
        ctx.game.tally("extra combats")
        yield from ()


class InThatCombat(Effect):
    """Adds a combat phase, and does `effect` as that begins. If it is skipped, nothing is done."""

    combat: ExtraCombat
    effect: Effect

    def run(self, ctx: Context) -> Flow[None]:
        state = ctx.game.state
        later = state.steps.count("combatBegin")
        yield from self.combat.run(ctx)
        if state.steps.count("combatBegin") > later:
            ctx.game.begin(
                ctx, None, UntilCombatsLeft(later), afterwards=If(CombatBegins(later), self.effect)
            )


class UntilCombatsLeft(Duration):
    """Until no more than `later` combat phases are still to begin this turn."""

    later: int

    def over(self, ctx: Context, moment: Juncture, began: int) -> bool:
        state = ctx.game.state
        return state.turn > began or state.steps.count("combatBegin") <= self.later


class CombatBegins(Condition):
    """It is the beginning of a combat phase that has `later` others after it."""

    later: int

    def holds(self, ctx: Context) -> bool:
        state = ctx.game.state
        return (state.step, state.steps.count("combatBegin")) == ("combatBegin", self.later)


class MainPhasesBegun(Amount):
    """How many main phases have begun this turn (CR 505.1)."""

    def value(self, ctx: Context) -> int:
        state = ctx.game.state
        to_come = sum(step in MAIN_STEPS for step in state.steps)
        return int(len(MAIN_STEPS) + state.turn_notes.get("extra mains", 0) - to_come)


class ExtraUpkeeps(Effect):
    """Beginning phases after this phase, each with only an upkeep step (CR 500.10)."""

    count: Quantity = 1

    def run(self, ctx: Context) -> Flow[None]:
        yield from ()
        state = ctx.game.state
        added: tuple[Step, ...] = ("upkeep",)
        if state.active == ctx.controller:  # CR 500.10a
            _after_this_phase(
                state, added * min(ctx.number(self.count), MOST_WAITING - len(state.steps))
            )


def _after_this_phase(state: State, added: tuple[Step, ...]) -> None:
    last = next((steps[-1] for steps in _PHASES if state.step in steps), state.step)
    left = 0 if last == state.step or last not in state.steps else state.steps.index(last) + 1
    state.steps = (*state.steps[:left], *added, *state.steps[left:])


class FirstCombat(Condition):
    """It is the first combat phase of the turn: every combat that was added is still to come."""

    def holds(self, ctx: Context) -> bool:
        state = ctx.game.state
        added = state.turn_notes.get("extra combats", 0)
        return state.step in COMBAT_STEPS and state.steps.count("combatBegin") >= added


_PHASES = (("untap", "upkeep", "draw"), COMBAT_STEPS, ("endOfTurn", "cleanup"))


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


class ExtraStep(Effect):
    """An additional step after this step (CR 500.9)."""

    step: Literal["upkeep", "endOfTurn"]

    def run(self, ctx: Context) -> Flow[None]:
        yield from ()
        state = ctx.game.state
        if len(state.steps) < MOST_WAITING:
            state.steps = (self.step, *state.steps)
            ctx.game.tally("extra upkeeps" if self.step == "upkeep" else "extra end steps")


class FirstUpkeep(Condition):
    """As an upkeep begins, it is the turn's first: none was added before it or after a phase."""

    def holds(self, ctx: Context) -> bool:
        state = ctx.game.state
        return "main1" in state.steps and "extra upkeeps" not in state.turn_notes


class ExtraBeginning(Effect):
    """An additional beginning phase after this phase (CR 500.8)."""

    def run(self, ctx: Context) -> Flow[None]:
        yield from ()
        if len(ctx.game.state.steps) < MOST_WAITING:
            _after_this_phase(ctx.game.state, ("untap", "upkeep", "draw"))


class FirstEndStep(Condition):
    """Every end step that was added is still to come."""

    def holds(self, ctx: Context) -> bool:
        state = ctx.game.state
        return bool(state.steps.count("endOfTurn") >= state.turn_notes.get("extra end steps", 0))
