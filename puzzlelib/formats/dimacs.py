"""Puzzles as formulas for a SAT solver, in the DIMACS format, and the way back."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Any

from ..model import Position, Puzzle, PuzzleError, Text
from ..model.formula import Formula, formula_of, has_clauses
from .checks import wrong_kind
from .text_lines import brief


def encode(puzzle: Puzzle) -> Formula:
    """The formula whose models are the solutions of this puzzle."""
    if puzzle.kind == "fillomino":
        raise PuzzleError(
            Text(
                "Fillomino has no DIMACS export: a region must be connected and may be of any "
                "size, which short clauses on the cells cannot say. Use solve instead."
            )
        )
    if not has_clauses(puzzle):
        raise wrong_kind("dimacs", puzzle)
    return formula_of(puzzle)


def write(puzzle: Puzzle) -> str:
    formula = encode(puzzle)
    lines = [
        f"c {puzzle.kind}, {puzzle.height} rows, {puzzle.width} columns",
        f"c cell (r, c), counted from 0, is variable r * {puzzle.width} + c + 1",
        f"p cnf {formula.variables} {len(formula.clauses)}",
        *(" ".join(map(str, [*clause, 0])) for clause in formula.clauses),
    ]
    return "\n".join(lines) + "\n"


def read_model(puzzle: Puzzle, model: Iterable[int] | str | None) -> Position[Any] | None:
    """The position that a SAT solver found, or None if it answered "unsatisfiable".

    `model` is a list of literals, or what the solver printed. `pz.check` judges the result.
    """
    if not isinstance(puzzle, Puzzle) or not isinstance(model, Iterable | None):
        raise PuzzleError(Text("read_model takes a puzzle, then a solver's model or output."))
    literals = _printed_model(model) if isinstance(model, str) else model
    if literals is None:
        return None
    known = set(literals)
    values = {}
    for variable, cell in enumerate(puzzle.cells, 1):
        if (variable in known) == (-variable in known):
            cause = Text(
                "The model must give exactly one value to variable {variable} ({cell}).",
                variable=variable,
                cell=cell,
            )
            raise PuzzleError(cause)
        values[cell] = int(variable in known)
    return Position.start(puzzle).place(values)


def _printed_model(output: str) -> list[int] | None:
    """Competition solvers print "s" and "v" lines; MiniSat writes SAT, then the literals."""
    literals: list[int] = []
    for number, line in enumerate(output.splitlines(), 1):
        text = re.sub(r"^[sv]\b", "", line.strip()).strip()
        if text.upper() in ("UNSAT", "UNSATISFIABLE"):
            return None
        if all(re.fullmatch("-?[0-9]{1,9}", word) for word in text.split()):
            literals += map(int, text.split())
        elif not text.startswith("c") and text.upper() not in ("SAT", "SATISFIABLE"):
            raise PuzzleError(Text('"{word}" is not part of a model.', word=brief(text)), number)
    return literals
