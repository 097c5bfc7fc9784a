"""With a counterspell in hand, flash creatures and instants that draw keep until the end of the
opponent's turn, when the mana is known to be spare."""

from ....logic.rules.characteristics import Characteristics
from ....logic.rules.engine.game import Game
from ....logic.rules.engine.requests import Answer
from ..mana import mana_ready
from .imagination import Line, Situation
from .text_summary import read

_BROAD = 0.7  # A counterspell that stops less than this share of spells is not worth waiting for.


def steps_due_now(root: Line, line: Line) -> tuple[tuple[Situation, Answer], ...]:
    """The line's plan, less any plays at its end that can wait."""
    game, me = root.game, root.me
    if game.state.active != me or game.stack or len(game.opponents(me)) > 1:
        return line.plan
    with game.seeing(root.known):
        cards = [game.characteristics(each) for each in game.zone("hand", me)]
        mana = mana_ready(game, me)
    hand = {f"Cast {card.name}": card for card in cards}
    may_dig = _has_new_land(game, me)  # Or else it is looking for one.
    due = len(line.played)
    while due and (card := hand.get(line.played[due - 1])) and _keeps(card, may_dig):
        due -= 1
    counters = [card for card in cards if _is_worth_waiting_for(card)]
    if not due:
        counters = [card for card in counters if mana.could_pay(card.cost, card.mana_value)]
    if due == len(line.played) or not counters:
        return line.plan
    plays = [n for n, (situation, _) in enumerate(line.plan) if situation[0] == "priority"]
    return line.plan[: plays[due]] if due < len(plays) else line.plan


def _is_worth_waiting_for(card: Characteristics) -> bool:
    text = read(card.abilities)
    broad = text.counters >= _BROAD and not text.has_other_cost
    return broad or (text.counters > 0 and "Creature" in card.types)


def _has_new_land(game: Game, me: int) -> bool:
    new = [each for each in game.permanents(me) if game.obj(each).sick]
    return any("Land" in game.characteristics(each).types for each in new)


def _keeps(card: Characteristics, may_dig: bool) -> bool:
    text = read(card.abilities)
    if "Creature" in card.types:
        return card.has("flash") and not card.has("haste")
    return may_dig and "Instant" in card.types and text.digs and not text.aimed
