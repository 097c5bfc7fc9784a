"""Numbers an ability's targets and settles what each of its pronouns means."""

from collections.abc import Sequence
from typing import Any, TypeVar

from ..rules.abilities import Ability, Activated, Keyword, Spell, Static, Triggered
from ..rules.filters import Other
from ..rules.history import CountResolution, Resolutions
from ..rules.mentions import ACTOR, SUBJECT, EventAmount, EventPart, Noted
from ..rules.modes import Modal
from ..rules.nodes import Node
from ..rules.selectors import (
    Attached,
    Both,
    ControllerOf,
    DefendingPlayer,
    Every,
    OwnerOf,
    Some,
    ThisIn,
)
from ..rules.structure import (
    Acting,
    Compound,
    ForEach,
    If,
    Instead,
    Keep,
    Later,
    Unless,
    in_order,
)
from ..rules.targets import SameOwner, Target, Targeted
from ..rules.vocabulary import THIS, YOU, Amount, Condition, Cost, Effect, Filter, Ref, Trigger
from .pronouns import (
    IT,
    Antecedent,
    Pronoun,
    ThatMuch,
    Unbound,
    antecedent,
    is_plural,
    resolve,
    resolve_amount,
    words_for,
)
from .trees import contains, is_finished, map_children, map_value, substitute, within

A = TypeVar("A", bound=Ability)
_PLAYER = words_for("player")
_EACH = Noted("each")
_KEPT = "found "  # Begins the name of the note that keeps what a noun phrase selected.
# After these, "it" could as well be the source as what has just gone.
_SPENT = ("sacrificed", "discarded")


def bind(ability: A, costs: Sequence[Cost] = ()) -> A:
    """The ability with its targets numbered and its pronouns resolved, or raise `Unbound`.

    `costs` are its card's additional costs, to which it may refer: "the sacrificed creature".
    """
    if isinstance(ability, Keyword):
        return ability.but(parts=tuple(map(bind, ability.parts)))
    binder = _Binder(on_spell=isinstance(ability, Spell))
    for cost in costs:
        offered = [m for node in within(cost) for m in node.introduces()]
        binder.earlier += [antecedent(m)._replace(definite_only=True) for m in offered]
    bound: A = binder.fields(ability)
    if isinstance(bound, Static) and contains(bound, Target):
        raise Unbound("a static ability has no targets")
    if contains(bound, SUBJECT):
        raise Unbound("a predicate has no subject")
    whole = getattr(bound, "effect", None)
    if isinstance(bound, Spell | Activated | Triggered) and any(
        isinstance(node, Modal) and node is not whole for node in within(bound)
    ):
        raise Unbound("modes must be the whole of an ability")
    if isinstance(whole, Effect) and contains(whole, Resolutions):
        bound = bound.but(effect=in_order(CountResolution(), whole))
    return _without_unread_notes(bound)


def _without_unread_notes(ability: A) -> A:
    noting = [n for n in within(ability) if isinstance(n, Every | Some) and n.note]
    for node in reversed(noting):
        if node.note.startswith(_KEPT) and not contains(ability, Noted(node.note)):
            ability = _forget(ability, node.note)
    return ability


def _forget(node: Any, note: str) -> Any:
    if isinstance(node, Every | Some) and node.note == note:
        return node.but(note="")
    return map_children(node, lambda child: child if is_finished(child) else _forget(child, note))


def _refers_back(value: Any) -> bool:
    found: list[bool] = []
    map_value(value, lambda n: found.append(contains(n, Pronoun) or contains(n, ThatMuch)))
    return any(found)


