"""Installs the app with micropip, and writes it out compiled, with all that it imports.

Compiling is most of Pyodide's start-up, and bytecode only suits the Python that made it, so this
runs in the very Pyodide that the site ships. It writes two files: python.bin has all that the solo
table can import, and features.bin has the rest, which the first hand needn't wait for.
"""

import ast
import gzip
import importlib.util
import marshal
import site
import sys
import zipfile
from importlib.machinery import FrozenImporter
from pathlib import Path

import host

from tools.in_pyodide.needed_modules import module_name, needed_files

WHEELS = Path("build/pure-wheels").resolve()
STANDARD_LIBRARY = next(path for path in sys.path if path.endswith(".zip"))
PYSCRIPT_SOURCES = Path("/pyscript")  # tools/pyodide.mjs mounts it.
ARCHIVE = Path("build/python.zip")
FEATURES = Path("build/features.code")
# Not named .gz, which some hosts would have the browser unpack before the page does.
PACKED = {ARCHIVE: Path("dist/python.bin"), FEATURES: Path("dist/features.bin")}

SOLO_PAGE = "blackjack._solo.page"
IMPORT_FEATURES = ("blackjack", "blackjack._app.pages", "blackjack._browser.kits")
"""The modules that import other features on first use."""

IMPORTED_FIRST = (
    "encodings/__init__.py",
    "encodings/aliases.py",
    "encodings/utf_8.py",
    "importlib/__init__.py",
    "sitecustomize.py",
)
"""Python takes these from the archive itself. site_start.py finds all the others."""


async def install_app() -> dict[str, bytes]:
    """Installs the app and its dependencies, and returns their sources by path."""
    with zipfile.ZipFile(next(WHEELS.glob("micropip-*"))) as wheel:
        wheel.extractall("/tmp/micropip")
    sys.path.append("/tmp/micropip")
    import micropip

    wheels = [f"emfs:{path}" for path in WHEELS.glob("*.whl") if "micropip" not in path.name]
    await micropip.install(wheels, deps=False)  # It would look for the relay's on the network.
    return sources_in(Path(site.getsitepackages()[0]))


def sources_in(folder: Path) -> dict[str, bytes]:
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*.py")}


def compiled(path: str, source: bytes) -> bytes:
    """A module's code, without its docstrings or its functions' annotations.

    Pyodide keeps both, since it reads its own at start-up.
    """
    if "pyodide" in path:
        return marshal.dumps(compile(source, path, "exec", dont_inherit=True, optimize=0))
    tree = ast.parse(source)
    drop_annotations(tree)
    return marshal.dumps(compile(tree, path, "exec", dont_inherit=True, optimize=2))


def drop_annotations(node: ast.AST) -> None:
    """Drops functions' annotations, which compile to code. Classes keep theirs, for the codec."""
    if isinstance(node, ast.FunctionDef):
        node.returns = None
    elif isinstance(node, ast.arg):
        node.annotation = None
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.expr):
            drop_annotations(child)


def is_part_of_python(name: str) -> bool:
    """Whether the interpreter has a module built in. It has importlib's under other names."""
    return bool(FrozenImporter.find_spec(name)) or name.startswith("importlib._bootstrap")


def as_pyc(path: str, source: bytes) -> bytes:
    """A .pyc file of the kind that is trusted without a look at its source (PEP 552)."""
    unchecked_hash = (0b01).to_bytes(4, "little")
    header = importlib.util.MAGIC_NUMBER + unchecked_hash + importlib.util.source_hash(source)
    return header + compiled(path, source)


def write_archive(code: bytes, files: dict[str, bytes]) -> None:
    """Writes `code` and then a zip file of `files`, which Python finds from its end."""
    ARCHIVE.write_bytes(code)
    with zipfile.ZipFile(ARCHIVE, "a") as archive:
        for name, data in sorted(files.items()):
            # A bare ZipInfo has a fixed date, so the same sources give the same bytes.
            archive.writestr(zipfile.ZipInfo(name), data)


async def main() -> None:
    with zipfile.ZipFile(STANDARD_LIBRARY) as archive:
        sources = {name: archive.read(name) for name in archive.namelist() if name.endswith(".py")}
    # PyScript writes its package out as source at each start. Compiled, it is found first.
    pyscript = sources_in(PYSCRIPT_SOURCES)
    sources |= pyscript | await install_app()
    sources["sitecustomize.py"] = Path("tools/in_pyodide/site_start.py").read_bytes()
    sources["main.py"] = Path("py/main.py").read_bytes()

    roots = {"main", "sitecustomize", *map(module_name, pyscript), *host.modules_at_start.split()}
    for_solo = needed_files(sources, {*roots, SOLO_PAGE}, stop_at=IMPORT_FEATURES)
    solo, features, index = bytearray(), bytearray(), {}
    for path in sorted(needed_files(sources, roots) - {*IMPORTED_FIRST, "main.py"}):
        if not is_part_of_python(name := module_name(path)):
            module, code = compiled(path, sources[path]), solo if path in for_solo else features
            index[name] = (path.endswith("/__init__.py"), code is features, len(code), len(module))
            code += module
    first = {f"{path}c": as_pyc(path, sources[path]) for path in IMPORTED_FIRST}
    write_archive(bytes(solo), {**first, "index": marshal.dumps(index)})
    FEATURES.write_bytes(features)
    # Each is compressed as a whole, since the browser unpacks far faster than Python does.
    for plain, packed in PACKED.items():
        packed.write_bytes(gzip.compress(plain.read_bytes(), mtime=0))
