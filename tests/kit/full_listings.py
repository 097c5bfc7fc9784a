"""A test mode for the shortlist: trying every card against every rule must list the same plays."""

from contextlib import contextmanager
from unittest.mock import patch

from atplay_mtg.logic.rules.casting import plays
from atplay_mtg.logic.rules.casting.shortlist import cards_in_reach


def _every_card(game, player):
    cards = [game.obj(card) for card in cards_in_reach(game, player)]
    return [(obj, None) for obj in cards if not game.is_unopened(obj.id)]


@contextmanager
def comparing_listings():
    options = plays.options

    def checked(game, player, **which):
        listed = list(options(game, player, **which))
        with patch.object(plays, "shortlist", _every_card):
            in_full = list(options(game, player, **which))
        assert [o[:3] for o in listed] == [o[:3] for o in in_full], "the shortlist is wrong"
        return iter(listed)

    with patch.object(plays, "options", checked):
        yield
