"""Which device plays a player's place in an event, and the vaults that let it change."""

from ..network.reader import Network
from ..records.own_collections import EVENT_STEP
from ..records.repo import AtUri
from ..seat.custody import Custody
from ..seat.recovery_key import RecoveryKey
from ..seat.store import Secrets, Store
from ..seat.vault import vault_key

PLAYED_ELSEWHERE = "another device plays in this event, and this one watches until you take it over"
SUFFIX = ".event"


def place_vault_key(step_key: str, step: object, key: RecoveryKey) -> str | None:
    """A vault goes before each step that commits to a secret: an entry, and a built deck."""
    match step:
        case {"commitments": [*seed], **rest}:
            commitment = f"{' '.join(seed)} {rest.get('deck', '')}"
        case {"deck": str(deck)}:
            commitment = deck
        case _:
            return None
    return f"{step_key}.{vault_key(commitment, key)}{SUFFIX}"


def step_after(did: str, rkey: str) -> str:
    """The address of the step that a vault went before."""
    return str(AtUri(did, EVENT_STEP, rkey.rsplit(".", 3)[0]))


class PlaceCustody(Custody):
    """`store` holds the places, and `games` the recovery key."""

    def __init__(self, place: Secrets, network: Network, store: Store, games: Store) -> None:
        super().__init__(place, network, store)
        self._key_store = games

    def _vault_key(self, rkey: str, record: object, key: RecoveryKey) -> str | None:
        # An organiser's unpublished decisions and clocks are on their device alone.
        organises = AtUri.parse(self._secrets.game).did == self._secrets.did
        return None if organises else place_vault_key(rkey, record, key)

    def _contents(self) -> Secrets:
        """As they are now, since a deck is registered after the place is made."""
        places = self._store.seats(self._secrets.game)
        return next(place for place in places if place.did == self._secrets.did)
