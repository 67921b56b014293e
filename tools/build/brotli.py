"""Brotli copies of the runtime's files, which the server sends to browsers that take them."""

import hashlib
import subprocess
from pathlib import Path

from tools.paths import BUILD, DIST, ROOT

# Brotli would save little on the rest, which also changes from build to build.
_RUNTIME = ("vendor/pyodide/pyodide.asm.*", "vendor/pyscript/core-*.js")


def write_brotli_copies() -> None:
    for file in [file for pattern in _RUNTIME for file in DIST.glob(pattern)]:
        file.with_name(f"{file.name}.br").write_bytes(_compressed(file))


def _compressed(file: Path) -> bytes:
    """The file as Brotli. That takes up to half a minute, so it is kept by the file's contents."""
    kept = BUILD / "brotli" / hashlib.sha256(file.read_bytes()).hexdigest()
    if not kept.exists():
        data = subprocess.check_output(["node", ROOT / "tools" / "brotli.mjs", file])
        kept.parent.mkdir(parents=True, exist_ok=True)
        (partial := kept.with_suffix(".partial")).write_bytes(data)
        partial.replace(kept)
    return kept.read_bytes()
