"""A class in the room, with real browsers: a lesson, a test, and the marks."""

import csv
import json
import re
import time
from base64 import b64decode

import pytest
from playwright.sync_api import expect

from authoring.sources import ROOT
from puzzlelib.course.exercises.answering import answers_in
from tests.browser.pupil import answer, follow, grid_of, index_of
from tests.browser.school import DESKTOP, button
from tests.classroom.in_class import SHEET, running


@pytest.fixture
def room(site, tmp_path):
    (tmp_path / "kept").mkdir()
    (tmp_path / "kept/site").symlink_to(site)
    with running(tmp_path / "2B", tmp_path / "kept") as command:
        yield command


def come_in(tab, room, name, code=None):
    """Return the pupil's code."""
    tab.page.goto(room.door)
    button(tab, name).click()
    if code:
        tab.page.get_by_label("Your personal code").fill(code.upper())
        tab.page.keyboard.press("Enter")
    else:
        expect(tab.page.locator("#welcome")).to_be_visible()
        code = tab.page.locator("#welcome .big").inner_text()
        tab.page.get_by_role("link", name="Go to the course").click()
    expect(tab.page.locator(".pz-who")).to_have_text(name)
    return code


def open_sheet(tab):
    return follow(tab, tab.page.locator(f"#en .course [data-path='{SHEET}']"), "Exercises 01")


def status(tab):
    return tab.page.locator(".pz-sent")


def eventually(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.2)


def written(file):
    """What the widgets of a stored notebook answer."""
    games = json.loads(file.read_bytes())["metadata"]["puzzlelib"].get("games", {})
    return answers_in(games)


def test_a_lesson_and_a_test_in_the_room(room, new_tab, tmp_path):
    teacher, ann = new_tab(**DESKTOP), new_tab(**DESKTOP)
    teacher.page.on("dialog", lambda dialog: dialog.accept())
    teacher.page.goto(room.teacher)
    sample = (ROOT / "notebooks/en/teachers.ipynb").read_bytes()
    room.post("tests", "add", {"quiz.ipynb": sample})
    code = come_in(ann, room, "Ann Ash")
    expect(answer(open_sheet(ann), "reach", "reach = 99")).to_contain_text("Not quite")
    line = teacher.page.locator("#board tr", has_text="Ann Ash")
    expect(line).to_contain_text("✘ 1")
    expect(line).to_contain_text("Exercises 01")
    expect(teacher.page.locator("#board")).to_contain_text("99")
    grid_of(ann, "01-garden").click((0, 2))
    line.get_by_role("link", name="●").click()
    picture = teacher.page.locator("dialog img")
    eventually(lambda: b"circle" in b64decode(picture.get_attribute("src").partition(",")[2]))
    teacher.page.keyboard.press("Escape")

    # The laptop drops, and comes back.
    room.kill()
    answer(ann, "empty_room", "empty_room = 6")
    expect(status(ann)).to_contain_text("Not sent yet")
    room.restart()
    expect(status(ann)).to_contain_text("Your work is sent")
    eventually(lambda: written(room.folder / "Ann Ash" / SHEET).get("empty_room") == "6")

    # The next pupil at this computer finds nothing of hers. She finds it all on another.
    come_in(ann, room, "Cy Cedar")
    cy, ann = ann, new_tab(**DESKTOP)
    assert cy.page.locator(".begun").count() == 0
    assert [
        key for key in cy.page.evaluate("Object.keys(localStorage)") if room.ids[0] in key
    ] == []
    assert list((room.folder / "Cy Cedar").iterdir()) == []
    come_in(ann, room, "Ann Ash", code)
    expect(open_sheet(ann).output(index_of(ann, "ex.empty_room."))).to_contain_text("Correct!")

    teacher.page.goto(f"{room.teacher}tests")
    button(teacher, "Start the test").click()
    expect(ann.panel).to_contain_text("Your teacher has closed this")
    expect(cy.page.locator(f"#en .course [data-path='{SHEET}']")).to_be_hidden()
    follow(ann, button(ann, "Open the test"), "Test: blocks")
    button(ann, "Run the cells").click()
    ann.cell(index_of(ann, '"placements"')).locator(".pz-box").fill("3")
    expect(ann.panel).to_contain_text("Your answer is kept")
    ann.page.on("dialog", lambda dialog: dialog.accept())
    button(ann, "Hand in").click()
    expect(ann.panel).to_contain_text("This test is over")
    assert re.search(r"1. A block that slides.*handed in.*●", room.get().text, re.S)
    button(teacher, "Close the test").click()
    expect(cy.page.locator(f"#en .course [data-path='{SHEET}']")).to_be_visible()

    teacher.page.get_by_role("link", name="Mark it").click()
    teacher.page.get_by_role("link", name="5. A proof in words").click()
    teacher.page.get_by_label("Points").fill("0,5")
    expect(teacher.page.locator("output")).to_have_text("Saved")
    teacher.page.get_by_role("link", name="Back to the marks").first.click()
    teacher.page.get_by_label("Scale to").fill("20")
    with teacher.page.expect_download() as download:
        teacher.page.get_by_role("link", name="Download the file for Moodle").click()
    lines = list(csv.reader(download.value.path().read_text("utf-8-sig").splitlines()))
    assert lines[1:] == [["ann@example.org", "Ann Ash", str(round(1.5 / 9 * 20, 2)), ""]]
    expect(teacher.page.locator("tr", has_text="Ann Ash")).to_contain_text("/ 20")


