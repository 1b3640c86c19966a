"""Exercises with one answer to judge: a prediction, an example, a program."""

import functools
from collections.abc import Callable, Iterable
from typing import Any

from ...display.picture import picture
from ...model import Position, Puzzle, PuzzleError, Text
from ...shapes import Drawing
from ...support.calls import typechecked_on_error
from . import guard
from .coding import CodeExercise
from .differences import difference
from .exercise import Exercise, Hints, Words
from .feedback import Code, Feedback
from .spelling import is_letters, understood
from .values import copied, has_gap, same, wrong_sort

Ruling = bool | Words | Feedback  # True, or else False or what is wrong; or the whole message.


class Question(Exercise):
    answer: Any
    any_order: bool
    tolerance: float

    def model(self) -> Any:
        answer = self.answer() if callable(self.answer) else self.answer
        return understood(answer, answer) if is_letters(answer) else answer  # "CA" is "AC".

    def judge(self, answer: Any) -> Feedback:
        expected = self.model()
        answer = understood(answer, expected)
        if self._matches(answer, expected):
            return Feedback("right")
        named = (text for wrong, text in self.mistakes if self._matches(answer, wrong))
        if sentence := next(named, None):
            return Feedback("wrong", sentence)
        off = difference(answer, expected, self.any_order)
        return Feedback("wrong", off, None if wrong_sort(answer, expected) else _nudge(self))

    def _matches(self, answer: Any, expected: Any) -> bool:
        if isinstance(answer, str) and isinstance(expected, str):
            return "".join(answer.lower().split()) == "".join(expected.lower().split())
        if self.tolerance and isinstance(answer, int | float):
            return bool(expected - self.tolerance <= answer <= expected + self.tolerance)
        return same(answer, expected, self.any_order)


def _nudge(exercise: Exercise) -> Text | None:
    """What to look at, when a mistake is none of those that the exercise knows."""
    hints = (Text("Where to look: {hint}", hint=hint) for hint in exercise.hints)
    return next(hints, None)


@typechecked_on_error
def question(
    answer: Any,
    *,
    hints: Hints = (),
    wrong: Iterable[Any] = (),
    why: Words | None = None,
    points: float = 1,
    any_order: bool = False,
    tolerance: float = 0,
    starter: str | None = None,
) -> Question:
    """A prediction, a count or a choice. If `answer` is a function, it computes the answer."""
    if answer is None or has_gap(answer):
        raise PuzzleError(Text("A question needs its right answer, as in `question(3)`."))
    exercise = Question(hints, wrong, why, starter, points)
    exercise.answer = functools.cache(answer) if callable(answer) else copied(answer)
    exercise.any_order, exercise.tolerance = any_order, tolerance
    return exercise


class Example(Exercise):
    reference: Any
    ruling: Callable[[Any], Ruling]
    show: Callable[[Any], Drawing | Puzzle | Position[Any]] | None = None
    budget: int

    def model(self) -> Any:
        return self.reference

    def judge(self, answer: Any) -> Feedback:
        answer = understood(answer, self.reference)
        outcome = guard.run(self.ruling, (copied(answer),), self.budget)
        if outcome.trouble:
            advice = wrong_sort(answer, self.reference) or self._form(outcome)
            return Feedback(
                "wrong", advice or outcome.trouble, outcome.printed and Code(outcome.printed)
            )
        if isinstance(outcome.value, Feedback):
            return outcome.value
        shown = guard.run(self.show, (answer,), self.budget).value if self.show else None
        drawing = picture(shown) if isinstance(shown, Puzzle | Position) else shown
        if isinstance(outcome.value, Text | str):
            return Feedback("wrong", outcome.value, drawing)
        if outcome.value:
            return Feedback("right", drawing)
        named = (text for wrong, text in self.mistakes if same(answer, wrong))
        return Feedback("wrong", next(named, None) or _nudge(self), drawing)

    def _form(self, outcome: guard.Outcome) -> Text | None:
        """Data that the judge cannot even unpack deserves better than Python's own complaint."""
        explained = not outcome.error or issubclass(outcome.error, PuzzleError)
        if explained or not isinstance(self.reference, list | tuple | dict) or not self.starter:
            return None
        return Text(
            "Give your answer in the form `{form}`, as the statement describes.", form=self.starter
        )


@typechecked_on_error
def example(
    model: Any,
    judge: Callable[[Any], Ruling],
    *,
    hints: Hints = (),
    wrong: Iterable[Any] = (),
    why: Words | None = None,
    points: float = 1,
    show: Callable[[Any], Drawing | Puzzle | Position[Any]] | None = None,
    starter: str | None = None,
    budget: int = 10 * guard.BUDGET,
) -> Example:
    """Something to build, such as a counter-example. `judge` says whether it will do."""
    exercise = Example(hints, wrong, why, starter, points)
    exercise.reference, exercise.ruling = model, judge
    exercise.show, exercise.budget = show, budget
    return exercise


class Program(CodeExercise, Example):
    """An example that is made of code."""


@typechecked_on_error
def program(
    judge: Callable[[Any], Ruling],
    *,
    hints: Hints = (),
    wrong: Iterable[Any] = (),
    why: Words | None = None,
    points: float = 1,
    starter: Any = None,
    budget: int = 10 * guard.BUDGET,
) -> Callable[[Any], Program]:
    """Decorate a model function, technique or class. `judge` is handed the student's to try."""

    def declare(model: Any) -> Program:
        exercise = Program(hints, wrong, why, starter, points)
        exercise.reference, exercise.ruling, exercise.budget = model, judge, budget
        return exercise

    return declare
