import json
import random

import pytest
from click.testing import CliRunner

from atplay_mtg.cli import main
from tests.kit.manabrew import check_manabrew, play_out
from tests.kit.table import running_table


def inputs(messages):
    return [message["prompt"]["input"] for message in messages if message.get("kind") == "prompt"]


@pytest.mark.slow
def test_a_game_played_over_the_socket_is_exported_with_its_prompts(tmp_path, shared_data):
    with running_table() as table:
        access = table.against_bot("skies", "legion")
        with table.seat(access) as socket:
            play_out(socket, random.Random(1))
            socket.until(lambda snapshot: snapshot["status"]["verdict"] == "verified")
        archive = tmp_path / "game.car"
        archive.write_bytes(table.host.client.watch(socket.snapshot["uri"]).verifier.archive())
    result = CliRunner().invoke(main, ["export", str(archive), "--as", "manabrew"])
    exported = [json.loads(line) for line in result.stdout.splitlines()]

    check_manabrew(shared_data, socket.received)
    check_manabrew(shared_data, exported)
    live, recorded = inputs(socket.received), inputs(exported)
    assert [p for p in recorded if p["type"] == "mulligan"] == [
        p for p in live if p["type"] == "mulligan"
    ]
    assert recorded[-1] == live[-1] == {"type": "gameOver"}
