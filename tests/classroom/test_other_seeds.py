"""Tests are marked and checked as they were set, when seeds have come to give something else."""

import csv
import json
import os
import random
import re
import shutil
import tarfile
from dataclasses import asdict

import pytest
from bs4 import BeautifulSoup

import puzzlelib as pz
from authoring.sources import ROOT
from puzzlelib.classroom.assigning.from_copies import original_copies, recovered
from puzzlelib.classroom.assigning.pupil_copy import copy_for
from puzzlelib.classroom.assigning.teachers_notebook import TeachersNotebook
from puzzlelib.cli import main
from puzzlelib.course.exercises.versions import Record
from tests.classroom.test_assigning import NAMES, SETUP, TEST, copy_of, grade, sit, write

RELEASED = ROOT / "tests/data/released/0.2.0/assigned"
EXERCISES = ["total", "times", "plain", "lit", "bulbs", "filled", "empty", "square"]
PICTURED = ["filled", "empty"]
BY_HAND = "to mark by hand"
GENERATOR = """
import random, puzzlelib.api.generating, puzzlelib.puzzles.minesweeper.minefield
for module in (puzzlelib.api.generating, puzzlelib.puzzles.minesweeper.minefield):
    change(module, "seeded", lambda seed: random.Random(f"another {seed}"))
"""
PYTHON = """
import random
change(random.Random, "_randbelow", lambda self, n: int(self.random() * n))
"""
NUMPY = """
import numpy.random
change(numpy.random, "default_rng", lambda n=0: numpy.random.Generator(numpy.random.MT19937(n)))
change(numpy.random, "seed", lambda state, seed=numpy.random.seed: seed(state[1:]))
"""


@pytest.fixture
def change(monkeypatch, tmp_path_factory):
    """Change what seeds give, here and in every child process."""

    def change(code):
        monkeypatch.setenv("PUZZLELIB_SAVES", "off")
        folder = tmp_path_factory.mktemp("changed")
        (folder / "sitecustomize.py").write_text(f"change = setattr\n{code}")
        monkeypatch.setenv("PYTHONPATH", os.pathsep.join([str(folder), str(ROOT)]))
        exec(code, {"change": monkeypatch.setattr})

    return change


@pytest.fixture
def released(tmp_path):
    home = shutil.copytree(RELEASED, tmp_path / "teacher")
    with tarfile.open(home / "notebooks.tar.xz") as archive:
        for member in filter(tarfile.TarInfo.isfile, archive):
            (home / member.name).parent.mkdir(exist_ok=True)
            (home / member.name).write_bytes(archive.extractfile(member).read())
    return home


def handed_in(home, *names):
    return {f"{n}.ipynb": json.loads((home / f"handed-in/{n}.ipynb").read_bytes()) for n in names}


def marks(home, papers, **how):
    (home / "now").mkdir()
    return {row["pupil"]: row for row in grade(home / "now", home / "test.ipynb", papers, **how)}


def old_marks():
    rows = csv.DictReader((RELEASED / "grades.csv").read_text("utf-8-sig").splitlines())
    return {row["pupil"]: row for row in rows}


def with_an_easy_grid(notebook):
    """The pupil replaces the plain grid by a trivial one, and solves that."""
    easy = pz.play(pz.parse("akari\n.#"), hints=False).mark("r1c1")
    games = notebook["metadata"]["puzzlelib"]["games"]
    games[next(key for key in games if key.startswith("plain"))] = easy.save()
    cell = next(cell for cell in notebook["cells"] if 'name="plain"' in "".join(cell["source"]))
    cell["source"] = re.sub('(?s)""".*"""', '"""\nakari\n.#\n"""', "".join(cell["source"]))
    return notebook


def test_a_released_test_keeps_its_marks_but_for_the_picture(released, change, capsys):
    change(GENERATOR)
    papers = handed_in(released, "chromium", "wrong", "blank", "neighbour", "right", "self-checks")
    with_an_easy_grid(papers["right.ipynb"])
    rows, expected = marks(released, papers, flags=()), old_marks()
    expected["Pupil E"] |= {"plain": "0", "score": "11"}
    assert list(rows) == list(expected) and rows.pop("Pupil F")["score"] == ""
    for pupil, row in rows.items():
        old = expected[pupil]
        assert [row[n] for n in EXERCISES] == [
            BY_HAND if n in PICTURED else old[n] for n in EXERCISES
        ]
        assert float(row["score"]) == float(old["score"]) - sum(float(old[n]) for n in PICTURED)
        assert row["out of"] == "10" and "2 exercises are left for you" in row["remark"]
    assert "6 papers have exercises to mark by hand" in capsys.readouterr().out
    page = BeautifulSoup((released / "now/marks.html").read_bytes(), "html.parser")
    left = page.select(".answer.left")
    assert len(left) == 12 and re.search(r"filled = \d+", left[0].text)
    assert all(BY_HAND in each.text and "Expected" not in each.text for each in left)


