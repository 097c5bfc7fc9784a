"""Runs the rules, one request at a time.

A suspended game is the last *checkpoint*, taken whenever a player is about to get priority, and
the answers given since. Resuming, refusing an answer and taking back a spell all replay those.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from ..agreement import AgreedCards
from ..characteristics import Cards
from ..ending_the_game import CONCEDED, lose
from ..loops import shortcuts
from ..priority import take_priority
from ..starting_the_game import first_state, open_game
from . import answer_shapes, saving
from .deciding import CONTROLLED, relayed
from .game import Game
from .requests import (
    Answer,
    Choose,
    Flow,
    GameOver,
    Illegal,
    Known,
    Open,
    Pause,
    Pick,
    Request,
    Reseal,
    key_of,
)
from .setup import Setup
from .state import State

# Work is counted in moves, and a heavy move as several. After this much with no other player
# asked, a player must say `continue`.
MOST_WORK = 12_000
_STEPS_OF_A_MOVE = 250
_LIGHT_MOVE = 2_000

Entry = Answer | int  # An answer, or the seat of a player who conceded at that point.


class Referee:
    request: Request | None
    _log_lengths: list[int]  # How long the log was before each entry.

    def __init__(self, cards: Cards, checkpoint: State, entries: Sequence[Entry] = ()) -> None:
        self._cards = cards
        self.game = Game(
            AgreedCards(cards) if checkpoint.by_agreement else cards, checkpoint.copy()
        )
        self._replay(checkpoint, entries)
        if entries:
            self.game.log.clear()
            self._log_lengths = [0] * len(self._log_lengths)

    @classmethod
    def start(cls, cards: Cards, setup: Setup) -> Referee:
        return cls(cards, first_state(setup))

    @classmethod
    def load(cls, cards: Cards, saved: Mapping[str, Any]) -> Referee:
        entries = [e if isinstance(e, int) else tuple(e) for e in saved.get("answers", ())]
        referee = cls(cards, saving.load(AgreedCards(cards), saved), entries)
        referee.game.log.clear()
        return referee

    def save(self) -> dict[str, Any]:
        saved = saving.save(self.game, self._checkpoint)
        if self._entries:
            saved["answers"] = [e if isinstance(e, int) else list(e) for e in self._entries]
        return saved

    def fork(self) -> Referee:
        twin = Referee(self._cards, self._checkpoint, self._entries)
        twin.game.log.clear()
        return twin

    def bookmark(self) -> Callable[[], Referee]:
        """Like `fork`, but the work is put off until the result is called."""
        return partial(Referee, self._cards, self._checkpoint, self._entries[:])

    def question(self, known: Known) -> Choose:
        """The open choice as someone with these secrets sees it."""
        request, game = self.request, self.game
        if not isinstance(request, Choose):
            raise Illegal("nobody has a choice to make")
        if request.private is None:
            return request
        game.known, before = known, game.known
        try:
            return request.private()
        finally:
            game.known = before

    def check_claim(self, answer: Answer, known: Known) -> None:
        """Raise `Illegal` if an answer says something false of hidden cards."""
        request = self.request
        if not isinstance(request, Choose) or request.private is None:
            return
        if request.kind not in ("priority", "play"):
            answer_shapes.check(self.question(known), answer, self.game.cards)
            return
        trial = self.fork()
        trial.answer(answer)
        sealed = {f"#{obj.id}" for obj in self.game.state.objects.values() if obj.slot}
        stays_sealed = not isinstance(trial.request, Open) and sealed & set(answer[0].split())
        claims = stays_sealed and answer[0].startswith(("cast", "special"))
        if claims and answer[0] not in [option.key for option in self.question(known).options]:
            raise Illegal("that card cannot be played face down")

    def answer(self, answer: Answer) -> None:
        """Give the open request its answer. On `Illegal`, nothing has changed."""
        request, game = self.request, self.game
        if request is None:
            raise Illegal("the game is over")
        answer_shapes.check(request, answer, game.cards)
        if type(request) is Open and not game.state.by_agreement:
            for name in answer:
                if self._cards.card(name).refused:
                    raise Illegal(f"{name} is not supported, and this game has no agreed cards")
        checkpoint, entries, logged = self._checkpoint, self._entries, len(game.log)
        kept, lengths = len(entries), self._log_lengths
        try:
            self._give(answer)
        except Illegal as reason:
            self._rewind(checkpoint, entries[:kept], lengths[:kept], logged)
            if not self._void_false_claim(str(reason)):
                raise

    def _void_false_claim(self, reason: str) -> bool:
        """An owner must be able to open what someone else chose. If the card proves that choice
        illegal, the default takes its place, and the audit charges whoever made it."""
        request, game = self.request, self.game
        if not isinstance(request, Open):
            return False
        opened = {
            key_of(obj.id) for obj in game.state.objects.values() if obj.slot in request.slots
        }
        for at in reversed(range(len(self._entries))):
            asked, entry = self._asked[at], self._entries[at]
            if isinstance(asked, Choose) and isinstance(entry, tuple) and opened & set(entry):
                if asked.player == request.player or entry == answer_shapes.default(asked):
                    return False
                entries, lengths = self._entries[:at], self._log_lengths[:at]
                self._rewind(self._checkpoint, entries, lengths, len(game.log))
                game.log.append(f"{game.name(asked.player)}'s choice is void: {reason}")
                self._give(answer_shapes.default(asked))
                return True
        return False

    def concede(self, seat: int) -> None:
        """CR 104.3a. Until they have left, the rules answer for them."""
        if self.request is None or self._absent(seat):
            return
        checkpoint, logged = self._checkpoint, len(self.game.log)
        try:
            self._give(seat)
        except Illegal:  # What they had begun cannot be finished for them (CR 733.1).
            self._rewind(checkpoint, [], [], logged)
            self._give(seat)

    @property
    def can_take_back(self) -> bool:
        return self._play_began() is not None

    def take_back(self) -> None:
        """Return to where the player began the spell or ability they are in the middle of."""
        began = self._play_began()
        if began is None:
            raise Illegal("there is nothing to take back")
        lengths = self._log_lengths
        self._rewind(self._checkpoint, self._entries[:began], lengths[:began], lengths[began])

    def just_seen(self, seat: int) -> list[int]:
        """The library cards that a player has been let look at since anyone last had priority."""
        before, now = self._checkpoint.objects, self.game.state.objects
        seen = [i for i in self.game.zone("library") if seat in now[i].seen]
        return [i for i in seen if i not in before or seat not in before[i].seen]

    def live_slots(self) -> list[int]:
        return sorted([obj.slot for obj in self.game.state.objects.values() if obj.slot])

    def public_cards(self, seat: int) -> list[str]:
        objects = self.game.state.objects.values()
        return [o.card for o in objects if o.card and o.owner == seat and not o.token]

    def played_by_agreement(self) -> tuple[str, ...]:
        names: tuple[str, ...] = self.game.state.notes.get("by agreement", ())
        return names

    def _absent(self, seat: int) -> bool:
        player = self.game.state.players[seat]
        return player.lost or player.doomed == CONCEDED

    def _play_began(self) -> int | None:
        if self.request is None:
            return None
        for position in reversed(range(len(self._entries))):
            asked = self._asked[position]
            if not isinstance(asked, Choose | Open) or asked.player != self.request.player:
                return None
            if isinstance(asked, Choose) and asked.kind in ("priority", "play"):
                entry = self._entries[position]
                passed = isinstance(entry, int) or entry[0].startswith(("pass", "decline"))
                return None if passed else position
        return None

    def _rewind(
        self, checkpoint: State, entries: list[Entry], lengths: list[int], logged: int
    ) -> None:
        log, self.game.log = self.game.log, []
        self.game.restore(checkpoint.copy())
        self._replay(checkpoint, entries)
        del log[logged:]
        self.game.log, self._log_lengths = log, lengths

    def _replay(self, checkpoint: State, entries: Sequence[Entry]) -> None:
        self._begin(checkpoint)
        self.request = None
        if checkpoint.winners is None:
            self._run(None)
        for entry in entries:
            if self.request is None:
                raise Illegal("the game is over")
            self._give(entry)

    def _begin(self, checkpoint: State) -> None:
        game, self._checkpoint = self.game, checkpoint
        self._entries: list[Entry] = []
        self._asked: list[Request | None] = []
        self._log_lengths = []
        self._logged = len(game.log)
        game.exchanges, game.objects_changed = [], False
        self._flow = _until_priority(game)
        self._relaying = False  # Whether the flow puts choices to those who control players.
        game.picks = game.effort = game.changes = 0

    def _give(self, entry: Entry) -> None:
        game, request = self.game, self.request
        assert request is not None
        self._entries.append(entry)
        self._log_lengths.append(len(game.log))
        if not isinstance(entry, int):
            self._asked.append(request)
            game.exchanges.append((request, entry))
            if game.state.loop:
                shortcuts.note_answer(game, request, entry)
            self._run(entry)
            return
        self._asked.append(None)
        game.update_player(entry, doomed=CONCEDED)
        if sum(not self._absent(seat) for seat in game.turn_order()) < 2:
            self._flow = _last_one_stands(game)
            self._run(None)
        elif request.player == entry and not isinstance(request, Pick):
            self._run(answer_shapes.default(request))

    def _run(self, answer: Answer | None) -> None:
        try:
            self._advance(answer)
        except Illegal as reason:
            loop = shortcuts.repeating(self.game)
            if loop is None:
                raise
            self._stop_loop(shortcuts.ended(loop, str(reason)))

    def _stop_loop(self, line: str) -> None:
        """Go back to the last priority, and on from there with no shortcut."""
        game, checkpoint = self.game, self._checkpoint.copy()
        checkpoint.loop = None
        del game.log[(*self._log_lengths, self._logged)[0] :]
        game.log.append(line)
        game.restore(checkpoint.copy())
        self._replay(checkpoint, self._entries)

    def _advance(self, answer: Answer | None) -> None:
        game, state = self.game, self.game.state
        while True:
            try:
                request = self._flow.send(answer)  # type: ignore[arg-type]
            except StopIteration:
                if game.effort > _LIGHT_MOVE:
                    state.work += (game.effort - _LIGHT_MOVE) // _STEPS_OF_A_MOVE
                if state.loop and self._is_mere_repetition():
                    del game.log[self._logged :]
                self._begin(state.copy(None if game.objects_changed else self._checkpoint))
                answer = None
                continue
            except GameOver:
                self._begin(state.copy())
                self.request = None
                return
            if CONTROLLED in state.turn_notes and not self._relaying:
                self._flow, self._relaying = relayed(game, request, self._flow), True
                answer = None
                continue
            _note_request(game, request)
            if state.loop and (answer := shortcuts.step_for(game, request)) is not None:
                answer_shapes.check(request, answer, game.cards)
                continue
            # Work starts afresh only where a new record must, however many answers a record holds.
            if type(request) is Pick:
                if request.index == 0:
                    state.work = 0
            elif self._absent(request.player):
                answer = answer_shapes.default(request)
                continue
            elif request.player != state.asked:
                state.work, state.asked = 0, request.player
            self.request = request
            return

    def _is_mere_repetition(self) -> bool:
        """The log leaves out the moves of a loop that nobody is watching."""
        loop = shortcuts.repeating(self.game)
        if loop is None or self._entries:
            return False
        return all(repetition != loop.done + 1 for _, repetition in loop.stops)


def _note_request(game: Game, request: Request) -> None:
    """A choice or a reseal ends a run of picks. Chance, or any choice but the order of triggers,
    may take a loop off its course."""
    if type(request) is Choose:
        game.picks = 0
        if request.kind != "priority" and request.purpose != "triggers":
            game.state.quiet = 0
    elif type(request) is Reseal:
        game.picks = 0
    elif type(request) is Pick:
        game.state.quiet = 0


def _until_priority(game: Game) -> Flow[None]:
    state = game.state
    if state.turn == 0:
        return open_game(game)
    state.work += 1
    return take_priority(game) if state.work <= MOST_WORK else _pause(game)


def _pause(game: Game) -> Flow[None]:
    loop = shortcuts.repeating(game)
    yield Pause(loop.player if loop else game.state.priority)
    game.state.work = 0


def _last_one_stands(game: Game) -> Flow[None]:
    gone = [seat for seat in game.turn_order() if game.player(seat).doomed == CONCEDED]
    yield from lose(game, dict.fromkeys(gone, CONCEDED))
