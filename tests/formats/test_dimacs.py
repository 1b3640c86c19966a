"""A formula has one model for each solution, as brute force finds them."""

from itertools import groupby, product
from random import Random

import pytest
from pysat.formula import CNF
from pysat.solvers import Minisat22

import puzzlelib as pz
from puzzlelib.formats import read_model
from puzzlelib.puzzles.nonogram import Nonogram
from tests.formats.cases import random_puzzle


def is_solution(puzzle, ones):
    """The rules, written again with no help from the library."""
    rows = [[(r, c) for c in range(puzzle.width)] for r in range(puzzle.height)]
    lines = [*rows, *zip(*rows)]
    if puzzle.kind == "nonogram":
        runs = (
            [len(list(g)) for on, g in groupby(line, ones.__contains__) if on] for line in lines
        )
        kept = all((cell in ones) == value for cell, value in puzzle.given)
        return kept and list(map(tuple, runs)) == [*puzzle.rows, *puzzle.columns]
    for (r, c), symbol in puzzle.clues.items():
        reach = 1 if puzzle.kind == "akari" else 2
        near = sum((r - i) ** 2 + (c - j) ** 2 <= reach for i, j in ones)
        if (r, c) in ones or (symbol.isdigit() and near != int(symbol)):
            return False
    if puzzle.kind == "minesweeper":
        return puzzle.mines in (None, len(ones))
    runs = [set(g) for line in lines for _, g in groupby(line, puzzle.clues.__contains__)]
    lit = set(puzzle.clues).union(*(run for run in runs if run & ones))
    return len(lit) == len(puzzle.cells) and all(len(run & ones) < 2 for run in runs)


def small_puzzles(kind, rng):
    while True:
        puzzle = random_puzzle(kind, rng, sides=(1, 2, 3, 3, 4, 5))
        if len(puzzle.cells) > 10:
            continue
        if kind == "nonogram":
            yield Nonogram(rng.sample(puzzle.rows, puzzle.height), puzzle.columns, puzzle.given)
        else:
            yield puzzle.with_clues({cell: rng.choice("..012") for cell in puzzle.clues})
        yield puzzle


@pytest.mark.parametrize("kind", ["akari", "nonogram", "minesweeper"])
def test_one_model_for_each_solution(kind):
    counts = set()
    for _, puzzle in zip(range(120), small_puzzles(kind, Random(kind))):
        choices = product((0, 1), repeat=len(puzzle.cells))
        layouts = ([cell for cell, on in zip(puzzle.cells, bits) if on] for bits in choices)
        expected = sorted(ones for ones in layouts if is_solution(puzzle, set(ones)))
        formula = CNF(from_string=pz.export(puzzle, "dimacs"))
        with Minisat22(bootstrap_with=formula) as solver:
            found = [read_model(puzzle, model).cells_with(1) for model in solver.enum_models()]
        assert sorted(found) == expected, puzzle
        counts.add(min(len(found), 2))
    assert counts == {0, 1, 2}


@pytest.mark.parametrize(("mines", "layouts"), [(0, 1), (1, 12), (5, 792), (8, 495), (12, 1)])
def test_the_mine_counter(mines, layouts):
    text = pz.export(pz.parse(f"mines {mines}\n....\n....\n...."), "dimacs")
    with Minisat22(bootstrap_with=CNF(from_string=text)) as solver:
        assert sum(1 for _ in solver.enum_models()) == layouts


def test_the_header_counts_right():
    text = pz.export(pz.parse("##.#\n.###\n#..#", "nonogram"), "dimacs")
    formula = CNF(from_string=text)
    assert f"\np cnf {formula.nv} {len(formula.clauses)}\n" in text


def test_what_solvers_print():
    puzzle = pz.parse("akari\n.1")
    for output in ("c hello\ns SATISFIABLE\nv 1\nv -2 3 0\n", "SAT\n1 -2 0", [1, -2]):
        assert repr(read_model(puzzle, output)) == "*1"
    for output in ("s UNSATISFIABLE", "UNSAT\n", None):
        assert read_model(puzzle, output) is None
    for output in ("s UNKNOWN", "v 1 0", [1, -1, 2], 3):
        with pytest.raises(pz.PuzzleError):
            read_model(puzzle, output)


def test_refusals(monkeypatch):
    with pytest.raises(pz.PuzzleError, match="connected"):
        pz.export(pz.parse("fillomino\n1 ."), "dimacs")
    monkeypatch.setattr("puzzlelib.model.formula.MAX_CLAUSES", 10)
    with pytest.raises(pz.PuzzleError, match="more than 10 clauses"):
        pz.export(pz.parse("akari\n....\n...."), "dimacs")
