import hashlib
import json

import nbformat
import pytest

from authoring.sources import ROOT
from puzzlelib import PuzzleError
from puzzlelib.classroom.copies import RECORD, lay_out

NAMES = ["notebooks/en/a.ipynb", "notebooks/en/b.ipynb"]


@pytest.fixture
def update(tmp_path):
    """Publish a version of the course, and bring the copy up to date."""

    def update(version):
        for name in [*NAMES, "notebooks/en/.ipynb_checkpoints/a.ipynb", "solutions/a.ipynb"]:
            (tmp_path / "course" / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / "course" / name).write_text(version)
        return lay_out(tmp_path / "copy", ["notebooks"], tmp_path / "course")

    return update


def test_an_update_spares_what_the_student_changed(update, tmp_path):
    mine, untouched = (tmp_path / "copy" / name for name in NAMES)
    assert update("one").written == NAMES
    mine.write_text("my answers")
    assert vars(update("one")) == {"written": [], "held_back": []}
    for version in ("two", "three"):
        assert vars(update(version)) == {"written": NAMES[1:], "held_back": NAMES[:1]}
        assert (mine.read_text(), untouched.read_text()) == ("my answers", version)
    mine.unlink()
    assert update("three").written == NAMES[:1]


@pytest.mark.parametrize("record", ["", "[1]", "{}"])
def test_with_no_record_nothing_is_overwritten(update, tmp_path, record):
    update("one")
    (tmp_path / "copy" / RECORD).write_text(record)
    assert update("two").held_back == NAMES
    assert (tmp_path / "copy" / NAMES[0]).read_text() == "one"


def test_a_file_in_the_way(update, tmp_path):
    (tmp_path / "copy").write_text("mine")
    with pytest.raises(PuzzleError, match="not a folder"):
        update("one")


SHEET = "exercises/en/03-nonogram-extreme-placements.ipynb"
GAMES = {"games": {"03-picture-0": "moves"}}


def played(path, change=""):
    """Save a notebook as Jupyter would after a lesson, with one result and some moves."""
    notebook = nbformat.read(path, 4)
    notebook.metadata.puzzlelib = GAMES
    answer = next(cell for cell in notebook.cells if "exercise" in cell.metadata)
    answer.source += change
    answer.outputs = [nbformat.v4.new_output("execute_result", {"text/plain": "✔"})]
    notebook.cells.append(nbformat.v4.new_code_cell())
    nbformat.write(notebook, path)
    return path.read_bytes()


@pytest.mark.parametrize("change", ["", " # mine"])
def test_a_folder_of_the_first_release_is_updated_unless_changed(tmp_path, change):
    copy, old = (
        tmp_path / SHEET,
        (ROOT / "tests/data/released/0.1.0/exercises-03.ipynb").read_bytes(),
    )
    copy.parent.mkdir(parents=True)
    copy.write_bytes(old)
    (tmp_path / RECORD).write_text(json.dumps({SHEET: hashlib.sha256(old).hexdigest()}))
    saved = played(copy, change)
    report = lay_out(tmp_path, ["exercises"])
    if change:
        assert (report.held_back, copy.read_bytes()) == ([SHEET], saved)
        return
    now, new = nbformat.read(copy, 4), nbformat.read(ROOT / SHEET, 4)
    assert [cell.source for cell in now.cells] == [cell.source for cell in new.cells]
    assert now.metadata.puzzlelib == GAMES
    assert sum(bool(cell.get("outputs")) for cell in now.cells) == 1
    assert vars(lay_out(tmp_path, ["exercises"])) == {"written": [], "held_back": []}


def test_a_played_notebook_follows_every_later_update(tmp_path):
    source, copy = tmp_path / "course" / SHEET, tmp_path / "copy" / SHEET
    source.parent.mkdir(parents=True)
    notebook = nbformat.read(ROOT / SHEET, 4)
    for title in ("one", "two", "three"):
        notebook.cells[0].source = title
        nbformat.write(notebook, source)
        assert lay_out(tmp_path / "copy", ["exercises"], tmp_path / "course").written == [SHEET]
        assert nbformat.read(copy, 4).cells[0].source == title
        played(copy)
