"""What follows from one number, from two, from three, and from the counter."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from itertools import combinations

from ....model import Cell, Step, spend, technique
from ..puzzle import MINE, SAFE
from ..vocabulary import (
    Equation,
    MinesweeperPosition,
    equation,
    equations,
    marked_around,
    mines_left,
    numbers_near,
    partners,
    premises,
)


def numbers_further(position: MinesweeperPosition, changed: Collection[Cell]) -> Iterable[Cell]:
    """The numbers near a change, and those that share an open cell with one of them."""
    near = list(numbers_near(position, changed))
    shared = [cell for clue in near for cell in equation(position, clue).cells]
    return sorted({*near, *position.puzzle.numbers_around(shared)})


def pairs(position: MinesweeperPosition, clue: Cell) -> Iterator[tuple[Equation, Equation]]:
    """This number with each one that shares an open cell with it, both ways round."""
    first = equation(position, clue)
    for second in partners(position, first):
        yield from ((first, second), (second, first))


def split(mined: Iterable[Cell], safe: Iterable[Cell]) -> dict[Cell, int]:
    return dict.fromkeys(sorted(mined), MINE) | dict.fromkeys(sorted(safe), SAFE)


@technique("all-mines-found", level=1, over=numbers_near, cost=5)
def all_mines_found(position: MinesweeperPosition, clue: Cell) -> Iterator[Step]:
    """A number that already touches all its mines cannot touch one more. Its other neighbours
    are safe. For a 0, that is true from the start.

        * . .        * x x
        . 1 .   ->   x 1 x
        . . .        x x x
    """
    number = equation(position, clue)
    if number.cells and number.mines == 0:
        reason = [number, marked_around(position, clue, MINE)]
        yield Step(number.settles(), premises(position, [number]), reason=reason)


@technique("all-neighbours-mines", level=1, over=numbers_near, cost=5)
def all_neighbours_mines(position: MinesweeperPosition, clue: Cell) -> Iterator[Step]:
    """When a number lacks as many mines as it has undecided neighbours, it needs every one of
    them. If one were safe, the number would come up short.

        1 . .        1 * .
        1 1 .   ->   1 1 .
        . . .        . . .
    """
    number = equation(position, clue)
    if number.cells and number.mines == len(number.cells):
        reason = [position.puzzle, number]
        yield Step(number.settles(), premises(position, [number]), reason=reason)


@technique("subtraction", level=2, over=numbers_near)
def subtraction(position: MinesweeperPosition, clue: Cell) -> Iterator[Step]:
    """When all the undecided cells of one number also touch another, its mines count for both.
    The second number's extra cells hold exactly the difference. If that is none, they are safe;
    if it is one for each cell, they are all mines.

        . .        x x
        1 .   ->   1 .
        1 .        1 .
    """
    for big, small in pairs(position, clue):
        if small.cells < big.cells and (placed := big.minus(small).settles()):
            reason = [position.puzzle, big, small]
            yield Step(placed, premises(position, [big, small]), reason=reason)


@technique("overlap", level=3, over=numbers_near)
def overlap(position: MinesweeperPosition, clue: Cell) -> Iterator[Step]:
    """Two numbers share some cells, which hold no more mines than the smaller need. If the other
    number only just gets there by filling all its own cells, those are mines, and the first one's
    own cells are safe: this is the 1-2 pattern.

        . . .   ->   * . x
        2 . 1        2 . 1
    """
    for high, low in pairs(position, clue):
        if placed := _overlapping(high, low):
            reason = [position.puzzle, high, low]
            yield Step(placed, premises(position, [high, low]), reason=reason)


def _overlapping(high: Equation, low: Equation) -> dict[Cell, int]:
    own, other = high.cells - low.cells, low.cells - high.cells
    return split(own, other) if own and other and high.mines - low.mines == len(own) else {}


@technique("chained-subtraction", level=4, over=numbers_further, cost=20)
def chained_subtraction(position: MinesweeperPosition, clue: Cell) -> Iterator[Step]:
    """A subtraction that settles no cell still tells how many mines the extra cells hold. That
    fact is as good as a number on the board, so it can be compared with a third number.

        . 1        x 1
        . .   ->   . .
        . 2        . 2
        . 1        . 1
    """
    big = equation(position, clue)
    others = partners(position, big)
    for small in (other for other in others if other.cells < big.cells):
        rest = big.minus(small)
        spend(5 * len(others))
        for third in (other for other in others if other.cells & rest.cells):
            for a, b in ((rest, third), (third, rest)):
                if placed := a.minus(b).settles() if b.cells < a.cells else _overlapping(a, b):
                    reason = [position.puzzle, big, small, third, a, b]
                    yield Step(placed, premises(position, [big, small, third]), reason=reason)


@technique("double-overlap", level=4, over=numbers_further, cost=20)
def double_overlap(position: MinesweeperPosition, clue: Cell) -> Iterator[Step]:
    """A number shares cells with two others, and each limits the mines in what it shares. If the
    most that they allow is only just enough, or the least that they need fills the number, both
    limits are reached. That settles the other cells.

        . . . . .   ->   x . . . x
        . 1 2 . 1        x 1 2 . 1
    """
    middle = equation(position, clue)
    for a, b in combinations(partners(position, middle), 2):
        spend(3)
        own = middle.cells - a.cells - b.cells
        beyond_a, beyond_b = a.cells - middle.cells, b.cells - middle.cells
        least = a.mines - len(beyond_a) + b.mines - len(beyond_b)
        # The limits are the most that a and b allow, or else the least that they need.
        if at_most := a.mines + b.mines + len(own) == middle.mines:
            placed = split(own, beyond_a | beyond_b)
        elif least == middle.mines and not a.cells & b.cells & middle.cells:
            placed = split(beyond_a | beyond_b, own)
        else:
            continue
        if placed:
            reason = [position.puzzle, middle, a, b, at_most]
            yield Step(placed, premises(position, [middle, a, b]), reason=reason)


@technique("mine-counter", level=4)
def mine_counter(position: MinesweeperPosition) -> Iterator[Step]:
    """The total is one more number, which touches every cell. Subtract from it the mines already
    found, and those of numbers that share no cell. If none is left, all the other cells are safe;
    if one is left for each, they are all mines.

        mines 2
        . . .   ->   x . .
        . . 2        x . 2
    """
    if (left := mines_left(position)) is None:
        return
    everything = Equation(frozenset(position.open_cells()), left)
    for apart in sorted(_disjoint_numbers(equations(position)), key=len):
        taken = frozenset(cell for number in apart for cell in number.cells)
        rest = everything.minus(Equation(taken, sum(number.mines for number in apart)))
        spend(5 + len(everything.cells) // 20)
        if placed := rest.settles():
            reason = [position.puzzle, everything, apart, rest]
            yield Step(placed, premises(position, apart, counter=True), reason=reason)


def _disjoint_numbers(system: list[Equation], most: int = 5) -> Iterator[list[Equation]]:
    """A few numbers that share no cell, picked as a person would: the most telling first."""
    yield []
    by_mines = sorted(system, key=lambda number: -number.mines)
    by_safe_cells = sorted(system, key=lambda number: number.mines - len(number.cells))
    for order in (by_mines[:30], by_safe_cells[:30]):
        for first in order:
            spend(2 * len(order))
            apart: list[Equation] = []
            for number in [first, *order]:
                if len(apart) < most and all(number.cells.isdisjoint(n.cells) for n in apart):
                    apart = [*apart, number]
                    yield apart
