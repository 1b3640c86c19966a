"""The rules as clauses, for a SAT solver."""

from __future__ import annotations

from ...model.formula import Formula
from .puzzle import Minesweeper


def clauses(formula: Formula, puzzle: Minesweeper) -> None:
    covered = {cell: formula.cell(cell) for cell in puzzle.cells if cell not in puzzle.clues}
    for (r, c), symbol in puzzle.clues.items():
        if symbol.isdigit():
            around = [(r + i, c + j) for i in (-1, 0, 1) for j in (-1, 0, 1)]
            formula.exactly(int(symbol), [covered[cell] for cell in around if cell in covered])
    if puzzle.mines is not None:
        formula.exactly(puzzle.mines, list(covered.values()))
