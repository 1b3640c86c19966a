"""A careless pupil: random clicks, drags and keys anywhere on the page, with reloads between."""

import os
from random import Random

from playwright.sync_api import Error, expect

from authoring.browser import PANEL
from tests.browser.pupil import layout, saved

ROUNDS, ACTIONS = (6, 80) if os.environ.get("PUZZLELIB_FULL") else (2, 45)
KEYS = [
    *"xxddmyrzabcv1236fhu ",
    *("Enter", "Escape", "Escape", "Tab", "Delete", "Backspace", "Shift+Enter", "Shift+M"),
    *("ArrowUp", "ArrowDown", "ArrowLeft", "Shift+ArrowDown", "PageDown", "Control+z"),
    *("Control+Shift+ArrowUp", "Control+Shift+Minus", "Control+Backspace", "Control+x"),
]
BOXES = "all => all.map(element => element.getBoundingClientRect())"
SEEN = """cells => cells.map(cell => [...cell.querySelectorAll(".pz")].map(widget => [
    widget.querySelector(".pz-picture svg")?.getAttribute("aria-label"),
    widget.querySelector(".pz-gauges").textContent,
]))"""


def act(page, rng):
    """Half of the time the pointer goes to a widget, since that is where work is done."""
    size = page.viewport_size
    boxes = page.locator(".pz, .pz-cells").evaluate_all(BOXES)
    boxes = [box for box in boxes if box["width"] and 0 < box["top"] < size["height"] - 200]

    def point():
        whole = {"x": 0, "y": 0, **size}
        box = rng.choice(boxes) if boxes and rng.random() < 0.5 else whole
        y = box["y"] + rng.random() * box["height"]
        return box["x"] + rng.random() * box["width"], min(y, size["height"] - 1)

    match rng.choice(["click", "click", "double", "drag", "key", "key", "key", "scroll"]):
        case "click":
            page.mouse.click(*point(), button=rng.choice(["left"] * 5 + ["right"]))
        case "double":
            page.mouse.dblclick(*point())
        case "drag":
            start, end = point(), point()
            page.mouse.move(*start)
            page.mouse.down()
            # Lumino's tab bar throws if its + is pressed, and let go anywhere else.
            on_plus = page.locator(".lm-TabBar-addButton:hover").count()
            page.mouse.move(*(start if on_plus else end), steps=3)
            page.mouse.up()
        case "key":
            page.keyboard.press(rng.choice(KEYS))
        case "scroll":
            page.mouse.move(size["width"] * 0.6, size["height"] / 2)
            page.mouse.wheel(0, rng.choice([-500, 400, 700]))


def work(tab):
    """The text of each cell, and what the widgets of the course's own cells show."""
    tab.evaluate("None")  # Python has answered all that was asked before.
    expect(tab.panel.locator(".jp-Cell")).to_have_count(
        len(tab.cells())
    )  # Jupyter draws them late.
    tab.page.wait_for_timeout(1500)
    return layout(tab), tab.panel.locator(".jp-Cell").evaluate_all(SEEN)


def run_wild(tab, address, seed):
    """After each reload, the course's cells are as they were laid out, and no work is missing."""
    rng, page = Random(seed), tab.page
    page.on(
        "dialog",
        lambda dialog: dialog.accept() if dialog.type == "beforeunload" else dialog.dismiss(),
    )
    page.goto(address)
    path = tab.wait_until_live().page.evaluate(f"{PANEL}.context.path")
    given = layout(tab)
    for _ in range(ROUNDS):
        for action in range(ACTIONS):
            if action % 15 == 0 and (widgets := tab.panel.locator(".pz-cells:visible").all()):
                rng.choice(widgets).evaluate("e => e.scrollIntoView({block: 'center'})")
            try:
                act(page, rng)
                stayed = page.evaluate(f"{PANEL}?.context?.path") == path
            except Error as error:
                if "navigation" not in error.message:
                    raise
                stayed = False
            if not stayed:  # It followed a link.
                page.wait_for_timeout(1500)
                page.goto(address)
                tab.wait_until_live()
        for _ in range(3):
            page.keyboard.press("Escape")
        cells, shown = work(tab.wait_until_live())
        saved(tab)
        page.goto(address)
        cells_now, shown_now = work(tab.wait_until_live())
        assert cells_now == cells
        assert [cell[:2] for cell in cells_now if cell[0].startswith("pz-")] == [
            c[:2] for c in given
        ]
        for cell, before, now in zip(cells, shown, shown_now, strict=True):
            assert before == now or cell not in given, cell  # A changed cell does not start.
    assert page.evaluate(f"{PANEL}.model.metadata.puzzlelib.games"), "The monkey played no move."
