"""A proof by cases that a person can follow, for what the enumeration has found.

Suppose a cell is otherwise, and let each number settle what it can. If nothing breaks, split on
another cell. Only the moves and the splits that a contradiction needs are kept.
"""

from __future__ import annotations

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from ...model import Cell, Placed
from .puzzle import MINE, SAFE
from .vocabulary import Equation

MOST = 3000  # positions tried, past which the proof would not be worth reading


class TooLong(Exception):
    pass


class Move(NamedTuple):
    number: Equation
    placed: dict[Cell, int]


class Broken(NamedTuple):
    """A number is broken; or the total is, once these numbers, which share no cell, are met."""

    number: Equation
    apart: Sequence[Equation] = ()


class Split(NamedTuple):
    cell: Cell
    mined: Proof
    safe: Proof


class Proof(NamedTuple):
    moves: list[Move]
    end: Broken | Split
    rests_on: set[Cell]


def given(number: Equation, values: Placed) -> Equation:
    known = number.cells & values.keys()
    return Equation(number.cells - known, number.mines - sum(values[c] for c in known), number.clue)


class Cases:
    def __init__(self, numbers: Sequence[Equation], total: Equation | None) -> None:
        self.numbers, self.total = numbers, total
        self.system = [*numbers, total] if total else list(numbers)
        self.tried = 0

    def follow(self, values: dict[Cell, int]) -> tuple[list[Move], Broken | None]:
        """Write in `values` all that single numbers settle."""
        self.tried += 1
        if self.tried > MOST:
            raise TooLong
        moves: list[Move] = []
        while True:
            now = [(number, given(number, values)) for number in self.system]
            for number, rest in now:
                if not 0 <= rest.mines <= len(rest.cells):
                    return moves, Broken(number)
            move = next((Move(number, p) for number, rest in now if (p := rest.settles())), None)
            if move is None:
                return moves, self._miscounted(values)
            moves.append(move)
            values |= move.placed

    def _miscounted(self, values: Placed) -> Broken | None:
        if self.total is None:
            return None
        total, numbers = given(self.total, values), [given(n, values) for n in self.numbers]
        for order in (lambda n: -n.mines, lambda n: n.mines - len(n.cells)):
            rest, apart = total, list[Equation]()
            for number in sorted(numbers, key=order):
                if number.cells and number.cells <= rest.cells:
                    rest, apart = rest.minus(number), [*apart, number]
            if not 0 <= rest.mines <= len(rest.cells):
                return Broken(self.total, apart)
        return None

    def refute(self, assumed: Placed) -> Proof:
        values = dict(assumed)
        moves, broken = self.follow(values)
        if broken:
            too_many = given(broken.number, values).mines < 0
            blamed = {
                c
                for c in broken.number.cells & values.keys()
                if broken.apart or values[c] == too_many
            }
            proof = Proof([], broken, blamed)
        else:
            proof = self._split(values)
        kept, needed = [], set(proof.rests_on)
        for number, placed in reversed(moves):
            if not needed.isdisjoint(placed):
                kept.append(Move(number, placed))
                other = 1 - max(placed.values())  # Mines make cells safe, and safe cells mines.
                needed |= {cell for cell in number.cells if values.get(cell) == other}
        derived = values.keys() - assumed.keys()
        return Proof([*reversed(kept), *proof.moves], proof.end, needed - derived)

    def _split(self, values: dict[Cell, int]) -> Proof:
        def progress(cell: Cell) -> list[float]:
            tries = [values | {cell: value} for value in (MINE, SAFE)]
            return sorted(inf if self.follow(each)[1] else len(each) for each in tries)

        rests = sorted((given(number, values).cells for number in self.numbers), key=len)
        near = list(dict.fromkeys(cell for cells in rests for cell in sorted(cells)))
        cell, proofs = max(near[:24], key=progress), []
        for value in (MINE, SAFE):
            proofs.append(proof := self.refute(values | {cell: value}))
            if cell not in proof.rests_on:
                return proof
        return Proof([], Split(cell, *proofs), (proofs[0].rests_on | proofs[1].rests_on) - {cell})
