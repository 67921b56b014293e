"""notices.txt: the licences of all that the site bundles, taken from the packages themselves."""

import json
import re
import zipfile
from collections.abc import Iterator
from importlib.metadata import distribution
from typing import Any

from tools.build.wheels import pinned_wheels
from tools.paths import DIST, NODE_MODULES, PYSCRIPT, ROOT

_NPM_PACKAGES = (
    "@pyscript/core",
    "idiomorph",
    "tweetnacl",
    "uqr",
    "@fontsource-variable/fraunces",
    "@fontsource-variable/inter",
)

_CARDS = """\
By Adrian Kennard, https://www.me.uk/cards/, who gave them to the public domain (CC0 1.0).
Their colours and outlines are changed here."""

_PYODIDE = """\
Unchanged. Its source is at https://github.com/pyodide/pyodide.

It is built with Emscripten and musl (MIT), and holds CPython with the libraries that CPython uses:
bzip2, Expat, HACL*, libffi, libmpdec, SQLite, xz, zlib and Zstandard. Their notices are at
https://github.com/emscripten-core/emscripten/blob/main/LICENSE and
https://docs.python.org/3/license.html."""

_PYTHON = """\
Copyright (c) 2001 Python Software Foundation. All Rights Reserved.
The standard library is shipped compiled, without the modules that the site doesn't use."""


def write_notices() -> None:
    rule = "=" * 100
    notices = (f"{rule}\n{title}\n{rule}\n\n{text.strip()}\n" for title, text in _notices())
    # The mark tells a browser the encoding, where the host doesn't.
    (DIST / "notices.txt").write_text("\n\n".join(notices), encoding="utf-8-sig")


def _notices() -> Iterator[tuple[str, str]]:
    yield "Blackjack Coach", (ROOT / "LICENSE").read_text(encoding="utf-8")
    yield "The card faces", _CARDS
    # Pyodide's package has no licence files. These two have the same licences, word for word.
    yield _title_of("pyodide"), f"{_PYODIDE}\n\n{_npm_licence('axe-core')}"
    python_licence = distribution("typing_extensions").read_text("licenses/LICENSE")
    yield "Python (PSF-2.0)", f"{_PYTHON}\n\n{python_licence}"
    for package in (*_NPM_PACKAGES, *_inside_pyscript()):
        yield _title_of(package), _npm_licence(package)
    for name, version, wheel in pinned_wheels():
        if name != "micropip":  # It only runs in the build.
            with zipfile.ZipFile(wheel) as archive:
                (licence,) = (one for one in archive.namelist() if "/licenses/LICENSE" in one)
                yield f"{name} {version}", archive.read(licence).decode()


def _inside_pyscript() -> list[str]:
    """The npm packages that PyScript's own build has merged into it."""
    (source_map,) = PYSCRIPT.glob("dist/core-*.js.map")
    sources = "\n".join(json.loads(source_map.read_bytes())["sources"])
    return sorted(set(re.findall(r".*node_modules/((?:@[^/]+/)?[^/]+)", sources)))


def _about(package: str) -> Any:
    return json.loads((NODE_MODULES / package / "package.json").read_bytes())


def _title_of(package: str) -> str:
    about = _about(package)
    return f"{package} {about['version']} ({about['license']})"


def _npm_licence(package: str) -> str:
    for path in (NODE_MODULES / package).glob("LICENSE*"):
        return path.read_text(encoding="utf-8")
    about = _about(package)
    return f"By {about['author']}, under https://spdx.org/licenses/{about['license']}.html"
