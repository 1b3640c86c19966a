"""Exercises with one answer to judge: a prediction, an example, a program."""

import functools
from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, field
from typing import Any

from ...model import Position, Puzzle, PuzzleError, Text
from ...shapes import Drawing
from . import guard
from .coding import CodeExercise
from .differences import difference
from .exercise import Exercise, Words, declaration
from .feedback import Code, Feedback
from .sketch import drawn
from .spelling import is_letters, understood
from .values import copied, has_gap, same, wrong_sort

Ruling = bool | Words | Feedback  # True, or else False or what is wrong; or the whole message.


@dataclass(eq=False, repr=False)
class Question(Exercise):
    """A prediction, a count or a choice. If `answer` is a function, it computes the answer."""

    answer: Any
    _: KW_ONLY
    any_order: bool = False
    tolerance: float = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.answer is None or has_gap(self.answer):
            raise PuzzleError(Text("A question needs its right answer, as in `question(3)`."))
        self.answer = functools.cache(self.answer) if callable(self.answer) else copied(self.answer)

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
        return Feedback("wrong", off, None if wrong_sort(answer, expected) else self._nudge())

    def _matches(self, answer: Any, expected: Any) -> bool:
        if isinstance(answer, str) and isinstance(expected, str):
            return "".join(answer.lower().split()) == "".join(expected.lower().split())
        if self.tolerance and isinstance(answer, int | float):
            return bool(expected - self.tolerance <= answer <= expected + self.tolerance)
        return same(answer, expected, self.any_order)


@dataclass(eq=False, repr=False)
class Example(Exercise):
    """Something to build, such as a counter-example. `judge` says whether it will do."""

    reference: Any
    ruling: Callable[[Any], Ruling]
    _: KW_ONLY
    show: Callable[[Any], Drawing | Puzzle | Position[Any]] | None = None
    budget: int = 10 * guard.BUDGET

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
        drawing = drawn(self.show, answer, budget=self.budget) if self.show else None
        if isinstance(outcome.value, Text | str):
            return Feedback("wrong", outcome.value, drawing)
        if outcome.value:
            return Feedback("right", drawing)
        named = (text for wrong, text in self.mistakes if same(answer, wrong))
        return Feedback("wrong", next(named, None) or self._nudge(), drawing)

    def _form(self, outcome: guard.Outcome) -> Text | None:
        """Data that the judge cannot even unpack deserves better than Python's own complaint."""
        explained = not outcome.error or issubclass(outcome.error, PuzzleError)
        if explained or not isinstance(self.reference, list | tuple | dict) or not self.starter:
            return None
        return Text(
            "Give your answer in the form `{form}`, as the statement describes.", form=self.starter
        )


@dataclass(eq=False, repr=False)
class Program(CodeExercise, Example):
    """Decorate a model function, technique or class. `judge` is handed the student's to try."""

    reference: Any = field(init=False)


question = declaration(Question)
example = declaration(Example, reference="model", ruling="judge")
program = declaration(Program, ruling="judge")
