"""One real JupyterLab and one Chromium for the whole session.

def test_something(notebook):
    nb = notebook("import puzzlelib as pz", "board = pz.play(...); board")
    nb.output(1).locator("svg").click()
    assert nb.evaluate("board.solved") == "False"
"""

import os
import shutil
import time
import uuid

import pytest

from authoring.browser import PATIENCE, NoBrowser, Notebook, chromium, jupyterlab
from puzzlelib.classroom.site import build_site
from tests.browser.school import BROWSERS_OWN, DESKTOP, LAPTOP, school

# Each journey takes up to a minute, so `start.py test` takes these, and `--full` them all.
ALWAYS = (
    "test_two_days[fr",
    "test_a_lesson_and_a_test_in_the_room",
    "test_opening_a_pupils_file_runs_nothing_of_theirs",
    "test_a_released_notebook_starts_with_its_saved_games_in_notebook_7",
    "test_no_key_menu_or_drag_harms_a_cell_of_the_course",
    "test_keyboard_alone",
    "test_each_prediction_fits_a_laptop_with_its_answer[fr",
    "test_every_sort_of_widget_outlives_a_reload_and_a_restart[lab]",
    "test_the_labs_answer_the_mouse_the_keyboard_and_a_finger",
    "test_each_slide_fits_and_an_answer_waits_for_the_next",
    "test_from_the_home_page_to_a_mark[phone]",
    "test_what_the_first_release_stored_opens_whole",
    "test_what_the_second_release_stored_opens_whole",
    "test_after_one_visit_the_site_needs_no_server",
    "test_one_pupils_work_is_merged",
    "test_another_pupils_work_is_never_mixed_in",
    "test_however_it_was_packed",
    "test_the_home_page_shows_what_the_record_says",
    "test_a_shared_address_opens_its_puzzle[teachers",
)


def pytest_itemcollected(item):
    if not item.name.startswith(ALWAYS):
        item.add_marker("full")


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


@pytest.fixture(scope="module")
def site(browser, tmp_path_factory, worker_id):
    """The module's own copy of the site. The first process that needs it builds it for all."""
    shared = tmp_path_factory.getbasetemp()
    built = (shared if worker_id == "master" else shared.parent) / "site"
    try:
        built.mkdir()
    except FileExistsError:
        deadline = time.monotonic() + 2 * PATIENCE
        while not (built / "ended").exists() and time.monotonic() < deadline:
            time.sleep(0.5)
    else:
        try:
            build_site(built / "course")
        finally:
            (built / "ended").touch()
    return shutil.copytree(built / "course", tmp_path_factory.mktemp("host") / "maths/course")


@pytest.fixture
def network(site):
    with school(site.parents[1]) as network:
        yield network
    assert set(network.refused) <= {BROWSERS_OWN}


@pytest.fixture
def visit(network, new_tab):
    """Open a notebook of the site by its released address, or else the home page."""

    def visit(path=None, tab=None, plain_http=False, **options):
        tab = tab or new_tab(proxy=network.proxy, **DESKTOP | options)
        home = f"{f'http://{LAPTOP}' if plain_http else network.url}/maths/course/"
        tab.page.goto(f"{home}lite/lab/index.html?path={path}" if path else home)
        return tab.wait_until_live() if path else tab

    return visit
