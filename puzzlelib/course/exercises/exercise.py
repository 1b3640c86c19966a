"""What all exercises share: a check, hints one at a time, and a model solution."""

import ast
import textwrap
from collections.abc import Callable, Iterable
from typing import Any

from ...model import Text, language
from .feedback import Code, Feedback, Part, Status
from .listing import Listing, in_language
from .values import brief, has_gap, written


class Exercise:
    """One question. The student's answer is the variable or function of the same name."""

    name: str  # The set gives each exercise these two when it is loaded.
    listing: Listing

    def __init__(
        self,
        hints: Iterable[Text],
        wrong: Iterable[Any],
        why: Text | None = None,
        starter: Any = None,
    ) -> None:
        self.hints = list(hints)
        self.mistakes: list[tuple[Any, Text | None]] = [
            item if _is_named(item) else (item, None) for item in wrong
        ]
        self.why, self.starter = why, starter
        self.status: Status | None = None
        self.checked: Callable[[], None] = lambda: None  # The set listens here.
        self._hints_seen = 0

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
            parts.append(
                Text(
                    "No hint is left. `ex.{name}.solution()` shows a model solution.",
                    name=self.name,
                )
            )
        return Feedback(None, *parts)

    def solution(self) -> Feedback:
        """A model solution."""
        return Feedback(None, self._model_code(), self.why)

    def __repr__(self) -> str:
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


def _is_named(item: Any) -> bool:
    return isinstance(item, tuple) and len(item) == 2 and isinstance(item[1], Text)
