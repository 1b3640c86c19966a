"""See monkey.py."""

import pytest

from authoring.browser import jupyterlab
from tests.browser.monkey import run_wild
from tests.browser.school import DESKTOP

each_notebook = pytest.mark.parametrize("folder", ["notebooks", "exercises"])
NAME = "03-nonogram-extreme-placements.ipynb"


@each_notebook
def test_a_monkey_loses_nothing_in_the_launcher(new_tab, tmp_path, folder):
    with jupyterlab(tmp_path / "my-course") as server:
        tab = new_tab(**DESKTOP)
        address = f"{server.url}lab/tree/{folder}/en/{NAME}?reset&token={server.token}"
        run_wild(tab, address, seed=folder)
        tab.page.close()


@each_notebook
def test_a_monkey_loses_nothing_on_the_site(new_tab, network, folder):
    address = f"{network.url}/maths/course/lite/lab/index.html?path={folder}/fr/{NAME}"
    run_wild(new_tab(proxy=network.proxy, **DESKTOP), address, seed=f"site {folder}")
