"""Each core, as the site lays it out on a laptop and on a phone: nothing is cut off or too small.

With PUZZLELIB_SCREENS=FOLDER, each screen is also saved there.
"""

import os
import uuid
from io import BytesIO

import nbformat
import pytest
from PIL import Image

import puzzlelib as pz
from authoring import outputs
from authoring.browser import PANEL
from authoring.look import SCROLLER
from authoring.sources import ROOT
from puzzlelib.classroom.printing.slides import core_end
from puzzlelib.shapes import PALETTE
from tests.authoring.taught import TAUGHT
from tests.browser.school import DESKTOP, PHONE

STYLES = ROOT / "puzzlelib/course/labextensions/puzzlelib-course"
# The launcher's page already has the one sheet that it imports.
SITE_STYLE = (STYLES / "site/site.css").read_text("utf-8").replace('@import "../quiet.css";', "")
SCREENS = {"laptop": ("en", DESKTOP), "phone": ("fr", PHONE)}  # French takes more room.
QUIET = f"""() => {{
    document.body.classList.add("pz-quiet");
    jupyterapp.shell.mode = "single-document";
    jupyterapp.shell.collapseLeft();
    {PANEL}.toolbar.hide();
}}"""
FAULTS = """() => {
    const [CELL, LETTER] = [24, 7.5];  // pixels
    const BUTTON = matchMedia("(pointer: coarse)").matches ? 40 : 24;
    const faults = [];
    const drawing = img => img.src.startsWith("data:image/svg+xml,") && new DOMParser()
        .parseFromString(decodeURIComponent(img.src.slice(19)), "image/svg+xml").documentElement;
    for (const cell of PANEL.content.widgets) {
        const place = cell.node.getBoundingClientRect();
        if (place.bottom < 0 || place.top > innerHeight) continue;
        const tell = fault => faults.push(`${cell.model.id}: ${fault}`);
        for (const node of cell.node.querySelectorAll(":not(svg *)")) {
            const {left, right, width, height} = node.getBoundingClientRect();
            const unseen = node.closest("mjx-assistive-mml, .pz-spoken, .pz-unseen, .cm-layer");
            if (width < 2 || height < 2 || unseen || !node.checkVisibility()) continue;
            const name = `<${node.localName} ${node.classList[0] ?? ""}>`;
            const clips = getComputedStyle(node).overflowX !== "visible";
            if (left < -1 || right > innerWidth + 1) tell("leaves the screen");
            if (clips && node.scrollWidth > node.clientWidth + 2) tell(`${name} is cut off`);
            const target = node.matches("button, input, select, summary, .noUi-handle");
            if (target && !node.matches(".jp-Button") && Math.min(width, height) < BUTTON - 0.5)
                tell(`${name} is ${Math.round(width)} by ${Math.round(height)} px`);
            if (node.matches(".pz-cells") && width / node.dataset.columns < CELL - 0.5)
                tell(`its cells are ${Math.round(width / node.dataset.columns)} px wide`);
            const svg = node.matches("svg") ? node : node.matches("img") && drawing(node);
            if (!svg || !svg.querySelector(".f-paper") || node.closest(".pz-icon")) continue;
            const sizes = [...svg.querySelectorAll("text")].map(t => +t.getAttribute("font-size"));
            const usual = sizes.sort((a, b) => a - b)[sizes.length >> 1];
            const letter = usual * width / svg.getAttribute("viewBox").split(" ")[2];
            if (letter < LETTER) tell(`a picture's letters are ${letter.toFixed(1)} px high`);
        }
    }
    return faults;
}""".replace("PANEL", PANEL)


@pytest.fixture
def walk(server, new_tab):
    """Open some cells as a notebook, scroll through it, and give the faults that were seen."""

    def walk(notebook, device, name=""):
        path = f"{uuid.uuid4().hex}/notebooks/en/core.ipynb"
        (server.root / path).parent.mkdir(parents=True)
        nbformat.write(notebook, server.root / path)
        tab = new_tab(**device)
        tab.page.goto(server.address(path))
        tab.page.add_style_tag(content=SITE_STYLE)
        tab.page.locator(SCROLLER).wait_for(state="attached")
        tab.page.evaluate(QUIET)
        tab.wait_until_live()
        scroller, top, faults = tab.page.locator(SCROLLER), 0, set()
        while top < scroller.evaluate("e => e.scrollHeight"):
            scroller.evaluate("(e, top) => e.scrollTo(0, top)", top)
            tab.page.wait_for_timeout(250)
            faults |= set(tab.page.evaluate(FAULTS))
            if name and (folder := os.environ.get("PUZZLELIB_SCREENS")):
                tab.page.screenshot(path=f"{folder}/{name}-{top:05}.png")
            top += scroller.evaluate("e => e.clientHeight")
        return sorted(faults)

    yield walk
    server.stop_kernels()


@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.parametrize("number", TAUGHT)
def test_a_core_fits_the_screen(number, screen, walk):
    language, device = SCREENS[screen]
    notebook = nbformat.read(next(ROOT.glob(f"notebooks/{language}/{number}-*.ipynb")), 4)
    index, place = core_end(notebook.cells) or (len(notebook.cells), 0)
    notebook.cells = notebook.cells[: index + bool(place)]
    notebook.metadata.puzzlelib = {}  # It is no longer the course's whole notebook.
    for cell in notebook.cells:
        cell.metadata.tags = [tag for tag in cell.metadata.get("tags", []) if tag != "spoils"]
    faults = walk(notebook, device, f"{number}-{screen}")
    assert not faults, "\n".join(faults)


def test_what_is_too_wide_or_too_small_is_caught(walk):
    wide = "| " + " | ".join(["unbreakable"] * 30) + " |\n" + "|---" * 30 + "|"
    wide += "\n\n<pre style='width: 900px'>wide</pre><details><summary>small</summary></details>"
    cells = [nbformat.v4.new_markdown_cell(wide), nbformat.v4.new_code_cell("# puzzlelib")]
    kernel = {"name": "python3", "display_name": "Python 3"}
    notebook = nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel})
    faults = " ".join(walk(notebook, PHONE))
    assert "leaves the screen" in faults and "is cut off" in faults and "<summary > is" in faults


def test_pictures_take_the_colours_of_the_theme(server, new_tab):
    svg = pz.picture(pz.parse("akari\n...\n.#."))._repr_svg_()
    stored, live = (nbformat.v4.new_output("display_data", {"image/svg+xml": svg}) for _ in "ab")
    outputs.store(stored, {})
    path = server.write(f"{uuid.uuid4().hex}/test.ipynb", "# puzzlelib")
    notebook = nbformat.read(server.root / path, 4)
    notebook.cells[0].outputs = [stored, live]
    nbformat.write(notebook, server.root / path)
    tab = new_tab(**DESKTOP).open(server.address(path))
    for light, paper in zip(["true", "false"], PALETTE["paper"]):
        tab.page.evaluate("light => document.body.dataset.jpThemeLight = light", light)
        for index in range(2):
            image = Image.open(BytesIO(tab.output(0).locator("img").nth(index).screenshot()))
            _, commonest = max(image.convert("RGB").getcolors(2**24))
            assert f"#{bytes(commonest).hex()}" == paper
    server.stop_kernels()
