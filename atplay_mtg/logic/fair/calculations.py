"""Random numbers that no player can foresee or steer: all commit to a value, then reveal it."""

from collections.abc import Mapping, Sequence
from itertools import count
from typing import Any, NamedTuple

from .hashing import digest, to_text

RANDOM_NUMBER = "games.atplay.calculation.randomNumber"

_SHA256_MULTIHASH = b"\x12\x20"
COMMITMENT_BYTES = 34


def commitment(owner: bytes, value: bytes) -> str:
    return to_text(_SHA256_MULTIHASH + digest("commitment", owner, value))


class Input(NamedTuple):
    player: str
    hash: str
    value: str = ""  # Empty until it is revealed.


class Calculation(NamedTuple):
    id: str
    under: int
    inputs: tuple[Input, ...]

    @property
    def missing(self) -> list[str]:
        return [each.player for each in self.inputs if not each.value]

    def given(self, player: str, value: bytes) -> "Calculation":
        return self._replace(
            inputs=tuple(
                each._replace(value=each.value or to_text(value)) if each.player == player else each
                for each in self.inputs
            )
        )

    def without(self, player: str) -> "Calculation":
        """Stops waiting for a player who left without revealing."""
        kept = tuple(each for each in self.inputs if each.value or each.player != player)
        return self._replace(inputs=kept)

    def pick(self, game: str, index: int, under: int) -> int:
        """The `index`-th number from these values. Rejection keeps it exactly uniform."""
        values = [each.value for each in self.inputs]
        limit = 2**256 - 2**256 % under
        draws = (int.from_bytes(digest("pick", game, self.id, index, n, *values)) for n in count())
        return next(draw for draw in draws if draw < limit) % under

    def to_json(self, game: str) -> dict[str, Any]:
        inputs = [{k: v for k, v in each._asdict().items() if v} for each in self.inputs]
        result = {} if self.missing else {"result": self.pick(game, 0, self.under)}
        head = {"$type": RANDOM_NUMBER, "id": self.id, "under": self.under}
        return {**head, "inputs": inputs, **result}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Calculation":
        inputs: Sequence[Mapping[str, str]] = data["inputs"]
        return cls(data["id"], data["under"], tuple(Input(**each) for each in inputs))