class _Binder:
    def __init__(self, *, on_spell: bool) -> None:
        self.on_spell = on_spell
        self.earlier: list[Antecedent] = []
        self.targets: list[Target] = []  # As the grammar built them, in the order of their numbers.
        self.parents: list[Node] = []
        self.kept = 0
        self.last_effect: Effect | None = None

    def visit(self, node: Node) -> Any:
        if isinstance(node, Ability) and (is_finished(node) or isinstance(node, Keyword)):
            return node if node.text else bind(node)
        if isinstance(node, Ref):
            return self._ref(node)
        if isinstance(node, ThatMuch):
            return resolve_amount(node, self.earlier)
        if isinstance(node, Other):
            return self._other(node)
        if isinstance(node, Effect):
            return self._effect(node)
        if isinstance(node, Trigger):
            return self._trigger(node)
        start = len(self.earlier)
        bound = self.fields(node)
        if isinstance(node, Amount | Filter):
            self._set_aside(start)
        self._introduce(bound)
        return bound

    def fields(self, node: Any) -> Any:
        """Bind a node's parts in order or, failing that, with those that refer back last."""
        self.parents.append(node)
        if isinstance(node, Triggered):
            names = ("trigger", "condition", "effect")  # The order of the text.
            node = node.but(**{name: map_value(getattr(node, name), self.visit) for name in names})
            self.parents.pop()
            return node
        before = self.earlier[:], self.targets[:], self.parents[:], self.last_effect
        try:
            bound = map_children(node, self.visit)
        except Unbound:
            parts = list(zip(node.field_names, node.field_values, strict=True))
            reordered = sorted(parts, key=lambda part: _refers_back(part[1]))
            if reordered == parts or isinstance(node, Compound | Activated):
                raise
            self.earlier, self.targets, self.parents, self.last_effect = before
            bound = node.but(**{name: map_value(part, self.visit) for name, part in reordered})
        self.parents.pop()
        return bound

    def _set_aside(self, start: int) -> None:
        """What an aside mentions is not what a later "it" means."""
        aside = self.earlier[start:]
        self.earlier[start:] = [
            known._replace(definite_only=True)
            for known in aside
            if isinstance(known.value, Targeted | Attached) or known.words == _PLAYER
            if known.plural is False
        ]

    def _introduce(self, node: Node) -> None:
        # "Destroy target creature. Its controller ..." means the target, destroyed or not.
        named = any(
            isinstance(child, Ref)
            and (child == THIS or isinstance(child, Target | Targeted | Attached | EventPart))
            and self._words(child) != _PLAYER
            for child in node.children
        )
        for mention in node.introduces():
            known = antecedent(mention)
            if isinstance(mention.noun, Ref) and not known.words:
                known = known._replace(words=self._words(mention.noun))
            if named and known.verb not in ("", "created") and isinstance(known.value, Ref):
                self.earlier.insert(0, known._replace(definite_only=True))
            else:
                self.earlier.append(known)

    def _words(self, ref: Ref) -> frozenset[str]:
        known = next((k for k in reversed(self.earlier) if k.value == ref), None)
        return known.words if known else words_for(ref)

    def _mention(self, value: Ref | None, described: Ref) -> None:
        known = antecedent((value, described, "", is_plural(described)))  # type: ignore[arg-type]
        self.earlier.append(known)

    def _ref(self, ref: Ref) -> Ref:
        if isinstance(ref, Pronoun):
            return self._pronoun(ref)
        if isinstance(ref, Target):
            return self._target(ref)
        if isinstance(ref, Targeted):
            old = [target.index for target in self.targets]
            return Targeted(old.index(ref.index)) if ref.index in old else ref
        if (
            isinstance(ref, Both)
            and ref.alternatives
            and isinstance(self.parents[-1], Effect | Cost)
        ):
            raise Unbound("a choice between two phrases")
        start = len(self.earlier)
        bound: Ref = self.fields(ref)
        if isinstance(bound, Every | Some):
            return self._noun_phrase(bound)
        if isinstance(bound, Both) and all(isinstance(p, Target) for p in bound.parts):
            self._mention(Both(tuple(k.value for k in self.earlier[start:][-2:])), bound)  # type: ignore[misc]
            self.earlier[-1] = self.earlier[-1]._replace(plural=True)
        elif bound == THIS or isinstance(bound, Attached | DefendingPlayer):
            self._mention(bound, bound)
        elif isinstance(bound, ThisIn):
            self._mention(THIS, THIS)
        elif isinstance(bound, ControllerOf | OwnerOf):
            self._mention(type(bound)(_again(bound.of)), ref)
        self._introduce(bound)
        return bound

    def _pronoun(self, pronoun: Pronoun) -> Ref:
        known = resolve(pronoun, self.earlier)
        if pronoun == IT and known.verb in _SPENT and isinstance(self.parents[-1], Effect):
            raise Unbound('"it" may be what was spent')
        if known.plural and pronoun.noun == "player":
            raise Unbound("which of the players is meant")
        assert isinstance(known.value, Ref)
        self.earlier.append(known._replace(definite_only=False))
        return known.value

    def _target(self, target: Target) -> Ref:
        if target in self.targets:
            again = Targeted(self.targets.index(target))
            self._mention(again, target)
            return again
        unbound, tests = target, getattr(target.what, "tests", ())
        # CR 115.3: "another target" differs from the earlier one, or else from the source.
        if Other() in tests and any(set(t.zones) & set(target.zones) for t in self.targets):
            rest = tuple(test for test in tests if test != Other())
            target = target.but(what=target.what.but(tests=rest), another=True)
        bound: Target = self.fields(target).but(index=len(self.targets))
        self.targets.append(unbound)
        self._mention(Targeted(bound.index), bound)
        return bound

    def _noun_phrase(self, ref: Every | Some) -> Ref:
        parent = next(p for p in reversed(self.parents) if not isinstance(p, Both))
        if not isinstance(parent, Effect | Cost):
            return ref
        if isinstance(parent, Effect) and not ref.what.located:
            raise Unbound("the text does not say where the cards are")
        if SameOwner() in ref.what.tests:
            raise Unbound("only targets can be held to a single graveyard")
        if isinstance(ref, Every) and ref.what.zones == ("players",):
            self._mention(_again(ref), ref)
            return ref
        self.kept += 1
        ref = ref.but(note=ref.note or f"{_KEPT}{self.kept}")
        self._mention(Noted(ref.note), ref)
        return ref

    def _other(self, other: Other) -> Filter:
        """ "Other" contrasts with the source, unless the text has turned to something else."""
        if other.than != THIS:
            bound: Filter = self.fields(other)
            return bound
        words = words_for(self.parents[-1])
        rivals = [
            known
            for known in self.earlier
            if known.plural is not True and known.value is not None and not known.verb
            if known.value == THIS
            or (known.words & words) - {"permanent"}
            or words == {"permanent"}
        ]
        if words == _PLAYER:
            return Other(rivals[-1].value if rivals and rivals[-1].value != THIS else YOU)  # type: ignore[arg-type]
        rivals = [
            k for k in rivals if k.words != _PLAYER and not (self.on_spell and k.value == THIS)
        ]
        last = rivals[-1].value if rivals else THIS
        if not isinstance(last, Ref) or last == THIS:
            return other
        if isinstance(last, EventPart) and [k.value for k in rivals].count(last) == 1:
            return other
        if any(known.value == THIS for known in rivals) and not isinstance(last, Attached):
            raise Unbound('"other" may contrast with either of two things')
        return Other(last)

    def _trigger(self, trigger: Trigger) -> Trigger:
        start = len(self.earlier)
        bound: Trigger = self.fields(trigger)
        direct, offered = self.earlier[start:], bound.introduces()
        known = []
        for mention in offered:
            made = antecedent(mention)
            if isinstance(mention.noun, Ref) and not made.words:
                made = made._replace(words=self._words(mention.noun))
            if mention.noun != YOU:
                known.append(made._replace(value=THIS) if mention.noun == THIS else made)
        described = [mention.noun for mention in offered]
        inner = [k for k in direct if k.value not in described and not k.definite_only]
        parts = list(bound.children)

        def position(each: Antecedent) -> int:
            offers = (m.noun for m in offered if m.value == each.value)
            source = next(offers, each.value)
            return parts.index(source) if isinstance(source, Node) and source in parts else 99

        # "It" is the trigger's subject; anything else there is "that creature".
        ordered = sorted([*known, *inner], key=position)
        objects = [k for k in ordered if "amount" not in k.words and k.words != _PLAYER]
        self.earlier[start:] = [k for k in direct if k.definite_only] + [
            each._replace(definite_only=each in objects[1:]) for each in ordered
        ]
        return bound

    def _effect(self, effect: Effect) -> Effect:
        bound: Effect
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
        if isinstance(effect, If) and effect.trailing:
            then = self.visit(effect.then)
            return If(self.visit(effect.condition), then, self.visit(effect.otherwise))
        if isinstance(effect, Compound):
            bound = self.fields(effect)
            if isinstance(bound, Instead) and bound.special.may_target:
                _check_replaced_targets(bound)
            return bound
        effect = self._same_subject(effect)
        if (spread := _spread(effect)) is not None:
            return self._for_each(spread)
        bound = self.fields(effect)
        if (
            not any(isinstance(p, Acting | Unless) for p in self.parents)
            and ACTOR in bound.children
        ):
            bound = map_children(bound, lambda child: YOU if child == ACTOR else child)
        self._introduce(bound)
        self.last_effect = bound
        return bound

    def _same_subject(self, effect: Effect) -> Effect:
        """In "~ deals 2 damage to target creature. If ..., it deals 4", "it" is the dealer."""
        last = self.last_effect
        if last is None or type(last) is not type(effect) or len(last.children) < 2:
            return effect
        if effect.field_values[0] == IT and last.field_values[0] == THIS:
            return effect.but(**{effect.field_names[0]: THIS})
        return effect

    def _as_actor(self, node: Node, who: Ref, effect: Effect) -> Effect:
        start = len(self.earlier)
        if who != YOU:
            self.earlier.append(Antecedent(ACTOR, _PLAYER))
        self.parents.append(node)
        bound: Effect = self.visit(effect)
        self.parents.pop()
        # With several actors, a note holds only what the last of them did.
        lost = is_plural(who) is not False and not _together(effect)
        self.earlier[start:] = [
            known._replace(value=None)
            if lost and known.value != THIS and not isinstance(known.value, Targeted)
            else known
            for known in self.earlier[start:]
            if known.value is None or not contains(known.value, ACTOR)
        ]
        return bound

    def _acting(self, acting: Acting) -> Effect:
        effect, nested = acting.effect, any(isinstance(p, Acting | Unless) for p in self.parents)
        if acting.who == YOU and not nested:
            return self._effect(effect)
        uses = [node for node in within(effect) if node == ACTOR]
        theirs = any(isinstance(n, Pronoun) and n.noun in ("player", "any") for n in within(effect))
        simple = not isinstance(effect, Compound | Later) and not theirs
        if (
            simple
            and len(uses) == 1
            and ACTOR in effect.children
            and not isinstance(acting.who, Some)
        ):
            return self._effect(substitute(effect, ACTOR, acting.who))
        self.parents.append(acting)
        who = self._ref(acting.who)
        self.parents.pop()
        inner = self._as_actor(acting, acting.who, effect)
        return inner.but(who=who) if _together(inner) else Acting(who, inner)

    def _unless(self, unless: Unless) -> Effect:
        effect = self.visit(unless.effect)
        self.parents.append(unless)
        who = self._ref(unless.who)
        self.parents.pop()
        escape = self._as_actor(unless, unless.who, unless.escape)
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
        self.earlier[start:] = [
            known._replace(value=None, plural=None) for known in self.earlier[start:]
        ]
        return ForEach(these, effect)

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
        before, keeps = self.earlier, []
        self.earlier = []
        for known in before:
            value = known.value
            if value is not None and (contains(value, EventPart) or contains(value, EventAmount)):
                self.kept += 1
                name = f"kept {self.kept}"
                keeps += [Keep(value, name)] if isinstance(value, Ref) else []
                value = Noted(name) if isinstance(value, Ref) else None
            self.earlier.append(known._replace(value=value))
        bound = self.fields(later)
        self.earlier = before
        return in_order(*(keep for keep in keeps if contains(bound, Noted(keep.name))), bound)


def _together(effect: Effect) -> bool:
    """Whether it takes all its actors at once, who choose in turn and then act (CR 101.4)."""
    return getattr(effect, "together", False) and effect.field_values[0] == ACTOR


def _again(ref: Ref) -> Ref:
    """A later mention of `ref`, which chooses nothing anew."""
    for target in [node for node in within(ref) if isinstance(node, Target)]:
        ref = substitute(ref, target, Targeted(target.index))
    return ref


def _spread(effect: Effect) -> ForEach | None:
    """ "Deals damage to each player equal to the lands that player controls", one at a time."""
    for child in effect.children:
        if isinstance(child, Every):
            others = [n for part in effect.children if part is not child for n in within(part)]
            nouns = [n.noun for n in others if isinstance(n, Pronoun) and not (n.plural or n.verb)]
            if any(noun in words_for(child) for noun in nouns):
                return ForEach(child, substitute(effect, child, _EACH))
    return None


def _check_replaced_targets(instead: Instead) -> None:
    """Only a choice made while casting can put one target in place of another (CR 601.2c)."""
    condition: Condition = instead.condition
    if not getattr(condition, "announced_first", False) or contains(instead.special, Targeted):
        raise Unbound("a replacement with targets of its own")
