"""Patches made in Python are applied by the page's own applier."""

import json
import random
import shutil
import subprocess
from importlib.resources import files

import pytest

from atplay_mtg.table.manabrew.patches import diff, fingerprint

APPLIER = (files("atplay_mtg.table") / "page" / "lib" / "patch.js").read_text()
DRIVER = """
import { readFileSync } from "node:fs";
const cases = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify(cases.map(([old, patch]) => applyPatch(old, patch))));
"""


def applied(cases):
    if not shutil.which("node"):
        pytest.skip("needs Node")
    command = ["node", "--input-type=module", "-e", APPLIER + DRIVER]
    return json.loads(subprocess.check_output(command, input=json.dumps(cases), text=True))


def any_value(rng, depth):
    """Few distinct keys and ids, so that two values overlap in every way."""
    kind = rng.randrange(6 if depth else 1)
    if kind == 0:
        return rng.choice([None, "a", "b", 2, 3, True, False, [], {}])
    if kind <= 2:
        fields = rng.sample(["x", "y", "z", "id", "$v", "$d", "__proto__"], rng.randrange(4))
        return {field: any_value(rng, depth - 1) for field in fields}
    keys = rng.choices("abcdef", k=rng.randrange(4))
    keyed = [{"id": key} if kind < 5 else {"zone": key, "ownerId": "p"} for key in keys]
    return [element | {"x": any_value(rng, depth - 1)} for element in keyed]


def test_a_patch_rebuilds_any_value():
    rng = random.Random(1)
    pairs = [(any_value(rng, 3), any_value(rng, 3)) for _ in range(3000)]
    cases = [(old, diff(old, new)) for old, new in pairs]
    assert applied(cases) == [new for _, new in pairs]
    assert all(f'"{operator}"' in json.dumps([p for _, p in cases]) for operator in ("$k", "$o"))


def test_the_applier_follows_the_specification():
    four, nine = {"id": "card-4", "n": 1}, {"id": "card-9"}
    cases = [
        ({"a": 1}, {"a": None}, {"a": None}),  # null never deletes
        ({"a": {"b": 1}}, {"a": {"$v": {"$d": 2}}}, {"a": {"$d": 2}}),
        ({"a": 1, "b": 2}, {"$d": ["a"]}, {"b": 2}),
        ([four, nine], {"$d": ["card-4"], "$o": ["card-9"]}, [nine]),
        ([four], {"$k": {"card-9": {"$v": nine}, "card-4": {"n": 2}}}, [four | {"n": 2}, nine]),
        ([four, nine], {"$o": ["card-9", "card-1", "card-4"]}, [nine, four]),
    ]
    assert applied([case[:2] for case in cases]) == [case[2] for case in cases]


def test_a_removal_always_comes_with_the_order():
    patch = diff([{"id": "a"}, {"id": "b"}], [{"id": "b"}])
    assert (patch["$d"], patch["$o"]) == (["a"], ["b"])


def test_fingerprints_tell_states_apart():
    assert fingerprint({"a": 1, "b": 2}) == fingerprint({"b": 2, "a": 1}) != fingerprint({"a": 1})
