"""The lab of `energy` on a nonogram: a band of rows is the oven, and the blocks are its dishes."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, Self

from ...display.widgets.view import Tool, View, Words
from ...engine import steps
from ...model import Cell, Position, Puzzle, PuzzleError, Text, kind_of
from ...puzzles.nonogram import Nonogram
from ...puzzles.nonogram.techniques.bands import energetic_reasoning
from ...scheduling import Task, from_clue
from ...shapes import Drawing, Label, Rect, cross, moved
from ...support.calls import typechecked
from ...support.cells import as_cells
from ...support.checks import check_values
from .energy import BAR, Squeeze

__all__ = ["oven"]

LARGEST = 12


def _empty(puzzle: Nonogram) -> set[tuple[range, Cell]]:
    """Each cell that the columns' minima prove empty, with the band of rows that does it."""
    return {
        (limit.band.lines, cell)
        for step in steps(energetic_reasoning, Position.start(puzzle))
        for cell, value in step.placed.items()
        if (limit := step.reason[0]).band.of_rows and limit.capped and not value
    }


@typechecked
class Oven(Squeeze):
    """Time runs down the grid. The ends of the band are in one more column, on the right."""

    def __init__(self, puzzle: Puzzle) -> None:
        small = max(puzzle.height, puzzle.width) <= LARGEST
        if not (isinstance(puzzle, Nonogram) and small and not puzzle.given and _empty(puzzle)):
            cause = Text(
                "This lab takes a blank nonogram of up to {n} cells a side, in which a band of "
                "rows has too little room for a cell.",
                n=LARGEST,
            )
            raise PuzzleError(cause)
        self.puzzle, self.times = puzzle, range(puzzle.height)
        self.tasks = tuple(
            replace(task, name=f"{task.name}{c}", follows=task.follows and f"{task.follows}{c}")
            for c, clue in enumerate(puzzle.columns, 1)
            for task in from_clue(clue, puzzle.height)
        )
        self.restart()

    def restart(self) -> Self:
        """Go back to the two middle rows, with each block half way along its window."""
        self.interval = len(self.times) // 2 - 1, len(self.times) // 2 + 1
        self.starts = {task: task.starts[len(task.starts) // 2] for task in self.tasks}
        self.practised = False
        return self._changed()

    def cross(self, where: Any) -> Self:
        """Answer that the count of this band proves one cell, or several, empty."""
        cells = as_cells(where)
        check_values(Position.start(self.puzzle), [(cell, 0) for cell in cells])
        self.crossed = cells
        return self.refresh()

    @property
    def room(self) -> int:
        return sum(map(sum, self.puzzle.rows[slice(*self.interval)]))

    @property
    def proved(self) -> bool:
        """Is a cell crossed out that the count, as it stands, proves empty?"""
        claimed = {(range(*self.interval), cell) for cell in self.crossed}
        return bool(claimed) and self.squeezed and claimed <= _empty(self.puzzle)

    def _lane(self, row: int) -> list[Task]:
        return [task for task in self.tasks if task.name[1:] == str(row)]

    def _slide(self, task: Task, start: int) -> None:
        """A block pushes its neighbours along: none has slid less far than the one above it."""
        for other in self._lane(int(task.name[1:])):
            level = start + other.release - task.release
            pushed = min if other.release < task.release else max
            self.starts[other] = start if other == task else pushed(self.starts[other], level)

    def _changed(self) -> Self:
        self.crossed = []
        return super()._changed()

    def on_stroke(self, cells: list[Cell], tool: str) -> None:
        lane = (cells[0][1] + 1) % (self.puzzle.width + 1)
        if tool == "cross" and lane:
            self.cross([(r, c) for r, c in cells if c < self.puzzle.width])
        elif cells[-1][1] == cells[0][1]:
            super().on_stroke([(lane, r) for r, _ in cells], tool)

    def view(self) -> View:
        heading, message, tone = self._verdict()
        lanes = [*range(1, self.puzzle.width + 1), 0]
        return View(
            self._chart(),
            [[self._describe(lane, t) for lane in lanes] for t in self.times],
            Text("The oven"),
            tools=[Tool("slide", Text("Slide")), Tool("cross", Text("Cross out"), key="x")],
            drag="line",
            buttons=self._buttons(),
            heading=heading,
            message=[Text("Now choose where it goes, in the same column.")]
            if self.held
            else message,
            tone=tone,
            won=self.proved,
            help=[
                Text(
                    "Drag a block along its column, or an end of the oven along the right edge. "
                    "A tick marks a column that can do no better."
                ),
                Text("Keyboard: the arrows move, Space picks up and puts down, X crosses out."),
            ],
        )

    def _verdict(self) -> tuple[Words, list[Words], str]:
        count = Text(
            "The clues of rows {a} to {b} leave room for {room}. The columns put {inside} there.",
            a=self.interval[0] + 1,
            b=self.interval[1],
            room=self.room,
            inside=self.inside,
        )
        if self.proved:
            named = Text(
                "None of that can leave, so a block on {cell} would make the oven overflow. This "
                "argument is called energetic reasoning.",
                cell=self.crossed[0],
            )
            return Text("That cell is empty: you have a proof!"), [count, named], "good"
        if not self.squeezed:
            then = Text("Only what cannot leave proves anything: slide the blocks first.")
            return Text("Keep the blocks out of the yellow oven"), [count, then], "plain"
        then = Text(
            "Cross out a cell that would make the oven overflow. If there is none, move the ends "
            "of the oven, on the right."
        )
        if self.crossed:
            return Text("This count does not prove that"), [count, then], "warn"
        return Text("Nothing more can leave"), [count, then], "hint"

    def _describe(self, row: int, t: int) -> Words:
        what = Text("a block") if row else Text("an end of the oven")
        what = what if t in self._grips(row) else Text("nothing")
        return Text("{what}, in the oven", what=what) if t in range(*self.interval) else what

    def without_widgets(self) -> Words:
        return Text(
            'There are no widgets here. Give this lab a name, then call `.move("A1", start)`, '
            '`.between(a, b)`, `.push()` or `.cross("r1c1")` on it.'
        )

    def _chart(self) -> Drawing:
        (a, b), look = self.interval, kind_of(self.puzzle).look
        (left, top), height, width = look.margins(self.puzzle), len(self.times), self.puzzle.width
        band = Rect(-left, a, left + width + 1, b - a, "gold", opacity=0.2)
        shapes = [*look.draw(Position.start(self.puzzle)), band]
        shapes.append(band._replace(fill=None, stroke="orange", thickness=0.06, opacity=1))
        shapes += [
            Rect(width + 0.14, t + 0.08, 0.72, 0.84, "orange", radius=0.15) for t in (a, b - 1)
        ]
        for t in self.times:
            colour = "paper" if t in self._grips(0) else "dim"
            shapes.append(Label(width + 0.5, t + 0.5, str(t + 1), 0.4, colour))
        for c, lane in enumerate(map(self._lane, range(1, width + 1))):
            for t in self._grips(c + 1):
                colour = "orange" if a <= t < b else "blue"
                shapes.append(Rect(c + 0.16, t, 0.68, 1, colour, "paper", 0.03))
            count = str(sum(map(self._work, lane))) + "✓" * (not any(map(self._can_leave, lane)))
            shapes.append(Label(c + 0.5, height + 0.4, count, 0.42, "orange", bold=True))
        if self.held:
            lane_held, t = self.held
            shapes.append(Rect((lane_held - 1) % (width + 1), t, 1, 1, None, "purple", 0.12, 0.1))
        for cell in self.crossed:
            shapes += cross(cell, "green" if self.proved else "red", 0.3)
        shapes += moved(self._bars(), 0, height + 1.1)
        text = "\n".join(
            "".join(".#"[t in self._grips(c + 1)] for c in range(width)) + " <" * (a <= t < b)
            for t in self.times
        )
        origin = left + 0.15, top + 0.15
        size = origin[0] + max(width, BAR) + 1.15, origin[1] + height + 3.1
        return Drawing(*size, moved(shapes, *origin), text, 38, origin)


@typechecked
def oven(puzzle: Puzzle) -> Oven:
    """Slide the columns' blocks out of a band of rows, and cross out a cell that finds no room."""
    return Oven(puzzle)
