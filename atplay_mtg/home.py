"""Where stored data lives."""

import os
from pathlib import Path

import platformdirs


def home() -> Path:
    """The folder for logins, games and card data. `ATPLAY_MTG_HOME` moves it."""
    path = Path(os.environ.get("ATPLAY_MTG_HOME") or platformdirs.user_data_dir("atplay-mtg"))
    path.mkdir(mode=0o700, parents=True, exist_ok=True)
    return path
