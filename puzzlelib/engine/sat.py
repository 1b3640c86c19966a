"""The verdict of a SAT solver: find a model, forbid it, and ask again."""

from __future__ import annotations

import sys
from typing import Any

from ..model import Budget, BudgetSpent, Position, PuzzleError, Text, spend
from ..model.budget import tally
from ..model.formula import formula_of
from .search import Verdict

# Conflicts between two looks at Ctrl-C. Each stop upsets CaDiCaL: with 2,000 it is twice as slow.
SLICE = 10_000
PROPAGATIONS_A_UNIT = 4
UNITS_A_CONFLICT = 30


def sat_verdict(position: Position[Any], budget: float) -> Verdict:
    """As `verdict_on`, by CaDiCaL, for a kind that has clauses."""
    allowed, cadical = Budget(budget), _solvers().Cadical195
    formula, cells = formula_of(position.puzzle), position.puzzle.cells
    for cell in cells:
        for value, literal in ((1, formula.cell(cell)), (0, -formula.cell(cell))):
            if not position.allows(cell, value):
                formula.add(-literal)
    found: list[Position[Any]] = []
    try:
        with allowed, cadical(bootstrap_with=formula.clauses) as solver:
            spend(2 * len(formula.clauses))
            while len(found) < 2 and _satisfiable(solver, allowed):
                literals = solver.get_model()[: len(cells)]
                values = {cell: int(literal > 0) for cell, literal in zip(cells, literals)}
                found.append(Position.start(position.puzzle).place(values))
                solver.add_clause([-literal for literal in literals])
    except BudgetSpent:
        return Verdict("unknown", tuple(found))
    return Verdict(("none", "unique", "several")[len(found)], tuple(found))


def _solvers() -> Any:
    """The module `pysat.solvers`, or an error that says how to get it."""
    try:
        from pysat import solvers
    except ModuleNotFoundError as error:
        raise PuzzleError(
            Text(
                "The package python-sat is missing. Install it with: pip install python-sat. "
                "On Windows on ARM, it needs the x64 version of Python."
            )
        ) from error
    return solvers


def _satisfiable(solver: Any, budget: Budget) -> bool:
    """python-sat cannot interrupt CaDiCaL, so we let it run a slice at a time."""
    while True:
        before = solver.accum_stats()
        affordable = 100 + (budget.limit - budget.spent) / 1000  # A conflict costs some hundreds.
        solver.conf_budget(int(min(affordable, SLICE)))
        answer = _one_slice(solver)
        done = {name: count - before[name] for name, count in solver.accum_stats().items()}
        tally("conflicts", done["conflicts"])
        spend(UNITS_A_CONFLICT * done["conflicts"] + done["propagations"] // PROPAGATIONS_A_UNIT)
        if answer is not None:
            return bool(answer)


def _one_slice(solver: Any) -> Any:
    """In the main thread, python-sat would take Ctrl-C for itself, and never give it back."""
    if sys.platform == "emscripten":  # A browser has neither threads nor Ctrl-C.
        return solver.solve_limited()
    from concurrent.futures import ThreadPoolExecutor

    with ThreadPoolExecutor(1) as thread:
        return thread.submit(solver.solve_limited).result()
