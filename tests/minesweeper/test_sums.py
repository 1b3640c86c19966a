"""Sums of numbers, held against every choice of signs and against brute force."""

import os
from dataclasses import replace
from itertools import combinations, product
from random import Random

import pytest

import puzzlelib as pz
from puzzlelib.engine import steps
from puzzlelib.model import Budget
from puzzlelib.puzzles.minesweeper import Minefield
from puzzlelib.puzzles.minesweeper.techniques.sums import TERMS
from puzzlelib.puzzles.minesweeper.vocabulary import Equation, Sum, equations, mines_left
from tests.game.shown import too_much
from tests.minesweeper import brute

BOARDS = 300 if os.environ.get("PUZZLELIB_FULL") else 24
[SUM] = [t for t in pz.techniques("minesweeper") if t.name == "sum-of-numbers"]


def read(text):
    return pz.parse(text.replace("/", "\n"), "minesweeper")


def scattered(seed):
    rng, cells = Random(seed), list(product(range(4), range(5)))
    opened = rng.sample(cells, rng.randint(5, 7))
    mines = frozenset(cell for cell in cells if cell not in opened and rng.random() < 0.4)
    return pz.position(Minefield(4, 5, mines).visible(opened, counter=seed % 2 == 0))


def shortest_sums(position):
    """For each cell that some sum settles, the fewest terms that it takes."""
    system, found = equations(position), {}
    if (left := mines_left(position)) is not None:
        system.append(Equation(frozenset(position.open_cells()), left))
    for size in range(1, TERMS + 1):
        for numbers, signs in product(
            combinations(system, size), product((1, -1), repeat=size - 1)
        ):
            found = dict.fromkeys(Sum(tuple(zip((1, *signs), numbers))).settles(), size) | found
    return found


def test_every_cell_that_a_sum_settles_is_found_and_by_a_shortest_sum():
    sizes, five = set(), pz.position(read("1..1./..2../.2.../.24.3/....."))
    for position in [five, *map(scattered, range(BOARDS))]:
        found = {}
        for step in steps(SUM, position):
            for cell in step.placed:
                found[cell] = min(found.get(cell, TERMS), len(step.reason[1].terms))
        wanted = {cell: size for cell, size in shortest_sums(position).items() if size > 1}
        assert wanted.items() <= found.items()
        sizes |= set(wanted.values())
    assert sizes >= {2, 3, 4, 5}


def test_a_sum_follows_from_the_numbers_it_cites_and_fits_in_the_head():
    seen, twice = set(), pz.position(read("..1./...1/..1."))
    for position in [twice, *map(scattered, range(BOARDS))]:
        for step in sorted(steps(SUM, position), key=lambda step: -len(step.because))[:3]:
            found = step.reason[1]
            counter = any(number.clue is None for _, number in found.terms)
            board = position.puzzle if counter else replace(position.puzzle, mines=None)
            cited = {number.clue for _, number in found.terms if number.clue}
            assert cited == set(step.because)
            layouts = brute.layouts(board, {}, cited, step.cells)
            assert brute.agreed(layouts, step.cells) == step.placed
            assert found.total >= 0 and found.terms[0][0] == 1
            assert too_much(position, step) == [] and len(step.frames) < 10
            lettered = sorted(cell for cells in step.groups.values() for cell in cells)
            assert lettered == sorted(cited.union(*(number.cells for _, number in found.terms)))
            seen.add((counter, found.bound()[1] == found.total))
    assert len(seen) == 4


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("..1./...1/..1.", "A + 2C + D + F = 1. That is 1 from the least"),
        ("1..1/.33./..../2.2./1...", "A − E = 1. That is the most it can make."),
    ],
)
def test_the_hint_is_the_sum_and_proof_mode_accepts_it(text, said):
    step = pz.hint(read(text))
    assert step.technique is SUM and said in str(step)
    for cell, value in step.placed.items():
        assert pz.play(read(text), mode="proof").mark([cell], value).game.verdict == "justified"


def test_the_picture_is_the_column_sum():
    board = read("..1./...1/..1.")
    written = [
        str(getattr(shape, "text", "")) for shape in pz.picture(board, pz.hint(board)).shapes
    ]
    assert written.count("= 1") == 4 and {"2C", "r1c3", "r2c4", "r3c3"} <= set(written)


def test_a_spent_budget_leaves_nothing_behind_that_hides_a_sum():
    for units in range(0, 200, 10):
        position = pz.position(read("..1./...1/..1."))
        with pytest.raises(pz.BudgetSpent), Budget(units):
            list(steps(SUM, position))
        assert next(steps(SUM, position)).placed == {(1, 1): 0}
