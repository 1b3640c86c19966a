"""Exercises of lesson 08: bottlenecks, reach, hidden regions and the variants of Fillomino."""

from collections.abc import Iterable, Iterator
from random import Random

from puzzlelib.api import solve
from puzzlelib.course.exercises import example, function, given, grid, question
from puzzlelib.course.figures.fillomino import gallery, shown
from puzzlelib.model import Cell, Position, Text
from puzzlelib.puzzles.fillomino import Fillomino

Grid = dict[Cell, int]

necks = question(
    "BC",
    hints=[
        Text("Block one letter at a time, and count the cells that the 6 can still get to."),
        Text("Six cells are enough, the clue included."),
    ],
    wrong=[
        ("B", Text("B is one, but not the only one.")),
        ("C", Text("C is one, but not the only one.")),
        ("ABC", Text("The 6 can go round A.")),
        ("BCD", Text("Without D, the 6 still finds enough cells.")),
    ],
    why=Text("Without B the 6 finds three cells, and without C four. It can avoid A, or D."),
    starter='"..."',
)

island = grid(
    "fillomino\n3 . . 2 .\n2 1 . 4 4\n. . . . .\n1 . 2 2 4",
    hints=[
        Text("Start with the single exits, at the top left and at the bottom right."),
        Text("Five cells are left that nobody reaches. Which size can r4c2 belong to?"),
    ],
    wrong=["3 3 3 2 2\n2 1 1 4 4\n2 4 4 4 4\n1 4 2 2 4"],
    why=Text("The hidden region has five cells, more than any clue."),
)

straits = grid(
    "fillomino\n. 2 . . . .\n6 5 3 3 . 4\n. . . 9 . 9\n. 6 . . . 9\n. 3 . . . 2\n. 1 . 1 . .",
    hints=[
        Text("The 6 at r2c1 and the 5 at r2c2 are soon down to a single exit each."),
        Text("When you are stuck, block a cell beside the 9s or the 4, and count their room."),
    ],
    wrong=["2 2 3 4 4 4\n6 5 3 3 4 4\n6 5 5 9 9 9\n6 6 5 5 9 9\n6 3 3 9 9 2\n6 1 3 1 9 2"],
)

elbows = grid(
    "fillomino\nno rectangles\n. 9 . . 5\n3 . . . 5\n. . . . .\n. 9 . 5 .\n. 5 9 3 .",
    hints=[
        Text("Start from the bottom row, where the regions have a single exit."),
        Text("No cell can be a 1 or a 2, so a corner must be taken by a neighbour."),
    ],
    wrong=["1 9 9 9 5\n3 3 9 9 5\n3 5 9 5 5\n5 9 9 5 3\n5 5 9 3 3"],
)

fences = grid(
    "fillomino\nborders r1c3|r2c3 r2c1|r3c1 r3c2|r3c3 r3c3|r4c3 r4c4|r4c5 r4c4|r5c4\n"
    ". . 3 . 8\n. 7 . . .\n7 . . . .\n. . . 1 4\n1 . . . .",
    hints=[
        Text("Count the room of the 8, then look for single exits: a given border closes an exit.")
    ],
    wrong=["3 3 3 8 8\n7 7 8 8 8\n7 7 8 8 8\n7 7 1 1 4\n1 7 4 4 4"],
)


def fools_a_cap(text: str) -> bool | Text:
    puzzle = Fillomino.read(text)
    if len(puzzle.cells) > 16 or not 0 < puzzle.largest_clue <= 2:
        return Text("Use at most 16 cells, and only 1s and 2s as clues.")
    verdict = solve(puzzle, budget=100_000)
    if verdict.status != "unique":
        return Text("Not yet. {verdict}", verdict=verdict)
    largest = max(verdict.solutions[0][cell] or 0 for cell in puzzle.cells)
    return largest >= 4 or Text("The solution is unique, but it has no region of 4 or more.")


giant = example(
    "\n1 . 1\n. . .\n2 2 1\n",
    fools_a_cap,
    hints=[
        Text("Draw the large region first, then surround it with finished 1s and 2s."),
        Text("An open cell that touches both a 1 and a finished 2 is neither. Try a T of four."),
    ],
    wrong=["1 .\n. .", "1 . .\n. . .", "4 .\n. ."],
    why=Text("A solver that stops at the largest clue would call this puzzle impossible."),
    show=lambda text: solved_or_not(Fillomino.read(text)),
    starter='"""\n. . .\n. . .\n. . .\n"""',
    budget=5_000_000,
)


def solved_or_not(puzzle: Fillomino) -> Fillomino | Position[Fillomino]:
    return next(iter(solve(puzzle, budget=100_000).solutions), puzzle)


def polyominoes(rng: Random) -> Iterator[list[Cell]]:
    for _ in range(150):
        cells = {(rng.randint(0, 2), rng.randint(0, 2))}
        for _ in range(rng.randint(0, 12)):
            (r, c), (i, j) = rng.choice(sorted(cells)), rng.choice([(0, 1), (1, 0)])
            cells.add((min(r + i, 3), min(c + j, 3)))
        yield sorted(cells)
    yield [(r, c) for r in range(3) for c in range(3) if (r, c) != (1, 1)]


