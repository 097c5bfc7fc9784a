"""Sending a seat's stored record, as many times as it takes."""

import time
from contextlib import suppress
from functools import cached_property

from ..errors import InputError
from ..network.accounts import open_account
from ..network.logins import Login, LoginNeeded, find_login, require_login
from ..network.reader import Network
from ..network.repos import KeyTaken, Refused, RepoWriter, Unavailable
from ..network.retry import backoff
from ..records.models import Outgoing
from ..records.repo import Proof, blob_cid
from .custody import Custody
from .store import Secrets, Store


class Outbox:
    def __init__(
        self, secrets: Secrets, network: Network, store: Store, custody: Custody | None = None
    ) -> None:
        self._secrets, self._network, self._store = secrets, network, store
        self.custody = custody or Custody(secrets, network, store)
        self._failures = 0
        self._uploaded: set[str] = set()  # A PDS soon drops these unless a record names them.
        self.retry_at = 0.0
        self.trouble: str | None = None
        self.login_needed: LoginNeeded | None = None
        self._refused_login: Login | None = None

    @cached_property
    def account(self) -> RepoWriter:
        return open_account(self._network, require_login(self._secrets.did))

    @property
    def warning(self) -> str | None:
        return self.account.warning if "account" in vars(self) else None

    def try_to_send(self, outgoing: Outgoing) -> Proof | None:
        """Like `send`, but a failure sets `trouble` and the time to try again."""
        logged_in = self.login_needed and find_login(self._secrets.did) != self._refused_login
        if time.monotonic() < self.retry_at and not logged_in:
            return None
        self.login_needed = None
        try:
            proof = self.send(outgoing)
        except InputError as error:
            self._failures += 1
            self.retry_at = time.monotonic() + backoff(self._failures, error)
            self.trouble = str(error)
            if isinstance(error, LoginNeeded):
                self.login_needed, self._refused_login = error, find_login(self._secrets.did)
            return None
        self._failures, self.trouble = 0, None
        return proof

    def send(self, outgoing: Outgoing) -> Proof:
        """Publishes the record, and stores the proof of whatever its key then holds."""
        # No join goes out before its vault.
        if self.custody.missing_vault(outgoing.rkey, outgoing.value):
            self.custody.back_up(self.account, outgoing.rkey, outgoing.value)
        # A taken key means that another device moved first. Its move stands.
        with suppress(KeyTaken):
            self._publish(outgoing)
        uri = f"at://{self._secrets.did}/{outgoing.collection}/{outgoing.rkey}"
        proof = self._network.fetch(uri)
        if proof.cid is None:
            raise Unavailable(f"the PDS took {uri} but does not show it yet")
        self._store.add_proof(self._secrets.game, proof)
        self._store.clear_outgoing(self._secrets, outgoing.rkey)
        return proof

    def _publish(self, outgoing: Outgoing) -> None:
        blobs = {f"{self._secrets.did} {blob_cid(blob[0])}": blob for blob in outgoing.blobs}
        for key, (data, mime_type) in blobs.items():
            if key not in self._uploaded and not self._store.note("published blob", key):
                self.account.upload(data, mime_type)
                self._uploaded.add(key)
        try:
            self.account.publish(outgoing.collection, outgoing.rkey, outgoing.value)
        except Refused:
            # A PDS drops a blob with the last record that names it, so next time we send them all.
            self._uploaded.clear()
            for key in blobs:
                self._store.set_note("published blob", key, None)
            raise
        for key in blobs:
            if key in self._uploaded:
                self._uploaded.remove(key)
                self._store.set_note("published blob", key, True)
