import pytest

from atplay_mtg.records.identity import Identity, plc_did
from atplay_mtg.records.repo import BadData, SigningKey, cid_of
from tests.kit.local_network import signed_operation
from tests.kit.servers import did_document

OWNER, FIRST, SECOND, THIEF = (SigningKey(bytes([n] * 32)) for n in range(1, 5))


def operation(signer, key, previous=None, rotation=OWNER):
    pds = {"type": "AtprotoPersonalDataServer", "endpoint": "https://pds.test"}
    unsigned = {
        "type": "plc_operation",
        "rotationKeys": [rotation.did],
        "verificationMethods": {"atproto": key.did},
        "alsoKnownAs": ["at://Alice.test"],
        "services": {"atproto_pds": pds},
        "prev": previous and cid_of(previous),
    }
    return signed_operation(signer, unsigned)


GENESIS = operation(OWNER, FIRST)
DID = plc_did(GENESIS)
ROTATED = operation(OWNER, SECOND, GENESIS)


def test_a_log_ties_every_key_it_ever_named():
    identity = Identity.from_log(DID, [GENESIS, ROTATED])
    assert identity.keys == (SECOND.did, FIRST.did)
    assert (identity.handle, identity.pds) == ("alice.test", "https://pds.test")
    assert Identity.from_evidence(DID, identity.evidence()) == identity


@pytest.mark.parametrize(
    "log",
    [
        [operation(THIEF, THIEF, rotation=THIEF)],
        [GENESIS, operation(THIEF, THIEF, GENESIS, rotation=THIEF)],
        [GENESIS, operation(FIRST, THIEF, GENESIS)],
        [GENESIS, ROTATED | {"verificationMethods": {"atproto": THIEF.did}}],
        [GENESIS, ROTATED, ROTATED],
        [GENESIS, None],
        [GENESIS, ROTATED | {"sig": 1}],
        [GENESIS] * 501,
        [],
        "log",
    ],
)
def test_a_substituted_key_or_malformed_log_is_refused(log):
    with pytest.raises(BadData):
        Identity.from_log(DID, log)


def test_a_deleted_account_keeps_its_keys_and_loses_its_pds():
    tombstone = signed_operation(OWNER, {"type": "plc_tombstone", "prev": cid_of(GENESIS)})
    identity = Identity.from_log(DID, [GENESIS, tombstone])
    assert (identity.keys, identity.pds) == ((FIRST.did,), None)


def test_a_legacy_genesis():
    fields = {"signingKey": FIRST.did, "recoveryKey": OWNER.did, "handle": "old.test"}
    unsigned = {"type": "create", "service": "https://pds.test", "prev": None, **fields}
    genesis = signed_operation(FIRST, unsigned)
    identity = Identity.from_log(plc_did(genesis), [genesis, operation(OWNER, SECOND, genesis)])
    assert identity.keys == (SECOND.did, FIRST.did)


def test_offline_only_a_log_or_the_did_itself_ties_a_key():
    assert Identity.from_evidence(FIRST.did, {"log": [GENESIS]}).keys == (FIRST.did,)
    assert Identity.from_evidence("did:web:alice.test", {"log": [GENESIS]}).keys == ()
    assert Identity.from_evidence(DID, {"keys": [THIEF.did]}).keys == ()


WEB = "did:web:alice.test"
DOCUMENT = did_document(WEB, "Alice.test", FIRST, "https://pds.test")
KEY, PDS = DOCUMENT["verificationMethod"][0], DOCUMENT["service"][0]


def test_a_did_document():
    expected = Identity(WEB, (FIRST.did,), "alice.test", "https://pds.test")
    assert Identity.from_document(WEB, DOCUMENT) == expected
    assert Identity.from_document(WEB, DOCUMENT | {"alsoKnownAs": []}).handle is None


@pytest.mark.parametrize(
    "changes",
    [
        {"id": "did:web:bob.test"},
        {"verificationMethod": []},
        {"verificationMethod": [KEY | {"id": "#other"}]},
        {"verificationMethod": [KEY | {"publicKeyMultibase": "z" + "2" * 200_000}]},
        {"verificationMethod": [KEY | {"type": "EcdsaSecp256k1VerificationKey2019"}]},
        {"service": [PDS | {"serviceEndpoint": {"url": 1}}]},
        {"service": [PDS | {"serviceEndpoint": "file:///pds"}]},
        {"service": "none"},
    ],
)
def test_a_document_with_no_usable_key_and_pds_is_refused(changes):
    with pytest.raises(BadData):
        Identity.from_document(WEB, DOCUMENT | changes)
