"""`event`: creating, entering, playing and running events."""

import functools
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from ..decks.comparison import compare
from ..decks.lookup import deck_text
from ..decks.reading import read_deck
from ..decks.sources import load_cards
from ..errors import InputError
from ..events.client import EventClient
from ..events.event import OpenEvent
from ..events.record import EVENT_FORMATS, USUAL_PACKS
from ..logic.events.pairings import STRUCTURES
from ..logic.rules.engine.requests import Illegal
from ..network.links import link_to
from ..network.logins import require_login
from ..seat.bots import BOTS
from .deck_choice import chosen_deck, deck_option
from .event_options import event_terms
from .event_playing import conclude, key_of, show_terms, take_part
from .options import cards_option, packs_options
from .output import json_option, say, say_json
from .seats import account_option, chosen_login, new_client, seconds_of


@click.group()
def event() -> None:
    """Sealed, draft and leagues that anyone can verify.

    EVENT is an address, a link, or the key that `event list` shows.
    """


def _command(body: Callable[..., None]) -> click.Command:
    """A subcommand that acts on one event, read up to the present, and then reports on it."""

    @event.command(name=body.__name__.rstrip("_"))
    @click.argument("address", metavar="EVENT")
    @account_option
    @json_option
    @functools.wraps(body)
    def command(address: str, account: str | None, as_json: bool, **given: Any) -> None:
        opened = _open(address, account)
        opened.follower.catch_up()
        try:
            body(opened, **given)
        except Illegal as error:
            raise InputError(str(error)) from error
        conclude(opened, as_json)

    command.params.sort(key=lambda parameter: parameter.name != "address")
    return command


@event.command()
@click.option("--name", default="", help="What to call it.")
@click.option("--format", type=click.Choice(EVENT_FORMATS, case_sensitive=False), default="draft")
@click.option("--structure", type=click.Choice(STRUCTURES), default="swiss", show_default=True)
@packs_options
@click.option("--rounds", type=int, help="Of Swiss.  [default: enough for one winner]")
@click.option("--best-of", type=click.Choice([1, 3]), default=3, show_default=True)
@click.option("--time", "seconds_per_move", callback=seconds_of, help="For each move: 10m, 3d.")
@click.option(
    "--clock",
    "--total-time",
    "seconds_per_player",
    callback=seconds_of,
    help="For each player, in all of a match.",
)
@click.option("--round-time", "seconds_per_round", callback=seconds_of, help="Such as 50m or 7d.")
@click.option("--ban", "banned", multiple=True, metavar="CARD", help="Add to the ban list.")
@click.option("--unban", "unbanned", multiple=True, metavar="CARD", help="Take off the ban list.")
@click.option("--invite", multiple=True, metavar="PLAYER", help="Keep a seat for a handle or DID.")
@account_option
@cards_option
@json_option
def create(
    invite: tuple[str, ...],
    account: str | None,
    cards_file: Path | None,
    as_json: bool,
    **terms: Any,
) -> None:
    """Create an event. You need not play in it."""
    cards, login = load_cards(cards_file), chosen_login(account)
    options, packs = event_terms(cards, **terms)
    created = EventClient.of(new_client()).create(login, options, cards, packs, invite)
    if as_json:
        say_json(created.verdict().model_dump())
    else:
        say(
            "Players enter with `atplay-mtg event enter` and this link. `event run` runs it:",
            err=True,
        )
        say(link_to(created.uri))


@event.command()
@click.argument("address", metavar="EVENT")
@deck_option
@click.option("--yes", is_flag=True, help="Enter even if the event's cards differ from your data.")
@account_option
@cards_option
@json_option
def enter(
    address: str,
    deck: str | None,
    yes: bool,
    account: str | None,
    cards_file: Path | None,
    as_json: bool,
) -> None:
    """Enter EVENT. A constructed one needs your deck, which stays hidden until it starts."""
    events, cards, login = (
        EventClient.of(new_client()),
        load_cards(cards_file),
        chosen_login(account),
    )
    opened = events.open(address)
    verifier, chosen = opened.verifier, None
    show_terms(opened)
    comparison = compare(verifier.pool, cards)
    for sentence in comparison.summary():
        say(sentence, color="yellow", err=True)
    if comparison.changed_rules and not yes:
        raise InputError(
            "not entered, since the event's cards differ from yours; --yes accepts them"
        )
    if deck or not verifier.packs:
        chosen = chosen_deck(deck, cards, verifier.terms.parameters, verifier.pool)
    entered = events.enter(address, login, chosen)
    say(f"Entered. Go on with `atplay-mtg event play {key_of(entered)}`.", err=True)
    conclude(entered, as_json)


@event.command()
@click.option("--format", type=click.Choice(list(USUAL_PACKS)), default="draft", show_default=True)
@packs_options
@click.option("--best-of", type=click.Choice([1, 3]), default=1, show_default=True)
@cards_option
@json_option
def practise(cards_file: Path | None, as_json: bool, **terms: Any) -> None:
    """Draft, or open sealed packs, and play against bots. It needs no account."""
    cards = load_cards(cards_file)
    options, packs = event_terms(cards, **terms)
    take_part(EventClient.of(new_client()).practise(options, cards, packs), as_json, asking=True)


