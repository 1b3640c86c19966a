"""A first visit to the site, beside the least that Pyodide needs: python -m tests.benchmarks.site.

Both are served as `puzzlelib site --serve` does, in turns, to a browser with no cache.
"""

import socket
import socketserver
import sys
import threading
import time
import zipfile
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from authoring.browser import IN_VIEW, chromium
from puzzlelib.classroom.copies import PACKAGE
from puzzlelib.classroom.runtime import fetch_pyodide
from puzzlelib.classroom.site import build_site
from tests.browser.school import serving

from .common import Figure

RUNS = 5
LESSON = "course/lite/lab/index.html?path=notebooks/en/00-deduce-or-guess.ipynb"
STOCK = """<!doctype html><script type="module">
import { loadPyodide } from "./pyodide.mjs";
const [python, library] = await Promise.all([loadPyodide(), fetch("library.zip")]);
python.FS.writeFile("/library.zip", new Uint8Array(await library.arrayBuffer()));
document.body.innerHTML = python.runPython(`
import sys; sys.path.insert(0, "/library.zip")
import puzzlelib as pz
from puzzlelib.puzzles.nonogram import gallery
pz.picture(gallery("heart"))._repr_svg_()`);
</script>"""


class Meter(socketserver.BaseRequestHandler):
    """Passes a connection on, and counts what comes back: headers, workers' requests and all."""

    def handle(self):
        def relay(source, target, counted):
            with suppress(OSError):
                while data := source.recv(1 << 16):
                    self.server.sent.append(len(data) * counted)
                    target.sendall(data)
                target.shutdown(socket.SHUT_WR)

        with socket.create_connection(("127.0.0.1", self.server.behind)) as server:
            threading.Thread(target=relay, args=(self.request, server, 0), daemon=True).start()
            relay(server, self.request, 1)


@contextmanager
def metered(folder):
    with serving(folder) as port, socketserver.ThreadingTCPServer(("127.0.0.1", 0), Meter) as meter:
        meter.behind, meter.sent, meter.daemon_threads = port, [], True
        threading.Thread(target=meter.serve_forever, daemon=True).start()
        yield meter
        meter.shutdown()


def visit(browser, meter, address, *stages):
    """For each stage, an action and what it brings: the seconds and megabytes that it took."""
    with browser.new_context(viewport={"width": 1366, "height": 768}) as context:
        page, found = context.new_page(), []
        page.set_default_timeout(120_000)
        meter.sent.clear()
        start = time.monotonic()
        page.goto(f"http://127.0.0.1:{meter.server_address[1]}/{address}", wait_until="commit")
        for click, selector in stages:
            if click:
                page.wait_for_timeout(5000)
                meter.sent.clear()
                start = time.monotonic()
                page.get_by_role("button", name=click, exact=True).click()
            page.wait_for_function("s => document.querySelector(s)", arg=selector, polling=50)
            found.append((time.monotonic() - start, sum(meter.sent) / 1e6))
        return found


def measure(folder=None, limit=None):
    with TemporaryDirectory() as scratch, chromium() as browser:
        root = Path(scratch)
        build_site(root / "course")
        fetch_pyodide(root / "stock")
        (root / "stock/index.html").write_text(STOCK)
        with zipfile.ZipFile(root / "stock/library.zip", "w", zipfile.ZIP_DEFLATED) as library:
            for path in (p for p in PACKAGE.rglob("*") if p.suffix in (".py", ".txt")):
                library.write(path, path.relative_to(PACKAGE.parent))
        second = f"{IN_VIEW}:has([data-jupyter-id^='01']) .pz-cells"
        stages = [(None, ".jp-Notebook h1"), (None, ".pz-cells"), ("Next ›", second)]
        with metered(root) as meter:
            runs = [
                visit(browser, meter, "stock/", (None, "svg"))
                + visit(browser, meter, LESSON, *stages)
                for _ in range(1 + (limit or RUNS))
            ][1:]  # The first makes the server compress its files.
    stock, text, grid, other = ([median(x) for x in zip(*stage)] for stage in zip(*runs))
    yield Figure("stock Pyodide imports the library and draws a grid", stock[0], "s")
    yield Figure("lesson 00 can be read", text[0], "s")
    yield Figure("its first grid is live", grid[0], "s")
    yield Figure("the same, against stock Pyodide", grid[0] / stock[0], "times", at_most=2)
    yield Figure("downloaded by then", grid[1], "MB", at_most=12)
    yield Figure("a second lesson's first grid is live", other[0], "s")
    yield Figure("downloaded for it", other[1], "MB")


if __name__ == "__main__":
    figures = list(measure())
    print(*figures, sep="\n")
    sys.exit(any(figure.missed for figure in figures))
