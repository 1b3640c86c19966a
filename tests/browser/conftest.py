"""One real JupyterLab and one Chromium for the whole session.

def test_something(notebook):
    nb = notebook("import puzzlelib as pz", "board = pz.play(...); board")
    nb.output(1).locator("svg").click()
    assert nb.evaluate("board.solved") == "False"
"""

import os
import uuid

import pytest

from authoring.browser import NoBrowser, Notebook, chromium, jupyterlab


@pytest.fixture(scope="session")
def browser():
    try:
        with chromium() as browser:
            yield browser
    except NoBrowser as advice:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(str(advice))


@pytest.fixture(scope="session")
def server(browser, tmp_path_factory):
    with jupyterlab(tmp_path_factory.mktemp("lab")) as server:
        yield server


@pytest.fixture
def new_tab(browser):
    """Make an empty tab, with Playwright's page options. A JavaScript error fails the test."""
    tabs = []

    def new_tab(beside=None, **options):
        options.setdefault("viewport", {"width": 1400, "height": 1200})
        context = beside.page.context if beside else browser.new_context(**options)
        tabs.append(Notebook(context.new_page()))
        return tabs[-1]

    yield new_tab
    errors = [error for tab in tabs for error in tab.errors]
    for tab in tabs:
        tab.page.context.close()
    assert errors == []


@pytest.fixture
def notebook(server, new_tab):
    """Make a notebook of these cells in a new folder (or take `path`), open it and run it."""

    def notebook(*cells, path=None, app="lab", run=True, **options):
        path = path or server.write(f"{uuid.uuid4().hex}/test.ipynb", *cells)
        tab = new_tab(**options).open(server.address(path, app))
        return tab.run_all() if run else tab

    yield notebook
    server.stop_kernels()
