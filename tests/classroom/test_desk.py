"""A test in a class, and the marks desk."""

import csv
import io
import json
import re
import time
from contextlib import closing
from zipfile import ZipFile

import pytest

from puzzlelib.classroom.assigning.class_list import Listed
from puzzlelib.classroom.marking import exports
from puzzlelib.classroom.marking.corrections import Corrections, number, seen
from puzzlelib.classroom.marking.marks import BY_HAND, Mark, Question, Row
from puzzlelib.classroom.room.sittings import GRACE
from puzzlelib.cli import main
from puzzlelib.model import PuzzleError
from tests.classroom.hand_ins import code, lay, sheet
from tests.classroom.in_class import LIST, SHEET, Command, notebook, running, small_site

QUIZ = notebook(
    code("import random\nfrom puzzlelib.course.exercises import proof, question"),
    {"cell_type": "markdown", "metadata": {}, "source": "Double {{n}}."},
    code("n = random.randint(1000, 9000)\ndouble = question(2 * n, points=3)"),
    {"cell_type": "markdown", "metadata": {}, "source": "Why?"},
    code('why = proof("Since it is so.", points=2)'),
)


def answered(copy, right=True, why="..."):
    copy = json.loads(copy)
    n = int(next(c for c in copy["cells"] if "Double" in c["source"])["source"][7:-1])
    for cell in copy["cells"]:
        given = {"double": 2 * n + (not right), "why": why}
        if name := cell["metadata"].get("exercise"):
            cell["source"] = f"{name} = {given[name]}"
    return json.dumps(copy).encode()


def table(text):
    return list(csv.reader(text.splitlines()))


def mark(command, of, pupil, question, points, comment=""):
    cards = command.get("marks", of=of, question=question).page.select("section")
    card = next(card for card in cards if card.h2.text.startswith(pupil))
    hidden = {it["name"]: it["value"] for it in card.select("[type=hidden]")}
    return command.post("marks", of=of, points=points, comment=comment, **hidden)


def test_a_test_from_its_start_to_moodle(tmp_path, capsys):
    with running(
        tmp_path / "2B", small_site(tmp_path / "kept"), LIST + "Di,Elm,di@x.org,\n"
    ) as room:
        ann, elodie, cy, di = map(room.device, range(4))
        leaky = QUIZ.replace(b"Double {{n}}.", b"Say 4242.").replace(b"2 * n", b"4242")
        assert "might read an answer" in room.add_test("leaky", leaky).text
        assert "Double" in room.add_test("quiz", QUIZ).text
        assert ann.state()["files"] == {} and ann.state()["tests"] == []
        room.post("tests", "start", test="quiz", alone="on")
        assert all(it.state()["closed"] == [SHEET] for it in (ann, elodie, cy))
        copies = [it.get("quiz.ipynb") for it in (ann, elodie, cy)]
        assert b"Since it is so" not in copies[0] and len(set(copies)) == 3
        ann.put("quiz.ipynb", answered(copies[0], why='"<script>mine</script>"'))
        elodie.put("quiz.ipynb", answered(copies[0]))  # Her neighbour's copy gains her nothing.
        board = room.get().page.select("#board tbody tr")
        assert ["●" in row.text for row in board] == [True, True, False, False]

        room.post("tests", "time", test="quiz", pupil=cy.id, minutes="10")
        room.post("tests", "close", test="quiz")
        room.restart()
        time.sleep(GRACE)
        assert di.state()["files"] == {}  # She was away, and may yet sit it.
        assert [bool(it.state()["tests"][0]["left"]) for it in (ann, cy)] == [False, True]
        cy.put("quiz.ipynb", answered(copies[2]))
        elodie.put("quiz.ipynb", answered(copies[1]))
        ann.put("quiz.ipynb", ann.get("quiz.ipynb") + b" ")  # That is no new answer.
        assert room.get("tests").text.count("A later save arrived") == 1
        assert "It changes: 1. double." in room.get("tests").text

        def moodle():
            return [
                line[::2] for line in table(room.get("marks", of="test quiz", export="moodle").text)
            ]

        assert "Cy Cedar: the test is still open" in room.get("marks", of="test quiz").text
        assert cy.ask("class/state?test=quiz", "POST").status == 200
        assert cy.state()["tests"][0]["left"] == 0
        assert "A save of Élodie" in room.get("marks", of="test quiz").text
        assert moodle()[1:] == [["elodie@example.org", "0"], ["cy@example.org", "3"]]
        page = room.get("marks", of="test quiz", question="why")
        assert "&lt;script&gt;mine" in page.text and "Since it is so" in page.text
        assert mark(room, "test quiz", "Ann", "why", "2.5").status == 400
        assert mark(room, "test quiz", "Ann", "why", "1,5", "Nearly <3").status == 200
        room.post("marks", "choose", of="test quiz", counts=["double", "why"], scale="20")
        room.post("tests", "count_late", test="quiz", pupil=elodie.id)
        assert [line[1] for line in moodle()[1:]] == ["18", "12", "12"]
        assert '"(2) Nearly <3"' in room.get("marks", of="test quiz", export="moodle").text
        assert room.get("marks", of="test quiz", export="pronote").text == "18\n12\n12\n\n"
        sheets = ZipFile(io.BytesIO(room.get("marks", of="test quiz", export="files").body))
        hers = sheets.read("Ann Ash - feedback.html").decode()
        assert "Nearly &lt;3" in hers and "18 / 20" in hers and "Cy" not in hers
        assert re.search(r"Double \d+\.", copies[0].decode())[0] in hers
        whole = table(room.get("marks", of="test quiz", export="table").text)
        assert whole[1] == ["Ann Ash", "18", "20", "3", "1.5", "(2) Nearly <3"]

    (tmp_path / "quiz.ipynb").write_bytes(QUIZ)
    output = tmp_path / "grades.csv"
    words = ["grade", room.folder, "--key", tmp_path / "quiz.ipynb", "--output", output]
    assert main(list(map(str, words))) == 0
    lines = table(output.read_text("utf-8-sig"))
    assert lines[0][-2:] == ["1. double", "2. why"]
    assert [line[3] for line in lines[1:]] == ["4.5", "3", "3", ""]
    assert "by hand" not in capsys.readouterr().out


