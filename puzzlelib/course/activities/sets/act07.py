"""Activities of lesson 07: the rule of Fillomino, its first techniques, and the flood fill."""

from collections.abc import Iterator
from itertools import combinations, product
from random import Random

from puzzlelib.api import solutions
from puzzlelib.course.activities import cells, choice, number
from puzzlelib.course.exercises import function, given
from puzzlelib.course.figures.fillomino import (
    argument,
    board,
    gallery,
    judged,
    numbers,
    pencilled,
    shown,
)
from puzzlelib.display.picture import picture, side_by_side
from puzzlelib.model import Cell, Text
from puzzlelib.support.shapes import Drawing

Grid = dict[Cell, int]

ANSWERS = {
    "A": (board("2 . 1 / . 2 ."), "2 2 1 / 1 2 2"),
    "B": (board("4 . 2 / . 4 ."), "4 4 2 / 4 4 2"),
    "C": (board("1 . . / . . 1"), "1 4 4 / 4 4 1"),
    "D": (board("1 . . / . 1 ."), "1 3 3 / 2 1 3"),
}
YARD = board("3 3 2 . / 3 . . 1 / 2 . 4 .")
GAP = board("3 3 . 3 / . . . . / . . . .")
HOLE = board("2 2 . 3 / 1 4 4 3 / 4 4 1 3")
NOOK = board(". 4 . 2 / . 1 3 2 / 2 . 3 3")
EIGHTS = board("8 8 8 2 2 / 8 1 8 8 1 / 8 2 2 8 2 / 1 3 3 3 2")
SQUARE = board(". . / . .")

valid = choice(
    Text("Which of these four answers are valid?"),
    ["A", "B", "A, B", "A, C", "B, C", "A, B, C", "B, C, D"],
    4,
    Text(
        "A is wrong: two regions of the same size never touch. The two dominoes share a "
        "side, so they are one region of four cells, marked 2."
    ),
    Text("B is valid: a region may hold several clues."),
    Text("C is valid: a region may hold no clue at all, and be larger than every clue."),
    Text("D is wrong: its 2 is a cell short. Its 1s touch only by a corner, which is allowed."),
    shown=lambda: side_by_side(*(pencilled(*a, name) for name, a in ANSWERS.items()), columns=2),
    reveal=lambda: side_by_side(*(judged(*a, name) for name, a in ANSWERS.items()), columns=1),
)

way_out = cells(
    Text("One region has only one way to grow. Click the cell that it must take."),
    lambda: YARD,
    "r3c2",
    Text(
        "The 2 in the corner needs a partner, and a 3 stands above it. The other 2 and "
        "the 4 still seem to have a choice."
    ),
    reveal=lambda: argument(YARD, "single-exit"),
)

false_exit = cells(
    Text("The pair of 3s lacks one cell, and has three exits. Click the one that it cannot take."),
    lambda: GAP,
    "r1c3",
    Text(
        "The gap also touches a third 3, and would bring it along: 2 + 1 + 1 cells, one too many."
    ),
    reveal=lambda: argument(GAP, "merge-too-large"),
)

last_cell = number(
    Text("Which number goes in the last open cell?"),
    lambda: numbers(next(iter(solutions(HOLE))))[0, 2],
    Text(
        "The cell is surrounded, so it joins a neighbour or stays alone. The regions "
        "around it are finished: it is a region by itself, with no clue."
    ),
    Text(
        "It works the other way too. A lone cell beside a 1 cannot be a 1, so some "
        "neighbour must take it."
    ),
    shown=lambda: picture(HOLE, highlight=[(0, 2)]),
    reveal=lambda: argument(HOLE, "lone-cell"),
)

sure_fours = cells(
    Text(
        "The 4 has two exits, so technique 3 says nothing. Even so, click every open cell "
        "that is surely a 4."
    ),
    lambda: NOOK,
    "r1c1 r1c3 r2c1",
    Text("The 4 can get to just four cells, its own included. It needs them all."),
    reveal=lambda: argument(NOOK, "exact-room"),
)


@given
def neighbours(grid: Grid, cell: Cell) -> list[Cell]:
    r, c = cell
    return [other for other in [(r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)] if other in grid]


def starts(rng: Random) -> Iterator[tuple[Grid, Cell]]:
    for _ in range(100):
        every = list(product(range(rng.randint(1, 3)), range(rng.randint(2, 4))))
        yield {cell: rng.choice([2, 6, 6]) for cell in every}, rng.choice(every)


def equal(grid: Grid, start: Cell) -> list[Cell]:
    return [cell for cell in grid if grid[cell] == grid[start]]


def next_door(grid: Grid, start: Cell) -> list[Cell]:
    return [cell for cell in equal(grid, start) if cell in [start, *neighbours(grid, start)]]


@function(
    starts,
    hints=[
        Text("Loop over `neighbours(grid, cell)`. Which two tests must a neighbour pass?"),
        Text("Append `other` to `found` if `grid[other] == grid[start]` and `other not in found`."),
    ],
    wrong=[
        (next_door, Text("Look at the neighbours of `cell`, and not only at those of `start`.")),
        (equal, Text("Equal numbers are in one region only if a path joins them.")),
        (lambda grid, start: list(grid), Text("The paint must stop at a different number.")),
    ],
    any_order=True,
    budget=20_000,
    starter="""def paint(grid, start):
    found = [start]
    for cell in found:  # the list grows as we go || la liste s'allonge en chemin
        ...
    return found""",
)
def paint(grid: Grid, start: Cell) -> list[Cell]:
    found = [start]
    for cell in found:
        for other in neighbours(grid, cell):
            if grid[other] == grid[start] and other not in found:
                found.append(other)
    return found


def spreading() -> Drawing:
    grid = numbers(EIGHTS)
    found = paint(grid, (0, 2))
    return side_by_side(
        *(shown(grid, found[:n], caption=f"{n}/8") for n in (3, 5, 7, 8)), columns=2
    )


found_last = cells(
    Text("The paint is poured on r1c3. Click the 8 that is found last."),
    lambda: EIGHTS,
    lambda: paint(numbers(EIGHTS), (0, 2))[-1],
    Text(
        "The paint goes down both arms at once, nearest cells first. The left arm is four "
        "steps long, and the right one only three."
    ),
    reveal=spreading,
)

squares = number(
    Text("In how many ways can an empty 2×2 grid be filled so that the rule holds?"),
    lambda: len(list(solutions(SQUARE))),
    Text(
        "One region of 4, or a 3 and a 1 in four ways. Two dominoes would touch, and so "
        "would the two 1s beside a domino."
    ),
    reveal=lambda: side_by_side(*solutions(SQUARE), columns=3),
)


def tetrominoes() -> list[tuple[Cell, ...]]:
    """The connected sets of four cells that touch the top and the left of a grid."""
    return [
        four
        for four in combinations(product(range(4), range(4)), 4)
        if four[0][0] == min(c for _, c in four) == 0
        and len(paint(dict.fromkeys(four, 4), four[0])) == 4
    ]


four_squares = number(
    Text("There are 2 shapes of two squares, and 6 of three. How many have four?"),
    lambda: len(tetrominoes()),
    Text("The square lies in 1 way, the bar in 2, the T in 4, the S in 4 and the L in 8."),
    reveal=lambda: gallery(tetrominoes(), columns=5),
)
