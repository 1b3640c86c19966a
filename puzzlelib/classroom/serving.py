"""Serve a built site to the room: compressed, with the right types, and nothing else."""

import asyncio
import gzip
import ipaddress
import mimetypes
import socket
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
import segno
from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets
from tornado.web import Application, HTTPError, StaticFileHandler

from ..model import PuzzleError, Text

# Windows takes types from its registry, where .js may be plain text: a browser then refuses it.
COMPRESSED = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".ipynb": "application/json",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
}
OTHERS = mimetypes.MimeTypes().types_map[True]  # Python's own table, with nothing from the system


class SiteFiles(StaticFileHandler):
    """A file is compressed once, when the first pupil asks for it."""

    def validate_absolute_path(self, root: str, absolute_path: str) -> str | None:
        if not (found := super().validate_absolute_path(root, absolute_path)):
            return None
        self.file = Path(found).resolve()
        if not self.file.is_relative_to(root) or self.file.name.startswith("."):
            raise HTTPError(404)
        self.set_header("Cache-Control", "no-cache")  # Kept, but checked: the site may be rebuilt.
        self.set_header("Vary", "Accept-Encoding")
        wanted = "gzip" in self.request.headers.get("Accept-Encoding", "")
        if not wanted or self.file.suffix not in COMPRESSED:
            return found
        changed = self.file.stat().st_mtime_ns
        packed = Path(self.settings["packed"], str(changed), self.file.relative_to(root))
        if not packed.exists():
            packed.parent.mkdir(parents=True, exist_ok=True)
            packed.write_bytes(gzip.compress(self.file.read_bytes(), 6, mtime=0))
        self.set_header("Content-Encoding", "gzip")
        return str(packed)

    def get_content_size(self) -> int:
        return Path(str(self.absolute_path)).stat().st_size

    def compute_etag(self) -> str:
        return f'"{self.file.stat().st_mtime_ns}-{self.get_content_size()}"'

    def get_content_type(self) -> str:
        suffix = self.file.suffix
        return COMPRESSED.get(suffix) or OTHERS.get(suffix, "application/octet-stream")


def addresses() -> list[str]:
    """This computer's addresses on its networks, the likeliest for a classroom first."""
    up = [name for name, state in psutil.net_if_stats().items() if state.isup]
    found = [a for name in up for a in psutil.net_if_addrs().get(name, [])]
    hosts = [ipaddress.ip_address(a.address) for a in found if a.family == socket.AF_INET]
    usable = [str(host) for host in hosts if not (host.is_loopback or host.is_link_local)]
    return sorted(usable, key=lambda host: host.startswith("172."))  # Often a virtual machine's.


def serve(folder: Path, port: int, host: str | None = None) -> None:
    """Serve until Ctrl-C, on every network of this computer unless `host` names one."""
    try:
        sockets = bind_sockets(port, host or "0.0.0.0")
    except (OSError, OverflowError) as error:
        cause = Text(
            "Cannot listen on port {port} ({error}). Give another --port.", port=port, error=error
        )
        raise PuzzleError(cause) from None
    bound, port = sockets[0].getsockname()[:2]
    hosts = [bound] if bound != "0.0.0.0" else addresses() or ["127.0.0.1"]
    first, *others = (f"http://{f'[{h}]' if ':' in h else h}:{port}/" for h in hosts)
    segno.make(first, micro=False).terminal(compact=True)
    print(Text("Pupils open {address}", address=first))
    for other in others:
        print(Text("On another network of this computer: {address}", address=other))
    if not ipaddress.ip_address(bound).is_loopback:
        print(Text("This listens beyond this computer: anyone on its network can read the site."))
    print(Text("Only {folder} is served. Press Ctrl-C to stop.", folder=folder), flush=True)

    async def run(packed: str) -> None:
        files = {"path": str(folder.resolve()), "default_filename": "index.html"}
        application = Application([("/(.*)", SiteFiles, files)], packed=packed, log_function=id)
        HTTPServer(application, max_body_size=1024).add_sockets(sockets)
        await asyncio.Event().wait()

    with TemporaryDirectory() as packed, suppress(KeyboardInterrupt):
        asyncio.run(run(packed))
