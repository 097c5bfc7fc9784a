"""`release`: the logic that this copy plays new games with."""

import click

from ..records.releases import current_logic, current_version, listed_releases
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
