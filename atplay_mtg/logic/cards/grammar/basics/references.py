"""Phrases that name particular objects and players: determiners, targets and pronouns."""

from ....rules.engine.state import HIDDEN_ZONES
from ....rules.targets import ANY_NUMBER, SameOwner, Target
from ....rules.text import filters
from ....rules.text.choices import ChosenAsEntered
from ....rules.text.conditions import Satisfies
from ....rules.text.selectors import (
    EACH_OPPONENT,
    EACH_PLAYER,
    OPPONENT,
    PLAYER,
    ActivePlayer,
    Attached,
    Both,
    ControllerOf,
    DefendingPlayer,
    Every,
    Fitting,
    Neighbor,
    Noun,
    OwnerOf,
    Some,
    ThisIn,
)
from ....rules.text.vocabulary import THIS, YOU, Condition, Filter, Quantity, Ref
from ...patterns import UNNUMBERED, include, numbered, phrases, rule
from ...pronouns import IT, THAT_PLAYER, THEM, Pronoun
from ...trees import contains
from .nouns import either

Range = tuple[Quantity, Quantity]
_DAMAGEABLE = Noun(
    (filters.AnyOf(tuple(map(filters.OfType, ("Creature", "Planeswalker", "Battle")))),)
)
ANY_TARGET = Noun((filters.AnyOf((_DAMAGEABLE, PLAYER)),), ("battlefield", "players"))  # CR 115.4
_NOUN_WORDS = "card|spell|token|permanent|source|ability"
_PLURAL_WORDS = "cards|spells|tokens|permanents"

include("ref", "object", "player")
include("object", "one_object")
include("player", "one_player")

# Where the word stands tells one target from another until the binder numbers them.
numbered("target_word", "target", UNNUMBERED)
numbered("target_word", "targets", UNNUMBERED)

rule("range", "<count>")(lambda count: (count, count))
rule("range", "up to <count>")(lambda count: (0, count))
phrases("range", {"any number of": (0, ANY_NUMBER), "one or more": (1, ANY_NUMBER)})
phrases("range", {"one or two": (1, 2), "one , two , or three": (1, 3)})


def target(noun: Noun | None, index: int, how_many: Range | None = None) -> Ref | None:
    if noun is None or not noun.zones or any(zone in HIDDEN_ZONES for zone in noun.zones):
        return None
    several = how_many is not None and how_many[1] != 1
    if several and any(
        isinstance(t, filters.InZone) and isinstance(t.whose, Some) for t in noun.tests
    ):
        noun = noun.plus(SameOwner())  # "From an opponent's graveyard" is from just one.
    return Target(noun, noun.zones, *(how_many or (1, 1)), index=index)


@rule("one_object", "[<range>] [<=another|other>] <target_word> <filter>")
@rule("one_player", "[<range>] [<=another|other>] <target_word> <player_noun>")
@rule("ref", "[<range>] [<=another|other>] <target_word> <mixed_noun>")
def _target(how_many: Range | None, other: str | None, index: int, noun: Noun) -> Ref | None:
    return target(noun.plus(filters.Other()) if other else noun, index, how_many)


@rule("one_object", "a (second|third) <target_word> <noun>")
def _further_target(index: int, noun: Noun) -> Ref | None:
    return target(noun.plus(filters.Other()), index)


@rule("ref", "a third <target_word>")
def _third_target(index: int) -> Ref | None:
    return target(ANY_TARGET.plus(filters.Other()), index)


@rule("ref", "(any|<range>) [<=other>] <target_word>", "[<range>] <=another> <target_word>")
def _any_target(how_many: Range | None, other: str | None, index: int) -> Ref | None:
    return _target(how_many, other, index, ANY_TARGET)


phrases("player_noun", {"player(s)": PLAYER, "opponent(s)": OPPONENT})


@rule("player_noun", "<player_noun> who <player_state>")
def _who(noun: Noun, state: Condition) -> Noun:
    return noun.plus(Satisfies(state))


@rule("mixed_noun", "<player_noun> (or|and/or) <filter>")
def _player_or(player: Noun, noun: Noun) -> Noun | None:
    return either(player, noun)


@rule("mixed_noun", "<filter> [,] (or|and/or) <player_noun>")
def _or_player(noun: Noun, player: Noun) -> Noun | None:
    return either(noun, player)


@rule("one_object", "[all] <nouns>", "each <each_noun>")
def _every(noun: Noun) -> Ref | None:
    return Every(noun) if noun.public else None


