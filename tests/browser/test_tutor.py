"""A drill and the editor, in a real JupyterLab."""

from ast import literal_eval

from playwright.sync_api import expect

from tests.browser.grids import SETUP, Grid


def test_drills_keep_a_score(notebook):
    nb = notebook(
        SETUP,
        'drill = pz.drill("akari", "forced-neighbours"); drill',
        'mixed = pz.drill("minesweeper"); mixed',
    )
    drill, mixed = Grid(nb, 1), Grid(nb, 2)
    cell = literal_eval(nb.evaluate("pz.hint(drill.position.puzzle, drill.position).cells[0]"))
    drill.click(cell)
    expect(drill.message).to_contain_text("Right!")
    drill.press("Next position", "Show the answer")
    expect(drill.root.locator(".pz-gauges")).to_contain_text("1 / 10")
    mixed.press(literal_eval(nb.evaluate("str(mixed.technique.title)")))
    expect(mixed.message).to_contain_text("Right!")


def test_the_editor_gives_a_live_verdict_and_hands_back_the_puzzle(notebook):
    nb = notebook(
        SETUP, 'art = pz.editor("nonogram", 4); art', 'own = pz.editor("akari", 2, 3); own'
    )
    art, own = Grid(nb, 1), Grid(nb, 2)
    art.click((0, 0)).click((1, 1))
    expect(art.message).to_contain_text("Several solutions")
    art.press("Suggest a change", "Make the change")
    expect(art.message).to_contain_text("One solution")
    own.click((0, 1)).keys("4")
    expect(own.message).to_contain_text("No solution")
    own.keys("3")
    expect(own.message).to_contain_text("Its level is 1.")
    assert nb.evaluate("own.puzzle == pz.parse('.3.\\n...', 'akari')") == "True"
    assert nb.evaluate("pz.solve(art.puzzle).status == 'unique'") == "True"


def test_notes_typed_quickly_stay_apart_and_a_drill_selects_its_tool(notebook):
    nb = notebook(
        "import puzzlelib as pz",
        'grid = pz.play(pz.parse("fillomino\\n. . . . .\\n. . . . .\\n. . . . 1")); grid',
        'drill = pz.drill("fillomino", "competing-regions"); drill',
    )
    Grid(nb, 1).press("Not this number").click((0, 0)).keys("2", "3", "1", "+", "1")
    assert nb.evaluate("sorted(grid.position.ruled_out((0, 0)))") == "[2, 3, 11]"
    drill, selected = Grid(nb, 2), set()
    for _ in range(9):
        ruling_out = "Rule out" in drill.message.inner_text()
        tool = "Not this number" if ruling_out else "Number"
        expect(drill.root.locator(".pz-tools [aria-pressed=true]")).to_contain_text(tool)
        selected.add(tool)
        drill.press("Next position")
    assert len(selected) == 2
