"""The wheels that micropip installs."""

import re
import shutil
import zipfile
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

from tools.paths import BUILD, ROOT

_DOWNLOADED = BUILD / "wheels"
_PURE = BUILD / "pure-wheels"
_PURE_TAG = "py3-none-any"


def gather_wheels() -> None:
    shutil.rmtree(_PURE, ignore_errors=True)
    _PURE.mkdir()
    list(WheelBuilder(str(ROOT)).build(directory=str(_PURE), versions=["standard"]))
    pins = (ROOT / "requirements" / "browser.txt").read_text().lower()
    for name, version in re.findall(r"^(\w+)==(\S+)", pins, re.MULTILINE):
        wheel = next(_DOWNLOADED.glob(f"{name}-{version}-*.whl"))
        _copy_python_only(wheel, _PURE / f"{name}-{version}-{_PURE_TAG}.whl")


def _copy_python_only(wheel: Path, copy: Path) -> None:
    """PyPI has no MarkupSafe wheel for Pyodide, but it runs as well without its C speed-ups."""
    with zipfile.ZipFile(wheel) as source, zipfile.ZipFile(copy, "w") as target:
        for name in source.namelist():
            if not name.endswith(".so"):
                target.writestr(name, source.read(name))
