"""What makes the site an installable app: its icons and its service worker."""

import hashlib
import json
import subprocess
from base64 import b64encode
from pathlib import Path

from relay.preview import PICTURE, WORKER
from tools.paths import DIST, ROOT

_ICON_SIZES = ("180", "192", "512")


def draw_icons() -> None:
    (DIST / "icons").mkdir()
    script, icon = ROOT / "tools" / "icons.mjs", ROOT / "web" / "icon.svg"
    subprocess.run(["node", script, icon, DIST / "icons", *_ICON_SIZES], check=True)


def write_service_worker(site: Path) -> None:
    """Writes the service worker, with a list of the files that pages use. Call it last."""
    template = (ROOT / "web" / WORKER).read_text(encoding="utf-8")
    files = {
        path.relative_to(site).as_posix(): integrity(path.read_bytes())
        for path in sorted(site.rglob("*"))
        if path.is_file() and path.name not in (WORKER, PICTURE) and path.suffix != ".br"
    }
    files[""] = files.pop("index.html")  # Some hosts redirect the name to its folder.
    version = hashlib.sha256((template + json.dumps(files)).encode()).hexdigest()[:16]
    contents = json.dumps({"version": version, "files": files}, indent=2)
    worker = template.replace("{ /* build: contents */ }", contents)
    (site / WORKER).write_text(worker, encoding="utf-8")


def integrity(data: bytes) -> str:
    """The hash of `data`, as `fetch` and a content security policy take it."""
    return f"sha256-{b64encode(hashlib.sha256(data).digest()).decode()}"
