"""The home page, and the practice page that it opens: on the site and under the launcher."""

import io
import json
import re
from datetime import datetime, timedelta, timezone
from urllib.parse import quote

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

import puzzlelib as pz
from authoring.browser import jupyterlab
from puzzlelib.course.ladders import rungs
from tests.browser.grids import Grid
from tests.browser.pupil import follow, index_of, saved
from tests.browser.school import LAPTOP, PHONE, button
from tests.browser.test_site_work import bring, clear, downloaded, members
from tests.classroom.hand_ins import zipped

ZONE = {"timezone_id": "Pacific/Auckland"}  # Its morning is still yesterday in UTC.
MORNING = datetime(2027, 2, 1, 9, tzinfo=timezone(timedelta(hours=13)))
LESSON, SHEET = (f"{folder}/en/01-akari-rules.ipynb" for folder in ("notebooks", "exercises"))
MARKUP = "<img src=x onerror='window.ran=1'>"
PUZZLE = "akari\n2.\n.."
FURNITURE = """.cm-editor, .jp-Toolbar, .lm-MenuBar, .lm-TabBar, .jp-InputPrompt, .jp-OutputPrompt,
    .jp-MarkdownCell, .jp-SideBar, .jp-FileBrowser, #jupyterlab-splash, .pz-fold, .pz-steps,
    .jp-Notebook-footer, .jp-StatusBar-Widget, .jp-RenderedSVG, .jp-RenderedImage"""
# Each piece of it that the page shows at any moment, from its first.
WATCH = f"""window.furniture = new Set();
setInterval(() => {{
    for (const it of document.querySelectorAll({json.dumps(FURNITURE)}))
        if (it.checkVisibility({{opacityProperty: true, visibilityProperty: true}})
            && it.offsetWidth > 2 && it.offsetHeight > 2) furniture.add(it.className);
}}, 20);"""
ASKED = """import gc, json
[shown] = [it.shown for it in gc.get_objects() if type(it).__name__ == "Practice"]
print(json.dumps([shown.key, *next(iter(shown.drill._step.placed.items()))]))"""


def at_home(tab):
    tab.page.locator("html[data-ready]").wait_for(state="attached")
    return tab


def shown(tab, selector):
    return tab.page.locator(f"{selector}:visible")


def first_thing(tab):
    return shown(tab, ".go").first


def practised(tab):
    """The grid of the practice page, which has shown nothing of a notebook."""
    grid = Grid(tab.wait_until_live(), index_of(tab, "practice()"))
    assert tab.page.evaluate("[...furniture]") == []
    assert "ipynb" not in tab.page.title()
    return grid


def as_record(*entries):
    stamped = ({"at": f"2027-01-30T10:00:{n:02}.000Z"} | entry for n, entry in enumerate(entries))
    return {"Pupil A.zip": zipped({"record.jsonl": "\n".join(map(json.dumps, stamped))})}


def review(name, due, state="met", right=True):
    said = {"is": "review", "technique": f"akari/{name}", "day": "2027-01-30", "right": right}
    return said | {"due": due, "state": state}


def solved(what, which, kind="akari"):
    return {"is": "solved", "what": what, "kind": kind, "which": which}


