"""Exercises of lesson 07: the rule of Fillomino, six techniques, flood fill and polyominoes."""

from collections.abc import Iterable, Iterator
from random import Random

from puzzlelib.api import check, solutions
from puzzlelib.course.exercises import example, function, given, grid, question
from puzzlelib.course.figures.fillomino import board, gallery, numbers, shown
from puzzlelib.model import Cell, Text
from puzzlelib.puzzles.fillomino import Fillomino

Grid = dict[Cell, int]

corridors = grid(
    "fillomino\n. . . . 2\n8 1 4 . 3\n. 8 8 . 6\n. . 8 . .\n1 8 6 . 6",
    hints=[
        Text("The 2 in the corner has only one possible partner."),
        Text("Each time you write a number, look at the regions beside it: one has lost an exit."),
    ],
    wrong=["4 4 4 2 2\n8 1 4 3 3\n8 8 8 6 6\n8 8 8 6 6\n1 8 6 6 6"],
)

marked = question(
    [1, 3, 4],
    hints=[
        Text("In A and B the cell is surrounded. Can it be a 1? Which neighbours can it join?"),
        Text("In C, count the room of the 4."),
    ],
    wrong=[
        ([3, 3, 4], Text("In A, a 3 would join the two groups of 3s. Count the cells.")),
        ([1, 1, 4], Text("In B, the marked cell touches a 1.")),
        ([2, 3, 4], Text("In A, the marked cell touches a finished 2.")),
        ([1, 3, 3], Text("A and B are right. In C, can the 4 do without the marked cell?")),
    ],
    why=Text(
        "In A the merge would be too large, which leaves a 1. In B the cell cannot be a 1, and "
        "only the 3s can take it. In C the 4 has exactly enough room."
    ),
    starter="[..., ..., ...]",
)

strip = question(
    lambda: len(list(solutions(board(". . . . .")))),
    hints=[
        Text("Write 5 as a sum, in which order matters and no two neighbouring terms are equal."),
        Text("Count the ways with one region, then with two, then with three."),
    ],
    wrong=[
        (16, Text("Two regions of the same size cannot touch.")),
        (5, Text("There are more. Did you try three regions?")),
        6,
    ],
    why=Text("They are 5, 1 + 4, 4 + 1, 2 + 3, 3 + 2, 1 + 3 + 1 and 2 + 1 + 2."),
)

vineyard = grid(
    "fillomino\n3 . 3 8 8 1\n. . 8 . . .\n. . 8 1 . 1\n. 7 . 6 . .\n4 2 2 . . .\n. . . 3 3 3",
    hints=[
        Text("The 3 at r1c3 has a single exit. Then count the room of the 7."),
        Text("A cell squeezed between two 1s cannot be a 1."),
    ],
    wrong=["3 3 3 8 8 1\n7 7 8 8 8 1\n7 7 8 1 8 1\n7 7 7 6 6 6\n4 2 2 6 6 6\n4 4 4 3 3 3"],
)


def has_twins(text: str) -> bool | Text:
    filled = Fillomino.read(text)
    if (filled.height, filled.width) != (3, 3):
        return Text("Keep three rows of three numbers.")
    if broken := check(filled, None):
        return Text("Not yet. {verdict}", verdict=broken[0].text)
    return list(filled.givens().values()).count(3) == 6 or Text(
        "This grid is valid, but it does not have two regions of 3."
    )


twins = example(
    "\n3 3 3\n2 2 1\n3 3 3\n",
    has_twins,
    hints=[Text("The three other cells must keep the two regions apart.")],
    wrong=["3 3 3\n3 3 3\n2 2 1", "3 3 3\n6 6 6\n6 6 6", "3 3 1\n3 1 3\n1 3 ."],
    why=Text("A diagonal of 1s works, as does a middle row: corners do not count as touching."),
    show=Fillomino.read,
    starter='"""\n. . .\n. . .\n. . .\n"""',
)


@given
def neighbours(grid: Grid, cell: Cell) -> list[Cell]:
    r, c = cell
    return [other for other in [(r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)] if other in grid]


@given
def region(grid: Grid, start: Cell) -> list[Cell]:
    found = [start]
    for cell in found:
        for other in neighbours(grid, cell):
            if grid[other] == grid[start] and other not in found:
                found.append(other)
    return found


def random_grid(rng: Random, values: list[int]) -> Grid:
    height, width = rng.randint(1, 4), rng.randint(2, 4)
    return {(r, c): rng.choice(values) for r in range(height) for c in range(width)}


def solved_grids(rng: Random) -> Iterator[Grid]:
    every = [numbers(solution) for solution in solutions(board(". . . / . . ."))]
    yield from [numbers("1"), numbers("2 2"), numbers("1 2 2 1"), *every]
    yield numbers("3 3 1 2 / 3 1 3 2 / 1 3 3 1")


