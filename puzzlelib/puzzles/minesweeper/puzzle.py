"""The visible board: numbers, covered cells, and perhaps a total. It holds no secret."""

from __future__ import annotations

import functools
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, Self

from ...model import Cell, GridPuzzle, PuzzleError, Text
from ...model.grid import Lines, Rows

SAFE, MINE = 0, 1


def ring(cell: Cell) -> tuple[Cell, ...]:
    """The eight cells around this one, on the grid or off it."""
    r, c = cell
    n, s, w, e = r - 1, r + 1, c - 1, c + 1
    return (n, w), (n, c), (n, e), (r, w), (r, e), (s, w), (s, c), (s, e)


@functools.lru_cache(maxsize=50_000)
def around(cell: Cell, height: int, width: int) -> tuple[Cell, ...]:
    """The neighbours of a cell on a grid of this size, diagonals included."""
    return tuple([(r, c) for r, c in ring(cell) if 0 <= r < height and 0 <= c < width])


@dataclass(frozen=True, repr=False)
class Minesweeper(GridPuzzle):
    """ "." is covered, a digit counts the mines around it, and "?" is safe but says nothing.

    `mines` is the total number of mines, or None where the player is not told.
    """

    kind: ClassVar[str] = "minesweeper"
    symbols: ClassVar[str] = r"[0-8?]"
    marks: ClassVar[Mapping[int, str]] = {MINE: "*", SAFE: "x"}
    blank: ClassVar[int | None] = SAFE
    silent: ClassVar[str] = "?"  # the clue that says nothing

    mines: int | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.mines is not None:
            object.__setattr__(self, "mines", mine_count(self.mines, self.height * self.width))

    @classmethod
    def read(cls, text: str, **fields: Any) -> Self:
        """The puzzle whose grid this is, under an optional line such as "mines 8"."""
        lines = text.splitlines()
        first = next((i for i, line in enumerate(lines) if line.strip()), 0)
        heading = []
        if lines and lines[first].strip().lower().startswith("mines"):
            heading, lines[first] = [(first + 1, lines[first])], ""
        return cls.from_rows(list(cls.split_rows("\n".join(lines))), heading, **fields)

    @classmethod
    def from_rows(cls, rows: Rows, heading: Lines = (), **fields: Any) -> Self:
        for rank, (number, line) in enumerate(heading):
            total = re.fullmatch(r"mines\s*([0-9]{1,9})", line.strip().lower())
            if rank or not total:
                raise PuzzleError(Text('A total is written like this: "mines 10".'), number)
            fields["mines"] = int(total[1])
        return super().from_rows(rows, **fields)

    def heading(self) -> list[str]:
        return [self.kind] if self.mines is None else [self.kind, f"mines {self.mines}"]

    @cached_property
    def numbers(self) -> dict[Cell, int]:
        """The number in each cell that shows one, in reading order."""
        return {cell: int(symbol) for cell, symbol in self.clues.items() if symbol != "?"}

    def givens(self) -> Mapping[Cell, int]:
        return dict.fromkeys(self.clues, SAFE)

    def around(self, cell: Cell) -> tuple[Cell, ...]:
        """The cells that touch this one by a side or a corner."""
        return around(cell, self.height, self.width)

    def numbers_around(self, cells: Iterable[Cell]) -> list[Cell]:
        """The numbers that touch at least one of these cells, in reading order."""
        return sorted(self.numbers.keys() & {other for cell in cells for other in ring(cell)})


def mine_count(mines: Any, cells: int) -> int:
    """A number of mines, checked."""
    if isinstance(mines, bool) or not hasattr(mines, "__index__") or not 0 <= mines <= cells:
        raise PuzzleError(
            Text(
                "The number of mines must be a whole number from 0 to {most}, not {mines}.",
                most=cells,
                mines=repr(mines)[:40],
            )
        )
    return int(mines)
