"""Drive a real JupyterLab with Playwright, for the browser tests and for `authoring.look`."""

import json
import os
import secrets
import shutil
import subprocess
import sys
import time
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import nbformat
from playwright.sync_api import Browser, Locator, Page, expect, sync_playwright

PATIENCE = 300  # Seconds: a wait ends as soon as it can, so this only bounds a failure.
NO_BROWSER = (
    "No Chromium found. Install Chromium or Chrome, or run `python -m playwright install chromium`,"
    " or set PUZZLELIB_BROWSER to the path of the browser."
)
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
LAUNCH = "import sys; from puzzlelib.cli import main; sys.exit(main())"  # as start.py does
# All that differs from a user's Jupyter: a script in the page can reach the application.
CONFIG = {app: {"expose_app_in_browser": True} for app in ("LabApp", "JupyterNotebookApp")}
IN_VIEW = ".jp-NotebookPanel:not(.lm-mod-hidden, [style*='content-visibility: hidden'])"
PANEL = "window.jupyterapp?.shell.currentWidget"


class NoBrowser(Exception):
    """There is no Chromium to drive."""


@contextmanager
def chromium() -> Iterator[Browser]:
    """The browser named in PUZZLELIB_BROWSER, or on the PATH, or Playwright's own."""
    with sync_playwright() as playwright:
        names = ["chromium", "chromium-browser", "google-chrome", "chrome"]
        names = [os.environ.get("PUZZLELIB_BROWSER", ""), *names]
        path = next(
            filter(None, map(shutil.which, [*names, playwright.chromium.executable_path])), ""
        )
        if not path:
            raise NoBrowser(NO_BROWSER)
        expect.set_options(timeout=60_000)
        with playwright.chromium.launch(executable_path=path, args=QUIET) as browser:
            yield browser


@dataclass(frozen=True)
class Server:
    """A Jupyter server on loopback, which serves both JupyterLab and Notebook 7."""

    root: Path
    url: str
    token: str

    def write(self, name: str, *cells: str) -> str:
        """Make a notebook of these code cells, and return its path on the server."""
        notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(c) for c in cells])
        notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        nbformat.write(notebook, self.root / name)
        return name

    @property
    def start(self) -> str:
        """The address that the launcher opens."""
        return f"{self.url}?token={self.token}"

    def address(self, path: str, app: str = "lab") -> str:
        """Where a notebook opens, in "lab" (in a workspace of its own) or in "notebook"."""
        route = f"lab/workspaces/{secrets.token_hex(4)}/tree" if app == "lab" else "notebooks"
        return f"{self.url}{route}/{path}?token={self.token}"

    def ask(self, method: str, route: str) -> Any:
        """Call the server's REST interface."""
        headers = {"Authorization": f"token {self.token}"}
        request = urllib.request.Request(f"{self.url}api/{route}", headers=headers, method=method)
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(request, timeout=PATIENCE) as reply:
            return json.loads(reply.read() or "null")

    def stop_kernels(self) -> None:
        """End every notebook's kernel."""
        for session in self.ask("GET", "sessions"):
            self.ask("DELETE", f"sessions/{session['id']}")


