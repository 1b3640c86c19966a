"""Two more marks, on the side that two cells share: a wall parts them, and a link joins them.

The cells of a wall hold different values, and those of a link the same, whatever these are. Each
is kept as a negative note on the upper or left cell, so it is played, undone and cited as any note.
"""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from .cells import Cell
from .text import Text

# What each note stands for: the way to the other cell, and whether it is a link.
_MEANINGS = {-1: (0, 1, False), -2: (1, 0, False), -3: (0, 1, True), -4: (1, 0, True)}
_NOTES = {meaning: note for note, meaning in _MEANINGS.items()}
SIDE_NOTES = frozenset(_MEANINGS)


class Side(NamedTuple):
    """A wall between two neighbours, or a link."""

    one: Cell
    other: Cell
    linked: bool = False

    @property
    def note(self) -> tuple[Cell, int]:
        """The cell that keeps it, and the note that stands for it."""
        (r, c), (i, j) = sorted(self[:2])
        return (r, c), _NOTES[i - r, j - c, self.linked]

    @property
    def opposite(self) -> Side:
        return self._replace(linked=not self.linked)

    @property
    def clause(self) -> Text:
        """In words that can follow "suppose that"."""
        if self.linked:
            return Text("{one} is linked to {other}", one=self.one, other=self.other)
        return Text("a wall parts {one} from {other}", one=self.one, other=self.other)

    def true_in(self, solution: Any) -> bool:
        return bool((solution[self.one] == solution[self.other]) == self.linked)


def side_of(cell: Cell, note: int) -> Side | None:
    """The wall or link that a note stands for; None if it rules out a value."""
    if note not in _MEANINGS:
        return None
    down, right, linked = _MEANINGS[note]
    return Side(cell, (cell[0] + down, cell[1] + right), linked)


def sides_in(notes: Mapping[Cell, Collection[int]]) -> list[Side]:
    """The walls and links among some notes: `position.notes()`, or `step.ruled_out`."""
    return [side for cell in notes for note in sorted(notes[cell]) if (side := side_of(cell, note))]


def notes_for(sides: Collection[Side]) -> dict[Cell, set[int]]:
    """The notes that stand for these walls and links."""
    notes: dict[Cell, set[int]] = {}
    for cell, note in (side.note for side in sides):
        notes.setdefault(cell, set()).add(note)
    return notes


def true_in(solution: Any, claim: tuple[Cell, int, bool]) -> bool:
    """Does a complete position bear a claim out?"""
    cell, value, holds = claim
    side = side_of(cell, value)
    return side.true_in(solution) != holds if side else bool(solution[cell] == value) == holds
