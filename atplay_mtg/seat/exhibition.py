"""A whole game in one process: real records in embedded repos, with one `Player` for each seat."""

from collections.abc import Iterator, Sequence
from random import Random, SystemRandom

from ..decks.carddata import CardData
from ..decks.deck import Deck, check_loaded
from ..decks.pools import pack_pool
from ..errors import InputError
from ..logic.fair.hashing import SEED_BYTES
from ..network.embedded import EmbeddedRepos
from ..records.invitations import make_invitation
from ..records.models import Options, Outgoing
from ..records.repo import AtUri, Proof, SigningKey, tid_of
from ..records.verifier import Verifier
from .autoplay import Autoplay
from .bots import BotChoice, for_each_seat
from .player import Player

SEEDED_TID = tid_of(1_800_000_000_000_000 << 10)


class Exhibition:
    """Seats share the public records and nothing else. With a `seed`, the game is repeatable."""

    def __init__(
        self,
        cards: CardData | bytes,
        decks: Sequence[Deck],
        options: Options | None = None,
        seed: int | None = None,
    ) -> None:
        if not 2 <= len(decks) <= 4:
            raise InputError("a game has two to four decks")
        check_loaded(decks)
        options = options or Options()
        self._rng = SystemRandom() if seed is None else Random(seed)
        self.repos = EmbeddedRepos()
        keys = [SigningKey(b"\1" + self._rng.randbytes(31)) for _ in decks]
        self.accounts = [self.repos.account(key) for key in keys]
        host, *others = (account.did for account in self.accounts)
        pool = cards if isinstance(cards, bytes) else pack_pool(cards, options.format)
        invitation = make_invitation(host, others, pool, options)
        if seed is not None:
            invitation = invitation._replace(rkey=SEEDED_TID)
        self._uploaded: set[tuple[int, bytes]] = set()
        self.verifier = Verifier(self.write(0, invitation), self.repos.identity, self.repos.blob)
        self.players = [
            Player(self.verifier, account.did, self._rng.randbytes(SEED_BYTES), deck)
            for account, deck in zip(self.accounts, decks, strict=True)
        ]

    def write(self, seat: int, record: Outgoing) -> Proof:
        account = self.accounts[seat]
        for data, mime_type in record.blobs:
            if (seat, data) not in self._uploaded:
                account.upload(data, mime_type)
                self._uploaded.add((seat, data))
        account.publish(record.collection, record.rkey, record.value)
        return self.repos.fetch(str(AtUri(account.did, record.collection, record.rkey)))

    def publish(self, seat: int, record: Outgoing) -> Proof:
        self.verifier.add(proof := self.write(seat, record))
        return proof

    def settle(self) -> Player | None:
        """Publishes all that needs no choice. Gives the player who must choose, if anyone must."""
        while self._publish_next():
            pass
        return next((each for each in self.players if each.choosing or each.sideboarding), None)

    def play(self, bot: BotChoice | Sequence[BotChoice] = "default") -> Iterator[Proof]:
        """Lets one bot, or one for each seat, play to the end. Yields each record as it is made."""
        seated = for_each_seat(bot, len(self.players))
        bots = [Autoplay(each, Random(self._rng.getrandbits(64))) for each in seated]
        while True:
            if proof := self._publish_next():
                yield proof
            elif (player := self.settle()) is None:
                return
            else:
                bots[player.seat].choose(player)

    def _publish_next(self) -> Proof | None:
        for player in self.players:
            if record := player.outgoing():
                return self.publish(player.seat, record)
        return None
