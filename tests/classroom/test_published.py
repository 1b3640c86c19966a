"""Nothing of a teacher's leaves their clone."""

import json
import shutil
import subprocess
import sys
import zipfile

import pytest

from authoring.sources import ROOT
from puzzlelib import PuzzleError
from puzzlelib.classroom import archive, home, site
from puzzlelib.classroom.copies import files_under, lay_out
from puzzlelib.classroom.published import as_built, built_files
from puzzlelib.course.lessons import course_files
from tests.classroom.hand_ins import code, lay

SHEET = "exercises/en/03-nonogram-extreme-placements.ipynb"
FOLDERS = ["notebooks", "notebooks/en", "notebooks/fr/projects", "notebooks/data", "exercises/en"]
FOLDERS += ["solutions/en", "lessons", "lessons/teachers", "lessons/15-tipe-workshop/data"]
NAMES = ["00-SECRET.ipynb", "SECRET.py", "SECRET/exercises.py", "SECRET/lesson.py"]
WORK = [
    lambda notebook: notebook["cells"].append(code("mine") | {"id": "mine"}),
    lambda notebook: notebook["cells"][1].update(source="mine"),
    lambda notebook: notebook["cells"][-1].update(outputs=[{"text": "mine"}]),
    lambda notebook: notebook["metadata"]["puzzlelib"].update(games={"a": "mine"}),
    lambda notebook: notebook["metadata"]["language_info"].update(version="3.11"),
    lambda notebook: notebook.update(
        json.loads((ROOT / SHEET.replace("exercises", "solutions")).read_bytes())
    ),
    lambda notebook: notebook.update(metadata={}),
]


@pytest.fixture
def clone(tmp_path, monkeypatch):
    clone = tmp_path / "clone"
    for name in ("puzzlelib", "lessons", "notebooks", "exercises", "solutions"):
        shutil.copytree(ROOT / name, clone / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "hatch_build.py", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, clone)
    for module in (archive, site):
        monkeypatch.setattr(module, "material", lambda: clone)
    return clone


def build_wheel(clone):
    command = [sys.executable, "-m", "hatchling", "build", "-t", "wheel"]
    return subprocess.run(command, cwd=clone, capture_output=True, text=True)


def test_the_whole_course_is_as_it_was_built():
    assert built_files(ROOT, True) == course_files(ROOT, True)
    assert all(as_built(ROOT, name) for name in built_files(ROOT, True))


def test_no_stray_file_is_published(clone, tmp_path):
    stray = json.dumps({"cells": [{"cell_type": "markdown", "source": "# SECRET"}]}).encode()
    lay(clone, {f"{folder}/{name}": stray for folder in FOLDERS[:-1] for name in NAMES})
    lay(clone, {f"{FOLDERS[-1]}/SECRET.csv": stray})
    lay_out(tmp_path / "folder", True, clone)
    site._copy_course(tmp_path / "site", True, [])
    assert not build_wheel(clone).returncode
    folder, online = (str(list(files_under(tmp_path / name))) for name in ("folder", "site"))
    wheel = str(zipfile.ZipFile(next(clone.glob("dist/*.whl"))).namelist())
    page, library = home.home_page(clone, True), str(list(archive.library_files()))
    for listing in (folder, online, wheel, page, library):
        assert "SECRET" not in listing and "03-nonogram-extreme-placements" in listing
    assert all("teachers.ipynb" in listing for listing in (folder, wheel))
    assert "teachers.ipynb" not in online + page and "lessons/teachers" not in library


@pytest.mark.parametrize("work", WORK)
def test_a_notebook_that_was_worked_in_is_refused(tmp_path, work):
    work(notebook := json.loads((ROOT / SHEET).read_bytes()))
    with pytest.raises(PuzzleError, match=f"git restore {SHEET}"):
        as_built(lay(tmp_path, {SHEET: json.dumps(notebook).encode()}), SHEET)


def test_no_way_out_takes_such_a_notebook(clone, tmp_path, capsys):
    changed = [SHEET, "notebooks/en/teachers.ipynb"]
    for name in changed:
        WORK[1](notebook := json.loads((clone / name).read_bytes()))
        (clone / name).write_text(json.dumps(notebook))
    written = lay_out(tmp_path / "folder", source=clone).written
    assert set(built_files(clone)) - set(written) == set(changed)
    assert capsys.readouterr().out.count("git restore") == 2
    with pytest.raises(PuzzleError, match="git restore"):
        site._copy_course(tmp_path / "site", False, [])
    assert "git restore" in build_wheel(clone).stderr and not list(clone.glob("dist/*.whl"))
