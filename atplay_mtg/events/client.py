"""This device's way into its events. The commands, the page and the library all use it."""

import secrets as system_random
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import lru_cache
from typing import Any

from pydantic import BaseModel

from ..decks.carddata import CardData
from ..decks.deck import Deck
from ..decks.products import PackContents
from ..errors import InputError
from ..home import home
from ..logic.fair.hashing import SEED_BYTES
from ..logic.rules.engine.requests import Illegal
from ..network.accounts import open_account
from ..network.logins import Login, current_login, embedded_login, require_login
from ..network.reader import is_embedded
from ..network.repos import Refused
from ..network.retry import patiently
from ..records.own_collections import EVENT
from ..seat.client import Client
from ..seat.outbox import Outbox
from ..seat.store import Secrets, Store
from .event import OpenEvent, Task
from .follower import EventFollower, event_address
from .record import USUAL_PACKS, EventOptions, make_event

KEPT_OPEN = 16


class EventSummary(BaseModel):
    uri: str
    did: str
    name: str = ""
    format: str = ""
    phase: str = "entry"
    task: Task = "wait"


class EventClient:
    """Threads may share one."""

    def __init__(self, client: Client) -> None:
        self.client = client
        (folder := home() / "events").mkdir(mode=0o700, exist_ok=True)
        self.store = Store(folder)  # Its seats are places in events, apart from those in games.
        self._kept: dict[str, OpenEvent] = {}
        self._locks: dict[str, threading.Lock] = {}

    @staticmethod
    @lru_cache(maxsize=4)
    def of(client: Client) -> "EventClient":
        """The one that the page and the background work share."""
        return EventClient(client)

    def create(
        self,
        login: Login,
        options: EventOptions,
        cards: CardData,
        packs: PackContents | None = None,
        invited: Sequence[str] = (),
    ) -> OpenEvent:
        """Publishes an event. `invited` are handles or DIDs, whose entries need no index."""
        dids = [self.client.guest(login, name) for name in invited]
        return self.open(self._publish(login, options, cards, packs, dids), login.did)

    def practise(
        self, options: EventOptions, cards: CardData, packs: PackContents | None = None
    ) -> OpenEvent:
        """Sealed or a draft on embedded repos, with a bot in every other seat."""
        if options.format not in USUAL_PACKS:
            raise InputError("bots practise only sealed and draft")
        login = current_login()
        if login is None or login.kind != "embedded":
            login = embedded_login("player")
        dealer = embedded_login("dealer")
        logins = [login, *(embedded_login(f"bot-{n}") for n in range(1, options.seats))]
        dids = [open_account(self.client.network, each).did for each in logins]
        uri = self._publish(dealer, options, cards, packs, dids, bot="default")
        for did in dids:
            self.store.add_seat(_new_secrets(uri, did, "" if did == login.did else "default"))
        return self.open(uri, login.did)

    def enter(self, uri: str, login: Login, deck: Deck | None) -> OpenEvent:
        follower = self._follow(uri := self.address(uri))
        if is_embedded(login.did) != is_embedded(follower.verifier.organiser):
            raise InputError(
                f"{login.name} and the organiser cannot read each other's repos: one is on a PDS "
                "and the other is embedded. Use `atplay-mtg login`, or choose an account with --as"
            )
        open_account(self.client.network, login)
        follower.look_for([login.did])
        follower.catch_up(matches=False)
        secrets = _new_secrets(uri, login.did)
        is_new = all(seat.did != login.did for seat in self.store.seats(uri))
        if is_new and login.did == follower.verifier.organiser:
            raise InputError("you created that event on another device: enter it there")
        self.store.add_seat(secrets)
        event = OpenEvent(follower, login.did, self.client, self.store)
        try:
            event.place.enter(deck)
        except Illegal as error:
            if is_new:
                self.store.remove_seat(secrets)
            raise InputError(f"you cannot enter: {error}") from error
        return event

    def open(self, uri: str, did: str | None = None) -> OpenEvent:
        """An event as it was stored, with this device's place in it if it has one."""
        places = self.store.seats(uri := self.address(uri))
        for place in places:
            self._send_record(place)
        people = [place.did for place in places if not place.bot]
        if did is None and people:
            current = current_login()
            did = current.did if current and current.did in people else people[0]
        return OpenEvent(self._follow(uri), did, self.client, self.store)

    def restart(self, event: OpenEvent) -> OpenEvent:
        """Creates an abandoned event again, inviting all but whoever left, failed or withheld."""
        if not event.organises:
            raise InputError("only the organiser can start an event again")
        event.follower.catch_up()
        verdict, verifier = event.verdict(), event.verifier
        if verdict.phase != "abandoned":
            raise InputError("only an event that was closed before its first round can start again")
        guilty = {fault.player for fault in verdict.faults}
        gone = {*guilty, *verifier.session.holdouts(), *verdict.waiting_for}
        terms = verifier.terms
        same: dict[str, Any] = terms.model_dump(include=set(EventOptions.model_fields)) | {
            "format": terms.format,
            "rounds": terms.rounds or None,
            "best_of": terms.parameters.best_of,
            "seconds_per_move": terms.parameters.seconds_per_move,
            "seconds_per_player": terms.parameters.seconds_per_player,
            "banned": [],  # The pool already has these changes.
            "unbanned": [],
        }
        invited = [did for did in verdict.players if did not in gone]
        login = require_login(verifier.organiser)
        uri = self._publish(login, EventOptions(**same), verifier.pool, verifier.packs, invited)
        again = self.open(uri, login.did)
        again.organising.exclude([did for did in verdict.players if did in gone])
        return again

    @contextmanager
    def using(self, uri: str) -> Iterator[OpenEvent]:
        """The event, kept open between uses and held by one thread at a time."""
        uri = self.address(uri)
        with self._locks.setdefault(uri, threading.Lock()):
            kept = self._kept.pop(uri, None)
            if kept is None or (kept.did is None and self.store.seats(uri)):
                kept = self.open(uri)
            self._kept[uri] = kept
            for stale in list(self._kept)[:-KEPT_OPEN]:
                self._kept.pop(stale, None)
            yield kept

    def keep_going(self) -> None:
        """One pass of what needs no choice, in each event that this device still owes anything."""
        for summary in self.events():
            if summary.task != "none":
                with suppress(InputError), self.using(summary.uri) as event:
                    event.poll()

    def events(self) -> list[EventSummary]:
        """Oldest first."""
        notes = self.store.notes("summary")
        return [
            EventSummary(
                uri=place.game, did=place.did, **notes.get(f"{place.game} {place.did}", {})
            )
            for place in self.store.seats()
            if not place.bot
        ]

    def address(self, text: str) -> str:
        """`text` is an address, a link, or the last part of a stored event's address."""
        stored = (place.game for place in self.store.seats())
        known = next((uri for uri in stored if uri.endswith(f"/{text.strip()}")), None)
        return known or event_address(self.client.network, text)

    def _follow(self, uri: str) -> EventFollower:
        return EventFollower(uri, self.client.network, self.store, self.client.store)

    def _publish(
        self,
        login: Login,
        options: EventOptions,
        cards: CardData,
        packs: PackContents | None,
        invited: Sequence[str],
        bot: str = "",
    ) -> str:
        record = make_event(login.did, options, cards, packs, invited)
        uri = f"at://{login.did}/{EVENT}/{record.rkey}"
        self.store.add_seat(secrets := _new_secrets(uri, login.did, bot), record)
        self._send_record(secrets)
        return uri

    def _send_record(self, place: Secrets) -> None:
        outgoing = self.store.outgoing(place)
        if outgoing and outgoing.collection == EVENT:
            outbox = Outbox(place, self.client.network, self.store)
            with suppress(Refused):  # Perhaps for want of a blob that we took to be there.
                patiently(lambda: outbox.send(outgoing))
                return
            try:
                patiently(lambda: outbox.send(outgoing))
            except Refused:
                self.store.remove_seat(place)
                raise


def _new_secrets(uri: str, did: str, bot: str = "") -> Secrets:
    return Secrets(uri, did, system_random.token_bytes(SEED_BYTES), None, bot)