def test_two_devices_disagree_and_a_browser_is_closed_with_work_unsent(room, new_tab):
    one, other, teacher = (new_tab(**DESKTOP) for _ in range(3))
    come_in(one, room, "Ann Ash")
    answer(open_sheet(one), "reach", "reach = 99")
    sheet = room.folder / "Ann Ash" / SHEET
    eventually(lambda: sheet.exists() and written(sheet) == {"reach": "99"})

    other.page.goto(room.door)
    button(other, "Ann Ash").click()
    button(other, "Ask the teacher to let me in").click()
    teacher.page.goto(room.teacher)
    expect(teacher.page.locator("#knocks .code")).to_have_text(re.compile(r"\w{3}"))
    sign = teacher.page.locator("#knocks .code").inner_text()
    expect(other.page.locator("#waiting .big")).to_have_text(sign)
    button(teacher, "Let in").click()
    other.page.get_by_role("link", name="Go to the course").click()
    open_sheet(other)

    one.page.context.route("**/class/**", lambda route: route.abort())
    answer(one, "empty_room", "empty_room = 6")
    expect(status(one)).to_contain_text("Not sent yet")
    answer(other, "faults", "faults = [1, 2, 3]")
    eventually(lambda: "faults" in written(sheet))

    # The first browser is closed, and another pupil sits down at it.
    one.page.goto("about:blank")
    one.page.context.clear_cookies()
    one.page.context.unroute("**/class/**")
    come_in(one, room, "Cy Cedar")
    assert list((room.folder / "Cy Cedar").iterdir()) == []
    button(other, "Continue here").click()
    eventually(lambda: written(sheet).keys() == {"reach", "empty_room", "faults"})

    button(other, "More").click()
    address = other.page.url
    button(other, "Leave").click()
    expect(other.page.locator("#names")).to_be_visible()
    other.page.goto(address)
    expect(other.page.locator("#names")).to_be_visible()
    assert [k for k in other.page.evaluate("Object.keys(localStorage)") if "pupil-" in k] == []


def test_the_votes_have_no_names(room, new_tab):
    ann, projector = new_tab(**DESKTOP), new_tab(**DESKTOP)
    come_in(ann, room, "Ann Ash")
    lesson = ann.page.locator("#en .course [data-path='notebooks/en/01-akari-rules.ipynb']")
    follow(ann, lesson, "01.")
    projector.page.goto(f"{room.teacher}votes?of=01")
    expect(projector.page.locator("#votes")).to_contain_text("Votes: 0")
    asked = ann.output(index_of(ann, ".ask()"))
    asked.scroll_into_view_if_needed()
    if asked.locator(".pz-box").count():
        asked.locator(".pz-box").fill("2")
    asked.locator("button:enabled").last.click()
    expect(projector.page.locator("#votes")).to_contain_text("Votes: 1")
    assert "Ann" not in projector.page.content()
