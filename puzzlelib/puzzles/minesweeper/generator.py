"""Still puzzles: lay mines, write every number, then rub out those that can be done without."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random

from ...model import spend
from ._fast.prover import Prover
from ._fast.thinning import thinned
from .minefield import Minefield
from .puzzle import Minesweeper

ATTEMPTS = 150


def generator(
    height: int, width: int, level: int, rng: Random, counter: bool | None = None
) -> Iterator[Minesweeper]:
    """Puzzles of at most this level. `counter` gives the total; by default, half of level 4 do."""
    cells = [(r, c) for r in range(height) for c in range(width)]
    total = level == 4 and rng.random() < 0.5 if counter is None else bool(counter)
    for _ in range(ATTEMPTS):
        spend(100 + 3 * len(cells))
        laid = rng.sample(cells, max(1, round(len(cells) * rng.uniform(0.22, 0.32))))
        prover = Prover(height, width, laid)
        if (numbers := thinned(prover, level, total, rng)) is not None:
            field = Minefield(height, width, frozenset(prover.cells(prover.mines)))
            yield field.visible(numbers, total)


def sample(rng: Random) -> Minesweeper:
    """A tiny board with few enough covered cells to list its layouts."""
    height, width = rng.randint(2, 5), rng.randint(3, 5)
    cells = [(r, c) for r in range(height) for c in range(width)]
    opened = rng.sample(cells, max(len(cells) - 14, round(len(cells) * rng.uniform(0.25, 0.45))))
    mines = frozenset(cell for cell in cells if cell not in opened and rng.random() < 0.42)
    puzzle = Minefield(height, width, mines).visible(opened, counter=rng.random() < 0.4)
    return puzzle.with_clues({cell: "?" for cell in opened if rng.random() < 0.2})
