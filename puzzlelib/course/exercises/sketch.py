"""Draw a failing case, when its exercise does not say how."""

from collections.abc import Callable, Collection, Mapping
from typing import Any

from ...display.picture import picture
from ...model import Cell, Position, Puzzle
from ...shapes import Drawing, Shape, grid_lines, moved, outline, square, written
from . import guard

MOST_CELLS = 900


def drawn(show: Callable[..., Any], *values: Any, budget: int = guard.BUDGET) -> Drawing | None:
    """What `show` makes of a student's values, which may be impossible to draw."""
    shown = guard.run(show, values, budget).value
    return picture(shown) if isinstance(shown, Puzzle | Position) else shown


def sketch(result: Any, *arguments: Any) -> Drawing | None:
    """The first grid among the arguments, with the cells of the result marked on it."""
    if isinstance(result, Puzzle | Position):
        return picture(result)
    cells = _cells(result)
    values = result if cells and isinstance(result, Mapping) else {}
    for argument in arguments:
        if isinstance(argument, Puzzle | Position):
            return picture(argument, highlight=cells, labels=values)
    for argument in arguments:
        if rows := _rows(argument):
            filled = _rows(result, like=rows) if not cells else None
            return _table(filled or rows, cells, values)
    return None


def _cells(result: Any) -> list[Cell]:
    def is_cell(item: Any) -> bool:
        return isinstance(item, tuple) and [type(x) for x in item] == [int, int]

    if is_cell(result):
        return [result]
    many = isinstance(result, list | tuple | set | frozenset | Mapping)
    return list(result) if many and all(map(is_cell, result)) else []


def _rows(value: Any, like: list[Any] | None = None) -> list[Any] | None:
    """A value as rows of symbols, if it looks like a grid, or like a line with unknown cells."""
    if isinstance(value, str):
        lines = value.strip().splitlines()
        value = [line.split() if " " in line.strip() else line.strip() for line in lines]
    elif not isinstance(value, list | tuple):
        return None
    elif all(item is None or isinstance(item, int) for item in value):
        value = [value] if like or None in value else []
    elif all(isinstance(row, tuple) for row in value) and isinstance(value, list) and not like:
        return None  # Cells, tasks or clues.
    if not value or not all(isinstance(row, str | list | tuple) for row in value):
        return None
    shape = [len(row) for row in value]
    symbols = all(item is None or len(str(item)) <= 3 for row in value for item in row)
    fits = shape == [len(row) for row in like] if like else len(set(shape)) == 1
    return list(value) if symbols and fits and 0 < sum(shape) <= MOST_CELLS else None


def _table(rows: list[Any], marked: Collection[Cell], values: Mapping[Cell, Any]) -> Drawing:
    shapes: list[Shape] = [square(cell, "purple", 0.16) for cell in sorted(marked)]
    for r, row in enumerate(rows):
        for c, symbol in enumerate(row):
            if (r, c) in values:
                shapes.append(written((r, c), values[r, c], "purple", bold=True))
            elif symbol == "#":
                shapes.append(square((r, c), "wall"))
            elif symbol is not None:
                shapes.append(written((r, c), symbol))
    height, width = len(rows), len(rows[0])
    shapes += [*grid_lines(height, width), *outline(marked, "purple", inset=0.04)]
    return Drawing(width + 0.5, height + 0.5, moved(shapes, 0.25, 0.25))
