"""How instructions combine: in order, optionally, conditionally, and repeatedly (CR 608.2c)."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from ..abilities import Triggered
from ..engine.asking import choose_entities, choose_option, confirm
from ..engine.context import Context
from ..engine.effort import MOST_FOR_INSTRUCTIONS, repetitions
from ..engine.events import queue
from ..engine.notes import FamilyNote, GroupNote, NoteKey
from ..engine.requests import Flow
from ..engine.state import Event, Pending
from ..targets import Target
from ..terms import EventKind, Step
from .conditions import Did
from .durations import bring_back
from .mentions import ACTOR, Noted, NotedNumber, acting
from .selectors import Every, Some
from .state_triggers import state_triggers
from .vocabulary import FOREVER, Amount, Condition, Cost, Duration, Effect, Quantity, Ref, Trigger

# A stated bound on "for each" and "N times", so that one resolution always ends.
MOST_REPEATS = 1_000


class Compound(Effect):
    """An effect that only arranges others."""

    def mana_outputs(self, ctx: Context) -> tuple[str, ...]:
        inner = [child for child in self.children if isinstance(child, Effect)]
        return next(filter(None, (effect.mana_outputs(ctx) for effect in inner)), ())


class Steps(Compound):
    steps: tuple[Effect, ...]

    def run(self, ctx: Context) -> Flow[None]:
        for step in self.steps:
            if ctx.game.effort > MOST_FOR_INSTRUCTIONS:
                ctx.game.log.append("The remaining instructions are skipped, as too much work")
                return
            yield from step.run(ctx)
            if ctx.game.state.ongoing:
                yield from bring_back(ctx.game)
            if ctx.stacked in ctx.game.stack and not ctx.game.replacing:
                state_triggers(ctx.game)

    def possible(self, ctx: Context) -> bool:
        # Later steps may depend on what the first does, unless they are paid together.
        paid = any(isinstance(part, Cost) for step in self.steps for part in step.children)
        return all(step.possible(ctx) for step in (self.steps if paid else self.steps[:1]))


def steps_of(effect: Effect) -> tuple[Effect, ...]:
    return effect.steps if isinstance(effect, Steps) else (effect,)


def in_order(*effects: Effect) -> Effect:
    """One effect that does each of these in turn."""
    steps = tuple(step for effect in effects for step in steps_of(effect))
    return steps[0] if len(steps) == 1 else Steps(steps)


NOTHING = Steps(())


class _WatchedNotes(dict[NoteKey, Any]):
    """A copy of some notes that tells which have been written since, even with the same value."""

    def __init__(self, notes: dict[NoteKey, Any]) -> None:
        super().__init__(notes)
        self.written: set[NoteKey] = set()

    def __setitem__(self, name: NoteKey, value: Any) -> None:
        super().__setitem__(name, value)
        self.written.add(name)

    def update(self, notes: dict[NoteKey, Any]) -> None:  # type: ignore[override]
        super().update(notes)
        self.written.update(notes)


def _gathering(ctx: Context, effect: Effect, results: dict[NoteKey, Any]) -> Flow[None]:
    """One pass of a loop. What it notes for later text is added to `results`, and then reset."""
    notes = ctx.notes
    ctx.notes = watched = _WatchedNotes(notes)
    yield from effect.run(ctx)
    ctx.notes = notes
    for dropped in notes.keys() - watched.keys():
        del notes[dropped]
    written = {name: value for name, value in watched.items() if name in watched.written}
    offered = (m.value for node in effect.walk() for m in node.introduces())
    names = [value.name for value in offered if isinstance(value, Noted | NotedNumber)]
    names += [node.note for node in effect.walk() if isinstance(node, Every | Some) and node.note]
    for name in names:
        if name in written:
            noted = written.pop(name)
            adds = name in results and type(noted) in (tuple, int)
            results[name] = results[name] + noted if adds else noted
    notes.update(written)


class Acting(Compound):
    """Each of these players in turn carries out `effect` as its actor (CR 101.4)."""

    who: Ref
    effect: Effect

    def run(self, ctx: Context) -> Flow[None]:
        before, anyone = ctx.notes.get("actor"), False
        results: dict[NoteKey, Any] = {}
        players = yield from ctx.players(self.who)
        if players[1:] and isinstance(self.effect, OneEvent):
            yield from self.effect.run_gathering(ctx, self._passes(ctx, players))
            players, anyone = [], bool(ctx.notes.get("did"))
        for _ in self._passes(ctx, players):
            yield from _gathering(ctx, self.effect, results)
            anyone |= bool(ctx.notes.get("did"))
        ctx.notes.update(results)
        ctx.notes["did"] = anyone
        ctx.notes.pop("actor", None)
        if before is not None:
            ctx.notes["actor"] = before

    def _passes(self, ctx: Context, players: list[int]) -> Iterator[None]:
        for player in players:
            ctx.notes["actor"] = player
            yield

    def possible(self, ctx: Context) -> bool:
        return any(self.effect.possible(acting(ctx, player)) for player in self.who.find(ctx))


_THIRD_PERSON = re.compile(r"^(Pay|Sacrifice|Discard|Exile|Return|Reveal|Tap|Put|Mill)s\b")


def agrees(ctx: Context, effect: Effect, label: str) -> Flow[bool]:
    """Whether the actor can do `effect`, and chooses to."""
    (player,) = ACTOR.find(ctx)
    asked = _THIRD_PERSON.sub(r"\1", label)  # "Unless its controller pays {2}" asks them to pay.
    prompt = f"{ctx.game.name(ctx.source)}: {asked or 'do it'}?"
    return effect.possible(ctx) and (yield from confirm(ctx, player, prompt, "may", effect))


def _ask(ctx: Context, effect: Effect, label: str) -> Flow[bool]:
    """Let the actor choose whether to do `effect`, do it if so, and say whether it was done."""
    willing = yield from agrees(ctx, effect, label)
    # An effect that turns out not to be done, as when a hidden card is lacking, resets this.
    ctx.notes["did"] = willing
    if willing:
        yield from effect.run(ctx)
    return bool(ctx.notes["did"])


class May(Compound):
    effect: Effect
    label: str = ""

    def run(self, ctx: Context) -> Flow[None]:
        yield from _ask(ctx, self.effect, self.label)


class Attempt(Compound):
    """A mandatory instruction that "if you do" asks about."""

    effect: Effect

    def run(self, ctx: Context) -> Flow[None]:
        ctx.notes["did"] = self.effect.possible(ctx)
        yield from self.effect.run(ctx)


class Unless(Compound):
    """`effect` happens unless one of `who` chooses to do `escape` (CR 118.12a)."""

    effect: Effect
    who: Ref
    escape: Effect
    label: str = ""

    def run(self, ctx: Context) -> Flow[None]:
        before, escaped = ctx.notes.get("actor"), False
        for player in (yield from ctx.players(self.who)):
            ctx.notes["actor"] = player
            if escaped := (yield from _ask(ctx, self.escape, self.label)):
                break
        ctx.notes.pop("actor", None)
        if before is not None:
            ctx.notes["actor"] = before
        if not escaped:
            yield from self.effect.run(ctx)
        ctx.notes["did"] = escaped


class OneOf(Compound):
    """The actor chooses one of these as the instruction is carried out (CR 608.2d)."""

    options: tuple[Effect, ...]
    labels: tuple[str, ...]

    def run(self, ctx: Context) -> Flow[None]:
        if self.possible(ctx):
            yield from (yield from self.choose(ctx)).run(ctx)

    def choose(self, ctx: Context) -> Flow[Effect]:
        offered = [n for n, option in enumerate(self.options) if option.possible(ctx)]
        labels, details = [self.labels[n] for n in offered], [self.options[n] for n in offered]
        (player,) = ACTOR.find(ctx)
        chosen = yield from choose_option(ctx, player, labels, "Choose one", details=details)
        return details[chosen]

    def possible(self, ctx: Context) -> bool:
        return any(option.possible(ctx) for option in self.options)


class _Branching(Compound):
    def branches(self) -> tuple[Condition, Effect, Effect]:
        raise NotImplementedError

    def taken(self, ctx: Context) -> Effect:
        condition, if_so, if_not = self.branches()
        return if_so if condition.holds(ctx) else if_not

    def run(self, ctx: Context) -> Flow[None]:
        yield from self.taken(ctx).run(ctx)

    def mana_outputs(self, ctx: Context) -> tuple[str, ...]:
        return self.taken(ctx).mana_outputs(ctx)

    def announced(self, ctx: Context) -> Iterator[Target]:
        # CR 601.2c: a part that depends on a cost, such as kicker, targets only if that was chosen.
        condition, if_so, if_not = self.branches()
        if condition.announced_first and if_so.may_target:
            if not condition.holds(ctx):
                return if_not.announced(ctx)
            return if_so.announced(ctx)
        return super().announced(ctx)


class If(_Branching):
    condition: Condition
    then: Effect
    otherwise: Effect = NOTHING
    trailing: bool = False  # Whether the text puts the condition last.

    def branches(self) -> tuple[Condition, Effect, Effect]:
        return self.condition, self.then, self.otherwise

    def run(self, ctx: Context) -> Flow[None]:
        taken = self.taken(ctx)
        if taken == NOTHING and any(isinstance(n, May | Attempt) for n in self.then.walk()):
            ctx.notes["did"] = False
        yield from taken.run(ctx)


class Instead(_Branching):
    """A self-replacement (CR 614.15), with its parts in the order of the text."""

    usual: Effect
    condition: Condition
    special: Effect
    declinable: bool = False  # "You may ... instead": whoever declines does the usual thing.

    def branches(self) -> tuple[Condition, Effect, Effect]:
        return self.condition, self.special, self.usual

    def run(self, ctx: Context) -> Flow[None]:
        taken = self.taken(ctx)
        yield from taken.run(ctx)
        if self.declinable and taken is self.special and not ctx.notes["did"]:
            yield from self.usual.run(ctx)


class OneEvent(Effect):
    """Done for each of several things, it is still a single event (CR 608.2f)."""

    def run(self, ctx: Context) -> Flow[None]:
        yield from self.run_for(ctx, (None,))

    def run_for(self, ctx: Context, passes: Iterable[None]) -> Flow[None]:
        """Work out what to do in each of `passes`, and then do it all."""
        raise NotImplementedError

    def run_gathering(self, ctx: Context, passes: Iterable[None]) -> Flow[None]:
        """As `run_for`, and later text can refer to what was selected in any of the passes."""
        names = [node.note for node in self.walk() if isinstance(node, Every | Some) and node.note]

        def gathering() -> Iterator[None]:
            selected: dict[NoteKey, Any] = dict.fromkeys(names, ())
            for _ in passes:
                yield
                for name in selected:
                    selected[name] += ctx.notes.pop(name, ())
            ctx.notes.update(selected)

        yield from self.run_for(ctx, gathering())


class ForEach(Compound):
    """Does `effect` once for each of these, which is meanwhile kept as the note `each`."""

    these: Ref
    effect: Effect

    def run(self, ctx: Context) -> Flow[None]:
        if isinstance(self.effect, OneEvent):
            yield from self.effect.run_gathering(ctx, self._passes(ctx))
            return
        results: dict[NoteKey, Any] = {}
        for _ in self._passes(ctx):
            yield from _gathering(ctx, self.effect, results)
        ctx.notes.update(results)

    def _passes(self, ctx: Context) -> Iterator[None]:
        for entity in repetitions(ctx.game, self.these.find(ctx)[:MOST_REPEATS], self.effect):
            ctx.notes["each"] = (entity,)
            yield


class ForEachInTurnOrder(ForEach):
    """One at a time: by controller in turn order, and then as you choose (CR 608.2f)."""

    def run(self, ctx: Context) -> Flow[None]:
        game, these = ctx.game, self.these.find(ctx)[:MOST_REPEATS]
        results: dict[NoteKey, Any] = {}
        for player in game.turn_order():
            left = [entity for entity in these if game.controller(entity) == player]
            for _ in repetitions(game, range(len(left)), self.effect):
                [entity] = yield from choose_entities(
                    ctx, ctx.controller, left, 1, 1, "Choose which is next"
                )
                left.remove(entity)
                ctx.notes["each"] = (entity,)
                yield from _gathering(ctx, self.effect, results)
        ctx.notes.update(results)


class Repeat(Compound):
    count: Quantity
    effect: Effect

    def run(self, ctx: Context) -> Flow[None]:
        times = min(ctx.number(self.count), MOST_REPEATS)
        for _ in repetitions(ctx.game, range(times), self.effect):
            yield from self.effect.run(ctx)


class WhereX(Compound):
    """X is worked out once, before any of `effect` is done."""

    effect: Effect
    amount: Quantity

    def run(self, ctx: Context) -> Flow[None]:
        ctx.notes["x"] = ctx.number(self.amount)
        yield from self.effect.run(ctx)

    def mana_outputs(self, ctx: Context) -> tuple[str, ...]:
        view = ctx.as_player(ctx.controller)
        view.notes = {**ctx.notes, "x": ctx.number(self.amount)}
        return self.effect.mana_outputs(view)


class DefinesX(Amount):
    """The first use of an X that later sentences use again."""

    amount: Quantity

    def value(self, ctx: Context) -> int:
        x = ctx.notes["x"] = ctx.number(self.amount)
        return x


class Select(Effect):
    """Only names things for later text: "Choose target creature"."""

    these: Ref

    def run(self, ctx: Context) -> Flow[None]:
        yield from self.these.select(ctx)


class Keep(Effect):
    """Keeps what a phrase names now, for a delayed trigger whose own event would hide it."""

    these: Ref
    name: GroupNote | FamilyNote

    def run(self, ctx: Context) -> Flow[None]:
        yield from ()
        ctx.notes[self.name] = tuple(self.these.find(ctx))


class Later(Effect):
    """Sets up a delayed triggered ability (CR 603.7), which chooses its own targets."""

    trigger: Trigger
    effect: Effect
    until: Duration = FOREVER
    once: bool = True
    label: str = ""
    condition: Condition | None = None  # An intervening "if" (CR 603.4).

    @property
    def may_target(self) -> bool:
        return self.trigger.may_target

    def announced(self, ctx: Context) -> Iterator[Target]:
        return self.trigger.announced(ctx)

    def run(self, ctx: Context) -> Flow[None]:
        yield from ()
        ability = Triggered(self.trigger, self.effect, self.condition, text=self.label)
        ctx.game.begin(ctx, ability, self.until, once=self.once)


class LaterAtOnce(Later):
    """What is done then is no triggered ability: it does not use the stack."""

    def run(self, ctx: Context) -> Flow[None]:
        yield from ()
        ability = Triggered(self.trigger, self.effect, immediate=True, text=self.label)
        ctx.game.begin(ctx, ability, self.until, once=self.once)


class NextStep(Trigger):
    """The beginning of one of these steps, in anyone's turn or only in `whose`."""

    steps: tuple[Step, ...]
    whose: Ref | None = None

    is_a_step = True

    @property
    def watches(self) -> tuple[EventKind, ...]:
        return ("step",)

    def matches(self, ctx: Context, event: Event) -> bool:
        active = ctx.game.state.active
        return event.begins(*self.steps) and (
            self.whose is None or self.whose.includes(ctx, active)
        )


