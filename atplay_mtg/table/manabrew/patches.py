"""State patches: `$v` replaces, `$d` removes, `$k` edits array elements by key, `$o` orders."""

import hashlib
import json
from typing import Any


def fingerprint(state: object) -> str:
    """Clients only compare fingerprints, so any digest serves."""
    return hashlib.blake2b(json.dumps(state, sort_keys=True).encode(), digest_size=8).hexdigest()


def diff(old: Any, new: Any) -> Any:
    """The patch that turns `old` into `new`."""
    if isinstance(old, dict) and isinstance(new, dict):
        if any(field.startswith("$") for field in (*old, *new)):
            return {"$v": new}  # Such a field would be read as an instruction.
        return _changes(old, new) | _removals(old, new)
    before, after = _keyed(old), _keyed(new)
    if before is None or after is None:
        return {"$v": new} if isinstance(new, dict) else new
    patch = {"$k": _changes(before, after)} | _removals(before, after)
    if list(before) != list(after):
        patch["$o"] = list(after)
    return patch


def _changes(old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    return {k: diff(old.get(k), v) for k, v in new.items() if k not in old or old[k] != v}


def _removals(old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    gone = [key for key in old if key not in new]
    return {"$d": gone} if gone else {}


def _keyed(value: Any) -> dict[str, Any] | None:
    """An array's elements by key, if each has a key of its own."""
    if not isinstance(value, list):
        return None
    elements = {}
    for element in value:
        match element:
            case {"id": str(key)}:
                elements[key] = element
            case {"zone": zone, "ownerId": owner}:
                elements[f"{zone}/{owner}"] = element
    return elements if len(elements) == len(value) else None
