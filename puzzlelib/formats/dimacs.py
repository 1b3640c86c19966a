"""Puzzles as formulas for a SAT solver, in the DIMACS format, and the way back.

Variable `r * width + c + 1` is true when cell (r, c) holds 1. Further variables are helpers.
The cells fix every helper, so a formula has exactly one model for each solution.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from itertools import combinations, groupby
from typing import Any

from ..model import Cell, Position, Puzzle, PuzzleError, Text
from .refusals import wrong_kind
from .text_lines import brief

MAX_CLAUSES = 2_000_000


class Formula:
    """Clauses, each a list of literals: v for "variable v is true", -v for "it is false"."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.width = puzzle.width
        self.variables = puzzle.height * puzzle.width
        self.clauses: list[list[int]] = []
        self._true = 0

    def cell(self, cell: Cell) -> int:
        return cell[0] * self.width + cell[1] + 1

    def add(self, *literals: int) -> None:
        if len(self.clauses) >= MAX_CLAUSES:
            cause = Text("This puzzle needs more than {most} clauses.", most=MAX_CLAUSES)
            raise PuzzleError(cause)
        self.clauses.append(list(literals))

    def fresh(self) -> int:
        self.variables += 1
        return self.variables

    @property
    def true(self) -> int:
        """A helper that is always true. Some solvers cannot read an empty clause."""
        if not self._true:
            self._true = self.fresh()
            self.add(self._true)
        return self._true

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


def _akari(formula: Formula, puzzle: Any) -> None:
    """A corridor holds at most one bulb, and each white cell is in a corridor that has one."""
    rows = [[(r, c) for c in range(puzzle.width)] for r in range(puzzle.height)]
    lit_by: dict[Cell, list[int]] = {}
    for line in [*rows, *zip(*rows)]:
        for is_wall, run in groupby(line, key=puzzle.clues.__contains__):
            corridor = [] if is_wall else list(run)
            so_far = 0  # true if there is a bulb in the cells seen so far
            for bulb in map(formula.cell, corridor):
                if so_far:
                    formula.add(-so_far, -bulb)
                so_far = formula.either(so_far, bulb) if so_far else bulb
            for cell in corridor:
                lit_by.setdefault(cell, []).append(so_far)
    for corridors in lit_by.values():
        formula.add(*dict.fromkeys(corridors))
    for cell, symbol in puzzle.clues.items():
        if symbol.isdigit():
            white = [other for other in puzzle.neighbours(cell) if other not in puzzle.clues]
            formula.exactly(int(symbol), [formula.cell(other) for other in white])


def _minesweeper(formula: Formula, puzzle: Any) -> None:
    covered = {cell: formula.cell(cell) for cell in puzzle.cells if cell not in puzzle.clues}
    for (r, c), symbol in puzzle.clues.items():
        if symbol.isdigit():
            around = [(r + i, c + j) for i in (-1, 0, 1) for j in (-1, 0, 1)]
            formula.exactly(int(symbol), [covered[cell] for cell in around if cell in covered])
    if puzzle.mines is not None:
        formula.exactly(puzzle.mines, list(covered.values()))


def _nonogram(formula: Formula, puzzle: Any) -> None:
    for r, clue in enumerate(puzzle.rows):
        _line(formula, clue, [formula.cell((r, c)) for c in range(puzzle.width)])
    for c, clue in enumerate(puzzle.columns):
        _line(formula, clue, [formula.cell((r, c)) for r in range(puzzle.height)])


