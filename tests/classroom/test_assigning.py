"""A test, from the teacher's notebook to the marks. All pupils here are placeholders."""

import json
import re

import nbformat
import pytest
from bs4 import BeautifulSoup
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output, new_raw_cell

import puzzlelib as pz
from puzzlelib.classroom.assigning.pupil_copy import copy_for
from puzzlelib.classroom.assigning.teachers_notebook import TeachersNotebook
from puzzlelib.classroom.marking.names import named_in
from puzzlelib.cli import main
from puzzlelib.course import EXTENSION
from puzzlelib.course.exercises.versions import Record
from puzzlelib.game import Move
from puzzlelib.game.named_games import Notebook, Slot
from puzzlelib.support.text import speaking
from tests.classroom.hand_ins import marks_in
from tests.game.players import in_their_head

SETUP = """%matplotlib inline
import random
import puzzlelib as pz
from puzzlelib.course.exercises import function, grid, question"""
TEST = [
    SETUP,
    "md:## Sum\nAdd up {{a}} and {{ b }}.<!-- SECRET -->\n\n**Teacher:** SECRET\n\nSECRET",
    "md:Answer: SECRET {{a}}",
    "a, b = random.sample(range(100, 999), 2)  # SECRET\n"
    "total = question(a + b, hints='SECRET', wrong=[(0, 'SECRET')], why='SECRET')",
    "print('SECRET', total.solution())",
    "# pupil\ndef one():\n    return 1",
    "md:Multiply by {{k}}.",
    "k = random.randint(2, 999)\ndef helper_SECRET(x):\n    return k * x\n"
    "@function([1, 2, 3])\ndef times(x):\n    # SECRET\n    return helper_SECRET(x) * one()",
    "bulbs = grid(pz.generate('akari', 5, 5, level=1), mode='strict', points=4)",
    "from dataclasses import replace\n"
    "plain = grid(replace(pz.parse('akari\\n2.\\n..'), title='SECRET'))",
]
NAMES = ["Pupil Ash", "Pupil Birch", "Pupil Cedar", "Pupil Ash (2)", "Pupil Elm"]


def write(path, cells):
    made = [new_markdown_cell(c[3:]) if c.startswith("md:") else new_code_cell(c) for c in cells]
    made[0].outputs = [new_output("stream", text="SECRET")]
    made[1].metadata["note"] = "SECRET"
    notebook = new_notebook(cells=[*made, new_raw_cell("SECRET")], metadata={"note": "SECRET"})
    nbformat.write(notebook, path)
    return path


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    home = tmp_path_factory.mktemp("teacher")
    (home / "class.csv").write_text("\n".join(NAMES).replace(" (2)", ""))
    key = write(home / "test.ipynb", TEST)
    assert main(["assign", str(key), "--pupils", str(home / "class.csv"), "--seed", "1"]) == 0
    return home


def copy_of(home, name):
    return json.loads((home / "test-copies" / f"{name} - test.ipynb").read_bytes())


def sit(notebook, guesses=0):
    """Answer from the statement alone, and play the grids."""
    prose = " ".join(c["source"] for c in notebook["cells"][2:] if c["cell_type"] == "markdown")
    a, b, k = map(int, re.findall(r"\d+", prose)[:3])
    answers = {"total": f"total = {a + b}", "times": f"def times(n):\n    return n * {k} * one()"}
    games = notebook["metadata"]["puzzlelib"]["games"] = {}
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Slot, "notebook", Notebook(games, lambda key, text: None))
        for cell in notebook["cells"]:
            cell["source"] = answers.get(cell["metadata"].get("exercise"), cell["source"])
            if "pz.play" in cell["source"]:
                exec(cell["source"], space := {})
                board = space.get("bulbs") or space["plain"]
                if "bulbs" in space:
                    for at in pz.solve(board.puzzle).solutions[0].cells_with(1)[:guesses]:
                        board.mark([at]).because("none")
                    in_their_head(board, None)
                for step in pz.explain(board.puzzle).steps if "plain" in space else ():
                    board.game.play(Move(step.placed))
                board.refresh()
    return notebook


