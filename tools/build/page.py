"""index.html, with the empty table already drawn so that it shows before Python has loaded."""

import json
import re

from blackjack._core.rules.setup import HOUSE_GAME
from blackjack._play.screen import DealtScreen
from blackjack._play.views import glossary, guide
from blackjack._services.figures.figures import CHARTS, EFFECTS
from blackjack._services.games.games import Games
from blackjack._shell.html import as_html
from blackjack._solo.screen import SoloScreen
from blackjack._solo.views import regions
from tools.build.figures import prebuilt_figures
from tools.build.offline import integrity
from tools.build.relay_url import pointed_at
from tools.paths import DIST, ROOT

_DOWNLOADS = (
    "vendor/pyodide/pyodide.asm.wasm",
    "python.bin",
    "pyscript.toml",
    "main.py",
    "features.bin",
)
_MODULES = (
    "vendor/pyodide/*.js",
    "vendor/pyscript/*.js",
    "web/controls.js",
    "web/storage.js",
    "web/database.js",
    "web/device.js",
    "web/early-deal.js",
    "web/features.js",
    "web/interpreter.js",
    "web/motion.js",
    "web/soon.js",
    "web/sounds.js",
    "web/pyscript.js",
)
# Pyodide imports this module by its .mjs name, which vendor.py has changed.
_IMPORT_MAP = json.dumps(
    {"imports": {"./vendor/pyodide/pyodide.asm.mjs": "./vendor/pyodide/pyodide.asm.js"}}
)


def write_index(relay: str) -> None:
    parts = regions(SoloScreen(DealtScreen(loading=True))) | guide.regions(
        Games().named(HOUSE_GAME)
    )
    parts |= {"downloads": _downloads(), "modules": _modules(), "charts": _charts()}
    parts |= as_html({"meanings": glossary.meanings()})
    how_to_play = (ROOT / "web" / "how-to-play.html").read_text(encoding="utf-8")
    parts["how-to-play"] = _filled(how_to_play, parts)
    template = (ROOT / "index.html").read_text(encoding="utf-8")
    page = _filled(_with_import_map(template), parts)
    page = pointed_at(relay, page) if relay else page
    (DIST / "index.html").write_text(page, encoding="utf-8")


def _filled(template: str, parts: dict[str, str]) -> str:
    return re.sub(r"<!-- build: ([\w-]+) -->", lambda marker: parts[marker[1]], template)


def _with_import_map(page: str) -> str:
    """Adds the import map, and its hash to the policy, since a map has to be an inline script."""
    page = page.replace(
        "script-src 'self'", f"script-src 'self' '{integrity(_IMPORT_MAP.encode())}'"
    )
    script = f'<script type="importmap">{_IMPORT_MAP}</script>'
    return page.replace("<!-- build: import-map -->", script)


def _downloads() -> str:
    """The files that Python runs from, with their sizes for the progress bar."""
    sizes = {path: (DIST / path).stat().st_size for path in _DOWNLOADS}
    return f'<script id="downloads" type="application/json">{json.dumps(sizes)}</script>'


def _charts() -> str:
    """The offered games' charts and effects of removal, so that a table waits for no figures."""
    texts = json.loads(prebuilt_figures())
    charts = {key: text for key, text in texts.items() if key.startswith((CHARTS, EFFECTS))}
    return f'<script id="charts" type="application/json">{json.dumps(charts)}</script>'


def _modules() -> str:
    """Links that preload the modules which the browser would otherwise find one by one."""
    return "\n    ".join(
        f'<link rel="modulepreload" href="{path.relative_to(DIST).as_posix()}">'
        for pattern in _MODULES
        for path in sorted(DIST.glob(pattern))
    )
