"""A real table on a free loopback port, and a client that knows only its protocol."""

import json
import threading
from contextlib import closing, contextmanager

import httpx
from websockets.sync.client import connect

from atplay_mtg.decks.sources import builtin_cards
from atplay_mtg.seat.client import Client
from atplay_mtg.table.host import Host
from atplay_mtg.table.server import TableServer

PATIENCE = 30


class Table:
    def __init__(self, host, server):
        self.host, self.url, self.origin = host, server.url, server.origin
        self.http = httpx.Client(base_url=server.origin, timeout=PATIENCE, trust_env=False)
        self.authorized = {"Authorization": f"Bearer {host.tokens.table}"}

    def post(self, path, **body):
        reply = self.http.post(f"/api/{path}", json=body, headers=self.authorized)
        assert reply.status_code == 200, reply.text
        return reply.json()

    def against_bot(self, deck="20 Mountain", bot="20 Island", **options):
        def choice(name):
            return {"text": name} if " " in name else {"builtin": name}

        return self.post("matches", deck=choice(deck), bots=[choice(bot)], **options)

    @contextmanager
    def socket(self, match_id, token=None, **options):
        query = "" if token is None else f"?seat_token={token}"
        address = f"{self.origin.replace('http', 'ws')}/ws/{match_id}{query}"
        with connect(address, proxy=None, max_size=None, max_queue=None, **options) as socket:
            yield Socket(socket)

    def seat(self, access):
        return self.socket(access["matchId"], access["seatToken"])


@contextmanager
def running_table(cards=None):
    with closing(Client()) as client:
        host = Host(client, cards or builtin_cards())
        server = TableServer(host, 0)
        thread = threading.Thread(target=server.run)
        thread.start()
        table = Table(host, server)
        try:
            yield table
        finally:
            table.http.close()
            server.stop()
            thread.join()


class Socket:
    def __init__(self, socket):
        self.socket, self.received, self.snapshot = socket, [], None

    def send(self, message):
        self.socket.send(json.dumps(message))

    def command(self, payload):
        self.send({"type": "command", "payload": payload})

    def respond(self, prompt, output):
        action = {"type": prompt["input"]["type"], "output": output}
        self.send({"kind": "response", "promptId": prompt["promptId"], "action": action})

    def receive(self):
        message = json.loads(self.socket.recv(PATIENCE))
        self.received.append(message)
        if message.get("type") in ("snapshot", "snapshotUpdate"):
            self.snapshot = message["payload"]
        return message

    def next(self, tag):
        """The next message with that `kind` or `type`."""
        while (message := self.receive()).get("kind", message.get("type")) != tag:
            pass
        return message

    def until(self, wanted):
        """The first snapshot from now on, the present one included, that is `wanted`."""
        while not (self.snapshot and wanted(self.snapshot)):
            self.receive()
        return self.snapshot

    def prompt(self, after=None):
        """The open prompt, once it is not `after`."""
        return self.until(lambda snapshot: snapshot["prompt"] not in (None, after))["prompt"]
