"""Cells as people give them: a pair from 0, or a name from 1 in either language."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

from .text import PuzzleError, Text

Cell = tuple[int, int]  # (row, column), from 0
_NAME = re.compile(r"[rl](\d{1,3})c(\d{1,3})")


class NoSuchCell(PuzzleError, IndexError, KeyError):
    """A cell that is off the grid. Python would have raised one of the last two."""


def cell_of(puzzle: Any, value: Any) -> Cell:
    """The cell of this puzzle that a pair or a name stands for."""
    if (cell := as_cell(value)) is None:
        raise PuzzleError(_not_a_cell(value))
    if cell not in puzzle:
        cause = Text(
            "{cell} is outside this {height}×{width} grid. If the rules are for one size only, "
            "give the puzzle's class a `fixed_size`.",
            cell=repr(value),
            height=puzzle.height,
            width=puzzle.width,
        )
        raise NoSuchCell(cause)
    return cell


def by_cell_of(puzzle: Any, values: Any) -> dict[Cell, Any]:
    """A dict whose keys are pairs or names, with the cells of this puzzle in their place."""
    if not isinstance(values, Mapping):
        raise PuzzleError(Text("Expected a dict from cells, not {what}.", what=repr(values)[:40]))
    return {cell_of(puzzle, cell): value for cell, value in values.items()}


def as_cell(value: Any) -> Cell | None:
    """The cell that (0, 1), "r1c2" or "l1c2" stands for, if it is one of those."""
    if isinstance(value, str):
        name = _NAME.fullmatch(value.strip().lower())
        return (int(name[1]) - 1, int(name[2]) - 1) if name else None
    if isinstance(value, tuple | list | set | frozenset) or hasattr(value, "tolist"):
        with suppress(TypeError, ValueError, OverflowError):
            r, c = value
            if all(hasattr(n, "__index__") or isinstance(n, float) for n in (r, c)):
                return (int(r), int(c)) if (int(r), int(c)) == (r, c) else None
    return None


def as_cells(where: Any) -> list[Cell]:
    """One cell or several: in a list, or in a text such as "r1c2 r1c3"."""
    if cell := as_cell(where):
        return [cell]
    if isinstance(where, str):
        named = [_run(word) for word in re.findall(r"[^\s,;]+", where)]
        if named and all(named):
            return [cell for run in named for cell in run]
    elif isinstance(where, Iterable):
        with suppress(PuzzleError):
            return [cell for each in where for cell in as_cells(each)]
    raise PuzzleError(_not_a_cell(where))


def _not_a_cell(value: Any) -> Text:
    return Text(
        'A cell is (row, column), from 0, or a name such as "r1c2"; not {what}.',
        what=repr(value)[:40],
    )


def _run(word: str) -> list[Cell]:
    """The cells of a name, or of a part of a line as sentences write it: "r1c2-r1c4"."""
    ends = re.split("[-\N{EN DASH}]", word, maxsplit=1)
    first, last = as_cell(ends[0]), as_cell(ends[-1])
    if not (first and last and (first[0] == last[0] or first[1] == last[1])):
        return []
    return [(r, c) for r in range(first[0], last[0] + 1) for c in range(first[1], last[1] + 1)]
