"""Running one job on every core, each process with its own pool of compiled cards."""

import os
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import TypeVar

from ..logic.cards import Pool
from .carddata import CardData

Item = TypeVar("Item")
Result = TypeVar("Result")

_worker_pool: Pool


def map_with_pool(
    job: Callable[[Pool, Item], Result], items: Sequence[Item], cards: CardData, jobs: int | None
) -> Iterator[Result]:
    """`job(pool, item)` for each item, in order. With no `jobs`, uses every core."""
    workers = min(jobs or os.cpu_count() or 1, len(items))
    if workers <= 1:
        yield from map(partial(job, Pool(cards)), items)
        return
    executor = ProcessPoolExecutor(workers, initializer=_start, initargs=(cards.lines,))
    try:
        chunk = max(1, len(items) // (workers * 100))
        yield from executor.map(partial(_run, job), items, chunksize=chunk)
    finally:
        executor.shutdown(cancel_futures=True)


def _start(lines: dict[str, bytes]) -> None:
    global _worker_pool
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent handles Ctrl-C.
    _worker_pool = Pool(CardData(lines))


def _run(job: Callable[[Pool, Item], Result], item: Item) -> Result:
    return job(_worker_pool, item)
