"""`release`: the logic that this copy plays new games with."""

import click

from ..records.releases import current_logic, current_version, listed_releases, release_record
from ..records.repo import AtUri
from .output import json_option, say, say_json


@click.group(invoke_without_command=True)
@json_option
@click.pass_context
def release(context: click.Context, as_json: bool) -> None:
    """Show the current release of the logic, and every release that this copy will run."""
    if context.invoked_subcommand:
        return
    logic, listed = current_logic(), listed_releases()
    if as_json:
        about = {"version": current_version(), "cid": logic.cid, "bytes": len(logic.blob)}
        say_json({**about, "releases": [each._asdict() for each in listed]})
        return
    say(f"Current: {current_version()}, {logic.cid}, {len(logic.blob):,} bytes")
    for each in listed:
        say(f"  {each.version:6} {each.cid}")


@release.command()
@click.option("--as", "name", metavar="HANDLE", help="The account, if not the last logged in to.")
@json_option
def publish(name: str | None, as_json: bool) -> None:
    """Write the release record, with its logic blob, to your repo. Repeating it adds nothing."""
    from ..network.accounts import open_account
    from ..network.logins import LoginNeeded, current_login, require_login
    from ..network.reader import Network

    record = release_record()
    if (login := require_login(name) if name else current_login()) is None:
        raise LoginNeeded("You are not logged in: run `atplay-mtg login HANDLE`.")
    account = open_account(Network(), login)
    for data, mime_type in record.blobs:
        account.upload(data, mime_type)
    cid = account.publish(record.collection, record.rkey, record.value)
    uri = str(AtUri(account.did, record.collection, record.rkey))
    if as_json:
        say_json({"uri": uri, "cid": cid, "version": current_version()})
    else:
        say(f"Published release {current_version()} at {uri}")