@rule("one_object", "(a|an) <noun>")
@rule("one_player", "(a|an|any) <player_noun>")
@rule("ref", "(a|an) <mixed_noun>")
def _a(noun: Noun) -> Ref:
    return Some(noun)


@rule("one_object", "another <noun>")
def _another(noun: Noun) -> Ref:
    return Some(noun.plus(filters.Other()))


@rule("one_object", "<range> <filter>")
def _some(how_many: Range, noun: Noun) -> Ref:
    return Some(noun, *how_many)


@rule("one_object", "<one_object> of <=their|your> choice")
def _of_their_choice(these: Ref, whose: str) -> Ref | None:
    if not isinstance(these, Some):
        return None
    return these.but(chooser=YOU) if whose == "your" else these


@rule("one_object", "each of <one_object>")
@rule("ref", "each of <ref>")
def _each_of(these: Ref) -> Ref | None:
    return None if isinstance(these, Some) else these


@rule("one_object", "<range> of <one_object>")
def _some_of(how_many: Range, these: Ref) -> Ref | None:
    return (
        Some(Noun((filters.Among(these),), ()), *how_many) if isinstance(these, Pronoun) else None
    )


phrases("one_object", {"~": THIS, "it": IT, "he|she|him|her": THIS, "them|they": THEM})
phrases("ref", {"them": Pronoun("any", True), "itself": Pronoun("itself"), "himself|herself": THIS})
phrases("ref", {"that (creature|permanent) or player": Pronoun("any")})
phrases("ref", {"that player or planeswalker": Pronoun("any")})
rule("one_object", "~ from your <=graveyard|hand>", "~ from <=exile>")(ThisIn)


@rule("one_object", "(enchanted|equipped|fortified) (<card_type>|<subtype>|<=permanent>)")
def _attached(*words: str | None) -> Ref:
    return Attached(next(filter(None, words)).lower())


@rule("one_object", f"(that|the) (<card_type>|<subtype>|<={_NOUN_WORDS}>)")
def _that(*words: str | None) -> Ref:
    return Pronoun(next(filter(None, words)).lower())


@rule("one_object", "that <card_type> or <card_type>")
def _that_either(first: str, second: str) -> Ref:
    return Pronoun("permanent")


@rule("one_object", "that <card_type> <=card|spell|token>")
def _that_card(kind: str, head: str) -> Ref:
    return Pronoun(head)


@rule("one_object", f"(those|the) (<card_types>|<subtypes>|<={_PLURAL_WORDS}>)")
def _those(kind: str | None, subtype: str | None, word: str | None) -> Ref:
    return Pronoun((kind or subtype or (word or "")[:-1]).lower(), plural=True)


@rule("one_object", "the chosen (<card_type>|<=permanent|card>)")
def _the_chosen(*words: str | None) -> Ref:
    return Pronoun(next(filter(None, words)).lower(), verb="chosen")


_VERBS = """sacrificed exiled discarded revealed destroyed milled returned tapped untapped drawn
    countered created"""
phrases("participle", {verb: verb for verb in _VERBS.split()})
phrases("participle", {"put into (a|your|their) graveyard": "buried"})


@rule("one_object", f"the <participle> (<card_type>|<card_types>|<={_NOUN_WORDS}|{_PLURAL_WORDS}>)")
def _the_participle(verb: str, *_words: str | None) -> Ref:
    return Pronoun(plural=None, verb=verb)


@rule("one_object", "the <noun> <participle> this way")
def _the_one_this_way(noun: Noun, verb: str) -> Ref | None:
    return Pronoun(plural=None, verb=verb) if len(noun.tests) == 1 else None


phrases(
    "one_object",
    {"~ or (equipped|enchanted) creature": Both((THIS, Attached()), alternatives=True)},
)


@rule("one_object", "<one_object> and each other <noun> that shares a color with it")
def _radiance(first: Ref, others: Noun) -> Ref | None:
    sharing = Every(others.plus(filters.Non(filters.Among(first)), filters.Shares("color", first)))
    return Both((first, sharing)) if isinstance(first, Target) else None


@rule("one_object", "<one_object> of their choice <qualifier>")
def _chosen_with(these: Ref, test: Filter) -> Ref | None:
    simple = isinstance(these, Some) and not contains(these, filters.AnyOf)
    return these.but(what=these.what.plus(test)) if isinstance(these, Some) and simple else None


