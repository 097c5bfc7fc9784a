"""Answers beyond the obvious ones, for questions that have too many to try."""

from ....logic.rules.engine.game import Game
from ....logic.rules.engine.requests import Answer, Choose
from ..candidates import Worth, candidates

_FEW = 5


def numbers_to_try(game: Game, question: Choose) -> list[Answer]:
    """The most, then just enough for each of the opponents' dearest permanents, then others."""
    if question.most - question.least < _FEW:
        return [(str(n),) for n in range(question.most, question.least - 1, -1)]
    theirs = [each for each in game.battlefield if game.controller(each) != question.player]
    cards = sorted(map(game.characteristics, theirs), key=lambda card: -card.mana_value)
    sizes = [n for card in cards for n in (card.mana_value, card.toughness) if n]
    enough = [(str(n),) for n in dict.fromkeys(sizes) if question.least <= n <= question.most]
    most, *others = candidates(game, question)
    return list(dict.fromkeys([most, *enough[:3], *others]))


def near_misses(question: Choose, answer: Answer, worth: Worth) -> list[Answer]:
    """With one card swapped for the next in line. Cards were ranked alone, but work together."""
    worths = {option.key: worth(option.entity) for option in question.options}
    if len(answer) < 2 or not all(key in worths for key in answer):
        return []
    rest = [key for key in worths if key not in answer]
    rest.sort(key=lambda key: abs(worths[key] - worths[answer[-1]]))
    swaps = [(*answer[:-1], key) for key in rest[:2]]
    return swaps + [(*answer[:-2], answer[-1], key) for key in rest[:1]]
