"""All the lines of a grid as bits: what one line learns is passed to those that cross it."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable
from typing import NamedTuple

from ....model import Cell, spend
from ..puzzle import Nonogram, Picture
from ..vocabulary import NonogramPosition, read
from .line import indices, masks, solve_line

REMEMBERED = 200_000  # line results kept, which bounds the memory used


class State(NamedTuple):
    """For each line, its filled cells and its empty cells, as bits."""

    filled: list[int]
    empty: list[int]


class Crossing:
    def __init__(self, puzzle: Nonogram) -> None:
        self.puzzle, self.solve_line = puzzle, solve_line
        self.lengths = [puzzle.width] * puzzle.height + [puzzle.height] * puzzle.width
        self.results: dict[tuple[int, int, int], tuple[int, int] | None] = {}
        self.failures = [1] * len(self.lengths)  # for each line, plus one
        self.looks = 0  # lines looked at so far

    def state_of(self, position: NonogramPosition) -> State:
        lines = len(self.lengths)
        if position.rows.count((None,) * self.puzzle.width) == self.puzzle.height:
            return State([0] * lines, [0] * lines)
        spend(4 * lines + len(self.puzzle.cells) // 5)
        filled, empty = zip(*(masks(read(position, number).known) for number in range(lines)))
        return State(list(filled), list(empty))

    def known(self, state: State) -> int:
        """How many cells have a value. Each is counted in its row and in its column."""
        spend(1 + len(self.lengths) // 12)
        return sum(map(int.bit_count, state.filled + state.empty)) // 2

    def settle(
        self, state: State, numbers: Iterable[int], most: float = float("inf")
    ) -> State | None:
        """Solve these lines in place, then those that they change. None at a contradiction.

        It gives up, and returns the grid as it stands, after looking at `most` lines.
        """
        height, (filled, empty) = self.puzzle.height, state
        queue = deque(numbers)
        waiting, last_look = set(queue), self.looks + most
        while queue and self.looks < last_look:
            self.looks += 1
            number = queue.popleft()
            waiting.remove(number)
            news = self.news(number, filled[number], empty[number])
            if news is None:
                self.failures[number] += 1
                return None
            first, bit = (height, 1 << number) if number < height else (0, 1 << number - height)
            for lines, cells in ((filled, news[0]), (empty, news[1])):
                lines[number] |= cells
                while cells:
                    crossing = first + (cells & -cells).bit_length() - 1
                    cells &= cells - 1
                    lines[crossing] |= bit
                    if crossing not in waiting:
                        waiting.add(crossing)
                        queue.append(crossing)
        return state

    def news(self, number: int, filled: int, empty: int) -> tuple[int, int] | None:
        """The open cells of a line that must be filled, and those that must be empty."""
        key, work = (number, filled, empty), 2
        if key not in self.results:
            if len(self.results) >= REMEMBERED:
                self.results.clear()
            clue, length = self.puzzle.line_clues[number], self.lengths[number]
            solved = self.solve_line(clue, length, filled, empty)
            self.results[key] = solved and (
                solved[1] & ~(solved[2] | filled),
                solved[2] & ~(solved[1] | empty),
            )
            work += 3 + len(clue) * (2 + length // 64)
        news = self.results[key]
        spend(work + (news[0] | news[1]).bit_count() // 2 if news else work)
        return news

    def probe(
        self, state: State, cell: Cell, value: int, most: float = float("inf")
    ) -> State | None:
        """What the lines make of a copy of the grid in which this cell has this value."""
        spend(3 + len(self.lengths) // 100)
        (r, c), column = cell, self.puzzle.height + cell[1]
        trial = State(state.filled.copy(), state.empty.copy())
        lines = trial.filled if value else trial.empty
        lines[r] |= 1 << c
        lines[column] |= 1 << r
        return self.settle(trial, (r, column), most)

    def open_in(self, state: State, number: int) -> int:
        return (1 << self.lengths[number]) - 1 & ~(state.filled[number] | state.empty[number])

    def open_cells(self, state: State) -> list[Cell]:
        rows = range(self.puzzle.height)
        cells = [(r, c) for r in rows for c in indices(self.open_in(state, r))]
        spend(len(rows) + len(cells) // 3)
        return cells

    def open_counts(self, state: State) -> dict[int, int]:
        """How many open cells each unfinished line has."""
        numbers = range(len(self.lengths))
        return {n: bits.bit_count() for n in numbers if (bits := self.open_in(state, n))}

    def rows(self, state: State) -> Picture:
        columns, filled = range(self.puzzle.width), state.filled[: self.puzzle.height]
        return tuple([tuple([bits >> c & 1 for c in columns]) for bits in filled])
