"""When the planner searches, and for what."""

import logging
from collections.abc import Sequence
from functools import partial
from random import Random

from ....decks.deck import Deck
from ....logic.rules.engine.answer_shapes import default
from ....logic.rules.engine.game import Game
from ....logic.rules.engine.referee import Referee
from ....logic.rules.engine.requests import Answer, Choose, Known, key_of
from ....logic.rules.engine.state import MAIN_STEPS
from ..base import Bot
from ..candidates import MOST_CANDIDATES, candidates
from ..combat import attackers_of
from ..simple import SimpleBot
from .aiming import targets_to_try
from .appraisal import Appraiser
from .armies import squandered
from .holding_up import steps_due_now
from .imagination import Line, Situation, situation
from .opening_hand import keeps
from .sideboarding import sideboarded
from .stops import could_tap_an_attacker, pass_until_needed
from .turn_search import Scored, TurnSearch, combat_over, stack_empty, turn_over
from .weights import USUAL, WEIGHTS, Effort, Weights

_WORTH_DOING = 0.15
_WORTH_HURRYING = 0.4
_MOST_SOUGHT = 30  # Different cards that a search may consider.
_FOLLOWED_UP = 3
_FEWEST_ANSWERS = 3
_TIRED_OF_ABILITIES, _TIRED_OF_SPELLS = 4, 8  # A turn's work, in full decisions.
_SETTING_OUT = 8  # Reading its deck for a decision costs about this many answers.
_OVERRUN = 6  # The most that one decision may take, in full decisions.
_FIGHTS = ("attackers", "blockers")
_FAR_AHEAD = 45.0
_CLOSE = 4.0  # A sequence that seems this much worse than the best is not played out,
_UNLIKELY = 3.0  # nor one that seems this much worse than doing nothing.
_LOG = logging.getLogger("atplay_mtg")


class Planner(Bot):
    def __init__(self, rng: Random, effort: Effort = USUAL, weights: Weights = WEIGHTS) -> None:
        super().__init__(rng)
        self.effort, self.weights = effort, weights
        self._plan: list[tuple[Situation, Answer]] = []
        self._turn, self._spent = 0, 0.0
        self._let_resolve: set[tuple[object, ...]] = set()  # In this turn.
        self._gains: dict[str, float] = {}  # What each play seemed to gain, earlier in this turn.

    def choose(self, referee: Referee, question: Choose, known: Known) -> Answer:
        """A fault in its own thinking, or in a position that it imagines, does not stop a game."""
        for think in (self._think, SimpleBot(self.rng).choose):
            try:
                return think(referee, question, known)
            except Exception:
                _LOG.warning("The bot failed to weigh: %s", question.prompt, exc_info=True)
                self._plan = []
        return default(question)

    def _think(self, referee: Referee, question: Choose, known: Known) -> Answer:
        game, me = referee.game, question.player
        if planned := self._planned(game, question):
            return planned
        if question.kind == "pay":
            return ("auto",)
        if question.purpose == "agreement":  # It cannot read the card, so it trusts the player.
            return ("yes",)
        if question.purpose == "start":
            return (key_of(me),)
        with game.seeing(known):
            if question.kind == "mulligan":
                return self._keep_or_not(game, question)
            passing = pass_until_needed(game, me) if question.kind == "priority" else ()
        self._notice_turn(game)
        left = self._left_in_turn(game, me)
        if passing and not (left > 0 and question.options[1:] and self._is_worth_a_look(game, me)):
            return passing
        if left < -self.effort.work and question.kind not in _FIGHTS:
            return _at_a_glance(game, question, known)
        root = Line(referee, me, known, self.rng)
        root.meter.charge(game, _SETTING_OUT + len(question.options))
        root.meter.ceiling = root.meter.spent + min(_OVERRUN * self.effort.work, left / 2)
        appraiser = Appraiser(game, me, known, self.weights)
        search = TurnSearch(root, appraiser, self.effort, self._allowance(), self._gains)
        if passing:
            line = _main_phase(search) if _may_plan(game, me) else _reaction(search)
            self._plan = list(steps_due_now(root, line)) if line else []
            answer = self._planned(game, question) or passing
            if game.stack and not line:
                self._let_resolve.add(_likeness(game, game.stack[-1]))
        else:
            answer = _best_answer(search, question)
        self._spent += root.meter.spent
        return answer

    def _planned(self, game: Game, question: Choose) -> Answer | None:
        if self._plan and self._plan[0][0] == situation(game, question):
            _, answer = self._plan.pop(0)
            if question.kind != "priority" or answer[0] in [o.key for o in question.options]:
                return answer
        return None

    def _notice_turn(self, game: Game) -> None:
        if game.state.turn != self._turn:
            self._turn, self._spent = game.state.turn, 0.0
            self._gains.clear()
            self._let_resolve.clear()

    def _left_in_turn(self, game: Game, me: int) -> float:
        """In another player's turn, the bots that wait share as much as one has in its own."""
        waiting = 1 if game.state.active == me else max(2, len(game.state.players) - 1)
        return self.effort.turn / waiting - self._spent

    def _allowance(self) -> float:
        """Less for each decision as a turn drags on."""
        return self.effort.work / (1 + self._spent / self.effort.work)

    def _is_worth_a_look(self, game: Game, me: int) -> bool:
        """In a long turn it stops responding to abilities, and then to spells."""
        if not game.stack or not _is_moment_to_act(game, me):
            return _is_moment_to_act(game, me)
        top, decisions = game.stack[-1], self._spent / self.effort.work
        if game.obj(top).ability is None:
            return decisions < _TIRED_OF_SPELLS
        return decisions < _TIRED_OF_ABILITIES and _likeness(game, top) not in self._let_resolve

    def sideboard(self, deck: Deck, game: Game, me: int) -> Sequence[str]:
        return sideboarded(deck, game, me)

    def _keep_or_not(self, game: Game, question: Choose) -> Answer:
        hand, library = (
            [game.card(game.obj(each)) for each in game.zone(zone, question.player)]
            for zone in ("hand", "library")
        )
        return ("keep",) if keeps(hand, library, question.detail, self.rng) else ("mulligan",)


