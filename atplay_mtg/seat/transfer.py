"""Moving a seat to another device, as one file under a passphrase."""

import os
import unicodedata
from typing import Literal

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.kdf.scrypt import Scrypt
from pydantic import BaseModel, ConfigDict, Field

from ..decks.deck import Deck
from ..errors import InputError
from ..network.files import parse
from ..network.reader import is_embedded
from ..records.archive import Archive
from .seat import Seat
from .store import Secrets, Store

MAGIC = b"atplay-mtg seat 1\n"
SALT_BYTES, NONCE_BYTES = 16, 12
MAX_FILE_BYTES = 128 * 2**20
SHORTEST_PASSPHRASE = 8


class _Moved(BaseModel):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    version: Literal[1] = 1
    did: str
    seed: bytes = Field(min_length=32, max_length=32)
    deck: Deck | None
    archive: bytes


def export_seat(seat: Seat, passphrase: str) -> bytes:
    if is_embedded(seat.did):
        raise InputError("a game on embedded repos cannot leave this device")
    if len(passphrase) < SHORTEST_PASSPHRASE:
        raise InputError(f"the passphrase needs at least {SHORTEST_PASSPHRASE} characters")
    seat.poll()
    if seat.sending:
        # The other device would not know of that record, and could publish another in its place.
        raise InputError(f"a move is still to be published: {seat.trouble or 'try again'}")
    secrets = seat.secrets
    moved = _Moved(
        did=secrets.did, seed=secrets.seed, deck=secrets.deck, archive=seat.verifier.archive()
    )
    salt, nonce = os.urandom(SALT_BYTES), os.urandom(NONCE_BYTES)
    sealed = _cipher(passphrase, salt).encrypt(nonce, moved.model_dump_json().encode(), MAGIC)
    return MAGIC + salt + nonce + sealed


def import_seat(store: Store, data: bytes, passphrase: str) -> Secrets:
    """Stores the seat and its evidence. A seat that is already here keeps its own secrets."""
    body = data.removeprefix(MAGIC)
    if body == data or not SALT_BYTES + NONCE_BYTES < len(body) <= MAX_FILE_BYTES:
        raise InputError("that is not a game exported by this version of atplay-mtg")
    salt, body = body[:SALT_BYTES], body[SALT_BYTES:]
    try:
        plain = _cipher(passphrase, salt).decrypt(body[:NONCE_BYTES], body[NONCE_BYTES:], MAGIC)
    except InvalidTag:
        raise InputError("the passphrase is wrong, or the file is damaged") from None
    moved = parse(_Moved, plain, "the exported game")
    archive = Archive.read(moved.archive)
    store.add_game(archive.invitation, archive.each_proof(), archive.blobs.values())
    store.add_seat(secrets := Secrets(archive.invitation, moved.did, moved.seed, moved.deck))
    return secrets


def _cipher(passphrase: str, salt: bytes) -> AESGCM:
    typed = unicodedata.normalize("NFKC", passphrase).encode()
    return AESGCM(Scrypt(salt, length=32, n=2**17, r=8, p=1).derive(typed))