class Reflexive(Effect):
    """Triggers at once, and chooses its own targets: "when you do" (CR 603.12)."""

    effect: Effect
    label: str = ""

    may_target = False

    def run(self, ctx: Context) -> Flow[None]:
        yield from ()
        effect = self.effect
        if (
            isinstance(effect, If)
            and not effect.trailing
            and effect.otherwise == NOTHING
            and not effect.condition.holds(ctx)
        ):
            return  # CR 603.4
        queue(ctx.game, Pending(Triggered(Trigger(), effect, text=self.label), ctx.freeze()))


def is_a_payment(ctx: Context, effect: Effect) -> bool:
    """Whether what is resolving has this done as a cost: "unless", or "if you do" (CR 118.12)."""
    ability = ctx.game.obj(ctx.stacked).ability
    for text in (ability,) if ability else ctx.game.characteristics(ctx.stacked).abilities:
        for node in text.walk():
            optional = isinstance(node, May | Attempt) and text.has_any(Did)
            paid = node.escape if isinstance(node, Unless) else node if optional else NOTHING
            if effect in paid.walk():
                return True
    return False


class DoneAs(Effect):
    """Does `effect` with each of these players as "you"."""

    who: Ref
    effect: Effect

    def run(self, ctx: Context) -> Flow[None]:
        for player in (yield from ctx.players(self.who)):
            yield from self.effect.run(ctx.as_player(player))
