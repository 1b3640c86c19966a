"""Exercises with one answer to judge: a prediction, an example, a program."""

import functools
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import KW_ONLY, dataclass, field
from typing import Any

from ...model import Position, Puzzle, PuzzleError, Text
from ...shapes import Drawing
from ...support.text import either
from . import guard
from .answering import Checking
from .coding import CodeExercise
from .differences import difference
from .exercise import Exercise, Words, declaration
from .feedback import Code, Feedback
from .forms import Form, form_for
from .reading import is_letters, read, reading_of, readings_of
from .sketch import drawn
from .values import brief, copied, equal, folded, has_gap, plain, same, written, wrong_sort

TEXT_READINGS = ("letters", "order", "text", "number")
Ruling = bool | Words | Feedback  # True, or else False or what is wrong; or the whole message.


@dataclass(eq=False, repr=False, kw_only=True)
class OnForm(Exercise):
    """The type of the model chooses the `form`. With `labels`, each of its items has a box."""

    form: Form | None = None
    labels: Sequence[Words] = ()

    def _reading(self, model: Any) -> str | None:
        return None

    @property
    def widget_form(self) -> Form | None:
        if self.form or isinstance(self, CodeExercise):
            return self.form
        model, labels = self.model(), self.labels
        if not labels and (gaps := str(self.starter).count("...")) > 1 and gaps == len(model):
            labels = list(map(str, model if isinstance(model, dict) else range(1, gaps + 1)))
        return form_for(model, self._reading(model), labels, public=bool(self.listing))

    def is_answerable(self) -> bool:
        """Can the right answer be given on its form?"""
        with suppress(PuzzleError, ValueError, TypeError, LookupError):
            if form := self.widget_form:
                entry = form.entry(self.model())
                return form.is_readable(entry) and bool(self.judge(form.value(entry)))
        return False

    def ask(self, place: str = "") -> Any:
        form = self.widget_form
        return Checking(place or self.place, self.name, form, self) if form else super().ask()


@dataclass(eq=False, repr=False)
class Question(OnForm):
    """A prediction, a count or a choice. If `answer` is a function, it computes the answer.

    The type of the answer says how a student's is read. `read_as` says it for a text.
    """

    answer: Any
    _: KW_ONLY
    any_order: bool = False
    tolerance: float = 0
    read_as: str | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.answer is None or has_gap(self.answer):
            raise PuzzleError(Text("A question needs its right answer, as in `question(3)`."))
        if self.read_as not in (None, *TEXT_READINGS):
            raise PuzzleError(Text("Write {options}.", options=_options(TEXT_READINGS)))
        self.answer = functools.cache(self.answer) if callable(self.answer) else copied(self.answer)

    def model(self) -> Any:
        return plain(self.answer() if callable(self.answer) else self.answer)

    def ambiguity(self) -> Text | None:
        model = self.model()
        readings = readings_of(model) if isinstance(model, str) and not self.read_as else []
        if not readings or (self.any_order and "letters" in readings):
            return None
        return Text(
            "{model} can be read in several ways. Add {options} to the question `{name}`.",
            name=self.name,
            model=written(model),
            options=_options(readings),
        )

    def _reading(self, model: Any) -> str | None:
        """What the teacher said, or else the strictest reading. None leaves it to the type."""
        if not isinstance(model, str) or self.read_as or "order" not in readings_of(model):
            return self.read_as if isinstance(model, str) else None
        if self.as_released:  # Any text of the letters A to H was a choice, and no other.
            return "letters" if re.fullmatch("[A-H]+", model) else "text"
        return "letters" if self.any_order else "order"

    def judge(self, answer: Any) -> Feedback:
        model = self.model()
        reading = self._reading(model)
        answer, expected = (read(value, model, reading) for value in (answer, model))
        if same(answer, expected, self.any_order, self._equal):
            return Feedback("right")
        for wrong, sentence in self.mistakes:
            if sentence and same(answer, read(wrong, model, reading), self.any_order, self._equal):
                return Feedback("wrong", sentence)
        advice = wrong_sort(answer, expected)
        whole = reading in ("order", "text")
        off = advice if whole else difference(answer, expected, self.any_order, self._equal)
        feedback = Feedback("wrong", off, None if advice else self._nudge())
        texts = (
            isinstance(answer, str) and reading_of(model) == "text" and reading in (None, "text")
        )
        around = texts and len(expected) > 2 and folded(expected) in folded(answer)
        no_letters = not whole and is_letters(expected) and not is_letters(answer)
        feedback.unread = bool(reading_of(answer) and (advice or around or no_letters))
        return feedback

    def _equal(self, answer: Any, expected: Any) -> bool:
        if isinstance(expected, str):
            text = brief(answer) if type(answer) in (int, float) else answer
            return isinstance(text, str) and folded(text) == folded(expected)
        if isinstance(answer, bool) or isinstance(expected, bool):
            return answer is expected
        return equal(answer, expected, self.tolerance)


def _options(readings: Sequence[str]) -> Text:
    return either([f'`read_as="{reading}"`' for reading in readings])


@dataclass(eq=False, repr=False)
class Example(OnForm):
    """Something to build, such as a counter-example. `judge` says whether it will do."""

    reference: Any
    ruling: Callable[[Any], Ruling]
    _: KW_ONLY
    show: Callable[[Any], Drawing | Puzzle | Position[Any]] | None = None
    budget: int = 10 * guard.BUDGET

    def model(self) -> Any:
        return self.reference

    def judge(self, answer: Any) -> Feedback:
        feedback = self._ruled(answer := read(answer, self.reference))
        feedback.unread = bool(
            not feedback and reading_of(answer) and wrong_sort(answer, self.reference)
        )
        return feedback

    def _ruled(self, answer: Any) -> Feedback:
        outcome = guard.run(self.ruling, (copied(answer),), self.budget)
        if outcome.trouble:
            advice = wrong_sort(answer, self.reference) or self._form(outcome)
            printed = outcome.printed and Code(outcome.printed[: guard.MOST_SHOWN])
            return Feedback("wrong", advice or outcome.trouble, printed)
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
