"""The rules as clauses, for a SAT solver."""

from __future__ import annotations

from ...model import Cell
from ...model.formula import Formula
from .puzzle import Akari


def clauses(formula: Formula, puzzle: Akari) -> None:
    """A corridor holds at most one bulb, and each white cell is in a corridor that has one."""
    lit_by: dict[Cell, list[int]] = {}
    by_columns = sorted(puzzle.white, key=lambda cell: cell[::-1])
    across = [puzzle.corridors[cell][0] for cell in puzzle.white]
    for corridor in dict.fromkeys([*across, *(puzzle.corridors[cell][1] for cell in by_columns)]):
        so_far = 0  # true if there is a bulb in the cells seen so far
        for bulb in map(formula.cell, corridor.cells):
            if so_far:
                formula.add(-so_far, -bulb)
            so_far = formula.either(so_far, bulb) if so_far else bulb
        for cell in corridor.cells:
            lit_by.setdefault(cell, []).append(so_far)
    for corridors in lit_by.values():
        formula.add(*dict.fromkeys(corridors))
    for wall, number in puzzle.numbers.items():
        formula.exactly(number, [formula.cell(cell) for cell in puzzle.around[wall]])
