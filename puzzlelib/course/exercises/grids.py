"""A grid to solve. Solving it where it is shown is enough; its answer may also be typed."""

import functools
from collections.abc import Iterable
from typing import Any

from ...api import check, explain, position, solve
from ...display.games import WATCHED, play
from ...display.picture import picture
from ...engine import techniques
from ...game import Game
from ...game.base import check_level
from ...game.save_format import Save, replay, write_game
from ...model import Plural, Position, Puzzle, PuzzleError, Text
from ...support.calls import typechecked_on_error
from . import guard
from .exercise import Exercise, Hints, Words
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
    mode = "normal"
    level: int | None = None
    _solved: Position[Any] | None = None  # on the playable grid
    _shown: Following | None = None

    @functools.cached_property
    def puzzle(self) -> Puzzle:
        """The grid to solve."""
        from ...formats import parse

        puzzle = parse(self.statement) if isinstance(self.statement, str) else self.statement
        if not isinstance(puzzle, Puzzle):
            raise _not_a_puzzle(puzzle)
        WATCHED[puzzle] = self._played
        return puzzle

    def replace_puzzle(self, text: str) -> None:
        """Become the exercise of solving this puzzle."""
        self.statement = text
        vars(self).pop("puzzle", None)
        WATCHED[self.puzzle] = self._played

    def play(self) -> Any:
        """The grid, to solve where it is shown."""
        return play(self.puzzle, self.name, self.mode, level=self.level)

    def _played(self, game: Game) -> None:
        before, self._solved = self._solved, game.position if game.solved else None
        if (before is None) != (self._solved is None):
            typed = self._shown.answer if self._shown is not None else None
            feedback = super().check(self._solved or typed)
            if self._shown is not None:
                self._shown.update(feedback)

    def check(self, answer: Any = None) -> Feedback:
        self._shown = Following(answer, super().check(self._solved or answer))
        return self._shown

    def model(self) -> str:
        if not (found := solve(self.puzzle).solutions):
            raise PuzzleError(Text("No solution was found for this grid."))
        return str(found[0])

    def blank_source(self) -> str:
        return f'{self.name} = """\n{Position.start(self.puzzle)}\n"""'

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
            answer = understood(answer, str(Position.start(self.puzzle)))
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


class StrictGrid(Grid):
    """A grid whose reasoning is marked: the answer is a game, and its moves are judged again."""

    mode = "strict"
    _game: Game | None = None  # on the playable grid

    def fresh_game(self) -> Game:
        return Game(self.puzzle, self.mode, level=self.level)

    def _played(self, game: Game) -> None:
        if (game.mode, game.level) == (self.mode, self.level):
            self._game = game
            if game.solved and self._shown is not None:
                self._shown.update(Exercise.check(self, game))

    def check(self, answer: Any = None) -> Feedback:
        played = self._game if answer is None else answer
        self._shown = Following(answer, Exercise.check(self, played))
        return self._shown

    def invitation(self) -> list[Part]:
        return [Text("Play on the grid: each move that a rule proves earns its cells.")]

    def is_blank(self, answer: Any) -> bool:
        save = _save_of(answer)
        return answer in (None, ...) or bool(save and not (save.get("move") or save.get("refused")))

    def judge(self, answer: Any) -> Feedback:
        save, game = _save_of(answer), self.fresh_game()
        if not save or save.get("mode") != self.mode:
            return Feedback("wrong", Text("Only moves made in strict proof mode count here."))
        try:
            rejected = replay(save, game)
        except PuzzleError as error:
            return Feedback("wrong", Text("These moves cannot be read: {error}", error=error))
        earned, total = game.earned()
        refused = Plural(
            "A move was refused on {n} cell.", "Moves were refused on {n} cells.", len(game.refused)
        )
        edited = Plural(
            "{n} saved move is not justified: the file was probably edited.",
            "{n} saved moves are not justified: the file was probably edited.",
            len(rejected),
        )
        feedback = Feedback(
            "right" if earned == total else "wrong",
            Text("Cells justified: {earned} of {total}.", earned=earned, total=total),
            refused if game.refused else None,
            picture(game.position, highlight=sorted(game.refused)),
        )
        feedback.credit = earned / total if total else 1
        feedback.doubts = [edited] if rejected else []
        return feedback


def _save_of(answer: Any) -> Save | None:
    """The moves of a grid, a game or a save."""
    game = getattr(answer, "game", answer)
    try:
        return Save(write_game(game) if isinstance(game, Game) else game)
    except PuzzleError:
        return None


def _not_a_puzzle(thing: object) -> PuzzleError:
    return PuzzleError(
        Text("`grid` takes a puzzle or its text, not {what}.", what=type(thing).__name__)
    )


@typechecked_on_error
def grid(
    puzzle: Puzzle | str,
    *,
    hints: Hints = (),
    wrong: Iterable[Any] = (),
    why: Words | None = None,
    points: float = 1,
    mode: str = "normal",
    level: int | None = None,
) -> Grid:
    """A puzzle to solve. Any answer that keeps the rules is right.

    With `mode="strict"`, each move must follow from a technique up to `level` (by default the
    puzzle's own), and the credit is the share of the cells that were justified with no refusal.
    """
    if not isinstance(puzzle, Puzzle | str):
        raise _not_a_puzzle(puzzle)
    if mode not in ("normal", "strict") or (mode == "normal" and level is not None):
        raise PuzzleError(
            Text(
                'Write `grid(puzzle)`, or `grid(puzzle, mode="strict", level=2)` to mark its moves.'
            )
        )
    exercise = (StrictGrid if mode == "strict" else Grid)(hints, wrong, why, None, points)
    exercise.statement = puzzle
    if mode == "strict":
        exercise.level = _level_for(exercise.puzzle, check_level(level))
    return exercise


def _level_for(puzzle: Puzzle, level: int | None) -> int:
    """The level to play at. A pupil must be able to justify the whole grid."""
    if level and explain(puzzle, [t for t in techniques(puzzle) if t.level <= level]).solved:
        return level
    if not (whole := explain(puzzle)).solved:
        raise PuzzleError(Text("No technique finishes this grid, so its moves cannot be marked."))
    if level:
        cause = Text(
            "This grid needs level {needed}, so it cannot be finished at level {level}.",
            needed=whole.level,
            level=level,
        )
        raise PuzzleError(cause)
    return max(whole.level, 1)
