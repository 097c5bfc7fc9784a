import random

import libipld
import pytest
from atproto_crypto.consts import P256_CURVE_ORDER

from atplay_mtg.network.embedded import EmbeddedRepos
from atplay_mtg.records.repo import (
    MAX_PROOF_BYTES,
    AtUri,
    BadData,
    SigningKey,
    decode,
    encode,
    read_proof,
    tid_of,
    tid_value,
)
from atplay_mtg.records.repo.car import read_car, write_car
from atplay_mtg.records.repo.data import link_to
from atplay_mtg.records.repo.keys import is_signed, public_key
from atplay_mtg.records.repo.proofs import sign_commit

KEY = SigningKey(bytes(range(1, 33)))
URI = f"at://{KEY.did}/com.example.note/{tid_of(7)}"


@pytest.fixture(scope="module")
def proof():
    repos = EmbeddedRepos()
    account = repos.account(KEY)
    for n in range(40):
        account.publish("com.example.note", tid_of(n), {"text": f"note {n}"})
    return repos.fetch(URI)


def test_a_proof_holds_for_its_signer_only(proof):
    assert proof.signed_by([SigningKey.generate().did, KEY.did])
    assert not proof.signed_by([SigningKey.generate().did])
    with pytest.raises(BadData, match="commit of that repo"):
        read_proof(proof.car, URI.replace(KEY.did, SigningKey.generate().did))


def test_an_edited_record_is_refused(proof):
    with pytest.raises(BadData, match="does not match its CID"):
        read_proof(proof.car.replace(b"note 7", b"note 8"), URI)


def test_a_withheld_block_is_no_proof_of_absence(proof):
    commit, *rest = read_car(proof.car)[1].values()
    for missing in rest:
        with pytest.raises(BadData, match="lacks a block"):
            read_proof(write_car([commit, *(block for block in rest if block != missing)]), URI)


def test_no_mutation_proves_anything_else(proof):
    rng = random.Random(1)
    for _ in range(3000):
        car, at = bytearray(proof.car), rng.randrange(len(proof.car))
        car[at : at + rng.choice([0, 1, 1, 9, 9999])] = rng.randbytes(rng.choice([0, 1, 1, 4]))
        try:
            read = read_proof(bytes(car), URI)
        except BadData:
            continue
        assert (read.cid, read.signature) == (proof.cid, proof.signature)


def test_an_owner_can_sign_any_tree_but_gets_only_a_refusal():
    rng = random.Random(2)
    oddities = [None, 1, -1, "x", b"x", [], {}, [1], 1.5, link_to(b""), True]
    for _ in range(1000):
        entry = {"p": 0, "k": b"a", "v": link_to(b""), "t": None}
        node = {"l": None, "e": [entry]}
        part = rng.choice([entry, node])
        part[rng.choice(list(part))] = rng.choice(oddities)
        block = libipld.encode_dag_cbor(rng.choice([node, node, node, rng.choice(oddities)]))
        car = write_car([sign_commit(KEY, KEY.did, link_to(block), tid_of(1)), block])
        try:
            assert read_proof(car, URI).cid is None
        except BadData:
            continue


def test_size_nesting_and_number_limits():
    with pytest.raises(BadData, match="larger than"):
        read_proof(bytes(MAX_PROOF_BYTES + 1), URI)
    with pytest.raises(BadData, match="more than 1000 blocks"):
        read_car(write_car(b"%d" % n for n in range(1001)))
    for block in (b"\x81" * 65 + b"\x01", b"\x81" * 100_000 + b"\x01", b"\xfb" + bytes(8)):
        with pytest.raises(BadData):
            decode(block)
    for value in (1.5, 2**53, {"$link": "no"}, {"$bytes": 1}, {1: 2}, "\ud800"):
        with pytest.raises(BadData):
            encode({"a": value})


def test_a_high_s_twin_of_a_signature_is_refused():
    signature, order = KEY.sign(b"move"), P256_CURVE_ORDER
    twin = signature[:32] + (order - int.from_bytes(signature[32:])).to_bytes(32)
    assert is_signed(b"move", signature, KEY.did)
    assert not is_signed(b"move", twin, KEY.did)


def test_a_padded_twin_of_a_signature_is_refused():
    signature = KEY.sign(b"move")
    assert not is_signed(b"move", signature[:32] + b"\0" + signature[32:], KEY.did)


def test_only_a_point_on_one_of_the_two_curves_is_a_key():
    ed25519 = "did:key:z6MkhaXgBZDvotDkL5257faiztiGiC2QtKLGpbnnEGta2doK"
    for text in (ed25519, KEY.did[:-1], KEY.did[8:], "did:key:z", "did:key:z0", KEY.did * 2):
        with pytest.raises(BadData):
            public_key(text)


def test_addresses():
    assert tid_of(0) == "2222222222222"
    assert tid_of(tid_value("3jzfcijpj2z2a")) == "3jzfcijpj2z2a"
    assert str(AtUri.parse(URI)) == URI
    for text in ("3jzfcijpj2z21", "zzzzzzzzzzzzz", "3JZFCIJPJ2Z2A", "3jzfcijpj2z2a\n"):
        with pytest.raises(BadData):
            tid_value(text)
    for text in (URI + "/x", URI + "\n", "at://alice.test/a.b.c/d", URI.removeprefix("at://")):
        with pytest.raises(BadData):
            AtUri.parse(text)
