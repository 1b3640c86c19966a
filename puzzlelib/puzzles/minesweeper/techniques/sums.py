"""Subtraction in general: add some numbers, and take others away."""

from __future__ import annotations

from collections.abc import Iterator

from ....model import Step, technique
from .._fast.sums import sums_for
from ..vocabulary import Equation, MinesweeperPosition, Sum, equations, mines_left, premises
from .enumeration import quick_survey, surveys

TERMS = 6  # of a sum, at most. The counter is one.


@technique("sum-of-numbers", level=4)
def sum_of_numbers(position: MinesweeperPosition) -> Iterator[Step]:
    """Add numbers, and take away those that overlap them most: shared cells cancel. If the total
    is the most, or the least, that the cells left can make, they are all settled. If it misses by
    one, so is a cell that is counted twice.

        . . 1 .        . . 1 .
        . . . 1   ->   . x . 1
        . . 1 .        . . 1 .
    """
    for found in map(_as_written, _sums(position)):
        numbers = [number for _, number in found.terms]
        if len(numbers) > 1:
            because = premises(position, numbers, counter=any(n.clue is None for n in numbers))
            yield Step(found.settles(), because, reason=[position.puzzle, found])


def _sums(position: MinesweeperPosition) -> Iterator[Sum]:
    """The layouts only tell where a sum is worth looking for. Each sum is a proof by itself."""
    for part, survey in surveys(position):
        yield from sums_for(part, survey.mines, survey.forced, TERMS)
    left, cells = mines_left(position), frozenset(position.open_cells())
    if left is not None and min(left, len(cells) - left) <= 8 * TERMS:  # or too many to cancel
        system = equations(position)
        if counted := quick_survey(position, system, left):
            yield from sums_for(
                [*system, Equation(cells, left)], counted.mines, counted.forced, TERMS
            )


def _as_written(found: Sum) -> Sum:
    """The way round in which the total is not negative, and with an added term first."""
    way = 1 if (found.total, sum(found.weights().values())) >= (0, 0) else -1
    terms = [(way * sign, number) for sign, number in found.terms]
    first = max(terms, key=lambda term: term[0])
    return Sum((first, *(term for term in terms if term is not first)))
