"""Countering, copying and retargeting; coins and dice; extra turns; winning and losing."""

from ...rules.context import LARGEST_NUMBER
from ...rules.effects.chance import FlipCoins, Flipped, ResultsTable, RollDice, RollTwo, Row
from ...rules.effects.copying import CopySpell, CounterSpell, Retarget, SingleTarget
from ...rules.effects.turns import EndTheTurn, ExtraCombat, ExtraTurn, LoseGame, WinGame
from ...rules.mentions import ACTOR, NotedNumber
from ...rules.structure import in_order, steps_of
from ...rules.targets import Target
from ...rules.vocabulary import THIS, Effect, Quantity, Ref
from ..patterns import phrases, rule, word
from ..pronouns import Pronoun, ThatMuch
from ..trees import contains
from .movement import amend

rule("action", "counter <object>")(CounterSpell)
_INSTEAD = "instead of (putting it into|into) (its owner 's|that player 's) graveyard"
phrases("countered_to", {"exile it": "exile", "put it into its owner 's hand": "hand"})
phrases("countered_to", {"put it on top of its owner 's library": "library"})


@rule("effects", f"<effects> if that spell is countered this way , <countered_to> {_INSTEAD} .")
def _countered_to(earlier: Effect, dest: str) -> Effect | None:
    return amend(earlier, CounterSpell, lambda counter: counter.but(dest=dest))


def _is_stacked(what: Ref) -> bool:
    if isinstance(what, Target):
        return what.zones == ("stack",)
    return what == THIS or (isinstance(what, Pronoun) and what.noun in ("", "spell", "ability"))


@rule("action", "(copy|copies) <object> [<repeats>]")
def _copy(what: Ref, count: Quantity | None) -> Effect | None:
    return CopySpell(ACTOR, what, 1 if count is None else count) if _is_stacked(what) else None


_NEW_TARGETS = "may choose (a new target|new targets) for (the|that|those) (copy|copies)"


@rule("effects", f"<effects> (you|they|that player) {_NEW_TARGETS} .")
@rule("action", f"<action> and [you] {_NEW_TARGETS}")
def _with_new_targets(earlier: Effect) -> Effect | None:
    """CR 707.10c"""
    return amend(earlier, CopySpell, lambda copy: copy.but(retarget=True))


rule("action", "choose new targets for <object>")(lambda what: Retarget(ACTOR, what))


@rule("action", "change the target of <object>")
def _change_target(what: Ref) -> Effect | None:
    return Retarget(ACTOR, what, must=True) if contains(what, SingleTarget) else None


phrases("qualifier", {"with a single target": SingleTarget()})

rule("action", "flip(s) <count> coin(s)")(lambda count: FlipCoins(ACTOR, count))
phrases("action", {"flip a coin until you lose a flip": FlipCoins(ACTOR, until_lost=True)})
phrases("fact", {"you win the flip|it comes up heads": Flipped("won")})
phrases("fact", {"you lose the flip|it comes up tails": Flipped("lost")})
phrases("each", {"flip you won|coin that comes up heads": NotedNumber("flips won")})
phrases("die", {f"d{sides}": sides for sides in (4, 6, 8, 10, 12, 20, 100)})
phrases("die", {"six-sided die": 6, "four-sided die": 4})
rule("action", "roll(s) a <die>")(lambda sides: RollDice(ACTOR, sides))
rule("action", "roll a <die> and add <amount>")(lambda sides, more: RollDice(ACTOR, sides, 1, more))
phrases("term", {"(the|that) result": ThatMuch("rolled")})


@rule("action", "roll two <die> and choose one result")
def _choosing_one(sides: int) -> Effect:
    return RollTwo(sides)


phrases("term", {"the other result": ThatMuch("other result")})


@rule("action", "roll two <die> and ignore the lower roll")
def _with_advantage(sides: int) -> Effect:
    return RollDice(ACTOR, sides, 2, keeps_highest=True)


@word("span")
def _span(token: str) -> tuple[int, int] | None:
    least, dash, most = token.partition("-")
    short = dash and len(token) < 8 and least.isdecimal() and most.isdecimal()
    return (int(least), int(most)) if short else None


rule("span", "<number> — <number>")(lambda least, most: (least, most))
rule("span", "<number> +")(lambda least: (least, None))
rule("span", "<number> or less")(lambda most: (-LARGEST_NUMBER, most))
rule("span", "<number>")(lambda result: (result, result))


@rule("row", "<span> <bar> <effects>")
def _row(span: tuple[int, int | None], _bar: bool, effect: Effect) -> Row | None:
    return Row(*span, effect) if isinstance(span[0], int) else None


word("bar")(lambda token: token == "|" or None)


@rule("effects", "<effects> <row+>")
def _table(earlier: Effect, rows: tuple[Row, ...]) -> Effect | None:
    fresh = contains(earlier, RollDice) and not contains(earlier, ResultsTable)
    if not fresh or not isinstance(steps_of(earlier)[-1], RollDice):
        return None
    return in_order(earlier, ResultsTable(rows))


rule("action", "take(s) <count> extra turn(s) after this one")(lambda n: ExtraTurn(ACTOR, n))
phrases("action", {"win(s) the game": WinGame(ACTOR), "lose(s) the game": LoseGame(ACTOR)})
phrases("action", {"end the turn": EndTheTurn()})
_COMBAT, _MAIN = "there ('s|is) an additional combat phase", "followed by an additional main phase"
phrases(
    "effect",
    {
        f"after this [combat] phase , {_COMBAT}|{_COMBAT} after this (phase|one)": ExtraCombat(),
        f"after this phase , {_COMBAT} {_MAIN}": ExtraCombat(with_main=True),
        f"after this main phase , {_COMBAT} {_MAIN}": ExtraCombat(with_main=True, after_main=True),
    },
)
