"""The site when its server has gone, when it has been rebuilt, and in an older browser."""

import json
import zipfile

import pytest
from playwright.sync_api import expect

from authoring.sources import ROOT
from puzzlelib.classroom.published import built_files
from puzzlelib.classroom.site import list_build
from puzzlelib.course.exercises import load
from tests.browser.pupil import answer, follow, grid_of
from tests.browser.school import button, serving
from tests.browser.webkit import webkit

FIRST = "notebooks/en/00-deduce-or-guess.ipynb"
OURS = "lite/extensions/puzzlelib-course/site"
SIZES = """names => Promise.all(
    names.map(async name => (await (await fetch(`lite/files/${name}`)).blob()).size))"""
FETCH = "name => fetch(name).then(answer => answer.text(), () => null)"


def kept(tab, extent="site"):
    tab.page.locator(f"html[data-offline={extent}]").wait_for(state="attached")
    return tab


@pytest.fixture
def rebuild(site):
    """Put some text at the start of some of the site's files, until the test ends."""
    before = {}

    def rebuild(texts):
        for name, text in texts.items():
            (site / name).write_bytes(
                text.encode() + before.setdefault(name, (site / name).read_bytes())
            )
        list_build(site)

    yield rebuild
    rebuild(dict.fromkeys(before, ""))


def test_after_one_visit_the_site_needs_no_server(visit, network, rebuild, site):
    """The browser is an older one, too: that module is the first to run in a page or a worker."""
    rebuild({f"{OURS}/older-browsers.js": "delete AbortSignal.any; delete AbortSignal.timeout;"})
    tab = kept(visit())
    network.gone = True
    tab.page.context.new_cdp_session(tab.page).send("Network.clearBrowserCache")
    tab.page.reload()
    names = built_files(ROOT, teachers=False)
    sizes = {name: (site / "lite/files" / name).stat().st_size for name in names}
    assert tab.page.evaluate(SIZES, list(sizes)) == list(sizes.values())
    follow(tab, tab.page.get_by_role("link", name="01. Akari"), "01.")
    assert grid_of(tab, "01-room").click((0, 0)).rows[0][0] == "*"
    assert "native" not in tab.page.evaluate("String(AbortSignal.any)")
    assert "AbortController" in tab.evaluate("__import__('js').AbortSignal.any.toString()")
    assert tab.evaluate("open('../data/solver.c').read() > ''") == "True"
    assert (
        tab.evaluate("open('mine.txt', 'w').close(); __import__('os').getcwd()[:7]") == "'/drive/'"
    )
    assert tab.evaluate("pz.solve(room, engine='sat').status") == "'several'"
    button(tab, "Home").click()
    expect(tab.page.locator(".resume:visible")).to_contain_text("01. Akari")


def test_a_rebuilt_site_arrives_whole_or_not_at_all(visit, network, rebuild, new_tab):
    files = [f"{OURS}/site.css", "lite/lab/package.json"]

    def builds(tab):
        return [text and text[:3] for text in (tab.page.evaluate(FETCH, name) for name in files)]

    rebuild(dict.fromkeys(files, "one"))
    tab = kept(visit())
    rebuild(dict.fromkeys(files, "two"))
    assert builds(tab) == ["one", "one"]

    tab.page.clock.install()
    tab.page.clock.pause_at(2**42)  # The page does not go on to fetch the rest.
    assert visit(tab=tab).page.evaluate(FETCH, files[0])[:3] == "two"
    rebuild(dict.fromkeys(files, "3rd"))
    assert builds(tab) == ["two", None]
    network.gone = True
    assert builds(visit(tab=tab)) == ["one", "one"]

    network.gone = False
    tab.page.clock.resume()
    kept(visit(tab=new_tab(beside=tab)))
    with tab.page.expect_navigation():
        tab.page.evaluate("dispatchEvent(new Event('focus'))")
    network.gone = True
    assert builds(visit(tab=tab)) == ["3rd", "3rd"]
    listed = json.loads(tab.page.evaluate(FETCH, "build.json"))
    names = "caches.open(`puzzlelib ${location.href}`).then(cache => cache.keys())"
    assert tab.page.evaluate(f"{names}.then(keys => keys.length)") == len(listed) + 1


