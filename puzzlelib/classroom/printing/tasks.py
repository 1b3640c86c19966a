"""In the kernel: each live thing becomes a task for a pencil, whose answer travels beside it."""

from __future__ import annotations

import json
import math
from collections.abc import Iterable
from fractions import Fraction
from functools import singledispatch
from itertools import islice
from typing import Any

from IPython.core.getipython import get_ipython
from IPython.display import display

from ...api import generate, solutions, solve
from ...course.activities.prediction import Asking
from ...course.drills.series import Drill
from ...course.exercises import Exercise
from ...course.exercises.answering import Answering
from ...course.exercises.coding import CodeExercise
from ...course.exercises.grids import Grid
from ...course.exercises.listing import in_language
from ...course.exercises.progress import Progress
from ...course.exercises.proofs import OWN_WORDS, Proof, Proving, drawing_of, refuted
from ...display.editor.base import Editor
from ...display.minesweeper import MinePlay
from ...display.picture import credit, picture
from ...display.widgets.controller import Controller
from ...display.widgets.game_controller import GameController
from ...display.widgets.view import NO_BOARD, View
from ...engine import Explanation
from ...game.named_games import Notebook, Slot
from ...model import Position, Puzzle, Text, joined, kind_of, language, set_language
from ...scheduling.sliders import LiveChart
from ...shapes import Drawing
from ...support.markup import Html, sentence, tag
from ..sheets.paper import clean_board

MIME = "application/vnd.puzzlelib.task+json"
SOLVED = "solved-grid"  # the class of such a figure
MOST_SOLUTIONS = 6
DRILLED = 3  # positions of a drill
REPLAYED = 3  # steps of an explanation, before its hardest
SMALL_GAME = 81  # cells: a larger live game has no still board to stand in for it
Task = tuple[str, str]  # the HTML for the pupil, and that for the key
_ruled: set[str] = set()  # the puzzles whose rules are on the page already


def start(code: str, games: str) -> None:
    """From now on, the kernel shows tasks. `games` are the moves that the notebook holds."""
    set_language(code)
    Slot.notebook = Notebook(json.loads(games), lambda key, text: None)
    shell: Any = get_ipython()
    for sort in task.registry.keys() - {object}:
        shell.display_formatter.ipython_display_formatter.for_type(sort, lambda x: _show(*task(x)))


def _show(asked: str, answer: str, blank: bool = False) -> None:
    display({MIME: {"asked": asked, "answer": answer, "blank": blank}}, raw=True)


def exercise(item: Exercise, typed: str | None, place: str = "") -> None:
    """Room to answer, unless an answer is `typed`; and the model answer, with the hints."""
    if isinstance(item, Proof):
        return _show(*task(item.ask(place)), blank=True)
    start, model = (
        in_language(source, language()) for source in (item.blank_source(), item.solution_source())
    )
    if isinstance(item, Grid):  # The grid above is the room, and has its own answer.
        kind, answer = kind_of(item.puzzle), ""
        asked = _said(kind.how_to_play, style="aside") * (kind.name not in _ruled)
        _ruled.add(kind.name)
    elif isinstance(item, CodeExercise):
        missing = len(set(model.splitlines()) - set(start.splitlines()))
        asked, answer = tag("pre", start) + room(min(missing + 2, 16)), tag("pre", model)
    else:
        form, value = (text.partition("=")[2].strip().strip('"\n') for text in (start, model))
        asked = tag("pre", form) * bool(form.strip(".")) + room(value.count("\n") + 2)
        if typed is None and item.widget_form:
            asked = task(item.ask(place))[0]
        drawings = [part for part in item.judge(item.model()).parts if isinstance(part, Drawing)]
        answer = tag("pre", _quotient(item.model()) or value) + _figures(*drawings)
    hints = [Text("Hint {n}: {hint}", n=n, hint=hint) for n, hint in enumerate(item.hints, 1)]
    blank = typed is None or typed.strip() in ("", start)
    _show(asked * blank, answer + _said(item.why) + _said(*hints, style="aside"), blank)


def _quotient(value: object) -> str:
    """3/11 is easier to mark than 0.2727272727272727."""
    if not isinstance(value, float) or not math.isfinite(value):
        return ""
    near = Fraction(value).limit_denominator(1000)
    return f"{near} ≈ {value:.4g}" if float(near) == value and len(str(value)) > 8 else ""


@singledispatch
def task(thing: object) -> Task:
    raise NotImplementedError


@task.register
def _progress(_: Progress) -> Task:
    return "", ""


@task.register
def _chart(chart: LiveChart) -> Task:
    return _figures(chart.drawing()), ""


@task.register
def _lab(lab: Controller) -> Task:
    """Its goal is in its heading. Its message tells of the mouse."""
    view = lab.view()
    return _said(view.heading, style="ask") + _figures(view.board, view.aside) + room(2), ""


@task.register
def _editor(editor: Editor) -> Task:
    return _figures(editor.view().board), ""


@task.register
def _grid(grid: GameController) -> Task:  # type: ignore[type-arg]
    asked = _figures(clean_board(grid.position)) + _said(credit(grid.puzzle), style="aside")
    return asked, _solutions(grid.puzzle)


@task.register
def _minefield(game: MinePlay) -> Task:
    """Paper opens no cell, so a still board stands in for a game that has not begun."""
    if game.field:
        return _figures(clean_board(game.position)), ""
    if len(game.puzzle.cells) > SMALL_GAME:
        return _said(Text("This game is played on a screen."), style="aside"), ""
    puzzle = generate("minesweeper", game.puzzle.height, game.puzzle.width, level=1, seed=1)
    return _figures(clean_board(Position.start(puzzle))), _solutions(puzzle)


