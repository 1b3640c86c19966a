"""Serve a built site to the room: compressed, with the right types, and nothing else."""

import asyncio
import gzip
import ipaddress
import mimetypes
import re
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
from ..support.files import write_whole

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
# Adapters that pass for hardware, by the names that systems and their makers give them.
VIRTUAL = re.compile(
    r"(?i)vpn|virtual|vmware|vmnet|vbox|wsl|default switch|\btap|^(zt|zerotier|br-)"
)
OTHERS = mimetypes.MimeTypes().types_map[True]  # Python's own table, with nothing from the system


def compressed(file: Path, site: Path, folder: Path) -> Path:
    """A file of the site, as it is kept in that folder."""
    packed = folder / str(file.stat().st_mtime_ns) / file.relative_to(site)
    if not packed.exists():
        write_whole(packed, gzip.compress(file.read_bytes(), 6, mtime=0), parents=True)
    return packed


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
        self.set_header("Content-Encoding", "gzip")
        return str(compressed(self.file, Path(root), Path(self.settings["packed"])))

    def get_content_size(self) -> int:
        return Path(str(self.absolute_path)).stat().st_size

    def compute_etag(self) -> str:
        return f'"{self.file.stat().st_mtime_ns}-{self.get_content_size()}"'

    def get_content_type(self) -> str:
        suffix = self.file.suffix
        return COMPRESSED.get(suffix) or OTHERS.get(suffix, "application/octet-stream")


def addresses() -> list[str]:
    """This computer's addresses on its networks, the likeliest for a classroom first.

    A room's network is shared with others, on hardware. A VPN is a line to one peer, or has no
    hardware address; on a virtual machine's network this computer is the first host, the router.
    """
    found = []
    for name, state in psutil.net_if_stats().items():
        own = psutil.net_if_addrs().get(name, []) if state.isup else []
        has_card = any(a.family == psutil.AF_LINK and a.address.strip("0:-") for a in own)
        for each in (a for a in own if a.family == socket.AF_INET):
            host = ipaddress.ip_interface(f"{each.address}/{each.netmask or 32}")
            if not (host.is_loopback or host.is_link_local):
                is_line = bool(each.ptp) or not has_card or host.network.prefixlen > 29
                is_router = host.ip == host.network.network_address + 1
                found.append((is_line or bool(VIRTUAL.search(name)), is_router, str(host.ip)))
    return [address for *_, address in sorted(found, key=lambda it: it[:2])]


def listen(port: int, host: str | None) -> list[socket.socket]:
    """On every network of this computer, unless `host` names one."""
    try:
        return bind_sockets(port, host or "0.0.0.0", backlog=1024)
    except (OSError, OverflowError) as error:
        cause = Text(
            "Cannot listen on port {port} ({error}). Give another --port.", port=port, error=error
        )
        raise PuzzleError(cause) from None


def announce(sockets: list[socket.socket], path: str = "") -> list[str]:
    """Print the pupils' address, with its QR code, and then the others."""
    bound, port = sockets[0].getsockname()[:2]
    hosts = [bound] if bound != "0.0.0.0" else addresses() or ["127.0.0.1"]
    first, *others = (f"http://{f'[{h}]' if ':' in h else h}:{port}/{path}" for h in hosts)
    segno.make(first, micro=False).terminal(compact=True)
    print(Text("Pupils open {address}", address=first))
    for other in others:
        print(Text("On another network of this computer: {address}", address=other))
    return [first, *others]


def serve(folder: Path, port: int, host: str | None = None) -> None:
    """Serve until Ctrl-C."""
    announce(sockets := listen(port, host))
    if not ipaddress.ip_address(sockets[0].getsockname()[0]).is_loopback:
        print(Text("This listens beyond this computer: anyone on its network can read the site."))
    print(Text("Only {folder} is served. Press Ctrl-C to stop.", folder=folder), flush=True)

    async def run(packed: str) -> None:
        files = {"path": str(folder.resolve()), "default_filename": "index.html"}
        application = Application([("/(.*)", SiteFiles, files)], packed=packed, log_function=id)
        HTTPServer(application, max_body_size=1024).add_sockets(sockets)
        await asyncio.Event().wait()

    with TemporaryDirectory() as packed, suppress(KeyboardInterrupt):
        asyncio.run(run(packed))
