"""Serving a folder of static files."""

import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any


class _Handler(SimpleHTTPRequestHandler):
    # Browsers refuse modules and WebAssembly of the wrong type, and systems' own tables vary.
    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".wasm": "application/wasm",
    }

    def end_headers(self) -> None:
        # The folder may be rebuilt at any time, and files of two builds must not mix.
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, *_arguments: Any, **_options: Any) -> None:
        """A page load is a hundred requests; none is worth a line."""


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # A tab closed in mid-download.
            super().handle_error(request, client_address)


def site_server(folder: Path, port: int, host: str = "127.0.0.1") -> ThreadingHTTPServer:
    """Port 0 takes any free port."""
    return _Server((host, port), partial(_Handler, directory=str(folder)))