def test_grade_reads_a_class_by_its_folders(tmp_path):
    with running(tmp_path / "2B", small_site(tmp_path / "kept")) as room:
        room.device(0).put(SHEET, sheet(answers={"empty_room": "empty_room = 6"}, name="Cy Cedar"))
        room.device(1).put(SHEET.replace("exercises", "notebooks"), sheet(folder="notebooks"))
    output = tmp_path / "grades.csv"
    assert main(["grade", str(room.folder), "--only", "5", "--output", str(output)]) == 0
    lines = table(output.read_text("utf-8-sig"))
    assert lines[0][-1] == "5. empty_room"
    assert [(line[0], line[3]) for line in lines[1:]] == [
        ("Ann Ash", "1"),
        ("Élodie <b>Birch</b>", ""),
        ("Cy Cedar", ""),
    ]


def test_the_desk_opens_on_hand_ins(tmp_path):
    files = {"a.ipynb": sheet(answers={"empty_room": "empty_room = 6"}, name="ASH Ann")}
    folder = lay(tmp_path / "in", files | {"b.ipynb": sheet(name="cy")})
    (tmp_path / "list.csv").write_text(LIST, "utf-8")
    with closing(Command("desk", folder, "--pupils", tmp_path / "list.csv")) as desk:
        assert "not on the class list" in desk.get("marks", of="all").text
        assert "empty_room = 6" in desk.get("marks", of="all", question="empty_room").text
        desk.post("marks", "owner", of="all", file="b.ipynb", owner="Cy Cedar")
        desk.post("marks", "choose", of="all", counts=["reach", "empty_room"], scale="20")
        mark(desk, "all", "Cy", "reach", "0.25")
        desk.post("marks", "again", of="all")
        assert desk.get("marks", of="all", export="pronote").text == "10\n\n2,5\n"


ASKED = Question("quiz", "why", 1, points=2)


def rows_of(*papers):
    return [Row(name, file, {ASKED: Mark(BY_HAND, answer=text)}) for name, file, text in papers]


@pytest.mark.parametrize(
    ("later", "scores", "changed"),
    [
        ([("Ann", "a", "x"), ("Bo", "b", "y")], [1.5, 0], False),
        ([("Ann", "a (1)", "x")], [1.5], False),
        ([("Ann", "a", "more")], [1.5], True),
        ([("Ann Ash", "a", "x")], [1.5], False),
        ([("Ann", "other", "x"), ("Ann", "a", "x")], [0, 1.5], False),
        ([("Bo", "b", "x")], [0], False),
        ([("Bo", "a", "x")], [0], False),
    ],
)
def test_a_correction_follows_its_pupil_and_no_other(tmp_path, later, scores, changed):
    [row] = rows = rows_of(("Ann", "a", "x"))
    corrections = Corrections(tmp_path)
    given = {"points": 1.5, "comment": "", "seen": seen(row.results[ASKED])}
    corrections.change("quiz", row, rows)["answers"]["why"] = given
    corrections.save()
    rows = Corrections(tmp_path).applied(rows_of(*later), [])
    assert [row.score for row in rows] == scores
    assert any("has changed" in row.problem for row in rows) == changed


@pytest.mark.parametrize("typed", ["-1", "3", "nan", "inf", "1/2", "1,2,3", "one"])
def test_points_are_a_number_within_bounds(typed):
    with pytest.raises(PuzzleError, match="from 0 to 2"):
        number(typed, 2)


def test_moodle_gets_identifiers_as_they_are_and_no_formula():
    listed = [Listed("=A1", {"ID number": "007"}), Listed("Bo", {"ID number": "=1"})]
    rows = [Row(p.name, p.name, {ASKED: Mark("wrong", 1 / 3)}, comment="@x") for p in listed]
    lines = table(exports.moodle(exports.finals(rows, listed, 20), "quiz").decode("utf-8-sig"))
    assert lines[1:] == [["007", "'=A1", "6.67", "'@x"], ["'=1", "Bo", "6.67", "'@x"]]
    assert exports.pronote(exports.finals([*rows, rows[0]], listed, None)) == "\n0,67\n"
    with pytest.raises(PuzzleError, match="never finds a pupil by name"):
        exports.moodle(exports.finals(rows, [], 20), "quiz")
