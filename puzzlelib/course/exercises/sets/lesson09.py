"""Exercises of lesson 09: local rules, subtraction and overlap."""

from collections.abc import Iterator
from itertools import permutations, product
from random import Random
from string import ascii_letters
from typing import Any

import puzzlelib as pz
from puzzlelib.course.exercises import example, function, given, grid, question
from puzzlelib.course.exercises.spelling import symbols
from puzzlelib.model import Cell, Text

Equation = tuple[set[str], int]

first_board = grid(
    "minesweeper\n.0...\n1.11.\n2.332\n.....\n1..32",
    hints=[
        Text("Tick every neighbour of the 0. Which number then has a single cell left?"),
        Text("The 2 in the bottom right corner has only two covered neighbours."),
    ],
    wrong=[".0...\n1*11.\n2.332\n...**\n1..32"],
)

disguise = question(
    2,
    hints=[Text("First take the proved mines off each number. Then subtract.")],
    wrong=[
        (3, Text("The proved mines count towards the numbers: take them off both first.")),
        (1, Text("The 2 also touches a proved mine, so a and b hold only one.")),
    ],
    why=Text("The 5 behaves like a 3 and the 2 like a 1, which leaves 3 − 1 = 2 mines."),
)

subtraction_board = grid(
    "minesweeper\n.21..1\n......\n1.3..1\n...2..\n23.22.\n.21..1",
    hints=[
        Text("Start with the 2 at r6c2, then see what the 2 at r5c1 still needs."),
        Text("The undecided cells of the 2 at r5c1 all touch the 1 at r3c1."),
    ],
    wrong=[".21..1\n**...*\n1.3..1\n...2..\n23.22.\n.21..1"],
)


def as_row(answer: Any) -> str:
    """A row in `*`, `x` and `.`, which is also what `?` stands for on a line."""
    return symbols(answer).replace("?", ".").replace("_", ".")


def marks_what_is_forced(row: Any) -> bool | Text:
    marks = as_row(row)
    if len(marks) != 5 or marks.strip("*.x"):
        return Text('Write five characters, each of them "*", "x" or ".".')
    wall = pz.parse("minesweeper\n.....\n?112?")
    for layout in pz.solutions(wall):
        top = "".join("x*"[layout[0, column] == 1] for column in range(5))
        for column, mark in enumerate(marks):
            if mark not in (".", top[column]):
                return Text(
                    'The row "{row}" fits the numbers, and disagrees with your mark at {cell}. '
                    "Mark only what is forced.",
                    row=top,
                    cell=(0, column),
                )
    return marks == ".x..*" or Text("You have marked nothing wrong, but more is forced.")


one_one_two = example(
    ".x..*",
    marks_what_is_forced,
    hints=[
        Text("Start with the 1 and the 2 that stand side by side."),
        Text("Then try a mine in the middle cell, and try without. Do both fit?"),
    ],
    wrong=["xx*x*", "*xx**", "....*", ".x.*"],
    why=Text("The 1-2 settles two cells. The other three can still be filled in two ways."),
    starter='"....."',
)

overlap_board = grid(
    "minesweeper\n.11...\n2..332\n.3....\n.2..32\n1..2..\n..1.1.",
    hints=[
        Text("Look for two numbers that share cells and differ by 1. Count their own cells."),
        Text("Compare the 2 at r2c1 with the 1 at r1c2, then the 3 at r3c2 with the 2 under it."),
    ],
    wrong=["*11...\n2..332\n.3....\n.2..32\n1..2..\n..1.1."],
)


def refutes_the_recipe(answer: Any) -> bool | Text:
    row = as_row(answer)
    if len(row) != 4 or row.strip("*.x"):
        return Text('Write four characters: "*" for a mine, "." for a safe cell.')
    if broken := pz.check(pz.parse("minesweeper\n....\n?11?"), row + "\n?11?"):
        return Text("This layout does not fit. {broken}", broken=broken[0].text)
    return row[3] == "*" or Text("This layout fits, but r1c4 is safe in it, as your friend says.")


bad_recipe = example(
    "*..*",
    refutes_the_recipe,
    hints=[Text("Put a mine at r1c4. Where can the left-hand 1 still find its own?")],
    wrong=[".*..", "...*"],
    why=Text("The recipe needs one set inside the other, as at the edge of the board."),
    starter='"...."',
)


def minefields(rng: Random) -> Iterator[tuple[set[Cell], Cell]]:
    for _ in range(80):
        cells = list(product(range(rng.randint(1, 4)), range(rng.randint(2, 4))))
        cell = cells.pop(rng.randrange(len(cells)))
        yield set(rng.sample(cells, rng.randint(0, len(cells)))), cell


