"""Many games between the same decks, and what they add up to."""

import pickle
import secrets
import time
import traceback
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from ...decks.carddata import CardData
from ...decks.deck import Deck, check_loaded
from ...decks.parallel import map_with_pool
from ...errors import InputError
from ...logic.cards import Pool
from ...records.models import Options
from ..exhibition import Exhibition
from . import BotChoice, for_each_seat
from .sim import Outcome, Pairing, play_game, who_started, win_interval


def sim(
    cards: CardData,
    decks: Sequence[Deck],
    bots: BotChoice | Sequence[BotChoice] = "default",
    *,
    games: int = 100,
    seed: int | None = None,
    jobs: int | None = 1,
    best_of: int = 1,
    save_in: Path | str | None = None,
    progress: Callable[[Iterable[Outcome]], Iterable[Outcome]] = iter,
) -> dict[str, Any]:
    """The report of `sim --json`. A single deck plays itself, and no `jobs` is every core."""
    decks = tuple(decks) * (2 if len(decks) == 1 else 1)
    if not 2 <= len(decks) <= 4 or games < 1:
        raise InputError("a simulation is at least one game, with one to four decks")
    check_loaded(decks)
    if unknown := [name for deck in decks for part in deck for name in part if name not in cards]:
        raise InputError(f"the card data has no {unknown[0]}")
    if best_of not in (1, 3) or (best_of > 1 and len(decks) > 2):
        raise InputError("a match is one game, or the best of three between two decks")
    first = secrets.randbelow(10**9) if seed is None else seed
    seated, commander = for_each_seat(bots, len(decks)), any(deck.commanders for deck in decks)
    pairings = [Pairing(decks, seated, first + n, commander, best_of) for n in range(games)]
    if jobs != 1:
        _check_sendable(seated)
    if save_in:
        Path(save_in).mkdir(parents=True, exist_ok=True)
    play = partial(play_sealed, Path(save_in)) if save_in else play_game
    return _summary(list(progress(map_with_pool(play, pairings, cards, jobs))), len(decks))


def _check_sendable(bots: Sequence[BotChoice]) -> None:
    try:
        pickle.dumps(bots)
    except (pickle.PicklingError, AttributeError, TypeError) as error:
        raise InputError(
            "with several jobs, a bot must be a function at the top level of a module"
        ) from error


def play_sealed(folder: Path, pool: Pool, pairing: Pairing) -> Outcome:
    """As `play_game`, but through sealed records, so that its archive can be replayed."""
    began = time.process_time()
    names = {name for deck in pairing.decks for part in deck for name in part}
    abilities = [ability for name in names for ability in pool.card(name).whole.abilities]
    # Such as the back face that two cards meld into.
    names.update(name for each in abilities for node in each.walk() for name in node.other_cards)
    cards = CardData.of(dict(pool.entries[name]) for name in sorted(names) if name in pool.entries)
    terms = Options(format="commander" if pairing.commander else "casual", best_of=pairing.best_of)
    match = Exhibition(cards, pairing.decks, terms, pairing.seed)
    try:
        deque(match.play(pairing.bots), maxlen=0)
    except Exception:
        return Outcome(pairing.seed, (), 0, time.process_time() - began, traceback.format_exc())
    verifier, verdict = match.verifier, match.verifier.verdict()
    (folder / f"{pairing.seed}.atplay").write_bytes(verifier.archive())
    winners = tuple(map(verifier.players.index, verdict.winners))
    spent = time.process_time() - began
    return Outcome(pairing.seed, winners, verdict.turns, spent, first=who_started(verifier.log))


def _record(finished: list[Outcome], seat: int, *, first: bool) -> dict[str, int]:
    played = [outcome for outcome in finished if (outcome.first == seat) == first]
    return {"games": len(played), "wins": sum(seat in outcome.winners for outcome in played)}


def _summary(outcomes: list[Outcome], seats: int) -> dict[str, Any]:
    finished = [outcome for outcome in outcomes if outcome.error is None]
    wins = [sum(seat in outcome.winners for outcome in finished) for seat in range(seats)]
    return {
        "games": len(outcomes),
        "errors": len(outcomes) - len(finished),
        "wins": wins,
        "draws": sum(not outcome.winners for outcome in finished),
        "intervals": [win_interval(count, len(finished)) for count in wins],
        "on_the_play": [_record(finished, seat, first=True) for seat in range(seats)],
        "on_the_draw": [_record(finished, seat, first=False) for seat in range(seats)],
        "turns": sum(outcome.turns for outcome in outcomes),
        "cpu_s": round(sum(outcome.cpu_s for outcome in outcomes), 4),
        "seed": outcomes[0].seed,
        "failures": [
            {"seed": outcome.seed, "error": outcome.error.splitlines()[-1]}
            for outcome in outcomes
            if outcome.error
        ],
    }
