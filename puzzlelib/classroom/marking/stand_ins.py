"""What a notebook finds in place of its exercises, while it is marked.

A check only tells us what it was given, and a model solution is not to be had.
"""

from dataclasses import dataclass, field
from typing import Any

from ...course.exercises import Exercise, Feedback, load
from ...model import PuzzleError, Text
from .marks import Question

SECRETS = ("model", "answer", "reference", "solution_source")


@dataclass
class Listener:
    """What the stand-ins have heard."""

    checks: list[tuple[Question, Any]] = field(default_factory=list)
    judging: Question | None = None
    meddled: bool = False


def borrowed() -> Text:
    return Text("This answer only fetches the model solution from the library.")


class StandIn:
    def __init__(self, question: Question, exercise: Exercise, listener: Listener) -> None:
        vars(self).update(_question=question, _exercise=exercise, _listener=listener)

    def check(self, answer: Any) -> Feedback:
        self._listener.checks.append((self._question, answer))
        return Feedback(None)

    def __call__(self, *arguments: Any, **options: Any) -> Any:
        """One answer may rest on the model solution of another."""
        if self._listener.judging == self._question:
            raise PuzzleError(borrowed())
        return self._exercise(*arguments, **options)

    def __getattr__(self, name: str) -> Any:
        if name in SECRETS:
            raise PuzzleError(borrowed())
        return getattr(self._exercise, name)

    def __setattr__(self, name: str, value: Any) -> None:
        self._listener.meddled = True


def stand_in(lesson: str, listener: Listener) -> None:
    """Replace each exercise of a set, by whichever way it is imported."""
    found = load(lesson)
    for name, exercise in found.exercises.items():
        double: Any = StandIn(Question(lesson, name), exercise, listener)
        found.exercises[name] = vars(found._module)[name] = double
