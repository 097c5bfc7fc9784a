"""What every bot shares: getting an answer accepted, without ever going round in circles."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import replace
from random import Random
from typing import TYPE_CHECKING

from ...logic.rules.requests import Answer, Choose, Illegal, Known
from .answers import plain_answer, random_answer

if TYPE_CHECKING:
    from ...logic.rules.game import Game
    from ...logic.rules.referee import Referee

PLAYS = ("priority", "play")
_MOST_PLAYS_A_STEP = 40  # Free abilities can be used for ever; a bot stops here.
_RANDOM_TRIES = 30


class Stuck(Exception):
    """The rules accepted no answer to a question, which is a fault in the rules."""


class Bot(ABC):
    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self._moment: tuple[int, str] = (0, "")
        self._plays = 0
        self._latest_play = ""
        self._abandoned: set[str] = set()

    @abstractmethod
    def choose(self, game: "Game", question: Choose, known: Known) -> Answer:
        """The answer this bot would like to give. It need not be legal."""

    def act(
        self,
        referee: "Referee",
        known: Known,
        answer: Callable[[Answer], object],
        take_back: Callable[[], object],
    ) -> None:
        """Answers the open question, or takes back a play that turns out not to be possible."""
        game, question = referee.game, referee.question(known)
        if question.kind in PLAYS:
            question = self._without_dead_ends(game, question)
        refusal = None
        for attempt in self._attempts(game, question, known):
            if question.kind in PLAYS:
                self._latest_play = attempt[0]
            try:
                answer(attempt)
            except Illegal as error:
                refusal = error
            else:
                return
            if question.kind in PLAYS:
                self._abandoned.add(attempt[0])
            if question.kind in (*PLAYS, "pay") and referee.can_take_back:
                break
            if question.kind in PLAYS and any(o.key == attempt[0] for o in question.options[1:]):
                return
        if not referee.can_take_back:
            raise Stuck(f"no answer to {question.kind} ({question.prompt}) is legal: {refusal}")
        self._abandoned.add(self._latest_play)
        take_back()

    def _attempts(self, game: "Game", question: Choose, known: Known) -> Iterator[Answer]:
        yield self.choose(game, question, known)
        yield plain_answer(question)
        for _ in range(_RANDOM_TRIES):
            yield random_answer(question, self.rng)

    def _without_dead_ends(self, game: "Game", question: Choose) -> Choose:
        moment = (game.state.turn, game.state.step)
        if moment != self._moment:
            self._moment, self._plays = moment, 0
            self._abandoned.clear()
        elif not self._latest_play.startswith(("pass", "decline")):
            self._plays += 1
        if self._plays >= _MOST_PLAYS_A_STEP:
            options = [o for o in question.options if o.key in ("pass", "decline")]
        elif self._abandoned:
            options = [o for o in question.options if o.key not in self._abandoned]
        else:
            return question
        return replace(question, options=options)
