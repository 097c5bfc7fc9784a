"""What follows a noun to narrow it: "you control", "with flying", "that's attacking you"."""

from ....rules.characteristics import BASIC_LAND_TYPES
from ....rules.text import filters
from ....rules.text.amounts import (
    Bound,
    CountersAre,
    Stat,
    StatExceeds,
    StatIs,
)
from ....rules.text.conditions import TotalSizeIs
from ....rules.text.filters import CostIs, HasAdventure
from ....rules.text.having_abilities import HasNoAbilities
from ....rules.text.history import Happening, Underwent
from ....rules.text.selectors import Every, Noun, Some
from ....rules.text.vocabulary import YOU, Filter, Quantity, Ref
from ...patterns import include, phrases, rule
from ...pronouns import IT, Pronoun

_KEYWORDS = """flying, first strike, double strike, deathtouch, defender, haste, hexproof, reach,
    indestructible, lifelink, menace, trample, vigilance, flash, shadow, horsemanship, infect,
    fear, flanking, banding, islandwalk, swampwalk, forestwalk, mountainwalk, plainswalk,
    flashback, cycling, morph, kicker, toxic, changeling, persist, undying, madness, convoke,
    shroud, ward, prowess, modular, decayed, unearth, disturb, mutate, suspend, phasing, devoid,
    skulk, intimidate, cascade, vanishing, fading, echo, escape, foretell, exalted, wither"""
_STAT = "<=power|toughness|mana value>"

phrases("ability_name", {name.strip(): name.strip() for name in _KEYWORDS.split(",")})
rule("qualifier", "<player> control(s)", "that <player> control(s)")(filters.ControlledBy)
rule("qualifier", "<player> own(s)")(filters.OwnedBy)
rule("qualifier", "<player> (don't|doesn't) control")(
    lambda who: filters.Non(filters.ControlledBy(who))
)
rule("qualifier", "<player> (don't|doesn't) own")(lambda who: filters.Non(filters.OwnedBy(who)))
rule("qualifier", "named <name>")(lambda name: filters.Named(name))
rule("qualifier", "not named <name>")(lambda name: filters.Non(filters.Named(name)))
rule("qualifier", "that target(s) <ref>")(lambda these: filters.Targeting(these))
rule("qualifier", "that target(s) only <ref>")(lambda these: filters.Targeting(these, only=True))
rule("qualifier", "with <feature>", "that (has|have) <feature>")(lambda test: test)
rule("qualifier", "without <feature>", "that (doesn't|don't) have <feature>")(
    lambda t: filters.Non(t)
)
rule("qualifier", "that ('s|is|are) <state>")(lambda test: test)
rule("qualifier", "that (isn't|aren't|'s not) <state>")(lambda test: filters.Non(test))
include("qualifier", "relation")
phrases(
    "qualifier",
    {
        "you [both] own and control": filters.AllOf(
            (filters.OwnedBy(YOU), filters.ControlledBy(YOU))
        ),
        "you control but don't own": filters.AllOf(
            (filters.ControlledBy(YOU), filters.Non(filters.OwnedBy(YOU)))
        ),
    },
)

rule("relation", "attacking <ref>")(lambda whom: filters.IsAttacking(whom))
rule("relation", "blocking <object>")(lambda whom: filters.IsBlocking(whom))
rule("relation", "blocked by <object>")(lambda whom: filters.IsBlocked(whom))
rule("relation", "attached to <ref>")(lambda host: filters.AttachedTo(host))


@rule("qualifier", "other than <one_object>")
def _other_than(these: Ref) -> Filter:
    return filters.Non(
        filters.all_of(*these.what.tests) if isinstance(these, Some) else filters.Among(these)
    )


@rule("relation", "blocking or blocked by <object>")
def _in_combat_with(other: Ref) -> Filter:
    return filters.AnyOf((filters.IsBlocking(other), filters.IsBlocked(other)))


@rule("qualifier", "that share(s) a <=color|creature type|card type> with <object>")
def _shares(quality: str, these: Ref) -> Filter:
    return filters.Shares(quality, these)


phrases(
    "qualifier",
    {
        "that are instant cards , sorcery cards , and/or have an adventure": filters.AnyOf(
            (filters.OfType("Instant"), filters.OfType("Sorcery"), HasAdventure())
        )
    },
)


phrases("qualifier", {"you already control": filters.ControlledBy(YOU)})


include("state", "alternatives", "relation")
phrases(
    "state",
    {"one or more colors": filters.ColorCount(1, 5), "all colors": filters.ColorCount(5, 5)},
)
rule("state", "<adjective> and <adjective>", "both <adjective> and <adjective>")(filters.all_of)


