"""Swapping answers that found nothing to answer for ones that would have."""

from ....decks.deck import Deck
from ....logic.rules.characteristics import Characteristics
from ....logic.rules.effects.damage import DealDamage
from ....logic.rules.effects.movement import Destroy, Exile
from ....logic.rules.effects.stack import CounterSpell
from ....logic.rules.engine.context import Context
from ....logic.rules.engine.game import Game
from ....logic.rules.engine.requests import NOBODY
from ....logic.rules.targets import Target
from ....logic.rules.text.conditions import Is
from ....logic.rules.text.filters import AnyOf, Non, OfColor, OfSubtype, OfSupertype, OfType
from ....logic.rules.text.nodes import Node
from ....logic.rules.text.selectors import Every, Noun
from ....logic.rules.text.vocabulary import Filter
from .phrases import zones_of
from .text_summary import read

_FEWEST_SEEN = 4
_IDLE, _USEFUL = 0.15, 0.35  # Shares of the opponent's spells that a card answers.
_PRINTED = (AnyOf, Non, Noun, OfColor, OfSubtype, OfSupertype, OfType)


def sideboarded(deck: Deck, game: Game, me: int) -> list[str]:
    """The next main deck, judged by the opponents' cards that `game` made public."""
    theirs = [o for o in game.state.objects.values() if o.card and o.owner != me and not o.token]
    seen = [obj.id for obj in theirs if "Land" not in game.characteristics(obj.id).types]
    if len(seen) < _FEWEST_SEEN:
        return list(deck.main)
    ctx = Context(game, NOBODY, me)
    names = {*deck.main, *deck.sideboard}
    shares = {name: _share_answered(ctx, game.cards.card(name).whole, seen) for name in names}
    idle = sorted((s, name) for name in deck.main if (s := shares[name]) is not None and s < _IDLE)
    useful = sorted((-s, name) for name in deck.sideboard if (s := shares[name] or 0) >= _USEFUL)
    main = list(deck.main)
    for (_, leaving), (_, coming) in zip(idle, useful, strict=False):
        main[main.index(leaving)] = coming
    return main


def _share_answered(ctx: Context, card: Characteristics, seen: list[int]) -> float | None:
    """None for a card that is more than an answer."""
    nodes = [node for ability in card.abilities for node in ability.walk()]
    victims = [each for node in nodes if isinstance(each := _victims(node), Target | Every)]
    if not victims or not {"Creature", "Land", "Planeswalker"}.isdisjoint(card.types):
        return None
    provided = [node.what for node in nodes if isinstance(node, Is)]
    hits = [any(_hits(ctx, each, provided, entity) for each in victims) for entity in seen]
    return None if any("players" in zones_of(each) for each in victims) else sum(hits) / len(seen)


def _victims(node: Node) -> Node | None:
    if isinstance(node, DealDamage):
        return node.to
    return node.what if isinstance(node, CounterSpell | Destroy | Exile) else None


def _hits(ctx: Context, victims: Target | Every, provided: list[Filter], entity: int) -> bool:
    card = ctx.game.characteristics(entity)
    if "graveyard" in zones_of(victims):
        return read(card.abilities).recurs or read(card.abilities).reads_graveyard
    if "stack" not in zones_of(victims) and not {"Instant", "Sorcery"}.isdisjoint(card.types):
        return False
    tests = victims.what.tests if isinstance(victims.what, Noun) else (victims.what,)
    printed = [t for t in (*tests, *provided) if all(isinstance(n, _PRINTED) for n in t.walk())]
    return all(test.matches(ctx, entity) for test in printed)