def test_a_mended_answer_counts_in_a_released_test(released, change):
    change(GENERATOR)
    key = released / "test.ipynb"
    key.write_text(key.read_text().replace("(a + b)", "(a + b + 1)").replace("Add up", "Add"))
    rows = marks(released, handed_in(released, "wrong"))
    assert [rows["Pupil B"][n] for n in ("total", "bulbs", "filled")] == ["1", "3.4", BY_HAND]


def test_a_grid_that_nothing_vouches_for_is_left_to_the_teacher(released, change):
    change(GENERATOR)
    shutil.rmtree(released / "test-copies")
    papers = handed_in(released, "right", "neighbour")
    with_an_easy_grid(papers["right.ipynb"])
    rows = marks(released, papers)
    assert [rows["Pupil E"][n] for n in EXERCISES] == ["1", "2", *[BY_HAND] * 5, "1"]
    assert "test-copies" in rows["Pupil E"]["remark"]
    assert {rows["Pupil D"][n] for n in EXERCISES} == {BY_HAND}


def test_only_unopened_copies_outside_the_hand_ins_are_believed(released):
    key = released / "test.ipynb"
    seeds = json.loads((released / "test.key-1.ipynb").read_bytes())["metadata"]["puzzlelib"]
    seeds = list(seeds["class"].values())
    assert original_copies(key, seeds, released / "test-copies") == {}
    (released / "test-copies").rename(released / "sent")
    assert original_copies(key, seeds, released / "handed-in").keys() == set(seeds)
    shutil.copy(released / "handed-in/right.ipynb", released / "sent/Pupil E - test.ipynb")
    assert original_copies(key, seeds, released / "elsewhere") == {}


def test_numbers_that_python_no_longer_draws_are_not_marked(released, change):
    change(PYTHON + GENERATOR)
    teachers = TeachersNotebook(released / "test.ipynb")
    copy = json.loads((released / "test-copies/Pupil A - test.ipynb").read_bytes())
    version = teachers.draw(recovered(teachers, copy, believed=True)[0], "en").version
    assert version.doubtful() == {"total", "times", "square", *PICTURED}


def run_copy(notebook):
    space = {}
    for cell in notebook["cells"]:
        exec("".join(cell["source"]) if cell["cell_type"] == "code" else "", space)
    return space


def test_released_self_checks_never_check_against_another_puzzle(released, change):
    change(GENERATOR)
    space = run_copy(*handed_in(released, "self-checks").values())
    ex = space["ex"]
    for name in ("plain", "bulbs"):
        assert not getattr(ex, name).check(space[name])
        for step in pz.explain(space[name].puzzle).steps:
            space[name].game.play(pz.game.Move(step.placed))
    said = {name: getattr(ex, name).check(space[name]).status for name in EXERCISES}
    assert said == {n: None if n in ("lit", *PICTURED) else "right" for n in EXERCISES}
    assert "cannot be checked" in repr(ex.filled.solution())


def test_a_new_test_rests_on_no_seed(tmp_path, change):
    cells = [*TEST, "md:{{board}}", "board = pz.generate('akari', 6, 6)\nw = question(str(board))"]
    key = write(tmp_path / "test.ipynb", cells)
    (tmp_path / "class.csv").write_text("\n".join(NAMES[:2]))
    assert main(["assign", str(key), "--pupils", str(tmp_path / "class.csv")]) == 0
    paper, borrowed = (sit(copy_of(tmp_path, NAMES[0])) for _ in range(2))
    kept = json.loads((tmp_path / "test.key-1.ipynb").read_bytes())["metadata"]["puzzlelib"]
    paper["cells"][-1]["source"] = f"w = {kept['records'][0]['shown']['4 board']!r}"
    borrowed["cells"][0]["source"] = f"Your name: {NAMES[1]}"
    shutil.rmtree(tmp_path / "test-copies")
    change(PYTHON + GENERATOR + 'change(puzzlelib.api.generating, "certified", None)')
    rows = marks(tmp_path, {"a.ipynb": paper, "b.ipynb": borrowed})
    assert [rows[NAMES[0]][n] for n in ("score", "out of", "remark")] == ["8", "8", ""]
    assert [rows[NAMES[1]][n] for n in ("out of", "bulbs", "w")] == ["8", "0", "0"]


DRAWS = [
    "x = random.randint(1, 10**30)",
    "x = random.sample(range(10**12), 3)",
    "x = random.choice([abs, min, max, sum, len, any, all]).__name__, random.randrange(999)",
    "x = random.sample('abc', 9, counts=[4, 5, 6])",
    "x = list(range(20))\nrandom.shuffle(x)",
    "from random import randrange\nx = [randrange(999) for _ in range(5)]",
    "x = random.Random(4).sample(range(99), 5)",
    "def draw(n):\n    return random.randrange(n)\nx = draw(10**6)",
    "import numpy as np\nx = np.random.randint(99, size=(2, 3)).tolist()",
    "import numpy as np\nx = int(np.random.default_rng(3).integers(10**9))",
    "import numpy as np\nx = np.random.default_rng(3).choice(list('abcdef'), 9).tolist()",
    "import numpy as np\nx = np.arange(24).reshape(12, 2)\nnp.random.shuffle(x)\nx = x.tolist()",
    "x = str(pz.generate('fillomino', 4, 4, seed=1))",
    "x = str(*map(pz.generate, ['minesweeper'], [5], [5]))",
    "while str(x := pz.generate('akari', 5, 5)).count('#') < 2: pass\nx = str(x)",
    "from puzzlelib.puzzles.minesweeper import Minefield\n"
    "x = str(Minefield.no_guess(6, 6, 5, (0, 0)))",
]


