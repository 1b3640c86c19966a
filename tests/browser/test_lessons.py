"""The real lessons, as the extension opens them."""

import json
import re
import shutil
import uuid

import nbformat
import pytest
from playwright.sync_api import expect

import puzzlelib as pz
from authoring.browser import PANEL
from authoring.sources import ROOT
from puzzlelib.course.exercises import load
from tests.browser.grids import Grid
from tests.browser.pupil import answer, grid_of, index_of, layout, progress, saved

FIRST, BEYOND = "notebooks/en/00-deduce-or-guess", "notebooks/en/05-nonogram-beyond-lines"
SHEET = "exercises/en/03-nonogram-extreme-placements"
SELECT = f"at => {{ const all = {PANEL}.content; all.deselectAll(); all.activeCellIndex = at }}"
TOP = "cell => Math.round(cell.getBoundingClientRect().top)"


@pytest.fixture
def copy(server):
    """Copy a notebook to a folder of its own, and give its path on the server."""

    def copy(original):
        path = server.root / uuid.uuid4().hex / f"{original}.ipynb"
        path.parent.mkdir(parents=True)
        shutil.copy(ROOT / f"{original}.ipynb", path)
        return path

    yield copy
    server.stop_kernels()


@pytest.fixture
def visit(server, new_tab):
    def visit(path, app="lab", tab=None):
        tab = tab or new_tab(viewport={"width": 1366, "height": 768})
        tab.page.goto(server.address(path.relative_to(server.root).as_posix(), app))
        return tab.wait_until_live()

    return visit


