"""How good a position is for the bot, from public facts, its own cards and its decklist."""

from collections.abc import Collection, Iterable
from copy import copy
from typing import Self

from ....logic.rules.abilities import Triggered
from ....logic.rules.characteristics import COLORS, Characteristics
from ....logic.rules.engine.game import Game
from ....logic.rules.engine.requests import NOBODY, Known, is_player
from ....logic.rules.engine.state import Frame
from ....logic.rules.mana.symbols import price
from ....logic.rules.terms import Zone
from ....logic.rules.text.structure import NextStep
from ....logic.rules.text.vocabulary import END_OF_TURN
from ..evaluation import lands_in_reach
from ..fights import Fighter
from ..mana import mana_next_turn, mana_ready, yield_of
from ..worth import WIN, body_worth, life_worth
from .combos import Combos
from .imagination import Line
from .leaving import leaving, taken_away
from .needs import is_lasting_source, needs_of, source_worth
from .quarry import Quarry
from .race import (
    CANNOT_ATTACK,
    CANNOT_BLOCK,
    UNBLOCKABLE,
    Army,
    pace,
    pressure,
    steady_damage,
    threat,
    unpunished,
)
from .tempo import Curve, land_drop, mana_of, outlay
from .text_worth import (
    FreeEntry,
    debt,
    effect_worth,
    emblem_worth,
    is_removal,
    lasting_worth,
    permanent_promise,
    read,
    returns_to_battlefield,
    usual_cost,
)
from .weights import Weights

BEFORE_ATTACKS = ("upkeep", "draw", "main1", "combatBegin")
_EXTRA_MANA, _LAND_TYPE = 0.35, 2.0
_HAND_DECAY = 0.94  # Each further card in hand has longer to wait.
_MOST_EXTRA_MANA = 5  # That counts, from sources that make more than one.
UNCRACKED = 1.3  # Against a land that makes no mana until it has fetched one.
_PLAYER_COUNTERS = {"poison": -1.5, "rad": -0.5, "energy": 0.45}
_DESIGNATION = 2.0
_SET_ASIDE = ("foretold", "on an adventure", "warped")  # To be cast later, for mana.
_SHORT_LIBRARY, _LIBRARY_RACE = 10, 16
_CASTABLE = 7.0  # What a card promises beyond this is gained by not having to cast it.
_NOT_YET_BURIED = 0.3  # Of a card in hand that belongs in the graveyard.
_WOUNDING = 20.0  # An attack that is worth more than this is lethal, or nearly.
_LATE_LAND = 3.0
_STILL_PLAYING = 120.0
_LETHAL = 80.0
_TOP_DECK, _BURNING_OUT = 2, 1.2  # Damage that a draw may add; what each life then adds.
_SPARE_ANSWER = 0.8  # Each further answer of a kind in hand is worth this much of the last.


