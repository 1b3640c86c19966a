"""Making puzzles: a kind proposes candidates, and the engine certifies one."""

from collections.abc import Iterable, Iterator
from random import Random

from ..model import DEFAULT_BUDGET, Cell, GridPuzzle, Position, Puzzle, PuzzleError, Text, spend
from .explanation import explained
from .search import verdict_on
from .setting import first_draft, gives_values, grid_maker, pinned, reclued, written_out
from .supposition import techniques


def certified(candidates: Iterable[Puzzle], level: int | None, most: int = 4) -> Puzzle | None:
    """The first with one solution and of this level; with no level, of any up to `most`."""
    for puzzle in candidates:
        spend(100)
        found = level_of(puzzle, level or most)
        fits = found == level if level else bool(found)
        if fits and verdict_on(Position.start(puzzle), DEFAULT_BUDGET).status == "unique":
            return puzzle
    return None


def level_of(puzzle: Puzzle, most: int = 5) -> int | None:
    """The level of a puzzle, or None if techniques up to level `most` do not finish it."""
    explanation = explained(Position.start(puzzle), techniques(puzzle, most), DEFAULT_BUDGET)
    return explanation.level if explanation.solved else None


def thin(puzzle: GridPuzzle, cells: Iterable[Cell], level: int) -> GridPuzzle:
    """Rub out each of these clues in turn, if this level still solves the puzzle."""
    for cell in cells:
        spend(len(puzzle.cells))
        if level_of(fewer := puzzle.with_clues({cell: "."}), level) is not None:
            puzzle = fewer
    return puzzle


def thinned_grids(kind: str, height: int, width: int, level: int, rng: Random) -> Iterator[Puzzle]:
    """The generator of a kind that brings none: set every clue, then rub out those not needed."""
    maker = grid_maker(kind)
    for _ in range(30):
        if not (draft := first_draft(maker, height, width, rng)):
            cause = Text(
                "No {height}×{width} grid was found that obeys the rules of {kind}. Try another "
                "size, and check that no rule complains of a cell that is still open.",
                height=height,
                width=width,
                kind=kind,
            )
            raise PuzzleError(cause)
        if gives_values(maker, height, width):
            yield thin(written_out(draft), rng.sample(draft.puzzle.cells, height * width), level)
            continue
        if not draft.puzzle.clues:
            cells = rng.sample(draft.puzzle.cells, height * width)
            if level_of(full := reclued(draft, cells, rng), level):
                yield thin(full, cells, level)
        if only := pinned(draft, rng, 8 * height * width):
            yield only.puzzle
