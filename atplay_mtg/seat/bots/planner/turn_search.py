"""Trying plays, and sequences of them, and keeping what ends best."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple, TypeVar

from ....logic.rules.abilities import Activated
from ....logic.rules.characteristics import COLORS, Characteristics
from ....logic.rules.effects.library_order import Scry, Surveil
from ....logic.rules.effects.tokens import CreateTokens
from ....logic.rules.engine.answer_shapes import default
from ....logic.rules.engine.game import Game
from ....logic.rules.engine.requests import Answer, Choose, Illegal, Option
from ....logic.rules.engine.state import COMBAT_STEPS
from ..candidates import candidates
from ..evaluation import lands_in_reach
from ..mana import mana_ready
from ..plays import distinct_plays
from ..worth import WIN
from .aiming import targets_to_try
from .appraisal import UNCRACKED, Appraiser
from .armies import attacks, blocks, expected_blocks
from .imagination import Line
from .leaving import leaving
from .naming import names_to_choose, types_to_choose
from .phrases import animated_power
from .pumps import expected_pump
from .tempo import best_use, outlay
from .text_summary import is_removal, read, usual_cost
from .text_worth import CARD
from .variations import near_misses, numbers_to_try
from .weights import Effort

Scored = tuple[float, Line]
Stop = Callable[[Line], bool]
_MOST_QUESTIONS = 150  # In one line, since a loop may be mandatory.
_MOST_PLAYS = 12
_MOST_CHOICES = 12  # Within one play.
_MANA_IN_HAND = 1.5  # What a mana that is still to be spent is expected to gain.
_BOTHER = 0.05  # Against an ability, so that one which changes nothing is left out.
_LAND_DROP, _PAINFUL = 0.5, 0.25  # Of two lands, one whose mana costs life is played later.
_LAND_IN_TIME = 0.6  # For each card seen while a land could still be played.
_UNSEEN_GAIN = 0.6
_CROWD = 16
_FOUND = 3.5  # What an opponent's search finds, which a copy of the game cannot tell.
_FEWEST_VARIANTS = 3
_NO_VARIANTS, _NO_MORE_PLAYS = 2, 5  # Work beyond its allowance, in full decisions.
_PUTTING_AWAY = ("library", "top", "exile", "graveyard")
_RATED = 5  # Endings of one play whose promise is worked out.
_POOR = 2.5  # A play that cost this much is not tried again after a good one.
_HOPELESS = 4.0  # A line is not carried on after a play that costs this much,
_MOST_SETBACKS = 2  # nor after more plays than this in a row that gained nothing.
T = TypeVar("T")


class _Branch(NamedTuple):
    promise: float
    line: Line
    setbacks: int
    mana: object = None  # After a land: what of its mana matters to the hand.


def stack_empty(line: Line) -> bool:
    return not line.game.stack


def combat_over(line: Line) -> bool:
    return not line.game.stack and line.game.state.step not in COMBAT_STEPS[1:4]


def turn_over(turn: int) -> Stop:
    return lambda line: line.game.state.turn > turn and not line.game.stack


class TurnSearch:
    def __init__(
        self, root: Line, appraiser: Appraiser, effort: Effort, work: float, gains: dict[str, float]
    ) -> None:
        self.root, self.appraiser, self.effort = root, appraiser, effort
        self.limit, self._began = work, root.meter.spent
        self._gains = gains  # What each play added to a line's promise, lately.

    @property
    def work_left(self) -> float:
        return self.limit - (self.root.meter.spent - self._began)

    def _is_overdrawn(self, decisions: int) -> bool:
        return self.work_left < -decisions * self.effort.work or self.is_spent

    @property
    def is_spent(self) -> bool:
        return self.root.meter.spent > self.root.meter.ceiling

    def with_work(self, work: float) -> "TurnSearch":
        return TurnSearch(self.root, self.appraiser, self.effort, work, dict(self._gains))

    def within_means(self, items: Sequence[T], least: int, reserve: float = 0) -> Iterator[T]:
        """The first few, and then more for as long as there is work left."""
        for n, item in enumerate(items):
            if n and self.is_spent:
                return
            if n < least or self.work_left + reserve > 0:
                yield item

    def endings(
        self,
        line: Line,
        answer: Answer,
        stop: Stop,
        variants: int = 1,
        question: Choose | None = None,
    ) -> list[Scored]:
        """Where an answer leads, best first. Each later choice is made in up to `variants` ways,
        with those before it made as was best, and those after it as is likeliest."""
        twin = line.fork()
        twin.hasty = False
        try:
            twin.answer(answer, question)
        except Illegal:
            return []
        found: list[Scored] = []
        usual: Scored | None = None  # Where the likeliest answers lead from `twin`.
        for _ in range(_MOST_CHOICES):
            asked = self._run(twin, stop, variants > 1 and not self._is_overdrawn(_NO_VARIANTS))
            if asked is None or len(found) >= 1.5 * variants:
                break
            answers = self.answers(twin, asked, variants)
            tried = [(usual, answers[0])] if usual else []
            for each in answers[len(tried) :] if answers[1:] else ():
                tried += [(end, each) for end in self.endings(twin, each, stop, 1, asked)]
            found += [end for end, _ in tried if end is not usual]
            usual, best = max(tried, key=lambda each: each[0][0], default=(None, answers[0]))
            if usual and not usual[1].hasty:
                break
            if not _answered(twin, (best, default(asked)), asked):
                twin.stuck = True
                break
        if not (found or twin.stuck):
            found.append((self.appraiser.score(twin), twin))
        return sorted(found, key=lambda scored: -scored[0])

    def playing(self, line: Line, question: Choose, option: Option, stop: Stop) -> list[Scored]:
        variants = self.effort.variants if self.work_left > 0 else _FEWEST_VARIANTS
        found = self.endings(line, (option.key,), stop, variants, question)
        scored = []
        for score, end in found:
            bonus = self._bonus(option, line, end)
            end.played += (option.label,)
            end.bonus += bonus
            scored.append((score + bonus, end))
        return sorted(scored, key=lambda each: -each[0])

    def playing_later(self, line: Line, option: Option, stop: Stop) -> float:
        """The score of the same play at the bot's next priority, if it can still be made."""
        line = line.fork()
        if not _has_priority(line) and line.referee.request:
            with suppress(Illegal):
                line.answer(("pass",))
        if not _has_priority(line):
            return -WIN
        found = self.playing(line, line.question(), option, stop)
        return found[0][0] if found else -WIN

    def sequences(self, start: Scored) -> list[Scored]:
        """A beam search over what the bot could play now, one after another. Best first."""
        found, best = [start], start[0]
        beam = [_Branch(self.promise(start), start[1], 0)]
        seen: set[tuple[object, ...]] = set()
        for _ in range(_MOST_PLAYS):
            reached = []
            for branch in self.within_means(beam, 1):
                for promise, (score, end) in self._next_plays(branch):
                    if (key := (round(score, 2), *sorted(end.played))) not in seen:
                        seen.add(key)
                        found.append((score, end))
                        best = max(best, score)
                        setbacks = branch.setbacks + 1 if promise <= branch.promise else 0
                        if promise > branch.promise - _HOPELESS and setbacks <= _MOST_SETBACKS:
                            reached.append(_Branch(promise, end, setbacks, _new_mana(end)))
            unlike: dict[object, _Branch] = {}
            for branch in sorted(reached, key=lambda branch: -branch.promise):
                unlike.setdefault(branch.mana or id(branch), branch)
            beam = list(unlike.values())[: self.effort.width]
            if not beam or best > WIN / 2 or self.work_left < -self.limit or self.is_spent:
                break
        return sorted(found, key=lambda scored: -scored[0])

    def to_end_of_turn(self, scored: Scored) -> float:
        """The score after combat and the end step, which the quick appraisal only estimates."""
        score, line = scored
        if abs(score) > WIN / 2 or not _has_priority(line):
            return score
        ends = self.endings(line, ("pass",), turn_over(line.game.state.turn))
        return ends[0][0] if ends else score

    def options(self, line: Line) -> tuple[Choose, list[Option]]:
        fresh = line.fork()
        question = fresh.question()
        with fresh.game.seeing(line.known):
            options = distinct_plays(fresh.game, question, with_mana=True)
        line.meter.charge(fresh.game, len(options))
        known = [option for option in options if option.entity not in line.unsure]
        return question, [option for option in known if not _is_idle(fresh.game, option)]

    def answers(self, line: Line, question: Choose, most: int) -> Sequence[Answer]:
        game, appraiser = line.game, self.appraiser
        worth = partial(appraiser.cards.worth, game)
        with game.seeing(line.known):
            if question.kind == "attackers":
                return attacks(game, question, appraiser.combat)[:most]
            if question.kind == "blockers":
                return blocks(game, question, appraiser.combat)[:most]
            if question.kind == "targets" and (targets := targets_to_try(game, question, worth)):
                return targets[:most]
            if question.kind == "name" and (names := names_to_choose(game, question)):
                return names[:most]
            if question.purpose == "type":
                return types_to_choose(game, question)[:most]
            if question.kind == "number":
                return numbers_to_try(game, question)[:most]
            if question.purpose in _PUTTING_AWAY and _is_about_own_hand(game, question):
                question = replace(question, purpose="discard")
            found = candidates(game, question, worth, most)
            if question.purpose == "exile" and question.most > 1 and question.least == 0:
                found = [_worth_entering_again(game, question), *found]
            elif question.kind == "cards" and question.most > 1:
                found[2:2] = near_misses(question, found[0], worth)
            return list(dict.fromkeys(found))[:most]

    def _next_plays(self, branch: _Branch) -> Iterator[tuple[float, Scored]]:
        """Each play's best ending and its most promising one, with their promise."""
        line = branch.line
        if not _has_priority(line):
            return
        question, options = self.options(line)
        if line.played and not branch.setbacks:  # A bad play may yet finish what another began.
            options = [o for o in options if not -WIN < self._gains.get(o.key, 0) < -_POOR]
        options.sort(key=lambda option: -self._gains.get(option.key, WIN))
        # A land comes first, unless it would have to be a spell's other face.
        lands = [o for o in options if o.key.startswith("play ") and _is_land_card(line, o)]
        early = [option for option in options if lands and _wants_a_land_after(option)]
        for group in (lands + early, [option for option in options if option not in lands]):
            found = False
            due = WIN if line.played else 0  # No good first play is skipped for want of work.
            least = sum(self._gains.get(option.key, WIN) >= due for option in group)
            for option in self.within_means(group, least + 1):
                if found and self._is_overdrawn(_NO_MORE_PLAYS):
                    break
                if ends := self.playing(line, question, option, stack_empty):
                    rated = [(self.promise(end), end) for end in ends[:_RATED]]
                    found, promising = True, max(rated, key=lambda each: each[0])
                    self._gains[option.key] = promising[0] - branch.promise
                    kept = (rated[0], promising)
                    yield from [r for r in rated if option in lands or any(r is k for k in kept)]
                else:
                    self._gains[option.key] = -WIN
            if found:
                return

    def _run(self, line: Line, stop: Stop, choosing: bool) -> Choose | None:
        """Gives likely answers until the stop, or with `choosing` until the bot has a choice."""
        for _ in range(_MOST_QUESTIONS):
            request, question = line.referee.request, None
            if not isinstance(request, Choose) or (request.kind == "priority" and stop(line)):
                break
            if request.kind == "priority":
                answer = expected_pump(line, request.player) or default(request)
            elif request.kind == "pay":
                answer = default(request)
            elif request.player == line.me:
                question = line.question()
                if not line.guesses and request.kind not in ("attackers", "blockers"):
                    if choosing:
                        return question
                    line.hasty = True
                answer = self.answers(line, question, 1)[0]
            else:
                answer = self._reply(line, request)
                line.bonus -= _FOUND * (request.purpose == "search" and not answer)
            endless = line.meter.spent > line.meter.ceiling + self.effort.work
            if endless or not _answered(line, (answer, default(question or request)), question):
                line.stuck = True
                break
        return None

    def _reply(self, line: Line, request: Choose) -> Answer:
        """What an opponent is expected to answer."""
        if request.kind == "blockers":
            return expected_blocks(line.game, request)
        # A card that they chose unseen would be only a guess, which might not fit.
        if request.kind == "attackers" or (request.private and request.least == 0):
            return default(request)
        with line.game.seeing(line.known):
            return candidates(line.game, request)[0]

    def _bonus(self, option: Option, line: Line, end: Line) -> float:
        """Mana that is not spent is lost, and most spells are no better for waiting."""
        card, weights = option.detail, self.appraiser.weights
        if not isinstance(card, Characteristics):
            return _UNSEEN_GAIN if _gains_unseen(card) else -_BOTHER
        if "Land" in card.types:
            paid = end.game.player(line.me).life < line.game.player(line.me).life
            slow = 0.5 if paid else _tapped_lands(end) > _tapped_lands(line)
            return _LAND_DROP + weights.tapped_land * slow - _PAINFUL * read(card.abilities).painful
        text, obj = read(card.abilities), line.game.obj(option.entity)
        if text.makes_mana or (card.is_permanent and _copies(end, card) <= _copies(line, card)):
            return 0.0
        usual = len(option.key.split()) == 2 or "plotted" in obj.notes
        spent = card.mana_value if usual else min(card.mana_value, _mana_spent(line, end))
        if text.discounted:
            spent = min(spent, max(usual_cost(card), _mana_spent(line, end)))
        # Less, if the hand's curve had not counted on it.
        bonus = weights.tempo * min(spent, 6) * (0.3 if obj.zone == "graveyard" else 1)
        if text.aimed or text.trick or is_removal(card):
            return bonus
        if "{X}" in card.cost and _mana_spent(line, end) <= card.mana_value:
            return -weights.card  # It will be far better later.
        if text.digs or (card.is_permanent and usual):
            # What it promised in hand is not lost, but had, so it is no reason to hold it back.
            worth = self.appraiser.cards.card_worth(
                card, line.me, lands_in_reach(line.game, line.me)
            )
            waiting = weights.promise * text.awaits_a_target
            bonus += 0.8 * max(0, worth - weights.card - waiting)
        if not text.digs:
            return bonus + weights.eagerness
        choice = (
            weights.selection * self.appraiser.cards.spread * min(max(1, text.at_once / CARD), 2.5)
        )
        seen = len(end.unsure - line.unsure) + 2 * text.selects
        return bonus + choice * text.selects + _LAND_IN_TIME * min(seen, 4) * _needs_a_land(line)

    def promise(self, scored: Scored) -> float:
        """A line's score, and what the mana that it leaves may yet add."""
        score, line = scored
        game = line.game
        with game.seeing(line.known):
            mana = mana_ready(game, line.me)
            spells = [outlay(card) for card in _hand(line) if "Land" not in card.types]
        payable = [each for each in spells if mana.could_pay(each.pips.upper(), each.amount)]
        wanted, _ = best_use((COLORS,) * min(mana.amount, 12), tuple(sorted(payable, reverse=True)))
        return score + _MANA_IN_HAND * wanted + UNCRACKED * mana.fetches


