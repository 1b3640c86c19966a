from dataclasses import replace
from xml.etree import ElementTree

import pytest
from matplotlib.figure import Figure

import puzzlelib as pz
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
