"""Checks on what a user gives, so that the model and the engine can take it on trust."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from .text import PuzzleError, Text

MAX_SIDE = 200


def check_size(height: object, width: object) -> None:
    """Refuse a size that is not two whole numbers from 1 to `MAX_SIDE`."""
    if not all(hasattr(n, "__index__") and 1 <= n.__index__() <= MAX_SIDE for n in (height, width)):
        raise PuzzleError(
            Text(
                "A grid has 1 to {most} cells a side, not {height} rows and {width} columns.",
                most=MAX_SIDE,
                height=repr(height),
                width=repr(width),
            )
        )


def check_answer_shape(puzzle: Any, rows: list[tuple[int, int]]) -> None:
    """Refuse an answer, given as (line number, cells on it), that is not the puzzle's size."""
    if len(rows) != puzzle.height:
        raise PuzzleError(
            Text(
                "The answer is {n} high, but the grid is {height} high.",
                n=len(rows),
                height=puzzle.height,
            )
        )
    for line, n in rows:
        if n != puzzle.width:
            cause = Text(
                "This row is {n} wide, but the grid is {width} wide.", n=n, width=puzzle.width
            )
            raise PuzzleError(cause, line)


def check_values(position: Any, values: Iterable[tuple[Any, int]]) -> None:
    """Refuse a cell off the grid, or a value that this puzzle does not use."""
    puzzle = position.puzzle
    for cell, value in values:
        if not (isinstance(cell, tuple) and len(cell) == 2 and cell in puzzle):
            raise PuzzleError(Text("{cell} is not a cell of this grid.", cell=repr(cell)))
        if not (value in puzzle.values if puzzle.values else isinstance(value, int) and value > 0):
            raise PuzzleError(Text("{cell} cannot hold {value}.", cell=cell, value=repr(value)))


def check_step(step: Any, technique: str, position: Any) -> None:
    """Refuse what a technique gave, unless it is a step on this grid: it may be a student's."""
    if not hasattr(getattr(step, "placed", None), "items"):
        cause = Text(
            'The technique "{name}" gave {what}, where a pz.Step was expected.',
            name=technique,
            what=repr(step)[:60],
        )
        raise PuzzleError(cause)
    check_values(position, step.placed.items())


def check_technique(name: object, level: object) -> None:
    if not isinstance(name, str) or level not in (1, 2, 3, 4, 5):
        raise PuzzleError(
            Text('A technique has a name and a level from 1 to 5: @pz.technique("name", level=2).')
        )


def check_budget(units: object) -> None:
    if not isinstance(units, int | float) or not units >= 0:
        raise PuzzleError(Text("A budget is a positive number, not {value}.", value=repr(units)))
