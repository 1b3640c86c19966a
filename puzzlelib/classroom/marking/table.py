"""The marks as a spreadsheet expects them: a row for each file, a column for each exercise."""

import re
from collections.abc import Sequence
from typing import Any

from ...model import Text, language
from ...support.spreadsheet import as_csv
from .marks import BY_HAND, WORDS, Mark, Question, Row, rounded


def columns(rows: Sequence[Row]) -> list[Question]:
    questions = dict.fromkeys(question for row in rows for question in row.results)
    return sorted(questions, key=lambda question: question.lesson)


def earned(question: Question, mark: Mark) -> Text | float:
    return WORDS[BY_HAND] if mark.status == BY_HAND else rounded(question.points * mark.credit)


def outcome(question: Question, mark: Mark) -> Text | float:
    """A word, or the points if only some were earned."""
    return earned(question, mark) if 0 < mark.credit < 1 else WORDS[mark.status]


def table(rows: Sequence[Row], is_test: bool = False) -> bytes:
    questions, said = columns(rows), earned if is_test else outcome
    several = len({question.lesson for question in questions}) > 1
    head = [
        Text("pupil"),
        Text("file"),
        Text("test") if is_test else Text("lesson"),
        Text("score"),
        Text("out of"),
        Text("remark"),
    ]
    lines: list[list[Any]] = [
        [*head, *(f"{q.lesson} " * several + f"{q.number}. {q.name}" for q in questions)]
    ]
    for row in (row for row in rows if not row.quiet):
        marks = [said(q, row.results[q]) if q in row.results else "" for q in questions]
        # The file may be opened with the other separator, which must not start a cell in a name,
        about = [re.sub(r"[\x00-\x1f,;]", " ", name) for name in (row.pupil, row.file)]
        # nor a formula in a remark that quotes one.
        remark = re.sub(r"[\x00-\x1f]|[,;](?=[\s\"]*[=+\-@])", " ", row.problem)
        score = [row.score, row.out_of] if row.out_of else ["", ""]
        lines.append([*about, row.lesson, *score, remark, *marks])
    return as_csv(lines, ";" if language() == "fr" else ",")
