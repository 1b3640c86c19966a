"""In every lesson the pupil predicts, and from 01 on writes the heart of the algorithm."""

import re

import nbformat
import pytest

import puzzlelib as pz
from authoring.sources import LANGUAGES, sources
from puzzlelib.classroom.printing.slides import core_end
from puzzlelib.course import activities
from tests.authoring.taught import TAUGHT
from tests.sheets.test_print import SCREEN_TALK

LESSONS = [s for s in sources() if s.number in TAUGHT and s.number != "15" and not s.is_sheet]
each_lesson = pytest.mark.parametrize("source", LESSONS, ids=str)


def tagged(source, tag, language="en"):
    cells = nbformat.read(source.target("notebooks", language), 4).cells
    found = [cell for cell in cells if tag in cell.metadata.get("tags", [])]
    return [(cell, re.search(r"^do\.(\w+)", cell.source, re.M)[1]) for cell in found]


def known(source):
    return getattr(activities, f"act{source.number}")


@each_lesson
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_prediction_tells_nothing_before_it_is_answered(source, language):
    pz.set_language(language)
    asked = tagged(source, "predict", language)
    assert len(asked) >= 2
    for cell, name in asked:
        prediction = getattr(known(source), name)
        why, [output] = str(prediction.why[0]), cell.outputs
        assert "<details>" in output.data["text/html"] and why not in output.data["text/plain"]
        assert not SCREEN_TALK.search(str(prediction.question))  # It is printed as it is.
        asking = prediction.ask()
        assert why not in repr(asking)
        if prediction.sort == "cells":
            for chosen in prediction.truth:
                asking.handle({"type": "stroke", "cells": [chosen], "tool": "choose"})
        elif prediction.sort == "number":
            asking.handle({"type": "write", "field": 0, "text": str(prediction.truth)})
        button = str(prediction.truth) if prediction.options else "commit"
        button = "none" if prediction.truth == [] else button
        view = asking.handle({"type": "button", "name": button})
        assert view.tone == "good" and why in map(str, view.message)


@pytest.mark.parametrize(
    "source", [s for s in sources() if s.number in TAUGHT and not s.is_sheet], ids=str
)
def test_each_core_asks_for_one_proof_in_words(source):
    cells = nbformat.read(source.target("notebooks", "en"), 4).cells
    [name] = [name for cell, name in tagged(source, "proof") if cell in cells[: core_end(cells)[0]]]
    proof = getattr(known(source), name)
    assert len(proof.true) >= 3 and len(proof.mistakes) == 1 and str(proof.question)
    assert not SCREEN_TALK.search(
        " ".join(map(str, [proof.question, proof.then, *proof.sentences]))
    )


@each_lesson
def test_no_question_is_left_in_prose_with_its_answer_below(source):
    assert not re.search(r"\*\*(Predict|Prévoyez)", source.path.read_text("utf-8"))


@pytest.mark.parametrize("source", LESSONS[1:], ids=str)
def test_your_turn_is_checked_and_later_cells_call_it_only_through_do(source):
    turns = tagged(source, "your-turn")
    assert turns
    for cell, name in turns:
        exercise = known(source).exercises[name]
        assert cell.outputs[-1].data["text/plain"].startswith("○") and exercise.hints
        assert exercise.check(exercise.model()).status == "right"
        assert {exercise.check(wrong).status for wrong, _ in exercise.mistakes} == {"wrong"}
        others = source.notebook("notebooks", "en").cells
        code = [c.source for c in others if c.cell_type == "code" and c.source != cell.source]
        assert not re.search(rf"(?<![.\w]){name}\(", "\n".join(code))


def test_an_answer_cannot_be_changed():
    asking = activities.number(pz.model.Text("How many?"), 3, pz.model.Text("Count.")).ask()
    assert not asking.answer(2).answer(3).right
