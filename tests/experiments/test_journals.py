"""A journal never serves old results to new code or data, and never loses a trial."""

import json
import os
import shutil
import subprocess
import sys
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
    "a list": "T = [0, 1]\ndef trial(seed): return len(T)",
    "a set": "T = {('a', 1), 'b'}\ndef trial(seed): return len(T)",
    "an array": "import numpy\nT = numpy.array([0, 1])\ndef trial(seed): return len(T)",
    "a generator's state": "import random\nT = random.Random( 1)\ndef trial(seed): return bool(T)",
    "a pattern": "import re\nT = re.compile(' 1')\ndef trial(seed): return bool(T)",
    "a slot": "class A: __slots__ = 'x',\na = A()\na.x = 1\ndef trial(seed): return bool(a)",
    "a dataclass": "import dataclasses as d\n@d.dataclass\nclass A:\n x: int = 1\n"
    " y: list = d.field(default_factory=list)\ndef trial(seed): return bool(A())",
    "a named tuple": "import typing\nclass A(typing.NamedTuple): x: int = 1\n"
    "def trial(seed): return bool(A())",
    "an enum": "import enum\nclass A(enum.Enum): X = 1\ndef trial(seed): return bool(A.X)",
    "a function's attribute": "def trial(seed): return 0\ntrial.x = 1",
    "a partial": "import functools\ntrial = functools.partial(lambda k, seed: 0, 1)",
    "a cache": "import functools\n@functools.cache\ndef f(n): return n and f(n - 1)\n"
    "def trial(seed): return f(seed)",
    "a cycle": "T = [0, 1]\nT.append(T)\ndef trial(seed): return len(T)",
    "a puzzle": "import puzzlelib as pz\nP = pz.parse('akari\\n. 1')\n"
    "T = pz.techniques('akari')\ndef trial(seed): return pz.explain(P, T).status",
    "beside random": "from random import random, choice\ndef trial(seed): return random() < 1",
    "the environment": "import os\nos.environ['PZ_X'] = ' 1'\n"
    "def trial(seed): return len(os.environ['PZ_X'])",
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PZ_X", "")
    monkeypatch.setattr("puzzlelib.model.kind._kinds", dict(pz.model.kind._kinds))


def run(source, grid=None, seeds=3, **names):
    return xp.run(notebook(source, **names), grid, seeds, journal="j")


@pytest.mark.parametrize("source", EDITED.values(), ids=EDITED)
def test_edited_code_or_data_is_run_again_wherever_it_is_held(source):
    first = run(source)
    before = Path("j").read_bytes()
    assert not first.failures and run("# A comment\n" + source) == first
    assert os.listdir() == ["j"] and Path("j").read_bytes() == before
    assert run(source.replace(" 1", " 2")) == xp.Results.from_journal("j")
    assert Path("j.old1").read_bytes() == before != Path("j").read_bytes()


@pytest.mark.parametrize("held", ["globals()['T'][0]", "eval('T')[0]", "next(G)"])
def test_what_cannot_be_examined_is_run_again(held):
    for n in (1, 2):
        source = f"T = [{n}] * 3\nG = (x for x in T)\ndef trial(seed): return {held}"
        assert run(source).values() == [n] * 3


def test_only_the_trials_of_an_edited_function_in_the_grid_are_run_again(capsys):
    old, source = notebook("def trial(): return 1"), "def trial(method, seed): return method()"
    run(source, {"method": [old]})
    for n in (2, 3):
        new = notebook(f"N = {n}\ndef f(): return N\ntrial = f")
        assert run(source, {"method": [old, new]}, 2).values() == [1, 1, n, n]
    assert "2 of 5. What differs: N and method='f'" in capsys.readouterr().err
    assert len(xp.Results.from_journal("j")) == 5


READERS = {
    "a file": "int(open_('d/1.txt'))",
    "a computed name": "int(open_(f'd/{seed % 2}.txt'))",
    "a listing": "len(os.listdir('d'))",
    "a missing file": "attempt('d/new')",
    "a file that is looked for": "os.path.exists('d/new')",
    "one with a computed name": "pathlib.Path('d', 'new'[: seed + 1]).exists()",
    "a cache": "int(cached('d/1.txt'))",
    "a memo": "int(memo.get(0) or memo.setdefault(0, open_('d/1.txt')))",
    "a thread": "int(ThreadPoolExecutor().submit(open_, 'd/1.txt').result())",
    "a program": "int(subprocess.check_output(['./solver']))",
    "a program, by the shell": "int(subprocess.check_output('true;./solver', shell=True))",
    "a program's input": "int(subprocess.check_output(['cat', '1.txt'], cwd='d'))",
}
TOOLS = """
import functools, os, pathlib, subprocess, tempfile
from concurrent.futures import ThreadPoolExecutor
def open_(name): return pathlib.Path(name).read_text()
def attempt(name):
    try: return len(open_(name))
    except OSError: return 0
cached, memo = functools.cache(open_), {}
cached('d/1.txt')
"""


@pytest.fixture(scope="module")
def pool():
    with xp.all_cores(1) as executor:
        yield executor


