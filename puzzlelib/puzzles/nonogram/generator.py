"""New nonograms: paint blobs, then retouch them until the clues are as hard as was asked."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random

from ...api import explain, solve
from ...engine import techniques
from ...model import Cell, spend
from .puzzle import Nonogram
from .solver import left_open

# By level: the share of filled cells, and how much each cell ignores its neighbours.
STYLES = {1: (0.6, 0.0), 2: (0.52, 0.2), 3: (0.47, 0.6), 4: (0.47, 0.9), 5: (0.42, 1.2)}
FRESH_STARTS = 8000


def generator(height: int, width: int, level: int, rng: Random) -> Iterator[Nonogram]:
    """Candidates for a level. The engine stops us at the first that is exactly of that level."""
    if level > 1 and min(height, width) == 1:
        return  # in a single line, the crossing clues give everything away
    share, grain = STYLES[level]
    # Small blobs are too easy, and large ones too hard: the style follows the size.
    side = (height + width) / 2
    share += 0.1 * min(1, max(-0.3, (side - 12) / 20))
    grain *= max(1, 200 / (height * width))
    roomy = height * width > 25 and min(height, width) > 3
    for _ in range(FRESH_STARTS if roomy else FRESH_STARTS // 30):
        yield from _retouched(blobs(height, width, share, grain, rng), level, rng)


def _retouched(picture: list[list[int]], level: int, rng: Random) -> Iterator[Nonogram]:
    """Fill cells where this level stalls, until it no longer does: long blocks are easier."""
    height, width = len(picture), len(picture[0])
    for _ in range(2 * (height + width)):
        spend(30 + 2 * height * width)
        puzzle = Nonogram.from_picture(picture)
        stuck = left_open(puzzle)
        if not stuck:
            if level == 5 or (level >= 3 and not left_open(puzzle, roughly=True)):
                return  # plainly too easy
            yield puzzle
            if level == 4:
                return
            stuck = explain(puzzle, techniques(puzzle, level)).position.open_cells()
        elif level >= 4 and len(stuck) <= 100:
            verdict = solve(puzzle, budget=50_000)
            if verdict.status == "unique":
                yield puzzle
            stuck = verdict.differences or stuck
        holes = [(r, c) for r, c in stuck if not picture[r][c]]
        if not holes:
            return
        for _ in range(1 + len(holes) // 40):
            r, c = max(rng.choices(holes, k=3), key=lambda cell: _around(picture, cell))
            picture[r][c] = 1


def blobs(height: int, width: int, share: float, grain: float, rng: Random) -> list[list[int]]:
    """A picture made of the highest parts of a random landscape, smoothed by averaging."""
    spend(3 * height * width)
    noise = [[rng.random() for _ in range(width + 2)] for _ in range(height + 2)]
    across = [[a + 1.5 * b + c for a, b, c in zip(row, row[1:], row[2:])] for row in noise]
    land = [
        [a + 1.5 * b + c + 4 * grain * rng.random() for a, b, c in zip(*three_rows)]
        for three_rows in zip(across, across[1:], across[2:])
    ]
    sea = sorted(h for row in land for h in row)[int((1 - share) * height * width)]
    return [[int(h >= sea) for h in row] for row in land]


def _around(picture: list[list[int]], cell: Cell) -> int:
    r, c = cell
    return sum(sum(row[max(c - 1, 0) : c + 2]) for row in picture[max(r - 1, 0) : r + 2])


def sample(rng: Random) -> Nonogram:
    """A tiny puzzle, often ambiguous. Some are long and thin: hard lines need length."""
    height, width = rng.choice([(3, 4), (4, 4), (5, 4), (5, 5), (6, 6), (3, 9), (10, 3), (4, 8)])
    share = rng.uniform(0.3, 0.6)
    rows = [[int(rng.random() < share) for _ in range(width)] for _ in range(height)]
    return Nonogram.from_picture(rows)
