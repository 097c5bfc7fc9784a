"""What a card is for, read from its text alone: removal, a trick, a ritual, reanimation."""

from functools import lru_cache
from typing import NamedTuple

from ....logic.rules.abilities import Abilities, Ability, Enchant, Spell, Static, Triggered
from ....logic.rules.casting.alternatives import Alternative
from ....logic.rules.characteristics import COLORS, Characteristics
from ....logic.rules.continuous.alterations import Gain, Pump
from ....logic.rules.continuous.applying import GainControl, Modify
from ....logic.rules.costs.resources import PayLife
from ....logic.rules.effects.counters import PutCounters
from ....logic.rules.effects.damage import DealDamage, Fight
from ....logic.rules.effects.drawing import Discard, Draw
from ....logic.rules.effects.library_order import Scry, Surveil
from ....logic.rules.effects.looking import ChooseCards, LookAt, Reveal
from ....logic.rules.effects.movement import Destroy, Exile, Move
from ....logic.rules.effects.permanents import Tap
from ....logic.rules.effects.searching import Search
from ....logic.rules.effects.stack import CounterSpell
from ....logic.rules.layouts.rooms import DoorUnlocked
from ....logic.rules.mana.mana_pool import AddMana
from ....logic.rules.modes import Modal
from ....logic.rules.replacements.entering import EntersAsCopy, EntersTapped
from ....logic.rules.terms import Scope
from ....logic.rules.text.event_facts import IsCast
from ....logic.rules.text.filters import CREATURE, LAND, InZone, IsSpell, OfSubtype
from ....logic.rules.text.mentions import Noted
from ....logic.rules.text.nodes import Node
from ....logic.rules.text.selectors import Attached, Every, Noun
from ....logic.rules.text.structure import May, Unless
from ....logic.rules.text.triggers import AtStep, Happens, Moves
from ....logic.rules.text.vocabulary import THIS, YOU, Effect, Filter, Forbid, Ref
from .phrases import (
    animated_power,
    guess,
    is_an_edict,
    is_own,
    mana_cost,
    plain_tests,
    reanimates,
    shrinking,
    spends_itself,
    targets_of,
    tests_of,
    zones_of,
)
from .text_worth import effect_worth, keeps_working

_PACIFYING = 7.0
_AN_ANSWER = 4.0
_FLEETING = ("blitz", "dash", "evoke", "warp")  # Ways to cast what does not stay.
_SELECTING = (ChooseCards, LookAt, Reveal, Scry, Surveil)


class FreeEntry(NamedTuple):
    """A way to put a card other than a land onto the battlefield."""

    zone: Scope  # The graveyard or the hand.
    tests: tuple[Filter, ...]
    repeats: bool  # Whether it goes on working from the battlefield.
    copies: bool = False  # Whether a creature becomes a copy instead, which gains less.


class Text(NamedTuple):
    """A card's abilities, summed up."""

    goes_on: bool  # Whether anything works again and again from the battlefield.
    at_once: float  # As it resolves or enters.
    aimed: bool  # Whether it is worth keeping for the right target.
    victims: tuple[Filter, ...]  # What its first target must be, if that is a permanent.
    trick: bool  # Whether it is worth keeping for the right moment to help a creature.
    awaits_a_target: float  # What it does on arriving that needs something of an opponent's.
    sweeps: bool
    counters: float  # Roughly, the share of spells that it can stop.
    burn: int  # Damage that it can deal to an opponent, as a spell.
    digs: bool  # Whether, as a spell, it draws, looks for cards or takes them from a hand.
    free_entries: tuple[FreeEntry, ...]
    reanimates_for_combat: bool
    on_attack: float  # What it does each time that it attacks.
    landfall: bool
    draws_each_turn: bool  # Whether it makes its controller draw an extra card.
    animated_power: int  # If it can make itself a creature.
    makes_mana: bool  # As a spell.
    recurs: bool  # Whether it does anything from a graveyard.
    reads_graveyard: bool
    has_other_cost: bool
    discounted: bool  # Whether it can cost less mana than is printed.
    selects: bool  # Whether, as a spell, it chooses among cards that are not yet seen.
    enters_tapped: bool  # Always.
    mana_at_a_price: bool  # Whether some of its mana costs the permanent itself.
    creature_colors: str  # That it makes only for some creature spells.
    painful: bool  # Whether some of its mana costs life.
    mana_asks_for: frozenset[str]  # Subtypes that its mana depends on.


