"""What card text promises its controller, in points, read from the text alone.

The search finds what an effect really does in a position. These estimates are for what lies beyond
it: cards in hand, and abilities that will go on working.
"""

from functools import lru_cache
from typing import NamedTuple

from ....logic.rules.abilities import (
    Abilities,
    Ability,
    Activated,
    Enchant,
    Keyword,
    Spell,
    Static,
    Triggered,
)
from ....logic.rules.casting.alternatives import Alternative
from ....logic.rules.characteristics import COLORS, Characteristics
from ....logic.rules.continuous.alterations import Gain, Pump, SetSize
from ....logic.rules.continuous.applying import GainControl, Modify
from ....logic.rules.continuous.types import SetTypes
from ....logic.rules.costs.basic import PayMana
from ....logic.rules.costs.resources import PayLife
from ....logic.rules.costs.spending import Spend, SpendThis
from ....logic.rules.designations.dungeons import TakeInitiative
from ....logic.rules.designations.monarch import BecomeMonarch
from ....logic.rules.effects.counters import PutCounters
from ....logic.rules.effects.damage import DealDamage, Fight
from ....logic.rules.effects.drawing import Discard, Draw
from ....logic.rules.effects.keyword_actions import Amass, Connive, Explore
from ....logic.rules.effects.library_order import Scry, Surveil
from ....logic.rules.effects.life_totals import GainLife, LoseLife
from ....logic.rules.effects.looking import ChooseCards, LookAt, Reveal
from ....logic.rules.effects.movement import Destroy, Exile, Move, Sacrifice, Shuffle
from ....logic.rules.effects.permanents import Tap
from ....logic.rules.effects.searching import Search
from ....logic.rules.effects.stack import CounterSpell
from ....logic.rules.effects.tokens import CreateTokens, Investigate, Token
from ....logic.rules.effects.turns import ExtraTurn
from ....logic.rules.effects.winning import LoseGame, WinGame
from ....logic.rules.emblems import GetEmblem
from ....logic.rules.layouts.rooms import DoorUnlocked
from ....logic.rules.layouts.sagas import Chapter
from ....logic.rules.layouts.stages import Reaches
from ....logic.rules.mana.mana_pool import AddMana
from ....logic.rules.mana.symbols import price
from ....logic.rules.modes import Modal
from ....logic.rules.replacements.entering import EntersAsCopy, EntersTapped
from ....logic.rules.targets import Target
from ....logic.rules.terms import Scope
from ....logic.rules.text.amounts import Bound, StatIs
from ....logic.rules.text.event_facts import IsCast
from ....logic.rules.text.filters import (
    CREATURE,
    LAND,
    AnyOf,
    ControlledBy,
    InZone,
    IsSpell,
    Non,
    OfColor,
    OfSubtype,
    OfType,
)
from ....logic.rules.text.mentions import Noted
from ....logic.rules.text.nodes import Node
from ....logic.rules.text.selectors import Attached, Every, Noun, Some
from ....logic.rules.text.structure import If, Instead, May, Unless
from ....logic.rules.text.triggers import AtStep, EitherEvent, Happens, Moves
from ....logic.rules.text.vocabulary import (
    END_OF_TURN,
    THIS,
    YOU,
    Cost,
    Effect,
    Filter,
    Forbid,
    Quantity,
    Ref,
    Trigger,
)
from ..worth import body_worth

CARD = 3.0
_MOST_ABILITIES = 9.0
_A_FEW = 2.2  # Creatures that an effect on each will find.
_PACIFYING = 7.0
_AN_ANSWER = 4.0
_FLEETING = ("blitz", "dash", "evoke", "warp")  # Ways to cast what does not stay.
_SELECTING = (ChooseCards, LookAt, Reveal, Scry, Surveil)
_SIMPLE: dict[type, float] = {
    CounterSpell: 7.0,
    BecomeMonarch: 5.0,
    Connive: 1.5,
    Explore: 1.8,
    ExtraTurn: 9.0,
    Fight: 5.0,
    GainControl: 7.0,
    Investigate: 1.5,
    TakeInitiative: 6.0,
    GetEmblem: 8.0,
    Shuffle: 0.0,
    WinGame: 6.0,
}


class FreeEntry(NamedTuple):
    """A way to put a card other than a land onto the battlefield."""

    zone: Scope  # The graveyard or the hand.
    tests: tuple[Filter, ...]
    repeats: bool  # Whether it goes on working from the battlefield.
    copies: bool = False  # Whether a creature becomes a copy instead, which gains less.


