"""The site as a pupil meets it: under a sub-path, on a network that refuses all else."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from authoring.browser import PANEL, PATIENCE
from authoring.sources import ROOT
from puzzlelib.classroom.site import is_current
from puzzlelib.cli import main
from puzzlelib.course.exercises import load
from puzzlelib.course.updating import given_to, stamp
from tests.browser import test_kept
from tests.browser.firefox import firefox
from tests.browser.pupil import WORDS, answer, follow, grid_of, index_of, progress, saved, swipe
from tests.browser.school import PHONE, button, serving, with_storage_of
from tests.classroom.hand_ins import marks_in

FIRST, SHEET = "notebooks/en/00-deduce-or-guess.ipynb", "exercises/en/01-akari-rules.ipynb"
KERNELS = "[...jupyterapp.serviceManager.sessions.running()].map(session => session.path)"


@pytest.mark.parametrize(
    ("language", "options"),
    [("en", {}), ("fr", PHONE), ("en", {"plain_http": True})],
    ids=["desktop", "phone", "no service worker"],
)
def test_from_the_home_page_to_a_mark(visit, tmp_path, language, options):
    words, touch = WORDS[language], options is PHONE
    press = (lambda it: it.tap()) if touch else (lambda it: it.click())
    tab = visit(locale=language, **options)
    expect(tab.page.get_by_role("link", name=words["start"])).to_be_in_viewport()
    assert tab.page.evaluate("'serviceWorker' in navigator") != ("plain_http" in options)
    follow(tab, tab.page.get_by_role("link", name="01. Akari"), "01.", touch)
    grid = grid_of(tab, "01-room")
    if touch:
        assert grid.cells.bounding_box()["width"] >= 5 * 40
        assert "clic" not in grid.root.inner_text().lower()
        before = grid.point((4, 2))
        swipe(tab.page, before, -150)
        assert grid.cells.bounding_box()["y"] < before[1] - 250
        assert "*" not in "".join(grid.settle().rows)
        too_wide = "all => all.filter(it => it.getBoundingClientRect().right > 390).length"
        assert tab.panel.locator("img, .pz-bar button").evaluate_all(too_wide) == 0
    assert (grid.tap if touch else grid.click)((0, 0)).rows[0][0] == "*"

    link = tab.panel.locator("a[href*='exercises/']").last
    follow(tab, link, words["exercises"], touch)
    for name in ("faults", "reach"):
        source = load("lesson01").exercises[name].solution_source()
        expect(answer(tab, name, source, language, touch)).to_contain_text(words["right"])
    saved(tab)
    follow(tab, button(tab, words["lesson"]), "01. Akari", touch)
    assert tab.evaluate("room.kind") == "'akari'"  # Its Python is still there.
    follow(tab, button(tab, words["exercises"]), words["exercises"], touch)

    tab.page.reload()
    expect(progress(tab.wait_until_live())).to_contain_text(": 2 ")
    press(button(tab, words["hand in"]))
    tab.page.locator(".jp-Dialog input").fill("Zoé <b>L/2")
    with tab.page.expect_download() as download:
        press(tab.page.locator(".jp-Dialog .jp-mod-accept"))
    assert download.value.suggested_filename == "Zoé b L 2 - 01-akari-rules.ipynb"
    download.value.save_as(tmp_path / "pile" / download.value.suggested_filename)
    follow(tab, button(tab, words["lesson"]), "01. Akari", touch)
    assert grid_of(tab, "01-room").rows[0][0] == "*"
    visit(tab=tab, plain_http="plain_http" in options)
    expect(tab.page.locator(".resume:visible")).to_contain_text("01. Akari")

    assert main(["grade", str(tmp_path / "pile"), "--output", str(tmp_path / "marks.csv")]) == 0
    [row] = marks_in(tmp_path / "marks.csv")
    assert (row["pupil"], row["score"]) == ("Zoé b L 2", "2")
    assert [row[name] for name in ("garden", "faults", "reach")] == [
        "not attempted",
        *["passed"] * 2,
    ]


def test_python_completes_explains_and_starts_again(visit):
    tab = visit("exercises/en/03-nonogram-extreme-placements.ipynb", plain_http=True)
    index = index_of(tab, "def anchor")
    tab.cell(index).locator(".cm-content").click()
    tab.page.keyboard.press("Control+a")
    tab.page.keyboard.type("pz.gener")
    tab.page.keyboard.press("Tab")
    expect(tab.page.locator(".jp-Completer")).to_contain_text("generate")
    tab.page.keyboard.press("Escape")
    failure = tab.run(index, "import json\ndef read(): json.loads('{')\nread()")
    expect(failure).to_contain_text(re.compile("def read.*JSONDecodeError", re.DOTALL))
    expect(tab.run(index, "pz.generate('akari', 0, 0)")).to_contain_text("PuzzleError")
    assert tab.evaluate("import os; bool(os.listdir('../data'))") == "True"
    name, exercise = list(load("lesson03").exercises.items())[-1]
    expect(answer(tab, name, exercise.solution_source())).to_contain_text("Correct!")

    for fatal, offer in [
        ("import os; os._exit(1)", "Start Python again"),
        ("while True: pass", "Stop, and start again"),
    ]:
        grid_of(tab, "03-picture").click((0, 2))
        before = grid_of(tab, "03-picture").rows
        tab.cell(index).locator(".cm-content").fill(fatal)
        tab.cell(index).get_by_role("button", name="Run", exact=True).click()
        button(tab, offer).click()
        expect(button(tab, offer)).to_have_count(0)
        assert grid_of(tab.wait_until_live(), "03-picture").rows == before
        tab.errors.clear()  # Pyodide throws as it dies.
    assert grid_of(tab, "03-picture").click((1, 2)).rows[1][2] == "#"


@pytest.mark.parametrize(
    "file", ["static/pyodide/packages.zip.xz", "extensions/puzzlelib-course/site/worker.js"]
)
def test_a_download_that_fails_can_be_tried_again(visit, site, file):
    packages = site / "lite" / file
    tab = visit(plain_http=True)
    away = packages.rename(packages.with_name("away"))
    try:
        tab.page.get_by_role("link", name="Start the course").click()
        button(tab, "Start Python again").wait_for()
    finally:
        away.rename(packages)
    button(tab, "Start Python again").click()
    assert grid_of(tab, '"heart"').click((1, 0)).rows[1][0] == "#"
    tab.errors.clear()


def test_a_term_of_lessons_keeps_three_kernels(visit):
    tab = visit(FIRST)
    grid_of(tab, '"heart"').click((1, 0))
    for number in (1, 2, 3):
        follow(tab, button(tab, "Next ›"), f"0{number}.")
    tab.page.wait_for_function(f"{KERNELS}.length === 3")
    assert len(tab.page.workers) == 3
    assert FIRST not in tab.page.evaluate(KERNELS)
    assert grid_of(visit(FIRST, tab), '"heart"').rows[1][0] == "#"


def test_what_the_first_release_stored_opens_whole(visit):
    """There, lesson 00 was played, and exercises 01 were played and given one wrong answer."""
    tab = with_storage_of("0.1.0", visit())
    assert grid_of(visit(FIRST, tab), '"heart"').rows[1][0] == "#"
    assert "Run All" not in tab.panel.inner_text()
    assert grid_of(visit(SHEET, tab), "01-garden").rows[1][0] == "*"
    assert "reach = 7" in tab.cells()[index_of(tab, "ex.reach.check")]["source"]
    expect(progress(tab)).to_contain_text("✘ 3.")


def test_what_the_second_release_stored_opens_whole(visit):
    """See tests/data/released/README.md for what the pupil did."""
    tab = with_storage_of("0.2.0", visit())
    assert grid_of(visit(FIRST, tab), "first-akari").rows[0][0] == "*"
    assert not any("pz.generate" in cell["source"] for cell in tab.cells())

    visit("notebooks/fr/03-nonogram-extreme-placements.ipynb", tab)
    assert grid_of(tab, "03-first").rows[2][1:4] == "###"
    expect(grid_of(tab, "do.crowd.ask").message).to_contain_text("12")
    expect(grid_of(tab, '"extreme-placements")').root).to_contain_text("4 sur 10")
    texts = "\n".join(cell["source"] for cell in tab.cells())
    for work in (
        "can_lie(3, start",
        "mine = can_lie(4",
        "Ma note",
        "## Mon résumé",
        "first = right",
    ):
        assert texts.count(work) == 1

    visit("notebooks/fr/15-tipe-workshop.ipynb", tab)
    assert not any("bring_data" in cell["source"] for cell in tab.cells())
    expect(tab.run(index_of(tab, "../data/solver.c"))).to_contain_text("True")
    assert tab.tracebacks() == []


def test_a_rebuilt_site_updates_a_notebook_cell_by_cell(visit, site, tmp_path):
    tab = visit(FIRST, plain_http=True)
    grid_of(tab, '"heart"').click((1, 0))
    tab.run(index := index_of(tab, "first-tiny"), "pz.solve(first).status")
    edited = tab.cells()[index]["id"]
    saved(tab)
    lesson, listed = site / "lite/files" / FIRST, site / "lite/editions.json"
    notebook = json.loads(lesson.read_bytes())
    notebook["cells"][0]["source"] = "# A better title"
    next(cell for cell in notebook["cells"] if cell["id"] == edited)["source"] = "first.height"
    stamp(notebook, FIRST, {id: each.question for id, each in given_to(notebook)[1].items()})
    edition = notebook["metadata"]["puzzlelib"]["course"]["edition"]
    for path, content in [(lesson, notebook), (listed, {FIRST: edition})]:
        shutil.move(path, tmp_path)
        path.write_text(json.dumps(content))
    try:
        expect(visit(FIRST, tab, plain_http=True).panel.locator("h1")).to_contain_text("A better")
        assert grid_of(tab.wait_until_live(), '"heart"').rows[1][0] == "#"
        assert tab.cells()[index]["source"] == "pz.solve(first).status"
        button(tab, "Use the course's version").click()
        course, mine = (cell["source"] for cell in tab.cells()[index : index + 2])
        assert course == "first.height" and "pz.solve(first).status" in mine
    finally:
        for path in (lesson, listed):
            shutil.move(tmp_path / path.name, path)


def test_firefox_plays_on_the_site_as_it_is_served_to_a_room(site):
    assert is_current(site)
    assert not is_current(site, solutions=True)
    with serving(site) as port, firefox(f"http://127.0.0.1:{port}/") as window:
        window.click("#en a.start")
        window.live("00.")
        window.drag((1, 0), (1, 4))
        window.click(".pz-bar .pz-home")
        window.click("#en .resume", "00.")
        window.live("00.")
        assert window.rows[1] == "#####"


def test_a_cell_that_cannot_run_shows_its_stored_result(site):
    notebook = json.loads(next(site.glob("lite/files/notebooks/en/11-*.ipynb")).read_bytes())
    assert not any("needs" in cell["metadata"] for cell in notebook["cells"])
    charts = [cell for cell in notebook["cells"] if cell.get("attachments")]
    assert charts
    assert all("here is its stored result" in cell["source"] for cell in charts)
    assert not (site / "lite/files/solutions").exists()


def test_lesson_14_runs_with_its_figures_and_numpy_comes_when_it_is_used(visit):
    tab = visit("notebooks/en/14-experiments.ipynb", plain_http=True)
    frozen = [cell for cell in tab.cells() if "this site lacks" in cell["source"]]
    assert ["all_cores" in cell["source"] for cell in frozen] == [True]
    figure = tab.run(index_of(tab, "boards = xp.run(")).locator("img, svg")
    expect(figure).to_have_count(1, timeout=PATIENCE * 1000)
    drawn = str(tab.cells()[index_of(tab, "boards = xp.run(")]["outputs"])
    assert "side = 32" in drawn and "Bars: 95%" in drawn
    assert tab.evaluate("__import__('os').path.exists('/numpy')") == "False"
    assert tab.evaluate("float(__import__('numpy').linalg.det([[2, 0], [0, 4]]).round())") == "8.0"


def test_the_sat_solver_comes_only_when_it_is_used(visit):
    tab = visit("notebooks/en/13-sat-and-hardness.ipynb")
    assert tab.evaluate("__import__('os').path.exists('/pysat')") == "False"
    assert tab.evaluate("bytes([128]).decode('cp1252')") == "'€'"  # It too is kept apart.
    assert tab.evaluate("pz.solve(grid, engine='sat').status") == "'unique'"
    assert tab.evaluate("__import__('os').path.exists('/pysat')") == "True"
    expect(tab.run(index_of(tab, "import Minisat22"))).to_contain_text("clauses, 1 solution")
    assert "missing" not in tab.output(index_of(tab, "import Minisat22")).inner_text()


def test_a_test_is_brought_in_sat_handed_in_and_marked(visit, tmp_path):
    key, pupils = tmp_path / "test.ipynb", tmp_path / "class.csv"
    shutil.copy(ROOT / "notebooks/en/teachers.ipynb", key)
    drawn = 'pz.generate(\\"akari\\", 6, 6, level=2), mode=\\"strict\\", level=2'
    fixed = r"'akari\\n2.\\n..', mode='strict'"
    key.write_text(key.read_text("utf-8").replace(drawn, fixed), "utf-8")
    pupils.write_text("Élève Témoin", "utf-8")
    assert main(["assign", str(key), "--pupils", str(pupils)]) == 0

    def start():
        button(tab, "Run the cells").click()
        return grid_of(tab, "bulbs = ")

    def bring_the_blank_copy():
        tab.page.locator("#en .work input[type=file]").set_input_files(
            *tmp_path.glob("test-copies/*")
        )

    tab = visit()
    bring_the_blank_copy()
    start().click((0, 1)).click((0, 0)).press("1 · Forced neighbours").keys("h", "w")
    tab.page.wait_for_function(f"/forced-neighbours/.test(JSON.stringify({PANEL}.model.metadata))")
    tab.cell(index_of(tab, '"placements"')).locator(".pz-box").fill("3")
    expect(tab.panel).to_contain_text("Your answer is kept")
    saved(tab)
    cells = len(tab.cells())
    expect(visit(tab=tab).page.locator("#en .own a")).to_contain_text("Élève Témoin")
    bring_the_blank_copy()
    expect(button(tab, "Run the cells")).to_be_visible()
    assert len(tab.cells()) == cells
    grid = start().press("Restart", "Rub it out", "Redo").click((1, 0)).press("No reason")
    expect(grid.root).to_contain_text("3 / 3")
    button(tab, "Hand in").click()
    with tab.page.expect_download() as download:
        button(tab, "Download").click()
    download.value.save_as(paper := tmp_path / download.value.suggested_filename)

    marks = tmp_path / "marks.csv"
    assert main(["grade", str(paper), "--key", str(key), "--output", str(marks)]) == 0
    (row,) = marks_in(marks)
    assert (row["pupil"], row["score"], row["remark"]) == ("Élève Témoin", "2.8", "")


@pytest.mark.parametrize("plain_http", [False, True])
def test_every_sort_of_widget_outlives_a_reload_on_the_site(visit, plain_http):
    tab = visit(test_kept.ENERGY, plain_http=plain_http)
    test_kept.with_a_cell_of_ones_own(tab).click((0, 1))
    check = test_kept.play_on_everything(tab)
    tab.page.reload()
    tab.wait_until_live()
    check()
    assert test_kept.with_a_cell_of_ones_own(tab).rows == [".*."]
