"""The words that rules and techniques share.

Two things ask for bulbs: a number that is not yet met, and a cell that is still dark. Both are
a `Need`: so many bulbs, among these open cells. Most arguments work on either.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from ...model import Cell, Position, spend
from ...support.calls import typechecked_on_error
from .puzzle import BULB, EMPTY, Akari, Corridor

AkariPosition = Position[Akari]
Beam = tuple[Cell, Cell]  # two cells that see each other
LONG = 16  # longer lists of options are not remembered: on an open grid they would fill the memory


class Need(NamedTuple):
    """`missing` more bulbs must go among `options`: exactly for a number, at least for a cell."""

    cell: Cell
    missing: int
    options: tuple[Cell, ...]
    number: int | None = None  # None for a white cell

    @property
    def spare(self) -> int:
        """How many of the options can go without a bulb."""
        return len(self.options) - self.missing

    @property
    def tight(self) -> bool:
        """With more than two options to spare, a need is too loose to reason on."""
        return self.missing > 0 and 0 < self.spare <= 2


def open_in(position: AkariPosition, corridor: Corridor) -> tuple[Cell, ...] | None:
    """The open cells of a corridor, or None if it already has its bulb."""
    known: dict[Corridor, tuple[Cell, ...] | None] = position.memo["corridors"]
    if corridor not in known:
        values = [position.rows[r][c] for r, c in corridor.cells]
        cells = (cell for cell, value in zip(corridor.cells, values) if value is None)
        known[corridor] = None if BULB in values else tuple(cells)
    return known[corridor]


def need_at(position: AkariPosition, cell: Cell) -> Need:
    """What a numbered wall or a white cell still asks for. A lit cell asks for nothing."""
    known: dict[Cell, Need] = position.memo["needs"]
    if (need := known.get(cell)) is None:
        need = (_of_number if cell in position.puzzle.numbers else _of_white)(position, cell)
        if len(need.options) > LONG:
            spend(len(need.options) // LONG)
        else:
            known[cell] = need
    return need


def _of_number(position: AkariPosition, wall: Cell) -> Need:
    number, around = position.puzzle.numbers[wall], position.puzzle.around[wall]
    values = [position.rows[r][c] for r, c in around]
    options = tuple([cell for cell, value in zip(around, values) if value is None])
    return Need(wall, number - values.count(BULB), options, number)


def _of_white(position: AkariPosition, cell: Cell) -> Need:
    across, down = position.puzzle.corridors[cell]
    if (row := open_in(position, across)) is None or (column := open_in(position, down)) is None:
        return Need(cell, 0, ())
    if position[cell] is None:  # it is in both corridors: count it once
        column = tuple([other for other in column if other != cell])
    return Need(cell, 1, row + column)


def grounds(position: AkariPosition, *needs: Need) -> list[Cell]:
    """The cells that we read to know these needs: each one's own, and those decided around it."""
    puzzle, cells = position.puzzle, []
    for need in needs:
        scope = puzzle.sight(need.cell) if need.number is None else puzzle.around[need.cell]
        cells += [need.cell, *(cell for cell in scope if position[cell] is not None)]
    spend(15 + len(cells) // 2)
    return cells


def bulbs(cells: Iterable[Cell]) -> dict[Cell, int]:
    return dict.fromkeys(sorted(cells), BULB)


def empty(cells: Iterable[Cell]) -> dict[Cell, int]:
    return dict.fromkeys(sorted(cells), EMPTY)


@typechecked_on_error
def lit_cells(position: Position[Akari]) -> set[Cell]:
    """Every cell that holds a bulb or sees one."""
    corridors = lit_corridors(position, position.cells_with(BULB))
    return {cell for way in corridors for cell in way.cells}


# Where to look again once some cells have changed.


def bulbs_among(position: AkariPosition, changed: Collection[Cell]) -> list[Cell]:
    return [(r, c) for r, c in changed if position.rows[r][c] == BULB]


def lit_corridors(position: AkariPosition, changed: Collection[Cell]) -> Collection[Corridor]:
    corridors = position.puzzle.corridors
    return {way: None for bulb in bulbs_among(position, changed) for way in corridors.get(bulb, ())}


def numbers_near(position: AkariPosition, changed: Collection[Cell]) -> Iterator[Cell]:
    counted_by, numbers = position.puzzle.counted_by, position.puzzle.numbers
    for cell in changed:
        yield from (cell,) if cell in numbers else counted_by.get(cell, ())


def dark_near(position: AkariPosition, changed: Collection[Cell]) -> Iterator[Cell]:
    corridors = position.puzzle.corridors
    for corridor in {way: None for cell in changed for way in corridors.get(cell, ())}:
        spend(2 + len(corridor.cells) // 3)
        if open_in(position, corridor) is not None:
            yield from corridor.cells


def needs_near(position: AkariPosition, changed: Collection[Cell]) -> list[Cell]:
    return [*numbers_near(position, changed), *dark_near(position, changed)]
