"""Forms and proofs under a finger and on the keyboard; predictions on a laptop's screen."""

import uuid

import pytest
from playwright.sync_api import expect

import puzzlelib as pz
from authoring.sources import LANGUAGES, ROOT, sources
from puzzlelib.course import activities
from puzzlelib.course.activities import Prediction
from puzzlelib.course.exercises import load
from puzzlelib.display.widgets.widget import GridWidget, as_json
from tests.browser.pupil import OnScreen, answer, index_of, progress, saved
from tests.classroom.hand_ins import lay

PHONE = {"viewport": {"width": 390, "height": 750}, "has_touch": True, "is_mobile": True}
LAPTOP = {"width": 1366, "height": 768}
ROOM = 560  # Pixels for a cell on that screen, under the bars of a browser and of JupyterLab.
CUT_OFF = """root => [...root.querySelectorAll("button, .pz-box, svg")]
    .map(each => [each.outerHTML.slice(0, 60), each.tagName, each.getBoundingClientRect()])
    .filter(([, tag, box]) => box.width && (box.right > 390 || (tag !== "svg" && box.height < 44)))
    .map(([html]) => html)"""

TALLEST = """async ([code, states]) => {
    window.widget ??= (await import(`data:text/javascript,${encodeURIComponent(code)}`)).default;
    const el = document.querySelector("div");
    const box = (part) => el.querySelector(part).getBoundingClientRect();
    return Math.max(...states.map((state) => {
        el.replaceChildren();
        widget.render({ el, model: { get: () => state, on() {} } });
        if (box(".pz-prompt").bottom > box(".pz-body").top) throw Error("The question is below");
        return Math.round(box(".pz").height);
    }));
}"""


@pytest.fixture
def visit(server, new_tab):
    def visit(pattern, **options):
        original = next(ROOT.glob(pattern))
        path = f"{uuid.uuid4().hex}/{original.relative_to(ROOT).as_posix()}"
        lay(server.root, {path: original.read_bytes()})
        tab = new_tab(**options)
        tab.page.goto(server.address(path))
        tab.wait_until_live().page.evaluate("jupyterapp.shell.collapseLeft()")
        return tab

    yield visit
    server.stop_kernels()


@pytest.mark.parametrize("lesson", ["01", "04", "05"])  # They have every sort of form.
def test_a_sheet_is_done_by_touch_and_comes_back(visit, lesson, tmp_path):
    tab = visit(f"exercises/en/{lesson}-*", **PHONE)
    on_forms = {n: e for n, e in load(f"lesson{lesson}").exercises.items() if e.widget_form}
    for name, exercise in on_forms.items():
        output = answer(tab, name, exercise.solution_source(), touch=True)
        expect(output).to_contain_text("Correct!")
        expect(tab.cell(index_of(tab, f"ex.{name}.")).locator(".cm-content")).to_be_hidden()
        assert output.evaluate(CUT_OFF) == []
        output.screenshot(path=tmp_path / f"{name}.png")
    saved(tab)
    tab.page.reload()
    expect(progress(tab.wait_until_live())).to_contain_text(f"{len(on_forms)} of")


def test_a_proof_by_the_keyboard_alone(notebook):
    tab = notebook(
        "from puzzlelib.course.exercises import proof\n"
        "proof(['First.', 'Then.'], wrong=['Never.'], in_words='The model.').ask()"
    )
    root = OnScreen(tab, 0, None)
    root.root.locator(".pz-options button").first.focus()

    def use(label):
        for _ in range(4):
            if tab.page.evaluate("document.activeElement.textContent") != label:
                root.keys("Tab")
        root.keys("Enter")

    for label in ("First.", "Then."):
        root.root.locator(".pz-options button").first.focus()
        use(label)
    use("Check")
    root.keys("Enter")
    tab.page.keyboard.type("<b>a</b> dd xx\nmine")  # To Jupyter, these keys are commands.
    use("I have finished: show a model")
    expect(root.root.locator(".pz-box")).to_have_text(["<b>a</b> dd xx\nmine", "The model."])
    assert len(tab.cells()) == 1


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_prediction_fits_a_laptop_with_its_answer(new_tab, language):
    """The widget alone, as wide as a cell is on that screen beside the list of files."""
    pz.set_language(language)
    page, heights = new_tab(viewport=LAPTOP).page, {}
    page.set_content(f"<style>{GridWidget._css}</style><div style='width: 950px'></div>")
    for source in (source for source in sources() if source.number and not source.is_sheet):
        for item in vars(getattr(activities, f"act{source.number}")._module).values():
            if isinstance(item, Prediction):
                asking = item.ask()
                views = [asking.view()]
                asking._commit(item.truth)
                states = [as_json(view, 0) for view in [*views, asking.view()]]
                heights[item.name] = page.evaluate(TALLEST, [GridWidget._esm, states])
    print(f"{len(heights)} predictions; the tallest takes {max(heights.values())} px")
    assert {name: height for name, height in heights.items() if height > ROOM} == {}
