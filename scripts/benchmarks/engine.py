"""Measures of the rules and the command."""

import hashlib
import json
import statistics
import subprocess
import sys
import time
from pathlib import Path

from atplay_mtg.decks.check import load_deck
from atplay_mtg.decks.sources import builtin_cards
from atplay_mtg.logic.cards import Pool
from atplay_mtg.logic.rules.engine.dealer import Dealer
from atplay_mtg.logic.rules.engine.referee import Referee
from atplay_mtg.scenarios.model import Scenario
from atplay_mtg.scenarios.position import build
from atplay_mtg.seat.bots.sim import Pairing, play_game
from scripts.benchmarks.memory import peak_mb_by_its_end

PEER_DECKS = ("red-green.txt", "white-black.txt")
COMMAND = str(Path(sys.executable).with_name("atplay-mtg"))


def _random_games(peer_folder, games, watch=None):
    cards = builtin_cards()
    decks = tuple(load_deck(str(peer_folder / name), cards, "casual") for name in PEER_DECKS)
    pool = Pool(cards)
    for name in {name for deck in decks for name in deck.main}:  # As the peer does, untimed.
        pool.card(name)
    pairings = (Pairing(decks, ("random", "random"), seed) for seed in range(games))
    outcomes = [play_game(pool, pairing, watch) for pairing in pairings]
    if errors := [outcome.error for outcome in outcomes if outcome.error]:
        raise RuntimeError(errors[0])
    return outcomes


def turns_per_second(peer_folder, games=200):
    outcomes = _random_games(peer_folder, games)
    return round(sum(o.turns for o in outcomes) / sum(o.cpu_s for o in outcomes), 1)


def peer_turns_per_second(peer_folder, peer_python, games=20):
    command = [peer_python, "phase_bench.py", "cards.json", *PEER_DECKS, str(games), "1"]
    return json.loads(subprocess.check_output(command, cwd=peer_folder))["turns_per_s"]


def fingerprint(peer_folder, games=50):
    """A hash of every play in seeded games. Tuning must leave it as it was."""
    digest = hashlib.sha256()

    def watch(dealer):
        if dealer.referee.request is None:
            digest.update("\n".join(dealer.referee.game.log).encode())

    _random_games(peer_folder, games, watch)
    return digest.hexdigest()[:16]


def decision_ms(scale, repeats=15):
    """Listing the plays, casting a creature and resolving it, with 20 * `scale` permanents."""
    side = {
        "battlefield": [
            f"{4 * scale} Forest",
            f"{scale} Glorious Anthem",
            f"{3 * scale} Grizzly Bears",
            f"{2 * scale} Serra Angel",
        ],
        "hand": ["Grizzly Bears", "Giant Growth"],
    }
    cards = builtin_cards()
    pool = Pool(cards)
    state, secrets = build(Scenario(A=side, B=side), cards, pool)
    times = []
    for _ in range(repeats):
        started, decisions = time.process_time(), 0
        dealer = Dealer(Referee(pool, state), secrets, lambda under: 0)
        cast = next(o.key for o in dealer.question().options if "Bears" in o.label)
        for key in (cast, "auto", "pass", "pass"):
            dealer.answer((key,))
            dealer.question()
            decisions += 1
        times.append((time.process_time() - started) / decisions)
    return round(statistics.median(times) * 1000, 3)


def start_ms(command, repeats=21):
    times = []
    for _ in range(repeats):
        started = time.perf_counter()
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        times.append(time.perf_counter() - started)
    return round(statistics.median(times) * 1000, 1)


def help_ms():
    return start_ms([COMMAND, "--help"]), start_ms([sys.executable, "-c", "pass"])


def peak_mb(cards_file):
    """A whole sealed game and its verification, with every card of `cards_file` in the pool."""
    command = [COMMAND, "demo", "--seed", "1", "--json", "--cards", str(cards_file)]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    peak = peak_mb_by_its_end(process)
    if process.wait():
        raise RuntimeError("the demo failed")
    return peak
