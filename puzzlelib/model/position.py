"""A position is what is known about a puzzle at one moment."""

from __future__ import annotations

import functools
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any, Generic, TypeVar

from ..support.cells import Cell, by_cell_of, cell_of
from ..support.checks import check_givens
from ..support.showing import as_file, as_svg
from ..support.sides import SIDE_NOTES, Side, sides_in
from ..support.text import PuzzleError, Text
from .puzzle import Puzzle

P = TypeVar("P", bound=Puzzle, covariant=True)
T = TypeVar("T")
Rows = tuple[tuple[T, ...], ...]


class Position(Generic[P]):
    """`position[r, c]` is the value of a cell, or None while the cell is open.

    A position never changes: a move makes a new one, which shares the rows it left alone.
    Notes rule values out of an open cell, or mark its `sides` with walls and links.
    `memo` keeps what was worked out on it, in a dict for each subject.
    """

    __slots__ = ("_notes", "memo", "puzzle", "rows")

    def __init__(
        self, puzzle: P, rows: Rows[int | None], notes: Rows[frozenset[int]] | None = None
    ) -> None:
        self.puzzle = puzzle
        self.rows = rows
        self._notes = notes
        self.memo: defaultdict[str, dict[Any, Any]] = defaultdict(dict)

    @staticmethod
    def start(puzzle: Puzzle) -> Position[Any]:
        """The position before any move: only the givens are known."""
        check_givens(puzzle, givens := puzzle.givens())
        return Position(puzzle, ((None,) * puzzle.width,) * puzzle.height).place(givens)

    def __getitem__(self, cell: Cell) -> int | None:
        try:
            return self.rows[cell[0]][cell[1]]
        except (TypeError, LookupError):  # a name such as "r1c2", or a mistake
            return self[cell_of(self.puzzle, cell)]

    def cells_with(self, value: int | None) -> list[Cell]:
        """The cells that hold this value, in reading order."""
        rows = enumerate(self.rows)
        return [(r, c) for r, row in rows if value in row for c, v in enumerate(row) if v == value]

    def open_cells(self) -> list[Cell]:
        return self.cells_with(None)

    @property
    def complete(self) -> bool:
        """Does every cell have a value? `pz.check` tells whether they are right."""
        return not any(None in row for row in self.rows)

    def ruled_out(self, cell: Cell) -> frozenset[int]:
        """The values noted as impossible in this cell, if it is open; and its walls and links."""
        value = self[cell]
        r, c = cell if type(cell) is tuple else cell_of(self.puzzle, cell)
        notes = self._notes[r][c] if self._notes else frozenset()
        return notes if value is None else notes & SIDE_NOTES

    def allows(self, cell: Cell, value: int) -> bool:
        """Does this cell hold this value, or may it still?"""
        r, c = cell
        if self.rows[r][c] is not None and value >= 0:
            return self.rows[r][c] == value
        return not self._notes or value not in self._notes[r][c]

    def notes(self, cells: Iterable[Cell] | None = None) -> dict[Cell, frozenset[int]]:
        """What is ruled out in these cells, or in the whole grid."""
        if not self._notes:
            return {}
        cells = self.puzzle.cells if cells is None else cells
        return {cell: values for cell in cells if (values := self.ruled_out(cell))}

    @property
    def sides(self) -> list[Side]:
        return sides_in(self.notes())

    def place(self, values: Mapping[Cell, int | None]) -> Position[P]:
        """The position with these values written in. None opens a cell again."""
        try:
            rows = _updated(self.rows, values)
        except (AttributeError, TypeError, ValueError, LookupError):  # names, or a mistake
            rows = _updated(self.rows, by_cell_of(self.puzzle, values))
        return Position(self.puzzle, rows, self._notes)

    def with_notes(self, notes: Mapping[Cell, frozenset[int]]) -> Position[P]:
        """The position in which these cells have exactly these values ruled out."""
        old = self._notes or ((frozenset[int](),) * self.puzzle.width,) * self.puzzle.height
        return Position(self.puzzle, self.rows, _updated(old, notes))

    def rule_out(self, values: Mapping[Cell, Collection[int]]) -> Position[P]:
        """The position with these values noted as impossible too."""
        return self.with_notes({c: self.ruled_out(c).union(v) for c, v in values.items()})

    def bare(self) -> Position[P]:
        """The same position, less what was worked out on it: light enough for a step to keep."""
        return Position(self.puzzle, self.rows, self._notes)

    def after(self, step: Any) -> Position[P]:
        """The position once a `Step` is applied."""
        if not hasattr(step, "placed"):
            raise PuzzleError(Text("Expected a step, not {what}.", what=repr(step)[:40]))
        position = self.place(step.placed) if step.placed else self
        return position.rule_out(step.ruled_out) if step.ruled_out else position

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Position):
            return NotImplemented
        same = self.rows == other.rows and self.puzzle == other.puzzle
        return same and self.notes() == other.notes()

    def __hash__(self) -> int:
        return hash(self.rows)

    def __reduce__(self) -> tuple[Any, ...]:
        return Position, (self.puzzle, self.rows, self._notes)

    def __repr__(self) -> str:
        return self.puzzle.write(self.rows)

    _repr_svg_ = as_svg
    save = as_file


def per_position(function: Callable[[Position[P]], T]) -> Callable[[Position[P]], T]:
    """Compute `function(position)` once for each position, however many techniques ask."""

    @functools.wraps(function)
    def remembered(position: Position[P]) -> T:
        known: dict[object, T] = position.memo["functions"]
        if function not in known:
            known[function] = function(position)
        return known[function]

    return remembered


def _updated(rows: Rows[T], changes: Mapping[Cell, T]) -> Rows[T]:
    touched: dict[int, list[T]] = {}
    for (r, c), value in changes.items():
        if r not in touched:
            touched[r] = list(rows[r])
        touched[r][c] = value
    result = list(rows)
    for r, row in touched.items():
        result[r] = tuple(row)
    return tuple(result)
