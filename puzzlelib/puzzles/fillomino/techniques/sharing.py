"""Several regions want the same cells. Is there enough for all?"""

from __future__ import annotations

from collections.abc import Iterator

from ....model import Cell, Side, Step, technique
from ....support.sides import notes_for
from ..vocabulary import (
    FillominoPosition,
    Notes,
    Piece,
    barred,
    barriers,
    exits,
    merged,
    necks,
    patch_at,
    piece_at,
    pieces_and_rivals,
    pieces_in,
    pocket_at,
    pockets_and_rivals,
    rim,
    room,
)
from .pockets import reach, room_for_new


@technique("two-doors", level=4, over=pieces_and_rivals)
def two_doors(position: FillominoPosition, cell: Cell) -> Iterator[Step]:
    """Two regions of different sizes are each shut in, but for the same two cells. So they take
    one each. No other number goes there, and if the two cells touch, a wall parts them.

        3 3         3   3
        . .   ->   ≠1| ≠1
        4 4         4   4
        1 4         1   4
    """
    piece = piece_at(position, cell)
    for door in room(position, piece, piece.size)[len(piece.cells) : piece.size]:
        for other in () if position[door] else necks(position, piece, [door]):
            doors = sorted([door, other])
            beside = [each for each in rim(position, doors) if not position[each]]
            near = pieces_in(position, rim(position, {*doors, *beside}))
            for rival in near if piece in near else ():
                if rival.size != piece.size and rival.missing > 0:
                    if len(room(position, rival, rival.size, doors)) < rival.size:
                        yield _one_each(position, [piece, rival], doors)


def _one_each(position: FillominoPosition, pieces: list[Piece], doors: list[Cell]) -> Step:
    """Of the other numbers, we note those that could matter: a 1, and the neighbours'."""
    links, sizes = position.puzzle.links, {piece.size for piece in pieces}
    ruled_out = notes_for([Side(doors[0], doors[1])] * (doors[1] in links[doors[0]]))
    for door in doors:
        others = {1, *(piece.size for piece in pieces_in(position, links[door]))} - sizes
        ruled_out = merged(ruled_out, {door: others - barred(position, [door])})
    rooms = {piece.size: set(room(position, piece, piece.size, doors)) for piece in pieces}
    numbers, notes = zip(*(barriers(position, space, size) for size, space in rooms.items()))
    space = set[Cell]().union(*rooms.values())
    because = {cell for cell in space | rim(position, doors) if position[cell]}.union(*numbers)
    reason = [pieces, doors, list(rooms.values())]
    return Step({}, because, ruled_out=ruled_out, notes=merged(*notes), reason=reason)


@technique("pocket-area", level=4, over=pockets_and_rivals)
def pocket_area(position: FillominoPosition, first: Cell) -> Iterator[Step]:
    """Count a closed pocket, less the cells owed to the regions that are shut in it. New regions
    share what is left. That may be too little for any at some cell, or enough for only one.

        4 . .   ->   4 . (4)
        . . 1        . .  1
    """
    pocket = pocket_at(position, first)
    around = pieces_in(position, rim(position, pocket))
    coming = [p for p in around if p.missing > 0 and pocket & {*exits(position, p.cells, p.size)}]
    owed = [piece for piece in coming if _shut_in(position, piece, pocket, coming)]
    spare = len(pocket) - sum(piece.missing for piece in owed)
    if spare < 0 or (coming and not owed):
        return
    reached = {piece.size: reach(position, pocket, piece.size) for piece in coming}
    hemmed = [barriers(position, piece.cells, piece.size) for piece in owed]
    kept_out = [
        {c: {p.size} for c in rim(position, p.cells) & pocket}
        for p in around
        if p.missing and p not in coming
    ]
    because = set[Cell]().union(*(piece.cells for piece in around), *(cells for cells, _ in hemmed))
    notes = merged(
        *kept_out, *(used for _, used in hemmed), *(used for _, _, used in reached.values())
    )
    least = {cell: _least(position, cell, spare) for cell in sorted(pocket)}
    for cell, (size, used) in least.items():
        patch, smallest = patch_at(position, cell)[0], min(n for n, _ in least.values())
        owners = [number for number, (cells, _, _) in reached.items() if patch <= cells]
        if not owners and owed == coming and size <= spare < size + smallest:
            used = merged(*(used for _, used in least.values()))
        elif len(owners) != 1 or size <= spare:
            continue
        placed = dict.fromkeys(patch, owners[0] if owners else spare)
        reason = [position.bare(), pocket, owed, size, smallest]
        yield Step(placed, because, notes=merged(notes, used), reason=reason)


def _shut_in(
    position: FillominoPosition, piece: Piece, pocket: set[Cell], coming: list[Piece]
) -> bool:
    """Must it find all that it lacks in the pocket? Not if it may join another piece."""
    kin = [other for other in coming if other.size == piece.size and other != piece]
    alone = all(len(other.cells) >= piece.missing for other in kin)
    return alone and pocket.issuperset(exits(position, piece.cells, piece.size))


def _least(position: FillominoPosition, cell: Cell, most: int) -> tuple[int, Notes]:
    """The smallest new region at a cell, or else `most + 1`; and the notes that bar any smaller."""
    patch, links = patch_at(position, cell)
    notes = notes_for(links)
    for size in range(max(len(patch), position.puzzle.smallest), most + 1):
        rooms = (room_for_new(position, each, size) for each in sorted(patch))
        if (used := next((used for space, used in rooms if len(space) < size), None)) is None:
            return size, notes
        notes = merged(notes, used)
    return most + 1, notes
