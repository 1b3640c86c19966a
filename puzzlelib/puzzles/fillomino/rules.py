"""What is forbidden.

"Two regions of the same size never touch" needs no rule of its own. Equal numbers that touch
are read as one region, which is then too large.
"""

from __future__ import annotations

from collections.abc import Iterator

from ...model import Cell, Violation, rule
from .vocabulary import (
    FillominoPosition,
    along_borders,
    changed_pieces,
    conceivable,
    is_rectangle,
    marks_around,
    piece_at,
    pieces_beside,
    pocket_at,
    pockets_beside,
    rim,
    room,
)


@rule("too-large", over=changed_pieces, cost=2)
def too_large(position: FillominoPosition, cell: Cell) -> Iterator[Violation]:
    piece = piece_at(position, cell)
    if piece.missing < 0:
        yield Violation(piece.cells, reason=[piece])


@rule("too-small", over=pieces_beside, cost=3)
def too_small(position: FillominoPosition, cell: Cell) -> Violation | None:
    """A piece that is shut in from afar is noticed later, when it grows up to the obstacle."""
    piece = piece_at(position, cell)
    space = room(position, piece, enough=piece.size)
    if len(space) >= piece.size:
        return None
    numbered = [cell for cell in space if position[cell]]
    return Violation(numbered, because=rim(position, set(space)), reason=[piece, len(space)])


@rule("no-number", over=pockets_beside, cost=3)
def no_number(position: FillominoPosition, first: Cell) -> Iterator[Violation]:
    pocket = pocket_at(position, first)
    for cell in sorted(pocket):
        if position.puzzle.no_rectangles or not position.allows(cell, 1):
            if position.ruled_out(cell).issuperset(conceivable(position, pocket)):
                yield Violation([cell], because=rim(position, pocket), reason=[cell, pocket])


@rule("rectangle", over=lambda p, cells: changed_pieces(p, cells) if p.puzzle.no_rectangles else ())
def rectangle(position: FillominoPosition, cell: Cell) -> Iterator[Violation]:
    piece = piece_at(position, cell)
    if piece.missing == 0 and is_rectangle(piece.cells):
        yield Violation(piece.cells, reason=[piece])


@rule("border", over=along_borders)
def border(position: FillominoPosition, cell: Cell) -> Iterator[Violation]:
    for other in position.puzzle.across[cell]:
        if position[cell] and position[cell] == position[other]:
            yield Violation([cell, other], reason=[cell, other])


@rule("side", over=lambda position, cells: cells, cost=1)
def side(position: FillominoPosition, cell: Cell) -> Iterator[Violation]:
    """A wall or a link that was drawn is a mark like any other: the numbers must agree with it."""
    for mark in marks_around(position, cell):
        if position[cell] and position[mark.other] and not mark.true_in(position):
            yield Violation([cell, mark.other], reason=[mark])


RULES = [too_large, border, side, rectangle, too_small, no_number]
