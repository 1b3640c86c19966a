"""Activities of lesson 09: numbers in disguise, patterns, and the difference of two equations."""

from collections.abc import Iterator
from random import Random
from typing import Any

import puzzlelib as pz
from puzzlelib.course.activities import cells
from puzzlelib.course.exercises import function
from puzzlelib.course.figures.minesweeper import show_numbers
from puzzlelib.model import Cell, Position, Text
from puzzlelib.puzzles.minesweeper import forced
from puzzlelib.support.shapes import Drawing


def board(rows: str, marks: str | None = None) -> Position[Any]:
    return pz.position(pz.parse(rows, "minesweeper"), marks)


def surely(position: Position[Any], value: int) -> list[Cell]:
    return [cell for cell, v in forced(position.puzzle, position).items() if v == value]


def argument(position: Position[Any]) -> Drawing:
    return pz.picture(position, pz.hint(position.puzzle, position), caption="")


def flagged() -> Position[Any]:
    return board("....\n.31.", "*...\n*31.")


disguise = cells(
    Text("The two flags have been proved. Click every cell that is certainly safe."),
    flagged,
    lambda: surely(flagged(), 0),
    Text(
        "Take off its two flags, and the 3 behaves like a 1: one mine in r1c2 or r1c3. "
        "The real 1 sees both these cells, so 1 − 1 = 0 mines are left for its two "
        "others."
    ),
    reveal=lambda: argument(flagged()),
)


def pattern(top: str = ".....") -> Position[Any]:
    return board(".....\n?121?", top + "\n?121?")


one_two_one = cells(
    Text("Here is the 1-2-1. Click the cells that are certainly mines."),
    pattern,
    lambda: surely(pattern(), 1),
    Text(
        "It is a 1-2 read from the left, and another read from the right. Each puts a "
        "mine just beyond the 2, and a safe cell just beyond its 1. So the mines face the "
        "1s. The 2 is then satisfied, and the middle cell is safe."
    ),
    reveal=lambda: pz.side_by_side(
        show_numbers(pattern("x..*."), (1, 2), (1, 1)),
        show_numbers(pattern(".*..x"), (1, 2), (1, 3)),
        columns=1,
    ),
)

CHAIN, DOUBLE = "....\n1.21", ".......\n.1.3.1."

chain = cells(
    Text("One cell is certainly safe. Which? Start with the two numbers on the right."),
    lambda: board(CHAIN),
    lambda: surely(board(CHAIN), 0),
    Text(
        "The 2, less the 1 on its right, leaves exactly one mine for column 2. The 1 on "
        "the left sees that whole column, so it has its mine there, and r1c1 is safe."
    ),
    reveal=lambda: argument(board(CHAIN)),
)

double = cells(
    Text("One cell is certainly a mine. Which?"),
    lambda: board(DOUBLE),
    lambda: surely(board(DOUBLE), 1),
    Text(
        "Each 1 lets the 3 have one mine at most, so the third is in the only cell that "
        "neither of them sees. Both 1s then have their mines beside the 3, and their "
        "other cells are safe."
    ),
    reveal=lambda: argument(board(DOUBLE)),
)


def pairs(rng: Random) -> Iterator[tuple[set[str], int, set[str], int]]:
    """Two equations that one layout satisfies, on different sets."""
    for _ in range(150):
        letters = "abcdef"[: rng.randint(2, 6)]
        mines = {letter for letter in letters if rng.random() < 0.5}
        small, big = (set(rng.sample(letters, rng.randint(1, len(letters)))) for _ in range(2))
        if small != big:
            yield small, len(small & mines), big, len(big & mines)


@function(
    pairs,
    hints=[
        Text("With a + b = 1 and a + b + c = 1, which cells are left, and with how many mines?"),
        Text("Test `small < big`. Then take away on both sides: the sets, and the numbers."),
    ],
    wrong=[
        (
            lambda small, few, big, many: (big - small, many - few),
            Text("First check that `small` lies inside `big`. If not, return `None`."),
        ),
        (
            lambda small, few, big, many: (
                (big - small, many - few) if len(small) < len(big) else None
            ),
            Text("Having fewer cells is not enough: each cell of `small` must be in `big`."),
        ),
    ],
    why=Text("The result is an equation like any other."),
    starter="""def difference(small, few, big, many):
    if ...:
        return ..., ...
    return None""",
)
def difference(small: set[str], few: int, big: set[str], many: int) -> tuple[set[str], int] | None:
    if small < big:
        return big - small, many - few
    return None
