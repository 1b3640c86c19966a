"""A school's network in one server: it hosts the site, and as a proxy it refuses all else."""

import subprocess
import sys
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

# A name that is not loopback, so the browser withholds what it keeps for secure pages.
LAPTOP = "teachers-laptop.test"
SERVE = """
import pathlib, sys
from puzzlelib.classroom.serving import serve
serve(pathlib.Path(sys.argv[1]), 0, "127.0.0.1")
"""


class Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        address = urlsplit(self.path)
        if address.hostname not in (None, LAPTOP, "127.0.0.1"):
            return self.refuse()
        self.path = address.path
        super().do_GET()

    def end_headers(self):
        self.send_header("Cache-Control", "no-cache")  # Some tests rebuild the site.
        super().end_headers()

    def refuse(self):
        self.server.refused.append(self.path)
        self.send_error(403)

    do_CONNECT = refuse

    def log_message(self, *arguments):
        pass


@contextmanager
def school(folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder)) as server:
        server.refused = []
        server.url = f"http://127.0.0.1:{server.server_port}"
        server.proxy = {"server": server.url, "bypass": "127.0.0.1"}
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


@contextmanager
def serving(folder):
    """The server of `puzzlelib site --serve`, on loopback. Gives its port."""
    command = [sys.executable, "-X", "utf8", "-c", SERVE, folder]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            address = next(line for line in server.stdout if "http://" in line)
            yield urlsplit(address.split()[-1]).port
        finally:
            server.terminate()
