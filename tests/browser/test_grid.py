"""The grid in a real JupyterLab. A notebook is slow to open, so each test is a whole sitting."""

import json

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

import puzzlelib as pz
from tests.browser.grids import SETUP, Grid

REGIONS = 'pz.parse("fillomino\\n3 . . .\\n. . . .\\n. . . .\\n. . . .")'


def test_mouse_hints_and_a_kernel_restart(notebook):
    nb = notebook(SETUP, "g = pz.play(tee, name='tee'); g")
    grid = Grid(nb, 1).click((1, 2)).click((1, 0), "right")
    expect(nb.page.locator(".lm-Menu")).to_have_count(0)
    grid.drag((0, 0), (1, 4))  # a jump, and off the line
    assert grid.rows == ["#####", ".?#??", "?????", "?????"]
    assert grid.press("Undo").rows[0] == "?????"
    assert grid.press("Redo", "Restart", "Undo").rows[0] == "#####"
    assert nb.evaluate("g.position[0, 4], g.position[1, 0]") == "(1, 0)"

    grid.click((2, 0))
    expect(grid.message).to_contain_text("A rule is broken")
    expect(grid.press("Hint").message).to_contain_text("r3c1 is filled")
    before = grid.press("Show why", "Take it back").rows
    assert before[2] == "?????"
    assert grid.press("Hint", "Which rule?", "Show why").rows == before
    played = grid.press("Apply it").rows
    assert played != before
    shapes = "svg => [...svg.children].map(shape => shape.outerHTML)"
    patched = grid.picture.evaluate(shapes)

    assert Grid(nb.run_all(), 1).rows == played
    assert grid.picture.evaluate(shapes) == patched  # as if it had been drawn afresh
    nb.restart()
    expect(nb.output(1).locator("img")).to_be_visible()
    grid = Grid(nb.run_all(), 1)
    assert grid.rows == played
    for cell in [(2, 2), (3, 1), (3, 2), (3, 3)]:
        if grid.rows[cell[0]][cell[1]] != "#":
            grid.click(cell)
    expect(grid.message).to_contain_text("Solved")


def test_keyboard_alone(notebook):
    nb = notebook(SETUP, "pz.play(tee)", f"g = pz.play({REGIONS}); g")
    grid = Grid(nb, 1)
    nb.cell(1).focus()
    for _ in range(12):
        if not grid.cells.evaluate("cells => cells === document.activeElement"):
            nb.page.keyboard.press("Tab")
    expect(grid.cells).to_be_focused()
    grid.keys("Space", "ArrowDown", "x")
    expect(grid.spoken).to_contain_text("Row 2, column 1: crossed out")
    grid.keys("ArrowUp", "ArrowRight")
    nb.page.keyboard.down("Shift")
    grid.keys("ArrowRight", "ArrowRight")
    nb.page.keyboard.up("Shift")
    assert grid.settle().rows[:2] == ["####?", ".????"]
    assert grid.keys("Delete").rows[0] == "###??"
    assert grid.keys("Control+z").rows[0] == "####?"
    expect(grid.keys("h").message).to_contain_text("Where to look")
    grid.keys("Tab", "Tab", "Enter")
    expect(grid.button("Cross out")).to_have_attribute("aria-pressed", "true")
    assert len(nb.cells()) == 3  # "x" cut no cell

    grid = Grid(nb, 2)
    grid.cells.focus()
    grid.keys("End", "1", "+", "2", "ArrowDown", "2", "ArrowLeft", "t", "4")
    assert nb.evaluate("tuple(row[3] for row in g.position.rows), g.position.notes()") == (
        "((12, 2, None, None), {(1, 2): frozenset({4})})"
    )
    expect(grid.keys("Escape").cells).not_to_be_focused()


def test_touch_in_notebook_7(notebook):
    cells = SETUP, "pz.play(tee)", f"g = pz.play({REGIONS}); g"
    nb = notebook(*cells, app="notebook", has_touch=True, run=False)
    nb.errors.clear()  # Notebook 7 may throw while loading its own settings, before any cell runs
    nb.run_all()
    grid, touch = Grid(nb, 1), nb.page.touchscreen
    touch.tap(*grid.point((1, 2)))
    grid.button("Cross out").tap()
    touch.tap(*grid.point((1, 0)))
    grid.button("Fill").tap()
    grid.button("Drag to mark").tap()
    grid.slide_finger((0, 2), (3, 2))
    expect(grid.picture).to_have_attribute("aria-label", "??#?? .?#?? ??#?? ??#??")

    grid = Grid(nb, 2)
    touch.tap(*grid.point((3, 3)))
    for key in ("1", "Add a digit", "1"):
        grid.button(key).tap()
    grid.drag((0, 0), (0, 1), (1, 1))
    assert nb.evaluate("g.position[3, 3], g.position.cells_with(3)") == (
        "(11, [(0, 0), (0, 1), (1, 1)])"
    )


