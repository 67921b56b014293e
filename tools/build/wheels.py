"""The wheels that micropip installs."""

import os
import re
import shutil
import zipfile
from collections.abc import Iterator
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

from tools.paths import BUILD, ROOT

_DOWNLOADED = BUILD / "wheels"
_PURE = BUILD / "pure-wheels"
_PURE_TAG = "py3-none-any"


def gather_wheels() -> None:
    shutil.rmtree(_PURE, ignore_errors=True)
    _PURE.mkdir()
    os.environ["HATCH_BUILD_NO_HOOKS"] = "1"  # This wheel is for the site, and can't hold it.
    list(WheelBuilder(str(ROOT)).build(directory=str(_PURE), versions=["standard"]))
    for name, version, wheel in pinned_wheels():
        _copy_python_only(wheel, _PURE / f"{name}-{version}-{_PURE_TAG}.whl")


def pinned_wheels() -> Iterator[tuple[str, str, Path]]:
    pins = (ROOT / "requirements" / "browser.txt").read_text().lower()
    for name, version in re.findall(r"^(\w+)==(\S+)", pins, re.MULTILINE):
        yield name, version, next(_DOWNLOADED.glob(f"{name}-{version}-*.whl"))


def _copy_python_only(wheel: Path, copy: Path) -> None:
    """Copies a wheel without its C extensions.

    PyPI has no MarkupSafe wheel for Pyodide, but it runs as well without its C speed-ups.
    """
    with zipfile.ZipFile(wheel) as source, zipfile.ZipFile(copy, "w") as target:
        for name in source.namelist():
            if not name.endswith(".so"):
                target.writestr(name, source.read(name))
