import socket
import subprocess
import sys

from tools.in_pyodide.needed_modules import needed_files
from tools.paths import ROOT


def run(*arguments, **options):
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=60, **options)


def test_a_missing_node_gets_one_line(tmp_path):
    result = run("tasks.py", "serve", env={"PATH": str(tmp_path)})
    assert result.returncode == 1
    assert result.stderr == "Install Node.js 20 or later, with npm: https://nodejs.org/\n"


def test_a_port_in_use_gets_one_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run("-m", "relay", "--no-stun", "--port", taken.getsockname()[1])
    (line,) = result.stderr.splitlines()
    assert "Choose another with --port" in line


def test_the_build_keeps_what_imports_lead_to():
    sources = {
        "app/__init__.py": b"",
        "app/main.py": b"from . import part\ndef later():\n import lazy, pdb",
        "app/part.py": b"import email\nif __name__ == '__main__':\n import unused",
        **dict.fromkeys(["lazy.py", "pdb.py", "email/__init__.py", "unused.py"], b""),
    }
    assert sources.keys() - needed_files(sources, ["app.main"]) == {"pdb.py", "unused.py"}
