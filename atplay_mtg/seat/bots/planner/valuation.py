"""What each card is worth where it is, to a bot that knows its own decklist."""

from collections.abc import Iterable
from copy import copy
from typing import Self

from ....logic.rules.characteristics import Characteristics
from ....logic.rules.engine.game import Game
from ....logic.rules.engine.requests import NOBODY, Known, is_player
from ....logic.rules.terms import Zone
from ..evaluation import lands_in_reach
from ..worth import body_worth
from .combos import Combos
from .needs import is_lasting_source, needs_of, source_worth
from .quarry import Quarry
from .tempo import Curve, land_drop, mana_of, outlay
from .text_summary import FreeEntry, is_removal, read, usual_cost
from .text_worth import lasting_worth, permanent_promise
from .weights import Weights

HAND_DECAY = 0.94  # Each further card in hand has longer to wait.
LAND_TYPE = 2.0  # For each that the deck's lands make more mana beside.
SET_ASIDE = ("foretold", "on an adventure", "warped")  # To be cast later, for mana.
_CASTABLE = 7.0  # What a card promises beyond this is gained by not having to cast it.


class Valuer:
    """Made for one decision. What cards in hand are good for is judged once, as things stand."""

    def __init__(self, game: Game, me: int, known: Known, weights: Weights) -> None:
        self.me, self.weights = me, weights
        self._cards: dict[tuple[str, int, int], float] = {}
        with game.seeing(known):
            library = game.zone("library", me)
            hand = [game.characteristics(i) for i in game.zone("hand", me)]
            deck = [game.card(game.obj(i)).whole for i in library]
            deck += [*hand, *map(game.characteristics, game.permanents(me))]
            self.needs, self.combos = needs_of(deck), Combos(me, deck)
            self._ready = self.combos.readiness(game, hand)
            self._quarry = Quarry(game, me)
            self._armies = [
                [permanent_promise(game.characteristics(i)) for i in game.creatures(seat)]
                for seat in range(len(game.state.players))
            ]
            lands = lands_in_reach(game, me)
            self._curve = self.curve_of(game, game.zone("hand", me))
            self.crowding = HAND_DECAY ** sum("Land" not in card.types for card in hand)
            names = [card.name for card in deck[: len(library)]]
            one_of = dict(zip(names, library, strict=True))
            draws = {name: self.draw_worth(game, i, lands) for name, i in one_of.items()}
            worths = [draws[name] for name in names] or [0.0]
            self.average_draw = sum(worths) / len(worths)
            # How far a draw may be from that, which is what choosing among cards gains by.
            self.spread = sum([abs(each - self.average_draw) for each in worths]) / len(worths)

    def with_weights(self, weights: Weights) -> Self:
        twin = copy(self)
        twin.weights, twin._cards = weights, {}
        return twin

    def card_worth(self, card: Characteristics, seat: int, lands: int) -> float:
        """In the hand of a player who has this many other lands in play and in hand."""
        if "Land" in card.types:
            mana = self.weights.land_in_hand * self.source_worth(lands, seat)
            return mana + 0.95 * max(0.0, self._printed_worth(card))
        key = card.name, seat, lands
        if key not in self._cards:
            text = read(card.abilities)
            answers = is_removal(card) or (text.aimed and not (text.counters or text.digs))
            kept = seat == self.me and answers
            share = self.weights.promise + self.weights.answer * kept
            worth = self.weights.card + share * self.promise(card, seat)
            if "Instant" not in card.types and "Sorcery" not in card.types:
                worth = min(worth, 0.75 * self.promise(card, seat))
                if seat != self.me:  # It will be cast, so returning it to hand gains only time.
                    worth = max(
                        worth, min(self.promise(card, seat) - 1.5 * usual_cost(card) - 1.5, 13)
                    )
            out_of_reach = min(max(0, usual_cost(card) - lands), 5)
            self._cards[key] = worth * 0.87**out_of_reach
        return self._cards[key]

    def draw_worth(self, game: Game, entity: int, lands: int) -> float:
        """Of getting one of the bot's own cards. A land also frees the spells that wait for it."""
        card = game.characteristics(entity)
        tempo = self.weights.tempo * (self._curve.plus(game, entity).worth() - self._curve.worth())
        if "Land" not in card.types:
            return self.card_worth(card, self.me, lands) * self.crowding + tempo
        fits = not self.needs.land_types.isdisjoint(card.subtypes)
        return self.card_worth(card, self.me, lands) + tempo + 0.5 * LAND_TYPE * fits

    def curve_of(self, game: Game, hand: Iterable[int]) -> Curve:
        me, cards = self.me, {each: game.characteristics(each) for each in hand}
        for each in (*game.zone("command", me), *game.zone("exile", me)):
            obj = game.obj(each)
            if obj.card if obj.zone == "command" else any(key in obj.notes for key in SET_ASIDE):
                cards[each] = game.characteristics(each)
        sources = [
            mana
            for each in game.permanents(me)
            if "Land" in (card := game.characteristics(each)).types or is_lasting_source(card)
            for mana in mana_of(game, each)
        ]
        lands = [land_drop(game, each) for each, card in cards.items() if "Land" in card.types]
        spells = [outlay(card) for card in cards.values() if "Land" not in card.types]
        return Curve(tuple(sources), tuple(lands), tuple(spells))

    def _place_in_curve(self, game: Game, entity: int) -> float:
        """Of a card in hand. Lands after it are left out, or each of two would seem spare."""
        hand = list(game.zone("hand", self.me))
        lands = [each for each in hand if "Land" in game.characteristics(each).types]
        if entity in lands:
            hand = [each for each in hand if each not in lands[lands.index(entity) :]]
        without = self.curve_of(game, [each for each in hand if each != entity])
        return self.weights.tempo * (without.plus(game, entity).worth() - without.worth())

    def source_worth(self, nth: int, seat: int) -> float:
        appetite = self.needs.appetite if seat == self.me else 1.0
        return self.weights.mana_source * source_worth(nth, appetite)

    def promise(self, card: Characteristics, seat: int) -> float:
        """What casting it would be worth."""
        text = read(card.abilities)
        if "Instant" not in card.types and "Sorcery" not in card.types:
            arrival = min(max(0.0, text.at_once), 2.0 + 1.7 * card.mana_value)
            mana = 2.5 * bool(card.abilities.mana) + 5.0 * ("{X}" in card.cost)
            return self._printed_worth(card) + 0.8 * card.loyalty + arrival + mana
        theirs = [each for n, army in enumerate(self._armies) if n != seat for each in army]
        if text.sweeps:
            return max(text.at_once, 0.6 * (sum(theirs) - sum(self._armies[seat])))
        if text.aimed and not text.counters:
            worth = min(max(text.at_once, 4.0 + card.mana_value), 7.0 + 2.0 * card.mana_value)
            worth *= min(1.0, 0.35 + self._quarry.share(text.victims, seat))
            return worth * min(1.3, 0.85 + 0.03 * max(theirs, default=0))
        return max(text.at_once, 1.0 + card.mana_value + 4.0 * text.trick)

    def graveyard_worth(self, game: Game, entity: int, ready: dict[FreeEntry, float]) -> float:
        card, seat = game.characteristics(entity), game.obj(entity).owner
        worth = 0.3 * self.promise(card, seat) if read(card.abilities).recurs else 0.0
        if seat == self.me:
            worth += 0.06 * min(4, self.needs.graveyard)
            worth += self.combo_worth(game, entity, "graveyard", ready)
        return self.weights.graveyard * worth

    def combo_worth(
        self, game: Game, entity: int, zone: Zone, ready: dict[FreeEntry, float]
    ) -> float:
        card = game.characteristics(entity)
        if not ready or "Land" in card.types:
            return 0.0
        odds = self.combos.odds(game, entity, zone, ready)
        return odds and odds * max(0, self.promise(card, self.me) - _CASTABLE)

    def permanent_worth(self, game: Game, entity: int) -> float:
        """Apart from the mana that it makes."""
        card, obj = game.characteristics(entity), game.obj(entity)
        if not _is_mainly_a_creature(card):
            return self._printed_worth(card) + self.weights.loyalty * obj.counters.get("loyalty", 0)
        body = self.weights.body * body_worth(card)
        body *= 1 - 0.45 * game.forbids("attack", entity) - 0.4 * game.forbids("block", entity)
        body *= 0.35 if obj.tapped and game.forbids("untap", entity) else 1
        return body + self.weights.abilities * lasting_worth(card) * _share_of_text(card)

    def _printed_worth(self, card: Characteristics) -> float:
        lasting = self.weights.abilities * lasting_worth(card)
        if _is_mainly_a_creature(card):
            return self.weights.body * body_worth(card) + lasting
        if "Land" in card.types:
            return min(lasting, _share_of_text(card) * lasting) + min(
                0.8 * read(card.abilities).animated_power, 3.0
            )
        # Text that is hard to weigh is taken to be worth its price. An Aura shows in its host.
        priced = read(card.abilities).goes_on or card.abilities.passive
        share = 0.0 if "Aura" in card.subtypes else 1.3 if read(card.abilities).goes_on else 0.5
        share = 0.6 if card.loyalty else share * bool(priced and not is_removal(card))
        lasting += 0.8 * read(card.abilities).animated_power
        return 0.5 + lasting + self.weights.price * share * min(usual_cost(card), 6)

    def worth(self, game: Game, entity: int) -> float:
        """Of anything that a question may offer, to put its options in order."""
        if entity == NOBODY or is_player(entity):
            return 0.0 if entity == NOBODY else 1 / max(1, game.player(entity).life)
        obj, card = game.obj(entity), game.characteristics(entity)
        lands = lands_in_reach(game, obj.owner)
        if obj.zone == "battlefield":
            mana = self.source_worth(max(0, lands - 1), obj.owner) * bool(card.abilities.mana)
            return self.permanent_worth(game, entity) + mana - 0.1 * obj.tapped
        if game.is_unopened(entity):
            return self.weights.unseen_card
        if obj.zone in ("graveyard", "stack", "exile"):
            return 0.5 if "Land" in card.types else self.promise(card, obj.owner)
        in_hand = obj.zone == "hand"
        if obj.owner == self.me and not in_hand:
            return self.draw_worth(game, entity, lands)
        worth = self.card_worth(card, obj.owner, lands - (in_hand and "Land" in card.types))
        if not game.state.turn:  # After a mulligan, what can be cast early counts for more.
            worth *= 0.75 ** max(0, usual_cost(card) - lands)
        if in_hand and obj.owner == self.me:
            worth += self._place_in_curve(game, entity)
            worth += self.combo_worth(game, entity, "hand", self._ready)
        return worth - self.graveyard_worth(game, entity, self._ready) if in_hand else worth


def _is_mainly_a_creature(card: Characteristics) -> bool:
    return "Creature" in card.types and "Planeswalker" not in card.types


def _share_of_text(card: Characteristics) -> float:
    """A land is mostly tapped for mana, even once it is a creature."""
    return 0.15 if "Land" in card.types else 1.0
