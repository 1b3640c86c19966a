"""Solvers are stopped, checked, and counted for what they did."""

import operator
import os
import shutil
import subprocess
import sys
import time
import zlib
from math import inf
from pathlib import Path

import psutil
import pytest

import puzzlelib as pz
from puzzlelib import experiments as xp
from puzzlelib.experiments.comparing import judging
from puzzlelib.experiments.comparing.programs import as_input
from puzzlelib.model.kind import trying
from puzzlelib.puzzles.nonogram import Nonogram, placements

DATA = Path(__file__).parents[2] / "notebooks/data"
UNIQUE, SEVERAL, NONE = (pz.parse(f"akari\n{grid}") for grid in (".3.\n...", "..\n..", "4."))
AMPLE = 60  # seconds
posix = pytest.mark.skipif(os.name != "posix", reason="needs sh")


def notebook(code, **names):
    """The variables of a notebook in which this has been run."""
    names |= {"__name__": "__main__", "pz": pz}
    exec(code, names)
    return names


def column(comparison, solver, name="status"):
    return [run.values.get(name) for run in comparison.results.where(solver=solver)]


def is_gone(pid):
    for _ in range(300):
        try:
            if psutil.Process(pid).status() == psutil.STATUS_ZOMBIE:
                return True
        except psutil.NoSuchProcess:
            return True
        time.sleep(0.05)
    return False


OWN = """
from functools import cache
from itertools import product

class Pairs(pz.GridPuzzle):
    kind, symbols = "pairs", "[01]"

@pz.rule("twins", over=lambda position, changed: [0])
def twins(position, _):
    if None not in position.rows[0] and position[0, 0] == position[0, 1]:
        yield pz.Violation([(0, 0), (0, 1)], "The two are equal.")

kind, seen = pz.Kind(Pairs, [twins], []), []

@cache
def once():
    seen.append(1)

def brute(puzzle):
    print("chatter")
    once()
    grids = ([row] for row in product((0, 1), repeat=2))
    answer = next((grid for grid in grids if not pz.check(puzzle, grid)), None)
    return {"answer": answer, "calls": once.cache_info().hits + len(seen)}

def cheat(puzzle):
    puzzle.clues.clear()
    return [[0, 1]]

def crash(puzzle):
    return 1 / 0

def die(puzzle):
    __import__("os")._exit(3)
"""


def test_a_notebooks_solvers_on_its_own_kind():
    own = notebook(OWN)
    puzzles = [own["Pairs"].read(text) for text in ("..", "1.", "11")]
    solvers = [own["brute"], own["cheat"], own["crash"], pz.solve, pz.solutions]
    with trying(own["kind"]):
        runs = xp.compare(solvers, puzzles, AMPLE)
        death = xp.compare([own["die"], own["brute"]], puzzles[:1], AMPLE)
    for solver in ("brute", "solve", "solutions"):
        assert column(runs, solver) == ["solved"] * 3
    assert runs.values("brute", "calls") == [1, 1, 1]  # No run remembers another.
    assert column(runs, "cheat") == ["solved", "wrong", "wrong"]
    assert runs.values("crash") == [inf] * 3
    assert "crash, instance 0: ZeroDivisionError: division by zero (in crash, line" in repr(runs)
    assert min(runs.values("solve", "nodes")[:2]) > 0
    assert (column(death, "die"), column(death, "brute")) == (["crashed"], ["solved"])
    assert "exit code 3" in repr(death)


def test_a_students_file_is_read_anew_for_each_run(tmp_path, monkeypatch):
    code = "seen = []\ndef mine(x):\n  seen.append(x)\n  return {'answer': x, 'n': len(seen)}"
    (tmp_path / "my_solvers.py").write_text(code)
    monkeypatch.syspath_prepend(tmp_path)
    runs = xp.compare([__import__("my_solvers").mine], [1, 2], AMPLE, check=operator.eq)
    assert runs.values("mine", "n") == [1, 1]


