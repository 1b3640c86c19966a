"""An answer is judged by the rules, never by a stored solution."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

from ..engine import violations
from ..model import (
    Cell,
    Plural,
    Position,
    Puzzle,
    PuzzleError,
    Text,
    Violation,
    check_answer_shape,
)
from ..support.calls import typechecked
from ..support.cells import as_cell, as_cells
from ..support.checks import check_values


@typechecked
def check(puzzle: Puzzle, answer: Any) -> list[Violation]:
    """Every broken rule in an answer. The list is empty only if the puzzle is solved.

    The answer is anything that `position` takes. Where only some cells need marking (bulbs,
    filled cells, mines), the cells left open count as empty.
    """
    position = _written_in(puzzle, answer)
    if changed := _changed_givens(position):
        return [changed]
    open_cells = position.open_cells()
    if puzzle.blank is not None:
        return list(violations(position.place(dict.fromkeys(open_cells, puzzle.blank))))
    unfinished = Plural("{n} cell is still open.", "{n} cells are still open.", len(open_cells))
    left = [Violation(open_cells, unfinished, rule="unfinished")] if open_cells else []
    return [*violations(position), *left]


@typechecked
def position(puzzle: Puzzle, marks: Any = None) -> Position[Any]:
    """A position of this puzzle: its start, with some marks written in.

    The marks are text in the form of an answer, rows of values (None for an open cell), a
    dict from cells to values, a set or list of the cells that hold 1, a `Position` or a game.
    """
    if marks is None:
        return Position.start(puzzle)
    result = _written_in(puzzle, marks)
    if changed := _changed_givens(result):
        raise PuzzleError(changed.text)
    return result


def _written_in(puzzle: Puzzle, marks: Any) -> Position[Any]:
    marks = getattr(marks, "position", marks)  # of a game, or at the end of an explanation
    if isinstance(marks, Position):
        if marks.puzzle is not puzzle and marks.puzzle != puzzle:
            raise PuzzleError(Text("This position belongs to another puzzle."))
        return marks
    start = Position.start(puzzle)
    values = {cell: v for cell, v in _values(puzzle, marks).items() if v is not None}
    check_values(start, values.items())
    return start.place(values)


def _values(puzzle: Puzzle, marks: Any) -> Mapping[Cell, Any]:
    marks = marks.tolist() if hasattr(marks, "tolist") else marks
    if marks is None or isinstance(marks, Mapping):
        return {as_cell(cell) or cell: value for cell, value in (marks or {}).items()}
    if _names_cells(puzzle, marks):
        return dict.fromkeys(as_cells(marks), 1)
    if isinstance(marks, str):
        return puzzle.read_answer(marks.lstrip("\N{BYTE ORDER MARK}"))
    if isinstance(marks, set | frozenset):
        return {as_cell(cell) or cell: 1 for cell in marks}
    if isinstance(marks, list | tuple) and all(isinstance(row, str) for row in marks):
        return puzzle.read_answer("\n".join(marks))
    if isinstance(marks, list | tuple) and all(isinstance(row, list | tuple) for row in marks):
        check_answer_shape(puzzle, [(r + 1, len(row)) for r, row in enumerate(marks)])
        return {(r, c): marks[r][c] for r, c in puzzle.cells}
    raise PuzzleError(
        Text("An answer is text, rows of values, a dict from cells to values, or a set of cells.")
    )


def _names_cells(puzzle: Puzzle, marks: Any) -> bool:
    """Is this "r1c2 r2c1", or a list of cells that could not as well be rows of values?"""
    if isinstance(marks, str):
        return bool(re.match(r"\s*[rl]\d+c\d", marks, re.IGNORECASE))
    forms = str if puzzle.width == 2 else (str, tuple)
    cells = marks if isinstance(marks, list) else []
    return bool(cells) and all(isinstance(m, forms) and as_cell(m) for m in cells)


def _changed_givens(position: Position[Any]) -> Violation | None:
    cells = [cell for cell, value in position.puzzle.givens().items() if position[cell] != value]
    text = Text("What the puzzle gives at {cells} cannot be changed.", cells=cells)
    return Violation(cells, text, rule="given") if cells else None