def four_corners(cells: list[Cell]) -> bool:
    rows = [r for r, c in cells]
    columns = [c for r, c in cells]
    corners = [(r, c) for r in (min(rows), max(rows)) for c in (min(columns), max(columns))]
    return all(corner in cells for corner in corners)


@function(
    polyominoes,
    hints=[
        Text("The shape that fails has all four corners. What does it lack?"),
        Text("Compare the number of cells with the area of the smallest box around them."),
    ],
    wrong=[four_corners, lambda cells: len(cells) < 3],
    why=Text("A ring or a U has its four corners. Only a rectangle fills its whole box."),
    starter=four_corners,
    show=lambda result, cells: gallery([cells], columns=1),
)
def is_rectangle(cells: list[Cell]) -> bool:
    rows = [r for r, c in cells]
    columns = [c for r, c in cells]
    return (max(rows) - min(rows) + 1) * (max(columns) - min(columns) + 1) == len(cells)


@given
def neighbours(grid: Grid, cell: Cell) -> list[Cell]:
    r, c = cell
    return [other for other in [(r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)] if other in grid]


@given
def flood(grid: Grid, start: Iterable[Cell], through: tuple[int, ...]) -> list[Cell]:
    found = list(start)
    for cell in found:
        for other in neighbours(grid, cell):
            if grid[other] in through and other not in found:
                found.append(other)
    return found


@given
def shapes(grid: Grid, cells: Iterable[Cell], size: int) -> set[frozenset[Cell]]:
    grown = frozenset(flood(grid, cells, through=(size,)))
    if len(grown) >= size:
        return {grown} if len(grown) == size else set()
    exits = {other for cell in grown for other in neighbours(grid, cell) if grid[other] == 0}
    return {shape for way in exits - grown for shape in shapes(grid, grown | {way}, size)}


def clues(rng: Random) -> Iterator[tuple[Grid, Cell]]:
    """Small grids, each with a clue whose region can be finished."""
    for _ in range(150):
        height, width, size = rng.randint(1, 3), rng.randint(2, 4), rng.randint(2, 4)
        cells = [(r, c) for r in range(height) for c in range(width)]
        grid = {cell: rng.choice([0, 0, 0, 0, 7]) for cell in cells}
        clue = rng.choice(cells)
        grid[clue] = grid[rng.choice(neighbours(grid, clue))] = size
        if rng.random() < 0.6:
            grid = {cell: 0 if n == size and cell != clue else n for cell, n in grid.items()}
        if shapes(grid, [clue], size):
            yield grid, clue


def as_the_crow_flies(grid: Grid, clue: Cell) -> set[Cell]:
    piece = flood(grid, [clue], (grid[clue],))
    steps = {(r, c): min(abs(r - i) + abs(c - j) for i, j in piece) for r, c in grid}
    return {cell for cell in grid if not grid[cell] and steps[cell] <= grid[clue] - len(piece)}


@function(
    clues,
    hints=[
        Text("`flood(grid, [clue], (grid[clue],))` gives the cells that the region has already."),
        Text("Once for each missing cell, add all the open neighbours of what you have."),
    ],
    wrong=[
        (as_the_crow_flies, Text("A region cannot jump over other numbers.")),
        lambda grid, clue: {cell for cell in grid if not grid[cell]},
    ],
    why=Text("This is a breadth-first search: each round adds the cells one step further away."),
    show=lambda result, grid, clue: shown(grid, result),
)
def reach(grid: Grid, clue: Cell) -> set[Cell]:
    """The open cells that a region can get to. || Les cases libres à la portée d'une région."""
    cells = set(flood(grid, [clue], through=(grid[clue],)))
    for _ in range(grid[clue] - len(cells)):
        cells |= {other for cell in cells for other in neighbours(grid, cell) if grid[other] == 0}
    return {cell for cell in cells if grid[cell] == 0}


def in_no_shape(grid: Grid, clue: Cell) -> set[Cell]:
    return {cell for cell in grid if not grid[cell]}.difference(*shapes(grid, [clue], grid[clue]))


@function(
    clues,
    hints=[
        Text("For each shape, make the set of the open cells that touch it and are not in it."),
        Text("Then keep what all these sets have in common."),
    ],
    wrong=[
        (in_no_shape, Text("A cell that this region cannot cover may be in another of that size.")),
        lambda grid, clue: set(),
    ],
    why=Text("Whichever shape is true, it is finished and touches these cells."),
    show=lambda result, grid, clue: shown(grid, result),
)
def always_beside(grid: Grid, clue: Cell) -> set[Cell]:
    """The open cells that every shape touches. || Les cases libres que toute forme touche."""
    cells = {cell for cell in grid if grid[cell] == 0}
    for shape in shapes(grid, [clue], grid[clue]):
        cells &= {other for cell in shape for other in neighbours(grid, cell)} - shape
    return cells
