"""Exhaustive search: does a puzzle have no solution, one, or several?"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from ..model import (
    Budget,
    BudgetSpent,
    Cell,
    Position,
    Puzzle,
    Solver,
    kind_of,
    spend,
)
from ..support.showing import as_svg
from .deduction import Deduction
from .wording import VERDICTS


@dataclass(frozen=True, repr=False)
class Verdict:
    """`status` is "none", "unique", "several", or "unknown" if the budget ran out first.

    `solutions` holds those found, two at most.
    """

    status: str
    solutions: tuple[Position[Any], ...]

    @property
    def differences(self) -> list[Cell]:
        """The cells on which two solutions disagree."""
        if len(self.solutions) < 2:
            return []
        one, other = self.solutions
        return [cell for cell in one.puzzle.cells if one[cell] != other[cell]]

    def __repr__(self) -> str:
        return str(VERDICTS[self.status])

    _repr_svg_ = as_svg


def verdict_on(position: Position[Any], budget: float) -> Verdict:
    """Look for two solutions, which is all it takes to tell whether there is exactly one."""
    found = []
    try:
        for solution in completions(position, Budget(budget)):
            found.append(solution)
            if len(found) == 2:
                break
    except BudgetSpent:
        return Verdict("unknown", tuple(found))
    return Verdict(("none", "unique", "several")[len(found)], tuple(found))


def completions(position: Position[Any], budget: Budget) -> Iterator[Position[Any]]:
    """Every solution that extends a position, each once, by a depth-first search."""
    with budget:
        solver = solver_for(position.puzzle)
        root = solver.load(position)
    stack = [] if root is None else [iter([root])]  # not recursion: a big grid goes too deep
    while stack:
        with budget:
            spend(5)
            state = next(stack[-1], None)
            if state is None:
                stack.pop()
                continue
            solution = solver.solution(state)
            if solution is None:
                stack.append(iter(solver.split(state)))
                continue
        yield solution


def solver_for(puzzle: Puzzle) -> Solver[Any]:
    return (kind_of(puzzle).solver or RuleSolver)(puzzle)


class RuleSolver(Solver[Position[Any]]):
    """The solver of a kind that brings none. It trusts the rules alone, never a technique."""

    def load(self, position: Position[Any]) -> Position[Any] | None:
        return None if Deduction(position, ()).broken() else position

    def solution(self, state: Position[Any]) -> Position[Any] | None:
        return state if state.complete else None

    def split(self, state: Position[Any]) -> list[Position[Any]]:
        """Branch on the cell with the fewest values that break no rule."""
        branchings = []
        for cell in state.open_cells():
            branchings.append(self.branches(state, cell))
            if len(branchings[-1]) < 2:
                break
        return min(branchings, key=len)

    def branches(self, state: Position[Any], cell: Cell) -> list[Position[Any]]:
        spend(40)
        tries = [state.place({cell: v}) for v in self.puzzle.values if state.allows(cell, v)]
        return [position for position in tries if not Deduction(position, (), [cell]).broken()]
