"""A wrong call is told what was expected, and what is plainly meant is accepted."""

import inspect
import os
import pickle
import pydoc
from collections.abc import Iterable
from itertools import count
from random import Random

import numpy
import pytest
from matplotlib.figure import Figure

import puzzlelib as pz
from puzzlelib import experiments as xp
from puzzlelib import scheduling as sc
from puzzlelib.course.exercises import question
from puzzlelib.course.labs.blocks import slide_blocks
from puzzlelib.puzzles import akari, minesweeper, nonogram
from puzzlelib.support.calls import typechecked, typechecked_on_error
from tests.arguments import sweep
from tests.arguments.sweep import AKARI, STEP, TASKS

ON_TRUST = {
    "position.place(values={(0, 1): [1]})",  # To check each value would slow every deduction.
    "position.cells_with(value=array)",
    "fillomino.Fillomino(no_rectangles=array)",
    "minesweeper.Minesweeper(mines=array)",
    "puzzlelib.Kind(title=array)",
    "puzzlelib.Kind(look=class)",
    "results.plot(unknown keyword)",  # It is matplotlib's to refuse.
}


def test_no_wrong_call_ends_in_a_raw_error(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PUZZLELIB_SAVES", "off")
    calls = [call for call in sweep.every_call() if call[0] not in ON_TRUST]
    assert len(calls) > 10_000
    if not os.environ.get("PUZZLELIB_FULL"):
        calls = Random(0).sample(calls, 3000)
    errors = {call: sweep.outcome(*parts) for call, *parts in calls}
    assert {call: error for call, error in errors.items() if sweep.is_raw(error)} == {}
    assert sum(error is None for error in errors.values()) > len(errors) / 10
    for code in ("en", "fr"):
        pz.set_language(code)
        assert all(str(error) for error in errors.values() if error)


def test_every_public_name_that_takes_arguments_is_checked():
    for label, get in sweep.targets().items():
        if (
            inspect.signature(thing := get()).parameters
            and label.partition(".")[2] not in sweep.PLAIN
        ):
            assert hasattr(thing.__init__ if isinstance(thing, type) else thing, "typechecked"), (
                label
            )


@pytest.mark.parametrize(
    ("call", "english", "french"),
    [
        (
            lambda: pz.generate("akari", "5", 5),
            "\"height\" does not fit. Expected a whole number, not the text '5'. The call is gen",
            "Il faut un nombre entier, et non le texte '5'",
        ),
        (lambda: pz.generate(5, 5, 5), 'such as "akari", not 5', "le nom d’un jeu"),
        (lambda: pz.generate("akari", 5), '"width" is missing: a whole', "Il manque l’argument"),
        (lambda: pz.hint(AKARI, tecniques=[]), 'mean "techniques"', "Vouliez-vous dire"),
        (lambda: pz.hint(AKARI, None, None, 9), r"too many.*hint\(puzzle, pos", "trop d’arguments"),
        (lambda: pz.hint(AKARI, puzzle=AKARI), "given twice", "donné deux fois"),
        (lambda: pz.solve(pz.generate), "brackets missing", "des parenthèses"),
        (lambda: pz.picture(AKARI, AKARI), "a step, not a puzzle", "une étape, et non une grille"),
        (lambda: pz.play("akari"), "pz.generate makes a puzzle", "pz.generate crée"),
        (lambda: pz.explain(AKARI, pz.position(AKARI)), "not a position", "non une position"),
        (lambda: pz.play(AKARI).undo(2), r"The call is undo\(\)", "trop d’arguments"),
        (lambda: question(3, hint="Count."), 'mean "hints"', "Vouliez-vous dire"),
        (lambda: pz.play(AKARI).mark(), '"where" is missing', "Il manque"),
        (lambda: nonogram.count("2 1", "?????"), "each item is a whole", "chaque élément"),
        (lambda: sc.gantt(TASKS, 1, 5), "a pair of whole numbers", "deux nombres entiers"),
    ],
)
def test_a_wrong_call_is_told_in_both_languages(call, english, french):
    with pytest.raises(pz.PuzzleError, match=english) as caught:
        call()
    assert isinstance(caught.value, TypeError) and isinstance(caught.value, ValueError)
    pz.set_language("fr")
    assert french in str(pickle.loads(pickle.dumps(caught.value)))


def test_a_cell_off_the_grid_is_named():
    with pytest.raises(IndexError, match=r"\(9, 9\) is outside"):
        pz.position(AKARI)[9, 9]
    with pytest.raises(KeyError, match="'r9c9' is outside"):
        pz.position(AKARI).place({"r9c9": 1})
    with pytest.raises(pz.PuzzleError, match="A cell is"):
        pz.position(AKARI)[1]


@pytest.mark.parametrize("name", ["r1c2", "l1c2", " R1C2", [0, 1], numpy.array([0, 1])])
def test_a_cell_may_be_named_wherever_it_goes(name):
    def svg(**options):
        return pz.picture(AKARI, **options)._repr_svg_()

    lit, field = pz.position(AKARI, {(0, 1)}), pz.Minefield(3, 3, {(2, 2)})
    assert svg(highlight=name) == svg(highlight=[name]) == svg(highlight=[(0, 1)]) != svg()
    assert (
        pz.play(AKARI).mark(cells=name).position == lit == pz.play(AKARI).mark(where=name).position
    )
    assert lit[name] == 1 and AKARI.neighbours(name) == AKARI.neighbours((0, 1))
    assert field.opening(name) == field.opening((0, 1))
    assert pz.minesweeper(seed=1, first_click=name).field.first_click == (0, 1)
    if isinstance(name, str):
        assert svg(labels={name: "a"}) == svg(labels={(0, 1): "a"})
        assert pz.position(AKARI, {name}) == pz.position(AKARI).place({name: 1}) == lit


def test_marks_may_list_their_cells():
    lit = pz.position(AKARI, {(0, 1), (0, 2)})
    for marks in ("r1c2, l1c3", "r1c2–r1c3", ["r1c2", (0, 2)], lit.cells_with(1)):
        assert pz.position(AKARI, marks) == lit
    narrow = pz.parse("akari\n..\n..")
    assert pz.position(narrow, [(0, 1), (1, 0)]).complete  # rows, as they always were
    for marks in ([[0, 1], [0, 2]], "r1c2-r2c3", "r1c3-r1c2"):
        with pytest.raises(pz.PuzzleError):
            pz.position(AKARI, marks)


def test_a_game_an_editor_or_a_position_stands_for_its_puzzle():
    game = pz.play(AKARI).mark(STEP.cells)
    assert pz.play(pz.editor(AKARI)).puzzle == pz.editor(game).puzzle == AKARI
    for holder in (game, game.position):
        assert pz.export(holder) == pz.export(AKARI)
        assert pz.hint(holder) == pz.hint(AKARI, holder) == pz.hint(AKARI, game.position) != STEP
        assert len(pz.check(holder)) == len(pz.check(AKARI, game)) < len(pz.check(AKARI, None))
        assert repr(pz.picture(holder)) == repr(game.position)
        assert pz.plot(holder, ax=Figure().add_subplot()).patches
    assert repr(pz.side_by_side([AKARI, game])) == repr(pz.side_by_side(AKARI, game))
    for kind in (AKARI, akari.Akari, akari.KIND):
        assert pz.generate(kind, 4, 4, seed=1) == pz.generate("akari", 4, 4, seed=1)


def test_the_flags_of_a_live_game_are_no_premises():
    game = pz.play(pz.Minefield(3, 4, {(0, 3), (2, 3)}, (0, 0)))
    before = minesweeper.forced(game.puzzle)
    assert before[1, 3] == 0
    assert minesweeper.forced(game.flag("r2c4")) == before


def test_what_is_plainly_meant_is_accepted():
    four = numpy.int64(4)
    assert pz.generate("akari", four, four, 1.0, four) == pz.generate("akari", 4, 4, 1, 4)
    assert sc.propagate(iter(TASKS), budget=numpy.int64(10**6)) == sc.propagate(TASKS)
    assert xp.mean(numpy.arange(3)) == xp.mean(n for n in range(3))
    assert xp.run(sweep.trial, seeds=range(2), version=2, progress=0).values() == [0, 1]
    assert pz.play(AKARI).mark((0, 1)).mark((0, 1), None).position == pz.position(AKARI)
    assert "half" in pz.picture(AKARI, False, labels={(0.5, 1): "half"})._repr_svg_()
    assert pz.audit(STEP.technique, puzzles=1, seed="text").passed


def test_numpy_blocks_do_not_spoil_later_calls():
    assert nonogram.count(numpy.array([3, 1]), "?" * 7) == nonogram.count([3, 1], "?" * 7) == 6


def test_one_list_may_stand_for_several_arguments():
    assert slide_blocks([3], 4).move("A", 2).answer([2, 3]).solved


def test_an_endless_iterable_is_not_waited_for():
    @typechecked
    def first(numbers: Iterable[int]):
        return next(iter(numbers))

    assert first(count(7)) == 7


def test_a_used_iterator_is_not_tried_again():
    @typechecked_on_error
    def total(numbers: list[int]):
        return sum(numbers)

    with pytest.raises(TypeError):
        total(iter([1, "a", 2]))


def test_an_error_of_the_function_itself_is_left_alone():
    for decorate in (typechecked, typechecked_on_error):
        with pytest.raises(KeyError) as caught:
            decorate(lambda key: {}[key])("a")
        assert type(caught.value) is KeyError


def test_signatures_help_and_pickling_are_kept():
    assert list(inspect.signature(pz.check).parameters) == ["puzzle", "answer"]
    assert "Every broken rule" in pydoc.render_doc(pz.check)
    for thing in (
        pz.check,
        pz.technique,
        pz.techniques,
        pz.set_language,
        nonogram.count,
        TASKS[0],
        AKARI,
    ):
        assert pickle.loads(pickle.dumps(thing)) == thing
