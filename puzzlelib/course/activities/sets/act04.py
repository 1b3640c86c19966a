"""Activities of lesson 04: the complete line solver."""

from collections.abc import Iterator
from random import Random

from puzzlelib.course.activities import cells, choice, number
from puzzlelib.course.exercises import function, given
from puzzlelib.course.figures.nonogram import show_extremes, show_placements, show_table
from puzzlelib.model import Text
from puzzlelib.puzzles.nonogram import clue_of, count, forced


def _forced_cells(clue: list[int], known: str) -> list[int]:
    return [n for n, (a, b) in enumerate(zip(known, forced(clue, known) or ""), 1) if a != b]


def _table(clue: list[int], known: str) -> list[list[int]]:
    """The lesson's table, with its columns for the added empty cell."""
    return [
        [count(clue[j:], known[i:]) for i in range(len(known) + 2)] for j in range(len(clue) + 1)
    ]


middle = cells(
    Text(
        "The clue is 1 1 and the middle cell is filled. Click every open cell of which "
        "you are sure, filled or empty."
    ),
    ([1, 1], "??#??"),
    lambda: _forced_cells([1, 1], "??#??"),
    Text(
        "Cells 2 and 4 are empty. The filled cell belongs to A or to B, and in both cases "
        "it is a whole block."
    ),
    Text(
        "The extremes find nothing: no block covers the same cell twice, and every cell "
        "is within some block's reach."
    ),
    reveal=lambda: show_extremes([1, 1], "??#??"),
)

no_pattern = cells(
    Text("One open cell is forced all the same. Sketch the placements on paper, then click it."),
    ([1, 2], "??#???"),
    lambda: _forced_cells([1, 2], "??#???"),
    Text(
        "There are only two placements. Cell 2 is empty in both, and they disagree on "
        "every other open cell."
    ),
    reveal=lambda: show_placements([1, 2], "??#???"),
)

how_many = choice(
    Text("Ten blocks of 1 in a blank line of 30 cells: about how many placements?"),
    ["300", Text("3,000"), Text("30,000"), Text("300,000")],
    lambda: len(str(count([1] * 10, "?" * 30))) - 3,
    Text("There are 352,716, for one line of a puzzle that would fit in a magazine."),
)

_FIFTH = [2, 1, 3], "????#?????"
bottom_row = number(
    Text(
        "Now suppose that the fifth cell (i = 4) is filled. How many entries of the "
        "bottom row drop from 1 to 0?"
    ),
    lambda: _table(*_FIFTH)[-1].count(0),
    Text(
        "The bottom row has no block left to cover the filled cell. So the entries from i "
        "= 0 to i = 4, whose cells include it, drop to 0."
    ),
    Text("The change climbs through the table, and the corner falls from 10 to 4."),
    reveal=lambda: show_table(*_FIFTH, _table(*_FIFTH)),
)


@given
def can_start(block: int, cells: str, i: int) -> bool:
    return i + block < len(cells) and "." not in cells[i : i + block] and cells[i + block] != "#"


def _entries(rng: Random) -> Iterator[tuple[list[list[int]], int, str, int, int]]:
    for _ in range(150):
        line = rng.choices("#..", k=rng.randint(2, 8))
        known = "".join(x if rng.random() < 0.25 else "?" for x in line)
        if clue := list(clue_of(line)):
            j, i = rng.randrange(len(clue)), rng.randrange(len(known) // 2)
            ways = _table(clue, known)
            for row in ways:  # not worked out yet
                row[: i + 1] = [0] * (i + 1)
            yield ways, clue[j], known + ".", j, i


@function(
    _entries,
    starter='''def one_entry(ways, block, cells, j, i):
    """The value of ways[j][i]. || La valeur de ways[j][i]."""
    skip = ...  # cell i stays empty || la case i reste vide
    start = ...  # the block starts in cell i || le bloc commence à la case i
    return ...''',
    hints=[
        Text("In the table that you filled in, where were the blue entry and the orange one?"),
        Text(
            "A case counts 0 when the known cells forbid it: look at `cells[i]`, and call "
            "`can_start(block, cells, i)`."
        ),
        Text("After the block and its gap, the next free cell is `i + block + 1`, in row `j + 1`."),
    ],
    wrong=[
        (
            lambda ways, block, cells, j, i: (
                ways[j][i + 1] + (ways[j + 1][i + block + 1] if can_start(block, cells, i) else 0)
            ),
            Text("A filled cell cannot stay empty: that case then counts 0."),
        ),
        (
            lambda ways, block, cells, j, i: (
                (ways[j][i + 1] if cells[i] != "#" else 0)
                + (ways[j + 1][i + block] if can_start(block, cells, i) else 0)
            ),
            Text("The block also uses up the gap that follows it."),
        ),
    ],
    why=Text("That is the whole method. Two loops will now apply it to every entry."),
)
def one_entry(ways: list[list[int]], block: int, cells: str, j: int, i: int) -> int:
    """The value of ways[j][i]. || La valeur de ways[j][i]."""
    skip = ways[j][i + 1] if cells[i] != "#" else 0
    start = ways[j + 1][i + block + 1] if can_start(block, cells, i) else 0
    return skip + start
