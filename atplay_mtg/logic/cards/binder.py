"""Numbers an ability's targets and settles what each of its pronouns means."""

from collections.abc import Sequence
from functools import partial
from itertools import zip_longest
from typing import Any, TypeGuard, TypeVar

from ..rules.abilities import Ability, Activated, Keyword, Spell, Static, Triggered
from ..rules.effects.coins import Flipped
from ..rules.effects.dice import Row
from ..rules.effects.life_totals import LoseLife
from ..rules.effects.permanents import TapOrUntap
from ..rules.effects.retargeting import Retarget
from ..rules.effects.simultaneous import EachMayGiveUp, given_up
from ..rules.engine.notes import note_about
from ..rules.modes import Modal
from ..rules.targets import Target, Targeted
from ..rules.text.conditions import DID, Did, Is, Not
from ..rules.text.history import CountResolution, Resolutions
from ..rules.text.mentions import (
    ACTOR,
    SUBJECT,
    Actor,
    EventAmount,
    EventPart,
    Noted,
    NotedNumber,
    X,
)
from ..rules.text.nodes import Node
from ..rules.text.selectors import ControllerOf, Every, OwnerOf, Some, ThisIn
from ..rules.text.structure import (
    NOTHING,
    Acting,
    Compound,
    DefinesX,
    ForEach,
    If,
    Instead,
    Keep,
    Later,
    May,
    NextStep,
    OneOf,
    Reflexive,
    Select,
    Steps,
    Unless,
    in_order,
)
from ..rules.text.vocabulary import THIS, YOU, Amount, Condition, Cost, Effect, Filter, Phrase, Ref
from .continuations import continued
from .defining_x import with_x_as
from .in_step import in_step
from .noun_binder import KEPT, NounBinder, mentioned_again
from .pronouns import (
    IT,
    PLAYER_WORDS,
    SPENT,
    THAT_PLAYER,
    THEM,
    Antecedent,
    Pronoun,
    Unbound,
    antecedent,
    is_plural,
    resolve,
    words_for,
)
from .trees import all_within, contains, is_finished, map_children, map_value, substitute, within

A = TypeVar("A", bound=Ability)
_WITH_ACTORS = (Acting, Unless, EachMayGiveUp)
_EACH = Noted("each")


def bind(ability: A, costs: Sequence[Cost] = ()) -> A:
    """The ability with its targets numbered and its pronouns resolved, or raise `Unbound`.

    `costs` are its card's additional costs, to which it may refer: "the sacrificed creature".
    """
    if isinstance(ability, Keyword):
        return ability.but(parts=tuple(map(bind, ability.parts)))
    if not contains(ability, X):
        for defined in all_within(ability, DefinesX):
            ability = map_children(ability, partial(with_x_as, x=defined, amount=defined.amount))
    binder = _Binder(ability)
    for cost in costs:
        offered = [m for node in within(cost) for m in node.introduces()]
        binder.earlier += [antecedent(m)._replace(definite_only=True) for m in offered]
    bound: A = binder.fields(ability)
    if isinstance(bound, Static) and any(
        part.may_target for part in bound.children if isinstance(part, Phrase)
    ):
        raise Unbound("a static ability has no targets")
    if contains(bound, SUBJECT):
        raise Unbound("a predicate has no subject")
    whole = getattr(bound, "effect", None)
    wholes = [whole, *(trigger.effect for trigger in all_within(bound, Reflexive))]
    if isinstance(bound, Spell | Activated | Triggered) and any(
        modal not in wholes for modal in all_within(bound, Modal)
    ):
        raise Unbound("modes must be the whole of an ability")
    if isinstance(whole, Effect) and contains(whole, Resolutions):
        bound = bound.but(effect=in_order(CountResolution(), whole))
    return _without_unread_notes(bound)


