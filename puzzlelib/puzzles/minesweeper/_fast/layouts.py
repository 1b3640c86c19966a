"""All the layouts of some equations at once, by dynamic programming along the frontier.

A long frontier has far too many layouts to list. But walk along it, deciding cells as you go:
all that matters for the rest of the walk is how many mines each half-finished number still
needs. Few numbers are half-finished at a time, so there are few such states, and every layout
is one path through them. The work grows with the length of the frontier, not with its layouts.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from fractions import Fraction
from itertools import combinations, islice
from math import comb
from typing import Any, NamedTuple

from ....model import Cell, spend
from ..puzzle import MINE, SAFE
from ..vocabulary import Equation, by_cell

Move = tuple[int, int, int]  # a state, the mines put in the next group, and the state after
NARROW = 6  # with at most this many numbers half-finished, no better order is looked for


class Group(NamedTuple):
    """Cells that are in the same equations. Only how many of them are mines matters."""

    cells: list[Cell]
    ranks: tuple[int, ...]


class Layouts:
    """The layouts that satisfy `system`; with a `total`, of that many mines among `cells`."""

    def __init__(
        self, system: Sequence[Equation], total: int | None = None, cells: Collection[Cell] = ()
    ) -> None:
        spend(20 + 12 * len(system) + len(cells) // 2)
        ranks = by_cell(system)
        self.total, self.counted = total or 0, total is not None
        self.groups = _in_order(_groups(ranks))
        if outside := sorted(cell for cell in cells if cell not in ranks):
            self.groups.append(Group(outside, ()))
        sane = self.total >= 0 and all(0 <= mines <= len(cells) for cells, mines, _ in system)
        self.layers = list(_layers(system, self.groups)) if sane else []
        self.ends = self._ends() if sane else [{}]

    def _ends(self) -> list[dict[int, int]]:
        """For each state, the counts of mines used so far from which the walk can be finished.

        A set of counts is an int, with bit n set for n. Without a total, we count nothing.
        """
        ends = [{0: 1 << self.total}]
        for moves in reversed(self.layers):
            spend(len(moves) * (1 + self.total // 400))
            after, before = ends[-1], dict[int, int]()
            for state, mines, following in moves:
                if counts := after.get(following, 0) >> mines * self.counted:
                    before[state] = before.get(state, 0) | counts
            ends.append(before)
        return ends[::-1]

    @property
    def possible(self) -> bool:
        """Is there a layout at all?"""
        return bool(self.ends[0].get(0, 0) & 1)

    def forced(self) -> dict[Cell, int]:
        """The cells that have the same value in every layout. There must be a layout."""
        forced: dict[Cell, int] = {}
        reached = {0: 1}
        for group, moves, ends in zip(self.groups, self.layers, self.ends[1:]):
            spend(len(moves) * (1 + self.total // 2000))
            seen, after = set(), dict[int, int]()
            for state, mines, following in moves:
                counts = reached.get(state, 0) << mines * self.counted
                if counts := counts & ends.get(following, 0):
                    after[following] = after.get(following, 0) | counts
                    seen.add(mines)
            if seen in ({0}, {len(group.cells)}):
                forced.update(dict.fromkeys(group.cells, SAFE if 0 in seen else MINE))
            reached = after
        return forced

    def layouts(self, most: int) -> list[frozenset[Cell]]:
        """The mines of some layouts: all of them, if there are no more than `most`."""
        walks: list[tuple[int, int, Any]] = [(0, 0, None)] if self.possible else []
        for group, moves, ends in zip(self.groups, self.layers, self.ends[1:]):
            spend(3 + len(moves) * len(walks) // 8)
            longer = (
                (following, used + mines * self.counted, (chosen, trail))
                for here, used, trail in walks
                for state, mines, following in moves
                if state == here and ends.get(following, 0) >> used + mines * self.counted & 1
                for chosen in combinations(group.cells, mines)
            )
            walks = list(islice(longer, most))
        return [frozenset(_unwound(trail)) for _, _, trail in walks]

    def odds(self) -> tuple[dict[Cell, Fraction], int]:
        """The share of the layouts in which each cell is a mine, and their number, if not 0."""
        ways = [Counter({(0, 0): 1})]  # to reach each state, with each count of mines used
        for index in range(len(self.layers)):
            ways.append(Counter())
            for here, _, choices, there in self._steps(index, ways[index]):
                ways[-1][there] += ways[index][here] * choices
        layouts, onwards, odds = ways[-1].total(), Counter({(0, self.total): 1}), {}
        for index in reversed(range(len(self.layers))):
            earlier, mines_seen = Counter[tuple[int, int]](), 0
            for here, mines, choices, there in self._steps(index, ways[index]):
                earlier[here] += choices * onwards[there]
                mines_seen += mines * ways[index][here] * choices * onwards[there]
            cells, onwards = self.groups[index].cells, earlier
            odds.update(dict.fromkeys(cells, Fraction(mines_seen, layouts * len(cells))))
        return odds, layouts

    def _steps(
        self, index: int, reached: Collection[tuple[int, int]]
    ) -> Iterator[tuple[tuple[int, int], int, int, tuple[int, int]]]:
        """The moves of one layer that are part of a layout, and in how many ways each is made."""
        size, ends = len(self.groups[index].cells), self.ends[index + 1]
        counts = defaultdict(list)
        for state, used in reached:
            counts[state].append(used)
        for state, mines, following in self.layers[index]:
            spend(1 + len(counts[state]) // 8)
            for used in counts[state]:
                now = used + mines * self.counted
                if ends.get(following, 0) >> now & 1:
                    spend(2 + self.total // 100 + size * size // 200_000)  # long integers
                    yield (state, used), mines, comb(size, mines), (following, now)


def _unwound(trail: Any) -> Iterator[Cell]:
    while trail:
        chosen, trail = trail
        yield from chosen


def _groups(ranks: dict[Cell, list[int]]) -> list[Group]:
    alike: dict[tuple[int, ...], list[Cell]] = {}
    for cell in sorted(ranks):
        alike.setdefault(tuple(ranks[cell]), []).append(cell)
    return [Group(cells, key) for key, cells in alike.items()]


def _in_order(groups: list[Group]) -> list[Group]:
    """An order that leaves few equations half-finished: along the frontier, or by lines."""
    along = _along(groups)
    if len(groups) < 20 or max(_widths(along)) <= NARROW:
        return along
    spend(10 * len(groups))
    by_columns = sorted(groups, key=lambda group: group.cells[0][::-1])
    return min(along, groups, by_columns, key=lambda order: sum(1 << w for w in _widths(order)))


def _along(groups: list[Group]) -> list[Group]:
    """Always finish the equation that has the fewest groups left, among those begun."""
    waiting: dict[int, list[Group]] = {}
    for group in groups:
        for rank in group.ranks:
            waiting.setdefault(rank, []).append(group)
    order = []
    for first, its_groups in waiting.items():
        begun = {first: its_groups}
        while begun:
            spend(1 + len(begun) // 6)
            for group in begun.pop(min(begun, key=lambda rank: len(begun[rank])))[:]:
                order.append(group)
                for rank in group.ranks:
                    waiting[rank].remove(group)
                    if waiting[rank]:
                        begun[rank] = waiting[rank]
                    else:
                        begun.pop(rank, None)
    return order


def _widths(order: list[Group]) -> Iterator[int]:
    """How many equations are half-finished after each group."""
    last = {rank: group for group in order for rank in group.ranks}
    begun = set[int]()
    for group in order:
        begun.update(group.ranks)
        begun.difference_update([rank for rank in group.ranks if last[rank] is group])
        yield len(begun)


def _layers(system: Sequence[Equation], groups: list[Group]) -> Iterator[list[Move]]:
    """The moves for each group. A state gives four bits to each half-finished equation's need."""
    room = [len(cells) for cells, _, _ in system]
    slots: dict[int, int] = {}
    spare: list[int] = []
    states: Collection[int] = [0]
    for cells, ranks in groups:
        begun, one_each, limits = 0, 0, []
        for rank in ranks:
            if rank not in slots:
                slots[rank] = spare.pop() if spare else 4 * len(slots)
                begun += system[rank].mines << slots[rank]
            room[rank] -= len(cells)
            one_each += 1 << slots[rank]
            limits.append((slots[rank], room[rank]))
        spare += [slots.pop(rank) for rank in ranks if not room[rank]]
        moves = []
        for state in states:
            needs, least, most = state + begun, 0, len(cells)
            for slot, left in limits:
                need = needs >> slot & 15
                least = need - left if need - left > least else least
                most = need if need < most else most
            spend(3 + 2 * (most - least) if most > least else 3)
            for mines in range(least, most + 1):
                moves.append((state, mines, needs - mines * one_each))
        states = {following for _, _, following in moves}
        yield moves
