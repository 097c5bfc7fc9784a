"""Firehoses and Jetstream. What they say is only a hint: it tells us which proof to fetch."""

import json
import socket
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple
from urllib.parse import urlencode, urlsplit

import libipld
from websockets.exceptions import InvalidStatus, WebSocketException
from websockets.sync.client import connect
from websockets.typing import Subprotocol

from ..errors import InputError
from ..home import home
from ..records.repo import AtUri
from .files import file_name, write_private
from .guard import check_scheme, guarded_socket
from .patience import backoff
from .settings import Settings

COLLECTIONS = ("games.atplay.game.invitation", "games.atplay.game.turn")
FIREHOSE = "/xrpc/com.atproto.sync.subscribeRepos"
JETSTREAM_2 = "/xrpc/network.bsky.jetstream.subscribeEvents"

MAX_STREAMS = 16
MAX_FRAME_BYTES = 5 * 2**20
MAX_OPERATIONS = 200  # In one commit, as the firehose lexicon has it.
CURSOR_SECONDS = 5
FIRST_LOOK_BACK_SECONDS = 24 * 3600


class Hint(NamedTuple):
    address: AtUri
    cid: str
    frame: bytes  # Every kind of frame holds the record's strings as they are.


def read_frame(frame: bytes | str) -> tuple[list[Hint], int | None]:
    """The frame's writes to our collections, and its cursor. Rubbish gives neither."""
    try:
        writes, cursor = _firehose(frame) if isinstance(frame, bytes) else _jetstream(frame)
        raw = frame if isinstance(frame, bytes) else frame.encode()
        hints = [Hint(AtUri.parse(uri), cid, raw) for uri, cid in writes]
    except (ValueError, LookupError, TypeError, RecursionError, InputError):
        return [], None
    ours = [hint for hint in hints if hint.address.collection in COLLECTIONS]
    return ours, cursor if type(cursor) is int else None


def _firehose(frame: bytes) -> tuple[list[tuple[str, str]], Any]:
    header, body = libipld.decode_dag_cbor_multi(frame)
    operations = body["ops"][:MAX_OPERATIONS] if header["t"] == "#commit" else []
    return [
        (f"at://{body['repo']}/{operation['path']}", libipld.encode_cid(operation["cid"]))
        for operation in operations
        if operation["cid"]
    ], body["seq"]


def _jetstream(frame: str) -> tuple[list[tuple[str, str]], Any]:
    match json.loads(frame):
        case {"payload": {"did": did, "seq": cursor} as commit}:
            pass
        case {"did": did, "time_us": cursor, "commit": {} as commit}:
            pass
        case _:
            return [], None
    if "cid" not in commit:
        return [], cursor
    return [(f"at://{did}/{commit['collection']}/{commit['rkey']}", str(commit["cid"]))], cursor


class Streams:
    """Listens to the configured streams, each on its own thread, until `close`."""

    def __init__(self, settings: Settings, notify: Callable[[Hint], None]) -> None:
        self._settings, self._notify = settings, notify
        self._listeners: dict[str, _Listener] = {}
        self._lock = threading.Lock()
        for url in settings.streams.split():
            if url != "pds":
                self._start(url, strangers=False)

    def add_pds(self, pds: str) -> None:
        if "pds" in self._settings.streams.split():
            self._start(pds.rstrip("/").replace("http", "ws", 1) + FIREHOSE, strangers=True)

    @property
    def live(self) -> bool:
        return any(listener.live for listener in list(self._listeners.values()))

    def catch_up(self, seconds: float, quiet: float = 0.7) -> None:
        """Waits until the streams have replayed what we missed, but no longer than `seconds`."""
        deadline = time.monotonic() + seconds
        for listener in list(self._listeners.values()):
            while (wait := min(listener.heard + quiet, deadline) - time.monotonic()) > 0:
                time.sleep(wait)

    def close(self) -> None:
        for listener in list(self._listeners.values()):
            listener.closed.set()

    def _start(self, url: str, *, strangers: bool) -> None:
        with self._lock:
            if url not in self._listeners and len(self._listeners) < MAX_STREAMS:
                listener = _Listener(url, self._settings, self._notify, strangers)
                self._listeners[url] = listener
                threading.Thread(target=listener.run, daemon=True).start()


class _Listener:
    def __init__(
        self, url: str, settings: Settings, notify: Callable[[Hint], None], strangers: bool
    ) -> None:
        self._url, self._reach, self._notify = url, settings.reach, notify
        self._strangers = strangers
        self._file = home() / f"cursor-{file_name(url)}"
        self._cursor = self._first_cursor()
        self._saved = 0.0
        self.closed = threading.Event()
        self.live = False
        self.heard = time.monotonic()

    def run(self) -> None:
        failures = 0
        while not self.closed.is_set():
            started = time.monotonic()
            try:
                self._listen()
            except (OSError, ValueError, WebSocketException, InputError) as error:
                if isinstance(error, InvalidStatus) and error.response.status_code == 400:
                    self._cursor = None  # It is older than the server remembers.
                failures = 1 if time.monotonic() - started > 60 else failures + 1
                self.live = False
                self.closed.wait(backoff(failures + 3, error))

    def _listen(self) -> None:
        second = JETSTREAM_2 in self._url
        with connect(
            self._address(),
            sock=self._guarded_socket() if self._strangers else None,
            subprotocols=[Subprotocol("xrpc.v1.json")] if second else None,
            max_size=MAX_FRAME_BYTES,
            compression=None,
            proxy=None,
        ) as connection:
            self.live, self.heard = True, time.monotonic()
            while not self.closed.is_set():
                with suppress(TimeoutError):
                    self._take(connection.recv(timeout=1))

    def _take(self, frame: bytes | str) -> None:
        self.heard = time.monotonic()
        due = self.heard - self._saved > CURSOR_SECONDS
        # Nearly all of a firehose is about something else, and need not be decoded.
        if isinstance(frame, bytes) and b"games.atplay." not in frame and not due:
            return
        if isinstance(frame, bytes) and b"FutureCursor" in frame[:64]:
            self._cursor = None
        hints, cursor = read_frame(frame)
        for hint in hints:
            self._notify(hint)
        if cursor is not None:
            self._cursor = cursor
            if due:
                self._saved = self.heard
                write_private(self._file, str(cursor).encode())

    def _address(self) -> str:
        query: dict[str, object] = {} if self._cursor is None else {"cursor": self._cursor}
        if FIREHOSE not in self._url:
            query["collections" if JETSTREAM_2 in self._url else "wantedCollections"] = COLLECTIONS
        return self._url + ("&" if "?" in self._url else "?") + urlencode(query, doseq=True)

    def _first_cursor(self) -> int | None:
        with suppress(OSError, ValueError):
            return int(self._file.read_text())
        if FIREHOSE not in self._url:
            return int(time.time() - FIRST_LOOK_BACK_SECONDS) * 10**6
        # A public firehose's past is far too long to read for a few invitations.
        return None if self._reach == "public" else 0

    def _guarded_socket(self) -> socket.socket:
        parts = urlsplit(self._url)
        host, port = parts.hostname or "", parts.port or (443 if parts.scheme == "wss" else 80)
        check_scheme(parts.scheme, host, self._reach)
        return guarded_socket(host, port, self._reach, timeout=10)