def test_the_home_page_shows_what_the_record_says(visit, new_tab, network):
    tab = new_tab(proxy=network.proxy, **PHONE | ZONE)
    page = tab.page
    page.clock.install(time=MORNING)
    at_home(visit(tab=tab, plain_http=True))
    for _ in range(3):  # past the two languages
        page.keyboard.press("Tab")
    expect(first_thing(tab)).to_be_focused()
    expect(first_thing(tab)).to_contain_text("Start the course")

    bring(
        tab,
        as_record(
            {"is": "place", "notebook": LESSON, "cell": "", "read": 100},
            {"is": "place", "notebook": MARKUP, "read": MARKUP},
            {"is": "exercises", "notebook": SHEET, "done": 3},
            review("lit-cell", "2027-01-31", right=False),
            review("lit-cell", "2027-02-09", "mastered"),
            review("only-source", "2027-02-02"),
            review(MARKUP, MARKUP, MARKUP),
            {"is": "review", "technique": None, "due": []},
            *({"is": "game", "which": n % 2, "open": n < 2} for n in range(3)),
            solved("daily", "2027-02-01"),
            solved("daily", "2027-01-31", "nonogram"),
            *(solved("ladder", rung.name) for rung in rungs("akari")[:2]),
        ),
    )
    expect(first_thing(tab)).to_contain_text("Exercises 01")
    expect(shown(tab, ".resume")).to_contain_text("01. Akari")
    expect(shown(tab, ".lesson:has(.begun)")).to_contain_text(re.compile(r"100% read\s+Exe.* 3/"))
    states = shown(tab, "[data-technique]:not([data-state=unseen]) small")
    expect(states).to_have_text(["mastered", "met"])
    expect(shown(tab, ".games")).to_have_text("Games in progress: 1")
    assert "The next one is tomorrow" in shown(tab, ".review").inner_text()
    expect(shown(tab, ".daily .solved")).to_contain_text(["Akari"])
    assert shown(tab, ".climb").first.get_attribute("href").endswith(rungs("akari")[2].name)

    page.clock.fast_forward(16 * 3600 * 1000)  # The page stays open past midnight.
    expect(first_thing(tab)).to_contain_text(
        re.compile("Review, five minutes Only source of light$")
    )
    expect(page.locator(".daily .solved")).to_have_count(0)
    assert "img" not in page.locator("main").inner_html()

    page.locator("details").evaluate_all("all => all.forEach(it => it.open = true)")
    page.clock.resume()
    for language, scheme in [("Français", "dark"), ("English", "light")]:
        button(tab, language).tap()
        page.emulate_media(color_scheme=scheme)
        report = Axe().run(page, options={}).response
        assert [(v["id"], v["nodes"][0]["html"]) for v in report["violations"]] == []
        assert "color-contrast" in [rule["id"] for rule in report["passes"]]
        assert page.evaluate("document.documentElement.scrollWidth") == 390


@pytest.mark.parametrize("host", [LAPTOP, "127.0.0.1"])
def test_a_shared_address_opens_its_puzzle(new_tab, network, host):
    tab = new_tab(proxy=network.proxy, locale="fr", **PHONE)
    home = f"{f'http://{LAPTOP}' if host == LAPTOP else network.url}/maths/course/"
    tab.page.add_init_script(WATCH)
    tab.page.goto(address := f"{home}#puzzle={quote(PUZZLE, safe='')}")
    grid = practised(tab)
    assert grid.click((0, 1)).rows[0] == "2*"
    expect(grid.press("Partager").root).to_contain_text(address if host == LAPTOP else PUZZLE)
    button(tab, "Accueil").click()
    expect(first_thing(at_home(tab))).to_contain_text("Commencer")  # Practice is no lesson.
    expect(shown(tab, ".own")).to_have_count(0)


def go_through_the_review(tab, miss=""):
    """Answer by touch. Return the techniques that were asked."""
    grid, asked = practised(tab), []
    while grid.root.locator("button[name=next]").count():
        key, cell, value = json.loads(tab.evaluate(ASKED))
        wrong = key == miss and key not in asked
        asked.append(key)
        grid.root.locator(f".pz-tools button[name='{1 - value if wrong else value}']").tap()
        grid.tap(cell)
        tab.page.wait_for_timeout(400)  # Sooner, the next would be half of a double tap.
        grid.root.locator("button[name=next]").tap()
        grid.settle()
    return asked


def test_three_days_on_a_phone(visit, new_tab, network):
    tab, missed = new_tab(proxy=network.proxy, **PHONE | ZONE), "akari/forced-neighbours"
    tab.page.add_init_script(WATCH)
    for day in range(3):
        tab.page.clock.set_system_time(MORNING + timedelta(days=day))
        at_home(visit(tab=tab))
        expect(first_thing(tab)).to_contain_text("Review" if day else "Start")
        expect(shown(tab, "[data-state=mastered]")).to_have_count(0)
        (first_thing(tab) if day else shown(tab, ".review")).tap()
        asked = go_through_the_review(tab, miss=missed if day == 1 else "")
        assert (asked[0] == missed) == (day == 2)
        tab.page.go_back()
        expect(shown(tab, ".review.solved")).to_contain_text("Done for today")
        expect(first_thing(tab)).to_contain_text("Start")
    expect(shown(tab, "[data-technique='akari/lit-cell'] small")).to_have_text("mastered")


