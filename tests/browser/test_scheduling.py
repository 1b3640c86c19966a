"""The Gantt chart's sliders and the oven, moved in a real JupyterLab."""

from playwright.sync_api import expect

from tests.browser.grids import Grid


def test_moving_a_slider_redraws_the_chart(notebook):
    nb = notebook(
        "from puzzlelib import scheduling as sc\n"
        "chart = sc.explore([sc.Task(name, 0, 5, 2) for name in 'ABC'], 1, (0, 5))\n"
        "chart"
    )
    picture = nb.output(0).locator(".pz-gantt svg")
    expect(picture).to_contain_text("6: overload!", timeout=30_000)
    nb.output(0).locator(".noUi-handle").last.press("ArrowRight")  # the capacity
    expect(picture).to_contain_text("2 × 5 = 10", timeout=30_000)
    assert nb.evaluate("chart.capacity") == "2"


def test_the_oven_is_won_with_a_finger(notebook):
    nb = notebook(
        "from puzzlelib.course.labs.band import oven\n"
        "from puzzlelib.puzzles.nonogram import Nonogram\n"
        "oven(Nonogram.from_picture('.###..\\n.###..\\n.....#\\n...###\\n##..#.\\n#.#..#'))",
        has_touch=True,
    )
    lab = Grid(nb, 0).slide_finger((2, 6), (1, 6)).tap((3, 6)).tap((2, 6))
    for column in range(6):
        lab.slide_finger((2, column), (3 if column in (0, 4) else 1, column))
    lab.press("Cross out").tap((1, 0))
    expect(lab.message).to_contain_text("energetic reasoning")