@rule("state", "(a|an) <noun>", "<nouns>")
def _kind(noun: Noun) -> Filter:
    return filters.all_of(*noun.tests)


@rule("state", "(a|an) <noun> or (a|an) <noun>")
def _either_kind(first: Noun, second: Noun) -> Filter:
    return filters.AnyOf((_kind(first), _kind(second)))


@rule("feature", "<ability_name,or|and/or>")
def _keywords(names: tuple[str, ...]) -> Filter:
    return filters.any_of(*map(filters.HasKeyword, names))


@rule("feature", f"[a] {_STAT} [of] <comparison>")
def _stat(stat: str, bound: Bound) -> Filter:
    return StatIs(stat, bound)


@rule("feature", "power or toughness <comparison>")
def _either_stat(bound: Bound) -> Filter:
    return filters.AnyOf((StatIs("power", bound), StatIs("toughness", bound)))


@rule("feature", f"{_STAT} <number> or <number>")
def _either_value(stat: str, first: Quantity, second: Quantity) -> Filter:
    return filters.AnyOf((StatIs(stat, Bound("=", first)), StatIs(stat, Bound("=", second))))


@rule("feature", f"<=lesser|greater|equal or lesser> {_STAT}")
def _relative(relation: str, stat: str) -> Filter:
    sign = {"lesser": "<", "greater": ">", "equal or lesser": "<="}[relation]
    return StatIs(stat, Bound(sign, Stat(stat, IT)))


@rule("feature", f"the <=greatest|least|lowest|highest> {_STAT} among <nouns>")
def _extreme(how: str, stat: str, among: Noun) -> Filter:
    how = "greatest" if how in ("greatest", "highest") else "least"
    extreme = StatIs(stat, Bound("=", Stat(stat, Every(among), how)))
    # It is one of them, so another player's that only ties with it will not do.
    theirs = [test for test in among.tests if isinstance(test, filters.ControlledBy)]
    return filters.all_of(extreme, *(test for test in theirs if not test.may_target))


phrases("feature", {"toughness greater than its power": StatExceeds("toughness", "power")})


@rule("feature", "[a|an|one or more] [<counter>] counter(s) on (it|them|him|her)")
def _has_counter(kind: str | None) -> Filter:
    return filters.HasCounters(kind or "")


@rule("feature", "<how_many> [<counter>] counter(s) on (it|them|him|her)")
def _has_counters(bound: Bound, kind: str | None) -> Filter:
    return CountersAre(kind or "", bound)


phrases(
    "feature",
    {
        "power equal to its toughness": filters.Non(
            filters.AnyOf((StatExceeds("power", "toughness"), StatExceeds("toughness", "power")))
        )
    },
)

_BASIC_TYPE = filters.AnyOf(tuple(map(filters.OfSubtype, BASIC_LAND_TYPES)))
phrases("feature", {"no abilities": HasNoAbilities()})
phrases("qualifier", {"that dealt damage this turn": Underwent(Happening("damage", part="source"))})
phrases("feature", {"a basic land type": _BASIC_TYPE, "an adventure": HasAdventure()})
phrases("feature", {"{x} in (its|their) mana cost(s)": CostIs()})
rule("feature", "mana cost <mana,or>")(CostIs)
rule("feature", "total power and toughness <comparison>")(TotalSizeIs)


@rule("feature", "the same mana value as <object>")
def _same_mana_value(other: Ref) -> Filter | None:
    same = StatIs("mana value", Bound("=", Stat("mana value", other)))
    return same if isinstance(other, Pronoun) else None


@rule("qualifier", "that (doesn't|don't) share a <=color|creature type|card type> with <object>")
def _shares_no(quality: str, these: Ref) -> Filter:
    return filters.Non(filters.Shares(quality, these))


rule("feature", "the same name as <object>")(lambda these: filters.Shares("name", these))


# Base power and toughness (CR 208.4b)

_ABOVE_BASE = StatExceeds("power", "base power")
phrases("feature", {"power greater than its base power": _ABOVE_BASE})
rule("feature", "base power <comparison>")(lambda bound: StatIs("base power", bound))
rule("term", "<its> base power")(lambda it: Stat("base power", it))


@rule("feature", "base power or toughness <comparison>")
def _either_base(bound: Bound) -> Filter:
    return filters.AnyOf((StatIs("base power", bound), StatIs("base toughness", bound)))


@rule("feature", "base power and toughness <base_size>")
def _base_size(size: tuple[Quantity, Quantity]) -> Filter:
    power, toughness = (Bound("=", each) for each in size)
    return filters.AllOf((StatIs("base power", power), StatIs("base toughness", toughness)))
