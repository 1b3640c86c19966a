"""What all games share: a last remark, a hint in progress, and a tally for the summary."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Sequence
from typing import Any

from ..model import BudgetSpent, Cell, Position, Puzzle, PuzzleError, Technique, Text
from ..support.text import either
from .hints import Hint, out_of_budget
from .proof import Judgement, Tally, summary
from .remarks import Remark

MODES = ("normal", "proof", "strict", "test")


def check_mode(mode: str, modes: Sequence[str] = MODES) -> str:
    if mode not in modes:
        known = either(f'"{each}"' for each in modes)
        raise PuzzleError(Text("The mode is {modes}, not {mode}.", modes=known, mode=repr(mode)))
    return mode


def check_level(level: int | None) -> int | None:
    if level is not None and (isinstance(level, bool) or level not in (1, 2, 3, 4, 5)):
        raise PuzzleError(Text("A level goes from 1 to 5, not {level}.", level=repr(level)))
    return level and int(level)


class BaseGame:
    """A subclass has a `position`, says when it is `solved` or `lost`, and finds hints."""

    # What its text leaves out.
    PASSING: tuple[str, ...] = ("remark", "link", "_hint", "_stage", "revealed")

    def __init__(self, mode: str, techniques: Sequence[Technique]) -> None:
        self.mode, self.techniques = mode, techniques
        self.helps = mode not in ("strict", "test")  # with hints, and the pencil
        self.tally: Tally = Counter()
        self.remark: Remark | None = None
        self.link = 0  # how far into that remark's chain the player has gone
        self.verdict: str | None = None  # on the last move, in proof mode
        self.revealed: set[Cell] = set()  # hinted or judged: a later move there shows no skill
        self.first_try: Judgement | None = None  # the last one, if it was on other cells
        self._hint: Hint | None = None
        self._stage = 0

    @property
    def position(self) -> Position[Any]:
        raise NotImplementedError

    @property
    def solved(self) -> bool:
        raise NotImplementedError

    @property
    def lost(self) -> bool:
        return False

    def restart(self) -> None:
        raise NotImplementedError

    def find_hint(self) -> Hint:
        raise NotImplementedError

    def carry_out(self, hint: Hint) -> None:
        raise NotImplementedError

    @property
    def puzzle(self) -> Puzzle:
        puzzle: Puzzle = self.position.puzzle
        return puzzle

    def used(self) -> list[str]:
        """The technique of each justified move that is still on the grid."""
        return []

    @property
    def proving(self) -> bool:
        return self.mode in ("proof", "strict")

    @property
    def over(self) -> bool:
        return self.solved or self.lost

    @property
    def hints(self) -> int:
        """How many hints were taken. All the stages of one count once."""
        return sum(n for (what, _), n in self.tally.items() if what == "hint")

    @property
    def can_hint(self) -> bool:
        return self.helps and not self.over

    def say(self, remark: Remark | None = None) -> None:
        """Replace the last remark. Any hint in progress is dropped: the grid may have changed."""
        self.remark, self.link, self._hint, self._stage = remark, 0, None, 0

    def hint(self) -> None:
        """Show the next stage. Past the last one, carry out what the hint proposes."""
        if not self.can_hint:
            return
        if self._hint is None:
            try:
                hint = self.find_hint()
            except BudgetSpent:
                return self.say(out_of_budget())
            if hint.move is None:
                return self.say(hint.stages[0])
            self._hint, self._stage = hint, 0
            self.tally["hint", hint.technique] += 1
            self.revealed |= {*hint.move.values, *hint.move.notes}
        if self._stage < len(self._hint.stages):
            self.remark, self.link = self._hint.stages[self._stage], 0
            self._stage += 1
        else:
            self.carry_out(self._hint)

    def accepts(self, judgement: Judgement, cells: Collection[Cell] = ()) -> bool:
        """Record and announce the judgement of a move. May the move be played?"""
        self.verdict = judgement.verdict
        if self.mode == "proof":
            self.first_try = judgement if cells and self.revealed.isdisjoint(cells) else None
            self.revealed |= {*cells, *(step.cells if (step := judgement.remark.step) else ())}
        if judgement.verdict != "justified":  # Those are counted while they stand: see `used`.
            self.tally[judgement.verdict, judgement.technique] += 1
        remark = judgement.remark
        if self.verdict == "justified" and not self.helps:  # A reason names other forced cells.
            remark = Remark(remark.heading, [], remark.tone)
        self.say(remark)
        return judgement.verdict == "justified"

    def summary(self) -> list[Text]:
        """The techniques used, the hints taken, and what to drill next."""
        used = Counter(("justified", name) for name in self.used())
        return summary(self.tally + used, self.techniques, self.puzzle.kind)
