"""`puzzlelib print`, and the slides that the build marks."""

import os
import re

import nbformat
import pytest
from bs4 import BeautifulSoup
from nbconvert import SlidesExporter
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

import puzzlelib as pz
from authoring.build import mark_slides
from authoring.sources import LANGUAGES, ROOT
from puzzlelib import __version__
from puzzlelib.classroom.printing.arranging import Part, html_cell
from puzzlelib.classroom.printing.pages import slides_page
from puzzlelib.classroom.printing.slides import only_core
from puzzlelib.cli import main
from tests.authoring.taught import TAUGHT

LESSONS = sorted(path for path in ROOT.glob("notebooks/*/*.ipynb") if path.name[:2] in TAUGHT)
SETS = sorted(ROOT.glob("exercises/*/[0-9][0-9]-*.ipynb"))
SCREEN_TALK = re.compile(
    r"\b(Click|[Pp]ress \*|[Rr]un th(e|is) cell|[Dd]rag |slider|Shift\+|nothing to type"
    r"|[Cc]liquez|[Aa]ppuyez sur|[Ee]xécutez|curseur|Maj\+|[Tt]apez)"
)
SKIP = {"slide_type": "skip"}
needs_full = pytest.mark.skipif(not os.environ.get("PUZZLELIB_FULL"), reason="PUZZLELIB_FULL=1")


def printed(folder, *words):
    """The page, and its key if it has one."""
    assert main(["print", *map(str, words), f"--output={folder / 'page'}"]) == 0
    files = [folder / "page.html", folder / "page-key.html"]
    return [BeautifulSoup(f.read_text("utf-8"), "html.parser").main for f in files if f.exists()]


def said(page):
    return " ".join(page.get_text().split())


def saved(path, *cells, **metadata):
    nbformat.write(new_notebook(cells=list(cells), metadata=metadata), path)
    return path


def test_exercises_have_pictures_and_room_and_their_answers_are_apart(tmp_path):
    sheet, key = printed(tmp_path, 3, "--exercises", "--lang=fr")
    assert len(sheet.select("svg")) == 3
    assert len(sheet.select(".room")) == 7  # Three are drawn on, and one has two boxes.
    assert said(sheet.select_one(".name")).endswith("om :")
    assert not re.search(r"import|\.check|pz\.|Tout exécuter|Coup de pouce|Pas encore", said(sheet))
    assert not SCREEN_TALK.search(said(sheet))
    assert len(key.select("h2")) == 9
    for answer in ("???####???", "return comb("):
        assert answer in said(key)
        assert answer not in said(sheet)


def test_a_lesson_keeps_the_answers_of_its_predictions_and_drills_for_the_key(tmp_path):
    sheet, key = printed(tmp_path, ROOT / "notebooks/en/01-akari-rules.ipynb", "--core")
    assert said(sheet).count("Predict:") == said(key).count("The answer:") > 3
    assert "The answer:" not in said(sheet)
    assert len(sheet.select(".row svg")) >= len(key.select(".row svg")) == 9
    assert list(map(said, sheet.select(".number"))) == list(map(said, key.select(".number")))
    assert not SCREEN_TALK.search(said(sheet))
    assert not sheet.select("pre, a, details")


def test_a_pupils_notebook_is_printed_as_saved_and_none_of_it_runs(tmp_path, capsys):
    trace = tmp_path / "ran"
    cells = nbformat.read(ROOT / "exercises/en/03-nonogram-extreme-placements.ipynb", 4).cells
    start = next(cell for cell in cells if cell.cell_type == "code")
    check = "<b>Not quite.</b><details><summary>Hint</summary>Secret</details>"
    answer = new_code_cell(
        f"open({str(trace)!r}, 'w')\nhow_many = '<i>7'\n\nex.how_many.check(how_many)",
        outputs=[new_output("display_data", {"text/html": check})],
    )
    prose = (
        r"$\binom{n}{k} < 2^n$, `$x$`, 3$ or 4$ <script>alert(1)</script> <details>Ten</details>"
    )
    (tmp_path / "puzzlelib.py").write_text(f"open({str(trace)!r}, 'w')")
    grid = new_code_cell('pz.play(mine, name="own")')
    games = {"own-0123456789": pz.play(pz.parse("akari\n2.\n..")).mark("r1c2").save()}
    cells = [start, answer, new_markdown_cell(prose), grid]
    notebook = saved(tmp_path / "pupil.ipynb", *cells, puzzlelib={"games": games})
    sheet, key = printed(tmp_path, notebook)
    assert not trace.exists()
    assert "1 cell is not the course's" in capsys.readouterr().out
    assert "how_many = '<i>7' Not quite." in said(sheet)
    assert "$x$, 3$ or 4$" in said(sheet)
    assert [len(sheet.select(tag)) for tag in ("math", "mfrac", "script")] == [1, 1, 0]
    assert not re.search("Secret|Ten", said(sheet))
    assert sheet.svg["aria-label"].startswith("2*")
    assert said(key.pre) == "6"
    assert "Ten" in said(key)


def test_no_file_that_a_notebook_names_is_embedded_and_no_old_key_stays(tmp_path):
    (tmp_path / "notes.png").write_text("private")
    (tmp_path / "page-key.html").write_text("the key of another page")
    forms = ["![]({})", "![a][b]\n\n[b]: {}", '<img src="{}">', '<p><img srcset="{}"></p>']
    forms += ['<p style="background: url({})">a</p>', '<svg><image href="{}"/></svg>']
    texts = [form.format(name) for form in forms for name in ("notes.png", tmp_path / "notes.png")]
    shown = [{mime: text} for text in texts for mime in ("text/html", "text/markdown")]
    cells = [new_code_cell("1", outputs=[new_output("display_data", data) for data in shown])]
    pasted = new_markdown_cell("![](attachment:a)", attachments={"a": {"image/png": "AAAA"}})
    notebook = saved(tmp_path / "pupil.ipynb", *cells, *map(new_markdown_cell, texts), pasted)
    [sheet] = printed(tmp_path, notebook, "--force")
    assert re.findall("base64,(\\w+)", str(sheet)) == ["AAAA"] and "private" not in str(sheet)
    assert "To print notes.png, paste" in said(sheet)