def test_walls_and_links_by_mouse_keyboard_and_finger(notebook):
    nb = notebook(SETUP, "g = pz.play(pz.parse('fillomino' + '\\n. . . .' * 4)); g", has_touch=True)
    grid = Grid(nb, 1)

    def drawn():
        sides = nb.evaluate(
            "print(*sorted(str(side.clause) for side in g.position.sides), sep=',')"
        )
        grid.press("Restart")
        return sides.split(",")

    grid.press("Wall").click((0, 0.4)).tap((1.6, 3)).click((3, 2.4), button="right")
    assert drawn() == [
        "a wall parts r1c1 from r1c2",
        "a wall parts r2c4 from r3c4",
        "r4c3 is linked to r4c4",
    ]
    grid.drag((-0.4, 0.5), (0.5, 0.55), (0.45, 1.5))  # along two sides, round a corner
    assert drawn() == ["a wall parts r1c1 from r1c2", "a wall parts r1c2 from r2c2"]
    grid.press("Link").drag((1, 0), (1, 1), (2, 1)).click((1, 0.4))
    assert drawn() == ["r2c2 is linked to r3c2"]
    grid.press("Drag to mark").slide_finger((0, 0), (0, 2))
    assert drawn() == ["r1c1 is linked to r1c2", "r1c2 is linked to r1c3"]
    grid.keys("Home", "Shift+ArrowDown", "t", "t", "t", "Shift+ArrowRight", "Shift+ArrowDown", "u")
    assert drawn() == ["a wall parts r2c1 from r2c2", "r1c1 is linked to r2c1"]


def test_akari_proof_mode_challenge_and_errors(notebook):
    nb = notebook(
        SETUP,
        "pz.play(lamps)",
        "pz.play(tee, mode='proof')",
        "c = pz.challenge(5, seed=1); c",
        "pz.play(tee, techniques=[lambda position: 1 / 0])",
    )
    grid = Grid(nb, 1).click((0, 4)).click((0, 0))
    expect(grid.message).to_contain_text("r1c1 and r1c5")
    grid.click((0, 0)).click((1, 2)).click((2, 1)).click((4, 0))
    expect(grid.message).to_contain_text("Solved")

    grid = Grid(nb, 2)
    expect(grid.click((1, 0), "right").message).to_contain_text("Not yet justified")
    expect(grid.click((1, 0)).message).to_contain_text("Wrong")
    expect(grid.drag((0, 0), (0, 4)).message).to_contain_text("Justified")
    assert grid.rows[:2] == ["#####", "?????"]
    grid.drag((1, 2), (3, 2)).click((3, 1)).click((3, 3))
    for _ in range(40):
        if "Solved" not in grid.message.inner_text():
            grid.keys("h")
    expect(grid.message).to_contain_text("To drill next")

    grid = Grid(nb, 3)
    empty = nb.evaluate(
        "import json; print(json.dumps(pz.solve(c.puzzle).solutions[0].cells_with(0)))"
    )
    for errors, cell in enumerate(json.loads(empty)[: int(nb.evaluate("c.allowed"))], 1):
        gauge = grid.click(cell).root.get_by_role("progressbar", name="Errors")
        expect(gauge).to_have_attribute("value", str(errors))
        expect(grid.picture.locator("rect.f-red")).to_have_count(errors)
    expect(grid.message).to_contain_text("Lost")

    expect(Grid(nb, 4).press("Hint").message).to_contain_text("ZeroDivisionError")