def _without_unread_notes(ability: A) -> A:
    noting: list[Every | Some] = [*all_within(ability, Every), *all_within(ability, Some)]
    for node in noting:
        if node.note and node.note.startswith(KEPT) and not contains(ability, Noted(node.note)):
            ability = _forget(ability, node.note)
    return ability


def _forget(node: Any, note: str) -> Any:
    if isinstance(node, Every | Some) and node.note == note:
        return node.but(note="")
    if not node.has_any_of(Every, Some):
        return node
    return map_children(node, lambda child: child if is_finished(child) else _forget(child, note))


class _Binder(NounBinder):
    """Walks instructions, tracking which of them a mention can reach."""

    def _bound(self, node: Node) -> Any:
        if isinstance(node, Row):
            return node.but(effect=self._untaken(node.effect))
        if isinstance(node, Effect):
            return self._effect(node)
        return bind(node) if isinstance(node, Keyword) else super()._bound(node)

    def _effect(self, effect: Effect) -> Effect:
        if isinstance(effect, Steps):
            return self._steps(effect)
        if isinstance(effect, Acting):
            return self._acting(effect)
        if isinstance(effect, ForEach):
            return self._for_each(effect)
        if isinstance(effect, Later):
            return self._later(effect)
        if isinstance(effect, Modal):
            return self._modal(effect)
        if isinstance(effect, Unless):
            return self._unless(effect)
        if isinstance(effect, EachMayGiveUp):
            return effect.but(offer=self._as_actor(effect, effect.who, effect.offer))
        if isinstance(effect, If) and effect.trailing:
            return self._trailing_if(effect)
        if isinstance(effect, Instead):
            return self._instead(effect)
        if isinstance(effect, If) and effect.otherwise != NOTHING:
            condition, start = self.visit(effect.condition), len(self.earlier)
            then = self._untaken(effect.then)
            bound: Effect = If(condition, then, self.visit(effect.otherwise))
            self._after_branches(start)
            return bound
        if isinstance(effect, Compound):
            arranged: Effect = self.fields(effect)
            return arranged
        return self._verb(self._same_subject(effect))

    def _untaken(self, branch: Effect) -> Effect:
        """Bind a branch, and forget its results: the other branch can't use them."""
        start = len(self.earlier)
        bound: Effect = self.visit(branch)
        results = [v for v in self._new_since(start) if isinstance(v, Noted | NotedNumber)]
        # "Those creatures" can still be found by their description.
        described: dict[object, Ref] = {
            Noted(n.note): mentioned_again(n.but(note=""))
            for n in within(bound)
            if isinstance(n, Every) and n.note
        }
        self.earlier[start:] = [
            known._replace(value=described.get(known.value, known.value))
            for known in self.earlier[start:]
            if known.value not in results or known.value in described
        ]
        return bound

    def _after_branches(self, start: int, *, retargeted: bool = False) -> None:
        """Later text can't refer to what only one of two branches keeps."""
        fresh = self._new_since(start)
        lost: list[Ref] = [v for v in fresh if isinstance(v, Noted) and v.name.startswith(KEPT)]
        lost += [value for value in fresh if retargeted and isinstance(value, Targeted)]
        self.earlier[start:] = [
            k._replace(value=None) if k.value in lost else k for k in self.earlier[start:]
        ]

    def _instead(self, instead: Instead) -> Effect:
        start = len(self.earlier)
        usual, condition = self._untaken(instead.usual), self.visit(instead.condition)
        bound = instead.but(usual=usual, condition=condition, special=self.visit(instead.special))
        if bound.special.may_target:
            _check_replaced_targets(bound)
        self._after_branches(start, retargeted=bound.special.may_target)
        return bound

    def _trailing_if(self, effect: If) -> Effect:
        start = len(self.earlier)
        then, read = self.visit(effect.then), len(self.meant)
        results = [value for value in self._new_since(start) if isinstance(value, Noted)]
        condition = self.visit(effect.condition)
        if any(value in results for value in self.meant[read:]):
            raise Unbound("a condition asks about the result of what it governs")
        if effect.otherwise != NOTHING:
            made = [v for v in self._new_since(start) if isinstance(v, Noted | NotedNumber)]
            self.earlier = [known for known in self.earlier if known.value not in made]
        return If(condition, then, self.visit(effect.otherwise))

    def _verb(self, effect: Effect) -> Effect:
        if (spread := _spread(effect)) is not None:
            return self._for_each(spread)
        outer, start = (self.clause_start, self.in_clause), len(self.earlier)
        self.clause_start, self.in_clause, self.amounts = start, {}, {}
        bound: Effect = self.fields(effect)
        self.subjects |= self.in_clause
        (self.clause_start, self.in_clause), self.amounts = outer, {}
        if isinstance(bound, Select):
            self.earlier += [
                k._replace(verb="chosen", quiet=True) for k in self.earlier[start:][-1:]
            ]
        if not self._has_actor() and ACTOR in bound.children:
            bound = map_children(bound, lambda child: YOU if child == ACTOR else child)
        self._introduce(bound)
        if any(mention.verb in SPENT for mention in bound.introduces()):
            self.earlier[start:] = [
                k._replace(spent=isinstance(k.value, Noted)) for k in self.earlier[start:]
            ]
        self.last_effect = bound
        return bound

    def _has_actor(self) -> bool:
        return any(isinstance(parent, _WITH_ACTORS) for parent in self.parents)

    def _steps(self, steps: Steps) -> Effect:
        """A step that is about what a conditional step brought up is conditional too."""
        bound: list[Effect] = []
        inside: list[Ref | Amount | None] = []
        self.parents.append(steps)
        tested: list[Antecedent] = []
        parts = continued(steps.steps)
        for step, following in zip_longest(parts, parts[1:]):
            # "If it's a creature, create a token. If it's a land, ..." asks twice about one thing.
            self.earlier += tested if _tests_it(step) else []
            tested = [resolve(IT, self.earlier)] if _tests_it(step) else []
            start, read = len(self.earlier), len(self.meant)
            last, exclusive = bound[-1] if bound else None, _exclusive(step, following)
            done = self._untaken(step) if exclusive else self.visit(step)
            goes_on = any(value in inside for value in self.meant[read:])
            if isinstance(last, If | May) and goes_on and not contains(step, Did):
                part = "then" if isinstance(last, If) else "effect"
                bound[-1] = last.but(**{part: in_order(getattr(last, part), done)})
                inside += self._new_since(start)
                continue
            bound.append(done)
            inside = []
            # A spell that keeps its targets, or a creature left as it was, is still spoken of.
            if isinstance(done, May) and not isinstance(done.effect, Retarget | TapOrUntap):
                inside = [value for value in self._new_since(start) if isinstance(value, Targeted)]
            if _leading_if(step) and not exclusive:
                inside = self._new_since(start)
                if step.condition == DID and (contains(done, THIS) or contains(done, ThisIn)):
                    inside.append(THIS)
        self.parents.pop()
        return in_order(*bound)

    def _new_since(self, start: int) -> list[Ref | Amount | None]:
        old = [THIS, *(known.value for known in self.earlier[:start])]
        fresh = [k for k in self.earlier[start:] if k.value not in old and k.words != PLAYER_WORDS]
        return [known.value for known in fresh]

    def _same_subject(self, effect: Effect) -> Effect:
        """In "~ deals 2 damage to target creature. If ..., it deals 4", "it" is the dealer."""
        last = self.last_effect
        if last is None or type(last) is not type(effect) or len(last.children) < 2:
            return effect
        if effect.field_values[0] == IT and last.field_values[0] == THIS:
            return effect.but(**{effect.field_names[0]: THIS})
        return effect

    def _as_actor(self, node: Node, who: Ref, effect: Effect) -> Effect:
        start, outer = len(self.earlier), self.several_actors
        if who != YOU:
            self.earlier.append(Antecedent(ACTOR, PLAYER_WORDS))
        self.several_actors = several = is_plural(who) is not False and who != THAT_PLAYER
        self.parents.append(node)
        bound: Effect = self.visit(effect)
        self.parents.pop()
        self.several_actors = outer
        kept = [k for k in self.earlier[start:] if k.value is None or not contains(k.value, ACTOR)]
        self.earlier[start:] = map(_pooled, kept) if several else kept
        return bound

    def _acting(self, acting: Acting) -> Effect:
        effect = acting.effect
        if acting.who == YOU and not self._has_actor():
            return self._effect(effect)
        uses = all_within(effect, Actor)
        theirs = any(each.noun in ("player", "any") for each in all_within(effect, Pronoun))
        simple = not isinstance(effect, Compound | Later) and not theirs
        direct = simple and len(uses) == 1 and ACTOR in effect.children
        self.parents.append(acting)
        who = self._ref(acting.who)
        self.parents.pop()
        inner = self._as_actor(acting, acting.who, effect)
        inner = _aimed_by(
            inner, who, several=is_plural(acting.who) is not False and acting.who != THAT_PLAYER
        )
        if _together(inner):
            return inner.but(who=who)
        if isinstance(who, Every) and (stepwise := in_step(who, inner) or _all_give_up(who, inner)):
            return stepwise
        return (
            substitute(inner, ACTOR, who)
            if direct and ACTOR in inner.children
            else Acting(who, inner)
        )

    def _unless(self, unless: Unless) -> Effect:
        start = len(self.earlier)
        effect = self.visit(unless.effect)
        # The way out is offered before the effect has any amount or token to show for itself.
        amounts = [
            known
            for known in self.earlier[start:]
            if isinstance(known.value, NotedNumber) or known.value == Noted("created")
        ]
        self.earlier[start:] = [known for known in self.earlier[start:] if known not in amounts]
        self.parents.append(unless)
        who = self._ref(unless.who)
        self.parents.pop()
        if unless.who == ControllerOf(THEM):
            raise Unbound("each of several controllers would have to decide alone")
        escape = self._as_actor(unless, unless.who, unless.escape)
        self.earlier += amounts
        return unless.but(effect=effect, who=who, escape=escape)

    def _for_each(self, each: ForEach) -> Effect:
        start = len(self.earlier)
        self.parents.append(each)
        these = self._ref(each.these)
        self.earlier[start:] = [Antecedent(_EACH, self._words(these))]
        effect = self.visit(each.effect)
        self.parents.pop()
        if any(isinstance(parent, ForEach) for parent in self.parents):
            raise Unbound("one loop inside another")
        self.earlier[start:] = [_pooled(k) for k in self.earlier[start:] if k.value != _EACH]
        return each.but(these=these, effect=effect)

    def _modal(self, modal: Modal) -> Effect:
        before, modes = self.earlier, []
        counts = {name: map_value(getattr(modal, name), self.visit) for name in ("least", "most")}
        for mode in modal.modes:
            self.earlier, self.last_effect = before[:], None
            modes.append(self.fields(mode))
            # Each mode's targets are its own: "another" does not look at an earlier mode's.
            self.targets = [Target(Filter(), (), index=-1)] * len(self.targets)
        return modal.but(modes=tuple(modes), **counts)

    def _later(self, later: Later) -> Effect:
        """What the creating ability's event named must be kept, as the delayed one has its own."""
        if isinstance(later.trigger, NextStep) and contains(later, EventAmount):
            raise Unbound("an amount that is forgotten by then")
        before, keeps = self.earlier, []
        self.earlier = []
        for known in before:
            value = known.value
            if value is not None and (contains(value, EventPart) or contains(value, EventAmount)):
                self.kept += 1
                name = note_about("kept", self.kept)
                keeps += [Keep(value, name)] if isinstance(value, Ref) else []
                value = Noted(name) if isinstance(value, Ref) else None
            self.earlier.append(known._replace(value=value))
        bound = self.fields(later)
        self.earlier = before
        if _has_intervening_if(later) and isinstance(bound.effect, If):
            bound = bound.but(effect=bound.effect.then, condition=bound.effect.condition)
        return in_order(*(keep for keep in keeps if contains(bound, Noted(keep.name))), bound)


