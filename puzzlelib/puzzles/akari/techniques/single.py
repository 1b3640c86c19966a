"""Techniques that look at one thing: a bulb, a number or a dark cell."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations

from ....model import Cell, Step, spend, technique
from ..puzzle import BULB, EMPTY
from ..vocabulary import (
    AkariPosition,
    bulbs,
    bulbs_among,
    dark_near,
    empty,
    grounds,
    need_at,
    numbers_near,
)


@technique("lit-cell", level=1, over=bulbs_among, cost=5)
def lit_cell(position: AkariPosition, bulb: Cell) -> Iterator[Step]:
    """Two bulbs may not see each other. So a cell that a bulb lights cannot
    take another.

        . . . .        . x . .
        . * . #   ->   x * x #
        . . . .        . x . .
    """
    sight = position.puzzle.sight(bulb)
    spend(len(sight) // 2)
    if position[bulb] == BULB and (lit := [cell for cell in sight if position[cell] is None]):
        yield Step(empty(lit), because=[bulb], reason=[bulb])


@technique("satisfied-number", level=1, over=numbers_near, cost=3)
def satisfied_number(position: AkariPosition, wall: Cell) -> Iterator[Step]:
    """Once a number has all its bulbs, one more would be too many. Its other neighbours stay
    empty. A 0 is satisfied from the start.

        . * .        . * .
        . 2 *   ->   x 2 *
        . . .        . x .
    """
    need = need_at(position, wall)
    if need.missing == 0 and need.options:
        has = bulbs_among(position, grounds(position, need))
        yield Step(empty(need.options), because=[wall, *has], reason=[need, has])


@technique("forced-neighbours", level=1, over=numbers_near, cost=3)
def forced_neighbours(position: AkariPosition, wall: Cell) -> Iterator[Step]:
    """When a number has just as many free neighbours as it lacks bulbs, it cannot do without
    any of them. Each one takes a bulb.

        . 3 .        * 3 *
        . . .   ->   . * .
        . . .        . . .
    """
    need = need_at(position, wall)
    if need.options and need.spare == 0:
        closed = [cell for cell in grounds(position, need) if position[cell] == EMPTY]
        yield Step(bulbs(need.options), because=closed, reason=[need])


@technique("only-source", level=2, over=dark_near, cost=4)
def only_source(position: AkariPosition, cell: Cell) -> Iterator[Step]:
    """Every white cell must be lit, by a bulb in its own row or column, or on the cell itself.
    If only one such place is left, the bulb goes there.

        # x .        # x *
        . # .   ->   . # .
        . . .        . . .
    """
    need = need_at(position, cell)
    if len(need.options) == 1:
        yield Step(bulbs(need.options), grounds(position, need), reason=[need])


@technique("diagonal-exclusion", level=2, over=numbers_near, cost=4)
def diagonal_exclusion(position: AkariPosition, wall: Cell) -> Iterator[Step]:
    """A bulb at a corner of a number lights two of its neighbours at once. If the number can
    spare only one neighbour, that corner takes no bulb.

        . . .        . . .
        . . .   ->   . x .
        1 . .        1 . .
    """
    need = need_at(position, wall)
    if need.spare == 1:
        for one, other in combinations(need.options, 2):
            corner = _fourth_corner(one, wall, other)
            if position[corner] is None:
                reason = [need, corner, one, other]
                yield Step(empty([corner]), grounds(position, need), reason=reason)


@technique("lit-either-way", level=3, over=dark_near, cost=4)
def lit_either_way(position: AkariPosition, cell: Cell) -> Iterator[Step]:
    """If a dark cell can be lit from only two places, one of them will hold a bulb. Another
    cell that sees both places will be lit either way, so it takes no bulb.

        # x .        # x .
        . . .   ->   . . x
        . # .        . # .
    """
    need, sees = need_at(position, cell), position.puzzle.sees
    if len(need.options) == 2:
        one, other = need.options
        if one[0] != other[0] and one[1] != other[1]:
            corner = _fourth_corner(one, cell, other)
            if position[corner] is None and sees(corner, one) and sees(corner, other):
                yield Step(empty([corner]), grounds(position, need), reason=[need, corner])


def _fourth_corner(one: Cell, middle: Cell, other: Cell) -> Cell:
    """The cell that completes a rectangle, opposite `middle`."""
    return one[0] + other[0] - middle[0], one[1] + other[1] - middle[1]
