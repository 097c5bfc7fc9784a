"""`export`: a game as JSON Lines, for other tools."""

import click

from ..errors import InputError
from .output import say_json
from .verify import open_game, trust_option


@click.command()
@click.argument("game", metavar="ARCHIVE|AT-URI")
@click.option(
    "--as",
    "kind",
    type=click.Choice(["records", "manabrew"]),
    required=True,
    help="Each record as {uri, cid, value}, or one seat's client messages.",
)
@click.option(
    "--seat",
    type=click.IntRange(0, 3),
    default=0,
    show_default=True,
    help="Whose messages to write. The host is seat 0.",
)
@trust_option
def export(game: str, kind: str, seat: int, trusted: tuple[str, ...]) -> None:
    """Write a game to standard output, one JSON value a line."""
    verifier = open_game(game, trusted)
    if kind == "records":
        for proof in verifier.in_order():
            say_json({"uri": proof.uri, "cid": proof.cid, "value": proof.value})
        return
    if seat >= len(verifier.players):
        raise InputError(f"The game's seats are 0 to {len(verifier.players) - 1}.")
    from ..table.export import seat_messages

    for message in seat_messages(verifier, seat):
        say_json(message)
