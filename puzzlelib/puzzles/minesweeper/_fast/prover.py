"""Could a perfect player finish this layout? Asked thousands of times, so answered with bits.

A set of cells is one int. The prover knows the mines, and uses them only to tell at once which
rules the visible numbers allow: "this number has found all its mines" is the same as "none of
its open neighbours is a mine". It never settles a cell that the player could not prove.
"""

from __future__ import annotations

import functools
from collections.abc import Iterable, Iterator
from itertools import product

from ....model import Cell, spend
from ..puzzle import ring
from ..vocabulary import Equation
from .layouts import Layouts

GUTTER = 3  # blank columns between rows, so that no shift wraps round to the next row


class Prover:
    """A layout of mines, and what can be proved about it from some of its numbers."""

    def __init__(self, height: int, width: int, mines: Iterable[Cell]) -> None:
        self.stride = width + GUTTER
        self.grid = int(("0" * GUTTER + "1" * width) * height, 2)
        self.mines = self.bits(mines)
        self.cost = 1 + height * self.stride // 1500  # of about ten operations on such ints

    def bits(self, cells: Iterable[Cell]) -> int:
        digits = bytearray(b"0" * self.grid.bit_length())
        for r, c in cells:
            digits[r * self.stride + c] = ord("1")
        return int(digits[::-1], 2)

    def cells(self, bits: int) -> Iterator[Cell]:
        digits = f"{bits:b}"[::-1]
        index = -1
        while (index := digits.find("1", index + 1)) >= 0:
            yield divmod(index, self.stride)

    def near(self, bits: int) -> int:
        """These cells and their neighbours."""
        bits |= bits << 1 | bits >> 1
        return (bits | bits << self.stride | bits >> self.stride) & self.grid

    def unproved(
        self, numbers: int, level: int = 4, counter: bool = False, opening: bool = False
    ) -> int:
        """The cells left open when the techniques up to a level have made the most of `numbers`.

        With `opening`, it is a game: each cell proved safe shows its number in turn.
        """
        unknown = self.grid & ~numbers
        while unknown & ~self.mines if opening else unknown:
            proved = self._by_one_number(numbers, unknown)
            if not proved and level >= 2:
                proved = self._by_two_numbers(numbers, unknown, nested=level == 2)
            if not proved and level >= 4:
                proved = self._by_all_numbers(numbers, unknown, counter)
            if not proved:
                break
            unknown &= ~proved
            numbers |= proved & ~self.mines if opening else 0
        return unknown

    def wins(self, click: Cell, counter: bool) -> bool:
        """Can every safe cell be opened from this first click?"""
        return not self.unproved(self.bits([click]), counter=counter, opening=True) & ~self.mines

    def _by_one_number(self, numbers: int, unknown: int) -> int:
        spend(4 * self.cost)
        undecided = self.near(unknown & self.mines) & self.near(unknown & ~self.mines)
        return self.near(numbers & ~undecided) & unknown

    def _by_two_numbers(self, numbers: int, unknown: int, nested: bool) -> int:
        """Subtraction and overlap: one number's own cells are all mines, the other's all safe."""
        spend(60 * self.cost)
        numbers &= self.near(unknown)
        mines, safe, proved = unknown & self.mines, unknown & ~self.mines, 0
        for gap, own, other in _pair_shapes(self.stride):
            if pairs := numbers & _seen_from(numbers, (gap,)):
                pairs &= ~(_seen_from(safe, own) | _seen_from(mines, other))
                if nested:
                    pairs &= ~(_seen_from(unknown, own) & _seen_from(unknown, other))
                if pairs:
                    proved |= _seen_from(pairs, [-offset for offset in own + other])
        return proved & unknown

    def _by_all_numbers(self, numbers: int, unknown: int, counter: bool) -> int:
        frontier = list(self.cells(numbers & self.near(unknown)))
        covered = frozenset(self.cells(unknown & self.near(numbers)))
        mines = frozenset(self.cells(unknown & self.near(numbers) & self.mines))
        spend(30 * self.cost + 4 * len(frontier))
        sets = dict.fromkeys(covered.intersection(ring(clue)) for clue in frontier)
        system = [Equation(cells, len(cells & mines)) for cells in sets]
        forced = Layouts(system).forced()
        if counter and not forced:
            left = (unknown & self.mines).bit_count()
            forced = Layouts(system, left, list(self.cells(unknown))).forced()
        return self.bits(forced)


def _seen_from(bits: int, offsets: Iterable[int]) -> int:
    """The cells from which one of these offsets leads into the set."""
    found = 0
    for offset in offsets:
        found |= bits >> offset if offset > 0 else bits << -offset
    return found


@functools.lru_cache(maxsize=16)
def _pair_shapes(stride: int) -> list[tuple[int, list[int], list[int]]]:
    """For each place of a second number: its offset, and the cells that only one of them sees."""
    first = {*ring((0, 0)), (0, 0)}
    shapes = []
    for r, c in product(range(-2, 3), repeat=2):
        second = {*ring((r, c)), (r, c)}
        own, other = ([i * stride + j for i, j in s] for s in (first - second, second - first))
        shapes += [(r * stride + c, own, other)] if own else []
    return shapes
