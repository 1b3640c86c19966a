"""The quick search: deduce on the whole grid at once, try a cell both ways, and branch."""

from __future__ import annotations

from collections.abc import Iterator

from ...model import Guess, Solver
from ._fast.bands import settled_by_bands
from ._fast.geometry import State
from ._fast.packing import geometry_of, packed, unpacked
from .clauses import clauses
from .puzzle import Akari
from .vocabulary import AkariPosition

CREDIT = 12  # the fruitless trials that each fruitful one pays for
ENOUGH = 60  # false guesses among which "suppose" looks for a short proof
BATCH = 4
LARGE = 2000  # cells


class AkariSolver(Solver[State]):
    clauses = staticmethod(clauses)

    def __init__(self, puzzle: Akari) -> None:
        super().__init__(puzzle)
        self.geometry = geometry_of(puzzle.grid)
        self.credit = CREDIT
        self.last = 1  # the last cell that was worth trying: the next is often close by

    def load(self, position: AkariPosition) -> State | None:
        bulbs, free, dark = packed(position, self.geometry)
        if self.puzzle.height * self.puzzle.width <= LARGE:
            return self.geometry.settle(State(0, free, dark), bulbs)
        return settled_by_bands(self.geometry, State(0, free, dark), bulbs, self.puzzle.height)

    def position(self, state: State) -> AkariPosition:
        return unpacked(self.puzzle, state)

    def solution(self, state: State) -> AkariPosition | None:
        return None if state.free else self.position(state)

    def split(self, state: State) -> list[State]:
        """Look for a cell where one way fails at once; else branch where most is learnt.

        Trials are paid for by those that succeed, so a grid with many solutions wastes few.
        """
        best: list[State] = []
        fewest = float("inf")
        for cell in self.geometry.worth_trying(state, self.last):
            ways = self.geometry.both_ways(state, cell)
            if len(ways) < 2:
                self.credit += CREDIT
                self.last = cell
                return ways
            left = sum(way.undecided() for way in ways)
            if left < fewest:
                best, fewest = ways, left
            if self.credit == 0:
                break
            self.credit -= 1
        return best

    def some_solutions(self, state: State | None, most: int) -> list[State]:
        """Up to this many solutions, left as states."""
        found: list[State] = []
        stack = [state] if state else []
        while stack and len(found) < most:
            top = stack.pop()
            if top.free:
                stack += reversed(self.split(top))
            else:
                found.append(top)
        return found

    def suspects(self, position: AkariPosition) -> Iterator[list[Guess]]:
        """The guesses that the easy techniques refute, soonest first; then all other false ones."""
        marks = packed(position, self.geometry)
        failing: list[tuple[int, Guess]] = []
        for cell, bulb, outcome in self.geometry.trials(marks):
            if outcome is None:
                failing.append((self.geometry.turns, (self.geometry.cell(cell), int(bulb), True)))
            if len(failing) == ENOUGH:
                break
        guesses = [guess for _, guess in sorted(failing)]
        yield from (guesses[i : i + BATCH] for i in range(0, len(guesses), BATCH))
        yield from ([guess] for guess in self._false(marks) if guess not in guesses)

    def _false(self, marks: State) -> Iterator[Guess]:
        """Each guess that holds in no solution: no technique could refute any other."""
        known: list[State] = []
        for cell, bulb, outcome in self.geometry.trials(marks):
            if all(solution.has_bulb(cell) != bulb for solution in known):
                known += (found := self.some_solutions(outcome, 1))
                if not found:
                    yield self.geometry.cell(cell), int(bulb), True
