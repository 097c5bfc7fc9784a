"""Replacing one word with another in the text of a spell or permanent (CR 612)."""

from ....rules.continuous.text_changes import ChangeText, Kind
from ....rules.text.vocabulary import FOREVER, Duration, Effect, Ref
from ...patterns import phrases, rule

phrases(
    "kind_of_word", {f"one {kind} with another": kind for kind in ("color word", "basic land type")}
)


@rule(
    "action",
    "change the text of <object> by replacing all instances of <kind_of_word,or> [<duration>]",
)
def _change_text(what: Ref, kinds: tuple[Kind, ...], until: Duration | None) -> Effect:
    return ChangeText(what, kinds, until or FOREVER)
