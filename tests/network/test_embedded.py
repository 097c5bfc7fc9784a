import pytest

from atplay_mtg.network.embedded import EmbeddedRepos
from atplay_mtg.network.repos import KeyTaken, Refused
from atplay_mtg.records.repo import BadData, SigningKey, cid_of, tid_of

NOTES = "com.example.note"


@pytest.fixture
def repos(tmp_path):
    return EmbeddedRepos(tmp_path / "repos.sqlite")


@pytest.fixture
def account(repos):
    return repos.account(SigningKey.generate())


def test_every_commit_proves_its_record(repos, account):
    # Enough commits that some signature begins like a CID.
    for n in range(600):
        cid = account.publish(NOTES, tid_of(n), {"n": n})
        proof = repos.fetch(f"at://{account.did}/{NOTES}/{tid_of(n)}")
        assert (proof.cid, proof.value) == (cid, {"n": n})
    assert repos.record_keys(account.did, NOTES, 2) == [tid_of(599), tid_of(598)]


def test_publishing_can_be_repeated_but_never_replaces(repos, account):
    assert account.publish(NOTES, "a", {"n": 1}) == account.publish(NOTES, "a", {"n": 1})
    with pytest.raises(KeyTaken):
        account.publish(NOTES, "a", {"n": 2})
    assert repos.fetch(f"at://{account.did}/{NOTES}/a").cid == cid_of({"n": 1})


def test_a_deleted_record_is_proven_absent(repos, account):
    account.publish(NOTES, "a", {"n": 1})
    account.publish(NOTES, "b", {"n": 2})
    account.delete(NOTES, "a")
    assert repos.fetch(f"at://{account.did}/{NOTES}/a").cid is None
    assert repos.fetch(f"at://{account.did}/{NOTES}/b").value == {"n": 2}


def test_another_connection_reads_records_and_blobs(tmp_path, account):
    cid = account.upload(b"pool", "text/plain")["ref"]["$link"]
    account.publish(NOTES, "a", {"n": 1})
    other = EmbeddedRepos(tmp_path / "repos.sqlite")
    assert other.fetch(f"at://{account.did}/{NOTES}/a").value == {"n": 1}
    assert other.blob(account.did, cid) == b"pool"
    with pytest.raises(BadData, match="larger than 3"):
        other.blob(account.did, cid, 3)
    with pytest.raises(Refused):
        other.fetch(f"at://{SigningKey.generate().did}/{NOTES}/a")
