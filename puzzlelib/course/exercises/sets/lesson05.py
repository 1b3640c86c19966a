"""Exercises of lesson 05: ambiguity, edge logic and probing."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice, product
from random import Random
from typing import Any

import puzzlelib as pz
from puzzlelib.course.exercises import example, function, given, grid, question
from puzzlelib.model import Text
from puzzlelib.puzzles.nonogram import Nonogram, clue_of, forced
from puzzlelib.puzzles.nonogram.puzzle import Clue, read_picture
from puzzlelib.puzzles.nonogram.retouching import flipped
from puzzlelib.puzzles.nonogram.solver import left_open
from puzzlelib.support.shapes import Drawing

BOW = ["##...", "##...", "..#..", "...##", "...##"]
DIAMOND = ["..#..", ".#.#.", "#...#", ".#.#.", "..#.."]
LARGE = ["#######", "#.....#", "#.#...#", "#...#.#", "#.....#", "#######"]  # Too large to list.
EDGE = Nonogram.from_picture([".###..", ".#.#..", "#..###", "#...##"])


def shown(picture: Any) -> Drawing:
    """A picture with its clues."""
    return pz.picture(pz.position(Nonogram.from_picture(picture), read_picture(picture)))


all_ones = question(
    6,
    hints=[Text("Choose the filled cell of row 1. How many columns are left for row 2?")],
    wrong=[
        (2, Text("The two diagonals work, but they are not the only solutions.")),
        (27, Text("Two rows may not use the same column.")),
    ],
    why=Text("Three choices, then two, then one. On an n×n grid there would be n! solutions."),
)


def _is_a_twin(picture: str) -> bool | Text:
    if read_picture(picture) == read_picture(BOW):
        return Text("This is the picture that you were given. Find another one.")
    same_clues = Nonogram.from_picture(picture) == Nonogram.from_picture(BOW)
    return same_clues or Text("This picture has other clues: compare them with those above.")


twin = example(
    "...##\n...##\n..#..\n##...\n##...",
    _is_a_twin,
    starter='"""\n...\n"""',
    show=shown,
    hints=[Text("The clues read the same from right to left. Does the picture?")],
    wrong=["\n".join(BOW), "##...\n##...\n...#.\n...##\n...##"],
    why=Text("When the clues are symmetric and the picture is not, its mirror image fits too."),
)

edge_start = question(
    2,
    hints=[
        Text("Under a filled cell of row 1, a column that starts with 1 has an empty cell."),
        Text("For each of the four starts, write the three cells printed on row 2."),
    ],
    wrong=[
        (1, Text("Columns 1 and 2 would print two filled cells side by side on row 2.")),
        (3, Text("Columns 4 and 5 would print two filled cells side by side on row 2.")),
    ],
    why=Text("Only columns 2 to 4 print `#.#`. Every other start prints a run that is too long."),
)

hard_grid = grid(
    Nonogram.from_picture([".#...#", "..###.", ".....#", "#.##..", "####.."]),
    hints=[
        Text("Do all that line logic allows. Then suppose a cell, and follow it for three steps."),
        Text("The Hint button of the grid above works from your own position."),
    ],
    wrong=["#....#\n..###.\n.....#\n#.##..\n####.."],
)


def _retouched(cell: tuple[int, int]) -> Nonogram:
    return Nonogram.from_picture(flipped(read_picture(DIAMOND), [cell]))


def _makes_it_fair(cell: tuple[int, int]) -> bool | Text:
    if len(cell) != 2:
        return Text("Give one cell, as `(row, column)`.")
    if not all(0 <= i < len(DIAMOND) for i in cell):
        return Text("Rows and columns are numbered from 0 to 4 here.")
    fair = pz.solve(_retouched(cell)).status == "unique"
    return fair or Text("With this cell flipped, there are still several solutions. Here are two.")


retouch = example(
    (2, 2),
    _makes_it_fair,
    starter="(..., ...)",
    show=lambda cell: pz.side_by_side(*pz.solve(_retouched(cell)).solutions),
    hints=[Text("Lines with no slack are your friends. Which flip makes two of them at once?")],
    wrong=[(0, 0), (3, 3), (5, 5)],
    why=Text("The middle row and the middle column become `1 1 1`, an exact fit."),
)


@given
def sweep(rows: tuple[Clue, ...], columns: tuple[Clue, ...], grid: list[str]) -> list[str] | None:
    """Line logic, or None if a line breaks. || La logique des rangées, ou None en cas d'échec."""
    before = None
    while grid != before:
        before = grid
        for clues in (rows, columns):
            lines = [forced(clue, line) or "" for clue, line in zip(clues, grid)]
            if "" in lines:
                return None
            grid = ["".join(crossing) for crossing in zip(*lines)]
    return grid


@given
def put(grid: list[str], r: int, c: int, symbol: str) -> list[str]:
    return grid[:r] + [grid[r][:c] + symbol + grid[r][c + 1 :]] + grid[r + 1 :]


def _small_puzzles(rng: Random) -> Iterator[Nonogram]:
    yield Nonogram.from_picture("#.\n.#")
    yield Nonogram.from_picture("#..\n.#.\n..#")
    yield Nonogram.from_picture("##..\n##..\n..##\n...#")
    for _ in range(28):
        height, width = rng.randint(2, 4), rng.randint(2, 4)
        yield Nonogram.from_picture([rng.choices("#..", k=width) for _ in range(height)])


