"""Every exercise that is not about code is answered on a widget, and so is every proof."""

import json
import os
from fractions import Fraction
from itertools import permutations
from random import Random

import pytest

import puzzlelib as pz
from authoring.sources import LANGUAGES, sources
from puzzlelib.course import activities
from puzzlelib.course.exercises import Answering, Cells, load, proof, question, set_names
from puzzlelib.course.exercises.coding import CodeExercise
from puzzlelib.course.exercises.grids import Grid
from puzzlelib.course.exercises.proofs import Proof
from puzzlelib.display.widgets.widget import as_json
from puzzlelib.game.named_games import Notebook, Slot
from tests.exercises.forms import give, press, write
from tests.game.widgets import random_event

FULL = bool(os.environ.get("PUZZLELIB_FULL"))
ON_FORMS = {
    f"{lesson}-{name}": exercise
    for lesson in set_names()
    for name, exercise in load(lesson).exercises.items()
    if not isinstance(exercise, CodeExercise | Grid)
}
PROOFS = {
    f"{source.number}-{name}": exercise
    for source in sources()
    if source.number and not source.is_sheet
    for name, exercise in getattr(activities, f"act{source.number}").exercises.items()
    if isinstance(exercise, Proof)
}


@pytest.fixture(autouse=True)
def games(monkeypatch):
    monkeypatch.setattr(Slot, "notebook", Notebook({}, lambda key, text: None))
    return Slot.notebook.games


@pytest.mark.parametrize("source", [s for s in sources() if s.is_sheet], ids=str)
def test_only_code_is_answered_in_code(source):
    cells = json.loads(source.target("exercises", "en").read_bytes())["cells"]
    for cell in (cell for cell in cells if "exercise" in cell["metadata"]):
        name, about = cell["metadata"]["exercise"], cell["metadata"]
        on_widget = cell["source"] == [f"ex.{name}.ask()"] and "folded" in about["tags"]
        assert on_widget != isinstance(load(f"lesson{source.number}").exercises[name], CodeExercise)


@pytest.mark.parametrize("key", ON_FORMS)
def test_the_model_is_given_by_events_and_comes_back(key):
    exercise = ON_FORMS[key]
    widget = exercise.ask()
    assert not widget.view().buttons[0].enabled
    assert press(give(widget, exercise.model()), "check").tone == "good"
    exercise.status = None
    assert exercise.ask().view().tone == "good" and exercise.status == "right"


@pytest.mark.parametrize("key", ON_FORMS)
def test_nothing_that_a_form_gives_is_unread_or_fails(key):
    widget, rng = ON_FORMS[key].ask(), Random(key)
    for _ in range(200 if FULL else 8):
        view = widget.handle(random_event(as_json(widget.view(), 0), rng))
        assert view.tone != "bad" and not widget.feedback.unread, view.message


def test_the_solution_comes_after_the_last_hint_and_a_change_takes_the_verdict_back():
    exercise = question(6, hints=["First.", "Second."], why="Because.")
    widget = exercise.ask()
    for _ in exercise.hints:
        assert "Because." not in repr(widget)
        press(widget, "hint")
    assert "Second." in repr(widget) and "6" not in repr(widget)
    assert "Because." in press(widget, "hint").message and "6" in repr(widget)
    press(give(widget, 6), "check")
    assert write(widget, 0, "7").tone != "good" and exercise.status == "not attempted"


@pytest.mark.parametrize(
    ("model", "taken", "refused"),
    [
        (6, ["6", " 6 placements", "6,0", "12/2", "six"], ["2+4=6", "6 or 7", "many", "3!"]),
        (1500, ["1 500", "1,500", "1.5e3"], ["1 5"]),
        (-0.75, ["-3/4", "−0,75", "-75 %"], ["3/0", "-"]),
        ([2, 3, 1], ["2, 3, 1", "2 3 et 1", "[2,3,1]", "231"], ["none", "1+1, 3, 1"]),
        ({(0, 1), (2, 2)}, ["r3c3 r1c2", "(0, 1), (2, 2)", "0, 1, 2, 2"], ["the corner"]),
        ([(0, 7, 2)], ["(0, 7, 2)", "0 7 2"], ["?"]),
        (set(), ["[]"], ["nothing"]),
        ("forcé", ["Force."], []),
        ({"A": 1, "B": 3}, ["b = 3, a = 1", "1, 3"], []),
    ],
)
def test_a_box_takes_what_its_type_reads_and_says_so_at_once(model, taken, refused):
    widget = question(model).ask()
    for text in taken:
        assert not write(widget, 0, text).fields[0].refused
        assert press(widget, "check").tone == "good", text
    for text in refused:
        view = write(widget, 0, text)
        assert view.fields[0].refused and not view.buttons[0].enabled, text


@pytest.mark.parametrize(
    "models",
    [
        [3, -12345, 0],
        [0.5, Fraction(22, 7), -1e-12],
        [True, False],
        ["A", "BCH", {"A", "D"}],
        ["forced", "two words"],
        [[1], [5, 4, 3, 2], {2, 3}, (7, 7), []],
        [{(0, 1)}, [(5, 5), (2, 2), (0, 0)]],
        [{"A": 1}, {"B": 2, "C": 3}],
    ],
)
def test_a_teachers_form_tells_only_the_type_and_gives_no_verdict(models):
    assert len({repr(question(model).widget_form) for model in models}) == 1
    views = set()
    for index, model in enumerate(models):
        exercise = question(model)
        widget = give(Answering("test", f"q{index}", exercise.widget_form), model)
        assert exercise.judge(eval(widget.written))
        views.add((widget.view().tone, str(widget.view().message), len(widget.view().buttons)))
    assert len(views) == 1


def test_a_form_that_cannot_give_the_answer_is_found_out():
    puzzle = pz.parse("akari\n2.\n..")
    assert question({(0, 1), (1, 0)}, form=Cells(puzzle)).is_answerable()
    assert not question(3, form=Cells(puzzle)).is_answerable()


def test_only_the_right_orders_of_a_proof_pass():
    exercise = proof(["a", ("b", "c"), "d"], wrong=[("e", "Never.")])
    tried = (order for n in range(6) for order in permutations("abcde", n))
    assert {"".join(o) for o in tried if exercise.judge([o, ""])} == {"abcd", "acbd"}
    assert "Never." in repr(exercise.judge([["a", "e"], ""]))
    for n in range(50):
        assert proof([f"a{n}", "b"]).sentences == ["b", f"a{n}"]


@pytest.mark.parametrize("key", PROOFS)
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_proof_is_ordered_then_written_then_set_beside_its_model(key, language):
    pz.set_language(language)
    exercise, mine = PROOFS[key], "<b>Mine</b>\n=1+1"
    widget, false = exercise.ask(), str(exercise.sentences.index(exercise.mistakes[0][0]))
    give(widget, exercise.model()[0], widget.form.first)
    press(widget, false)
    assert press(widget, "next").tone == press(widget, "next").tone == "warn"
    press(widget, false)
    assert press(widget, "next").tone == "good"
    assert not press(widget, "next").options and str(exercise.in_words) not in repr(widget)
    write(widget, 0, mine)
    press(widget, "next")
    widget.handle({"type": "write", "field": 0, "text": "Copied from the model."})
    assert [field.text for field in exercise.ask().view().fields] == [mine, str(exercise.in_words)]
