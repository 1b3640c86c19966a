"""Activities of lesson 03: extreme placements."""

from puzzlelib.course.activities import cells, number
from puzzlelib.course.exercises import function
from puzzlelib.course.figures.nonogram import show_extremes, show_line, show_placements
from puzzlelib.model import Text
from puzzlelib.puzzles.nonogram import count, forced

BLANK, PINNED = "??????????", "????#?????"


def _sure(clue: list[int], known: str, symbol: str) -> list[int]:
    return [n for n, found in enumerate(forced(clue, known) or "", 1) if found == symbol]


eight = cells(
    Text("The clue 8 leaves some room. Choose the cells that are filled wherever the block lies."),
    ([8], BLANK),
    lambda: _sure([8], BLANK, "#"),
    Text(
        "There are three placements, and cells 3 to 8 are filled in each. We still do not "
        "know where the block is, yet six of its cells are certain."
    ),
    reveal=lambda: show_placements([8], BLANK),
)

crowd = number(
    Text("With that same slack, how many placements has 2 1 3 in ten cells?"),
    lambda: count([2, 1, 3], BLANK),
    Text(
        "The blocks need not slide together. If the first starts in cell 1, the other two "
        "can lie in 6 ways; in cell 2, in 3 ways; in cell 3, in only 1."
    ),
    shown=lambda: show_line([2, 1, 3], BLANK),
)

shortcut = cells(
    Text("Now in your head: which cells does the clue 3 4 force to be filled?"),
    ([3, 4], BLANK),
    lambda: _sure([3, 4], BLANK, "#"),
    Text(
        "The slack is 2, so the 3 keeps one cell and the 4 keeps two. Cell 5 is the trap: "
        "two different blocks cover it."
    ),
    reveal=lambda: show_extremes([3, 4], BLANK),
)

crosses = cells(
    Text("The same line also gives crosses. Choose the cells that are surely empty."),
    ([2, 1, 3], PINNED),
    lambda: _sure([2, 1, 3], PINNED, "."),
    Text(
        "Only B can cover cell 5. Then A stays within cells 1 to 3, and C within cells 7 "
        "to 10. No block ever gets to cell 4 or cell 6."
    ),
    reveal=lambda: show_line([2, 1, 3], PINNED, forced([2, 1, 3], PINNED) or PINNED),
)


@function(
    [
        (block, left, left + slack)
        for block in range(1, 7)
        for left in range(3)
        for slack in range(5)
    ],
    any_order=True,
    starter='''def both_times(block, left, right):
    """The cells covered from both starts. || Les cases couvertes dans les deux positions."""
    first = ...  # the first of these cells || la première de ces cases
    stop = ...  # the cell just after the last || la case qui suit la dernière
    return ...
''',
    hints=[
        Text(
            "Pushed left, the block covers `range(left, left + block)`. What does it cover "
            "when pushed right?"
        ),
        Text(
            "The shared cells begin where the right copy begins, and end where the left copy "
            "ends. Return `list(range(first, stop))`."
        ),
    ],
    wrong=[
        (
            lambda block, left, right: list(range(left, right + block)),
            Text("That is all that the block can reach. Keep only what it covers both times."),
        ),
        (
            lambda block, left, right: list(range(right, left + block + 1)),
            Text("One cell too many: `left + block` is already past the block."),
        ),
        (
            lambda block, left, right: list(range(right, left + block - 1)),
            Text("One cell is missing: `range` already stops before its second number."),
        ),
    ],
    why=Text(
        "If the block slides by its own length or more, the range is empty: no test is needed."
    ),
)
def both_times(block: int, left: int, right: int) -> list[int]:
    """The cells covered from both starts. || Les cases couvertes dans les deux positions."""
    first = right
    stop = left + block
    return list(range(first, stop))
