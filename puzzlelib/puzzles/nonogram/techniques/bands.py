"""Energetic reasoning: count the filled cells of a band of lines along it, then across it."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import takewhile
from operator import sub
from typing import NamedTuple

from ....model import Cell, Step, spend, technique
from .._fast.counting import shares
from ..placements import fits, forced
from ..puzzle import EMPTY, FILLED, OPEN
from ..vocabulary import Line, NonogramPosition, lines_through, news, read

WIDEST = 12  # nobody counts a band with more unfinished lines than this


class Band(NamedTuple):
    """Adjacent rows, or columns, counted from 0. Only cells that are still open are counted."""

    of_rows: bool
    lines: range
    missing: int  # what its own clues have yet to fill
    shares: dict[int, tuple[int, int]]  # the least and most of each line that crosses it, by number

    def spare(self, capped: bool) -> int:
        """How far the minima fall short of what is missing; or else, the maxima exceed it."""
        least, most = map(sum, zip(*self.shares.values()))
        return self.missing - least if capped else most - self.missing


class Limit(NamedTuple):
    """A crossing line can fill at most so many of its open cells in a band; or else, at least."""

    band: Band
    number: int
    line: Line
    capped: bool
    cells: int

    def allows(self, known: str) -> bool:
        """Can the line keep to it, with these further marks?"""
        spend(20 + 2 * len(known))
        start, stop = self.band.lines.start, self.band.lines.stop
        marked = known.count(FILLED, start, stop) - self.line.known.count(FILLED, start, stop)
        least, most = shares(self.line.clue, known, start, stop)[-1]
        return marked + least <= self.cells if self.capped else marked + most >= self.cells

    def cases(self, known: str, i: int) -> Iterator[tuple[str, bool]]:
        """The line with each mark that its clue accepts at i, and whether the limit does too."""
        tried = (known[:i] + symbol + known[i + 1 :] for symbol in (EMPTY, FILLED))
        return ((each, self.allows(each)) for each in tried if fits(self.line.clue, each))

    def ways(self) -> Iterator[str]:
        """Each way to finish the line that keeps to it."""
        stack = [self.line.known]
        while stack:
            if OPEN not in (known := stack.pop()):
                yield known
            else:
                stack += [each for each, kept in self.cases(known, known.index(OPEN)) if kept]


@technique("energetic-reasoning", level=4)
def energetic_reasoning(position: NonogramPosition) -> Iterator[Step]:
    """The clues of a band of rows, or of columns, say how many cells it holds. Each line across
    it must put some there, and can put only so many. So a line puts at most what the others
    leave, and at least what they cannot supply.

        columns 3 1 3 3
        1 1 | ? ? ? ?        1 1 | ? ? ? ?
          1 | ? ? ? ?          1 | ? ? ? ?
          1 | ? ? ? ?   ->     1 | ? . ? ?
        1 1 | ? ? ? ?        1 1 | ? . ? ?
        1 1 | ? ? ? ?        1 1 | ? ? ? ?
        1 1 | ? ? ? ?        1 1 | ? ? ? ?
    """
    for band in sorted(_bands(position), key=lambda band: (len(band.shares), len(band.lines))):
        first = 0 if band.of_rows else position.puzzle.height
        counted = [*band.shares, *(first + i for i in band.lines)]
        for capped in (True, False):
            spare = band.spare(capped)
            for number, (least, most) in band.shares.items():
                if not 0 <= spare < most - least:
                    continue
                line = read(position, number)
                limit = Limit(band, number, line, capped, least + spare if capped else most - spare)
                if placed := _settled(limit):
                    because = [cell for n in counted for cell in position.puzzle.line_cells[n]]
                    others = [
                        Limit(band, n, read(position, n), capped, share[0 if capped else 1])
                        for n, share in band.shares.items()
                        if n != number
                    ]
                    yield Step(placed, because, reason=[limit, others])


def _bands(position: NonogramPosition) -> Iterator[Band]:
    """Each band between two unfinished lines in which the count holds some crossing line back.

    A band waits until no single line settles a cell in it: the count would only hide easy steps.
    """
    puzzle = position.puzzle
    lines = [read(position, number) for number in range(len(puzzle.line_clues))]
    spend(15 * len(lines))
    if not all(fits(line.clue, line.known) for line in lines):
        return
    easy = [cell for line in lines for cell in news(line, forced(line.clue, line.known) or "")]
    waiting = lines_through(position, easy)
    missing = [sum(line.clue) - line.known.count(FILLED) for line in lines]
    rows = [n for n in range(puzzle.height) if OPEN in lines[n].known]
    columns = [n for n in range(puzzle.height, len(lines)) if OPEN in lines[n].known]
    for along, across, first in ((rows, columns, 0), (columns, rows, puzzle.height)):
        for rank, start in enumerate(n - first for n in along[:-1]):
            ready = takewhile(lambda n: n not in waiting, along[rank : rank + WIDEST])
            if not (stops := [n - first + 1 for n in ready][1:]):
                continue
            met = [n for n in across if OPEN in lines[n].known[start : stops[-1]]]
            spend(len(met) * (5 + len(lines[met[0]].known)))
            table = [shares(lines[n].clue, lines[n].known, start, stops[-1]) for n in met]
            for stop in stops:
                each = [row[stop - start] for row in table]
                (least, most), total = zip(*each), sum(missing[first + start : first + stop])
                if min(total - sum(least), sum(most) - total) < max(map(sub, most, least)):
                    inside = {n: s for n, s in zip(met, each) if OPEN in lines[n].known[start:stop]}
                    yield Band(not first, range(start, stop), total, inside)


def _settled(limit: Limit) -> dict[Cell, int]:
    """The cells of a crossing line whose other value would take it beyond its limit."""
    _, _, known, cells = limit.line
    return {
        cells[i]: int(tried[i] == EMPTY)
        for i in range(len(known))
        if known[i] == OPEN
        for tried, kept in limit.cases(known, i)
        if not kept
    }
