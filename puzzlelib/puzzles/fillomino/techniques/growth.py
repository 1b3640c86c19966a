"""Where can a piece grow, and where must it?"""

from __future__ import annotations

from collections.abc import Collection, Iterator

from ....model import Cell, Step, technique
from ..vocabulary import (
    FillominoPosition,
    Piece,
    along_borders,
    barriers,
    cells_beside,
    changed_pieces,
    exits,
    is_rectangle,
    keep_out,
    necks,
    piece_at,
    pieces_beside,
    pieces_in,
    pieces_in_range,
    room,
)


@technique("walled-off", level=1, over=changed_pieces, cost=3)
def walled_off(position: FillominoPosition, cell: Cell) -> Iterator[Step]:
    """A region that has all its cells cannot take one more. So no cell beside it holds the same
    number. A 1 is finished from the start.

        . .  .         .  ≠3  ≠3
        . 3 (3)   ->   ≠3 3  (3)
        . . (3)        .  ≠3 (3)
    """
    piece = piece_at(position, cell)
    if piece.missing == 0 and len(_clues(position, piece)) < 2:
        if around := exits(position, piece.cells, piece.size):
            yield keep_out(piece.size, around, piece.cells, [piece])


@technique("equal-neighbours", level=1, over=changed_pieces, cost=3)
def equal_neighbours(position: FillominoPosition, cell: Cell) -> Iterator[Step]:
    """Two regions of the same size never touch, so equal numbers that touch are one region,
    even if it then holds several clues. Count them together: the region may be finished already.

        . . 2   ->   . ≠2 2
        . . 2        . ≠2 2
    """
    piece = piece_at(position, cell)
    if piece.missing == 0 and len(clues := _clues(position, piece)) >= 2:
        if around := exits(position, piece.cells, piece.size):
            yield keep_out(piece.size, around, piece.cells, [piece, clues])


@technique("given-border", level=1, over=along_borders, cost=3)
def given_border(position: FillominoPosition, cell: Cell) -> Iterator[Step]:
    """The two sides of a given border lie in different regions, and these regions touch.
    So their sizes differ: a number never appears on both sides.

        borders r1c1|r1c2
        . 1 .   ->   ≠1 1 .
        . . .        .  . .
    """
    if size := position[cell]:
        if beyond := [other for other in position.puzzle.across[cell] if not position[other]]:
            yield keep_out(size, beyond, [cell], [cell, size])


@technique("single-exit", level=1, over=pieces_beside, cost=6)
def single_exit(position: FillominoPosition, cell: Cell) -> Iterator[Step]:
    """A region that lacks cells has to grow into a cell beside it. If only one is possible,
    it takes that one, and so on along a corridor. This is how a 2 finds its only partner.

        . . .   ->   (2) . .
        2 3 .         2  3 .
    """
    piece = piece_at(position, cell)
    cells, path = set(piece.cells), list[Cell]()
    while len(cells) < piece.size and len(ways := exits(position, cells, piece.size)) == 1:
        behind, path = cells, [*path, *ways]
        kin = [o for o in position.puzzle.links[ways[0]] if position[o] == piece.size]
        cells = cells.union(ways, *(piece_at(position, other).cells for other in kin))
    if path:
        yield _grow(position, piece, path, behind, [piece, path])


@technique("merge-too-large", level=2, over=changed_pieces, cost=4)
def merge_too_large(position: FillominoPosition, cell: Cell) -> Iterator[Step]:
    """A number written between equal numbers joins them all into one region. If that region
    would have too many cells, the number cannot go there.

        . . . .   ->   . .  . .
        2 . 2 .        2 ≠2 2 .
    """
    piece, links = piece_at(position, cell), position.puzzle.links
    merges, because = {}, set(piece.cells)
    for way in exits(position, piece.cells, piece.size):
        kin = pieces_in(position, [other for other in links[way] if position[other] == piece.size])
        if len(kin) > 1 and sum(len(each.cells) for each in kin) + 1 > piece.size:
            merges[way] = [min(each.cells.intersection(links[way])) for each in kin]  # one of each
            because.update(*(each.cells for each in kin))
    if merges:
        yield keep_out(piece.size, list(merges), because, [piece, merges])


