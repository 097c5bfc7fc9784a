"""The random bot: a baseline to measure against, and a cheap way to reach odd positions."""

from typing import TYPE_CHECKING

from ...logic.rules.requests import Answer, Choose, Known
from .answers import random_answer
from .base import Bot

if TYPE_CHECKING:
    from ...logic.rules.game import Game


class RandomBot(Bot):
    def choose(self, game: "Game", question: Choose, known: Known) -> Answer:
        return random_answer(question, self.rng)