class Appraiser:
    """Made for one decision. What cards in hand are good for is judged once, as things stand."""

    def __init__(self, game: Game, me: int, known: Known, weights: Weights) -> None:
        self.me, self.weights = me, weights
        self._rivals = len(game.state.players) - 1
        self._cards: dict[tuple[str, int, int], float] = {}
        with game.seeing(known):
            library = game.zone("library", me)
            hand = [game.characteristics(i) for i in game.zone("hand", me)]
            deck = [game.card(game.obj(i)).whole for i in library]
            deck += [*hand, *map(game.characteristics, game.permanents(me))]
            self._needs, self._combos = needs_of(deck), Combos(me, deck)
            self._ready = self._combos.readiness(game, hand)
            self._quarry = Quarry(game, me)
            self._armies = [
                [permanent_promise(game.characteristics(i)) for i in game.creatures(seat)]
                for seat in range(len(game.state.players))
            ]
            burn = sum([read(card.abilities).burn for card in hand])
            self._within_reach = [
                seat
                for seat in game.opponents(me)
                if burn and game.player(seat).life <= burn + _TOP_DECK
            ]
            lands = lands_in_reach(game, me)
            self._curve = self._curve_of(game, game.zone("hand", me))
            self._crowding = _HAND_DECAY ** sum("Land" not in card.types for card in hand)
            names = [card.name for card in deck[: len(library)]]
            one_of = dict(zip(names, library, strict=True))
            draws = {name: self.draw_worth(game, i, lands) for name, i in one_of.items()}
            worths = [draws[name] for name in names] or [0.0]
            self._average_draw = sum(worths) / len(worths)
            # How far a draw may be from that, which is what choosing among cards gains by.
            self.spread = sum([abs(each - self._average_draw) for each in worths]) / len(worths)

    def with_weights(self, weights: Weights) -> Self:
        twin = copy(self)
        twin.weights, twin._cards = weights, {}
        return twin

    def score(self, line: Line) -> float:
        """Ends this turn's passing effects in the line's game."""
        game, me, state = line.game, self.me, line.game.state
        if game.player(me).lost or state.winners is not None:
            return (WIN if me in (state.winners or ()) else -WIN) - len(line.played)
        line.meter.charge_appraisal(game)
        with game.seeing(line.known):
            score = self._attack_now(game)
            for effect in state.ongoing:
                if effect.until == END_OF_TURN:
                    game.end(effect.id)
            gone = leaving(game)
            if score < _LETHAL:
                score += self._attacks_to_come(game, gone)
            others = sum(self._holdings(line, seat, gone) for seat in game.opponents(me))
            score += self._holdings(line, me, gone) + self._own_prospects(line)
        return score + line.bonus - others / self._rivals

    # Cards

    def card_worth(self, card: Characteristics, seat: int, lands: int) -> float:
        """In the hand of a player who has this many other lands in play and in hand."""
        if "Land" in card.types:
            mana = self.weights.land_in_hand * self._source_worth(lands, seat)
            return mana + 0.95 * max(0.0, self._printed_worth(card))
        key = card.name, seat, lands
        if key not in self._cards:
            text = read(card.abilities)
            kept = seat == self.me and text.aimed and not (text.counters or text.digs)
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
            return self.card_worth(card, self.me, lands) * self._crowding + tempo
        fits = not self._needs.land_types.isdisjoint(card.subtypes)
        return self.card_worth(card, self.me, lands) + tempo + 0.5 * _LAND_TYPE * fits

    def _curve_of(self, game: Game, hand: Iterable[int]) -> Curve:
        me, cards = self.me, {each: game.characteristics(each) for each in hand}
        for each in (*game.zone("command", me), *game.zone("exile", me)):
            obj = game.obj(each)
            if obj.card if obj.zone == "command" else any(key in obj.notes for key in _SET_ASIDE):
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
        without = self._curve_of(game, [each for each in hand if each != entity])
        return self.weights.tempo * (without.plus(game, entity).worth() - without.worth())

    def _source_worth(self, nth: int, seat: int) -> float:
        appetite = self._needs.appetite if seat == self.me else 1.0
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

    def _graveyard_worth(self, game: Game, entity: int, ready: dict[FreeEntry, float]) -> float:
        card, seat = game.characteristics(entity), game.obj(entity).owner
        worth = 0.3 * self.promise(card, seat) if read(card.abilities).recurs else 0.0
        if seat == self.me:
            worth += 0.06 * min(4, self._needs.graveyard)
            worth += self._combo_worth(game, entity, "graveyard", ready)
        return self.weights.graveyard * worth

    def _combo_worth(
        self, game: Game, entity: int, zone: Zone, ready: dict[FreeEntry, float]
    ) -> float:
        card = game.characteristics(entity)
        if not ready or "Land" in card.types:
            return 0.0
        odds = self._combos.odds(game, entity, zone, ready)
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
            mana = self._source_worth(max(0, lands - 1), obj.owner) * bool(card.abilities.mana)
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
            worth += self._combo_worth(game, entity, "hand", self._ready)
        return worth - self._graveyard_worth(game, entity, self._ready) if in_hand else worth

    # Players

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
            - _LETHAL * (library == 0)
            + sum(_PLAYER_COUNTERS.get(kind, 0.3) * n for kind, n in player.counters.items())
            + _DESIGNATION * len(player.designations)
            + sum(emblem_worth(game.characteristics(i)) for i in emblems)
            + self._delayed(game, seat)
        )

    def _delayed(self, game: Game, seat: int) -> float:
        worth = 0.0
        for made in game.state.ongoing:
            if made.frame.controller == seat and isinstance(made.ability, Triggered) and made.once:
                certain = made.ability.trigger.has_any(NextStep)
                if certain and returns_to_battlefield(made.ability.effect):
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
                each = _LATE_LAND if "Land" in card.types else self.promise(card, obj.owner)
                worth += 0.9 * each * (1 if obj.owner == frame.controller else -1)
        return worth

    def _battlefield(self, game: Game, seat: int, gone: Collection[int]) -> tuple[int, float]:
        """Their lasting sources of mana, and the worth of all their permanents."""
        worth, lands, others, spendable = 0.0, 0, 0, 0
        for entity in game.permanents(seat):
            card = game.characteristics(entity)
            share = 1 if entity not in gone else 0.05 if game.obj(entity).token else 0.3
            worth += share * self.permanent_worth(game, entity)
            if "Land" in card.types:
                lands += 1
                worth -= UNCRACKED * (not card.abilities.mana)
            elif card.abilities.mana and _may_make_mana(game, entity, seat):
                others += (lasting := is_lasting_source(card))
                spendable += not lasting
        worth += sum([self._source_worth(n, seat) for n in range(lands)])
        worth += 0.55 * sum([self._source_worth(lands + 1 + n, seat) for n in range(others)])
        worth += 0.35 * spendable * self._source_worth(lands + others + 1, seat)
        return lands + others, worth

    def _off_battlefield(self, line: Line, seat: int, lands: int) -> float:
        game = line.game
        hand = game.zone("hand", seat)
        held = [i for i in hand if not (i in line.unsure or game.is_unopened(i))]
        seen = [game.characteristics(i) for i in held]
        unseen = (
            self._average_draw / self._crowding**0.5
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
            worths.append(self.card_worth(card, seat, lands) * share)
            lands += "Land" in card.types
            names.add(card.name)
        worths.sort(reverse=True)
        decay = _HAND_DECAY if seat == self.me else 0.98
        worth = sum([each * decay**n * (1 if n < 7 else 0.5) for n, each in enumerate(worths)])
        ready = self._combos.readiness(game, seen) if seat == self.me else {}
        dear = [i for i, card in zip(held, seen, strict=True) if card.mana_value > lands + 1]
        worth += 0.7 * max([self._combo_worth(game, i, "hand", ready) for i in dear], default=0)
        payloads = [self._combo_worth(game, i, "graveyard", ready) for i in held]
        worth += _NOT_YET_BURIED * max(payloads, default=0)
        buried = [self._graveyard_worth(game, i, ready) for i in game.zone("graveyard", seat)]
        decay = 0.6 if any(odds > 0.5 for odds in ready.values()) else 0.9  # One comes back first.
        worth += sum(each * decay**n for n, each in enumerate(sorted(buried, reverse=True)))
        playable = [each.locked for each in game.rules("play") if each.locked]
        for entity in game.zone("exile", seat):
            notes = game.obj(entity).notes
            if "plotted" in notes or any(key in notes for key in _SET_ASIDE):
                card = game.characteristics(entity)
                worth += 0.9 * self.card_worth(card, seat, lands)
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
            share * min(supply.count(c), 3) ** 0.5 for c, share in self._needs.colors.items()
        )
        extra = [max(0, each.amount - 1) for each in yields]
        more = [
            self._source_worth(len(sources) + n, me)
            for n in range(min(sum(extra), _MOST_EXTRA_MANA))
        ]
        in_play = sum(extra[: len(sources)])
        more = [each * (1 if n < in_play else 0.7) for n, each in enumerate(more)]
        worth = covered - 0.3 * missing + _EXTRA_MANA * sum(more)
        held = [each for each in game.zone("hand", me) if each not in line.unsure]
        worth += self.weights.tempo * self._curve_of(game, held).worth()
        if wanted := self._needs.land_types:
            held_types = [t for i in (*sources, *lands) for t in game.characteristics(i).subtypes]
            worth += _LAND_TYPE * len(wanted.intersection(held_types))
        worth += self.weights.counterspell_ready * self._readiness(game, cards)
        return worth + (0.0 if line.guesses else self._next_draws(game))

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
            gain = self.draw_worth(game, pile[0], lands) - self._average_draw
            worth += 0.85 ** (depth + 1) * gain
            lands += "Land" in game.characteristics(pile[0]).types
        return worth

    # Combat to come

    def fighter(self, game: Game, entity: int, *, healed: bool = False) -> Fighter:
        card = game.characteristics(entity)
        keywords = card.abilities.keywords
        if game.forbids("block", entity) or "Planeswalker" in card.types:
            keywords |= {CANNOT_BLOCK}
        if game.forbids("attack", entity):
            keywords |= {CANNOT_ATTACK}
        if game.forbids("be blocked", entity):
            keywords |= {UNBLOCKABLE}
        toughness = max(1, card.toughness - (0 if healed else game.obj(entity).damage))
        # The model of combat counts life at its face value.
        worth = self.permanent_worth(game, entity) + 2.0 * bool(card.abilities.mana)
        return Fighter(entity, max(0, card.power), toughness, keywords, worth / self.weights.life)

    def army(self, game: Game, seat: int, *, healed: bool = False) -> Army:
        return tuple([self.fighter(game, i, healed=healed) for i in game.creatures(seat)])

    def surprise(self, game: Game, seat: int) -> float:
        return self.weights.surprise * (0.5 + 0.25 * min(len(game.zone("hand", seat)), 3))

    def _attack_now(self, game: Game) -> float:
        """The bot's own attack, if it is still to come this turn."""
        if game.state.active != self.me or game.state.step not in BEFORE_ATTACKS:
            return 0.0
        ready = tuple(
            each for each in untapped(game, self.army(game, self.me)) if not game.is_sick(each.id)
        )
        gains = [0.0]
        for seat in game.opponents(self.me) if ready else ():
            guards = untapped(game, self.army(game, seat))
            bold = [game.characteristics(each.id) for each in unpunished(ready, guards)]
            triggers = 0.6 * sum([read(card.abilities).on_attack for card in bold])
            damage = self.weights.life * pressure(ready, guards, game.player(seat).life)
            gains.append(triggers + damage / self._rivals)
        return self.weights.attack_now * max(gains)

    def _attacks_to_come(self, game: Game, gone: Collection[int]) -> float:
        me, state, weights = self.me, game.state, self.weights
        mine, life = self._lasting_army(game, me, gone), game.player(me).life
        theirs_first = state.active == me or state.step in BEFORE_ATTACKS
        threats, chances, theirs, ours = [0.0], [0.0], [0.0], [0.0]
        home, exposed = untapped(game, mine) if theirs_first else mine, 0.0
        for seat in game.opponents(me):
            army = self._lasting_army(game, seat, gone)
            surprise = self.surprise(game, seat)
            threats.append(threat(army + _creature_land(game, seat), home, life, surprise))
            guards = army if theirs_first else untapped(game, army)
            chances.append(pressure(mine, guards, game.player(seat).life))
            theirs.append(pace(army, mine, home, life))
            ours.append(pace(mine, army, guards, game.player(seat).life))
            exposed += self._exposed(game, seat, mine, guards) - self._exposed(game, me, army, home)
        first, second = (-max(threats), max(chances) / self._rivals)[:: 1 if theirs_first else -1]
        wounds = min(max(second, -_WOUNDING), _WOUNDING)
        second = wounds + weights.finishing * (second - wounds)
        # Nobody answers an attack that has ended the game.
        second *= 0.3 if abs(first) > _LETHAL else 1
        race = weights.clock * (max(ours) / self._rivals - max(theirs))
        race += weights.exposure * exposed / self._rivals
        race += self._library_race(game, theirs_first) * (1 - max(*ours, *theirs)) ** 2
        return race + weights.life * (weights.attack_next * first + weights.attack_later * second)

    def _exposed(self, game: Game, seat: int, attackers: Army, blockers: Army) -> float:
        """What an attack would take from that player's planeswalkers."""
        loyalty = {
            i: n for i in game.permanents(seat) if (n := game.obj(i).counters.get("loyalty"))
        }
        if not loyalty:
            return 0.0
        damage = steady_damage(attackers, blockers)
        return max([min(1, damage / n) * self.permanent_worth(game, i) for i, n in loyalty.items()])

    def _lasting_army(self, game: Game, seat: int, gone: Collection[int]) -> Army:
        army = [each for each in self.army(game, seat, healed=True) if each.id not in gone]
        return (*army, *_animated_planeswalkers(game, seat))

    def _library_race(self, game: Game, theirs_first: bool) -> float:
        """Where damage does not end the game, whoever has fewer cards to draw loses it."""
        mine = len(game.zone("library", self.me))
        theirs = max([len(game.zone("library", seat)) for seat in game.opponents(self.me)])
        lead = mine - theirs + (0.5 if theirs_first else -0.5)
        return 0.4 * max(0, _LIBRARY_RACE - min(mine, theirs)) * min(max(lead, -5), 5)


