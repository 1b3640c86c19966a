"""A pupil's functions run in later cells and later lessons, and leave as one plain file."""

import json
import re
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import expect

from authoring.browser import PATIENCE, jupyterlab
from puzzlelib.puzzles.nonogram import gallery
from tests.browser.pupil import index_of, saved

THIRD = "notebooks/en/03-nonogram-extreme-placements.ipynb"
FOURTH = "notebooks/en/04-nonogram-line-solver.ipynb"
BOTH_TIMES = """def both_times(block, left, right):
    return [i for i in range(left, left + block) if i >= right]  # mine"""
ONE_ENTRY = """def one_entry(ways, block, cells, j, i):
    total = 0
    if cells[i] != "#":
        total += ways[j][i + 1]
    if can_start(block, cells, i):
        total += ways[j + 1][i + block + 1]
    return total"""


def shown(tab, text):
    index = index_of(tab, text)
    tab.cell(index).scroll_into_view_if_needed()
    return tab.cell(index)


def write(tab, name, source):
    cell = shown(tab, f"do.{name}.check")
    cell.locator(".cm-content").click()
    tab.page.keyboard.press("Control+a")
    tab.page.keyboard.insert_text(f"{source}\n\ndo.{name}.check({name})")
    cell.get_by_role("button", name="Check").click()
    expect(cell).to_contain_text("the cells that follow run your function", timeout=1000 * PATIENCE)


def says(cell, words):
    expect(cell).to_contain_text(words, timeout=1000 * PATIENCE)


def whose(owner, name):
    """The sentence of a note that names this function, alone or among others."""
    return re.compile(rf"{owner} [\w, ]*\b{name}\b[\w, ]* runs? here")


def download(tab, cell):
    """The text of the solver's file, and what it prints with nothing but Python."""
    with tab.page.expect_download() as file:
        cell.get_by_role("button", name="Download").click()
    path = Path(file.value.path())
    printed = subprocess.check_output([sys.executable, "-I", "-S", path], text=True, timeout=60)
    return path.read_text("utf-8"), printed.replace(" ", "").split()


def first_day(open_):
    tab = open_(THIRD)
    says(shown(tab, "def squeeze"), whose("The course's", "both_times"))
    write(tab, "both_times", BOTH_TIMES)
    says(shown(tab, "def squeeze"), whose("Your own", "both_times"))
    saved(tab)
    tab = open_(FOURTH)
    says(shown(tab, "do.solver"), whose("Your own", "both_times"))
    says(shown(tab, "do.solver"), whose("The course's", "one_entry"))
    write(tab, "one_entry", ONE_ENTRY)
    says(shown(tab, "do.solver"), whose("Your own", "one_entry"))
    saved(tab)


def second_day(tab):
    tracer = shown(tab, "do.trace")
    says(tracer, whose("Your own", "one_entry"))
    for _ in range(8):
        before = tracer.locator(".pz-where").inner_text()
        tracer.get_by_role("button", name="Next", exact=True).click()
        expect(tracer.locator(".pz-where")).not_to_have_text(before)
    expect(tracer.locator(".pz-code mark")).to_contain_text('if cells[i] != "#"')
    expect(tracer.locator(".pz-variables mark")).to_have_text("total = 0")
    solver = shown(tab, "do.solver")
    solver.get_by_role("button", name="Watch it run").click()
    expect(solver.locator(".pz-where")).to_contain_text("4 /")
    text, printed = download(tab, solver)
    assert BOTH_TIMES in text and ONE_ENTRY in text
    assert type(gallery("cherries")).from_picture(printed).rows == gallery("cherries").rows
    assert tab.tracebacks() == []


def test_own_solver_from_the_launcher(new_tab, tmp_path):
    course, tab = tmp_path / "my-course", new_tab()
    with jupyterlab(course, "en", tmp_path / "home") as server:

        def open_(path, tab=tab):
            tab.page.goto(server.address(path))
            return tab.wait_until_live()

        first_day(open_)
        tab.page.goto("about:blank")
        server.stop_kernels()
        second_day(open_(FOURTH))
        tab.page.goto("about:blank")
        server.stop_kernels()

        # To another browser the record is one that was brought in.
        lines = (course / "record.jsonl").read_text("utf-8").splitlines()
        assert [json.loads(line).get("source") for line in lines].count(ONE_ENTRY) == 1
        solver = shown(open_(FOURTH, new_tab()), "do.solver")
        says(solver, whose("The course's", "one_entry"))
        says(solver, whose("The course's", "both_times"))
        solver.get_by_role("button", name="Check the code that I brought").click()
        says(solver, whose("Your own", "one_entry"))
        says(solver, whose("Your own", "both_times"))


def test_own_solver_on_the_site_over_plain_http(visit):
    tab = visit(plain_http=True)
    first_day(lambda path: visit(path, tab, plain_http=True))
    second_day(visit(FOURTH, tab, plain_http=True))
