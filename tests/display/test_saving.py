import sys
from math import comb
from pathlib import Path
from xml.etree import ElementTree

import pytest
from matplotlib import pyplot, style
from matplotlib.figure import Figure
from PIL import Image

import puzzlelib as pz
from puzzlelib import scheduling
from puzzlelib.puzzles.minesweeper import odds

AKARI = pz.parse("akari\n...\n.4.\n...")
MINES = pz.parse("minesweeper\nmines 3\n1...\n....\n..2.")
TASKS = [scheduling.Task("A", 0, 3, 2), scheduling.Task("B", 0, 4, 2)]
PICTURES = {
    "puzzle": lambda: AKARI,
    "position": lambda: pz.position(AKARI, {(0, 1)}),
    "step": lambda: pz.picture(AKARI, pz.hint(AKARI)),
    "verdict": lambda: pz.solve(MINES),
    "explanation": lambda: pz.explain(AKARI),
    "audit": lambda: pz.audit(lambda p: dict.fromkeys(p.open_cells(), 1), "akari", puzzles=2),
    "odds": lambda: odds(MINES),
    "minefield": lambda: pz.Minefield.ordinary(5, 5, 3, (0, 0), seed=1),
    "row": lambda: pz.side_by_side(AKARI, odds(MINES), pz.play(AKARI)),
    "gantt": lambda: scheduling.gantt(TASKS),
    "reasoning": lambda: scheduling.propagate(TASKS),
    "finding": lambda: scheduling.propagate(TASKS).steps[0],
    "sliders": lambda: scheduling.explore(TASKS),
    "game": lambda: pz.play(AKARI).mark("r1c2"),
    "live game": lambda: pz.minesweeper(5, 5, 3, seed=1).open("r1c1"),
    "editor": lambda: pz.editor(AKARI),
}


@pytest.mark.parametrize("name", PICTURES)
def test_what_is_saved_is_what_is_shown(name, tmp_path):
    thing = PICTURES[name]()
    thing.save(tmp_path / "x.svg")
    assert (tmp_path / "x.svg").read_text("utf-8") == thing._repr_svg_()
    ElementTree.parse(tmp_path / "x.svg")


def test_pdf_and_png_ignore_the_style_of_charts_and_open_no_figure(tmp_path):
    figures = pyplot.get_fignums()
    with style.context("dark_background"):
        AKARI.save(str(tmp_path / "é.PDF"))
        AKARI.save(tmp_path / "x.png")
    assert (tmp_path / "é.PDF").read_bytes().startswith(b"%PDF")
    grey = Image.open(tmp_path / "x.png").convert("L")
    assert grey.getpixel((1, 1)) == 255
    assert grey.getextrema()[0] < 80
    assert pyplot.get_fignums() == figures


def test_a_failed_save_keeps_the_old_file(tmp_path, monkeypatch):
    def full_disk(path, content):
        path.write_text("half")
        raise OSError(28, "No space left on device")

    old = tmp_path / "x.svg"
    old.write_text("precious")
    monkeypatch.setattr(Path, "write_bytes", full_disk)
    with pytest.raises(pz.PuzzleError, match=r"x\.svg: No space"):
        AKARI.save(old)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["precious"]


def test_refusals(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    for call, said in [
        (lambda: AKARI.save("x.txt"), r"\.pdf, \.svg or \.png"),
        (lambda: AKARI.save("nowhere/x.svg"), "no such folder"),
        (lambda: AKARI.save("x.pdf"), "need matplotlib"),
        (lambda: pz.solve(pz.parse("akari\n4")).save("x.svg"), "no picture.*no solution"),
        (lambda: pz.side_by_side(pz.hint(AKARI)), r"pz\.picture\(position, step\)"),
    ]:
        with pytest.raises(pz.PuzzleError, match=said):
            call()
    assert not list(tmp_path.iterdir())


def plotted(*what):
    return [text.get_text() for text in pz.plot(*what, ax=Figure().subplots()).texts]


def test_plot_takes_odds_and_positions():
    solution = pz.solve(regions := pz.parse("fillomino\n3 . .")).solutions[0]
    assert plotted(solution) == plotted(regions, solution) != plotted(regions)
    assert "25%" in plotted(odds(pz.parse("minesweeper\nmines 1\n..\n..")))


def test_french_numbers():
    pz.set_language("fr")
    assert "0,25" in plotted(pz.picture(AKARI, labels={(0, 0): 0.25}))
    assert "25\u202f%" in plotted(odds(pz.parse("minesweeper\nmines 1\n..\n..")))


def test_odds_count_their_layouts():
    for marks in ({}, {(1, 1): 1}, {(1, 1): 0, (0, 1): 0}):
        assert odds(MINES, marks).layouts == len(list(pz.solutions(MINES, marks))) > 1
    assert odds(pz.parse("minesweeper\nmines 1\n1.")).layouts == 1
    expert = pz.parse("minesweeper\nmines 99\n" + "\n".join(["." * 30] * 16))
    assert odds(expert).layouts == comb(480, 99)
