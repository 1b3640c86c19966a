"""Activities of lesson 11: the replay, the draws, a weak referee and a gap in the rules."""

from collections.abc import Iterator
from random import Random

import puzzlelib as pz
from puzzlelib.course.activities import cells, number
from puzzlelib.course.exercises import function
from puzzlelib.course.figures.minesweeper import show_layouts
from puzzlelib.model import Cell, Text
from puzzlelib.puzzles.minesweeper import forced
from puzzlelib.support.shapes import Drawing


def _ending() -> pz.Puzzle:
    field = pz.Minefield.ordinary(6, 6, 6, first_click=(2, 2), seed=23)
    return field.visible(field.safe_cells - {(5, 4), (5, 5)}, counter=True)


def _both_layouts() -> Drawing:
    layouts = [solution.cells_with(1) for solution in pz.solutions(_ending())]
    return show_layouts(_ending(), layouts, highlight=pz.solve(_ending()).differences)


toss = cells(
    Text(
        "A perfect player gets this far, and knows that there are six mines. Click the "
        "covered cells that reasoning cannot decide."
    ),
    _ending,
    lambda: pz.solve(_ending()).differences,
    Text(
        "The other five are mines. The sixth mine is in one of these two cells, and both "
        "layouts give the same numbers and the same total: a real coin toss."
    ),
    reveal=_both_layouts,
)


def _fields(rng: Random) -> Iterator[tuple[pz.Minefield, Cell]]:
    for _ in range(30):
        height, width, mines = rng.randint(3, 4), rng.randint(4, 5), rng.randint(2, 3)
        yield pz.Minefield.ordinary(height, width, mines, (0, 0), rng.randrange(1000)), (0, 0)


def _one_round(field: pz.Minefield, click: Cell) -> set[Cell]:
    opened = set(field.opening(click))
    proved = forced(field.visible(opened))
    return opened.union(*(field.opening(cell) for cell in proved if proved[cell] == 0))


@function(
    _fields,
    hints=[
        Text("The safe cells are those for which `proved[cell] == 0`. Stop when there is none."),
        Text("For each safe cell, `opened |= field.opening(cell)` adds what a click uncovers."),
    ],
    wrong=[
        (_one_round, Text("The cells that you have just opened show new numbers: go round again.")),
        (
            lambda field, click: set(field.safe_cells),
            Text("That player has seen the mines. Open only what `forced` proves safe."),
        ),
    ],
    show=lambda opened, field, click: field.visible(set(opened) & field.safe_cells),
    starter="""
    def play_safely(field, click):
        opened = set(field.opening(click))
        while True:
            proved = forced(field.visible(opened))
            safe = ...  # the cells proved safe || les cases dont on a prouvé qu'elles sont sûres
            ...  # open them, if there are any || les ouvrir, s'il y en a
            return opened  # only when there is none || seulement s'il n'y en a aucune
    """,
)
def play_safely(field: pz.Minefield, click: Cell) -> set[Cell]:
    opened = set(field.opening(click))
    while True:
        proved = forced(field.visible(opened))
        safe = [cell for cell in proved if proved[cell] == 0]
        if not safe:
            return opened
        for cell in safe:
            opened |= field.opening(cell)


draws = number(
    Text("A 9×9 board has 16 mines. On average, how many layouts must be drawn to get a fair one?"),
    3,
    Text(
        "A handful is enough: the mean over 300 deals is 3.4. About three layouts in ten "
        "are fair already, so laziness costs little."
    ),
    tolerance=2,
)

finished = number(
    Text(
        "Among 100 random 7×7 boards with 9 mines, 59 are fair. How many of these 59 will "
        "the beginner finish?"
    ),
    27,
    Text(
        "Fewer than half. The other 32 need a harder move at least once, and once is "
        "enough to stop a beginner. They are rejected, although they are fair."
    ),
    tolerance=8,
)

forgotten = number(
    Text(
        "Try every age from 0 to 99, for a traveller who is not a student. For how many "
        "ages does no rule apply?"
    ),
    len(range(12, 26)),
    Text(
        "From 12 to 25: too old for the first rule, too young for the third. The author "
        "forgot the young people who work. Trying every case reveals the gap, as "
        "enumeration does on a board."
    ),
)
