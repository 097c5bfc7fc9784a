"""Adding mana (CR 106), restrictions on spending it, and the abilities of basic land types."""

from itertools import combinations

from ....rules.abilities import Ability, Static
from ....rules.characteristics import COLORS
from ....rules.continuous.alterations import Gain
from ....rules.continuous.applying import Modify
from ....rules.mana.bonuses import MoreMana
from ....rules.mana.mana_pool import AddMana
from ....rules.mana.varieties import (
    LAND_MANA,
    AddChosenColor,
    AddColorAmong,
    AddCombination,
    AddCommanderColor,
    AddWhatLandsCould,
    CouldProduce,
    PaysFor,
    Uncounterable,
)
from ....rules.text import filters
from ....rules.text.amounts import times
from ....rules.text.conditions import Is
from ....rules.text.having_abilities import HasManaAbility
from ....rules.text.mentions import Noted
from ....rules.text.selectors import Attached, Every, Noun, Some
from ....rules.text.structure import DoneAs, If, Reflexive, in_order
from ....rules.text.vocabulary import (
    END_OF_TURN,
    THIS,
    YOU,
    Amount,
    Effect,
    Filter,
    Permit,
    Ref,
)
from ...faces import Face
from ...patterns import phrases, rule
from ...pronouns import Pronoun
from ...trees import contains, substitute, within

ANY_COLOR = tuple(COLORS)


def land_types(face: Face) -> None:
    """CR 305.6"""
    if "Land" in face.characteristics.types:
        face.abilities[:0] = [
            LAND_MANA[kind] for kind in face.characteristics.subtypes if kind in LAND_MANA
        ]


@rule("produced", "<mana>")
def _produced(mana: str) -> str | None:
    kinds = mana.replace("{", "").replace("}", "")
    return kinds if kinds.isalpha() and set(kinds) <= set("WUBRGC") else None


rule("adding", "<produced,or>")(AddMana)
rule("adding", "<count> <produced>")(lambda count, kinds: AddMana((kinds,), count))
rule("adding", "an amount of <produced> equal to <amount>")(lambda kinds, n: AddMana((kinds,), n))
rule("adding", "<count> <mana_kind>")(lambda count, adding: adding.but(times=count))
rule("adding", "an amount of <mana_kind> equal to <amount>")(lambda adding, n: adding.but(times=n))
rule("adding", "<produced> or one mana of the chosen color")(lambda k: AddChosenColor((k,)))
rule("mana_kind", "mana in any combination of <produced,and/or>")(AddCombination)
phrases(
    "mana_kind",
    {
        "mana of any one color": AddMana(ANY_COLOR),
        "mana in any combination of colors": AddCombination(ANY_COLOR),
        "mana of (the chosen|that) color": AddChosenColor(()),
    },
)
phrases(
    "adding",
    {
        "one mana of any color": AddMana(ANY_COLOR),
        "one mana of any color in your commander 's color identity": AddCommanderColor(()),
        "two mana of different colors": AddMana(tuple(map("".join, combinations(COLORS, 2)))),
    },
)


@rule("adding", "one mana of any <=color|type> that (a|an) <noun> could produce")
def _could_produce(sort: str, lands: Noun) -> AddMana:
    return AddWhatLandsCould((*ANY_COLOR, "C") if sort == "type" else ANY_COLOR, lands=lands)


@rule("adding", "one mana of any color among <object>", "one mana of any of <its> colors")
def _color_among(these: Ref) -> AddMana:
    return AddColorAmong((), among=these)


@rule("effect", "for each color among <object> , add one mana of that color")
def _each_color(these: Ref) -> AddMana:
    return AddColorAmong((), among=these, each=True)


@rule("adding", "<adding> for each <each>")
def _for_each(adding: AddMana, count: Amount) -> AddMana | None:
    # Each mana of several kinds is a choice of its own.
    if (
        type(adding) is AddMana
        and adding.times == 1
        and all(len(c) == 1 for c in adding.choices[1:])
    ):
        kind = AddCombination if adding.choices[1:] else AddMana
        return kind(adding.choices, count)
    single = len(adding.choices) < 2 and isinstance(adding.times, int)
    return adding.but(times=times(adding.times, count)) if single else None


rule("action", "add <adding>")(lambda adding: adding)
rule("effect", "<player> adds <adding>")(DoneAs)


def _amended(effect: Effect, **changes: object) -> Effect | None:
    """The instructions, with something more said of all the mana that they add."""
    adding = [node for node in within(effect) if isinstance(node, AddMana)]
    for node in adding:
        effect = substitute(effect, node, node.but(**changes))
    return effect if adding else None


@rule("effects", "<effects> spend this mana only <mana_uses> .")
def _restricted(effect: Effect, uses: Filter) -> Effect | None:
    return _amended(effect, only_for=uses)


@rule("effects", "<effects> spend this mana only <mana_uses> , and that spell can't be countered .")
def _uncounterable(effect: Effect, uses: Filter) -> Effect | None:
    return _amended(effect, only_for=uses, rider=Uncounterable())


