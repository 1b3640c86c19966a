"""What a controller keeps, where, and what becomes of a save that is cut short or does not fit."""

import json
import random
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest

import puzzlelib as pz
from puzzlelib import scheduling as sc
from puzzlelib.course import activities
from puzzlelib.course.labs.blocks import slide_blocks
from puzzlelib.display.widgets.controller import Controller
from puzzlelib.display.widgets.view import View
from puzzlelib.display.widgets.widget import as_json
from puzzlelib.game.plain import Plain
from puzzlelib.shapes import Drawing
from tests.game.boards import KINDS, LAMPS, TEE, TWINS, press, slide, stroke, words
from tests.game.widgets import FULL, comparable, random_event

RELEASED = Path(__file__).parent.parent / "data/released/0.1.0/games"


@dataclass
class Tally:
    cells: set


class Own(Controller):
    strokes = []  # noqa: RUF012

    def __init__(self, size=2):
        self.size, self.tally, self.rule, self.grid = size, Tally(set()), len, pz.play(TEE)

    def on_stroke(self, cells, tool):
        self.tally.cells.update(cells)
        self.grid.mark(cells)
        self.strokes.append(tool)

    def view(self):
        said = [str(self.rule(self.tally.cells)), repr(self.grid.position)]
        return View(Drawing(self.size, 1, []), message=said)


def shown(thing):
    return comparable(as_json(thing._told(), 0))


def made(kind):
    return pz.generate(kind, 5, 5, seed=1)


UNNAMED = {
    **{
        f"{k} {m}": lambda k=k, m=m: pz.play(made(k), mode=m)
        for k in KINDS
        for m in ("normal", "proof", "strict")
    },
    **{f"{k} editor": lambda k=k: pz.editor(k, 3) for k in KINDS},
    **{f"{k} drill": lambda k=k: pz.drill(k, seed=None) for k in KINDS},
    "mines": lambda: pz.minesweeper(6, 6, 5, mode="proof", first_click=(2, 2)),
    "challenge": lambda: pz.challenge(5),
}


@pytest.mark.parametrize("sort", UNNAMED)
def test_with_no_name_and_no_seed_each_moment_comes_back(cell, sort):
    rng, thing = random.Random(sort), cell.shows(UNNAMED[sort]())
    for _ in range(300 if FULL else 25):
        thing.handle(random_event(shown(thing), rng))
        left, thing = shown(thing), cell.shows(UNNAMED[sort]())
        assert shown(thing) == left and "will lose" not in left["notice"]


@pytest.mark.parametrize("kind", KINDS)
def test_a_hint_comes_back_at_each_stage_without_being_looked_for_again(cell, kind, monkeypatch):
    puzzle = pz.generate(kind, 6, 6, level=3, seed=1)
    grid = cell.shows(pz.play(puzzle))
    while not grid.solved:
        slide(grid.hint(), 1)
        with monkeypatch.context() as later:
            later.setattr("puzzlelib.api.hint", None)
            left, grid = shown(grid), cell.shows(pz.play(puzzle))
        assert shown(grid) == left and not left["notice"]


def test_pencil_marks_come_back_with_their_undo(cell):
    cell.shows(pz.play(TEE)).what_if().mark("r2c1").mark("r2c2", 0).undo()
    grid = cell.shows(pz.play(TEE)).redo()
    assert grid.game.pencil.supposed == ((1, 0), 1, True) and grid.game.pencil.position[1, 1] == 0


def test_the_result_of_a_round_comes_back(cell):
    drill = cell.shows(pz.drill("akari", "lit-cell"))
    for _ in range(10):
        press(drill, "next")
    left = slide(drill, 2)
    assert shown(cell.shows(pz.drill("akari", "lit-cell"))) == comparable(as_json(left, 0))
    assert str(left.slider.label) == "Position 2"


