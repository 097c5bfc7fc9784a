"""Invitations addressed to this device's accounts, found without a pasted link."""

import time
from collections import deque
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from pydantic import BaseModel

from ..errors import InputError
from ..network.logins import all_logins
from ..network.reader import Network
from ..network.streams import Hint
from ..records.models import INVITATION, Invitation
from ..records.repo import AtUri
from .sources import display_name
from .store import Store

MAX_INVITATIONS = 200
MAX_FROM_ONE_HOST = 10
MAX_FETCHES_A_MINUTE = 60
RECENT_INVITATIONS = 5


class Invited(BaseModel):
    uri: str
    did: str  # Which of our accounts is invited.
    host: str
    host_name: str
    players: int
    format: str
    rematch_of: str | None


class Inbox:
    def __init__(self, network: Network, store: Store) -> None:
        self._network, self._store = network, store
        self._minute, self._fetches = 0, 0
        self._considered: deque[tuple[str, frozenset[str]]] = deque(maxlen=1000)

    def pending(self) -> list[Invited]:
        """Oldest first."""
        seated = {(seat.game, seat.did) for seat in self._store.seats()}
        found = (Invited(**note) for note in self._store.notes("invitation").values())
        return [invited for invited in found if (invited.uri, invited.did) not in seated]

    def hint(self, hint: Hint) -> None:
        """Anyone can write to a stream, so we fetch only what mentions us, and not too often."""
        if not any(login.did.encode() in hint.frame for login in all_logins()):
            return
        if (minute := int(time.monotonic() / 60)) != self._minute:
            self._minute, self._fetches = minute, 0
        self._fetches += 1
        if self._fetches <= MAX_FETCHES_A_MINUTE:
            with suppress(InputError):
                self._consider(hint.address)

    def look_at(self, hosts: Iterable[str]) -> None:
        """Reads the newest invitations of people we know, which needs no stream."""

        def look(did: str) -> None:
            with suppress(InputError):
                for rkey in self._network.record_keys(did, INVITATION, RECENT_INVITATIONS):
                    self._consider(AtUri(did, INVITATION, rkey))

        with ThreadPoolExecutor(8) as pool:
            list(pool.map(look, hosts))

    def _consider(self, address: AtUri) -> None:
        uri, mine = str(address), frozenset(login.did for login in all_logins())
        if (uri, mine) in self._considered:
            return
        proof = self._network.fetch(uri)
        if proof.cid is None:
            return
        self._considered.append((uri, mine))
        invitation = Invitation.read(proof.value)
        for did in mine.intersection(invitation.other_players):
            if self._store.note("invitation", f"{uri} {did}"):
                continue
            self._make_room(address.did)
            invited = Invited(
                uri=uri,
                did=did,
                host=address.did,
                host_name=display_name(self._network, self._store, address.did),
                players=len(invitation.other_players) + 1,
                format=invitation.parameters.format,
                rematch_of=invitation.parameters.rematch_of,
            )
            self._store.set_note("invitation", f"{uri} {did}", invited.model_dump())

    def _make_room(self, host: str) -> None:
        notes = self._store.notes("invitation")
        theirs = [key for key, note in notes.items() if note["host"] == host]
        for key in theirs[: 1 - MAX_FROM_ONE_HOST] or list(notes)[: 1 - MAX_INVITATIONS]:
            self._store.set_note("invitation", key, None)
