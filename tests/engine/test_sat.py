"""The SAT engine gives the search's verdict, keeps to a budget, and lets itself be interrupted."""

import os
import signal
import subprocess
import sys
from random import Random

import pytest

import puzzlelib as pz
from puzzlelib import experiments as xp
from puzzlelib.cli import main
from tests.engine.takuzu import Takuzu
from tests.formats.cases import random_puzzle

[HARD] = xp.hard_instances("nonogram", 34, seeds=1)


@pytest.mark.parametrize("kind", ["akari", "minesweeper", "nonogram"])
def test_both_engines_agree_from_any_position(kind):
    rng, statuses = Random(0), set()
    for _ in range(2000 if os.environ.get("PUZZLELIB_FULL") else 80):
        puzzle = random_puzzle(kind, rng, sides=(1, 2, 3, 4))
        position = pz.position(puzzle)
        for cell in position.open_cells():
            if rng.random() < 0.1:
                position = position.place({cell: rng.randrange(2)})
        verdict = pz.solve(puzzle, position, engine="sat")
        assert verdict.status == pz.solve(puzzle, position).status
        assert len(set(verdict.solutions)) == len(verdict.solutions)
        assert set(verdict.solutions) <= set(pz.solutions(puzzle, position))
        statuses.add(verdict.status)
    assert statuses == {"none", "unique", "several"}


def test_a_value_that_is_ruled_out_stays_out():
    puzzle = pz.parse("akari\n..")
    verdict = pz.solve(puzzle, pz.position(puzzle).rule_out({(0, 0): [1]}), engine="sat")
    assert [solution.rows for solution in verdict.solutions] == [((0, 1),)]


def test_a_budget_stops_it_and_only_the_search_points_to_it(capsys):
    with xp.work() as done:
        verdict = pz.solve(HARD, engine="sat", budget=200_000)
    assert (verdict.status, "sat" in repr(verdict)) == ("unknown", False)
    assert done.conflicts > 0
    assert 200_000 < done.units < 500_000
    assert 'engine="sat"' in repr(pz.solve(HARD, budget=10))
    assert pz.solve(HARD, budget=10) == pz.Verdict("unknown", ())
    assert "sat" not in repr(pz.solve(pz.parse("fillomino\n. . .\n. . ."), budget=1))
    assert main(["solve", "akari\n..\n..", "--budget", "1"]) == 4
    assert "--engine sat" in capsys.readouterr().out
    assert main(["solve", "akari\n..\n..", "--engine", "sat", "--budget", "1"]) == 4
    assert main(["solve", "akari\n..\n..", "--engine", "sat"]) == 3


def test_it_has_no_limit_of_its_own(monkeypatch):
    monkeypatch.setattr("puzzlelib.api.solving.DEFAULT_BUDGET", 1)
    puzzle = pz.parse("akari\n.3.\n...")
    assert [pz.solve(puzzle, engine=e).status for e in ("search", "sat")] == ["unknown", "unique"]


def test_what_it_cannot_do_is_said(monkeypatch):
    with pytest.raises(pz.PuzzleError, match="cannot take Fillomino"):
        pz.solve(pz.parse("fillomino\n1 ."), engine="sat")
    with pytest.raises(pz.PuzzleError, match=r"no clauses.*takuzu"):
        pz.solve(Takuzu.read("..\n.."), engine="sat")
    with pytest.raises(pz.PuzzleError, match='"search" or "sat"'):
        pz.solve(HARD, engine="cadical")
    monkeypatch.setitem(sys.modules, "pysat", None)
    with pytest.raises(pz.PuzzleError, match="pip install python-sat"):
        pz.solve(HARD, engine="sat")


INTERRUPTED_TWICE = """
import signal
import puzzlelib as pz
from puzzlelib import experiments as xp
from pysat.solvers import Cadical195

def solve_limited(solver, plain=Cadical195.solve_limited):
    solver.conf_budget(1000)
    if waiting:
        print(waiting.pop(), flush=True)
    return plain(solver)

Cadical195.solve_limited = solve_limited
signal.signal(signal.SIGINT, signal.default_int_handler)
for waiting in (["running"], ["running"]):
    try:
        pz.solve(*xp.hard_instances("nonogram", 34, seeds=1), engine="sat")
    except KeyboardInterrupt:
        print(pz.solve(pz.parse("akari\\n."), engine="sat").status, flush=True)
"""


@pytest.mark.skipif(sys.platform == "win32", reason="no signals")
def test_ctrl_c_stops_it_and_still_works_afterwards():
    command = [sys.executable, "-c", INTERRUPTED_TWICE]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as child:
        try:
            for _ in range(2):
                assert child.stdout.readline() == "running\n"
                child.send_signal(signal.SIGINT)
                assert child.stdout.readline() == "unique\n"
        finally:
            child.kill()
