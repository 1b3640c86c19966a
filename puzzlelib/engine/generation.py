"""Making puzzles: a kind proposes candidates, and the engine certifies one."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from random import Random
from typing import TypeVar

from ..model import (
    DEFAULT_BUDGET,
    Cell,
    GridPuzzle,
    Position,
    Puzzle,
    PuzzleError,
    Text,
    kind_of,
    spend,
)
from .deduction import techniques
from .explanation import explained
from .search import solver_for, verdict_on

G = TypeVar("G", bound=GridPuzzle)


def certified(candidates: Iterable[Puzzle], level: int | None) -> Puzzle | None:
    """The first with one solution and of this level; with no level, that needs no suppose."""
    for puzzle in candidates:
        spend(100)
        found = level_of(puzzle, level or 4)
        fits = found == level if level else bool(found)
        if fits and verdict_on(Position.start(puzzle), DEFAULT_BUDGET).status == "unique":
            return puzzle
    return None


def level_of(puzzle: Puzzle, most: int = 5) -> int | None:
    """The level of a puzzle, or None if techniques up to level `most` do not finish it."""
    explanation = explained(Position.start(puzzle), techniques(puzzle, most), DEFAULT_BUDGET)
    return explanation.level if explanation.solved else None


def thin(puzzle: G, cells: Iterable[Cell], level: int, symbol: str = ".") -> G:
    """Replace each of these clues in turn by `symbol`, if this level still solves the puzzle."""
    for cell in cells:
        spend(len(puzzle.cells))
        fewer = puzzle.with_clues({cell: symbol})
        if level_of(fewer, level) is not None:
            puzzle = fewer
    return puzzle


def thinned_grids(kind: str, height: int, width: int, level: int, rng: Random) -> Iterator[Puzzle]:
    """The generator of a kind that brings none: fill a grid, then rub out what can be deduced."""
    for _ in range(30):
        full = random_full_grid(kind, height, width, rng)
        if full is None:
            return
        yield thin(full, rng.sample(full.cells, len(full.cells)), level)


def random_full_grid(kind: str, height: int, width: int, rng: Random) -> GridPuzzle | None:
    """A random solved grid, as a puzzle in which every value is a clue; None if none exists."""
    maker = kind_of(kind).puzzle
    if not issubclass(maker, GridPuzzle):
        raise PuzzleError(Text("{kind} needs a generator of its own.", kind=kind))
    empty = maker(((".",) * width,) * height)
    solver = solver_for(empty)
    stack = [solver.load(Position.start(empty))]
    while stack and (state := stack.pop()) is not None:
        if solution := solver.solution(state):
            return empty.with_clues({cell: str(solution[cell]) for cell in empty.cells})
        branches = list(solver.split(state))
        stack += rng.sample(branches, len(branches))
    return None