def _has_intervening_if(later: Later) -> bool:
    """CR 603.4"""
    effect = later.effect
    return isinstance(effect, If) and not effect.trailing and effect.otherwise == NOTHING


def _aimed_by(effect: Effect, who: Ref, *, several: bool) -> Effect:
    """Targets are chosen before anyone acts, so "their graveyard" must name the player outright."""
    for target in [each for each in all_within(effect, Target) if contains(each, ACTOR)]:
        if several or isinstance(who, Some):
            raise Unbound("a target that depends on which player is acting")
        effect = substitute(effect, target, substitute(target, ACTOR, mentioned_again(who)))
    return effect


def _pooled(known: Antecedent) -> Antecedent:
    """A mention inside a loop, as seen after it: its note then holds the results of every pass."""
    if isinstance(known.value, Noted | NotedNumber):
        return known._replace(of_many=True, plural=None)
    return (
        known
        if known.value is None or not contains(known.value, _EACH)
        else known._replace(value=None)
    )


def _leading_if(step: Effect | None) -> TypeGuard[If]:
    return isinstance(step, If) and step.otherwise == NOTHING and not step.trailing


def _exclusive(step: Effect, following: Effect | None) -> bool:
    """Whether two sentences ask opposite things, so that neither is part of the other."""
    if not (_leading_if(step) and _leading_if(following)):
        return False
    one, other = step.condition, following.condition
    if isinstance(one, Flipped) and isinstance(other, Flipped):
        return one != other
    return not contains(other, Did) and (one == Not(other) or other == Not(one))


