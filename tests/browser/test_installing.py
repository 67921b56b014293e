"""The product installed outside the checkout, from what `tasks.py setup` has downloaded."""

import os
import socket
import subprocess
import sys

import pytest
from hatchling.builders.wheel import WheelBuilder

from tests.browser.party import Party, play_a_round
from tests.friends.stacking import all_get_a_turn
from tests.sweeps import swept
from tools.paths import BUILD, ROOT
from tools.relay_process import RelayProcess

OFFLINE = {
    **{name: value for name, value in os.environ.items() if name != "PYTHONPATH"},
    "PIP_NO_INDEX": "1",
    "PIP_FIND_LINKS": f"{(BUILD / 'wheelhouse').as_uri()} {(BUILD / 'wheels').as_uri()}",
    "npm_config_prefer_offline": "true",
}
WITHOUT_NODE = {**OFFLINE, "PATH": ""}
EXAMPLES = swept([ROOT / "README.md", ROOT / "docs/reference/library.md"], [ROOT / "README.md"])


def run(*command, env=WITHOUT_NODE):
    return subprocess.run(command, env=env, cwd="/", capture_output=True, text=True, timeout=600)


def install(source, folder, env):
    run(sys.executable, "-m", "venv", "--without-pip", folder)
    pip = (sys.executable, "-m", "pip", "--python", folder / "bin" / "python")
    result = run(*pip, "install", "--no-compile", source, env=env)
    assert result.returncode == 0, result.stdout + result.stderr
    advice = "import blackjack; print(blackjack.advise('A,7', '9').best)"
    assert run(folder / "bin" / "python", "-c", advice).stdout == "hit\n"
    return folder / "bin" / "blackjack-coach"


def wheel(folder):
    (path,) = WheelBuilder(str(ROOT)).build(directory=str(folder), versions=["standard"])
    return path


@pytest.mark.parametrize("source", swept(["wheel", "git"], ["wheel"]))
def test_the_installed_command_serves_a_game_between_friends(source, browser, tmp_path):
    if source == "wheel":
        command = install(wheel(tmp_path), tmp_path / "venv", WITHOUT_NODE)
    else:
        command = install(f"git+{ROOT.as_uri()}", tmp_path / "venv", OFFLINE)
    examples = run(command.with_name("python"), "-m", "doctest", *EXAMPLES)
    assert (examples.returncode, examples.stdout) == (0, "")
    with (
        RelayProcess(site=None, program=[command], env=WITHOUT_NODE) as served,
        Party(browser, served.url) as party,
    ):
        play_a_round(party.seat(["Ann", "Bob"], all_get_a_turn(2)))
        assert party.errors == []

    assert all(words in run(command, "--help").stdout for words in ("--port N", "--no-stun"))
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = run(command, "--no-stun", "--port", str(port))
    complaint = f"Port {port} is already in use. Choose another with --port.\n"
    assert (result.returncode, result.stderr) == (1, complaint)


def test_from_source_without_node_the_library_installs_and_the_command_says_why(tmp_path):
    result = run(install(ROOT, tmp_path / "venv", WITHOUT_NODE), "--no-stun")
    assert (result.returncode, "without Node.js" in result.stderr) == (1, True)
