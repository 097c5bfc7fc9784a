"""What a game's records prove, as `verify --json` reports it."""

from typing import Literal

from pydantic import BaseModel


class Fault(BaseModel, frozen=True):
    player: str
    uri: str
    reason: str


class Claim(BaseModel, frozen=True):
    """One player's word that others ran out of time. No clock can prove it."""

    player: str
    against: list[str]
    uri: str
    standing: bool  # False once the accused have moved.
    removed: bool  # True if all the other players agreed, and played on without them.


class RecordBytes(BaseModel, frozen=True):
    median: int
    max: int


class Verdict(BaseModel, frozen=True):
    verdict: Literal["verified", "unaudited", "in-progress", "cheated", "incomplete"]
    reason: str
    uri: str
    release: str
    players: list[str]
    winners: list[str] = []
    wins: list[int] = []  # Games won in the match, by seat.
    turns: int = 0
    records: int
    record_bytes: RecordBytes
    fault: Fault | None = None
    waiting_for: list[str] = []
    audited: list[str] = []
    claims: list[Claim] = []
    by_agreement: list[str] = []  # Cards whose text the players carried out by hand.
