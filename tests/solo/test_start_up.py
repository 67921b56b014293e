import subprocess
import sys

from tools.paths import ROOT

_LIST_PACKAGES = """
import sys
from unittest.mock import MagicMock

sys.modules |= dict.fromkeys(("pyodide", "pyodide.ffi", "pyscript", "pyscript.ffi"), MagicMock())
import main
from blackjack._app.pages import page_at

page_at("")

print(*{name.split(".")[1] for name in sys.modules if name.startswith("blackjack.")})
"""


def test_start_up_loads_no_other_feature():
    loaded = subprocess.check_output([sys.executable, "-c", _LIST_PACKAGES], cwd=ROOT / "py")
    packages = {"_browser", "_app", "_services", "_solo", "_play", "_shell", "_core"}
    assert set(loaded.decode().split()) == packages
