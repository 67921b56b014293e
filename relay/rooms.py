"""Forwarding between the live sockets of a room, within limits. Nothing is stored."""

import ipaddress
import json
import logging
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress

from websockets import CloseCode, ConnectionClosed
from websockets.asyncio.server import ServerConnection, broadcast

LONGEST_MESSAGE = 16 * 1024
MESSAGES_PER_SECOND = 20
MESSAGE_BURST = 200
SOCKETS_PER_ROOM = 16
SOCKETS_PER_ADDRESS = 64
LONGEST_BACKLOG = 256 * 1024
"""Bytes waiting for a socket that doesn't read."""

PING = "ping"

_log = logging.getLogger("relay")


class Rooms:
    def __init__(self, greeting: Callable[[], str]) -> None:
        self._greeting = greeting
        self._rooms: dict[str, set[ServerConnection]] = {}
        self._per_address: Counter[str] = Counter()

    def health(self) -> dict[str, object]:
        return {"status": "ok", "rooms": len(self._rooms), "sockets": self._per_address.total()}

    async def attend(self, socket: ServerConnection, room: str, address: str) -> None:
        # Refused by a close code, because a browser can't read a failed handshake's status.
        address = _subscriber(address)
        if len(self._rooms.get(room, ())) >= SOCKETS_PER_ROOM:
            return await _refuse(socket, CloseCode.TRY_AGAIN_LATER, "too many in this room")
        if self._per_address[address] >= SOCKETS_PER_ADDRESS:
            return await _refuse(socket, CloseCode.TRY_AGAIN_LATER, "too many from this address")
        sockets = self._rooms.setdefault(room, set())
        sockets.add(socket)
        self._per_address[address] += 1
        try:
            with suppress(ConnectionClosed):
                await self._forward(socket, sockets)
        finally:
            sockets.remove(socket)
            self._per_address[address] -= 1
            if not sockets:
                del self._rooms[room]
            if not self._per_address[address]:
                del self._per_address[address]

    async def _forward(self, socket: ServerConnection, room: set[ServerConnection]) -> None:
        await socket.send(self._greeting())
        allowance, counted_at = float(MESSAGE_BURST), time.monotonic()
        async for message in socket:
            earned = MESSAGES_PER_SECOND * (time.monotonic() - counted_at)
            allowance, counted_at = min(allowance + earned, MESSAGE_BURST) - 1, time.monotonic()
            if allowance < 0:
                await _refuse(socket, CloseCode.POLICY_VIOLATION, "too many messages")
                break
            if not isinstance(message, str):
                await _refuse(socket, CloseCode.UNSUPPORTED_DATA, "text only")
                break
            if message == PING:
                await socket.send(self._greeting())
            else:
                # Wrapped, so that no peer can pass its words off as the relay's.
                _send_to_all(room - {socket}, json.dumps({"peer": message}))


def _send_to_all(sockets: set[ServerConnection], message: str) -> None:
    broadcast(sockets, message)
    for socket in sockets:
        if socket.transport.get_write_buffer_size() > LONGEST_BACKLOG:
            socket.transport.abort()


async def _refuse(socket: ServerConnection, code: CloseCode, reason: str) -> None:
    _log.info("Closed a socket: %s", reason)
    await socket.close(code, reason)


def _subscriber(address: str) -> str:
    """One IPv6 subscriber has a whole /64."""
    with suppress(ValueError):
        ip = ipaddress.IPv6Address(address)
        return str(ip.ipv4_mapped or ipaddress.IPv6Network((ip, 64), strict=False))
    return address
