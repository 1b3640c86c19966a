"""Exercises of lesson 03: extreme placements."""

from collections.abc import Iterator
from math import comb
from random import Random
from typing import Any

from puzzlelib.course.exercises import Exercise, example, function, grid, question
from puzzlelib.course.exercises.spelling import symbols
from puzzlelib.course.figures.nonogram import show_extremes, show_line, show_placements
from puzzlelib.model import Text
from puzzlelib.puzzles.nonogram import Nonogram, clue_of, count, drawn, extremes, forced, placements
from puzzlelib.support.shapes import Drawing

LINE_SOLVER = [count, extremes, forced, placements]


def as_line(answer: Any) -> str:
    """A line in `#`, `.` and `?`. Where `x` is the cross and no `?` is used, a dot is open."""
    line = symbols(answer).replace("_", "?").replace("1", "#").replace("0", "x")
    if "x" in line and "?" not in line:
        line = line.replace(".", "?")
    return line.replace("x", ".")


def line_to_finish(clue: list[int], known: str, **options: Any) -> Exercise:
    """An exercise whose answer is a line with all that is forced in it."""
    truth = forced(clue, known) or known
    named: dict[str, Text] = dict(wrong for wrong in options["wrong"] if isinstance(wrong, tuple))

    def judge(answer: Any) -> bool | Text:
        line = as_line(answer)
        if len(line) != len(known) or set(line) - set("#.?"):
            return Text("Write {n} symbols between quotes, each `#`, `.` or `?`.", n=len(known))
        if line == truth or line in named:
            return line == truth or named[line]
        for i, (theirs, true) in enumerate(zip(line, truth), 1):
            if theirs not in ("?", true):
                return Text("What you wrote in cell {i} does not follow from the clue.", i=i)
        if any(theirs == "?" != given for theirs, given in zip(line, known)):
            return Text("Copy the cells that were already known, too.")
        return Text("All that you marked is right, but something is still missing.")

    def show(answer: str) -> Drawing:
        return show_line(clue, known, as_line(answer)[: len(known)])

    return example(truth, judge, show=show, starter='"..."', **options)


seven = line_to_finish(
    [7],
    "??????????",
    hints=[
        Text("Draw the block pushed to the left, and under it the block pushed to the right."),
        Text("The slack is 10 − 7 = 3. The block keeps 7 − 3 cells."),
    ],
    wrong=[
        ("...####...", Text("The ends are not known to be empty: the block may still cover them.")),
        ("??######??", Text("That would be a block of 8. This one can slide by three cells.")),
        "???####??",
        "???###????",
        "#??####???",
    ],
    why=Text("The block covers cells 1 to 7 on the left and 4 to 10 on the right."),
)

MUSHROOM = ".####..\n######.\n######.\n..##...\n..##...\n.######"

picture = grid(
    Nonogram.from_picture(MUSHROOM),
    hints=[
        Text("Two columns have no slack at all. Cross out the rest of any finished row."),
        Text("Each row with the clue 6 has a slack of 1, so it keeps five cells."),
    ],
    wrong=[MUSHROOM.replace(".####..", "..####.")],
)

how_many = question(
    6,
    hints=[
        Text("Put the 3 at the far left, and slide the 2. Then move the 3 by one cell."),
        Text("With the 3 at the far left, the 2 has three places."),
    ],
    wrong=[
        (3, Text("The blocks do not have to slide together: the gap between them can grow.")),
        (10, Text("Two blocks may not touch.")),
    ],
    why=Text("The 2 has three places, then two, then one, as the 3 moves to the right."),
)

pinned = line_to_finish(
    [4, 2],
    "?#?????#??",
    hints=[
        Text("Which block owns each of the two filled cells?"),
        Text("The 4 starts in cell 1 or 2, and the 2 in cell 7 or 8. What does neither reach?"),
    ],
    wrong=[
        ("?###???#??", Text("The filled cells are right. Now cross out what no block reaches.")),
        ("####..?#?.", Text("The filled cell is not on the edge: the 4 may start in cell 2.")),
    ],
    why=Text("The 4 reaches cells 1 to 5 and the 2 cells 7 to 9, so cells 6 and 10 are empty."),
)


def _fools_the_careless(answer: tuple[list[int], int]) -> bool | Text:
    if len(answer) != 2 or not isinstance(answer[0], list):
        return Text("Give the clue and then the length, as in `([3, 1], 6)`.")
    clue, length = answer
    if not 1 <= length <= 9:
        return Text("Use a line of 1 to 9 cells.")
    both, truth = extremes(clue, "?" * length), forced(clue, "?" * length)
    if both is None or truth is None:
        return Text("This clue does not fit in this line.")
    left, right = (drawn(clue, placement, length) for placement in both)
    fooled = any(a == b == "#" != sure for a, b, sure in zip(left, right, truth))
    return fooled or Text("Here, every cell that is covered in both extremes really is forced.")


trap = example(
    ([1, 1], 5),
    _fools_the_careless,
    starter="([..., ...], ...)",
    show=lambda answer: show_extremes(answer[0], "?" * min(answer[1], 30)),
    hints=[
        Text("You need two blocks, so that one can take the place of the other."),
        Text("Try `1 1`. How long must the line be for A, pushed right, to land where B was?"),
    ],
    wrong=[[1, 1], ([3, 1], 6), ([3], 5), ([1, 1], 4), ([2, 1, 3], 10)],
    why=Text("Two different blocks cover that cell, and in between there is a gap."),
)


