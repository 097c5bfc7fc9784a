"""Evidence, with real accounts on the reference PDS."""

from dataclasses import replace

import pytest

from atplay_mtg import Archive
from atplay_mtg.cli.verify import open_game
from atplay_mtg.network.fetching import fetch_game
from atplay_mtg.records.identity import Identity
from atplay_mtg.records.models import INVITATION, TURN
from atplay_mtg.records.repo import SigningKey, cid_of
from tests.kit import games
from tests.kit.local_network import signed_operation
from tests.kit.published import published_game

pytestmark = [pytest.mark.network, pytest.mark.slow]


def test_a_result_outlives_the_losers_records_and_resists_a_substituted_key(
    local_network, tmp_path
):
    (host, guest), verifier = published_game(local_network, tmp_path)
    archive = Archive.read(verifier.archive())
    for collection in (TURN, INVITATION):
        local_network.delete_records(host, collection)
    verdict = fetch_game(verifier.proofs[-1].uri.replace(host.did, guest.did)).verdict()
    assert (verdict.verdict, verdict.winners) == ("verified", [guest.did])

    (path := tmp_path / "game").write_bytes(replace(archive, identities={}).to_bytes())
    assert open_game(str(path)).verdict().verdict == "incomplete"
    assert open_game(str(path), online=True).verdict().verdict == "verified"

    forger, (genesis,) = SigningKey.generate(), archive.identities[guest.did]["log"]
    claim = {k: v for k, v in genesis.items() if k != "sig"}
    claim |= {"verificationMethods": {"atproto": forger.did}, "rotationKeys": [forger.did]}
    resigned = [
        (
            p.uri,
            games.with_signature(p, forger.sign(p.unsigned_commit))
            if p.did == guest.did
            else p.car,
        )
        for p in archive.each_proof()
    ]
    assert Identity.from_evidence(guest.did, {"log": [genesis]}).keys
    for log in (
        [genesis],
        [signed_operation(forger, claim)],
        [genesis, signed_operation(forger, claim | {"prev": cid_of(genesis)})],
    ):
        identities = {**archive.identities, guest.did: {"log": log}}
        forged = replace(archive, records=resigned, identities=identities)
        assert forged.verifier().verdict().verdict == "incomplete"
