"""Builds the site, unless nothing that goes into it has changed."""

import shutil
import sys
from concurrent.futures import ThreadPoolExecutor

from relay.preview import WORKER
from tools.build.brotli import write_brotli_copies
from tools.build.figures import write_figures
from tools.build.notices import write_notices
from tools.build.offline import draw_icons, write_service_worker
from tools.build.page import write_index
from tools.build.preview import write_preview
from tools.build.relay_url import socket_url
from tools.build.stamp import fingerprint
from tools.build.styles import write_styles
from tools.build.vendor import copy_cards, copy_runtime
from tools.build.wheels import gather_wheels
from tools.paths import BUILD, DIST, ROOT
from tools.pyodide_runner import run_in_pyodide

_INPUTS = (
    "LICENSE",
    "index.html",
    "package-lock.json",
    "pyproject.toml",
    "pyscript.toml",
    "py/**/*.py",
    "relay/preview.py",
    "requirements/*",
    "tools/**/*.py",
    "tools/*.mjs",
    "web/**/*.*",
)


def build(relay: str, public_url: str = "") -> None:
    stamp, inputs = BUILD / "site.stamp", fingerprint(_INPUTS, f"{relay} {public_url}")
    if (DIST / "index.html").exists() and stamp.exists() and stamp.read_text() == inputs:
        return
    print("Building dist/", flush=True)
    shutil.rmtree(DIST, ignore_errors=True)
    written_later = shutil.ignore_patterns("*.html", "styles", WORKER)
    shutil.copytree(ROOT / "web", DIST / "web", ignore=written_later)
    shutil.copy(ROOT / "pyscript.toml", DIST)
    shutil.copy(ROOT / "py" / "main.py", DIST)
    copy_runtime()
    copy_cards()
    draw_icons()
    write_figures()
    with ThreadPoolExecutor() as meanwhile:
        compressing = meanwhile.submit(write_brotli_copies)
        gather_wheels()
        run_in_pyodide("tools/in_pyodide/bundle.py")
        compressing.result()
    write_styles()
    write_index(relay)
    write_preview(public_url)
    write_notices()
    write_service_worker(DIST)
    stamp.write_text(inputs)


if __name__ == "__main__":  # The processes that work out the figures may import this module.
    try:
        relay_url = socket_url(sys.argv[1]) if sys.argv[1] else ""
    except ValueError as error:
        sys.exit(f"--relay: {error}")
    build(relay_url, *sys.argv[2:])
