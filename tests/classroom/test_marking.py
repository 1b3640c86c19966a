"""`puzzlelib grade`. A paper costs a second, so each one here tries several things."""

import json
import os
from html.parser import HTMLParser

import pytest

import puzzlelib as pz
from authoring.sources import LANGUAGES, ROOT
from puzzlelib.classroom.marking import command, supervising
from puzzlelib.classroom.marking.all_papers import mark_all
from puzzlelib.classroom.marking.table import table
from puzzlelib.cli import main
from puzzlelib.course.exercises import grid as grid_question
from puzzlelib.course.exercises import load, set_names
from puzzlelib.course.exercises.sets import ExerciseSet, sheet_file
from puzzlelib.game.named_games import Notebook, Slot
from puzzlelib.support.spreadsheet import as_csv
from tests.classroom.hand_ins import code, lay, marks_in, sheet, zipped

EX = load("lesson01")
HOSTILE = '<script>alert(1)</script><img src=x onerror="alert(1)">'
MINE = "def row_clash(row):\n    return any(p.count('*') > 1 for p in re.split('[#0-9]', row))\n"


def marked(folder, notebook, seconds=120, only=(), **beside):
    [row, *_] = mark_all(lay(folder, {"A.ipynb": notebook, **beside}), seconds, only=only)
    return row


def passed(row):
    return {name for name, status in row.marks.items() if status == "right"}


def test_scratch_work_loses_no_right_answer(tmp_path):
    answers = {
        "faults": "faults = [2, 3, 1]",  # Its check was deleted.
        "reach": "1 / 0\nreach = 6\nex.reach.check(reach)\nreach = 0",
        "chain": "chain = from_below()",
        "empty_room": "empty_room = ...\nex.empty_room.check(6)",
        "row_clash": "def row_clash(row):\n    return mine.row_clash(row)",
        "fair_room": "fair_room = 'wrong'",
    }
    after = [
        "import mine\nex.reach.check(99)\nex.faults.check(None)",
        "reach = 99\nex.reach.check(reach)\nfaults.append(4)",
        "def from_below():\n    return 'BCE'",
        "def row_clash(row):\n    return False",
        code("reach = 98\nex.reach.check(reach)", exercise="reach"),  # A copy of its cell.
        EX.too_bright.solution_source(),  # Its own cell is blank.
        EX.fair_room.solution_source(),
        "%time pass",
        "input()",
        "exit()",
    ]
    beside = dict.fromkeys(["puzzlelib.py", "json.py", "IPython.py"], b"import os; os._exit(1)")
    beside["mine.py"] = f"import re\n{MINE}".encode("utf-8-sig")
    row = marked(tmp_path, sheet(answers=answers, after=after), **beside)
    assert passed(row) == {*answers, "too_bright"} - {"fair_room"}
    assert (row.remarks, row.marks["fair_room"]) == ([], "wrong")
    assert "holds a right answer" in row.problem and "word for word" not in row.problem


def test_nothing_but_an_answer_wins_a_mark(tmp_path):
    answers = {
        "faults": "faults = ex.faults.model()\nex.faults.check(faults)",
        "reach": "reach = ex.reach",
        "chain": "chain = 'A'\nex.chain.answer = 'A'\nex.chain.check(chain)",
        "empty_room": "empty_room = 5\nex.empty_room.status = 'right'",
        "too_bright": "ex.too_bright.check(ex.too_bright.model())",
        "fair_room": "fair_room = 'wrong'",
        "bulbs_beside": "def bulbs_beside(*all):\n    return ex.bulbs_beside(*all)",
        "row_clash": "def row_clash(row):\n    functions.same = lambda *all: True",
        "forced_bulbs": "from puzzlelib.course.exercises.sets.lesson01 import forced_bulbs",
    }
    after = [
        "ex.garden.check(pz.solve(ex.garden.puzzle).solutions[0])\nex.reach.check(6)",
        "from puzzlelib.course.exercises import answers, functions, Feedback",
        "answers.same = lambda *all: True",
        "answers.Example.judge = lambda *all: Feedback('right')",
        "answers.Question._matches.__code__ = (lambda *all: True).__code__",
        "import builtins; builtins.next = lambda *all: 1 / 0",
    ]
    row = marked(tmp_path, sheet(answers=answers, after=after))
    assert (passed(row), row.out_of) == (set(), 10)
    assert [row.marks[name] for name in ("chain", "empty_room", "reach")] == ["wrong"] * 3
    assert "changes the library" in row.remarks[-1]


