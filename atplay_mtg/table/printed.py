"""Cards outside any game, as the lobby and sideboarding draw them."""

from ..decks.carddata import CardData
from .manabrew.views import Json, Scene

SUPERTYPES = {"Basic", "Legendary", "Snow", "World"}
_NO_GAME = Scene({"players": [], "battlefield": [], "stack": [], "looking": []})


def printed_card(cards: CardData, name: str) -> Json:
    """The `CardDto` of a card's front face."""
    entry = dict(cards[name])
    face = entry | entry.get("card_faces", [{}])[0]
    kinds, _, subtypes = face.get("type_line", "").partition("—")
    card = {
        "id": 0,
        "name": face["name"],
        "cost": face.get("mana_cost"),
        "supertypes": [word for word in kinds.split() if word in SUPERTYPES],
        "types": [word for word in kinds.split() if word not in SUPERTYPES],
        "subtypes": subtypes.split(),
        "colors": face.get("colors", ()),
        "text": face.get("oracle_text", ""),
        "power": face.get("power"),
        "toughness": face.get("toughness"),
    }
    return _NO_GAME.card(card)