@pytest.mark.skipif(os.name != "posix", reason="needs sh")
@pytest.mark.parametrize("on_workers", [False, True])
@pytest.mark.parametrize("reader", READERS.values(), ids=READERS)
def test_trials_are_run_again_when_what_they_read_has_changed(reader, on_workers, pool):
    def call(**options):
        trial = notebook(f"{TOOLS}def trial(seed): return {reader}")
        return xp.run(trial, seeds=3, executor=pool if on_workers else None, **options)

    def write(n):
        Path("d/1.txt").write_text(str(n))
        Path("solver").write_text(f"#!/bin/sh\necho {n}")
        Path("solver").chmod(0o755)

    pool.submit(os.chdir, os.getcwd()).result()
    Path("d").mkdir()
    Path("d/0.txt").write_text("0")
    write(1)
    first = call(journal="j")
    assert not first.failures and call(journal="j") == first and not Path("j.old1").exists()
    write(2)
    Path("d/new").write_text("x")
    assert call(journal="j") == call() != first == xp.Results.from_journal("j.old1")


def test_what_a_trial_writes_for_itself_does_not_count():
    source = """
import pathlib, tempfile
def trial(seed):
    with open("log", "a") as log, tempfile.TemporaryDirectory() as folder:
        log.write("x")
        for path in (pathlib.Path(folder, "a"), pathlib.Path("scratch")):
            path.write_text(str(seed))
            path.read_text()
    with tempfile.NamedTemporaryFile(dir=".", delete=False) as file:
        return len(pathlib.Path(file.name).read_text())
"""
    assert run(source, seeds=2).values() == [0, 0] and len(run(source)) == 3
    assert Path("log").read_text() == "xxx"


@pytest.mark.parametrize(
    "source",
    [
        "import helper\ndef trial(seed): return getattr(helper, 'f')()",
        "from helper import f\ndef trial(seed): return f()",
        "def trial(seed):\n from helper import f\n return f()",
    ],
)
def test_a_helper_module_counts(source, monkeypatch):
    monkeypatch.syspath_prepend(Path.cwd())
    for text in ("1", "1", "22"):
        Path("helper.py").write_text(f"N = [{text}]\ndef f(): return N[0]")
        assert run(source).values() == [int(text)] * 3
        del sys.modules["helper"]
    assert sorted(map(str, Path().glob("j*"))) == ["j", "j.old1"]


def test_a_memo_or_a_counter_that_the_trials_fill_is_no_change():
    source = "calls, memo = 0, {}\ndef trial(seed):\n global calls\n calls += 1\n memo[seed] = 0"
    trial = notebook(source + "\n return calls")
    xp.run(trial, seeds=2, journal="j")
    assert xp.run(trial, seeds=3, journal="j").values() == [1, 2, 3]
    assert run(source + "\n return calls", seeds=4).values() == [1, 2, 3, 1]  # after a restart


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


def test_an_interrupted_run_with_no_file_starts_afresh_if_stale():
    trial = notebook("def trial(seed): spy.see(seed); return T[0]", spy=Spy(stop=2), T=(T := [1]))
    with pytest.raises(KeyboardInterrupt, match="kept: 2 of 3"):
        xp.run(trial, seeds=3)
    T[0] = 2
    assert xp.run(trial, seeds=3).values() == [2, 2, 2]


def test_a_new_version_of_the_library_runs_again(monkeypatch):
    first = run("def trial(seed): return seed")
    monkeypatch.setattr("puzzlelib.experiments.runner.__version__", "99")
    assert run("def trial(seed): return seed") == first == xp.Results.from_journal("j.old1")


def test_a_journal_of_the_first_release_is_read_whole_and_kept_aside():
    shutil.copy(RELEASED / "journal.jsonl", "j")
    source, before = (RELEASED / "experiment.txt").read_text("utf-8"), Path("j").read_bytes()
    grid = {"shape": [(3, 4)], "method": ["up", "down"]}
    recorded = xp.Results.from_journal("j")
    assert len(recorded.failures) == 2
    assert run(source, grid, 4) == run(source, grid, 4) == recorded
    assert Path("j.old1").read_bytes() == before and not Path("j.old2").exists()


@pytest.mark.parametrize(("number", "name"), [(1, "version"), (2, "version=")])
def test_a_version_given_to_an_earlier_release_still_stands_for_the_code(number, name):
    heading = {"format": f"puzzlelib experiment {number}", "code": {name: "a", "parameters": ""}}
    trial = {"parameters": {}, "seed": 0, "values": {"value": 1}, "error": None}
    Path("j").write_text(f"{json.dumps(heading)}\n{json.dumps(trial)}\n")
    assert xp.run(lambda seed: 2, seeds=2, journal="j", version="a").values() == [1, 2]
    assert xp.run(lambda seed: 3, seeds=3, journal="j", version="a").values() == [1, 2, 3]
    for n, version in enumerate(("b", None)):
        assert xp.run(lambda seed: 4, seeds=2, journal="j", version=version).values() == [4, 4]
        assert len(xp.Results.from_journal(f"j.old{n + 1}")) == 3 - n
