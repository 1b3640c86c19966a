"""The rules as clauses, for a SAT solver."""

from __future__ import annotations

from itertools import groupby

from ...model import Cell
from ...model.formula import Formula
from .puzzle import Akari


def clauses(formula: Formula, puzzle: Akari) -> None:
    """A corridor holds at most one bulb, and each white cell is in a corridor that has one."""
    rows = [[(r, c) for c in range(puzzle.width)] for r in range(puzzle.height)]
    lit_by: dict[Cell, list[int]] = {}
    for line in [*rows, *zip(*rows)]:
        for is_wall, run in groupby(line, key=puzzle.clues.__contains__):
            corridor = [] if is_wall else list(run)
            so_far = 0  # true if there is a bulb in the cells seen so far
            for bulb in map(formula.cell, corridor):
                if so_far:
                    formula.add(-so_far, -bulb)
                so_far = formula.either(so_far, bulb) if so_far else bulb
            for cell in corridor:
                lit_by.setdefault(cell, []).append(so_far)
    for corridors in lit_by.values():
        formula.add(*dict.fromkeys(corridors))
    for cell, symbol in puzzle.clues.items():
        if symbol.isdigit():
            white = [other for other in puzzle.neighbours(cell) if other not in puzzle.clues]
            formula.exactly(int(symbol), [formula.cell(other) for other in white])
