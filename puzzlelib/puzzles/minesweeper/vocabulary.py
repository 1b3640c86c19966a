"""Every number is an equation: "these cells hold exactly so many mines"."""

from __future__ import annotations

from collections import deque
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from ...model import Cell, Position, spend
from .puzzle import MINE, SAFE, Minesweeper, ring

MinesweeperPosition = Position[Minesweeper]


class Equation(NamedTuple):
    """`cells` hold exactly `mines` mines. `clue` is the number that says so, if one does."""

    cells: frozenset[Cell]
    mines: int
    clue: Cell | None = None

    def minus(self, part: Equation) -> Equation:
        """What is left once an equation on some of the same cells is taken away."""
        return Equation(self.cells - part.cells, self.mines - part.mines)

    def settles(self) -> dict[Cell, int]:
        """The value of each cell, if the equation asks for no mine or for nothing but mines."""
        if self.mines not in (0, len(self.cells)):
            return {}
        return dict.fromkeys(sorted(self.cells), MINE if self.mines else SAFE)


class Sum(NamedTuple):
    """Equations that are added or taken away: each term is a sign, 1 or -1, and an equation."""

    terms: tuple[tuple[int, Equation], ...]

    @property
    def total(self) -> int:
        return sum(sign * number.mines for sign, number in self.terms)

    def weights(self) -> dict[Cell, int]:
        """How many times each cell is counted. One that cancels is left out."""
        weights: dict[Cell, int] = {}
        for sign, number in self.terms:
            for cell in number.cells:
                weights[cell] = weights.get(cell, 0) + sign
        return {cell: weight for cell, weight in weights.items() if weight}

    def bound(self) -> tuple[dict[Cell, int], int]:
        """The values that make the most, or the least if that is nearer; and what they make."""
        weights = self.weights()
        most = sum(weight for weight in weights.values() if weight > 0)
        least = sum(weights.values()) - most
        high = most - self.total < self.total - least
        values = {cell: MINE if (weights[cell] > 0) == high else SAFE for cell in sorted(weights)}
        return values, most if high else least

    def settles(self) -> dict[Cell, int]:
        """The cells that count for more than the gap to the bound: they keep their value there."""
        (values, bound), weights = self.bound(), self.weights()
        return {c: v for c, v in values.items() if abs(weights[c]) > abs(bound - self.total)}


def equation(position: MinesweeperPosition, clue: Cell) -> Equation:
    """What a number says of its open neighbours, once the known mines are taken off."""
    read: dict[Cell, Equation] = position.memo["equations"]
    if clue not in read:
        rows, mines, cells = position.rows, position.puzzle.numbers[clue], []
        for cell in position.puzzle.around(clue):
            value = rows[cell[0]][cell[1]]
            if value is None:
                cells.append(cell)
            else:
                mines -= value
        read[clue] = Equation(frozenset(cells), mines, clue)
    return read[clue]


def equations(position: MinesweeperPosition) -> list[Equation]:
    """The equation of every number that is not yet dealt with."""
    numbers = position.puzzle.numbers
    spend(2 * len(numbers) + len(position.rows) * position.puzzle.width // 3)
    unknown, mines = frozenset(position.open_cells()), frozenset(position.cells_with(MINE))
    found = []
    for clue, number in numbers.items():
        near = ring(clue)
        cells = unknown.intersection(near)
        missing = number - len(mines.intersection(near)) if mines else number
        if cells or missing:
            found.append(Equation(cells, missing, clue))
    return found


def partners(position: MinesweeperPosition, first: Equation) -> list[Equation]:
    """The equations of the other numbers that touch one of its cells."""
    clues = position.puzzle.numbers_around(first.cells) if first.cells else []
    spend(len(first.cells) + 3 * len(clues))
    return [equation(position, clue) for clue in clues if clue != first.clue]


def mines_left(position: MinesweeperPosition) -> int | None:
    """The counter: the total, less the mines already known. None if no total is given."""
    total = position.puzzle.mines
    return None if total is None else total - sum(row.count(MINE) for row in position.rows)


def by_cell(system: Iterable[Equation]) -> dict[Cell, list[int]]:
    """For each cell, the ranks of the equations that speak of it."""
    ranks: dict[Cell, list[int]] = {}
    for rank, (cells, _, _) in enumerate(system):
        for cell in cells:
            ranks.setdefault(cell, []).append(rank)
    return ranks


def outwards(
    system: Sequence[Equation], ranks: dict[Cell, list[int]], cells: Collection[Cell]
) -> Iterator[Equation]:
    """The equations linked to these cells by shared cells, nearest first."""
    queue = deque(sorted({rank for cell in cells for rank in ranks.get(cell, ())}))
    seen = set(queue)
    while queue:
        nearest = system[queue.popleft()]
        yield nearest
        new = {rank for cell in nearest.cells for rank in ranks[cell]} - seen
        seen |= new
        queue += sorted(new)


def components(system: Sequence[Equation]) -> list[list[Equation]]:
    """The equations in groups that share no cell: each group can be studied on its own."""
    spend(5 * len(system))
    ranks, seen, groups = by_cell(system), set[Equation](), []
    for first in system:
        if first not in seen:
            groups.append(list(outwards(system, ranks, first.cells)) or [first])
            seen.update(groups[-1])
    return groups


def numbers_near(position: MinesweeperPosition, changed: Collection[Cell]) -> Iterable[Cell]:
    """The numbers that touch a changed cell."""
    puzzle = position.puzzle
    return puzzle.numbers if len(changed) >= len(puzzle.cells) else puzzle.numbers_around(changed)


def marked_around(position: MinesweeperPosition, clue: Cell, *values: int) -> list[Cell]:
    """The covered neighbours of a number that are known to hold one of these values."""
    puzzle = position.puzzle
    return [c for c in puzzle.around(clue) if c not in puzzle.clues and position[c] in values]


def marked(position: MinesweeperPosition, *values: int) -> list[Cell]:
    """The covered cells of the whole board that are known to hold one of these values."""
    return [c for v in values for c in position.cells_with(v) if c not in position.puzzle.clues]


def premises(
    position: MinesweeperPosition, numbers: Iterable[Equation], counter: bool = False
) -> list[Cell]:
    """Some numbers, and what is known around them; with the counter, all that is known."""
    clues = [clue for _, _, clue in numbers if clue]
    if counter:
        return clues + marked(position, SAFE, MINE)
    return clues + [cell for clue in clues for cell in marked_around(position, clue, SAFE, MINE)]
