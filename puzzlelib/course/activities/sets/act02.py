"""Predictions and code to finish in lesson 02: the techniques of Akari."""

from collections.abc import Callable, Iterator
from random import Random

from puzzlelib.api import hint, position
from puzzlelib.course.activities.prediction import Shown, cells, number
from puzzlelib.course.exercises import function, given
from puzzlelib.course.exercises.sets.lesson02 import (
    Known,
    bulbs,
    free,
    lit_cell,
    numbers,
    positions,
)
from puzzlelib.course.figures.akari import board
from puzzlelib.display.picture import picture
from puzzlelib.engine import steps, techniques
from puzzlelib.model import Cell, Position, Text
from puzzlelib.puzzles.akari import Akari
from puzzlelib.support.shapes import Drawing

CORNER = board("x0x. .x.. 1..# ..#.")
CROSSED = board(".x. .2. ...")
EITHER = board("...# 1... .1.x ..#0")
STARVED = board("1... .x.. 2.1. .x..")
DARKENED = board("#.1.. ....1 ...1. ..1..")
PAIR = board("..#. .1.. ..21 .x..")
ALIGNED = board(".2... x.x.. .x.x1 ..2..")


def argued(start: Position[Akari]) -> Shown:
    """The picture of the next step, whose words are the prediction's."""
    return lambda: picture(start, hint(start.puzzle, start), caption="")


def concluded(start: Position[Akari], name: str, value: int) -> Callable[[], list[Cell]]:
    """The cells to which a technique gives this value."""

    def answer() -> list[Cell]:
        [technique] = [t for t in techniques(start.puzzle) if t.name == name]
        found = steps(technique, start)
        return sorted({cell for step in found for cell, v in step.placed.items() if v == value})

    return answer


corner_light = cells(
    Text("The top left corner must be lit. Click the cell of the bulb that will light it."),
    lambda: CORNER,
    [(1, 0)],
    Text(
        "The corner is crossed out, and walls stop its view: it sees only the cell below. "
        "Its light can come from nowhere else."
    ),
    reveal=argued(CORNER),
)

crossed_diagonals = cells(
    Text("This 2 has lost a neighbour. Click every cell that diagonal exclusion crosses out."),
    lambda: CROSSED,
    concluded(CROSSED, "diagonal-exclusion", 0),
    Text(
        "A bulb in a bottom corner would light two of the three free neighbours. In a top "
        "corner it would light only one, which the 2 can spare."
    ),
)

either_way = cells(
    Text(
        "The dark cell {cell} has two sources. Click the one other free cell that will be "
        "lit, whichever gets the bulb.",
        cell=(2, 3),
    ),
    lambda: EITHER,
    [(1, 2)],
    Text(
        "The dark cell and its two sources are three corners of a rectangle. If no wall "
        "is in the way, both sources see the fourth corner, so it takes no bulb."
    ),
    reveal=argued(EITHER),
)

neighbours_left = number(
    Text("Imagine a bulb on the question mark. How many free neighbours would the 2 have left?"),
    1,
    Text(
        "The 2 loses one neighbour to the light, and another to the satisfied 1 (the "
        "purple cross). The bulb would starve a number, so its cell gets a cross."
    ),
    shown=lambda: picture(STARVED, labels={(0, 1): "?"}),
    reveal=argued(STARVED),
)

left_dark = cells(
    Text(
        "Now imagine a bulb at {cell}. Click the cell that nothing could light any more.",
        cell=(1, 3),
    ),
    lambda: DARKENED,
    [(0, 4)],
    Text(
        "The top right corner has two sources, marked A. The bulb lights one, and the "
        "satisfied 1 closes the other. It would leave a cell dark, so {cell} gets a "
        "cross.",
        cell=(1, 3),
    ),
    reveal=argued(DARKENED),
)

