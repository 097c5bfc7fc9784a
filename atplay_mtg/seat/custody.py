"""Which device plays a seat. Each takeover is a numbered record in the player's own repo."""

import secrets as system_random
import time
from contextlib import suppress
from typing import Literal

from pydantic import BaseModel

from ..errors import InputError
from ..network.reader import Network, is_embedded
from ..network.repos import KeyTaken, RepoWriter
from ..records.own_collections import TAKEOVER, VAULT
from ..records.repo import AtUri
from ..records.turn_keys import turn_key
from .recovery_key import RecoveryKey, stored_key
from .store import Secrets, Store
from .vault import commitment_of, lock_away, vault_key

CHECK_SECONDS = 10
MAX_TAKEOVERS = 1000
ELSEWHERE = "another device plays this game, and this one watches until you take it over"


class _Standing(BaseModel):
    version: Literal[1] = 1
    vaults: list[str] = []  # Their record keys. With none, no other device can have the seat.
    takeovers: int = 0  # How many this device knows of.
    elsewhere: bool = False


class Custody:
    def __init__(self, secrets: Secrets, network: Network, store: Store) -> None:
        self._secrets, self._network, self._store = secrets, network, store
        self._key_store = store
        self._note = f"{secrets.game} {secrets.did}"
        self._checked = float("-inf")

    @property
    def elsewhere(self) -> bool:
        return self._standing().elsewhere

    @property
    def has_vault(self) -> bool:
        return bool(self._standing().vaults)

    def knows(self, vault: str) -> bool:
        return vault in self._standing().vaults

    def missing_vault(self, rkey: str, record: object) -> str | None:
        """The key of the vault that should go before this record, unless it is written."""
        if is_embedded(self._secrets.did) or not (key := stored_key(self._key_store)):
            return None
        vault = self._vault_key(rkey, record, key)
        return None if vault is None or self.knows(vault) else vault

    def back_up(self, account: RepoWriter, rkey: str, record: object) -> None:
        if (vault := self.missing_vault(rkey, record)) and (key := stored_key(self._key_store)):
            with suppress(KeyTaken):  # An earlier try got through.
                account.publish(VAULT, vault, lock_away(self._contents(), key))
            self.note_vault(vault)

    def note_vault(self, vault: str) -> None:
        self._change(vaults=[*self._standing().vaults, vault])

    def restore(self, vault: str, secrets: Secrets) -> None:
        """Stores a seat from its vault, to be watched."""
        self._change(vaults=[vault], elsewhere=True)
        self._store.add_seat(secrets)

    def check(self) -> None:
        """Gives way to a takeover. Until we see it, a taken record key keeps us from forking."""
        if time.monotonic() - self._checked < CHECK_SECONDS:
            return
        standing = self._standing()
        with suppress(InputError):
            if standing.vaults and not standing.elsewhere and self._exists(standing.takeovers + 1):
                self._change(elsewhere=True, takeovers=standing.takeovers + 1)
        self._checked = time.monotonic()

    def announce_takeover(self, account: RepoWriter) -> None:
        known = self._standing().takeovers
        number = next((n for n in range(known + 1, MAX_TAKEOVERS) if not self._exists(n)), None)
        if number is None:
            raise InputError(f"this game has changed device {MAX_TAKEOVERS} times")
        # The nonce makes the slower of two devices fail, where equal records would both succeed.
        record = {
            "$type": TAKEOVER,
            "game": self._secrets.game,
            "nonce": system_random.token_hex(8),
        }
        try:
            account.publish(TAKEOVER, self._rkey(number), record)
        except KeyTaken:
            raise InputError("another device has just taken this game over") from None
        self._change(takeovers=number)

    def hold(self) -> None:
        self._change(elsewhere=False)

    def clear_away(self, account: RepoWriter) -> None:
        """For a finished game, whose audit has published all that the vault holds."""
        standing = self._standing()
        for number in range(standing.takeovers, 0, -1):
            account.delete(TAKEOVER, self._rkey(number))
        for rkey in standing.vaults:
            account.delete(VAULT, rkey)
        self._store.set_note("custody", self._note, None)

    def _vault_key(self, rkey: str, record: object, key: RecoveryKey) -> str | None:
        return vault_key(commitment, key) if (commitment := commitment_of(record)) else None

    def _contents(self) -> Secrets:
        return self._secrets

    def _rkey(self, number: int) -> str:
        return f"{turn_key(self._secrets.game, 0)}.{number}"

    def _exists(self, number: int) -> bool:
        return bool(self._network.held_cid(AtUri(self._secrets.did, TAKEOVER, self._rkey(number))))

    def _standing(self) -> _Standing:
        return _Standing(**self._store.note("custody", self._note) or {})

    def _change(self, **changes: object) -> None:
        self._store.set_note("custody", self._note, self._standing().model_dump() | changes)
