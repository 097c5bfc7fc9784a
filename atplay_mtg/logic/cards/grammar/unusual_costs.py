"""Costs that turn on a hand's contents, a graveyard's order or the color of X."""

from collections.abc import Callable

from ...rules import filters as f
from ...rules.abilities import Ability, Activated
from ...rules.amounts import Stat, times
from ...rules.casting.alternatives import Alternative
from ...rules.casting.total_cost import ExtraCost
from ...rules.effects.life_totals import GainLife
from ...rules.effects.marking import RemoveCounters
from ...rules.effects.unusual_costs import HoldCards, OnlyOnX, RevealHand, TopOfGraveyard
from ...rules.mana.symbols import price
from ...rules.mentions import Noted
from ...rules.payments import PayEnergy, PayGeneric, Perform
from ...rules.selectors import Both, Noun, Some
from ...rules.spending import Spend, SpendAll
from ...rules.vocabulary import THIS, YOU, Amount, Condition, Cost, Quantity, Ref
from ..patterns import phrases, rule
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


@rule("cost_part", "discard (a|an) <noun> and another card")
def _discard_two(first: Noun) -> Cost:
    return combined(HoldCards(2), Spend("discard", first, "hand"), Spend("discard", None, "hand"))


@rule("price", "<mana> plus an additional <mana> for each <each>")
def _growing_price(base: str, step: str, count: Amount) -> Cost | None:
    each = price(step)
    plain = not each.symbols and "X" not in base + step
    return PayGeneric(base, times(each.generic, count)) if plain else None


@rule(
    "static", "if <condition> , rather than pay ~ 's mana cost , you may have <player> gain <life>"
)
def _gift_of_life(condition: Condition, who: Ref, amount: Quantity) -> Ability:
    cost = Perform(GainLife(who, amount))
    return Alternative("alternative", cost, condition=condition, zone="hand")


rule("cost_part", "choose (a|an) <noun>")(
    lambda noun: Spend("choose", noun) if f.ControlledBy(YOU) in noun.tests else None
)
phrases(
    "term",
    {
        "the power of the creature you chose or the card you revealed": Stat(
            "power", Both((Noted("chosen"), Noted("revealed")))
        )
    },
)


@rule("cost_part", "remove <count> counter(s) from <one_object>")
def _remove_any_kind(count: Quantity, holder: Ref) -> Cost | None:
    if isinstance(holder, Some) and count == holder.least == holder.most == 1:
        own = f.ControlledBy(YOU) in holder.what.tests
        marked = holder.but(what=holder.what.plus(f.HasCounters()))
        return Perform(RemoveCounters(1, "", marked)) if own else None
    plain = holder == THIS and isinstance(count, int)
    return Perform(RemoveCounters(count, "", THIS)) if plain else None
