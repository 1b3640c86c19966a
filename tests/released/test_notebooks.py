"""The notebooks that the releases left in folders, browsers and hand-ins. See their README."""

import hashlib
import json
import lzma
import tarfile
import zipfile

import nbformat
import pytest

from authoring.sources import ROOT
from puzzlelib.classroom.copies import lay_out
from puzzlelib.classroom.site import for_browser
from puzzlelib.cli import main
from puzzlelib.course.moved_names import with_current_imports
from puzzlelib.course.update_notes import text_of
from puzzlelib.course.updating import Given, given_to, updated
from tests.classroom.hand_ins import zipped

RELEASED = ROOT / "tests/data/released"
LESSON, SHEET = (f"{f}/en/03-nonogram-extreme-placements.ipynb" for f in ("notebooks", "exercises"))
WORK = {  # a phrase of each cell that the pupil wrote or changed
    "notebooks/en/03": ["first = right", "can_lie(3", "mine = can_lie", "My note", "My summary"],
    "notebooks/fr/03": ["first = right", "can_lie(3", "mine = can_lie", "Ma note", "Mon résumé"],
    "exercises/en/03": ["Pupil ", "???####???", "how_many = 5", "if run else clue"],
    "exercises/fr/03": ["Élève B", "???####???", "how_many = 5", "if run else clue"],
    "notebooks/en/08": ['print("Mine:"', "> pz.side_by_side("],  # and the course's, offered
    "notebooks/en/14": ["My note: the charts"],
    "notebooks/fr/15": ["../data/solver.c"],
}


def read(path):
    return json.loads(path.read_bytes())


def check(old, new, course, work):
    """`new` is the course's cells and the pupil's, and nothing else."""
    nbformat.validate(json.loads(json.dumps(new)))
    ours = set(map(text_of, course["cells"]))
    theirs = [text for text in map(text_of, new["cells"]) if text and text not in ours]
    assert len(theirs) == len(work), theirs
    assert all(any(phrase in text for text in theirs) for phrase in work)
    assert {cell["id"] for cell in course["cells"]} <= {cell["id"] for cell in new["cells"]}
    games = [each["metadata"].get("puzzlelib", {}).get("games") for each in (old, new)]
    assert games[0] == games[1]


def test_a_course_folder(tmp_path):
    with tarfile.open(RELEASED / "0.2.0/course-folder.tar.xz") as archive:
        archive.extractall(tmp_path, filter="data")
    old = {path.relative_to(tmp_path).as_posix(): read(path) for path in tmp_path.rglob("*.ipynb")}
    assert lay_out(tmp_path).held_back == [] and len(old) > 10
    for name, notebook in old.items():
        check(notebook, read(tmp_path / name), read(ROOT / name), WORK.get(name[:15], []))
    assert lay_out(tmp_path).written == []

    cells = list(map(text_of, read(tmp_path / LESSON)["cells"]))
    moved = cells.index('show_extremes([4, 2], "??????????")')
    assert cells[moved - 1].startswith("slide_blocks")
    assert cells[cells.index("do.crowd.ask()") + 1].startswith("## My summary")
    [edited] = [
        c for c in read(*tmp_path.glob("notebooks/en/08*"))["cells"] if "Mine:" in text_of(c)
    ]
    assert text_of(edited).startswith("from puzzlelib.api import as_technique\n")


@pytest.mark.parametrize("release", ["0.1.0", "0.2.0"])
def test_the_storage_of_a_site(release):
    stored = json.loads(
        lzma.decompress((RELEASED / release / "browser-storage.json.xz").read_bytes())
    )
    files = [file for file in stored["stores"]["files"].values() if file["type"] == "notebook"]
    assert len(files) >= 2
    for file in files:
        name, old = file["path"], file["content"]
        course = for_browser(read(ROOT / name), name.split("/")[1], {"pysat"})
        work = WORK if release == "0.2.0" else {"exercises/en/01": ["reach = 7"]}
        check(old, updated(old, course), course, work.get(name[:15], []))


def test_the_first_releases_sheet_gains_a_place_for_the_name():
    old = read(RELEASED / "0.1.0/exercises-03.ipynb")
    assert given_to(old)[0] == SHEET
    new = updated(old, read(ROOT / SHEET))
    assert list(map(text_of, new["cells"])) == list(map(text_of, read(ROOT / SHEET)["cells"]))


def test_old_hand_ins_and_archives_keep_their_marks(tmp_path):
    marks = tmp_path / "marks.csv"
    assert main(["grade", str(RELEASED / "0.2.0/handed-in.zip"), "--output", str(marks)]) == 0
    then = (RELEASED / "0.2.0/marks.csv").read_text("utf-8")
    for number, title in enumerate(then.partition("\n")[0].split(",")[6:], 1):
        then = then.replace(title, f'"{number}. {title[1:]}', 1)  # See the changelog.
    assert marks.read_text("utf-8") == then
    archive = RELEASED / "0.2.0/all-my-work.zip"
    assert main(["grade", str(archive), "--output", str(marks), "--force"]) == 0
    assert any("Pupil C" in row and ",3,9," in row for row in marks.read_text("utf-8").splitlines())


def test_an_old_answer_that_imports_a_moved_name_keeps_its_mark(tmp_path):
    sheet = json.loads(zipfile.ZipFile(RELEASED / "0.2.0/all-my-work.zip").read(SHEET))
    [cell] = [cell for cell in sheet["cells"] if cell["metadata"].get("exercise") == "how_many"]
    cell["source"] = (
        "from puzzlelib.engine import as_technique\n"
        "how_many = 6 * as_technique('akari', 'lit-cell').level"
    )
    (tmp_path / "in.zip").write_bytes(zipped({"sheet.ipynb": json.dumps(sheet)}))
    assert main(["grade", str(tmp_path / "in.zip"), "--output", str(tmp_path / "marks.csv")]) == 0
    assert ",4,9," in (tmp_path / "marks.csv").read_text("utf-8")


def test_every_import_of_a_released_notebook_works_once_rewritten():
    lines = (RELEASED / "imports.txt").read_text("utf-8").splitlines()
    spaces = [{} for _ in lines]
    for line, space in zip(lines, spaces):
        exec(with_current_imports(line), space)
    emptied = [line for line, space in zip(lines, spaces) if line.split()[-1] not in space]
    assert emptied == ["from puzzlelib.course.classroom.copies import bring_data"]


def test_the_table_of_released_ids_never_changes():
    table = (ROOT / "lessons/released.json").read_text("utf-8")
    assert hashlib.sha256(table.encode()).hexdigest()[:16] == "b9167c27f2e58ea7"


def test_no_released_question_has_another_right_answer_today():
    """An answer that was stored for it would be set aside, and lose its mark."""
    compared = 0
    for notebooks in json.loads((ROOT / "lessons/released.json").read_bytes()).values():
        for name, cells in notebooks.items():
            _, today = given_to(json.loads((ROOT / name).read_bytes()))
            for then in (Given(*line.split()) for line in cells.values()):
                if then.question and then.id in today:
                    assert today[then.id].question == then.question, (name, then.id)
                    compared += 1
    assert compared > 500
