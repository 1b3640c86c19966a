"""The grid of a test, by finger on a phone, and by mouse and keyboard."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.grids import SETUP, Grid
from tests.browser.school import PHONE

CELLS = [
    f"{SETUP}\nfrom puzzlelib.course.exercises import grid",
    r"bulbs = grid('akari\n.....\n.3..#\n#...2\n1..#.\n.....', mode='strict'); bulbs.play()",
    "lines = grid(tee, mode='strict'); lines.play()",
    r"regions = grid('fillomino\n2 1\n. 3\n. .', mode='strict'); regions.play()",
]


def tap(grid, *labels):
    for label in labels:
        grid.page.wait_for_timeout(400)  # or it is the second half of a double tap
        grid.button(label).tap()
        grid.settle()
    return grid


def test_a_test_is_taken_by_touch_and_kept(notebook):
    nb = notebook(*CELLS, run=False, **PHONE)
    nb.command("application:toggle-left-area")
    grid = Grid(nb.run_all(), 1)
    grid.cells.click(trial=True)  # It waits until the page has stopped scrolling.
    assert grid.tap((2, 3)).rows[2] == "#..*2"
    grid.tap((3, 4)).tap((2, 4))
    expect(grid.message).to_contain_text("From r3c5")
    tap(grid, "1 · Forced neighbours").tap((0, 1)).tap((1, 0)).tap((1, 2)).tap((1, 1))
    grid = Grid(nb.restart().run_all(), 1)
    tap(grid, "1 · Forced neighbours", "No bulb").tap((4, 1)).tap((3, 0))
    tap(grid, "2 · Diagonal exclusion", "Bulb").tap((3, 1))
    tap(grid, "\N{BALLOT BOX} Clue: the marked cell", "2 · Only source of light").tap((4, 3))
    tap(grid, "Clue").tap((4, 3))
    assert not Axe().run(nb.page, context=".pz").response["violations"]
    tap(grid, "2 · Only source of light")
    expect(grid.button("Bulb")).to_have_attribute("aria-pressed", "true")
    assert nb.evaluate("bulbs.check().credit") == "1.0"

    tap(Grid(nb, 2).tap((0, 0)).tap((0, 1)), "\N{BALLOT BOX} Row 1", "1 · Exact fit")
    tap(tap(Grid(nb, 3).tap((1, 0)), "2").tap((0, 0)), "1 · Single exit")
    assert (
        nb.evaluate("[str(e.check()).count('It follows.') for e in (lines, regions)]") == "[1, 1]"
    )


def test_a_reason_is_given_by_mouse_and_by_keyboard(notebook):
    nb = notebook(*CELLS[:2])
    grid = Grid(nb, 1).click((4, 1), "right").click((3, 0)).press("2 · Diagonal exclusion")
    grid.keys(
        "ArrowUp", "ArrowRight", "ArrowRight", "ArrowRight", "Space", "ArrowRight", "c", "Tab"
    )
    for _ in range(20):
        if nb.page.evaluate("document.activeElement.name") != "by forced-neighbours":
            grid.keys("Tab")
    grid.keys("Enter")
    expect(grid.cells).to_be_focused()
    assert nb.evaluate("str(bulbs.check()).count('It follows.')") == "2"