@function(
    minefields,
    hints=[Text("A mine touches the cell if its row and its column each differ by at most 1.")],
    wrong=[
        (
            lambda mines, cell: sum(abs(r - cell[0]) + abs(c - cell[1]) == 1 for r, c in mines),
            Text("Diagonal neighbours count too."),
        )
    ],
)
def number(mines: set[Cell], cell: Cell) -> int:
    """The number that a safe cell shows. || Le nombre qu'affiche une case sûre."""
    return sum(abs(r - cell[0]) <= 1 and abs(c - cell[1]) <= 1 for r, c in mines)


@given
def settle(cells: set[str], mines: int) -> dict[str, int]:
    """The two local rules. || Les deux règles locales."""
    if mines == 0:
        return dict.fromkeys(cells, 0)
    if mines == len(cells):
        return dict.fromkeys(cells, 1)
    return {}


def two_equations(rng: Random) -> Iterator[tuple[Equation, Equation]]:
    for _ in range(200):
        letters = "abcdefg"[: rng.randint(2, 7)]
        mines = {letter for letter in letters if rng.random() < 0.5}
        one, other = (set(rng.sample(letters, rng.randint(1, len(letters)))) for _ in range(2))
        yield (one, len(one & mines)), (other, len(other & mines))


def hasty(system: list[Equation]) -> dict[str, int]:
    proved: dict[str, int] = {}
    for (small, few), (big, many) in permutations(system, 2):
        if small & big and len(small) < len(big):
            proved.update(settle(big - small, many - few))
    return proved


def systems(rng: Random) -> Iterator[tuple[list[Equation]]]:
    """Leaves out the pairs on which the planted bug is right by luck: they would only confuse."""
    for one, other in two_equations(rng):
        claims, truth = hasty([one, other]), from_two(one, other)
        if one[0] < other[0] or other[0] < one[0] or not claims.items() <= truth.items():
            yield ([one, other],)


@function(
    systems,
    hints=[
        Text("Try it by hand on a + b = 1 and b + c + d = 1. Is d really safe?"),
        Text("Being smaller is not the same as being inside."),
    ],
    wrong=[hasty, lambda system: {}],
    starter=hasty,
    why=Text("A mine of the small set that lies outside the big one must not be subtracted."),
)
def subtraction(system: list[Equation]) -> dict[str, int]:
    proved: dict[str, int] = {}
    for (small, few), (big, many) in permutations(system, 2):
        if small < big:
            proved.update(settle(big - small, many - few))
    return proved


@function(
    two_equations,
    hints=[
        Text(
            "At most: neither number may be exceeded, and the shared cells have only so much room."
        ),
        Text("At least: fill a number's own cells with mines. What it still lacks is shared."),
    ],
    wrong=[
        (
            lambda a, b: (0, min(a[1], b[1], len(a[0] & b[0]))),
            Text("Your upper bound is right. But a number may be forced to use the shared cells."),
        )
    ],
)
def shared_bounds(first: Equation, second: Equation) -> tuple[int, int]:
    """(least, most) mines in the shared cells. || (minimum, maximum) de mines en commun."""
    (a, m), (b, n) = first, second
    return max(0, m - len(a - b), n - len(b - a)), min(m, n, len(a & b))


def with_long_ones(rng: Random) -> Iterator[tuple[Equation, Equation]]:
    """The last two have too many layouts to list."""
    yield from two_equations(rng)
    first, second = set(ascii_letters[:40]), set(ascii_letters[5:45])
    yield from [((first, 22), (second, 17)), ((first, 20), (second, 20))]


@function(
    with_long_ones,
    deduction=True,
    using=["shared_bounds"],
    hints=[
        Text("There are three zones: the shared cells, and each number's own cells."),
        Text(
            "Get the bounds of each zone from `shared_bounds`. A zone is safe if its upper bound "
            "is 0, and all mines if its lower bound is its size."
        ),
    ],
    wrong=[lambda first, second: settle(*first) | settle(*second)],
    why=Text("The local rules, subtraction and overlap are all special cases of this one rule."),
)
def from_two(first: Equation, second: Equation) -> dict[str, int]:
    """All that two equations force. || Tout ce que forcent deux équations."""
    (a, m), (b, n) = first, second
    least, most = shared_bounds(first, second)
    zones = [(a & b, least, most), (a - b, m - most, m - least), (b - a, n - most, n - least)]
    proved: dict[str, int] = {}
    for cells, low, high in zones:
        if low == high:
            proved.update(settle(cells, low))
    return proved
