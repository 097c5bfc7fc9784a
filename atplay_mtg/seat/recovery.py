"""Keeping the vaults in each logged-in account's repo in step with this device's games."""

from contextlib import suppress

from ..errors import InputError
from ..network.accounts import open_account
from ..network.logins import Login, LoginNeeded, all_logins
from ..records.own_collections import VAULT
from ..records.repo import read_proof
from ..records.turn_keys import turn_key, turn_uri
from .client import Client
from .custody import Custody
from .recovery_key import RecoveryKey, stored_key, use_key
from .store import Secrets
from .vault import commitment_of, unlock, vault_key

MAX_VAULTS = 1000


def recover(client: Client, key: RecoveryKey) -> list[Secrets]:
    """Makes `key` this device's, and gives the games that it brought here."""
    if not (logins := logins_on_a_pds()):
        raise LoginNeeded("log in first, to the account whose games these are")
    use_key(client.store, key, kept=True)
    return [seat for login in logins for seat in _restore(client, login.did, key)]


def tend_vaults(client: Client) -> None:
    """Brings games begun elsewhere, backs up those that lack a vault, and clears finished ones'."""
    if key := stored_key(client.store):
        for login in logins_on_a_pds():
            with suppress(InputError):
                _restore(client, login.did, key)
                _write(client, login)


def restore_games(client: Client, did: str) -> None:
    if key := stored_key(client.store):
        _restore(client, did, key)


def back_up(client: Client) -> None:
    for login in logins_on_a_pds():
        _write(client, login)


def logins_on_a_pds() -> list[Login]:
    return [login for login in all_logins() if login.kind != "embedded"]


def _restore(client: Client, did: str, key: RecoveryKey) -> list[Secrets]:
    restored, store = [], client.store
    for rkey, record in client.network.records(did, VAULT, MAX_VAULTS):
        if not rkey.endswith(key.label):
            continue
        try:
            seat = unlock(record, key)
        except InputError:
            continue
        if seat.did != did or any(each.did == seat.did for each in store.seats(seat.game)):
            continue
        # A device may have written a vault and been lost before its join. Another's then counts.
        joined = client.network.fetch(turn_uri(seat.game, seat.did, 0))
        if joined.cid is None or vault_key(commitment_of(joined.value) or "", key) == rkey:
            Custody(seat, client.network, store).restore(rkey, seat)
            restored.append(seat)
    return restored


def _write(client: Client, login: Login) -> None:
    over = {game.uri for game in client.games() if (game.did, game.status) == (login.did, "over")}
    account = open_account(client.network, login)
    for seat in client.store.seats():
        if seat.did != login.did:
            continue
        custody = Custody(seat, client.network, client.store)
        if seat.game in over:
            if custody.has_vault:
                custody.clear_away(account)
        elif car := client.store.proof(seat.game, first := turn_uri(seat.game, seat.did, 0)):
            custody.back_up(account, turn_key(seat.game, 0), read_proof(car, first).value)
