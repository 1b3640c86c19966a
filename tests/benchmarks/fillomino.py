"""Fillomino's own targets: generation, growth with size, and hostile grids."""

from random import Random
from statistics import median

import puzzlelib as pz
from puzzlelib.puzzles.fillomino import Fillomino
from puzzlelib.puzzles.fillomino.generator import solved_grid
from puzzlelib.puzzles.fillomino.vocabulary import pieces_in

from .common import Figure, timed


def measure(folder, limit):
    for level in (1, 2, 3, 4):
        seeds = range(min(limit or 9, 9))
        runs = [timed(pz.generate, "fillomino", 10, 10, level, s, progress=False) for s in seeds]
        label = f"generating 10x10, level {level}"
        yield Figure(f"{label}, median", median(ms for _, ms in runs), "ms", at_most=3000)
        yield Figure(f"{label}, clues", median(len(puzzle.clues) for puzzle, _ in runs))
    puzzles = [easy(side) for side in (18, 57, 180)]
    for function in (pz.solve, pz.explain):
        times = [min(timed(function, puzzle)[1] for _ in range(2)) for puzzle in puzzles]
        worst = max(times[1] / times[0], times[2] / times[1])
        yield Figure(f"`{function.__name__}`, ten times the cells", worst, "times", at_most=20)
        empty = Fillomino([["."] * 200] * 200)
        yield Figure(f"`{function.__name__}`, empty 200x200", timed(function, empty)[1], "ms")


def easy(side):
    """A grid that needs no search: some cells are open, but no region touches two of them."""
    full = solved_grid(side, side, Random(side))
    position, touched, rubbed = pz.Position.start(full), set(), {}
    for cell in full.cells:
        near = {piece.first for piece in pieces_in(position, [cell, *full.neighbours(cell)])}
        if position[cell] > 1 and touched.isdisjoint(near):
            touched |= near
            rubbed[cell] = "."
    return full.with_clues(rubbed)
