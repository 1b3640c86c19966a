"""In the sandbox: a paper's cells, run as `supervising` asks, and the answers that they give.

A cell runs a statement at a time, so that one that fails or never ends costs nothing else.
"""

import ast
import builtins
import linecache
import pickle
from contextlib import suppress
from dataclasses import asdict
from inspect import CO_COROUTINE
from typing import Any

import puzzlelib

from ...course.exercises import ExerciseSet, guard, load
from ...course.exercises.coding import CodeExercise
from ...course.exercises.methods import names_used
from ...course.exercises.sets import sheet_file
from ...course.exercises.values import copied, same
from ...game.named_games import Notebook, Slot
from ...model import Position, Text, set_language
from ..sandbox.plain import as_plain
from ..sandbox.serving import Files, move_in, said
from .attempts import MISSING, Collector
from .judging import judged
from .marks import Mark, Question
from .papers import Cell
from .stand_ins import Listener, stand_in
from .statements import Lacking, statements_of
from .untouched import Originals

MOST_ATTEMPTS = 20  # At one question.


class PaperRun:
    """All that it is given is the pupil's own, or public. `lessons` are the sets that it uses."""

    def __init__(
        self,
        cells: list[Cell],
        files: Files,
        games: dict[str, str],
        questions: list[Question],
        lessons: list[str],
        language: str,
    ) -> None:
        self.cells, self.games, self.language = cells, games, language
        self.shell = move_in(files, language)
        self.space: dict[str, Any] = self.shell.user_ns
        self.listener, self.originals = Listener(), Originals()
        self.collector, self.lacking = Collector(questions, self.space), Lacking(self.space)
        self.sets = {lesson: ExerciseSet(lesson, sheet_file(lesson)) for lesson in lessons}
        Slot.notebook = Notebook(games, lambda key, text: None)
        for lesson in lessons:
            stand_in(lesson, self.listener)
            self.space.setdefault("ex", load(lesson))
        self.space["pz"] = puzzlelib
        self.originals.note()

    def begin(self, index: int) -> list[bool]:
        """Read a cell. For each of its statements, say whether an answer may need it."""
        self.collector.begin(cell := self.cells[index])
        self.file, self.found_all = f"<cell {cell.number}>", True
        lines = cell.source.splitlines(keepends=True)
        linecache.cache[self.file] = (len(cell.source), None, lines, self.file)
        self.statements, self.collector.error = statements_of(
            cell.source, self.shell.transform_cell
        )
        return list(map(self._is_needed, self.statements))

    def _is_needed(self, statement: ast.stmt) -> bool:
        """A loop or a lone call that names no answer is most likely a trial."""
        names = {n.id for n in ast.walk(statement) if isinstance(n, ast.Name)}
        is_loop = isinstance(statement, ast.While | ast.For)
        if is_loop and names & self.collector.values.keys():
            return True
        return not (is_loop or isinstance(statement, ast.Expr))

    async def run(self, index: int, trouble: str) -> None:
        """One statement of that cell, unless it has caused `trouble` before."""
        statement, failure = self.statements[index], None
        try:
            if not trouble:
                with self.shell.compile.extra_flags(ast.PyCF_ALLOW_TOP_LEVEL_AWAIT):
                    code = self.shell.compile(ast.Module([statement], []), self.file, "exec")
                result = eval(code, self.space)
                if code.co_flags & CO_COROUTINE:
                    await result
        except BaseException as error:
            failure, trouble = error, said(error)
            self.found_all &= not isinstance(error, NameError)
        self.lacking.ran(statement, failure)
        self.collector.error = self.collector.error or trouble
        self.collector.ran(statement, self.listener.checks)
        self.listener.checks.clear()
        self.originals.note()

    def end(self) -> bool:
        """Say whether the cell found every name that it uses."""
        self.collector.end()
        return self.found_all

    def finish(self) -> tuple[bool, list[str]]:
        """Did the notebook change the library? And its games, which its code may have played."""
        meddled = self.originals.restore() or self.listener.meddled
        set_language(self.language)
        return meddled, list(self.games.values())

    def needs(self, question: Question) -> str:
        """A package that this answer rests on, and that is not here."""
        values = [attempt.value for attempt in self.collector.attempts(question)]
        names = {name for value in values if callable(value) for name in names_used(value, False)}
        unknown = names - self.space.keys() - vars(builtins).keys()
        return self.lacking.behind({question.name, *names}, NameError() if unknown else None)

    def mark(self, question: Question, lesson: str) -> dict[str, Any]:
        """For one of the course's own exercises."""
        self.listener.judging = Question(lesson, question.name)
        exercise = self.sets[lesson].exercises[question.name]
        mark = judged(exercise, self.collector.attempts(question), [])
        if self.originals.restore():
            mark = Mark("wrong", answer=mark.answer, remarks=[str(meddling())])
        return asdict(mark)

    def attempts(self, question: Question, blank: str | None) -> list[Any]:
        """For each: its cell, its error, if it is unnamed, and its value, if it has one.

        A function stays here, to be called. `blank` is what the pupil was given to start it from.
        """
        found = []
        for attempt in self.collector.attempts(question)[:MOST_ATTEMPTS]:
            value = attempt.value
            with attempt.as_it_was(), suppress(Exception):
                if blank and CodeExercise(starter=blank).is_blank(value):
                    value = None
            held = [] if value is MISSING else [_plain(value)]
            about = self.cells.index(attempt.cell), attempt.error, attempt.unnamed
            found.append([*about, bool(blank and callable(value)), *held])
        return found

    def call(self, question: Question, rank: int, case: bytes, budget: int) -> dict[str, Any]:
        """What came of calling one of those functions."""
        attempt, before = self.collector.attempts(question)[rank], pickle.loads(case)
        with attempt.as_it_was():
            outcome = guard.run(attempt.value, after := copied(before), budget)
            names = names_used(attempt.value)
        return {
            "value": _plain(outcome.value),
            "trouble": str(outcome.trouble or ""),
            "error": outcome.error and outcome.error.__name__,
            "printed": outcome.printed,
            "work": outcome.work,
            "called": [(code.co_name, code.co_firstlineno) for code in outcome.called.values()],
            "names": sorted(names),
            "changed": [
                [_plain(new)]
                if isinstance(old, list | tuple | set | dict) and not same(new, old)
                else []
                for old, new in zip(before, after)
            ],
        }


def _plain(value: Any) -> Any:
    """A grid that is played stands for its position."""
    try:
        position = getattr(value, "position", None)
        return as_plain(position if isinstance(position, Position) else value)
    except Exception:  # Such as a list that holds itself.
        return ["other", f"<{type(value).__name__}>"]


def meddling() -> Text:
    return Text("The notebook changes the library or its checks. That counts for nothing.")
