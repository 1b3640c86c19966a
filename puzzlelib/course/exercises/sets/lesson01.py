"""Exercises of lesson 01: the three rules of Akari."""

from collections.abc import Iterator
from random import Random

from puzzlelib.api import check, solutions, solve
from puzzlelib.course.exercises import example, function, given, grid, question
from puzzlelib.course.figures.akari import board, judged
from puzzlelib.model import Cell, Text
from puzzlelib.puzzles.akari import Akari

ROOM = "\n.....\n.2.1.\n.....\n.1.0.\n.....\n"

garden = grid(
    "akari\n2....#\n.#....\n....3.\n.1....\n....0.\n1....#",
    hints=[
        Text("A 2 in a corner has no choice. Cross out the neighbours of the 0, too."),
        Text("After each bulb, follow its light: which number has just lost a neighbour?"),
    ],
    wrong=["2*...#\n*#....\n....3.\n.1....\n....0.\n1....#"],
)

faults = question(
    [2, 3, 1],
    hints=[
        Text("Take one rule at a time: each bulb, then each number, then each white cell."),
        Text("A bulb on the diagonal of a number does not touch it by a side."),
    ],
    wrong=[[3, 2, 1], ([1, 3, 1], Text("In A, a wall stands between the two bulbs of a row."))],
    why=Text("In A the 1 has no bulb beside it, in B a cell is dark, and in C two bulbs clash."),
    starter="[..., ..., ...]",
)

reach = question(
    6,
    hints=[Text("Walk from the question mark in the four directions, and stop at each wall.")],
    wrong=[
        (5, Text("A bulb lights its own cell too.")),
        (7, Text("Light stops at a wall, and the cell of the bulb counts only once.")),
    ],
    why=Text("Four cells in its row, itself included, and two more in its column."),
)


chain = question(
    "BCE",
    hints=[
        Text("Start with the 0: which neighbour does it take from the 2 below it?"),
        Text("One of the bulbs of that 2 lights a neighbour of the other 2."),
    ],
    wrong=[
        "ABC",
        ("BC", Text("Those two are right. Now follow their light.")),
        ("BCDE", Text("Bulbs at B and D would see each other.")),
        ("BCEF", Text("A bulb at F is possible, but nothing forces it.")),
    ],
    why=Text("The 0 closes A, which forces B and C. Then B lights D, which forces E."),
    starter='"..."',
)

empty_room = question(
    lambda: len(list(solutions(Akari(((".",) * 3,) * 3)))),
    hints=[
        Text("Could a row have no bulb? Its three cells would each need a bulb in their column."),
        Text("So there is one bulb in each row and in each column. Count the choices row by row."),
    ],
    wrong=[(2, Text("The two diagonals work, but there are others.")), 9],
    why=Text("There are 3 places in the first row, then 2 in the second, then 1: 3 × 2 × 1 = 6."),
)


def only_clashes(text: str) -> bool | Text:
    answer = board(text)
    if answer.puzzle != Akari.read(ROOM):
        return Text("Keep the grid as it is, and only replace some dots by stars.")
    rules = {violation.rule for violation in check(answer.puzzle, answer)}
    if not rules:
        return Text("This answer is valid. We want one that breaks rule 1.")
    return rules == {"clash"} or Text("Every number must be met, and every cell lit.")


too_bright = example(
    "\n*...*\n.2*1.\n.*...\n.1.0.\n*....\n",
    only_clashes,
    hints=[Text("Start from a valid answer, and add a bulb where no number will notice it.")],
    wrong=["....*\n.2*1.\n.*...\n.1.0.\n*....", "*...*\n.2.1.\n.....\n.1.0.\n....."],
    why=Text("So rule 1 does not follow from the other two: a referee must check it."),
    show=lambda text: judged(board(text)),
    starter=f'"""{ROOM}"""',
)


def one_more_wall(text: str) -> bool | Text:
    puzzle, room = Akari.read(text), Akari.read(ROOM)
    added = {cell: symbol for cell, symbol in puzzle.clues.items() if cell in room.white}
    if len(added) != 1 or room.with_clues(added) != puzzle:
        return Text("Turn exactly one white cell into a wall, and change nothing else.")
    verdict = solve(puzzle)
    return verdict.status == "unique" or Text("Not yet. {verdict}", verdict=verdict)


fair_room = example(
    "\n0....\n.2.1.\n.....\n.1.0.\n.....\n",
    one_more_wall,
    hints=[
        Text("Look at the three solutions in the lesson. Choose one to keep."),
        Text("Try a numbered wall in a corner. Mind that a new wall can also make new solutions."),
    ],
    wrong=["#....\n.2.1.\n.....\n.1.0.\n.....", "4....\n.2.1.\n.....\n.1.0.\n.....", "..\n.."],
    why=Text("This is how setters work: add a clue, then count the solutions again."),
    show=lambda text: next(iter(solve(Akari.read(text)).solutions), Akari.read(text)),
    starter=f'"""{ROOM}"""',
)


