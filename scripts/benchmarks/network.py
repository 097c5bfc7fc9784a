"""Measures against the reference PDS: `python -m scripts.benchmarks.network`."""

import json
import multiprocessing
import os
import statistics
import tempfile
import time
import tracemalloc
from pathlib import Path
from random import Random

import httpx

from atplay_mtg.network.accounts import password_login
from atplay_mtg.network.reader import Network
from atplay_mtg.records.models import TURN
from atplay_mtg.records.repo import new_tid
from atplay_mtg.seat.bots import make_bot
from atplay_mtg.seat.client import Client
from atplay_mtg.seat.store import Store
from tests.kit.devices import Device
from tests.kit.local_network import running_network
from tests.kit.seats import at_home, client_with_own_store, local_logins, run, start_game, with_bots

DECKS = ("embers", "skies")
PAUSE_SECONDS = 1
PAUSE_EVERY = 5


def move_latency(games=3):
    """From a player's last answer until the opponent's process has the new view: medians, in ms.

    `live` moves follow at once on the record before. `after_pause` ones follow a second of thought,
    by which time the opponent polls less often. `bare` is `putRecord` and then `getRecord` of a
    median record, measured after each game.
    """
    delays, bare = {False: [], True: []}, []
    with running_network() as local, tempfile.TemporaryDirectory() as folder, at_home(folder):
        users, network = [local.sign_up(0), local.sign_up(1)], Network(local.settings)
        homes = [Path(folder) / user.handle for user in users]
        logins = [password_login(network, user.did, user.password) for user in users]
        clients = [client_with_own_store(home, network) for home in homes]
        with multiprocessing.get_context("spawn").Pool(2) as pool:
            for _ in range(games):
                seat = start_game(clients, logins, DECKS)[0]
                plays = pool.starmap(_play, [(local.settings, home, seat.uri) for home in homes])
                for paused, delay in _delays(plays):
                    delays[paused].append(delay)
                seat.poll()
                bare += _bare_writes_and_reads(users[0], seat)
    bare, live, after_pause = map(statistics.median, (bare, delays[False], delays[True]))
    return {
        "bare_ms": round(bare * 1000, 1),
        "live_ms": round(live * 1000, 1),
        "after_pause_ms": round(after_pause * 1000, 1),
        "ratio": round(live / bare, 2),
        "after_pause_ratio": round(after_pause / bare, 2),
        "moves": len(delays[False]) + len(delays[True]),
    }


def _delays(plays):
    for (sent, _), (_, seen) in (plays, plays[::-1]):
        for records, started, paused in sent:
            if arrivals := [when for count, when in seen if count >= records]:
                yield paused, arrivals[0] - started


def _play(settings, home, uri):
    seat = client_with_own_store(home, Network(settings)).open(uri)
    bot, player, sent, seen = make_bot("default", Random(0)), seat.player, [], []
    paused = False

    def answer(choice):
        nonlocal paused
        records, started = seat.game.records, time.time()
        seat.answer(choice)
        if seat.game.records > records:
            sent.append((seat.game.records, started, paused))
            paused = False

    while not seat.finished:
        if not seat.choices():
            if seat.wait(1):
                player.view()
                seen.append((seat.game.records, time.time()))
            continue
        if len(sent) % PAUSE_EVERY == 0 and not paused:
            paused = True
            time.sleep(PAUSE_SECONDS)
        bot.act(player.referee, player.known, answer, seat.undo)
    return sent, seen


def _bare_writes_and_reads(user, seat):
    times, url = [], f"{user.pds}/xrpc/com.atproto.repo"
    turns = [proof for proof in seat.verifier.proofs[1:] if "evidence" not in proof.value]
    value = sorted(turns, key=lambda proof: proof.size)[len(turns) // 2].value
    with httpx.Client(trust_env=False, headers={"authorization": f"Bearer {user.token}"}) as http:
        for _ in range(30):
            where, started = {"repo": user.did, "collection": TURN, "rkey": new_tid()}, time.time()
            http.post(f"{url}.putRecord", json=where | {"record": value}).raise_for_status()
            http.get(f"{url}.getRecord", params=where).raise_for_status().json()
            times.append(time.time() - started)
    return times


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
        device.env["ATPLAY_MTG_STREAMS"] = "pds"
        store = Store(device.home)
        for seat, _ in tables:
            store.add_seat(seat.secrets)
        with device.start("games", "run", "--json", quiet=True) as process:
            try:
                _await_records(store, tables, timeout=300)
                started = time.time()
                _drive(tables, seconds, seconds_per_move)
                elapsed, missed = time.time() - started, _await_records(store, tables, timeout=60)
            finally:
                process.kill()
                usage = os.wait4(process.pid, 0)[2]
        lags = sorted(_lags(store, [client.store for client in clients], tables, started))
    return {
        "games": games,
        "records_per_second": round(len(lags) / elapsed, 1),
        "missed": missed,
        "median_lag_s": round(statistics.median(lags), 2),
        "p99_lag_s": round(lags[len(lags) * 99 // 100], 2),
        "peak_mb": usage.ru_maxrss // 1024,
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