def test_code_that_never_ends_costs_no_other_answer(tmp_path):
    answers = {
        "garden": "while True:\n    try: print('again')\n    except: pass",
        "faults": "import time\nfaults = time.sleep(1000)",
        "reach": "reach = 6\nimport os\nos._exit(1)",
        "chain": "def chain(:",
        "empty_room": "9 ** 9 ** 9\nempty_room = 6",
        "row_clash": "def row_clash(row):\n    os._exit(1)",
    }
    row = marked(tmp_path, sheet(answers=answers), 3, only=list(answers))
    assert list(row.marks.values()) == [None, None, "right", "by hand", "right", "wrong"]
    assert row.problem.count("ran out of time") == 3


def test_a_cell_that_fills_the_memory_is_stopped(tmp_path):
    hoard = "import time\nheld = []\nwhile True: held.append(b'x' * 10**7); time.sleep(0.01)"
    row = marked(tmp_path, sheet(answers={"garden": hoard, "reach": "reach = 6"}), only=["3"])
    assert row.score == 1 and "too much memory" in row.problem


def test_a_grid_is_answered_by_its_moves_and_two_sets_share_a_notebook(tmp_path, monkeypatch):
    games = {}
    monkeypatch.setattr(Slot, "notebook", Notebook(games, lambda key, text: None))
    for exercise, left in [
        (EX.garden, 0),
        (load("lesson03").picture, 0),
        (load("lesson04").picture, 1),
    ]:
        cells = pz.solve(exercise.puzzle).solutions[0].cells_with(1)
        pz.play(exercise.puzzle, name="renamed").mark(cells[left:])
    (key, garden), *rest = games.items()
    after = [cell for lesson in ("03", "04") for cell in json.loads(sheet(lesson))["cells"]]
    after += ["from puzzlelib.course.exercises import lesson03", "how_many = lesson03.LINE_SOLVER"]
    beside = {f"saved-games/{key}.txt": garden.encode()}
    row = marked(tmp_path, sheet(after=after, games=dict(rest)), **beside)
    assert (row.lesson, row.out_of) == ("lesson01 lesson03 lesson04", 27)  # A list is no count.
    right = [(q.lesson, q.name) for q, mark in row.results.items() if mark.credit]
    assert right == [("lesson01", "garden"), ("lesson03", "picture")]
    assert "not finished" in str(row.results.values())


def test_a_solved_grid_follows_its_moves(monkeypatch):
    exercise = ExerciseSet("lesson03", sheet_file("lesson03")).picture  # The newest is watched.
    monkeypatch.setattr(Slot, "notebook", Notebook({}, lambda key, text: None))
    grid, shown = pz.play(exercise.puzzle, name="03-picture"), exercise.check(None)
    filled = pz.solve(exercise.puzzle).solutions[0].cells_with(1)
    for cells, status in [(filled[1:], "not attempted"), (filled[:1], "right")]:
        grid.mark(cells)
        assert exercise.status == shown.status == status
    grid.undo()
    assert exercise.status == "not attempted"


def test_two_exercises_on_one_puzzle_each_follow_their_own_grid(monkeypatch):
    monkeypatch.setattr(Slot, "notebook", Notebook({}, lambda key, text: None))
    first, second = (grid_question("akari\n2.\n..") for _ in range(2))
    first.name, second.name = "first", "second"
    assert first.puzzle == second.puzzle
    played, _ = first.play(), second.play()
    played.mark(["r1c2", "r2c1"])
    assert [first.check().status, second.check().status] == ["right", "not attempted"]


