"""Additional and alternative costs, cost changes, and text that asks how a spell was cast."""

from collections.abc import Callable
from typing import Any

from ....rules.abilities import Ability, Activated, Static
from ....rules.casting.alternatives import Alternative, CastFrom, CastWith, WasCastWith
from ....rules.casting.as_cast import AsCast
from ....rules.casting.discounts import Cheaper, Reprice, Whether
from ....rules.casting.foreseen_targets import ExtraTargets, WillTarget
from ....rules.casting.total_cost import ExtraCost, MostX, OffersCost
from ....rules.casting.ways import CastRestriction
from ....rules.costs.basic import NO_COST, Costs, PayMana
from ....rules.costs.limits_on_mana import OnlyOnX
from ....rules.costs.resources import OnlyIf, PayLife, Perform
from ....rules.costs.spending import Spend
from ....rules.effects.life_totals import GainLife
from ....rules.engine.notes import CostNote, note_about
from ....rules.keywords.convoke import TapToPay
from ....rules.keywords.delve import Delve
from ....rules.mana.mana_pool import TRACED_SOURCES
from ....rules.mana.spent import ManaFrom, ManaSpent
from ....rules.replacements.entering import EntersWithCounters, as_it_enters
from ....rules.text import filters
from ....rules.text.amounts import Bound, Count, Fraction, Stat, times
from ....rules.text.conditions import And, Compare, Is, Not, Or
from ....rules.text.filters import ControlledBy, Targeting
from ....rules.text.mentions import Noted, NotedNumber
from ....rules.text.selectors import OPPONENT, Both, Every, Noun, Some
from ....rules.text.vocabulary import (
    THIS,
    YOU,
    Amount,
    Condition,
    Cost,
    Filter,
    Quantity,
    Ref,
    Rule,
)
from ...patterns import phrases, rule
from ...trees import contains
from ..keywords.kit import Priced, keyword
from .costs import combined

_ADDITIONAL = "as an additional cost to cast ~ ,"
_RATHER = "rather than pay ~ 's mana cost"


def on_spell(rule: Rule, condition: Condition | None = None) -> Static:
    return Static(THIS, (rule,), condition, zone="stack")


rule("static", f"{_ADDITIONAL} <cost>")(lambda cost: ExtraCost(cost, zone="stack"))


@rule("static", f"{_ADDITIONAL} you may <cost>")
def _optional(cost: Cost) -> Ability:
    return ExtraCost(cost, "extra", zone="stack")


def optional_cost(name: CostNote, priced: Priced, *, repeatable: bool = False) -> ExtraCost:
    return ExtraCost(priced[0], name, repeatable, zone="stack", text=name.capitalize() + priced[1])


@rule("keyword", "<=kicker|multikicker> <keyword_price>")
def _kicker(name: str, priced: Priced) -> Ability | None:
    """CR 702.33"""
    return keyword("kicker", optional_cost("kicker", priced, repeatable=name != "kicker"))


@rule("keyword", "kicker <mana> and/or <mana>")
def _two_kickers(*costs: str) -> Ability | None:
    kickers = [optional_cost("kicker", (PayMana(mana), f" {mana}")) for mana in costs]
    return keyword("kicker", *kickers)


@rule("static", f"[if <condition> ,] you may <cost> {_RATHER}")
def _alternative(condition: Condition | None, cost: Cost) -> Ability:
    return Alternative("alternative", cost, condition=condition, zone="hand")


@rule("static", f"you may <cost> {_RATHER} if <condition>")
def _alternative_if(cost: Cost, condition: Condition) -> Ability:
    return _alternative(condition, cost)


@rule("static", "if <condition> , you may cast ~ without paying its mana cost")
def _free(condition: Condition) -> Ability:
    return _alternative(condition, NO_COST)


@rule("static", "you may cast ~ as though it had flash if you pay <mana> more to cast it")
def _hurried(mana: str) -> Ability:
    return Alternative("flash", extra=PayMana(mana), flash=True, zone="hand")


@rule("static", "you may cast ~ as though it had flash if <condition>")
@rule("static", "(if|as long as) <condition> , you may cast ~ as though it had flash")
def _flash_if(condition: Condition) -> Ability | None:
    if contains(condition, filters.Targeting):
        return None
    if contains(condition, WillTarget):  # Judged again once targets are chosen (CR 601.2e).
        return Alternative("flash", extra=OnlyIf(condition), flash=True, zone="hand")
    return Alternative("flash", condition=condition, flash=True, zone="hand")


rule("cast_limit", "only if <condition>", "only <moment>")(lambda condition: condition)


