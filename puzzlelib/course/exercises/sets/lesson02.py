"""Exercises of lesson 02: the techniques of Akari."""

# The helpers are the lesson's, word for word, and it does not teach `dict.fromkeys`.
# ruff: noqa: C420

from collections.abc import Iterable, Iterator
from random import Random

from puzzlelib.api import check, position, solve
from puzzlelib.course.exercises import example, function, given, grid, question
from puzzlelib.course.figures.akari import board, judged
from puzzlelib.display.picture import picture
from puzzlelib.model import Cell, Text
from puzzlelib.puzzles.akari import Akari
from puzzlelib.puzzles.akari.generator import sample
from puzzlelib.support.shapes import Drawing

Known = dict[Cell, int]

cellar = grid(
    "akari\n#.....\n1..#2.\n......\n......\n.#2..#\n.....1",
    hints=[
        Text("The 1 in the corner has only one white neighbour. Follow the light of that bulb."),
        Text("When the numbers fall silent, cross out diagonals, then ask the dark cells."),
    ],
    wrong=["#.....\n1..#2.\n......\n......\n.#2..#\n....*1"],
)

diagonals = question(
    "AD",
    hints=[
        Text("For each number, count its free neighbours. How many can it spare?"),
        Text("A bulb on a diagonal must light two free neighbours to do harm."),
    ],
    wrong=[
        ("ABCD", Text("Being diagonal to a number is not enough. Count its free neighbours.")),
        ("ABD", Text("The 2 beside B has four free neighbours: it can spare two.")),
        (
            "ACD",
            Text("A bulb at C would light only one free neighbour of the 1: the other is a wall."),
        ),
    ],
    why=Text(
        "Only a number with one neighbour to spare excludes a cell, which must see two of them."
    ),
    starter='"..."',
)

blocker = question(
    "C",
    hints=[
        Text("Find the two sources of the framed cell."),
        Text("Complete the rectangle that they make with the framed cell."),
    ],
    wrong=[("A", Text("A is a source: a bulb there would light the framed cell.")), "B"],
    why=Text("A bulb at C would light both sources, and nothing could then light the framed cell."),
    starter='"..."',
)

tower = grid(
    "akari\n.......\n1.....1\n1......\n.2...3.\n......#\n2.....#\n.......",
    hints=[
        Text("Cross out the diagonals of the 3 first."),
        Text("The 1 at r3c1 and the 2 at r4c2 are a diagonal pair."),
    ],
    wrong=["*......\n1.....1\n1......\n.2...3.\n......#\n2.....#\n......."],
)


def bulb_on_a_diagonal(text: str) -> bool | Text:
    answer = board(text)
    if check(answer.puzzle, answer):
        return Text("A counter-example must be a valid answer.")
    twos = [wall for wall, number in answer.puzzle.numbers.items() if number == 2]
    found = any(abs(r - i) == abs(c - j) == 1 for r, c in answer.cells_with(1) for i, j in twos)
    return found or Text("This answer is valid, but no bulb is diagonal to a 2.")


false_rule = example(
    "\n*..\n.2*\n.*.\n",
    bulb_on_a_diagonal,
    hints=[
        Text("The true technique needs a number with only one neighbour to spare."),
        Text("Put a 2 in the middle of a 3×3 grid, and a bulb in a corner."),
    ],
    wrong=["2*\n*.", "2.\n.*"],
    why=Text(
        "A technique is only as good as its conditions. One valid answer refutes a false one."
    ),
    show=lambda text: judged(board(text)),
    starter='"""\n...\n...\n...\n"""',
)

supply = question(
    5,
    hints=[
        Text("Group the eight cells by the columns in which they see each other."),
        Text("Three corridors each hold two of them. Two cells are left over."),
    ],
    wrong=[
        (6, Text("That is what the numbers ask for. But some of these cells see each other.")),
        4,
    ],
    why=Text("Three corridors and two lone cells supply 5 bulbs, and the 3s need 6: no solution."),
)

vault = grid(
    "akari\n###....\n.2..2..\n.......\n.......\n.......\n..3..2.\n....###",
    hints=[
        Text("Cross out every diagonal that you can, then look for numbers that face each other."),
        Text("Count what two numbers need, and what their shared corridors can supply."),
    ],
    wrong=["###....\n*2*.2..\n.......\n.......\n.......\n..3..2.\n....###"],
)


@given
def free(cells: Iterable[Cell], known: Known) -> list[Cell]:
    return [cell for cell in cells if cell not in known]


@given
def bulbs(cells: Iterable[Cell], known: Known) -> list[Cell]:
    return [cell for cell in cells if known.get(cell) == 1]


