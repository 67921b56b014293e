"""Builds, serves, tests and measures Blackjack Coach. Each task does its own set-up."""

import argparse
import hashlib
import importlib.util
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / ("python.exe" if os.name == "nt" else "python")
WHEELS = ROOT / "build" / "wheels"
WHEELHOUSE = ROOT / "build" / "wheelhouse"
REQUIREMENTS = ROOT / "requirements"

# This file keeps to old syntax, so that an old Python gets far enough to be told so.
OLDEST_PYTHON = (3, 11)
OLDEST_NODE = 20


def run(*command: object) -> None:
    words = [str(word) for word in command]
    environment = {**os.environ, "PYTHONPATH": str(ROOT / "py")}
    code = subprocess.run(words, cwd=ROOT, env=environment, check=False).returncode
    if code:
        sys.exit(code)


def check_python() -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Install Python 3.11 or later: https://www.python.org/downloads/")
    if not importlib.util.find_spec("ensurepip"):
        sys.exit("Install Python's venv module (on Debian or Ubuntu: apt install python3-venv).")


def has_node() -> bool:
    node = shutil.which("node")
    version = subprocess.check_output([node, "--version"], text=True) if node else "v0"
    return int(version.lstrip("v").split(".")[0]) >= OLDEST_NODE and bool(shutil.which("npm"))


def run_if_changed(stamp: Path, inputs: "list[Path]", *command: object) -> None:
    """Once set up, no task needs the network again until one of `inputs` changes."""
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in inputs)).hexdigest()
    if not stamp.exists() or stamp.read_text() != digest:
        print(f"Installing from {inputs[0].relative_to(ROOT)}", flush=True)
        run(*command)
        stamp.write_text(digest)


def install_requirements(*names: str) -> None:
    """Installs the first, which includes the others."""
    if not PYTHON.exists():
        run(sys.executable, "-m", "venv", VENV)
    files = [REQUIREMENTS / f"{name}.txt" for name in names]
    run_if_changed(
        VENV / f"{names[0]}.stamp", files, PYTHON, "-m", "pip", "install", "-qr", files[0]
    )


def set_up_build() -> None:
    if not has_node():
        sys.exit(f"Install Node.js {OLDEST_NODE} or later, with npm: https://nodejs.org/")
    install_requirements("build", "relay")
    npm_ci = (shutil.which("npm"), "ci", "--no-audit", "--no-fund", "--loglevel=error")
    run_if_changed(ROOT / "node_modules" / ".stamp", [ROOT / "package-lock.json"], *npm_ci)
    # Any platform's MarkupSafe will do: the build drops its optional C part.
    for_pyodide = ("--python-version=3.14", "--platform=manylinux2014_x86_64", "--no-deps")
    pins = REQUIREMENTS / "browser.txt"
    download = (PYTHON, "-m", "pip", "download", "-qr", pins, "-d", WHEELS, *for_pyodide)
    run_if_changed(WHEELS / ".stamp", [pins], *download)


def set_up_checks() -> None:
    set_up_build()
    install_requirements("test", "build", "relay", "releases")
    run(PYTHON, "-m", "tools.chromium")
    # The tests install the product afresh, and may have no network.
    pins = [REQUIREMENTS / f"{name}.txt" for name in ("build", "releases", "relay")]
    download = (PYTHON, "-m", "pip", "download", "-qr", pins[0], "-r", pins[1], "-d", WHEELHOUSE)
    run_if_changed(WHEELHOUSE / ".stamp", pins, *download)


def set_up_for_browsers() -> None:
    set_up_checks()
    install_requirements("selenium")


def build(relay_url: str = "") -> None:
    set_up_build()
    run(PYTHON, "-m", "tools.build", relay_url)


def wheel() -> None:
    build()
    run(PYTHON, "-m", "hatchling", "build", "--target=wheel", "--directory", ROOT / "build")


def become_relay(*arguments: object) -> None:
    """In this process's place, so that a signal to stop reaches it."""
    command = [str(word) for word in (PYTHON, "-m", "relay", *arguments)]
    if os.name == "nt":
        run(*command)
    else:
        os.chdir(ROOT)
        os.execv(PYTHON, command)


def test(pytest_arguments: "list[str]") -> None:
    set_up_checks()
    run(BIN / "ruff", "check")
    run(BIN / "ruff", "format", "--check")
    run(BIN / "mypy")
    run(BIN / "lint-imports")
    build()
    run(PYTHON, "-m", "pytest", "--numprocesses=2", "--dist=worksteal", *pytest_arguments)


def test_browsers(pytest_arguments: "list[str]") -> None:
    set_up_for_browsers()
    build()
    run(PYTHON, "-m", "pytest", "tests/other_browsers", *pytest_arguments)


def bench(arguments: "list[str]") -> None:
    set_up_checks()
    build()
    run(PYTHON, "-m", "tools.bench", *arguments)


def pictures() -> None:
    set_up_checks()
    build()
    run(PYTHON, "-m", "tools.pictures")


def main() -> None:
    check_python()
    from relay.options import add_options

    parser = argparse.ArgumentParser(description=__doc__)
    tasks = parser.add_subparsers(dest="task", required=True)
    add_options(tasks.add_parser("serve", help="build the site, and serve it with the relay"))
    add_options(tasks.add_parser("relay", help="run the relay alone"))
    tasks.add_parser("build", help="write the site to dist/").add_argument(
        "--relay", default="", metavar="URL", help="default: the site's own address"
    )
    tasks.add_parser("wheel", help="write the installable wheel to build/")
    tasks.add_parser("test", help="run every check; further arguments go to pytest")
    tasks.add_parser("test-browsers", help="run the tests in Firefox, WebKitGTK and LibreOffice")
    tasks.add_parser("bench", help="measure against the targets; see bench --help", add_help=False)
    tasks.add_parser("pictures", help="take the manual's pictures again")
    tasks.add_parser("setup", help="only install what the other tasks need")
    options, rest = parser.parse_known_args()
    if options.task == "test":
        test(rest)
    elif options.task == "test-browsers":
        test_browsers(rest)
    elif options.task == "bench":
        bench(rest)
    elif rest:
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    elif options.task == "serve":
        build()
        become_relay("--site", ROOT / "dist", *sys.argv[2:])
    elif options.task == "relay":
        install_requirements("relay")
        become_relay(*sys.argv[2:])
    elif options.task == "build":
        build(options.relay)
    elif options.task == "wheel":
        wheel()
    elif options.task == "pictures":
        pictures()
    else:
        set_up_for_browsers()


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
