"""The functions that a pupil writes in lessons 09 and 10 add up to a solver, in one plain file."""

import subprocess
import sys

import pytest

import puzzlelib as pz
from puzzlelib.course import record
from puzzlelib.course.activities import act09, act10
from puzzlelib.course.own.turns import forget

DIFFERENCE = """def difference(small, few, big, many):
    if small.issubset(big):  # mine
        return big.difference(small), many - few"""
AGREED = """def agreed(cell, candidates):
    count = len([mines for mines in candidates if cell in mines])  # mine
    return {0: 0, len(candidates): 1}.get(count)"""


@pytest.fixture
def pupil(monkeypatch):
    monkeypatch.setattr(record, "passed", {})
    assert act09.difference.offer(DIFFERENCE) and act10.agreed.offer(AGREED)
    yield
    forget()


@pytest.mark.parametrize("seed", range(3))
def test_the_file_holds_the_pupils_code_and_finishes_a_hard_puzzle(pupil, tmp_path, seed):
    puzzle = pz.generate("minesweeper", 7, 7, 4, seed, counter=False)
    rows = ["".join(row) for row in puzzle.grid]
    solver = act10.solver(act10.recall("10", "solve"), "mine.py", draw=lambda: puzzle, rows=rows)
    assert DIFFERENCE in solver.text and AGREED in solver.text
    (tmp_path / "mine.py").write_text(solver.text, "utf-8")
    printed = subprocess.check_output([sys.executable, "-I", "-S", tmp_path / "mine.py"], text=True)
    assert pz.position(puzzle, printed.replace(" ", "")) == pz.solve(puzzle).solutions[0]