pair_bulb = cells(
    Text(
        "Look only at the 2, and at the 1 on its diagonal. Click the cell where they force a bulb."
    ),
    lambda: PAIR,
    concluded(PAIR, "diagonal-pair", 1),
    Text(
        "On the shared cells, marked A, the 2 needs at least one bulb and the 1 allows at "
        "most one: exactly one, no matter which. So the 2 finds its second bulb "
        "elsewhere, and the other neighbours of the 1 are empty."
    ),
    reveal=argued(PAIR),
)

aligned_bulbs = cells(
    Text(
        "The two 2s need four bulbs from six cells, some of which share a corridor. Click "
        "the cells where this count alone forces a bulb."
    ),
    lambda: ALIGNED,
    concluded(ALIGNED, "aligned-numbers", 1),
    Text(
        "One bulb in each dashed corridor, and one on each of the two cells left over: "
        "four. The supply only just meets the demand, so none of it can go to waste."
    ),
    reveal=argued(ALIGNED),
)

orders = number(
    Text(
        "Three techniques can be listed in six orders. On a puzzle that has a solution, "
        "how many different fixed points can these orders reach, at most?"
    ),
    1,
    Text(
        "Knowing more never spoils one of these deductions, so whatever one order finds, "
        "any other finds in the end. You cannot get stuck by making sure moves in the "
        "wrong order."
    ),
)


@given
def only_source(puzzle: Akari, known: Known) -> Known:
    news = {}
    for cell in puzzle.white:
        view = [cell, *puzzle.sight(cell)]
        sources = free(view, known)
        if len(sources) == 1 and not bulbs(view, known):
            news[sources[0]] = 1
    return news


@given
def fixed_point(puzzle: Akari, known: Known) -> Known:
    known = dict(known)
    while True:
        before = len(known)
        for technique in (lit_cell, numbers, only_source):
            known.update(technique(puzzle, known))
        if len(known) == before:
            return known


@given
def broken(puzzle: Akari, known: Known) -> bool:
    for wall, around in puzzle.around.items():
        placed = len(bulbs(around, known))
        if not placed <= puzzle.numbers[wall] <= placed + len(free(around, known)):
            return True
    for cell in puzzle.white:
        view = [cell, *puzzle.sight(cell)]
        clash = known.get(cell) == 1 and len(bulbs(view, known)) > 1
        if clash or not (bulbs(view, known) or free(view, known)):
            return True
    return False


def suppositions(rng: Random) -> Iterator[tuple[Akari, Known, Cell]]:
    for puzzle, known in positions(rng):
        if open_cells := free(puzzle.white, known):
            yield puzzle, known, rng.choice(open_cells)


def drawn(result: bool, puzzle: Akari, known: Known, cell: Cell) -> Drawing:
    return picture(position(puzzle, known), labels={cell: "?"})


@function(
    suppositions,
    hints=[
        Text("Write in pencil: `attempt = dict(known)` is a copy that you may spoil."),
        Text(
            "Put the bulb in the copy, give it to `fixed_point`, and ask `broken` about the result."
        ),
    ],
    wrong=[
        (
            lambda puzzle, known, cell: broken(puzzle, known | {cell: 1}),
            Text(
                "A rule may break only later: follow the forced moves first, and use the "
                "dictionary that `fixed_point` returns."
            ),
        ),
        (
            lambda puzzle, known, cell: broken(puzzle, fixed_point(puzzle, known)),
            Text("You have supposed nothing: put a bulb on `cell` before deducing."),
        ),
    ],
    why=Text("The copy is your pencil: once the function returns, nothing is left of the attempt."),
    starter='''def goes_wrong(puzzle, known, cell):
    """Would a bulb here go wrong? || Une ampoule ici tournerait-elle mal ?"""
    ...''',
    show=drawn,
)
def goes_wrong(puzzle: Akari, known: Known, cell: Cell) -> bool:
    attempt = dict(known)
    attempt[cell] = 1
    return broken(puzzle, fixed_point(puzzle, attempt))
