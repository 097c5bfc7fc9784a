"""`recovery`: the key that carries games to another device."""

import sys

import click

from ..events.client import EventClient
from ..events.event import OpenEvent
from ..events.follower import is_event_address
from ..events.recovery import back_up_events, recover_events
from ..network.logins import require_login
from ..seat import recovery as vaults
from ..seat.recovery_key import RecoveryKey, keep_key
from ..seat.seat import Seat
from .login import read_secret
from .output import json_option, say, say_json
from .seats import account_option, game_argument, new_client, open_seat


@click.group()
def recovery() -> None:
    """Carry games to another device or to a site, and past the loss of this one."""


@recovery.command()
@json_option
def key(as_json: bool) -> None:
    """Print your recovery key. The first time, this makes one and backs up your games under it."""
    client = new_client()
    made = keep_key(client.store)
    if as_json:
        say_json({"key": made.spelt()})
    else:
        say("Keep this to yourself: with it, anyone can read your hands.", err=True)
        say(made.spelt())
    vaults.back_up(client)
    back_up_events(client)


@recovery.command()
@json_option
def enter(as_json: bool) -> None:
    """Ask for a recovery key, or read it from a pipe, and bring its games and events here."""
    text = read_secret("Recovery key") if sys.stdin.isatty() else sys.stdin.read(4096)
    client = new_client()
    games = [seat.game for seat in vaults.recover(client, RecoveryKey.parse(text))]
    events = recover_events(client)
    if as_json:
        say_json({"games": games, "events": events})
        return
    for uri in (*events, *games):
        say(f"atplay-mtg recovery take-over {uri}")
    counts = f"Games brought here: {len(games)}. Events: {len(events)}."
    say(f"{counts} Each is watched until you take it over.", err=True)


@recovery.command("take-over")
@game_argument
@account_option
@json_option
def take_over(game: str | None, account: str | None, as_json: bool) -> None:
    """Play GAME, or an event by its address, here from now on. Your other devices then watch."""
    taken: OpenEvent | Seat
    if game and is_event_address(game):
        did = require_login(account).did if account else None
        taken, noun, command = EventClient(new_client()).open(game, did), "event", "event play"
    else:
        taken, noun, command = open_seat(new_client(), game, account), "game", "play"
    taken.take_over()
    if as_json:
        say_json({"uri": taken.uri})
    else:
        say(f"Close the {noun} on your other device, then go on with `atplay-mtg {command}`.")
