"""What is done on a widget stays, and a grid does what the hand meant."""

import json
import shutil
import uuid

import pytest
from playwright.sync_api import expect

from authoring.sources import ROOT
from tests.browser.grids import SETUP, Grid
from tests.browser.pupil import grid_of, index_of, saved

ENERGY = "notebooks/en/06-energetic-reasoning.ipynb"
OWN = 'pz.play(pz.parse("akari\\n..."))'


def play_on_everything(tab):
    """In lesson 06. The result checks that it is all still there."""
    grid_of(tab, "06-oven").drag((2, 0), (2, 5)).press("What if?").click((0, 0))
    grid_of(tab, "squeeze(lunch").drag((1, 5), (1, 9))
    chart = tab.cell(index_of(tab, "sc.arrange(dinner"))
    chart.scroll_into_view_if_needed()
    chart.get_by_role("slider").first.drag_to(chart.locator(".widget-readout").first)
    expect(chart.locator(".widget-readout").first).not_to_have_text("12")
    tab.evaluate("0")
    start = chart.locator(".widget-readout").first.inner_text()
    names = ["06-oven", "squeeze(lunch"]
    left = [(grid_of(tab, name).rows, grid_of(tab, name).message.text_content()) for name in names]
    saved(tab)

    def check():
        for name, (rows, message) in zip(names, left):
            grid = grid_of(tab, name)
            assert (grid.rows, grid.message.text_content()) == (rows, message)
        chart.scroll_into_view_if_needed()
        expect(chart.locator(".widget-readout").first).to_have_text(start)

    return check


def with_a_cell_of_ones_own(tab):
    """Run it in place of the last cell of code."""
    index = max(i for i, cell in enumerate(tab.cells()) if cell["cell_type"] == "code")
    tab.run(index, OWN)
    return grid_of(tab, OWN)


@pytest.mark.parametrize("app", ["lab", "notebook"])
def test_every_sort_of_widget_outlives_a_reload_and_a_restart(server, new_tab, app):
    path = server.root / uuid.uuid4().hex / ENERGY
    path.parent.mkdir(parents=True)
    shutil.copy(ROOT / ENERGY, path)
    tab = new_tab()
    tab.page.goto(server.address(path.relative_to(server.root).as_posix(), app))
    with_a_cell_of_ones_own(tab.wait_until_live()).click((0, 1))
    check = play_on_everything(tab)
    [oven] = [c for c in json.loads(path.read_bytes())["cells"] if "06-oven" in str(c["source"])]
    stored = oven["outputs"][0]["data"]
    assert all("######" in "".join(stored[sort]) for sort in ("image/svg+xml", "text/plain"))

    tab.restart().wait_until_live()
    check()
    server.stop_kernels()
    tab.page.reload()
    tab.wait_until_live()
    check()
    own = tab.output(index_of(tab, OWN))
    expect(own).to_contain_text("Solved!")  # Its cell has not run: this is the stored picture.
    assert own.locator("img").get_attribute("alt").startswith(".*.")
    assert with_a_cell_of_ones_own(tab).rows == [".*."]
    server.stop_kernels()


@pytest.mark.parametrize("hand", ["mouse", "finger", "key"])
def test_a_double_press_goes_one_step_but_undo_repeats(notebook, hand):
    tab = notebook(SETUP, "pz.play(tee)", 'pz.drill("akari", "lit-cell")', has_touch=True)
    grid, drill = Grid(tab, 1), Grid(tab, 2)

    def twice(grid, label, key):
        if hand == "mouse":
            grid.button(label).dblclick(delay=80)
        elif hand == "finger":
            grid.button(label).scroll_into_view_if_needed()
            box = grid.button(label).bounding_box()
            for _ in range(2):
                tab.page.touchscreen.tap(box["x"] + 9, box["y"] + 9)
        else:
            grid.cells.focus()
            for _ in range(2):  # With no release between, the second is a repeat.
                tab.page.keyboard.down(key)
                grid.settle()
            tab.page.keyboard.up(key)
        return grid.settle()

    expect(twice(grid, "Hint", "h").message).to_contain_text("Where to look")
    expect(twice(drill, "Next position", "n").root).to_contain_text("Drill: 2 of 10")
    grid.click((0, 0)).click((0, 1)).click((0, 2))
    assert twice(grid, "Undo", "u").rows[0] == "#????"


@pytest.mark.parametrize("app", ["lab", "notebook"])
def test_a_digit_corrects_the_last_and_no_key_reaches_the_notebook(notebook, app):
    tab = notebook(SETUP, 'pz.play(pz.parse("fillomino\\n4 . . .\\n. . . .\\n. . . ."))', app=app)
    grid = Grid(tab, 1).click((0, 1)).keys("a", "x", "m")
    assert [cell["cell_type"] for cell in tab.cells()] == ["code", "code"]
    assert grid.click((0, 1)).keys("3", "2").rows[1] == "2"
    assert grid.click((0, 2)).keys("1", "u", "+", "2").rows[2] == "2"
    assert grid.click((0, 3)).keys("1", "+", "2").rows[3] == "12"
