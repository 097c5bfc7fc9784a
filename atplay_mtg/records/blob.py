"""The logic blob: the sources of `logic/` inside a JavaScript loader, and running them here."""

import importlib
import importlib.abc
import importlib.util
import json
import sys
from collections.abc import Mapping, Sequence
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType

LOGIC_MIME_TYPE = "application/javascript"
MAX_LOGIC_BYTES = 5 * 2**20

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
    if package not in sys.modules:
        sys.meta_path.insert(0, _Importer(package, blob_sources(blob)))
    return importlib.import_module(package)


class _Importer(importlib.abc.MetaPathFinder, importlib.abc.Loader):
    def __init__(self, package: str, sources: Mapping[str, str]) -> None:
        self._modules = {
            ".".join([package, *path.removesuffix(".py").split("/")]): text
            for path, text in sources.items()
        }

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        is_package = f"{name}.__init__" in self._modules
        if is_package or name in self._modules:
            return importlib.util.spec_from_loader(name, self, is_package=is_package)
        return None

    def exec_module(self, module: ModuleType) -> None:
        name = module.__name__
        source = self._modules.get(f"{name}.__init__", self._modules.get(name, ""))
        exec(compile(source, f"<{name}>", "exec", dont_inherit=True), module.__dict__)