def _solutions(puzzle: Puzzle) -> str:
    verdict = solve(puzzle)
    found, remark = list(verdict.solutions), "" if verdict.status == "unique" else repr(verdict)
    if len(found) > 1:
        found = list(islice(solutions(puzzle), MOST_SOLUTIONS + 1))
        if len(found) <= MOST_SOLUTIONS:
            remark = str(Text("It has {n} solutions.", n=len(found)))
    return _said(remark) + _figures(*map(clean_board, found[:MOST_SOLUTIONS]), style=SOLVED)


@task.register
def _replay(explanation: Explanation) -> Task:
    steps, positions = explanation.steps, list(explanation.positions())
    hardest = [i for i, step in enumerate(steps) if step.technique.level == explanation.level]
    shown = [
        _figure(
            picture(positions[i], steps[i], caption=""),
            Text("Step {n}. {step}", n=i + 1, step=repr(steps[i]).partition("\n")[0]),
        )
        for i in sorted({*range(len(steps))[:REPLAYED], *hardest[:1]})
    ]
    return _row(shown), _said(repr(explanation)) + _figures(
        clean_board(positions[-1]), style=SOLVED
    )


@task.register
def _drill(drill: Drill) -> Task:
    asked, answers, first = [], [], drill.next().view() if drill.answered else drill.view()
    for _ in range(DRILLED):
        view = drill.view()
        asked.append(_figure(view.board, "…" * 12 * bool(view.choices)))
        view = drill.show().view()
        answers.append(_figure(view.board, *view.message))
        drill.next()
    if first.choices:
        ask = Text("Which technique settles the marked cells of each grid?")
        among = _said(" · ".join(str(choice.label) for choice in first.choices))
    else:
        ask = Text(
            "{technique}: on each grid, make one move that this technique justifies.",
            technique=first.heading,
        )
        among = ""
    return _said(ask, style="ask") + among + _row(asked), _row(answers)


@task.register
def _prediction(asking: Asking) -> Task:
    prediction, form = asking.prediction, asking.form
    said = asking.committed and Text("You said: {given}.", given=prediction.worded(asking.given))
    question = str(prediction.question)
    asked = _said(Text("Predict: {question}", question=question), style="ask")
    asked += _said(*(f"☐ {option}" for option in prediction.options), style="option")
    asked += _figures(form.shown(form.blank(), asking.asked()).board)
    truth = Text("The answer: {truth}.", truth=prediction.worded(prediction.truth))
    answer = _said(question, style="aside") + _said(truth, style="ask") + _said(*prediction.why)
    marked = asking.marked(prediction.truth).board if prediction.sort == "cells" else None
    answer += _figures(marked, drawing_of(prediction.reveal))
    return asked + (_said(said) or room(1)), answer


@task.register
def _form(answering: Answering) -> Task:
    """The form as the pupil left it. A grid whose size is free needs only room."""
    form = answering.form
    view, is_blank = form.shown(answering.entry, View(NO_BOARD)), not answering.written
    if is_blank and getattr(getattr(form, "second", form), "largest", None):
        return room(5), ""
    options = [
        f"{'☐☒'[each.pressed]} {each.label}" for each in view.options if each.pressed is not None
    ]
    asked = _figures(view.board) + _said(*options, style="option")
    for field in view.fields:
        asked += _said(field.label, style="aside") * (len(view.fields) + len(options) > 1)
        asked += tag("pre", field.text) if field.text else room(4 if field.sort == "lines" else 1)
    return asked, ""


@task.register
def _proof(proving: Proving) -> Task:
    proof = proving.exercise
    chosen = proving.entry[0] if proof.steps else []
    ranks = {index: f"{rank}." for rank, index in enumerate(chosen, 1)}
    sentences = [f"{ranks.get(i, '☐')} {words}" for i, words in enumerate(proof.sentences)]
    asked = _said(proof.question, style="ask") + _figures(drawing_of(proof.shown))
    if sentences:
        asked += _said(joined(Text("Number these sentences in order."), proof.how_many_false()))
    asked += _said(*sentences, style="option") + _said(proof.then or OWN_WORDS, style="ask")
    answer = _said(proof.question, style="aside")
    answer += _said(*(f"{rank}. {words}" for rank, words in enumerate(proof.true, 1)))
    answer += _said(*(part for wrong in proof.mistakes for part in refuted(*wrong)), style="aside")
    answer += _said(proof.then, style="aside") + _said(proof.in_words, proof.why)
    return asked + (tag("pre", proving.own_words) if proving.own_words else room(4)), answer


def _said(*paragraphs: object, style: str = "") -> str:
    return "".join(tag("p", sentence(p), class_=style) for p in paragraphs if p and str(p))


def room(lines: int) -> str:
    return tag("div", Html("<hr>" * lines), class_="room")


def _figure(drawing: Drawing, *caption: object) -> Html:
    return tag("figure", Html(drawing._repr_svg_()), Html(_said(*caption)))


def _row(figures: Iterable[Html]) -> str:
    return tag("div", *figures, class_="figures row")


def _figures(*drawings: Drawing | None, style: str = "") -> str:
    figures = [_figure(drawing) for drawing in drawings if drawing and drawing.width]
    return tag("div", *figures, class_=f"figures {style}") if figures else ""
