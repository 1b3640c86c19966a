"""Exercises of lesson 10: layouts, components, the counter and odds."""

from collections import Counter
from collections.abc import Iterator
from itertools import product
from random import Random
from typing import Any

import puzzlelib as pz
from puzzlelib.course.exercises import example, function, grid, question
from puzzlelib.course.exercises.sets.lesson09 import as_row
from puzzlelib.model import Text

Equation = tuple[set[str], int]

ONE_AND_TWO = "minesweeper\n1.2.\n...."
THREE_ONES = "minesweeper\n.....\n?111?"
APART = "minesweeper\n1..1..1\n......."
GAMBLE = "minesweeper\nmines 2\n1.1.\n....\n...."

how_many = question(
    9,
    hints=[
        Text("Make two cases: the mine of the 1 is in column 2, or it is at r2c1."),
        Text("In each case, how many mines does the 2 still need among its three own cells?"),
    ],
    wrong=[
        (6, Text("Those are the layouts with a mine in column 2. There are others.")),
        (30, Text("The two numbers share cells, so their choices are not independent.")),
    ],
    why=Text("With a mine in column 2 there are 2 × 3 layouts; without, there are 3."),
)


def disagree(answer: Any) -> bool | Text:
    rows = [*map(as_row, answer)] if isinstance(answer, list | set) else []
    if len(rows) != 2 or any(len(row) != 5 or row.strip("*.x") for row in rows):
        return Text('Give two rows of five characters: "*" for a mine, "." for a safe cell.')
    for row in rows:
        if broken := pz.check(pz.parse(THREE_ONES), row + "\n?111?"):
            return Text('"{row}" does not fit. {broken}', row=row, broken=broken[0].text)
    differ = (rows[0][0] == "*") != (rows[1][0] == "*")
    return differ or Text("Both layouts fit, but they agree on r1c1.")


witnesses = example(
    ["*..*.", "..*.."],
    disagree,
    hints=[Text("Put a mine at r1c1 and follow the numbers. Then try a mine in the middle.")],
    wrong=[["..*..", ".*..*"], ["*....", "..*.."]],
    why=Text("Anyone can check these two by counting: r1c1 cannot be deduced."),
    starter='[".....", "....."]',
)

apart = question(
    45,
    hints=[Text("Do two of these numbers share a cell? Count the layouts of each component.")],
    wrong=[
        (11, Text("That is how many you need to look at. The layouts of the whole multiply.")),
        (27, Text("The middle 1 has more neighbours than those in the corners.")),
    ],
    why=Text("Cells that touch are not linked unless a number sees both: 3 × 5 × 3 = 45."),
)

counter_board = grid(
    "minesweeper\nmines 6\n1....\n..3.1\n02.2.\n.....\n.2.1.",
    hints=[
        Text("Start from the 0, and go as far as the local rules take you."),
        Text("Count your flags. How many of the remaining mines do the unfinished numbers take?"),
    ],
    wrong=["1*...\n..3.1\n02.2.\n.....\n.2.1."],
)

risk = question(
    3 / 11,
    tolerance=0.005,
    hints=[
        Text("The frontier has five layouts: two with one mine, and three with two."),
        Text("A layout with one mine leaves the other for one of the four interior cells."),
    ],
    wrong=[(3 / 5, Text("The five layouts are not equally likely: weigh them by the interior."))],
    why=Text("The weights are 4, 4, 1, 1 and 1, and r2c1 is a mine in the last three."),
)

hard_board = grid(
    "minesweeper\n2.3..\n....2\n.4..3\n.2...\n.01.1",
    hints=[
        Text("The bottom of the board yields to the local rules and to subtraction."),
        Text("The 2 in the corner has three layouts. Try each against the 3 and the 4 near it."),
    ],
    wrong=["2*3..\n.*..2\n.4..3\n.2...\n.01.1"],
)


def a_system(rng: Random) -> tuple[set[str], list[Equation]]:
    letters = "abcdefghi"[: rng.randint(2, 9)]
    mines = {letter for letter in letters if rng.random() < 0.4}
    sets = [set(rng.sample(letters, rng.randint(1, 2))) for _ in range(rng.randint(1, 5))]
    return mines, [(cells, len(cells & mines)) for cells in sets]


def attempts(rng: Random) -> Iterator[tuple[set[str], list[Equation]]]:
    for _ in range(100):
        mines, system = a_system(rng)
        yield mines ^ set(rng.sample("abc", rng.randint(0, 1))), system


