"""Walls and links as a player draws them, and rubs them out."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ..model import Cell, Position, Puzzle, PuzzleError, Side, Text, kind_of
from ..support.checks import check_values
from .moves import Move, move_between, stands


def has_sides(puzzle: Puzzle) -> bool:
    """Has it a rule that keeps its numbers to the walls and links?"""
    return any(rule.name == "side" for rule in kind_of(puzzle).rules)


def side_move(position: Position[Any], pairs: Sequence[Sequence[Cell]], linked: bool) -> Move:
    """Draw a wall or a link between the cells of each pair. If the first is there, rub them out.

    Beside a number, a wall rules that number out, and a link writes it.
    """
    if not has_sides(position.puzzle):
        raise PuzzleError(Text("This puzzle takes no walls or links."))
    check_values(position, [(cell, 1) for pair in pairs for cell in pair])
    if not pairs or any(abs(r - i) + abs(c - j) != 1 for (r, c), (i, j) in pairs):
        raise PuzzleError(Text('Give cells that touch by a side, such as "r1c2 r1c3".'))
    sides, after = [Side(one, other, linked) for one, other in pairs], position
    rubbing = _without(position, sides[0]) != position
    for side in sides:
        after = _without(after, side) if rubbing else _with(_without(after, side.opposite), side)
    return move_between(position, after)


def erasing(position: Position[Any], cells: Sequence[Cell]) -> Move:
    """Rub out the values in these cells; where there is none, the notes and the four sides."""
    bare = {cell for cell in cells if position[cell] is None}
    after = position.with_notes(dict.fromkeys(bare, frozenset[int]()))
    for side in position.sides:
        if side.other in bare:
            after = _less(after, *side.note)
    return Move(dict.fromkeys(cells), move_between(position, after).notes)


def _with(position: Position[Any], side: Side) -> Position[Any]:
    if position[side.one] is None and position[side.other] is None:
        cell, note = side.note
        return position.rule_out({cell: {note}})
    for cell, number in _beside_a_number(position, side):
        return (
            position.place({cell: number}) if side.linked else position.rule_out({cell: {number}})
        )
    return position


def _without(position: Position[Any], side: Side) -> Position[Any]:
    for cell, note in [side.note, *([] if side.linked else _beside_a_number(position, side))]:
        if stands((cell, note, False), position):
            position = _less(position, cell, note)
    return position


def _beside_a_number(position: Position[Any], side: Side) -> list[tuple[Cell, int]]:
    """Where only one of its cells is open: that cell, and the number in the other."""
    ends = [(side.one, position[side.other]), (side.other, position[side.one])]
    return [(cell, n) for cell, n in ends if n is not None and position[cell] is None]


def _less(position: Position[Any], cell: Cell, note: int) -> Position[Any]:
    return position.with_notes({cell: position.ruled_out(cell) - {note}})
