"""Exhaustive search: does a puzzle have no solution, one, or several?"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random
from typing import Any

from ..model import (
    Budget,
    BudgetSpent,
    Cell,
    Position,
    Puzzle,
    Solver,
    Text,
    joined,
    kind_of,
    spend,
)
from ..model.budget import tally
from ..support.showing import as_file, as_svg
from .rule_solver import RuleSolver
from .wording import VERDICTS


@dataclass(frozen=True, repr=False)
class Verdict:
    """`status` is "none", "unique", "several", or "unknown" if the budget ran out first.

    `solutions` holds those found, two at most.
    """

    status: str
    solutions: tuple[Position[Any], ...]
    advice: Text | str = field(default="", compare=False)

    @property
    def differences(self) -> list[Cell]:
        """The cells on which two solutions disagree."""
        if len(self.solutions) < 2:
            return []
        one, other = self.solutions
        return [cell for cell in one.puzzle.cells if one[cell] != other[cell]]

    def __repr__(self) -> str:
        return str(joined(VERDICTS[self.status], self.advice))

    _repr_svg_ = as_svg
    save = as_file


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
            tally("nodes")
            solution = solver.solution(state)
            if solution is None:
                stack.append(iter(solver.split(state)))
                continue
        yield solution


def random_solution(puzzle: Puzzle, rng: Random) -> Position[Any] | None:
    """One solution, by a search that takes its branches in a random order; or None."""
    solver = solver_for(puzzle)
    stack = [solver.load(Position.start(puzzle))]
    while stack and (state := stack.pop()) is not None:
        if solution := solver.solution(state):
            return solution
        branches = list(solver.split(state))
        stack += rng.sample(branches, len(branches))
    return None


def solver_for(puzzle: Puzzle) -> Solver[Any]:
    return (kind_of(puzzle).solver or RuleSolver)(puzzle)
