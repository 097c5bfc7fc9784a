"""Targeting intents: a hint of what will become of whatever is chosen."""

# Manabrew's intent -> the rules' purposes that mean it.
HOSTILE = {
    "damage": ("damage",),
    "destroy": ("destroy",),
    "sacrifice": ("sacrifice",),
    "exile": ("exile",),
    "bounce": ("bounce",),
    "mill": ("mill",),
    "discard": ("discard",),
    "counter": ("counter",),
    "tap": ("tap",),
    "debuff": ("debuff",),
    "loseLife": ("loselife",),
    "reveal": ("reveal",),
    "gainControl": ("gaincontrol",),
    "fight": ("fight",),
}
FRIENDLY = {
    "untap": ("untap",),
    "copy": ("copy",),
    "buff": ("pump", "buff"),
    "heal": ("gainlife", "prevent", "regenerate"),
    "draw": ("draw",),
    "fetch": ("search", "return"),
    "attach": ("attach",),
}
INTENTS = {word: intent for intent, words in (HOSTILE | FRIENDLY).items() for word in words}


def intent_of(purpose: str) -> tuple[str, bool]:
    """The intent, and whether it is hostile. What is not known to help is taken to harm."""
    intent = INTENTS.get("".join(filter(str.isalpha, purpose.lower())), "hostile")
    return intent, intent not in FRIENDLY