def _finished_lines(rng: Random) -> Iterator[str]:
    for _ in range(60):
        yield "".join(rng.choices("#.", k=rng.randint(1, 10)))


def _forgets_the_end(line: str) -> list[int]:
    """The clue of a finished line. || L'indice d'une rangée terminée."""
    clue, run = [], 0
    for cell in line:
        if cell == "#":
            run += 1
        elif run > 0:
            clue.append(run)
            run = 0
    return clue


@function(
    _finished_lines,
    starter=_forgets_the_end,
    show=lambda clue, line: show_line(clue, line),
    hints=[
        Text("A block is recorded when an empty cell follows it. Does one always follow?"),
        Text("Add an empty cell at the end of the line before the loop."),
    ],
    wrong=[
        (
            lambda line: [*_forgets_the_end(line), len(line) - len(line.rstrip("#"))],
            Text("When the line ends with an empty cell, you add a block of length 0."),
        )
    ],
)
def read_clue(line: str) -> list[int]:
    """The clue of a finished line. || L'indice d'une rangée terminée."""
    clue, run = [], 0
    for cell in line + ".":
        if cell == "#":
            run += 1
        elif run > 0:
            clue.append(run)
            run = 0
    return clue


def _blank_lines(rng: Random) -> Iterator[tuple[list[int], int]]:
    yield [1, 1], 5
    for _ in range(80):
        clue = [rng.randint(1, 5) for _ in range(rng.randint(1, 3))]
        yield clue, sum(clue) + len(clue) + rng.randint(0, 3)


def _any_block(clue: list[int], length: int) -> str:
    left, right = (drawn(clue, one, length) for one in extremes(clue, "?" * length) or ())
    return "".join("#" if a == b == "#" else "?" for a, b in zip(left, right))


@function(
    lambda rng: [*_blank_lines(rng), ([1] * 9 + [20], 54)],  # Too many placements to list.
    deduction=True,
    without=LINE_SOLVER,
    show=lambda line, clue, length: show_line(clue, "?" * length, line),
    hints=[
        Text("Work out the slack first. Then walk along the leftmost placement."),
        Text("A block that starts at `start` keeps `range(start + slack, start + block)`."),
    ],
    wrong=[(_any_block, Text("It has to be the same block that covers the cell both times."))],
)
def overlap(clue: list[int], length: int) -> str:
    """What is forced on a blank line. || Ce qui est forcé sur une rangée vierge."""
    slack = length - (sum(clue) + len(clue) - 1)
    line, start = ["?"] * length, 0
    for block in clue:
        for i in range(start + slack, start + block):
            line[i] = "#"
        start += block + 1
    return "".join(line)


def _begun_lines(rng: Random) -> Iterator[tuple[list[int], str]]:
    for _ in range(120):
        line = "." * rng.randint(0, 2) + "#" + "".join(rng.choices("#.", k=rng.randint(0, 7)))
        shown = rng.randint(0, line.index("#") + 1)
        yield list(clue_of(line)), line[:shown].ljust(len(line), "?")


def _no_cross(clue: list[int], known: str) -> str:
    start = len(known) - len(known.lstrip("."))
    if known[start] != "#":
        return known
    return known[:start] + "#" * clue[0] + known[start + clue[0] :]


@function(
    _begun_lines,
    deduction=forced,
    show=lambda line, clue, known: show_line(clue, known, line),
    hints=[
        Text("Find the first cell that is not a cross. If it is open, there is nothing to do."),
        Text("The block may end at the edge: then there is no cell left to cross out."),
    ],
    wrong=[(_no_cross, Text("The block is drawn, but not closed: cross out the cell after it."))],
)
def anchor(clue: list[int], known: str) -> str:
    """The line with its anchored block drawn. || La rangée, son bloc ancré une fois tracé."""
    start = len(known) - len(known.lstrip("."))
    if known[start] != "#":
        return known
    line = known[:start] + "#" * clue[0] + "." + known[start + clue[0] + 1 :]
    return line[: len(known)]


@function(
    lambda rng: [*_blank_lines(rng), ([2, 2], 5), ([1] * 12, 60), ([3, 1, 4, 1, 5, 9, 2, 6], 100)],
    without=LINE_SOLVER,
    show=lambda n, clue, length: show_placements(clue, "?" * length, 6),
    hints=[
        Text("Only two numbers matter: the number of blocks, and the slack."),
        Text(
            "Glue each gap to the block before it. A placement is a queue of blocks and spare "
            "cells: in how many orders can they stand? `math.comb` counts choices."
        ),
    ],
    wrong=[
        (
            lambda clue, length: length - sum(clue) - len(clue) + 2,
            Text("That is right for one block. Several blocks can slide apart."),
        )
    ],
    why=Text("With k blocks and a slack of s, choose which k of the k + s places hold blocks."),
)
def count_blank(clue: list[int], length: int) -> int:
    """Placements on a blank line. || Les placements sur une rangée vierge."""
    slack = length - (sum(clue) + len(clue) - 1)
    return comb(len(clue) + slack, len(clue))
