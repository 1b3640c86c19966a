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
        self._numbered = sum(numbers)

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
            cells |= cells >> shift & clear
        return (self.white + cells ^ self.white) & self.white | cells  # A carry runs to the wall.

    def down(self, cells: int) -> int:
        """The whole of each column corridor that holds one of these cells."""
        for shift, clear in self._down:
            cells |= (cells & clear) << shift | cells >> shift & clear
        return cells

    def shone(self, cells: int) -> tuple[int, int, int, int]:
        """The corridors, across and down, that hold one of these cells. Then those of the cells
        that follow another in their corridor, across and down."""
        white, left, up, down = self.white, cells, cells, cells
        right = (white + cells ^ white) & white | cells
        for shift, clear in self._across:
            left |= left >> shift & clear
        for shift, clear in self._down:
            up |= up >> shift & clear
            down |= (down & clear) << shift
        return left | right, up | down, cells & right << 1, cells & down << self.stride

    def crowded(self, cells: int) -> tuple[int, int, int, int]:
        """The corridors, across and down, that hold one of these cells; and those that hold two."""
        rows, columns, second, below = self.shone(cells)
        return rows, columns, second and self.across(second), below and self.down(below)

    def beside(self, cells: int) -> int:
        """The cells that share a side with one of these."""
        return cells << 1 | cells >> 1 | cells << self.stride | cells >> self.stride

    def sides(self, cells: int) -> tuple[int, int, int]:
        """The numbers that have fewer of these as neighbours than they ask; more; and one more."""
        stride, (n0, n1, n2, n3, n4) = self.stride, self.numbers
        west, east, north, south = cells << 1, cells >> 1, cells << stride, cells >> stride
        row, row2, column, column2 = west | east, west & east, north | south, north & south
        has1, has2 = row | column, row2 | column2 | row & column  # at least so many neighbours
        has3, has4 = row2 & column | column2 & row, row2 & column2
        enough = n0 | n1 & has1 | n2 & has2 | n3 & has3 | n4 & has4
        more = n1 & has2 | n2 & has3 | n3 & has4
        return self._numbered ^ enough, more | n0 & has1, more ^ (n1 & has3 | n2 & has4)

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
        self.turns, hungry = 0, -1
        while True:
            self.turns += 1
            spend(2 * self.cost)
            if new:
                rows, columns, row_clash, column_clash = self.shone(new)
                if row_clash or column_clash:
                    return None
                unlit = ~(rows | columns)
                bulbs, free, dark = bulbs | new, free & unlit, dark & unlit
            if self.turns == most:
                return State(bulbs, free, dark)
            if new or hungry < 0:
                hungry, overfed, _ = self.sides(bulbs)
                if overfed:
                    return None
                free &= ~self.beside(self._numbered ^ hungry)
            starved, roomy, spare = self.sides(bulbs | free)
            if starved:
                return None
            new, lost = (tight := hungry & ~roomy) and free & self.beside(tight), 0
            if not new and level > 1:
                spend(3 * self.cost)
                lost = spare and free & self.corners(spare, free)
                free ^= lost
                hopeless, new = self.only_sources(free, dark) if free else (dark, 0)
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
        rows, columns, rows2, columns2 = self.crowded(free)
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
        rows, columns, rows2, columns2 = self.crowded(free)
        pairs = dark & ~(rows2 | columns2) | dark & ~(rows & columns)
        return free & (
            self.beside(self.sides(bulbs | free)[2]) | self.across(pairs) | self.down(pairs)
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
