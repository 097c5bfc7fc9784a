from ..logic.rules.characteristics import Card


def shows_library_to_owner(card: Card) -> bool:
    return False
