"""The quick search: solve lines until nothing changes, then probe cells, then branch."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import prod
from typing import Any

from ...model import Cell, Guess, Position, Solver, spend
from ._fast.crossing import Crossing, State
from ._fast.line import indices, solve_line, solve_roughly
from .clauses import clauses
from .puzzle import Nonogram

PROBES = 6  # cells tried both ways before we branch on one
BATCH = 6  # guesses handed to "suppose" at a time


class NonogramSolver(Solver[State]):
    puzzle: Nonogram
    clauses = staticmethod(clauses)

    def __init__(self, puzzle: Nonogram) -> None:
        super().__init__(puzzle)
        self.lines = Crossing(puzzle)

    def solution(self, state: State) -> Position[Any] | None:
        area = self.puzzle.height * self.puzzle.width
        if self.lines.known(state) < area:
            return None
        spend(area // 10)
        return Position(self.puzzle, self.lines.rows(state))

    def load(self, position: Position[Any]) -> State | None:
        by_rows, by_columns = self.puzzle.totals
        if by_rows != by_columns:
            return None
        return self.lines.settle(self.lines.state_of(position), range(len(self.puzzle.line_clues)))

    def cells_to_probe(self, state: State) -> list[Cell]:
        """A few open cells, on the lines that have failed most often for what they have left.

        Deciding these first keeps the search on the hard part of the puzzle.
        """
        height, left = self.puzzle.height, self.lines.open_counts(state)
        spend(height + self.puzzle.width)
        heat = {n: self.lines.failures[n] / count for n, count in left.items()}
        cells = []
        for n in sorted(heat, key=heat.__getitem__, reverse=True)[:PROBES]:
            spend(2 + left[n] // 2)
            crossing = [i + height * (n < height) for i in indices(self.lines.open_in(state, n))]
            row, column = sorted((n, max(crossing, key=heat.__getitem__)))
            cells.append((row, column - height))
        return list(dict.fromkeys(cells))

    def split(self, state: State) -> list[State]:
        """Probe both values of a few cells, and branch where both teach the most.

        A value that fails proves the other, and then there is no need to branch.
        """
        known, choices = self.lines.known(state), []
        for cell in self.cells_to_probe(state):
            branches = [each for value in (1, 0) if (each := self.lines.probe(state, cell, value))]
            if len(branches) < 2:
                return branches
            choices.append(branches)
        return max(choices, key=lambda pair: prod(self.lines.known(each) - known for each in pair))

    def suspects(self, position: Position[Any]) -> Iterator[Sequence[Guess]]:
        """The guesses that line logic refutes, those that need the fewest lines first."""
        state = self.lines.state_of(position)
        guesses = [(cell, value) for cell in self.lines.open_cells(state) for value in (1, 0)]
        for most in (8, 24, 72, float("inf")):
            failing, undecided = [], []
            for cell, value in guesses:
                before = self.lines.looks
                if self.lines.probe(state, cell, value, most) is None:
                    failing.append((self.lines.looks - before, cell, value))
                elif self.lines.looks - before >= most:
                    undecided.append((cell, value))
            soonest = [(cell, value, True) for _, cell, value in sorted(failing)]
            yield from (soonest[i : i + BATCH] for i in range(0, len(soonest), BATCH))
            guesses = undecided


def left_open(puzzle: Nonogram, roughly: bool = False) -> list[Cell]:
    """The cells that line logic does not settle; `roughly`, with extreme placements only."""
    solver = NonogramSolver(puzzle)
    solver.lines.solve_line = solve_roughly if roughly else solve_line
    state = solver.load(Position.start(puzzle))
    return solver.lines.open_cells(state) if state else list(puzzle.cells)
