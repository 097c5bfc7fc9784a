"""An event as this device takes part in it: the one object that commands, page and library use."""

import time
from collections.abc import Sequence
from typing import Literal

from ..decks.deck import Deck
from ..errors import InputError
from ..network.reader import is_embedded
from ..seat.client import Client
from ..seat.seat import Seat
from ..seat.store import Store
from .custody import PLAYED_ELSEWHERE
from .follower import EventFollower
from .organising import Organising
from .place import EventPlace
from .verdict import EventVerdict

Task = Literal["pick", "build", "play", "wait", "none"]

WORK_SECONDS = 0.3  # A poll stops taking up new work after this long.
POLL_SECONDS = 0.7


class OpenEvent:
    """Use it from one thread at a time. `poll` and `wait` do all that is not a choice."""

    def __init__(
        self, follower: EventFollower, did: str | None, client: Client, store: Store
    ) -> None:
        self.uri, self.follower, self.verifier = follower.uri, follower, follower.verifier
        self._client, self._store = client, store
        places = [EventPlace(each, follower, client, store) for each in store.seats(self.uri)]
        self._place = next((place for place in places if place.did == did), None)
        # A practice event's bots and dealer move whenever its one person does.
        self._bots = [place for place in places if place.bot and place is not self._place]
        ours = [place for place in (self._place, *self._bots) if place]
        organiser = next((place for place in ours if place.did == self.verifier.organiser), None)
        self._organising = organiser and Organising(organiser, client, store)
        self._seats: dict[str, Seat] = {}  # Of the matches that bots are playing.
        self._polled = float("-inf")
        self.follows_every_match = True
        self._remember()

    @property
    def did(self) -> str | None:
        return self._place.did if self._place else None

    @property
    def place(self) -> EventPlace:
        if self._place is None:
            raise InputError("you have not entered that event; `atplay-mtg event enter` does so")
        return self._place

    @property
    def is_practice(self) -> bool:
        return bool(self._bots)

    @property
    def organises(self) -> bool:
        return self.did == self.verifier.organiser

    @property
    def organising(self) -> Organising:
        if not (self._organising and self.organises):
            raise InputError("only the organiser can do that, on the device that created the event")
        return self._organising

    @property
    def task(self) -> Task:
        """What this player has to do now."""
        place = self._place
        if place is None or self.finished:
            return "none"
        entrant = place.entrant
        if place.sending or place.elsewhere:
            return "wait"
        if entrant.picking or entrant.building:
            return "pick" if entrant.picking else "build"
        return "play" if entrant.table else "wait"

    @property
    def finished(self) -> bool:
        """The event is over or has begun without us, and this device owes it nothing."""
        phase, place = self.verifier.session.phase(), self._place
        if phase != "entry" and place and not (self.organises or place.entrant.is_seated):
            return True
        if phase not in ("closed", "abandoned"):
            return False
        places = [each for each in (place, *self._bots) if each]
        owed = self.verifier.session.report()["waiting_for"]
        ours = any(author.partition("#")[0] == place.did for author in owed for place in places)
        return not ours and not any(place.sending for place in places)

    @property
    def elsewhere(self) -> bool:
        """Whether another of the player's devices plays in it, until `take_over`."""
        return bool(self._place and self._place.elsewhere) and not self.finished

    @property
    def trouble(self) -> str | None:
        if self.elsewhere:
            return PLAYED_ELSEWHERE
        reading = next(iter(self.follower.unreached), None)
        return (self._place and self._place.trouble) or (str(reading) if reading else None)

    @property
    def pack(self) -> list[str]:
        """The cards to pick from. It is empty unless the task is `pick`."""
        return self.place.entrant.pack if self.task == "pick" else []

    @property
    def pool(self) -> list[str]:
        """What this player has picked or opened so far."""
        return self._place.entrant.pool if self._place else []

    def verdict(self) -> EventVerdict:
        return self.verifier.verdict()

    def pick(self, name: str) -> None:
        self.place.pick(self.verifier.pool.names.find(name) or name)

    def suggested_deck(self) -> Deck:
        return self.place.suggested_deck()

    def register(self, main: Sequence[str]) -> None:
        """Registers a deck of the pool's cards and basic lands. The rest is the sideboard."""
        self.place.register(main)

    def play(self) -> Seat | None:
        """This round's match. None while its host has yet to come: ask again after `wait`."""
        for bot in self._bots:  # A bot that hosts must invite first, and its guest join after.
            bot.take_seat()
        if (seat := self.place.play()) is None or not self._bots:
            return seat
        for bot in self._bots:
            bot.act()
            bot.take_seat()
        return self._client.open(seat.uri, seat.did)

    def drop(self) -> None:
        self.place.drop()

    def take_over(self) -> None:
        self.place.take_over()
        self._remember()

    def admit(self, players: Sequence[str]) -> None:
        """Looks for the entries of these handles or DIDs, and seats them before strangers."""
        self.organising.admit([self._client.did_of(name) for name in players])
        self.follower.catch_up(matches=False)

    def remove(self, player: str) -> None:
        """Leaves a player out from the organiser's next step on."""
        self.organising.remove(self._client.did_of(player))

    def start(self, *, bots: bool = False) -> None:
        """Starts with those who have entered. With `bots`, bots draft in the empty seats."""
        self.organising.start(bots=bots)

    def enter_result(self, table: int, first: int, second: int, drawn: int = 0) -> None:
        """Gives the games of a match that has no proven result. It is published with the round."""
        self.organising.enter_result(table, [first, second, drawn])

    def advance(self, *, force: bool = False) -> bool:
        """Takes the organiser's next step, if it is due. `force` goes on without the late."""
        organising = self.organising
        self.follower.catch_up()
        self.settle()
        return organising.act(force=force)

    def close(self) -> None:
        self.organising.close()

    def settle(self) -> None:
        """Publishes all that needs no choice, short of locking decks or pairing a round."""
        while (self._place and self._place.act()) or (
            self._organising and self._organising.act(pairing=False)
        ):
            pass
        self._remember()

    def poll(self) -> bool:
        """Reads what is new and publishes what is due. Says whether anything changed."""
        deadline, place, follower = time.monotonic() + WORK_SECONDS, self._place, self.follower
        places = [each for each in (place, *self._bots) if each]
        changed = follower.load()  # In a practice event, every record is this device's own.
        if not self._bots and time.monotonic() - self._polled > self._reading_gap:
            changed |= follower.poll(self._urgent())
            self._polled = time.monotonic()
        while self._act(places):
            changed = True
            if time.monotonic() > deadline or self.task == "pick":
                break
        if self.verifier.session.tables():
            changed |= self._poll_matches(places, max(deadline, time.monotonic() + 0.1))
        self._remember()
        return changed

    @property
    def pause(self) -> float:
        """How long to leave between polls that find nothing."""
        if is_embedded(organiser := self.verifier.organiser) or self._seats:
            return 0.1
        drafting = self.verifier.session.phase() == "draft"
        return max(POLL_SECONDS * (1 if drafting else 3), self._client.network.pace([organiser]))

    def wait(self, timeout: float) -> bool:
        """Polls until something changes or the time is up."""
        deadline = time.monotonic() + timeout
        while not self.poll():
            if (left := deadline - time.monotonic()) <= 0:
                return False
            time.sleep(min(self.pause, left))
        return True

    def archive(self) -> bytes:
        return self.follower.archive()

    def _remember(self) -> None:
        """Keeps what a list of events shows, so that listing need not open each."""
        if self.did:
            terms, phase = self.verifier.terms, self.verifier.session.phase()
            summary = {
                "name": terms.name,
                "format": terms.format,
                "phase": phase,
                "task": self.task,
            }
            if summary != self._store.note("summary", key := f"{self.uri} {self.did}"):
                self._store.set_note("summary", key, summary)

    @property
    def _reading_gap(self) -> float:
        """A bot's match is polled much more often than the event needs."""
        return 3 * POLL_SECONDS if self._seats else 0

    def _urgent(self) -> list[str]:
        if self._place is None:
            return []
        bots = self._organising.decisions.bots if self._organising else 0
        authors = [self._place.did, *self._place.hosted_bots(bots)]
        return self.verifier.session.needed_by(authors)

    def _act(self, places: Sequence[EventPlace]) -> bool:
        if self.is_practice and self.verifier.session.phase() == "entry":
            for place in places:
                if place.did not in (self.verifier.organiser, *self.follower.entered):
                    place.enter(None)
        acted = [place.act() for place in places]
        return bool(self._organising and self._organising.act()) or any(acted)

    def _poll_matches(self, places: Sequence[EventPlace], deadline: float) -> bool:
        session, changed = self.verifier.session, False
        for place in places:
            if (uri := place.take_seat()) and place.bot and uri not in self._seats:
                table = place.entrant.table
                against_us = table and self.did in table.players and place is not self._place
                seated = len(self._client.store.seats(uri))
                if not against_us and (place is self._place or seated == 2):
                    seat = self._seats[uri] = self._client.open(uri, place.did)
                    seat.use_bot(place.bot)
        for uri, seat in list(self._seats.items()):
            while seat.poll() if self._bots else seat.wait(0):
                changed = True
                if time.monotonic() > deadline:
                    break
            if seat.finished and all(bot.finished for bot in seat.opponents):
                self.follower.count(seat.verifier)
                del self._seats[uri]
            elif time.monotonic() > deadline:
                break
        if mine := self._place and self._place.entrant.table:
            changed |= mine.uri not in self._seats and self.follower.poll_match(mine)
        if self._organising:
            self._organising.keep_time()
        if session.tables() and (self.follows_every_match or self._organising):
            changed |= self.follower.poll_matches(WORK_SECONDS, skip=self._seats)
        return changed