@event.command(name="play")
@click.argument("address", metavar="EVENT")
@click.option(
    "--bot",
    is_flag=False,
    flag_value="default",
    type=click.Choice(list(BOTS)),
    help="Let a bot pick, build and play.",
)
@account_option
@json_option
@click.option("--once", is_flag=True, help="Do what is yours to do now, and wait for nobody.")
def play_(address: str, bot: str | None, once: bool, account: str | None, as_json: bool) -> None:
    """Pick, build and play your matches in EVENT. You can leave at any time and come back."""
    opened = _open(address, account)
    opened.place.bot = bot or ""
    take_part(opened, as_json, asking=not bot, once=once)


@event.command()
@click.argument("address", metavar="EVENT")
@account_option
@json_option
def run(address: str, account: str | None, as_json: bool) -> None:
    """Keep EVENT going until it ends: start when it is full, deal, pair and close."""
    take_part(_open(address, account), as_json, asking=False)


@event.command(name="list")
@json_option
def list_(as_json: bool) -> None:
    """List your events."""
    summaries = EventClient.of(new_client()).events()
    if as_json:
        return say_json({"events": [each.model_dump() for each in summaries]})
    for each in summaries:
        yours = f", yours to {each.task}" * (each.task not in ("wait", "none"))
        say(f"{each.uri.rpartition('/')[2]}  {each.name}: {each.phase}{yours}")
    return None if summaries else say("You are in no event. Try `atplay-mtg event practise`.")


@_command
def show(opened: OpenEvent) -> None:
    """Show EVENT's terms, pairings and standings, and what you have to do."""
    show_terms(opened)


@_command
@click.argument("card", nargs=-1, required=True)
def pick(opened: OpenEvent, card: tuple[str, ...]) -> None:
    """Take CARD from the pack that `event show` lists."""
    opened.pick(" ".join(card))


@_command
@click.argument("file", required=False)
def deck(opened: OpenEvent, file: str | None) -> None:
    """Register the deck in FILE from your pool, or with no FILE the suggested one."""
    if file is None:
        return opened.register(opened.suggested_deck().main)
    reading = read_deck(deck_text(file), opened.verifier.pool, "limited")
    if reading.unknown:
        raise InputError(f"{file}: {reading.unknown[0]}")
    return opened.register(reading.deck.main)


@_command
def drop(opened: OpenEvent) -> None:
    """Leave EVENT. Before your last pick, that ends the draft for everyone."""
    opened.drop()


@_command
@click.argument("players", nargs=-1, required=True)
def admit(opened: OpenEvent, players: tuple[str, ...]) -> None:
    """Look for the entries of PLAYERS, whom no index has shown, and seat them first."""
    opened.admit(players)


@_command
@click.argument("player")
def remove(opened: OpenEvent, player: str) -> None:
    """Leave PLAYER out from the next step on."""
    opened.remove(player)


@_command
@click.option("--bots", is_flag=True, help="Have bots draft in the empty seats.")
def start(opened: OpenEvent, bots: bool) -> None:
    """Start EVENT with those who have entered."""
    opened.start(bots=bots)


@_command
@click.option(
    "--force", is_flag=True, help="Go on without the late: a no-show loses and is removed."
)
def pair(opened: OpenEvent, force: bool) -> None:
    """Pair the next round, or close EVENT after the last."""
    if opened.verdict().phase == "entry":
        opened.start()
    elif not opened.advance(force=force) and not opened.finished:
        late = ", ".join(map(opened.follower.name, opened.verdict().waiting_for))
        raise InputError(
            opened.trouble or f"still waiting for {late}; see `event result` and --force"
        )


@_command
@click.argument("table", type=int)
@click.argument("score")
def result(opened: OpenEvent, table: int, score: str) -> None:
    """Enter the SCORE of a TABLE with no proven result, host first: 2-0, or 1-1-1 with draws."""
    if not re.fullmatch(r"\d-\d(-\d)?", score):
        raise InputError(
            "Give the score as games won, the host's first: 2-0, or 1-1-1 with a draw."
        )
    opened.enter_result(table, *map(int, score.split("-")))
    say("It is published, as your word, with the next round.", err=True)


@_command
def close(opened: OpenEvent) -> None:
    """End EVENT where it stands, which starts the audit."""
    opened.close()


@event.command()
@click.argument("address", metavar="EVENT")
@account_option
@json_option
def restart(address: str, account: str | None, as_json: bool) -> None:
    """Create an abandoned draft again, without whoever left, failed or withheld their audit."""
    events = EventClient.of(new_client())
    again = events.restart(_open(address, account, events))
    if as_json:
        say_json(again.verdict().model_dump())
    else:
        say(link_to(again.uri))


@event.command()
@click.argument("address", metavar="EVENT")
@json_option
def picks(address: str, as_json: bool) -> None:
    """List every pick of EVENT, once it is audited."""
    opened = _open(address, None)
    opened.follower.catch_up(matches=False)
    seats = opened.verifier.picks()
    if as_json:
        return say_json({"picks": seats})
    for author, made in seats.items():
        say(opened.follower.name(author), color="cyan")
        for each in made:
            say(f"  {each['round']}.{each['pick']:<3}{'; '.join(each['taken'])}")
    return None if seats else say("No pick is public until the event is closed and audited.")


def _open(address: str, account: str | None, events: EventClient | None = None) -> OpenEvent:
    did = require_login(account).did if account else None
    return (events or EventClient.of(new_client())).open(address, did)
