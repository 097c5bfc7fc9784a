"""Which DID a handle points at. The SDK's resolver would go round our address guard."""

import socket

from ..records.repo import BadData, is_did
from .http import Http
from .repos import Unavailable

DNS_SECONDS = 5
MAX_PAGE_BYTES = 4096
# The handle specification: these must fail without being looked up.
RESERVED = ("alt", "arpa", "example", "internal", "invalid", "local", "localhost", "onion")


def claimed_did(handle: str, http: Http) -> str | None:
    """From DNS, or else from the handle's site. An outage raises, and is never "no such handle"."""
    if handle.rpartition(".")[2] in RESERVED:
        return None
    try:
        did = _from_dns(handle)
    except Unavailable:
        if did := _from_site(handle, http):
            return did
        raise
    return did or _from_site(handle, http)


def _from_dns(handle: str) -> str | None:
    import dns.exception
    import dns.name
    import dns.resolver  # Slow to import, and most commands resolve no handle.

    try:
        answer = dns.resolver.resolve(f"_atproto.{handle}.", "TXT", lifetime=DNS_SECONDS)
    except (dns.resolver.NXDOMAIN, dns.resolver.NoAnswer, dns.name.NameTooLong):
        return None
    except dns.exception.DNSException as error:
        raise Unavailable(f"DNS gave no answer about {handle}; are you online?") from error
    texts = {b"".join(record.strings).decode(errors="replace") for record in answer}
    dids = [text[4:] for text in texts if text.startswith("did=") and is_did(text[4:])]
    return dids[0] if len(dids) == 1 else None


def _from_site(handle: str, http: Http) -> str | None:
    try:
        reply = http.get(f"https://{handle}/.well-known/atproto-did", limit=MAX_PAGE_BYTES)
    except BadData:
        return None  # Many sites answer every path with a web page.
    except Unavailable as error:
        if isinstance(error.__cause__, socket.gaierror):
            return None  # It has no site. Were DNS down, the TXT query would have said so.
        raise
    did = reply.body.decode(errors="replace").strip()
    return did if 200 <= reply.status < 300 and is_did(did) else None
