"""The parts of speech of card text. Every mechanic is built from subclasses of these."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, ClassVar

from ..engine.requests import Flow
from ..kept import kept
from ..terms import AbilityZone, EventKind, GameAction, Juncture, RuleNumber, Topic
from .nodes import Node

if TYPE_CHECKING:
    from ..characteristics import Characteristics
    from ..engine.context import Active, Context
    from ..engine.state import Event
    from ..targets import Target


class Phrase(Node):
    """Any part of an ability's text."""

    @kept
    def may_target(self) -> bool:
        return any(isinstance(child, Phrase) and child.may_target for child in self.children)

    def announced(self, ctx: Context) -> Iterator[Target]:
        """The targets this text needs, given the choices already announced (CR 601.2c)."""
        for child in self.children:
            if isinstance(child, Phrase) and child.may_target:
                yield from child.announced(ctx)


class Amount(Phrase):
    """A number that the game works out: "the number of Elves you control"."""

    def value(self, ctx: Context) -> int:
        raise NotImplementedError


Quantity = int | Amount


class Condition(Phrase):
    """Something true or false: "you control an artifact"."""

    announced_first: ClassVar[bool] = False  # Whether it is settled before targets (CR 601.2b).

    def holds(self, ctx: Context) -> bool:
        raise NotImplementedError


class Filter(Phrase):
    """A description of an object or player: "nonblack creature". It may be asked about either."""

    reads_abilities: ClassVar[bool] = False  # For dependencies in layer 6 (CR 613.8a).

    @kept
    def searches(self) -> tuple[int, ...]:
        return self.searches_for_each

    @kept
    def searches_for_each(self) -> tuple[int, ...]:
        """Those of testing one object. A description within it is only tested, too."""
        return self._total(
            part.searches_for_each if isinstance(part, Filter) else part.searches
            for part in self.children
        )

    def matches(self, ctx: Context, entity: int) -> bool:
        raise NotImplementedError


class Ref(Phrase):
    """Particular objects or players: "target creature", "each opponent", "it"."""

    def find(self, ctx: Context) -> list[int]:
        """What this names, for reading. Some may since have left their zone (CR 608.2h)."""
        raise NotImplementedError

    def select(self, ctx: Context) -> Flow[list[int]]:
        """What this names, for acting on: any choice is made, and what is gone is left out."""
        yield from ()
        return ctx.still_there(self.find(ctx))

    def includes(self, ctx: Context, entity: int) -> bool:
        return entity in self.find(ctx)

    def available_to(self, ctx: Context) -> bool:
        """Whether there is anything here to act on, judging by public facts."""
        return bool(ctx.still_there(self.find(ctx)))

    @property
    def looks_off_battlefield(self) -> bool:
        """Whether it may describe objects in other zones."""
        return False


class This(Ref):
    """The object that has the ability."""

    steady = True

    def find(self, ctx: Context) -> list[int]:
        return [ctx.source]


class You(Ref):
    """The ability's controller (CR 109.5)."""

    steady = True

    def find(self, ctx: Context) -> list[int]:
        return [ctx.controller]


THIS = This()
YOU = You()


class Effect(Phrase):
    """An instruction carried out as a spell or ability resolves (CR 609)."""

    together: ClassVar[bool] = False  # Whether several players do it at once (CR 101.4).

    def run(self, ctx: Context) -> Flow[None]:
        raise NotImplementedError

    def possible(self, ctx: Context) -> bool:
        """Whether a player may opt to do this (CR 608.2d). Only public facts count."""
        return True

    def mana_outputs(self, ctx: Context) -> tuple[str, ...]:
        """The mana this could add, one string per alternative: `("W", "U")` or `("CC",)`."""
        return ()


class Cost(Phrase):
    """Something paid (CR 118), by `ctx.controller`. Mana is totalled apart from the rest."""

    # Whether automatic payment may pay this unasked, and how reluctantly. `None` is never.
    reluctance: ClassVar[int | None] = None

    def payable(self, ctx: Context) -> bool:
        """Whether the part that is not mana can be paid. An unopened card may be anything."""
        raise NotImplementedError

    def pay(self, ctx: Context) -> Flow[None]:
        """Pay the part that is not mana, or raise `Illegal`."""
        raise NotImplementedError

    def mana(self, ctx: Context) -> str:
        return ""

    def greatest_x(self, ctx: Context) -> int | None:
        """The most that X can be, if the part that is not mana mentions X."""
        return None

    @kept
    def parts(self) -> tuple[Cost, ...]:
        return (self,)

    @kept
    def taps(self) -> bool:
        """Whether it includes {T}."""
        return False


