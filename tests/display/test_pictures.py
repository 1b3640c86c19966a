import re
from base64 import b64decode
from dataclasses import replace
from io import BytesIO
from xml.etree import ElementTree

import pytest
from matplotlib.figure import Figure
from nbformat.v4 import new_output
from PIL import Image

import puzzlelib as pz
from authoring import outputs
from authoring.sources import ROOT
from puzzlelib.shapes import PALETTE, Drawing, Rect
from puzzlelib.support.text import listing

KINDS = ["akari", "nonogram", "fillomino", "minesweeper"]


def words(drawing):
    return " ".join(ElementTree.fromstring(drawing._repr_svg_()).itertext())


@pytest.mark.parametrize("kind", KINDS)
def test_each_step_is_drawn_with_its_sentence(kind):
    explanation = pz.explain(pz.generate(kind, 6, 6, 3, seed=1))
    for position, step in zip(explanation.positions(), explanation.steps):
        assert "".join(str(step).split()) in "".join(words(pz.picture(position, step)).split())


@pytest.mark.parametrize("kind", KINDS)
def test_plot_draws_on_the_axes_given(kind):
    puzzle, figure = pz.generate(kind, 5, 6, seed=1), Figure()
    blank, solved = figure.subplots(1, 2)
    assert pz.plot(puzzle, ax=blank) is blank
    pz.plot(puzzle, pz.solve(puzzle).solutions[0], solved)
    assert len(solved.get_children()) > len(blank.get_children())
    figure.draw_without_rendering()


def test_a_title_stays_text():
    puzzle = replace(pz.parse("..", "akari"), title='<script>"&\x00$\\x$')
    assert '<script>"&' in words(puzzle)
    puzzle = replace(puzzle, title="$\\x$")
    pz.plot(puzzle, ax=Figure().subplots()).figure.draw_without_rendering()


def test_cells_are_listed_as_people_would():
    assert listing([(0, 0), (0, 1), (0, 2), (3, 3)]) == "r1c1–r1c3 and r4c4"
    assert listing([(2, 1), (0, 1), (1, 1)]) == "r1c2–r3c2"
    assert listing([(0, 0), (1, 1), (2, 2)]) == "r1c1, r2c2 and r3c3"


def test_a_stored_picture_has_the_exact_colours_of_both_themes():
    shapes = [Rect(i, 0, fill=role) for i, role in enumerate(PALETTE)]
    svg = Drawing(len(PALETTE), 1, shapes, scale=20)._repr_svg_()
    outputs.store(output := new_output("display_data", {"image/svg+xml": svg}), {})
    light, palette = output.data["image/png"], output.metadata["dark"]
    dark = light[:44] + palette + light[44 + len(palette) :]  # as pictures.js does
    for theme, png in enumerate([light, dark]):
        image = Image.open(BytesIO(b64decode(png))).convert("RGB")
        shown = ["#" + bytes(image.getpixel((15 + 30 * i, 15))).hex() for i in range(len(PALETTE))]
        assert shown == [pair[theme] for pair in PALETTE.values()]


def test_the_extension_has_the_dark_colours_of_the_palette():
    script = (ROOT / "puzzlelib/course/labextensions/puzzlelib-course/pictures.js").read_text()
    found = dict(re.findall(r'(\w+): "(#\w{6})"', script))
    assert found == {role: dark for role, (_, dark) in PALETTE.items()}
