"""From a name typed in a real JupyterLab to the teacher's marks."""

import json
import uuid

from playwright.sync_api import expect

import puzzlelib as pz
from puzzlelib.cli import main
from puzzlelib.course.exercises import load
from tests.browser.pupil import answer, grid_of, index_of
from tests.classroom.hand_ins import lay, marks_in, sheet


def test_the_name_that_is_typed_is_handed_in_and_marked(server, new_tab, tmp_path):
    path = f"{uuid.uuid4().hex}/exercises/fr/01-akari-rules.ipynb"
    lay(server.root, {path: sheet(language="fr")})
    tab = new_tab(viewport={"width": 1366, "height": 768})
    tab.page.goto(server.address(path))
    tab.cell(0).locator(".cm-content").click()
    tab.page.keyboard.type("Élève A")
    grid = grid_of(tab.wait_until_live(), "01-garden")
    expect(tab.panel.locator(".pz-card")).to_be_empty()
    for cell in pz.solve(load("lesson01").garden.puzzle).solutions[0].cells_with(1):
        grid.click(cell)
    expect(answer(tab, "reach", "reach = 6", "fr")).to_contain_text("juste")

    tab.page.get_by_role("button", name="Rendre").click()
    expect(name := tab.page.locator(".jp-Dialog input")).to_have_value("Élève A")
    name.fill("Élève Ab")
    with tab.page.expect_download() as download:
        tab.page.locator(".jp-Dialog .jp-mod-accept").click()
    download.value.save_as(tmp_path / "pile" / "01-akari-rules.ipynb.txt")
    assert tab.cells()[0]["source"] == "Votre nom\N{NO-BREAK SPACE}: Élève Ab"
    server.stop_kernels()

    assert main(["grade", str(tmp_path / "pile"), "--output", str(tmp_path / "marks.csv")]) == 0
    [row] = marks_in(tmp_path / "marks.csv")
    assert [row[n] for n in ("pupil", "score", "garden", "remark")] == [
        "Élève Ab",
        "2",
        "passed",
        "",
    ]


SLOW = """
import time
from puzzlelib.course.exercises.answering import Filling
heard, write = [], Filling.on_write
Filling.on_write = lambda *event: (heard.append(time.sleep(0.5)), write(*event))[1]
"""


def test_all_that_was_typed_is_handed_in_though_python_is_slow(server, new_tab):
    path = f"{uuid.uuid4().hex}/exercises/en/01-akari-rules.ipynb"
    lay(server.root, {path: sheet()})
    tab = new_tab()
    tab.page.goto(server.address(path))
    tab.wait_until_live().evaluate(f"exec({SLOW!r}, globals())")
    box = tab.output(index_of(tab, "ex.reach.")).locator("input.pz-box")
    box.press_sequentially(typed := "1234567890" * 6)
    tab.page.get_by_role("button", name="Hand in").click()
    tab.page.locator(".jp-Dialog input").fill("Ann")
    with tab.page.expect_download() as download:
        tab.page.locator(".jp-Dialog .jp-mod-accept").click()
    assert typed in str(json.loads(download.value.path().read_bytes())["metadata"])
    expect(tab.panel.locator(".pz-card")).to_contain_text("Ann - 01-akari-rules.ipynb")
    assert int(tab.evaluate("len(heard)")) < len(typed)  # Keys did not queue up.
    server.stop_kernels()
