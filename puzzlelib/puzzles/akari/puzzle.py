"""An Akari grid: white cells, walls, and numbers on some of the walls."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import ClassVar

from ...model import Cell, GridPuzzle

BULB, EMPTY = 1, 0


@dataclass(frozen=True, eq=False)
class Corridor:
    """The white cells of a row or a column, from one wall or edge to the next."""

    cells: tuple[Cell, ...]


@dataclass(frozen=True, repr=False)
class Akari(GridPuzzle):
    """In the grid, "." is a white cell, "#" a blank wall, and "0" to "4" a numbered wall."""

    kind = "akari"
    symbols = "[#0-4]"
    blank = EMPTY
    marks: ClassVar[Mapping[int, str]] = {BULB: "*", EMPTY: "x"}

    def givens(self) -> Mapping[Cell, int]:
        return dict.fromkeys(self.clues, EMPTY)

    @cached_property
    def white(self) -> tuple[Cell, ...]:
        """The cells that are not walls, in reading order."""
        return tuple(cell for cell in self.cells if cell not in self.clues)

    @cached_property
    def numbers(self) -> dict[Cell, int]:
        """The number on each wall that has one."""
        return {cell: int(symbol) for cell, symbol in self.clues.items() if symbol != "#"}

    @cached_property
    def around(self) -> dict[Cell, tuple[Cell, ...]]:
        """For each numbered wall, the white cells that it counts."""
        return {
            wall: tuple(cell for cell in self.neighbours(wall) if cell not in self.clues)
            for wall in self.numbers
        }

    @cached_property
    def counted_by(self) -> dict[Cell, tuple[Cell, ...]]:
        """For each white cell, the numbered walls that count it."""
        walls: dict[Cell, tuple[Cell, ...]] = dict.fromkeys(self.white, ())
        for wall, cells in self.around.items():
            for cell in cells:
                walls[cell] += (wall,)
        return walls

    @cached_property
    def corridors(self) -> dict[Cell, tuple[Corridor, ...]]:
        """For each white cell, its two corridors: across, then down."""
        rows = [self.cells[r * self.width : (r + 1) * self.width] for r in range(self.height)]
        through: dict[Cell, tuple[Corridor, ...]] = dict.fromkeys(self.white, ())
        for line in [*rows, *zip(*rows)]:
            for is_white, run in groupby(line, key=through.__contains__):
                if is_white:
                    corridor = Corridor(tuple(run))
                    for cell in corridor.cells:
                        through[cell] += (corridor,)
        return through

    def sight(self, cell: Cell) -> list[Cell]:
        """The other cells that a bulb here would light. They are also those that could light it."""
        return [other for way in self.corridors[cell] for other in way.cells if other != cell]

    def sees(self, one: Cell, other: Cell) -> bool:
        """Are these two white cells in one corridor? A cell sees itself."""
        (across, down), (its_across, its_down) = self.corridors[one], self.corridors[other]
        return across is its_across or down is its_down