def grade(folder, key, papers, flags=("--unprotected",)):
    """The sandbox doubles the time, so only the tests that concern it give no flag."""
    for name, notebook in papers.items():
        (folder / name).write_text(json.dumps(notebook))
    output = folder / "marks.csv"
    if main(["grade", str(folder), "--key", str(key), "--output", str(output), *flags]):
        assert not output.exists()
        return None
    return marks_in(output)


def test_a_copy_is_the_pupils_own_and_holds_no_answer(home):
    copies = [copy_of(home, name) for name in NAMES]
    for name, notebook in zip(NAMES, copies):
        nbformat.validate(notebook)
        text = json.dumps(notebook)
        assert "SECRET" not in text and "random" not in text and "def one" in text
        assert set(re.findall(r"Pupil [\w (]+\)?", text)) == {name}
        a, b = map(int, re.search(r"Add up (\d+) and (\d+)", text).groups())
        assert not re.search(rf"\b{a + b}\b", text)
    for mark in ("Add up", "bulbs = "):
        assert len({c["source"] for n in copies for c in n["cells"] if mark in c["source"]}) == 5


def test_nothing_is_written_over(home, capsys):
    before = {path: path.read_bytes() for path in home.rglob("*.*")}
    again = ["assign", str(home / "test.ipynb"), "--pupils", str(home / "class.csv")]
    assert main(again) and "may hold a pupil's work" in capsys.readouterr().err
    assert main([*again, "--output", str(home)]) and "beside the answers" in capsys.readouterr().err
    assert {path: path.read_bytes() for path in home.rglob("*.*")} == before


def test_the_class_gets_its_marks(home, tmp_path):
    ash, borrowed = sit(copy_of(home, NAMES[0])), sit(copy_of(home, NAMES[0]))
    borrowed["cells"][0]["source"] = "Your name: birch pupil"
    cedar, twin = sit(copy_of(home, NAMES[2]), guesses=1), copy_of(home, NAMES[3])
    twin["cells"][0]["source"] = "Your name: Pupil Ash"
    papers = {"mine.ipynb.json": ash, "b.ipynb": borrowed, "c (1).ipynb": cedar, "d": twin}
    for page in (1, 2):
        (tmp_path / f"elm_pupil page {page}.jpg").write_bytes(b"a photo")
    rows = grade(tmp_path, home / "test.ipynb", papers, ())
    cells = next(c["source"] for c in cedar["cells"] if "bulbs = " in c["source"])
    bulbs = len(pz.solve(pz.parse(cells.split('"""')[1])).solutions[0].cells_with(1))
    scores = ["7", "1", f"{round(7 - 4 * (1 / bulbs + 0.05), 2):g}", "0", ""]
    assert [(row["pupil"], row["score"]) for row in rows] == list(zip(NAMES, scores))
    assert [bool(row["remark"]) for row in rows] == [False, True, False, False, True]
    assert "made for Pupil Ash" in rows[1]["remark"] and "Nothing" in rows[4]["remark"]
    assert rows[4]["file"] == "elm_pupil page 1.jpg + elm_pupil page 2.jpg"
    columns = ["test", "total", "times", "bulbs", "plain"]
    assert [rows[0][name] for name in columns] == ["test", "1", "1", "4", "1"]
    assert [rows[3][name] for name in columns] == ["test", "0", "0", "0", "0"]

    page = BeautifulSoup((tmp_path / "marks.html").read_bytes(), "html.parser")
    sections = page.select(".paper")
    assert [section.h3.text.partition(" · ")[0] for section in sections] == NAMES[:4]
    for name, section in zip(NAMES, sections):
        a, b = re.search(r"Add up (\d+) and (\d+)", json.dumps(copy_of(home, name))).groups()
        total, times, *grids = (
            p.find_next_sibling() for p in section("p", string="Expected answer:")
        )
        assert total.text == f"total = {int(a) + int(b)}" and "helper_SECRET(x)" in times.text
        assert [bool(grid.img) for grid in grids] == [True, True]


