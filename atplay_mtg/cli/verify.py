"""`verify`: check a game from its records alone."""

import sys
from collections.abc import Mapping

import click

from ..records.archive import Archive
from ..records.verdict import Verdict
from ..records.verifier import Verifier
from .output import FINDING, json_option, say, say_json

_COLORS = {"verified": "green", "cheated": "red"}

trust_option = click.option(
    "--trust",
    "trusted",
    multiple=True,
    metavar="CID",
    help="Run this logic blob although it is not a listed release. It can do all that you can.",
)


@click.command()
@click.argument("game", metavar="ARCHIVE|AT-URI")
@click.option(
    "--online",
    is_flag=True,
    help="Look up an archive's players now, as a did:web needs, instead of using its copies.",
)
@trust_option
@json_option
def verify(game: str, online: bool, trusted: tuple[str, ...], as_json: bool) -> None:
    """Check every signature, move and audit of a game. An archive needs no network."""
    report(open_game(game, trusted, online=online).verdict(), as_json)


def open_game(game: str, trusted: tuple[str, ...] = (), *, online: bool = False) -> Verifier:
    is_address = game.strip().startswith("at://")
    if not (is_address or online):
        return Archive.open(game).verifier(trusted)
    from ..network.fetching import fetch_game
    from ..network.reader import Network

    if is_address:
        return fetch_game(game, trusted=trusted)
    return Archive.open(game).verifier(trusted, Network().identity)


def report(verdict: Verdict, as_json: bool, names: Mapping[str, str] | None = None) -> None:
    """Prints a verdict, with `names` in place of DIDs, and exits with 1 if someone cheated."""
    if as_json:
        say_json(verdict.model_dump())
    else:
        _describe(verdict, names or {})
    if verdict.verdict == "cheated":
        sys.exit(FINDING)


def _describe(verdict: Verdict, names: Mapping[str, str]) -> None:
    def named(dids: list[str]) -> str:
        return " and ".join(names.get(did, did) for did in dids)

    sizes = verdict.record_bytes
    say(
        f"{verdict.turns} turns in {verdict.records} records"
        f" (median {sizes.median:,} bytes, largest {sizes.max:,}), release {verdict.release}"
    )
    if sum(verdict.wins) > 1:
        say(f"Games won: {'-'.join(map(str, verdict.wins))}")
    if verdict.winners:
        say(f"Winner: {named(verdict.winners)}")
    elif verdict.verdict in ("verified", "unaudited"):
        say("No winner")
    if verdict.waiting_for and verdict.verdict in ("in-progress", "unaudited"):
        say(f"Waiting for {named(verdict.waiting_for)}")
    if verdict.by_agreement:
        say(f"Played by agreement: {'; '.join(verdict.by_agreement)}")
    for claim in verdict.claims:
        if claim.standing:
            act = "voted to remove" if claim.removed else "claims a timeout against"
            say(f"{named([claim.player])} {act} {named(claim.against)}: a claim, not a proof")
    if verdict.fault:
        say(f"At fault: {named([verdict.fault.player])}, in {verdict.fault.uri}")
    say(f"{verdict.verdict}: {verdict.reason}", color=_COLORS.get(verdict.verdict, "yellow"))
