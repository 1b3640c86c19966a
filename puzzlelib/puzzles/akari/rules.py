"""The three rules of Akari, each checked by itself."""

from __future__ import annotations

from collections.abc import Iterator

from ...model import Cell, Violation, rule, spend
from .puzzle import EMPTY, Corridor
from .vocabulary import (
    AkariPosition,
    bulbs_among,
    dark_near,
    grounds,
    lit_corridors,
    need_at,
    numbers_near,
)


@rule("clash", over=lit_corridors, cost=3)
def clash(position: AkariPosition, corridor: Corridor) -> Iterator[Violation]:
    """No bulb shines on another."""
    spend(len(corridor.cells) // 8)
    rivals = bulbs_among(position, corridor.cells)
    if len(rivals) > 1:
        yield Violation(rivals, reason=[rivals])


@rule("number", over=numbers_near, cost=4)
def number(position: AkariPosition, wall: Cell) -> Iterator[Violation]:
    """A number is how many bulbs share a side with its wall."""
    need = need_at(position, wall)
    if need.missing < 0:
        beside = bulbs_among(position, position.puzzle.around[wall])
        yield Violation([wall], because=beside, reason=[need])
    elif need.spare < 0:
        yield Violation([wall], because=grounds(position, need), reason=[need])


@rule("dark", over=dark_near, cost=3)
def dark(position: AkariPosition, cell: Cell) -> Iterator[Violation]:
    """Every white cell is lit."""
    if position[cell] == EMPTY and (need := need_at(position, cell)).spare < 0:
        yield Violation([cell], because=grounds(position, need), reason=[need])


RULES = (clash, number, dark)
