"""Making the record that starts a game."""

from collections.abc import Sequence

from .. import logic
from ..decks.pools import POOL_MIME_TYPE
from ..errors import InputError
from .blob import LOGIC_MIME_TYPE
from .models import INVITATION, Invitation, Options, Outgoing
from .releases import current_logic, current_release
from .repo import blob_ref, new_tid


def make_invitation(host: str, others: Sequence[str], pool: bytes, options: Options) -> Outgoing:
    parameters = {**options.to_json(), "pool": blob_ref(pool, POOL_MIME_TYPE)}
    try:
        # No card is read before the players join, so the pool need not be unpacked.
        state = logic.start(parameters, {}, [host, *others])
    except logic.Illegal as error:
        raise InputError(f"That invitation starts no game: {error}.") from error
    value = {
        "$type": INVITATION,
        "game": current_release(),
        "otherPlayers": list(others),
        "parameters": parameters,
        "state": state,
    }
    Invitation.read(value)
    blobs = (pool, POOL_MIME_TYPE), (current_logic().blob, LOGIC_MIME_TYPE)
    return Outgoing(INVITATION, new_tid(), value, blobs)
