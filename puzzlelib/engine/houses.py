"""A house is a set of cells that must all differ, such as a line of a Latin square.

If its cells have only as many values left as there are cells, each value must go somewhere.
Nobody declares the houses: they are found by asking the rules about pairs of cells.
"""

from collections import Counter
from collections.abc import Iterable
from itertools import chain, combinations
from typing import Any

from ..model import Cell, Position, spend
from .deduction import broken_by

Candidates = dict[Cell, list[int]]  # for each open cell, the values not yet known to be impossible


def fitting(position: Position[Any], cell: Cell, values: Iterable[int]) -> list[int]:
    """Those of these values that break no rule at once in an open cell."""
    allowed = (value for value in values if position.allows(cell, value))
    return [value for value in allowed if not broken_by(position.place({cell: value}), cell)]


class Houses:
    """`rivals` gives, for each cell, those that cannot hold the same value as it does."""

    def __init__(self, position: Position[Any], left: Candidates) -> None:
        """Find the houses among these cells. They hold in every position that extends this one."""
        left = {cell: fitting(position, cell, values) for cell, values in left.items()}
        self.rivals: dict[Cell, set[Cell]] = {cell: set() for cell in left}
        self.houses: list[list[Cell]] = []
        pairs = []
        for a, b in combinations(left, 2):
            common = [v for v in left[a] if v in left[b]]
            if all(broken_by(position.place({a: v, b: v}), b) for v in common):
                self.rivals[a].add(b)
                self.rivals[b].add(a)
                pairs += [(a, b)] if common else []
        housed: set[tuple[Cell, ...]] = set()
        for pair in pairs:
            if pair not in housed:
                self.houses.append(house := self.grown(list(pair), left))
                housed.update(combinations(house, 2))

    def grown(self, house: list[Cell], left: Candidates) -> list[Cell]:
        """Add rivals of all its cells, the best connected first, until no value is to spare."""
        others = self.rivals[house[0]] & self.rivals[house[1]]
        while others and len(values := {v for cell in house for v in left[cell]}) > len(house):
            spend(2 * len(others))
            _, _, cell = min(
                (-len(self.rivals[c] & others), len(values.union(left[c])), c) for c in others
            )
            house.append(cell)
            others &= self.rivals[cell]
        return sorted(house)

    def narrowed(self, left: Candidates, cell: Cell, value: int) -> Candidates:
        """What is left once this value is written."""
        after = dict(left)
        del after[cell]
        for rival in self.rivals.get(cell, ()):
            if value in after.get(rival, ()):
                after[rival] = [v for v in after[rival] if v != value]
        return after

    def forced(self, left: Candidates) -> tuple[Cell, list[int]] | None:
        """A cell with the only value that it can hold, or with none, if one is plain to see."""
        if not self.rivals:
            return None
        for cell, values in left.items():
            if len(values) < 2:
                return cell, values
        for house in self.houses:
            spend(8)
            cells = [cell for cell in house if cell in left]
            places = Counter(chain.from_iterable(left[cell] for cell in cells))
            if len(places) < len(cells):
                return cells[0], []
            if len(places) == len(cells) and (lone := [v for v in places if places[v] == 1]):
                return next(cell for cell in cells if lone[0] in left[cell]), lone[:1]
        return None