def test_each_thing_of_each_cell_has_its_own_state(cell):
    cell.shows(first := pz.play(TEE), pz.play(TEE)).mark("r1c2")
    first.mark("r1c1")
    second = cell.shows(first := pz.play(TEE), pz.play(TEE))
    assert [grid.position.cells_with(1) for grid in (first, second)] == [[(0, 0)], [(0, 1)]]
    assert not cell.shows(pz.play(TEE), id="another").game.history.moves


def test_what_is_not_shown_or_not_touched_is_not_saved(cell):
    cell.shows(pz.play(TEE).mark("r1c1"), slide_blocks([2], 5), sc.arrange([sc.Task("A", 0, 3, 1)]))
    pz.play(TEE).mark("r1c1")
    assert cell.games == {} and list(Path().iterdir()) == []


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (lambda: pz.play(TEE), lambda: pz.play(TWINS)),
        (lambda: pz.play(TEE), lambda: pz.play(TEE).mark("r2c3")),
        (lambda: slide_blocks([2], 5), lambda: slide_blocks([3], 6)),
        (Own, lambda: Own(3)),
    ],
)
def test_a_changed_cell_starts_afresh_and_offers_the_old_work(cell, old, new):
    left = as_json(stroke(cell.shows(old()), 1, (0, 0)), 0)
    before, thing = dict(cell.games), cell.shows(new())
    assert shown(thing)["board"] == shown(new())["board"]
    assert shown(thing)["buttons"][-1]["label"] == "Open the saved game"
    stroke(thing, 1, (0, 1))
    assert before.items() <= cell.games.items()
    back = as_json(press(thing, "switch"), 0)
    assert (back["board"], back["message"]) == (left["board"], left["message"])


def test_a_students_controller_keeps_its_own_classes_and_names_what_it_cannot(cell):
    left = words(stroke(cell.shows(Own()), "", (0, 0), (0, 1)))
    again = cell.shows(Own())
    assert words(again.view()) == left and left.startswith(" 2 ##?")
    assert (again.strokes, Own.strokes) == ([""], [])
    again.dice = random.Random()
    assert "will lose: dice" in str(stroke(again, "", (1, 1)).notice)


@pytest.mark.parametrize(
    "value",
    [
        ["record", "puzzlelib.game.named_games", "Slot", ["dict"]],
        ["record", "puzzlelib.game.named_games", "Path", ["dict"]],
        ["record", "subprocess", "Popen", ["dict"]],
        ["record", "antigravity", "x", ["dict"]],
        ["eval", "1"],
    ],
)
def test_a_save_makes_only_data(value):
    with pytest.raises((TypeError, LookupError)):
        Plain().read(json.dumps({"x": value}))
    assert "antigravity" not in sys.modules


def test_a_save_replaces_neither_a_method_nor_its_own_place(cell):
    cell.shows(slide_blocks([2], 5)).move("A", 1)
    [(key, text)] = cell.games.items()
    cell.games[key] = text.replace("state {", 'state {"view":1,"_named":1,"_widget":1,')
    assert cell.shows(slide_blocks([2], 5)).move("A", 4).reached == {1, 2}


def test_a_state_that_no_longer_fits_stays_in_the_notebook_and_the_moves_open(cell):
    cell.shows(pz.play(TEE)).mark("r1c1").what_if().mark("r2c1")
    [(key, text)] = cell.games.items()
    old = cell.games[key] = text.replace('"Pencil"', '"Crayon"')
    grid = cell.shows(pz.play(TEE))
    assert grid.position[0, 0] == 1 and "no hint or pencil" in shown(grid)["notice"]
    assert sorted(cell.games.values()) == [old] and grid.mark("r1c2").save() == cell.games[key]
    assert old in cell.games.values() and list(Path().iterdir()) == []


def sliders(chart):
    chart.sliders["A"].value = 1


