"""Activities of lesson 05: ambiguity, edge logic and probing."""

from collections.abc import Iterator
from random import Random
from typing import Any

import puzzlelib as pz
from puzzlelib.course.activities import cells, choice
from puzzlelib.course.exercises import function
from puzzlelib.course.exercises.sets.lesson05 import put, sweep
from puzzlelib.model import Position, Text
from puzzlelib.puzzles.nonogram import Nonogram, gallery

_NIGHT = ["#......", "......#", "...#...", "..###..", ".#####.", "#######"]


def _twins() -> list[Position[Any]]:
    return list(pz.solutions(Nonogram.from_picture(_NIGHT)))


def _differences() -> list[tuple[int, int]]:
    one, other = _twins()
    return [cell for cell in one.puzzle.cells if one[cell] != other[cell]]


def _stuck() -> Position[Any]:
    return pz.explain(gallery("dog"), ["enumeration"]).position


night_sky = cells(
    Text(
        "Another picture has the very same clues as this night sky. Click every cell in "
        "which the two differ."
    ),
    lambda: pz.position(Nonogram.from_picture(_NIGHT), _NIGHT),
    _differences,
    Text(
        "The two stars can swap rows. It is the switch of the 2×2 grid, stretched: its "
        "corners need not touch."
    ),
    reveal=lambda: pz.side_by_side(*_twins()),
)

corner = cells(
    Text(
        "Suppose that r1c1 is filled, and so r2c1 too. Read the clues of rows 1 and 2, "
        "then click the four cells on which the block of column 2 would have to lie."
    ),
    _stuck,
    "r2c2 r3c2 r4c2 r5c2",
    Text(
        "Row 1 has the clue 1, so r1c2 would be empty. Row 2 has the clue 3, so r2c2 "
        "would be filled."
    ),
    Text(
        "The block of 4 would start in row 2 and run into the cross in row 5. That is "
        "impossible, so r1c1 is empty."
    ),
    reveal=lambda: pz.picture(_stuck(), pz.hint(gallery("dog"), _stuck())),
)

survivor = choice(
    Text(
        "You suppose that a cell is filled, and follow line logic until it stalls. Cells "
        "are still open, and nothing has broken. What have you proved?"
    ),
    [
        Text("The cell is filled"),
        Text("Some solution fills it"),
        Text("Nothing at all"),
    ],
    2,
    Text("The supposition may still fail further on, or hold in only one solution among several."),
    Text("A guesser keeps it. A prober rubs it out, and learns only from what breaks."),
)

shade = choice(
    Text("Which random pictures are more often fair?"),
    [
        Text("Pale ones, 20% filled"),
        Text("Dark ones, 80% filled"),
        Text("It makes little difference"),
    ],
    1,
    Text(
        "Dark pictures win by far: long blocks leave little slack, while scattered dots "
        "make switches."
    ),
)


def _stalled(rng: Random) -> Iterator[tuple[Nonogram, list[str]]]:
    pictures: list[Any] = ["#.\n.#", ".#.#\n..#.\n#...\n###.", "##..\n##..\n..##\n...#"]
    for _ in range(30):
        height, width = rng.randint(2, 4), rng.randint(3, 4)
        pictures.append([rng.choices("##...", k=width) for _ in range(height)])
    for puzzle in map(Nonogram.from_picture, pictures):
        yield puzzle, sweep(puzzle.rows, puzzle.columns, ["?" * puzzle.width] * puzzle.height) or []


def _probed(puzzle: Nonogram, grid: list[str], symbol: str, breaks: bool) -> list[tuple[int, int]]:
    return [
        (r, c)
        for r, c in puzzle.cells
        if grid[r][c] == "?"
        and (sweep(puzzle.rows, puzzle.columns, put(grid, r, c, symbol)) is None) == breaks
    ]


@function(
    _stalled,
    any_order=True,
    starter='''def new_crosses(puzzle, grid):
    """The open cells that cannot be filled. || Les cases inconnues qui ne peuvent être noires."""
    open_cells = [(r, c) for r, c in puzzle.cells if grid[r][c] == "?"]
    return ...''',
    hints=[
        Text('`put(grid, r, c, "#")` makes the supposition, on a copy of the grid.'),
        Text(
            "Give that copy to `sweep(puzzle.rows, puzzle.columns, ...)`, and keep the cell "
            "if the result is `None`."
        ),
    ],
    wrong=[
        (
            lambda puzzle, grid: _probed(puzzle, grid, "#", False),
            Text("You keep the suppositions that survive. Only those that break prove something."),
        ),
        (
            lambda puzzle, grid: _probed(puzzle, grid, ".", True),
            Text("To prove that a cell is empty, suppose that it is filled."),
        ),
    ],
    why=Text("Each of these crosses is a proof by contradiction."),
)
def new_crosses(puzzle: Nonogram, grid: list[str]) -> list[tuple[int, int]]:
    """The open cells that cannot be filled. || Les cases inconnues qui ne peuvent être noires."""
    open_cells = [(r, c) for r, c in puzzle.cells if grid[r][c] == "?"]
    found = []
    for r, c in open_cells:
        if sweep(puzzle.rows, puzzle.columns, put(grid, r, c, "#")) is None:
            found.append((r, c))
    return found