@lru_cache(maxsize=4096)
def read(abilities: Abilities) -> Text:
    spells = [each.effect for each in abilities.of(Spell)]
    arriving = [each.effect for each in abilities.of(Triggered) if _on_arrival(each)]
    flash = "flash" in abilities.keywords
    done = [node for effect in spells for node in effect.walk()]
    nodes = [node for ability in abilities for node in ability.walk()]
    targets = [
        node for effect in spells for node in targets_of(effect) if LAND not in tests_of(node)
    ]
    aimed_at = {zone for target in targets for zone in target.zones}
    harmful = "stack" in aimed_at or ("battlefield" in aimed_at and any(map(_may_harm, done)))
    sweeps = any(map(_sweeps, spells))
    digs = any(isinstance(node, Discard | Draw | LookAt | Reveal | Search) for node in done)
    modal = any(effect.has_any(Modal) for effect in spells)
    curse = _PACIFYING * any(map(_pacifies, abilities.of(Static)))
    triggered = abilities.of(Triggered)
    return Text(
        goes_on=any(map(keeps_working, abilities)),
        at_once=sum(map(effect_worth, spells + arriving)) + curse,
        aimed=harmful or sweeps or any(map(is_an_edict, done)),
        victims=plain_tests(targets[0]) if aimed_at == {"battlefield"} and not modal else (),
        trick="battlefield" in aimed_at and not (harmful or digs),
        awaits_a_target=sum(effect_worth(each) for each in arriving if _is_an_answer(each)) + curse,
        sweeps=sweeps,
        counters=max(map(_breadth_as_a_counter, spells + arriving * flash), default=0.0),
        burn=max(map(_burn, done), default=0),
        digs=digs,
        free_entries=tuple([way for ability in abilities for way in _free_entries(ability)]),
        reanimates_for_combat=any(
            isinstance(each.trigger, AtStep)
            and "combatBegin" in each.trigger.steps
            and any(map(reanimates, each.walk()))
            for each in triggered
        ),
        on_attack=sum(effect_worth(each.effect) for each in triggered if _on_attack(each)),
        draws_each_turn=any(map(_draws_each_turn, triggered)),
        landfall=any(map(_is_landfall, triggered)),
        animated_power=max(map(animated_power, abilities), default=0),
        makes_mana=any(isinstance(node, AddMana) for node in done),
        recurs=any(each.zone == "graveyard" for each in abilities.flat),
        reads_graveyard="delve" in abilities.keywords or any(map(_names_graveyard, nodes)),
        has_other_cost=any(each.zone == "hand" for each in abilities.of(Alternative)),
        discounted=any(map(_discounts, abilities.flat)),
        selects=any(isinstance(node, _SELECTING) for node in done),
        enters_tapped=any(
            not each.condition and EntersTapped() in each.changes for each in abilities.of(Static)
        ),
        mana_at_a_price=any(map(spends_itself, abilities.mana)),
        creature_colors=_creature_colors(abilities),
        painful=any(each.has_any(PayLife) or each.has_any(DealDamage) for each in abilities.mana),
        mana_asks_for=frozenset(
            node.name
            for ability in abilities.mana
            for node in ability.walk()
            if isinstance(node, OfSubtype) and not ability.effect.has_any(IsSpell)
        ),
    )


