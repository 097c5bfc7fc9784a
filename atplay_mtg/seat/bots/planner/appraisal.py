"""How good a position is for the bot, from public facts, its own cards and its decklist."""

from collections.abc import Collection
from copy import copy
from typing import Self

from ....logic.rules.abilities import Triggered
from ....logic.rules.characteristics import COLORS, Characteristics
from ....logic.rules.engine.game import Game
from ....logic.rules.engine.requests import Known
from ....logic.rules.engine.state import Frame
from ....logic.rules.mana.symbols import price
from ....logic.rules.text.structure import NextStep
from ....logic.rules.text.vocabulary import END_OF_TURN, FOREVER
from ..evaluation import lands_in_reach
from ..mana import Yield, mana_next_turn, mana_ready, yield_of
from ..worth import WIN, life_worth
from .forecast import LETHAL, Forecast
from .imagination import Line
from .leaving import leaving, taken_away
from .needs import is_lasting_source
from .phrases import debt, returns_to_battlefield
from .text_summary import read
from .text_worth import effect_worth, emblem_worth
from .valuation import HAND_DECAY, LAND_TYPE, SET_ASIDE, Valuer
from .weights import Weights

_EXTRA_MANA = 0.35  # Of a source's worth, for each mana that one makes beyond its first.
_SHORT_LIBRARY = 10
_MOST_EXTRA_MANA = 5  # That counts, from sources that make more than one.
UNCRACKED = 1.3  # Against a land that makes no mana until it has fetched one.
_PLAYER_COUNTERS = {"poison": -1.5, "rad": -0.5, "energy": 0.45}
_DESIGNATION = 2.0
_NOT_YET_BURIED = 0.3  # Of a card in hand that belongs in the graveyard.
_EVERY_TURN = 9.0  # For a spell that happens again each turn.
_LATE_LAND = 3.0
_STILL_PLAYING = 120.0
_TOP_DECK, _BURNING_OUT = 2, 1.2  # Damage that a draw may add; what each life then adds.
_SPARE_ANSWER = 0.8  # Each further answer of a kind in hand is worth this much of the last.


