"""A puzzle is a statement: a grid and its clues. It never changes and holds no solution."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import ClassVar

from ..support.cells import Cell, cell_of
from ..support.showing import as_file, as_svg


@dataclass(frozen=True, repr=False)
class Puzzle:
    """What every puzzle has: a size, and cells that each take a value."""

    kind: ClassVar[str]
    values: ClassVar[tuple[int, ...] | None] = (0, 1)  # None: any whole number from 1 up
    blank: ClassVar[int | None] = None  # what a cell left open counts as in an answer

    title: str = field(default="", compare=False, kw_only=True)
    author: str = field(default="", compare=False, kw_only=True)

    @property
    def height(self) -> int:
        raise NotImplementedError

    @property
    def width(self) -> int:
        raise NotImplementedError

    def givens(self) -> Mapping[Cell, int]:
        """The cells whose value is known from the start. A wall is a given 0."""
        return {}

    def read_answer(self, text: str) -> dict[Cell, int]:
        """The values that an answer, whole or partial, writes in cells."""
        raise NotImplementedError

    def write(self, rows: Sequence[Sequence[int | None]]) -> str:
        """The values of a position as text, which `read_answer` reads back."""
        raise NotImplementedError

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        """Every cell, in reading order."""
        return tuple((r, c) for r in range(self.height) for c in range(self.width))

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.height and 0 <= cell[1] < self.width

    def neighbours(self, cell: Cell) -> list[Cell]:
        """The cells that share a side with this one."""
        r, c = cell if type(cell) is tuple and len(cell) == 2 else cell_of(self, cell)
        height, width = self.height, self.width
        sides = ((r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c))
        return [(i, j) for i, j in sides if 0 <= i < height and 0 <= j < width]

    def __repr__(self) -> str:
        return str(self)

    _repr_svg_ = as_svg
    save = as_file
