"""One timekeeper with many games: `python -m scripts.benchmarks.timekeeper [GAMES]`.

Each is a duel on embedded repos in which a player has gone silent. The timekeeper runs as its own
process, is killed once it has ruled on half of them, and is started again.
"""

import json
import os
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from atplay_mtg import Options, Player, Verifier
from atplay_mtg.decks.pools import pack_pool
from atplay_mtg.decks.sources import load_cards
from atplay_mtg.network.accounts import open_account
from atplay_mtg.network.logins import embedded_login
from atplay_mtg.network.reader import Network
from atplay_mtg.records.invitations import make_invitation
from scripts.benchmarks.memory import peak_mb_so_far
from tests.kit.seats import at_home, deck

GAMES_OF_A_HOST = 40


def keeping_many(games=1000, cards=None):
    with tempfile.TemporaryDirectory() as home, at_home(home):
        _start_games(games, pack_pool(load_cards(cards), "casual"))
        rulings = Counter()
        runs = [_keep_time(rulings, until) for until in (games // 2, games)]
    return {
        "games": games,
        "ruled_once": sum(count == 1 for count in rulings.values()),
        "peak_mb": max(peak_mb for peak_mb, _ in runs),
        "cpu_seconds": round(sum(usage.ru_utime + usage.ru_stime for _, usage in runs)),
    }


def _start_games(games, pool):
    network, listed = Network(), deck()
    judge, guest = (open_account(network, embedded_login(name)) for name in ("judge", "guest"))
    options, uploaded = Options(seconds_per_move=5, timekeeper=judge.did), set()

    def publish(account, record):
        for blob in record.blobs if account.did not in uploaded else ():
            account.upload(*blob)
        uploaded.add(account.did)
        account.publish(record.collection, record.rkey, record.value)
        return network.fetch(f"at://{account.did}/{record.collection}/{record.rkey}")

    for number in range(games):
        host = open_account(network, embedded_login(f"host-{number // GAMES_OF_A_HOST}"))
        invitation = publish(host, make_invitation(host.did, [guest.did], pool, options))
        verifier = Verifier(invitation, network.identity, network.blob)
        for account in (host, guest):
            join = Player(verifier, account.did, os.urandom(32), listed).outgoing()
            verifier.add(publish(account, join))


def _keep_time(rulings, until):
    command = [sys.executable, "-m", "atplay_mtg", "timekeeper", "--as", "judge", "--json"]
    process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
    for notice in map(json.loads, process.stdout):
        if notice["kind"] == "ruling":
            rulings[notice["game"]] += 1
        if len(rulings) >= until:
            break
    peak_mb = peak_mb_so_far(process)
    process.kill()
    rulings.update(
        notice["game"] for notice in map(json.loads, process.stdout) if notice["kind"] == "ruling"
    )
    return peak_mb, os.wait4(process.pid, 0)[2]


if __name__ == "__main__":
    games, *cards = sys.argv[1:] or ["1000"]
    print(json.dumps(keeping_many(int(games), Path(cards[0]) if cards else None)))
