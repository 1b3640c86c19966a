"""The answers of lessons 11 to 14 that are written down, because they are slow to work out."""

import pytest

import puzzlelib as pz
from puzzlelib import experiments as xp
from puzzlelib.course.activities import act11, act12, act14


def test_the_mean_number_of_draws():
    draws = [pz.Minefield.no_guess(9, 9, 16, (4, 4), seed).draws for seed in range(300)]
    assert sum(draws) / 300 == pytest.approx(3.4, abs=0.05) and act11.draws.truth == 3


def beginner_finishes(field):
    opened = set(field.opening(field.first_click))
    while True:
        steps = pz.explain(field.visible(opened), pz.techniques("minesweeper", level=1)).steps
        safe = [cell for step in steps for cell, value in step.placed.items() if value == 0]
        if not safe:
            return opened == field.safe_cells
        opened = opened.union(*map(field.opening, safe))


def test_the_fair_boards_that_a_beginner_finishes():
    fields = [pz.Minefield.ordinary(7, 7, 9, (3, 3), seed) for seed in range(100)]
    fair = [field for field in fields if field.is_fair()]
    assert (len(fair), sum(map(beginner_finishes, fair))) == (59, act11.finished.truth)


def test_the_cells_that_propagation_decides():
    local = ["lit-cell", "satisfied-number", "forced-neighbours", "only-source"]

    def placed(marks):
        steps = pz.explain(act12.stall.shown(), local, position=marks).steps
        return {cell: value for step in steps for cell, value in step.placed.items()}

    assert sorted(placed(None)) == act12.stall.truth
    assert sorted(c for c, v in placed(act12.branch.shown()).items() if v) == act12.branch.truth


def board(seed):
    return pz.Minefield.ordinary(8, 8, 13, (4, 4), seed)


def test_the_spread_of_a_hundred_samples():
    fair = [board(seed).is_fair() for seed in range(2000)]
    batches = [sum(fair[i : i + 20]) for i in range(0, 2000, 20)]
    assert (min(batches), max(batches)) == (2, act14.luckiest.truth)
    assert str(xp.proportion(sum(fair[:320]), act14.price.truth)) == "0.34 [0.29, 0.39]"


def test_the_fair_boards_among_the_failures():
    finished, failed = [], []
    for seed in range(200):
        try:
            finished.append(board(seed).is_fair(budget=200))
        except pz.BudgetSpent:
            failed.append(board(seed).is_fair())
    assert (len(failed), sum(finished), sum(failed)) == (136, 60, act14.hidden.truth)
