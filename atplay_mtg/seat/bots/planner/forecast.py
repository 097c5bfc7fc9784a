"""The coming attacks in a position, and who leads the race that they make."""

from collections.abc import Collection

from ....logic.rules.engine.game import Game
from ....logic.rules.engine.requests import NOBODY
from ..fights import Fighter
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
from .text_summary import read
from .valuation import Valuer

LETHAL = 80.0
_BEFORE_ATTACKS = ("upkeep", "draw", "main1", "combatBegin")
_WOUNDING = 20.0  # An attack that is worth more than this is lethal, or nearly.
_LIBRARY_RACE = 16


class Forecast:
    def __init__(self, cards: Valuer, rivals: int) -> None:
        self.cards, self.me, self.weights, self._rivals = cards, cards.me, cards.weights, rivals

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
        worth = self.cards.permanent_worth(game, entity) + 2.0 * bool(card.abilities.mana)
        return Fighter(entity, max(0, card.power), toughness, keywords, worth / self.weights.life)

    def army(self, game: Game, seat: int, *, healed: bool = False) -> Army:
        return tuple([self.fighter(game, i, healed=healed) for i in game.creatures(seat)])

    def surprise(self, game: Game, seat: int) -> float:
        return self.weights.surprise * (0.5 + 0.25 * min(len(game.zone("hand", seat)), 3))

    def attack_now(self, game: Game) -> float:
        """The bot's own attack, if it is still to come this turn."""
        if game.state.active != self.me or game.state.step not in _BEFORE_ATTACKS:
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

    def attacks_to_come(self, game: Game, gone: Collection[int]) -> float:
        me, state, weights = self.me, game.state, self.weights
        mine, life = self._lasting_army(game, me, gone), game.player(me).life
        theirs_first = state.active == me or state.step in _BEFORE_ATTACKS
        threats, chances, theirs, ours = [0.0], [0.0], [0.0], [0.0]
        home, exposed = untapped(game, mine) if theirs_first else mine, 0.0
        for seat in game.opponents(me):
            army = self._lasting_army(game, seat, gone)
            surprise = self.surprise(game, seat)
            ready = untapped(game, army) if seat == state.active and theirs_first else army
            threats.append(threat(ready + _creature_land(game, seat), home, life, surprise))
            guards = army if theirs_first else untapped(game, army)
            chances.append(pressure(mine, guards, game.player(seat).life))
            theirs.append(pace(army, mine, home, life))
            ours.append(pace(mine, army, guards, game.player(seat).life))
            exposed += self._exposed(game, seat, mine, guards) - self._exposed(game, me, army, home)
        first, second = (-max(threats), max(chances) / self._rivals)[:: 1 if theirs_first else -1]
        wounds = min(max(second, -_WOUNDING), _WOUNDING)
        second = wounds + weights.finishing * (second - wounds)
        # Nobody answers an attack that has ended the game.
        second *= 0.3 if abs(first) > LETHAL else 1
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
        return max(
            [min(1, damage / n) * self.cards.permanent_worth(game, i) for i, n in loyalty.items()]
        )

    def _lasting_army(self, game: Game, seat: int, gone: Collection[int]) -> Army:
        army = [each for each in self.army(game, seat, healed=True) if each.id not in gone]
        return (*army, *_animated_planeswalkers(game, seat))

    def _library_race(self, game: Game, theirs_first: bool) -> float:
        """Where damage does not end the game, whoever has fewer cards to draw loses it."""
        mine = _turns_of_library(game, self.me)
        theirs = max([_turns_of_library(game, seat) for seat in game.opponents(self.me)])
        lead = mine - theirs + (0.5 if theirs_first else -0.5)
        return 0.4 * max(0, _LIBRARY_RACE - min(mine, theirs)) * min(max(lead, -5), 5)


def _turns_of_library(game: Game, seat: int) -> float:
    """What draws extra cards counts for a little less, as it may not last."""
    texts = [read(game.characteristics(each).abilities) for each in game.permanents(seat)]
    return len(game.zone("library", seat)) / (1 + 0.6 * sum([t.draws_each_turn for t in texts]))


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


def untapped(game: Game, army: Army) -> Army:
    return tuple([each for each in army if not game.obj(each.id).tapped])