def test_minesweeper_by_hints_alone_and_a_replay(notebook):
    nb = notebook(
        SETUP,
        "g = pz.minesweeper(seed=1); g",
        "e = pz.explain(pz.generate('akari', 7, 7, level=5, seed=1)); e",
    )
    grid = Grid(nb, 1).click((4, 4))
    for _ in range(250):
        if "Won" in grid.keys("h").message.inner_text():
            break
    assert nb.evaluate("g.solved") == "True"
    mine = json.loads(nb.evaluate("list(min(g.field.mines))"))
    grid.press("Restart").click(mine, "right").click(mine)
    assert grid.rows[mine[0]][mine[1]] == "*"
    expect(grid.click(mine, "right").click(mine).message).to_contain_text("provably safe")

    replay = Grid(nb, 2)
    replay.root.get_by_role("slider").focus()
    replay.keys("ArrowRight", "ArrowRight")
    expect(replay.message).to_contain_text(nb.evaluate("print(e.steps[1])"))
    replay.press("Go to a hardest step", "Follow the proof", "Next")
    expect(replay.root).to_contain_text("Proof: 2 of")
    replay.press("Back to the solution").root.get_by_role("slider").press("End")
    expect(replay.message).to_contain_text("Solved in")


def test_a_computer_too_slow_for_anywidget(notebook):
    nb = notebook(SETUP, "g = pz.play(tee); g", "g.mark('r1c1'); None", run=False)
    nb.page.evaluate("""() => {
        const timeout = AbortSignal.timeout.bind(AbortSignal);
        const expired = {addEventListener: (_, late) => (late(), window.gaveUp = true)};
        AbortSignal.timeout = ms => ms === 2000 ? expired : timeout(ms);
    }""")
    grid = Grid(nb.run_all(), 1)
    expect(grid.picture).to_have_attribute("aria-label", "#???? ????? ????? ?????")
    assert grid.click((0, 1)).rows[0] == "##???"
    assert nb.page.evaluate("window.gaveUp")


def test_no_serious_accessibility_finding_in_either_theme(notebook):
    grids = [
        "pz.play(tee).hint().hint().hint()",
        "pz.play(lamps).mark('r1c1 r1c5')",
        f"pz.play({REGIONS}, mode='proof').mark('r1c2', 3)",
        "pz.play(tee).mark('r1c1 r1c2 r1c3 r1c4 r1c5 r2c3 r3c3 r4c2 r4c3 r4c4')",
        "pz.challenge(5, seed=1)",
        "pz.minesweeper(seconds=0, first_click=(4, 4), counter=True)",
        "pz.explain(tee)",
    ]
    nb = notebook(SETUP, *grids, viewport={"width": 1400, "height": 4200})
    expect(nb.page.locator(".pz")).to_have_count(len(grids))
    nb.page.locator(".pz-help summary").first.click()
    # JupyterLab's body has no height, so axe would take all text for hidden and check no contrast.
    nb.page.add_style_tag(content="body { height: 100vh }")
    papers = []
    for theme in ("Dark", "Light"):
        nb.theme(theme)
        report = Axe().run(nb.page, context=".pz", options={}).response
        serious = [v for v in report["violations"] if v["impact"] in ("serious", "critical")]
        assert [(v["id"], v["nodes"][0]["failureSummary"]) for v in serious] == []
        assert "color-contrast" in [rule["id"] for rule in report["passes"]]
        papers.append(
            nb.page.locator(".pz .f-paper").first.evaluate("e => getComputedStyle(e).fill")
        )
    assert papers[0] != papers[1]


@pytest.mark.parametrize(
    ("language", "saved", "new"),
    [
        ("en", "Open the saved game", "Open the new puzzle"),
        ("fr", "Ouvrir la partie enregistrée", "Ouvrir la nouvelle grille"),
    ],
)
def test_a_name_with_another_puzzle_offers_its_saved_game(notebook, language, saved, new):
    cell = "pz.play(pz.generate('akari', 5, 5, seed={}), name='mine')"
    tab = notebook(f"import puzzlelib as pz; pz.set_language('{language}')", cell.format(1))
    free = pz.solve(pz.generate("akari", 5, 5, seed=1)).solutions[0].cells_with(1)[0]
    played = Grid(tab, 1).click(free).rows
    tab.run(1, cell.format(2))
    assert Grid(tab, 1).rows != played
    assert Grid(tab, 1).press(saved).rows == played
    tab.command("docmanager:save")
    tab.restart().page.reload()
    tab.wait_for_kernel().run_all()
    assert Grid(tab, 1).rows == played
    assert Grid(tab, 1).press(new).rows != played