@rule("static", "cast ~ <cast_limit,and>")
def _restriction(conditions: tuple[Condition, ...]) -> Ability:
    return CastRestriction(And(conditions) if conditions[1:] else conditions[0], zone="stack")


# Cost changes


@rule("repricing", "<mana> <=less|more> to cast [for each <each>]")
@rule("ability_repricing", "<mana> <=less|more> to activate [for each <each>]")
def _repricing(mana: str, way: str, count: Amount | None) -> Reprice | None:
    return None if "X" in mana else Reprice(mana, count or 1, way == "more")


@rule("repricing", "{x} <=less|more> to cast , where x is <amount>")
@rule("ability_repricing", "{x} <=less|more> to activate , where x is <amount>")
def _repricing_by(way: str, amount: Quantity) -> Reprice:
    return Reprice("{1}", amount, way == "more")


rule("price_condition", "(if|as long as) <condition>")(lambda condition: condition)
rule("price_condition", "<moment>", wins_ties=True)(lambda condition: condition)


@rule("static", "~ costs <repricing> [<price_condition>]")
def _own_cost(change: Reprice, condition: Condition | None) -> Ability:
    if isinstance(condition, WillTarget) and change.more:
        condition = condition.but(must=True)
    if condition is not None:
        change = change.but(times=times(change.times, Whether(condition)))
    return on_spell(change)


@rule("static", "<price_condition> , (~|it) costs <repricing>")
def _own_cost_if(condition: Condition, change: Reprice) -> Ability:
    return _own_cost(change, condition)


@rule("fact", "(it|~) targets <ref>")
def _targets(these: Ref) -> Condition | None:
    return WillTarget(these) if isinstance(these, Some) and these.least == 1 else None


@rule("static", "~ costs <mana> more to cast for each target beyond the first")
def _strive(mana: str) -> Ability:
    return on_spell(Reprice(mana, ExtraTargets(), more=True))


rule("qualifier", "<player> cast(s)")(lambda who: filters.ControlledBy(who))


@rule("qualifier", "<player> cast(s) from <cast_origin>")
def _cast_from(who: Ref, origin: Filter) -> Filter:
    return filters.AllOf((filters.ControlledBy(who), origin))


phrases(
    "cast_origin",
    {
        "your hand": CastFrom("hand"),
        "a graveyard": CastFrom("graveyard"),
        "your graveyard": filters.AllOf((CastFrom("graveyard"), filters.OwnedBy(YOU))),
        "exile": CastFrom("exile"),
        "graveyards": CastFrom("graveyard"),
        "graveyards or [from] exile": filters.AnyOf((CastFrom("graveyard"), CastFrom("exile"))),
        "graveyards or libraries": filters.AnyOf((CastFrom("graveyard"), CastFrom("library"))),
        "anywhere other than (your hand|their hands)": CastFrom("hand", elsewhere=True),
    },
)


@rule("static", "<object> cost(s) <repricing> [<price_condition>]")
def _spells_cost(spells: Ref, change: Reprice, condition: Condition | None) -> Ability | None:
    if not isinstance(spells, Every) or spells.what.zones != ("stack",):
        return None
    return Static(spells, (change,), condition)


@rule("line", "<static> . this effect <=reduces only the amount of colored mana you pay> .")
@rule(
    "line", "<static> . this effect <=can't reduce the mana in that cost to less than one mana> ."
)
def _bounded(static: Ability, words: str) -> Ability | None:
    if not isinstance(static, Static) or not isinstance(static.changes[0], Reprice):
        return None
    flag = "colored_only" if words.startswith("reduces") else "keeps_one"
    return static.but(changes=(static.changes[0].but(**{flag: True}),))


@rule("static", "activated abilities of <object> cost <ability_repricing>")
def _abilities_cost(sources: Ref, change: Reprice) -> Ability | None:
    if isinstance(sources, Some) or contains(sources, Targeting):  # It would test the source.
        return None
    return Static(sources, (change.but(abilities="any"),))


@rule(
    "static",
    "<=equip|cycling|ninjutsu> (abilities you activate|costs you pay) cost <mana> less [to"
    " activate]",
)
def _keyword_costs(kind: str, mana: str) -> Ability:
    return Static(Every(Noun((filters.ControlledBy(YOU),), ())), (Reprice(mana, abilities=kind),))


@rule("keyword", "affinity for <nouns>")
def _affinity(noun: Noun) -> Ability | None:
    """CR 702.41"""
    return keyword(
        "affinity", on_spell(Reprice("{1}", Count(noun.plus(filters.ControlledBy(YOU)))))
    )


