"""Targeting intents: a display hint of what will become of whatever is chosen."""

import re

# Manabrew's intent -> the purposes that mean it. A target's purpose is its effect's class name.
HOSTILE = {
    "damage": ("damage", "dealdamage"),
    "destroy": ("destroy",),
    "sacrifice": ("sacrifice",),
    "exile": ("exile",),
    "bounce": ("bounce", "move", "shufflein"),
    "mill": ("mill",),
    "discard": ("discard",),
    "counter": ("counterspell",),
    "tap": ("tap", "taporuntap", "skipuntap"),
    "debuff": ("removecounters",),
    "loseLife": ("loselife",),
    "reveal": ("reveal", "lookat"),
    "gainControl": ("gaincontrol", "exchangecontrol"),
    "fight": ("fight",),
}
FRIENDLY = {
    "untap": ("untap",),
    "copy": ("copyspell", "becomecopy"),
    "buff": ("modify", "putcounters"),
    "heal": ("gainlife", "prevent", "regenerate"),
    "draw": ("draw",),
    "fetch": ("search",),
    "attach": ("attach", "attachto", "attachthis"),
}
INTENTS = {word: intent for intent, words in (HOSTILE | FRIENDLY).items() for word in words}

# Some effects help or harm by their details. Intent -> (what it becomes, words that say so).
_HARM = r" -[\dX]|can't (attack|block)|loses |doesn't untap"
REVERSALS = {
    "buff": ("debuff", _HARM),
    "attach": ("debuff", _HARM),
    "bounce": ("fetch", r"card.* from (your|a) graveyard"),
}


def intent_of(purpose: str, source_text: str) -> tuple[str, bool]:
    """The intent, and whether it is hostile. What is not known to help is taken to harm."""
    intent = INTENTS.get(purpose, "hostile")
    if intent in REVERSALS and re.search(REVERSALS[intent][1], source_text):
        intent = REVERSALS[intent][0]
    return intent, intent not in FRIENDLY