class Text(NamedTuple):
    """A card's abilities, summed up."""

    lasting: float  # On the battlefield.
    goes_on: bool  # Whether anything there works again and again.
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
    targets = [node for effect in spells for node in _targets(effect) if LAND not in _tests(node)]
    aimed_at = {zone for target in targets for zone in target.zones}
    harmful = "stack" in aimed_at or ("battlefield" in aimed_at and any(map(_may_harm, done)))
    sweeps = any(map(_sweeps, spells))
    digs = any(isinstance(node, Discard | Draw | LookAt | Reveal | Search) for node in done)
    modal = any(effect.has_any(Modal) for effect in spells)
    curse = _PACIFYING * any(map(_pacifies, abilities.of(Static)))
    triggered = abilities.of(Triggered)
    return Text(
        lasting=_lasting(abilities),
        goes_on=any(map(_goes_on, abilities)),
        at_once=sum(map(effect_worth, spells + arriving)) + curse,
        aimed=harmful or sweeps or any(map(_is_an_edict, done)),
        victims=_plain(targets[0]) if aimed_at == {"battlefield"} and not modal else (),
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
            and any(map(_reanimates, each.walk()))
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


def _targets(node: Node) -> list[Target]:
    """Leaving out those of the abilities that it grants, or gives to tokens."""
    if isinstance(node, Target):
        return [node]
    parts = [child for child in node.children if not isinstance(child, Ability)]
    return [target for part in parts for target in _targets(part)]


def _breadth_as_a_counter(effect: Effect) -> float:
    stopped = [each.what for each in effect.walk() if isinstance(each, CounterSpell | Exile)]
    tests = [_tests(each) for each in stopped if "stack" in zones_of(each)]
    if not tests:
        return 0.0
    return (1.0 if (IsSpell(),) in tests else 0.5) * (0.7 if effect.has_any(Unless) else 1)


def _burn(node: Node) -> int:
    hits_them = isinstance(node, DealDamage) and "players" in zones_of(node.to)
    return _guess(node.amount) if isinstance(node, DealDamage) and hits_them else 0


def shrinking(effect: Modify) -> int:
    """The toughness that it takes away."""
    changes = [each.toughness for each in effect.changes if isinstance(each, Pump)]
    return max([0, *[-each for each in changes if isinstance(each, int)]])


def _is_an_answer(effect: Effect) -> bool:
    targets = [node for node in _targets(effect) if not _is_own(node)]
    aimed = any(zone in ("battlefield", "stack") for each in targets for zone in each.zones)
    return aimed or any(map(_is_an_edict, effect.walk()))


def emblem_worth(card: Characteristics) -> float:
    """Or of a designation's abilities, such as the monarch's."""
    return min(max(2.2 * sum(map(_ability_worth, card.abilities)), 0.0), 12.0)


def animated_power(ability: Ability) -> int:
    changes = ability.changes if isinstance(ability, Static) and ability.affected == THIS else ()
    if isinstance(ability, Activated):
        own = [node for node in ability.walk() if isinstance(node, Modify) and node.what == THIS]
        changes = tuple([change for node in own for change in node.changes])
    elif not any(isinstance(change, SetTypes) for change in changes):
        return 0
    sizes = [each for each in changes if isinstance(each, SetSize)]
    return max([_guess(size.power or 0) for size in sizes], default=0)


def _discounts(ability: Ability) -> bool:
    if isinstance(ability, Alternative):
        if ability.zone != "hand" or ability.cost is None:
            return False
        return ability.name not in _FLEETING or not mana_cost(ability.cost)
    rules = ability.rules if isinstance(ability, Static) and ability.affected == THIS else ()
    return any(topic in ("cost", "payment") for rule in rules for topic in rule.topics)


@lru_cache(maxsize=1024)
def returns_to_battlefield(effect: Node) -> bool:
    return any(isinstance(n, Move) and n.place.zone == "battlefield" for n in effect.walk())


def debt(effect: Effect) -> str | None:
    """The mana that this makes its controller pay, or else lose the game."""
    if not any(isinstance(node, LoseGame) and node.who == YOU for node in effect.walk()):
        return None
    owed = [node.symbols for node in effect.walk() if isinstance(node, PayMana)]
    return "".join(owed) or "{99}"


def lasting_worth(card: Characteristics) -> float:
    """Its text's estimate, which is rough, drawn towards what text at that price is worth."""
    text = read(card.abilities)
    if not text.goes_on:
        return text.lasting
    return 0.6 * text.lasting + 0.4 * (1.5 + 0.8 * min(card.mana_value, 6))


def permanent_promise(card: Characteristics) -> float:
    """A nonland permanent, apart from its counters and from what is being done to it."""
    lasting = lasting_worth(card)
    return lasting + body_worth(card) if "Creature" in card.types else lasting


@lru_cache(maxsize=8192)
def effect_worth(effect: Node) -> float:
    match effect:
        case If():
            return 0.6 * effect_worth(effect.then) + 0.4 * _sum_of(effect.otherwise)
        case Instead():
            return 0.7 * effect_worth(effect.usual) + 0.3 * effect_worth(effect.special)
        case May():
            return max(0.0, effect_worth(effect.effect))
        case Unless():
            return 0.7 * effect_worth(effect.effect)
        case Modal():
            modes = sorted(map(_parts_worth, effect.modes), reverse=True)
            return 0.5 + sum(modes[: _guess(effect.least) or 1])
        case Draw():
            return CARD * min(_guess(effect.count), 4)
        case Discard():
            count = _guess(effect.what.least) if isinstance(effect.what, Some) else 1
            return -1.8 * min(count, 3) if effect.who == YOU else 1.1 * CARD * min(count, 3)
        case DealDamage():
            return _damage_worth(effect)
        case Exile() if _is_an_edict(effect):
            return 5.0
        case Destroy() | Exile():
            return _removal_worth(effect.what)
        case Move():
            return _move_worth(effect)
        case Sacrifice():
            return -2.0 if effect.who == YOU else 5.0
        case CreateTokens():
            return min(_guess(effect.count), 4) * _token_worth(effect.token)
        case PutCounters() if isinstance(effect.on, Every):
            return 1.6 * min(_guess(effect.count), 2) * _A_FEW
        case PutCounters() | Amass():
            return 1.6 * min(_guess(effect.count), 4) + isinstance(effect, Amass)
        case GainLife():
            return 0.3 * _guess(effect.amount) * (1 if effect.who == YOU else -0.5)
        case LoseLife():
            return 0.7 * _guess(effect.amount) * (-0.5 if effect.who == YOU else 1)
        case Modify() if shrinking(effect) and not _is_own(effect.what):
            return min(2.0 * shrinking(effect) + 0.5, 9.0)
        case Modify():
            return (1.0 if effect.until == END_OF_TURN else 2.5) + 1.5 * effect.may_target
        case AddMana():
            return 0.8 * _guess(effect.times)
    return _SIMPLE.get(type(effect), _parts_worth(effect))


def _parts_worth(node: Node) -> float:
    """An instruction that has no estimate of its own is worth its parts, or else a little."""
    parts = [child for child in node.children if isinstance(child, Effect)]
    return sum(map(effect_worth, parts)) if parts else 0.6


def _sum_of(*effects: Effect | None) -> float:
    return sum(effect_worth(each) for each in effects if each and each.children)


def _guess(quantity: Quantity) -> int:
    return quantity if isinstance(quantity, int) else 2


def zones_of(ref: Ref) -> tuple[Scope, ...]:
    if isinstance(ref, Target):
        return ref.zones
    return ref.what.zones if isinstance(ref, Every | Some) else ()


def _tests(ref: Ref) -> tuple[Filter, ...]:
    described = ref.what if isinstance(ref, Target | Every | Some) else None
    return described.tests if isinstance(described, Noun) else ()


def _plain(ref: Ref) -> tuple[Filter, ...]:
    """The tests that turn on a card's text alone, and so can be asked of it in any zone."""
    return tuple([test for test in _tests(ref) if all(map(_is_plain, test.walk()))])


def _is_plain(node: Node) -> bool:
    return isinstance(node, AnyOf | Bound | Non | OfColor | OfSubtype | OfType | StatIs)


def _names_graveyard(node: Node) -> bool:
    return isinstance(node, InZone) and node.zone == "graveyard"


def _is_own(ref: Ref) -> bool:
    return ref in (THIS, YOU) or ControlledBy(YOU) in ref.walk()


def _damage_worth(damage: DealDamage) -> float:
    amount = _guess(damage.amount)
    if _is_own(damage.to):
        return -0.4 * amount
    if "battlefield" in zones_of(damage.to):
        return min(2.0 * amount + 0.5, 9.0)
    return 0.6 * amount


def _removal_worth(victims: Ref) -> float:
    if _is_own(victims):
        return 0.0
    if "battlefield" not in zones_of(victims):
        return 1.0
    kinds = {node.name for node in victims.walk() if isinstance(node, OfType)}
    narrow = "Creature" not in kinds and not kinds.isdisjoint(("Artifact", "Enchantment"))
    return 4.0 if narrow else 10.0 if isinstance(victims, Every) else 8.5


def _move_worth(move: Move) -> float:
    if "battlefield" in zones_of(move.what):
        return 0.5 if _is_own(move.what) else 4.0 if move.place.zone == "hand" else 7.0
    if move.place.zone == "battlefield":
        return 8.0 if _reanimates(move) else 3.5
    if isinstance(move.what, Some) and zones_of(move.what) == ("hand",):
        return -0.8 * CARD * _guess(move.what.least)
    count = min(_guess(move.what.most or 1), 3) if isinstance(move.what, Some) else 1
    return 1.2 * CARD * count if move.place.zone == "hand" else 0.0


def _token_worth(token: Node) -> float:
    if not isinstance(token, Token):
        return 6.0  # A copy.
    size = {"power": _guess(token.power), "toughness": _guess(token.toughness)}
    made = token.characteristics._replace(abilities=Abilities(token.abilities), **size)  # type: ignore[arg-type]
    return max(1.0, permanent_promise(made))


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
        or (isinstance(each, Pump) and _guess(each.power) < 0 and _guess(each.toughness) < 0)
        for each in ability.changes
    )


