"""Activities of lesson 08: bottlenecks, reach, hidden regions, and what every shape agrees on."""

from collections.abc import Iterator
from itertools import product
from random import Random

from puzzlelib.api import solutions
from puzzlelib.course.activities import cells, number
from puzzlelib.course.exercises import function, given
from puzzlelib.course.figures.fillomino import argument, board, gallery, numbers
from puzzlelib.display.picture import picture, side_by_side
from puzzlelib.model import Cell, Text

Grid = dict[Cell, int]

LAKE = board("4 . . . . / . 1 . 3 1 / . . . . . / 2 4 4 4 4")
CAVE = board(". 5 1 . . / . . . . . / 2 2 3 . .")
BAY = board("6 6 . . . / 6 6 2 2 . / . . 1 3 .")
POND = board("1 . . 4 / 2 . 4 4 / 2 1 4 1")
SHORE = board(". 6 6 . / . . . . / 5 . 5 5")

sure_fives = cells(
    Text("Click every open cell that is surely a 5."),
    lambda: CAVE,
    lambda: leaving(numbers(CAVE), (0, 1), most=4),
    Text(
        "Put a finger on r2c3. The 5 is shut in a chamber of four cells, one too few, so "
        "it must go under your finger. The same test works on r2c2, which leaves only "
        "three."
    ),
    reveal=lambda: side_by_side(
        *(argument(CAVE, "bottleneck", c) for c in [(1, 2), (1, 1)]), columns=1
    ),
)

too_far = cells(
    Text("Click every open cell that is too far away to join the region of 6."),
    lambda: BAY,
    "r1c5 r2c5 r3c5",
    Text(
        "The 6s lack two cells, so they reach two steps at most. The last column is at "
        "least three steps away."
    ),
    reveal=lambda: argument(BAY, "out-of-reach"),
)

pond_cell = number(
    Text("Which number goes in the marked cell?"),
    lambda: numbers(next(iter(solutions(POND))))[1, 1],
    Text(
        "The cell touches a finished 1 and a finished 2, so its new region has neither "
        "size. Nothing above 3 fits in the pocket."
    ),
    shown=lambda: picture(POND, highlight=[(1, 1)]),
    reveal=lambda: argument(POND, "hidden-region"),
)

lake_region = number(
    Text("Go back to the grid at the top, and finish it. How many cells has its hidden region?"),
    lambda: numbers(next(iter(solutions(LAKE))))[2, 2],
    Text(
        "It takes the whole pocket, and is larger than every clue. Any way to cut it up "
        "makes two regions of the same size touch."
    ),
    reveal=lambda: next(iter(solutions(LAKE))),
)

in_every_shape = cells(
    Text(
        "The 5 in the bottom left corner has no bottleneck. Even so, one open cell is "
        "surely a 5. Click it."
    ),
    lambda: SHORE,
    "r3c2",
    Text(
        "Without r3c2, the 5 finds only four cells before r2c3. And r2c3 brings along the "
        "two 5s below it: at least six cells in all."
    ),
    reveal=lambda: argument(SHORE, "every-shape", (2, 1)),
)

smallest = number(
    Text("With no rectangles, what is the smallest number that a grid can hold?"),
    3,
    Text("A single cell and a domino are rectangles. So is a bar of three: every 3 is an L."),
    reveal=lambda: gallery({(0, 0), (0, 1), (1, 0), (1, 1)} - {c} for c in product((0, 1), (0, 1))),
)


@given
def room(grid: Grid, clue: Cell, blocked: Cell | None = None) -> list[Cell]:
    found = [clue]
    for r, c in found:
        for other in [(r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)]:
            if grid.get(other) in (0, grid[clue]) and other != blocked and other not in found:
                found.append(other)
    return found


def clues(rng: Random) -> Iterator[tuple[Grid, Cell]]:
    """Small grids, each with a clue that has enough room."""
    for _ in range(150):
        every = list(product(range(rng.randint(1, 3)), range(rng.randint(2, 4))))
        clue, size = rng.choice(every), rng.randint(3, 5)
        grid = {cell: rng.choice([0, 0, 0, 0, 0, 1, 2, size]) for cell in every} | {clue: size}
        if len(room(grid, clue)) >= size:
            yield grid, clue


def leaving(grid: Grid, clue: Cell, most: int) -> set[Cell]:
    return {c for c in room(grid, clue) if not grid[c] and len(room(grid, clue, c)) <= most}


@function(
    clues,
    hints=[
        Text(
            "`room(grid, clue, blocked=cell)` lists the cells that are left with a finger on "
            "`cell`."
        ),
        Text("If there are fewer than `grid[clue]` of them, do `sure.add(cell)`."),
    ],
    wrong=[
        (
            lambda grid, clue: leaving(grid, clue, grid[clue]),
            Text("If exactly enough cells are left, the region can do without this one."),
        ),
        (
            lambda grid, clue: leaving(grid, clue, len(grid)),
            Text("Keep a cell only if blocking it leaves too little room."),
        ),
    ],
    any_order=True,
    starter="""def must_cross(grid, clue):
    sure = set()
    for cell in room(grid, clue):
        if grid[cell] == 0:
            ...
    return sure""",
)
def must_cross(grid: Grid, clue: Cell) -> set[Cell]:
    sure = set()
    for cell in room(grid, clue):
        if grid[cell] == 0:
            left = room(grid, clue, blocked=cell)
            if len(left) < grid[clue]:
                sure.add(cell)
    return sure
