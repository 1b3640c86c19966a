"""A row or a column as a player reads it: the words in which rules and techniques are written."""

from __future__ import annotations

import functools
import re
from collections.abc import Callable, Collection, Iterable, Iterator
from operator import itemgetter
from typing import NamedTuple

from ...model import Cell, Position, Step, Text, spend
from .placements import extremes, fits
from .puzzle import EMPTY, FILLED, OPEN, SYMBOLS, Clue, Nonogram

NonogramPosition = Position[Nonogram]
_RUN = re.compile("#+")


class Line(NamedTuple):
    """A line, or a part of one: its blocks, what is known of its cells, and which they are."""

    name: Text
    clue: Clue
    known: str
    cells: tuple[Cell, ...]

    def mirrored(self) -> Line:
        """The same line read from its other end."""
        return Line(self.name, self.clue[::-1], self.known[::-1], self.cells[::-1])

    def without_start(self) -> Line:
        """What is left after the empty cells and finished blocks with which the line starts."""
        cut = self.known.partition(OPEN)[0].rfind(EMPTY) + 1
        blocks = self.known.count(FILLED + EMPTY, 0, cut)
        return Line(self.name, self.clue[blocks:], self.known[cut:], self.cells[cut:])

    def unfinished(self) -> Line:
        """What is left between the finished parts at both ends of a line with an open cell."""
        known = self.known
        start = known.partition(OPEN)[0].rfind(EMPTY) + 1
        stop = (known + EMPTY).find(EMPTY, max(known.rfind(OPEN), start))
        first, after = known.count(FILLED + EMPTY, 0, start), known.count(EMPTY + FILLED, stop)
        clue = self.clue[first : len(self.clue) - after]
        return Line(self.name, clue, known[start:stop], self.cells[start:stop])

    def unfinished_ranks(self) -> range:
        """The ranks, in the whole clue, of the blocks of the unfinished part."""
        first = len(self.clue) - len(self.without_start().clue)
        return range(first, first + len(self.unfinished().clue))

    def runs(self) -> list[range]:
        """Each run of filled cells. A run is a block, or only a piece of one."""
        return [range(*match.span()) for match in _RUN.finditer(self.known)]

    def space_around(self, run: range) -> range:
        """The cells around a run, as far as an empty cell or an edge on each side."""
        stop = (self.known + EMPTY).find(EMPTY, run.stop)
        return range(self.known.rfind(EMPTY, 0, run.start) + 1, stop)

    def reaches(self) -> list[range]:
        """For each block, the cells from its leftmost place to its rightmost."""
        leftmost, rightmost = extremes(self.clue, self.known) or ((), ())
        return [range(a, b + block) for block, a, b in zip(self.clue, leftmost, rightmost)]

    def owners(self, run: range, reaches: list[range]) -> list[int]:
        """The blocks, by rank, that reach all of a run and are neither too short nor too long."""
        spend(2 + len(reaches) // 8)
        shortest, longest = len(run), len(self.space_around(run))
        return [
            rank
            for rank, reach in enumerate(reaches)
            if reach.start <= run.start
            and run.stop <= reach.stop
            and shortest <= self.clue[rank] <= longest
        ]

    def at(self, indices: Iterable[int]) -> list[Cell]:
        return [self.cells[i] for i in indices]

    def open_among(self, indices: Iterable[int]) -> list[Cell]:
        """The open cells among these. Those past an end of the line are left out."""
        known = self.known
        return [self.cells[i] for i in indices if 0 <= i < len(known) and known[i] == OPEN]


def clue_text(clue: Iterable[int]) -> str:
    return " ".join(map(str, clue)) or "0"


def fill(cells: list[Cell]) -> dict[Cell, int]:
    return dict.fromkeys(cells, 1)


def cross(cells: list[Cell]) -> dict[Cell, int]:
    return dict.fromkeys(cells, 0)


def news(line: Line, better: str) -> dict[Cell, int]:
    """The open cells of a line that a better-known version of it settles."""
    changes = zip(line.cells, line.known, better)
    return {cell: int(new == FILLED) for cell, old, new in changes if old == OPEN != new}


def lines_through(position: NonogramPosition, changed: Collection[Cell]) -> list[int]:
    """The numbers of the lines that pass through some cells."""
    height = position.puzzle.height
    return sorted({r for r, _ in changed} | {height + c for _, c in changed})


def read(position: NonogramPosition, number: int) -> Line:
    """The line with this number. The rows come first, then the columns."""
    already: dict[int, Line] = position.memo["lines"]
    if number not in already:
        puzzle = position.puzzle
        values: Iterable[int | None] = (
            position.rows[number]
            if number < puzzle.height
            else map(itemgetter(number - puzzle.height), position.rows)
        )
        known = "".join(map(SYMBOLS.__getitem__, values))
        clue, cells = puzzle.line_clues[number], puzzle.line_cells[number]
        already[number] = Line(puzzle.line_name(number), clue, known, cells)
    return already[number]


def on_a_line(
    find: Callable[[Line], Iterator[Step]],
) -> Callable[[NonogramPosition, int], Iterable[Step]]:
    """Let a technique be a function of one line, which has an open cell and a placement."""

    @functools.wraps(find)
    def find_in_position(position: NonogramPosition, number: int) -> Iterable[Step]:
        line = read(position, number)
        if OPEN not in line.known:
            return ()
        spend(len(line.known) // 12 + len(line.clue))
        return find(line) if fits(line.clue, line.known) else ()

    return find_in_position


def letter(rank: int) -> str:
    """The name of a block: A for the first."""
    return chr(ord("A") + rank % 26) + (str(rank // 26) if rank >= 26 else "")
