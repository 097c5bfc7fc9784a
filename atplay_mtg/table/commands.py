"""What a seated client can ask for, besides answering a prompt."""

from typing import Any

from ..errors import InputError
from .manabrew.responses import Refusal
from .sitting import Sitting


def carry_out(sitting: Sitting, command: Any) -> None:
    """A command is a Manabrew client message, a bare word, or an object with one key."""
    seat = sitting.seat
    match command:
        case {"kind": "response"}:
            sitting.respond(command)
        case {"kind": "directive", "directive": {"type": "concede"}}:
            seat.resign()
        case {"kind": "directive"}:
            raise Refusal("invalidShape", "The only directive is `concede`.")
        case "undo":
            sitting.undo()
        case "concedeGame":
            seat.concede()
        case "claimTimeout":
            seat.claim_timeout()
        case {"sideboard": {"main": [*main]}} if all(isinstance(name, str) for name in main):
            seat.sideboard(main)
        case _:
            raise InputError("That is not a command.")
