import json
import queue
import random
import threading
from urllib.parse import parse_qs, urlsplit

import pytest
from websockets.sync.server import serve

from atplay_mtg.network.accounts import open_account, password_login
from atplay_mtg.network.reader import Network
from atplay_mtg.network.settings import Settings
from atplay_mtg.network.streams import COLLECTIONS, JETSTREAM_2, Streams, read_frame
from atplay_mtg.records.repo import cid_of, encode, new_tid

DID, TURN, RKEY = "did:plc:" + "a" * 24, COLLECTIONS[1], "3l3qo2vuowo2b"
URI, CID = f"at://{DID}/{TURN}/{RKEY}", cid_of({})
WRITE = {"operation": "create", "collection": TURN, "rkey": RKEY, "cid": CID, "record": {}}
OPERATION = {"action": "create", "path": f"{TURN}/{RKEY}", "cid": {"$link": CID}}
FRAMES = {
    "/subscribe": json.dumps({"did": DID, "time_us": 41, "kind": "commit", "commit": WRITE}),
    JETSTREAM_2: json.dumps({"$type": "message", "payload": {"did": DID, "seq": 41, **WRITE}}),
    "/xrpc/com.atproto.sync.subscribeRepos": encode({"op": 1, "t": "#commit"})
    + encode({"seq": 41, "repo": DID, "ops": [OPERATION]}),
}


@pytest.mark.parametrize("path", FRAMES)
def test_a_stream_hints_and_resumes_from_its_cursor_after_a_break(path):
    queries, hints = queue.Queue(), queue.Queue()

    def send_and_hang_up(connection):
        queries.put(parse_qs(urlsplit(connection.request.path).query))
        connection.send("rubbish")
        connection.send(FRAMES[path])

    with serve(send_and_hang_up, "127.0.0.1", 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"ws://127.0.0.1:{server.socket.getsockname()[1]}{path}"
        streams = Streams(Settings(streams=url), hints.put)
        hint, first, second = hints.get(timeout=20), queries.get(), queries.get(timeout=20)
        streams.close()
    assert (str(hint.address), hint.cid) == (URI, CID)
    assert second["cursor"] == ["41"]
    filter_name = {"/subscribe": "wantedCollections", JETSTREAM_2: "collections"}.get(path)
    assert filter_name is None or first[filter_name] == list(COLLECTIONS)


def test_a_mangled_frame_gives_at_most_a_hint():
    rng = random.Random(3)
    for _ in range(3000):
        frame = rng.choice(list(FRAMES.values()))
        at, filler = rng.randrange(len(frame)), rng.choice(['"', "[", "0", "", "}", "\x00"])
        filler = filler if isinstance(frame, str) else rng.randbytes(1)
        hints, _ = read_frame(frame[:at] + filler + frame[at + rng.randrange(4) :])
        assert len(hints) <= 1


@pytest.mark.network
def test_the_reference_firehose(local_network):
    user, network, hints = local_network.sign_up(), Network(), queue.Queue()
    streams = Streams(network.settings.changed({"streams": "pds"}), hints.put)
    streams.add_pds(user.pds)
    account = open_account(network, password_login(network, user.handle, user.password))
    cid = account.publish(TURN, rkey := new_tid(), {"$type": TURN, "to": DID})
    while (hint := hints.get(timeout=30)).address.did != user.did:
        pass
    streams.close()
    assert (hint.address.rkey, hint.cid) == (rkey, cid)
    assert DID.encode() in hint.frame
