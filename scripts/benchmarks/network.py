"""Measures against the reference PDS: `python -m scripts.benchmarks.network`."""

import json
import multiprocessing
import random
import statistics
import tempfile
import threading
import time
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from random import Random
from unittest import mock

import httpx

from atplay_mtg.network.accounts import password_login
from atplay_mtg.network.reader import Network
from atplay_mtg.network.streams import firehose_of
from atplay_mtg.records.models import TURN
from atplay_mtg.records.repo import new_tid
from atplay_mtg.seat.bots import make_bot
from atplay_mtg.seat.client import Client
from atplay_mtg.seat.store import Store
from scripts.benchmarks.memory import peak_mb_so_far
from tests.kit.devices import Device
from tests.kit.local_network import running_network
from tests.kit.seats import at_home, client_with_own_store, local_logins, run, start_game, with_bots

DECKS = ("embers", "skies")
# Name -> (seconds of thought, other accounts' writes a second on each PDS, moves to time).
CASES = {
    "at once": (0, 0, 60),
    "after 1 s": (1, 0, 20),
    "after 5 s": (5, 0, 16),
    "after 1 s, busy PDS": (1, 10, 20),
    "after 5 s, busy PDS": (5, 10, 10),
}


def move_latency(cases=tuple(CASES), **settings):
    """Each case's figures. `settings` change the defaults."""
    with running_network() as local:
        settings = local.settings.changed(settings)
        return {name: _measure_moves(local, settings, *CASES[name]) for name in cases}