def _is_an_edict(node: Node) -> bool:
    if not isinstance(node, Exile | Sacrifice) or "players" not in zones_of(node.who):
        return False
    return any(isinstance(n, Some) and "battlefield" in n.what.zones for n in node.what.walk())


def _free_entries(ability: Ability) -> list[FreeEntry]:
    moved = [
        node.what
        for node in ability.walk()
        if isinstance(node, Move) and node.place.zone == "battlefield"
    ]
    found = [(zone, _plain(ref)) for ref in moved for zone in zones_of(ref)]
    if isinstance(ability, Enchant) and isinstance(ability.what, Noun):
        found += [(zone, _plain(Every(ability.what))) for zone in ability.what.zones]
    ways = [FreeEntry(zone, tests, _goes_on(ability)) for zone, tests in found]
    for node in ability.walk():
        if isinstance(node, EntersAsCopy) and isinstance(node.of, Noun):
            tests = _plain(Every(node.of))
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
        isinstance(node, Moves) and node.dests == ("battlefield",) and LAND in _tests(node.what)
        for node in ability.trigger.walk()
    )


def _reanimates(node: Node) -> bool:
    return (
        isinstance(node, Move)
        and node.place.zone == "battlefield"
        and "graveyard" in zones_of(node.what)
        and LAND not in _tests(node.what)
    )


