"""Computer players. Each sees the public game and its own secrets, and nothing else."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from ...errors import InputError
from .base import Bot, Stuck
from .blind import blind_answers
from .own import OwnBot, Strategy
from .planner.bot import Planner
from .planner.weights import QUICK, STRONG
from .simple import SimpleBot
from .uniform import RandomBot

__all__ = [
    "BOTS",
    "Bot",
    "BotChoice",
    "Strategy",
    "Stuck",
    "blind_answers",
    "for_each_seat",
    "make_bot",
]

BOTS: dict[str, Callable[[Random], Bot]] = {
    "default": Planner,
    "quick": partial(Planner, effort=QUICK),
    "strong": partial(Planner, effort=STRONG),
    "simple": SimpleBot,
    "random": RandomBot,
}


BotChoice = str | Strategy
"""One of ours by its name, or a developer's own."""


def make_bot(choice: BotChoice = "default", rng: Random | None = None) -> Bot:
    """A bot for one seat of one game."""
    rng = rng or Random()
    _check(choice)
    if isinstance(choice, str):
        return BOTS[choice](rng)
    return OwnBot(rng, choice, make_bot("default", rng))


def _check(choice: object) -> None:
    if not (choice in BOTS if isinstance(choice, str) else callable(choice)):
        raise InputError(f"the bots are {', '.join(BOTS)}, or a function of your own")


def for_each_seat(bots: BotChoice | Sequence[BotChoice], seats: int) -> tuple[BotChoice, ...]:
    listed = (bots,) if isinstance(bots, str) or not isinstance(bots, Sequence) else tuple(bots)
    for choice in listed:
        _check(choice)
    if len(listed) not in (1, seats):
        raise InputError(f"give one bot, or one for each of the {seats} seats")
    return listed * (seats // len(listed))
