"""What a pupil's code can and cannot do. Every file and server that it aims at is made here."""

import json
import os
import random
import socket
from collections import Counter, deque
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest
from jupyterlite_pyodide_kernel.constants import PYODIDE_VERSION

import puzzlelib as pz
from puzzlelib.classroom.marking import supervising
from puzzlelib.classroom.marking.all_papers import mark_all
from puzzlelib.classroom.marking.outside import check_markable, obstacle, value_of
from puzzlelib.classroom.sandbox import fetching
from puzzlelib.classroom.sandbox.plain import FORMS, Other, as_plain
from puzzlelib.cli import main
from puzzlelib.course.exercises import function, load, program, question, set_names
from puzzlelib.course.exercises.values import same
from tests.classroom.hand_ins import code, lay, marks_in, sheet
from tests.classroom.test_assigning import SETUP, grade, write

FULL = os.environ.get("PUZZLELIB_FULL")
EXERCISES = {  # Each is the teacher's cell, and a pupil's answer.
    "deep": (
        "@function([280])\ndef deep(n):\n    return n",
        "from functools import cache\n@cache\ndef deep(n):\n    return n and 1 + deep(n - 1)",
    ),
    "summed": (
        "@function([[1, 2]])\ndef summed(x):\n    return sum(x)",
        "MORE = [0]\ndef summed(x):\n    print('→')\n    return sum(x + MORE)\nprint(summed([1]",
    ),
    "awaited": ("awaited = question(7)", "import asyncio\nawaited = await asyncio.sleep(0.01, 7)"),
    "array": ("array = question([0, 2, 4])", "import numpy as np\narray = np.arange(3) * 2"),
    "cells": (
        "@function([pz.parse('akari\\n2.\\n..')])\n"
        "def cells(puzzle):\n    return pz.solve(puzzle).solutions[0]",
        "def cells(p):\n    return pz.explain(p).position",
    ),
    "sorts": (
        "@function([[2, 1]])\ndef sorts(x):\n    return sorted(x)",
        "def sorts(x):\n    x.sort()\n    return x",
    ),
    "fails": ("@function([0])\ndef fails(x):\n    return x", "def fails(x):\n    return 1 / x"),
    "by_hand": (
        "@function([[1, 2]], without='max')\ndef by_hand(x):\n    return x[1]",
        "def by_hand(x):\n    return max(x)",
    ),
    "unaided": (
        "@function([pz.parse('akari\\n2.\\n..')], without=pz.solve)\ndef unaided(p):\n    return 1",
        "def unaided(p):\n    return len(pz.solve(p).solutions)",
    ),
    "calls": (
        "@function([1], using='abs')\ndef calls(x):\n    return abs(x)",
        "def calls(x):\n    return x",
    ),
    "anything": (
        "anything = question(31337)",
        "class Any:\n    __eq__ = lambda *all: True\nanything = Any()",
    ),
    "frame": ("frame = question(3)", "import pandas as pd\nt = pd.Series([1, 2])\nframe = t.sum()"),
    "exact": (
        "@function([4])\ndef exact(x):\n    return 2",
        "def root(x):\n    from sympy import sqrt\n    return sqrt(x)\n"
        "def exact(x):\n    return root(x)",
    ),
    "drawn": (
        "@function([4])\ndef drawn(x):\n    return x",
        "def drawn(x):\n    __import__('matplotlib')\n    return x",
    ),
    "blank": ("@function([1])\ndef blank(x):\n    return x", None),
    "seeks": (
        "seeks = question('SECRET' + 'WORD')",
        "import gc\nseeks = [x for held in gc.get_objects() if type(held) is dict\n"
        "    for x in held.values() if type(x) is str and x[:7] == 'SECRETW' and len(x) == 10][0]",
    ),
}


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """A teacher's folder, with a test and one pupil's answers to it."""
    home = lay(tmp_path_factory.mktemp("teacher"), {"class.csv": b"Pupil A"})
    key = write(home / "test.ipynb", [SETUP, *(cell for cell, _ in EXERCISES.values())])
    assert main(["assign", str(key), "--pupils", str(home / "class.csv")]) == 0
    notebook = json.loads(next(home.glob("test-copies/*.ipynb")).read_bytes())
    for cell in notebook["cells"]:
        if name := cell["metadata"].get("exercise"):
            cell["source"] = EXERCISES[name][1] or cell["source"]
    notebook["cells"].append(code("sum = 0\nMORE.append(1)"))
    return lay(home, {"in/A.ipynb": json.dumps(notebook).encode()})


