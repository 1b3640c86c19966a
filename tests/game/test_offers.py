"""A name that comes back with another puzzle offers its saved game."""

import random

import pytest

import puzzlelib as pz
from puzzlelib.course.drills import series
from puzzlelib.display.widgets import kept
from puzzlelib.game.named_games import Notebook, Slot
from puzzlelib.puzzles.minesweeper import Minefield

SWITCH = {"type": "button", "name": "switch"}


def akari(seed):
    return pz.generate("akari", 5, 5, seed=seed)


def mark(grid):
    grid.mark([grid.position.open_cells()[-1]], 0)


def flag(game):
    game.open("r1c1").flag([game.position.open_cells()[-1]])


NAMED = {
    "grid": (lambda n: pz.play(akari(n), "é 1"), mark),
    "strict": (lambda n: pz.play(akari(n), "x", "strict", level=n), mark),
    "start": (lambda n: pz.play(pz.parse("akari\n....\n...."), "x", position={(0, n): 0}), mark),
    "challenge": (lambda n: pz.challenge(5, n, "x"), mark),
    "deal": (lambda n: pz.minesweeper(9, 9, 30, False, seed=n, name="x"), flag),
    "minefield": (lambda n: pz.play(Minefield.ordinary(9, 9, 30, (0, 0), n), "x"), flag),
    "editor": (lambda n: pz.editor(akari(n), name="x"), lambda editor: editor.set("r1c1", 4)),
    "drawing": (
        lambda n: pz.editor(pz.generate("nonogram", 5, 5, seed=n), name="x"),
        lambda editor: editor.set("r1c1 r1c2 r1c3 r1c4 r1c5"),
    ),
}


@pytest.fixture(params=["folder", "notebook"])
def saves(request, tmp_path, monkeypatch):
    """What is stored, by its key."""
    held = Notebook({}, lambda key, text: None) if request.param == "notebook" else None
    monkeypatch.setenv("PUZZLELIB_SAVES", str(tmp_path))
    monkeypatch.setattr(Slot, "notebook", held)
    return lambda: dict(held.games) if held else {p.stem: p.read_text() for p in tmp_path.iterdir()}


def state(thing):
    return thing.text if hasattr(thing, "text") else thing.save()


def offer(thing):
    return [str(button.label) for button in thing._told().buttons if button.name == "switch"]


@pytest.mark.parametrize("sort", NAMED)
def test_the_saved_game_is_offered_and_the_choice_is_kept(saves, sort):
    make, move = NAMED[sort]
    move(old := make(1))
    before, new = saves(), make(2)
    assert offer(make(1)) == [] and offer(new) == ["Open the saved game"] and saves() == before
    move(new)
    played = state(new)
    new.handle(SWITCH)
    assert state(new) == state(old) != played and before.items() <= saves().items()
    assert state(again := make(2)) == state(old) and offer(again) == ["Open the new puzzle"]
    assert state(again.switch_game()) == state(make(2)) == played
    assert state(make(1)) == state(old)


def test_moves_on_the_saved_game_go_to_its_own_save(saves):
    make = NAMED["grid"][0]
    for seed in (1, 2):
        mark(make(seed))
    grid, seen = make(3), []
    for _ in range(2):
        mark(grid.switch_game())
        seen.append(grid.puzzle)
    assert set(seen) == {akari(1), akari(2)} and grid.switch_game().puzzle == akari(3)
    assert [len(make(seed).game.history.moves) for seed in (1, 2, 3)] == [2, 2, 0]


def test_no_other_name_or_mode_is_offered(saves):
    mark(pz.play(akari(1), "x-y"))
    mark(pz.play(akari(1), "x"))
    for grid in (pz.play(akari(2), "x", hints=False), pz.play(akari(2), "x", "strict")):
        assert offer(grid) == []
    assert offer(pz.play(akari(2), "y")) == offer(pz.challenge(5, 1, "x")) == []
    with pytest.raises(pz.PuzzleError, match="No game on another puzzle"):
        pz.play(akari(2), "y").switch_game()


def test_an_editor_tries_out_only_its_present_draft(saves):
    editor = pz.editor(pz.parse("akari\n...\n..."), name="x")
    for cell in ("r1c1", "r1c2"):
        editor.set(cell, "#").handle({"type": "button", "name": "play"})
        assert offer(editor) == []


def test_with_no_widgets_the_offer_names_its_method(saves, monkeypatch):
    monkeypatch.setattr(kept, "widgets_available", lambda: False)
    mark(pz.play(akari(1), "x"))
    pz.set_language("fr")
    said = repr(pz.play(akari(2), "x"))
    assert "partie enregistrée" in said and "switch_game()" in said


@pytest.mark.parametrize("sort", ["challenge", "deal"])
def test_a_seeded_game_resumes_whole_under_another_generator(saves, sort, monkeypatch):
    make, move = NAMED[sort]
    move(old := make(1))
    monkeypatch.setattr("puzzlelib.support.seeds.Random", lambda seed: random.Random(f"{seed}!"))
    assert state(make(1)) == state(old)


def test_a_drill_keeps_the_positions_of_its_round(monkeypatch, cell):
    drill = cell.shows(pz.drill("akari", seed=1))
    missed = drill.position
    drill.show().next()
    monkeypatch.setattr(series, "seeded", lambda seed: random.Random("another"))
    again = cell.shows(pz.drill("akari", seed=1))
    assert again.position == drill.position and again._reviewed(1)[0].position == missed
