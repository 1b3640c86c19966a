"""Activities of lesson 13: a clause, an assumption, the calls to a solver and a safe cell."""

from collections.abc import Iterator
from random import Random
from typing import Any

import puzzlelib as pz
from puzzlelib.course.activities import cells, number
from puzzlelib.course.exercises import function
from puzzlelib.course.figures.minesweeper import show_layouts
from puzzlelib.model import Text

Clauses = list[list[int]]

lit = cells(
    Text("One clause says that r1c3 (x3) is lit. Click the cells whose variables it contains."),
    lambda: pz.parse("akari\n.1..#\n.....\n0###0\n.....\n#..1."),
    "r1c3 r1c4 r2c3",
    Text(
        "The clause is [3, 4, 8]: a bulb in the cell itself, or in one of the two cells "
        "that it sees."
    ),
)


def _formulas(rng: Random) -> Iterator[tuple[Clauses, int]]:
    def literals(count: int) -> list[int]:
        return [rng.choice((v, -v)) for v in sorted(rng.sample(range(1, 5), count))]

    for _ in range(80):
        yield [literals(rng.randint(1, 3)) for _ in range(rng.randint(1, 4))], literals(1)[0]


@function(
    _formulas,
    hints=[
        Text("A clause that contains `literal` is satisfied: leave it out."),
        Text("Each other clause becomes `[x for x in clause if x != -literal]`."),
    ],
    wrong=[
        (
            lambda clauses, x: [c for c in clauses if x not in c],
            Text("The opposite literal is false: remove it from the clauses that are left."),
        ),
        (
            lambda clauses, x: [
                [y for y in c if y != -x] for c in clauses if x not in c and c != [-x]
            ],
            Text("Keep a clause that has become empty: it shows the contradiction."),
        ),
    ],
    starter="""
    def simplify(clauses, literal):
        left = []
        for clause in clauses:
            ...  # is it satisfied? what is left of it? || est-elle satisfaite ? qu'en reste-t-il ?
        return left
    """,
)
def simplify(clauses: list[list[int]], literal: int) -> list[list[int]]:
    left = []
    for clause in clauses:
        if literal not in clause:
            left.append([x for x in clause if x != -literal])
    return left


calls = number(
    Text(
        "A grid from lesson 01 has three solutions, but we do not know that yet. How many "
        "calls to the solver does it take to be sure that we have them all?"
    ),
    4,
    Text(
        "One for each solution, and a last one to hear that there is no other. That last "
        "call is the proof."
    ),
)


def _field() -> Any:
    return pz.parse("minesweeper\n11.\n...")


certain = cells(
    Text("Click the cells that are safe in every layout."),
    _field,
    "r1c3 r2c3",
    Text(
        "The left 1 has its mine in r2c1 or r2c2, and either satisfies the other 1. One "
        "layout shows that a mine is possible; to call a cell safe, we needed them all."
    ),
    reveal=lambda: show_layouts(_field(), [s.cells_with(1) for s in pz.solutions(_field())]),
)
