"""Forwarding between the live sockets of a room, within limits. Nothing is stored."""

import json
import logging
import re
import time
from collections.abc import Callable
from contextlib import suppress

from websockets import CloseCode, ConnectionClosed
from websockets.asyncio.server import ServerConnection, broadcast

from .addresses import AddressLimit

LONGEST_MESSAGE = 16 * 1024
MESSAGES_PER_SECOND = 60
MESSAGE_BURST = 600
BYTES_PER_SECOND = 48_000
BYTE_BURST = 2_000_000
"""Enough for a host to send the longest ledger to a full room, twice."""
SOCKETS_PER_ROOM = 16

PING = "ping"
_ADDRESSED = re.compile(r"(me|to) ([0-9a-f]{16})\b")

_log = logging.getLogger("relay")

Room = dict[ServerConnection, str]
"""Each socket, and the address that it has asked to be sent messages under."""


class Allowance:
    """A token bucket: it fills at a steady rate, and holds at most `burst`."""

    def __init__(self, per_second: float, burst: float, now: float) -> None:
        self._per_second, self._burst = per_second, burst
        self._left, self._counted_at = burst, now

    def covers(self, amount: int, now: float) -> bool:
        """Spends the amount, and says whether there was that much."""
        earned, self._counted_at = self._per_second * (now - self._counted_at), now
        self._left = min(self._left + earned, self._burst) - amount
        return self._left >= 0


class Rooms:
    def __init__(self, greeting: Callable[[ServerConnection], str]) -> None:
        self._greeting = greeting
        self._rooms: dict[str, Room] = {}
        self._address_limit = AddressLimit()

    def health(self) -> dict[str, object]:
        sockets = sum(map(len, self._rooms.values()))
        return {"status": "ok", "rooms": len(self._rooms), "sockets": sockets}

    async def attend(self, socket: ServerConnection, room: str, addresses: set[str]) -> None:
        # Refused by a close code, because a browser can't read a failed handshake's status.
        if len(self._rooms.get(room, ())) >= SOCKETS_PER_ROOM:
            return await _refuse(socket, CloseCode.TRY_AGAIN_LATER, "too many in this room")
        if self._address_limit.is_reached(addresses):
            return await _refuse(socket, CloseCode.TRY_AGAIN_LATER, "too many from this address")
        sockets = self._rooms.setdefault(room, {})
        sockets[socket] = ""
        try:
            with self._address_limit.counting(addresses), suppress(ConnectionClosed):
                await self._forward(socket, sockets)
        finally:
            del sockets[socket]
            if not sockets:
                del self._rooms[room]

    async def _forward(self, socket: ServerConnection, room: Room) -> None:
        await socket.send(self._greeting(socket))
        messages = Allowance(MESSAGES_PER_SECOND, MESSAGE_BURST, time.monotonic())
        size = Allowance(BYTES_PER_SECOND, BYTE_BURST, time.monotonic())
        async for message in socket:
            if not isinstance(message, str):
                return await _refuse(socket, CloseCode.UNSUPPORTED_DATA, "text only")
            # Wrapped, so that no peer can pass its words off as the relay's.
            wrapped, now = json.dumps({"peer": message}), time.monotonic()
            if not (messages.covers(1, now) and size.covers(len(wrapped), now)):
                return await _refuse(socket, CloseCode.POLICY_VIOLATION, "too many messages")
            verb, address = match.groups() if (match := _ADDRESSED.match(message)) else ("", "")
            if message == PING:
                await socket.send(self._greeting(socket))
            elif verb == "me":
                room[socket] = address
            else:
                listeners = {one for one, own in room.items() if address in ("", own)}
                broadcast(listeners - {socket}, wrapped)
        return None


async def _refuse(socket: ServerConnection, code: CloseCode, reason: str) -> None:
    _log.info("Closed a socket: %s", reason)
    await socket.close(code, reason)
