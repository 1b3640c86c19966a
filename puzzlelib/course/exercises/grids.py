"""A grid to solve. Solving it where it is shown is enough; its answer may also be typed."""

import functools
from collections.abc import Iterable
from typing import Any

from ...api import check, position, solve
from ...display.games import WATCHED
from ...display.picture import picture
from ...game import Game
from ...model import Position, Puzzle, PuzzleError, Text
from . import guard
from .exercise import Exercise
from .feedback import Feedback, Part
from .spelling import understood


class Following(Feedback):
    """The check under a grid, which changes when that grid is solved."""

    def __init__(self, answer: Any, feedback: Feedback) -> None:
        self.answer = answer
        self._display: Any = None
        self.update(feedback)

    def update(self, feedback: Feedback) -> None:
        vars(self).update(vars(feedback), _plain=feedback)
        if self._display:
            self._display.update(feedback)

    def _ipython_display_(self) -> None:
        from IPython.display import display

        self._display = display(vars(self)["_plain"], display_id=True)


class Grid(Exercise):
    statement: Puzzle | str
    _solved: Position[Any] | None = None  # on the playable grid
    _shown: Following | None = None

    @functools.cached_property
    def puzzle(self) -> Puzzle:
        """The grid to solve."""
        from ...formats import parse

        puzzle = parse(self.statement) if isinstance(self.statement, str) else self.statement
        WATCHED[puzzle] = self._played
        return puzzle

    def _played(self, game: Game) -> None:
        before, self._solved = self._solved, game.position if game.solved else None
        if (before is None) != (self._solved is None):
            typed = self._shown.answer if self._shown is not None else None
            feedback = super().check(self._solved or typed)
            if self._shown is not None:
                self._shown.update(feedback)

    def check(self, answer: Any) -> Feedback:
        self._shown = Following(answer, super().check(self._solved or answer))
        return self._shown

    def model(self) -> str:
        return self.puzzle.write(solve(self.puzzle).solutions[0])

    def blank_source(self) -> str:
        return f'{self.name} = """\n{self.puzzle.write(Position.start(self.puzzle))}\n"""'

    def solution_source(self) -> str:
        return f'{self.name} = """\n{self.model()}\n"""'

    def invitation(self) -> list[Part]:
        return [
            Text(
                "Solve the grid above: that is enough. Or type its answer here, and run this cell."
            )
        ]

    def _read(self, answer: Any) -> Position[Any]:
        if isinstance(answer, str | list | tuple):
            answer = understood(answer, self.puzzle.write(Position.start(self.puzzle)))
        if isinstance(answer, str) and self.puzzle.kind == "nonogram":
            answer = answer.replace("x", ".")  # The lessons draw an empty cell as a cross.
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
