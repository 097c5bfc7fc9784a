"""A vault: one seat's seed and deck, in its player's own repo, under their recovery key."""

import base64
import hashlib
import os
import re
import zlib
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from ..decks.deck import Deck
from ..errors import InputError
from ..network.files import parse
from ..records import ciphers
from ..records.own_collections import VAULT
from ..records.repo import BadData, Json
from .recovery_key import RecoveryKey
from .store import Secrets

NONCE_BYTES = 12
PADDED_BYTES = 4096  # Any deck of a real format fits once, so the size says nothing of it.
MAX_PLAIN_BYTES = 2**20


class _Contents(BaseModel):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64", defer_build=True)

    version: Literal[1] = 1
    game: str
    did: str
    seed: bytes = Field(min_length=32, max_length=32)
    deck: Deck | None  # None in an event whose decks are still to be built.


def commitment_of(first_turn: object) -> str | None:
    """What a join commits its player's seed to. None for any other record."""
    match first_turn:
        case {"actions": [str(join), *_]} if found := re.match(r"join .*? commit (\S+)", join):
            return found[1]
    return None


def vault_key(commitment: str, key: RecoveryKey) -> str:
    return f"{hashlib.sha256(commitment.encode()).hexdigest()[:32]}.{key.label}"


def lock_away(secrets: Secrets, key: RecoveryKey) -> Json:
    contents = _Contents(game=secrets.game, did=secrets.did, seed=secrets.seed, deck=secrets.deck)
    packed, nonce = zlib.compress(contents.model_dump_json().encode()), os.urandom(NONCE_BYTES)
    box = ciphers.encrypt(key.cipher_key, nonce, packed + bytes(-len(packed) % PADDED_BYTES))
    text = base64.b64encode(nonce + box).decode().rstrip("=")
    return {"$type": VAULT, "version": 1, "box": {"$bytes": text}}


def unlock(record: Json, key: RecoveryKey) -> Secrets:
    if record.get("version") != 1:
        raise InputError("a vault was written by a newer atplay-mtg")
    try:
        data = base64.b64decode(record["box"]["$bytes"] + "==")
        padded = ciphers.decrypt(key.cipher_key, data[:NONCE_BYTES], data[NONCE_BYTES:])
        plain = zlib.decompressobj().decompress(padded, MAX_PLAIN_BYTES)
    except (LookupError, TypeError, ValueError, zlib.error) as error:
        raise BadData("a vault is damaged, or is under another key") from error
    contents = parse(_Contents, plain, "a vault")
    return Secrets(contents.game, contents.did, contents.seed, contents.deck)