def test_a_teachers_notebook_gives_a_paper_test_and_its_key(tmp_path, capsys):
    notebook = saved(
        tmp_path / "test.ipynb",
        new_markdown_cell("# A test\n\n## One\n\nWhat is 111 × 111?\n\nAnswer: it is 12321"),
        new_code_cell("from puzzlelib.course.exercises import grid, question\nn = question(12321)"),
        new_code_cell("k = 111"),
        new_markdown_cell("**Answer:** square {{k}}, not {{unknown}}\n\nTeacher: a private note"),
        new_markdown_cell("## Two"),
        new_code_cell('corner = grid("akari\\n2.\\n..")'),
    )
    assert main(["print", str(notebook), f"--output={tmp_path / 'page'}"]) == 2
    assert "--run" in capsys.readouterr().err
    sheet, key = printed(tmp_path, notebook, "--run")
    assert [len(page.select("svg")) for page in (sheet, key)] == [1, 1]
    assert not sheet.select("pre")
    assert not re.search("12321|square|private|Run the cells", said(sheet))
    assert re.search("One.*it is 12321.*12321.*square 111, not {{unknown}}.*Two", said(key), re.S)
    assert "private" not in said(key) and f"Seed paper, puzzlelib {__version__}" in said(key)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["99"], "go from 0 to"),
        (["0", "--exercises"], "have exercises, not 0"),
        (["3", "--exercises", "--core"], "names no core"),
        (["akari"], "neither the number"),
        (["kept.html"], "cannot be read as a notebook"),
        (["3", "--output=."], "is a folder"),
        (["3", "--output=kept"], "--force"),
    ],
)
def test_bad_requests_name_their_cause(words, cause, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "kept.html").write_text("[]")
    assert main(["print", *words]) == 2
    assert cause in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["[]"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_prose_is_reworded_for_paper(language):
    paths = [path for path in LESSONS + SETS if path.parent.name == language]
    cells = [c for path in paths for c in nbformat.read(path, 4).cells if c.cell_type == "markdown"]
    prose = [c.metadata.get("paper", c.source) for c in cells if c.id != "pz-run-all"]
    assert [text for text in prose if SCREEN_TALK.search(text)] == []


@pytest.mark.parametrize("path", LESSONS, ids=lambda path: path.parent.name + path.name[:2])
def test_the_slides_hold_the_core_and_nothing_follows_a_prediction(path):
    notebook = nbformat.read(path, 4)
    mark_slides(notebook)
    shown = [cell for cell in notebook.cells if cell.metadata.get("slideshow") != SKIP]
    for cell, following in zip(shown, shown[1:]):
        if "predict" in cell.metadata.get("tags", []):
            assert following.metadata.slideshow["slide_type"] == "slide"
    row = rf"^\| \[{path.name[:2]} .*\| 1–(\d)"
    last = int(re.search(row, (ROOT / "docs/teaching.md").read_text("utf-8"), re.M)[1])
    for cells, beyond in ((only_core(notebook.cells), []), (shown, [last + 1])):
        found = [int(n) for c in cells for n in re.findall(r"^## (\d)\. ", c.source, re.M)]
        assert found in ([*range(1, last + 1)], [*range(1, last + 1), *beyond])


def test_the_committed_lessons_are_marked_for_nbconvert():
    for path in LESSONS:
        notebook = nbformat.read(path, 4)
        assert notebook.cells[-1].metadata.get("slideshow") == SKIP, f"rebuild {path}"
    html, _ = SlidesExporter().from_filename(str(LESSONS[3]))
    slides = BeautifulSoup(html, "html.parser").select_one(".slides")
    assert len(slides.select(":scope > section")) > 8
    assert not re.search("import puzzlelib|Run All|Rows talk", said(slides))


@needs_full
@pytest.mark.parametrize("path", LESSONS + SETS, ids=lambda path: str(path.relative_to(ROOT)))
def test_the_whole_course_prints(path, tmp_path, capsys):
    sheet, key = printed(tmp_path, path)
    assert len(capsys.readouterr().out.splitlines()) == 1
    assert not SCREEN_TALK.search(said(sheet))
    assert not re.search(r"\$|The answer:|La réponse :", said(sheet))
    assert key.select(".shown")


def test_a_slide_keeps_the_picture_that_its_text_speaks_of():
    def drawn(name):
        return html_cell(f'<div class="figures"><svg><title>{name}</title></svg></div>')

    text = new_markdown_cell
    cells = [
        text("Look"),
        drawn("A"),
        text("On A"),
        text("More\n\nNow"),
        drawn("B"),
        text("## Next"),
    ]
    page = BeautifulSoup(slides_page(list(map(Part, cells)), ROOT), "html.parser")
    slides = [slide.get_text(" ", strip=True) for slide in page.select("section")]
    assert slides == ["Look A", "On A A", "More A", "Now B", "Next"]
    for path in (path for path in LESSONS if path.name.startswith("03")):
        cells = {cell.id: cell for cell in nbformat.read(path, 4).cells}
        assert cells["pz-41f7a2"].metadata.slideshow.slide_type == "fragment"
        assert "slideshow" not in cells["pz-e169ae"].metadata
