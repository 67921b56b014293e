"""The site and its games, with nginx and coturn."""

import json
import os
import sys
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener

import pytest
from playwright.sync_api import expect

from relay.command import network_host
from tests.browser.party import Party, play_a_round
from tests.browser.player import Player
from tests.friends.stacking import all_get_a_turn
from tests.servers import documented, nginx, nginx_recipe, program, running
from tools.build.relay_url import pointed_at
from tools.chromium import serving
from tools.relay_process import RelayProcess, free_port

_CANDIDATES_IN_USE = """async () => {
  const linked = () => connections.find((one) => one.connectionState === "connected");
  for (let n = 0; n < 200 && !linked(); n++) await new Promise((done) => setTimeout(done, 100));
  const stats = await linked().getStats();
  const transport = [...stats.values()].find(({ type }) => type === "transport");
  const pair = stats.get(transport.selectedCandidatePairId);
  return [pair.localCandidateId, pair.remoteCandidateId].map((id) => stats.get(id).candidateType);
}"""


# As between two homes, the only addresses that work are those that a STUN server gave.
_ON_DIFFERENT_NETWORKS = """
window.offered = new Set();
window.RTCPeerConnection = class extends RTCPeerConnection {
  async addIceCandidate(candidate) {
    const { type } = new RTCIceCandidate(candidate);
    offered.add(type);
    if (type === "srflx") await super.addIceCandidate(candidate);
  }
};"""

# As some versions of WebKit do, it refuses a whole connection for one address with a query.
_FUSSY_AND_RELAYED = """
window.icePolicy = "relay";
window.RTCPeerConnection = class extends RTCPeerConnection {
  constructor(options) {
    if (options.iceServers.some(({ urls }) => urls.includes("?"))) throw new Error("refused");
    super(options);
  }
};"""

# Runs the relay, and notes each host that it looks up or sends to. Connecting a UDP socket sends
# nothing, and is how the relay learns its own address.
_WATCHED_RELAY = """
import runpy, socket, sys
def watch(event, details):
    if event in ("socket.getaddrinfo", "socket.gethostbyname", "socket.gethostbyaddr"):
        hosts.write(f"{details[0]}\\n")
    elif event in ("socket.sendto", "socket.sendmsg") and details[1]:
        hosts.write(f"{details[1][0]}\\n")
    elif event == "socket.connect" and details[0].type != socket.SOCK_DGRAM:
        hosts.write(f"{details[1][0]}\\n")
hosts = open(sys.argv.pop(1), "w", buffering=1)
sys.addaudithook(watch)
runpy.run_module("relay", run_name="__main__")"""

_WATCH_SOCKETS = """
window.sockets = [];
window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    sockets.push(this.url);
  }
};"""

_CONTACTED = """() => [
  ...sockets,
  ...performance.getEntriesByType("resource").map(({ name }) => name),
  ...connections.flatMap((one) => one.getConfiguration().iceServers.flatMap(({ urls }) => urls)),
]"""


@pytest.mark.full_sweep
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


def test_by_default_a_direct_link_uses_the_relays_stun_and_no_other_host(browser, tmp_path):
    address, hosts = network_host("0.0.0.0"), tmp_path / "hosts"
    with (
        RelayProcess(program=[sys.executable, "-c", _WATCHED_RELAY, hosts]) as relay,
        Party(browser, f"http://{address}:{relay.port}/") as party,
    ):
        script = "performance.setResourceTimingBufferSize(9999);" + _WATCH_SOCKETS
        friends = party.seat(["Ann", "Bob"], all_get_a_turn(2), script + _ON_DIFFERENT_NETWORKS)
        play_a_round(friends)
        for friend in friends:
            assert friend.page.evaluate(_CANDIDATES_IN_USE)[1] in ("srflx", "prflx")
        # One is enough: the other side learns an address from the first packet that it gets.
        assert any(friend.page.evaluate("offered.has('srflx')") for friend in friends)
        assert party.errors == []
        urls = [url for friend in friends for url in friend.page.evaluate(_CONTACTED)]
    places = [urlsplit(url.replace("stun:", "stun://")) for url in urls]
    assert {place.scheme for place in places} == {"http", "ws", "stun"}
    assert {place.netloc for place in places} == {f"{address}:{relay.port}"}
    assert not any("preview" in url for url in urls)
    assert set(hosts.read_text().split()) == {address}


def test_the_site_plays_on_stock_nginx_and_again_where_its_folder_redirects(
    start_tablet, host, tmp_path
):
    port = free_port()
    site = f"http://127.0.0.1:{port}/blackjack/"
    stock = "include /etc/nginx/mime.types; default_type application/octet-stream; gzip on;"
    redirect = "location = /blackjack/ { return 302 /blackjack/index.html; }"
    http = f"{stock} server {{ listen 127.0.0.1:{port}; root {host}; {redirect} }}"
    with start_tablet() as browser:
        player = Player(browser.new_page(), site)
        with nginx(tmp_path, http, port):
            player.sit_down().expect_offline_status("Ready offline")
            expect(player.page).to_have_url(f"{site}index.html")
            player.open_real_table().press("A", "7", "9").reload().expect_advice("Hit")
            assert player.errors == []
        player.sit_down().press("Deal")
        expect(player.page.locator("#table-speech")).to_contain_text("You have")


@pytest.mark.full_sweep
def test_a_static_site_joins_a_room_through_nginx_with_tls_and_two_relays(browser, host, tmp_path):
    port = free_port()
    page = host / "blackjack" / "index.html"
    page.write_text(pointed_at(f"wss://127.0.0.1:{port}/", page.read_text()))

    options = ("--behind-proxy", "--host", "127.0.0.1")
    with (
        RelayProcess(*options, site=None) as one,
        RelayProcess(*options, site=None) as other,
        nginx(tmp_path, nginx_recipe(tmp_path, port, [one.port, other.port]), port),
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
