"""A player's marks may be wrong. Which was the first, and why?"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from ..api import solutions
from ..engine import refute, steps, violations
from ..model import Budget, BudgetSpent, Guess, Position, Step, Technique, Text, kind_of
from ..support.sides import side_of
from .moves import with_claims
from .remarks import Remark, with_obvious, with_rule

PATIENCE = 3_000_000  # the budget for one question while a player waits


class SolutionFinder:
    """Tells whether a grid can still be completed. It keeps the last solution, which often fits."""

    def __init__(self) -> None:
        self.known: Position[Any] | None = None

    def completion(self, position: Position[Any]) -> Position[Any] | None:
        """A solution that extends a position, if there is one. May raise `BudgetSpent`."""
        known, cells = self.known, position.puzzle.cells
        fits = known and all(position.allows(cell, known[cell] or 0) for cell in cells)
        if fits and all(side.true_in(known) for side in position.sides):
            return known
        found = next(solutions(position.puzzle, position, budget=PATIENCE), None)
        self.known = found or known
        return found

    def first_wrong(self, start: Position[Any], claims: Sequence[Guess]) -> int | None:
        """The index of the first claim after which no solution is left; -1 if there was none.

        Each claim can only remove solutions, so a binary search finds it.
        """

        def hopeless(count: int) -> bool:
            return self.completion(with_claims(start, claims[:count])) is None

        if not hopeless(len(claims)):
            return None
        return bisect_left(range(len(claims)), True, key=hopeless) - 1


def opposite(claim: Guess) -> Guess:
    cell, value, holds = claim
    if not holds and (side := side_of(cell, value)):
        return *side.opposite.note, False
    return cell, value, not holds


def proves(step: Step, claim: Guess) -> bool:
    """Does the conclusion of a step imply a claim?"""
    cell, value, holds = claim
    if side := side_of(cell, value):
        if side.one in step.placed and side.other in step.placed:
            return side.true_in(step.placed) != holds
    elif cell in step.placed:
        return (step.placed[cell] == value) == holds
    return not holds and value in step.ruled_out.get(cell, ())


def clause(position: Position[Any], claim: Guess) -> Text:
    """A claim in words."""
    cell, value, holds = claim
    if side := side_of(cell, value):
        return (side.opposite if holds else side).clause
    if holds:
        return kind_of(position.puzzle).look.state(cell, value)
    return Text("{cell} does not hold {value}", cell=cell, value=value)


def why_wrong(before: Position[Any], claim: Guess, techniques: Sequence[Technique]) -> Remark:
    """The plainest reason that a claim, known to leave no solution, is wrong."""
    heading, after = Text("Why it is wrong"), with_claims(before, [claim])
    if broken := next(violations(after), None):
        return Remark(heading, [broken.text], "bad", after, violations=[broken])
    position, direct = with_obvious(before), [t for t in techniques if t.level < 5]
    with suppress(BudgetSpent), Budget(PATIENCE):
        found = (s for t in direct for s in steps(t, position) if proves(s, opposite(claim)))
        if step := next(found, None) or refute(position, claim, direct):
            said = with_rule(step)
            return Remark(heading, [said], "bad", position, step)
    deep = Text("A search finds no solution with that mark. No short argument was found for it.")
    return Remark(heading, [deep], "bad", after, highlight=[claim[0]])
