"""Exercises of lesson 04: the complete line solver."""

from collections.abc import Iterator
from random import Random

from puzzlelib.course.exercises import example, function, given, grid, question
from puzzlelib.course.exercises.sets.lesson03 import LINE_SOLVER, as_line, line_to_finish
from puzzlelib.course.figures.nonogram import show_extremes, show_line, show_placements
from puzzlelib.model import Text
from puzzlelib.puzzles.nonogram import (
    PICTURES,
    clue_of,
    count,
    drawn,
    extremes,
    forced,
    gallery,
    placements,
)

either_way = line_to_finish(
    [2, 2, 3],
    "???##???????",
    hints=[
        Text("Could the run be part of the 3? See how much room the first two blocks need."),
        Text("The run is the first 2 or the second. What is true in both cases?"),
    ],
    wrong=[
        ("???##???????", Text("You need not know which block it is: compare their lengths.")),
        ("...##.??????", Text("The run may be the second 2, with the first in cells 1 and 2.")),
    ],
    why=Text("The 3 cannot start before cell 7. Either 2 may own the run, and both are whole."),
)

survivors = question(
    4,
    hints=[
        Text("Count apart the placements in which the 1 owns the filled cell, and the others."),
        Text("If the 2 owns it, the 2 starts in cell 3 or 4. Where can the 1 be each time?"),
    ],
    wrong=[
        (10, Text("That is the count for a blank line. Keep those that fill cell 4.")),
        (3, Text("There is one more. Did you try both blocks as the owner of cell 4?")),
    ],
    why=Text("One with the 1 on cell 4, one with the 2 on cells 3 and 4, two with it on 4 and 5."),
)

no_pattern = line_to_finish(
    [1, 1, 2],
    "????#???",
    hints=[
        Text("Cell 5 may be the second 1, or a cell of the 2. List the placements of each sort."),
        Text("Could the 2 lie on cells 4 and 5? Count the room that `1 1` needs before it."),
    ],
    wrong=[("???.#.??", Text("The 2 may lie on cells 5 and 6.")), "????#???"],
    why=Text("Only the 2 could fill cells 4 and 5 together, and it cannot start before cell 5."),
)

picture = grid(
    gallery("runner"),
    hints=[
        Text("Start with row 4. When the extremes stall, ask which block owns each filled cell."),
        Text("The Hint button of the grid above works from your own position."),
    ],
    wrong=[PICTURES["runner"].replace("..###....#", "..###...#.")],
)

top_row = question(
    [6, 3, 1, 0, 0, 0, 0],
    starter="[..., ..., ..., ..., ..., ..., ...]",
    hints=[
        Text("Go from right to left. With two blocks to place and no room, there is no way."),
        Text("Each entry is its right neighbour, plus the entry one row down and two cells along."),
    ],
    wrong=[([10, 6, 3, 1, 0, 0, 0], Text("A block of 1 uses two cells, with its gap."))],
    why=Text("The corner says that `1 2` has six placements in six cells."),
)


def _fills_more(answer: tuple[list[int], str]) -> bool | Text:
    clue, known = answer[0], as_line(answer[1])
    both, truth = extremes(clue, known), forced(clue, known)
    if both is None or truth is None:
        return Text("No placement agrees with these cells.")
    if list(clue) == [2, 2]:
        return Text("The lesson used `2 2`. Find another clue.")
    shared = {i for block, left, right in zip(clue, *both) for i in range(right, left + block)}
    missed = [i for i, symbol in enumerate(truth) if symbol == "#" != known[i] and i not in shared]
    return bool(missed) or Text("The extremes find every cell that must be filled in this line.")


blind_spot = example(
    ([3, 3], "???.#??????"),
    _fills_more,
    starter='([..., ...], "...")',
    show=lambda answer: show_extremes(answer[0], as_line(answer[1])),
    hints=[
        Text("Put a filled cell just after a cross, where either of two blocks could own it."),
        Text("Leave room for the first block before the cross, and for both blocks after it."),
    ],
    wrong=[([2, 2], "??.#????"), ([1, 1], "??#??"), ([3], "#")],
    why=Text("The cell is covered by one block on the left, and by another on the right."),
)


def _lines(rng: Random) -> Iterator[tuple[list[int], str]]:
    for _ in range(70):
        line = rng.choices("#.", k=rng.randint(1, 9))
        yield list(clue_of(line)), "".join(x if rng.random() < 0.25 else "?" for x in line)


def _with_a_long_one(rng: Random) -> list[tuple[list[int], str]]:
    return [*_lines(rng), ([1, 2, 1, 1, 2, 1, 1, 1], "?" * 20 + "#" + "?" * 17)]


