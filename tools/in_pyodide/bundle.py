"""Installs the app with micropip, and writes it and the standard library out compiled.

Compiling is most of Pyodide's start-up, and bytecode only suits the Python that made it, so this
runs in the very Pyodide that the site ships.
"""

import collections
import dataclasses
import gzip
import importlib.util
import marshal
import site
import sys
import zipfile
from collections.abc import Callable
from importlib.machinery import FrozenImporter
from pathlib import Path

import host

from tools.in_pyodide.needed_modules import module_name, needed_files

WHEELS = Path("build/pure-wheels").resolve()
STANDARD_LIBRARY = next(path for path in sys.path if path.endswith(".zip"))
ARCHIVE = Path("build/python.zip")
# Not named .gz, which some hosts would have the browser unpack before the page does.
PACKED_ARCHIVE = Path("dist/python.bin")

IMPORTED_FIRST = (
    "encodings/__init__.py",
    "encodings/aliases.py",
    "encodings/utf_8.py",
    "sitecustomize.py",
)
"""Python takes these from the archive itself. site_start.py finds all the others."""


async def install_app() -> dict[str, bytes]:
    """The sources that micropip installed, by path."""
    with zipfile.ZipFile(next(WHEELS.glob("micropip-*"))) as wheel:
        wheel.extractall("/tmp/micropip")
    sys.path.append("/tmp/micropip")
    import micropip

    wheels = [f"emfs:{path}" for path in WHEELS.glob("*.whl") if "micropip" not in path.name]
    await micropip.install(wheels, deps=False)  # It would look for the relay's on the network.
    installed = Path(site.getsitepackages()[0])
    return {str(path.relative_to(installed)): path.read_bytes() for path in installed.rglob("*.py")}


def compiled(path: str, source: bytes) -> bytes:
    # Level 2 drops docstrings. Pyodide reads its own at start-up.
    level = 0 if "pyodide" in path else 2
    return marshal.dumps(compile(source, path, "exec", dont_inherit=True, optimize=level))


def as_pyc(path: str, source: bytes) -> bytes:
    """A source as a .pyc file, of the kind that is trusted without a look at it (PEP 552)."""
    unchecked_hash = (0b01).to_bytes(4, "little")
    header = importlib.util.MAGIC_NUMBER + unchecked_hash + importlib.util.source_hash(source)
    return header + compiled(path, source)


def class_code() -> dict[str, bytes]:
    """Imports what the solo table starts with, and keeps the code that its classes generate."""
    found: dict[str, bytes] = {}

    def keeping(run: Callable[..., object], mode: str) -> Callable[..., object]:
        def keep_and_run(source: str, *names: object) -> object:
            found[source] = marshal.dumps(compile(source, "<string>", mode, dont_inherit=True))
            return run(source, *names)

        return keep_and_run

    vars(dataclasses)["exec"], vars(collections)["eval"] = (
        keeping(exec, "exec"),
        keeping(eval, "eval"),
    )
    importlib.import_module("blackjack._browser.router")
    return found


def write_archive(files: dict[str, bytes]) -> None:
    """Writes the files as one archive, and a gzipped copy of it.

    It is compressed as a whole for the browser to unpack, which is far quicker at that than Python.
    """
    with zipfile.ZipFile(ARCHIVE, "w") as archive:
        for name, data in sorted(files.items()):
            # A bare ZipInfo has a fixed date, so the same sources give the same bytes.
            archive.writestr(zipfile.ZipInfo(name), data)
    PACKED_ARCHIVE.write_bytes(gzip.compress(ARCHIVE.read_bytes(), mtime=0))


async def main() -> None:
    with zipfile.ZipFile(STANDARD_LIBRARY) as archive:
        sources = {name: archive.read(name) for name in archive.namelist() if name.endswith(".py")}
    sources |= await install_app()
    sources["sitecustomize.py"] = Path("tools/in_pyodide/site_start.py").read_bytes()
    sources["main.py"] = Path("py/main.py").read_bytes()

    needed = needed_files(sources, {"main", "sitecustomize", *host.modules_at_start.split()})
    modules = {
        module_name(path): (path.endswith("/__init__.py"), compiled(path, sources[path]))
        for path in sorted(needed - {*IMPORTED_FIRST, "main.py"})
        if not FrozenImporter.find_spec(module_name(path))  # Those are part of Python itself.
    }
    first = {f"{path}c": as_pyc(path, sources[path]) for path in IMPORTED_FIRST}
    write_archive(
        {**first, "modules": marshal.dumps(modules), "class-code": marshal.dumps(class_code())}
    )
