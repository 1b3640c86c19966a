"""Each lab, taken to its goal in JupyterLab by mouse, keyboard and finger."""

from playwright.sync_api import expect

from tests.browser.grids import Grid

SETUP = """
import puzzlelib as pz
from puzzlelib.course.labs.blocks import slide_blocks
from puzzlelib.course.labs.energy import squeeze
from puzzlelib.course.labs.line_table import fill_table
from puzzlelib.course.labs.subtraction import subtract
from puzzlelib.scheduling import Task

lunch = [Task("ham", 10, 20, 5), Task("tart", 12, 18, 2), Task("gratin", 12, 18, 2)]
"""


def test_the_labs_answer_the_mouse_the_keyboard_and_a_finger(notebook):
    nb = notebook(
        SETUP,
        "blocks = slide_blocks([2, 1, 3], 10); blocks",
        "squeeze(lunch, 1, (13, 17))",
        "subtract('....\\n1121')",
        "table = fill_table([2, 1], '???????'); table",
        "still = pz.play(pz.parse('minesweeper\\n....\\n1121')); still",
        has_touch=True,
    )
    lab = Grid(nb, 1).slide_finger((0, 7), (0, 5), (0, 4)).tap((0, 0)).tap((0, 3))
    assert nb.evaluate("blocks.placement") == "(2, 5, 7)"
    lab.click((3, 7)).keys("a")
    expect(lab.message).to_contain_text("extreme placements")

    lab = Grid(nb, 2).drag((1, 4), (1, 0)).drag((2, 4), (2, 2)).tap((3, 4)).tap((3, 6))
    lab.drag((0, 3), (0, 2))
    expect(lab.message).not_to_contain_text("energetic")
    lab.click((0, 6)).keys("ArrowRight", "Space")
    expect(lab.message).to_contain_text("energetic reasoning")

    lab = Grid(nb, 3).tap((1, 0)).click((1, 1)).keys("0").keys("s")
    expect(lab.message).to_contain_text("subtraction")

    Grid(nb, 4).click((0, 1)).keys("6")
    assert nb.evaluate("table.typed[0, 1]") == "6"

    Grid(nb, 5).click((0, 0)).keys("ArrowRight", "f")
    assert nb.evaluate("still.position[0, 0], still.position[0, 1]") == "(0, 1)"
