"""What the teacher changed in the marks. It is kept apart from them, and laid over each marking."""

import json
import math
from copy import deepcopy
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from typing import Any

from ...model import PuzzleError, Text
from ...support.files import write_whole
from .files import TEACHER
from .marks import Mark, Question, Row, left_to_mark, rounded
from .names import akin
from .owners import by_list
from .table import columns

Json = dict[str, Any]
FORMAT = 1


class Corrections:
    """`marks.json`. Under each sheet or test it has the scale, the questions that were left out,
    and for each pupil a comment and the answers that were marked by hand."""

    def __init__(self, source: Path) -> None:
        beside = source.with_name(f"{source.name}.marks.json") if source.is_file() else None
        self.path = beside or source / TEACHER / "marks.json"
        self.kept: Json = read_kept(self.path, FORMAT) or {"format": FORMAT}
        self.owners: dict[str, str] = self.kept.setdefault("owners", {})  # By file; "" is nobody.

    def save(self) -> None:
        text = json.dumps(self.kept, indent=1)
        write_whole(self.path, text.encode(), parents=True, durable=True)

    def of(self, lesson: str) -> Json:
        blank: Json = {"scale": None, "left_out": [], "pupils": []}
        found: Json = self.kept.setdefault("lessons", {}).setdefault(lesson, blank)
        return found

    def of_pupil(self, lesson: str, row: Row, rows: list[Row]) -> Json:
        """They follow a pupil to a later file, and a file to a mended name: never to a namesake."""
        others = [r for r in rows if r is not row and lesson in r.lesson and not r.superseded]
        entries: list[Json] = self.of(lesson)["pupils"]
        names, files = {r.pupil for r in others}, {r.file for r in others} - {""}
        same_file = [it for it in entries if it["file"] == row.file != ""]
        ranked = (
            [it for it in entries if (it["pupil"], it["file"]) == (row.pupil, row.file)],
            [it for it in entries if it["pupil"] == row.pupil and it["pupil"] not in names],
            [it for it in same_file if it["pupil"] not in names and akin(it["pupil"], row.pupil)],
        )
        fitting = (it for some in ranked for it in some if it["file"] not in files)
        return next(fitting, {"pupil": row.pupil, "file": row.file, "comment": "", "answers": {}})

    def change(self, lesson: str, row: Row, rows: list[Row]) -> Json:
        """That pupil's entry, which `save` will write."""
        entry = self.of_pupil(lesson, row, rows)
        if not any(entry is each for each in self.of(lesson)["pupils"]):
            self.of(lesson)["pupils"].append(entry)
        entry |= {"pupil": row.pupil, "file": row.file}
        return entry

    def named(self, rows: list[Row], listed: list[str]) -> list[Row]:
        """The rows as they were marked, each under its pupil's name."""
        rows = deepcopy(rows)
        for row in (row for row in rows if row.file in self.owners):
            row.pupil, row.superseded = (
                self.owners[row.file] or row.pupil,
                not self.owners[row.file],
            )
        came = {row.pupil for row in rows if row.results}
        rows = [row for row in rows if row.file or row.pupil not in came]
        return by_list(rows, listed) if listed else rows

    def applied(self, rows: list[Row], listed: list[str], whole: bool = False) -> list[Row]:
        """The marks as the teacher has them. With `whole`, no question is left out."""
        rows = self.named(rows, listed)
        asked, uncorrected = columns(rows), deepcopy(rows)
        for row, before in zip(rows, uncorrected):
            absent = not (row.results or row.quiet)  # They may have answered on paper.
            for question in [*row.results] or [q for q in asked if row.missing in ("", q.lesson)]:
                entry = (
                    {} if row.superseded else self.of_pupil(question.lesson, before, uncorrected)
                )
                row.comment = entry.get("comment") or row.comment
                given = entry.get("answers", {})
                if question.name in self.of(question.lesson)["left_out"] and not whole:
                    row.results.pop(question, None)
                elif question in row.results or (absent and _any_points(given)):
                    mark = row.results.get(question, Mark("not attempted"))
                    row.results[question] = _corrected(question, mark, given.get(question.name, {}))
            stale = left_to_mark(before.left)
            if stale in row.remarks:
                row.remarks.remove(stale)
                row.remarks[:0] = [left_to_mark(row.left)] * bool(row.left)
        return rows


def read_kept(path: Path, format: int) -> Json | None:
    """One of the teacher's files, if it exists. One that cannot be read is never written over."""
    try:
        kept: Json = json.loads(path.read_bytes())
        if kept["format"] <= format:
            return kept
    except FileNotFoundError:
        return None
    except (ValueError, LookupError, TypeError) as error:
        cause = Text("{file} is damaged ({error}). Mend it, or move it.", file=path, error=error)
        raise PuzzleError(cause) from None
    raise PuzzleError(Text("{file} was written by a later version of puzzlelib.", file=path))


def number(text: str, most: float) -> float | None:
    """Points as a teacher types them, with a dot or a comma. A blank is None."""
    if not text.strip():
        return None
    try:
        value = float(text.replace(",", "."))
    except ValueError:
        value = math.nan
    if not 0 <= value <= most:
        cause = Text('"{text}" is not a number from 0 to {most}.', text=text, most=rounded(most))
        raise PuzzleError(cause)
    return rounded(value)


def seen(mark: Mark) -> str:
    """What tells that an answer is no longer the one that the teacher read."""
    return sha256(ascii((mark.answer, mark.status, float(mark.credit))).encode()).hexdigest()[:12]


def _any_points(answers: Json) -> bool:
    return any(given.get("points") is not None for given in answers.values())


def _corrected(question: Question, mark: Mark, given: Json) -> Mark:
    changed = replace(mark, comment=given.get("comment", ""))
    if given.get("points") is None or not question.points:
        return changed
    credit = min(1, given["points"] / question.points)
    remark = Text("you gave this mark.")
    if given["seen"] != seen(mark):
        remark = Text("this answer has changed since you marked it: your mark is kept.")
    return replace(
        changed,
        status="right" if credit == 1 else "wrong",
        credit=credit,
        corrected=True,
        mistake=mark.mistake * (credit < 1),
        remarks=[*mark.remarks, str(remark)],
    )
