"""nginx and coturn, each started from its configuration in docs/hosting.md."""

import json
import os
import re
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager
from urllib.request import ProxyHandler, build_opener

import pytest

from relay.command import network_host
from tests.browser.party import Party, play_a_round
from tests.friends.stacking import all_get_a_turn
from tools.build.relay_url import pointed_at
from tools.chromium import serving
from tools.paths import ROOT
from tools.relay_process import RelayProcess, free_port

_CANDIDATES_IN_USE = """async () => {
  const stats = await connections.find((one) => one.connectionState === "connected").getStats();
  const transport = [...stats.values()].find(({ type }) => type === "transport");
  const pair = stats.get(transport.selectedCandidatePairId);
  return [pair.localCandidateId, pair.remoteCandidateId].map((id) => stats.get(id).candidateType);
}"""


# As some versions of WebKit do, it refuses a whole connection for one address with a query.
_FUSSY_AND_RELAYED = """
window.icePolicy = "relay";
window.RTCPeerConnection = class extends RTCPeerConnection {
  constructor(options) {
    if (options.iceServers.some(({ urls }) => urls.includes("?"))) throw new Error("refused");
    super(options);
  }
};"""


def program(name, package):
    path = shutil.which(name, path=os.environ["PATH"] + os.pathsep + "/usr/sbin")
    return path or pytest.skip(f"{name} is not installed: it comes with the package {package}")


def documented(language, changes):
    (text,) = re.findall(f"```{language}\n(.*?)```", (ROOT / "docs/hosting.md").read_text(), re.S)
    for old, new in changes.items():
        assert old in text
        text = text.replace(old, str(new))
    return text


@contextmanager
def running(command, host, port):
    with subprocess.Popen(command) as process:
        try:
            while socket.socket().connect_ex((host, port)):
                assert process.poll() is None
                time.sleep(0.05)
            yield
        finally:
            process.terminate()


def test_a_game_forced_through_coturn(browser, tmp_path):
    turnserver, address, port = (
        program("turnserver", "coturn"),
        network_host("0.0.0.0"),
        free_port(),
    )
    changes = {"3478": port, "203.0.113.7": address, "YOUR_SECRET": "hush"}
    (config := tmp_path / "turnserver.conf").write_text(documented("ini", changes))
    files = (f"--{name}={tmp_path / name}" for name in ("log-file", "pidfile", "db"))
    urls = [f"turn:{address}:{port}{query}" for query in ("?transport=tcp", "")]
    env = {**os.environ, "RELAY_TURN_SECRET": "hush"}
    with (
        running([turnserver, "-c", config, *files], address, port),
        RelayProcess(*(f"--turn={url}" for url in urls), env=env) as relay,
        Party(browser, relay.url) as party,
    ):
        friends = party.seat(["Ann", "Bob"], all_get_a_turn(2), _FUSSY_AND_RELAYED)
        play_a_round(friends)
        assert friends[0].page.evaluate(_CANDIDATES_IN_USE) == ["relay", "relay"]
        assert party.errors == []


def test_a_static_site_joins_a_room_through_nginx_with_tls_and_two_relays(browser, host, tmp_path):
    nginx, openssl, port = program("nginx", "nginx"), program("openssl", "openssl"), free_port()
    key, certificate = tmp_path / "privkey.pem", tmp_path / "fullchain.pem"
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost"
    subprocess.run([openssl, *request.split(), "-keyout", key, "-out", certificate], check=True)
    page = host / "blackjack" / "index.html"
    page.write_text(pointed_at(f"wss://127.0.0.1:{port}/", page.read_text()))

    options = ("--behind-proxy", "--host", "127.0.0.1")
    with RelayProcess(*options, site=None) as one, RelayProcess(*options, site=None) as other:
        changes = {
            "10.0.0.1:8000": f"127.0.0.1:{one.port}",
            "10.0.0.2:8000": f"127.0.0.1:{other.port}",
            "listen 443": f"listen 127.0.0.1:{port}",
            "/etc/letsencrypt/live/relay.example.com": tmp_path,
        }
        top = f"daemon off; master_process off; pid {tmp_path}/pid; events {{}}"
        config = tmp_path / "nginx.conf"
        config.write_text(f"{top} http {{ access_log off; {documented('nginx', changes)} }}")
        with (
            running([nginx, "-e", "stderr", "-c", config], "127.0.0.1", port),
            serving(host) as address,
            Party(browser, f"{address}blackjack/", ignore_https_errors=True) as party,
        ):
            friends = party.seat(["Ann", "Bob"], all_get_a_turn(2))
            play_a_round(friends)
            assert sorted(sockets_at(relay) for relay in (one, other)) == [0, 2]
            friends[0].page.evaluate(_OPEN_OTHER_ROOMS, port)
            assert min(sockets_at(relay) for relay in (one, other)) > 2
            assert party.errors == []


_OPEN_OTHER_ROOMS = """(port) => Promise.all(Array.from({ length: 50 }, (_, room) => {
  const socket = new WebSocket(`wss://127.0.0.1:${port}/rooms/${String(room).padStart(32, "0")}`);
  return new Promise((resolve) => (socket.onmessage = () => resolve()));
}))"""


def sockets_at(relay):
    with build_opener(ProxyHandler({})).open(f"{relay.url}health") as health:
        return json.load(health)["sockets"]
