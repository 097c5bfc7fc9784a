"""Keeping this device's events going: reveals, deals, pairings and audits, and never a choice."""

from ..home import home
from ..seat.background import Chore
from ..seat.client import Client
from .recovery import tend_event_vaults


def _keep_going(client: Client) -> None:
    if (home() / "events").exists():
        from .client import EventClient  # Most devices have no event, and start sooner without it.

        EventClient.of(client).keep_going()


EVENT_CHORES = [Chore(5, _keep_going), Chore(60, tend_event_vaults)]
