"""How often to poll: quickly just after a move, and less and less while a game is quiet."""

from collections.abc import Callable
from dataclasses import dataclass

LONGEST = 60
WITH_STREAM = 5  # A stream may not carry every player, so polling never stops.
THINKING_SECONDS = 300


@dataclass
class Pace:
    """One for all the games of a process."""

    streaming: Callable[[], bool] = lambda: False
    shortest: float = 0.01
    while_thinking: float = 1  # The longest gap while an opponent is probably at the table.
    games: int = 1  # How many share the servers' allowance.

    def delay(self, idle: float, server_gap: float) -> float:
        """Seconds until the next poll of a game that has been quiet for `idle` seconds."""
        ceiling = max(self.while_thinking, WITH_STREAM if self.streaming() else 0)
        ceiling *= max(idle / THINKING_SECONDS, 1)
        gradual = min(max(idle / 10, self.shortest), ceiling, LONGEST)
        return max(gradual, server_gap * self.games)
