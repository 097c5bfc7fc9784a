import json
import stat

import pytest

from atplay_mtg.errors import InputError
from atplay_mtg.home import home
from atplay_mtg.network.logins import current_login, embedded_login, find_login, save_login
from atplay_mtg.network.settings import Settings

# As version 1 stores them.
LOGIN = {
    "version": 1,
    "kind": "password",
    "did": "did:web:alice.test",
    "name": "alice.test",
    "pds": "https://pds.test",
    "access_token": "secret-one",
    "refresh_token": "secret-two",
    "key": "",
    "token_endpoint": "",
    "client_id": "",
}
SETTINGS = {"version": 1, "plc_url": "http://localhost:1", "handle_resolver": "", "streams": "pds"}


def store_login(fields):
    (home() / "logins").mkdir()
    (home() / "logins" / "sample.json").write_text(json.dumps(fields))


def test_a_version_1_login_is_read_and_never_shows_its_tokens():
    store_login(LOGIN)
    login = find_login("@Alice.test")
    assert login.model_dump() == LOGIN
    assert "secret" not in repr(login)


def test_a_newer_login_is_refused_without_quoting_it():
    store_login(LOGIN | {"version": 2})
    with pytest.raises(InputError, match="version") as caught:
        find_login("alice.test")
    assert "secret" not in str(caught.value)


def test_an_embedded_account_is_made_once_and_only_its_owner_can_read_it():
    save_login(login := embedded_login("../alice"), current=True)
    assert embedded_login("../alice") == login == current_login()
    assert all(not stat.S_IMODE(path.stat().st_mode) & 0o077 for path in home().rglob("*"))


def test_the_environment_overrides_saved_settings(monkeypatch):
    (home() / "settings.json").write_text(json.dumps(SETTINGS))
    assert (Settings.load().streams, Settings.load().reach) == ("pds", "loopback")
    monkeypatch.setenv("ATPLAY_MTG_PLC_URL", "https://localhost.plc.test")
    assert (Settings.load().streams, Settings.load().reach) == ("pds", "public")
    monkeypatch.setenv("ATPLAY_MTG_PLC_URL", "plc.test")
    with pytest.raises(InputError, match="not an http"):
        Settings.load()
