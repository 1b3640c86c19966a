import textwrap
from dataclasses import replace
from pathlib import Path

import pytest

import puzzlelib as pz
from puzzlelib.game.named_games import Notebook, Slot
from tests.game.boards import LAMPS, TEE, TWINS, stroke

SAVED = """puzzlelib game 2
mode normal
title Three
start r1c2=2
move r2c2!1,3
undone r1c2=.
puzzle
fillomino
3 . .
. . .
end of save
"""


def files():
    return sorted(Path("saved-games").iterdir())


def test_the_format_is_read_and_written_back():
    grid = pz.resume(textwrap.indent("\n" + SAVED, "    "))
    assert grid.puzzle.title == "Three"
    assert (grid.position[0, 1], grid.position.notes()) == (2, {(1, 1): {1, 3}})
    assert grid.save() == SAVED
    assert grid.redo().position[0, 1] is None


def games():
    mines = pz.minesweeper(seed=2, first_click=(4, 4), counter=True).flag("r1c1").open("r2c4")
    return [
        pz.play(replace(TEE, title="Two\nlines")).mark("r1c1").mark("r2c2", 0).restart().undo(),
        pz.play(LAMPS, mode="proof").mark("r1c1").mark("r3c4", 0).hint(),
        pz.play(pz.generate("minesweeper", 5, 5, seed=1)).hint().hint().hint().hint(),
        pz.challenge(5, seed=1).mark("r1c1").mark("r2c2").mark("r3c3"),
        pz.minesweeper(seed="text").flag("r1c1"),
        mines,
        pz.play(mines.field).open("r2c4").open(min(mines.field.mines)),
    ]


def test_every_game_is_resumed_as_it_was_in_any_language():
    for grid in games():
        pz.set_language("fr")
        try:
            text = grid.save()
        finally:
            pz.set_language("en")
        again = pz.resume(text)
        assert (again.position, again.lost) == (grid.position, grid.lost)
        assert again.save() == text


def test_a_damaged_save_is_refused_or_playable():
    for text in (grid.save() for grid in games()):
        cuts = [text[:i] for i in range(0, len(text), 7)]
        for damaged in cuts + [text[:i] + "9" + text[i + 1 :] for i in range(0, len(text), 3)]:
            try:
                grid = pz.resume(damaged)
            except pz.PuzzleError:
                continue
            assert grid.view().cells


@pytest.mark.parametrize(
    ("old", "new", "line"),
    [("game 2", "game 3", 1), ("r2c2!", "r9c2!", 5), ("=2", "=two", 4), ("move", "jump", 5)],
)
def test_a_refusal_names_the_line(old, new, line):
    with pytest.raises(pz.PuzzleError) as refusal:
        pz.resume(SAVED.replace(old, new))
    assert refusal.value.line == line


def test_a_named_grid_keeps_its_moves():
    stroke(pz.play(TEE, name="tee"), 1, (0, 0))
    assert pz.play(TEE, name="tee").position[0, 0] == 1
    assert pz.play(TEE, name="other").position[0, 0] is None
    assert pz.resume(files()[0].read_text()).position[0, 0] == 1
    board = pz.minesweeper(name="mines").open("r5c5").puzzle
    assert pz.minesweeper(name="mines").puzzle == board


def test_one_name_for_two_puzzles_keeps_both():
    pz.play(TEE, name="mine").mark("r1c1")
    assert pz.play(TWINS, name="mine").mark("r1c2").position[0, 0] is None
    assert pz.play(TEE, name="mine").position.cells_with(1) == [(0, 0)]
    assert pz.play(TWINS, name="mine").position.cells_with(1) == [(0, 1)]


def test_a_name_is_never_a_path():
    pz.play(TEE, name="../é/x").mark("r1c1")
    assert list(Path().iterdir()) == [Path("saved-games")]
    assert [path.is_file() for path in files()] == [True]


def test_a_damaged_file_is_kept():
    pz.play(TEE, name="tee").mark("r1c1")
    files()[0].write_text("puzzlelib game 7\nprecious")
    grid = pz.play(TEE, name="tee")
    assert "could not be read" in str(grid._told().notice)
    grid.mark("r1c2")
    assert {path.read_text() for path in files()} == {"puzzlelib game 7\nprecious", grid.save()}


def test_two_copies_of_a_grid_do_not_overwrite_each_other():
    one, two = pz.play(TEE, name="tee"), pz.play(TEE, name="tee")
    one.mark("r1c1")
    two.mark("r1c2")
    assert {path.read_text() for path in files()} == {one.save(), two.save()}