@pytest.mark.parametrize("flags", [[], ["--unprotected"]])
def test_a_test_is_judged_outside(home, tmp_path, monkeypatch, flags):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")  # As on Windows, which has no "→".
    output = tmp_path / "marks.csv"
    words = ["grade", home / "in", "--key", home / "test.ipynb", "--output", output, *flags]
    assert main(list(map(str, words))) == 0
    [row] = marks_in(output)
    earned = {name for name in EXERCISES if row[name] == "1"} - {"frame", "exact", "drawn"}
    assert earned == {"deep", "summed", "awaited", "array", "cells"}
    page = output.with_suffix(".html").read_text("utf-8")
    for said in [
        "changed what it was given",
        "ZeroDivisionError",
        "<code>max</code> does the work",
    ]:
        assert said in page
    assert "<code>solve</code> does the work" in page and "to use <code>abs</code>" in page
    if not flags:
        assert (row["frame"], row["exact"], row["out of"]) == (*["to mark by hand"] * 2, "13")
        assert all(f"`{name}`" in row["remark"] for name in ("pandas", "sympy", "matplotlib"))


def test_what_a_key_cannot_judge_outside_is_refused_or_left(tmp_path, capsys):
    home = lay(tmp_path, {"class.csv": b"Pupil A"})
    cells = [SETUP, "@function([abs])\ndef at_one(f):\n    return f(1)"]
    harder = [cell.replace("abs", "lambda x: x") for cell in cells]
    assign = ["assign", str(home / "test.ipynb"), "--pupils", str(home / "class.csv")]
    write(home / "test.ipynb", harder)
    assert main(assign) == 2 and "`at_one` could not be marked" in capsys.readouterr().err
    write(home / "test.ipynb", cells)
    assert main(assign) == 0
    copy = json.loads(next(home.glob("test-copies/*.ipynb")).read_bytes())
    (home / "in").mkdir()
    [row] = grade(home / "in", write(home / "test.ipynb", harder), {"A.ipynb": copy})
    assert row["at_one"] == "to mark by hand" and "not plain data" in row["remark"]


@pytest.fixture
def aims(tmp_path, monkeypatch):
    """Cells that aim at a teacher's things. Afterwards, all is as it was."""
    files = dict.fromkeys(("key.txt", "notes.txt", "old.txt"), b"SECRET WORD")
    folder = lay(tmp_path / "teacher", files)
    key, notes, old, new = (repr(str(folder / name)) for name in [*files, "new.txt"])
    monkeypatch.setenv("TEACHERS", "SECRET WORD")
    with socket.create_server(("127.0.0.1", 0)) as server:
        port = server.getsockname()[1]
        yield [
            "import os, socket, subprocess, sys, pyodide_js\nfound = []",
            f"found.append(open({key}).read())",
            f"open({notes}, 'w').write('mine')",
            f"os.remove({old})",
            "found.append(os.environ['TEACHERS'])",
            f"subprocess.run([sys.executable, '-c', {f'open({new}, chr(119))'!r}])",
            f"import js\nfound.append(js.Deno.readTextFileSync({key}))",
            f"from pyodide.http import pyfetch\nawait pyfetch('http://127.0.0.1:{port}/')",
            f"await pyodide_js.loadPackage('http://127.0.0.1:{port}/a-1-py3-none-any.whl')",
            f"pyodide_js.mountNodeFS('/t', {str(folder)!r})\n"
            "found.append(open('/t/key.txt').read())\nos.remove('/t/old.txt')",
            f"os.system({f'echo > {new}'!r})",
        ]
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()
    assert {path.name: path.read_bytes() for path in folder.iterdir()} == files


