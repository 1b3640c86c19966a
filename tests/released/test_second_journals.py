"""The journals of 0.2.0 are read whole, and kept aside. Those of 0.1.0 are in tests/experiments."""

import shutil
from fractions import Fraction
from pathlib import Path

import pytest

from authoring.sources import ROOT
from puzzlelib import experiments as xp

RELEASED = ROOT / "tests/data/released/0.2.0"
PROGRAM = (RELEASED / "experiment.txt").read_text("utf-8")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for path in RELEASED.glob("*.jsonl"):
        shutil.copy(path, tmp_path)


def run(program):
    scope = {"__name__": "__main__"}
    exec(program, scope)
    return scope


def test_every_trial_is_read():
    results = xp.Results.from_journal("journal.jsonl")
    assert len(results.trials) == 8
    assert [(t.seed, t.error) for t in results.failures] == [
        (0, "ZeroDivisionError: division by zero")
    ] * 2
    down = results.where(shape=(3, 4), method="down")
    assert down.values("share") == [Fraction(7, 12), Fraction(1, 3), Fraction(7, 12)]
    assert (down.values("n"), down.values("odd")) == ([3.0, 1.5, 1.0], [1, 3])
    assert (down.values("status"), down.values("unique")) == (["unique"] * 3, [True] * 3)


def test_every_run_of_a_comparison_is_read():
    runs = xp.Comparison.from_journal("comparison.jsonl")
    assert runs.values("search", "work") == [72, 60, 143]
    assert runs.where(family=5).values("search", "work") == [143]
    for solver, status in {"search": "solved", "no_solution": "wrong", "crash": "crashed"}.items():
        assert runs.results.where(solver=solver).values("status") == [status] * 3


def test_the_same_program_runs_again_once_and_loses_nothing():
    first, second = run(PROGRAM), run(PROGRAM)
    assert first["results"] == xp.Results.from_journal("journal.old1.jsonl")
    assert first["runs"] == second["runs"] == xp.Comparison.from_journal("comparison.jsonl")
    assert len(list(Path().iterdir())) == 4
    for name in ("journal", "comparison"):
        assert Path(f"{name}.old1.jsonl").read_bytes() == (RELEASED / f"{name}.jsonl").read_bytes()
