"""What all exercises share: a check, hints one at a time, and a model solution."""

import ast
import functools
import sys
import textwrap
from collections.abc import Callable, Iterable
from traceback import walk_stack
from typing import Any

from ...model import PuzzleError, Text, language
from .feedback import Code, Feedback, Part, Status
from .listing import Listing, in_language
from .values import brief, has_gap, written

_OURS = (__package__, "puzzlelib.support")  # What lies between an exercise and its author's code.
Words = Text | str
Hints = Words | Iterable[Words]


class Exercise:
    """One question. The student's answer is the variable or function of the same name."""

    listing: Listing | None = None  # The source of its set. A teacher's own exercise has none.

    def __init__(
        self,
        hints: Hints = (),
        wrong: Iterable[Any] = (),
        why: Words | None = None,
        starter: Any = None,
        points: float = 1,
    ) -> None:
        if isinstance(points, bool) or not (isinstance(points, int | float) and 0 <= points < 1e6):
            raise PuzzleError(Text("`points` is a positive number, not {x}.", x=brief(points)))
        self.hints: list[Words] = [hints] if isinstance(hints, Text | str) else list(hints)
        if isinstance(wrong, dict):
            wrong = wrong.items()
        several = isinstance(wrong, Iterable) and not isinstance(wrong, str)
        self._wrong: list[Any] = list(wrong) if several else [wrong]
        self.why, self.starter, self.points = why, starter, points
        spaces = (frame.f_globals for frame, _ in walk_stack(sys._getframe()))
        self._home = next(s for s in spaces if s.get("__package__") not in _OURS)
        self.status: Status | None = None
        self.checked: Callable[[], None] = lambda: None  # The set listens here.
        self._hints_seen, self._name = 0, ""

    @functools.cached_property
    def mistakes(self) -> list[tuple[Any, Words | None]]:
        """Some wrong answers, each with the sentence that names it, if any."""
        return [item if self._is_named(item) else (item, None) for item in self._wrong]

    def _is_named(self, item: Any) -> bool:
        if not (isinstance(item, tuple) and len(item) == 2 and isinstance(item[1], Text | str)):
            return False
        if isinstance(item[1], Text):
            return True
        model = self.model()  # The answer itself may be a pair that ends with a string.
        pair = isinstance(model, tuple | list) and len(model) == 2 and isinstance(model[1], str)
        return not (pair and type(item[0]) is type(model[0]))

    @property
    def name(self) -> str:
        """Its set names it. Otherwise it is called after the variable that holds it."""
        held = (k for k, value in self._home.items() if value is self and not k.startswith("_"))
        return self._name or next(held, None) or self._default_name()

    @name.setter
    def name(self, name: str) -> None:
        self._name = name

    def _default_name(self) -> str:
        return "answer"

    def check(self, answer: Any) -> Feedback:
        """Say whether an answer is right, wrong or not attempted, and offer help."""
        if self.is_blank(answer):
            feedback = Feedback("not attempted", *self.invitation())
            if callable(self.starter):  # A planted bug: seeing it fail is the way to find it.
                feedback.parts += self.judge(answer).parts
        else:
            feedback = self.judge(answer)
        self.status = feedback.status
        self.checked()
        if feedback:
            feedback.parts += [self.why] if self.why else []
            feedback.folded = [(Text("Compare with the model solution"), [self._model_code()])]
        else:
            feedback.folded = [(self._hint_title(i), [h]) for i, h in enumerate(self.hints)]
            feedback.folded.append((Text("Show the model solution"), self.solution().parts))
        return feedback

    def hint(self) -> Feedback:
        """The hints so far, and one more than last time."""
        self._hints_seen += 1
        parts: list[Part] = [
            Text("{title}: {hint}", title=self._hint_title(i), hint=hint)
            for i, hint in enumerate(self.hints[: self._hints_seen])
        ]
        if self._hints_seen > len(self.hints):
            name = f"ex.{self.name}" if self._name else self.name
            parts.append(
                Text("No hint is left. `{name}.solution()` shows a model solution.", name=name)
            )
        return Feedback(None, *parts)

    def solution(self) -> Feedback:
        """A model solution."""
        return Feedback(None, self._model_code(), self.why)

    def __repr__(self) -> str:
        if not self._name:
            return str(
                Text(
                    "Exercise `{name}`: try `.check(an answer)`, `.hint()` or `.solution()`.",
                    name=self.name,
                )
            )
        return str(
            Text(
                "Exercise `{name}`: try `.check({name})`, `.hint()` or `.solution()`.",
                name=self.name,
            )
        )

    def _hint_title(self, index: int) -> Text:
        return Text("Hint {number} of {total}", number=index + 1, total=len(self.hints))

    def _model_code(self) -> Code:
        return Code(in_language(self.solution_source(), language()))

    # What follows differs from one sort of exercise to another.

    def model(self) -> Any:
        """A right answer."""
        raise NotImplementedError

    def judge(self, answer: Any) -> Feedback:
        """Whether an attempt is right, and if not, why."""
        raise NotImplementedError

    def is_blank(self, answer: Any) -> bool:
        start = ast.literal_eval(self.blank_source().partition("=")[2].strip())
        if isinstance(answer, str):
            return answer.split() in ([], str(start).split() if isinstance(start, str) else [])
        return answer is None or has_gap(answer) or brief(answer) == brief(start)

    def invitation(self) -> list[Part]:
        return [Text("Replace `...` with your answer, then run this cell again.")]

    def blank_source(self) -> str:
        """The cell that the student starts from."""
        return f"{self.name} = {textwrap.dedent(self.starter or '...').strip()}"

    def solution_source(self) -> str:
        """The same cell, answered."""
        return f"{self.name} = {written(self.model())}"