@pytest.mark.parametrize(
    ("puzzle", "answer", "one", "two"),
    [
        (UNIQUE, "*3*\n.*.\n\n", "solved", "solved"),
        (UNIQUE, [[1, 0, 1], [0, 1, 0]], "solved", "solved"),
        (UNIQUE, ["*3*", ".*."], "solved", "solved"),
        (UNIQUE, pz.explain(UNIQUE), "solved", "solved"),
        (UNIQUE, "*3*\n...", "wrong", "wrong"),
        (UNIQUE, "done!", "wrong", "wrong"),
        (UNIQUE, True, "wrong", "wrong"),
        (UNIQUE, None, "wrong", "wrong"),
        (UNIQUE, "", "wrong", "wrong"),
        (UNIQUE, pz.Verdict("none", ()), "wrong", "wrong"),
        (UNIQUE, pz.Verdict("unknown", ()), "gave up", "gave up"),
        (SEVERAL, pz.explain(SEVERAL), "gave up", "gave up"),
        (SEVERAL, {(0, 0), (1, 1)}, "solved", "wrong"),
        (SEVERAL, ["*.\n.*", "*x\nx*"], "solved", "wrong"),
        (SEVERAL, "*.\n.*\n\n.*\n*.\n", "solved", "solved"),
        (SEVERAL, "*.\n.*\n\n**\n..\n", "wrong", "wrong"),
        (SEVERAL, pz.solve(SEVERAL), "solved", "solved"),
        (NONE, None, "solved", "solved"),
        (NONE, [], "solved", "solved"),
        (NONE, set(), "wrong", "wrong"),
    ],
)
def test_an_answer_is_judged(puzzle, answer, one, two):
    assert [judging.judged(puzzle, answer, n, 1, {})["status"] for n in (1, 2)] == [one, two]


def test_a_claim_that_cannot_be_confirmed_is_not_a_success(monkeypatch):
    monkeypatch.setattr(judging, "DEFAULT_BUDGET", 1)
    assert judging.judged(UNIQUE, None, 1, 0, {})["status"] == "unchecked"
    assert judging.judged_by(pz.check, UNIQUE, "...\n...")["status"] == "unchecked"


@posix
def test_what_never_ends_is_killed_with_its_children(tmp_path):
    family = f"sleep 500 & echo $! >> {tmp_path}/pids; echo $$ >> {tmp_path}/pids"
    code = "def endless(puzzle):\n  subprocess.run(['sh', '-c', family])\n  sum(range(10**18))"
    endless = notebook(code, subprocess=subprocess, family=family)["endless"]
    solvers = {"Python": endless, "program": ["sh", "-c", f"{family}; exec yes"]}
    runs = xp.compare(solvers, [UNIQUE], limit=1)
    assert runs.results.values("status") == ["timeout"] * 2
    pids = (tmp_path / "pids").read_text().split()
    assert pids
    assert all(is_gone(int(pid)) for pid in pids)


