"""Techniques in which a number and one other need compete for the same cells."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from ....model import Cell, Step, spend, technique
from ..vocabulary import (
    AkariPosition,
    Need,
    bulbs,
    dark_near,
    empty,
    grounds,
    need_at,
    numbers_near,
)

FEW = 6  # a bulb closes at most two options of a dark cell by its light, and four by numbers


@technique("diagonal-pair", level=3, over=numbers_near, cost=8)
def diagonal_pair(position: AkariPosition, wall: Cell) -> Iterator[Step]:
    """Two numbers that touch at a corner share two neighbours. If one must put so many bulbs
    there that the other is satisfied, the other takes no more. And the first, which can put
    no more there, needs all its other neighbours.

        . . . .        . . x .
        . . 1 .   ->   . x 1 .
        . . . 1        . . . 1
    """
    r, c = wall
    for other in ((r - 1, c - 1), (r - 1, c + 1), (r + 1, c - 1), (r + 1, c + 1)):
        shared = [(r, other[1]), (other[0], c)]
        if other in position.puzzle.numbers and all(position[cell] is None for cell in shared):
            pair = need_at(position, wall), need_at(position, other)
            for giver, taker in (pair, pair[::-1]):
                own = [cell for cell in giver.options if cell not in shared]
                rest = [cell for cell in taker.options if cell not in shared]
                if taker.missing == 1 and giver.spare == 1 and (own or rest):
                    because = grounds(position, giver, taker)
                    yield Step(bulbs(own) | empty(rest), because, reason=[giver, taker, shared])


def _and_their_options(position: AkariPosition, changed: Collection[Cell]) -> list[Cell]:
    """A number that now lacks one bulb threatens every need that shares an option with it."""
    numbers = [need_at(position, wall) for wall in dict.fromkeys(numbers_near(position, changed))]
    spend(2 * len(numbers))
    return [*changed, *(cell for need in numbers if need.missing == 1 for cell in need.options)]


def _numbers_at_risk(position: AkariPosition, changed: Collection[Cell]) -> Iterator[Cell]:
    return numbers_near(position, _and_their_options(position, changed))


def _dark_at_risk(position: AkariPosition, changed: Collection[Cell]) -> Iterator[Cell]:
    return dark_near(position, _and_their_options(position, changed))


@technique("starves-number", level=3, over=_numbers_at_risk, cost=5)
def starves_number(position: AkariPosition, wall: Cell) -> Iterator[Step]:
    """A bulb closes the cells it lights, and the other neighbours of any number it satisfies.
    If that would leave another number too few free neighbours, there is no bulb there.

        . . . .        . . . .
        . . . .   ->   . x . .
        . 1 . 1        . 1 . 1
    """
    victim = need_at(position, wall)
    if victim.missing > 0 and victim.spare > 0:
        yield from _blocking_bulbs(position, victim)


@technique("leaves-dark", level=3, over=_dark_at_risk, cost=4)
def leaves_dark(position: AkariPosition, cell: Cell) -> Iterator[Step]:
    """A bulb closes the cells it lights, and the other neighbours of any number it satisfies.
    If that would close every place from which a dark cell can be lit, there is no bulb there.

        . . #        . . #
        . . .   ->   . x .
        . 1 .        . 1 .
    """
    victim = need_at(position, cell)
    if 2 <= len(victim.options) <= FEW:
        yield from _blocking_bulbs(position, victim)


def _blocking_bulbs(position: AkariPosition, victim: Need) -> Iterator[Step]:
    """The cells where a bulb would satisfy a number, and so close too many of these options.

    The numbers that it satisfies are `filled`. The options that they close are `barred`, and
    those that its light closes are `lit`.
    """
    puzzle = position.puzzle
    walls = dict.fromkeys(wall for cell in victim.options for wall in puzzle.counted_by[cell])
    rivals = [need for wall in walls if (need := need_at(position, wall)).missing == 1]
    spend(2 + 2 * len(walls))
    for bulb in dict.fromkeys(cell for rival in rivals for cell in rival.options):
        if bulb in victim.options:
            continue
        spend(5)
        filled = [rival for rival in rivals if bulb in rival.options]
        barred = [cell for cell in victim.options if any(cell in n.options for n in filled)]
        lit = [cell for cell in victim.options if cell not in barred and puzzle.sees(bulb, cell)]
        if len(barred) + len(lit) > victim.spare:
            reason = [victim, bulb, filled, barred, lit]
            yield Step(empty([bulb]), grounds(position, victim, *filled), reason=reason)