def test_a_restart_brings_everything_back_where_it_was(copy, visit, server):
    path = copy(BEYOND)
    tab = visit(path)
    experiment = tab.cell(index_of(tab, "hard = "))
    expect(experiment).to_contain_text("waits for you")
    assert tab.evaluate("'hard' in dir()") == "False"
    experiment.get_by_role("button", name="Run").click()
    assert tab.evaluate("len(hard)") == "1128"

    drill = grid_of(tab, '"edge-logic"').press("Show the answer", "Next position")
    grid_of(tab, "05-challenge").press("New grid").click((0, 0), "right")
    grid_of(tab, "05-blank").drag((1, 1), (1, 3))
    editor = grid_of(tab, "05-drawing").click((0, 0))
    assert editor.picture.locator("[text-decoration]").count() == 0
    names = ['"edge-logic"', "05-challenge", "05-blank", "05-drawing"]
    before = [grid_of(tab, name).rows for name in names]
    tab.page.wait_for_timeout(3500)  # Outputs give up the height that they were holding.
    top = editor.root.evaluate(TOP)

    tab.page.evaluate("void jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    still = tab.cell(index_of(tab, "05-drawing"))
    expect(still).to_contain_text("Python is starting")
    expect(still.locator("img")).to_be_visible()
    tab.wait_until_live()
    assert abs(editor.root.evaluate(TOP) - top) < 30
    assert [grid_of(tab, name).rows for name in names] == before
    expect(drill.root).to_contain_text("0 / 1")

    blank = grid_of(tab, "05-blank")
    expect(blank.button("Undo")).to_be_enabled()
    assert set("".join(blank.press("Play").rows)) == {"?"}
    expect(blank.drag((1, 1), (1, 3)).message).to_contain_text("Solved")
    export = tab.cell(index_of(tab, "drawing-{n}")).get_by_role("button", name="Run")
    for number in (1, 2):
        export.click()
        tab.evaluate("None")
        assert pz.load(path.with_name(f"drawing-{number}.non")).rows[1] == (2 + number,)
        if number == 1:
            blank.press("Back to the editor").click((1, 4))
    assert tab.tracebacks() == []


def test_opening_a_pupils_file_runs_nothing_of_theirs(copy, visit):
    path = copy(FIRST)
    trap = "open(__name__.join(['ran-', '.txt']), 'w').close()"
    modules = "puzzlelib ipykernel_launcher anywidget comm json numpy debugpy jedi orjson helper"
    for name in modules.split():
        path.with_name(f"{name}.py").write_text(trap)
    notebook = nbformat.read(path, 4)
    changed = next(cell for cell in notebook.cells if "second = " in cell.source)
    changed.source = f"import helper\n{changed.source}"  # It keeps its id and its tags.
    changed.metadata.trusted = True
    script = {"application/javascript": "window.ran = true", "text/plain": "a script"}
    for cell in (changed, notebook.cells[2]):
        cell.outputs = [nbformat.v4.new_output("display_data", script)]
    notebook.metadata.puzzlelib = {"games": {'"); ' + trap: '\\"); ' + trap + " #"}}
    nbformat.write(notebook, path)
    written = path.read_bytes()

    tab = visit(path)
    expect(grid_of(tab, '"first-proof"').press("Hint").message).to_contain_text("Where to look")
    assert list(path.parent.glob("ran-*")) == []
    assert not tab.page.evaluate("window.ran")
    assert tab.tracebacks() == []
    expect(tab.cell(index_of(tab, "import helper")).locator(".cm-content")).to_be_visible()
    replay = tab.cell(index_of(tab, "pz.explain(second)"))
    replay.scroll_into_view_if_needed()
    expect(replay).to_contain_text("needs a cell that was changed")

    replay.get_by_role("button", name="Run the changed cells").click()
    expect(replay.locator(".pz")).to_be_visible()
    assert [file.name for file in path.parent.glob("ran-*")] == ["ran-helper.txt"]
    saved(tab)
    assert path.read_bytes() != written


def test_reading_changes_no_file_and_keys_stay_in_their_widget(copy, visit):
    path = copy("notebooks/en/06-energetic-reasoning")
    written, tab = path.read_bytes(), visit(path)
    cells = [(cell["cell_type"], cell["source"]) for cell in tab.cells()]
    tab.cell(0).locator("h1").dblclick()
    expect(tab.cell(0).locator("h1")).to_be_visible()

    grid = grid_of(tab, "06-oven")
    code = tab.cell(index_of(tab, "06-oven"))
    expect(code.locator(".cm-content")).to_be_hidden()
    code.get_by_role("button", name="Show the code").click()
    expect(code.locator(".cm-content")).to_be_visible()
    expect(tab.cell(index_of(tab, "def spare")).locator(".jp-InputArea")).to_be_visible()

    keys = ["q", "m", "a", "b", "d", "d", "Shift+M", "Shift+Enter"]
    grid.cells.focus()
    grid.keys(*keys)
    grid.root.locator(".pz-title").click()
    grid.keys(*keys)
    grid.keys("Tab", "Tab", "Tab")
    expect(grid.button("Hint")).to_be_focused()
    grid.keys("x", "r", *keys[:-1])
    tab.output(index_of(tab, "sc.arrange")).locator(".pz-gantt svg").click()
    grid.keys("x", "r", *keys)
    assert [(cell["cell_type"], cell["source"]) for cell in tab.cells()] == cells
    saved(tab)
    assert path.read_bytes() == written

    grid.cells.focus()
    grid.keys("Control+s")
    expect(grid.cells).to_be_focused()
    grid.keys("m")
    assert [(cell["cell_type"], cell["source"]) for cell in tab.cells()] == cells


def test_no_key_menu_or_drag_harms_a_cell_of_the_course(copy, visit):
    path = copy(SHEET)
    tab = visit(path)
    expect(answer(tab, "how_many", "how_many = 5")).to_contain_text("Not quite")
    before, index = layout(tab), index_of(tab, "ex.how_many.")
    commands = tab.page.evaluate("jupyterapp.commands.listCommands()")
    others = re.compile(  # These leave the page, run or add cells, or undo what was typed.
        "restart|shutdown|close|export|create|kernel|trust|run|insert|copy|paste|duplicate|do$"
    )
    for command in [c for c in commands if c.startswith("notebook:") and not others.search(c)]:
        for at in (index, index - 1):
            tab.page.evaluate(SELECT, at)
            tab._await(f"jupyterapp.commands.execute('{command}').catch(() => 0)")
            assert layout(tab) == before, command

    tab.page.reload()
    tab.wait_until_live().cell(index - 1).locator("p").click()
    for key in [*"123456xmyrddzv", "Shift+M", "Control+Shift+ArrowUp", "Control+Shift+M"]:
        tab.page.keyboard.press(key)
    expect(tab.panel.locator(".pz-card")).to_contain_text("stays as it is")
    tab.cell(index - 1).locator("p").dblclick()
    for key in ["Enter", "q", "Escape"]:
        tab.page.keyboard.press(key)
    expect(tab.cell(index - 1).locator("p")).to_be_visible()
    tab.cell(index - 1).locator(".jp-InputPrompt").drag_to(tab.cell(index - 3), steps=8)
    tab.page.evaluate(SELECT, index)
    tab.command("notebook:insert-cell-below")
    tab.command("notebook:merge-cell-above")  # from a cell of the pupil's own
    assert [cell for cell in layout(tab) if cell[2]] == before
    tab.page.evaluate(SELECT, index + 1)
    tab.command("notebook:delete-cell")
    assert layout(tab) == before


def test_a_changed_or_missing_cell_is_put_back_in_one_click(copy, visit):
    path = copy(SHEET)
    notebook = nbformat.read(path, 4)
    wanted = [(cell.id, cell.cell_type, cell.source) for cell in notebook.cells]
    ids = [cell.id for cell in notebook.cells]
    notebook.cells[ids.index("pz-seven") - 1].source = "My own words"
    notebook.cells[ids.index("pz-trap")] = nbformat.v4.new_markdown_cell("trap = 1", id="pz-trap")
    del notebook.cells[ids.index("pz-how_many") - 1 : ids.index("pz-how_many") + 1]
    nbformat.write(notebook, path)
    tab = visit(path)
    tab.panel.locator(".pz-card").get_by_role("button", name="Put back").click()
    back = tab.panel.get_by_role("button", name="Put back the course's version")
    for left in (1, 0):
        back.first.click()
        expect(back).to_have_count(left)
    assert [cell for cell in layout(tab) if cell[0] in ids] == wanted
    first, second = (cell[2] for cell in layout(tab) if cell[0] not in ids)
    assert "My own words" in first and "trap = 1" in second


def test_a_text_that_asks_for_it_can_be_written_in(copy, visit):
    tab = visit(copy("notebooks/en/15-tipe-workshop"))
    index = next(i for i, cell in enumerate(tab.cells()) if "I wonder whether" in cell["source"])
    tab.cell(index).get_by_text("I wonder whether").dblclick()
    tab.cell(index).locator(".cm-line").first.click()
    tab.page.keyboard.type("corners!")
    assert "corners!" in tab.cells()[index]["source"]


def test_earlier_answers_wait_calmly_and_run_only_for_an_answer_that_needs_them(copy, visit):
    path = copy(SHEET)
    notebook = nbformat.read(path, 4)
    typed = {
        "pz-seven": "seven = 6",
        "pz-picture": "while True: pass",
        "pz-how_many": "how_many = seven",
    }
    for cell in (cell for cell in notebook.cells if cell.id in typed):
        cell.source = f"{typed[cell.id]}\nex.{cell.id[3:]}.check({cell.id[3:]})"
    nbformat.write(notebook, path)
    tab = visit(path)
    assert tab.evaluate("'seven' in dir()") == "False"
    expect(tab.panel.locator(".pz-card")).to_be_hidden()
    index = index_of(tab, "how_many = seven")
    tab.cell(index).get_by_role("button", name="Check").click()
    expect(tab.output(index)).to_contain_text("Correct!")


def test_two_windows_say_which_is_current(copy, visit, new_tab):
    path = copy(FIRST)
    one = visit(path)
    grid_of(one, '"heart"').click((1, 0))
    saved(one)
    two = visit(path, tab=new_tab(beside=one))
    expect(one.panel.locator(".pz-card")).to_contain_text("another window")
    assert grid_of(two, '"heart"').click((1, 1)).rows[1] == "##???"
    saved(two)
    one.panel.get_by_role("button", name="Continue here").click()
    expect(two.panel.locator(".pz-card")).to_contain_text("another window")
    expect(one.page.locator(".pz-picture svg").first).to_have_attribute(
        "aria-label", "????? ##??? ????? ????? ?????"
    )
    one.wait_until_live()

    # Another browser cannot be told. The clash shows when the older copy is saved.
    for column in (2, 3):
        path.write_bytes(path.read_bytes() + b"\n")
        theirs = path.read_bytes()
        grid_of(one, '"heart"').click((1, column))
        expect(one.panel.locator(".pz-card")).to_contain_text("kept in")
        assert path.read_bytes() == theirs
        [spare] = set(path.parent.glob("*.ipynb")) - {path}
        [game] = json.loads(spare.read_bytes())["metadata"]["puzzlelib"]["games"].values()
        assert pz.resume(game).position[1, column] == 1
        one.panel.get_by_role("button", name="Continue here").click()
        expect(one.panel.locator(".pz-card")).to_be_hidden()
        one.wait_until_live()


def test_a_released_notebook_starts_with_its_saved_games_in_notebook_7(copy, visit, monkeypatch):
    path = copy(SHEET)
    notebook = nbformat.read(ROOT / "tests/data/released/0.1.0/exercises-03.ipynb", 4)
    seven = next(cell for cell in notebook.cells if cell.metadata.get("exercise") == "seven")
    seven.source = seven.source.replace("...", "???####???")
    check = {"text/plain": "✔ Correct!"}
    seven.outputs = [nbformat.v4.new_output("execute_result", check)]
    grid = next(cell for cell in notebook.cells if "pz.play" in cell.source)
    gone = {"model_id": "gone", "version_major": 2, "version_minor": 0}
    widget = {"application/vnd.jupyter.widget-view+json": gone, "text/plain": "a grid"}
    grid.outputs = [nbformat.v4.new_output("execute_result", widget)]
    nbformat.write(notebook, path)
    monkeypatch.chdir(path.parent)
    pz.play(load("lesson03").picture.puzzle, name="03-picture").mark("r1c3")

    tab = visit(path, "notebook")
    tab.errors.clear()  # Notebook 7 may throw while loading its own settings
    assert tab.page.title().startswith("Exercises")
    assert Grid(tab, index_of(tab, "pz.play")).rows[0][2] == "#"
    expect(progress(tab)).to_contain_text("1 of 9")
    expect(answer(tab, "how_many", "how_many = 5")).to_contain_text("Not quite")
    expect(progress(tab)).to_contain_text("✘ 3. Count the placements")
    saved(tab)
    [game] = json.loads(path.read_bytes())["metadata"]["puzzlelib"]["games"].values()
    assert pz.resume(game).position[0, 2] == 1


def test_an_answer_given_before_python_is_ready_is_checked(copy, server, new_tab):
    path = copy("exercises/en/04-nonogram-line-solver").relative_to(server.root)
    tab = new_tab()
    tab.page.goto(server.address(path.as_posix()))
    tab.wait_until_live()
    name, exercise = list(load("lesson04").exercises.items())[-1]
    tab.page.evaluate("void jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    expect(tab.panel.locator(".pz-still").first).to_be_attached()
    expect(answer(tab, name, exercise.solution_source())).to_contain_text("Correct!")


def test_a_solved_grid_is_its_own_answer_today_and_tomorrow(copy, visit):
    path = copy("exercises/en/01-akari-rules")
    tab = visit(path)
    grid = grid_of(tab, "01-garden")
    for cell in pz.solve(load("lesson01").garden.puzzle).solutions[0].cells_with(1):
        grid.click(cell)
    expect(tab.output(index_of(tab, "ex.garden.ask"))).to_contain_text("Correct!")
    expect(progress(tab)).to_contain_text("1 of 10")
    saved(tab)
    expect(progress(visit(path, tab=tab))).to_contain_text("1 of 10")


def test_what_gives_a_lab_away_is_veiled_until_it_is_won_or_asked_for(copy, visit):
    path = copy("notebooks/en/03-nonogram-extreme-placements")
    tab = visit(path)
    veiled = tab.page.locator(".pz-veiled")
    explanation = veiled.filter(has_text="Two placements were enough")
    expect(explanation.locator(".jp-Cell-inputWrapper")).to_have_css("opacity", "0")
    expect(veiled.filter(has_text="Now in your head")).to_have_count(0)
    tab.page.get_by_role("button", name="show the explanation").click()
    expect(veiled).to_have_count(0)

    visit(path, tab=tab)
    lab = grid_of(tab, 'slide_blocks([2, 1, 3], "??????????")')
    lab.drag((0, 7), (0, 4)).drag((0, 0), (0, 3)).click((3, 7))
    expect(explanation).to_have_count(1)
    lab.keys("a")
    expect(veiled).to_have_count(0)
    saved(tab)
    expect(visit(path, tab=tab).page.locator(".pz-veiled")).to_have_count(0)
