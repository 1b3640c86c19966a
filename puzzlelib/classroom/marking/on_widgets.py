"""What a pupil answered on widgets. A value is marked as if it were typed; free text never is."""

import ast
import re
from contextlib import suppress
from dataclasses import replace

from ...course import activities
from ...course.exercises.answering import ASKS, answers_in
from ...course.exercises.proofs import Proof
from ...model import Text
from .judging import LONGEST, as_mark
from .marks import BY_HAND, Mark, Question
from .papers import Cell, Paper

AROUND = re.compile(r"(?m)^(# .*|(from|import) puzzlelib.*|pz\.set_language.*)$")


def type_in(paper: Paper) -> None:
    """Put each answer in the place of the code that asks for it."""
    places = [*paper.sets, "own", paper.test.get("seed", "")[:8]]
    left = answers_in(paper.games, places)
    for name in paper.outdated.keys() & left:
        paper.outdated[name] += f"\n{name} = {left.pop(name)}"
    for index, cell in enumerate(paper.cells):
        if asks := ASKS.search(cell.source):
            name, rest = asks[1] or asks[2], AROUND.sub("", ASKS.sub("", cell.source)).strip()
            source = f"{name} = {left.pop(name, '...')}\n{rest}".strip()
            paper.cells[index] = replace(cell, source=source, exercise=name)
    paper.cells += [Cell(f"{name} = {value}", 0) for name, value in left.items()]


def of_proof(proof: Proof, written: str) -> Mark:
    """The order of the sentences earns the points. With none to order, the teacher gives them."""
    chosen, words = list[str](), written
    with suppress(SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
        value = ast.literal_eval(written or "...")
        order, text = value if proof.steps and value is not ... else (..., value)
        chosen, words = [] if order is ... else list(map(str, order)), str(text) * (text is not ...)
    mark = Mark(BY_HAND if words.strip() else "not attempted", answer=words[:LONGEST])
    if not set(chosen) <= set(map(str, proof.sentences)):  # Mended since, or in another language.
        mark.status = BY_HAND
    elif chosen:
        mark = as_mark(proof.judge([chosen, words]), mark.answer)
    lines = "\n".join(f"{rank}. {sentence}" for rank, sentence in enumerate(chosen, 1))
    if chosen:
        mark.feedback[:0] = [
            ("text", str(Text("The sentences chosen:"))),
            ("code", lines[:LONGEST]),
        ]
    if words.strip():
        mark.remarks.append(
            str(Text("the pupil also wrote in their own words: only you can judge that."))
        )
    return mark


def proofs_in_lessons(paper: Paper) -> dict[Question, Mark]:
    """Those that were begun. They earn no point."""
    found: dict[Question, Mark] = {}
    for place in paper.lessons:
        exercises = getattr(getattr(activities, place, None), "exercises", {})
        for name, written in answers_in(paper.games, [place]).items():
            if isinstance(proof := exercises.get(name), Proof):
                lesson, title = str(Text("lesson {n}", n=place[3:])), proof.then or proof.question
                question = Question(lesson, name, len(found) + 1, str(title), points=0)
                mark = of_proof(proof, written)
                found[question] = replace(mark, status=BY_HAND, credit=0, mistake="")
    return found
