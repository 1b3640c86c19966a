"""A move on a bitboard costs as much as its ints are long. Looking at a large grid through small
windows keeps them short, so that an easy puzzle costs its area and not the square of it.
"""

from __future__ import annotations

from collections import deque
from itertools import product

from ....model import Cell, spend
from ..puzzle import Fillomino
from .geometry import Geometry
from .state import State

WINDOW, OVERLAP = 36, 6


def through_windows(puzzle: Fillomino, numbers: dict[Cell, int]) -> None:
    """Add to `numbers` what overlapping windows show, going back to those that get news."""
    step = WINDOW - OVERLAP
    tops, lefts = (range(0, max(1, n - OVERLAP), step) for n in (puzzle.height, puzzle.width))
    waiting = deque((top, left) for top in tops for left in lefts)
    while waiting:
        corner = waiting.popleft()
        found = through_window(puzzle, numbers, corner, WINDOW)
        numbers.update(found)
        for top, left in product(*((n - step, n, n + step) for n in corner)):
            if top in tops and left in lefts and (top, left) not in [corner, *waiting]:
                if any(0 <= r - top < WINDOW and 0 <= c - left < WINDOW for r, c in found):
                    waiting.append((top, left))


def through_window(
    puzzle: Fillomino, numbers: dict[Cell, int], corner: Cell, side: int, level: int = 4
) -> dict[Cell, int]:
    """The numbers that follow inside a square. Around it, all is open and there is endless room."""
    top, left = corner
    rows = range(max(0, top - 1), min(puzzle.height, top + side + 1))
    columns = range(max(0, left - 1), min(puzzle.width, left + side + 1))
    inside = list(product(range(top, rows.stop)[:side], range(left, columns.stop)[:side]))
    spend(len(inside))
    if all(cell in numbers for cell in inside):
        return {}
    dr, dc = rows.start, columns.start  # from the window's own coordinates to the grid's
    height, width = len(rows), len(columns)
    borders = []
    if puzzle.borders:
        pairs = ((a, b) for a in product(rows, columns) for b in puzzle.across.get(a, ()) if a < b)
        seen = [(a, b) for a, b in pairs if b[0] in rows and b[1] in columns]
        borders = [((r - dr, c - dc), (i - dr, j - dc)) for (r, c), (i, j) in seen]
    outside = [(r - dr, c) for r in (top - 1, top + side) if r in rows for c in range(width)]
    outside += [(r, c - dc) for c in (left - 1, left + side) if c in columns for r in range(height)]
    geometry = Geometry(height, width, borders, puzzle.no_rectangles, outside, level)
    state = State.holding(
        geometry, {(r - dr, c - dc): n for r, c in inside if (n := numbers.get((r, c)))}
    )
    was_open = state.open
    state.settle()
    return {(r + dr, c + dc): n for (r, c), n in state.numbers(was_open).items()}
