"""A grid to solve. Solving it where it is shown is enough; its answer may also be typed."""

import functools
from collections.abc import Iterable
from typing import Any

from ...api import check, position, solve
from ...display.picture import picture
from ...model import Position, Puzzle, PuzzleError, Text
from . import guard
from .exercise import Exercise
from .feedback import Feedback, Part


class Grid(Exercise):
    statement: Puzzle | str

    @functools.cached_property
    def puzzle(self) -> Puzzle:
        """The grid to solve."""
        from ...formats import parse

        return parse(self.statement) if isinstance(self.statement, str) else self.statement

    def model(self) -> str:
        return self.puzzle.write(solve(self.puzzle).solutions[0])

    def blank_source(self) -> str:
        return f'{self.name} = """\n{self.puzzle.write(Position.start(self.puzzle))}\n"""'

    def solution_source(self) -> str:
        return f'{self.name} = """\n{self.model()}\n"""'

    def invitation(self) -> list[Part]:
        return [
            Text("Write your answer in the grid above, then run this cell again."),
            Text("Once you have solved a playable grid, it shows its text, ready to copy."),
        ]

    def _read(self, answer: Any) -> Position[Any]:
        return position(self.puzzle, getattr(answer, "position", answer))  # A played grid has one.

    def is_blank(self, answer: Any) -> bool:
        try:
            return super().is_blank(answer) or self._read(answer) == Position.start(self.puzzle)
        except (PuzzleError, TypeError):
            return False

    def judge(self, answer: Any) -> Feedback:
        outcome = guard.run(self._read, (answer,))
        if outcome.trouble:
            return Feedback("wrong", outcome.trouble)
        if not (broken := check(self.puzzle, outcome.value)):
            return Feedback("right", picture(outcome.value))
        named = (t for wrong, t in self.mistakes if t and self._read(wrong) == outcome.value)
        return Feedback("wrong", next(named, None), picture(outcome.value, violations=broken[:3]))


def grid(
    puzzle: Puzzle | str,
    *,
    hints: Iterable[Text],
    wrong: Iterable[Any],
    why: Text | None = None,
) -> Grid:
    """A puzzle to solve. Any answer that keeps the rules is right."""
    exercise = Grid(hints, wrong, why)
    exercise.statement = puzzle
    return exercise
