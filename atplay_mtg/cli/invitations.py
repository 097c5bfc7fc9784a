"""`invite` and `accept`."""

from pathlib import Path

import click

from ..decks.check import load_deck
from ..decks.sources import load_cards
from ..errors import InputError
from ..network.logins import current_login, require_login
from ..records.models import Options
from ..seat.client import Offer
from ..seat.seat import Seat
from .options import cards_option
from .output import json_option, say, say_json
from .seats import account_option, duration, new_client, open_seat, settle, terms_options

SHOWN_CARDS = 50

deck_option = click.option("--deck", help="A deck file, `-`, or a built-in deck's name.")


@click.command()
@click.argument("players", nargs=-1)
@deck_option
@click.option("--rematch", metavar="GAME", help="Take the players and terms from this game.")
@terms_options
@account_option
@cards_option
@json_option
def invite(
    players: tuple[str, ...],
    deck: str | None,
    rematch: str | None,
    options: Options,
    account: str | None,
    cards_file: Path | None,
    as_json: bool,
) -> None:
    """Invite one to three PLAYERS, by handle or DID, and take your own seat."""
    client = new_client()
    if rematch:
        if players or options != Options():
            raise click.UsageError("A rematch takes its players and terms from the earlier game.")
        last = open_seat(client, rematch, account)
        pool, terms = last.verifier.pool, last.verifier.options
        chosen = last.secrets.deck
        if deck or chosen is None:
            chosen = load_deck(_named(deck), pool, terms.format, by_agreement=terms.by_agreement)
        seat = client.rematch(last, chosen)
    else:
        if not players:
            raise click.UsageError("Name at least one player to invite.")
        cards = load_cards(cards_file)
        chosen = load_deck(_named(deck), cards, options.format, by_agreement=options.by_agreement)
        if (login := require_login(account) if account else current_login()) is None:
            raise InputError("log in first, with `atplay-mtg login YOUR-HANDLE`")
        seat = client.invite(login, players, chosen, cards, options)
    _announce(seat, as_json, "The others join with `atplay-mtg accept` and this address:")


@click.command()
@click.argument("invitation")
@deck_option
@click.option("--decline", is_flag=True, help="Refuse, so that the others need not wait.")
@click.option("--yes", is_flag=True, help="Join even if the game's cards differ from your data.")
@account_option
@cards_option
@json_option
def accept(
    invitation: str,
    deck: str | None,
    decline: bool,
    yes: bool,
    account: str | None,
    cards_file: Path | None,
    as_json: bool,
) -> None:
    """Join the game at INVITATION, an at:// address."""
    client = new_client()
    offer = client.offer(invitation, load_cards(cards_file), account)
    if decline:
        _announce(client.decline(offer), as_json, "Declined:")
        return
    pool, terms = offer.game.verifier.pool, offer.game.verifier.options
    chosen = load_deck(_named(deck), pool, terms.format, by_agreement=terms.by_agreement)
    _show(offer)
    if offer.cards_differ and not yes and not _confirmed():
        raise InputError("not joined, since the game's cards differ from yours; --yes accepts them")
    _announce(client.accept(offer, chosen), as_json, "Joined. Go on with `atplay-mtg play`:")


def _named(deck: str | None) -> str:
    if deck is None:
        raise click.UsageError("Give --deck: a deck file, or a built-in deck such as embers.")
    return deck


def _confirmed() -> bool:
    try:
        return click.confirm("Play with the game's cards?", err=True)
    except click.Abort:
        return False


def _show(offer: Offer) -> None:
    options = offer.game.verifier.options
    terms = [options.format, f"best of {options.best_of}"]
    terms += ["open decklists"] * options.open_decklists
    terms += ["unsupported cards by agreement"] * options.by_agreement
    if options.seconds_per_move:
        terms.append(f"{duration(options.seconds_per_move)} a move")
    say(f"{' vs '.join(offer.game.names)}: {', '.join(terms)}", err=True)
    if offer.other_release:
        say(offer.other_release, color="yellow", err=True)
    for name, changes in offer.differences:
        say(f"{name} differs from your card data:", color="yellow", err=True)
        for change in changes:
            say(f"  {change}", err=True)
    if offer.unknown:
        listed = "; ".join(offer.unknown[:SHOWN_CARDS])
        more = "; … (`atplay-mtg cards update` may help)" * (len(offer.unknown) > SHOWN_CARDS)
        heading = f"Your card data lacks {len(offer.unknown)} of the game's cards"
        say(f"{heading}: {listed}{more}", color="yellow", err=True)


def _announce(seat: Seat, as_json: bool, heading: str) -> None:
    settle(seat)
    if as_json:
        say_json(seat.summary().model_dump(exclude={"wanted"}))
    else:
        say(heading, err=True)
        say(seat.uri)
