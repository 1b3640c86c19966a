import pytest

from authoring.browser import jupyterlab
from tests.browser.monkey import run_wild


@pytest.mark.parametrize("folder", ["notebooks", "exercises"])
def test_a_monkey_loses_nothing_in_the_launcher(new_tab, tmp_path, folder):
    with jupyterlab(tmp_path / "my-course") as server:
        tab = new_tab(viewport={"width": 1366, "height": 768})
        path = f"{folder}/en/03-nonogram-extreme-placements.ipynb"
        run_wild(tab, f"{server.url}lab/tree/{path}?reset&token={server.token}", seed=folder)
        tab.page.close()
