"""Has every player finish one instruction before anyone begins the next (CR 101.4, 608.2e)."""

from ..rules.effects.drawing import Discard, Draw
from ..rules.effects.looking import ChooseCards, DigUntil, Reveal, TopCards, WholeZone
from ..rules.effects.movement import Exile, Move, ShuffleIn
from ..rules.effects.piles import NoteWhoDid
from ..rules.effects.tokens import CreateTokens
from ..rules.text.amounts import HowMany
from ..rules.text.conditions import Did
from ..rules.text.filters import ControlledBy, Other, OwnedBy
from ..rules.text.mentions import ACTOR, Noted, NotedNumber, X
from ..rules.text.nodes import Node
from ..rules.text.selectors import Fitting, Noun, Some
from ..rules.text.structure import NOTHING, Acting, May, in_order, steps_of
from ..rules.text.tallies import KeepForActor, KeptForActor
from ..rules.text.vocabulary import Effect, Ref
from .trees import contains, is_finished, map_children, substitute

_WILLING, _SHUFFLED = Noted("did it"), NotedNumber("shuffled")
_FIRST_STEPS = (ChooseCards, CreateTokens, DigUntil, Discard, Exile, Move, Reveal, ShuffleIn)


def in_step(who: Ref, effect: Effect) -> Effect | None:
    """A bound effect of several players, step by step; `None` if their results would be mixed."""
    if isinstance(effect, May):
        if _disposes_of_zone(effect.effect) and (steps := in_step(_WILLING, effect.effect)):
            return in_order(Acting(who, in_order(May(NOTHING, effect.label), NoteWhoDid())), steps)
        return None
    first, *rest = steps_of(effect) or (effect,)
    if not isinstance(first, _FIRST_STEPS):
        return None
    if not rest or first.who != ACTOR or contains(effect, Did):
        return None
    what = first.token if isinstance(first, CreateTokens) else first.what
    named = [Noted(what.note)] if isinstance(what, Some) and what.note else []
    made = [m.value for m in first.introduces() if isinstance(m.value, Noted)]
    results = [*named, *made]
    own = results if _acts_on_own(first) else []
    before: list[Effect] = []
    if isinstance(what, WholeZone) and contains(effect, _SHUFFLED):
        # Hidden cards can't be followed into a library, so they are counted beforehand.
        before = [Acting(who, KeepForActor(HowMany(what)))]
        rest = [substitute(step, _SHUFFLED, KeptForActor()) for step in rest]
    if any(_reads_shared(step, results, own) for step in rest):
        return None
    shares = [_own_share(step, own) for step in rest]
    return in_order(*before, *(_by_all(who, step) for step in (first, *shares)))


def _disposes_of_zone(effect: Effect) -> bool:
    """Anyone can discard or shuffle away their hand, so the offer is made to everyone."""
    return any(isinstance(getattr(step, "what", None), WholeZone) for step in steps_of(effect)[:1])


def _acts_on_own(step: Effect) -> bool:
    """Whether each player owns all that they act on, and so can pick it out afterwards."""
    if isinstance(step, CreateTokens | DigUntil):
        return True
    if not isinstance(step, ChooseCards | Discard | Exile | Move | Reveal):
        return False
    cards = step.what
    if isinstance(cards, WholeZone | TopCards):
        return ACTOR in cards.children
    return isinstance(cards, Some) and cards.what.zones == ("hand",)


def _reads_shared(node: Node, results: list[Noted], own: list[Noted]) -> bool:
    """Whether it reads a note in which one player's part can't be told from another's."""
    if is_finished(node) or node == X or (isinstance(node, Other) and node.than in results):
        return False
    if isinstance(node, Fitting) and ControlledBy(ACTOR) in node.what.tests:
        return False
    if isinstance(node, Noted | NotedNumber):
        return all(node.name != noted.name for noted in own)
    return any(_reads_shared(child, results, own) for child in node.children)


def _own_share(step: Effect, own: list[Noted]) -> Effect:
    def narrowed(node: Node) -> Node:
        for noted in own:
            if node == noted:
                return Fitting(noted, Noun((OwnedBy(ACTOR),), ()))
            if isinstance(node, NotedNumber) and node.name == noted.name:
                return HowMany(noted, OwnedBy(ACTOR))
        return node if is_finished(node) else map_children(node, narrowed)

    share: Effect = map_children(step, narrowed)
    return share


def _by_all(who: Ref, step: Effect) -> Effect:
    takes_all = step.together or isinstance(step, Draw | CreateTokens)
    if takes_all and step.field_values[0] == ACTOR:
        return step.but(who=who)
    return Acting(who, step)
