"""Sudoku and Hitori as a student writes them from lesson 12: a class and its rules, no more."""

from itertools import combinations

import puzzlelib as pz


class Sudoku(pz.GridPuzzle):
    kind = "sudoku"
    symbols = "[1-9]"
    values = range(1, 10)


def houses(position, changed):
    for r, c in changed:
        yield tuple((r, j) for j in range(9))
        yield tuple((i, c) for i in range(9))
        yield tuple((r // 3 * 3 + i, c // 3 * 3 + j) for i in range(3) for j in range(3))


@pz.rule("no-twins", over=houses)
def no_twins(position, house):
    seen = {}
    for cell in house:
        digit = position[cell]
        if digit in seen:
            yield pz.Violation([seen[digit], cell], f"There are two {digit}s here.")
        if digit is not None:
            seen[digit] = cell


@pz.rule("no-twins")
def no_twins_anywhere(position):
    """The same rule, for a student who has not read about `over`."""
    for house in houses(position, [(i, 3 * i % 9 + i // 3) for i in range(9)]):
        yield from no_twins.find(position, house)


@pz.technique("last-digit", over=houses)
def last_digit(position, house):
    empty = [cell for cell in house if position[cell] is None]
    missing = set(Sudoku.values) - {position[cell] for cell in house}
    if len(empty) == len(missing) == 1:
        yield pz.Step({empty[0]: missing.pop()}, because=house)


@pz.technique("in-order", over=houses)
def in_order(position, house):
    """Unsound: the smaller of two missing digits need not come first."""
    empty = [cell for cell in house if position[cell] is None]
    if len(empty) == 2:
        missing = set(Sudoku.values) - {position[cell] for cell in house}
        yield pz.Step({empty[0]: min(missing)}, because=house)


class Hitori(pz.GridPuzzle):
    """1 is a shaded cell. The numbers are not the values of their cells."""

    kind = "hitori"
    symbols = "[1-9]"

    def givens(self):
        return {}


@pz.rule("no-repeats")
def no_repeats(position):
    clues = position.puzzle.clues
    for a, b in combinations(position.cells_with(0), 2):
        if clues[a] == clues[b] and (a[0] == b[0] or a[1] == b[1]):
            yield pz.Violation([a, b], f"Two white {clues[a]}s share a line.")


@pz.rule("apart")
def apart(position):
    for cell in position.cells_with(1):
        for other in position.puzzle.neighbours(cell):
            if position[other] == 1:
                yield pz.Violation([cell, other], "Two shaded cells touch.")


@pz.rule("connected")
def connected(position):
    white = position.cells_with(0)
    reached = white[:1]
    for cell in reached:
        sides = position.puzzle.neighbours(cell)
        reached += [other for other in sides if position[other] != 1 and other not in reached]
    if cut_off := set(white) - set(reached):
        yield pz.Violation(cut_off, "These cells are cut off.", because=position.cells_with(1))


@pz.technique("sandwich")
def sandwich(position):
    """One of two equal numbers is shaded, so the cell between them is white."""
    clues = position.puzzle.clues
    for r, c in position.puzzle.cells:
        for a, b in (((r - 1, c), (r + 1, c)), ((r, c - 1), (r, c + 1))):
            if a in clues and clues[a] == clues.get(b):
                yield pz.Step({(r, c): 0}, because=[a, b])


class Mosaic(pz.GridPuzzle):
    """A clue counts the shaded cells of the 3×3 square around it. Most cells have none."""

    kind = "mosaic"

    def givens(self):
        return {}


def around(puzzle, cell):
    square = ((cell[0] + i, cell[1] + j) for i in (-1, 0, 1) for j in (-1, 0, 1))
    return [other for other in square if other in puzzle]


def clues_near(position, changed):
    p = position.puzzle
    return [other for cell in changed for other in around(p, cell) if other in p.clues]


@pz.rule("count", over=clues_near)
def count(position, clue):
    cells = around(position.puzzle, clue)
    values = [position[cell] for cell in cells]
    if not values.count(1) <= int(position.puzzle.clues[clue]) <= len(cells) - values.count(0):
        yield pz.Violation(cells)


SUDOKU = pz.Kind(Sudoku, [no_twins])
HITORI = pz.Kind(Hitori, [no_repeats, apart, connected])
MOSAIC = pz.Kind(Mosaic, [count])

# 18 clues, found by exchanging those of a generated grid. Release 0.1.0 cannot decide it.
SPARSE = "..32............6.7......8.8...9.......1....5....4.2......8.37..524....1........."


def sudoku(line):
    return pz.parse("\n".join(line[i : i + 9] for i in range(0, 81, 9)), "sudoku")
