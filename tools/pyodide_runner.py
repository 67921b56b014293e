"""Running a script inside Pyodide, under Node."""

import subprocess

from tools.paths import ROOT


def run_in_pyodide(script: str, *arguments: str, built: bool = False) -> str:
    """What the script printed. tools/pyodide.mjs says what `built` means."""
    command = ["node", "tools/pyodide.mjs", *["--built"] * built, script, *arguments]
    return subprocess.check_output(command, cwd=ROOT, encoding="utf-8")
