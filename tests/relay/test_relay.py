import asyncio
import gzip
import hmac
import json
import os
import signal
import socket
import time
from argparse import ArgumentError, ArgumentParser
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, nullcontext
from http.client import HTTPConnection, HTTPResponse
from random import Random
from urllib.parse import urlsplit

import pytest
from websockets import ConnectionClosed
from websockets.sync.client import connect

from relay import rooms, server
from relay.addresses import SOCKETS_PER_ADDRESS
from relay.connection import LONGEST_BACKLOG, LONGEST_REQUEST
from relay.ice import IceServers
from relay.options import add_options
from tools.build.relay_url import pointed_at, socket_url
from tools.chromium import serving
from tools.paths import ROOT
from tools.relay_process import RelayProcess
from tools.stalled_clients import await_answer, join_room, ping_until_dropped, start_download

pytestmark = pytest.mark.real_time

ROOM, OTHER_ROOM = "a" * 32, "b" * 32


@pytest.fixture
def relay():
    with RelayProcess("--behind-proxy", site=None) as relay, ExitStack() as relay.sockets:
        yield relay


def enter(relay, room=ROOM, address=None, **headers):
    headers |= {"X-Real-IP": address} if address else {}
    url = f"ws://127.0.0.1:{relay.port}/rooms/{room}"
    client = relay.sockets.enter_context(connect(url, additional_headers=headers, proxy=None))
    client.greeting = json.loads(client.recv(10))
    return client


def close_code(action):
    with pytest.raises(ConnectionClosed) as closed:
        action()
    return closed.value.rcvd.code


def drain(client):
    while True:
        client.recv(10)


def get(url, path, method="GET", **headers):
    connection = HTTPConnection(url.split("/")[2], timeout=10)
    connection.request(method, path, headers=headers)
    response = connection.getresponse()
    return response.status, response.headers, response.read()


def test_it_forwards_to_the_others_in_the_room_and_keeps_nothing(relay):
    first, second, stranger = enter(relay), enter(relay), enter(relay, OTHER_ROOM)
    first.send('{"ice": "forged"} é')
    assert json.loads(second.recv(10)) == {"peer": '{"ice": "forged"} é'}
    for client in (first, stranger, enter(relay)):
        client.send("ping")
        assert json.loads(client.recv(10)) == {"ice": [], "site": ""}
    assert json.loads(get(relay.url, "/health")[2]) == {"status": "ok", "rooms": 2, "sockets": 4}
    relay.sockets.close()
    time.sleep(0.2)
    assert json.loads(get(relay.url, "/health")[2]) == {"status": "ok", "rooms": 0, "sockets": 0}


@pytest.mark.parametrize(
    ("messages", "code"),
    [(["x" * (rooms.LONGEST_MESSAGE + 1)], 1009), ([b"bytes"], 1003), (["x"] * 1000, 1008)],
    ids=["size", "kind", "rate"],
)
def test_a_socket_past_a_limit_is_closed_and_its_room_goes_on(relay, messages, code):
    offender, other = enter(relay), enter(relay, OTHER_ROOM)
    assert close_code(lambda: ([offender.send(text) for text in messages], drain(offender))) == code
    enter(relay, OTHER_ROOM).send("still here")
    assert "still here" in other.recv(10)


def test_sockets_are_limited_by_room_and_by_address(relay):
    for number in range(rooms.SOCKETS_PER_ROOM):
        enter(relay, address=f"10.0.0.{number}")
    assert close_code(lambda: enter(relay, address="10.0.1.1")) == 1013
    for number in range(SOCKETS_PER_ADDRESS):
        last = enter(relay, f"{number:032x}", f"2001:db8::{number:x}")
    assert close_code(lambda: enter(relay, OTHER_ROOM, "2001:db8::ffff")) == 1013
    last.close()
    time.sleep(0.2)
    assert enter(relay, OTHER_ROOM, "2001:db8::ffff").greeting


def test_without_a_proxy_a_claimed_address_is_ignored():
    with RelayProcess(site=None) as relay, ExitStack() as relay.sockets:
        for number in range(SOCKETS_PER_ADDRESS):
            enter(relay, f"{number:032x}", f"10.0.0.{number}")
        assert close_code(lambda: enter(relay, ROOM, "10.0.1.1")) == 1013


def test_a_socket_that_pings_and_never_reads_is_dropped_and_others_go_on(relay):
    other = enter(relay)
    with join_room(relay.port) as deaf:
        assert ping_until_dropped(deaf, most_bytes=50_000_000)
    other.send("ping")
    assert json.loads(other.recv(10)) == other.greeting


