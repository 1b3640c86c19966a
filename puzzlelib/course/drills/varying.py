"""New positions from a stored one: change a clue, keep the change if the technique is still the
easiest, and go on while the work allowed lasts. A solution is carried along, so none is lost."""

from __future__ import annotations

from contextlib import suppress
from itertools import islice
from math import inf
from random import Random
from typing import Any

from ...engine import Deduction, techniques
from ...engine.search import completions
from ...model import Budget, BudgetSpent, Cell, GridPuzzle, Position, Technique, spend
from .bank import LONGEST_CHAIN

CHANGES, WORK = 6, 60_000
EASIER_STEPS = 4  # that a change may open up, and that are then made for the pupil


def varied(position: Position[Any], technique: Technique, rng: Random) -> Position[Any]:
    met = {position.puzzle}
    with suppress(BudgetSpent), Budget(WORK):
        solution = next(completions(position, Budget(inf)))
        while len(met) <= CHANGES:
            spend(200)
            cell = rng.choice(position.puzzle.cells)
            solved = _changed(solution, cell, rng)
            if solved.puzzle in met or Deduction(solved, []).broken():
                continue
            start = Position.start(solved.puzzle)
            kept = [c for c in start.open_cells() if c != cell]
            marked = start.place({c: position[c] for c in kept}).rule_out(position.notes(kept))
            if reached := _until(technique, marked):
                position, solution = reached, solved
                met.add(position.puzzle)
    return position


def _changed(solution: Position[Any], cell: Cell, rng: Random) -> Position[Any]:
    """Another symbol in this cell; or, where the clues tell of a picture, another pixel."""
    puzzle = solution.puzzle
    if isinstance(puzzle, GridPuzzle):
        other = puzzle.with_clues({cell: rng.choice(sorted({".", *puzzle.clues.values()}))})
        return Position(other, solution.rows).place(other.givens())
    picture = solution.place({cell: int(not solution[cell])})
    return Position(puzzle.from_picture(picture), picture.rows)


def _until(technique: Technique, position: Position[Any]) -> Position[Any] | None:
    deduction = Deduction(position, techniques(technique.kind, technique.level))
    for step in islice(deduction, EASIER_STEPS + 1):
        if step.technique is technique:
            return position if len(step.substeps) <= LONGEST_CHAIN else None
        position = deduction.position
    return None