def test_the_worker_of_an_earlier_release_gives_way(visit, network, new_tab):
    tab = new_tab(proxy=network.proxy)
    tab.page.goto(f"{network.url}/maths/course/lite/package.json")
    tab.page.evaluate("""async () => {
        await navigator.serviceWorker.register("service-worker.js?enableCache=false");
        await navigator.serviceWorker.ready;
    }""")
    kept(visit(FIRST, tab))
    network.gone = True
    assert grid_of(visit(FIRST, tab), '"heart"').click((1, 0)).rows[1][0] == "#"


def test_over_plain_http_an_open_page_does_all_that_it_offers(visit, network, new_tab, tmp_path):
    tab = kept(visit(FIRST, plain_http=True), "page")
    home = visit(tab=new_tab(beside=tab), plain_http=True)
    expect(button(home, "Download all my work")).to_be_visible()
    page, said = tab.page, []
    for each in (tab, home):
        each.page.on("dialog", lambda dialog: (said.append(dialog.message), dialog.accept()))
    page.bring_to_front()
    page.evaluate("window.alive = true")
    network.gone = True
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")

    grid_of(tab, '"heart"').click((1, 0))
    follow(tab, button(tab, "Next ›"), "01.")
    assert tab.evaluate("pz.solve(room, engine='sat').status") == "'several'"
    follow(tab, button(tab, "Exercises"), "Exercises 01")
    source = load("lesson01").exercises["reach"].solution_source()
    expect(answer(tab, "reach", source)).to_contain_text("Correct!")
    assert grid_of(tab.restart().wait_until_live(), "01-garden").click((1, 0)).rows[1][0] == "*"
    button(tab, "Hand in").click()
    page.locator(".jp-Dialog input").fill("Pupil A")
    with page.expect_download():
        page.locator(".jp-Dialog .jp-mod-accept").click()

    button(tab, "More").click()
    with page.expect_download() as download:
        button(tab, "Download all my work").click()
    download.value.save_as(archive := tmp_path / "Pupil A.zip")
    assert FIRST in zipfile.ZipFile(archive).namelist()
    page.get_by_role("dialog").get_by_role("button", name="Close").click()
    button(tab, "Home").click()
    follow(tab, page.locator(".pz-contents").get_by_role("link", name="12."), "12.")
    button(tab, "More").click()
    button(tab, "Clear it for the next pupil").click()
    expect(page.locator(".pz-contents")).to_be_visible()
    expect(page.locator(".pz-contents .begun")).to_have_count(0)
    with page.expect_event("dialog"):
        page.locator(".pz-more input[type=file]").set_input_files(archive)
    page.locator(".pz-contents").wait_for()
    follow(tab, page.locator(".pz-contents .begun").filter(has_text="00."), "00.")
    assert grid_of(tab, '"heart"').rows[1][0] == "#"
    assert page.evaluate("window.alive")

    with home.page.expect_event("dialog"):
        home.page.get_by_role("link", name="02. Akari").click()
    assert "does not answer" in said[-1]
    with home.page.expect_download():
        button(home, "Download all my work").click()


def test_webkit_plays_and_keeps_the_site(site):
    with webkit() as window:
        with serving(site) as port:
            window.driver.get(f"http://127.0.0.1:{port}/")
            window.find("html[data-offline=site]")  # An idle page is kept for Back, as it is.
            window.click("#en a.start")
            window.live("00.")
            window.drag((1, 0), (1, 4))
            window.find("html[data-offline=site]")
        window.click(".pz-bar .pz-home")
        window.click("#en .resume", "00.")
        window.live("00.")
        assert window.rows[1] == "#####"