@pytest.mark.parametrize(
    ("text", "pupil"),
    [
        ("elm_PUPIL/photo.jpg", "Pupil Elm"),
        ("Pupil Elm Tree.jpg", "Pupil Elm Tree"),
        ("Pupil Ash (2).jpg", ""),
        ("Pupil Birch and Pupil Cedar.jpg", ""),
        ("photo.jpg", ""),
    ],
)
def test_a_file_is_tied_to_a_pupil_only_beyond_doubt(text, pupil):
    assert named_in(text, [*NAMES, "Pupil Elm Tree"]) == pupil


def test_a_copy_says_what_a_fault_costs_and_that_moves_are_kept(home):
    assert "the first costs 5% of the points" in copy_of(home, NAMES[0])["cells"][1]["source"]
    notices = re.findall(r'testWaits:\s*"(.*)"', (EXTENSION / "words.js").read_text("utf-8"))
    assert "are kept" in notices[0] and "sont conservés" in notices[1]


def test_assign_speaks_french(tmp_path, capsys):
    key = write(tmp_path / "test.ipynb", [SETUP, "n = question(1)"])
    (tmp_path / "class.csv").write_text(NAMES[0])
    with speaking("fr"):
        assert not main(["assign", str(key), f"--pupils={tmp_path / 'class.csv'}", "--lang=fr"])
    said = " ".join(capsys.readouterr().out.split())
    assert "n : identique" in said and "grade DOSSIER" in said and "le corrigé" not in said
    assert "faute" not in json.dumps(copy_of(tmp_path, NAMES[0]), ensure_ascii=False)


@pytest.mark.parametrize(
    ("edit", "score", "said"),
    [
        (("a + b,", "a - b,"), "6", "key was edited"),
        (("100, 999", "100, 500"), None, "no longer gives the numbers.*test.key-1.ipynb"),
        (("total", "other"), None, "made from another key"),
    ],
)
def test_an_edited_key_is_noticed(home, tmp_path, capsys, edit, score, said):
    key = write(tmp_path / "test.ipynb", [cell.replace(*edit) for cell in TEST])
    (tmp_path / "test.key-1.ipynb").write_bytes((home / "test.key-1.ipynb").read_bytes())
    (tmp_path / "in").mkdir()
    rows = grade(tmp_path / "in", key, {"a.ipynb": sit(copy_of(home, NAMES[0]))})
    assert (rows and rows[0]["score"]) == score
    assert re.search(said, "".join(capsys.readouterr()))


def test_self_checks_bring_the_hints_and_the_same_numbers(tmp_path, monkeypatch):
    monkeypatch.setenv("PUZZLELIB_SAVES", "off")
    teachers = TeachersNotebook(write(tmp_path / "test.ipynb", TEST))
    notebook, space = copy_for("Pupil", teachers, teachers.draw(Record("0" * 16), "en"), True), {}
    for cell in notebook["cells"]:
        exec(cell["source"] if cell["cell_type"] == "code" else "", space)
    a, b = re.search(r"Add up (\d+) and (\d+)", json.dumps(notebook)).groups()
    ex = space["ex"]
    assert ex.total.check(int(a) + int(b)) and "SECRET" in repr(ex.total.hint())
    assert ex.bulbs.puzzle == space["bulbs"].puzzle and space["plain"].game.can_hint


