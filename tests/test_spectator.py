"""The static page must reach the same verdict as the command line."""

import json
import shutil
import subprocess
import sys
import threading
from dataclasses import replace
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from atplay_mtg import Archive
from atplay_mtg.network.fetching import fetch_game
from tests.kit import games
from tests.kit.browser import chromium, new_page
from tests.kit.published import published_game

pytestmark = [pytest.mark.browser, pytest.mark.slow]

BUILD = Path(__file__).resolve().parents[1] / "scripts" / "build-spectator"
COMPARED = ("verdict", "reason", "winners", "turns", "records", "claims", "audited")


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    if not shutil.which("npm"):
        pytest.skip("needs Node and npm")
    folder = tmp_path_factory.mktemp("site")
    subprocess.run([sys.executable, BUILD, folder, "--plc", "http://127.0.0.1:1"], check=True)
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield folder, f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def page(browser, site):
    page = new_page(browser)
    page.set_default_timeout(120_000)
    page.goto(site[1])
    assert page.problems == []
    yield page
    assert page.problems == []
    page.context.close()


def upload(page, data):
    page.set_input_files(
        "[type=file]", {"name": "game", "mimeType": "application/gzip", "buffer": data}
    )


def assert_agrees(page, verdict):
    page.wait_for_selector(".verdict, .problem", state="attached")
    assert page.locator(".door .problem").all_inner_texts() == []
    report, expected = json.loads(page.get_attribute("main", "data-report")), verdict.model_dump()
    assert {key: report[key] for key in COMPARED} == {key: expected[key] for key in COMPARED}
    assert page.get_attribute(".verdict", "data-verdict") == verdict.verdict
    return report


def test_an_honest_game_with_whispers(page):
    game = games.game_with_a_whisper()
    upload(page, game.verifier.archive())
    assert assert_agrees(page, game.verifier.verdict())["verdict"] == "verified"
    page.get_by_label("Next turn").click()
    assert "Turn 1" in page.inner_text(".prompt")


def test_a_dishonest_game(page):
    game = games.start()
    seat, record = games.play(game, until=games.has("play #"))
    record.value["state"]["shared"]["rules"]["players"][seat]["life"] = 99
    proof = game.publish(seat, record)
    upload(page, game.verifier.archive())
    report = assert_agrees(page, game.verifier.verdict())
    assert (report["verdict"], report["fault"]["uri"]) == ("cheated", proof.uri)


def test_a_bad_signature(page):
    game = games.start()
    game.settle()
    archive, last = Archive.read(game.verifier.archive()), game.verifier.proofs[-1]
    forged = games.with_signature(last, last.signature[::-1])
    upload(page, replace(archive, records=[*archive.records[:-1], (last.uri, forged)]).to_bytes())
    page.wait_for_selector(".verdict[data-verdict=incomplete]")


def test_an_unlisted_blob_is_not_run(page):
    page.route("**/site.json", lambda route: route.fulfill(json={"releases": []}))
    upload(page, games.start().verifier.archive())
    assert "so it was not run" in page.inner_text(".problem")


@pytest.mark.network
def test_a_game_is_read_from_its_address(page, local_network, tmp_path):
    def with_local_directory(route):
        route.fulfill(json=route.fetch().json() | {"plc": local_network.plc})

    _, verifier = published_game(local_network, tmp_path)
    page.route("**/site.json", with_local_directory)
    page.get_by_label("address").fill(verifier.uri)
    page.get_by_role("button", name="Watch").click()
    assert assert_agrees(page, fetch_game(verifier.uri).verdict())["verdict"] == "verified"
