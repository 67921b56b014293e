"""Clients of a relay on loopback that ask for much and read nothing, for tests and benchmarks."""

import socket

from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

_PING = Frame(Opcode.PING, bytes(125)).serialize(mask=True)
_PINGS_AT_ONCE = 1_000


def _connect(port: int) -> socket.socket:
    client = socket.socket()
    client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    client.settimeout(30)
    client.connect(("127.0.0.1", port))
    return client


def start_download(port: int, path: str, encoding: str = "identity") -> socket.socket:
    client = _connect(port)
    client.sendall(f"GET {path} HTTP/1.1\r\nAccept-Encoding: {encoding}\r\n\r\n".encode())
    return client


def await_answer(client: socket.socket) -> None:
    """Returns once the answer has begun, and leaves it unread."""
    if (start := client.recv(12, socket.MSG_PEEK)) not in (b"HTTP/1.1 200", b"HTTP/1.1 101"):
        raise RuntimeError(f"The relay answered {start!r}")


def join_room(port: int) -> socket.socket:
    client = _connect(port)
    protocol = ClientProtocol(parse_uri(f"ws://127.0.0.1:{port}/rooms/{'0' * 32}"))
    client.sendall(protocol.connect().serialize())
    await_answer(client)
    return client


def ping_until_dropped(client: socket.socket, most_bytes: int) -> bool:
    """Whether the relay dropped the client before it had sent that much."""
    pings = _PING * _PINGS_AT_ONCE
    try:
        for _ in range(most_bytes // len(pings)):
            client.sendall(pings)
    except ConnectionError:
        return True
    return False
