"""The earlier releases, from the repository's history, to compare with and to upgrade from."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from tools.paths import BUILD, NODE_MODULES, ROOT

FIRST, LATEST = RELEASES = ("6973d6a", "d4e097f")


def unpack(commit: str, folder: Path, *paths: str) -> None:
    archive = subprocess.check_output(["git", "archive", commit, *paths], cwd=ROOT)
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)


def built_site(commit: str) -> Path:
    """A release's site, built once with this checkout's packages and those that it has dropped."""
    folder = BUILD / "releases" / commit
    if not (folder / "is-built").exists():
        shutil.rmtree(folder, ignore_errors=True)
        shutil.copytree(BUILD / "wheels", wheels := folder / "build" / "wheels")
        for wheel in (BUILD / "wheelhouse").glob("dacite-*.whl"):
            shutil.copy(wheel, wheels)
        unpack(commit, folder)
        (folder / "node_modules").symlink_to(NODE_MODULES)
        environment = {**os.environ, "PYTHONPATH": str(folder / "py")}
        build = [sys.executable, "-m", "tools.build", ""]
        subprocess.run(build, cwd=folder, env=environment, check=True)
        (folder / "is-built").touch()
    return folder / "dist"


def source(commit: str) -> Path:
    """The folder to put on the import path for a release's `blackjack` package."""
    return built_site(commit).parent / "py"
