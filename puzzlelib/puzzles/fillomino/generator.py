"""Making a Fillomino: cut the grid at random, then rub out every number that can be deduced."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random

from ...api import solve
from ...engine import Deduction, techniques
from ...model import Cell, Position, PuzzleError, Text, spend
from ._fast.windows import through_window, through_windows
from .puzzle import Fillomino
from .vocabulary import is_rectangle, pieces_in

SIZES = (1, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 7, 8, 9)  # what a new region aims for
SIGHT = 12  # the side of the window in which a clue that was rubbed out must come back
EXCHANGES = 100


def generator(
    height: int,
    width: int,
    level: int,
    rng: Random,
    no_rectangles: bool = False,
    borders: bool | int = False,
) -> Iterator[Fillomino]:
    """`borders` is how many borders to give at most; True leaves the number to us."""
    if not isinstance(borders, int) or borders < 0:
        raise PuzzleError(Text("The option borders is True, False, or how many to give."))
    count = max(1, height * width // 6) if borders is True else borders
    for _ in range(60):
        if full := solved_grid(height, width, rng, no_rectangles, count):
            puzzle = thinned(full, min(level, 4), rng)
            yield from _harder(puzzle, level, rng) if level > 3 else [puzzle]


def sample(rng: Random) -> Fillomino:
    """A tiny puzzle with at least one solution. One in three is a variant; many hide a region."""
    for _ in range(100):
        height, width = rng.choice([(2, 3), (3, 3), (3, 5), (4, 4), (5, 4), (4, 5), (5, 5)])
        variant = rng.randrange(6)
        if full := solved_grid(height, width, rng, variant == 0, 3 * (variant == 1)):
            blank = rng.sample(full.cells, rng.randint(5, min(12, len(full.cells) * 2 // 3 + 1)))
            small = [p for p in pieces_in(Position.start(full), full.cells) if 1 < p.size < 4]
            hidden = {cell: "." for piece in small[-2:] for cell in piece.cells}
            return full.with_clues({cell: rng.choice(".........?") for cell in blank} | hidden)
    return Fillomino.read("1 .\n. .")


def solved_grid(
    height: int, width: int, rng: Random, no_rectangles: bool = False, borders: int = 0
) -> Fillomino | None:
    """A puzzle in which every cell is a clue; None if this attempt came to nothing."""
    empty = Fillomino(((".",) * width,) * height)
    if not (region := _partition(empty, rng, no_rectangles)):
        return None
    edges = [(a, b) for a in empty.cells for b in empty.links[a] if a < b and b not in region[a]]
    given = frozenset(rng.sample(edges, min(borders, len(edges))))
    grid = tuple(tuple(str(len(region[r, c])) for c in range(width)) for r in range(height))
    return Fillomino(grid, no_rectangles, given)


def _partition(grid: Fillomino, rng: Random, no_rectangles: bool) -> dict[Cell, list[Cell]] | None:
    """Lay regions one by one. Where none fits, rub out the neighbours and try there again."""
    region: dict[Cell, list[Cell]] = {}
    waiting = list(reversed(grid.cells))
    for _ in range(30 * len(grid.cells)):
        while waiting and waiting[-1] in region:
            waiting.pop()
        if not waiting:
            return region
        for _ in range(6):
            cells = _blob(grid, waiting[-1], rng.choice(SIZES), region, rng)
            around = [region[b] for a in cells for b in grid.links[a] if b in region]
            clash = any(len(other) == len(cells) for other in around)
            if not clash and not (no_rectangles and is_rectangle(cells)):
                region.update(dict.fromkeys(cells, cells))
                break
        else:
            if around:
                for cell in rng.choice(around):
                    del region[cell]
                    waiting.insert(-1, cell)
    return None


def _blob(
    grid: Fillomino, start: Cell, size: int, taken: dict[Cell, list[Cell]], rng: Random
) -> list[Cell]:
    """Up to `size` connected free cells."""
    cells = [start]
    while len(cells) < size:
        free = [b for a in cells for b in grid.links[a] if b not in taken and b not in cells]
        if not free:
            break
        cells.append(rng.choice(free))
    spend(5 + 4 * len(cells))
    return cells


def thinned(full: Fillomino, level: int, rng: Random) -> Fillomino:
    """Rub out each number in turn, if this level brings it back from those that are left.

    What remains depends on the order. So we then put a number back, and see whether that lets
    us rub out others around it: at worst the clues move, and often there are fewer.
    """
    answer = dict(full.givens())
    clues = dict(answer)
    _rub_out(full, clues, rng.sample(full.cells, len(full.cells)), level)
    exchanges = EXCHANGES if level < 4 else 0  # these levels need some slack, for `_harder`
    for r, c in rng.sample(full.cells, min(len(full.cells), exchanges)):
        if (r, c) not in clues:
            near = [(i, j) for i, j in clues if abs(i - r) + abs(j - c) <= 2]
            clues[r, c] = answer[r, c]
            if not _rub_out(full, clues, rng.sample(near, len(near)), level):
                del clues[r, c]
    return full.with_clues({cell: "." for cell in full.cells if cell not in clues})


def _rub_out(puzzle: Fillomino, clues: dict[Cell, int], cells: list[Cell], level: int) -> int:
    """Once a clue has come back the rest follows as before, so a look around it is enough."""
    before = len(clues)
    for cell in cells:
        size = clues.pop(cell)
        top = max(0, min(cell[0] - SIGHT // 2, puzzle.height - SIGHT))
        left = max(0, min(cell[1] - SIGHT // 2, puzzle.width - SIGHT))
        if cell not in through_window(puzzle, clues, (top, left), SIGHT, level):
            clues[cell] = size
    return before - len(clues)


def _harder(puzzle: Fillomino, level: int, rng: Random) -> Iterator[Fillomino]:
    """Rub out further clues, which the quick kernel cannot bring back but this level can."""
    for cell in rng.sample(list(puzzle.clues), len(puzzle.clues)):
        fewer = puzzle.with_clues({cell: "."})
        if level == 5:
            works = solve(fewer, budget=1000 * len(puzzle.cells)).status == "unique"
        else:
            works = _comes_back(fewer, cell)
        if works:
            yield (puzzle := fewer)
    yield puzzle


def _comes_back(puzzle: Fillomino, cell: Cell) -> bool:
    """Let the kernel do the easy part, then see whether techniques give this cell from nearby."""
    numbers = dict(puzzle.givens())
    through_windows(puzzle, numbers)
    position = Position.start(puzzle).place(numbers)
    near = [(r, c) for r, c in puzzle.cells if abs(r - cell[0]) + abs(c - cell[1]) <= 3]
    deduction = Deduction(position, techniques(puzzle, 4), near)
    return cell in numbers or any(cell in step.placed for step in deduction)
