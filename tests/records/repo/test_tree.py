import random

import libipld
import pytest

from atplay_mtg.records.repo.data import cid_text, link_to
from atplay_mtg.records.repo.tree import Editor, layer_of, look_up

# From atproto's interoperability fixtures.
VALUE = libipld.decode_multibase("bafyreie5cvv4h45feadgeuwhbcutmh6t2ceseocckahdoe6uat64zmz454")[1]
EMPTY_ROOT = "bafyreie5737gdxlw5i64vzichcalba3z2v5n6icifvx5xytvske7mr3hpm"
ONE_RECORD_ROOT = "bafyreibj4lsc3aqnrvphp5xmrnfoorvru4wynt6lwidqbm2623a6tatzdu"


def build(entries):
    editor = Editor({}.__getitem__)
    root = editor.empty()
    for key, value in entries:
        root = editor.put(root, key, value)
    return editor, root


@pytest.mark.parametrize(
    ("key", "layer"),
    [
        (b"2653ae71", 0),
        (b"blue", 1),
        (b"app.bsky.feed.post/454397e440ec", 4),
        (b"app.bsky.feed.post/9adeb165882c", 8),
    ],
)
def test_layers_match_the_specification(key, layer):
    assert layer_of(key) == layer


def test_roots_match_the_fixtures():
    assert cid_text(build([])[1]) == EMPTY_ROOT
    assert cid_text(build([(b"com.example.record/3jqfcqzm3fo2j", VALUE)])[1]) == ONE_RECORD_ROOT


@pytest.mark.parametrize("seed", range(5))
def test_a_tree_depends_on_its_entries_and_not_on_their_history(seed):
    rng = random.Random(seed)
    entries = [(b"a.b.c/%d" % n, link_to(b"%d" % n)) for n in rng.sample(range(10**6), 150)]
    editor, root = build(entries)
    assert build(sorted(entries))[1] == root
    assert list(editor.entries(root)) == sorted(entries)
    assert all(look_up(editor.written.get, root, key) == value for key, value in entries)
    assert look_up(editor.written.get, root, b"a.b.c/none") is None
    assert editor.delete(root, entries[0][0]) == build(entries[1:])[1]
