"""What a pupil does in a lesson, with the mouse or a finger, and no menu."""

import re

from playwright.sync_api import expect

from puzzlelib.course.exercises import load
from tests.browser.grids import Grid
from tests.exercises.cells import run_cell
from tests.exercises.forms import give

HEART = [".#.#.", "#####", "#####", ".###.", "..#.."]
WORDS = {
    "en": {
        "check": "Check",
        "right": "Correct!",
        "solved": "Solved!",
        "exercises": "Exercises",
        "lesson": "Lesson",
        "hand in": "Hand in",
        "start": "Start the course",
    },
    "fr": {
        "check": "Vérifier",
        "right": "C'est juste",
        "solved": "Résolu",
        "exercises": "Exercices",
        "lesson": "Leçon",
        "hand in": "Rendre",
        "start": "Commencer le cours",
    },
}


def index_of(tab, text):
    """The first code cell that holds this text."""
    cells = enumerate(tab.cells())
    return next(i for i, c in cells if c["cell_type"] == "code" and text in c["source"])


def layout(tab):
    """The id, the type and the text of each cell."""
    return [(cell["id"], cell["cell_type"], cell["source"]) for cell in tab.cells()]


def grid_of(tab, text):
    index = index_of(tab, text)
    tab.cell(index).scroll_into_view_if_needed()
    return Grid(tab, index)


def filled(picture):
    return [(r, c) for r, row in enumerate(picture) for c, mark in enumerate(row) if mark == "#"]


class OnScreen(Grid):
    """A form in a page. It turns each event that `give` asks for into a gesture."""

    def __init__(self, tab, index, form, touch=False):
        self.page, self.form, self.touch = tab.page, form, touch
        self.root = tab.output(index).locator(".pz")
        self.cells, self.message = self.root.locator(".pz-cells"), self.root.locator(".pz-message")

    def hit(self, target):
        target.tap() if self.touch else target.click()
        self.page.wait_for_timeout(400)  # Sooner, the next would be half of a double tap.
        return self.settle()

    def handle(self, event):
        if event["type"] == "write":
            self.hit(self.root.locator(".pz-box").nth(event["field"]))
            self.page.keyboard.type(event["text"])
        elif event["type"] == "button":
            self.hit(self.root.locator(f"button[name='{event['name']}']"))
        else:
            if self.root.locator(".pz-tools button").count() > 1:  # An only tool is not shown.
                self.hit(self.root.locator(f".pz-tools button[name='{event['tool']}']"))
            (self.tap if self.touch else self.click)(event["cells"][0])
        self.settle()


def answer(tab, name, source, language="en", touch=False):
    """Fill in an exercise's form, or else type over its cell. Return what the check shows."""
    index = index_of(tab, f"ex.{name}.")
    if tab.cells()[index]["source"].endswith(".ask()"):
        exercise = load(re.search(r"lesson\d\d", str(layout(tab)))[0]).exercises[name]
        form = OnScreen(tab, index, exercise.widget_form, touch)
        give(form, run_cell(source, {})[name]).hit(form.button(WORDS[language]["check"]))
        return tab.output(index)
    editor, check = (
        tab.cell(index).locator(".cm-content"),
        tab.cell(index).get_by_role("button", name=WORDS[language]["check"]),
    )
    editor.tap() if touch else editor.click()
    tab.page.keyboard.press("Control+a")
    tab.page.keyboard.insert_text(f"{source}\n\nex.{name}.check({name})")
    check.tap() if touch else check.click()
    return tab.output(index)


def progress(tab):
    index = index_of(tab, "ex.progress()")
    tab.cell(index).scroll_into_view_if_needed()
    return tab.output(index)


def follow(tab, link, heading, touch=False):
    """Press a link or a button that opens a notebook, and wait until that one is live."""
    link.tap() if touch else link.click()
    # From its start: a lesson's heading is part of its exercises'.
    expect(tab.panel.locator("h1")).to_have_text(re.compile(rf"^\s*{re.escape(heading)}"))
    return tab.wait_until_live()


def swipe(page, start, distance):
    """A finger's drag, downwards. Playwright itself can only tap."""
    touch, (x, y) = page.context.new_cdp_session(page), start
    for step in range(11):
        points = [{"x": x, "y": y + distance * step / 10}]
        kind = "touchMove" if step else "touchStart"
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        page.wait_for_timeout(30)
    page.wait_for_timeout(200)  # or the page would glide on
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def saved(tab):
    """Wait until nothing is left to save."""
    tab.page.wait_for_function("!jupyterapp.shell.currentWidget.context.model.dirty")
