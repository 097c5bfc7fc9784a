"""Computer players. Each sees the public game and its own secrets, and nothing else."""

from random import Random

from .base import Bot, Stuck
from .blind import blind_answers
from .default import DefaultBot
from .uniform import RandomBot

__all__ = ["BOTS", "Bot", "Stuck", "blind_answers", "make_bot"]

BOTS: dict[str, type[Bot]] = {"default": DefaultBot, "random": RandomBot}


def make_bot(name: str = "default", rng: Random | None = None) -> Bot:
    """A bot for one seat of one game."""
    return BOTS[name](rng or Random())
