"""One account's place in one event, as a player, as its organiser or as both."""

import hashlib
import secrets as system_random
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property
from typing import TYPE_CHECKING

from ..decks.deck import Deck
from ..errors import InputError
from ..logic.cards import Pool
from ..logic.fair.hashing import SEED_BYTES
from ..logic.rules.engine.requests import Illegal
from ..records.turn_keys import keys_overlap
from ..seat.bots.limited import build_deck, with_sideboard
from ..seat.client import Client
from ..seat.outbox import Outbox
from ..seat.recovery import restore_games
from ..seat.seat import Seat
from ..seat.store import Secrets, Store
from .choices import bot_step
from .custody import PLAYED_ELSEWHERE, PlaceCustody
from .follower import EventFollower
from .recovery import restore_places

if TYPE_CHECKING:
    from ..logic.events.entrant import Entrant
    from ..logic.events.matches import EventTable
    from ..logic.events.organiser import Organiser
    from ..logic.events.steps import StepToPublish

Authored = tuple[str, "StepToPublish"]


class EventPlace:
    """Use it from one thread at a time; other processes may have the same event open.

    Each step is stored before it is sent. A failing network raises nothing: `trouble` says why a
    step is not yet out, and every `poll` tries again.
    """

    def __init__(
        self, secrets: Secrets, event: EventFollower, client: Client, store: Store
    ) -> None:
        self.uri, self.did, self.event, self.verifier = (
            event.uri,
            secrets.did,
            event,
            event.verifier,
        )
        self.bot = secrets.bot  # The kind of bot that picks, builds and plays here, if any.
        self._secrets, self._client, self._store = secrets, client, store
        self._session = event.verifier.session
        self._custody = PlaceCustody(secrets, client.network, store, client.store)
        self._outbox = Outbox(secrets, client.network, store, self._custody)
        self._lock = store.lock(event.uri)

    @property
    def entrant(self) -> "Entrant":
        return self._session.entrant(self.did, self._secrets.seed)

    @property
    def sending(self) -> bool:
        return bool(self._store.get(self._secrets, "outgoing")) and not self.elsewhere

    @property
    def elsewhere(self) -> bool:
        """Whether another of the player's devices has this place."""
        return self._custody.elsewhere

    @property
    def trouble(self) -> str | None:
        return self._outbox.trouble or self._outbox.warning

    @property
    def deck(self) -> Deck | None:
        """The one that was registered."""
        parts = self._store.get(self._secrets, "deck")
        return Deck(*map(tuple, parts)) if parts else None

    @cached_property
    def cards(self) -> Pool:
        return Pool(self.verifier.pool)

    def enter(self, deck: Deck | None) -> None:
        def entry() -> "StepToPublish":
            if self.verifier.holds(self._session.step_uri(self.did, "enter")):
                raise Illegal("you have already entered")
            return self.entrant.enter(deck)

        self.choose(entry, deck)

    def pick(self, name: str) -> None:
        self.choose(lambda: self.entrant.pick(name))

    def suggested_deck(self) -> Deck:
        return build_deck(self.cards, self.entrant.pool)

    def register(self, main: Sequence[str]) -> None:
        deck = with_sideboard(main, self.entrant.pool)
        self.choose(lambda: self.entrant.register(deck), deck)

    def take_over(self) -> None:
        """Plays here from now on, once all that the other device published is read."""
        self._custody.announce_takeover(self._outbox.account)
        self.event.catch_up(matches=False)
        if trouble := self.event.trouble.get(self.did):
            raise InputError(f"your own steps cannot be read: {trouble}")
        restore_places(self._client, self.did)  # For a deck that was registered meanwhile.
        restore_games(self._client, self.did)  # A match that has begun must keep its seed.
        unsent = self._store.outgoing(self._secrets)
        if unsent and self.verifier.holds(f"at://{self.did}/{unsent.collection}/{unsent.rkey}"):
            self._store.clear_outgoing(self._secrets, unsent.rkey)
        self._custody.hold()

    def drop(self) -> None:
        self._require_here()
        if (table := self.entrant.table) and self._is_seated(table):
            with suppress(InputError):
                self._client.open(table.uri, self.did).resign()
        self.choose(lambda: self.entrant.drop())

    def play(self) -> Seat | None:
        """Comes to the table. A guest has a seat only once the host has come too."""
        self._require_here()
        if (table := self.entrant.table) is None:
            raise InputError("you have no match to play just now")
        self._act(lambda: self._own(self.entrant.ready()))
        return self._client.open(table.uri, self.did) if self.take_seat() else None

    def take_seat(self) -> str | None:
        """The address of this round's match, once this player is ready and has a seat in it."""
        entrant, deck, games = self.entrant, self.deck, self._client.store
        if (table := entrant.table) is None or deck is None or entrant.ready() or self.elsewhere:
            return None
        if not self._is_seated(table):
            if any(s.did == self.did and keys_overlap(s.game, table.uri) for s in games.seats()):
                raise InputError(
                    "that match's record keys overlap a game of yours; tell the organiser"
                )
            seat = Secrets(
                table.uri, self.did, system_random.token_bytes(SEED_BYTES), deck, self._secrets.bot
            )
            if table.players[0] == self.did:
                games.add_seat(seat, self.verifier.invitation(table))
            elif invitation := self.event.invitation(table):
                games.add_game(table.uri, [invitation], self.verifier.blobs.values())
                games.add_seat(seat)
            else:
                return None
            self._client.open(table.uri, self.did).poll()
        return table.uri

    def act(self) -> bool:
        """Publishes the next step, if it needs no choice that a person has yet to make."""
        return self._act(self._due)

    def act_for_bots(self, count: int) -> bool:
        """The bots that draft from this repo do the same, and enter if they have not."""

        def due() -> Authored | None:
            for author in self.hosted_bots(count):
                seed = hashlib.sha256(self._secrets.seed + author.encode()).digest()
                entrant = self._session.entrant(author, seed)
                if self._session.phase() == "entry" and not self._session.has_entered(author):
                    return author, entrant.enter(None)
                if step := bot_step(entrant, self.cards, None)[0]:
                    return author, step
            return None

        return self._act(due)

    def hosted_bots(self, count: int) -> list[str]:
        return [f"{self.did}#bot{number}" for number in range(1, count + 1)]

    def as_organiser(self, decide: Callable[["Organiser"], "StepToPublish | None"]) -> bool:
        return self._act(lambda: self._own(decide(self._session.organiser(self._secrets.seed))))

    def organiser_would(
        self, decide: Callable[["Organiser"], "StepToPublish | None"]
    ) -> "StepToPublish | None":
        return decide(self._session.organiser(self._secrets.seed))

    def choose(self, decide: Callable[[], "StepToPublish"], deck: Deck | None = None) -> None:
        """Raises `Illegal`, changing nothing, for a bad choice."""
        self._require_here()
        if self.sending and not self._act(lambda: None):
            raise Illegal(f"your last step is still being sent: {self.trouble}")

        def chosen() -> Authored:
            step = decide()
            if deck:
                self._store.set(self._secrets, "deck", deck)
            return self.did, step

        self._act(chosen)

    def _due(self) -> Authored | None:
        if not self.bot:
            return self._own(self.entrant.forced(self.deck))
        step, built = bot_step(self.entrant, self.cards, self.deck)
        if built:
            self._store.set(self._secrets, "deck", built)
        return self._own(step)

    def _own(self, step: "StepToPublish | None") -> Authored | None:
        return (self.did, step) if step else None

    def _act(self, decide: Callable[[], Authored | None]) -> bool:
        self._custody.check()
        if self.elsewhere:
            return False
        with self._lock, self._current_errors():
            # In this order: a record leaves the outbox only after its proof is stored.
            outgoing = self._store.outgoing(self._secrets)
            self.event.load()
            if outgoing is None and (due := decide()):
                outgoing = self.verifier.outgoing(*due)
                if self.verifier.holds(self._session.step_uri(due[0], due[1].name)):
                    return False  # Its key is spent, though not on a step that counts.
                self._store.hold_outgoing(self._secrets, outgoing)
        if outgoing is None or (proof := self._outbox.try_to_send(outgoing)) is None:
            return False
        self.event.load()
        return self.verifier.holds(proof.uri)

    def _require_here(self) -> None:
        self._custody.check()
        if self.elsewhere:
            raise Illegal(PLAYED_ELSEWHERE)

    def _is_seated(self, table: "EventTable") -> bool:
        return any(seat.did == self.did for seat in self._client.store.seats(table.uri))

    @contextmanager
    def _current_errors(self) -> Iterator[None]:
        """Each release has its own `Illegal`, but callers should need only today's."""
        try:
            yield
        except self.verifier.logic.module.Illegal as error:
            raise Illegal(str(error)) from error
