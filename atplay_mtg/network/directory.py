"""Resolving handles and DIDs."""

import re
import time
from urllib.parse import unquote

from ..errors import InputError
from ..records.identity import MAX_OPERATION_BYTES, MAX_OPERATIONS, Identity, is_handle
from ..records.repo import is_did
from .handles import claimed_did
from .http import Http
from .repos import Unavailable
from .settings import Settings

# A PDS that a player has left may go on answering, so even working identities are asked again.
FRESH_SECONDS = 300


class Directory:
    def __init__(self, settings: Settings, http: Http) -> None:
        self._settings, self._http = settings, http
        self._known: dict[str, tuple[float, Identity]] = {}

    def identity(self, did: str, max_age: float = FRESH_SECONDS) -> Identity:
        when, known = self._known.get(did, (0, None))
        if known and time.monotonic() - when < max_age:
            return known
        try:
            known = self._look_up(did)
        except Unavailable:
            if known is None:
                raise
        self._known[did] = time.monotonic(), known
        return known

    def last_pds(self, did: str) -> str | None:
        return self._known[did][1].pds if did in self._known else None

    def resolve(self, name: str) -> str:
        """The DID of a handle or DID, as people type them."""
        name = name.strip().removeprefix("at://").removeprefix("@")
        if is_did(name):
            return name
        handle = name.lower()
        if not is_handle(handle):
            raise InputError(f"{name!r} is neither a handle nor a DID")
        did = self._claimed_by(handle)
        if not isinstance(did, str) or not is_did(did):
            raise InputError(f"no account has the handle {handle}")
        if self.identity(did, max_age=0).handle != handle:
            raise InputError(f"{handle} points at {did}, which does not claim that handle")
        return did

    def confirmed_handle(self, did: str) -> str | None:
        """The handle that the DID claims, if the handle claims it back."""
        try:
            handle = self.identity(did).handle
            return handle if handle and self._claimed_by(handle) == did else None
        except InputError:
            return None

    def _look_up(self, did: str) -> Identity:
        if did.startswith("did:key:"):
            return Identity.from_key(did)
        if re.fullmatch("did:plc:[a-z2-7]{24}", did):
            url = f"{self._settings.plc_url.rstrip('/')}/{did}/log"
            reply = self._http.get(url, limit=MAX_OPERATIONS * MAX_OPERATION_BYTES)
            return Identity.from_log(did, reply.checked().json())
        host = unquote(did.removeprefix("did:web:"))
        local = re.fullmatch(r"localhost(:\d{1,5})?", host)
        if did.startswith("did:web:") and (local or is_handle(host)):
            url = f"{'http' if local else 'https'}://{host}/.well-known/did.json"
            return Identity.from_document(did, self._http.get(url).checked().json())
        raise InputError(f"{did[:100]} is not a did:plc, a did:key or the did:web of a host")

    def _claimed_by(self, handle: str) -> object:
        if resolver := self._settings.handle_resolver:
            url = f"{resolver.rstrip('/')}/xrpc/com.atproto.identity.resolveHandle"
            match self._http.get(url, handle=handle).json():
                case {"did": did}:
                    return did
            return None
        if self._settings.reach == "loopback":
            raise InputError("on a local network, name a PDS to resolve handles: login --pds URL")
        return claimed_did(handle, self._http)
