"""Seeded damage to an archive, at every layer from its gzip to what its players signed."""

import copy
import gzip
from contextlib import suppress
from dataclasses import replace

from atplay_mtg import Archive, InputError
from atplay_mtg.records.models import TURN
from atplay_mtg.records.repo import AtUri

ODD_VALUES = [None, True, -1, 2**40, "", "p9", "\0", "x" * 2000, [], [[]], {}, {"uri": 1, "cid": 2}]
ODD_WORDS = ["", "-1", "9" * 30, "#0", "#99999", "p0", "p5", '"', "u", ";", "é", "٣", "...", "#5>"]


def scramble(data, rng):
    at = rng.randrange(len(data))
    span = data[at : at + rng.choice([1, 1, 4, 300])]
    flipped = bytes([span[0] ^ 1 << rng.randrange(8)]) + span[1:]
    middle = rng.choice([flipped, flipped, b"", span * 2, rng.randbytes(len(span)), b"\xff" * 9])
    return data[:at] + middle + (data[at + len(span) :] if rng.random() < 0.9 else b"")


def twist(value, rng):
    """A copy of some JSON, with one part of it changed."""
    if isinstance(value, dict | list) and value and rng.random() < 0.9:
        value = copy.copy(value)
        key = rng.choice(sorted(value)) if isinstance(value, dict) else rng.randrange(len(value))
        if rng.random() < 0.1:
            del value[key]
        else:
            value[key] = twist(value[key], rng)
        return value
    return rng.choice([odd for odd in ODD_VALUES if repr(odd) != repr(value)])


def garble(actions, others, rng):
    """Other actions: one is dropped, repeated, taken from elsewhere or has a word changed."""
    at = rng.randrange(len(actions))
    words = actions[at].split(" ")
    words[rng.randrange(len(words))] = rng.choice([*ODD_WORDS, *rng.choice(others).split(" ")])
    middle = rng.choice([[], [actions[at]] * 2, [rng.choice(others)], *[[" ".join(words)]] * 4])
    return [*actions[:at], *middle, *actions[at + 1 :]]


class Mutator:
    """Makes damaged archives of one finished game. It holds the players' keys, as they do."""

    def __init__(self, game):
        self.game, self.data = game, game.verifier.archive()
        self.archive, self.unpacked = Archive.read(self.data), gzip.decompress(self.data)
        self.moves = self._moves(game.verifier)
        self.actions = [a for proof in game.verifier.proofs[1:] for a in proof.value["actions"]]

    def mutant(self, rng):
        kinds = [self._gzip, self._stream, self._proof, self._proof, self._items, self._blob]
        return rng.choice([*kinds, *[self._signed] * 4])(rng)

    def check(self, data):
        """Gives the verdict or `refused`, and fails if an altered game is `verified`."""
        try:
            verifier = Archive.read(data).verifier()
        except InputError:
            return "refused"
        verdict = verifier.verdict()
        assert "logic failed" not in verdict.reason, verdict.reason
        if verdict.verdict == "verified":
            assert self._moves(verifier) == self.moves
            assert verdict.winners == self.game.verifier.verdict().winners
        return verdict.verdict

    def _moves(self, verifier):
        """Each record up to the audits, and then what the winner's audit says."""
        proofs = list(verifier.in_order())
        audits = [p for p in proofs[1:] if p.value["actions"][0].startswith("audit")]
        winners = verifier.verdict().winners
        return [p.cid for p in proofs if p not in audits] + [
            (p.value["actions"][0].split()[1], p.value["state"]) for p in audits if p.did in winners
        ]

    def _gzip(self, rng):
        return scramble(self.data, rng)

    def _stream(self, rng):
        # The header and the records, since the blobs between them would take most of the blows.
        cut = rng.choice(
            [400, len(self.unpacked) - sum(len(car) for _, car in self.archive.records)]
        )
        head, tail = self.unpacked[:cut], self.unpacked[cut:]
        data = scramble(head, rng) + tail if cut == 400 else head + scramble(tail, rng)
        return gzip.compress(data, 1)

    def _proof(self, rng):
        records = self.archive.records[:]
        at = rng.randrange(len(records))
        records[at] = records[at][0], scramble(records[at][1], rng)
        return self._with(records=records)

    def _items(self, rng):
        records = self.archive.records[:]
        first, second = rng.sample(range(len(records)), 2)
        swapped = [(records[first][0], records[second][1])]
        records[first : first + 1] = rng.choice([[], [], [records[second]], swapped])
        return self._with(records=rng.choice([records, records[::-1]]))

    def _blob(self, rng):
        cid = rng.choice(sorted(self.archive.blobs))
        return self._with(blobs={**self.archive.blobs, cid: scramble(self.archive.blobs[cid], rng)})

    def _signed(self, rng):
        """A player replaces one of their records, and the archive ends there or goes on."""
        records = self.archive.records[:]
        at = rng.randrange(len(records))
        uri = AtUri.parse(records[at][0])
        value = self.game.repos.fetch(str(uri)).value
        changed = twist(value, rng)
        if uri.collection == TURN and rng.random() < 0.6:
            changed = {**value, "actions": garble(value["actions"], self.actions, rng)}
        account = self.game.accounts[self.game.verifier.players.index(uri.did)]
        with suppress(InputError):  # No repo can hold it.
            account.overwrite(uri.collection, uri.rkey, changed)
            records[at] = str(uri), self.game.repos.fetch(str(uri)).car
            account.overwrite(uri.collection, uri.rkey, value)
        return self._with(records=rng.choice([records, records[: at + 1]]))

    def _with(self, **changes):
        return replace(self.archive, **changes).to_bytes(compression=1)