def _overcounts(clue: list[int], known: str) -> int:
    """The number of placements. || Le nombre de placements."""
    cells = known + "."
    ways = [[0] * (len(cells) + 1) for _ in range(len(clue) + 1)]
    ways[len(clue)][len(cells)] = 1
    for i in reversed(range(len(cells))):
        for j in range(len(clue) + 1):
            if cells[i] != "#":
                ways[j][i] += ways[j][i + 1]
            if j < len(clue):
                end = i + clue[j]
                if end < len(cells) and "." not in cells[i:end]:
                    ways[j][i] += ways[j + 1][end + 1]
    return ways[0][0]


@function(
    _lines,
    starter=_overcounts,
    without=LINE_SOLVER,
    show=lambda n, clue, known: show_placements(clue, known, 6),
    hints=[
        Text("It is right on blank lines. Which known cell does it step over without a look?"),
        Text("The cell at `end` serves as the gap after the block."),
    ],
    wrong=[
        (
            lambda clue, known: count(clue, known.replace("#", "?")),
            Text("Every filled cell has to be covered by a block."),
        )
    ],
)
def count_ways(clue: list[int], known: str) -> int:
    """The number of placements. || Le nombre de placements."""
    cells = known + "."
    ways = [[0] * (len(cells) + 1) for _ in range(len(clue) + 1)]
    ways[len(clue)][len(cells)] = 1
    for i in reversed(range(len(cells))):
        for j in range(len(clue) + 1):
            if cells[i] != "#":
                ways[j][i] += ways[j][i + 1]
            if j < len(clue):
                end = i + clue[j]
                if end < len(cells) and "." not in cells[i:end] and cells[end] != "#":
                    ways[j][i] += ways[j + 1][end + 1]
    return ways[0][0]


@given
def can_start(block: int, cells: str, i: int) -> bool:
    return i + block < len(cells) and "." not in cells[i : i + block] and cells[i + block] != "#"


@given
def table(clue: list[int], known: str) -> list[list[int]]:
    """The table of the lesson. || Le tableau de la leçon."""
    cells = known + "."
    ways = [[0] * (len(cells) + 1) for _ in range(len(clue) + 1)]
    ways[len(clue)][len(cells)] = 1
    for i in reversed(range(len(cells))):
        for j in range(len(clue) + 1):
            if cells[i] != "#":
                ways[j][i] += ways[j][i + 1]
            if j < len(clue) and can_start(clue[j], cells, i):
                ways[j][i] += ways[j + 1][i + clue[j] + 1]
    return ways


@function(
    _with_a_long_one,
    without=LINE_SOLVER,
    show=lambda votes, clue, known: show_placements(clue, known, 6),
    hints=[
        Text("`table(clue, known)[0][0]` counts placements. Change `known` before you call it."),
        Text("A cell that is known to be empty gets no vote: do not write over its cross."),
    ],
    wrong=[
        (
            lambda clue, known: [
                count(clue, known[:i] + "#" + known[i + 1 :]) for i in range(len(known))
            ],
            Text("A cell that is known to be empty gets no vote: do not write over its cross."),
        )
    ],
    why=Text("A cell is forced when it gets all the votes, or none. A large majority is a guess."),
)
def votes(clue: list[int], known: str) -> list[int]:
    """How many placements fill each cell. || Combien de placements noircissent chaque case."""
    return [
        0 if symbol == "." else table(clue, known[:i] + "#" + known[i + 1 :])[0][0]
        for i, symbol in enumerate(known)
    ]


def _numbered(rng: Random) -> Iterator[tuple[list[int], str, int]]:
    for clue, known in _with_a_long_one(rng):
        yield clue, known, rng.randrange(count(clue, known))


@function(
    _numbered,
    without=[placements],
    show=lambda line, clue, known, n: show_line(clue, known, line),
    hints=[
        Text("Walk through the table from its top left corner, choosing one case at each cell."),
        Text(
            "If block `j` can start at `i`, the first `ways[j + 1][i + clue[j] + 1]` placements do "
            "so. Take that branch if `n` is smaller; otherwise subtract, and leave the cell empty."
        ),
    ],
    wrong=[
        (
            lambda clue, known, n: drawn(clue, (extremes(clue, known) or ((),))[0], len(known)),
            Text("That is always placement 0, the leftmost."),
        )
    ],
    why=Text("With a random `n`, you can now draw a placement fairly, without listing any."),
)
def nth(clue: list[int], known: str, n: int) -> str:
    """Placement number n, from 0. || Le placement numéro n, à partir de 0."""
    cells, ways = known + ".", table(clue, known)
    line, j = "", 0
    while len(line) < len(cells):
        i, here = len(line), 0
        if j < len(clue) and can_start(clue[j], cells, i):
            here = ways[j + 1][i + clue[j] + 1]
        if n < here:
            line, j = line + "#" * clue[j] + ".", j + 1
        else:
            line, n = line + ".", n - here
    return line[:-1]
