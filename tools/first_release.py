"""The first release, from the repository's history, to compare with and to upgrade from."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from tools.paths import BUILD, NODE_MODULES, ROOT

COMMIT = "6973d6a"


def unpack(folder: Path, *paths: str) -> None:
    archive = subprocess.check_output(["git", "archive", COMMIT, *paths], cwd=ROOT)
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)


def build_site(folder: Path) -> Path:
    """With this checkout's packages, which are still the versions that it was released with."""
    unpack(folder)
    (folder / "node_modules").symlink_to(NODE_MODULES)
    shutil.copytree(BUILD / "wheels", folder / "build" / "wheels")
    environment = {**os.environ, "PYTHONPATH": str(folder / "py")}
    subprocess.run(
        [sys.executable, "-m", "tools.build", ""], cwd=folder, env=environment, check=True
    )
    return folder / "dist"
