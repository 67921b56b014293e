import os
import shutil
import socket
import subprocess
import sys
from contextlib import nullcontext
from itertools import pairwise

import pytest

import tasks
from tools.in_pyodide.needed_modules import needed_files
from tools.paths import DIST, ROOT

pytestmark = pytest.mark.real_time


def run(*arguments, **options):
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=60, **options)


def test_a_missing_node_gets_one_line(tmp_path):
    result = run("tasks.py", "serve", env={"PATH": str(tmp_path)})
    assert result.returncode == 1
    assert result.stderr == "Install Node.js 20 or later, with npm: https://nodejs.org/\n"


@pytest.mark.parametrize("codes", [(0, 0), (1, 0), (0, 1)])
def test_two_commands_run_together_are_both_shown_and_either_can_fail(codes, capfd):
    first, second = (
        [sys.executable, "-c", f"print({name!r}); raise SystemExit({code})"]
        for name, code in zip(("first", "second"), codes, strict=True)
    )
    with pytest.raises(SystemExit, match="failed") if any(codes) else nullcontext():
        tasks.run_together(first, second)
    assert capfd.readouterr().out.split() == ["first", "second"]


def test_a_port_in_use_gets_one_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run("-m", "relay", "--no-stun", "--port", taken.getsockname()[1])
    (line,) = result.stderr.splitlines()
    assert "is already in use. Choose another with --port" in line


def test_an_environment_variable_chooses_the_browser():
    def chosen(name):
        show = "from tools.chromium import ON_PATH; print(ON_PATH)"
        return run("-c", show, env={**os.environ, "CHROMIUM": name})

    assert chosen(sys.executable).stdout == f"{sys.executable}\n"
    assert chosen("no-browser").stderr == "$CHROMIUM is 'no-browser', which is no program.\n"


def test_actionlint_accepts_the_workflow():
    actionlint = shutil.which("actionlint") or pytest.skip("actionlint is not installed")
    result = subprocess.run([actionlint, ROOT / ".github/workflows/pages.yml"], capture_output=True)
    assert (result.returncode, result.stdout) == (0, b"")


@pytest.mark.site
def test_the_site_has_a_notice_for_all_that_it_bundles():
    notices = (DIST / "notices.txt").read_text(encoding="utf-8-sig").lower()
    vendored = [path.name.split(".")[0] for path in DIST.glob("vendor/*") if path.name != "fonts"]
    fonts = [path.stem for path in DIST.glob("vendor/fonts/*")]
    titles = [line for above, line in pairwise(notices.splitlines()) if above.startswith("=" * 99)]
    for name in (*vendored, *fonts, "python", "card faces", "htpy", "markupsafe"):
        assert any(name in title for title in titles), name
    for licence in ("mozilla public license", "python software foundation license", "apache"):
        assert licence in notices


def test_the_build_keeps_what_imports_lead_to():
    sources = {
        "app/__init__.py": b"",
        "app/main.py": b"from . import part\ndef later():\n import lazy, pdb",
        "app/part.py": b"import email\nif __name__ == '__main__':\n import unused",
        **dict.fromkeys(["lazy.py", "pdb.py", "email/__init__.py", "unused.py"], b""),
    }
    assert sources.keys() - needed_files(sources, ["app.main"]) == {"pdb.py", "unused.py"}
    at_first = needed_files(sources, ["app.main"], stop_at=["app.main"])
    assert sources.keys() - at_first == {"pdb.py", "unused.py", "lazy.py"}
