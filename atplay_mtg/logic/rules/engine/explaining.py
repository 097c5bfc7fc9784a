"""What a person needs beside a question: whose text asks it, and what each answer costs."""

from __future__ import annotations

import re

from ..agreement import ByAgreement
from ..announcements import announcements
from ..casting.spells import base_costs, spell_text
from ..casting.ways import as_played, way_key, ways
from ..costs.basic import Costs
from ..costs.wording import as_sentence, cost_words, other_costs
from ..modes import Modal
from ..targets import Target
from ..text.vocabulary import Phrase
from .context import Context
from .game import Game
from .requests import FIRST_OBJECT, Choose, Option

_PLACES = ("first", "second", "third", "fourth", "fifth")


def chosen_for(game: Game, stacked: int) -> list[str]:
    obj = game.obj(stacked)
    if obj.frame is None:
        return []
    text = obj.ability.effect if obj.ability else spell_text(game.characteristics(stacked))
    return announcements(Context.thaw(game, obj.frame, stacked), text)


def asking_text(game: Game, question: Choose) -> str:
    """The ability on the stack that asks, or else all the text of the public card that does."""
    source = question.source
    if source < FIRST_OBJECT or game.obj(source).slot:
        return ""
    top = game.obj(game.stack[-1]) if game.stack else None
    if top and top.ability and top.frame and top.frame.source == source and top.ability.text:
        proposal = isinstance(top.ability.effect, ByAgreement)
        return game.characteristics(source).text if proposal else top.ability.text
    return game.characteristics(source).text


def full_prompt(game: Game, question: Choose) -> str:
    """A target's prompt quotes the words that it is chosen for."""
    if question.kind != "targets" or not isinstance(question.detail, tuple):
        return question.prompt
    text, target = question.detail
    words = asking_text(game, question)
    for mode in text.modes if isinstance(text, Modal) else ():
        if target in mode.effect.walk():
            text, words = mode.effect, mode.label
    clause = _clause_of(target, text, words)
    return f"{question.prompt}: {clause}" if clause else question.prompt


def _clause_of(target: Target, text: Phrase, words: str) -> str:
    """The sentence with that use of the word "target", and which use it is if there are more."""
    targets = sorted({n.index for n in text.walk() if isinstance(n, Target)})
    if target.index not in targets:  # One of several that a single use of the word stands for.
        return ""
    sentences = re.split(r"(?<=\.)\s+|\n", re.sub(r" ?\(.*?\)", "", words))
    uses = [
        (sentence, place, len(found))
        for sentence in sentences
        for found in [re.findall(r"(?i)(?<!the )\btargets?\b(?! of)", sentence)]
        for place in range(len(found))
    ]
    if len(uses) != len(targets):
        position = targets.index(target.index) + 1
        return f"target {position} of {len(targets)}" if targets[1:] else ""
    sentence, place, count = uses[targets.index(target.index)]
    return sentence + (f" (the {_PLACES[min(place, 4)]} target)" if count > 1 else "")


def price_of(game: Game, question: Choose, option: Option) -> str:
    """What an option costs, where that is not simply the mana cost printed on its card."""
    if question.kind != "priority" or not option.key.startswith("cast "):
        return ""
    obj, named = game.obj(option.entity), " ".join(option.key.split(" ")[2:])
    way = next(way for way in ways(game, question.whose, obj) if way_key(way) == named)
    ctx = Context(game, obj.id, question.whose)
    cost = Costs(tuple(base_costs(game, obj, way, as_played(game, obj, way))))
    unusual = way.instead or way.extra or other_costs(ctx, cost)
    return as_sentence(cost_words(ctx, cost) or "free") if unusual else ""
