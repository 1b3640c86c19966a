"""The journals of 0.2.0 are read whole, and go on. Those of 0.1.0 are in tests/experiments."""

import shutil
import sys
from fractions import Fraction
from pathlib import Path

import pytest

import puzzlelib as pz
from authoring.sources import ROOT
from puzzlelib import experiments as xp

RELEASED = ROOT / "tests/data/released/0.2.0"
PROGRAM = (RELEASED / "experiment.txt").read_text("utf-8")
same_python = pytest.mark.skipif(
    sys.version_info[:2] != (3, 11), reason="A journal goes on only in the Python that wrote it."
)
pytestmark = pytest.mark.filterwarnings("ignore:.*puzzlelib.__version__")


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


@same_python
def test_the_same_program_adds_only_the_missing_trials():
    before = {name: Path(name).read_text() for name in ("journal.jsonl", "comparison.jsonl")}
    scope = run(PROGRAM.replace("grid, 4,", "grid, 5,"))
    assert len(scope["results"].trials) == 10
    assert scope["runs"].values("search", "work") == [72, 60, 143]
    for name, added in {"journal.jsonl": 2, "comparison.jsonl": 0}.items():
        after = Path(name).read_text()
        assert after.startswith(before[name])
        assert after.count('"seed"') == before[name].count('"seed"') + added


@same_python
@pytest.mark.parametrize(
    ("old", "new"), [("= 0.5", "= 0.5000001"), ("n + 1", "1 + n"), ("limit=60", "limit=61")]
)
def test_an_edited_program_is_refused(old, new):
    with pytest.raises(pz.PuzzleError, match=r"what differs|not limit=61"):
        run(PROGRAM.replace(old, new))
