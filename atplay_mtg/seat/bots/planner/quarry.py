"""How much of what a player is likely to play an answer could hit."""

from collections import Counter

from ....logic.rules.engine.context import Context
from ....logic.rules.engine.game import Game
from ....logic.rules.text.vocabulary import Filter

_SEEN, _IN_PLAY = 4, 12  # Beside a card of the bot's own deck, which stands in for the unseen.


class Quarry:
    """Made while the bot's own cards are visible."""

    def __init__(self, game: Game, me: int) -> None:
        self._game, self._me = game, me
        self._one_of: dict[str, int] = {}
        self._mine, self._theirs = Counter[str](), Counter[str]()
        self._known, self._shares = game.known, dict[tuple[object, bool], float]()
        for entity in (*game.zone("library", me), *game.zone("graveyard"), *game.battlefield):
            card, obj = game.characteristics(entity), game.obj(entity)
            if card.is_permanent and "Land" not in card.types:
                self._one_of.setdefault(card.name, entity)
                seen = _IN_PLAY if obj.zone == "battlefield" else _SEEN
                self._theirs[card.name] += 1 if obj.owner == me else seen
                self._mine[card.name] += seen * (obj.owner == me)

    def share(self, tests: tuple[Filter, ...], caster: int) -> float:
        """Of the nonland permanents of the caster's opponents."""
        counts = self._theirs if caster == self._me else self._mine
        if not tests or not counts.total():
            return 1.0
        if (key := (tests, caster == self._me)) not in self._shares:
            with self._game.seeing(self._known):
                hit = sum([n for name, n in counts.items() if self._fits(name, tests)])
            self._shares[key] = hit / counts.total()
        return self._shares[key]

    def _fits(self, name: str, tests: tuple[Filter, ...]) -> bool:
        ctx = Context(self._game, self._one_of[name], self._me)
        return all(test.matches(ctx, ctx.source) for test in tests)