@pytest.mark.parametrize("draw", DRAWS)
def test_every_sort_of_draw_is_held(tmp_path, change, draw):
    cells = [SETUP, "md:{{x}}", f"{draw}\nq = question(repr(x), read_as='text')"]
    teachers = TeachersNotebook(write(tmp_path / "test.ipynb", cells))
    first = teachers.draw(Record("1"), "en")
    held = Record(**json.loads(json.dumps(asdict(first.version.record))))
    copy, answer = copy_for("Pupil A", teachers, first, True), first.exercises["q"].model()
    change(PYTHON + NUMPY + GENERATOR)
    assert teachers.draw(Record("1"), "en").exercises["q"].model() != answer
    again = teachers.draw(held, "en")
    assert again.exercises["q"].model() == answer and not again.version.doubtful()
    assert run_copy(copy)["ex"].q.check(answer)


def test_a_teachers_own_seed_gives_what_it_gives_in_their_notebook(tmp_path):
    draws = "random.seed(5)\nx = [*'abcdef']\nrandom.shuffle(x)\nx += random.sample(x, 3)"
    teachers = TeachersNotebook(write(tmp_path / "t.ipynb", [SETUP, draws, "q = question(x)"]))
    exec(draws, space := {"random": random.Random()})
    assert teachers.draw(Record("1"), "en").exercises["q"].model() == space["x"]


GENERATE = "pz.generate('akari', 6, 6)"
RESTING = [
    "q = question(str(p))",
    "def text():\n    return str(p)\nq = question(text())",
    "texts = []\ntexts.append(str(p))\nq = question(texts)",
    "texts = {}\ndef note():\n    texts[1] = str(p)\nnote()\nq = question(texts)",
    "class Box: pass\nbox = Box()\nbox.text = str(p)\nq = question(box.text)",
    "n = 0\nn += len(str(p))\nn += 1\nq = question(n)",
    "n = 0\nif '9' in str(p):\n    n = 1\nq = question(n)",
    "@function([1])\ndef q(x):\n    return later()\n",
    "r = question(str(p))\nq = question(r.model())",
]


@pytest.mark.parametrize("later", RESTING)
def test_what_rests_on_a_lost_picture_is_left_and_nothing_else(tmp_path, change, later):
    cells = [
        SETUP,
        "md:{{p}} in {{k}} moves",
        f"k = random.randint(1, 999)\np = {GENERATE}\nfirst = question(str(p))",
        "md:{{fixed}}",
        "fixed = pz.parse('akari\\n.1')\nsize = question(k + fixed.width)",
        later,
        f"def later():\n    return str(p)\nplain = grid({GENERATE})",
    ]
    teachers = TeachersNotebook(write(tmp_path / "test.ipynb", cells))
    copy = copy_for("Pupil A", teachers, teachers.draw(Record("1"), "en"), False)
    for code, lost in [("", set()), (GENERATOR, {"first", "q", *re.findall("^r", later)})]:
        change(code)
        held, _ = recovered(teachers, copy, believed=True)
        assert teachers.draw(held, "en").version.doubtful() == lost


def test_the_digest_vouches_for_the_grids_of_a_hand_in(tmp_path, change):
    cells = [SETUP, f"p = {GENERATE}\nplain = grid(p)", "q = question(str(p))"]
    teachers = TeachersNotebook(write(tmp_path / "test.ipynb", cells))
    first = teachers.draw(Record("1"), "en")
    copy = copy_for("Pupil A", teachers, first, False)
    change(GENERATOR)
    again = teachers.draw(recovered(teachers, copy, believed=False)[0], "en")
    assert again.version.record == first.version.record and not again.version.doubtful()
    copy["metadata"]["puzzlelib"]["games"] = {"plain": ""}
    held, _ = recovered(teachers, with_an_easy_grid(copy), believed=False)
    assert teachers.draw(held, "en").version.doubtful() == {"plain", "q"}


def test_a_puzzle_that_the_pupil_generated_is_known_only_to_a_key(tmp_path):
    cells = [SETUP, "# pupil\np = pz.generate('akari', 5, 5, seed=1)", "q = question(str(p))"]
    teachers = TeachersNotebook(write(tmp_path / "test.ipynb", cells))
    first = teachers.draw(Record("1"), "en")
    held, _ = recovered(teachers, copy_for("Pupil A", teachers, first, False), believed=True)
    assert teachers.draw(held, "en").version.doubtful() == {"q"}
    assert not teachers.draw(first.version.record, "en").version.doubtful()
