"""Making an Akari: scatter walls, light the grid, number every wall, then rub numbers out."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from random import Random

from ...api import explain
from ...engine import techniques
from ...model import Cell, PuzzleError, Text, spend
from .puzzle import BULB, Akari
from .solver import AkariSolver
from .vocabulary import AkariPosition

ATTEMPTS = 600
REPAIRS = 40
HARD_TRIALS = 80


def generator(
    height: int, width: int, level: int, rng: Random, walls: float = 0.2
) -> Iterator[Akari]:
    """Puzzles with few numbers, that this level solves and the level below does not.

    The walls look the same after a half turn, and cover about the share `walls` of the grid.
    """
    if not isinstance(walls, int | float) or not 0 <= walls <= 0.6:
        raise PuzzleError(
            Text("The share of walls is from 0 to 0.6, not {value}.", value=repr(walls))
        )
    if level > 2 and min(height, width) == 1:
        return  # on a single line, what can be deduced at all is deduced at level 2
    for _ in range(ATTEMPTS):
        share = walls * (0.85 + 0.3 * rng.random())
        puzzle = _fully_numbered(_walled(height, width, share, rng), level, rng)
        if puzzle and puzzle.white:
            puzzle = _thinned(puzzle, level, rng)
            if level == 1 or not _solvable(puzzle, level - 1):
                yield puzzle


def sample(rng: Random) -> Akari:
    """A small puzzle with at least one solution."""
    height, width = rng.randint(3, 6), rng.randint(4, 6)
    blank = Akari(tuple(tuple(rng.choices(".#", (4, 1), k=width)) for _ in range(height)))
    full = _numbered(blank, _lighting(blank, [], rng))
    return full.with_clues({wall: "#" for wall in full.numbers if rng.random() < 0.3})


def _walled(height: int, width: int, share: float, rng: Random) -> Akari:
    empty = Akari(((".",) * width,) * height)
    half = empty.cells[: (height * width + 1) // 2]
    return _with_walls(empty, rng.sample(half, int(share * len(half) + rng.random())))


def _with_walls(puzzle: Akari, cells: Sequence[Cell]) -> Akari:
    """The puzzle with walls on these cells, and on their images by a half turn."""
    images = [(puzzle.height - 1 - r, puzzle.width - 1 - c) for r, c in cells]
    return puzzle.with_clues(dict.fromkeys([*cells, *images], "#"))


def _lighting(puzzle: Akari, kept: Sequence[Cell], rng: Random) -> set[Cell]:
    """Bulbs that light every cell: those kept, then others on cells that are still dark.

    Cells beside walls tend to come first, since a number can only speak of those.
    """
    spend(60 + 7 * len(puzzle.cells))

    def turn(cell: Cell) -> float:
        return rng.random() - 0.4 * any(n in puzzle.clues for n in puzzle.neighbours(cell))

    bulbs, lit = set(), set()
    for cell in [*kept, *sorted(puzzle.white, key=turn)]:
        if cell not in puzzle.clues and cell not in lit:
            bulbs.add(cell)
            lit.update([cell, *puzzle.sight(cell)])
    return bulbs


def _numbered(puzzle: Akari, bulbs: set[Cell]) -> Akari:
    counts = {wall: len(bulbs.intersection(puzzle.neighbours(wall))) for wall in puzzle.clues}
    return puzzle.with_clues({wall: str(count) for wall, count in counts.items()})


def _fully_numbered(puzzle: Akari, level: int, rng: Random) -> Akari | None:
    """Where deduction stops short, move the bulbs; if that keeps failing, add walls there.

    Rubbing out seldom leads to level 5, so there we want a grid on which level 2 stops early.
    """
    kept: list[Cell] = []
    for repair in range(1, REPAIRS):
        puzzle = _numbered(puzzle, _lighting(puzzle, kept, rng))
        reached = _reached(puzzle, min(level, 2))
        doubtful = reached.open_cells()
        hard = len(doubtful) > min(0.6 * len(puzzle.white), 20)
        if (hard and _solvable(puzzle, 5)) if level == 5 else not doubtful:
            return puzzle
        kept = reached.cells_with(BULB) if doubtful else []
        if doubtful and repair % 5 == 0:
            puzzle = _with_walls(puzzle, rng.sample(doubtful, 1 + len(doubtful) // 25))
    return None


def _thinned(puzzle: Akari, level: int, rng: Random) -> Akari:
    """Rub out each number that the level can do without.

    The harder techniques are slow, so on a large grid only the last numbers are put to them.
    """
    walls = rng.sample(list(puzzle.numbers), len(puzzle.numbers))
    for index, wall in enumerate(walls):
        spend(30 + len(puzzle.cells) // 6)
        fewer = puzzle.with_clues({wall: "#"})
        if _solvable(fewer, level if len(walls) - index <= HARD_TRIALS else min(level, 2)):
            puzzle = fewer
    return puzzle


def _reached(puzzle: Akari, level: int) -> AkariPosition:
    """How far the techniques of level 1 or 2 get, in a puzzle that has a solution."""
    solver = AkariSolver(puzzle)
    state = solver.geometry.settle(solver.geometry.start, level=level)
    assert state is not None
    return solver.position(state)


def _solvable(puzzle: Akari, level: int) -> bool:
    """Do the techniques up to this level finish the puzzle? The solver does the easy part."""
    solver = AkariSolver(puzzle)
    state = solver.geometry.settle(solver.geometry.start, level=level)
    if state is None or not state.free or level <= 2:
        return state is not None and not state.free
    if len(solver.some_solutions(state, 2)) > 1:
        return False
    if level == 5:
        return True  # all but certainly, and the engine checks the puzzle that is kept
    return explain(puzzle, techniques(puzzle, level), position=solver.position(state)).solved
