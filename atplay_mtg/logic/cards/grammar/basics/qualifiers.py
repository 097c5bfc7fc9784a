"""What follows a noun to narrow it: "you control", "with flying", "that's attacking you"."""

from ....rules.characteristics import BASIC_LAND_TYPES
from ....rules.text import filters as f
from ....rules.text.amounts import (
    Bound,
    Count,
    CountersAre,
    Stat,
    StatExceeds,
    StatIs,
    ValueAgainstOwn,
)
from ....rules.text.conditions import TotalSizeIs
from ....rules.text.filters import CostIs, HasAdventure
from ....rules.text.mentions import ACTOR
from ....rules.text.selectors import Every, Noun, Some
from ....rules.text.vocabulary import YOU, Filter, Quantity, Ref
from ...patterns import include, phrases, rule
from ...pronouns import IT, Pronoun

_KEYWORDS = """flying, first strike, double strike, deathtouch, defender, haste, hexproof, reach,
    indestructible, lifelink, menace, trample, vigilance, flash, shadow, horsemanship, infect,
    fear, flanking, banding, islandwalk, swampwalk, forestwalk, mountainwalk, plainswalk,
    flashback, cycling, morph, kicker, toxic, changeling, persist, undying, madness, convoke,
    shroud, ward, prowess, modular, decayed, unearth, disturb, mutate, suspend, phasing, devoid,
    skulk, intimidate"""
_STAT = "<=power|toughness|mana value>"

phrases("ability_name", {name.strip(): name.strip() for name in _KEYWORDS.split(",")})
rule("qualifier", "<player> control(s)")(lambda who: f.ControlledBy(who))
rule("qualifier", "<player> own(s)")(lambda who: f.OwnedBy(who))
rule("qualifier", "<player> (don't|doesn't) control")(lambda who: f.Non(f.ControlledBy(who)))
rule("qualifier", "<player> (don't|doesn't) own")(lambda who: f.Non(f.OwnedBy(who)))
rule("qualifier", "named <name>")(lambda name: f.Named(name))
rule("qualifier", "not named <name>")(lambda name: f.Non(f.Named(name)))
rule("qualifier", "that target(s) <ref>")(lambda these: f.Targeting(these))
rule("qualifier", "that target(s) only <ref>")(lambda these: f.Targeting(these, only=True))
rule("qualifier", "with <feature>", "that (has|have) <feature>")(lambda test: test)
rule("qualifier", "without <feature>", "that (doesn't|don't) have <feature>")(lambda t: f.Non(t))
rule("qualifier", "that ('s|is|are) <state>")(lambda test: test)
rule("qualifier", "that (isn't|aren't|'s not) <state>")(lambda test: f.Non(test))
include("qualifier", "relation")
phrases(
    "qualifier",
    {
        "you [both] own and control": f.AllOf((f.OwnedBy(YOU), f.ControlledBy(YOU))),
        "you control but don't own": f.AllOf((f.ControlledBy(YOU), f.Non(f.OwnedBy(YOU)))),
    },
)

rule("relation", "attacking <ref>")(lambda whom: f.IsAttacking(whom))
rule("relation", "blocking <object>")(lambda whom: f.IsBlocking(whom))
rule("relation", "blocked by <object>")(lambda whom: f.IsBlocked(whom))
rule("relation", "attached to <ref>")(lambda host: f.AttachedTo(host))


@rule("qualifier", "other than <one_object>")
def _other_than(these: Ref) -> Filter:
    return f.Non(f.all_of(*these.what.tests) if isinstance(these, Some) else f.Among(these))


@rule("relation", "blocking or blocked by <object>")
def _in_combat_with(other: Ref) -> Filter:
    return f.AnyOf((f.IsBlocking(other), f.IsBlocked(other)))


@rule("qualifier", "that share(s) a <=color|creature type|card type> with <object>")
@rule("qualifier", "with the same <=name> as <object>")
def _shares(quality: str, these: Ref) -> Filter:
    return f.Shares(quality, these)


phrases(
    "qualifier",
    {
        "that are instant cards , sorcery cards , and/or have an adventure": f.AnyOf(
            (f.OfType("Instant"), f.OfType("Sorcery"), HasAdventure())
        )
    },
)


