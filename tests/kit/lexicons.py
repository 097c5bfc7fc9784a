"""Checking records against `lexicons/`, with a validator that is not ours."""

import json
from functools import cache
from pathlib import Path

from lexrpc.base import Base

FOLDER = Path(__file__).resolve().parents[2] / "lexicons"


@cache
def _validator():
    return Base([json.loads(path.read_text()) for path in FOLDER.rglob("*.json")], validate=True)


def validate(record):
    _validator().validate(record["$type"], "record", record)
