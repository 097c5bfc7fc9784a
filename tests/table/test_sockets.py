import json
import random

import pytest

from tests.kit.manabrew import play_out, random_output
from tests.kit.table import running_table
from tests.table.pages import with_cards

PASS = {"type": "pass", "exhaustStack": False}


@pytest.fixture
def table():
    with running_table() as table:
        yield table


def zone(snapshot, name, player="player-0"):
    zones = snapshot["gameView"]["zones"]
    return next(z for z in zones if (z["zone"], z["ownerId"]) == (name, player))


def to_first_land_drop(socket):
    prompt = socket.prompt()
    while not (actions := [a for a in prompt["input"].get("actions", ()) if a["type"] == "cast"]):
        keep = {"type": "mulliganDecision", "keep": True}
        known = {"chooseAction": PASS, "mulligan": keep}.get(prompt["input"]["type"])
        socket.respond(prompt, known or random_output(random.Random(0), prompt["input"]))
        prompt = socket.prompt(after=prompt)
    return prompt, {"type": "act", "actionId": actions[0]["id"]}


def test_the_socket_opens_with_welcome_and_a_whole_snapshot(table):
    access = table.against_bot()
    assert access.keys() == {"matchId", "seat", "seatToken", "snapshot"}
    with table.seat(access) as socket:
        assert [socket.receive()["type"] for _ in range(2)] == ["welcome", "snapshot"]
        socket.prompt()
        socket.send({"type": "ping", "payload": {"nonce": 7}})
        assert socket.next("pong")["payload"] == {"nonce": 7}
        socket.send({"type": "syncRequest"})
        snapshot = socket.next("snapshot")["payload"]
        assert socket.receive()["state"] == {"gameView": snapshot["gameView"]}
        assert socket.receive()["prompt"] == snapshot["prompt"]
        for rubbish in ("{", "[]", '{"type": "x"}', b"\x00", "[" * 5000):
            socket.socket.send(rubbish)
            assert socket.next("error")["payload"]["code"] == "invalid_message"
        socket.command({"sideboard": {"main": [1]}})
        assert socket.next("error")["payload"]["code"] == "invalid_command"


def test_each_bad_response_gets_its_code_and_the_prompt_again(table):
    with table.seat(table.against_bot()) as socket:
        prompt, _ = to_first_land_drop(socket)
        while socket.snapshot["canUndo"]:
            socket.command("undo")
            prompt = socket.prompt(after=prompt)
        good = {"kind": "response", "promptId": prompt["promptId"]}

        def action(output, kind="chooseAction"):
            return {"action": {"type": kind, "output": output}}

        cases = [
            ("stalePrompt", action(PASS) | {"promptId": prompt["promptId"] - 1}),
            ("wrongPlayer", action(PASS) | {"fromPlayer": "player-1"}),
            ("wrongPromptType", action(PASS, "mulligan")),
            ("unknownActionId", action({"type": "act", "actionId": "cast #999"})),
            ("cancelNotAllowed", action({"type": "restoreSnapshot", "checkpointId": 0})),
            ("invalidShape", action({"type": "act", "actionId": 3})),
            ("invalidShape", action(PASS | {"until": {"playerId": "x", "phase": "main2"}})),
            ("invalidShape", {}),
        ]
        for code, fields in cases:
            socket.send(good | fields)
            assert socket.next("error")["error"]["code"] == code
            assert socket.receive()["prompt"] == prompt


def test_an_unpublished_play_is_private_survives_a_restart_and_can_be_undone():
    with running_table() as table:
        access = table.against_bot()
        with table.seat(access) as socket:
            prompt, play_land = to_first_land_drop(socket)
            before = table.http.get(f"/api/matches/{access['matchId']}").json()
            socket.respond(prompt, play_land)
            socket.prompt(after=prompt)
            assert table.http.get(f"/api/matches/{access['matchId']}").json() == before
    with running_table() as table, table.seat(table.post("seats", uri=before["uri"])) as socket:
        prompt = socket.prompt()
        assert zone(socket.snapshot, "battlefield")["count"] == 1
        socket.command("undo")
        assert socket.prompt(after=prompt)["input"]["actions"]
        assert zone(socket.snapshot, "battlefield")["count"] == 0


