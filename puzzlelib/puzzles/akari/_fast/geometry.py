"""A whole Akari grid in a few integers, so that one operation acts on every cell at once.

A set of cells is an int: cell (r, c) is bit `r * stride + c`. The stride is one more than the
width, so each row ends with a bit that acts as a wall. Shifting a set by 1 moves it along the
rows, and shifting it by the stride moves it along the columns.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from ....model import Cell, spend


class State(NamedTuple):
    bulbs: int
    free: int  # the cells that may still take a bulb
    dark: int  # the cells that still need light

    def undecided(self) -> int:
        return self.free.bit_count()

    def has_bulb(self, cell: int) -> bool:
        return bool(self.bulbs & cell)


def members(cells: int) -> Iterator[int]:
    """Each cell of a set, as a set of its own, in reading order."""
    while cells:
        first = cells & -cells
        yield first
        cells ^= first


class Geometry:
    """`numbers[n]` is the set of the walls numbered n."""

    def __init__(self, stride: int, white: int, numbers: Sequence[int]) -> None:
        self.stride, self.white, self.numbers = stride, white, numbers
        self.cost = 4 + white.bit_length() // 800  # of about fifty operations on such sets
        self._across, self._down = self._jumps(1), self._jumps(stride)
        self.start = State(0, white, white)
        self.turns = 0  # how long the last `settle` took
        _, one, two, three, four = numbers
        self._numbered = sum(numbers)
        self._at_least = (one | two | three | four, two | three | four, three | four, four)

    def _jumps(self, step: int) -> list[tuple[int, int]]:
        """For 1, 2, 4... cells: that shift, and the cells from which light can go so far."""
        jumps, clear = [], self.white & self.white >> step
        while clear:
            jumps.append((step, clear))
            clear &= clear >> step
            step *= 2
        return jumps

    def across(self, cells: int) -> int:
        """The whole of each row corridor that holds one of these cells."""
        for shift, clear in self._across:
            cells |= (cells & clear) << shift | cells >> shift & clear
        return cells

    def down(self, cells: int) -> int:
        """The whole of each column corridor that holds one of these cells."""
        for shift, clear in self._down:
            cells |= (cells & clear) << shift | cells >> shift & clear
        return cells

    def crowded(self, cells: int, down: bool) -> tuple[int, int]:
        """The corridors, across or down, that hold one of these cells; and those that hold two."""
        before = after = cells
        jumps = self._down if down else self._across
        for shift, clear in jumps:
            before |= (before & clear) << shift
            after |= after >> shift & clear
        if not jumps:
            return cells, 0
        shift, clear = jumps[0]
        twice = before & after >> shift & clear
        return before | after, twice and (self.down(twice) if down else self.across(twice))

    def beside(self, cells: int) -> int:
        """The cells that share a side with one of these."""
        return cells << 1 | cells >> 1 | cells << self.stride | cells >> self.stride

    def count(self, cells: int) -> tuple[int, int, int, int]:
        """The cells that have at least 1, 2, 3 and 4 of these as neighbours."""
        west, east, north, south = (
            cells << 1,
            cells >> 1,
            cells << self.stride,
            cells >> self.stride,
        )
        row, row2, column, column2 = west | east, west & east, north | south, north & south
        return (
            row | column,
            row2 | column2 | row & column,
            row2 & column | column2 & row,
            row2 & column2,
        )

    def compare(self, cells: int) -> tuple[int, int]:
        """The numbers that have fewer of these as neighbours than they ask; and more."""
        has1, has2, has3, has4 = self.count(cells)
        asks1, asks2, asks3, asks4 = self._at_least
        n0, n1, n2, n3, _ = self.numbers
        fewer = (
            asks1 ^ asks1 & has1
            | asks2 ^ asks2 & has2
            | asks3 ^ asks3 & has3
            | asks4 ^ asks4 & has4
        )
        return fewer, n0 & has1 | n1 & has2 | n2 & has3 | n3 & has4

    def one_to_spare(self, cells: int) -> int:
        """The numbers that have exactly one more of these as neighbours than they ask."""
        _, has2, has3, has4 = self.count(cells)
        return (
            self.numbers[1] & (has2 ^ has3)
            | self.numbers[2] & (has3 ^ has4)
            | self.numbers[3] & has4
        )

    def corners(self, walls: int, free: int) -> int:
        """The cells diagonal to one of these walls, whose two cells beside that wall are free."""
        stride = self.stride
        left, right = walls >> 1 & free, walls << 1 & free
        above, below = walls >> stride & free, walls << stride & free
        return (
            left >> stride & above >> 1
            | right >> stride & above << 1
            | left << stride & below >> 1
            | right << stride & below << 1
        )

    def settle(self, state: State, new: int = 0, level: int = 2, most: int = 0) -> State | None:
        """Add these bulbs, then all that the techniques of level 1 or 2 find. None: a rule breaks.

        Each turn but the last takes a cell out of `free`, so the loop ends. With `most`, it
        stops short after that many turns.
        """
        bulbs, free, dark = state
        self.turns = 0
        while True:
            self.turns += 1
            spend(2 * self.cost)
            if new:
                rows, row_clash = self.crowded(new, down=False)
                columns, column_clash = self.crowded(new, down=True)
                if row_clash or column_clash:
                    return None
                unlit = ~(rows | columns)
                bulbs, free, dark = bulbs | new, free & unlit, dark & unlit
            if self.turns == most:
                return State(bulbs, free, dark)
            hungry, overfed = self.compare(bulbs)
            free &= ~self.beside(self._numbered ^ hungry)
            starved, roomy = self.compare(bulbs | free)
            if overfed or starved:
                return None
            new, lost = free & self.beside(hungry & ~roomy), 0
            if not new and level > 1:
                spend(3 * self.cost)
                lost = free & self.corners(self.one_to_spare(bulbs | free), free)
                free ^= lost
                hopeless, new = self.only_sources(free, dark)
                if hopeless:
                    return None
            if not (new or lost):
                return State(bulbs, free, dark)

    def assume(self, state: State, cell: int, bulb: bool) -> State | None:
        """What follows if this free cell holds a bulb, or holds none."""
        if bulb:
            return self.settle(state, cell)
        return self.settle(State(state.bulbs, state.free ^ cell, state.dark))

    def both_ways(self, state: State, cell: int) -> list[State]:
        """What follows from a bulb in this cell and from none, where no rule breaks."""
        return [way for bulb in (True, False) if (way := self.assume(state, cell, bulb))]

    def only_sources(self, free: int, dark: int) -> tuple[int, int]:
        """The dark cells that no free cell can light; and the free cells that one depends on."""
        (rows, rows2), (columns, columns2) = self.crowded(free, False), self.crowded(free, True)
        by_column, by_row = dark ^ dark & rows, dark ^ dark & columns
        lonely = dark & free
        needed = lonely ^ lonely & (rows2 | columns2)
        if waiting := by_column ^ by_column & columns2:
            needed |= free & self.down(waiting)
        if waiting := by_row ^ by_row & rows2:
            needed |= free & self.across(waiting)
        return by_column & by_row, needed

    def tense(self, state: State) -> int:
        """The free cells where "no bulb" forces a bulb elsewhere, or nearly: the best to try."""
        bulbs, free, dark = state
        spend(4 * self.cost)
        (rows, rows2), (columns, columns2) = self.crowded(free, False), self.crowded(free, True)
        pairs = dark & ~(rows2 | columns2) | dark & ~(rows & columns)
        return free & (
            self.beside(self.one_to_spare(bulbs | free)) | self.across(pairs) | self.down(pairs)
        )

    def worth_trying(self, state: State, last: int) -> Iterator[int]:
        """Each free cell, the tense ones first, going round from `last`."""
        tense = self.tense(state)
        for cells in (tense, state.free ^ tense):
            onwards = cells & -last
            yield from chain(members(onwards), members(cells ^ onwards))

    def trials(self, marks: State) -> Iterator[tuple[int, bool, State | None]]:
        """Each free cell, with a bulb and with none, and what follows."""
        bulbs, free, dark = marks
        for cell in members(free):
            yield cell, True, self.settle(State(0, free, dark), bulbs | cell)
            yield cell, False, self.settle(State(0, free ^ cell, dark), bulbs)

    def cell(self, bit: int) -> Cell:
        return divmod(bit.bit_length() - 1, self.stride)
