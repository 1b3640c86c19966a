"""What holds for every committed notebook. nbval checks their outputs."""

import functools
import re
import subprocess
import sys
from urllib.parse import unquote

import nbformat
import pytest

from authoring.build import words
from authoring.sources import LANGUAGES, ROOT, sources
from puzzlelib.course.exercises import load
from puzzlelib.course.lessons import definitions
from tests.authoring.taught import TAUGHT

SOURCES = sources()
LESSONS = [s for s in SOURCES if s.number in TAUGHT and not s.is_sheet]
SHEETS = [s for s in SOURCES if s.is_sheet]
LINK = re.compile(r"\]\(([^)\s]+)\)|(?:href|src)=\"([^\"]+)\"")


@functools.cache
def read(path):
    return nbformat.read(path, 4)


def committed(source):
    for folder in source.folders:
        for language in LANGUAGES:
            yield folder, language, read(source.target(folder, language))


def local_links(text):
    text = re.sub(r"```.*?```|`[^`\n]*`", "", text, flags=re.DOTALL)
    addresses = ["".join(groups).partition("#")[0] for groups in LINK.findall(text)]
    return [unquote(address) for address in addresses if address and ":" not in address]


@pytest.mark.parametrize("source", SOURCES, ids=str)
def test_notebooks_are_up_to_date(source):
    def text(notebook):
        marks = [[c.metadata.get(key) for key in ("tags", "paper")] for c in notebook.cells]
        cells = [(c.id, c.cell_type, c.source) for c in notebook.cells]
        return cells, marks, notebook.metadata.puzzlelib

    for folder, language, notebook in committed(source):
        nbformat.validate(notebook)
        expected = source.notebook(folder, language)
        assert text(notebook) == text(expected), f"run: python -m authoring.build {source}"


def test_every_notebook_has_a_source():
    made = {s.target(f, language) for s in SOURCES for f in s.folders for language in LANGUAGES}
    found = {
        p for f in ("notebooks", "exercises", "solutions") for p in ROOT.glob(f"{f}/**/*.ipynb")
    }
    assert {path for path in found if ".ipynb_checkpoints" not in path.parts} == made


@pytest.mark.parametrize("source", SOURCES, ids=str)
def test_outputs_are_stored_except_in_exercises(source):
    for folder, _, notebook in committed(source):
        code = [cell for cell in notebook.cells if cell.cell_type == "code"]
        counts = [cell.execution_count for cell in code]
        outputs = [output for cell in code for output in cell.outputs]
        if folder == "exercises":
            assert (set(counts), outputs) == ({None}, [])
        else:  # nbval does not compare a cell that has no count.
            assert counts == list(range(1, len(code) + 1))
            assert not [m for o in outputs for m in o.get("data", {}) if re.search("widget|svg", m)]
            assert str(ROOT) not in str(outputs)


@pytest.mark.parametrize("source", SOURCES, ids=str)
def test_links_work_in_a_students_copy(source):
    for folder, language, notebook in committed(source):
        prose = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
        for link in local_links(prose):
            path = (source.target(folder, language).parent / link).resolve()
            assert path.is_file(), link
            assert path.relative_to(ROOT).parts[0] in ("notebooks", "exercises", folder), link


@pytest.mark.parametrize(
    "page", [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")], ids=lambda p: p.name
)
def test_links_of_the_manual(page):
    links = local_links(page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
    for file, anchor in re.findall(r"\]\(([\w./-]*)#([^)]+)\)", page.read_text("utf-8")):
        headings = re.findall(r"(?m)^#+ (.+)", (page.parent / (file or page)).read_text("utf-8"))
        assert anchor in {re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings}


@pytest.mark.parametrize("source", LESSONS, ids=str)
def test_a_lesson_fits_a_class(source):
    for _, language, notebook in committed(source):
        assert 1000 <= words(notebook) <= 1800, language


@pytest.mark.parametrize("source", [s for s in LESSONS + SHEETS if s.number < "13"], ids=str)
def test_only_charts_are_missing_in_the_browser(source):
    for cell in read(source.target(source.folders[0], "en")).cells:
        if "needs" in cell.metadata:
            assert "exercise" not in cell.metadata
            assert any("image/png" in out.get("data", {}) for out in cell.outputs), cell.source


@pytest.mark.parametrize("source", SHEETS, ids=str)
def test_each_exercise_is_set_once_with_its_stars(source):
    for language in LANGUAGES:
        names, prose = [], ""
        for cell in read(source.target("exercises", language)).cells:
            prose += cell.source if cell.cell_type == "markdown" else ""
            if "exercise" in cell.metadata:
                assert re.search("[★⭐]", prose), cell.metadata.exercise
                names, prose = [*names, cell.metadata.exercise], ""
        assert sorted(names) == sorted(load(f"lesson{source.number}").exercises)
    assert source.path.with_name("lesson.py").exists()


def test_the_lessons_data_is_where_a_notebook_opens_it():
    found = [
        {path.name: path.read_bytes() for path in ROOT.glob(pattern)}
        for pattern in ("lessons/*/data/*", "notebooks/data/*")
    ]
    assert found[0] == found[1] != {}


def test_the_library_names_no_lesson():
    for path in (ROOT / "puzzlelib").rglob("*.py"):
        code = re.sub(r'(?s)""".*?"""|#[^\n]*', "", path.read_text("utf-8"))
        assert not re.search(r"\b(lesson|act)\d\d\b|\b[01]\d-[a-z]{3}", code), path


def test_the_hidden_code_passes_the_type_checker(tmp_path):
    for source in SOURCES:
        name = re.sub(r"\W", "_", f"lesson {source}")
        (tmp_path / f"{name}.py").write_text(definitions(source.path.read_text("utf-8")), "utf-8")
    command = [sys.executable, "-m", "mypy", tmp_path]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
