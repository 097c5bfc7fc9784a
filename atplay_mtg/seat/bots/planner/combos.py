"""Cards that put others onto the battlefield without casting them, and the cards that they fit.

Each half is worth more for having the other, so the bot keeps them, searches for the missing one,
and discards or mills the one that belongs in the graveyard.
"""

from collections.abc import Iterable

from ....logic.rules.characteristics import Characteristics
from ....logic.rules.engine.context import Context
from ....logic.rules.engine.game import Game
from ....logic.rules.terms import Zone
from .text_summary import FreeEntry, read

_IN_DECK, _IN_HAND, _IN_PLAY, _THIS_COMBAT = 0.2, 0.6, 0.8, 1.5


class Combos:
    def __init__(self, me: int, deck: Iterable[Characteristics]) -> None:
        self._me = me
        self._ways = {way: _IN_DECK for card in deck for way in read(card.abilities).free_entries}
        self._fits: dict[tuple[FreeEntry, str], bool] = {}

    def readiness(self, game: Game, hand: Iterable[Characteristics]) -> dict[FreeEntry, float]:
        """The odds of getting to use each. Above 1, it comes with an attack."""
        if not self._ways:
            return {}
        odds = {way: far_off for way, far_off in self._ways.items() if way.zone == "graveyard"}
        odds |= {way: _IN_HAND for card in hand for way in read(card.abilities).free_entries}
        before_combat = (game.state.active, game.state.step) == (self._me, "main1")
        for text in [read(game.characteristics(i).abilities) for i in game.permanents(self._me)]:
            soon = _THIS_COMBAT if before_combat and text.reanimates_for_combat else _IN_PLAY
            odds |= {way: soon for way in text.free_entries if way.repeats}
        return odds

    def odds(self, game: Game, entity: int, zone: Zone, ready: dict[FreeEntry, float]) -> float:
        """Of one of the bot's cards being put onto the battlefield, if it were in that zone."""
        usable = [way for way in ready if way.zone == zone and self._fit(game, entity, way)]
        return max([ready[way] / (1 + way.copies) for way in usable], default=0.0)

    def _fit(self, game: Game, entity: int, way: FreeEntry) -> bool:
        card = game.characteristics(entity)
        if (key := (way, card.name)) not in self._fits:
            ctx = Context(game, entity, self._me)
            self._fits[key] = card.is_permanent and all(t.matches(ctx, entity) for t in way.tests)
        return self._fits[key]
