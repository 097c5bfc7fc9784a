"""The logic blob: the sources of `logic/` inside a JavaScript loader, and running them here."""

import atexit
import importlib
import json
import sys
import tempfile
import threading
from collections.abc import Mapping
from pathlib import Path
from types import ModuleType

LOGIC_MIME_TYPE = "application/javascript"
MAX_LOGIC_BYTES = 5 * 2**20

_IMPORTING = threading.Lock()
_SOURCES = "const sources = "
_LOADER = """\
// Magic: The Gathering over AT Protocol. The value of this script is {sources, load}.
// `load` takes a Pyodide instance and gives the Python package that holds the entry points.
(function () {
const sources = SOURCES;
function load(pyodide, name = "atplay_mtg_logic") {
  for (const [path, text] of Object.entries(sources)) {
    const file = `/releases/${name}/${path}`;
    pyodide.FS.mkdirTree(file.slice(0, file.lastIndexOf("/")));
    pyodide.FS.writeFile(file, text);
  }
  pyodide.runPython("import importlib, sys; sys.path.append('/releases')");
  pyodide.runPython("importlib.invalidate_caches()");
  return pyodide.pyimport(name);
}
return { sources, load };
})();
"""


def read_sources(folder: Path) -> dict[str, str]:
    """Reading as text undoes any line endings that a checkout has changed."""
    files = folder.rglob("*.py")
    return {file.relative_to(folder).as_posix(): file.read_text("utf-8") for file in files}


def build_blob(sources: Mapping[str, str]) -> bytes:
    return _LOADER.replace("SOURCES", json.dumps(sources, sort_keys=True)).encode()


def blob_sources(blob: bytes) -> dict[str, str]:
    line = next(line for line in blob.decode().split("\n") if line.startswith(_SOURCES))
    sources: dict[str, str] = json.loads(line.removeprefix(_SOURCES).removesuffix(";"))
    return sources


def run_blob(blob: bytes, package: str) -> ModuleType:
    """Imports a blob under the name `package`. Its code can do all that this process can."""
    with _IMPORTING:
        if package not in sys.modules:
            folder = tempfile.TemporaryDirectory(prefix="atplay-mtg-")
            atexit.register(folder.cleanup)
            for path, text in blob_sources(blob).items():
                file = Path(folder.name, package, path)
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_text(text, "utf-8")
            sys.path.append(folder.name)
        return importlib.import_module(package)
