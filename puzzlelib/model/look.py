"""How a kind of puzzle looks and is played. The default suits any grid of small numbers."""

from collections.abc import Collection, Iterable
from typing import Any

from ..shapes import Circle, Drawing, Label, Shape, grid_lines, square, written
from ..support.cells import Cell
from ..support.text import Text
from .position import Position
from .steps import Step

# The colour to write with, on a fill. On the others, it is that of the paper.
LEGIBLE = dict.fromkeys(("paper", "grid", "shade", "light", "gold"), "ink") | {"wall": "chalk"}


class Look:
    """Shapes and words for a position. The top left corner of the first cell is (0, 0)."""

    def tools(self, puzzle: Any) -> dict[int, Text | str]:
        """The name of each value that a click writes: left click first, then right click.

        It is empty where values are numbers to type.
        """
        values = puzzle.values or ()
        if len(values) > 2 and min(values) > 0:  # A typed 0 rubs out.
            return {}
        return {value: str(value) for value in reversed(values)}

    def margins(self, puzzle: Any) -> tuple[float, float]:
        """The room that clues need left of the grid and above it."""
        return 0, 0

    def mark(self, cell: Cell, value: int) -> Iterable[Shape]:
        """A value written in a cell."""
        return [written(cell, value, "blue")]

    def clue(self, position: Position[Any], cell: Cell) -> Iterable[Shape]:
        """The clue of a cell that is the player's to mark. It stays in sight, over the mark."""
        puzzle, value = position.puzzle, position[cell]
        if (symbol := getattr(puzzle, "clues", {}).get(cell)) is None:
            return []
        marks = [shape for v in puzzle.values or (1,) for shape in self.mark(cell, v)]
        if any(isinstance(shape, Label) for shape in marks):
            return [Label(cell[1] + 0.07, cell[0] + 0.19, symbol, 0.3, anchor="start", bold=True)]
        under = [] if value is None else self.mark(cell, value)
        fills = [shape.fill for shape in under if shape.fill and shape.opacity > 0.6]
        return [written(cell, symbol, LEGIBLE.get(fills[-1], "paper") if fills else "ink", True)]

    def draw(self, position: Position[Any]) -> Iterable[Shape]:
        """The whole board."""
        puzzle = position.puzzle
        givens, clues = puzzle.givens(), getattr(puzzle, "clues", {})
        for cell in puzzle.cells:
            value = position[cell]
            if cell in givens:
                yield square(cell, "shade")
                yield written(cell, clues.get(cell, value), bold=True)
            else:
                if value is not None:
                    yield from self.mark(cell, value)
                yield from self.clue(position, cell)
        yield from grid_lines(puzzle.height, puzzle.width)

    def on_top(self, position: Position[Any]) -> Iterable[Shape]:
        """What no argument may be drawn over: by default, the player's notes."""
        for (r, c), values in position.notes().items():
            for y, some in ((0.83, sorted(values)[-4:]), (0.17, sorted(values)[:-4])):
                if some:
                    text = "\N{NOT EQUAL TO}" + ",".join(map(str, some))
                    yield Label(c + 0.5, r + y, text, min(0.3, 1.6 / len(text)), "dim")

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
        value, clue = position[cell], getattr(position.puzzle, "clues", {}).get(cell)
        state = Text("open") if value is None else str(value)
        if clue is None or (clue == state and cell in position.puzzle.givens()):
            return state
        return Text("clue {clue}, {state}", clue=clue, state=state)

    def state(self, cell: Cell, value: int) -> Text:
        """That a cell holds a value, as a clause that can follow "suppose that"."""
        return Text("{cell} holds {value}", cell=cell, value=value)


class Shading(Look):
    """The default where 0 and 1 are written over clues: 1 shades a cell, and 0 rings it."""

    def mark(self, cell: Cell, value: int) -> Iterable[Shape]:
        ring = Circle(cell[1] + 0.5, cell[0] + 0.5, 0.4, stroke="blue", thickness=0.05)
        return [square(cell, "dim", 0.6) if value else ring]
