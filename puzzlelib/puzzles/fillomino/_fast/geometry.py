"""Sets of cells packed into ints.

Cell (r, c) is bit `r * stride + c`. The stride leaves a spare bit after each row, so shifting a
set by 1 or by the stride moves all its cells one step, and none wraps round to another row.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator

from ....model import Cell, spend


def members(cells: int) -> Iterator[int]:
    """Each cell of a set, as a set of its own."""
    while cells:
        yield (first := cells & -cells)
        cells ^= first


class Geometry:
    """The geometry of a grid, or of a window on one, in which case `outside` is its unseen edge.

    Its states deduce nothing that the techniques up to `level` would not.
    """

    def __init__(
        self,
        height: int,
        width: int,
        borders: Iterable[tuple[Cell, Cell]] = (),
        no_rectangles: bool = False,
        outside: Iterable[Cell] = (),
        level: int = 4,
        links: Iterable[tuple[Cell, Cell]] = (),
    ) -> None:
        self.height, self.width, self.stride = height, width, width + 1
        self.no_rectangles, self.level = no_rectangles, level
        self.everything = int(("0" + "1" * width) * height, 2)
        self.outside = self.pack(outside)
        self.weight = 16 + height * width // 70  # in sixteenths: long ints are slower
        borders, links = list(borders), list(links)
        right, below = self._sides(borders)
        self.across = self._through(right, below) if borders else None
        self.along = self._through(*self._sides(links)) if links else None
        stride = self.stride
        self.spread: Callable[[int], int] = lambda s: (
            s | s << 1 | s >> 1 | s << stride | s >> stride
        )
        if borders:
            step = self._through(self.everything ^ right, self.everything ^ below)
            self.spread = lambda s: s | step(s)

    def _sides(self, pairs: list[tuple[Cell, Cell]]) -> tuple[int, int]:
        """The cells that are paired with their right neighbour, and with their lower one."""
        right = self.pack(one for one, other in pairs if one[0] == other[0])
        return right, self.pack(one for one, other in pairs if one[0] != other[0])

    def _through(self, right: int, below: int) -> Callable[[int], int]:
        """One step through the right sides of some cells or the lower sides of others."""
        n = self.stride
        return lambda s: (s & right) << 1 | s >> 1 & right | (s & below) << n | s >> n & below

    def pack(self, cells: Iterable[Cell]) -> int:
        packed = bytearray(self.height * self.stride // 8 + 1)
        for r, c in cells:
            index = r * self.stride + c
            packed[index >> 3] |= 1 << (index & 7)
        return int.from_bytes(packed, "little")

    def unpack(self, cells: int) -> Iterator[Cell]:
        digits, index = f"{cells:b}"[::-1], -1
        while (index := digits.find("1", index + 1)) >= 0:
            yield divmod(index, self.stride)

    def bit(self, cell: Cell) -> int:
        return 1 << cell[0] * self.stride + cell[1]

    def cell(self, bit: int) -> Cell:
        return divmod(bit.bit_length() - 1, self.stride)

    def flood(self, cells: int, space: int, enough: int) -> int:
        """All that `cells` can get to within `space`, or as many layers as make `enough` cells."""
        spread, layers = self.spread, 3
        while cells.bit_count() < enough and (more := spread(cells) & space) != cells:
            cells, layers = more, layers + 1
        spend(layers * self.weight >> 5)
        return cells

    def is_rectangle(self, cells: int) -> bool:
        """The first and last cells of a rectangle are its corners."""
        (top, left), (bottom, right) = self.cell(cells & -cells), self.cell(cells)
        row = (1 << max(0, right - left + 1)) - 1
        return cells == sum(row << r * self.stride + left for r in range(top, bottom + 1))
