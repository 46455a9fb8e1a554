"""A static server on loopback that behaves like a good host: media types, gzip and ETags."""

import gzip
import mimetypes
import sys
import zlib
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, unquote, urlsplit

_MEDIA_TYPES = {
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}
_ALREADY_COMPRESSED = (".deflate", ".png", ".gz")
_gzipped = lru_cache(maxsize=512)(lambda content: gzip.compress(content, 6))


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: "Server"

    def do_GET(self) -> None:
        address = urlsplit(self.path)
        path = self._find(unquote(address.path))
        if path and path.is_dir():
            if not address.path.endswith("/"):
                return self._redirect_to_folder(address)
            path /= "index.html"
        if path and path.is_file():
            return self._send_file(path, HTTPStatus.OK)
        return self._send_file(self.server.folder / "404.html", HTTPStatus.NOT_FOUND)

    do_HEAD = do_GET

    def _send_file(self, path: Path, status: HTTPStatus) -> None:
        body = self.read(path) if path.is_file() else b""
        media_type = (
            _MEDIA_TYPES.get(path.suffix)
            or mimetypes.guess_type(path)[0]
            or "application/octet-stream"
        )
        headers = {
            "Content-Type": media_type,
            "Cache-Control": self.server.cache_control if status is HTTPStatus.OK else "no-store",
            "ETag": f'W/"{zlib.crc32(body):x}"',
            "Vary": "Accept-Encoding",
        }
        if status is HTTPStatus.OK and self.headers["If-None-Match"] == headers["ETag"]:
            return self.reply(HTTPStatus.NOT_MODIFIED, headers, b"")
        if (
            "gzip" in self.headers.get("Accept-Encoding", "")
            and path.suffix not in _ALREADY_COMPRESSED
        ):
            body, headers["Content-Encoding"] = _gzipped(body), "gzip"
        return self.reply(status, headers, body)

    def _redirect_to_folder(self, address: SplitResult) -> None:
        """Add the missing slash. The redirect is relative, so it cannot lead to another host."""
        name = address.path.rpartition("/")[2]
        location = address._replace(netloc="", path=f"./{name}/").geturl()
        self.reply(HTTPStatus.MOVED_PERMANENTLY, {"Location": location}, b"")

    def _find(self, address: str) -> Path | None:
        """The path that an address names, or None if that is outside the served folder."""
        if not (address + "/").startswith(self.server.prefix) or "\0" in address:
            return None
        path = (self.server.folder / address[len(self.server.prefix) :]).resolve()
        return path if path.is_relative_to(self.server.folder) else None

    def read(self, path: Path) -> bytes:
        """Tests override `read`, `reply` and `send_body` to imitate a faulty host."""
        return path.read_bytes()

    def reply(self, status: HTTPStatus, headers: dict[str, str], body: bytes) -> None:
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        if status is not HTTPStatus.NOT_MODIFIED:
            self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if self.command != "HEAD":
            self.send_body(body)

    def send_body(self, body: bytes) -> None:
        self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        """Log nothing, since a line for each file would bury the address that the user needs."""


class Server(ThreadingHTTPServer):
    cache_control = "no-cache"
    request_queue_size = 64

    def __init__(
        self, folder: Path, port: int = 0, prefix: str = "/", handler: type[Handler] = Handler
    ) -> None:
        super().__init__(("127.0.0.1", port), handler)
        self.folder = folder.resolve()
        self.prefix = prefix

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.server_port}{self.prefix}"

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # A browser left in mid-download.
            super().handle_error(request, client_address)
