"""A bot making a seat's choices."""

from contextlib import suppress
from random import Random

from ..logic.rules.engine.requests import Illegal
from ..records.releases import current_logic
from .bots import Stuck, blind_answers, make_bot
from .player import Player


class Autoplay:
    def __init__(self, kind: str = "default", rng: Random | None = None) -> None:
        self._rng = rng or Random()
        self._bot = make_bot(kind, self._rng)

    def choose(self, player: Player) -> None:
        """Answers until the player needs someone else."""
        if player.sideboarding and player.deck:
            player.sideboard(player.deck.main)
        while player.choosing:
            if player.verifier.logic is current_logic():
                self._bot.act(player.referee, player.known, player.answer, player.undo)
            else:
                self._choose_blindly(player, player.choices() or {})

    def _choose_blindly(self, player: Player, choices: dict[str, object]) -> None:
        """An older release shows its questions only as JSON."""
        for answer in blind_answers(choices, self._rng):
            with suppress(Illegal):
                return player.answer(answer)
        if not player.can_undo:
            raise Stuck("the bot finds no legal answer")
        return player.undo()