def _measure_moves(local, settings, thought, writes, moves):
    """From a player's last answer until the opponent's process has the new view: medians, in ms.

    `bare` is `putRecord` and then `getRecord` of a median record, after the same thought and among
    the same other writes. `polls` counts the requests that the waiting player made for each move.
    """
    timings, users = [], [local.sign_up(0), local.sign_up(1)]
    with (
        tempfile.TemporaryDirectory() as folder,
        at_home(folder),
        _busy(local, writes),
        multiprocessing.get_context("spawn").Pool(2) as pool,
    ):
        network, homes = Network(local.settings), [Path(folder) / user.handle for user in users]
        logins = [password_login(network, user.did, user.password) for user in users]
        clients = [client_with_own_store(home, network) for home in homes]
        while (wanted := moves - len(timings)) > 0:
            seat = start_game(clients, logins, DECKS)[0]
            each = [(settings, home, seat.uri, thought, (wanted + 1) // 2) for home in homes]
            timings += _timings(pool.starmap(_play, each))
        seat.poll()
        bare = statistics.median(_bare_writes_and_reads(users[0], seat, thought, moves))
    delay, polls = map(statistics.median, zip(*timings, strict=True))
    return {
        "ratio": round(delay / bare, 2),
        "ms": round(delay * 1000, 1),
        "bare_ms": round(bare * 1000, 1),
        "polls": polls,
    }


def _timings(plays):
    for (sent, _), (_, seen) in (plays, plays[::-1]):
        for records, started in sent:
            if arrivals := [(when, polls) for count, when, polls in seen if count >= records]:
                yield arrivals[0][0] - started, arrivals[0][1]


def _play(settings, home, uri, thought, moves):
    """Plays to the end, and times `moves` moves, thinking before each of those."""
    network = Network(settings)
    network.fetch = fetch = mock.Mock(wraps=network.fetch)
    client = client_with_own_store(home, network)
    seat, bot, sent, seen = client.open(uri), make_bot("simple", Random(0)), [], []
    player, thought_at = seat.player, None

    def answer(choice):
        records, started = seat.game.records, time.time()
        seat.answer(choice)
        if thought_at == records < seat.game.records:
            sent.append((seat.game.records, started))
        fetch.reset_mock()

    while not seat.finished:
        if not seat.choices():
            if seat.wait(1):
                player.view()
                seen.append((seat.game.records, time.time(), fetch.call_count))
                fetch.reset_mock()
            continue
        if len(sent) < moves and thought_at != seat.game.records:
            thought_at = seat.game.records
            _think(thought)
        bot.act(player.referee, player.known, answer, seat.undo)
    client.close()
    return sent, seen


def _think(seconds):
    """A fixed pause would always end at the same point between two polls."""
    time.sleep(seconds * random.uniform(0.75, 1.25))


def _bare_writes_and_reads(user, seat, thought, count):
    turns = [proof for proof in seat.verifier.proofs[1:] if "evidence" not in proof.value]
    value = sorted(turns, key=lambda proof: proof.size)[len(turns) // 2].value
    with _session(user) as http:
        for _ in range(count):
            _think(thought)
            started = time.time()
            where = _write(http, user, TURN, value)
            http.get("com.atproto.repo.getRecord", params=where).raise_for_status().json()
            yield time.time() - started


@contextmanager
def _busy(local, writes):
    """Another account on each PDS posts that many times a second, at random moments."""
    stop = threading.Event()

    def post(user):
        with _session(user) as http:
            due = time.monotonic()
            while not stop.wait((due := due + random.expovariate(writes)) - time.monotonic()):
                _write(http, user, "com.example.post", {"text": "Lorem ipsum. " * 20})

    with ThreadPoolExecutor() as pool:
        posting = [pool.submit(post, local.sign_up(index)) for index in (0, 1) if writes]
        try:
            yield
        finally:
            stop.set()
    for each in posting:
        each.result()


def _session(user):
    headers = {"authorization": f"Bearer {user.token}"}
    return httpx.Client(base_url=f"{user.pds}/xrpc", headers=headers, trust_env=False)


def _write(http, user, collection, value):
    where = {"repo": user.did, "collection": collection, "rkey": new_tid()}
    http.post("com.atproto.repo.putRecord", json=where | {"record": value}).raise_for_status()
    return where


def following_many(games=200, seconds=60, seconds_per_move=10):
    """One `games run` process, with the PDSes' firehoses, while bots elsewhere play its games.

    Lag is from a record's author holding its proof until the follower does.
    """
    with running_network() as local, tempfile.TemporaryDirectory() as folder, at_home(folder):
        users, network = [local.sign_up(0), local.sign_up(1)], Network(local.settings)
        logins = [password_login(network, user.did, user.password) for user in users]
        clients = [client_with_own_store(Path(folder) / user.handle, network) for user in users]
        tables = [with_bots(*start_game(clients, logins, DECKS)) for _ in range(games)]

        device = Device(local, Path(folder) / "follower", users[0])
        # By their URLs, since so many games would spend the default stream's budget.
        device.env["ATPLAY_MTG_STREAMS"] = " ".join(map(firehose_of, local.pds))
        store = Store(device.home)
        for seat, _ in tables:
            store.add_seat(seat.secrets)
        with device.start("games", "run", "--json", quiet=True) as process:
            try:
                _await_records(store, tables, timeout=300)
                started = time.time()
                _drive(tables, seconds, seconds_per_move)
                elapsed, missed = time.time() - started, _await_records(store, tables, timeout=60)
                peak_mb = peak_mb_so_far(process)
            finally:
                process.kill()
        lags = sorted(_lags(store, [client.store for client in clients], tables, started))
    return {
        "games": games,
        "records_per_second": round(len(lags) / elapsed, 1),
        "missed": missed,
        "median_lag_s": round(statistics.median(lags), 2),
        "p99_lag_s": round(lags[len(lags) * 99 // 100], 2),
        "peak_mb": peak_mb,
        "mb_per_finished_game": _memory_of_a_whole_game(),
    }


def _drive(tables, seconds, seconds_per_move):
    started = time.monotonic()
    for step in range(len(tables) * seconds // seconds_per_move):
        time.sleep(max(started + step * seconds_per_move / len(tables) - time.monotonic(), 0))
        seats = tables[step % len(tables)]
        latest = max(seats, key=lambda seat: seat.game.records)
        next((seat for seat in seats if seat.did in latest.verifier.awaited), latest).poll()


def _await_records(store, tables, timeout):
    """Gives how many records the follower still lacks."""
    deadline = time.monotonic() + timeout
    while True:
        counts = [(max(s.game.records for s in seats), seats[0].uri) for seats in tables]
        missing = sum(max(count - len(store.proofs(uri)), 0) for count, uri in counts)
        if not missing or time.monotonic() > deadline:
            return missing
        time.sleep(1)


def _lags(store, authors, tables, since):
    for seats in tables:
        written = {
            row.uri: row.received
            for author, seat in zip(authors, seats, strict=True)
            for row in author.proofs(seat.uri)
            if row.uri.startswith(f"at://{seat.did}/") and row.received > since
        }
        for row in store.proofs(seats[0].uri):
            if row.uri in written:
                yield max(row.received - written[row.uri], 0)


def _memory_of_a_whole_game():
    """The live games are young, so this is what each would grow to."""
    with tempfile.TemporaryDirectory() as folder, at_home(folder):
        client = Client()
        seats = with_bots(*start_game([client, client], local_logins(client.network, 2), DECKS))
        run(seats)
        tracemalloc.start()
        seat = client.open(seats[0].uri, seats[0].did)
        seat.poll()
        size = tracemalloc.get_traced_memory()[0]
        tracemalloc.stop()
    return round(size / 2**20, 2)


if __name__ == "__main__":
    print(json.dumps(move_latency()))
    print(json.dumps(following_many()))
