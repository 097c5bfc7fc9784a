"""Whispers: openings that only one other player can read."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from .hashing import digest
from .seals import Seal, seal_of

KEY_BYTES = 32
_INDEX_BYTES = 4


class Cipher(Protocol):
    """X25519 and ChaCha20-Poly1305, which the standard library lacks and the host supplies.

    Both sides of a whisper derive the same key, so either one's seed lets an auditor read it.
    `encrypt` gives None for an unusable key, and `decrypt` for anything it cannot read.
    """

    def public_key(self, secret: bytes) -> bytes: ...

    def encrypt(self, secret: bytes, peer: bytes, context: bytes, plain: bytes) -> bytes | None: ...

    def decrypt(self, secret: bytes, peer: bytes, context: bytes, box: bytes) -> bytes | None: ...


class Whisper(NamedTuple):
    """The public side of one whisper."""

    owner: bytes
    number: int
    slots: tuple[int, ...]
    seals: tuple[Seal, ...]

    @property
    def context(self) -> bytes:
        return digest("whisper", self.owner, self.number)

    def unpack(self, plain: bytes, catalogue: Sequence[str]) -> dict[int, str] | None:
        """Slot -> name, if every opening is true."""
        names, start = {}, 0
        for slot in self.slots:
            seal = seal_of(self.seals, slot)
            index = int.from_bytes(plain[start : start + _INDEX_BYTES])
            start += _INDEX_BYTES + seal.proof_bytes
            proof = plain[start - seal.proof_bytes : start]
            if index >= len(catalogue) or not seal.holds(self.owner, slot, catalogue[index], proof):
                return None
            names[slot] = catalogue[index]
        return names if start == len(plain) else None


def pack(openings: Sequence[tuple[str, bytes]], catalogue: Sequence[str]) -> bytes:
    """Names go by their place in the catalogue, so that the length says nothing about them."""
    parts = [catalogue.index(name).to_bytes(_INDEX_BYTES) + proof for name, proof in openings]
    return b"".join(parts)