def _hand(line: Line) -> list[Characteristics]:
    game = line.game
    return [game.characteristics(i) for i in game.zone("hand", line.me) if i not in line.unsure]


def _new_mana(line: Line) -> object:
    """The same for lines that have only played a land, and can now cast the same spells."""
    if len(line.played) > 1 or not line.played[0].startswith("Play "):
        return None
    with line.game.seeing(line.known):
        mana, pips = mana_ready(line.game, line.me), "".join([card.cost for card in _hand(line)])
    useful = [min(mana.colors.count(color), pips.count(color), 3) for color in COLORS]
    texts = [read(line.game.characteristics(i).abilities) for i in line.game.permanents(line.me)]
    return mana.amount, mana.fetches, sum([bool(text.creature_colors) for text in texts]), *useful


def _needs_a_land(line: Line) -> bool:
    game = line.game
    lands = [i for i in game.permanents(line.me) if "Land" in game.characteristics(i).types]
    if game.state.active != line.me or len(lands) > 4 or any(game.obj(i).sick for i in lands):
        return False
    with game.seeing(line.known):
        return not any("Land" in card.types for card in _hand(line))


def _wants_a_land_after(option: Option) -> bool:
    card = option.detail
    casts = option.key.startswith("cast") and isinstance(card, Characteristics)
    return casts and read(card.abilities).landfall


