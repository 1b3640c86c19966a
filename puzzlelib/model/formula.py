"""A puzzle as clauses, for a SAT solver.

Variable `r * width + c + 1` is true when cell (r, c) holds 1. Further variables are helpers.
The cells fix every helper, so a formula has exactly one model for each solution.
"""

from collections.abc import Sequence
from functools import cached_property
from itertools import combinations

from ..support.cells import Cell
from ..support.text import PuzzleError, Text
from .kind import kind_of
from .puzzle import Puzzle

MAX_CLAUSES = 2_000_000


class Formula:
    """Clauses, each a list of literals: v for "variable v is true", -v for "it is false"."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.width = puzzle.width
        self.variables = puzzle.height * puzzle.width
        self.clauses: list[list[int]] = []

    def cell(self, cell: Cell) -> int:
        return cell[0] * self.width + cell[1] + 1

    def add(self, *literals: int) -> None:
        if len(self.clauses) >= MAX_CLAUSES:
            raise PuzzleError(Text("This puzzle needs more than {most} clauses.", most=MAX_CLAUSES))
        self.clauses.append(list(literals))

    def fresh(self) -> int:
        self.variables += 1
        return self.variables

    @cached_property
    def true(self) -> int:
        """A helper that is always true. Some solvers cannot read an empty clause."""
        self.add(helper := self.fresh())
        return helper

    def either(self, *literals: int) -> int:
        """A literal that is true exactly when at least one of these is."""
        literals = tuple(literal for literal in literals if literal != -self.true)
        if self.true in literals or len(literals) < 2:
            return self.true if self.true in literals else (*literals, -self.true)[0]
        result = self.fresh()
        self.add(-result, *literals)
        for literal in literals:
            self.add(-literal, result)
        return result

    def both(self, a: int, b: int) -> int:
        return -self.either(-a, -b)

    def exactly(self, k: int, literals: Sequence[int]) -> None:
        """Among a few neighbours, list the subsets. Among many cells, count in binary."""
        n = len(literals)
        if not 0 <= k <= n:
            self.add(-self.true)
        elif n <= 8:
            for subset in combinations(literals, k + 1):
                self.add(*(-literal for literal in subset))
            for subset in combinations(literals, n - k + 1):
                self.add(*subset)
        else:
            for place, digit in enumerate(self.total(literals)):
                self.add(digit if k // 2**place % 2 else -digit)

    def total(self, literals: Sequence[int]) -> list[int]:
        """The binary digits, lowest first, of how many literals are true."""
        digits, column = [], list(literals)
        while column:
            carries, digit = [], column[0]
            for start in range(1, len(column), 2):
                digit, carry = self._adder([digit, *column[start : start + 2]])
                carries.append(carry)
            digits.append(digit)
            column = carries
        return digits

    def _adder(self, inputs: list[int]) -> tuple[int, int]:
        """The sum of two or three bits, as a digit and a carry: one clause a row of each table."""
        digit, carry = self.fresh(), self.fresh()
        for ones in range(len(inputs) + 1):
            for chosen in combinations(inputs, ones):
                other_row = [-bit if bit in chosen else bit for bit in inputs]
                self.add(*other_row, digit if ones % 2 else -digit)
                self.add(*other_row, carry if ones > 1 else -carry)
        return digit, carry


def has_clauses(puzzle: Puzzle) -> bool:
    """A kind has them if its solver has a function `clauses(formula, puzzle)`."""
    return hasattr(kind_of(puzzle).solver, "clauses")


def formula_of(puzzle: Puzzle) -> Formula:
    """The formula whose models are the solutions of this puzzle, whose kind `has_clauses`."""
    formula = Formula(puzzle)
    for cell, value in puzzle.givens().items():
        formula.add(formula.cell(cell) if value else -formula.cell(cell))
    getattr(kind_of(puzzle).solver, "clauses")(formula, puzzle)  # noqa: B009
    seen = {abs(literal) for clause in formula.clauses for literal in clause}
    for free in sorted(set(map(formula.cell, puzzle.cells)) - seen):
        formula.add(free, -free)  # or a solver may leave this cell out of its model
    return formula
