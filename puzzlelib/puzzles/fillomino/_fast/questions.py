"""What is worth asking of a state."""

from __future__ import annotations

from ....model import Cell, spend
from ..vocabulary import SMALL
from .geometry import members
from .state import State

Question = tuple[Cell, int]  # does this cell hold this number?


def questions_for(state: State, thorough: bool = False) -> list[Question]:
    """The exits of each piece, most constrained first; then a number for each pocket cell.

    There are none if a cell turns out to have no number left.
    """
    geometry = state.geometry
    spend(len(state.pieces) * geometry.weight >> 2)
    exits = [(state.exits(piece, size), size) for piece, (size, _) in state.pieces.items()]
    exits.sort(key=lambda pair: (pair[0].bit_count(), pair[1]))
    questions = [(geometry.cell(bit), size) for cells, size in exits for bit in members(cells)]
    left = state.open
    while left:
        pocket = geometry.flood(left & -left, left, geometry.height * geometry.width)
        left ^= pocket
        if pocket.bit_count() <= SMALL:
            waiting = pocket
        else:
            waiting = 0 if exits else pocket & -pocket
        if not waiting:
            continue
        for size, cells in state.options(pocket):
            asked = cells & pocket if thorough and size <= SMALL else cells & waiting
            questions += [(geometry.cell(bit), size) for bit in members(asked)]
            waiting &= ~cells
            if not waiting and not (thorough and pocket.bit_count() <= SMALL):
                break
        if waiting:
            return []
    spend(len(questions) * geometry.weight >> 4)
    return list(dict.fromkeys(questions))