def _gains_unseen(ability: object) -> bool:
    """A level pays later, and a copy of the game cannot tell what a scry will see."""
    if not isinstance(ability, Activated):
        return False
    return ability.kind in ("class level", "level up") or isinstance(ability.effect, Scry | Surveil)


def _is_idle(game: Game, option: Option) -> bool:
    """Making a creature of what is one already, or tokens for an army that is large enough."""
    ability = option.detail
    if not isinstance(ability, Activated) or game.obj(option.entity).zone != "battlefield":
        return False
    card, me = game.characteristics(option.entity), game.controller(option.entity)
    if ability.has_any(CreateTokens) and (army := len(game.creatures(me))) > _CROWD:
        return army > sum(len(game.creatures(s)) + game.player(s).life for s in game.opponents(me))
    animates = ability.kind == "crew" or ("Land" in card.types and animated_power(ability) > 0)
    return animates and "Creature" in card.types


def _is_about_own_hand(game: Game, question: Choose) -> bool:
    hand = game.zone("hand", question.player)
    return all(option.entity in hand for option in question.options)


def _worth_entering_again(game: Game, question: Choose) -> Answer:
    """Its own permanents that do something as they enter, in case they are to come back."""
    own = [o for o in question.options if o.entity in game.permanents(question.player)]
    cards = [option for option in own if not game.obj(option.entity).token]
    keys = [o.key for o in cards if read(game.characteristics(o.entity).abilities).at_once > 1]
    return tuple(keys[: question.most])


def _copies(line: Line, card: Characteristics) -> int:
    game = line.game
    gone = leaving(game)
    staying = [each for each in game.permanents(line.me) if each not in gone]
    return sum(game.characteristics(each).name == card.name for each in staying)


def _tapped_lands(line: Line) -> int:
    game = line.game
    lands = [i for i in game.permanents(line.me) if "Land" in game.characteristics(i).types]
    return sum([game.obj(each).tapped for each in lands])


def _mana_spent(line: Line, end: Line) -> int:
    return mana_ready(line.game, line.me).amount - mana_ready(end.game, end.me).amount


def _is_land_card(line: Line, option: Option) -> bool:
    with line.game.seeing(line.known):
        return "Land" in line.game.characteristics(option.entity).types


def _has_priority(line: Line) -> bool:
    request = line.referee.request
    return isinstance(request, Choose) and (request.kind, request.player) == ("priority", line.me)


def _answered(line: Line, attempts: Sequence[Answer], question: Choose | None) -> bool:
    for attempt in dict.fromkeys(attempts):
        with suppress(Illegal):
            line.answer(attempt, question)
            return True
    return False