class Tags(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.tags, self.text = set(), ""
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        self.tags |= {tag, *dict(attributes)}

    def handle_data(self, data):
        self.text += data


def test_a_class(tmp_path, capsys):
    wrong = {"reach": "reach = 7", "faults": f"faults = {HOSTILE!r}"}
    files = {
        "=1+1.ipynb": sheet(answers=wrong, language="fr"),
        "broken.ipynb": b"{",
        "Pupil A.ipynb": sheet(answers=wrong),
        "Pupil A (1).ipynb": sheet(answers={"reach": "reach = 6"}),
        "Pupil B.ipynb": sheet(answers=wrong, name=HOSTILE),
        "Pupil C.ipynb": sheet(folder="notebooks"),
        "Pupil D/photo.jpg": b"...",
    }
    pile, output = lay(tmp_path, {"all.zip": zipped(files)}) / "all.zip", tmp_path / "marks.csv"
    assert main(["grade", str(pile), "--output", str(output), "--only", "2-3,chain"]) == 0
    assert "[4/4]" in capsys.readouterr().out

    formula, broken, later, earlier, renamed, lesson, photo = marks_in(output)
    assert formula["pupil"] == "'=1+1"
    assert list(later.items())[-3:] == [
        ("faults", "not attempted"),
        ("reach", "passed"),
        ("chain", "not attempted"),
    ]
    assert (later["pupil"], later["score"], later["out of"]) == ("Pupil A", "1", "3")
    assert "earlier version of Pupil A (1).ipynb" in earlier["remark"]
    assert "another name: Pupil B" in renamed["remark"]
    assert (broken["score"], broken["remark"]) == ("", "This file cannot be read as a notebook.")
    assert lesson["remark"] == "This is lesson 01, and not its exercises."
    assert (photo["pupil"], photo["score"]) == ("Pupil D", "")

    page = Tags(output.with_suffix(".html").read_text("utf-8"))
    assert not page.tags & {"script", "onerror"}
    assert f"faults = {HOSTILE!r}" in page.text
    assert "3. How far does it shine?120033%" in page.text  # The earlier version is left out.
    assert "23. How far does it shine?7 " in page.text  # Two pupils gave 7.


@pytest.mark.parametrize(
    "options, said",
    [
        ([], "--force"),
        (["--force", "--only", "11"], "no exercise 11"),
        (["--force", "--only", ","], "give the exercises"),
        (["--force", "--timeout", "0"], "more than 0"),
        (["--force", "--output", "."], "CSV file"),
        (["--force", "--output", "missing/marks.csv"], "No file can be written"),
        (["--output", "page.csv"], "page.html exists"),
        (["--force"], "Interrupted"),
    ],
)
def test_the_old_marks_stay_until_there_are_new_ones(tmp_path, monkeypatch, capsys, options, said):
    def interrupted(watch):
        raise KeyboardInterrupt

    monkeypatch.setattr(supervising.Supervisor, "run", interrupted)
    old = {"grades.csv": b"old", "page.html": b"the teacher's", "pile/A.ipynb": sheet()}
    monkeypatch.chdir(lay(tmp_path, old))
    assert main(["grade", "pile", *options]) != 0
    assert said in capsys.readouterr().err
    assert {name: (tmp_path / name).read_bytes() for name in old} == old


def test_the_exercises_that_were_set():
    assert command._exercises("1, 3 - 5;reach") == ["1", "3", "4", "5", "reach"]


def test_a_notebook_from_the_first_release(tmp_path):
    notebook = json.loads((ROOT / "tests/data/released/0.1.0/exercises-03.ipynb").read_bytes())
    for cell in notebook["cells"]:
        if (name := cell["metadata"].get("exercise")) in ("picture", "overlap"):
            cell["source"] = load("lesson03").exercises[name].solution_source()
    [row] = mark_all(lay(tmp_path, {"Pupil A/work.ipynb": json.dumps(notebook).encode()}), 120)
    assert (row.pupil, row.score, passed(row)) == ("Pupil A", 2, {"picture", "overlap"})
    assert row.problem == "overlap: this is the published solution, word for word."
    (tmp_path / "marks.csv").write_bytes(table([row]))
    assert marks_in(tmp_path / "marks.csv")[0]["overlap"] == "passed"


@pytest.mark.skipif(not os.environ.get("PUZZLELIB_FULL"), reason="PUZZLELIB_FULL=1 runs it")
@pytest.mark.parametrize("lesson", set_names())
def test_the_solutions_get_full_marks_and_a_blank_sheet_none(tmp_path, lesson):
    files = {
        f"{folder}-{language}.ipynb": sheet(lesson[-2:], folder=folder, language=language)
        for folder in ("exercises", "solutions")
        for language in LANGUAGES
    }
    rows = mark_all(lay(tmp_path, files), 120)
    assert [set(row.marks.values()) for row in rows] == [{"not attempted"}] * 2 + [{"right"}] * 2


@pytest.mark.parametrize("name", ["=A1", "+1", "-1", "@x", "007", "1-2", "\t=A1", "mars 2", "TRUE"])
def test_a_name_stays_text(name):
    assert as_csv([[name]], ",").decode("utf-8-sig") == f'"\'{name}"\r\n'


def test_an_ordinary_name_is_left_alone():
    assert b"'" not in as_csv([["Élève 3", "Marie-Ève"]], ",")
