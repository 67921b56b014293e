"""Has hatchling put the relay and the built site into the wheel, beside the library."""

import subprocess
import sys
from pathlib import Path
from runpy import run_path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

_PACKAGE = "blackjack_relay"


class WholeProduct(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        files = {path: path.name for path in root.glob("relay/*.py")}
        # Only building the site takes Node. The library must install without it.
        if run_path(str(root / "tasks.py"))["has_node"]():
            subprocess.run([sys.executable, root / "tasks.py", "build"], check=True)
            files |= {
                path: path.relative_to(root).as_posix()
                for path in root.glob("dist/**/*.*")
                if not path.name.endswith((".whl", ".tar.gz"))  # Packaging tools write there too.
            }
        else:
            self.app.display_warning("Node.js 20 or later is missing, so the site is left out.")
        for path, name in files.items():
            build_data["force_include"][str(path)] = f"{_PACKAGE}/{name}"
