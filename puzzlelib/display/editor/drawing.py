"""The editor of nonograms: draw the picture, and the clues follow."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, Self

from ...api import position as position_of
from ...api import solve
from ...engine import Verdict
from ...game import Remark
from ...model import Cell, Plural, Puzzle, PuzzleError, Text, kind_of
from ...puzzles.nonogram import Nonogram
from ...puzzles.nonogram.puzzle import Picture, read_picture
from ...puzzles.nonogram.retouching import fair_changes, flipped
from ...shapes import Drawing, Label, moved
from ...support.calls import typechecked
from ...support.cells import as_cells
from ..picture import board
from ..widgets.remark_view import icon
from ..widgets.view import ERASE, Button, Gesture, Tool, View
from .base import Editor


def drawing_of(puzzle: Puzzle) -> Picture:
    """A picture that has these clues."""
    verdict = solve(puzzle)
    if not verdict.solutions:
        raise PuzzleError(repr(verdict))
    return read_picture(verdict.solutions[0])


@typechecked
class DrawingEditor(Editor):
    """`picture` is the drawing, as rows of 1 and 0. `suggest()` tells how to make it fair."""

    _suggested: tuple[Picture, list[Cell]] | None = None

    @property
    def picture(self) -> Picture:
        rows: Picture = self._draft
        return rows

    @property
    def puzzle(self) -> Nonogram:
        return Nonogram.from_picture(self.picture)

    def _written(self, draft: Picture) -> str:
        return "\n".join("".join(".#"[value] for value in row) for row in draft)

    def _read(self, text: str) -> Picture:
        return read_picture(text)

    def set(self, where: Any, symbol: str | int = "#") -> Self:
        """Fill one cell or several: set("r1c2"). With "." or 0, empty them."""
        value = read_picture([[symbol]])[0][0]
        marked = position_of(self.puzzle, dict.fromkeys(as_cells(where), value))
        self._paint(marked.cells_with(value), value)
        return self.refresh()

    def suggest(self) -> list[Cell]:
        """A few cells to flip so that the drawing is the only solution; none if it already is."""
        if self._suggested is None or self._suggested[0] != self.picture:
            self._suggested = (self.picture, fair_changes(self.picture))
            self.refresh()
        return list(self._suggested[1])

    def make_unique(self) -> Self:
        """Flip the cells that `suggest` gives."""
        self._change(read_picture(flipped(self.picture, self.suggest())))
        return self.refresh()

    def _solve(self) -> Verdict:
        """The drawing is a solution, so it is the one to compare any other with."""
        verdict, drawn = super()._solve(), position_of(self.puzzle, self.picture)
        others = [solution for solution in verdict.solutions if solution != drawn]
        return Verdict("several", (drawn, others[0])) if others else verdict

    def _paint(self, cells: list[Cell], value: int) -> None:
        to_flip = {(r, c) for r, c in cells if self.picture[r][c] != value}
        self._change(read_picture(flipped(self.picture, to_flip)))

    def on_stroke(self, cells: list[Cell], tool: str) -> None:
        r, c = cells[0]
        self._paint(cells, 0 if tool == ERASE else 1 - self.picture[r][c])

    def _editing(self) -> View:
        puzzle, remark, choices = self.puzzle, self._remark(), []
        if self._suggested and self._suggested[0] == self.picture and self._suggested[1]:
            cells = self._suggested[1]
            said = Plural(
                "Flip {cells}, and your drawing is the only solution.",
                "Flip these {n} cells, and your drawing is the only solution: {cells}.",
                len(cells),
                cells=cells,
            )
            remark = Remark(Text("A suggestion"), [said], "hint", highlight=cells)
            choices = [Button("make_unique", Text("Make the change"), primary=True)]
        elif self.verdict.status != "unique":
            choices = [Button("suggest", Text("Suggest a change"))]
        drawn = position_of(puzzle, [[value or None for value in row] for row in self.picture])
        view = self._view(remark, drawn)
        pen = Tool("draw", Text("Draw"), icon(kind_of(puzzle).look.mark((0, 0), 1)))
        mouse = Text("Click or drag to draw. A right click rubs out.")
        return replace(
            view,
            board=self._steady(self._unstruck(view.board)),
            tools=[pen, Tool(ERASE, Text("Rub out"))],
            choices=choices,
            help=[Gesture(mouse, Text("Tap a cell to draw it, and again to rub it out."))],
        )

    def _unstruck(self, drawing: Drawing) -> Drawing:
        """A drawing meets its own clues, but nobody has solved them: show them as they start."""
        clues = [s for s in board(position_of(self.puzzle)).shapes if isinstance(s, Label)]
        shapes = [s for s in drawing.shapes if not isinstance(s, Label)] + clues
        return Drawing(drawing.width, drawing.height, shapes, origin=drawing.origin)

    def _steady(self, drawing: Drawing) -> Drawing:
        """Leave room for the longest clues, so that the grid does not move under the pointer."""
        height, width = len(self.picture), len(self.picture[0])
        chequered = [[(r + c + 1) % 2 for c in range(width)] for r in range(height)]
        frame = board(position_of(Nonogram.from_picture(chequered)))
        dx, dy = (max(0, a - b) for a, b in zip(frame.origin, drawing.origin))
        origin = (drawing.origin[0] + dx, drawing.origin[1] + dy)
        size = (drawing.width + dx, drawing.height + dy)
        text = self._written(self.picture)
        return Drawing(*size, moved(drawing.shapes, dx, dy), text, frame.scale, origin)