class Appraiser:
    """Made for one decision."""

    def __init__(self, game: Game, me: int, known: Known, weights: Weights) -> None:
        self.me, self.weights = me, weights
        self._rivals = len(game.state.players) - 1
        self.cards = Valuer(game, me, known, weights)
        self.combat = Forecast(self.cards, self._rivals)
        with game.seeing(known):
            hand = [game.characteristics(i) for i in game.zone("hand", me)]
        burn = sum([read(card.abilities).burn for card in hand])
        self._within_reach = [
            seat
            for seat in game.opponents(me)
            if burn and game.player(seat).life <= burn + _TOP_DECK
        ]

    def with_weights(self, weights: Weights) -> Self:
        twin = copy(self)
        twin.weights, twin.cards = weights, self.cards.with_weights(weights)
        twin.combat = Forecast(twin.cards, self._rivals)
        return twin

    def score(self, line: Line) -> float:
        """Ends this turn's passing effects in the line's game."""
        game, me, state = line.game, self.me, line.game.state
        if game.player(me).lost or state.winners is not None:
            return (WIN if me in (state.winners or ()) else -WIN) - len(line.played)
        line.meter.charge_appraisal(game)
        with game.seeing(line.known):
            score = self.combat.attack_now(game)
            for effect in state.ongoing:
                if effect.until == END_OF_TURN:
                    game.end(effect.id)
            gone = leaving(game)
            if score < LETHAL:
                score += self.combat.attacks_to_come(game, gone)
            others = sum(self._holdings(line, seat, gone) for seat in game.opponents(me))
            score += self._holdings(line, me, gone) + self._own_prospects(line)
        return score + line.bonus - others / self._rivals

    def _holdings(self, line: Line, seat: int, gone: Collection[int]) -> float:
        game, player = line.game, line.game.player(seat)
        library = len(game.zone("library", seat))
        emblems = [i for i in game.zone("command", seat) if game.obj(i).card is None]
        lands, on_battlefield = self._battlefield(game, seat, gone)
        return (
            _STILL_PLAYING
            + self.weights.life * life_worth(player.life)
            - self.weights.peril * max(0, 1 - player.life / 10) ** 2
            + _BURNING_OUT * (seat in self._within_reach) * player.life
            + on_battlefield
            + self._off_battlefield(line, seat, lands)
            - 0.2 * max(0, _SHORT_LIBRARY - library) ** 2
            - LETHAL * (library == 0)
            + sum(_PLAYER_COUNTERS.get(kind, 0.3) * n for kind, n in player.counters.items())
            + _DESIGNATION * len(player.designations)
            + sum(emblem_worth(game.characteristics(i)) for i in emblems)
            + self._delayed(game, seat)
        )

    def _delayed(self, game: Game, seat: int) -> float:
        worth = 0.0
        for made in game.state.ongoing:
            if made.frame.controller == seat and isinstance(made.ability, Triggered):
                certain = made.ability.trigger.has_any(NextStep)
                if not made.once:
                    worth += _EVERY_TURN * (certain and made.until == FOREVER)
                elif certain and returns_to_battlefield(made.ability.effect):
                    worth += self._coming_back(game, made.frame)
                elif taken_away(made.ability):
                    continue  # Its permanent counts for less.
                elif (owed := debt(made.ability.effect)) is None:
                    worth += (0.9 if certain else 0.15) * effect_worth(made.ability.effect)
                else:
                    able = mana_next_turn(game, seat).could_pay(owed, price(owed).value)
                    worth -= 1.2 * price(owed).value if able else _STILL_PLAYING
        return worth

    def _coming_back(self, game: Game, frame: Frame) -> float:
        """What a delayed trigger's controller gains by the return of the cards that it exiled."""
        worth = 0.0
        for entity in dict.fromkeys((*frame.notes.get("exiled", ()), *frame.moved.values())):
            obj, card = game.obj(entity), game.characteristics(entity)
            if game.exists(entity) and obj.zone == "exile":
                each = _LATE_LAND if "Land" in card.types else self.cards.promise(card, obj.owner)
                worth += 0.9 * each * (1 if obj.owner == frame.controller else -1)
        return worth

    def _battlefield(self, game: Game, seat: int, gone: Collection[int]) -> tuple[int, float]:
        """Their lasting sources of mana, and the worth of all their permanents."""
        worth, lands, others, spendable = 0.0, 0, 0, 0
        for entity in game.permanents(seat):
            card = game.characteristics(entity)
            share = 1 if entity not in gone else 0.05 if game.obj(entity).token else 0.3
            worth += share * self.cards.permanent_worth(game, entity)
            if "Land" in card.types:
                lands += 1
                worth -= UNCRACKED * (not card.abilities.mana)
            elif card.abilities.mana and _may_make_mana(game, entity, seat):
                others += (lasting := is_lasting_source(card))
                spendable += not lasting
        worth += sum([self.cards.source_worth(n, seat) for n in range(lands)])
        worth += 0.45 * sum([self.cards.source_worth(lands + 1 + n, seat) for n in range(others)])
        worth += 0.35 * spendable * self.cards.source_worth(lands + others + 1, seat)
        return lands + others, worth

    def _off_battlefield(self, line: Line, seat: int, lands: int) -> float:
        game = line.game
        hand = game.zone("hand", seat)
        held = [i for i in hand if not (i in line.unsure or game.is_unopened(i))]
        seen = [game.characteristics(i) for i in held]
        unseen = (
            self.cards.average_draw / self.cards.crowding**0.5
            if seat == self.me
            else self.weights.unseen_card
        )
        worths = [unseen] * (len(hand) - len(seen))
        names = {game.characteristics(i).name for i in game.permanents(seat)} if seen else set()
        counters = 0
        for card in sorted(seen, key=lambda card: "Land" not in card.types):
            share = 0.6 if "Legendary" in card.supertypes and card.name in names else 1
            if read(card.abilities).counters and not card.is_permanent:
                share, counters = _SPARE_ANSWER**counters, counters + 1
            elif read(card.abilities).aimed and card.name in names:
                share = _SPARE_ANSWER
            worths.append(self.cards.card_worth(card, seat, lands) * share)
            lands += "Land" in card.types
            names.add(card.name)
        worths.sort(reverse=True)
        decay = HAND_DECAY if seat == self.me else 0.98
        worth = sum([each * decay**n * (1 if n < 7 else 0.5) for n, each in enumerate(worths)])
        ready = self.cards.combos.readiness(game, seen) if seat == self.me else {}
        dear = [i for i, card in zip(held, seen, strict=True) if card.mana_value > lands + 1]
        worth += 0.7 * max(
            [self.cards.combo_worth(game, i, "hand", ready) for i in dear], default=0
        )
        payloads = [self.cards.combo_worth(game, i, "graveyard", ready) for i in held]
        worth += _NOT_YET_BURIED * max(payloads, default=0)
        buried = [self.cards.graveyard_worth(game, i, ready) for i in game.zone("graveyard", seat)]
        decay = 0.6 if any(odds > 0.5 for odds in ready.values()) else 0.9  # One comes back first.
        worth += sum(each * decay**n for n, each in enumerate(sorted(buried, reverse=True)))
        playable = [each.locked for each in game.rules("play") if each.locked]
        for entity in game.zone("exile", seat):
            notes = game.obj(entity).notes
            if "plotted" in notes or any(key in notes for key in SET_ASIDE):
                card = game.characteristics(entity)
                worth += 0.9 * self.cards.card_worth(card, seat, lands)
                worth += self.weights.tempo * (card.mana_value + 0.7) * ("plotted" in notes)
            elif any(entity in cards for cards in playable):
                worth += 0.5 * unseen
        return worth

    def _own_prospects(self, line: Line) -> float:
        """The right colors, a counterspell held ready, and what lies on top of the library."""
        game, me = line.game, self.me
        hand = [
            i for i in (*game.zone("hand", me), *game.zone("command", me)) if i not in line.unsure
        ]
        cards = [game.characteristics(i) for i in hand]
        lands = [i for i, card in zip(hand, cards, strict=True) if "Land" in card.types]
        sources = [i for i in game.permanents(me) if game.characteristics(i).abilities.mana]
        yields = [yield_of(game, i, me) for i in (*sources, *lands)]
        supply = "".join([each.colors for each in yields])
        missing = sum(card.cost.count(c) > supply.count(c) for card in cards for c in COLORS)
        covered = sum(
            share * min(supply.count(c), 3) ** 0.5 for c, share in self.cards.needs.colors.items()
        )
        worth = covered - 0.3 * missing + self._extra_mana(yields, len(sources))
        held = [each for each in game.zone("hand", me) if each not in line.unsure]
        worth += self.weights.tempo * self.cards.curve_of(game, held).worth()
        if wanted := self.cards.needs.land_types:
            held_types = [t for i in (*sources, *lands) for t in game.characteristics(i).subtypes]
            worth += LAND_TYPE * len(wanted.intersection(held_types))
        worth += self.weights.counterspell_ready * self._readiness(game, cards)
        return worth + (0.0 if line.guesses else self._next_draws(game))

    def _extra_mana(self, yields: list[Yield], in_play: int) -> float:
        """What sources make beyond one each. After those in play come the lands in hand."""
        shares = [
            1 if n < in_play else 0.7
            for n, each in enumerate(yields)
            for _ in range(min(each.amount - 1, _MOST_EXTRA_MANA))
        ]
        return _EXTRA_MANA * sum(
            share * self.cards.source_worth(nth, self.me)
            for nth, share in enumerate(shares[:_MOST_EXTRA_MANA], in_play)
        )

    def _readiness(self, game: Game, hand: list[Characteristics]) -> float:
        """The odds that the mana left will counter something before the bot's next turn."""
        me, state = self.me, game.state
        texts = [(card, read(card.abilities)) for card in hand]
        held = [(card, text) for card, text in texts if text.counters and not text.has_other_cost]
        if not held or (state.step == "endOfTurn" and state.active != me):
            return 0.0
        mana = mana_ready(game, me)
        odds = [text.counters for card, text in held if mana.could_pay(card.cost, card.mana_value)]
        hands = sum(len(game.zone("hand", seat)) for seat in game.opponents(me))
        share = min(hands, 4) / 3
        if state.active != me and state.step not in ("upkeep", "draw"):
            share *= 0.15 * min(mana_ready(game, state.active).amount, 4)
        return share * max(odds, default=0.0)

    def _next_draws(self, game: Game) -> float:
        worth, lands = 0.0, lands_in_reach(game, self.me)
        for depth, pile in enumerate(game.player(self.me).library[:3]):
            if len(pile) != 1 or game.is_unopened(pile[0]):
                break
            gain = self.cards.draw_worth(game, pile[0], lands) - self.cards.average_draw
            worth += 0.85 ** (depth + 1) * gain
            lands += "Land" in game.characteristics(pile[0]).types
        return worth


def _may_make_mana(game: Game, entity: int, seat: int) -> bool:
    """Not, for example, with nothing imprinted. A condition may come true later."""
    abilities = game.characteristics(entity).abilities.mana
    return any(
        each.zone == "battlefield" and (each.condition or yield_of(game, entity, seat).amount)
        for each in abilities
    )