phrases(
    "keyword",
    {
        "convoke": keyword("convoke", on_spell(TapToPay(filters.CREATURE, colored=True))),
        "improvise": keyword("improvise", on_spell(TapToPay(filters.ARTIFACT))),
        "delve": keyword("delve", on_spell(Delve())),
        "undaunted": keyword("undaunted", on_spell(Reprice("{1}", Count(OPPONENT)))),
    },
)

# How it was cast

_PAID = "sneak|surge|prowl|spectacle|madness|freerunning|mayhem|emerge|warp|blitz|dash|evoke"
phrases("paid_as", {"kicked": "kicker", "bargained": "bargain", "foretold": "foretold"})
phrases("paid_as", {"cast using teamwork": "teamwork", "cast using web-slinging": "web-slinging"})
phrases("adjective", {"kicked": WasCastWith("kicker")})
rule("fact", "<one_object> was <paid_as>")(lambda these, name: CastWith(name, these))
rule("fact", "<one_object> wasn't <paid_as>")(lambda these, name: Not(CastWith(name, these)))
rule("fact", f"<its> <={_PAID}> cost was paid")(lambda these, name: CastWith(name, these))
rule("fact", "<one_object> escaped")(lambda these: CastWith("escape", these))
rule("fact", "<one_object> was kicked with its <mana> kicker")(
    lambda these, mana: CastWith(note_about("Kicker", mana), these)
)


@rule("fact", "the <mana> cost was paid")
def _paid_alternative(_mana: str) -> Condition:
    return CastWith("alternative")


phrases(
    "fact",
    {
        "(~ 's|its) additional cost was paid": CastWith("extra"),
        "evidence was collected|a dragon was beheld": CastWith("extra"),
        "the gift was promised": CastWith("gift"),
        "the gift wasn't promised": Not(CastWith("gift")),
    },
)
phrases("each", {"time (it|he|she|~) was kicked": NotedNumber("kicker")})
phrases("plural_count", {"times (it|he|she|~) was kicked": NotedNumber("kicker")})


@rule("fact", "(you cast <one_object>|<one_object> was cast) [from <cast_origin>]")
def _was_cast(first: Ref | None, second: Ref | None, origin: Filter | None) -> Condition | None:
    these = first or second
    return None if isinstance(these, Some | Every | None) else Is(these, origin or CastFrom())


@rule("fact", "(you didn't cast <one_object>|<one_object> wasn't cast) [from <cast_origin>]")
def _was_not_cast(*parts: Any) -> Condition | None:
    cast = _was_cast(*parts)
    return cast and Not(cast)


_SPENT = "spent to cast <one_object>"
rule("term", f"the amount of mana {_SPENT}")(ManaSpent)
phrases(
    "term",
    {
        "the power of the creature you chose or the card you revealed": Stat(
            "power", Both((Noted("chosen"), Noted("revealed")))
        )
    },
)
rule("plural_count", f"colors of mana {_SPENT}")(lambda spell: ManaSpent(spell, "colors"))
rule("each", f"color of mana {_SPENT}")(lambda spell: ManaSpent(spell, "colors"))
rule("each", f"mana {_SPENT}")(ManaSpent)


@rule("each", f"mana from (a|an) <subtype> {_SPENT}")
def _mana_from(subtype: str, spell: Ref | None) -> Amount | None:
    return ManaFrom(subtype, spell) if subtype in TRACED_SOURCES else None


@rule("fact", f"mana from (a|an) <subtype> was ({_SPENT}|spent to activate this ability)")
def _any_mana_from(subtype: str, spell: Ref | None) -> Condition | None:
    spent = _mana_from(subtype, spell)
    return Compare(spent, Bound(">=", 1)) if spent else None


@rule("each", f"<produced> {_SPENT}")
def _each_lot_spent(kinds: str, spell: Ref) -> Amount | None:
    return Fraction(ManaSpent(spell, kinds[0]), len(kinds), False) if len(set(kinds)) == 1 else None


@rule("fact", f"<produced> <=was|wasn't> {_SPENT}")
def _spent(kinds: str, verb: str, spell: Ref) -> Condition:
    each = [
        Compare(ManaSpent(spell, kind), Bound(">=", kinds.count(kind)))
        for kind in dict.fromkeys(kinds)
    ]
    spent = And(tuple(each)) if each[1:] else each[0]
    return spent if verb == "was" else Not(spent)


@rule("fact", f"<how_many> [<color>] mana was {_SPENT}")
def _spent_enough(bound: Bound, color: str | None, spell: Ref) -> Condition:
    return Compare(ManaSpent(spell, color or ""), bound)


