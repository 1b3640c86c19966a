"""Techniques that follow a bulb through needs with one option to spare, which pass it on."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from ....model import Cell, Step, spend, technique
from ..vocabulary import AkariPosition, Need, empty, grounds, need_at, needs_near

LONGEST = 3  # a longer chain is no easier to see than a supposition


class Hit(NamedTuple):
    """A bulb rules out a cell: by its light, or else by satisfying a `number` beside them both."""

    bulb: Cell
    cell: Cell
    number: Need | None = None


Rebound = tuple[Hit, Need, list[Cell]]  # a need loses its spare option, and takes the others


def _in_reach(rebounds: int, position: AkariPosition, changed: Collection[Cell]) -> list[Cell]:
    """The bulbs that can get to a changed need, in so many rebounds.

    First come those whose cross would force a bulb at once.
    """
    needs = [need_at(position, cell) for cell in dict.fromkeys(needs_near(position, changed))]
    needs = [need for need in needs if need.tight or need.number]
    reached: dict[Cell, Hit] = {}
    for _ in range(rebounds + 1):
        reached |= _hits(position, dict.fromkeys(cell for need in needs for cell in need.options))
        needs = [need for need in _tight_needs(position, reached) if need.spare == 1]
    telling = {cell for need in needs for cell in need.options}
    return sorted(reached, key=lambda bulb: (bulb not in telling, bulb))


@technique("ricochet", level=4, over=partial(_in_reach, 1), cost=5)
def ricochet(position: AkariPosition, bulb: Cell) -> Iterator[Step]:
    """If a number or a dark cell can spare only one place, a bulb that rules out that place forces
    bulbs on all the others. When these bulbs together would leave another number or dark cell
    short, the first bulb is impossible.

        . . .        x . .
        . . 1   ->   . . 1
        1 . .        1 . .
    """
    return _followed(position, bulb, 1, 1)


@technique("ricochet-chain", level=4, over=partial(_in_reach, LONGEST), cost=5)
def ricochet_chain(position: AkariPosition, bulb: Cell) -> Iterator[Step]:
    """A ricochet can go on. Follow it through two or three numbers or dark cells, each with only
    one place to spare. If it ends on one that is left short, the first bulb is impossible.

        1 . . 1        1 . . 1
        . x x .   ->   . x x .
        . . . .        . . . x
        . 1 . .        . 1 . .
    """
    return _followed(position, bulb, 2, LONGEST)


def _followed(position: AkariPosition, bulb: Cell, fewest: int, most: int) -> Iterator[Step]:
    """The ricochets of this bulb in which every rebound serves, the shortest first."""
    chains: list[list[Rebound]] = [[]] if position[bulb] is None else []
    for chain in chains:  # the list grows as it is read
        tried = [bulb, *(cell for _, _, forced in chain for cell in forced)]
        hits = _hits(position, tried)
        for need in _tight_needs(position, hits):
            lost = [hits[cell] for cell in need.options if cell in hits]
            if len(lost) > need.spare and len(chain) >= fewest:
                told = [*(hit for hit, _, _ in chain), *lost]
                if all(any(hit.bulb in forced for hit in told) for _, _, forced in chain):
                    needs = [need, *(n for _, n, _ in chain), *(h.number for h in told if h.number)]
                    yield Step(empty([bulb]), grounds(position, *needs), reason=[chain, need, lost])
            elif len(lost) == need.spare == 1 and len(chain) < most:
                if forced := [c for c in need.options if c not in hits and c not in tried]:
                    chains.append([*chain, (lost[0], need, forced)])


def _hits(position: AkariPosition, bulbs: Iterable[Cell]) -> dict[Cell, Hit]:
    """Each open cell that these bulbs rule out, and the first that does."""
    known: dict[Cell, dict[Cell, Hit]] = position.memo["hits"]
    hits: dict[Cell, Hit] = {}
    for bulb in bulbs:
        if bulb not in known:
            numbers = [need_at(position, wall) for wall in position.puzzle.counted_by[bulb]]
            barred = [Hit(bulb, cell, n) for n in numbers if n.missing == 1 for cell in n.options]
            lit = [Hit(bulb, c) for c in position.puzzle.sight(bulb) if position[c] is None]
            known[bulb] = {hit.cell: hit for hit in barred + lit if hit.cell != bulb}
        spend(1 + len(known[bulb]) // 2)
        for cell, hit in known[bulb].items():
            hits.setdefault(cell, hit)
    return hits


def _tight_needs(position: AkariPosition, cells: Collection[Cell]) -> Iterable[Need]:
    """The tight needs that have an option among these open cells."""
    known: dict[Cell, list[Need]] = position.memo["tight"]
    for cell in cells:
        if cell not in known:
            near = (need_at(position, other) for other in needs_near(position, [cell]))
            known[cell] = [need for need in near if need.tight]
    return dict.fromkeys(need for cell in cells for need in known[cell])
