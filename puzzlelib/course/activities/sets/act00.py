"""Activities of lesson 00: deduce, or guess?"""

import puzzlelib as pz
from puzzlelib.course.activities import cells
from puzzlelib.course.figures.nonogram import show_placements
from puzzlelib.model import Text
from puzzlelib.puzzles.nonogram import Nonogram

TINY = Nonogram(rows=((1,), (1,)), columns=((1,), (1,)))

three = cells(
    Text(
        "You do not know where this block of 3 lies. Choose every cell that you can fill "
        "anyway, with no risk."
    ),
    ([3], "?????"),
    [3],
    Text(
        "There are three valid ways to fill the row, and cell 3 is filled in all of them. "
        "Filling cell 2 would be right two times out of three: that is still a guess."
    ),
    reveal=lambda: show_placements([3], "?????"),
)

square = cells(
    Text(
        "Is there always a forced move? Choose the cells of this tiny grid that are "
        "surely filled, if there are any."
    ),
    lambda: TINY,
    [],
    Text(
        "The grid has two solutions, which disagree on every cell. Nothing is forced, and "
        "no cleverness would help."
    ),
    reveal=lambda: pz.side_by_side(pz.position(TINY, "#.\n.#"), pz.position(TINY, ".#\n#.")),
)
