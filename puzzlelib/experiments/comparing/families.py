"""Hard instances: hide a random solution, and give clues that leave much to search."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from random import Random

from ...model import Cell, Puzzle, PuzzleError, Text
from ...model.kind import kind_called
from ...puzzles.akari import Akari
from ...puzzles.fillomino.generator import solved_grid
from ...puzzles.minesweeper import Minefield
from ...puzzles.nonogram import Nonogram
from ...support.calls import typechecked
from ...support.checks import check_size


@typechecked
def hard_instances(kind: str, size: int, seeds: int | Iterable[int] = 20) -> list[Puzzle]:
    """A square puzzle for each seed; `seeds=n` means 0 to n - 1. They are for programs, not people.

    Each has a solution, and often several.
    """
    if not (family := FAMILIES.get(kind_called(kind) or "")):
        raise PuzzleError(Text("There are hard instances of {kinds} only.", kinds=list(FAMILIES)))
    check_size(size, size)
    chosen = range(seeds) if isinstance(seeds, int) else seeds
    return [family(size, Random(f"{size} {seed}")) for seed in chosen]


def _some(cells: Iterable[Cell], share: float, rng: Random) -> list[Cell]:
    return [cell for cell in cells if rng.random() < share]


def _square(size: int) -> list[Cell]:
    return [(r, c) for r in range(size) for c in range(size)]


def _nonogram(size: int, rng: Random) -> Puzzle:
    """Noise, whose short blocks leave line logic little to do."""
    filled = set(_some(_square(size), 0.38, rng))
    picture = ["".join(".#"[(r, c) in filled] for c in range(size)) for r in range(size)]
    return Nonogram.from_picture(picture)


def _minesweeper(size: int, rng: Random) -> Puzzle:
    """Numbers on a lattice: each overlaps its neighbours, so the board never falls into parts."""
    covered = [(r, c) for r, c in _square(size) if not r % 2 == c % 2 == 1]
    field = Minefield(size, size, frozenset(_some(covered, 0.5, rng)))
    return field.visible(set(_square(size)).difference(covered), counter=True)


def _akari(size: int, rng: Random) -> Puzzle:
    """Only the 1s and the 2s are shown: the other numbers give too much away."""
    walls = dict.fromkeys(_some(_square(size), 0.2, rng), "#")
    puzzle = Akari(((".",) * size,) * size).with_clues(walls)

    def turn(cell: Cell) -> float:  # Cells beside a wall tend to come first.
        return rng.random() - 0.4 * any(other in walls for other in puzzle.neighbours(cell))

    bulbs: set[Cell] = set()
    for cell in sorted(puzzle.white, key=turn):
        if bulbs.isdisjoint(puzzle.sight(cell)):
            bulbs.add(cell)
    counts = {wall: len(bulbs.intersection(puzzle.neighbours(wall))) for wall in walls}
    return puzzle.with_clues({wall: str(n) for wall, n in counts.items() if n in (1, 2)})


def _fillomino(size: int, rng: Random) -> Puzzle:
    """Two numbers in five are left."""
    full = next(filter(None, (solved_grid(size, size, rng) for _ in range(1000))))
    return full.with_clues(dict.fromkeys(_some(full.cells, 0.6, rng), "."))


FAMILIES: dict[str, Callable[[int, Random], Puzzle]] = {
    "akari": _akari,
    "fillomino": _fillomino,
    "minesweeper": _minesweeper,
    "nonogram": _nonogram,
}
