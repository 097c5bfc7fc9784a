"""What a game needs besides its records, from the store if it is there and else the network."""

from dataclasses import replace

from ..errors import InputError
from ..network.logins import find_login
from ..network.patience import patiently
from ..network.reader import Network, is_embedded
from ..records.identity import Identity
from .store import Store


class Sources:
    """One for each verifier."""

    def __init__(self, network: Network, store: Store) -> None:
        self._network, self._store = network, store
        self._given: set[str] = set()

    def identity(self, did: str) -> Identity:
        """A verifier asks a second time only when a signature fails, so then we look again."""
        stored, again = self._store.identity(did), did in self._given
        self._given.add(did)
        if stored and not again:
            return stored
        latest = patiently(lambda: self._network.identity(did))
        if stored and did.startswith("did:web:"):
            # Nothing else remembers the keys that this device once saw the host name.
            latest = replace(latest, keys=tuple(dict.fromkeys(latest.keys + stored.keys)))
        self._store.add_identity(latest)
        return latest

    def blob(self, did: str, cid: str, limit: int) -> bytes:
        if (data := self._store.blob(cid)) is None:
            self._store.add_blob(data := patiently(lambda: self._network.blob(did, cid, limit)))
        if len(data) > limit:
            raise InputError(f"blob {cid} is larger than {limit} bytes")
        return data


def display_name(network: Network, store: Store, did: str) -> str:
    """A confirmed handle, a local account's name, or else the DID."""
    if is_embedded(did):
        login = find_login(did)
        return login.name if login else did
    if not (handle := store.note("handle", did)):
        store.set_note("handle", did, handle := network.directory.confirmed_handle(did))
    return str(handle or did)
