"""New positions from a stored one: change a clue, keep the change if the technique is still the
easiest, and go on while the work allowed lasts. A solution is carried along, so none is lost."""

from __future__ import annotations

from collections.abc import Iterator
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
        solution = next(completions(position, Budget(inf), rng))
        while len(met) <= CHANGES:
            cell = rng.choice(position.puzzle.cells)
            fresh = (each for each in _changed(solution, cell, rng) if each.puzzle not in met)
            if not (solved := next((s for s in fresh if not Deduction(s, []).broken()), None)):
                continue
            start = Position.start(solved.puzzle)
            kept = [c for c in start.open_cells() if c != cell]
            marked = start.place({c: position[c] for c in kept}).rule_out(position.notes(kept))
            if reached := _until(technique, marked):
                position, solution = reached, solved
                met.add(position.puzzle)
    return position


def _changed(solution: Position[Any], cell: Cell, rng: Random) -> Iterator[Position[Any]]:
    """Each symbol in this cell; or, where the clues tell of a picture, the other colour."""
    puzzle = solution.puzzle
    if isinstance(puzzle, GridPuzzle):
        symbols = sorted({*".123", *puzzle.clues.values()})
        for symbol in rng.sample(symbols, len(symbols)):
            spend(150)
            other = puzzle.with_clues({cell: symbol})
            yield Position(other, solution.rows).place(other.givens())
    else:
        spend(200)
        picture = solution.place({cell: int(not solution[cell])})
        yield Position(puzzle.from_picture(picture), picture.rows)


def _until(technique: Technique, position: Position[Any]) -> Position[Any] | None:
    deduction = Deduction(position, techniques(position.puzzle, technique.level))
    for step in islice(deduction, EASIER_STEPS + 1):
        if step.technique is technique:
            return position if len(step.substeps) <= LONGEST_CHAIN else None
        position = deduction.position
    return None
