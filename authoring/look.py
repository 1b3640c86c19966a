"""Run a built notebook in a real JupyterLab and photograph it: `python -m authoring.look`."""

import argparse
import shutil
import sys
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from authoring.browser import Notebook, chromium, jupyterlab

ROOT = Path(__file__).resolve().parent.parent
WIDTH, HEIGHT = 1000, 1900
SCROLLER = ".jp-NotebookPanel .jp-WindowedPanel-outer"


def click(notebook: Notebook, order: str) -> None:
    """Carry out "N:X,Y", "N:X,Y:right" or "N:LABEL" on the Nth widget, counted from 1."""
    number, target, *button = order.split(":")
    live = notebook.page.locator(".jp-OutputArea-output:has(.pz-cells)")
    widget = live.nth(int(number) - 1)
    x, _, y = target.partition(",")
    if not (x.isdigit() and y.isdigit()):
        widget.get_by_role("button", name=target).first.click(timeout=20_000)
    else:
        board = widget.locator(".pz-cells")
        width, height = board.evaluate("e => [e.clientWidth, e.clientHeight]")
        board.click(
            position={"x": width * int(x) / 100, "y": height * int(y) / 100},
            button="right" if button else "left",
        )
    notebook.evaluate("None")  # The kernel answers in order, so the click has been handled.
    notebook.page.wait_for_timeout(500)


def photograph(notebook: Notebook, stem: Path) -> None:
    """Save the whole notebook, a screen at a time."""
    scroller = notebook.page.locator(SCROLLER)
    step = scroller.evaluate("e => e.clientHeight") - 60
    for number, top in enumerate(count(0, step), 1):
        if top + step > scroller.evaluate("e => e.scrollHeight"):  # It grows as cells are drawn.
            return
        scroller.evaluate("(e, top) => e.scrollTo(0, top)", top)
        notebook.page.wait_for_timeout(300)
        path = f"{stem}-{number:02}.png"
        scroller.screenshot(path=path)
        print(path)


def main() -> int:
    """Photograph each notebook named on the command line. Fail on any error in it."""
    parser = argparse.ArgumentParser(prog="python -m authoring.look", description=__doc__)
    parser.add_argument("notebooks", nargs="+", type=Path, metavar="NOTEBOOK")
    parser.add_argument("--out", type=Path, help="default: a new temporary folder")
    parser.add_argument("--dark", action="store_true", help="use the dark theme")
    parser.add_argument("--as-opened", action="store_true", help="run only what starts by itself")
    parser.add_argument(
        "--click",
        action="append",
        default=[],
        metavar="N:X,Y[:right] | N:LABEL",
        help="in the Nth widget, click the grid X%% across and Y%% down, or a button",
    )
    args = parser.parse_args()
    out, errors = args.out or Path(mkdtemp(prefix="look-")), []
    with TemporaryDirectory() as root, chromium() as browser, jupyterlab(Path(root)) as server:
        for source in (path.resolve() for path in args.notebooks):
            path = source.relative_to(ROOT) if source.is_relative_to(ROOT) else Path(source.name)
            (server.root / path).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(source, server.root / path)
            notebook = Notebook(browser.new_page(viewport={"width": WIDTH, "height": HEIGHT}))
            notebook.open(server.address(path.as_posix()))
            notebook.page.evaluate("jupyterapp.shell.collapseLeft()")
            if args.dark:
                notebook.theme("Dark")
            notebook.wait_until_live()
            if not args.as_opened:
                notebook.command("notebook:run-all-cells")
                notebook.page.wait_for_timeout(2000)
                for order in args.click:
                    click(notebook, order)
            photograph(notebook, out / "-".join(path.with_suffix("").parts))
            errors += notebook.tracebacks() + notebook.errors
            notebook.page.close()
            server.stop_kernels()
    for error in errors:
        print("ERROR:", error)
    return 1 if errors else 0


if __name__ == "__main__":
    sys.exit(main())
