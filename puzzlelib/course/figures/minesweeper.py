"""Pictures for the Minesweeper lessons: equations, layouts, components and odds."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Any

from ...display.picture import as_position, board, captioned, side_by_side
from ...model import Cell, Position, Puzzle
from ...puzzles.minesweeper.look import STYLES, heat, mine, sets
from ...puzzles.minesweeper.vocabulary import Equation, equation
from ...shapes import Drawing, Label, Polyline, Rect, Shape

__all__ = ["column_sum", "show_layouts", "show_numbers", "show_odds"]


def show_numbers(what: Puzzle | Position[Any], *clues: Cell, caption: str = "") -> Drawing:
    """A board on which these numbers are ringed, and their undecided cells outlined."""
    position = as_position(what)
    numbers: list[Equation] = [equation(position, clue) for clue in clues]
    return captioned(board(position, extra=sets(numbers)), caption)


def show_layouts(
    what: Puzzle | Position[Any],
    layouts: Iterable[Collection[Cell]],
    highlight: Collection[Cell] = (),
    captions: Iterable[str] = (),
    columns: int = 4,
) -> Drawing:
    """One copy of the board for each layout, given as the set of its mines."""
    position, captions, drawings = as_position(what), iter(captions), []
    for layout in layouts:
        unflagged = sorted(cell for cell in layout if position[cell] is None)
        mines: list[Shape] = [shape for cell in unflagged for shape in mine(cell)]
        drawing = board(position, highlight=highlight, extra=mines)
        drawing.text = repr(position.place(dict.fromkeys(unflagged, 1)))
        drawing.scale = min(drawing.scale, 30)
        drawings.append(captioned(drawing, next(captions, "")))
    return side_by_side(*drawings, columns=columns)


def show_odds(
    what: Puzzle | Position[Any],
    odds: Mapping[Cell, Fraction],
    fractions: bool = False,
    caption: str = "",
) -> Drawing:
    """A heat map, in percentages or in fractions (those that are short enough to fit)."""
    drawing = board(as_position(what), extra=heat(odds, fractions))
    drawing.scale *= 1.25
    return captioned(drawing, caption)


def column_sum(numbers: Sequence[Equation], letters: Mapping[Cell, str], result: str) -> Drawing:
    """One or two equations, each letter in its own column, coloured as `sets` colours them.

    With a `result`, the second is taken from the first, and the shared letters are struck out.
    """
    columns = sorted({cell for number in numbers for cell in number.cells})
    shared = numbers[0].cells & numbers[-1].cells if result else frozenset()
    end = 1.2 + len(columns)
    shapes: list[Shape] = []

    def row(y: float, signs: Mapping[Cell, str], total: object, colour: str) -> None:
        for rank, cell in enumerate(sorted(signs)):
            x, gone = 1.4 + columns.index(cell), cell in shared
            if rank or signs[cell] != "+":
                shapes.append(Label(x - 0.5, y, signs[cell], 0.45, colour))
            shapes.append(Label(x, y, letters[cell], 0.55, colour, bold=not gone))
            if gone:
                shapes.append(Polyline([(x - 0.24, y + 0.26), (x + 0.24, y - 0.22)], "dim", 0.04))
        shapes.append(Label(end - 0.2, y, f"= {total}", 0.55, colour, "start", bold=True))

    for rank, (number, (colour, dashed)) in enumerate(zip(numbers, STYLES)):
        shapes.append(Rect(0.65, rank + 0.1, end + 0.4, 0.8, None, colour, 0.05, 0.15, dashed))
        row(rank + 0.5, dict.fromkeys(number.cells, "+"), number.mines, colour)
    if result:
        top, bottom = numbers
        shapes += [Label(0.3, 1.5, "−", 0.6), Polyline([(0.1, 2.1), (end + 1.05, 2.1)])]
        signs = {cell: "+" if cell in top.cells else "−" for cell in top.cells ^ bottom.cells}
        row(2.6, signs, result, "orange")
    return Drawing(end + 1.2, len(numbers) + 1.1 * bool(result), shapes, scale=34)
