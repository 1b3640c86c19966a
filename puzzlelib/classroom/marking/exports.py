"""The marks of one sheet or test, as they leave: for Moodle, for Pronote, and for each pupil.

A mark that is not final is never written: its pupil is left out, and `Final.why` says why.
"""

import io
from collections.abc import Sequence
from dataclasses import dataclass, replace
from zipfile import ZIP_DEFLATED, ZipFile

from ...model import Plural, PuzzleError, Text, joined, language
from ...support.spreadsheet import Identifier, as_csv
from ..assigning.class_list import IDENTIFIERS, Listed, file_names
from ..templating import render
from .marks import Question, Row, rounded
from .report import ShownPaper
from .table import earned


@dataclass
class Final:
    pupil: Listed
    row: Row | None = None
    mark: float | None = None
    out_of: float = 0
    why: Text | str = ""  # there is no mark


def of_lesson(rows: Sequence[Row], lesson: str) -> list[Row]:
    """The rows that bear on one sheet or test, with its questions alone."""
    cut = (
        replace(row, results={q: m for q, m in row.results.items() if q.lesson == lesson})
        for row in rows
        if not row.quiet and (not row.lesson or lesson in row.lesson)
    )
    return list(cut)


def finals(
    rows: Sequence[Row], listed: Sequence[Listed], scale: float | None, sitting: Sequence[str] = ()
) -> list[Final]:
    """In the order of the class list. With no list, each paper is a pupil's."""
    counted = [row for row in rows if row.results and not row.superseded]
    if not listed:
        return [_final(Listed(row.pupil, {}), [row], scale) for row in counted]
    return [
        Final(pupil, why=Text("the test is still open"))
        if pupil.name in sitting
        else _final(pupil, [row for row in counted if row.pupil == pupil.name], scale)
        for pupil in listed
    ]


def _final(pupil: Listed, rows: list[Row], scale: float | None) -> Final:
    if not rows:
        return Final(pupil, why=Text("no paper, or none that could be marked"))
    if len(rows) > 1:
        return Final(pupil, why=Text("several papers bear this name: choose the one that counts"))
    [row] = rows
    if row.left or not row.out_of:
        why = Plural("{n} answer is left to mark", "{n} answers are left to mark", row.left)
        return Final(pupil, row, why=why if row.left else Text("no score"))
    earned = sum(question.points * mark.credit for question, mark in row.results.items())
    out_of = scale or row.out_of
    return Final(pupil, row, rounded(earned * out_of / row.out_of), out_of)


def identifier(listed: Sequence[Listed]) -> str:
    """The column by which Moodle is to know the pupils: the fullest. It never goes by name."""
    fullest = max(IDENTIFIERS, key=lambda title: sum(title in p.identifiers for p in listed))
    return fullest if any(pupil.identifiers for pupil in listed) else ""


def moodle(marks: Sequence[Final], lesson: str) -> bytes:
    """For "Import grades". It stops at a pupil whom it cannot find, and a blank erases a mark."""
    if not (title := identifier([each.pupil for each in marks])):
        raise PuzzleError(no_identifier())
    lines = [
        [Identifier(each.pupil.identifiers[title]), each.pupil.name, each.mark, _comments(each.row)]
        for each in marks
        if each.row and each.mark is not None and title in each.pupil.identifiers
    ]
    most = max((each.out_of for each in marks), default=0)
    return as_csv([[title, "Name", f"{lesson} / {most}", "Feedback"], *lines], ",")


def _comments(row: Row) -> str:
    own = (f"({q.number}) {mark.comment}" for q, mark in row.results.items() if mark.comment)
    return " ".join([row.comment, *own]).strip()


def whole_table(marks: Sequence[Final], questions: Sequence[Question]) -> bytes:
    """For a spreadsheet: each pupil's mark, their points and the comments."""
    titles = [q.title if q.title[:1].isdigit() else f"{q.number}. {q.title}" for q in questions]
    lines: list[list[object]] = [
        [Text("pupil"), Text("mark"), Text("out of"), *titles, Text("remark")]
    ]
    for each in marks:
        row = each.row or Row("", "")
        points = [earned(q, row.results[q]) if q in row.results else "" for q in questions]
        said = joined(each.why, _comments(row))
        lines.append([each.pupil.name, each.mark, each.out_of or "", *points, said])
    return as_csv(lines, ";" if language() == "fr" else ",")


def no_identifier() -> Text:
    return Text(
        "Moodle never finds a pupil by name. Start again with a class list that has a column "
        "called Email, ID number or Username: your marks are kept."
    )


def pronote(marks: Sequence[Final]) -> str:
    """A line for each pupil, which is blank where there is no mark."""
    return "".join(f"{'' if m.mark is None else m.mark}\n".replace(".", ",") for m in marks)


def feedback(marks: Sequence[Final], title: str) -> bytes:
    """A page for each pupil, to print. The remarks are for the teacher, and are not on it."""
    sheets = [(m, ShownPaper("", m.row)) for m in marks if m.row and not m.row.left]
    return render("feedback.html.j2", sheets=sheets, title=title).encode(errors="replace")


def feedback_files(marks: Sequence[Final], title: str) -> bytes:
    """The same as a zip, with a file for each pupil."""
    marks = [each for each in marks if each.row and not each.row.left]
    with ZipFile(content := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, each in zip(file_names([m.pupil.name for m in marks], "feedback"), marks):
            archive.writestr(f"{name.removesuffix('.ipynb')}.html", feedback([each], title))
    return content.getvalue()
