"""How a card was understood, for a person to read."""

from typing import Any

from ..rules.characteristics import BLANK, Card, Characteristics
from ..rules.targets import Target
from ..rules.text.filters import AnyOf, OfSubtype, OfSupertype, OfType
from ..rules.text.nodes import Node
from ..rules.text.selectors import BATTLEFIELD, Noun


def describe(card: Card) -> str:
    """Each line of the card's text with what it compiled to, or the lines not understood."""
    lines = []
    for face in card.faces:
        lines.append(f"{face.name} {face.cost}".strip())
        text = None
        for ability in face.abilities:
            if ability.text != text and ability.text:
                lines += [f"  {line}" for line in ability.text.split("\n")]
            text = ability.text
            lines.append(f"    {sketch(ability)}")
    lines += [f"  Not understood: {line}" for line in card.refused]
    return "\n".join(lines)


def sketch(value: Any) -> str:
    """A node in brief: required fields by position, and others by name unless at their default."""
    if isinstance(value, Characteristics):
        shown = [(n, v) for n, v in value._asdict().items() if v != getattr(BLANK, n)]
        return "{" + ", ".join(f"{n}={sketch(v)}" for n, v in shown if n != "text") + "}"
    if isinstance(value, tuple):
        return f"[{', '.join(map(sketch, value))}]"
    if not isinstance(value, Node):
        return str(value) or "''"
    if isinstance(value, OfType | OfSubtype | OfSupertype):
        return value.name
    if isinstance(value, Noun):
        place = [] if value.zones == BATTLEFIELD else [f"@{'/'.join(value.zones) or '?'}"]
        return f"<{' '.join([*map(sketch, value.tests), *place])}>"
    if isinstance(value, AnyOf):
        return f"({' | '.join(map(sketch, value.options))})"
    kind = type(value)
    parts = [
        f"{name}={sketch(part)}" if hasattr(kind, name) else sketch(part)
        for name, part in sorted(value.given().items(), key=lambda each: hasattr(kind, each[0]))
        if name not in ("text", "label", "labels") and not (name == "zones" and kind is Target)
    ]
    return f"{kind.__name__}({', '.join(parts)})" if parts else kind.__name__
