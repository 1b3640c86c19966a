"""Pictures for the Minesweeper lessons: equations, layouts, components and odds."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from fractions import Fraction
from typing import Any

from ...display.picture import as_position, board, captioned, side_by_side
from ...model import Cell, Position, Puzzle
from ...puzzles.minesweeper.look import heat, mine, sets
from ...puzzles.minesweeper.vocabulary import Equation, equation
from ...shapes import Drawing, Shape

__all__ = ["show_layouts", "show_numbers", "show_odds"]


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
