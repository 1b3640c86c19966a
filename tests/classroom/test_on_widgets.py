"""What is answered on a widget reaches the marks, the report, paper, an update and a merge."""

import json
from contextlib import contextmanager
from copy import deepcopy

import pytest
from bs4 import BeautifulSoup

from authoring.sources import ROOT
from puzzlelib.classroom.marking.all_papers import mark_all
from puzzlelib.classroom.marking.report import report
from puzzlelib.cli import main
from puzzlelib.course.exercises import load, set_names
from puzzlelib.course.merging import merged
from puzzlelib.course.update_notes import text_of
from puzzlelib.course.updating import stamp, updated
from puzzlelib.game.named_games import Notebook, Slot
from tests.classroom.hand_ins import lay, marks_in, sheet
from tests.classroom.test_assigning import write as write_notebook
from tests.exercises.cells import run_cell
from tests.exercises.forms import give, press, write
from tests.exercises.test_forms import PROOFS

WORDS = "<script>alert(1)</script> `it` slides\n=1+1"


@contextmanager
def opened(notebook):
    games = notebook["metadata"]["puzzlelib"].setdefault("games", {})
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Slot, "notebook", Notebook(games, lambda key, text: None))
        yield


def answered(text, day=1, lesson="03"):
    notebook = json.loads(sheet(lesson, saved=f"2000-01-0{day}"))
    with opened(notebook):
        write(load("lesson03").how_many.ask(), 0, text)
    return notebook


def marks(folder, notebook):
    lay(folder, {"Pupil A.ipynb": json.dumps(notebook).encode()})
    [row] = mark_all(folder, 120, unprotected=True)
    return row


@pytest.mark.parametrize(
    "lesson",
    [n if n == "lesson03" else pytest.param(n, marks=pytest.mark.full) for n in set_names()],
)
def test_every_form_earns_its_mark_even_unchecked(tmp_path, lesson):
    notebook = json.loads(sheet(lesson[-2:]))
    on_forms = {name: each for name, each in load(lesson).exercises.items() if each.widget_form}
    with opened(notebook):
        for exercise in on_forms.values():
            give(exercise.ask(), exercise.model())
    row = marks(tmp_path, notebook)
    assert row.marks == {n: "right" if n in on_forms else "not attempted" for n in row.marks}
    assert not row.problem


def test_what_cannot_be_read_is_left_to_the_teacher(tmp_path):
    typed = {
        "seven": "seven = ???####???",
        "trap": 'trap = "none"',
        "pinned": 'pinned = "??????????"',
    }
    notebook = json.loads(sheet("03", typed))
    with opened(notebook):
        write(load("lesson03").how_many.ask(), 0, "2+4=6")
    row = marks(tmp_path, notebook)
    assert [row.marks[name] for name in ("how_many", *typed)] == [*["by hand"] * 3, "wrong"]
    assert row.out_of == len(row.marks) - 3 and b"2+4=6" in report([row])


def test_a_lessons_proof_reaches_the_report_and_paper_as_text(tmp_path):
    key, proof = next(iter(PROOFS.items()))
    notebook = json.loads(next(ROOT.glob(f"notebooks/en/{key[:2]}-*.ipynb")).read_bytes())
    with opened(notebook):
        widget = proof.ask()
        give(widget, proof.model()[0], widget.form.first)
        press(widget, "next"), press(widget, "next"), write(widget, 0, WORDS)
    row = marks(tmp_path, notebook)
    assert row.marks == {proof.name: "by hand"} and row.written_score == "no score"
    assert (
        main(["print", str(tmp_path / "Pupil A.ipynb"), "--output", str(tmp_path / "p.html")]) == 0
    )
    for html in (report([row]), (tmp_path / "p.html").read_bytes()):
        assert WORDS in [pre.text for pre in BeautifulSoup(html, "html.parser").select("pre")]


TEST = [
    "import puzzlelib as pz\nfrom puzzlelib.course.exercises import Cells, proof, question",
    "md:## Count\nHow many?",
    "count = question(4217)",
    "md:## Bulbs\nWhere are they?",
    "where = question({(0, 1), (1, 0)}, form=Cells(pz.parse('akari\\n2.\\n..')))",
    "md:## Order\nProve it.",
    "order = proof(['First.', 'Then.'], wrong=['Never.'], in_words='SECRET words')",
    "md:## Words\nWhy?",
    "why = proof('SECRET model', points=3)",
]


def test_a_test_is_sat_with_no_code_and_holds_no_answer(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_notebook(tmp_path / "test.ipynb", TEST)
    (tmp_path / "class.csv").write_text("Pupil Ash\n")
    assert main(["assign", "test.ipynb", "--pupils", "class.csv", "--seed", "1"]) == 0
    text = (tmp_path / "test-copies/Pupil Ash - test.ipynb").read_text()
    assert "4217" not in text and "SECRET" not in text and "(0, 1)" not in text
    copy = json.loads(text)
    answers = {
        "count": 4217,
        "where": "r2c1 r1c2",
        "order": [["First.", "Then."], WORDS],
        "why": "Mine.",
    }
    with opened(copy):
        for cell in (cell for cell in copy["cells"] if "exercise" in cell["metadata"]):
            assert cell["metadata"]["jupyter"]["source_hidden"]
            start, _, last = cell["source"].rpartition("\n")
            give(eval(last, run_cell(start, {})), answers[cell["metadata"]["exercise"]])
    lay(tmp_path / "in", {"a.ipynb": json.dumps(copy).encode()})
    assert main(["grade", "in", "--key", "test.ipynb", "--unprotected"]) == 0
    [row] = marks_in(tmp_path / "grades.csv")
    assert [row[name] for name in (*answers, "out of")] == ["1", "1", "1", "to mark by hand", "3"]
    page = BeautifulSoup((tmp_path / "grades.html").read_bytes(), "html.parser")
    assert {WORDS, "Mine."} <= {pre.text for pre in page.select("pre")}
    assert main(["print", "in/a.ipynb", "--output", "a.html"]) == 0
    assert "4217" in (tmp_path / "a.html").read_text("utf-8")


def test_a_merge_shows_the_newer_answer_and_notes_the_older():
    typed = json.loads(sheet("03", {"how_many": "how_many = 41"}, saved="2000-01-01"))
    cases = [(answered("41"), "42", True), (answered("42"), "42", False), (typed, "42", True)]
    for older, newer, noted in [*cases, (answered("42"), "", False)]:
        notebook = answered(newer, day=2)
        notebook["metadata"]["puzzlelib"]["brought"] = [older]
        notebook = merged(notebook)
        texts = list(map(text_of, notebook["cells"]))
        assert ("41" in texts[texts.index("ex.how_many.ask()") + 1]) == noted
        with opened(notebook):
            assert load("lesson03").how_many.ask().written == "42"


def test_an_update_keeps_an_answer_unless_its_question_has_changed():
    course, mine = json.loads(sheet("03")), answered("42")
    changed = deepcopy(course)
    stamp(changed, course["metadata"]["puzzlelib"]["course"]["notebook"], {"pz-how_many": "other"})
    for new, kept in ((course, True), (changed, False)):
        notebook = updated(mine, new)
        assert (
            any("42" in text_of(c) and "kept aside" in text_of(c) for c in notebook["cells"])
            != kept
        )
        with opened(notebook):
            assert load("lesson03").how_many.ask().written == "42" * kept
