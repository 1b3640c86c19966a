"""The values that a notebook gives to its answers, and which of them is the pupil's answer."""

import ast
import builtins
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

from ...course.exercises.methods import names_used
from ...course.exercises.values import copied
from .marks import Question
from .papers import Cell, sets_in

MISSING = object()


@dataclass
class Attempt:
    """A value, or else the `error` that kept the answer's cell from giving one."""

    cell: Cell
    value: Any = MISSING
    error: str = ""
    checked: bool = False
    unnamed: bool = False  # It went straight to the check, and not through its variable.
    statement: ast.stmt | None = None  # The one that made it.
    space: dict[str, Any] = field(default_factory=dict)  # The notebook's variables,
    then: dict[str, Any] = field(default_factory=dict)  # and what they were at that moment.

    @contextmanager
    def as_it_was(self) -> Iterator[None]:
        """A later cell may add a helper that was missing, but replace nothing, nor hide `sum`."""
        now = dict(self.space)
        for name in now.keys() & vars(builtins):
            del self.space[name]
        self.space.update(self.then)
        try:
            yield
        finally:
            self.space.update(now)


class Collector:
    """Follows the notebook's variables, a statement at a time."""

    def __init__(self, questions: Sequence[Question], space: dict[str, Any]) -> None:
        self.questions, self.space = list(questions), space
        self.values = dict.fromkeys((question.name for question in questions), MISSING)
        self.statements: dict[str, ast.stmt] = {}
        self.lessons: list[str] = []  # In the order in which the cells name them.
        self.found: dict[Question, list[Attempt]] = defaultdict(list)

    def begin(self, cell: Cell) -> None:
        self.cell, self.error = cell, ""
        self.bound: set[str] = set()
        self.checked: list[Question] = []
        self.lessons += sets_in(cell.source)

    def ran(self, statement: ast.stmt, checks: Sequence[tuple[Question, Any]]) -> None:
        for name, before in self.values.items():
            if (now := self.space.get(name, MISSING)) is not before:
                self.values[name], self.statements[name] = now, statement
                self.bound.add(name)
        for question, value in dict(checks).items():
            if question in self.questions:
                self.checked.append(question)
                if value is self.values[question.name]:
                    self._keep(question, value, checked=True)
                elif self.cell.exercise == question.name and isinstance(statement, ast.Expr):
                    self._keep(question, value, unnamed=True)

    def end(self) -> None:
        for name in self.values.keys() & {*self.bound, self.cell.exercise}:
            question = self._question(name)
            if self.values[name] is not MISSING:
                self._keep(question, self.values[name])
            elif self.error:
                self.found[question].append(Attempt(self.cell, error=self.error))

    def _question(self, name: str) -> Question:
        """Two sets may use one name. The cell's check says which, or else the latest import."""
        alike = [question for question in self.questions if question.name == name]
        recent = {lesson: i for i, lesson in enumerate(self.lessons)}
        return max(alike, key=lambda q: (q in self.checked, recent.get(q.lesson, -1)))

    def _keep(self, question: Question, value: Any, **how: Any) -> None:
        then = dict(self.space)
        with suppress(Exception):  # A later cell may change a list: the answer, or one it reads.
            value = copied(value)
            then |= copied({name: then[name] for name in names_used(value, False) & then.keys()})
        attempt = Attempt(self.cell, value, space=self.space, then=then, **how)
        attempt.statement = None if attempt.unnamed else self.statements.get(question.name)
        self.found[question].append(attempt)

    def attempts(self, question: Question) -> list[Attempt]:
        """First the cell that was made for the answer; then what was checked; then the latest."""

        def rank(attempt: Attempt) -> tuple[bool, ...]:
            own = attempt.cell.exercise == question.name
            return not attempt.unnamed, own, own and attempt.cell.placed, attempt.checked

        return sorted(self.found[question], key=rank)[::-1]
