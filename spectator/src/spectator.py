"""Runs on Pyodide, between the worker and a game's logic. Values cross as JSON or as hex."""

import json

from patches import diff
from views import board, spell_out


class Cipher:
    def __init__(self, host):
        self._host = host

    def public_key(self, secret):
        return bytes.fromhex(self._host.publicKey(secret.hex()))

    def decrypt(self, *parts):
        plain = self._host.decrypt(*(part.hex() for part in parts))
        return bytes.fromhex(plain) if isinstance(plain, str) else None


class Spectator:
    def __init__(self, logic, cipher, uri, cid, invitation, pool):
        cards = map(json.loads, pool.split("\n")[1:-1])
        self._cards = {card["name"]: card for card in cards}
        entries = logic.Pool(self._cards)
        self._session = logic.Session(uri, cid, json.loads(invitation), entries, Cipher(cipher))
        self._cid = cid
        self.next_uri = self._session.next_uri

    def add(self, uri, cid, value):
        return self._session.add(uri, cid, json.loads(value))

    def verdict(self):
        return json.dumps(self._session.verdict())

    def frames(self, names):
        names, frames, log, last = list(names), [], [], None
        for moment in self._session.moments():
            log += [spell_out(line, names) for line in moment.log]
            if log and (view := moment.view_all()):
                position = board(view, names, self._cid, self._cards)
                frames.append(
                    ({"patch": diff(last, position)} if last else position) | {"log": log}
                )
                last, log = position, []
        return json.dumps(frames)