def test_a_last_answer_is_kept_taken_away_and_cleared(visit):
    """The page is left before it can write the record's file."""
    tab = visit()
    tab.page.add_init_script(WATCH)
    shown(tab, ".review").click()
    grid = practised(tab)
    tab.page.evaluate("void navigator.locks.request('record.jsonl', () => new Promise(() => {}))")
    grid.press("Show the answer")
    saved(tab)
    expect(first_thing(at_home(visit(tab=tab)))).to_contain_text("Review, five minutes")
    tab.page.locator("#en label input").fill("Pupil A")
    name, archive = downloaded(tab)
    files = members(io.BytesIO(archive))
    assert b'"right":false' in files["record.jsonl"] and "notebooks/en/practice.ipynb" in files

    shown(tab, "textarea").fill(f"akari\n{'.' * 70}" + f"\n{'#' * 70}" * 69)
    button(tab, "Play it").click()
    expect(tab.page.locator(".pz")).to_contain_text("Too large to play here: 50 cells a side")
    assert tab.page.url.endswith("#do=stored")
    clear(at_home(visit(tab=tab)))
    expect(first_thing(tab)).to_contain_text("Start")
    assert tab.page.evaluate("Object.keys(localStorage).filter(k => /^puzzlelib/.test(k))") == []
    bring(tab, {name: archive})
    expect(first_thing(tab)).to_contain_text("Review, five minutes")


def test_the_launcher_has_the_same_page(new_tab, tmp_path):
    course = tmp_path / "my-course"
    with jupyterlab(course, "fr") as server:
        places = ["exercises/en/03-nonogram-extreme-placements.ipynb", "since-deleted.ipynb"]
        lines = [json.dumps({"is": "place", "notebook": name}) for name in places]
        (course / "record.jsonl").write_text("\n".join([*lines, '{"is": "pla']))
        tab = new_tab()
        page = tab.page
        page.add_init_script(WATCH)
        page.goto(server.start)
        follow(tab, shown(tab, ".resume"), "Exercices 03")
        page.go_back()

        shown(tab, ".climb").first.click()
        grid = practised(tab)
        for cell in pz.solve(rungs("akari")[0].puzzle).solutions[0].cells_with(1):
            grid.click(cell)
        grid.press("Échelon suivant").cells.focus()
        page.keyboard.press("Escape")
        for key in "adda":
            page.keyboard.press(key)
        saved(tab)
        page.reload()
        expect(practised(tab).root).to_contain_text(re.compile(r"Échelon 2(?!\d)"))
        button(tab, "Accueil").click()
        expect(shown(tab, ".climb").first).to_contain_text("Échelon 2")
        assert '"what":"ladder"' in (course / "record.jsonl").read_text()

        shown(tab, "[name=kind]").select_option("fillomino")
        shown(tab, "[name=size]").select_option("5")
        shown(tab, "[name=level]").select_option("2")
        shown(tab, ".free button").click()
        expect(practised(tab).root).to_contain_text(re.compile("Fillomino.*Niveau 2", re.DOTALL))
        expect(page.locator(".pz-cells")).to_have_attribute("data-rows", "5")
        page.go_back()

        picker, file = page.locator("#fr .bring [type=file]"), {"name": "a.txt", "mimeType": ""}
        at_home(tab)
        picker.set_input_files(file | {"buffer": b"." * 1_000_001})
        expect(shown(tab, "[role=alert]")).to_contain_text("1 Mo")
        picker.set_input_files(file | {"buffer": PUZZLE.encode("utf-16")})
        assert practised(tab).rows == ["2.", ".."]
        page.go_back()
        shown(at_home(tab), "textarea").fill(f'"""){MARKUP}')
        button(tab, "L'expliquer").click()
        expect(page.locator(".pz")).to_be_visible()
        assert not page.evaluate("window.ran") and not page.locator(".pz img").count()
        page.close()
