"""A copy of the game to try things in.

It holds no secret but the bot's own. Chance is the bot's guess, and so is any hidden card of an
opponent's that the copy comes to need.
"""

import math
from collections.abc import Sequence
from copy import copy
from random import Random
from typing import Self

from ....logic.rules.engine.game import Game
from ....logic.rules.engine.referee import Referee
from ....logic.rules.engine.requests import Answer, Choose, Known, Open, Pick, Reseal, Show

Situation = tuple[object, ...]
_DICE = 64
_PERMANENTS = 45  # That add one to the work of an answer,
_STEADY, _UNSTEADY = 5000, 800  # as does a board of this weight. Taps spoil an unsteady one.
_FIGHTS = 200  # Pairs of creatures that add one to the work of an appraisal.


def situation(game: Game, question: Choose) -> Situation:
    """Enough to tell whether the real game has gone as it was imagined."""
    state = game.state
    asked = (
        question.kind,
        question.purpose,
        question.source,
        len(question.options) * (question.kind != "priority"),
    )
    return *asked, state.turn, state.step, state.next_id, len(game.stack)


class Meter:
    """Counts the work of thinking, in answers given to the rules on a small board."""

    def __init__(self) -> None:
        self.spent = 0.0
        self.ceiling = math.inf  # Past which nothing new is tried, however promising.

    def charge(self, game: Game, answers: int = 1) -> None:
        board = game.board
        layers = board.weight / (_STEADY if board.steady else _UNSTEADY)
        self.spent += answers * (0.7 + len(game.battlefield) / _PERMANENTS + layers)

    def charge_appraisal(self, game: Game) -> None:
        creatures = sum([len(game.creatures(seat)) for seat in game.turn_order()])
        self.spent += min(creatures, 40) ** 2 / _FIGHTS


class Line:
    """One way that the game might go on. Once it has been appraised, it can only be forked."""

    def __init__(self, referee: Referee, me: int, known: Known, rng: Random) -> None:
        self.referee, self.me, self.known = referee, me, known
        self.plan: tuple[tuple[Situation, Answer], ...] = ()  # Until something new is learned.
        self.played: tuple[str, ...] = ()
        self.unsure: frozenset[int] = frozenset()  # Cards in hands that are only guesses.
        self.guesses = 0
        self.bonus = 0.0
        self.hasty = False  # Whether a choice of the bot's was made without trying others.
        self.stuck = False  # Whether the rules refused every answer tried, or work ran out.
        self.meter = Meter()  # Shared with every fork.
        self._replayed = 0  # Answers since anyone had priority, which a fork gives again.
        self._luck_from = 0  # The first id since chance came into what is now resolving.
        self._resealed = False  # The real game will number those cards in another order.
        self._dice = [rng.random() for _ in range(_DICE)]  # Every line has the same luck.
        self._likely = _likely_cards(referee.game, me, known)

    @property
    def game(self) -> Game:
        return self.referee.game

    def fork(self) -> Self:
        twin = copy(self)
        twin.referee = self.referee.fork()
        # Everyone gets priority, so that all lines can be stopped at the same moment.
        twin.game.state.scripted = True
        twin.game.lapse_standing_passes()
        self.meter.charge(twin.game, 1 + self._replayed)
        return twin

    def question(self) -> Choose:
        return self.referee.question(self.known)

    def answer(self, answer: Answer, question: Choose | None = None) -> None:
        """Raises `Illegal`. With the bot's `question`, the answer becomes part of its plan."""
        foreseeable = not (self.guesses or self._resealed)
        step = [(situation(self.game, question), answer)] if question and foreseeable else []
        self.referee.answer(answer)
        self.plan += tuple(step)
        while (request := self.referee.request) and not isinstance(request, Choose):
            newest = self.game.state.next_id
            if isinstance(request, Pick):
                self.referee.answer((str(self._roll(request.under)),))
                self._luck_from = self._luck_from or newest
            elif isinstance(request, Open):
                self.referee.answer(self._names(request.player, request.slots))
            else:
                if isinstance(request, Show) and request.viewer == self.me:
                    self._names(request.player, request.slots)
                elif isinstance(request, Reseal) and request.player == self.me:
                    self._resealed = True
                    names = [*self._names(self.me, request.slots), *request.cards]
                    self.known = {**self.known, **dict(enumerate(names, request.first))}
                self.referee.answer(())
        self.meter.charge(self.game)
        if self._luck_from:
            self.unsure |= {i for i in self.game.zone("hand", self.me) if i >= self._luck_from}
        at_priority = not isinstance(request, Choose) or request.kind == "priority"
        self._replayed = 0 if at_priority else self._replayed + 1
        self._luck_from = 0 if at_priority else self._luck_from

    def _roll(self, under: int) -> int:
        self.guesses += 1
        return int(self._dice[self.guesses % _DICE] * under)

    def _names(self, owner: int, slots: Sequence[int]) -> Answer:
        if unknown := [slot for slot in slots if slot not in self.known]:
            guessed = {slot: self._likely[self._roll(len(self._likely))] for slot in unknown}
            self.known = {**self.known, **guessed}
            hand = self.game.zone("hand", owner)
            self.unsure |= {card for card in hand if self.game.obj(card).slot in guessed}
        return tuple(self.known[slot] for slot in slots)


def _likely_cards(game: Game, me: int, known: Known) -> list[str]:
    """An opponent's unseen cards are taken to be like those seen of theirs, and the bot's own."""
    objects = game.state.objects.values()
    theirs = [obj.card for obj in objects if obj.card and obj.owner != me and not obj.token]
    mine = [obj.card or known.get(obj.slot) for obj in objects if obj.owner == me and not obj.token]
    return sorted([*theirs * 4, *filter(None, mine)])
