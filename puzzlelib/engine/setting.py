"""Setting a puzzle from its rules alone. Where clues are not the values of their cells, keep
one solution: as long as there is another, change a clue so that only the first survives.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain
from random import Random
from typing import Any

from ..model import DEFAULT_BUDGET, Budget, Cell, Position, PuzzleError, Text, kind_of, spend
from ..model.grid import UNFIT, GridPuzzle
from .deduction import Deduction, broken_by
from .search import completions


def grid_maker(kind: str) -> type[GridPuzzle]:
    if not issubclass(maker := kind_of(kind).puzzle, GridPuzzle):
        raise PuzzleError(Text("{kind} needs a generator of its own.", kind=kind))
    return maker


def written_out(solution: Position[GridPuzzle]) -> GridPuzzle:
    """The puzzle in which every value of a solution is a clue."""
    return solution.puzzle.with_clues({cell: str(solution[cell]) for cell in solution.puzzle.cells})


def gives_values(maker: type[GridPuzzle], height: int, width: int) -> bool:
    """Is a solved grid, written out, a puzzle in which every value is given?"""
    try:
        full = {v: maker(((str(v),) * width,) * height) for v in maker.values or (1,)}
        return all(p.givens() == dict.fromkeys(p.cells, v) for v, p in full.items())
    except UNFIT:
        return all(re.fullmatch(maker.symbols, str(v)) for v in maker.values or (1,))


def first_draft(
    maker: type[GridPuzzle], height: int, width: int, rng: Random
) -> Position[Any] | None:
    """A solution of a grid with no clue; or, if the rules want them all, of one with no repeats."""

    def solved(puzzle: GridPuzzle) -> Position[Any] | None:
        return next(completions(Position.start(puzzle), Budget(float("inf")), rng), None)

    if gives_values(maker, height, width):
        return solved(maker.plainest(height, width))
    with suppress(*UNFIT):
        if not maker.clues_everywhere and (solution := solved(maker.plainest(height, width))):
            return solution
    rows = rng.sample(maker.plainest(height, width, clued=True).grid, height)
    columns = rng.sample(range(width), width)
    return solved(maker(tuple(tuple(row[c] for c in columns) for row in rows)))


def pinned(kept: Position[Any], rng: Random, rounds: int) -> Position[Any] | None:
    """The only solution of a puzzle like this one, if so many changes of a clue are enough."""
    puzzle, signs = kept.puzzle, _signs(kept.puzzle)
    for _ in range(rounds):
        if (rival := next(_rivals(kept, rng), None)) is None:
            return kept
        cells = rng.sample(puzzle.cells, len(puzzle.cells))
        cells.sort(key=lambda cell: kept[cell] == rival[cell])  # first where they disagree
        better = (k for k in _changed(kept, cells, signs, rng) if not _carried(rival, k.puzzle))
        kept = next(better, rival)  # If no clue tells against the rival, it is the stronger.
    return None


def reclued(solution: Position[GridPuzzle], cells: Iterable[Cell], rng: Random) -> GridPuzzle:
    """Its puzzle, with a random clue that is true of it in each of these cells, if there is one."""
    signs = _signs(solution.puzzle)
    for cell in cells:
        solution = next(_changed(solution, [cell], signs, rng), solution)
    return solution.puzzle


def _changed(
    solution: Position[Any], cells: Iterable[Cell], signs: list[str], rng: Random
) -> Iterator[Position[Any]]:
    """The same solution, on each puzzle that has another clue in one of these cells."""
    for cell in cells:
        for sign in rng.sample(signs, len(signs)):
            if still := _carried(solution, solution.puzzle.with_clues({cell: sign})):
                yield still


def _signs(puzzle: GridPuzzle) -> list[str]:
    """The clues to choose from: those of the first draft, if it has any."""
    used = sorted(set(puzzle.clues.values()))
    return used or puzzle.clue_symbols(2 * max(puzzle.height, puzzle.width))


def _carried(solution: Position[Any], puzzle: GridPuzzle) -> Position[Any] | None:
    """These values on another puzzle, if they solve it too."""
    spend(40 + 3 * len(puzzle.cells))
    position = Position(puzzle, solution.rows)
    changed = any(position[cell] != value for cell, value in puzzle.givens().items())
    return None if changed or Deduction(position, ()).broken() else position


def _rivals(kept: Position[Any], rng: Random) -> Iterator[Position[Any]]:
    """Other solutions: first those that differ in one cell, which take no search."""
    start = Position.start(kept.puzzle)
    cells = rng.sample(start.open_cells(), len(start.open_cells()))
    moves = ((cell, v) for cell in cells for v in kept.puzzle.values or () if v != kept[cell])
    near = (after for cell, v in moves if not broken_by(after := kept.place({cell: v}), cell))
    return (s for s in chain(near, completions(start, Budget(DEFAULT_BUDGET))) if s != kept)
