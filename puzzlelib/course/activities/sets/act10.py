"""Activities of lesson 10: what layouts agree on, how many there are, and what each weighs."""

from collections.abc import Iterator
from random import Random
from typing import Any

import puzzlelib as pz
from puzzlelib.course.activities import cells, number
from puzzlelib.course.exercises import function
from puzzlelib.course.figures.minesweeper import show_layouts
from puzzlelib.model import Text
from puzzlelib.puzzles.minesweeper import forced, odds

TRIANGLE = "..1.\n...1\n..1."
CORNERS = "mines 2\n1..1\n....\n...."
GAMBLE = "mines 3\n1.1..\n.....\n.....\n....."


def board(rows: str) -> Any:
    return pz.parse(rows, "minesweeper")


always_safe = cells(
    Text(
        "One cell that touches a number is never a mine, however you satisfy the three "
        "1s. Click it."
    ),
    lambda: board(TRIANGLE),
    lambda: list(forced(board(TRIANGLE))),
    Text(
        "The 1 on the right has three places for its mine, and each choice settles the "
        "other two numbers. We do not know which of the three is the real one, but none "
        "has a mine at r2c2."
    ),
    reveal=lambda: show_layouts(
        board(TRIANGLE), [{(1, 2)}, {(0, 3), (2, 1)}, {(0, 1), (2, 3)}], [(1, 1)], columns=2
    ),
)

in_all = number(
    Text("The three components have 6, 3 and 2 layouts. How many does the whole frontier have?"),
    6 * 3 * 2,
    Text(
        "Any layout of one goes with any layout of the others: 6 × 3 × 2 = 36. Yet we "
        "need only look at 6 + 3 + 2 = 11. Solving each component apart turns a product "
        "into a sum."
    ),
)

two_mines = cells(
    Text("This board has exactly two mines. Click every cell that is certainly safe."),
    lambda: board(CORNERS),
    lambda: list(forced(board(CORNERS))),
    Text(
        "The two 1s share no cell, so they take two mines between them. That leaves none "
        "for the bottom row. With a total of six it would leave four, and the row would "
        "be all mines."
    ),
    reveal=lambda: pz.picture(board(CORNERS), pz.hint(board(CORNERS)), caption=""),
)

risk = number(
    Text(
        "Three of these five layouts put a mine at r2c1. Estimate the chance of a mine "
        "there, as a percentage. You are right if you come within 10 points."
    ),
    lambda: round(100 * odds(board(GAMBLE))[1, 0]),
    Text(
        "Far from 60%! Those three layouts leave one mine for the 12 interior cells: 12 "
        "boards each. The other two leave two mines: 66 boards each. So r2c1 is a mine in "
        "36 boards out of 168, or 3 in 14."
    ),
    tolerance=10,
)


def lists_of_layouts(rng: Random) -> Iterator[tuple[str, list[set[str]]]]:
    for _ in range(100):
        letters = "abcd"[: rng.randint(2, 4)]
        drawn = {
            "".join(c for c in letters if rng.random() < 0.5) for _ in range(rng.randint(1, 4))
        }
        yield rng.choice(letters), [set(mines) for mines in sorted(drawn)]


@function(
    lists_of_layouts,
    hints=[
        Text("Count the layouts for which `cell in mines` is true."),
        Text("Only two counts prove anything: 0, and `len(candidates)`."),
    ],
    wrong=[
        (
            lambda cell, candidates: int(any(cell in mines for mines in candidates)),
            Text("A mine in one layout proves nothing. If the layouts disagree, return `None`."),
        ),
        (
            lambda cell, candidates: 1 if all(cell in mines for mines in candidates) else None,
            Text("A cell that is a mine in no layout is forced too: it is safe."),
        ),
    ],
    why=Text("This is the very definition of a forced cell."),
    starter="""def agreed(cell, candidates):
    if ...:
        return 1
    if ...:
        return 0
    return None""",
)
def agreed(cell: str, candidates: list[set[str]]) -> int | None:
    if all(cell in mines for mines in candidates):
        return 1
    if all(cell not in mines for mines in candidates):
        return 0
    return None
