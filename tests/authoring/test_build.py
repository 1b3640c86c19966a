import nbformat
import pytest

from authoring import sources
from authoring.build import build
from authoring.sources import Source, SourceError
from tests.exercises.manual import LESSON, SHEET, exercise_set


def source(root, text, kind="lessons"):
    path = root / "authoring" / kind / "99-slack.py"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")
    return Source(path)


def test_one_source_gives_both_languages(tmp_path):
    lesson = source(tmp_path, LESSON)
    english, french = (
        [c.source for c in lesson.notebook("notebooks", x).cells] for x in ("en", "fr")
    )
    assert english[0].startswith("# Room to spare")
    assert "glisser\u00a0?" in french[0]
    assert english[2] == "import puzzlelib as pz"
    assert french[2] == 'import puzzlelib as pz\n\npz.set_language("fr")'
    assert (
        french[3] == 'spare = 10 - 8  # la ligne, moins le bloc\nprint(f"{spare} cases de marge")'
    )


@pytest.mark.parametrize("mark", ["[markdown] en", "[markdown]", ""])
def test_prose_needs_its_twin(tmp_path, mark):
    with pytest.raises(SourceError, match="no twin"):
        source(tmp_path, LESSON.replace("[markdown] fr", mark)).notebook("notebooks", "en")


def test_one_source_gives_blanks_and_solutions(tmp_path, monkeypatch):
    monkeypatch.setattr(sources, "load", lambda name: exercise_set())
    sheet = source(tmp_path, SHEET, "exercises")
    blank, solved = (sheet.notebook(folder, "en").cells for folder in ("exercises", "solutions"))
    assert blank[0].metadata["tags"] == ["pupil"]
    assert blank[3].source.startswith("def shortest(clue):")
    head = 'def slack(clue, length):\n    """The cells to spare."""\n'
    assert blank[5].source == head + "    ...\n\n\nex.slack.check(slack)"
    assert solved[4].source == blank[5].source.replace("...", "return length - shortest(clue)")


def test_a_build(tmp_path):
    cells = ["pz.parse('akari\\n2.\\n..')", "early = 1; import numpy", "early", "spare"]
    lesson = source(tmp_path, LESSON + "".join(f"\n# %%\n{cell}\n" for cell in cells))
    assert "written" in build(lesson, ("en",))[0]
    stored = nbformat.read(lesson.target("notebooks", "en"), 4).cells
    assert set(stored[4].outputs[0].data) == {"image/png", "text/plain"}
    assert [cell.metadata.get("needs") for cell in stored[4:]] == [None, "numpy", "numpy", None]
    assert "unchanged" in build(lesson, ("en",))[0]


def test_a_failing_cell_is_shown_and_nothing_is_written(tmp_path):
    lesson = source(tmp_path, LESSON + "\n# %%\nspare / 0\n")
    with pytest.raises(SourceError, match=r"(?s)spare / 0.*ZeroDivisionError"):
        build(lesson)
    assert not (tmp_path / "notebooks").exists()
