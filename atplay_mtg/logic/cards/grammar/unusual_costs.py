"""Costs that turn on a hand's contents, a graveyard's order or the color of X."""

from collections.abc import Callable

from ...rules.abilities import Ability, Activated
from ...rules.casting.alternatives import Alternative
from ...rules.casting.total_cost import ExtraCost
from ...rules.effects.unusual_costs import OnlyOnX, RevealHand, TopOfGraveyard
from ...rules.payments import PayEnergy
from ...rules.selectors import Noun
from ...rules.spending import SpendAll
from ...rules.vocabulary import YOU, Cost, Quantity, Ref
from ..patterns import rule
from .costs import combined


@rule(
    "static",
    "if you have no <nouns> in hand , you may reveal your hand rather than pay ~ 's mana cost",
)
def _reveal_instead(lacking: Noun) -> Ability:
    return Alternative("alternative", RevealHand(lacking), zone="hand")


rule("only_on_x", "spend only <color,and/or> mana on x")(lambda colors: OnlyOnX("/".join(colors)))
rule("static", "<only_on_x>")(lambda cost: ExtraCost(cost, zone="stack"))


@rule("activation_rider", "<only_on_x> .")
def _only_on_x(cost: Cost) -> tuple[Callable[[Activated], Activated], ...]:
    return (lambda ability: ability.but(cost=combined(ability.cost, cost)),)


rule("payment", "an amount of {e} equal to <amount>")(PayEnergy)


@rule("topmost", "the top [<number>] <filter> of <whose> graveyard")
def _topmost(count: Quantity | None, noun: Noun, whose: Ref) -> Ref | None:
    count = count or 1
    return TopOfGraveyard(count, noun, whose) if isinstance(count, int) else None


rule("cards", "<topmost>")(lambda cards: cards)


@rule("cost_part", "exile <topmost>")
def _exile_topmost(cards: TopOfGraveyard) -> Cost | None:
    return SpendAll("exile", cards) if cards.whose == YOU else None
