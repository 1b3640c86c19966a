"""`assign` asks how an ambiguous answer is read, and `grade` reads it so."""

import json

import pytest

from puzzlelib.classroom.marking.all_papers import mark_all
from puzzlelib.classroom.marking.judging import as_mark
from puzzlelib.cli import main
from puzzlelib.course.exercises import question
from tests.classroom.hand_ins import lay, sheet
from tests.classroom.test_assigning import SETUP, copy_of, grade, write


def assigned(folder, model):
    (folder / "class.csv").write_text("Pupil A")
    key = write(
        folder / "test.ipynb", [SETUP, "md:Which comes first?", f"first = question({model})"]
    )
    return main(["assign", str(key), "--pupils", str(folder / "class.csv")])


def score(folder, answer):
    notebook = copy_of(folder, "Pupil A")
    [cell] = [cell for cell in notebook["cells"] if cell["metadata"].get("exercise") == "first"]
    cell["source"] = f"first = {answer!r}"
    (papers := folder / f"papers-{len(list(folder.iterdir()))}").mkdir()
    [row] = grade(papers, folder / "test.ipynb", {"paper.ipynb": notebook})
    return float(row["score"])


def test_assign_stops_and_says_what_to_write(tmp_path, capsys):
    assert assigned(tmp_path, '"CAB"')
    assert 'read_as="order"' in capsys.readouterr().err
    assert not (tmp_path / "test-copies").exists()


def test_an_order_is_marked_as_one_unless_its_key_is_older_than_the_rule(tmp_path):
    assert assigned(tmp_path, '"CAB", read_as="order"') == 0
    assert (score(tmp_path, "c, a, b"), score(tmp_path, "ABC")) == (1, 0)
    for path in tmp_path.glob("test*.ipynb"):  # As 0.2.0 would have left them.
        notebook = json.loads(path.read_text().replace(r", read_as=\"order\"", ""))
        notebook["metadata"].get("puzzlelib", {}).pop("records", None)
        path.write_text(json.dumps(notebook))
    assert score(tmp_path, "ABC") == 1


@pytest.mark.parametrize("unit", ["m^2", "m2", "cm²", "km^3", "m/s^2"])
def test_the_exponent_of_a_unit_is_no_number(unit):
    area = question(452.4)
    assert area.judge(f"about 452.4 {unit}") and area.judge(f"452,4{unit}")
    assert not any(area.judge(text) for text in (f"452.4^2 {unit}", "452.4 x2", f"2 {unit}"))


def test_what_gives_no_answer_is_shown_with_a_remark(tmp_path):
    answers = {"faults": "faults = isosceles", "reach": "Reach = 6"}
    notebook = json.loads(sheet(answers=answers))
    at = [cell["id"] for cell in notebook["cells"]].index("pz-chain")
    text = {"cell_type": "markdown", "id": "mine", "metadata": {}, "source": "My answer is B"}
    notebook["cells"].insert(at + 1, text)
    [row] = mark_all(lay(tmp_path, {"a.ipynb": json.dumps(notebook).encode()}), 120)
    remarked = {
        question.name: mark.answer for question, mark in row.results.items() if mark.remarks
    }
    assert remarked.keys() == {"faults", "reach", "chain"} and row.score == 0
    assert "Reach = 6" in remarked["reach"] and "My answer is B" in remarked["chain"]


@pytest.mark.parametrize(
    ("model", "doubtful", "wrong"),
    [(0.375, "3/8 = 0,375", "3/7"), (25, "30 - 6 + 1 = 25", 24), ("absurde", "l'absurde", "oui")],
)
def test_a_refused_answer_that_may_be_right_gets_a_remark(model, doubtful, wrong):
    marks = [as_mark(question(model).judge(answer)) for answer in (doubtful, wrong, model)]
    assert [(mark.credit, len(mark.remarks)) for mark in marks] == [(0, 1), (0, 0), (1, 0)]