@rule("effects", "<effects> this mana can't be spent to cast [a|an] <filter> .")
def _not_for(effect: Effect, spells: Noun) -> Effect | None:
    return _amended(effect, only_for=filters.Non(PaysFor(spells)))


@rule(
    "effects",
    "<effects> until end of <=turn|combat> , you don't lose this mana as steps [and phases] end .",
)
def _lasting(effect: Effect, moment: str) -> Effect | None:
    return _amended(effect, lasts=f"end of {moment}")


@rule("mana_uses", "to <mana_use>", "to <mana_use> (or|and) [to] <mana_use>")
def _uses(*uses: Filter) -> Filter:
    return filters.any_of(*uses)


rule("mana_use", "cast [a|an] <filter>")(lambda n: PaysFor(n) if n.zones == ("stack",) else None)
phrases("mana_use", {"activate (abilities|an ability)": PaysFor(None, filters.AllOf())})
phrases(
    "mana_use",
    {"cast your commander": PaysFor(filters.AllOf((filters.IsCommander(), filters.OwnedBy(YOU))))},
)


@rule("mana_use", "activate (abilities|an ability) of [a|an] <filter>")
def _for_abilities(sources: Noun) -> Filter:
    anywhere = "stack" in sources.zones  # A "source" may be a card in any zone (CR 109.2c).
    return PaysFor(None, sources if anywhere else sources.plus(filters.InZone("battlefield")))


# Triggered mana abilities (CR 605.1b)

rule("bonus_mana", "an additional <adding>", "<adding>")(MoreMana)
phrases(
    "bonus_mana",
    {"[an additional] one mana of any type that (land|permanent) produced": MoreMana()},
)


@rule("static", "whenever <one_object> is tapped for mana , its controller adds <bonus_mana>")
@rule("static", "whenever a player taps <one_object> for mana , that player adds <bonus_mana>")
def _bonus(tapped: Ref, bonus: MoreMana) -> Ability | None:
    if isinstance(tapped, Some):
        return Static(Every(tapped.what), (bonus,))
    return Static(tapped, (bonus,)) if isinstance(tapped, Attached) or tapped == THIS else None


@rule("static", "whenever you tap (a|an) <noun> for mana , add <bonus_mana>")
def _own_bonus(tapped: Noun, bonus: MoreMana) -> Ability:
    return Static(Every(tapped.plus(filters.ControlledBy(YOU))), (bonus,))


@rule("static", "<player> may spend mana as though it were mana of any color")
def _any_color(who: Ref) -> Ability:
    return Static(who, (Permit("spend mana as any color"),))


@rule("effect", "add <adding> , then add an additional <adding>")
def _then_more(first: AddMana, more: AddMana) -> Effect:
    return in_order(first, more)


rule("adding", "<count> <produced> or <count> <produced>")(
    lambda n, first, again, second: AddMana((first, second), n) if n == again else None
)
rule("adding", "<adding> they choose")(lambda adding: adding)


@rule(
    "effects",
    "<effects> if that mana is spent on (a|an) <noun> , it gains <abilities> until end of turn .",
)
def _gains_when_spent(effect: Effect, spell: Noun, abilities: tuple[Ability, ...]) -> Effect | None:
    spent_on = Noted("spent on")
    gains = If(Is(spent_on, PaysFor(spell)), Modify(spent_on, (Gain(abilities),), END_OF_TURN))
    return _amended(effect, rider=gains)


@rule(
    "effects",
    "<effects> when (you spend this mana|that mana is spent) to cast (a|an) <noun> ,"
    " <spelled_clause> .",
)
def _triggers_when_spent(effect: Effect, spell: Noun, spelled: tuple[Effect, str]) -> Effect | None:
    rider = If(Is(Noted("spent on"), PaysFor(spell)), Reflexive(*spelled))
    return None if contains(spelled[0], Pronoun) else _amended(effect, rider=rider)


@rule("static", "you may spend mana as though it were mana of any color to <mana_use>")
def _any_color_for(use: Filter) -> Ability:
    return Static(YOU, (Permit("spend mana as any color", use),))


@rule("mana_use", "cast [a|an] <filter> from <cast_origin>")
def _cast_from(spells: Noun, origin: Filter) -> Filter | None:
    return PaysFor(spells.plus(origin)) if spells.zones == ("stack",) else None


@rule("static", "whenever you tap (a|an) <noun> for {c} , add <bonus_mana>")
def _colorless_bonus(tapped: Noun, bonus: MoreMana) -> Ability:
    return _own_bonus(tapped, bonus.but(only_for="C"))


phrases("qualifier", {"that could produce {c}": CouldProduce("C")})
rule("qualifier", "that is <adjective> or could produce {c}")(
    lambda test: filters.any_of(test, CouldProduce("C"))
)


phrases("feature", {"(a mana ability|mana abilities)": HasManaAbility()})
