"""From the manual's example to notebooks, and what an author is told of each slip."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest

from authoring.build import build
from authoring.rules import SourceError
from authoring.sources import ROOT, Source
from tests.exercises.manual import LESSON, SHEET

FOLDER = "20-room-to-spare"
PROSE = '# %% [markdown]\n"""\n# Yes\n||\n# Oui\n"""\n\n# %%\nimport puzzlelib as pz\n\nspare = 2\n'


def source(root, text, file="lesson.py", folder=FOLDER):
    made = Source(root, Path(folder, file))
    made.path.parent.mkdir(parents=True, exist_ok=True)
    made.path.write_text(text, "utf-8")
    made.give_ids()
    return made


def test_one_folder_and_one_command_add_a_lesson(tmp_path):
    for folder in ("puzzlelib", "authoring", "lessons", "notebooks", "exercises"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    (tmp_path / "lessons" / FOLDER).mkdir()
    for file, text in [("lesson.py", LESSON), ("exercises.py", SHEET)]:
        (tmp_path / "lessons" / FOLDER / file).write_text(text, "utf-8")

    def run(*words):
        env = os.environ | {"PYTHONPATH": str(tmp_path)}
        done = subprocess.run(
            [sys.executable, "-m", *words], cwd=tmp_path, env=env, capture_output=True
        )
        assert done.returncode == 0, done.stdout + done.stderr

    run("authoring.build", "20", "-j")
    run("puzzlelib", "init", "copy")
    assert len(list(tmp_path.glob(f"copy/*/*/{FOLDER}.ipynb"))) == 4
    lesson = nbformat.read(tmp_path / f"copy/notebooks/fr/{FOLDER}.ipynb", 4)
    assert "sur dix cases\u00a0?" in lesson.cells[3].outputs[0].data["text/plain"]
    run("puzzlelib", "grade", f"solutions/fr/{FOLDER}.ipynb")
    assert ",2,2," in (tmp_path / "grades.csv").read_text("utf-8")


def test_one_source_gives_both_languages_and_the_paper(tmp_path):
    lesson = source(tmp_path, LESSON)
    english, french = (lesson.notebook("notebooks", code).cells for code in ("en", "fr"))
    assert [cell.id for cell in english] == [cell.id for cell in french]
    assert english[0].source.endswith("slide? Click to fill a cell.")
    assert french[0].metadata.paper.endswith("glisser\u00a0? Prenez un crayon.")
    assert 'as do\n\npz.set_language("fr")' in french[2].source
    assert french[3].source == "do.room.ask()"
    assert french[4].source.endswith('# la ligne, moins le bloc\nprint(f"{spare} cases de marge")')


def test_one_source_gives_blanks_and_solutions(tmp_path):
    sheet = source(tmp_path, SHEET, "exercises.py")
    blank, solved = (sheet.notebook(folder, "en").cells for folder in ("exercises", "solutions"))
    assert blank[0].metadata["tags"] == ["pupil"]
    assert blank[-3].source.startswith("def shortest(clue):")
    head = 'def slack(clue, length):\n    """The cells to spare."""\n'
    assert blank[-2].source == head + "    ...\n\n\nex.slack.check(slack)"
    assert solved[-2].source == blank[-2].source.replace("...", "return length - shortest(clue)")


def test_an_id_outlives_a_correction_and_a_new_cell(tmp_path):
    first = source(tmp_path, LESSON)
    ids = [cell.id for cell in first.notebook("notebooks", "en").cells]
    text = first.path.read_text("utf-8").replace("How far", "How much")
    cells = source(tmp_path, text + "\n# %%\nspare\n").notebook("notebooks", "en").cells
    assert [cell.id for cell in cells[:-1]] == ids and cells[-1].id not in ids


@pytest.mark.parametrize(
    ("was", "now", "changes"),
    [
        ("How many placements", "Count the placements", []),
        ("return length - shortest(clue)", "return -shortest(clue) + length", []),
        ("    4,\n", "    5,\n", ["pz-placements"]),
        ("length: int) -> int", "length: int, gap: int) -> int", ["pz-slack"]),
    ],
)
def test_a_question_changes_with_its_answer_and_not_its_wording(tmp_path, was, now, changes):
    before = source(tmp_path, SHEET, "exercises.py").questions
    after = source(tmp_path, SHEET.replace(was, now), "exercises.py").questions
    assert was in SHEET and [id for id in before if before[id] != after[id]] == changes


@pytest.mark.parametrize(
    ("text", "was", "now", "line", "cause"),
    [
        (LESSON, "||\nPassez", "Passez", "# %% [markdown]", "a line that holds only"),
        (LESSON, "cell.</screen>", "cell.", "# %% [markdown]", "is not closed"),
        (LESSON, "3. || Il", "3. Il", "Il commence", "English || français"),
        (LESSON, "It starts in", "It starts {n}", "It starts", "only one half has {n}"),
        (LESSON, "# %% shown", "# %% show", "# %% show", "none of this file's marks"),
        (LESSON, "# %% shown", '# %% id="room"', '# %% id="room"', "another cell"),
        (LESSON, "act20", "act03", "# %% id=", "import act20 as do"),
        (LESSON, "room = ", "rom = ", "# %% predict", "called `room`"),
        (LESSON, "    3,\n", "    three,\n", "three,", "`# %% hidden` cell"),
        (LESSON, "    3,\n", "    lambda: spare,\n", "lambda: spare", "`# %% hidden` cell"),
        (LESSON, "10 - 8", "10 -", "10 -", "invalid syntax"),
        (SHEET, "## 2. La marge ★★", "## 2. La marge", '# %% exercise="slack', "## 2. Title ★"),
        (SHEET, "hints=[Text(", "hints=[str(", '# %% exercise="placements', "as Text("),
    ],
    ids=lambda value: value[:20],
)
def test_a_slip_is_told_with_its_line(tmp_path, text, was, now, line, cause):
    file = "lesson.py" if text is LESSON else "exercises.py"
    with pytest.raises(SourceError) as error:
        made = source(tmp_path, text.replace(was, now), file)
        made.notebook(made.folders[0], "en")
    number = int(str(error.value).removeprefix("line ").partition(":")[0])
    assert cause in str(error.value)
    assert line in (tmp_path / "lessons" / FOLDER / file).read_text("utf-8").split("\n")[number - 1]


@pytest.mark.parametrize("folder", ["20_room", "20-other"])
def test_a_folder_has_a_number_of_its_own(tmp_path, folder):
    source(tmp_path, PROSE)
    with pytest.raises(SourceError, match=r"two digits|same number"):
        source(tmp_path, PROSE, folder=folder)


def test_pictures_are_stored_and_what_a_browser_lacks_is_found(tmp_path):
    cells = ["pz.parse('akari\\n2.\\n..')", "early = 1; import numpy", "early", "spare"]
    lesson = source(tmp_path, PROSE + "".join(f"\n# %%\n{cell}\n" for cell in cells))
    assert "written" in build(lesson, ("en",))[0]
    stored = nbformat.read(lesson.target("notebooks", "en"), 4).cells
    assert set(stored[3].outputs[0].data) == {"image/png", "text/plain"}
    assert [cell.metadata.get("needs") for cell in stored[3:]] == [None, "numpy", "numpy", None]
    assert "unchanged" in build(lesson, ("en",))[0]


def test_a_failing_cell_is_shown_and_nothing_is_written(tmp_path):
    lesson = source(tmp_path, PROSE + "\n# %%\nspare / 0\n")
    with pytest.raises(SourceError, match=r"(?s)spare / 0.*ZeroDivisionError"):
        build(lesson)
    assert not (tmp_path / "notebooks").exists()
