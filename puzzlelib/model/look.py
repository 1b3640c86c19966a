"""How a kind of puzzle looks and is played. The default suits any grid of small numbers."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from typing import Any

from ..support.shapes import Drawing, Shape, grid_lines, square, written
from ..support.text import Text
from .position import Position
from .puzzle import Cell
from .steps import Step


class Look:
    """Shapes and words for a position. The top left corner of the first cell is (0, 0)."""

    def tools(self, puzzle: Any) -> dict[int, Text | str]:
        """The name of each value that a click writes: left click first, then right click.

        It is empty where values are numbers to type.
        """
        return {value: str(value) for value in reversed(puzzle.values or ())}

    def margins(self, puzzle: Any) -> tuple[float, float]:
        """The room that clues need left of the grid and above it."""
        return 0, 0

    def mark(self, cell: Cell, value: int) -> Iterable[Shape]:
        """A value written in a cell."""
        return [written(cell, value, "blue")]

    def draw(self, position: Position[Any]) -> Iterable[Shape]:
        """The whole board."""
        puzzle = position.puzzle
        givens = puzzle.givens()
        for cell in puzzle.cells:
            value = position[cell]
            if cell in givens:
                yield square(cell, "shade")
                yield written(cell, value, bold=True)
            elif value is not None:
                yield from self.mark(cell, value)
        yield from grid_lines(puzzle.height, puzzle.width)

    def on_top(self, position: Position[Any]) -> Iterable[Shape]:
        """What no argument may be drawn over."""
        return ()

    def obvious(self, position: Position[Any]) -> dict[Cell, int]:
        """Open cells whose value the picture already shows, so that a player need not mark them."""
        return {}

    def area(self, position: Position[Any], step: Step) -> Collection[Cell]:
        """Where a hint's first rung says to look. It should not give the step away."""
        return step.cells if step.assumed else {*step.because, *step.cells}

    def overlay(self, position: Position[Any], step: Step) -> Iterable[Shape] | None:
        """A step's argument, drawn over the board. None just outlines `step.because`."""
        return None

    def aside(self, position: Position[Any], step: Step) -> Drawing | None:
        """A second picture of a step's argument, shown under the board."""
        return None

    def describe(self, position: Position[Any], cell: Cell) -> Text | str:
        """What a screen reader says of a cell, after its name."""
        value = position[cell]
        return Text("open") if value is None else str(value)

    def state(self, cell: Cell, value: int) -> Text:
        """That a cell holds a value, as a clause that can follow "suppose that"."""
        return Text("{cell} holds {value}", cell=cell, value=value)