SAVES = {
    **{kind: (lambda k=kind: pz.play(made(k)), lambda grid: grid.hint()) for kind in KINDS},
    "deal": (lambda: pz.minesweeper(5, 5, 3), lambda game: game.flag("r1c1")),
    "mines": (lambda: pz.minesweeper(5, 5, 3, seed=1), lambda game: game.open("r1c1")),
    "challenge": (lambda: pz.challenge(5, 1), lambda game: game.mark("r1c1")),
    "drawing": (lambda: pz.editor("nonogram", 1), lambda editor: editor.set("r1c1")),
    "clues": (lambda: pz.editor("fillomino", 2), lambda editor: editor.set("r1c1", 2)),
    "lab": (lambda: slide_blocks([2], 5), lambda lab: lab.move("A", 1)),
    "drill": (lambda: pz.drill("akari", "lit-cell"), lambda drill: drill.next()),
    "prediction": (lambda: activities.act03.crowd.ask(), lambda asked: asked.answer(12)),
    "sliders": (lambda: sc.arrange([sc.Task("A", 0, 3, 1)]), sliders),
}


@pytest.mark.parametrize("sort", SAVES)
def test_every_cut_of_every_save_is_told_and_kept(cell, sort):
    make, act = SAVES[sort]
    act(thing := cell.shows(make()))
    [(key, text)] = cell.games.items()
    for size in range(len(text.rstrip())):
        for read in (
            lambda cut: thing._tried(cut, True),
            lambda cut: thing._tried(cut, False),
            pz.resume,
        ):
            with pytest.raises(pz.PuzzleError):
                read(text[:size])
    cut = cell.games[key] = text[: len(text) // 2]
    thing = cell.shows(make())
    assert "could not be read" in shown(thing)["notice"]
    act(thing)
    assert cut in cell.games.values()


@pytest.mark.parametrize("path", sorted(RELEASED.glob("*.txt")), ids=lambda path: path.stem)
def test_a_released_save_that_is_cut_loses_no_move_in_silence(path):
    """Format 1 has no end line, so only a cut inside its puzzle may pass: the moves are above."""
    text = path.read_text()
    for size in range(len(text)):
        try:
            game = pz.resume(text[:size])
        except pz.PuzzleError:
            continue
        facts = text[: text.index("\npuzzle\n")].splitlines()[1:]
        assert set(facts) <= set(game.save().splitlines())


def test_the_cuts_of_format_1_that_can_be_told():
    def released(game):
        return game.save().replace("game 2", "game 1").removesuffix("end of save\n")

    mines = released(pz.minesweeper(seed=1).open("r5c5"))
    for size in range(len(mines.rstrip())):
        if size < mines.index("\npuzzle") or mines[size - 1] == "\n":
            with pytest.raises(pz.PuzzleError):
                pz.resume(mines[:size])
    regions = (RELEASED / "first-fillomino-9269b5e7de.txt").read_text()
    assert "cut short" not in repr(pz.resume(regions))
    assert "may be cut short" in repr(pz.resume(regions.rstrip().rpartition("\n")[0]))
    played = released(pz.play(LAMPS, name="x").mark("r1c1").mark("r3c3"))
    [path] = Path("saved-games").iterdir()
    path.write_text(played[: played.rindex("move")])
    assert "could not be read" in repr(pz.play(LAMPS, name="x"))


@pytest.mark.parametrize("kind", KINDS)
def test_restart_in_an_editor_asks_and_is_undone_the_next_day(cell, kind):
    editor = cell.shows(pz.editor(kind, 3))
    texts = [editor.text]
    for where in ("r1c1", "r3c3 r1c2", "r2c2"):
        texts.append(editor.set(where, "#" if kind == "nonogram" else 1).text)
    assert [choice.name for choice in press(editor, "restart").choices] == ["no", "yes"]
    press(editor, "no"), press(editor, "yes")
    assert editor.text == texts[-1]
    press(editor, "restart"), press(editor, "yes")
    assert editor.text == texts[0]
    assert [cell.shows(pz.editor(kind, 3)).undo().text for _ in texts] == texts[::-1]