@function(
    solved_grids,
    hints=[Text("Keep a set of the cells already seen, and flood from each cell that is not.")],
    wrong=[
        (lambda grid: len(set(grid.values())), Text("Two regions may have the same size.")),
        lambda grid: len(grid),
    ],
    why=Text("It can even be done without a flood fill: add up 1/n over all the cells. Why?"),
    show=lambda result, grid: shown(grid, caption=str(result)),
)
def count_regions(grid: Grid) -> int:
    """The number of regions in a solved grid. || Le nombre de régions d'une grille résolue."""
    seen: set[Cell] = set()
    count = 0
    for cell in grid:
        if cell not in seen:
            seen.update(region(grid, cell))
            count += 1
    return count


def open_cells(rng: Random) -> Iterator[tuple[Grid, Cell, int]]:
    for _ in range(150):
        grid = random_grid(rng, [0, 2, 6, 6, 6])
        cell = rng.choice(list(grid))
        yield {**grid, cell: 0}, cell, 6


def adds_up(grid: Grid, cell: Cell, number: int) -> int:
    size = 1
    for other in neighbours(grid, cell):
        if grid[other] == number:
            size += len(region(grid, other))
    return size


@function(
    open_cells,
    hints=[
        Text("Could two neighbours of the cell belong to the same region?"),
        Text("Collect the cells in a set, so that none is counted twice."),
    ],
    wrong=[adds_up, lambda grid, cell, number: 1],
    why=Text("A region that bends round the cell touches it twice, and was counted twice."),
    starter=adds_up,
    show=lambda result, grid, cell, number: shown(grid, [cell], caption=str(result)),
)
def merged_size(grid: Grid, cell: Cell, number: int) -> int:
    cells = {cell}
    for other in neighbours(grid, cell):
        if grid[other] == number:
            cells.update(region(grid, other))
    return len(cells)


def beside(grid: Grid, cell: Cell) -> set[int]:
    return {1} | {grid[other] for other in neighbours(grid, cell)}


def surrounded(rng: Random) -> Iterator[tuple[Grid, Cell]]:
    """Solved grids with a cell rubbed out, and some others that do not touch it."""
    for solved in list(solved_grids(rng)) * 3:
        cell = rng.choice(list(solved))
        far = [other for other in solved if other not in neighbours(solved, cell)]
        yield {**solved, rng.choice(far): 0, cell: 0}, cell


@function(
    surrounded,
    hints=[
        Text("The candidates are 1 and the numbers of the neighbours."),
        Text("Keep `n` if `merged_size(grid, cell, n) <= n`. This test works for 1 as well."),
    ],
    wrong=[
        (beside, Text("Some of these numbers would make a region too large.")),
        lambda grid, cell: {1},
    ],
    why=Text("Finished region and merge too large turn out to be one and the same test."),
    show=lambda result, grid, cell: shown(grid, [cell], caption=str(result)),
)
def lone_options(grid: Grid, cell: Cell) -> set[int]:
    """The numbers left for a surrounded cell. || Les nombres restant à une case encerclée."""
    candidates = {1} | {grid[other] for other in neighbours(grid, cell)}
    return {n for n in candidates if merged_size(grid, cell, n) <= n}


@given
def in_corner(cells: Iterable[Cell]) -> frozenset[Cell]:
    cells = list(cells)
    top, left = min(r for r, c in cells), min(c for r, c in cells)
    return frozenset((r - top, c - left) for r, c in cells)


def polyominoes(rng: Random) -> Iterator[list[Cell]]:
    for _ in range(80):
        cells = {(0, 0)}
        for _ in range(rng.randint(0, 7)):
            (r, c), (i, j) = rng.choice(sorted(cells)), rng.choice([(0, 1), (1, 0), (0, -1)])
            cells.add((r + i, c + j))
        yield sorted(in_corner(cells))


def turns_only(shape: list[Cell]) -> int:
    turns = [shape]
    for _ in range(3):
        turns.append([(c, -r) for r, c in turns[-1]])
    return len(set(map(in_corner, turns)))


@function(
    polyominoes,
    hints=[
        Text("A quarter turn sends `(r, c)` to `(c, -r)`, and a flip sends it to `(r, -c)`."),
        Text("Put the eight results through `in_corner`, and into a set."),
    ],
    wrong=[(turns_only, Text("A shape can also be flipped over.")), lambda shape: 8],
    why=Text("The five tetrominoes give 1 + 2 + 4 + 4 + 8 = 19 shapes, as in the lesson."),
    show=lambda result, shape: gallery([shape], columns=1),
)
def orientations(shape: list[Cell]) -> int:
    """How many ways it can lie on a grid. || De combien de façons on peut la poser."""
    seen = set()
    for _ in range(4):
        shape = [(c, -r) for r, c in shape]
        seen.add(in_corner(shape))
        seen.add(in_corner([(r, -c) for r, c in shape]))
    return len(seen)