def _is_mainly_a_creature(card: Characteristics) -> bool:
    return "Creature" in card.types and "Planeswalker" not in card.types


def _share_of_text(card: Characteristics) -> float:
    """A land is mostly tapped for mana, even once it is a creature."""
    return 0.15 if "Land" in card.types else 1.0


def dormant(game: Game, seat: int) -> Army:
    """What is not a creature now, but could attack in that player's turn."""
    return _animated_planeswalkers(game, seat) + _creature_land(game, seat)


def _animated_planeswalkers(game: Game, seat: int) -> Army:
    cards = {each: game.characteristics(each) for each in game.permanents(seat)}
    return tuple(
        Fighter(each, power, power + 1, frozenset([CANNOT_BLOCK]), 3.0 * power)
        for each, card in cards.items()
        if "Planeswalker" in card.types and "Creature" not in card.types
        if (power := read(card.abilities).animated_power)
    )


def _creature_land(game: Game, seat: int) -> Army:
    """The largest that could join their attack, if they have the lands to pay for that."""
    cards = {each: game.characteristics(each) for each in game.permanents(seat)}
    lands = [i for i, card in cards.items() if card.types == ("Land",)]
    powers = [(read(cards[each].abilities).animated_power, each) for each in lands]
    power, land = max([each for each in powers if each[0] < len(lands)], default=(0, NOBODY))
    return (Fighter(land, power, power, frozenset(), 2.0 * power),) if power else ()


def _may_make_mana(game: Game, entity: int, seat: int) -> bool:
    """Not, for example, with nothing imprinted. A condition may come true later."""
    abilities = game.characteristics(entity).abilities.mana
    return any(
        each.zone == "battlefield" and (each.condition or yield_of(game, entity, seat).amount)
        for each in abilities
    )


def untapped(game: Game, army: Army) -> Army:
    return tuple([each for each in army if not game.obj(each.id).tapped])
