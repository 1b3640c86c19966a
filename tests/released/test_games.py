"""The games and drawings that the releases stored open whole."""

import json
import shutil

import pytest

import puzzlelib as pz
from authoring.sources import ROOT
from puzzlelib.course.exercises import load
from puzzlelib.puzzles.nonogram import Nonogram, gallery

RELEASED = ROOT / "tests/data/released/0.1.0"


@pytest.fixture
def played(tmp_path, monkeypatch):
    """A folder whose lessons were played in a browser. A file's name holds its grid's digest."""
    shutil.copytree(RELEASED / "games", tmp_path / "saved-games")
    monkeypatch.chdir(tmp_path)


def rows(grid):
    return " ".join(str(grid.position).split())


def test_named_grids_find_their_moves(played):
    heart = pz.play(Nonogram.from_picture(".#.#.\n#####\n#####\n.###.\n..#.."), name="first")
    assert rows(heart) == ".???? ####? ????? ????? ?????"
    assert rows(heart.redo()) == ".???? ####? ??#?? ????? ?????"
    house = pz.play(gallery("house"), mode="proof", name="first-proof")
    assert rows(house) == ".???? .???? ##### .???? .????"
    regions = pz.play(pz.generate("fillomino", 4, 4, level=1, seed=3), name="first-fillomino")
    assert rows(regions) == "3 3 3 2 . 1 4 . 2 . . 3 1 . . ."
    garden = pz.play(load("lesson01").garden.puzzle, name="01-garden")
    assert rows(garden) == "2*...# *#.... ....3. .1..x. ...x0x 1...x#"


def test_an_unseeded_minesweeper_keeps_its_mines_and_its_flag(played):
    game = pz.minesweeper(9, 9, 10, name="ma partie é")
    assert str(game.puzzle).split()[-2:] == [".31011100", "..101.100"]
    assert len(game.field.mines) == 10 and {(0, 3), (8, 5)} <= game.field.mines
    assert "\nflags r1c1\n" in game.save()


def test_a_named_drawing_is_found(played):
    night = "#......\n......#\n...#...\n..###..\n.#####.\n#######"
    drawing = pz.editor("nonogram", picture=night, name="05-drawing")
    drawn = ".......\n......#\n...#...\n..#.#..\n.#####.\n#######"
    assert drawing.puzzle == Nonogram.from_picture(drawn)


def test_an_updated_clone_does_not_disturb_jupyterlab():
    """Node would read JupyterLab's own scripts, in .venv, as modules, and they would crash."""
    assert "type" not in json.loads((ROOT / "package.json").read_bytes())
