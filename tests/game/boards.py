"""Small puzzles, and the events that a browser would send."""

import puzzlelib as pz
from puzzlelib.puzzles.nonogram import Nonogram

TEE = Nonogram.from_picture("#####\n..#..\n..#..\n.###.")
TWINS = Nonogram.from_picture("#.\n.#")
LAMPS = pz.parse("akari\n.....\n.2.1.\n.....\n.1.0.\n.....")
KINDS = ["nonogram", "akari", "fillomino", "minesweeper"]


def stroke(grid, tool, *cells):
    return grid.handle({"type": "stroke", "cells": [list(c) for c in cells], "tool": str(tool)})


def press(grid, name):
    return grid.handle({"type": "button", "name": name})


def slide(grid, value):
    return grid.handle({"type": "slide", "value": value})


def typed(grid, cell, number, tool="number", amends=False, held=False):
    event = {"type": "number", "cell": list(cell), "number": number, "tool": tool}
    return grid.handle({**event, "amends": amends or held, "held": held})


def words(view):
    return " ".join(map(str, [view.heading, *view.message]))


def finish_by_hints(grid):
    for _ in range(4 * len(grid.puzzle.cells) + 8):
        if not grid.game.over:
            grid.game.hint()
    return grid