@rule(
    "line",
    f"{_ADDITIONAL} you may <cost_part> . ~ costs <mana> less to cast for each <noun>"
    f" <participle> this way .",
)
def _each_for_a_discount(
    cost: Cost, mana: str, noun: Noun, verb: str
) -> tuple[Ability, ...] | None:
    if not (isinstance(cost, Spend) and cost.or_more and verb.startswith(cost.verb)):
        return None
    spent = [*cost.what.walk()] if cost.what else []
    if any(test not in (*spent, filters.IsCard(), filters.IsPermanent()) for test in noun.tests):
        return None  # Only some of what is spent would count.
    once = ExtraCost(cost.but(count=1, or_more=False), "extra", repeatable=True, zone="stack")
    return once, on_spell(Reprice(mana, NotedNumber("extra")))


phrases("fact", {"it 's bargained": CastWith("bargain")})
_KINDS = "<=exhaust|power-up|boast|equip>"


@rule("static", f"{_KINDS} abilities [<=you activate>] of <nouns> cost <ability_repricing>")
def _kind_costs(kind: str, yours: str | None, sources: Noun, change: Reprice) -> Ability:
    affected = sources.plus(filters.ControlledBy(YOU)) if yours else sources
    return Static(Every(affected), (change.but(abilities=kind),))


@rule(
    "static",
    "activated abilities [of <nouns>] cost <ability_repricing> unless they 're mana abilities",
)
def _nonmana_costs(sources: Noun | None, change: Reprice) -> Ability:
    anywhere = sources is None or "stack" in sources.zones
    noun = Noun(sources.tests if sources else (), () if anywhere else ("battlefield",))
    return Static(Every(noun), (change.but(abilities="nonmana"),))


@rule("keyword", "sunburst")
def _sunburst() -> Ability | None:
    """CR 702.44"""
    colors, creature = ManaSpent(THIS, "colors"), Is(THIS, filters.CREATURE)
    return keyword(
        "sunburst",
        as_it_enters(EntersWithCounters("+1/+1", colors), creature),
        as_it_enters(EntersWithCounters("charge", colors), Not(creature)),
    )


phrases("each", {"creature that convoked (it|~)": NotedNumber("convoked")})
phrases("plural_count", {"creatures that convoked (it|~)": NotedNumber("convoked")})
phrases("one_object", {"each creature that convoked (it|~)": Noted("convoked")})


rule("only_on_x", "spend only <color,and/or> mana on x")(lambda colors: OnlyOnX("/".join(colors)))
rule("static", "<only_on_x>")(lambda cost: ExtraCost(cost, zone="stack"))


@rule(
    "static", "if <condition> , rather than pay ~ 's mana cost , you may have <player> gain <life>"
)
def _gift_of_life(condition: Condition, who: Ref, amount: Quantity) -> Ability:
    cost = Perform(GainLife(who, amount))
    return Alternative("alternative", cost, condition=condition, zone="hand")


@rule("activation_rider", "<only_on_x> .")
def _only_on_x(cost: Cost) -> tuple[Callable[[Activated], Activated], ...]:
    return (lambda ability: ability.but(cost=combined(ability.cost, cost)),)


@rule("static", "x can't be greater than <amount>")
def _most_x(most: Quantity) -> Ability:
    return ExtraCost(MostX(most), zone="stack")


@rule(
    "line",
    "as an additional cost to cast <nouns> , you may pay <number> life . those spells cost <mana>"
    " less to cast if you paid life this way . this effect reduces only the amount of <color> mana"
    " you pay .",
)
def _life_for_mana(spells: Noun, life: Quantity, mana: str, color: str) -> Ability | None:
    cost = Costs((PayLife(life), Cheaper(mana, colored_only=True)))
    offer = OffersCost(ExtraCost(cost, "granted cost", zone="stack"))
    yours = Every(spells.plus(ControlledBy(YOU)))
    return Static(yours, (offer,)) if mana == f"{{{color}}}" else None


@rule("fact", "you controlled (a|an) <noun> as you cast ~")
def _controlled_as_cast(noun: Noun) -> Condition:
    return Compare(AsCast(Count(noun.plus(ControlledBy(YOU)))), Bound(">=", 1))


@rule("fact", "you revealed a dragon card or controlled a dragon as you cast ~")
def _had_a_dragon() -> Condition:
    return Or((CastWith("extra"), _controlled_as_cast(Noun((filters.OfSubtype("Dragon"),)))))


rule("amount", "<amount> as you cast ~")(AsCast)
