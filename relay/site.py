"""Serving a folder of static files."""

import mimetypes
from http import HTTPStatus
from pathlib import Path
from urllib.parse import quote, unquote

from websockets import Headers, Request, Response

# Python's own table, since systems' vary, and browsers refuse modules of the wrong type.
_TYPES = mimetypes.MimeTypes()
_TYPES.add_type("text/javascript", ".js")
_TYPES.add_type("text/javascript", ".mjs")


def file_response(folder: Path, request: Request) -> Response:
    path = unquote(request.path.partition("?")[0])
    names = [name for name in path.split("/") if name]
    # With a backslash or a colon, a name could leave the folder on Windows.
    if any(name.startswith(".") or {"\\", ":", "\0"} & set(name) for name in names):
        return response(HTTPStatus.NOT_FOUND)
    file = folder.joinpath(*names)
    try:
        if file.is_dir() and names and not path.endswith("/"):
            return response(HTTPStatus.MOVED_PERMANENTLY, Location=f"{quote(names[-1])}/")
        return _contents(file / "index.html" if file.is_dir() else file, request)
    except OSError:
        return response(HTTPStatus.NOT_FOUND)


def _contents(file: Path, request: Request) -> Response:
    stat = file.stat()
    tag = f'"{stat.st_mtime_ns:x}-{stat.st_size:x}"'
    if tag in request.headers.get_all("If-None-Match"):
        return response(HTTPStatus.NOT_MODIFIED, ETag=tag)
    kind = _TYPES.guess_type(file.name)[0] or "application/octet-stream"
    return response(HTTPStatus.OK, file.read_bytes(), kind, ETag=tag)


def response(
    status: HTTPStatus, body: bytes = b"", kind: str = "text/plain", **headers: str
) -> Response:
    if status >= HTTPStatus.BAD_REQUEST:
        body = body or f"{status.phrase}\n".encode()
    if status is not HTTPStatus.NOT_MODIFIED:
        headers |= {"Content-Type": kind, "Content-Length": str(len(body))}
    # The folder may be rebuilt at any time, and files of two builds must not mix.
    headers |= {"Cache-Control": "no-cache", "Connection": "close"}
    return Response(status.value, status.phrase, Headers(headers), body)