@given
def lit_cell(puzzle: Akari, known: Known) -> Known:
    lit = [cell for bulb in bulbs(puzzle.white, known) for cell in puzzle.sight(bulb)]
    return {cell: 0 for cell in free(lit, known)}


@given
def numbers(puzzle: Akari, known: Known) -> Known:
    news = {}
    for wall, around in puzzle.around.items():
        missing = puzzle.numbers[wall] - len(bulbs(around, known))
        options = free(around, known)
        if missing == 0:
            news.update({cell: 0 for cell in options})
        elif missing == len(options):
            news.update({cell: 1 for cell in options})
    return news


def positions(rng: Random) -> Iterator[tuple[Akari, Known]]:
    """Small puzzles, each with some true marks."""
    yield from [(Akari.read(text), {}) for text in ("1.\n..", ".1.\n...", "...\n.2.\n...")]
    yield Akari.read("..\n.."), {(0, 0): 0}
    yield Akari.read("0..\n...\n2..\n..."), {}
    for _ in range(50):
        puzzle = sample(rng)
        answer, share = solve(puzzle).solutions[0], rng.choice([0, 0.2, 0.5])
        yield puzzle, {cell: answer[cell] or 0 for cell in puzzle.white if rng.random() < share}


def drawn(result: Known, puzzle: Akari, known: Known) -> Drawing:
    return picture(position(puzzle, known | result), highlight=result.keys() - known.keys())


def stops_early(puzzle: Akari, known: Known) -> Known:
    known = dict(known)
    changed = True
    while changed:
        for technique in [numbers, lit_cell]:
            news = technique(puzzle, known)
            known.update(news)
            changed = len(news) > 0
    return known


@function(
    positions,
    hints=[
        Text("When the loop stops, which technique has had the last word on `changed`?"),
        Text("A round has changed something if any of its techniques has."),
    ],
    wrong=[stops_early],
    why=Text("A fixed point is reached only when no technique at all has anything to add."),
    starter=stops_early,
    show=drawn,
)
def settle(puzzle: Akari, known: Known) -> Known:
    known = dict(known)
    changed = True
    while changed:
        changed = False
        for technique in [numbers, lit_cell]:
            news = technique(puzzle, known)
            known.update(news)
            changed = changed or len(news) > 0
    return known


def any_corner(puzzle: Akari, known: Known) -> Known:
    walls = [wall for wall, number in puzzle.numbers.items() if number]
    corners = [(r + i, c + j) for r, c in walls for i in (-1, 1) for j in (-1, 1)]
    return {cell: 0 for cell in free(puzzle.white, known) if cell in corners}


@function(
    positions,
    hints=[
        Text(
            "Keep the numbers whose free neighbours are exactly one more than their missing bulbs."
        ),
        Text("The corner `(i, j)` of the wall `(r, c)` lights `(i, c)` and `(r, j)`."),
    ],
    wrong=[(any_corner, Text("Not every corner of a number is excluded: see exercise 5."))],
    show=drawn,
)
def diagonal(puzzle: Akari, known: Known) -> Known:
    """The crosses of diagonal exclusion. || Les croix de la diagonale interdite."""
    news = {}
    for (r, c), around in puzzle.around.items():
        options = free(around, known)
        missing = puzzle.numbers[r, c] - len(bulbs(around, known))
        if len(options) == missing + 1:
            for i, j in free(puzzle.white, known):
                if (i, c) in options and (r, j) in options:
                    news[i, j] = 0
    return news


def forgets_the_light(puzzle: Akari, known: Known) -> Known:
    views = [free([cell, *puzzle.sight(cell)], known) for cell in puzzle.white]
    return {
        cell: 0
        for cell in free(puzzle.white, known)
        if any(view and set(view) <= set(puzzle.sight(cell)) for view in views)
    }


@function(
    positions,
    hints=[
        Text(
            "For each cell that no bulb lights, list its sources, as `only_source` does in the "
            "lesson."
        ),
        Text(
            "`puzzle.sight(other)` leaves out `other` itself, so a source never sees all the "
            "sources."
        ),
    ],
    wrong=[(forgets_the_light, Text("A cell that is already lit needs no source."))],
    why=Text("You never mentioned a rectangle, yet your function finds every cell lit either way."),
    show=drawn,
)
def blockers(puzzle: Akari, known: Known) -> Known:
    """A cross on each blocker. || Une croix sur chaque gêneuse."""
    news = {}
    for cell in puzzle.white:
        view = [cell, *puzzle.sight(cell)]
        sources = free(view, known)
        if sources and not bulbs(view, known):
            for other in free(puzzle.sight(sources[0]), known):
                if all(source in puzzle.sight(other) for source in sources):
                    news[other] = 0
    return news
