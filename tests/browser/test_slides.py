"""The slides of `puzzlelib print`, on a classroom's projector."""

from puzzlelib.cli import main

INSIDE = """() => [...document.querySelectorAll(".current :is(p, h1, h2, svg, pre, table)")]
    .map(each => each.getBoundingClientRect())
    .every(box => box.top >= 0 && box.left >= 0
        && box.bottom <= innerHeight && box.right <= innerWidth)"""


def test_each_slide_fits_and_an_answer_waits_for_the_next(browser, tmp_path):
    file = tmp_path / "slides.html"
    assert main(["print", "0", "--slides", "--core", f"--output={file}"]) == 0
    with browser.new_context(viewport={"width": 1366, "height": 768}) as context:
        page, requests, seen = context.new_page(), [], []
        page.on("request", lambda request: requests.append(request.url))
        page.goto(file.as_uri())
        for _ in range(page.locator("section").count()):
            assert page.evaluate(INSIDE)
            seen.append(page.inner_text("main"))
            page.keyboard.press("PageDown")
    assert requests == [file.as_uri()]
    asked = [i for i, text in enumerate(seen) if "Predict:" in text]
    assert len(asked) == 2
    assert [i - 1 for i, text in enumerate(seen) if "The answer:" in text] == asked
