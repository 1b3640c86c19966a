"""A grid in a page, handled as a player would."""

from playwright.sync_api import expect

SETUP = """import puzzlelib as pz
from puzzlelib.puzzles.nonogram import Nonogram
tee = Nonogram.from_picture("#####\\n..#..\\n..#..\\n.###.")
lamps = pz.parse("akari\\n.....\\n.2.1.\\n.....\\n.1.0.\\n.....")"""
SETTLE = """async root => {
    for (const end = Date.now() + 60000; root.hasAttribute("data-waiting"); ) {
        if (Date.now() > end) throw Error("Python did not answer");
        await new Promise(done => setTimeout(done, 5));
    }
}"""


class Grid:
    """Each action waits for Python's answer to be on the screen."""

    def __init__(self, notebook, index):
        self.page = notebook.page
        self.root = notebook.output(index).locator(".pz")
        self.cells = self.root.locator(".pz-cells")
        self.message = self.root.locator(".pz-message")
        self.spoken = self.root.locator(".pz-spoken")
        self.picture = self.root.locator(".pz-picture svg")
        expect(self.picture).to_be_visible()

    def settle(self):
        self.root.evaluate(SETTLE)
        return self

    def point(self, cell):
        self.cells.scroll_into_view_if_needed()
        box = self.cells.bounding_box()
        rows, columns = (int(self.cells.get_attribute(f"data-{n}")) for n in ("rows", "columns"))
        x = box["x"] + (cell[1] + 0.5) * box["width"] / columns
        return x, box["y"] + (cell[0] + 0.5) * box["height"] / rows

    def click(self, cell, button="left"):
        self.page.mouse.click(*self.point(cell), button=button)
        return self.settle()

    def tap(self, cell):
        self.page.touchscreen.tap(*self.point(cell))
        return self.settle()

    def drag(self, *cells, button="left"):
        """The pointer jumps from each of these cells to the next."""
        points = [self.point(cell) for cell in cells]
        self.page.mouse.move(*points[0])
        self.page.mouse.down(button=button)
        for point in points[1:]:
            self.page.mouse.move(*point)
        self.page.mouse.up(button=button)
        return self.settle()

    def slide_finger(self, *cells):
        points, finger = (
            [self.point(cell) for cell in cells],
            self.page.context.new_cdp_session(self.page),
        )
        moves = [("touchStart", points[:1]), *(("touchMove", [at]) for at in points[1:])]
        for kind, at in [*moves, ("touchEnd", [])]:
            self.page.wait_for_timeout(150 * (not at))  # After a fling, a tap only stops it.
            touches = [dict(zip("xy", point)) for point in at]
            finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
        return self.settle()

    def button(self, label):
        return self.root.get_by_role("button", name=label, exact=True)

    def press(self, *labels):
        for label in labels:
            self.button(label).click()
            self.settle()
        return self

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        return self.settle()

    @property
    def rows(self):
        """The board that the page shows, as text."""
        return self.picture.get_attribute("aria-label").split()
