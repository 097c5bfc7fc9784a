"""Words that refer back, as the grammar leaves them, and the rules for what they may mean."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ..rules.subtypes import TYPE_OF_SUBTYPE
from ..rules.targets import Target, Targeted
from ..rules.text import filters
from ..rules.text.amounts import HowMany
from ..rules.text.mentions import EventPart, Mention, Noted, NotedNumber
from ..rules.text.nodes import Node
from ..rules.text.selectors import (
    ActivePlayer,
    Attached,
    Both,
    ControllerOf,
    DefendingPlayer,
    Every,
    Noun,
    OwnerOf,
    Some,
)
from ..rules.text.vocabulary import THIS, YOU, Amount, Filter, Ref


class Unbound(Exception):
    """A word whose meaning the text does not settle."""


class NoAntecedent(Unbound):
    """A word that refers back to nothing."""


class Pronoun(Ref):
    """`noun` is `player`, `any`, a word such as `creature` or `card`, or empty for "it"."""

    noun: str = ""
    plural: bool | None = False  # `None` if it may be either.
    verb: str = ""  # As in "the exiled card".


class SameSubject(Ref):
    """A pronoun that is also the subject of the verb before: "it fights and gains flying"."""

    pronoun: Pronoun


class ThatMuch(Amount):
    """The last amount mentioned, or the last that goes with `verb`: "the life lost this way"."""

    verb: str = ""


IT, THEM, THAT_PLAYER = Pronoun(), Pronoun(plural=True), Pronoun("player", None)
_ALL_CHOSEN = Pronoun(plural=None, verb="chosen")
PLAYER_WORDS = frozenset({"player"})
SPENT = ("sacrificed", "discarded")
_PERMANENTS = frozenset({"artifact", "battle", "creature", "enchantment", "land", "planeswalker"})


class Antecedent(NamedTuple):
    value: Ref | Amount | None  # `None` if the text mentions it but nothing keeps it.
    words: frozenset[str]
    plural: bool | None = False
    verb: str = ""
    definite_only: bool = False  # Whether "it" passes over it, though "that creature" does not.
    quiet: bool = False  # Whether it can be reached only through its verb.
    spent: bool = False  # Whether it has just been sacrificed or discarded.
    repeated: bool = False  # Whether this mention was itself a pronoun.
    of_many: bool = False  # Whether it is what several players did, taken together.
    aimed_at: Ref | None = None  # The one thing that the text says this spell targets.
    of_another: bool = False  # Whether the text says that another player controls it.
    anothers_own: bool = False  # Whether the text says only that another player owns it.


@lru_cache(maxsize=4096)
def words_for(described: str | Node | None) -> frozenset[str]:
    """The nouns by which text might later refer to what this describes."""
    if isinstance(described, str):
        return frozenset(described.lower().split())
    if isinstance(described, Noun):
        places = {"players": "player", "stack": "spell"}
        own = [places[zone] for zone in described.zones if zone in places]
        if "battlefield" in described.zones:
            own.append("permanent")
        elif not own:
            own.append("card")
        return frozenset(own).union(*map(words_for, described.tests))
    if isinstance(described, filters.OfType):
        return words_for(described.name)
    if isinstance(described, filters.OfSubtype):
        return words_for(f"{described.name} {TYPE_OF_SUBTYPE.get(described.name, '')}")
    if isinstance(described, filters.AllOf | filters.AnyOf | Both):
        return frozenset().union(*map(words_for, described.children))
    if isinstance(described, Target | Every | Some):
        return words_for(described.what)
    if isinstance(described, Attached | Pronoun):
        return words_for(described.noun)
    if described == YOU or isinstance(described, _PLAYER_REFS):
        return words_for("player")
    return words_for(_PLAIN_WORDS.get(type(described), ""))


_PLAYER_REFS = (ControllerOf, OwnerOf, DefendingPlayer, ActivePlayer)
_PLAIN_WORDS: dict[type, str] = {
    filters.IsCard: "card",
    filters.IsToken: "token",
    filters.IsAbility: "ability",
    filters.IsOpponent: "player",
}


def is_plural(ref: Node | str) -> bool | None:
    if isinstance(ref, Target | Some):
        return False if ref.most == 1 else True if isinstance(ref.most, int) else None
    if isinstance(ref, Pronoun):
        return ref.plural
    if isinstance(ref, ControllerOf | OwnerOf):
        return is_plural(ref.of)
    if isinstance(ref, Both):
        return None
    return isinstance(ref, Every)


def _of_another(described: Node | str) -> bool:
    what = getattr(described, "what", described)
    tests: Sequence[Filter] = what.tests if isinstance(what, Noun) else ()
    whose = [getattr(test, "who", None) or getattr(test, "whose", None) for test in tests]
    return filters.Non(filters.ControlledBy(YOU)) in tests or any(
        isinstance(who, Some | Every) for who in whose
    )


def _anothers_own(described: Node | str) -> bool:
    what = getattr(described, "what", described)
    tests: Sequence[Filter] = what.tests if isinstance(what, Noun) else ()
    others = [test for test in tests if isinstance(getattr(test, "who", None), Some | Every)]
    return bool(others) and all(isinstance(test, filters.OwnedBy) for test in others)


def _aimed_at(described: Node | str) -> Ref | None:
    parts = described.walk() if isinstance(described, Some | Noun) else ()
    aims = (part.these for part in parts if isinstance(part, filters.Targeting))
    return next((aim for aim in aims if aim == THIS or isinstance(aim, Attached)), None)


@lru_cache(maxsize=4096)
def antecedent(mention: Mention) -> Antecedent:
    value, noun, verb, plural = mention
    if plural is None and isinstance(noun, Target | Some | Attached) and not is_plural(noun):
        plural = is_plural(noun)
    if (
        plural is None
        and isinstance(noun, Some)
        and isinstance(value, EventPart)
        and is_plural(noun)
    ):
        plural = True
    if THIS in (value, noun):
        plural = False
    words = words_for("amount" if isinstance(value, Amount) else noun)
    return Antecedent(
        value,
        words,
        plural,
        verb,
        definite_only=verb == "cast",  # "You may cast it. If you don't, exile it."
        spent=verb in SPENT,
        quiet=noun == "",
        aimed_at=_aimed_at(noun),
        of_another=_of_another(noun),
        anothers_own=_anothers_own(noun),
    )


def is_object(known: Antecedent) -> bool:
    return "amount" not in known.words and known.words != {"player"}


def _agrees(pronoun: Pronoun, known: Antecedent) -> bool:
    return None in (pronoun.plural, known.plural) or pronoun.plural == known.plural


def resolve(pronoun: Pronoun, earlier: Sequence[Antecedent]) -> Antecedent:
    """What a pronoun means, given what was mentioned before it, oldest first."""
    recent = [known for known in reversed(earlier) if "amount" not in known.words]
    recent = [known for known in recent if pronoun.verb or not known.quiet]
    if pronoun.verb == "chosen" and not any(known.verb == "chosen" for known in recent):
        return resolve(Pronoun(pronoun.noun, pronoun.plural), earlier)
    if pronoun.verb == "buried" and not any(known.verb == "buried" for known in recent):
        return resolve(pronoun.but(verb="milled"), earlier)
    if pronoun.verb:
        found = [known for known in recent if pronoun.verb in known.verb.split("|")]
        if pronoun.verb == "exiled" and sum(not known.repeated for known in found) > 1:
            raise Unbound("only the last of several exiles is noted")
        if pronoun == _ALL_CHOSEN and sum(not known.repeated for known in found) > 1:
            raise Unbound("only the last of several choices is noted")
    elif pronoun.noun == "player":
        found = [k for k in _players(recent) if not pronoun.plural or k.plural is not False]
    elif pronoun.noun == "any":
        found = [k for k in recent if k.value != THIS and _fits_any(pronoun, k)]
        found = [k for k in found if is_object(k) and not pronoun.plural] or found
    elif pronoun.noun not in ("", "itself"):
        found = _definite(pronoun, [k for k in recent if is_object(k) and k.value != THIS])
    else:
        found = [k for k in recent if is_object(k) and _agrees(pronoun, k)]
        found = [known for known in found if not known.definite_only] or found
    if not found and pronoun.plural and not pronoun.verb and pronoun.noun != "player":
        found = _all_targets([known for known in recent if is_object(known)])
    if not found or found[0].value is None:
        raise NoAntecedent(f"nothing earlier for {pronoun}")
    return found[0]


def _all_targets(recent: Sequence[Antecedent]) -> list[Antecedent]:
    """After several single targets, "those creatures" are all of them."""
    targets = dict.fromkeys(k.value for k in reversed(recent) if isinstance(k.value, Targeted))
    return [Antecedent(Both(tuple(targets)), recent[0].words, True)] if len(targets) > 1 else []


def _fits_any(pronoun: Pronoun, known: Antecedent) -> bool:
    # "Them" may be one player, but never one object.
    several = pronoun.plural and not known.definite_only and _agrees(pronoun, known)
    return "player" in known.words or bool(several)


def _players(recent: Sequence[Antecedent]) -> list[Antecedent]:
    named = [known for known in recent if known.words == {"player"}]
    implied = [
        Antecedent(
            (OwnerOf if known.anothers_own else ControllerOf)(known.value),
            words_for("player"),
            known.plural,
        )
        for known in recent
        if isinstance(known.value, Ref) and (known.of_another or "player" in known.words)
    ]
    return named or implied


def _definite(pronoun: Pronoun, recent: Sequence[Antecedent]) -> list[Antecedent]:
    noun = pronoun.noun
    agreeing = [k for k in recent if _agrees(pronoun, k) or (k.verb, noun) == ("created", "token")]
    if noun == "source":
        return [known for known in agreeing if known.value == EventPart("source")] or agreeing
    exact = [known for known in agreeing if noun in known.words]
    if any(known.value == EventPart("source") for known in exact):
        exact = [known for known in exact if "player" not in known.words]
    if noun == "permanent":
        return [k for k in agreeing if k in exact or k.words & _PERMANENTS or not k.words]
    if noun == "card":
        return exact or agreeing
    return exact or [known for known in agreeing if not known.words & _PERMANENTS]


def resolve_amount(wanted: ThatMuch, earlier: Sequence[Antecedent], *, total: bool) -> Amount:
    """With `total`, it may be the sum of what several players did."""
    earlier = [known for known in earlier if wanted.verb or not known.quiet]
    for known in reversed(earlier):
        if wanted.verb and wanted.verb not in known.verb.split("|"):
            continue
        if known.of_many and not total:
            break
        if isinstance(known.value, Amount):
            return known.value
        if isinstance(known.value, Noted) and known.verb and known.plural is not False:
            return NotedNumber(known.value.name)
        if known.value is None and (known.verb or "amount" in known.words):
            break
    if not wanted.verb:
        several = [
            k.value for k in earlier if k.plural is not False and is_object(k) and not k.of_many
        ]
        if len(several) == 1 and isinstance(several[0], Ref):
            return HowMany(several[0])
    raise NoAntecedent("no amount was mentioned")