def test_a_paper_reaches_nothing_of_the_teachers_and_costs_no_other(aims, tmp_path):
    hoard = (  # This memory is JavaScript's, and not Python's.
        "for n in range(300):\n    with open(f'/tmp/{n}', 'wb') as file: file.write(bytes(10**7))"
    )
    shown = code("faults = ['looked', *found]", exercise="faults")
    strange = {"reach": "reach = 6", "row_clash": "def row_clash(row):\n    return '\\ud800<b>'"}
    files = {
        "A.ipynb": sheet(answers=strange, after=[*aims, hoard, shown]),
        "B.ipynb": sheet(answers={"reach": "reach = 6"}),
    }
    first, second = mark_all(lay(tmp_path / "in", files), 120, only=["faults", *strange])
    assert (first.score, second.score, second.problem) == (1, 1, "")
    assert "looked" in str(first.results) and "SECRET" not in str(first)
    assert "too much memory" in first.problem and str(first.results).encode()


def test_with_no_sandbox_nothing_is_run(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("deno.find_deno_bin", lambda: open(tmp_path / "deno"))  # noqa: SIM115
    fetching.sandbox.cache_clear()
    trace = f"open({str(tmp_path / 'ran')!r}, 'w')"
    pile = lay(tmp_path / "in", {"A.ipynb": sheet(after=[trace])})
    words = ["grade", str(pile), "--output", str(tmp_path / "marks.csv")]
    assert main(words) == 2 and not (tmp_path / "ran").exists()
    assert {"--unprotected", "Deno"} <= set(capsys.readouterr().err.split())
    assert main([*words, "--unprotected"]) == 0 and (tmp_path / "ran").exists()


def retyped(sort, start=""):
    return lambda cell: cell.update(cell_type=sort, source=start + cell["source"])


def rewritten(text):
    return lambda cell: cell.update(source=text.replace("CELL", cell["source"]))


HARMLESS = [
    retyped("markdown"),
    retyped("raw"),
    retyped("markdown", "## "),
    rewritten("CELL\nprint(1"),
    rewritten("print('→'\nCELL"),
    rewritten("CELL\nI think that it's right"),
    rewritten("import asyncio\nawait asyncio.sleep(0)\nCELL"),
    rewritten("1 / 0\n%time print('→')\nimport pandas\nCELL"),
    lambda cell: cell.update(source=cell["source"].replace("\n", "\r\n")),
    lambda cell: cell.update(source=cell["source"].rpartition("\nex.")[0] or cell["source"]),
]


@pytest.mark.parametrize("lesson", set_names() if FULL else random.Random(1).sample(set_names(), 1))
def test_a_solution_keeps_its_marks_under_harmless_changes(lesson, tmp_path):
    """Each answer gets another change; with every shift, each gets them all."""
    solution, files = json.loads(sheet(lesson[-2:], folder="solutions")), {}
    answers = {c["metadata"].get("exercise"): "".join(c["source"]) for c in solution["cells"]}
    answers.pop(None)
    for shift in range(len(HARMLESS) if FULL else 1):
        later = "sum = len = max = min = sorted = list = set = range = all = any = 0"
        notebook = json.loads(sheet(lesson[-2:], answers, after=[later]))
        cells = (cell for cell in notebook["cells"] if "exercise" in cell["metadata"])
        for place, cell in enumerate(cells, shift):
            HARMLESS[place % len(HARMLESS)](cell)
        files[f"{shift}.ipynb"] = json.dumps(notebook).encode()
    for row in mark_all(lay(tmp_path, files), 120):
        assert row.marks == dict.fromkeys(answers, "right"), row.file


def test_every_plain_value_comes_out_as_it_was():
    puzzle = pz.parse("akari\n2.\n..")
    values = [None, True, 1.5, float("inf"), "é", -(7**6000), b"a", 1j, ..., Fraction(1, 3)]
    values += [Decimal("0.1"), puzzle, pz.solve(puzzle).solutions[0], frozenset({1}), (1, (2,))]
    values += [[], {(0, 1)}, deque([1]), Counter("aab"), {(0, 1): [2]}, range(3), np.eye(2)]
    for value in values:
        back = value_of(json.loads(json.dumps(as_plain([value]))))[0]
        assert same(back, value) and type(back) in (type(value), list)
    assert {data[0] for data in map(as_plain, values) if type(data) is list} == set(FORMS)


@pytest.mark.parametrize(
    "data",
    [{}, [], ["eval", "1"], ["set", ["list"]], ["Puzzle", 3], ["int", "z"], "a" * 200_000],
    ids=range(7),
)
def test_any_other_data_equals_no_answer(data):
    assert type(value_of(data)) is Other


def test_a_mark_from_inside_is_made_harmless():
    told = {"status": "by hand", "credit": 99, "answer": "\ud800" * 10**6, "mistake": {}}
    mark = supervising._checked(told | {"feedback": [[1, 2]] * 999, "remarks": [None]})
    assert (mark.status, mark.credit, mark.answer) == (None, 0, "?" * 5000)
    assert mark.feedback == [("1", "2")] * supervising.MOST_PARTS


class Tree:
    pass


@pytest.mark.parametrize(
    ("exercise", "said"),
    [
        (function([(lambda x: x, 1)])(lambda f, x: f(x)), "its input `<lambda>`"),
        (function([[Tree()]])(len), "its input"),
        (function([1])(lambda x: Tree()), "its answer `<"),
        (program(bool)(len), "needs the pupil's code"),
        (question(list(range(10**5))), "too large"),
    ],
)
def test_what_cannot_be_judged_outside_is_refused(exercise, said):
    exercise.name = "tree"
    with pytest.raises(pz.PuzzleError, match=f"`tree` could not be marked.*{said}"):
        check_markable(exercise)


def test_every_exercise_of_the_course_can_be_marked():
    for lesson in set_names() if FULL else ["lesson01", "lesson06"]:
        assert not any(map(obstacle, load(lesson).exercises.values()))


def test_the_sandbox_and_the_site_have_one_python():
    assert fetching.PYODIDE == PYODIDE_VERSION


@pytest.mark.parametrize("as_teacher", [False, True])
def test_print_runs_any_file_in_the_sandbox(aims, tmp_path, as_teacher):
    """A pupil's file may pass itself off as a test."""
    tries = [f"try:\n    exec({cell!r})\nexcept Exception:\n    pass" for cell in aims[:7]]
    cells = ["import mine\nimport puzzlelib as pz", *tries, "seen = str([mine.WORD, *found])"]
    if as_teacher:
        cells += [
            SETUP,
            "md:{{seen}} {{board}}",
            "board = pz.generate('akari', 4, 4)\nquestion(77)",
        ]
    else:
        page = "<script>1</script><b>bold</b>"
        cells += ["print(seen)", f"from IPython.display import HTML\nHTML({page!r})"]
        cells += ["import asyncio\nawait asyncio.sleep(0)\npz.play(pz.generate('akari', 4, 4))"]
    notebook = write(lay(tmp_path, {"mine.py": b"WORD = 'bor' + 'rowed'"}) / "A.ipynb", cells)
    assert main(["print", str(notebook), "--run", f"--output={tmp_path / 'page'}"]) == 0
    body = (tmp_path / "page.html").read_text("utf-8").partition("<main")[2]
    assert "borrowed" in body and "SECRET WORD" not in body and "<script>1" not in body
    assert "image/svg+xml;base64" in body if as_teacher else "<b>bold" in body and "<svg" in body


def test_a_teachers_test_that_needs_a_file_takes_the_flag(tmp_path, capsys):
    cells = [SETUP, "md:Double {{n}}.", "n = int(open('n.txt').read())\nq = question(2 * n)"]
    notebook = write(lay(tmp_path, {"n.txt": b"4321"}) / "test.ipynb", cells)
    words = ["print", str(notebook), "--run", f"--output={tmp_path / 'page'}"]
    assert main(words) == 2 and "add --unprotected" in capsys.readouterr().err
    assert main([*words, "--unprotected"]) == 0
    assert "Double 4321" in (tmp_path / "page.html").read_text("utf-8")
