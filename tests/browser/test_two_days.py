"""From the launcher's own address to the same work on the next day, with no menu."""

import re

import pytest
from playwright.sync_api import expect

from authoring.browser import jupyterlab
from puzzlelib.course.exercises import load
from tests.browser.pupil import (
    HEART,
    WORDS,
    answer,
    filled,
    follow,
    grid_of,
    index_of,
    progress,
    saved,
)

SCREEN = {"width": 1366, "height": 768}


@pytest.mark.parametrize(
    ("language", "menu", "first_title"),
    [("en", "File", "✔ 1. Seven in ten"), ("fr", "Fichier", "✔ 1. Sept sur dix")],
)
def test_two_days(new_tab, tmp_path, language, menu, first_title):
    words, course = WORDS[language], tmp_path / "my-course"
    with jupyterlab(course, language, tmp_path / "home") as server:
        tab = new_tab(viewport=SCREEN)
        tab.page.goto(server.start)
        follow(tab, tab.page.get_by_role("link", name=words["start"]), "00.")
        expect(tab.page.locator(".pz").first).to_be_in_viewport(ratio=1)
        expect(tab.page.get_by_role("menuitem", name=menu)).to_be_visible()
        expect(tab.page.locator(".jp-Dialog, .Toastify__toast")).to_have_count(0)
        assert not re.search("heart|Run All", tab.panel.inner_text())
        grid = grid_of(tab, '"heart"')
        for cell in filled(HEART):
            grid.click(cell)
        expect(grid.message).to_contain_text(words["solved"])

        follow(tab, tab.panel.locator("a[href*='03-nonogram']"), "03.")
        follow(tab, tab.panel.get_by_role("button", name=words["exercises"]), words["exercises"])
        tabs = tab.page.locator("#jp-main-dock-panel").get_by_role("tab", name="03-nonogram")
        assert [each.get_attribute("data-kind") for each in tabs.all()] == [
            None,
            words["exercises"],
        ]
        for done, name in enumerate(("seven", "how_many"), 1):
            source = load("lesson03").exercises[name].solution_source()
            expect(answer(tab, name, source, language)).to_contain_text(words["right"])
            expect(progress(tab)).to_contain_text(f": {done} ")
        grid_of(tab, "03-picture").click((0, 2))
        saved(tab)
        tab.page.wait_for_timeout(1500)  # The place is written once the page is still.
        tab.page.close()

    with jupyterlab(course, language, tmp_path / "home") as server:
        tab = new_tab(viewport=SCREEN)
        tab.page.goto(server.start)
        expect(tab.page.locator(".sheet.begun:visible")).to_have_text(f"{words['exercises']} 2/9")
        follow(tab, tab.page.locator(".resume:visible"), f"{words['exercises']} 03")
        expect(tab.panel.locator("h2").nth(1)).to_be_in_viewport()
        expect(tab.panel.locator("h1")).not_to_be_in_viewport()
        expect(tab.panel.locator(".pz-card")).to_be_hidden()
        expect(tab.output(index_of(tab, "ex.seven.ask"))).to_contain_text(words["right"])
        expect(progress(tab)).to_contain_text(": 2 ")
        expect(progress(tab)).to_contain_text(first_title)
        assert grid_of(tab, "03-picture").click((1, 2)).rows[0][2] == "#"
        assert tab.tracebacks() == []
        expect(tab.page.get_by_text("Error displaying widget")).to_have_count(0)
        assert not list(course.rglob("saved-games"))
        tab.page.goto(server.address(f"notebooks/{language}/00-deduce-or-guess.ipynb"))
        grid = grid_of(tab.wait_until_live(), '"heart"')
        assert grid.rows == HEART
        assert grid.click((4, 2)).rows[4] == "?????"
        tab.panel.locator(".pz-home").click()
        expect(tab.page.locator(".resume:visible")).to_contain_text("00.")
        tab.page.close()
