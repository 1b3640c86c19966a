"""A school's network in one server: it hosts the site, and as a proxy it refuses all else."""

import json
import lzma
import subprocess
import sys
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

from authoring.sources import ROOT

# A name that is not loopback, so the browser withholds what it keeps for secure pages.
LAPTOP = "teachers-laptop.test"
BROWSERS_OWN = "content-autofill.googleapis.com:443"  # Chromium asks it about any form.
DESKTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 390, "height": 800}, "has_touch": True, "is_mobile": True}
RELEASED = ROOT / "tests/data/released"
RESTORE = """async ({name, version, stores}) => {
    const done = request => new Promise(done => request.onsuccess = done);
    await done(indexedDB.deleteDatabase(name));
    const opening = indexedDB.open(name, version);
    opening.onupgradeneeded = () => {
        for (const [store, records] of Object.entries(stores)) {
            const made = opening.result.createObjectStore(store);
            for (const [key, record] of Object.entries(records)) made.put(record, key);
        }
    };
    await done(opening);
    opening.result.close();
}"""
SERVE = """
import pathlib, sys
from puzzlelib.classroom.serving import serve
serve(pathlib.Path(sys.argv[1]), 0, "127.0.0.1")
"""


def button(tab, name):
    return tab.page.get_by_role("button", name=name, exact=True).locator("visible=true")


def with_storage_of(release, tab, kept=None):
    """Give the home page what a release stored. `kept` copies files to other paths."""
    stored = json.loads(
        lzma.decompress((RELEASED / release / "browser-storage.json.xz").read_bytes())
    )
    files = stored["stores"]["files"]
    for path, original in (kept or {}).items():
        files[path] = files[original] | {"path": path, "name": path.rpartition("/")[2]}
    home = tab.page.url
    tab.page.goto(f"{home}puzzlelib-site.txt")
    tab.page.evaluate(RESTORE, stored)
    tab.page.goto(home)
    return tab


class Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        address = urlsplit(self.path)
        if address.hostname not in (None, LAPTOP, "127.0.0.1"):
            return self.refuse()
        if self.server.gone:
            return None  # The connection closes with no answer.
        self.path = address.path
        del self.headers["If-Modified-Since"]  # Its unit is the second, and tests are faster.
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
        server.refused, server.gone = [], False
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
