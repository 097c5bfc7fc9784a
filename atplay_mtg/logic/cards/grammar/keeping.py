"""Choosing one permanent of each type to keep."""

from ...rules.filters import LAND, AllOf, Non
from ...rules.keeping import KeepOneOfEach
from ...rules.selectors import Every
from ...rules.vocabulary import Effect, Ref
from ..patterns import rule

_AMONG = "from among the [<=nonland>] permanents they control"
_THE_REST = ", then sacrifices the rest"

rule("one_of_type", "(a|an) <card_type>")(lambda kind: kind)


@rule("effect", f"<player> chooses {_AMONG} <one_of_type,and> {_THE_REST}")
def _keep(who: Ref, nonland: str | None, types: tuple[str, ...]) -> Effect | None:
    among = Non(LAND) if nonland else AllOf()
    return KeepOneOfEach(who, types, among) if isinstance(who, Every) else None


@rule("effect", f"<player> chooses <one_of_type,and> {_AMONG} {_THE_REST}")
def _keep_these(who: Ref, types: tuple[str, ...], nonland: str | None) -> Effect | None:
    return _keep(who, nonland, types)