def usual_cost(card: Characteristics) -> int:
    """The mana that it is likely to be cast for."""
    if " // " in card.name or read(card.abilities).discounted:
        return min(card.mana_value, 1 + card.mana_value // 3)
    return card.mana_value + ("{X}" in card.cost)


def is_removal(card: Characteristics) -> bool:
    """Of a permanent that is cast mainly for what it does to an opponent's as it enters."""
    return "Creature" not in card.types and read(card.abilities).awaits_a_target >= _AN_ANSWER


def _breadth_as_a_counter(effect: Effect) -> float:
    stopped = [each.what for each in effect.walk() if isinstance(each, CounterSpell | Exile)]
    tests = [tests_of(each) for each in stopped if "stack" in zones_of(each)]
    if not tests:
        return 0.0
    return (1.0 if (IsSpell(),) in tests else 0.5) * (0.7 if effect.has_any(Unless) else 1)


def _burn(node: Node) -> int:
    hits_them = isinstance(node, DealDamage) and "players" in zones_of(node.to)
    return guess(node.amount) if isinstance(node, DealDamage) and hits_them else 0


def _is_an_answer(effect: Effect) -> bool:
    targets = [node for node in targets_of(effect) if not is_own(node)]
    aimed = any(zone in ("battlefield", "stack") for each in targets for zone in each.zones)
    return aimed or any(map(is_an_edict, effect.walk()))


def _discounts(ability: Ability) -> bool:
    if isinstance(ability, Alternative):
        if ability.zone != "hand" or ability.cost is None:
            return False
        return ability.name not in _FLEETING or not mana_cost(ability.cost)
    rules = ability.rules if isinstance(ability, Static) and ability.affected == THIS else ()
    return any(topic in ("cost", "payment") for rule in rules for topic in rule.topics)


def _names_graveyard(node: Node) -> bool:
    return isinstance(node, InZone) and node.zone == "graveyard"


def _sweeps(effect: Effect) -> bool:
    groups = [n for n in effect.walk() if isinstance(n, Every) and "battlefield" in n.what.zones]
    hit = [*groups, *[Noted(group.note) for group in groups if group.note]]
    return any(_victims(node) in hit for node in effect.walk())


def _victims(node: Node) -> Ref | None:
    if isinstance(node, Destroy | Exile) or (isinstance(node, Modify) and shrinking(node)):
        return node.what
    return node.to if isinstance(node, DealDamage) else None


def _may_harm(node: Node) -> bool:
    if isinstance(node, Modify):
        helps = any(isinstance(each, Gain | Pump) for each in node.changes)
        return not helps or shrinking(node) > 0
    if isinstance(node, PutCounters):
        return node.kind != "+1/+1"
    if isinstance(node, Move):
        return "battlefield" in zones_of(node.what)
    return isinstance(node, DealDamage | Destroy | Exile | Fight | GainControl | Tap)


def _creature_colors(abilities: Abilities) -> str:
    adding = [node for each in abilities.mana for node in each.walk() if isinstance(node, AddMana)]
    limited = [each for each in adding if each.only_for and CREATURE in each.only_for.walk()]
    free = "".join([choice for each in adding if each not in limited for choice in each.choices])
    return "".join([color for color in COLORS if limited and color not in free])


def _pacifies(ability: Static) -> bool:
    """Of an Aura that is cast on an opponent's creature."""
    return isinstance(ability.affected, Attached) and any(
        (isinstance(each, Forbid) and each.action in ("attack", "untap"))
        or (isinstance(each, Pump) and guess(each.power) < 0 and guess(each.toughness) < 0)
        for each in ability.changes
    )


def _free_entries(ability: Ability) -> list[FreeEntry]:
    moved = [
        node.what
        for node in ability.walk()
        if isinstance(node, Move) and node.place.zone == "battlefield"
    ]
    found = [(zone, plain_tests(ref)) for ref in moved for zone in zones_of(ref)]
    if isinstance(ability, Enchant) and isinstance(ability.what, Noun):
        found += [(zone, plain_tests(Every(ability.what))) for zone in ability.what.zones]
    ways = [FreeEntry(zone, tests, keeps_working(ability)) for zone, tests in found]
    for node in ability.walk():
        if isinstance(node, EntersAsCopy) and isinstance(node.of, Noun):
            tests = plain_tests(Every(node.of))
            ways += [FreeEntry(zone, tests, False, copies=True) for zone in node.of.zones]
    return [way for way in ways if way.zone in ("graveyard", "hand") and LAND not in way.tests]


def _on_attack(ability: Triggered) -> bool:
    return any(
        isinstance(node, Happens) and node.kind == "attack" and node.subject == THIS
        for node in ability.trigger.walk()
    )


def _draws_each_turn(ability: Triggered) -> bool:
    forced = isinstance(ability.trigger, AtStep) and not ability.effect.has_any(May)
    return forced and any(isinstance(n, Draw) and n.who == YOU for n in ability.effect.walk())


def _is_landfall(ability: Triggered) -> bool:
    return any(
        isinstance(node, Moves) and node.dests == ("battlefield",) and LAND in tests_of(node.what)
        for node in ability.trigger.walk()
    )


def _on_arrival(ability: Triggered) -> bool:
    return any(
        isinstance(node, DoorUnlocked | IsCast)
        or (isinstance(node, Moves) and node.what == THIS and node.dests == ("battlefield",))
        for node in ability.trigger.walk()
    )