def test_all_the_cookies_that_a_browser_can_hold_are_taken_but_no_endless_request(relay):
    cookies = "; ".join(f"name{number}={'x' * 4088}" for number in range(180))
    assert get(relay.url, "/health", Cookie=cookies)[0] == 200
    assert enter(relay, Cookie=cookies).greeting
    with pytest.raises(ConnectionError):
        get(relay.url, "/health", **dict.fromkeys("ABC", "x" * (LONGEST_REQUEST // 2)))


def test_turn_credentials_expire_and_a_clean_shutdown_logs_no_secret():
    turn, env = "turn:127.0.0.1:3478", {**os.environ, "RELAY_TURN_SECRET": "hush-hush"}
    with RelayProcess("--no-stun", "--turn", turn, env=env) as relay, ExitStack() as relay.sockets:
        client, offender = enter(relay), enter(relay)
        (login,) = client.greeting["ice"]
        assert 0 < int(login["username"].split(":")[0]) - time.time() <= 3600
        expected = hmac.digest(b"hush-hush", login["username"].encode(), "sha1")
        assert (login["urls"], login["credential"]) == (turn, b64encode(expected).decode())
        offender.send("private words")
        offender.send(b"private words")
        assert close_code(lambda: drain(offender)) == 1003
        assert get(relay.url, f"/rooms/{ROOM}")[0] == 426

        with socket.create_connection(("127.0.0.1", relay.port)):  # An idle one holds nothing up.
            relay.process.send_signal(signal.SIGTERM)
            assert close_code(lambda: drain(client)) == 1001
            log = relay.process.communicate(timeout=20)[0]
    assert (relay.process.returncode, "text only" in log) == (0, True)
    secrets = ("hush", login["credential"], ROOM, "private", "Traceback")
    assert [secret for secret in secrets if secret in log] == []


@pytest.mark.parametrize("steps", range(6))
def test_a_client_that_arrives_just_as_the_relay_stops_does_not_crash_it(steps):
    """Accepting a connection takes the event loop several steps. The relay stops after each."""

    async def stop_while_accepting():
        async with server.Relay(IceServers()).listening("127.0.0.1", 0) as port:
            socket.create_connection(("127.0.0.1", port)).close()
            for _ in range(steps):
                await asyncio.sleep(0)
        return port

    with ThreadPoolExecutor() as pool:  # Playwright may be running a loop in this thread.
        port = pool.submit(asyncio.run, stop_while_accepting()).result()
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", port))


def test_serving_says_whether_other_devices_can_reach_it():
    with RelayProcess("--host", "127.0.0.1") as relay:
        assert "this computer only" in relay.process.stdout.readline()


def test_the_site_is_served_with_its_types_and_nothing_beside_it(tmp_path):
    (tmp_path / "site" / "my game").mkdir(parents=True)
    for name in ("site/my game/index.html", "site/a.mjs", "site/a.wasm", "secret"):
        (tmp_path / name).write_text(name)
    (tmp_path / "site" / "link").symlink_to(tmp_path / "secret")
    with serving(tmp_path / "site") as url:
        assert get(url, "/my%20game/?x")[2] == b"site/my game/index.html"
        assert get(url, "/my%20game")[1]["Location"] == "my%20game/"
        assert get(url, "/a.mjs")[1]["Content-Type"] == "text/javascript; charset=utf-8"
        _, headers, body = get(url, "/a.wasm", "HEAD")
        assert (headers["Content-Type"], headers["Content-Length"], body) == (
            "application/wasm",
            "11",
            b"",
        )
        assert get(url, "/a.wasm", **{"If-None-Match": headers["ETag"]})[0] == 304
        assert get(url, "/a.wasm", "DELETE")[0] == 405
        for path in (
            "/../secret",
            "/%2e%2e%2fsecret",
            "/..%5csecret",
            "/%00",
            "/link",
            "/",
            "/" + "x" * 999,
        ):
            assert get(url, path)[0] == 404


def test_what_compresses_is_sent_compressed_to_those_who_ask_and_never_stale(tmp_path):
    def fetch(path, accepted):
        return get(url, path, **{"Accept-Encoding": accepted})[1:]

    for name in ("a.wasm", "a.woff2"):
        (tmp_path / name).write_bytes(bytes(5000))
    with serving(tmp_path) as url:
        headers, body = fetch("/a.wasm", "br, gzip;q=0.5")
        assert (headers["Content-Encoding"], gzip.decompress(body)) == ("gzip", bytes(5000))
        assert (headers["Vary"], headers["Cache-Control"]) == (
            "Accept-Encoding",
            "no-cache, no-transform",
        )
        for path, accepted in (("/a.wasm", "br"), ("/a.wasm", "gzip; q=0"), ("/a.woff2", "gzip")):
            assert fetch(path, accepted)[1] == bytes(5000)
        assert fetch("/a.woff2", "")[0]["Content-Type"] == "font/woff2"
        assert get(url, "/a.wasm", **{"If-None-Match": f'"other", {headers["ETag"]}'})[0] == 304

        (tmp_path / "a.wasm").write_bytes(b"rebuilt")
        assert gzip.decompress(fetch("/a.wasm", "gzip")[1]) == b"rebuilt"
        assert get(url, "/a.wasm", **{"If-None-Match": headers["ETag"]})[0] == 200


def test_a_brotli_copy_is_sent_in_place_of_its_file_to_those_who_ask(tmp_path):
    def fetch(path, accepted):
        _, headers, body = get(url, path, **{"Accept-Encoding": accepted})
        return headers["Content-Type"], headers["Content-Encoding"], body

    (site := tmp_path / "site").mkdir()
    for name, data in (("a.wasm", b"plain"), ("a.wasm.br", b"small"), ("b.wasm", b"plain")):
        (site / name).write_bytes(data)
    (tmp_path / "secret").write_bytes(b"secret")
    (site / "b.wasm.br").symlink_to(tmp_path / "secret")
    with serving(site) as url:
        assert fetch("/a.wasm", "gzip, deflate, br, zstd") == ("application/wasm", "br", b"small")
        for accepted in ("gzip, deflate", "br;q=0, gzip"):
            assert gzip.decompress(fetch("/a.wasm", accepted)[2]) == b"plain"
        assert fetch("/a.wasm", "identity") == ("application/wasm", None, b"plain")
        assert fetch("/b.wasm", "br") == ("application/wasm", None, b"plain")


def test_a_slow_download_is_not_cut_short(tmp_path, monkeypatch):
    monkeypatch.setattr(server, "_HANDSHAKE_SECONDS", 0.1)
    monkeypatch.setattr(server, "_GOODBYE_SECONDS", 0.1)
    (tmp_path / "large").write_bytes(bytes(20_000_000))
    with serving(tmp_path) as url:
        connection = HTTPConnection(url.split("/")[2])
        connection.request("GET", "/large")
        time.sleep(0.6)
        assert len(connection.getresponse().read()) == 20_000_000


@pytest.mark.parametrize("encoding", ["identity", "gzip"])
def test_stalled_downloads_share_one_copy_and_can_still_finish(tmp_path, monkeypatch, encoding):
    contents, sending = Random(1).randbytes(8_000_000), []
    (tmp_path / "large").write_bytes(contents)

    class Watched(server.BoundedConnection):
        async def send_in_pieces(self, response):
            sending.append((self.transport, response.body))
            await super().send_in_pieces(response)

    monkeypatch.setattr(server, "BoundedConnection", Watched)
    with serving(tmp_path) as url, ExitStack() as stack:
        clients = [start_download(urlsplit(url).port, "/large", encoding) for _ in range(4)]
        for client in clients:
            await_answer(stack.enter_context(client))
        clients.pop().close()
        (response := HTTPResponse(clients.pop())).begin()
        body = response.read()
        assert (gzip.decompress(body) if encoding == "gzip" else body) == contents
        assert len({id(body) for _, body in sending}) == 1
        assert 0 < max(sent.get_write_buffer_size() for sent, _ in sending) < LONGEST_BACKLOG


@pytest.mark.parametrize(
    ("url", "is_taken"),
    [
        *((url, True) for url in ("stun:a.test", "stuns:[::1]:5349", "turn:a:1?transport=tcp")),
        *((url, False) for url in ("stun:a:3478?transport=udp", "stun:a:99999", "stun:a:abc")),
        *((url, False) for url in ("stun:::1", "turn:a:3478:3478", "turn:a:0", "turn://a")),
    ],
)
def test_only_addresses_that_browsers_take_are_taken(url, is_taken):
    add_options(parser := ArgumentParser(exit_on_error=False))
    with nullcontext() if is_taken else pytest.raises(ArgumentError, match="is not like"):
        assert url in str(parser.parse_args([f"--{url[:4]}", url]))


def test_a_stun_server_is_named_only_if_there_is_one():
    assert IceServers("stun:127.0.0.1:3478").listed(0) == [{"urls": "stun:127.0.0.1:3478"}]
    assert IceServers().listed(0) == []


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        ("wss://relay.example.com", "wss://relay.example.com/"),
        (" HTTPS://Relay.example.com:8443/Cards/ ", "wss://relay.example.com:8443/Cards/"),
        ("http://10.0.0.1:8000/", "ws://10.0.0.1:8000/"),
    ],
)
def test_a_build_names_its_relay_in_the_page_and_the_policy(typed, url):
    page = pointed_at(socket_url(typed), (ROOT / "index.html").read_text())
    assert f"connect-src 'self' {url} {url.replace('ws', 'http', 1)}rooms/health;" in page
    assert f'<meta name="relay" content="{url}">' in page


@pytest.mark.parametrize("typed", ["relay.example.com", "wss://a/; script-src *", 'wss://a/"><b>'])
def test_a_build_refuses_what_is_no_relay_address(typed):
    with pytest.raises(ValueError, match="not an address like"):
        socket_url(typed)
