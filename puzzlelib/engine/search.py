"""Exhaustive search: does a puzzle have no solution, one, or several?"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from random import Random
from typing import Any

from ..model import Budget, BudgetSpent, Cell, Position, Puzzle, Solver, Text, joined, kind_of
from ..model.budget import spend, tally
from ..support.showing import as_file, as_svg
from .rules_alone import RuleSolver

VERDICTS = {
    "none": Text("This puzzle has no solution."),
    "unique": Text("This puzzle has exactly one solution."),
    "several": Text("This puzzle has several solutions."),
    "unknown": Text("The budget ran out: the number of solutions is unknown."),
}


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
    return verdict_from(islice(completions(position, Budget(budget)), 2))


def verdict_from(at_most_two: Iterator[Position[Any]]) -> Verdict:
    found = []
    try:
        for solution in at_most_two:
            found.append(solution)
    except BudgetSpent:
        return Verdict("unknown", tuple(found))
    return Verdict(("none", "unique", "several")[len(found)], tuple(found))


def completions(
    position: Position[Any], budget: Budget, rng: Random | None = None
) -> Iterator[Position[Any]]:
    """Every solution that extends a position, each once, depth first. `rng` shuffles branches."""
    with budget:
        solver = solver_for(position.puzzle)
        root = solver.load(position)
    stack = [] if root is None else [iter([root])]  # not recursion: a big grid goes too deep
    while stack:
        with budget:
            spend(5)
            if (state := next(stack[-1], None)) is None:
                stack.pop()
                continue
            tally("nodes")
            if (solution := solver.solution(state)) is None:
                branches = solver.split(state)
                if rng:
                    branches = reversed(rng.sample(listed := list(branches), len(listed)))
                stack.append(iter(branches))
                continue
        yield solution


def solver_for(puzzle: Puzzle) -> Solver[Any]:
    return (kind_of(puzzle).solver or RuleSolver)(puzzle)
