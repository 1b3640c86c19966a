"""A journal never serves old results to new code, and is never refused without a reason."""

import os
import shutil
import subprocess
import sys
import warnings
from pathlib import Path

import pytest

import puzzlelib as pz
from puzzlelib import experiments as xp
from tests.experiments.test_run import Spy, notebook

pytestmark = pytest.mark.filterwarnings("error")
RELEASED = Path(__file__).parents[1] / "data" / "released" / "0.1.0"

KIND = """
import puzzlelib as pz
from puzzlelib.model import Kind, Puzzle, rule

class Mine(Puzzle):
    kind = "mine"

@rule("only")
def only(position): return 1

pz.register(Kind(Mine, [only], []))
"""
# No trial returns what was edited, so only the fingerprint can see it.
EDITED = {
    "in a dict": "T = {'a': lambda: 1}\ndef trial(seed): return len(T)",
    "deep in a list": "def f(): return 1\nT = [({'a': [f]},)]\ndef trial(seed): return len(T)",
    "used from a list": "N = 1\nT = [lambda: N]\ndef trial(seed): return len(T)",
    "chosen in a dict": "T = {'a': [min, max][ 1 % 2]}\ndef trial(seed): return len(T)",
    "a key": "def f(): return 1\nT = {f: 0}\ndef trial(seed): return len(T)",
    "a technique": "import puzzlelib as pz\n@pz.technique('t')\ndef t(p): return 1\n"
    "def trial(seed): return t.level",
    "a technique's level": "import puzzlelib as pz\n@pz.technique('t', level= 1)\ndef t(p): pass\n"
    "T = [t]\ndef trial(seed): return len(T)",
    "a kind, by its class": KIND + "def trial(seed): return bool(Mine)",
    "a kind, by its name": KIND + "def trial(seed): return len(pz.techniques('mine'))",
    "an object's method": "class A:\n def f(self): return 1\nT = [A()]\n"
    "def trial(seed): return len(T)",
    "an object's function": "class A: pass\na = A()\na.f = lambda: 1\n"
    "def trial(seed): return bool(a)",
    "a cached property": "import functools\nclass A:\n @functools.cached_property\n"
    " def f(self): return 1\ndef trial(seed): return bool(A)",
    "a default": "def trial(seed, *, f=[lambda: 1]): return 0",
    "a closure": "def make(k): return lambda: k\nT = [make( 1)]\ndef trial(seed): return len(T)",
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("puzzlelib.model.kind._kinds", dict(pz.model.kind._kinds))
    monkeypatch.setattr("puzzlelib.experiments.replay.PATIENCE", 600)


def run(source, grid=None, seeds=3, **names):
    return xp.run(notebook(source, **names), grid, seeds, journal="j")


@pytest.mark.parametrize("source", EDITED.values(), ids=EDITED)
def test_edited_code_is_refused_wherever_it_is_held(source):
    first = run(source)
    assert not first.failures and run("# A comment\n" + source) == first
    before = Path("j").read_bytes()
    with pytest.raises(pz.PuzzleError, match="what differs"):
        run(source.replace(" 1", " 2"))
    assert Path("j").read_bytes() == before and xp.Results.from_journal("j") == first


def test_an_unrelated_kind_does_not_count():
    first = run(KIND + "def trial(seed): return 0")
    before = Path("j").read_bytes()
    assert run(KIND.replace(" 1", " 2") + "def trial(seed): return 0") == first
    assert Path("j").read_bytes() == before  # No trial was recorded again.


def test_a_function_can_be_added_to_the_grid_but_not_edited():
    old, new = notebook("def trial(): return 1"), notebook("def f(): return 1\ntrial = f")
    source = "def trial(method, seed): return seed"
    run(source, {"method": [old]})
    assert len(run(source, {"method": [old, new]})) == 6
    with pytest.raises(pz.PuzzleError, match="what differs: method='f'"):
        run(source, {"method": [old, notebook("def f(): return 2\ntrial = f")]})


@pytest.mark.parametrize(
    ("held", "grid"),
    [
        ("['./solver', '-v']", {}),
        ("'./solver -v'", {}),
        ("Path('solver')", {}),
        ("(Path.cwd(), 'solver')", {}),
        ("0", {"command": [("./solver", "-v")]}),
        ("0", {"command": [Path("solver")]}),
    ],
)
def test_a_rebuilt_program_is_refused(held, grid):
    source = f"COMMAND = {held}\ndef trial(seed, command=0): return bool(COMMAND)"
    for _ in range(2):
        Path("solver").write_bytes(b"\x7fELF one")
        run(source, grid, Path=Path)
    Path("solver").write_bytes(b"\x7fELF two")
    with pytest.raises(pz.PuzzleError, match=r"what differs: .*solver"):
        run(source, grid, Path=Path)


def test_a_file_imported_inside_the_trial_counts(monkeypatch):
    monkeypatch.syspath_prepend(Path.cwd())
    source = "def trial(seed):\n if seed < 0: import my_solver\n return 0"
    Path("my_solver.py").write_text("x = 1")
    run(source)
    Path("my_solver.py").write_text("x = 2")
    with pytest.raises(pz.PuzzleError, match="my_solver"):
        run(source)


def test_caches_counters_and_data_files_only_warn():
    Path("notes").write_text("a")
    trial = notebook(
        "import puzzlelib as pz\nclass Node: pass\ncalls, memo = 0, {}\n"
        "@pz.technique('t')\ndef t(p): pass\n"
        "def trial(seed):\n global calls\n calls += 1\n"
        " memo[seed] = Node(), pz.Step(technique=t)\n return len('notes')"
    )
    xp.run(trial, seeds=2, journal="j")
    Path("notes").write_text("b")
    with pytest.warns(UserWarning, match="'notes', calls and memo"):
        assert xp.run(trial, seeds=3, journal="j").values() == [5] * 3


def test_the_fingerprint_is_the_same_in_another_python():
    program = KIND + (
        "from puzzlelib import experiments as xp\nT = {'a', 'b', 'c', min, only, Mine}\n"
        "def trial(seed): return len(T) + ('a' in {'a', 'b', 'c'})\nxp.run(trial, journal='j')"
    )
    journals = []
    for seed in "12":
        env = {**os.environ, "PYTHONHASHSEED": seed}
        subprocess.run([sys.executable, "-W", "error", "-c", program], env=env, check=True)
        journals.append(Path("j").read_bytes())
    assert journals[0] == journals[1]


UNSEEN = "import os, time\ndef trial(seed):\n x = int(os.environ['X'])\n t = time.perf_counter()\n"


@pytest.mark.parametrize("returned", ["x", "{'a': x / 7, 'b': time.perf_counter() - t}"])
def test_a_change_that_cannot_be_seen_is_caught_by_replaying(returned, monkeypatch):
    monkeypatch.setenv("X", "1")
    assert run(f"{UNSEEN} return {returned}") == run(f"{UNSEEN} return {returned}")
    monkeypatch.setenv("X", "2")
    with pytest.raises(pz.PuzzleError, match=r"with seed=0, \w+ was [\d.]+ and is now"):
        run(f"{UNSEEN} return {returned}")


@pytest.mark.parametrize(
    "returned",
    [
        "time.perf_counter() - t",
        "round(x + time.perf_counter() - t, 1)",  # A coarse clock repeats itself.
        "{'seconds': x}",  # Another program's word.
        "os.urandom(9).hex()",
    ],
)
def test_a_timing_or_a_random_value_is_never_refused(returned, monkeypatch):
    monkeypatch.setenv("X", "1")
    first = run(f"{UNSEEN} return {returned}", seeds=1)
    monkeypatch.setenv("X", "2")
    assert run(f"{UNSEEN} return {returned}", seeds=1) == first


@pytest.mark.parametrize("returned", ["x + time.perf_counter() - t < 999", "1 // (x < 999)"])
def test_what_may_be_a_timeout_only_warns(returned, monkeypatch):
    monkeypatch.setenv("X", "1")
    run(f"{UNSEEN} return {returned}")
    monkeypatch.setenv("X", "1000")
    with pytest.warns(UserWarning, match="with seed=0"):
        run(f"{UNSEEN} return {returned}")


def test_an_interrupted_run_with_no_file_starts_afresh_if_stale():
    trial = notebook("def trial(seed): spy.see(seed); return T[0]", spy=Spy(stop=2), T=(T := [1]))
    with pytest.raises(KeyboardInterrupt, match="kept: 2 of 3"):
        xp.run(trial, seeds=3)
    T[0] = 2
    assert xp.run(trial, seeds=3).values() == [2, 2, 2]


def test_a_new_version_of_the_library_only_warns(monkeypatch):
    first = run("def trial(seed): return seed")
    monkeypatch.setattr("puzzlelib.experiments.fingerprint.__version__", "99")
    with pytest.warns(UserWarning, match="puzzlelib"):
        assert run("def trial(seed): return seed") == first


def test_a_journal_of_the_first_release_is_read_whole_but_not_resumed():
    shutil.copy(RELEASED / "journal.jsonl", "j")
    source, before = (RELEASED / "experiment.txt").read_text("utf-8"), Path("j").read_bytes()
    grid = {"shape": [(3, 4)], "method": ["up", "down"]}
    recorded = xp.Results.from_journal("j")
    assert recorded == xp.run(notebook(source), grid, 4) and len(recorded.failures) == 2
    with pytest.raises(pz.PuzzleError, match=r"0\.1\.0 wrote it.*from_journal still reads"):
        run(source, grid, 5)
    assert Path("j").read_bytes() == before


def test_a_first_journal_that_the_second_release_went_on_with_is_resumed():
    """That release checked the first heading, then added its own before its trials."""
    source = "def trial(seed): return seed + 1"
    run(source, seeds=2)
    heading, first, second = Path("j").read_text().splitlines(keepends=True)
    code = '{"puzzlelib": "0.1.0", "parameters": "", "trial": "0123456789abcdef"}'
    old = f'{{"format": "puzzlelib experiment 1", "code": {code}, "data": {{}}}}\n'
    Path("j").write_text(old + first + heading + second)
    assert run(source).values() == [1, 2, 3]
    with pytest.raises(pz.PuzzleError, match="what differs: trial"):
        run(source.replace(" 1", " 2"))


def test_a_version_given_to_the_first_release_still_stands_for_the_code():
    Path("j").write_text(
        '{"format": "puzzlelib experiment 1", "code": {"version": "a", "parameters": ""}, '
        '"data": {}}\n{"parameters": {}, "seed": 0, "values": {"value": 1}, "error": null}\n'
    )
    assert xp.run(lambda seed: 2, seeds=2, journal="j", version="a").values() == [1, 2]
    for version in ("b", None):
        with pytest.raises(pz.PuzzleError, match="version"):
            xp.run(lambda seed: 2, seeds=2, journal="j", version=version)


def test_the_journals_of_the_second_release_are_read_whole_and_resumed():
    warnings.filterwarnings("ignore", ".*this data has changed: puzzlelib[.]")
    for name in ("journal.jsonl", "comparison.jsonl", "experiment.txt"):
        shutil.copy(RELEASED.with_name("0.2.0") / name, name)
    before = [Path(name).read_bytes() for name in ("journal.jsonl", "comparison.jsonl")]
    results = xp.Results.from_journal("journal.jsonl")
    runs = xp.Comparison.from_journal("comparison.jsonl")
    assert (len(results), len(results.failures), runs.limit) == (8, 2, 60)
    assert runs.results.values("status") == ["solved", "wrong", "crashed"] * 3
    if sys.version_info[:2] == (3, 11):  # Another Python is another experiment.
        exec(Path("experiment.txt").read_text("utf-8"), program := {"__name__": "__main__"})
        assert (program["results"], program["runs"]) == (results, runs)
        assert [Path(name).read_bytes() for name in ("journal.jsonl", "comparison.jsonl")] == before
