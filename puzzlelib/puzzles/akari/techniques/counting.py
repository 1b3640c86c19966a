"""Techniques on needs that face each other along corridors. A corridor holds one bulb at most."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ....model import Cell, Step, spend, technique
from ..puzzle import Corridor
from ..vocabulary import (
    AkariPosition,
    Need,
    bulbs,
    empty,
    grounds,
    need_at,
    needs_near,
    numbers_near,
    open_in,
)


@technique("aligned-numbers", level=4, over=numbers_near, cost=5)
def aligned_numbers(position: AkariPosition, wall: Cell) -> Iterator[Step]:
    """When the neighbours of two numbers face each other along corridors, each corridor gives them
    one bulb at most. If that is only just enough, each has its bulb beside one of the numbers, and
    their other neighbours are all bulbs.

        . . .        x . x
        . x .   ->   x x x
        . 1 .        . 1 .
        . 1 .        . 1 .
    """
    if (first := need_at(position, wall)).tight:
        for second in _facing(position, first):
            if second.number is not None:
                yield from _counted(position, [first, second])


@technique("counting-corridors", level=4, over=needs_near, cost=5)
def counting_corridors(position: AkariPosition, cell: Cell) -> Iterator[Step]:
    """Take two or three numbers or dark cells that cannot share a bulb, and add up what they
    need. A corridor supplies one bulb at most. If the supply only just meets the need, all of
    it is used: no bulb goes anywhere else in those corridors.

        . # .        x # x
        . x .   ->   . x .
        . 1 .        . 1 .
    """
    if (first := need_at(position, cell)).tight:
        others = _facing(position, first)
        for second in others:
            yield from _counted(position, [first, second])
        for index, second in enumerate(others):
            for third in dict.fromkeys([*others[index + 1 :], *_facing(position, second)]):
                if _apart(third, first) and _apart(third, second):
                    yield from _counted(position, [first, second, third])


def _apart(one: Need, other: Need) -> bool:
    """No bulb can serve both."""
    return set(one.options).isdisjoint(other.options)


def _open_in_sight(position: AkariPosition, cells: Sequence[Cell]) -> list[Cell]:
    corridors = dict.fromkeys(way for cell in cells for way in position.puzzle.corridors[cell])
    return [cell for way in corridors for cell in open_in(position, way) or () if cell not in cells]


def _facing(position: AkariPosition, need: Need) -> list[Need]:
    """The tight needs that share no option with this one, but have one in sight of its own."""
    seen = dict.fromkeys(_open_in_sight(position, need.options))
    others: dict[object, Need] = {}  # dark cells that ask for the same thing count as one
    for cell in dict.fromkeys(needs_near(position, seen)):
        spend(2)
        other = need_at(position, cell)
        if other.tight and _apart(need, other) and not seen.keys().isdisjoint(other.options):
            others.setdefault(other.options if other.number is None else cell, other)
    return list(others.values())


def _shared_corridors(position: AkariPosition, needs: Sequence[Need]) -> dict[Corridor, list[Cell]]:
    """Corridors that serve several of these needs, with the options in each, none twice."""
    owner = {cell: need.cell for need in needs for cell in need.options}
    within: dict[Corridor, list[Cell]] = {}
    for cell in sorted(owner):
        for way in position.puzzle.corridors[cell]:
            within.setdefault(way, []).append(cell)
    shared, left = {}, set(owner)
    for way, cells in sorted(within.items(), key=lambda item: -len(item[1])):
        if len(cells) > 1 and left.issuperset(cells) and len({owner[c] for c in cells}) > 1:
            shared[way] = cells
            left.difference_update(cells)
    return shared


def _counted(position: AkariPosition, needs: Sequence[Need]) -> Iterator[Step]:
    """The step, if the corridors that these needs share leave them only just enough bulbs.

    `shared` has the options in each of these corridors, and `alone` the others.
    """
    spend(10 * len(needs))
    shared = _shared_corridors(position, needs)
    if sum(len(cells) - 1 for cells in shared.values()) != sum(need.spare for need in needs):
        return
    options = [cell for need in needs for cell in need.options]
    alone = [cell for cell in options if not any(cell in cells for cells in shared.values())]
    rest = [c for way in shared for c in way.cells if position[c] is None and c not in options]
    if alone or rest:
        reason = [needs, shared, alone]
        yield Step(bulbs(alone) | empty(rest), grounds(position, *needs), reason=reason)
