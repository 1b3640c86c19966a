"""Activities of lesson 01: referee five answers, find the first sure moves, follow a beam."""

from collections.abc import Iterator
from random import Random

from puzzlelib.api import check, solutions
from puzzlelib.course.activities import cells, number
from puzzlelib.course.exercises import function, given
from puzzlelib.course.figures.akari import board, judged, next_step
from puzzlelib.display.picture import picture, side_by_side
from puzzlelib.model import Cell, Text
from puzzlelib.support.shapes import Drawing

ROOM = board("..... .2.1. ..... .1.0. .....").puzzle
ANSWERS = {
    "A": board("*.* .#. .*."),
    "B": board("*.. .## .##"),
    "C": board("*..1 .##. ...*"),
    "D": board("*.. .0. ..*"),
    "E": board(".*. *#* .*."),
}
HALL = board("...... 0..2.. .....2 2..... ..2..# ......")
CROSSED = board("x..... 0x.2.. x....2 2..... ..2..# ......")
LIGHTED = board("x..... 0x.2.. x....2 2*.... *.2..# ......")


def unlit(name: str) -> Drawing:
    answer = ANSWERS[name]
    return picture(answer.puzzle, labels=dict.fromkeys(answer.cells_with(1), "●"), caption=name)


valid = number(
    Text(
        "How many of these five answers are valid? For each of the others, find the rule "
        "that breaks."
    ),
    lambda: sum(not check(answer.puzzle, answer) for answer in ANSWERS.values()),
    Text("A is wrong: lighting everything is not enough. The top bulbs see each other."),
    Text("B is valid: a lit cell need not hold a bulb. One bulb lights this whole room."),
    Text(
        "C is wrong: a number counts neighbours, not beams. Two beams reach the 1, but no "
        "bulb touches it."
    ),
    Text(
        "D is valid: the neighbours of a 0 may be lit, and indeed must be. The 0 only "
        "forbids a bulb on them."
    ),
    Text("E is valid: a blank wall is not a 0. It stops the light, and says nothing else."),
    shown=lambda: side_by_side(*map(unlit, ANSWERS), columns=3),
    reveal=lambda: side_by_side(*(judged(a, name) for name, a in ANSWERS.items()), columns=2),
)

first_wall = cells(
    Text("One wall, all by itself, settles some cells. Click those cells."),
    lambda: HALL,
    lambda: HALL.puzzle.around[1, 0],
    Text(
        "It is the 0: none of its neighbours takes a bulb. Knowing where a bulb cannot go "
        "is progress too, so note it with a cross."
    ),
    Text(
        "The same holds for any number that already has all its bulbs: one more would break rule 2."
    ),
    reveal=lambda: next_step(HALL),
)

first_bulbs = cells(
    Text("Thanks to these crosses, one number now forces its bulbs. Click where they go."),
    lambda: CROSSED,
    "r4c2 r5c1",
    Text(
        "The 2 at r4c1 has just two free neighbours left. Leave out either, and it could "
        "never reach 2."
    ),
    reveal=lambda: next_step(CROSSED),
)

far_bulbs = cells(
    Text(
        "Follow the light. On the far side of the grid, another number has no choice "
        "left. Click where its bulbs go."
    ),
    lambda: LIGHTED,
    "r2c6 r3c5",
    Text(
        "A bulb at r4c6 would see the one at r4c2. So the 2 at r3c6 loses a neighbour, "
        "and needs both of the others."
    ),
    reveal=lambda: next_step(LIGHTED),
)

common_bulbs = number(
    Text("Compare the three solutions. How many cells hold a bulb in all three?"),
    lambda: len(set.intersection(*(set(found.cells_with(1)) for found in solutions(ROOM)))),
    Text(
        "In this room, no bulb is forced. The solutions do not even have the same number of bulbs."
    ),
    reveal=lambda: side_by_side(*solutions(ROOM)),
)


@given
def at(rows: list[str], r: int, c: int) -> str:
    inside = 0 <= r < len(rows) and 0 <= c < len(rows[0])
    return rows[r][c] if inside else "#"


def walks(rng: Random) -> Iterator[tuple[list[str], int, int, int, int]]:
    for _ in range(150):
        height, width = rng.randint(1, 4), rng.randint(2, 5)
        rows = ["".join(rng.choices(".....*#1", k=width)) for _ in range(height)]
        r, c = rng.randrange(height), rng.randrange(width)
        if rows[r][c] in ".*":
            yield rows, r, c, *rng.choice([(-1, 0), (1, 0), (0, -1), (0, 1)])


def walk(rows: list[str], r: int, c: int, dr: int, dc: int, *, through: str) -> list[Cell]:
    ahead = r + dr, c + dc
    if at(rows, *ahead) not in through:
        return []
    return [ahead, *walk(rows, *ahead, dr, dc, through=through)]


@function(
    walks,
    hints=[
        Text('The cell (i, j) is white if `at(rows, i, j) in ".*"`. Use a `while` loop.'),
        Text("In the loop, add `(i, j)` to `seen`, then take a step: `i, j = i + dr, j + dc`."),
    ],
    wrong=[
        (
            lambda *case: walk(*case, through="."),
            Text("A bulb does not stop the light: its cell is white too."),
        ),
        (lambda *case: walk(*case, through=".*1"), Text("A numbered wall stops the light too.")),
        (
            lambda *case: walk(*case, through=".*")[:1],
            Text("Light goes further than one cell: keep walking."),
        ),
    ],
    any_order=True,
    starter="""def ray(rows, r, c, dr, dc):
    seen = []
    i, j = r + dr, c + dc
    # While (i, j) is white, note it and go on || Tant que (i, j) est blanche, la noter et avancer
    ...
    return seen""",
)
def ray(rows: list[str], r: int, c: int, dr: int, dc: int) -> list[Cell]:
    seen = []
    i, j = r + dr, c + dc
    while at(rows, i, j) in ".*":
        seen.append((i, j))
        i, j = i + dr, j + dc
    return seen
