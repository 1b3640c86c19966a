"""What is forbidden: a number, or the total, that can no longer come out right."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator

from ...model import Cell, Violation, rule, spend
from .puzzle import MINE, SAFE
from .vocabulary import (
    MinesweeperPosition,
    equation,
    marked,
    marked_around,
    mines_left,
    numbers_near,
)


@rule("number", over=numbers_near, cost=5)
def number_is_met(position: MinesweeperPosition, clue: Cell) -> Iterator[Violation]:
    cells, missing, _ = equation(position, clue)
    number = position.puzzle.numbers[clue]
    if missing < 0:
        yield Violation(
            [clue, *marked_around(position, clue, MINE)], reason=[clue, number, -missing]
        )
    elif missing > len(cells):
        reason = [clue, number, len(cells) - missing]
        yield Violation([clue], because=marked_around(position, clue, SAFE), reason=reason)


def first_and_last(position: MinesweeperPosition, changed: Collection[Cell]) -> Iterable[None]:
    """Counting reads the whole board, so a deduction does it only when it starts and ends."""
    due = len(changed) >= len(position.puzzle.cells) or position.complete
    return [None] if due and position.puzzle.mines is not None else []


@rule("total", over=first_and_last)
def total_is_met(position: MinesweeperPosition, _: None) -> Iterator[Violation]:
    spend(len(position.puzzle.cells) // 10)
    left, total = mines_left(position) or 0, position.puzzle.mines or 0
    room = sum(row.count(None) for row in position.rows)
    if left < 0:
        yield Violation(marked(position, MINE), reason=[total, -left])
    elif left > room:
        yield Violation(marked(position, SAFE), reason=[total, room - left])


RULES = (number_is_met, total_is_met)
