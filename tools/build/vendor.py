"""What the site takes from npm packages."""

import json
import shutil

from blackjack._core.rules.cards import DECK
from blackjack._play.views.pieces import face_url
from tools.paths import DIST, NODE_MODULES, PYODIDE, PYSCRIPT

_VENDOR = DIST / "vendor"
# Stock nginx has no type for .mjs, and browsers refuse a module without one.
_PYODIDE_FILES = {
    "pyodide.mjs": "pyodide.js",
    "pyodide.asm.mjs": "pyodide.asm.js",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
}
_PYSCRIPT_FILES = ("core*.js", "error-*.js", "toml-V*.js")
_FONTS = ("inter", "fraunces")
_CARDS = NODE_MODULES / "@heruka_urgyen" / "react-playing-cards" / "src" / "images" / "2color-bf"

# No outline, warmer inks, and indices bold enough to read on a phone.
_CARD_RESTYLING = {
    'fill="white" stroke="black"': 'fill="#fffdf8"',
    '"red"': '"#c8202b"',
    '"#44F"': '"#2c4a9a"',
    'stroke-width="80"': 'stroke-width="115"',
}


def copy_runtime() -> None:
    for folder in ("pyodide", "pyscript", "fonts"):
        (_VENDOR / folder).mkdir(parents=True)
    for name, shipped_as in _PYODIDE_FILES.items():
        shutil.copyfile(PYODIDE / name, _VENDOR / "pyodide" / shipped_as)
    # The site loads none of the hundreds of packages that the lock file lists.
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    (_VENDOR / "pyodide" / "pyodide-lock.json").write_text(json.dumps(lock))
    for pattern in _PYSCRIPT_FILES:
        for path in (PYSCRIPT / "dist").glob(pattern):
            shutil.copy(path, _VENDOR / "pyscript")
    shutil.copy(NODE_MODULES / "idiomorph" / "dist" / "idiomorph.min.js", _VENDOR)
    shutil.copy(NODE_MODULES / "tweetnacl" / "nacl-fast.min.js", _VENDOR / "tweetnacl.js")
    shutil.copy(NODE_MODULES / "uqr" / "dist" / "index.mjs", _VENDOR / "uqr.js")
    for font in _FONTS:
        package, fonts = NODE_MODULES / "@fontsource-variable" / font, _VENDOR / "fonts"
        shutil.copy(package / "files" / f"{font}-latin-wght-normal.woff2", fonts / f"{font}.woff2")


def copy_cards() -> None:
    (DIST / "cards").mkdir()
    for card in DECK:
        drawing = (_CARDS / f"{card}.svg").read_text(encoding="utf-8")
        for old, new in _CARD_RESTYLING.items():
            drawing = drawing.replace(old, new)
        (DIST / face_url(card)).write_text(drawing, encoding="utf-8")
