"""The relay behind real proxies, with clients at several loopback addresses."""

import os
import socket
import ssl
from contextlib import ExitStack, contextmanager, suppress

import pytest
from websockets import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from relay.addresses import SOCKETS_PER_ADDRESS
from tests.servers import documented, nginx, nginx_recipe, program, running
from tools.relay_process import RelayProcess, free_port

pytestmark = pytest.mark.real_time

ANN, BOB = "127.0.0.2", "127.0.0.3"
ROOM = "a" * 32


def without(line, text):
    assert line in text
    return text.replace(line, "")


@contextmanager
def behind_nginx(folder, relay_port, sets_both):
    recipe = nginx_recipe(folder, port := free_port(), [relay_port] * 2)
    if not sets_both:  # As version 1.0 documented it.
        recipe = without("proxy_set_header X-Forwarded-For $remote_addr;", recipe)
    tls = ssl.create_default_context(cafile=folder / "fullchain.pem")
    # The threaded client can hang on the tickets that follow a TLS 1.3 handshake.
    tls.maximum_version = ssl.TLSVersion.TLSv1_2
    with nginx(folder, recipe, port):
        yield port, tls


@contextmanager
def behind_caddy(folder, relay_port, sets_both):
    port = free_port()
    changes = {
        "relay.example.com {": f"http://localhost:{port} {{\nbind 127.0.0.1",
        "127.0.0.1:8000": f"127.0.0.1:{relay_port}",
        "    log {": f"admin off\nlog {{\noutput file {folder}/proxy.log",
    }
    recipe = documented("caddyfile", changes)
    if not sets_both:  # As Caddy comes.
        recipe = without("header_up X-Real-IP {remote_host}", recipe)
    (config := folder / "Caddyfile").write_text(recipe)
    env = os.environ | dict.fromkeys(("XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(folder))
    with running(
        [program("caddy", "caddy"), "run", "--config", config], "127.0.0.1", port, env=env
    ):
        yield port, None


class Clients(ExitStack):
    def __init__(self, port, tls):
        super().__init__()
        self._port, self._tls = port, tls

    def gets_in(self, address, room=ROOM, claiming=None):
        headers = dict.fromkeys(("X-Real-IP", "X-Forwarded-For"), claiming) if claiming else {}
        line = socket.create_connection(("127.0.0.1", self._port), source_address=(address, 0))
        # The path is that of a page's retry.
        url = f"{'wss' if self._tls else 'ws'}://localhost:{self._port}/rooms/retry-1/rooms/{room}"
        client = connect(url, sock=line, ssl=self._tls, additional_headers=headers)
        with suppress(ConnectionClosed):
            return "ice" in self.enter_context(client).recv(10)
        return False


@pytest.mark.parametrize("sets_both", [True, False], ids=["both headers", "one header"])
@pytest.mark.parametrize("proxy", [behind_nginx, behind_caddy])
def test_each_client_has_its_own_limit_whatever_it_claims(proxy, sets_both, tmp_path):
    rooms = [f"{number:032x}" for number in range(SOCKETS_PER_ADDRESS)]
    with (
        RelayProcess("--behind-proxy", "--host", "127.0.0.1", site=None) as relay,
        proxy(tmp_path, relay.port, sets_both) as entrance,
        Clients(*entrance) as clients,
    ):
        assert all(clients.gets_in(ANN, room, claiming=BOB) for room in rooms)
        assert not clients.gets_in(ANN, claiming="10.0.0.1")
        assert all(clients.gets_in(BOB, room) for room in rooms)
        assert not clients.gets_in(BOB)
        assert not clients.gets_in(BOB, claiming="10.0.0.1, 10.0.0.2")
        if sets_both:
            assert not clients.gets_in(ANN)


@pytest.mark.parametrize("proxy", [behind_nginx, behind_caddy])
def test_a_relay_that_is_down_puts_no_room_or_address_in_the_log(proxy, tmp_path):
    with (
        proxy(tmp_path, free_port(), sets_both=True) as entrance,
        Clients(*entrance) as clients,
        pytest.raises(InvalidStatus, match="502"),
    ):
        clients.gets_in(ANN)
    log = (tmp_path / "proxy.log").read_text()
    assert [secret for secret in (ROOM, ANN) if secret in log] == []