@function(
    attempts,
    hints=[Text("`mines & cells` is the set of the mines that one number sees.")],
    wrong=[
        (
            lambda mines, system: all(len(mines & cells) <= need for cells, need in system),
            Text("Too few mines is as wrong as too many."),
        )
    ],
    why=Text("Checking a layout is this easy, however hard it was to find."),
)
def fits(mines: set[str], system: list[Equation]) -> bool:
    """Does this layout meet every equation? || Cette disposition vérifie-t-elle tout ?"""
    return all(len(mines & cells) == need for cells, need in system)


def first_link_only(system: list[Equation]) -> int:
    groups: list[set[str]] = []
    for cells, _ in system:
        for group in groups:
            if group & cells:
                group |= cells
                break
        else:
            groups.append(set(cells))
    return len(groups)


def systems(rng: Random) -> Iterator[tuple[list[Equation]]]:
    yield ([({"a"}, 0), ({"b"}, 1), ({"a", "b"}, 1)],)
    yield from ((a_system(rng)[1],) for _ in range(100))


@function(
    systems,
    hints=[
        Text("What should happen when a new equation touches two groups at once?"),
        Text("Gather all the groups that it touches, and replace them by their union."),
    ],
    wrong=[first_link_only, len],
    starter=first_link_only,
    why=Text("One equation can bridge several groups. Treating them apart would miss deductions."),
)
def count_components(system: list[Equation]) -> int:
    groups: list[set[str]] = []
    for cells, _ in system:
        linked = [group for group in groups if group & cells]
        groups = [group for group in groups if not group & cells] + [cells.union(*linked)]
    return len(groups)


def endings(rng: Random) -> Iterator[tuple[list[int], int, int]]:
    for _ in range(150):
        sizes = sorted(rng.sample(range(1, 7), rng.randint(1, 3)))
        interior = rng.randint(1, 4)
        yield (
            sizes,
            interior,
            rng.choice(sizes) + rng.choice([0, interior, rng.randint(0, interior)]),
        )


@function(
    endings,
    hints=[
        Text("A frontier layout with `size` mines leaves `left - size` for the interior."),
        Text("Discard the sizes that leave less than nothing, or more than there is room for."),
    ],
    wrong=[
        (
            lambda sizes, interior, left: {(0,): 0, (interior,): 1}.get(
                tuple(left - size for size in sizes)
            ),
            Text("Some sizes cannot be completed to the total. They must be ignored."),
        )
    ],
)
def interior_value(sizes: list[int], interior: int, left: int) -> int | None:
    """0 or 1 if it is forced, else None. || 0 ou 1 s'il est forcé, sinon None."""
    rests = {left - size for size in sizes if 0 <= left - size <= interior}
    if rests == {0}:
        return 0
    return 1 if rests == {interior} else None


def corridors(rng: Random) -> Iterator[tuple[list[int]]]:
    yield from (([2],), ([0],), ([6, 0],), ([2, 2],))
    for length in [*range(1, 6)] * 6 + [20, 40, 60]:
        columns = [rng.choice([0, 1, 1, 1, 2]) for _ in range(length + 2)]
        yield ([sum(columns[i : i + 3]) for i in range(length)],)


def columns_only(numbers: list[int]) -> int:
    ways = list(product(range(3), repeat=2))
    for number in numbers:
        ways = [(b, number - a - b) for a, b in ways if 0 <= number - a - b <= 2]
    return len(ways)


@function(
    corridors,
    hints=[
        Text("A column holds 0, 1 or 2 mines, in 1, 2 or 1 ways."),
        Text(
            "Let the state be the mines in the last two columns. Each number then tells you how "
            "many the next column holds."
        ),
    ],
    wrong=[(columns_only, Text("A column with one mine can have it at the top or at the bottom."))],
    why=Text("Nine states at most, however long the corridor."),
)
def count_corridor(numbers: list[int]) -> int:
    """The layouts along a row of numbers. || Les dispositions le long d'une ligne de nombres."""
    choices = {0: 1, 1: 2, 2: 1}
    ways = Counter({(a, b): choices[a] * choices[b] for a in choices for b in choices})
    for number in numbers:
        before, ways = ways, Counter()
        for (a, b), count in before.items():
            c = number - a - b
            if c in choices:
                ways[b, c] += count * choices[c]
    return ways.total()
