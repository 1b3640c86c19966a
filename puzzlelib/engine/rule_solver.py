"""The solver of a kind that brings none. It trusts the rules alone, never a technique."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from ..model import Cell, Position, PuzzleError, Solver, Text, spend
from .deduction import Deduction, broken_by
from .houses import Candidates, Houses, fitting


class State(NamedTuple):
    position: Position[Any]
    left: Candidates


class RuleSolver(Solver[State]):
    """It branches on the cell with the fewest values that break no rule."""

    def load(self, position: Position[Any]) -> State | None:
        values = values_of(self.puzzle)
        left = {c: [v for v in values if position.allows(c, v)] for c in position.open_cells()}
        self.root, self.houses = State(position, left), Houses({})
        # Houses take about this many tries to find: a short search is better off without.
        self.patience = len(left) ** 2 // 2 if len(values) > 2 else float("inf")
        return None if Deduction(position, ()).broken() else self.root

    def solution(self, state: State) -> Position[Any] | None:
        return None if state.left else state.position

    def split(self, state: State) -> Iterator[State]:
        if self.patience < 0:
            self.houses, self.patience = Houses.found(*self.root), float("inf")
        position, left = state.position, dict(state.left)
        spend(10 + len(left) // 8)
        cell, values = self.houses.forced(left) or self.fewest(position, left)
        for value in values:
            after = position.place({cell: value})
            if not broken_by(after, cell):
                yield State(after, self.houses.narrowed(left, cell, value))

    def fewest(self, position: Position[Any], left: Candidates) -> tuple[Cell, list[int]]:
        """Strike out of `left` what breaks a rule. A value that does so now always will."""
        for cell, values in left.items():
            self.patience -= len(values)
            left[cell] = fitting(position, cell, values)
            if len(left[cell]) < 2:
                return cell, left[cell]
        return min(left.items(), key=lambda pair: len(pair[1]))


def values_of(puzzle: Any) -> tuple[int, ...]:
    if not puzzle.values:
        cause = Text(
            "To search {kind} by its rules, its class must list the `values` of a cell.",
            kind=puzzle.kind,
        )
        raise PuzzleError(cause)
    return tuple(puzzle.values)
