"""The rules as clauses, for a SAT solver."""

from __future__ import annotations

from collections.abc import Sequence

from ...model.formula import Formula
from .puzzle import Nonogram


def clauses(formula: Formula, puzzle: Nonogram) -> None:
    for clue, cells in zip(puzzle.line_clues, puzzle.line_cells):
        _line(formula, clue, [formula.cell(cell) for cell in cells])


def _line(formula: Formula, clue: Sequence[int], cells: list[int]) -> None:
    """A block starts between its leftmost and its rightmost place: it is shifted by 0 to `slack`.

    `shifted[s]` says that the block is shifted by s or more. Then so is the next block.
    """
    slack = len(cells) - (sum(clue) + len(clue) - 1)
    if slack < 0:
        formula.add(-formula.true)
        return
    covers: list[list[int]] = [[] for _ in cells]
    leftmost, previous = 0, [formula.true]
    for length in clue:
        shifted = [formula.true, *(formula.fresh() for _ in range(slack)), -formula.true]
        for s in range(1, slack + 1):
            formula.add(-shifted[s], shifted[s - 1])
        for before, own in zip(previous[1:-1], shifted[1:]):
            formula.add(-before, own)
        for i in range(length + slack):  # covered: it starts by here, and ends here or later
            started, not_ended = -shifted[min(i, slack) + 1], shifted[max(i - length + 1, 0)]
            covers[leftmost + i].append(formula.both(started, not_ended))
        leftmost, previous = leftmost + length + 1, shifted
    for cell, blocks in zip(cells, covers):
        formula.add(-cell, *blocks)
        for block in blocks:
            formula.add(-block, cell)
