"""Installs the app with micropip, and writes it and the standard library out compiled.

Compiling is most of Pyodide's start-up, and bytecode only suits the Python that made it, so this
runs in the very Pyodide that the site ships.
"""

import importlib.util
import json
import marshal
import site
import sys
import zipfile
from pathlib import Path

import host

from tools.in_pyodide.needed_modules import needed_files

WHEELS = Path("build/pure-wheels").resolve()
STANDARD_LIBRARY = next(path for path in sys.path if path.endswith(".zip"))


async def install_app() -> dict[str, bytes]:
    """The sources that micropip installed, by path."""
    with zipfile.ZipFile(next(WHEELS.glob("micropip-*"))) as wheel:
        wheel.extractall("/tmp/micropip")
    sys.path.append("/tmp/micropip")
    import micropip

    wheels = [f"emfs:{path}" for path in WHEELS.glob("*.whl") if "micropip" not in path.name]
    # The dependencies go first, or micropip would look for them on the network.
    for wheel_url in sorted(wheels, key=lambda url: ("blackjack" in url, "htpy" in url)):
        await micropip.install(wheel_url)
    installed = Path(site.getsitepackages()[0])
    return {str(path.relative_to(installed)): path.read_bytes() for path in installed.rglob("*.py")}


def compiled(path: str, source: bytes) -> bytes:
    """A .pyc of the kind that is trusted without a look at its source (PEP 552)."""
    unchecked_hash = (0b01).to_bytes(4, "little")
    # Level 2 drops docstrings. Pyodide reads its own at start-up.
    level = 0 if "pyodide" in path else 2
    code = marshal.dumps(compile(source, path, "exec", dont_inherit=True, optimize=level))
    return importlib.util.MAGIC_NUMBER + unchecked_hash + importlib.util.source_hash(source) + code


def write_zip(path: str, files: dict[str, bytes]) -> None:
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in sorted(files.items()):
            # A bare ZipInfo has a fixed date, so the same sources give the same bytes.
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, 9)


async def main() -> None:
    app = await install_app()
    pyscript = {
        f"pyscript/{name}": source.encode()
        for name, source in json.loads(host.pyscript_files).items()
    }
    with zipfile.ZipFile(STANDARD_LIBRARY) as archive:
        standard = {name: archive.read(name) for name in archive.namelist() if name.endswith(".py")}
    standard["sitecustomize.py"] = Path("tools/in_pyodide/site_start.py").read_bytes()

    sources = standard | app | pyscript | {"main.py": Path("py/main.py").read_bytes()}
    needed = needed_files(
        sources, {"main", "pyscript", "sitecustomize", *host.modules_at_start.split()}
    )

    def compile_needed(files: dict[str, bytes]) -> dict[str, bytes]:
        return {f"{path}c": compiled(path, files[path]) for path in needed & files.keys()}

    write_zip("dist/vendor/pyodide/python_stdlib.zip", compile_needed(standard))
    write_zip("dist/app.zip", compile_needed(app | pyscript))
