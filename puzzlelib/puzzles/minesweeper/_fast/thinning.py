"""Rubbing out the numbers of a layout that can be done without."""

from __future__ import annotations

from contextlib import suppress
from random import Random

from ....model import Budget, BudgetSpent, Cell
from .prover import Prover

ROUNDS = 200  # of rubbing out: a large grid loses several numbers in each
HARD_SPOTS = 5  # how many more numbers a level 4 puzzle may lose, once level 3 can spare none


def thinned(prover: Prover, level: int, counter: bool, rng: Random) -> list[Cell] | None:
    """The cells that keep their number; None if even all the numbers are not enough."""
    prover.mines &= prover.near(prover.grid & ~prover.mines)  # no number sees the others
    if not prover.mines or prover.unproved(prover.grid & ~prover.mines, min(level, 3)):
        return None
    safe = list(prover.cells(prover.grid & ~prover.mines))
    numbers = _thinned(prover, rng.sample(safe, len(safe)), min(level, 3))
    return list(prover.cells(_hardened(prover, numbers, counter, rng) if level == 4 else numbers))


def _thinned(prover: Prover, order: list[Cell], level: int) -> int:
    """Rub numbers out, putting back any that stand by a cell left unproved."""
    numbers = prover.bits(order)
    for start in range(min(ROUNDS, len(order))):
        rubbed = prover.bits(order[start::ROUNDS])
        while rubbed and (unproved := prover.unproved(numbers & ~rubbed, level)):
            rubbed &= ~prover.near(unproved)
        numbers &= ~rubbed
    return numbers


def _hardened(prover: Prover, numbers: int, counter: bool, rng: Random) -> int:
    clues, lost = list(prover.cells(numbers)), 0
    for clue in rng.sample(clues, min(len(clues), 60)):
        fewer = numbers & ~prover.bits([clue])
        with suppress(BudgetSpent), Budget(30_000 * prover.cost):
            if lost < HARD_SPOTS and not prover.unproved(fewer, 4, counter):
                numbers, lost = fewer, lost + 1
    return numbers