@rule("object", "<one_object> and <object>")
@rule("player", "<one_player> and <one_player>")
@rule("ref", "<one_object> and <player>", "<one_player> and <object>")
def _both(first: Ref, second: Ref) -> Ref | None:
    # "Artifacts and creatures you control" is one phrase.
    if isinstance(first, Every) and isinstance(second, Every):
        last = first.what.tests[-1:]
        if any(
            isinstance(t, filters.Non) and isinstance(t.test, filters.OfType | filters.OfSubtype)
            for t in last
        ):
            return None  # In "except for lands and tokens", both are exceptions.
        owned = [
            contains(part, filters.ControlledBy) or contains(part, filters.InZone)
            for part in (first, second)
        ]
        if owned == [False, True] and first.what.zones != ("players",):
            return None
    return Both((first, *second.parts) if isinstance(second, Both) else (first, second))


@rule("object", "<one_object> , <one_object> , and <one_object>")
def _three(first: Ref, second: Ref, third: Ref) -> Ref | None:
    return None if isinstance(first, Every) else Both((first, second, third))


@rule("object", "<one_object> <=or|and/or> <one_object>")
@rule("ref", "<one_player> <=or|and/or> <one_object>", wins_ties=True)
def _one_or_other(first: Ref, joiner: str, second: Ref) -> Ref | None:
    """Only ever a description, as in "whenever ~ or another Ally enters"."""
    if not isinstance(second, Some) or contains(first, Target):
        return None
    if isinstance(first, Some) and joiner != "or":
        return None
    if isinstance(first, Some) and (first.least, first.most) == (second.least, second.most):
        noun = either(first.what, second.what)
        return first.but(what=noun) if noun else None
    return Both((first, second), alternatives=True)


phrases(
    "one_player",
    {
        "you": YOU,
        "your team": YOU,  # CR 102.4
        "those (players|opponents)": Pronoun("player", True),
        "the player to your right": Neighbor(left=False),
        "that (player|opponent)|they|them|the player": THAT_PLAYER,
        "[your|all] opponents": EACH_OPPONENT,
        "[all] players": EACH_PLAYER,
        "each other player": Every(PLAYER.plus(filters.Other())),
        "each other opponent": Every(OPPONENT.plus(filters.Other())),
        "another player|one of your opponents": Some(OPPONENT),
        "[the] defending player": DefendingPlayer(),
        "[the] (active|attacking) player": ActivePlayer(),
        "enchanted (player|opponent)": Attached("player"),
        "that player or that (planeswalker|permanent) 's controller"
        "|that permanent 's controller or that player": ControllerOf(Pronoun("any")),
    },
)
rule("one_player", "each <player_noun>")(lambda noun: Every(noun))

phrases("its", {"its": IT, "his|her": THIS, "their": THEM})
rule("its", "<one_object> 's")(lambda these: these)
rule("one_player", "<its> controller(s)")(lambda these: ControllerOf(these))
rule("one_player", "<its> owner(s)")(lambda these: OwnerOf(these))
phrases("whose", {"your": YOU, "their": THAT_PLAYER})
rule("whose", "<one_player> 's")(lambda who: who)


@rule("one_player", "each of <one_player>")
def _each_of_them(who: Ref) -> Ref | None:
    if who == THAT_PLAYER:  # "Each of them"
        return Pronoun("player", True)
    return who if who == Pronoun("player", True) or isinstance(who, Target) else None


@rule("mixed_noun", "<sort> , <sort> , or <player_noun>")
def _three_sorts(first: Filter, second: Filter, player: Noun) -> Noun | None:
    return either(Noun((filters.AnyOf((first, second)),)), player)


@rule("one_object", "those <nouns>")
def _those_that(noun: Noun) -> Ref | None:
    """ "Those creatures you don't control" are some of those just mentioned."""
    first, *rest = noun.tests
    if not (
        isinstance(first, filters.OfType) and any(contains(t, filters.ControlledBy) for t in rest)
    ):
        return None
    return Fitting(Pronoun(first.name.lower(), plural=True), noun)


@rule("one_object", "the <nouns> <participle> this way")
def _those_this_way(noun: Noun, verb: str) -> Ref | None:
    narrowed = len(noun.tests) > 1 and not noun.located
    return Fitting(Pronoun(plural=None, verb=verb), noun) if narrowed else None


@rule("one_object", "that <adjective> <sort*> card")
def _that_very_card(*_description: object) -> Ref:
    return Pronoun("card")


# Each inclusion makes this reading costlier, so that a choice in the same ability is preferred.
phrases("chosen_earlier", {"the chosen (creature|permanent)": ChosenAsEntered()})
include("chosen_long_ago", "chosen_earlier")
include("one_object", "chosen_long_ago")