phrases("qualifier", {"you already control": f.ControlledBy(YOU)})


@rule("qualifier", "that are <subtypes> or are named <name>")
def _of_type_or_name(subtype: str, name: str) -> Filter:
    return f.any_of(f.OfSubtype(subtype), f.Named(name))


include("state", "alternatives", "relation")
phrases("state", {"one or more colors": f.ColorCount(1, 5), "all colors": f.ColorCount(5, 5)})
rule("state", "<adjective> and <adjective>", "both <adjective> and <adjective>")(f.all_of)


@rule("state", "(a|an) <noun>", "<nouns>")
def _kind(noun: Noun) -> Filter:
    return f.all_of(*noun.tests)


@rule("state", "(a|an) <noun> or (a|an) <noun>")
def _either_kind(first: Noun, second: Noun) -> Filter:
    return f.AnyOf((_kind(first), _kind(second)))


@rule("feature", "<ability_name,or|and/or>")
def _keywords(names: tuple[str, ...]) -> Filter:
    return f.any_of(*map(f.HasKeyword, names))


@rule("feature", f"[a] {_STAT} [of] <comparison>")
def _stat(stat: str, bound: Bound) -> Filter:
    return StatIs(stat, bound)


@rule("feature", "power or toughness <comparison>")
def _either_stat(bound: Bound) -> Filter:
    return f.AnyOf((StatIs("power", bound), StatIs("toughness", bound)))


@rule("feature", f"{_STAT} <number> or <number>")
def _either_value(stat: str, first: Quantity, second: Quantity) -> Filter:
    return f.AnyOf((StatIs(stat, Bound("=", first)), StatIs(stat, Bound("=", second))))


@rule("feature", f"<=lesser|greater|equal or lesser> {_STAT}")
def _relative(relation: str, stat: str) -> Filter:
    sign = {"lesser": "<", "greater": ">", "equal or lesser": "<="}[relation]
    return StatIs(stat, Bound(sign, Stat(stat, IT)))


@rule("feature", f"the <=greatest|least|lowest|highest> {_STAT} among <nouns>")
def _extreme(how: str, stat: str, among: Noun) -> Filter:
    how = "greatest" if how in ("greatest", "highest") else "least"
    return StatIs(stat, Bound("=", Stat(stat, Every(among), how)))


phrases("feature", {"toughness greater than its power": StatExceeds("toughness", "power")})
phrases("feature", {"power greater than its toughness": StatExceeds("power", "toughness")})


@rule("feature", "[a|an|one or more] [<counter>] counter(s) on (it|them|him|her)")
def _has_counter(kind: str | None) -> Filter:
    return f.HasCounters(kind or "")


@rule("feature", "<how_many> [<counter>] counter(s) on (it|them|him|her)")
def _has_counters(bound: Bound, kind: str | None) -> Filter:
    return CountersAre(kind or "", bound)


phrases(
    "feature",
    {
        "power equal to its toughness": f.Non(
            f.AnyOf((StatExceeds("power", "toughness"), StatExceeds("toughness", "power")))
        )
    },
)

_BASIC_TYPE = f.AnyOf(tuple(map(f.OfSubtype, BASIC_LAND_TYPES)))
phrases("feature", {"a basic land type": _BASIC_TYPE, "an adventure": HasAdventure()})
phrases("feature", {"{x} in (its|their) mana cost(s)": CostIs()})
rule("feature", "mana cost <mana,or>")(CostIs)
rule("feature", "total power and toughness <comparison>")(TotalSizeIs)


@rule("feature", "the same mana value as <object>")
def _same_mana_value(other: Ref) -> Filter | None:
    same = StatIs("mana value", Bound("=", Stat("mana value", other)))
    return same if isinstance(other, Pronoun) else None


@rule(
    "feature",
    "mana value less than or equal to the number of cards in its controller 's graveyard",
)
def _within_own_graveyard() -> Filter:
    buried = Noun((f.IsCard(), f.InZone("graveyard", ACTOR)), ("graveyard",))
    return ValueAgainstOwn(Bound("<=", Count(buried)))
