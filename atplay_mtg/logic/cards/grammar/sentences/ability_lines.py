"""The kinds of line, and abilities in quotation marks."""

from collections.abc import Iterator, Sequence
from typing import Any

from ....rules.abilities import Ability, Triggered
from ....rules.terms import Unsaid, Zone
from ....rules.text.conditions import Remains
from ....rules.text.mentions import X
from ....rules.text.selectors import ThisIn
from ....rules.text.structure import If, steps_of
from ....rules.text.vocabulary import THIS, Condition, Effect, Quantity, Trigger
from ...defining_x import with_x_as
from ...lines import flatten, read_abilities
from ...patterns import include, phrases, rule, scanner
from ...text import spell_out
from ...trees import contains, within

include("line", "activated", "triggered")


@rule("line", "<keyword,>", "<static> .")
def _abilities(found: Any) -> tuple[Ability, ...]:
    return flatten(found)


@rule("line", "<keyword,> ; <keyword,>", "<static> . <static> .")
def _two_parts(first: Any, second: Any) -> tuple[Ability, ...]:
    return flatten((first, second))


@scanner("quoted", '"')
def _quoted(tokens: Sequence[str], start: int) -> Iterator[tuple[int, tuple[Ability, ...]]]:
    if '"' not in tokens[start + 1 :]:
        return
    end = tokens.index('"', start + 1)
    inner = tuple(tokens[start + 1 : end])
    text = spell_out(inner)
    found = read_abilities(inner, text) or read_abilities((*inner, "."), text)
    if found:
        yield end + 1, found


@rule("static", "<static> , where x is <amount>")
def _where_x(static: Any, amount: Quantity) -> Any:
    abilities = flatten(static)
    if not any(contains(ability, X) for ability in abilities):
        return None
    return tuple(with_x_as(ability, X, amount) for ability in abilities)


@rule("triggered", "<trigger> , [if <condition> ,] <effects> [<trigger_limit>]")
def _triggered(
    trigger: Trigger, condition: Condition | None, effect: Effect, per_turn: int | None
) -> Ability | None:
    first = steps_of(effect)[0]
    if condition is None and isinstance(first, If) and not first.trailing:
        return None  # CR 603.4: this "if" belongs to the trigger.
    zone = trigger.zone
    if zone == "battlefield":
        zone = _zone_named(condition) or _zone_named(effect) or zone
    return Triggered(trigger, effect, condition, per_turn or 0, zone=zone)


def _zone_named(text: Condition | Effect | None) -> Zone | Unsaid:
    """Where an ability that finds its own card in some zone works (CR 113.6m)."""
    for node in within(text) if text and text.has_any_of(ThisIn, Remains) else ():
        if isinstance(node, ThisIn):
            return node.place
        if isinstance(node, Remains) and node.these == THIS and isinstance(text, Condition):
            return node.zone
    return ""


phrases(
    "trigger_limit",
    {
        "this ability triggers only once each turn .": 1,
        "this ability triggers only twice each turn .": 2,
    },
)