def _line(formula: Formula, clue: Sequence[int], cells: list[int]) -> None:
    """A block starts between its leftmost and its rightmost place: it is shifted by 0 to `slack`.

    `shifted[s]` says that the block is shifted by s or more. Then so is the next block.
    """
    slack = len(cells) - (sum(clue) + len(clue) - 1)
    if slack < 0:
        formula.add(-formula.true)
        return
    covers: list[list[int]] = [[] for _ in cells]
    leftmost, previous = 0, [formula.true]
    for length in clue:
        shifted = [formula.true, *(formula.fresh() for _ in range(slack)), -formula.true]
        for s in range(1, slack + 1):
            formula.add(-shifted[s], shifted[s - 1])
        for before, own in zip(previous[1:-1], shifted[1:]):
            formula.add(-before, own)
        for i in range(length + slack):  # covered: it starts by here, and ends here or later
            started, not_ended = -shifted[min(i, slack) + 1], shifted[max(i - length + 1, 0)]
            covers[leftmost + i].append(formula.both(started, not_ended))
        leftmost, previous = leftmost + length + 1, shifted
    for cell, blocks in zip(cells, covers):
        formula.add(-cell, *blocks)
        for block in blocks:
            formula.add(-block, cell)


def encode(puzzle: Puzzle) -> Formula:
    """The formula whose models are the solutions of this puzzle."""
    if puzzle.kind == "fillomino":
        raise PuzzleError(
            Text(
                "Fillomino has no DIMACS export: a region must be connected and may be of any "
                "size, which short clauses on the cells cannot say. Use solve instead."
            )
        )
    encoders = {"akari": _akari, "minesweeper": _minesweeper, "nonogram": _nonogram}
    if puzzle.kind not in encoders:
        raise wrong_kind("dimacs", puzzle)
    formula = Formula(puzzle)
    for cell, value in puzzle.givens().items():
        formula.add(formula.cell(cell) if value else -formula.cell(cell))
    encoders[puzzle.kind](formula, puzzle)
    seen = {abs(literal) for clause in formula.clauses for literal in clause}
    for free in sorted(set(map(formula.cell, puzzle.cells)) - seen):
        formula.add(free, -free)  # or a solver may leave this cell out of its model
    return formula


def write(puzzle: Puzzle) -> str:
    formula = encode(puzzle)
    lines = [
        f"c {puzzle.kind}, {puzzle.height} rows, {puzzle.width} columns",
        f"c cell (r, c), counted from 0, is variable r * {puzzle.width} + c + 1",
        f"p cnf {formula.variables} {len(formula.clauses)}",
        *(" ".join(map(str, [*clause, 0])) for clause in formula.clauses),
    ]
    return "\n".join(lines) + "\n"


def read_model(puzzle: Puzzle, model: Iterable[int] | str | None) -> Position[Any] | None:
    """The position that a SAT solver found, or None if it answered "unsatisfiable".

    `model` is a list of literals, or what the solver printed. `pz.check` judges the result.
    """
    if not isinstance(puzzle, Puzzle) or not isinstance(model, Iterable | None):
        raise PuzzleError(Text("read_model takes a puzzle, then a solver's model or output."))
    literals = _printed_model(model) if isinstance(model, str) else model
    if literals is None:
        return None
    known = set(literals)
    values = {}
    for variable, cell in enumerate(puzzle.cells, 1):
        if (variable in known) == (-variable in known):
            cause = Text(
                "The model must give exactly one value to variable {variable} ({cell}).",
                variable=variable,
                cell=cell,
            )
            raise PuzzleError(cause)
        values[cell] = int(variable in known)
    return Position.start(puzzle).place(values)


def _printed_model(output: str) -> list[int] | None:
    """Competition solvers print "s" and "v" lines; MiniSat writes SAT, then the literals."""
    literals: list[int] = []
    for number, line in enumerate(output.splitlines(), 1):
        text = re.sub(r"^[sv]\b", "", line.strip()).strip()
        if text.upper() in ("UNSAT", "UNSATISFIABLE"):
            return None
        if all(re.fullmatch("-?[0-9]{1,9}", word) for word in text.split()):
            literals += map(int, text.split())
        elif not text.startswith("c") and text.upper() not in ("SAT", "SATISFIABLE"):
            raise PuzzleError(Text('"{word}" is not part of a model.', word=brief(text)), number)
    return literals
