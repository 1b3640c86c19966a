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
from .search import random_solution, verdict_on
from .setting import first_draft, gives_values, pinned, reclued

G = TypeVar("G", bound=GridPuzzle)


def certified(candidates: Iterable[Puzzle], level: int | None, most: int = 4) -> Puzzle | None:
    """The first with one solution and of this level; with no level, of any up to `most`."""
    for puzzle in candidates:
        spend(100)
        found = level_of(puzzle, level or most)
        fits = found == level if level else bool(found)
        start = Position.start(puzzle)
        if fits and verdict_on(start, DEFAULT_BUDGET).status == "unique":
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
    """The generator of a kind that brings none: set every clue, then rub out those not needed."""
    maker = grid_maker(kind)
    for _ in range(30):
        if gives_values(maker, height, width):
            if not (full := random_full_grid(kind, height, width, rng)):
                raise _no_grid(kind, height, width)
            yield thin(full, rng.sample(full.cells, len(full.cells)), level)
        elif not (draft := first_draft(maker, height, width, rng)):
            raise _no_grid(kind, height, width)
        else:
            if not draft.puzzle.clues:
                cells = rng.sample(draft.puzzle.cells, height * width)
                if level_of(full := reclued(draft, cells, rng), level):
                    yield thin(full, cells, level)
            if only := pinned(draft, rng, 8 * height * width):
                yield only.puzzle


def random_full_grid(kind: str, height: int, width: int, rng: Random) -> GridPuzzle | None:
    """A random solved grid, as a puzzle in which every value is a clue; None if none exists."""
    empty = grid_maker(kind).plainest(height, width)
    if not (solution := random_solution(empty, rng)):
        return None
    return empty.with_clues({cell: str(solution[cell]) for cell in empty.cells})


def grid_maker(kind: str) -> type[GridPuzzle]:
    maker = kind_of(kind).puzzle
    if not issubclass(maker, GridPuzzle):
        raise PuzzleError(Text("{kind} needs a generator of its own.", kind=kind))
    return maker


def _no_grid(kind: str, height: int, width: int) -> PuzzleError:
    cause = Text(
        "No {height}×{width} grid was found that obeys the rules of {kind}. Try another size, and "
        "check that no rule complains of a cell that is still open.",
        height=height,
        width=width,
        kind=kind,
    )
    return PuzzleError(cause)
