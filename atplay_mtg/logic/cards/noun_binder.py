"""Settles what noun phrases and pronouns mean, from the mentions before them."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from ..rules.abilities import Ability, Activated, Spell, Triggered
from ..rules.effects.damage import DEALER, DealDamage, Hit
from ..rules.effects.dice import Row
from ..rules.effects.looking import ExiledWith
from ..rules.effects.movement import Place
from ..rules.effects.searching import Wanted
from ..rules.engine.notes import note_about
from ..rules.targets import SameOwner, Target, Targeted
from ..rules.text.amounts import difference
from ..rules.text.conditions import Compare, Is
from ..rules.text.filters import Among, Other, Shares, Targeting
from ..rules.text.jointly import Joint
from ..rules.text.mentions import ACTOR, Actor, EventPart, Mention, Noted, NotedNumber
from ..rules.text.nodes import Node
from ..rules.text.selectors import (
    Attached,
    Both,
    ControllerOf,
    DefendingPlayer,
    Every,
    Noun,
    OwnerOf,
    Some,
    TargetsOf,
    ThisIn,
)
from ..rules.text.structure import Compound, Later, Reflexive
from ..rules.text.vocabulary import (
    THIS,
    YOU,
    Amount,
    Change,
    Cost,
    Duration,
    Effect,
    Filter,
    Ref,
    This,
    Trigger,
    You,
)
from .pronouns import (
    IT,
    PLAYER_WORDS,
    Antecedent,
    NoAntecedent,
    Pronoun,
    SameSubject,
    ThatMuch,
    Unbound,
    antecedent,
    is_object,
    is_plural,
    resolve,
    resolve_amount,
    words_for,
)
from .trees import all_within, contains, is_finished, map_children, map_value, substitute

KEPT = "found "  # Begins the name of the note that keeps what a noun phrase selected.
# Every kind that `_bound` treats specially. Text with none of them is passed over.
_HEEDED = (Ref, Effect, Trigger, Ability, Compare, ExiledWith, Is, Joint, Other, Row, ThatMuch)


def _is_plain(node: Node) -> bool:
    """Whether there is nothing in it to bind, or for later text to refer to."""
    if isinstance(node, _HEEDED):
        return type(node) in (You, Actor)
    return not node.introduces() and all(map(_is_plain, node.children))


def _refers_back(value: Any) -> bool:
    found: list[bool] = []
    map_value(value, lambda n: found.append(contains(n, Pronoun) or contains(n, ThatMuch)))
    return any(found)


class NounBinder:
    """Walks a node in the order of its text. `earlier` holds what has been mentioned so far."""

    def __init__(self, ability: Ability) -> None:
        self.on_spell = isinstance(ability, Spell)
        self.asks_difference = contains(ability, ThatMuch("difference"))
        self.earlier: list[Antecedent] = []
        self.targets: list[Target] = []  # As the grammar built them, in the order of their numbers.
        self.parents: list[Node] = []
        self.kept = 0
        self.amounts: dict[Node, Node] = {}  # One verb's X means one thing wherever it stands.
        self.several_actors = False
        self.clause_start = 0  # Where in `earlier` the mentions of the current verb begin.
        self.in_clause: dict[Pronoun, Antecedent] = {}
        self.subjects: dict[Pronoun, Antecedent] = {}
        self.meant: list[Ref] = []  # What each pronoun so far has meant.
        self.last_effect: Effect | None = None

    def visit(self, node: Node) -> Any:
        return node if _is_plain(node) or is_finished(node) else self._bound(node)

    def _bound(self, node: Node) -> Any:
        if isinstance(node, Ref):
            return self._ref(node)
        if isinstance(node, ThatMuch):
            amount = resolve_amount(node, self.earlier, total=not self.several_actors)
            if node.verb == "difference" and contains(amount, ACTOR):
                raise Unbound("a difference that depends on which player is meant")
            return amount
        if isinstance(node, Other):
            return self._other(node)
        if isinstance(node, Trigger):
            return self._trigger(node)
        if isinstance(node, Joint) and not self._in_a_free_choice():
            raise Unbound("only a choice of any number of open cards can be limited as a whole")
        if self.amounts and node in self.amounts:
            return self.amounts[node]
        start = len(self.earlier)
        if isinstance(node, ExiledWith):
            self._mention(THIS, THIS)
        bound = self.fields(node)
        if isinstance(node, Amount) and self._in_a_verb() and not node.may_target:
            self.amounts[node] = bound
        if isinstance(node, Amount | Filter | Duration | Change):
            self._set_aside(start)
        if isinstance(bound, Is) and bound.these in bound.what.children:
            raise Unbound("a thing compared with itself")
        if isinstance(bound, Compare) and self.asks_difference:
            gap = difference(bound.amount, bound.bound.limit)
            self.earlier.append(antecedent(Mention(gap, "", "difference")))
        self._introduce(bound)
        return bound

    def fields(self, node: Any) -> Any:
        """Bind a node's parts in order or, failing that, with those that refer back last."""
        if not node.children:
            return node
        self.parents.append(node)
        if isinstance(node, Triggered):
            names = ("trigger", "condition", "effect")  # The order of the text.
            node = node.but(**{name: map_value(getattr(node, name), self.visit) for name in names})
            self.parents.pop()
            return node
        before = self.earlier[:], self.targets[:], self.parents[:], self.last_effect
        try:
            bound = map_children(node, self.visit)
        except NoAntecedent:
            parts = list(zip(node.field_names, node.field_values, strict=True))
            reordered = sorted(parts, key=lambda part: _refers_back(part[1]))
            if reordered == parts or isinstance(node, Compound | Activated):
                raise
            self.earlier, self.targets, self.parents, self.last_effect = before
            self.in_clause, self.amounts = {}, {}
            bound = node.but(**{name: map_value(part, self.visit) for name, part in reordered})
        self.parents.pop()
        return bound

    def _in_a_free_choice(self) -> bool:
        *_, holder, choice, noun = None, None, *self.parents
        if isinstance(choice, Wanted):
            return True
        return (
            isinstance(holder, Effect)
            and (isinstance(choice, Target) or (isinstance(choice, Some) and choice.least == 0))
            and isinstance(noun, Noun)
            and noun.located
            and noun.public
        )

    def _set_aside(self, start: int) -> None:
        """What an aside mentions is not what a later "it" means."""
        aside, verb = self.earlier[start:], self.parents[-1]
        # But in "~ deals damage equal to that card's power. Exile it", the card is the topic.
        dealing = isinstance(verb, DealDamage) and start and self.earlier[start - 1].value == THIS
        if dealing and aside and aside[-1].value in self.meant[-1:]:
            return
        self.earlier[start:] = [
            known._replace(definite_only=True)
            for known in aside
            if isinstance(known.value, Targeted | Attached | This) or known.words == PLAYER_WORDS
            if known.plural is False
        ]

    def _introduce(self, node: Node) -> None:
        if not (mentions := node.introduces()):
            return
        # "Destroy target creature. Its controller ..." means the target, destroyed or not.
        named = any(
            isinstance(child, Ref)
            and (child == THIS or isinstance(child, Target | Targeted | Attached | EventPart))
            and self._words(child) != PLAYER_WORDS
            for child in node.children
        )
        for mention in mentions:
            known = antecedent(mention)
            if isinstance(mention.noun, Ref) and not known.words:
                known = known._replace(words=self._words(mention.noun))
            if named and known.verb not in ("", "created") and isinstance(known.value, Ref):
                self.earlier.append(known._replace(quiet=True))
            else:
                self.earlier.append(known)

    def _words(self, ref: Ref) -> frozenset[str]:
        known = next((k for k in reversed(self.earlier) if k.value == ref), None)
        return known.words if known else words_for(ref)

    def _mention(self, value: Ref, described: Ref) -> None:
        self.earlier.append(antecedent(Mention(value, described, "", is_plural(described))))

    def _ref(self, ref: Ref) -> Ref:
        if isinstance(ref, Pronoun):
            return self._pronoun(ref)
        if isinstance(ref, SameSubject):
            if ref.pronoun in self.subjects:
                self.in_clause[ref.pronoun] = self.subjects[ref.pronoun]
            return self._pronoun(ref.pronoun)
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
        bound: Ref = self.fields(ref)
        if isinstance(bound, Every | Some):
            return self._noun_phrase(bound)
        if isinstance(bound, Both) and not bound.alternatives:
            self._mention_together(bound)
        elif bound == THIS or isinstance(bound, Attached | DefendingPlayer):
            self._mention(bound, bound)
        elif isinstance(bound, ThisIn):
            self._mention(THIS, THIS)
        elif isinstance(bound, ControllerOf | OwnerOf):
            self._mention(type(bound)(mentioned_again(bound.of)), ref)
        self._introduce(bound)
        return bound

    def _mention_together(self, both: Both) -> None:
        """After "~ and all Kobolds", "them" is all of those."""
        parts = [Noted(p.note) if isinstance(p, Every | Some) and p.note else p for p in both.parts]
        kept = not any(isinstance(p, Every | Some) for p in parts) and all(
            self._words(p) != PLAYER_WORDS for p in both.parts
        )
        if kept or all(isinstance(part, Target) for part in parts):
            together = mentioned_again(Both(tuple(parts)))
            self.earlier.append(antecedent(Mention(together, both, plural=True)))

    def _pronoun(self, pronoun: Pronoun) -> Ref:
        if pronoun.noun == "itself" and isinstance(self.parents[-1], DealDamage | Hit):
            return DEALER
        known = self.in_clause.get(pronoun) or resolve(pronoun, self._eligible(pronoun))
        if self._is_argument():
            self.in_clause[pronoun] = known
        if pronoun == IT and known.aimed_at and not self._is_about_spells():
            known = Antecedent(known.aimed_at, words_for(known.aimed_at))
        if known.plural and pronoun.noun == "player" and not pronoun.plural:
            raise Unbound("which of the players is meant")
        if (
            known.spent
            and pronoun.plural
            and isinstance(self.parents[-1], Among)
            and not pronoun.noun
            and isinstance(self.parents[0], Activated)
        ):
            raise Unbound("a choice among what has been spent")
        if known.of_many and self.several_actors:
            raise Unbound("each player's own, or everyone's")
        assert isinstance(known.value, Ref)
        self.meant.append(known.value)
        self.earlier.append(known._replace(definite_only=False, quiet=False, repeated=True))
        return known.value

    def _in_a_verb(self) -> bool:
        return any(
            isinstance(p, Effect) and not isinstance(p, Compound | Later) for p in self.parents
        )

    def _is_argument(self) -> bool:
        """Whether what is being read is a verb's own subject or object, not part of one."""
        for parent in reversed(self.parents):
            if isinstance(parent, Effect):
                return not isinstance(parent, Compound | Later)
            if not isinstance(parent, Both | Among | Change | Place):
                return False
        return False

    def _eligible(self, pronoun: Pronoun) -> list[Antecedent]:
        if pronoun.noun in ("player", "itself") or pronoun.verb:
            return self.earlier
        own = [known for known in self.earlier[self.clause_start :] if is_object(known)]
        if (
            pronoun == IT
            and own
            and own[-1].plural
            and not own[-1].definite_only
            and self._in_a_verb()
            and not self._is_argument()
        ):
            raise Unbound('"it" is each of several')
        if not self._is_argument():
            # "That Archer deals damage to that creature's controller" names two things.
            named = [k.value for p, k in self.in_clause.items() if p.noun not in ("", pronoun.noun)]
            passed = named if pronoun.noun else []
            if self.on_spell and isinstance(self.parents[-1], ControllerOf | OwnerOf):
                passed = [*passed, THIS]
            return [known for known in self.earlier if known.value not in passed]
        # "Attach ~ to it": a verb's object is not its subject, or the text would say "itself".
        taken = [k.value for k in self.earlier[self.clause_start :] if not k.definite_only]
        eligible = [known for known in self.earlier if known.value not in taken]
        dealing = any(isinstance(parent, DealDamage) for parent in self.parents)
        if self.on_spell and not dealing and not self._is_about_spells():
            others = [known for known in eligible if known.value != THIS]
            eligible = others if any(is_object(k) and not k.quiet for k in others) else eligible
        if pronoun == IT and any(
            isinstance(k.value, Targeted) and "player" not in k.words for k in eligible
        ):
            eligible = [known for known in eligible if "player" not in known.words]
        if pronoun == IT and any(known.spent for known in eligible):
            verb = next(p for p in reversed(self.parents) if isinstance(p, Effect))
            if not resolve(IT, eligible).spent:
                return eligible
            if contains(verb, Place) or any(m.verb == "exiled" for m in verb.introduces()):
                raise Unbound('"it" may be what was spent')
            return [known for known in eligible if not known.spent]
        return eligible

    def _is_about_spells(self) -> bool:
        """In "a spell that targets ~, copy it", "it" is the spell; with most verbs it is not."""
        return any("Spell" in type(parent).__name__ for parent in self.parents[1:])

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
        results: list[Node] = [*all_within(bound, Noted), *all_within(bound, NotedNumber)]
        waits = any(isinstance(parent, Later | Reflexive) for parent in self.parents)
        if not waits and not all(contains(unbound, result) for result in results):
            raise Unbound("targets are chosen before costs are paid or anything is done")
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
            self._mention(mentioned_again(ref), ref)
            return ref
        self.kept += 1
        note = ref.note or note_about("found", self.kept)
        ref = ref.but(note=note)
        self._mention(Noted(note), ref)
        return ref

    def _other(self, other: Other) -> Filter:
        """The word contrasts with the source, unless the text has turned to something else."""
        if other.than != THIS:
            bound: Filter = self.fields(other)
            return bound
        changed = (holder for holder, part in pairwise(self.parents) if isinstance(part, Change))
        each_changed = any(isinstance(holder.children[0], Every) for holder in changed)
        counted = any(isinstance(parent, Amount) for parent in self.parents)
        if (each_changed and counted) or any(isinstance(p, Shares) for p in self.parents):
            raise Unbound('"another" contrasts with each of several')
        if getattr(self.parents[-1], "zones", ()) == ("exile",):
            raise Unbound('"other" contrasts with a card that is not named')
        words = words_for(self.parents[-1])
        rivals = [
            known
            for known in self.earlier
            if known.plural is not True and known.value is not None and not known.verb
            if known.value == THIS
            or (known.words & words) - {"permanent"}
            or (words == {"permanent"} and not isinstance(known.value, Attached))
        ]
        if words == PLAYER_WORDS:
            players = [k.value for k in rivals if k.value != THIS and isinstance(k.value, Ref)]
            return Other(players[-1] if players else YOU)
        rivals = [
            k for k in rivals if k.words != PLAYER_WORDS and not (self.on_spell and k.value == THIS)
        ]
        if self.on_spell and not rivals:  # "Choose any number of creatures, then ... all other"
            rivals = [k for k in self.earlier if isinstance(k.value, Noted) and k.words & words]
        last = rivals[-1].value if rivals else THIS
        if not isinstance(last, Ref) or last == THIS:
            return other
        of_source = any(known.value == THIS for known in rivals)
        if isinstance(last, EventPart) and [k.value for k in rivals].count(last) == 1:
            # "Whenever a Mountain enters, if you control five other Mountains" leaves that one out.
            unlike = "spell" in rivals[-1].words - words
            return other if of_source or unlike or self._triggers_on_another() else Other(last)
        if of_source and not isinstance(last, Attached):
            raise Unbound('"other" may contrast with either of two things')
        return Other(last)

    def _triggers_on_another(self) -> bool:
        """Whether the trigger has used the word already, to leave out the source."""
        return any(isinstance(p, Triggered) and contains(p.trigger, Other()) for p in self.parents)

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
        described += [p for n in described if isinstance(n, Both) for p in n.parts]
        inner = [k for k in direct if k.value not in described and not k.definite_only]
        if sum(isinstance(child, Trigger) for child in bound.children) > 1:
            topics = {k.value for k in direct if is_object(k) and not k.definite_only}
            if len(topics) > 1:  # What "it" is would depend on which event happened.
                self.earlier[start:] = [*direct, Antecedent(None, frozenset())]
                return bound
        parts = list(bound.children)

        def position(each: Antecedent) -> int:
            offers = (m.noun for m in offered if m.value == each.value)
            source = next(offers, each.value)
            return parts.index(source) if isinstance(source, Node) and source in parts else 99

        # "It" is the trigger's subject; anything else there is "that creature".
        ordered = sorted([*known, *inner], key=position)
        objects = [k for k in ordered if "amount" not in k.words and k.words != PLAYER_WORDS]
        self.earlier[start:] = [*_targeted(offered), *(k for k in direct if k.definite_only)] + [
            each._replace(definite_only=each in objects[1:]) for each in ordered
        ]
        return bound


def _targeted(offered: Sequence[Mention]) -> Iterator[Antecedent]:
    """After "a spell that targets a creature", "that creature" is what it targets."""
    for value, described, *_ in offered:
        for test in all_within(described, Targeting) if isinstance(described, Some) else ():
            if isinstance(test.these, Some | Every) and isinstance(value, Ref):
                what = test.these.what
                known = antecedent(Mention(TargetsOf(value, what), what))
                yield known._replace(definite_only=True)


def mentioned_again(ref: Ref) -> Ref:
    """A later mention of `ref`, which chooses nothing anew."""
    for target in all_within(ref, Target):
        ref = substitute(ref, target, Targeted(target.index))
    return ref
