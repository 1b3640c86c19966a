"""Retouching a drawing so that its clues have one solution: the drawing itself."""

from __future__ import annotations

from collections.abc import Collection
from typing import Any

from ...api import solve
from ...model import DEFAULT_BUDGET, Budget, Cell, spend
from .puzzle import Nonogram, Picture, read_picture
from .solver import left_open

PROOF = 60_000  # the work allowed to prove that one retouched drawing is fair


def fair_changes(picture: Any, *, budget: float = DEFAULT_BUDGET) -> list[Cell]:
    """A few cells to flip so that a drawing is uniquely solvable; none if it already is.

    The search is greedy, so there may be a shorter list. Out of budget, it raises `BudgetSpent`.
    """
    rows = read_picture(picture)
    if solve(Nonogram.from_picture(rows), budget=budget / 5).status == "unique":
        return []
    changes: list[Cell] = []
    with Budget(budget):
        doubtful = _doubtful(rows, changes)
        while doubtful:
            change, doubtful = _best_change(rows, changes, doubtful)
            changes.append(change)
        if len(changes) * len(rows) * len(rows[0]) < budget / 200:
            for cell in changes[:-1]:  # a later change may have made an earlier one needless
                fewer = [other for other in changes if other != cell]
                changes = changes if _doubtful(rows, fewer) else fewer
    return sorted(changes)


def flipped(rows: Picture, cells: Collection[Cell]) -> list[list[int]]:
    picture = [list(row) for row in rows]
    for r, c in cells:
        picture[r][c] = 1 - picture[r][c]
    return picture


def _doubtful(rows: Picture, changes: list[Cell]) -> list[Cell]:
    """The cells that line logic leaves open after these changes; none if they make it fair."""
    spend(50 + len(rows) * len(rows[0]))
    puzzle = Nonogram.from_picture(flipped(rows, changes))
    cells = left_open(puzzle)
    worth_a_proof = 0 < len(cells) <= 120
    return [] if worth_a_proof and solve(puzzle, budget=PROOF).status == "unique" else cells


def _best_change(
    rows: Picture, changes: list[Cell], doubtful: list[Cell]
) -> tuple[Cell, list[Cell]]:
    """The flip, in or beside the doubtful area, that leaves the least doubt, and what it leaves."""
    puzzle = Nonogram.from_picture(rows)
    near = {other for cell in doubtful for other in (cell, *puzzle.neighbours(cell))}
    spend(3 * len(doubtful) + 3 * len(near) + len(puzzle.cells))

    def discretion(cell: Cell) -> tuple[int, int, Cell]:
        """A flip shows least where most neighbours already have the other colour."""
        value = rows[cell[0]][cell[1]]
        return -sum(rows[r][c] != value for r, c in puzzle.neighbours(cell)), value, cell

    candidates = sorted(near.difference(changes) or set(doubtful), key=discretion)
    tried = []
    for cell in candidates[: max(4, 8000 // len(puzzle.cells))]:
        tried.append((cell, _doubtful(rows, [*changes, cell])))
        if not tried[-1][1]:
            break
    return min(tried, key=lambda pair: len(pair[1]))
