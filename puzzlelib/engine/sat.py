"""The solutions of a SAT solver: find a model, forbid it, and ask again."""

import sys
from collections.abc import Iterator
from typing import Any

from ..model import Budget, Position, PuzzleError, Text, spend
from ..model.budget import tally
from ..model.formula import formula_of

# Conflicts between two looks at Ctrl-C. Each stop upsets CaDiCaL: with 2,000 it is twice as slow.
SLICE = 10_000
PROPAGATIONS_A_UNIT = 4
UNITS_A_CONFLICT = 30


def sat_solutions(position: Position[Any], budget: Budget) -> Iterator[Position[Any]]:
    """Two solutions at most, by CaDiCaL, for a kind that has clauses."""
    try:
        from pysat import solvers
    except ModuleNotFoundError as error:
        cause = Text(
            "The package python-sat is missing. Install it with: pip install python-sat. "
            "On Windows on ARM, it needs the x64 version of Python."
        )
        raise PuzzleError(cause) from error
    formula, cells = formula_of(position.puzzle), position.puzzle.cells
    for cell in cells:
        for value, literal in ((1, formula.cell(cell)), (0, -formula.cell(cell))):
            if not position.allows(cell, value):
                formula.add(-literal)
    with budget, solvers.Cadical195(bootstrap_with=formula.clauses) as solver:
        spend(2 * len(formula.clauses))
        for _ in range(2):
            if not _satisfiable(solver, budget):
                return
            literals = solver.get_model()[: len(cells)]
            yield position.place({cell: int(literal > 0) for cell, literal in zip(cells, literals)})
            solver.add_clause([-literal for literal in literals])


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