def _on_arrival(ability: Triggered) -> bool:
    return any(
        isinstance(node, DoorUnlocked | IsCast)
        or (isinstance(node, Moves) and node.what == THIS and node.dests == ("battlefield",))
        for node in ability.trigger.walk()
    )


def _lasting(abilities: Abilities) -> float:
    working = [each for each in abilities if each.zone == "battlefield"]
    each = sorted(map(_ability_worth, working), reverse=True)
    # Abilities compete for mana and for taps, so each further one adds less.
    return min(sum(worth * 0.7**n for n, worth in enumerate(each)), _MOST_ABILITIES)


def _goes_on(ability: Ability) -> bool:
    if ability.zone != "battlefield":
        return False
    match ability:
        case Triggered():
            return (
                _firings(ability.trigger, ability.effect) >= 1 and effect_worth(ability.effect) > 0
            )
        case Activated():
            return ability.kind != "mana" and not spends_itself(ability)
        case Static():
            return ability.affected != THIS
    return False


def spends_itself(ability: Activated) -> bool:
    return any(isinstance(part, SpendThis) for part in ability.cost.parts)


def _ability_worth(ability: Ability) -> float:
    match ability:
        case Triggered():
            worth = effect_worth(ability.effect) * (0.7 if ability.condition else 1)
            return max(-3.0, _firings(ability.trigger, ability.effect) * worth)
        case Activated(kind="mana"):
            return 0.0  # Mana sources are counted together.
        case Activated():
            worth = effect_worth(ability.effect) - _cost_worth(ability.cost)
            return max(0.4, worth * (0.35 if spends_itself(ability) else 0.8))
        case Static():
            return 0.2 if ability.affected == THIS else 1.6
        case Keyword():
            return 0.5 * sum(map(_ability_worth, ability.parts))
    return 0.0


def _firings(trigger: Trigger, effect: Effect) -> float:
    """How many more times it may be expected to trigger, counting later times for less."""
    if isinstance(trigger, EitherEvent):
        return max(_firings(each, effect) for each in trigger.triggers)
    if isinstance(trigger, DoorUnlocked | IsCast | Reaches):
        return 0.0
    if isinstance(trigger, Moves) and trigger.what == THIS:
        return 0.0 if trigger.dests == ("battlefield",) else 0.35
    if isinstance(trigger, Chapter):
        return 0.5
    happenings = {node.kind for node in trigger.walk() if isinstance(node, Happens)}
    if happenings & {"cast", "draw"}:
        return 0.0 if effect.has_any(CounterSpell) else 2.0  # Nobody casts into that.
    return 1.9 if isinstance(trigger, AtStep) else 1.3


def mana_cost(cost: Cost) -> int:
    return sum(price(part.symbols, 2).value for part in cost.parts if isinstance(part, PayMana))


def _cost_worth(cost: Cost) -> float:
    life = sum(_guess(part.amount) for part in cost.parts if isinstance(part, PayLife))
    cards = sum(isinstance(part, Spend) for part in cost.parts)
    return 0.45 * mana_cost(cost) + 0.35 * life + 2.0 * cards
