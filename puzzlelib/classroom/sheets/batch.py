"""Different puzzles of one size and level, from one seed."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from ...api import generate
from ...experiments import all_cores
from ...model import Puzzle, PuzzleError, Text

ROUNDS = 5  # of drawing again, to replace repeats


class Batch(NamedTuple):
    kind: str
    height: int
    width: int
    level: int
    seed: int
    using: str | None = None


def _puzzle(batch: Batch, number: int) -> Puzzle:
    seed = f"{batch.seed}/{number}"
    puzzle: Puzzle = generate(*batch[:4], seed, using=batch.using, progress=False)
    return puzzle


def different_puzzles(batch: Batch, count: int) -> Iterator[Puzzle]:
    """The puzzles, as they come. A larger class gets the same ones, and then more."""
    seen = {_puzzle(batch, 0)}  # an impossible request fails here, before any process starts
    yield from seen
    drawn = 1
    with all_cores() as executor:
        for _ in range(ROUNDS):
            numbers = range(drawn, drawn := drawn + count - len(seen))
            for puzzle in executor.map(partial(_puzzle, batch), numbers):
                if puzzle not in seen:
                    seen.add(puzzle)
                    yield puzzle
    if len(seen) < count:
        raise PuzzleError(Text("This size has too few different puzzles: choose a larger one."))