@given
def at(rows: list[str], r: int, c: int) -> str:
    """The symbol at (r, c), or a wall outside. || Le symbole en (r, c), ou un mur au-dehors."""
    inside = 0 <= r < len(rows) and 0 <= c < len(rows[0])
    return rows[r][c] if inside else "#"


@given
def sides(r: int, c: int) -> list[Cell]:
    """The neighbours, even outside the grid. || Les voisines, même hors de la grille."""
    return [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]


def random_rows(rng: Random, symbols: str) -> list[str]:
    width = rng.randint(1, 5)
    return ["".join(rng.choices(symbols, k=width)) for _ in range(rng.randint(1, 4))]


def walls(rng: Random) -> Iterator[tuple[list[str], int, int]]:
    for _ in range(120):
        rows = random_rows(rng, "..**#")
        found = [(r, c) for r, row in enumerate(rows) for c, s in enumerate(row) if s == "#"]
        yield from ((rows, r, c) for r, c in found[:1] + found[-1:])


def wraps_around(rows: list[str], r: int, c: int) -> int:
    count = 0
    for i, j in sides(r, c):
        if i < len(rows) and j < len(rows[0]) and rows[i][j] == "*":
            count += 1
    return count


@function(
    walls,
    hints=[
        Text("Where is the wall in the test that fails?"),
        Text("In Python, `rows[-1]` is not an error: it is the last row."),
    ],
    wrong=[wraps_around, lambda rows, r, c: wraps_around(rows, r, c) if r and c else 0],
    why=Text("A negative index counts from the end, so the grid was wrapped round like a tube."),
    starter=wraps_around,
)
def bulbs_beside(rows: list[str], r: int, c: int) -> int:
    count = 0
    for i, j in sides(r, c):
        if 0 <= i < len(rows) and 0 <= j < len(rows[0]) and rows[i][j] == "*":
            count += 1
    return count


@function(
    lambda rng: ["".join(rng.choices("...**#1", k=rng.randint(1, 8))) for _ in range(150)],
    hints=[
        Text(
            "Read from left to right, and remember whether a bulb has been seen since the last "
            "wall."
        ),
        Text("A digit is a wall too."),
    ],
    wrong=[
        (lambda row: row.count("*") > 1, Text("A wall between two bulbs keeps them apart.")),
        (lambda row: "**" in row, Text("Two bulbs can see each other from far away.")),
        (lambda row: any(p.count("*") > 1 for p in row.split("#")), Text("A digit is a wall too.")),
    ],
)
def row_clash(row: str) -> bool:
    """Do two bulbs see each other? || Deux ampoules se voient-elles ?"""
    shining = False
    for symbol in row:
        if symbol == "*" and shining:
            return True
        if symbol != ".":
            shining = symbol == "*"
    return False


def unfinished(rng: Random) -> Iterator[list[str]]:
    """Answers in progress, in which no number is broken yet."""
    for _ in range(150):
        rows = random_rows(rng, "....x*##")

        def symbol(r: int, c: int, rows: list[str] = rows) -> str:
            around = [at(rows, i, j) for i, j in sides(r, c)]
            number = around.count("*") + rng.choice([around.count("."), around.count(".") // 2])
            return str(number) if rows[r][c] == "#" and rng.random() < 0.7 else rows[r][c]

        yield ["".join(symbol(r, c) for c in range(len(row))) for r, row in enumerate(rows)]


def forgets_bulbs(rows: list[str]) -> set[Cell]:
    cells = [(r, c) for r, row in enumerate(rows) for c in range(len(row))]
    free = {cell: [s for s in sides(*cell) if at(rows, *s) == "."] for cell in cells}
    return {s for cell in cells if at(rows, *cell) == str(len(free[cell])) for s in free[cell]}


@function(
    unfinished,
    hints=[
        Text("For each digit, list its free neighbours, and count the bulbs that it already has."),
        Text("The free neighbours are forced when the bulbs and they add up to the digit."),
    ],
    wrong=[(forgets_bulbs, Text("A number may already have some of its bulbs."))],
    any_order=True,
)
def forced_bulbs(rows: list[str]) -> set[Cell]:
    """The forced neighbours of every number. || Les voisines forcées de tous les nombres."""
    forced = set()
    for r, row in enumerate(rows):
        for c, symbol in enumerate(row):
            if symbol.isdigit():
                free = [(i, j) for i, j in sides(r, c) if at(rows, i, j) == "."]
                if bulbs_beside(rows, r, c) + len(free) == int(symbol):
                    forced.update(free)
    return forced
