"""The rules as clauses, for a SAT solver."""

from __future__ import annotations

from ...model.formula import Formula
from .puzzle import Minesweeper


def clauses(formula: Formula, puzzle: Minesweeper) -> None:
    covered = {cell: formula.cell(cell) for cell in puzzle.cells if cell not in puzzle.clues}
    for clue, number in puzzle.numbers.items():
        formula.exactly(number, [covered[cell] for cell in puzzle.around(clue) if cell in covered])
    if puzzle.mines is not None:
        formula.exactly(puzzle.mines, list(covered.values()))