def _at_a_glance(game: Game, question: Choose, known: Known) -> Answer:
    with game.seeing(known):
        aims = targets_to_try(game, question, lambda _: 0.0) if question.kind == "targets" else []
        return (aims or candidates(game, question))[0]


def _best_answer(search: TurnSearch, question: Choose) -> Answer:
    root, game = search.root, search.root.game
    fighting = question.kind in _FIGHTS
    most = search.effort.finalists + 2 if fighting else MOST_CANDIDATES
    answers = search.answers(root, question, _MOST_SOUGHT if question.purpose == "search" else most)
    if len(answers) == 1 or not game.state.turn:  # Before the first turn, nothing plays out.
        return answers[0]
    stop = turn_over(game.state.turn) if fighting else combat_over
    variants = max(1, search.effort.variants // len(answers))
    ends = [
        (*end, answer)
        for answer in search.within_means(answers, _FEWEST_ANSWERS)
        for end in search.endings(root, answer, stop, variants)[:1]
    ]
    if question.kind == "blockers":
        waste = partial(squandered, game, question, combat=search.appraiser.combat)
        ends = [(score - waste(answer), line, answer) for score, line, answer in ends]
    ends.sort(key=lambda end: -end[0])
    if ends[1:] and not fighting and _may_plan(ends[0][1].game, root.me):
        # What is fetched or kept may decide what else can be played this turn.
        hopes = {end[2]: search.promise(end[:2]) for end in ends}
        spare_mana = any(hopes[answer] > score for score, _, answer in ends)
        if question.purpose not in ("search", "pay") or not spare_mana:
            return max(ends, key=lambda end: end[0] + hopes[end[2]])[2]
        rivals = [ends[0], *sorted(ends[1:], key=lambda end: -hopes[end[2]])]
        share = search.limit / _FOLLOWED_UP
        return max(rivals[:_FOLLOWED_UP], key=lambda end: _followed_up(search, end[:2], share))[2]
    return ends[0][2] if ends else answers[0]


def _likeness(game: Game, stacked: int) -> tuple[object, ...]:
    obj = game.obj(stacked)
    return obj.ability, game.controller(stacked), *(obj.frame.targets.values() if obj.frame else ())


def _may_plan(game: Game, me: int) -> bool:
    """Before its own attack and after, and in the last end step before its mana comes back."""
    state = game.state
    if state.active == me:
        return state.step in (*MAIN_STEPS, "combatBegin") and not game.stack
    return state.step == "endOfTurn" and not game.stack and me in game.turn_order()[1:2]


def _is_moment_to_act(game: Game, me: int) -> bool:
    if game.stack:
        return game.controller(game.stack[-1]) != me
    state = game.state
    if state.step == "combatDeclareBlockers" and state.active == me:
        return True
    if state.step == "combatBegin" and state.active != me:
        return could_tap_an_attacker(game, me)
    fighting = state.step in ("combatDeclareAttackers", "combatDeclareBlockers")
    return bool(fighting and attackers_of(game, me)) or _may_plan(game, me)


def _main_phase(search: TurnSearch) -> Line | None:
    still = (search.appraiser.score(line := search.root.fork()), line)
    if still[0] > _FAR_AHEAD:
        search.limit /= 2
    distinct: dict[tuple[str, ...], Scored] = {}  # The best way to make each set of plays.
    for each in search.sequences(still):
        if played := each[1].played:
            spells = sorted(label for label in played if not label.startswith("Play "))
            distinct.setdefault(tuple(spells), each)
    land = distinct.pop((), still)
    idle = land if land[0] > still[0] else still
    fallback = None if idle is still else idle[1]
    best = [each for each in distinct.values() if each[0] > idle[0] - _UNLIKELY]
    if not best:
        return fallback
    if search.is_spent or search.root.game.state.active != search.root.me:
        return best[0][1] if best[0][0] > idle[0] + _WORTH_DOING else fallback
    most, chosen = search.to_end_of_turn(idle) + _WORTH_DOING, fallback
    finalists = best[: search.effort.finalists]
    for n, each in enumerate(search.within_means(finalists, 1, reserve=search.limit)):
        if (not n or each[0] > most - _CLOSE) and (score := search.to_end_of_turn(each)) > most:
            most, chosen = score, each[1]
    return chosen


def _followed_up(search: TurnSearch, scored: Scored, work: float) -> float:
    return search.with_work(work).sequences(scored)[0][0]


def _reaction(search: TurnSearch) -> Line | None:
    """The play that gains most by being made now, rather than once this is over."""
    root = search.root
    question, options = search.options(root)
    waited = search.endings(root, ("pass",), combat_over) if options else []
    if not waited:
        return None
    still, afterwards = waited[0]
    best, chosen = _WORTH_HURRYING, None
    for option in search.within_means(options, _FEWEST_ANSWERS):
        for score, line in search.playing(root, question, option, combat_over)[:1]:
            if score - still > best:
                later = search.playing_later(afterwards, option, stack_empty)
                if (gain := score - max(still, later)) > best:
                    best, chosen = gain, line
    return chosen