def _tests_it(step: Effect) -> bool:
    leading = isinstance(step, If) and not step.trailing and step.condition
    return isinstance(leading, Is) and leading.these == IT


def _together(effect: Effect) -> bool:
    """Whether it takes all its actors at once, who choose in turn and then act (CR 101.4)."""
    return effect.together and effect.field_values[0] == ACTOR


def _all_give_up(who: Every, effect: Effect) -> Effect | None:
    """Everyone chooses before anyone sacrifices or discards to avoid something (CR 101.4)."""
    if not isinstance(effect, Unless) or effect.who != ACTOR:
        return None
    escape, penalty, refusers = effect.escape, effect.effect, Noted("did not")
    if not all(map(given_up, escape.options if isinstance(escape, OneOf) else (escape,))):
        return None
    direct = _together(penalty) or (isinstance(penalty, LoseLife) and penalty.who == ACTOR)
    penalty = penalty.but(who=refusers) if direct else Acting(refusers, penalty)
    return in_order(EachMayGiveUp(who, escape, effect.label), penalty)


def _spread(effect: Effect) -> ForEach | None:
    """One at a time: "deals damage to each player equal to the lands that player controls"."""
    parts = effect.children
    for at, child in enumerate(parts):
        if isinstance(child, Every) and effect.has_any(Pronoun):
            others = [n for part in (*parts[:at], *parts[at + 1 :]) for n in _possessors(part)]
            nouns = [n.noun for n in others if isinstance(n, Pronoun) and not (n.plural or n.verb)]
            if any(noun in words_for(child) for noun in nouns):
                return ForEach(child, substitute(effect, child, _EACH))
    return None


def _possessors(part: Node) -> list[Node]:
    owners = [node for node in within(part) if isinstance(node, Amount | ControllerOf | OwnerOf)]
    return [node for owner in owners for node in within(owner)]


def _check_replaced_targets(instead: Instead) -> None:
    """Only a choice made while casting can put one target in place of another (CR 601.2c)."""
    condition: Condition = instead.condition
    if not condition.announced_first or contains(instead.special, Targeted):
        raise Unbound("a replacement with targets of its own")
