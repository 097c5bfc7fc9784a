"""Keeping the vaults in each logged-in account's repo in step with this device's events."""

from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from ..errors import InputError
from ..home import home
from ..network.accounts import open_account
from ..network.logins import Login
from ..records.own_collections import EVENT_STEP, VAULT
from ..records.repo import AtUri, read_proof
from ..seat.client import Client
from ..seat.recovery import MAX_VAULTS, logins_on_a_pds
from ..seat.recovery_key import stored_key
from ..seat.vault import unlock
from .custody import SUFFIX, PlaceCustody, place_vault_key, step_after

if TYPE_CHECKING:
    from .client import EventClient


def recover_events(client: Client) -> list[str]:
    """Gives the events that this device's key brought here."""
    return [uri for login in logins_on_a_pds() for uri in restore_places(client, login.did)]


def tend_event_vaults(client: Client) -> None:
    """Brings events entered elsewhere, backs up those with no vault, and clears finished ones'."""
    for login in logins_on_a_pds() if stored_key(client.store) else ():
        with suppress(InputError):
            restore_places(client, login.did)
            _write(client, login)


def back_up_events(client: Client) -> None:
    for login in logins_on_a_pds():
        _write(client, login)


def restore_places(client: Client, did: str) -> list[str]:
    """Stores places to be watched, and decks registered elsewhere. Gives the new events."""
    if (key := stored_key(client.store)) is None:
        return []
    restored = []
    for rkey, record in client.network.records(did, VAULT, MAX_VAULTS):
        if not rkey.endswith(key.label + SUFFIX):
            continue
        try:
            place, step_uri = unlock(record, key), step_after(did, rkey)
        except InputError:
            continue
        store = _events(client).store
        custody = PlaceCustody(place, client.network, store, client.store)
        held = next((each for each in store.seats(place.game) if each.did == did), None)
        if place.did != did or custody.knows(rkey) or (held and held.seed != place.seed):
            continue
        # A device may have written a vault and been lost before its step. Another's then counts.
        step = client.network.fetch(step_uri)
        if not step.cid or place_vault_key(AtUri.parse(step_uri).rkey, step.value, key) != rkey:
            continue
        has_deck = "deck" in step.value
        if held is None:
            custody.restore(rkey, place if has_deck else replace(place, deck=None))
            restored.append(place.game)
            continue
        if has_deck:
            store.set(place, "deck", place.deck)
        custody.note_vault(rkey)
    return restored


def _write(client: Client, login: Login) -> None:
    if not (home() / "events").exists():
        return
    events, account = _events(client), open_account(client.network, login)
    over = {each.uri for each in events.events() if (each.did, each.task) == (login.did, "none")}
    for place in events.store.seats():
        if place.did != login.did:
            continue
        custody = PlaceCustody(place, client.network, events.store, client.store)
        if place.game in over:
            if custody.has_vault:
                custody.clear_away(account)
        elif not custody.elsewhere:
            for row in events.store.proofs(place.game):
                step = AtUri.parse(row.uri)
                own = (step.did, step.collection) == (login.did, EVENT_STEP)
                if own and step.rkey.endswith((".enter", ".deck")):
                    custody.back_up(account, step.rkey, read_proof(row.car, row.uri).value)


def _events(client: Client) -> "EventClient":
    from .client import EventClient  # Most devices have no event, and start sooner without it.

    return EventClient.of(client)