@contextmanager
def jupyterlab(root: Path, language: str = "en", home: Path | None = None) -> Iterator[Server]:
    """Run `puzzlelib lab` on a folder. `home` keeps Jupyter's own files between runs."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        run, token = Path(folder), secrets.token_hex(16)
        home = home or run
        home.mkdir(exist_ok=True)
        (home / "jupyter_server_config.json").write_text(json.dumps(CONFIG))
        command = [sys.executable, "-P", "-c", LAUNCH, "lab", str(root), "--lang", language]
        command += ["--no-browser", f"--port={20000 + secrets.randbelow(10000)}"]
        env = os.environ | dict.fromkeys(["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR"], str(home))
        env |= {"JUPYTER_RUNTIME_DIR": folder, "JUPYTER_TOKEN": token}
        env.pop("PUZZLELIB_SAVES", None)
        with (run / "log").open("wb") as log:
            process = subprocess.Popen(command, env=env, stdout=log, stderr=log)
            try:
                yield Server(root, _wait_for_url(process, run), token)
            finally:
                process.terminate()
                with suppress(subprocess.TimeoutExpired):
                    process.wait(20)
                process.kill()


def _wait_for_url(process: subprocess.Popen[bytes], home: Path) -> str:
    deadline = time.monotonic() + PATIENCE
    while process.poll() is None and time.monotonic() < deadline:
        log = (home / "log").read_text(errors="replace")
        written = [path.read_text() for path in home.glob("jpserver-*.json")]
        if "Control-C" in log and any(written):
            return str(json.loads(written[0])["url"])
        time.sleep(0.1)
    raise RuntimeError("JupyterLab did not start:\n" + (home / "log").read_text(errors="replace"))


class Notebook:
    """A notebook in a page. Cells are counted from 0, prose included."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.errors: list[str] = []  # Uncaught JavaScript errors.
        page.set_default_timeout(PATIENCE * 1000)
        page.on("pageerror", lambda error: self._note(error.stack or error.message))

    def _note(self, error: str) -> None:
        # anywidget says this when a busy page loads a grid late. The grid recovers: see grid.js.
        late = "[anywidget] Failed to initialize model" in error
        # Notebook 7's own shortcuts plugin may say this as the page loads.
        head = " ".join(error.splitlines()[:2])
        if not (late or ("(reading 'schema')" in head and "/notebook_core." in head)):
            self.errors.append(error)

    def open(self, address: str) -> "Notebook":
        """Load the page, and wait for its kernel."""
        self.page.goto(address)
        return self.wait_for_kernel()

    def wait_for_kernel(self) -> "Notebook":
        """Wait until the kernel is connected and has answered."""
        kernel = f"{PANEL}?.sessionContext?.session?.kernel"
        self.page.wait_for_function(f"{kernel}?.connectionStatus === 'connected'", polling=100)
        # A question put while the kernel restarts may never be answered: put it again.
        self._await(f"""(async () => {{
            const pause = () => new Promise(done => setTimeout(done, 2000));
            const ask = () => {kernel}.requestExecute({{code: "", silent: true}}).done;
            while (!await Promise.race([ask().catch(pause), pause()]));
        }})()""")
        self.page.locator("#jupyterlab-splash").wait_for(state="detached")
        return self

    def wait_until_live(self) -> "Notebook":
        """Wait until the extension has started every cell that starts by itself."""
        self.panel.locator(".pz-live").wait_for()
        expect(self.panel.locator(".pz-still")).to_have_count(0, timeout=PATIENCE * 1000)
        self.page.locator("#jupyterlab-splash").wait_for(state="detached")
        return self

    @property
    def panel(self) -> Locator:
        """The notebook in view, with its bar and its notice."""
        return self.page.locator(IN_VIEW)

    def _await(self, promise: str) -> Any:
        late = f"new Promise((_, no) => setTimeout(no, {PATIENCE * 1000}, Error('Timed out')))"
        text = "result => typeof result === 'string' ? result : null"
        return self.page.evaluate(f"Promise.race([{promise}, {late}]).then({text})")

    def command(self, name: str, **arguments: object) -> None:
        """Carry out a JupyterLab command, and wait for its end."""
        self._await(f"jupyterapp.commands.execute({json.dumps(name)}, {json.dumps(arguments)})")

    def run_all(self) -> "Notebook":
        """Run every cell. A traceback is an error."""
        self.command("notebook:run-all-cells")
        if tracebacks := self.tracebacks():
            raise AssertionError("\n".join(tracebacks))
        return self

    def run(self, index: int, source: str | None = None) -> Locator:
        """Run one cell, after replacing its text if `source` is given. Return its output."""
        self.page.evaluate(
            f"""([index, source]) => {{
                const notebook = {PANEL}.content;
                notebook.deselectAll();
                notebook.activeCellIndex = index;
                if (source !== null) notebook.activeCell.model.sharedModel.setSource(source);
            }}""",
            [index, source],
        )
        self.command("notebook:run-cell")
        return self.output(index)

    def evaluate(self, code: str) -> str:
        """Run code in the kernel, in no cell. Return what it prints and its last value."""
        script = f"""async code => {{
            const future = {PANEL}.sessionContext.session.kernel.requestExecute({{code}});
            let text = "";
            future.onIOPub = ({{content}}) => {{
                text += content.text ?? content.data?.["text/plain"] ?? "";
            }};
            const {{content}} = await future.done;
            if (content.status !== "ok") throw Error(`${{content.ename}}: ${{content.evalue}}`);
            return text.trim();
        }}"""
        return str(self._await(f"({script})({json.dumps(code)})"))

    def restart(self) -> "Notebook":
        """Restart the kernel."""
        self._await(f"{PANEL}.sessionContext.restartKernel()")
        return self.wait_for_kernel()

    def theme(self, name: str) -> None:
        """Switch to the "Light" or the "Dark" theme. The server remembers it."""
        self.command("apputils:change-theme", theme=f"JupyterLab {name}")
        self.page.locator(f"body[data-jp-theme-name='JupyterLab {name}']").wait_for(
            state="attached"
        )
        self.page.locator("#jupyterlab-splash").wait_for(state="detached")

    def cells(self) -> list[dict[str, Any]]:
        """The cells as they would be saved now."""
        return list(self.page.evaluate(f"{PANEL}.content.model.toJSON().cells"))

    def tracebacks(self) -> list[str]:
        """The Python errors that the cells show."""
        outputs = [output for cell in self.cells() for output in cell.get("outputs", [])]
        return [f"{o['ename']}: {o['evalue']}" for o in outputs if o["output_type"] == "error"]

    def cell(self, index: int) -> Locator:
        """One cell."""
        return self.panel.locator(".jp-Cell").nth(index)

    def output(self, index: int) -> Locator:
        """What one cell shows."""
        return self.cell(index).locator(".jp-Cell-outputArea")
