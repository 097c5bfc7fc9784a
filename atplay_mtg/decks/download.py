"""Fetching every card from MTGJSON (https://mtgjson.com/downloads/all-files/#atomiccards)."""

import os
import tempfile
from collections.abc import Callable
from pathlib import Path

import httpx

from ..errors import InputError
from .carddata import CardData
from .pools import pack_pool
from .sources import downloaded_path, read_cards

ATOMIC_CARDS_URL = "https://mtgjson.com/api/v5/AtomicCards.json.xz"
MAX_DOWNLOAD_BYTES = 512 * 2**20

Progress = Callable[[int, int | None], None]
"""Told the bytes received so far, and the total if the server gave one."""


def update_cards(url: str, progress: Progress) -> CardData:
    """Replaces the downloaded set in one step, and only once the new one has been read whole."""
    target = downloaded_path()
    with tempfile.TemporaryDirectory(dir=target.parent) as folder:
        fetched, trimmed = Path(folder, "download"), Path(folder, target.name)
        _fetch(url, fetched, progress)
        try:
            cards = read_cards(fetched)
        except InputError as error:
            raise InputError(str(error).replace(str(fetched), url)) from error
        with trimmed.open("wb") as raw:
            raw.write(pack_pool(cards))
            raw.flush()
            os.fsync(raw.fileno())
        trimmed.replace(target)
    return cards


def _fetch(url: str, path: Path, progress: Progress) -> None:
    headers = {"User-Agent": "atplay-mtg", "Accept": "*/*"}
    try:
        with (
            httpx.stream("GET", url, headers=headers, follow_redirects=True, timeout=60) as reply,
            path.open("wb") as file,
        ):
            if reply.status_code != httpx.codes.OK:
                raise InputError(f"{url} answered {reply.status_code} {reply.reason_phrase}.")
            length = reply.headers.get("Content-Length", "")
            for chunk in reply.iter_bytes():
                file.write(chunk)
                if file.tell() > MAX_DOWNLOAD_BYTES:
                    raise InputError(f"{url} is larger than 512 MiB.")
                progress(reply.num_bytes_downloaded, int(length) if length.isdecimal() else None)
    except (httpx.HTTPError, httpx.InvalidURL, OSError) as error:
        raise InputError(f"Cannot download {url}: {error}") from error
