"""A client's connection, with bounds on the memory that it can take up."""

from contextlib import suppress

from websockets import Response, http11
from websockets.asyncio.server import ServerConnection

LONGEST_REQUEST = 1024 * 1024
"""Room for all the cookies that a browser will send: 180 of 4 KiB."""
LONGEST_BACKLOG = 256 * 1024
"""Bytes waiting for a socket that doesn't read."""

_PIECE = 64 * 1024

# Every port of localhost gets the cookies of all the others, and they come in one line.
http11.MAX_LINE_LENGTH = LONGEST_REQUEST


class BoundedConnection(ServerConnection):
    _request_size = 0

    def data_received(self, data: bytes) -> None:
        if self.request is None:
            self._request_size += len(data)
        if self._request_size > LONGEST_REQUEST:
            self.transport.abort()
        else:
            super().data_received(data)

    def send_data(self) -> None:
        """Sends what is waiting, and drops a client that has left too much unread.

        Every frame passes here, even the pongs that `websockets` sends by itself.
        """
        super().send_data()
        if self.transport.get_write_buffer_size() > LONGEST_BACKLOG:
            self.transport.abort()

    async def send_in_pieces(self, response: Response) -> None:
        """Sends as fast as the client reads, and returns when the connection has closed.

        `websockets` would keep a copy of the whole body for each client.
        """
        head = Response(response.status_code, response.reason_phrase, response.headers)
        body = memoryview(response.body)
        self.transport.set_write_buffer_limits(_PIECE)
        self.transport.write(head.serialize())
        with suppress(OSError):  # The client has gone.
            for start in range(0, len(body), _PIECE):
                if self.transport.is_closing():
                    break
                self.transport.write(body[start : start + _PIECE])
                await self.drain()
            self.transport.write_eof()
        await self.wait_closed()