def _cells_to_probe(rng: Random) -> Iterator[tuple[Nonogram, int, int]]:
    for puzzle in _small_puzzles(rng):
        yield puzzle, *rng.choice(puzzle.cells)


def _truth(puzzle: Nonogram, r: int, c: int) -> str:
    values = {".#"[solution[r, c] == 1] for solution in pz.solutions(puzzle)}
    return values.pop() if len(values) == 1 else "?"


def _show_probe(symbol: str, puzzle: Nonogram, r: int, c: int) -> Drawing:
    known = {(r, c): {"#": 1, ".": 0, "?": None}[symbol]}
    return pz.picture(pz.position(puzzle, known), highlight=[(r, c)])


def _gambles(puzzle: Nonogram, r: int, c: int) -> str:
    """What probing proves of a cell. || Ce que le sondage prouve d'une case."""
    blank = ["?" * puzzle.width] * puzzle.height
    if sweep(puzzle.rows, puzzle.columns, put(blank, r, c, "#")) is None:
        return "."
    return "#"


@function(
    _cells_to_probe,
    starter=_gambles,
    deduction=_truth,
    show=_show_probe,
    hints=[
        Text("What does a supposition prove when nothing breaks?"),
        Text("To prove that a cell is filled, suppose that it is empty."),
    ],
    wrong=[
        (
            lambda puzzle, r, c: _gambles(puzzle, r, c).replace("#", "?"),
            Text("You no longer guess. Now probe the other value too."),
        )
    ],
)
def verdict(puzzle: Nonogram, r: int, c: int) -> str:
    """What probing proves of a cell. || Ce que le sondage prouve d'une case."""
    blank = ["?" * puzzle.width] * puzzle.height
    if sweep(puzzle.rows, puzzle.columns, put(blank, r, c, "#")) is None:
        return "."
    if sweep(puzzle.rows, puzzle.columns, put(blank, r, c, ".")) is None:
        return "#"
    return "?"


def _different_clues(height: int, width: int) -> int:
    pictures = product(product("#.", repeat=width), repeat=height)
    return len({(*map(clue_of, rows), *map(clue_of, zip(*rows))) for rows in pictures})


@function(
    [(1, 1), (1, 3), (2, 2), (2, 3), (3, 2), (2, 4), (3, 3)],
    hints=[
        Text(
            '`product("#.", repeat=width)` gives every row, and a `product` of rows every picture.'
        ),
        Text("Count the pictures of each set of clues with a `Counter`. Its keys must be tuples."),
    ],
    wrong=[(_different_clues, Text("Clues that two pictures share must not be counted at all."))],
)
def count_fair(height: int, width: int) -> int:
    """The number of fair pictures. || Le nombre de dessins bien posés."""
    pictures = product(product("#.", repeat=width), repeat=height)
    seen = Counter((*map(clue_of, rows), *map(clue_of, zip(*rows))) for rows in pictures)
    return sum(times == 1 for times in seen.values())


def _fair_and_silent(picture: str) -> bool | Text:
    puzzle = Nonogram.from_picture(picture)
    if max(puzzle.height, puzzle.width) > 6:
        return Text("Use at most six rows and six columns.")
    if pz.solve(puzzle).status != "unique":
        return Text("These clues have several solutions.")
    silent = len(left_open(puzzle)) == len(puzzle.cells)
    return silent or Text("This puzzle is fair, but line logic finds at least one of its cells.")


silent = example(
    "##..\n##..\n..##\n...#",
    _fair_and_silent,
    starter='"""\n...\n"""',
    show=shown,
    hints=[
        Text("In every line, the slack must be at least as large as the longest block."),
        Text("On a 4×4 grid, that leaves the clues `1`, `2` and `1 1`. Try a square in a corner."),
    ],
    wrong=["#.\n.#", "##\n#."],
    why=Text("No line has anything to say, and yet together they allow a single picture."),
)


@function(
    lambda rng: [
        *_small_puzzles(rng),
        Nonogram(((1,), (), (1,)), ((2,), (), ())),
        Nonogram.from_picture(LARGE),
    ],
    using=["sweep"],
    without=[pz.solve, pz.solutions],
    budget=3_000_000,
    hints=[
        Text("Sweep. A broken grid has no solution, and a full grid has one."),
        Text(
            "Otherwise take an open cell, and add up the counts with it filled and with it empty."
        ),
    ],
    wrong=[
        (
            lambda puzzle: len(list(islice(pz.solutions(puzzle), 2))),
            Text("Do not stop at two solutions: count them all."),
        )
    ],
    why=Text("This is backtracking. Unlike probing, it always reaches a verdict, given time."),
)
def count_solutions(puzzle: Nonogram) -> int:
    """The number of solutions. || Le nombre de solutions."""

    def count_from(start: list[str]) -> int:
        grid = sweep(puzzle.rows, puzzle.columns, start)
        if grid is None:
            return 0
        for r, c in puzzle.cells:
            if grid[r][c] == "?":
                return count_from(put(grid, r, c, "#")) + count_from(put(grid, r, c, "."))
        return 1

    return count_from(["?" * puzzle.width] * puzzle.height)
