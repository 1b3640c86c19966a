"""Never take a solver's word: grids go to the rules, and "there is no other" to our solver."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from importlib.util import find_spec
from typing import Any

from ... import api
from ...engine import Explanation, Verdict
from ...model import DEFAULT_BUDGET, GridPuzzle, Position, Puzzle, PuzzleError, Text
from ...model.formula import has_clauses
from ...support.text import joined

Outcome = dict[str, Any]  # a "status", and perhaps "why", "seconds", "solutions" and counts
Reference = dict[str, Any]  # what our solver says of one instance: empty until it is needed
MISSED = Text("It missed a solution.")
NOTHING = Text("It returned None, but there is a solution. Is a return missing?")
UNDECIDED = Text(
    "The library could not confirm that no solution was missed. Take smaller instances or a higher "
    "limit, leave out uniqueness=True, or judge the answers yourself with check=."
)


def failed(status: str, why: object) -> Outcome:
    return {"status": status, "why": str(why)[:300]}


def judged(puzzle: Puzzle, answer: Any, wanted: int, limit: float, reference: Reference) -> Outcome:
    """The solver was asked for `wanted` solutions. If it gives fewer, it claims there are none."""
    if isinstance(answer, Verdict | Explanation) and answer.status in ("unknown", "stuck"):
        return failed("gave up", repr(answer))
    try:
        grids = _grids(answer)
        for grid in grids:
            if broken := api.check(puzzle, grid):
                return failed("wrong", broken[0].text)
        found = len({_whole(puzzle, grid) for grid in grids})
    except (PuzzleError, TypeError) as error:
        return failed("wrong", _unreadable(puzzle, answer, error))
    if found < min(len(grids), wanted):
        return failed("wrong", Text("It gave the same solution twice."))
    if found < wanted:
        if not reference:
            verdict = _our_verdict(puzzle, limit)
            reference.update(solutions=len(verdict.solutions), status=verdict.status)
        if reference["solutions"] > found:
            return failed("wrong", NOTHING if answer is None else MISSED)
        if reference["status"] == "unknown":
            return failed("unchecked", UNDECIDED) | {"solutions": found}
    return {"status": "solved", "solutions": min(found, wanted)}


def judged_by(check: Callable[[Any, Any], Any], instance: Any, answer: Any) -> Outcome:
    right = check(instance, answer)
    # An empty list of faults would read as False.
    if type(right).__name__ not in ("bool", "bool_"):
        return failed("unchecked", Text("check must return True or False."))
    return {"status": "solved"} if right else failed("wrong", Text("check refused the answer."))


def _unreadable(puzzle: Puzzle, answer: Any, error: Exception) -> object:
    if isinstance(answer, Mapping) and any(isinstance(key, str) for key in answer):
        return Text('To give counts, put the grid under "answer": {"answer": grid, "nodes": 12}.')
    if (
        isinstance(answer, str)
        and isinstance(puzzle, GridPuzzle)
        and isinstance(error, PuzzleError)
    ):
        marks = puzzle.marks or {value: str(value) for value in puzzle.values or ()}
        if symbols := [Text('"{mark}" for {n}', mark=mark, n=n) for n, mark in marks.items()]:
            return joined(error.cause, Text("An answer writes {symbols}.", symbols=symbols))
    return error


def _grids(answer: Any) -> list[Any]:
    """An answer is one grid, or several, or none."""
    if isinstance(answer, Verdict):
        answer = answer.solutions
    elif isinstance(answer, Explanation):
        answer = answer.position if answer.solved else None
    if answer is None or answer is False:
        return []
    if isinstance(answer, str):
        return [text for text in re.split(r"\n\s*\n", answer) if text.strip()]
    several = isinstance(answer, list | tuple) and all(map(_is_grid, answer))
    grids = answer if several else [answer]
    return [grid.rows if isinstance(grid, Position) else grid for grid in grids]


def _is_grid(item: Any) -> bool:
    """Rather than one row of a grid."""
    if isinstance(item, str):
        return "\n" in item.strip()
    if isinstance(item, list | tuple):
        return all(isinstance(row, list | tuple | str) for row in item)
    return isinstance(item, Position | Mapping | set | frozenset) or getattr(item, "ndim", 0) == 2


def _whole(puzzle: Puzzle, grid: Any) -> Position[Any]:
    position = api.position(puzzle, grid)
    return position.place(dict.fromkeys(position.open_cells(), puzzle.blank))


def _our_verdict(puzzle: Puzzle, limit: float) -> Verdict:
    engine = "sat" if has_clauses(puzzle) and find_spec("pysat") else "search"
    return api.solve(puzzle, budget=max(DEFAULT_BUDGET, 3_000_000 * limit), engine=engine)