class Trigger(Phrase):
    """A trigger condition (CR 603.1)."""

    is_a_step: ClassVar[bool] = False  # Whether it waits for a step to begin.

    @property
    def zone(self) -> AbilityZone:
        """Where an ability with this trigger works (CR 113.6k)."""
        return "battlefield"

    @property
    def watches(self) -> tuple[EventKind, ...]:
        """The kinds of event it may match."""
        raise NotImplementedError

    @property
    def once_per_batch(self) -> bool:
        """Whether simultaneous events trigger it once: "one or more" (CR 603.2c)."""
        return False

    @kept
    def about_itself(self) -> bool:
        """Whether it matches only events whose subject is, or becomes, its own source."""
        return False

    def on_the_deed(self, ctx: Context, event: Event) -> bool:
        """Whether it triggers on what led to a move, such as a sacrifice, and not on the move."""
        inner = [part for part in self.children if isinstance(part, Trigger)]
        fitting = [part for part in inner if part.matches(ctx, event)]
        return bool(fitting) and all(part.on_the_deed(ctx, event) for part in fitting)

    def looks_back(self, event: Event) -> bool:
        """Whether it sees a zone change from just before it happened (CR 603.10a)."""
        return False

    def matches(self, ctx: Context, event: Event) -> bool:
        raise NotImplementedError


class Duration(Phrase):
    """How long an effect lasts (CR 611.2). This base class never ends."""

    steady = True

    def over(self, ctx: Context, moment: Juncture, began: int) -> bool:
        """Whether an effect made in turn `began` ends now.

        `moment` is the name of a step as it begins, `end of combat`, `end of turn` (CR 514.2),
        or `now` whenever state-based actions are checked.
        """
        return False


class EndOfTurn(Duration):
    def over(self, ctx: Context, moment: Juncture, began: int) -> bool:
        return moment == "end of turn"


FOREVER = Duration()
END_OF_TURN = EndOfTurn()


class Change(Phrase):
    """What a continuous effect does to each thing it affects."""


class Alteration(Change):
    """A change to characteristics (CR 613.1)."""

    # Ten times the layer's number; 71 to 74 are layers 7a to 7d.
    layer: ClassVar[int]
    removes_abilities: ClassVar[bool] = False
    reads_abilities: ClassVar[bool] = False

    def alter(self, ctx: Context, entity: int, characteristics: Characteristics) -> Characteristics:
        raise NotImplementedError

    def lent(self, ctx: Context, borrower: int) -> tuple[Node, ...]:
        """The abilities that it would take from others, which other effects may change."""
        return ()

    def fixed(self, ctx: Context) -> Alteration:
        """This change with its amounts worked out, as a resolving effect does once (CR 608.2h)."""
        return self


class Rule(Change):
    """A change to the rules of the game (CR 613.11). The rules look these up by topic."""

    @property
    def topics(self) -> tuple[Topic, ...]:
        raise NotImplementedError


class Replacement(Rule):
    """A replacement or prevention effect (CR 614, 615). Its topics are kinds of event."""

    commutes: ClassVar[bool] = False  # Whether its order among others like it cannot matter.
    prevents: ClassVar[bool] = False
    only_for_its_source: ClassVar[bool] = False  # If so, it applies as that enters (CR 614.12).

    def applies(self, active: Active, event: Event) -> bool:
        raise NotImplementedError

    def room(self, active: Active) -> int | None:
        """How much more damage it can deal with, if it is a shield (CR 615.7)."""
        return None

    def replace(self, active: Active, event: Event) -> Flow[list[Event]]:
        """The events of the same kind that happen instead. Anything else is done here."""
        raise NotImplementedError


class StateBasedAction(Rule):
    """A state-based action that only some objects need, such as a Saga's (CR 704.5s)."""

    topics = ("state-based actions",)

    def perform(self, active: Active) -> Flow[bool]:
        """Do it if it applies, and say whether it did."""
        raise NotImplementedError


class Forbid(Rule):
    """What is affected can't do `action`; with `other`, only to or by what that describes."""

    action: GameAction
    other: Filter | None = None

    @property
    def topics(self) -> tuple[Topic, ...]:
        return (("can't", self.action),)


class Require(Rule):
    """What is affected does `action` if able."""

    action: GameAction
    other: Filter | None = None

    @property
    def topics(self) -> tuple[Topic, ...]:
        return (("must", self.action),)


class Permit(Rule):
    """What is affected may do `action`, which the rules would not otherwise allow."""

    action: GameAction
    other: Filter | None = None

    @property
    def topics(self) -> tuple[Topic, ...]:
        return (("may", self.action),)


class Adjust(Rule):
    """Changes a number in the rules, such as `hand size`, for what is affected."""

    number: RuleNumber
    amount: Quantity
    sets: bool = False

    @property
    def topics(self) -> tuple[Topic, ...]:
        return (self.number,)
