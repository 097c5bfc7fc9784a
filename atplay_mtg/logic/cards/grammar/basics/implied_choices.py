"""A color or type "of your choice", chosen just before the instruction that uses it."""

from ....rules.effects.searching import Search
from ....rules.text import filters
from ....rules.text.choices import Choice, OfChosen
from ....rules.text.structure import in_order
from ....rules.text.vocabulary import YOU, Effect
from ...patterns import phrases, rule
from ...pronouns import Pronoun
from ...trees import contains, substitute

# Nothing binds this pronoun, so a reading that leaves the choice unmade is refused.
_UNMADE = {what: filters.Shares(what, Pronoun(verb="of your choice")) for what in ("color", "type")}
phrases("qualifier", {"of the color of your choice": _UNMADE["color"]})
phrases("qualifier", {"of the creature type of your choice": _UNMADE["type"]})


@rule("clause", "<joined>")
def _choosing_first(effect: Effect) -> Effect | None:
    if not effect.has_any(filters.Shares):
        return None
    what = next((what for what, test in _UNMADE.items() if contains(effect, test)), None)
    if what is None or effect.may_target:
        return None
    return in_order(Choice(what, who=YOU), substitute(effect, _UNMADE[what], OfChosen(what)))


@rule("effects", "<effects> [then] <clause> .", wins_ties=True)
def _name_of_that_card(earlier: Effect, effect: Effect) -> Effect | None:
    """Where no name was chosen, a search for "that name" means the last card's."""
    if not (contains(effect, Search) and contains(effect, OfChosen("name"))):
        return None
    named = substitute(effect, OfChosen("name"), filters.Shares("name", Pronoun("card")))
    return None if contains(earlier, Choice) else in_order(earlier, named)
