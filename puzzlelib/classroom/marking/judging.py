"""One exercise's mark, from the pupil's answer itself."""

import ast
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from ...course.exercises import Exercise, Feedback
from ...course.exercises.feedback import Code, Part
from ...course.exercises.grids import Grid
from ...course.exercises.listing import in_language
from ...course.exercises.values import brief
from ...display.games import resume
from ...display.picture import picture
from ...model import PuzzleError, Text
from ...shapes import Drawing
from ..sandbox.serving import said
from .attempts import MISSING, Attempt
from .marks import BY_HAND, Mark
from .stand_ins import StandIn, borrowed

LONGEST = 5000  # Characters of an answer, in the report.
MOST_OTHERS = 3  # Attempts that are looked at after a wrong one, for a remark.


def judged(exercise: Exercise, attempts: Sequence[Attempt], games: Sequence[str]) -> Mark:
    """The first attempt that is not blank counts. A grid that was solved by playing is right."""
    played = list(_played(exercise, games))
    for game in played:
        if game.solved and (feedback := exercise.judge(game.position)):
            return as_mark(feedback)
    given = [a for a in attempts if a.value is not MISSING and not _is_blank(exercise, a)]
    if given:
        return _of_attempts(exercise, given)
    if failed := next((attempt for attempt in attempts if attempt.error), None):
        return Mark(None, 0, failed.cell.source[:LONGEST], [("text", failed.error)], failed.error)
    if begun := [game for game in played if game.position.rows != _start(game)]:
        unfinished = Text("The grid was begun, and not finished.")
        return as_mark(Feedback("not attempted", unfinished, picture(begun[0].position)))
    return Mark("not attempted" if attempts else None)


def as_mark(feedback: Feedback, answer: str = "") -> Mark:
    """What a check said, as plain data."""
    if feedback.unread:
        why = Text("this is not in the expected form, and may still be right.")
        return Mark(BY_HAND, answer=answer, remarks=[str(why)])
    parts = [_plain(part) for part in feedback.parts]
    mark = Mark(feedback.status, getattr(feedback, "credit", float(bool(feedback))), answer, parts)
    mark.remarks = list(map(str, feedback.doubts))
    if feedback.status == "wrong":
        mark.mistake = next((text for sort, text in parts if sort == "text"), "")
    return mark


def _plain(part: Part) -> tuple[str, str]:
    if isinstance(part, Drawing):
        return "svg", part._repr_svg_()
    return "code" if isinstance(part, Code) else "text", str(part)


def _of_attempts(exercise: Exercise, given: Sequence[Attempt]) -> Mark:
    first = given[0]
    mark = as_mark(_feedback(exercise, first), _as_written(exercise, first))
    if mark.status == "wrong":
        mark.mistake = _mistake(first, mark)
        others = {a.cell: a for a in given[::-1] if a.cell != first.cell and not a.unnamed}
        right = (a for a in list(others.values())[-MOST_OTHERS:] if _feedback(exercise, a))
        if other := next(right, None):
            remark = Text(
                "cell {n} holds a right answer, but it is not the one that counts.",
                n=other.cell.number,
            )
            mark.remarks.append(str(remark))
    elif mark.status == BY_HAND:
        return mark
    elif first.unnamed:
        mark.remarks.append(str(Text("the answer was given straight to the check.")))
    elif _is_published(exercise, first.statement):
        mark.remarks.append(str(Text("this is the published solution, word for word.")))
    return mark


def _feedback(exercise: Exercise, attempt: Attempt) -> Feedback:
    if isinstance(attempt.value, StandIn | Exercise):
        return Feedback("wrong", borrowed())
    with attempt.as_it_was():
        try:
            return exercise.judge(attempt.value)
        except Exception as error:
            unusable = Text("I could not use your answer: {error}", error=said(error))
            return Feedback("wrong", unusable)


def _is_blank(exercise: Exercise, attempt: Attempt) -> bool:
    with attempt.as_it_was(), suppress(Exception):
        return not isinstance(attempt.value, StandIn) and exercise.is_blank(attempt.value)
    return False


def _as_written(exercise: Exercise, attempt: Attempt) -> str:
    lines = attempt.cell.source.splitlines()
    check = f".{exercise.name}.check({exercise.name})"
    return "\n".join(line for line in lines if not line.endswith(check)).strip()[:LONGEST]


def _mistake(attempt: Attempt, mark: Mark) -> str:
    """A short answer speaks for itself. Code is known by what the check says of it."""
    with suppress(Exception):
        text = "" if callable(attempt.value) else brief(attempt.value).replace("`", "'")
        if 0 < len(text) < 60 and "\n" not in text:
            return f"`{text}` {mark.mistake}".strip()
    if mark.mistake == str(Text("Here is the smallest test that fails:")):
        failing = next(text for sort, text in mark.feedback if sort == "code")
        return str(Text("It fails on `{call}`.", call=" ".join(failing.split("\n")[0].split())))
    return mark.mistake or str(Text("The answer breaks a rule."))


def _is_published(exercise: Exercise, statement: ast.stmt | None) -> bool:
    """The same definition, whatever its layout, its comments and its docstring."""
    if not isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return False
    with suppress(Exception):
        models = (ast.parse(in_language(exercise.solution_source(), code)) for code in ("en", "fr"))
        return any(_words(statement) == _words(node) for model in models for node in model.body)
    return False


def _words(definition: ast.stmt) -> list[str]:
    body = getattr(definition, "body", [])
    return [
        ast.dump(node)
        for node in body
        if not (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant))
    ]


def _played(exercise: Exercise, games: Sequence[str]) -> Iterator[Any]:
    """The saved games of an exercise's grid. Their moves are played again."""
    if not isinstance(exercise, Grid):
        return
    for text in games:
        with suppress(PuzzleError):
            game = resume(text)
            if getattr(getattr(game, "position", None), "puzzle", None) == exercise.puzzle:
                yield game


def _start(game: Any) -> Any:
    return type(game.position).start(game.position.puzzle).rows
