"""Recover and ripple, in the words that define them."""

from ...rules.abilities import Ability
from ...rules.vocabulary import Quantity
from ..patterns import rule
from .keyword_kit import keyword, said


@rule("keyword", "recover <mana>")
def _recover(mana: str) -> Ability | None:
    """CR 702.59"""
    return keyword(
        "recover",
        said(
            f"When a creature is put into your graveyard from the battlefield, you may pay {mana}."
            " If you do, return ~ from your graveyard to your hand."
            " Otherwise, exile ~ from your graveyard.",
            zone="graveyard",
        ),
    )


@rule("keyword", "ripple <number>")
def _ripple(count: Quantity) -> Ability | None:
    """CR 702.60"""
    return keyword(
        "ripple",
        said(
            f"When you cast ~, you may reveal the top {count} cards of your library. You may cast"
            " any number of spells with the same name as ~ from among them without paying their"
            " mana costs. Put the rest on the bottom of your library in any order."
        ),
    )
