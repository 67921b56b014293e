"""Tells a browser the address that its UDP packets come from (STUN Binding, RFC 8489).

A browser's request is 20 bytes and the shortest answer is 32, and anyone can forge a packet's
sender. So only an address that has a socket open to the relay is answered, and only so often.
"""

import asyncio
import ipaddress
import struct
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, cast

from .addresses import subscriber

ANSWERS_PER_SECOND = 100
"""To one address. Each end of a link asks about once, and then every ten seconds."""

_BINDING_REQUEST, _BINDING_SUCCESS, _XOR_MAPPED_ADDRESS = 0x0001, 0x0101, 0x0020
_COOKIE = bytes.fromhex("2112a442")
_HEADER_SIZE = 20


def answer_to(request: bytes, host: str, port: int) -> bytes | None:
    """The answer to a Binding request from `host` and `port`, or None to any other packet."""
    length = len(request) - _HEADER_SIZE
    if not 0 <= length <= 0xFFFF or length % 4:
        return None
    if request[:8] != struct.pack("!HH", _BINDING_REQUEST, length) + _COOKIE:
        return None
    mask = request[4:_HEADER_SIZE]  # The cookie and the transaction's id.
    address = ipaddress.ip_address(host)
    value = bytes([0, 1 if address.version == 4 else 2])
    for field in (port.to_bytes(2), address.packed):
        value += bytes(a ^ b for a, b in zip(field, mask, strict=False))
    attribute = struct.pack("!HH", _XOR_MAPPED_ADDRESS, len(value)) + value
    return struct.pack("!HH", _BINDING_SUCCESS, len(attribute)) + mask + attribute


class Callers:
    """The addresses that may be answered."""

    def __init__(self) -> None:
        self._sockets: Counter[str] = Counter()
        self._answers: Counter[str] = Counter()
        self._second = 0

    @contextmanager
    def including(self, host: str) -> Iterator[None]:
        """Lets `host` be answered during a `with` block."""
        caller = subscriber(host)
        self._sockets[caller] += 1
        try:
            yield
        finally:
            self._sockets[caller] -= 1
            if not self._sockets[caller]:
                del self._sockets[caller]

    def take_turn(self, host: str, now: float) -> bool:
        """Counts an answer to `host`, or returns False if it may have none now."""
        if int(now) != self._second:
            self._second, self._answers = int(now), Counter()
        if (caller := subscriber(host)) not in self._sockets:
            return False
        self._answers[caller] += 1
        return self._answers[caller] <= ANSWERS_PER_SECOND


class StunServer(asyncio.DatagramProtocol):
    """Answers the callers' requests. While its socket is backed up, it drops them instead."""

    def __init__(self, callers: Callers) -> None:
        self._callers, self._is_backed_up = callers, False

    def pause_writing(self) -> None:
        self._is_backed_up = True

    def resume_writing(self) -> None:
        self._is_backed_up = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.DatagramTransport, transport)

    def datagram_received(self, data: bytes, addr: tuple[Any, ...]) -> None:
        answer = None if self._is_backed_up else answer_to(data, *addr[:2])
        if answer and self._callers.take_turn(addr[0], time.monotonic()):
            self._transport.sendto(answer, addr)
