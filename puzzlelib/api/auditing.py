"""Two questions about a student's technique: is it sound, and is it new?"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from ..engine import Audit, Deduction
from ..engine.search import completions
from ..engine.soundness import positions_of, sampled, steps_in, tried_out
from ..model import (
    DEFAULT_BUDGET,
    Budget,
    BudgetSpent,
    Cell,
    Position,
    Puzzle,
    PuzzleError,
    Step,
    Technique,
    Text,
    kind_of,
)
from ..support.calls import typechecked
from ..support.seeds import seeded
from ..support.showing import as_file, as_svg
from .tools import as_technique, techniques

Chosen = int | Puzzle | Position[Any] | Iterable[Puzzle | Position[Any]]
ALONG = 10  # positions that are taken on the way to a puzzle's solution


@typechecked
def audit(
    technique: Any,
    kind: str | None = None,
    *,
    puzzles: Any = 60,
    seed: int | str | None = 0,
    budget: float | None = None,
) -> Audit:
    """Look for a position in which a technique concludes what some solution contradicts.

    It tries several positions of each of `puzzles` small random puzzles, ambiguous ones included,
    or as many as the budget allows. `puzzles` may instead be your own puzzles or positions, which
    are all tried, or else `BudgetSpent` is raised. A counter-example is made as small as possible.
    """
    survey = _Survey(technique, kind, puzzles, seeded(seed), budget)
    return survey.checked(tried_out(survey.technique, survey.positions(), survey.budget))


class Gain(NamedTuple):
    """In `position`, the technique takes `step`. It leads to `cells`, which the course leaves."""

    position: Position[Any]
    step: Step
    cells: list[Cell]


@dataclass(frozen=True, repr=False)
class Novelty:
    """What a technique adds to the course's, up to `level`. An unsound one adds nothing."""

    audit: Audit
    level: int
    gains: tuple[Gain, ...]

    def __bool__(self) -> bool:
        return bool(self.gains)

    def __repr__(self) -> str:
        if not self.audit:
            return repr(self.audit)
        words = vars(self.audit) | {"name": self.audit.technique.name, "level": self.level}
        text = Text(
            '"{name}" fired in {fired} of {positions} positions. The course\'s techniques up to '
            "level {level} decided all the same cells. Other puzzles may yet tell them apart.",
            **words,
        )
        if self.gains:
            text = Text(
                '"{name}" is new at level {level}: in {n} of {positions} positions, it decides '
                "cells that the course's techniques up to that level never reach.",
                n=len(self.gains),
                **words,
            )
        return str(text)

    _repr_svg_ = as_svg
    save = as_file


@typechecked
def novelty(
    technique: Any,
    kind: str | None = None,
    *,
    level: int | None = None,
    puzzles: Any = 60,
    seed: int | str | None = 0,
    budget: float | None = None,
) -> Novelty:
    """The positions in which a technique decides a cell that the course's cannot, smallest first.

    Those are the techniques up to `level`, by default its own, applied until none finds anything.
    The other arguments are those of `audit`, which it runs on the same positions.
    """
    survey = _Survey(technique, kind, puzzles, seeded(seed), budget)
    own, gains = survey.technique, list[Gain]()
    level = own.level if level is None else level
    if level not in range(1, 6):
        raise PuzzleError(Text("A level goes from 1 to 5, not {level}.", level=repr(level)))
    course = [each for each in techniques(survey.kind, level) if each is not own]

    def compared() -> Iterator[Position[Any]]:
        """Each position is audited before it is compared."""
        seen = set()
        for position in survey.positions():
            stuck = _finished(position, course)
            for each in (p for p in (stuck, position) if not (p.complete or p in seen)):
                seen.add(each)
                yield each
                if not stuck.complete:
                    gains.extend(_gains(own, each, stuck, course))

    audited = survey.checked(tried_out(own, compared(), survey.budget))
    gains.sort(key=lambda gain: (len(gain.position.puzzle.cells), len(gain.position.open_cells())))
    return Novelty(audited, level, tuple(gains if audited else ()))


def _finished(position: Position[Any], course: list[Technique]) -> Position[Any]:
    for _ in (deduction := Deduction(position, course)):
        pass
    return deduction.position


def _gains(
    own: Technique, position: Position[Any], stuck: Position[Any], course: list[Technique]
) -> Iterator[Gain]:
    """The first step that gets the course's techniques any further. It may only rule values out."""
    for step in steps_in(own, position):
        with suppress(PuzzleError):  # The step is wrong, and the audit has seen it.
            if (after := stuck.after(step)) != stuck:
                further = _finished(after, course)
                if cells := [cell for cell in stuck.open_cells() if further[cell] is not None]:
                    yield Gain(position, step, cells)
                    return


class _Survey:
    """The positions to try: of random puzzles, or of those that were chosen."""

    def __init__(
        self, technique: Any, kind: str | None, puzzles: Chosen, rng: Random, budget: float | None
    ) -> None:
        self.puzzles, self.rng, self.done = puzzles, rng, 0
        self.starts = [] if isinstance(puzzles, int) else _starts(puzzles)
        kind = kind or getattr(technique, "kind", None)
        kind = kind or next((start.puzzle.kind for start in self.starts), None)
        if kind is None:
            raise PuzzleError(
                Text('Say which puzzle this technique is for: pz.audit(technique, kind="...").')
            )
        if isinstance(puzzles, int) and puzzles < 0:
            raise PuzzleError(Text("The number of puzzles cannot be negative."))
        if other := next(
            (s.puzzle for s in self.starts if s.puzzle.kind != kind_of(kind).name), None
        ):
            cause = Text(
                "The puzzles must all be {kind}, not {other}.", kind=kind, other=other.kind
            )
            raise PuzzleError(cause)
        self.kind, self.technique = kind, as_technique(kind, technique)
        self.budget = max(3, len(self.starts)) * DEFAULT_BUDGET if budget is None else budget

    def positions(self) -> Iterator[Position[Any]]:
        if isinstance(self.puzzles, int):
            yield from sampled(self.kind, self.puzzles, self.rng)
        for start in self.starts:
            if not next(completions(start, Budget(self.budget)), None):
                cause = Text("Puzzle {n} has no solution, so it tests nothing.", n=self.done + 1)
                raise PuzzleError(cause)
            deduction = Deduction(start, techniques(self.kind, 4))
            along = [start, *(deduction.position for _ in deduction)]
            spread = along[:: -(-len(along) // ALONG)]
            yield from dict.fromkeys([*spread, along[-1], *positions_of(start, self.rng)])
            self.done += 1

    def checked(self, audited: Audit) -> Audit:
        if self.done < len(self.starts) and not audited.counter_example:
            raise BudgetSpent
        return audited


def _starts(chosen: Any) -> list[Position[Any]]:
    several = isinstance(chosen, Iterable) and not isinstance(chosen, Puzzle | Position | str)
    listed = list(chosen) if several else [chosen]
    if not (listed and all(isinstance(each, Puzzle | Position) for each in listed)):
        raise PuzzleError(Text("`puzzles` is a number, or a list of puzzles or positions."))
    return [Position.start(each) if isinstance(each, Puzzle) else each for each in listed]
