"""Never take a solver's word: grids go to the rules, and "there is no other" to a referee."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from importlib.util import find_spec
from typing import Any

from ... import api
from ...engine import Explanation, Verdict
from ...model import DEFAULT_BUDGET, Position, Puzzle, PuzzleError, Text
from ...model.formula import has_clauses

Outcome = dict[str, Any]  # a "status", and perhaps "why", "seconds", "solutions" and counts
MISSED = Text("It missed a solution.")


def failed(status: str, why: object) -> Outcome:
    return {"status": status, "why": str(why)[:300]}


def judged(puzzle: Puzzle, answer: Any, wanted: int, limit: float) -> Outcome:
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
        return failed("wrong", error)
    if found < min(len(grids), wanted):
        return failed("wrong", Text("It gave the same solution twice."))
    if found < wanted:
        referee = _referee(puzzle, limit)
        if len(referee.solutions) > found:
            return failed("wrong", MISSED)
        if referee.status == "unknown":
            doubt = Text("The library could not confirm that no solution was missed.")
            return failed("unchecked", doubt) | {"solutions": found}
    return {"status": "solved", "solutions": min(found, wanted)}


def judged_by(check: Callable[[Any, Any], Any], instance: Any, answer: Any) -> Outcome:
    right = check(instance, answer)
    if type(right).__name__ not in (
        "bool",
        "bool_",
    ):  # An empty list of faults would read as False.
        return failed("unchecked", Text("check must return True or False."))
    return {"status": "solved"} if right else failed("wrong", Text("check refused the answer."))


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


def _referee(puzzle: Puzzle, limit: float) -> Verdict:
    engine = "sat" if has_clauses(puzzle) and find_spec("pysat") else "search"
    return api.solve(puzzle, budget=max(DEFAULT_BUDGET, 3_000_000 * limit), engine=engine)
