"""The game Edel: a random nonogram, a limited number of errors, and a single hint."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from ..api import generate, solve
from ..model import Cell, Plural, Puzzle, PuzzleError, Text
from .game import Game
from .hints import Hint
from .moves import Move
from .remarks import Remark

FILLED, EMPTY = 1, 0
CELLS_PER_ERROR = 4.6  # about 12 errors on a 10x10 grid, and 25 on a 15x15


def random_grid(size: int, seed: int | str | None) -> Puzzle:
    if not isinstance(size, int) or not 5 <= size <= 30:
        raise PuzzleError(Text("A challenge has 5 to 30 cells a side, not {n}.", n=repr(size)))
    puzzle: Puzzle = generate("nonogram", size, size, seed=seed, progress=False)
    return puzzle


class Challenge(Game):
    """Each filled cell is checked at once, and is final. Crosses are the player's own notes."""

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        verdict = solve(puzzle)
        if verdict.status != "unique":
            raise PuzzleError(Text("A challenge needs a puzzle with exactly one solution."))
        self.mode = "challenge"
        self.to_fill = frozenset(verdict.solutions[0].cells_with(FILLED))
        self.errors: list[Cell] = []
        self._hinted_after = 0
        self.allowed = max(1, round(len(self.to_fill) / CELLS_PER_ERROR))

    @property
    def filled(self) -> int:
        return len(self.position.cells_with(FILLED))

    @property
    def lost(self) -> bool:
        return len(self.errors) >= self.allowed

    @property
    def can_hint(self) -> bool:
        return not self.over and (not self.hints or self._hint is not None)

    def play(self, move: Move) -> None:
        """A stroke stops at its first error, so that one slip of the hand costs only one."""
        if self.over:
            return
        values: dict[Cell, int | None] = {}
        error = None
        for cell, value in self.cleaned(move).values.items():
            if self.position[cell] == FILLED or cell in self.errors:
                continue
            if value == FILLED and cell not in self.to_fill:
                values[cell], error = EMPTY, cell
                break
            values[cell] = value
        hint, stage = self._hint, self._stage
        super().play(Move(values))
        self._keep_hint(hint, stage)
        if error:
            self.errors.append(error)
            left = Plural(
                "{cell} is empty. You lose at the next error.",
                "{cell} is empty. You lose after {n} more errors.",
                self.allowed - len(self.errors),
                cell=error,
            )
            self.remark = None if self.lost else Remark(Text("Error"), [left], "bad")

    def _keep_hint(self, hint: Hint | None, stage: int) -> None:
        """The one hint stays through other moves, until all that it concludes is on the grid."""
        if hint is None or self.over:
            return
        step = hint.stages[-1].step
        if hint.technique and step:
            wanted = any(self.position[cell] != value for cell, value in step.placed.items())
        else:
            wanted = self.first_wrong() is not None
        if wanted:
            self._hint, self._stage, remark = hint, stage, hint.stages[max(0, stage - 1)]
            cells = remark.step.cells if remark.step else remark.highlight
            self.remark = replace(remark, position=None, step=None, highlight=cells)

    def find_hint(self) -> Hint:
        self._hinted_after = len(self.history.moves)
        return super().find_hint()

    @property
    def hinted_after(self) -> int | None:
        """How many moves had been made when the hint was asked for, if it is still open."""
        return self._hinted_after if self._hint else None

    def resume_hint(self) -> None:
        self._hint, self._stage = self.find_hint(), 0

    def paint(self, cells: Sequence[Cell], value: int) -> None:
        """Filled cells are final, so a drag that starts on one goes on filling."""
        if value == FILLED and len(cells) > 1:
            cells = [cell for cell in cells if self.position[cell] is None]
        super().paint([cell for cell in cells if self.position[cell] != FILLED], value)

    def undo(self) -> None:
        raise PuzzleError(Text("No move can be taken back in this game."))

    redo = what_if = undo

    def restart(self) -> None:
        """The same grid again, with empty gauges and a new hint."""
        super().restart()
        self.errors.clear()
        self.tally.clear()

    def carry_out(self, hint: Hint) -> None:
        """Only a cross can be wrong here. Rub out the one that the hint showed."""
        if hint.technique:
            super().carry_out(hint)
        elif wrong := self.first_wrong():
            self.erase([wrong.claim[0]])