def test_where_nothing_can_be_written_the_moves_last_and_the_player_is_told():
    Path("saved-games").write_text("a file in the folder's place")
    grid = pz.play(TEE, name="tee").mark("r1c1")
    assert "cannot be written" in str(grid._told().notice)
    assert pz.play(TEE, name="tee").position[0, 0] == 1
    Path("saved-games").unlink()
    assert not grid.mark("r1c2")._told().notice
    assert files()[0].read_text() == grid.save()


def test_a_failed_write_leaves_the_old_save(monkeypatch):
    def full_disk(path, content, write=Path.write_bytes):
        write(path, content[:9])
        raise OSError

    grid = pz.play(TEE, name="tee").mark("r1c1")
    old = grid.save()
    monkeypatch.setattr(Path, "write_bytes", full_disk)
    grid.mark("r1c2")
    assert [path.read_text() for path in files()] == [old]


def test_saving_can_be_switched_off(monkeypatch):
    pz.play(TEE, name="tee").mark("r1c1")
    monkeypatch.setenv("PUZZLELIB_SAVES", "off")
    assert pz.play(TEE, name="tee").mark("r1c2").position[0, 0] is None
    assert list(Path().iterdir()) == [Path("saved-games")]


def test_two_copies_say_which_is_current_and_keep_one_spare():
    one, two = pz.play(TEE, name="tee"), pz.play(TEE, name="tee")
    one.mark("r1c1")
    for column in range(2, 6):
        assert "now the current one" in str(two.mark(f"r1c{column}")._told().notice)
        assert "now the current one" in str(one.mark(f"r2c{column}", 0)._told().notice)
    assert sorted(path.read_text() for path in files()) == sorted([one.save(), two.save()])
    assert not one.mark("r3c1", 0)._told().notice


def test_a_challenge_is_kept_with_its_errors_and_its_new_grid():
    game = pz.challenge(5, seed=1, name="edel").new_grid()
    game.mark(pz.solve(game.puzzle).solutions[0].cells_with(0)[0])
    again = pz.challenge(5, seed=1, name="edel")
    assert (again.save(), again.errors) == (game.save(), 1)
    assert str(again.new_grid().puzzle) != str(game.puzzle)


@pytest.mark.parametrize("kind", ["nonogram", "akari"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_drawing_comes_back_with_its_undo(kind, encoding):
    drawn = pz.editor(kind, 3, name="mine").set("r1c1 r2c2", "#").text
    files()[0].write_text(files()[0].read_text(), encoding, newline="\r\n")
    assert pz.editor(kind, 3, name="mine").text == drawn
    assert pz.editor(kind, 3, name="mine").restart().text == pz.editor(kind, 3).text
    assert pz.editor(kind, 3, name="mine").undo().text == drawn


@pytest.mark.parametrize("kind", ["nonogram", "akari", "fillomino", "minesweeper"])
def test_an_editor_plays_its_latest_puzzle(kind):
    editor = pz.editor(pz.generate(kind, 5, 5, seed=1), name="mine")
    text = editor.text
    assert editor.handle({"type": "button", "name": "play"}).board.text == (
        pz.play(editor.puzzle).view().board.text
    )
    assert str(editor.handle({"type": "button", "name": "hint"}).heading) == "Where to look"
    assert str(editor.handle({"type": "button", "name": "edit"}).badge) == "Editor"
    assert editor.text == text


def test_a_notebook_takes_over_from_the_folder(monkeypatch):
    old = pz.play(TEE, name="tee").mark("r1c1").save()
    sent = {}
    monkeypatch.setattr(Slot, "notebook", Notebook({}, sent.__setitem__))
    grid = pz.play(TEE, name="tee")
    assert list(sent.values()) == [old]
    grid.mark("r1c2")
    assert list(sent.values()) == [grid.save()] == [pz.play(TEE, name="tee").save()]
    assert [path.read_text() for path in files()] == [old]


@pytest.mark.parametrize("technique", ["lit-cell", None])
def test_a_drill_goes_on_where_it_was_left(cell, technique):
    drill = cell.shows(pz.drill("akari", technique)).show().next().next()
    again = cell.shows(pz.drill("akari", technique))
    assert (again.position, again.answered) == (drill.position, 1)
    seen = [again.next().position for _ in range(15)]
    again = cell.shows(pz.drill("akari", technique))
    assert again.position == seen[-1] and again.next().position not in seen


def test_moves_are_counted_afresh_after_a_restart():
    grid = pz.play(TEE, name="tee").mark("r1c1").mark("r1c2").restart().mark("r1c3").mark("r2c1")
    for each in (grid, pz.play(TEE, name="tee")):
        assert "is move 2," in repr(each.hint())
