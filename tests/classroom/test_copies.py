"""A pupil's folder. What happens inside a notebook is in test_updating.py."""

import json

import pytest

from puzzlelib import PuzzleError
from puzzlelib.classroom.copies import RECORD, lay_out
from puzzlelib.course.updating import stamp

NAMES = ["notebooks/data/a.c", "notebooks/en/01-a.ipynb", "notebooks/fr/01-a.ipynb"]
STRAYS = ["notebooks/en/test.key-1.ipynb", "notebooks/en/grades.csv", "notebooks/data/notes.txt"]


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


@pytest.fixture
def update(tmp_path):
    """Publish a version of the course, and bring the copy up to date."""

    def update(version):
        for name in ["lessons/01-a/lesson.py", "lessons/01-a/data/a.c", NAMES[0], *STRAYS]:
            write(tmp_path / "course" / name, version)
        for name in NAMES[1:]:
            cell = {"cell_type": "markdown", "id": "pz-a", "metadata": {}, "source": version}
            notebook = {"cells": [cell], "metadata": {}}
            stamp(notebook, name, {})
            write(tmp_path / "course" / name, json.dumps(notebook))
        return lay_out(tmp_path / "copy", source=tmp_path / "course")

    return update


def test_only_the_courses_own_files_are_copied(update, tmp_path):
    assert update("one").written == NAMES
    assert sum(path.is_file() for path in (tmp_path / "copy").rglob("*")) == len([*NAMES, RECORD])


@pytest.mark.parametrize("name", NAMES[:2])
def test_a_changed_file_that_is_no_notebook_is_spared(update, tmp_path, name):
    mine, others = tmp_path / "copy" / name, [each for each in NAMES if each != name]
    update("one")
    mine.write_text("my answers")
    assert vars(update("one")) == {"written": [], "held_back": []}
    for version in ("two", "three"):
        assert vars(update(version)) == {"written": others, "held_back": [name]}
        assert mine.read_text() == "my answers"
    mine.unlink()
    assert update("three").written == [name]


@pytest.mark.parametrize("record", ["", "[1]", "{}"])
def test_with_no_record_only_the_courses_cells_are_replaced(update, tmp_path, record):
    update("one")
    (tmp_path / "copy" / RECORD).write_text(record)
    assert vars(update("two")) == {"written": NAMES[1:], "held_back": NAMES[:1]}
    assert (tmp_path / "copy" / NAMES[0]).read_text() == "one"


def test_a_notebook_with_work_follows_every_update_and_is_then_left_alone(update, tmp_path):
    update("one")
    mine = tmp_path / "copy" / NAMES[1]
    notebook = json.loads(mine.read_bytes())
    notebook["cells"].append({"cell_type": "raw", "id": "b", "metadata": {}, "source": "mine"})
    mine.write_text(json.dumps(notebook))
    assert update("one").written == []
    for version in ("two", "three"):
        assert update(version).written == NAMES
        assert [c["source"] for c in json.loads(mine.read_bytes())["cells"]] == [version, "mine"]


def test_a_file_in_the_way(update, tmp_path):
    (tmp_path / "copy").write_text("mine")
    with pytest.raises(PuzzleError, match="not a folder"):
        update("one")