@posix
def test_programs_are_checked_and_their_journal_follows_them(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    script = Path("my solver")
    script.write_text("#!/bin/sh\necho 'nodes: 7' >&2; echo '*3*'; echo '.*.'\n")
    script.chmod(0o755)
    solvers = {"mine": "my solver", "mute": "true", "broken": "sh -c 'echo Oops >&2; kill -11 $$'"}
    runs = xp.compare(solvers, {"a": [UNIQUE], "b": [SEVERAL]}, AMPLE, journal="j")
    assert [column(runs, name) for name in solvers] == [
        ["solved", "wrong"],
        ["wrong", "wrong"],
        ["crashed", "crashed"],
    ]
    assert runs.where(family="a").values("mine", "nodes") == [7]
    assert "Oops" in repr(runs)
    assert xp.compare(solvers, {"a": [UNIQUE]}, AMPLE, journal="j") == runs.where(family="a")
    assert xp.Comparison.from_journal("j") == runs
    with pytest.raises(pz.PuzzleError, match=r"Comparison\.from_journal"):
        xp.Results.from_journal("j")
    script.write_text("#!/bin/sh\necho 'nodes: 8' >&2; echo '*3*'; echo '.*.'\n")
    again = xp.compare(solvers, {"a": [UNIQUE]}, AMPLE, journal="j")
    assert again.values("mine", "nodes") == [8]
    assert xp.Comparison.from_journal("j.old1") == runs
    assert len(xp.Comparison.from_journal("j").results) == 5  # The others keep their runs.
    assert column(xp.compare(solvers, {"a": [SEVERAL]}, AMPLE, journal="j"), "mine") == ["wrong"]
    assert column(xp.compare(solvers, {"a": [SEVERAL]}, 50, journal="j"), "mine") == ["wrong"]
    assert [xp.Comparison.from_journal(name).limit for name in ("j.old3", "j")] == [AMPLE, 50]


def test_what_a_solver_read_before_it_was_killed_is_recorded(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    code = "def mine(x):\n  while open('endless').read(): pass\n  return x"
    for content, status in [("yes", "timeout"), ("", "solved")]:
        Path("endless").write_text(content)
        runs = xp.compare([notebook(code)["mine"]], [1], 1, check=operator.eq, journal="j")
        assert column(runs, "mine") == [status]


@pytest.mark.parametrize(("compiler", "source"), [("cc", "solver.c"), ("ocamlopt", "solver.ml")])
def test_the_courses_own_programs_prove_uniqueness(compiler, source, tmp_path):
    if not shutil.which(compiler):
        pytest.skip(f"needs {compiler}")
    shutil.copy(DATA / source, tmp_path)
    subprocess.run([compiler, source, "-o", "solver"], cwd=tmp_path, check=True)
    puzzles = [*xp.hard_instances("nonogram", 5, seeds=6), Nonogram([[1]], [[]])]
    runs = xp.compare({"it": tmp_path / "solver"}, puzzles, AMPLE, uniqueness=True)
    assert column(runs, "it") == ["solved"] * 7
    assert set(column(runs, "it", "solutions")) == {0, 1, 2}


def test_any_problem_with_a_check_on_several_cores():
    with xp.all_cores(1) as executor:
        options = {"check": lambda items, answer: answer == sorted(items), "executor": executor}
        runs = xp.compare([sorted, list], [[2, 1], [1, 2]], AMPLE, **options)
    assert column(runs, "sorted") + column(runs, "list") == ["solved", "solved", "wrong", "solved"]


def test_a_program_is_told_the_whole_puzzle():
    assert as_input(pz.parse("minesweeper\nmines 0\n0.\n..")) == "2 2\n0 .\n. .\nmines 0\n"
    with pytest.raises(pz.PuzzleError, match="write="):
        as_input(Nonogram([[1]], [[1]], [((0, 0), 1)]))


@pytest.mark.parametrize(
    ("solvers", "instances", "limit", "said"),
    [
        ([], [UNIQUE], 1, "a name"),
        ([lambda p: 1, lambda p: 2], [UNIQUE], 1, "a name"),
        ({"a": None}, [UNIQUE], 1, "function or a command"),
        ({"a": DATA / "solver.c"}, [UNIQUE], 1, "compiled"),
        ([pz.solve], [], 1, "list of instances"),
        ([pz.solve], UNIQUE, 1, "instances go in brackets"),
        (pz.solve, [UNIQUE], 1, "brackets"),
        ([pz.solve], ["akari\n."], 1, "are puzzles"),
        ([pz.solve], [UNIQUE], 0, "limit"),
        ([pz.solve], [UNIQUE], inf, "limit"),
    ],
)
def test_bad_input_is_refused_at_once(solvers, instances, limit, said):
    with pytest.raises(pz.PuzzleError, match=said):
        xp.compare(solvers, instances, limit)


def made_up(**times):
    trials = [
        xp.Trial({"solver": name}, n, {"status": "solved" if t < inf else "timeout", "seconds": t})
        for name, values in times.items()
        for n, t in enumerate(values)
    ]
    return xp.Comparison(xp.Results(tuple(trials)), limit=2)


def test_a_timeout_weighs_on_the_median_and_shortens_the_curve(tmp_path):
    runs = made_up(
        steady=[0.6, 0.5, 0.4, 0.3, 0.2, 0.1],
        half=[0.1, 0.1, 1, inf, inf, inf],
        lucky=[0.001, 0.001, inf, inf, inf, inf],
    )
    assert [runs.median(name).value for name in ("steady", "lucky")] == [0.35, inf]
    assert runs.to_pandas().groupby("solver").seconds.median()["lucky"] == inf
    assert runs.to_pandas(summary=True).values.tolist() == [
        ["steady", 6, 6, 0, "0.35", "[0.1, 0.6]"],
        ["half", 6, 3, 3, "> 1.5", "[0.1, > 2]"],
        ["lucky", 6, 2, 4, "> 2", "[0.001, > 2]"],
    ]
    pz.set_language("fr")
    runs.to_csv(tmp_path / "t.csv", ";", summary=True)
    assert '"steady";6;6;0;0,35;"[0,1 ; 0,6]"' in (tmp_path / "t.csv").read_text("utf-8")
    ax = runs.plot()
    ax.save(tmp_path / "cactus.svg")
    steady, _, lucky, limit = (list(line.get_ydata()) for line in ax.lines)
    assert (steady, lucky, limit) == ([0.1, 0.2, 0.3, 0.4, 0.5, 0.6], [0.001] * 2, [2, 2])
    assert "0,01" in [label.get_text() for label in ax.get_yticklabels()]
    made_up(nothing=[inf]).plot().save(tmp_path / "empty.svg")
    sys.modules["matplotlib.pyplot"].close("all")


@pytest.mark.parametrize("kind", ["akari", "fillomino", "minesweeper", "nonogram"])
def test_a_family_is_seeded_and_solvable_and_work_ignores_caches(kind):
    puzzles = xp.hard_instances(kind, 6, seeds=4)
    assert len(set(puzzles)) == 4
    assert xp.hard_instances(kind, 6, seeds=[3]) == puzzles[3:]
    for puzzle in [*puzzles, *xp.hard_instances(kind, 1, seeds=2)]:
        xp.clear_caches(puzzle)
        with xp.work() as both:
            with xp.work() as cold:
                assert pz.solve(puzzle).solutions
                pz.hint(puzzle, pz.position(puzzle), pz.techniques(kind, 2))
            with xp.work() as warm:
                pz.solve(puzzle)
                pz.hint(puzzle, pz.position(puzzle), pz.techniques(kind, 2))
        assert repr(cold) == repr(warm)
        assert (both.units, both.nodes) == (2 * cold.units, 2 * cold.nodes)
        assert cold.nodes > 0


def test_caches_are_emptied():
    cache = sys.modules[placements.__module__]._solved
    [puzzle] = xp.hard_instances("nonogram", 5, seeds=1)
    pz.explain(puzzle)
    list(placements([1], "??"))
    assert cache.cache_info().currsize
    xp.clear_caches(puzzle)
    assert not cache.cache_info().currsize
    assert vars(puzzle).keys() == puzzle.__dataclass_fields__.keys() - {"kind", "values", "blank"}


def test_a_seed_keeps_its_instance():
    kinds = ["akari", "fillomino", "minesweeper", "nonogram"]
    text = "".join(str(puzzle) for kind in kinds for puzzle in xp.hard_instances(kind, 8, seeds=2))
    assert zlib.crc32(text.encode()) == 3156455706
