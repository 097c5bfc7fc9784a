"""A second verifier's cryptography, written from `docs/protocol.md` and none of our code."""

import base64
import hashlib
import hmac
import json
import re
from itertools import count

import pytest
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305

from atplay_mtg.records.repo import tid_value
from tests.kit import games

DECKS = [games.PEEKS, games.DRAGONS]


def frame(label, fields):
    fields = [each if isinstance(each, bytes) else str(each).encode() for each in fields]
    return b"atplay-mtg/%s\0" % label.encode() + b"".join(len(f).to_bytes(4) + f for f in fields)


def H(label, *fields):
    return hashlib.sha256(frame(label, fields)).digest()


def text(data):
    return "u" + base64.urlsafe_b64encode(data).decode().rstrip("=")


def binary(word):
    return base64.urlsafe_b64decode(word[1:] + "==")


class Audited:
    def __init__(self, verifier, seat):
        did = verifier.players[seat]
        self.turns = [proof for proof in verifier.proofs[1:] if proof.did == did]
        joined = "\n".join(string for turn in self.turns for string in turn.value["actions"])
        self.actions = joined.replace("\n...", "").split("\n")
        self.owner, self.seed = (
            H("player", verifier.invitation.cid, did),
            binary(self.words("audit")[0][1]),
        )
        self.key = X25519PrivateKey.from_private_bytes(self.D("key"))

        ranks = [self.D("order", "1/deck", i) for i in range(len(DECKS[seat].main))]
        self.names = [name for _, name in sorted(zip(ranks, sorted(DECKS[seat].main), strict=True))]
        self.salts = [self.D("salt", "1/deck", p)[:16] for p in range(len(ranks))]
        leaves = [
            H("leaf", self.owner, p, self.salts[p], name) for p, name in enumerate(self.names)
        ]
        self.tree = [leaves + [bytes(32)] * (32 - len(leaves))]
        while len(level := self.tree[-1]) > 1:
            self.tree.append([H("node", *level[i : i + 2]) for i in range(0, len(level), 2)])

    def D(self, label, *fields):
        return hmac.digest(self.seed, frame(label, (self.owner, *fields)), "sha256")

    def words(self, verb):
        return [action.split(" ") for action in self.actions if action.startswith(f"{verb} ")]

    def commitment(self, k):
        return text(b"\x12\x20" + H("commitment", self.owner, self.D("value", k)))

    def proof(self, p):
        return self.salts[p] + b"".join(level[p >> n ^ 1] for n, level in enumerate(self.tree[:-1]))


@pytest.fixture(scope="module")
def verifier():
    return games.game_with_a_whisper().verifier


def test_keys(verifier):
    t = tid_value(verifier.uri.rpartition("/")[2])
    first = t - t % 2**42 + int.from_bytes(H("keys", verifier.uri)) % 2**26 * 2**16
    keys = [tid_value(turn.uri.rpartition("/")[2]) for turn in Audited(verifier, 1).turns]
    assert keys == list(range(first, first + len(keys)))


def test_joins_openings_and_reveals(verifier):
    player = Audited(verifier, 0)
    (join,) = player.words("join")
    assert join[2:5] == ["deck", "24", text(player.tree[-1][0])]
    assert join[8:] == [
        "commit",
        player.commitment(0),
        "key",
        text(player.key.public_key().public_bytes_raw()),
    ]
    openings = re.findall(r'open (\d+) (".*?") (\S+)', "\n".join(player.actions))
    assert len(openings) > 1 and len(player.words("reveal")) > 3
    for slot, name, proof in openings:
        p = int(slot) - 10
        assert (json.loads(name), binary(proof)) == (player.names[p], player.proof(p))
    for k, words in enumerate(player.words("reveal")):
        assert words[1:] == [text(player.D("value", k)), "commit", player.commitment(k + 1)]


def test_picks(verifier):
    calculations = [each for proof in verifier.proofs for each in proof.value["state"]["transient"]]
    finished = [each for each in calculations if "result" in each]
    assert finished
    for each in finished:
        under, values = each["under"], [given["value"] for given in each["inputs"]]
        xs = (
            int.from_bytes(H("pick", verifier.invitation.cid, each["id"], 0, n, *values))
            for n in count()
        )
        assert next(x for x in xs if x < 2**256 - 2**256 % under) % under == each["result"]


def test_whispers(verifier):
    viewer, sender = Audited(verifier, 0), Audited(verifier, 1)
    shared = viewer.key.exchange(sender.key.public_key())
    key = hashlib.sha256(shared + H("whisper", sender.owner, 0)).digest()
    plain = ChaCha20Poly1305(key).decrypt(bytes(12), binary(sender.words("whisper")[0][2]), None)
    catalogue, size = sorted(verifier.pool), 4 + 16 + 5 * 32
    owed = [
        catalogue.index(name).to_bytes(4) + sender.proof(p) for p, name in enumerate(sender.names)
    ]
    assert plain and all(plain[at : at + size] in owed for at in range(0, len(plain), size))
