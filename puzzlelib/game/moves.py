"""Moves are data, so undo, redo and saving come free."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ..model import Cell, Guess, Position, Step


@dataclass(frozen=True)
class Move:
    """The values that a move writes (None rubs out), and the notes that it leaves in cells."""

    values: Mapping[Cell, int | None] = field(default_factory=dict)
    notes: Mapping[Cell, frozenset[int]] = field(default_factory=dict)
    technique: str = field(default="", compare=False)  # that justified it, in proof mode

    def __bool__(self) -> bool:
        return bool(self.values or self.notes)

    def applied_to(self, position: Position[Any]) -> Position[Any]:
        position = position.place(self.values)
        return position.with_notes(self.notes) if self.notes else position

    def claims(self, before: Position[Any]) -> Iterator[Guess]:
        """What the move says that was not said before. Rubbing out says nothing."""
        for cell, value in self.values.items():
            if value is not None and before[cell] != value:
                yield cell, value, True
        for cell, values in self.notes.items():
            yield from ((cell, v, False) for v in sorted(values - before.ruled_out(cell)))


class Mark(NamedTuple):
    """A claim on the grid, and the move that made it, counted from 0."""

    move: int
    claim: Guess


def move_between(before: Position[Any], after: Position[Any]) -> Move:
    """The one move that turns a position into another."""
    cells = before.puzzle.cells
    values = {cell: after[cell] for cell in cells if after[cell] != before[cell]}
    reopened = before.place(values)
    noted = [cell for cell in cells if reopened.ruled_out(cell) != after.ruled_out(cell)]
    return Move(values, {cell: after.ruled_out(cell) for cell in noted})


def move_of(position: Position[Any], step: Step) -> Move:
    """A step as a move, with the eliminations that it rests on."""
    after = position
    for each in [step] if step.assumed else [*step.substeps, step]:
        after = after.after(each)
    return move_between(position, after)


def stands(claim: Guess, position: Position[Any]) -> bool:
    """Is this claim written on the grid?"""
    cell, value, holds = claim
    return position[cell] == value if holds else value in position.ruled_out(cell)


def with_claims(position: Position[Any], claims: Sequence[Guess]) -> Position[Any]:
    """A position with these claims written in."""
    notes: dict[Cell, set[int]] = {}
    for cell, value, holds in claims:
        if not holds:
            notes.setdefault(cell, set()).add(value)
    position = position.place({cell: value for cell, value, holds in claims if holds})
    return position.rule_out(notes) if notes else position


class History:
    """The moves made so far, and those that were undone. `positions[i]` follows i moves."""

    def __init__(self, start: Position[Any]) -> None:
        self.moves: list[Move] = []
        self.undone: list[Move] = []  # the next one to redo comes last
        self.positions = [start]

    @property
    def position(self) -> Position[Any]:
        return self.positions[-1]

    def add(self, move: Move) -> None:
        self.undone.clear()
        self._push(move)

    def undo(self) -> None:
        if self.moves:
            self.undone.append(self.moves.pop())
            self.positions.pop()

    def redo(self) -> None:
        if self.undone:
            self._push(self.undone.pop())

    def _push(self, move: Move) -> None:
        self.moves.append(move)
        self.positions.append(move.applied_to(self.position))

    def marks(self, position: Position[Any] | None = None) -> list[Mark]:
        """The claims that are still on the grid, oldest first. What was rubbed out is forgiven."""
        position = position or self.position
        made: dict[Guess, int] = {}
        for index, move in enumerate(self.moves):
            for claim in move.claims(self.positions[index]):
                made.pop(claim, None)
                made[claim] = index
        return [Mark(i, claim) for claim, i in made.items() if stands(claim, position)]
