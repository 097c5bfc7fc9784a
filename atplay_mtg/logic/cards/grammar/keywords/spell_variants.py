"""Keywords that change what an instant or sorcery says: entwine, spree, overload, gift and more."""

import re
from typing import cast

from ....rules.abilities import Ability, Activated, Keyword, Spell, Triggered
from ....rules.casting.alternatives import CastWith
from ....rules.casting.total_cost import ExtraCost
from ....rules.casting.variants import Reworded
from ....rules.costs.basic import NO_COST, PayMana
from ....rules.effects.keyword_actions import Announce
from ....rules.engine.notes import CostNote
from ....rules.keywords.ascend import AscendNow
from ....rules.keywords.epic import Epic
from ....rules.keywords.fuse import Fuse
from ....rules.keywords.gift import Gift
from ....rules.keywords.paradigm import Paradigm
from ....rules.keywords.splice import Splice
from ....rules.keywords.spree import CostlyModes
from ....rules.modes import Modal, Mode
from ....rules.text.conditions import Depending, Remains
from ....rules.text.event_facts import Arrives
from ....rules.text.mentions import Noted
from ....rules.text.structure import NOTHING, Acting, If, in_order
from ....rules.text.vocabulary import THIS, Cost, Effect
from ...faces import Face, compile_face
from ...lines import parse
from ...patterns import rule
from ..casting.spell_costs import optional_cost
from .kit import keyword

_REWORDING = re.compile(r"(Overload|Cleave|Awaken (\d)—) ?((?:\{\w+\})+)")
_ESCALATE = re.compile(r"Escalate ?(.*?)\.?")
_AWAKENING = (
    "Put {} +1/+1 counters on target land you control. That land becomes a 0/0 Elemental creature"
    " with haste. It's still a land."
)
_GIFTS = {
    "a card": "draw a card",
    "a Food": "create a Food token",
    "a Treasure": "create a Treasure token",
    "a tapped Fish": "create a tapped 1/1 blue Fish creature token",
    "an Octopus": "create an 8/8 blue Octopus creature token",
    "an extra turn": "take an extra turn after this one",
}


def _spell_of(abilities: list[Ability]) -> Spell | None:
    return next((ability for ability in abilities if isinstance(ability, Spell)), None)


def _say(face: Face, spell: Spell, effect: Effect) -> None:
    face.abilities[face.abilities.index(spell)] = spell.but(effect=effect)


def _take_line(face: Face, pattern: re.Pattern[str]) -> re.Match[str] | None:
    found = next(filter(None, map(pattern.fullmatch, face.lines)), None)
    if found:
        face.lines.remove(found[0])
    return found


def reworded(face: Face) -> None:
    """CR 702.96, 702.113, 702.148"""
    found = _take_line(face, _REWORDING)
    if not found:
        return
    name, text = found[1].split()[0].lower(), "\n".join(face.lines)
    if name == "overload":
        other = text.replace("target", "each").replace("Target", "Each")
    elif name == "cleave":
        other = re.sub(r" ?\[[^]]*\]", "", text)
        face.lines[:] = [line.replace("[", "").replace("]", "") for line in face.lines]
    else:
        other = f"{text}\n{_AWAKENING.format(found[2])}"
    variant = compile_face(
        {**face.entry, "oracle_text": other, "mana_cost": found[3]},
        face.layout,
        face.index,
        face.define,
    )
    spell = _spell_of(variant.abilities)
    if variant.refused or spell is None:
        face.refused.append(found[0])
        return
    option = Reworded(cast(CostNote, name), PayMana(found[3]), effect=spell, zone="hand")
    face.abilities.append(Keyword(name, (option,), text=found[0]))


def join_spree(face: Face) -> None:
    if "Spree" in face.lines:
        modes = [line for line in face.lines if line.startswith("+ ")]
        face.lines[face.lines.index("Spree")] = " ".join(["Spree", *modes])
        face.lines[:] = [line for line in face.lines if line not in modes]


@rule("spree_mode", "+ <mana> — <spelled_effects>")
@rule("tier", "• <mana> — <spelled_effects>")
def _priced_mode(mana: str, spelled: tuple[Effect, str]) -> Mode:
    return Mode(spelled[0], f"{mana} — {spelled[1]}", PayMana(mana))


rule("effects", "spree <spree_mode+>")(lambda modes: CostlyModes(modes, 1, len(modes)))
rule("effects", "tiered <tier+>")(CostlyModes)
rule("keyword", "entwine <keyword_price>")(
    lambda p: keyword("entwine", optional_cost("entwine", p))
)
rule("keyword", "splice onto arcane <keyword_cost>")(lambda cost: keyword("splice", Splice(cost)))
_SHOW = Activated(
    NO_COST, NOTHING, once=True, kind="special", zone="hand", text="Reveal it, to splice it"
)
rule("keyword", "splice onto instant or sorcery <keyword_cost>")(
    lambda cost: keyword("splice", Splice(cost, onto_any=True), _SHOW)
)
rule("keyword", "fuse")(
    lambda: keyword("fuse", Fuse("fuse", condition=Remains(THIS, "hand"), face=0, zone="hand"))
)


def set_escalate_aside(face: Face) -> None:
    found = _take_line(face, _ESCALATE)
    cost: Cost | None = found and parse("keyword_cost", found[1])
    if found and cost:
        face.abilities.append(Keyword("escalate", (ExtraCost(cost),), text=found[0]))
    elif found:
        face.refused.append(found[0])


@rule("keyword", f"gift <={'|'.join(_GIFTS)}>")
def _gift(present: str) -> Ability | None:
    """CR 702.174"""
    giving = parse("effects", f"{_GIFTS[present]}.")
    if giving is None:
        return None
    text = f"Gift {present}"
    given = Triggered(
        Arrives(),
        in_order(Acting(Noted("promised"), giving), Announce("gift")),
        CastWith("gift"),
        text=text,
    )
    return keyword("gift", Gift(NO_COST, "gift", zone="stack", text=text), given)


def change_the_spell(face: Face) -> None:
    for ability in [each for each in face.abilities if isinstance(each, Keyword)]:
        spell = _spell_of(face.abilities)
        if spell is None or face.refused:
            return
        changed = _changed(spell.effect, ability)
        if changed is None:
            face.refused.append(ability.text)
            return
        _say(face, spell, changed)
        if ability.name == "escalate":
            face.abilities[face.abilities.index(ability)] = ability.but(parts=())


def _changed(effect: Effect, by: Keyword) -> Effect | None:
    last = by.parts[-1] if by.parts else None
    if not isinstance(effect, Modal):
        if by.name == "gift" and isinstance(last, Triggered):  # CR 702.174j
            return in_order(If(CastWith("gift"), last.effect), effect)
        if by.name == "paradigm":
            return in_order(effect, Paradigm())
        if by.name == "epic":
            return in_order(effect, Epic())
        if by.name == "ascend":
            return in_order(AscendNow(), effect)
        return None if by.name in ("entwine", "escalate") else effect
    if by.name == "entwine":  # CR 702.42
        paid, every = CastWith("entwine"), len(effect.modes)
        least, most = (Depending(paid, every, usual) for usual in (effect.least, effect.most))
        return effect.but(least=least, most=most)
    if by.name == "escalate" and isinstance(last, ExtraCost):  # CR 702.120
        return CostlyModes(effect.modes, effect.least, effect.most, escalate=last.cost)
    return None if by.name in ("gift", "ascend", "fuse", "splice", "paradigm", "epic") else effect
