"""Serving a folder of static files."""

import gzip
import mimetypes
import re
import zlib
from collections import defaultdict
from http import HTTPStatus
from pathlib import Path
from threading import Lock
from urllib.parse import quote, unquote

from websockets import Headers, Request, Response

from .preview import PAGE, WORKER, with_public_url

# Python's own table, since systems' vary, and browsers refuse modules of the wrong type.
_TYPES = mimetypes.MimeTypes()
_TYPES.add_type("text/javascript", ".js")
_TYPES.add_type("text/javascript", ".mjs")
_TYPES.add_type("font/woff2", ".woff2")
_TYPES.add_type("application/toml", ".toml")
_COMPRESSED_ALREADY = {".bin", ".br", ".png", ".woff2", ".zip"}


class _SharedBody:
    """One copy of a file's latest contents, however many clients are downloading it."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._version: tuple[object, ...] = ()
        self._data = b""

    def read(self, file: Path, needs_gzip: bool, public_url: str | None) -> bytes:
        with self._lock:
            stat = file.stat()
            version = (stat.st_ino, stat.st_mtime_ns, stat.st_size, public_url)
            if version != self._version:
                data = (
                    with_public_url(file.parent, file.name, public_url)
                    if public_url
                    else file.read_bytes()
                )
                self._data = gzip.compress(data, compresslevel=6) if needs_gzip else data
                self._version = version
            return self._data


_bodies: defaultdict[tuple[str, bool], _SharedBody] = defaultdict(_SharedBody)


def file_response(folder: Path, request: Request, public_url: str | None = None) -> Response:
    path = unquote(request.path.partition("?")[0])
    names = [name for name in path.split("/") if name]
    # With a backslash or a colon, a name could leave the folder on Windows.
    if any(name.startswith(".") or {"\\", ":", "\0"} & set(name) for name in names):
        return response(HTTPStatus.NOT_FOUND)
    try:
        file = folder.joinpath(*names)
        if file.is_dir() and names and not path.endswith("/"):
            return response(HTTPStatus.MOVED_PERMANENTLY, Location=f"{quote(names[-1])}/")
        file = file / "index.html" if file.is_dir() else file
        if file.is_file() and file.resolve().is_relative_to(folder.resolve()):
            has_address = file in (folder / PAGE, folder / WORKER)
            return _contents(file, request, public_url if has_address else None)
    except OSError:  # Such as a name that is too long.
        pass
    return response(HTTPStatus.NOT_FOUND)


def _contents(file: Path, request: Request, public_url: str | None) -> Response:
    stat = file.stat()
    address = f"-{zlib.crc32(public_url.encode()):x}" if public_url else ""
    # Weak, because the same tag serves with and without compression.
    tag = f'"{stat.st_mtime_ns:x}-{stat.st_size:x}{address}"'
    headers = {"ETag": f"W/{tag}", "Vary": "Accept-Encoding"}
    if tag in _header(request, "If-None-Match"):
        return response(HTTPStatus.NOT_MODIFIED, **headers)
    kind = _TYPES.guess_type(file.name)[0] or "application/octet-stream"
    needs_gzip = False
    if _accepts(request, "br") and (brotli := _brotli_copy(file)):
        file, headers["Content-Encoding"] = brotli, "br"
    elif _accepts(request, "gzip") and file.suffix not in _COMPRESSED_ALREADY:
        needs_gzip, headers["Content-Encoding"] = True, "gzip"
    # Some file systems take a name in any case, and each spelling must not get its own copy.
    body = _bodies[str(file).casefold(), needs_gzip].read(file, needs_gzip, public_url)
    return response(HTTPStatus.OK, body, kind, **headers)


def _accepts(request: Request, encoding: str) -> bool:
    """Whether the request names an encoding, other than to refuse it with `q=0`."""
    named = rf"\b{encoding}\b(?!\s*;\s*q=0(\.0*)?(?![.\d]))"
    return bool(re.search(named, _header(request, "Accept-Encoding"), re.IGNORECASE))


def _brotli_copy(file: Path) -> Path | None:
    """The copy that the build has put beside a file, if any. A link could lead out of the site."""
    copy = file.with_name(f"{file.name}.br")
    return copy if copy.is_file() and not copy.is_symlink() else None


def _header(request: Request, name: str) -> str:
    return ",".join(request.headers.get_all(name))


def response(
    status: HTTPStatus, body: bytes = b"", kind: str = "text/plain", /, **headers: str
) -> Response:
    if status >= HTTPStatus.BAD_REQUEST:
        body = body or f"{status.phrase}\n".encode()
    if status is not HTTPStatus.NOT_MODIFIED:
        charset = "; charset=utf-8" if kind.startswith("text/") else ""
        headers |= {"Content-Type": kind + charset, "Content-Length": str(len(body))}
    # No file's name changes with its contents, and files of two builds must not mix.
    # A file that a proxy had changed would fail the service worker's check of its hash.
    headers["Cache-Control"] = "no-cache, no-transform"
    headers |= {"X-Content-Type-Options": "nosniff", "Connection": "close"}
    return Response(status.value, status.phrase, Headers(headers), body)
