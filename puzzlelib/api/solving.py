"""`solve`, `hint` and `explain`, with the arguments that a person may give them."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from math import inf
from typing import Any

from ..engine import Deduction, Explanation, Verdict
from ..engine.explanation import explained, next_step
from ..engine.sat import sat_solutions
from ..engine.search import completions, verdict_from, verdict_on
from ..model import DEFAULT_BUDGET, Budget, Position, Puzzle, PuzzleError, Step, Text
from ..model.formula import has_clauses
from ..support.calls import typechecked
from .positions import position as position_of
from .tools import toolbox

ENGINES = ("search", "sat")


@typechecked
def solve(
    puzzle: Puzzle, position: Any = None, *, budget: float | None = None, engine: str = "search"
) -> Verdict:
    """Look for two solutions, which is all it takes to tell whether there is exactly one.

    The library's own search stops after about ten seconds' work, unless given another `budget`.
    `engine="sat"` hands a hard puzzle to CaDiCaL, which has no limit unless given one.
    """
    start = position_of(puzzle, position)
    if engine not in ENGINES:
        raise PuzzleError(Text('The engine is "search" or "sat", not {x}.', x=repr(engine)[:40]))
    if engine == "sat":
        _check_clauses(puzzle)
        return verdict_from(sat_solutions(start, Budget(inf if budget is None else budget)))
    verdict = verdict_on(start, DEFAULT_BUDGET if budget is None else budget)
    if verdict.status == "unknown" and has_clauses(puzzle):
        advice = Text('A SAT solver may decide it: pz.solve(puzzle, engine="sat").')
        return replace(verdict, advice=advice)
    return verdict


def _check_clauses(puzzle: Puzzle) -> None:
    if puzzle.kind == "fillomino":
        raise PuzzleError(
            Text(
                "The SAT engine cannot take Fillomino: a region must be connected and may be of "
                "any size, which short clauses cannot say. Give the search a larger budget."
            )
        )
    if not has_clauses(puzzle):
        raise PuzzleError(
            Text(
                'The SAT engine has no clauses for a puzzle of kind "{kind}". '
                "Give the search a larger budget.",
                kind=puzzle.kind,
            )
        )


@typechecked
def solutions(
    puzzle: Puzzle, position: Any = None, *, budget: float = 10 * DEFAULT_BUDGET
) -> Iterator[Position[Any]]:
    """Every solution, lazily, each once. Raises `BudgetSpent` if the budget runs out."""
    return completions(position_of(puzzle, position), Budget(budget))


@typechecked
def hint(
    puzzle: Puzzle, position: Any = None, techniques: Any = None, *, budget: float = DEFAULT_BUDGET
) -> Step | None:
    """The easiest step from a position, or None if the techniques find nothing.

    Where the first steps only rule values out, it runs on to a value that the player can write,
    and gives the eliminations that this needs as `substeps`. It trusts the position, unless a
    rule is already broken there (`PuzzleError`). Out of budget, it raises `BudgetSpent`.
    """
    deduction = Deduction(position_of(puzzle, position), toolbox(puzzle, techniques))
    with Budget(budget):
        step = next_step(deduction)
    if step is None and (broken := deduction.contradiction):
        raise PuzzleError(
            Text("No hint can help, because a rule is broken. {broken}", broken=broken.text)
        )
    return step


@typechecked
def explain(
    puzzle: Puzzle, techniques: Any = None, position: Any = None, *, budget: float = DEFAULT_BUDGET
) -> Explanation:
    """Solve a puzzle as a person would, taking the easiest step each time."""
    return explained(position_of(puzzle, position), toolbox(puzzle, techniques), budget)
