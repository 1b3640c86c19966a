"""The quick search: simplify the equations, then sweep what is left, or else try a cell."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from ...model import Budget, BudgetSpent, Cell, Position, Solver, spend
from ._fast.layouts import Layouts
from .clauses import clauses
from .puzzle import MINE, SAFE, Minesweeper
from .vocabulary import Equation, MinesweeperPosition, by_cell, equations, mines_left

FEW = 12  # with this few open cells, trying them is quicker than a sweep


class State(NamedTuple):
    """The mines found, the equations left, the open cells `outside` them all, and the counter."""

    mines: tuple[Cell, ...]
    system: Sequence[Equation]
    outside: frozenset[Cell]
    left: int | None

    def unknown(self) -> frozenset[Cell]:
        spend(len(self.outside) // 20)
        return self.outside.union(*(cells for cells, _, _ in self.system))

    def sweep(self) -> Layouts:
        return Layouts(self.system, self.left, self.outside)

    def given(self, values: Mapping[Cell, int]) -> State | None:
        """The state once these cells are decided and simple consequences drawn; None if absurd."""
        spend(10 + 12 * len(self.system) + len(self.mines) // 4 + len(values) // 2)
        simplifier = _Simplifier(self.system)
        if not simplifier.close(values):
            return None
        found = tuple([cell for cell, value in simplifier.values.items() if value])
        outside = self.outside if self.outside.isdisjoint(values) else self.outside - set(values)
        room = len(self.outside) + len(simplifier.ranks) - len(simplifier.values)
        left = None if self.left is None else self.left - len(found)
        if left is not None and not 0 <= left <= room:
            return None
        return State(self.mines + found, simplifier.rest(), outside, left)


def start(position: MinesweeperPosition) -> State | None:
    """The state for a position, with its simple consequences drawn; None if they are absurd."""
    system = equations(position)
    outside = frozenset(position.open_cells()).difference(*(cells for cells, _, _ in system))
    return State(tuple(position.cells_with(MINE)), system, outside, mines_left(position)).given({})


def laid_out(puzzle: Minesweeper, mines: Iterable[Cell]) -> MinesweeperPosition:
    """The complete position that has these mines."""
    spend(10 + puzzle.height * puzzle.width // 10)
    rows = [[SAFE] * puzzle.width for _ in range(puzzle.height)]
    for r, c in mines:
        rows[r][c] = MINE
    return Position(puzzle, tuple(map(tuple, rows)))


class MinesweeperSolver(Solver[State]):
    clauses = staticmethod(clauses)

    def __init__(self, puzzle: Minesweeper) -> None:
        super().__init__(puzzle)
        self.sweep_below = float("inf")  # after a sweep proved too wide, wait for fewer equations

    def load(self, position: MinesweeperPosition) -> State | None:
        return start(position)

    def solution(self, state: State) -> MinesweeperPosition | None:
        return None if state.system or state.outside else laid_out(self.puzzle, state.mines)

    def split(self, state: State) -> Iterator[State]:
        sweep = self._swept(state)
        cases = _both_values(state) if sweep is None else _around_a_layout(state, sweep)
        return filter(None, map(state.given, cases))

    def _swept(self, state: State) -> Layouts | None:
        if len(state.system) >= self.sweep_below or (size := len(state.unknown())) <= FEW:
            return None
        try:
            with Budget(200_000 + 400 * size):
                return state.sweep()
        except BudgetSpent:
            self.sweep_below = 0.7 * len(state.system)
            return None


def _both_values(state: State) -> Iterator[dict[Cell, int]]:
    tightest = min((cells for cells, _, _ in state.system), key=len, default=state.outside)
    yield from ({min(tightest): value} for value in (SAFE, MINE))


def _around_a_layout(state: State, sweep: Layouts) -> Iterator[dict[Cell, int]]:
    """One layout; then the others, sorted by the first cell on which they differ from it."""
    for mines in sweep.layouts(1):
        layout = {cell: int(cell in mines) for cell in state.unknown()}
        yield layout
        agreed = sweep.forced()
        for cell in sorted(layout.keys() - agreed.keys()):
            yield {**agreed, cell: 1 - layout[cell]}
            agreed[cell] = layout[cell]


class _Simplifier:
    """Equations that shrink in place as cells are decided, by one number or by a pair."""

    def __init__(self, system: Sequence[Equation]) -> None:
        self.system = system
        self.cells = [set(cells) for cells, _, _ in system]
        self.needs = [mines for _, mines, _ in system]
        self.ranks = by_cell(system)
        self.values: dict[Cell, int] = {}
        self.to_check = set(range(len(system)))
        self.to_compare = set[int]()

    def rest(self) -> list[Equation]:
        return [
            old if len(old.cells) == len(cells) else Equation(frozenset(cells), need)
            for old, cells, need in zip(self.system, self.cells, self.needs)
            if cells
        ]

    def decide(self, cells: Sequence[Cell] | set[Cell], value: int) -> None:
        sets, needs = self.cells, self.needs
        for cell in cells:
            self.values[cell] = value
            self.to_check.update(ranks := self.ranks.get(cell, ()))
            for rank in ranks:
                sets[rank].remove(cell)
                needs[rank] -= value

    def close(self, values: Mapping[Cell, int]) -> bool:
        """Decide these cells, and all that follows. False if an equation can no longer be met."""
        for value in (SAFE, MINE):
            self.decide([cell for cell in values if values[cell] == value], value)
        sets, needs, to_check, to_compare = self.cells, self.needs, self.to_check, self.to_compare
        while to_check or to_compare:
            if not to_check:
                self.compare(to_compare.pop())
                continue
            rank = to_check.pop()
            size, need = len(sets[rank]), needs[rank]
            if 0 < need < size:
                to_compare.add(rank)
                continue
            if need and need != size:
                return False
            to_compare.discard(rank)
            if size:
                self.decide(list(sets[rank]), MINE if need else SAFE)
        return True

    def compare(self, rank: int) -> None:
        """If a number needs all its own cells to get ahead of another, both are settled."""
        mine, need = self.cells[rank], self.needs[rank]
        near = set[int]().union(*map(self.ranks.__getitem__, mine))
        for other in near - self.to_compare:  # Those will come to this one in their turn.
            high, low, gap = mine, self.cells[other], need - self.needs[other]
            if gap < 0 or (not gap and len(high) > len(low)):
                high, low, gap = low, high, -gap
            if len(own := high - low) == gap and (own or len(high) < len(low)):
                self.decide(low - high, SAFE)
                self.decide(own, MINE)
                self.to_check.add(rank)
                return