def _if_no_rectangles(position: FillominoPosition, changed: Collection[Cell]) -> list[Cell]:
    return cells_beside(position, changed) if position.puzzle.no_rectangles else []


@technique("no-rectangle", level=2, over=_if_no_rectangles)
def no_rectangle(position: FillominoPosition, cell: Cell) -> Iterator[Step]:
    """Where rectangles are forbidden, the last cell of a region cannot be one that would make it
    a rectangle. A straight line and a square are rectangles too.

        no rectangles
        . . 3 3   ->   . ≠3 3 3
        . . . .        . .  . .
    """
    pieces = pieces_in(position, position.puzzle.links[cell])
    for size in sorted({piece.size for piece in pieces}):
        joined = {other for piece in pieces if piece.size == size for other in piece.cells}
        if len(joined) + 1 == size and is_rectangle({cell, *joined}):
            yield keep_out(size, [cell], joined, [cell, size])


@technique("exact-room", level=2, over=pieces_in_range, cost=4)
def exact_room(position: FillominoPosition, cell: Cell) -> Iterator[Step]:
    """Count the cells that a region could ever get to, its own included. If there are just as
    many as its number, it needs them all.

        3 . 4 .   ->    3  (3) 4 .
        . 4 . .        (3)  4  . .
    """
    piece = piece_at(position, cell)
    if piece.missing > 0 and len(space := room(position, piece, piece.size + 1)) == piece.size:
        taken = [other for other in space if not position[other]]
        yield _grow(position, piece, taken, space, [piece, space])


@technique("forced-join", level=3, over=pieces_in_range, cost=4)
def forced_join(position: FillominoPosition, cell: Cell) -> Iterator[Step]:
    """A region that has too little room on its own must join other cells with the same number.
    If a single cell can link them, it holds that number too.

        . . .         .  . .
        5 3 3   ->    5  3 3
        . 5 .        (5) 5 .
    """
    piece = piece_at(position, cell)
    for gate in room(position, piece, piece.size)[len(piece.cells) : piece.size]:
        around = position.puzzle.links[gate]
        kin = [o for o in around if position[o] == piece.size and o not in piece.cells]
        if kin and not position[gate]:
            space = room(position, piece, piece.size, without=[gate])
            if len(space) < piece.size and kin[0] not in space:
                yield _grow(position, piece, [gate], space, [piece, space, gate, kin[0]], kin[:1])


@technique("bottleneck", level=3, over=pieces_in_range, cost=4)
def bottleneck(position: FillominoPosition, cell: Cell) -> Iterator[Step]:
    """Block one cell in your mind, and count the room that a region has left. If that is too
    little, the region cannot do without this cell.

        . 4        .  4
        . .   ->   . (4)
        1 .        1  .
    """
    piece = piece_at(position, cell)
    if found := necks(position, piece):
        space = {other for left in found.values() for other in left}
        yield _grow(position, piece, list(found), space, [piece, space, found])


def _clues(position: FillominoPosition, piece: Piece) -> list[Cell]:
    return [cell for cell in piece.cells if position.puzzle.clues.get(cell, "?") != "?"]


def _grow(
    position: FillominoPosition,
    piece: Piece,
    taken: list[Cell],
    space: Collection[Cell],
    reason: list[object],
    others: Collection[Cell] = (),
) -> Step:
    """A piece takes some cells, on account of what hems it in around `space`."""
    numbers, notes = barriers(position, set(space), piece.size)
    because = {*numbers, *others, *(cell for cell in space if position[cell])}
    return Step(dict.fromkeys(taken, piece.size), because, notes=notes, reason=reason)