def test_a_puzzle_in_a_statement_is_drawn(tmp_path):
    cells = [
        SETUP,
        "md:{{board}} $x^{{{n}}}$",
        "n, board = 7, pz.generate('akari', 4, 4)\nquestion(3)",
    ]
    teachers = TeachersNotebook(write(tmp_path / "test.ipynb", cells))
    notebook = copy_for("Pupil", teachers, teachers.draw(Record("0" * 16), "en"), False)
    nbformat.validate(notebook)
    statement, answer = notebook["cells"][-2:]
    assert statement["source"].endswith("(attachment:figure-1.png) $x^{7}$")
    assert statement["attachments"]["figure-1.png"] and answer["metadata"]["exercise"] == "answer1"


@pytest.mark.parametrize(
    ("cells", "said"),
    [
        (["x = 1"], "defines no exercise"),
        (["q = question(1)", "1 / 0"], 'cell 3, which starts "1 / 0": ZeroDivisionError'),
        (["q = question(1)", "q = question(2)"], "Two exercises are called `q`"),
        (["qs = [question(n) for n in (1, 2)]"], "a variable of its own"),
        (["md:{{typo}}", "q = question(1)"], "cell 2.*{{typo}} needs a variable"),
        (["md:{{q}}", "q = question(1)"], "{{q}} needs a variable"),
        (["# pupil\nq = question(1)"], "cannot define an exercise"),
        (["# élève\nn = random.random()"], "draw at random"),
        (["n = 1\nq = question(n)", "# pupil\nprint(n)"], "NameError.*without your other cells"),
        (["@function\ndef f(x): return x"], "inputs to try"),
        (["@function([0])\ndef f(x): return 1 / x"], "`f` fails its own check"),
        (["n = 1\n@function([0])\ndef f(x): return n", "n = 2"], "changes `n`"),
        (["g = grid('akari\\n4.')"], "No solution"),
    ],
)
def test_a_slip_in_the_teachers_notebook_is_explained(tmp_path, cells, said):
    teachers = TeachersNotebook(write(tmp_path / "test.ipynb", [SETUP, *cells]))
    with pytest.raises(pz.PuzzleError, match=said):
        teachers.try_out(teachers.draw(Record("1"), "en"))


@pytest.mark.full
@pytest.mark.parametrize(
    ("cell", "said"),
    [
        ("grid(pz.generate('akari', 5, 5, level=1), mode='strict', level=2)", "is of level 1"),
        ("grid(pz.generate('akari', 6, 6, level=5, seed=1), mode='strict')", "is of level 5"),
        ("grid(pz.generate('akari', 5, 5, random.randint(1, 2), 1), mode='test')", "of one level"),
    ],
)
def test_every_pupils_grid_needs_the_level_and_no_supposition(tmp_path, capsys, cell, said):
    key = write(tmp_path / "test.ipynb", [SETUP, f"bulbs = {cell}"])
    (tmp_path / "class.csv").write_text("\n".join(f"Pupil {letter}" for letter in "ABCDEFGH"))
    assert main(["assign", str(key), f"--pupils={tmp_path / 'class.csv'}", "--seed=1"])
    assert said in " ".join(capsys.readouterr().err.split())
    assert not (tmp_path / "test-copies").exists()


def test_each_pupils_grid_uses_the_technique_that_was_asked_for(tmp_path):
    (tmp_path / "class.csv").write_text("\n".join(NAMES[:2]))
    cell = "mines = grid(pz.generate('minesweeper', 6, 6, using='subtraction'), mode='strict')"
    key = write(tmp_path / "test.ipynb", [SETUP, "md:Solve it.", cell])
    assert main(["assign", str(key), "--pupils", str(tmp_path / "class.csv")]) == 0
    puzzles = set()
    for name in NAMES[:2]:
        [source] = [
            c["source"] for c in copy_of(tmp_path, name)["cells"] if "pz.play" in c["source"]
        ]
        exec(source, space := {})
        puzzles.add(space["mines"].puzzle)
    assert len(puzzles) == 2 and all(pz.explain(p).counts["subtraction"] for p in puzzles)
