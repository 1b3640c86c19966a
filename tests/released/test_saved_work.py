"""The games, drawings, predictions and drills of both releases open as the pupils left them.

What the pupils did is in tests/data/released/README.md.
"""

import json
import lzma
import shutil
import tarfile
import zipfile

import pytest

import puzzlelib as pz
from authoring.sources import ROOT
from puzzlelib.course import activities
from puzzlelib.course.exercises import load
from puzzlelib.game.named_games import Notebook, Slot
from puzzlelib.puzzles.nonogram import Nonogram, gallery

FIRST, SECOND = (ROOT / "tests/data/released" / release for release in ("0.1.0", "0.2.0"))
FILLOMINO = "fillomino\n. . 3 2\n. 1 4 .\n2 . . 3\n1 . . ."
NIGHT = "#......\n......#\n...#...\n..###..\n.#####.\n#######"
DRAWN = ".......\n......#\n...#...\n..#.#..\n.#####.\n#######"


def rows(grid):
    return " ".join(str(grid.position).split())


@pytest.fixture
def played(tmp_path, monkeypatch):
    """A folder whose lessons were played in 0.1.0. A file's name holds its grid's digest."""
    shutil.copytree(FIRST / "games", tmp_path / "saved-games")
    monkeypatch.chdir(tmp_path)


def test_named_grids_find_their_moves(played):
    heart = pz.play(Nonogram.from_picture(".#.#.\n#####\n#####\n.###.\n..#.."), name="first")
    assert rows(heart) == ".???? ####? ????? ????? ?????"
    assert rows(heart.redo()) == ".???? ####? ??#?? ????? ?????"
    house = pz.play(gallery("house"), mode="proof", name="first-proof")
    assert rows(house) == ".???? .???? ##### .???? .????"
    regions = pz.play(pz.parse(FILLOMINO), name="first-fillomino")
    assert rows(regions) == "3 3 3 2 . 1 4 . 2 . . 3 1 . . ."
    garden = pz.play(load("lesson01").garden.puzzle, name="01-garden")
    assert rows(garden) == "2*...# *#.... ....3. .1..x. ...x0x 1...x#"


def test_an_unseeded_minesweeper_keeps_its_mines_and_its_flag(played):
    game = pz.minesweeper(9, 9, 10, name="ma partie é")
    assert str(game.puzzle).split()[-2:] == [".31011100", "..101.100"]
    assert len(game.field.mines) == 10 and {(0, 3), (8, 5)} <= game.field.mines
    assert "\nflags r1c1\n" in game.save()


def test_a_named_drawing_is_found(played):
    drawing = pz.editor("nonogram", picture=NIGHT, name="05-drawing")
    assert drawing.puzzle == Nonogram.from_picture(DRAWN)


def notebooks():
    """Every notebook that 0.2.0 stored, by where it was."""
    with tarfile.open(SECOND / "course-folder.tar.xz") as folder:
        for name in folder.getnames():
            if name.endswith(".ipynb"):
                yield f"folder/{name}", json.load(folder.extractfile(name))
    storage = json.loads(lzma.decompress((SECOND / "browser-storage.json.xz").read_bytes()))
    for name, record in storage["stores"]["files"].items():
        yield f"site/{name}", record["content"]
    for path in SECOND.glob("*.zip"):
        with zipfile.ZipFile(path) as archive:
            for name in archive.namelist():
                yield f"{path.stem}/{name}", json.loads(archive.read(name))


HELD = {
    place: games
    for place, notebook in notebooks()
    if (games := notebook["metadata"].get("puzzlelib", {}).get("games"))
}
# What each grid showed. Its puzzle is read from the save, since some were generated.
GRIDS = {
    "first": ".#.#. ##### ##### .###. ..#..".replace(".", "?"),
    "first-tiny": "#? ??",
    "first-proof": "????? ????? ##### ????? ?????",
    "first-akari": "*3*.# ..... ..#.. ..... #x.3.",
    "first-fillomino": "3 3 3 2 . 1 4 . 2 . . 3 1 . . .",
    "03-first": " ".join(["?" * 10] * 2 + ["?###??????"] + ["?" * 10] * 4),
    "03-picture": "?####?? ######? ######? ??##??? ??##??? ?######",
    "08-fresh": "4 1 . 1 . . 4 . 7 . . . . . . 7 . . 2 3 . 2 1 . . 4 8 . . . 1 . . . 2 .",
    "12-akari": "*.#.. #.... 1...1 ....2 ..#..",
    "12-mines": "*101. 2.2.. ...1. ..... 2.21.",
}
PREDICTIONS = {
    "act00-three": ([(0, 2)], True),
    "act00-square": ([(0, 0)], False),
    "act03-eight": ([(0, column) for column in range(2, 8)], True),
    "act03-crowd": (12, False),
    "act03-shortcut": ([(0, 2), (0, 4)], False),
    "act05-survivor": (1, False),
}
DRAWINGS = {
    "05-drawing": ({"picture": NIGHT}, DRAWN),
    "05-blank": ({"height": 10, "width": 10}, "\n".join(["." * 10, ".###......", *["." * 10] * 8])),
}
DRILLS = {
    "drill-6120f4aee7": ("nonogram", "extreme-placements"),
    "drill-34f6f8ca80": ("akari", "forced-neighbours"),
    "drill-9ac29b3509": ("nonogram", "exact-fit"),
}
MINESWEEPERS = {
    "first-minesweeper": {},
    "14-first": {"height": 8, "width": 8, "mines": 13, "no_guess": False}
    | {"seed": 0, "first_click": (4, 4)},
}


def check_game(name, text):
    """It resumes, from its text and under its name, with no fact lost."""
    resumed = pz.resume(text)
    if name in MINESWEEPERS:
        named = pz.minesweeper(name=name, **MINESWEEPERS[name])
        assert len(named.field.mines) == text.count("*") and named.puzzle == resumed.puzzle
    elif name == "05-challenge":
        named = pz.challenge(10, seed=5, name=name)
        assert named.position[0, 0] == 0
    else:
        mode = "proof" if name == "first-proof" else "normal"
        named = pz.play(resumed.position.puzzle, name=name, mode=mode)
        assert rows(named) == GRIDS[name]
        assert named.solved == (name in ("first", "03-picture"))
    for game in (resumed, named):
        kept = iter(game.save().splitlines())
        assert all(line in kept for line in text.splitlines()[1:]), name


@pytest.mark.parametrize("place", HELD)
def test_all_that_a_notebook_holds_comes_back(place, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(Slot, "notebook", Notebook(dict(HELD[place]), lambda key, text: None))
    for key, text in HELD[place].items():
        name = key.rpartition("-")[0]
        if name in PREDICTIONS:
            lesson, question = name.split("-")
            asked = getattr(getattr(activities, lesson), question).ask()
            assert (asked.given, asked.right) == PREDICTIONS[name]
        elif name in DRAWINGS:
            start, drawn = DRAWINGS[name]
            assert pz.editor("nonogram", name=name, **start).puzzle == Nonogram.from_picture(drawn)
        elif key in DRILLS:
            drill = pz.drill(*DRILLS[key])
            assert (drill.score, drill.answered, drill.missed) == (2, 3, [2])
            assert drill.show().missed == [2, 4]
        else:
            check_game(name, text)


def test_the_recording_holds_every_sort_of_work():
    names = {key if key in DRILLS else key[:-11] for games in HELD.values() for key in games}
    assert names == {*GRIDS, *PREDICTIONS, *DRAWINGS, *DRILLS, *MINESWEEPERS, "05-challenge"}