def test_pass_until_skips_to_that_step(table):
    with table.seat(table.against_bot()) as socket:
        prompt, _ = to_first_land_drop(socket)
        turn = socket.snapshot["gameView"]["turn"]
        socket.respond(prompt, PASS | {"until": {"playerId": "player-1", "phase": "endOfTurn"}})
        while (prompt := socket.prompt(after=prompt))["input"]["type"] == "chooseCards":
            socket.respond(prompt, random_output(random.Random(0), prompt["input"]))
        view = socket.snapshot["gameView"]
        assert (view["turn"], view["step"]) == (turn + 1, "endOfTurn")


def test_a_spectator_cannot_play_and_a_player_can_resign(table):
    access = table.against_bot()
    concede = {"kind": "directive", "directive": {"type": "concede"}}
    with table.socket(access["matchId"]) as spectator, table.seat(access) as socket:
        spectator.send(concede)
        assert spectator.next("error")["error"]["code"] == "wrongPlayer"
        socket.prompt()
        socket.send(concede)
        final = socket.until(lambda snapshot: snapshot["status"]["verdict"] == "verified")
        assert (final["winners"], final["prompt"]["input"]) == (["player-1"], {"type": "gameOver"})
    again = table.post(f"matches/{access['matchId']}/rematch")
    assert again["matchId"] != access["matchId"]


def test_no_message_to_an_opponent_or_spectator_names_a_hidden_card(table):
    """Neither deck can cast its secret, and no hand grows large enough to discard it."""
    mine = "16 Mountain\n4 Serra Angel\n\nSideboard\n3 Counterspell"
    theirs = "16 Swamp\n4 Air Elemental\n\nSideboard\n2 Pacifism"
    access = table.against_bot(mine, theirs)
    with table.socket(access["matchId"]) as spectator, table.seat(access) as socket:
        prompt, play_land = to_first_land_drop(socket)
        end_turn = PASS | {"until": {"playerId": "player-1", "phase": "cleanup"}}
        while zone(socket.snapshot, "library")["count"] > 3:
            for output in (play_land, end_turn):
                socket.respond(prompt, output)
                prompt = socket.prompt(after=prompt)
            prompt, play_land = to_first_land_drop(socket)
        seen = spectator.until(lambda s: s["gameView"] and s["gameView"]["turn"] >= 17)
    replay = table.http.get(f"/api/matches/{access['matchId']}/replay").json()
    to_spectators, to_me = json.dumps([spectator.received, replay]), json.dumps(socket.received)
    assert [player["sideboardCount"] for player in seen["players"]] == [3, 2]
    assert (zone(seen, "hand")["cards"], zone(seen, "hand")["count"] > 0) == ([], True)
    assert "Serra Angel" in to_me
    for name in ("Serra Angel", "Counterspell", "Air Elemental", "Pacifism", access["seatToken"]):
        assert name not in to_spectators
    assert "Air Elemental" not in to_me
    assert "Pacifism" not in to_me


def test_the_faces_of_a_hidden_card_go_to_its_holder_alone():
    def two_faced(front, back):
        faces = [{"name": name, "type_line": "Sorcery"} for name in (front, back)]
        return {"name": f"{front} // {back}", "layout": "modal_dfc", "card_faces": faces}

    with running_table(with_cards(two_faced("Dusk", "Dawn"), two_faced("Ebb", "Flood"))) as table:
        access = table.against_bot("20 Dusk", "20 Ebb")
        with table.socket(access["matchId"]) as spectator, table.seat(access) as socket:
            if (prompt := socket.prompt())["input"]["type"] == "chooseFromSelection":
                socket.respond(prompt, {"type": "selectionDecision", "chosenIndices": [0]})
                prompt = socket.prompt(after=prompt)
            # The choice of who starts, and so the hands, are published with this answer.
            socket.respond(prompt, {"type": "mulliganDecision", "keep": True})
            seen = spectator.until(lambda s: s["gameView"] and zone(s, "hand")["count"])
    assert (list(socket.snapshot["details"]["faces"]), seen["details"]["faces"]) == (["Dusk"], {})


@pytest.mark.slow
def test_a_whole_game_over_the_socket_ends_verified(table):
    access = table.against_bot("8 Forest\n12 Grizzly Bears", "8 Forest\n12 Grizzly Bears")
    with table.seat(access) as socket:
        play_out(socket, random.Random(1))
        socket.until(lambda snapshot: snapshot["status"]["verdict"] == "verified")
    snapshots = [m["payload"] for m in socket.received if m.get("type", "").startswith("snapshot")]
    revisions = [snapshot["revision"] for snapshot in snapshots]
    assert revisions == sorted(set(revisions))
    events = [m["payload"]["log"] for m in socket.received if m.get("type") == "event"]
    assert events[-1] == socket.snapshot["log"][-1]
