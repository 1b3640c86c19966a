"""A grid to solve. Solving it where it is shown is enough; its answer may also be typed."""

import functools
from dataclasses import KW_ONLY, dataclass, field
from typing import Any

from ...api import check, explain, position, solve
from ...display.games import WATCHED, play
from ...display.marked_moves import main_mistake, report
from ...display.picture import picture
from ...engine import techniques
from ...game import Game
from ...game.base import check_level
from ...game.marking import Marking
from ...game.save_format import Save, read_game, replay, write_game
from ...model import Plural, Position, Puzzle, PuzzleError, Text
from . import guard
from .exercise import Exercise, declaration
from .feedback import Feedback, Live, Part
from .reading import read


@dataclass(eq=False, repr=False)
class Grid(Exercise):
    """A puzzle to solve. Any answer that keeps the rules is right.

    With `mode="strict"`, it is a test of reasoning: the pupil gives the clues and the rule of each
    move, among the techniques up to `level` (by default the puzzle's own).
    """

    statement: Puzzle | str
    _: KW_ONLY
    mode: str = "normal"
    level: int | None = None
    starter: None = field(default=None, init=False)

    def __post_init__(self) -> None:
        super().__post_init__()
        self._on_grid: Any = None  # The answer that the playable grid holds.
        self._typed: Any = None
        self._shown = Live(Feedback(None))  # The check under the grid.
        if self.mode in ("strict", "test"):  # First, since reading the puzzle hands out a method.
            self.__class__, self.mode = StrictGrid, "strict"
        if not isinstance(self.statement, str):
            self.statement = self.puzzle  # A slip is told at once; a text is read when needed.
        if self.mode == "strict":
            self.level = _level_for(self.puzzle, check_level(self.level))
        elif self.mode != "normal" or self.level is not None:
            usage = Text(
                'Write `grid(puzzle)`, or `grid(puzzle, mode="strict", level=2)` to mark its moves.'
            )
            raise PuzzleError(usage)

    @functools.cached_property
    def puzzle(self) -> Puzzle:
        """The grid to solve."""
        from ...formats import parse

        puzzle = parse(self.statement) if isinstance(self.statement, str) else self.statement
        if not isinstance(puzzle, Puzzle):
            what = type(puzzle).__name__
            raise PuzzleError(Text("`grid` takes a puzzle or its text, not {what}.", what=what))
        WATCHED[puzzle] = self._played
        return puzzle

    def replace_puzzle(self, text: str) -> None:
        """Become the exercise of solving this puzzle."""
        self.statement = text
        vars(self).pop("puzzle", None)
        WATCHED[self.puzzle] = self._played

    def play(self) -> Any:
        """The grid, to solve where it is shown."""
        WATCHED[self.puzzle] = self._played  # Another exercise may have the same puzzle.
        return play(self.puzzle, self.name, "test" if self.level else "normal", level=self.level)

    def _played(self, game: Game) -> None:
        before, self._on_grid = self._on_grid, game.position if game.solved else None
        if (before is None) != (self._on_grid is None):
            self._shown.replace(super().check(self._answer()))

    def _answer(self) -> Any:
        return self._on_grid or self._typed

    def check(self, answer: Any = None) -> Feedback:
        self._typed = answer
        self._shown = Live(super().check(self._answer()))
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
        return [Text("Solve the grid above: that is enough.")]

    def _read(self, answer: Any) -> Position[Any]:
        if isinstance(answer, str | list | tuple):
            answer = read(answer, str(Position.start(self.puzzle)))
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
    """A grid whose reasoning is marked: the answer is a game, and its moves are played again."""

    def counts(self, mode: str) -> bool:
        """Is a game in this mode an answer? The copies that 0.2.0 assigned play a strict one."""
        return mode == "test" or (mode == "strict" and self.as_released)

    def ambiguity(self) -> Text | None:
        needed = explain(self.puzzle).level
        if needed == self.level and needed < 5:
            return None
        return Text(
            "The grid of `{name}` is of level {needed}. A test needs a grid of its own level, from "
            "1 to 4: give the same `level=` to `pz.generate` and to `grid`.",
            name=self.name,
            needed=needed,
        )

    def _played(self, game: Game) -> None:
        if self.counts(game.mode) and game.level == self.level:
            self._on_grid = game
            if game.solved:
                self._shown.replace(Exercise.check(self, game))

    def _answer(self) -> Any:
        return self._on_grid if self._typed is None else self._typed

    def invitation(self) -> list[Part]:
        return [Text("Play on the grid, and give the reason for each move.")]

    def is_blank(self, answer: Any) -> bool:
        save = _save_of(answer)
        return answer in (None, ...) or bool(save and not (save.get("move") or save.get("refused")))

    def judge(self, answer: Any) -> Feedback:
        if not ((save := _save_of(answer)) and self.counts(save.get("mode"))):
            return Feedback("wrong", Text("Only moves made on the grid of this test count here."))
        try:
            return self._of_test(save) if save.get("mode") == "test" else self._of_strict(save)
        except PuzzleError as error:
            return Feedback("wrong", Text("These moves cannot be read: {error}", error=error))

    def _of_test(self, save: Save) -> Feedback:
        game = read_game(save, puzzle=self.puzzle)
        marked = Marking(self.puzzle, techniques(self.puzzle, self.level or 4), game.history)
        feedback = Feedback(
            "wrong" if marked.credit < 1 else "right", *report(marked, game.position)
        )
        feedback.credit, feedback.mistake = marked.credit, main_mistake(marked)
        return feedback

    def _of_strict(self, save: Save) -> Feedback:
        rejected = replay(save, game := Game(self.puzzle, "strict", level=self.level))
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


grid = declaration(Grid, statement="puzzle")
