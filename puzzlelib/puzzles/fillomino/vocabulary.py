"""The words in which rules and techniques are written.

A *piece* is a connected group of equal numbers: a region, or the beginning of one. Its *exits*
are the open cells into which it can grow, and its *room* is all that it could get to that way.
A *pocket* is a connected group of open cells. A *patch* is an open cell with all that drawn links
tie to it: a piece with no number yet. `puzzle.links` gives the neighbours that may share a cell's
region, and `puzzle.across` those that a given border keeps from it.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from ...model import Cell, Position, Side, Step, spend
from ...support.sides import side_of
from .puzzle import Fillomino

FillominoPosition = Position[Fillomino]
Notes = dict[Cell, set[int]]
SMALL = 12  # the largest pocket in which we go through the numbers one by one
NOOK = 5  # the largest pocket that a person can be asked to imagine


class Piece(NamedTuple):
    size: int  # the number written in it
    cells: frozenset[Cell]
    first: Cell  # in reading order: sentences call the piece by it
    missing: int  # how many cells it still needs


def piece_at(position: FillominoPosition, cell: Cell) -> Piece:
    """The piece that a numbered cell belongs to, by flood fill."""
    seen: dict[Cell, Piece] = position.memo["pieces"]
    if cell not in seen:
        rows, links = position.rows, position.puzzle.links
        size = rows[cell[0]][cell[1]] or 0
        cells, queue = {cell}, [cell]
        for here in queue:
            for other in links[here]:
                if rows[other[0]][other[1]] == size and other not in cells:
                    cells.add(other)
                    queue.append(other)
        piece = Piece(size, frozenset(cells), min(cells), size - len(cells))
        for here in queue:
            seen[here] = piece
    return seen[cell]


def pieces_in(position: FillominoPosition, cells: Iterable[Cell]) -> list[Piece]:
    """The pieces that have a cell among these, in reading order."""
    rows = position.rows
    pieces = [piece_at(position, cell) for cell in cells if rows[cell[0]][cell[1]]]
    return [piece for _, piece in sorted({piece.first: piece for piece in pieces}.items())]


def rim(position: FillominoPosition, cells: Collection[Cell]) -> set[Cell]:
    """The cells just outside a group."""
    links = position.puzzle.links
    spend(2 + len(cells))
    return {other for cell in cells for other in links[cell] if other not in cells}


def exits(position: FillominoPosition, cells: Collection[Cell], size: int) -> list[Cell]:
    """The open cells just outside a group in which this number is not ruled out."""
    around = rim(position, cells)
    return sorted([cell for cell in around if not position[cell] and position.allows(cell, size)])


def room(
    position: FillominoPosition, piece: Piece, enough: int, without: Collection[Cell] = ()
) -> list[Cell]:
    """A piece and the cells that it can get to, nearest first. We stop once there are enough."""
    links, allows, size = position.puzzle.links, position.allows, piece.size
    found, seen = sorted(piece.cells), {*piece.cells, *without}
    for cell in found:
        if len(found) >= enough:
            break
        for other in links[cell]:
            if other not in seen:
                seen.add(other)
                if allows(other, size):
                    found.append(other)
    spend(3 + len(seen) * 2 // 3)
    return found


def necks(
    position: FillominoPosition, piece: Piece, without: Collection[Cell] = ()
) -> dict[Cell, list[Cell]]:
    """The open cells that a piece cannot do without, each with the room that would be left."""
    found = {}
    suspects = room(position, piece, piece.size, without)[len(piece.cells) : piece.size]
    while suspects:
        if not position[neck := suspects.pop(0)]:
            space = room(position, piece, piece.size, [neck, *without])
            if len(space) < piece.size:
                found[neck] = space
            else:  # enough room, so no cell outside it is needed either
                suspects = [other for other in suspects if other in space]
    return found


def pocket_at(position: FillominoPosition, cell: Cell, most: int = SMALL) -> set[Cell]:
    """The pocket that a cell lies in. It is empty if the cell is not open, or the pocket large."""
    rows, links = position.rows, position.puzzle.links
    queue = [] if position[cell] else [cell]
    pocket = set(queue)
    for here in queue:
        for other in links[here]:
            if rows[other[0]][other[1]] is None and other not in pocket:
                pocket.add(other)
                queue.append(other)
        if len(pocket) > most:
            break
    spend(1 + len(pocket) // 2)
    return pocket if len(pocket) <= most else set()


def conceivable(position: FillominoPosition, pocket: Collection[Cell]) -> list[int]:
    """The numbers for a pocket: that of a region that fits inside, or of one that comes in."""
    inside = range(position.puzzle.smallest, len(pocket) + 1)
    return sorted({*inside, *(position[cell] or 0 for cell in rim(position, pocket))})


def marks_around(position: FillominoPosition, cell: Cell) -> list[Side]:
    """The walls and links that are drawn on the sides of a cell, each seen from that cell."""
    r, c = cell
    keepers = [cell, *[(r - 1, c)] * (r > 0), *[(r, c - 1)] * (c > 0)]
    sides = [side_of(k, note) for k in keepers for note in position.ruled_out(k) if note < 0]
    seen = [side for side in sides if side and cell in side[:2]]
    return sorted(s if s.one == cell else Side(cell, s.one, s.linked) for s in seen)


def patch_at(position: FillominoPosition, cell: Cell) -> tuple[set[Cell], list[Side]]:
    """The patch that an open cell belongs to, and the links that hold it together."""
    queue, links = [] if position[cell] else [cell], []
    for here in queue:
        for side in marks_around(position, here):
            if side.linked and not position[side.other] and side.other not in queue:
                queue.append(side.other)
                links.append(side)
    return set(queue), links


def barred(position: FillominoPosition, cells: Collection[Cell]) -> set[int]:
    """The numbers that one of these open cells cannot hold: by a note, or a finished neighbour."""
    finished = [p.size for p in pieces_in(position, rim(position, cells)) if p.missing == 0]
    noted = [number for cell in cells for number in position.ruled_out(cell) if number > 0]
    return {*range(1, position.puzzle.smallest), *finished, *noted}


def equal_beside(
    position: FillominoPosition, cells: Collection[Cell], size: int, finished: bool
) -> list[Cell]:
    """A neighbour of these cells that holds this number, if any; on demand, in a finished piece."""
    equal = sorted(cell for cell in rim(position, cells) if position[cell] == size)
    return [cell for cell in equal if not (finished and piece_at(position, cell).missing)][:1]


def cited(
    position: FillominoPosition, cells: Collection[Cell], numbers: Iterable[int]
) -> tuple[set[Cell], Notes]:
    """What bars these numbers from those cells: finished regions, or failing that notes."""
    finished = {p.size: p for p in pieces_in(position, rim(position, cells)) if p.missing == 0}
    because: set[Cell] = set()
    notes: Notes = {}
    for number in numbers:
        if number in finished:
            because |= finished[number].cells
        elif noted := [cell for cell in cells if not position.allows(cell, number)]:
            notes.setdefault(min(noted), set()).add(number)
    return because, notes


def is_rectangle(cells: Collection[Cell]) -> bool:
    return len({r for r, _ in cells}) * len({c for _, c in cells}) == len(cells)


def barriers(
    position: FillominoPosition, cells: Collection[Cell], size: int
) -> tuple[set[Cell], Notes]:
    """What keeps a number inside a group of cells: other numbers, and notes that rule it out."""
    closed = [cell for cell in rim(position, cells) if not position.allows(cell, size)]
    numbers = {cell for cell in closed if position[cell]}
    return numbers, {cell: {size} for cell in closed if cell not in numbers}


def merged(*several: Mapping[Cell, Collection[int]]) -> Notes:
    together: Notes = {}
    for notes in several:
        for cell, values in notes.items():
            together.setdefault(cell, set()).update(values)
    return together


def keep_out(
    size: int,
    cells: list[Cell],
    because: Collection[Cell],
    reason: Sequence[object],
    notes: Notes | None = None,
) -> Step:
    """The step that rules a number out of some cells. `notes` are the earlier ones that it uses."""
    ruled_out = {cell: {size} for cell in cells}
    return Step({}, because, ruled_out=ruled_out, notes=notes or {}, reason=reason)


# Where to look again after a change. A piece or a pocket is named by its first cell.


def along_borders(position: FillominoPosition, changed: Collection[Cell]) -> list[Cell]:
    return [cell for cell in changed if cell in position.puzzle.across]


def changed_pieces(position: FillominoPosition, changed: Collection[Cell]) -> list[Cell]:
    pieces = pieces_in(position, changed)
    spend(sum(len(piece.cells) + 2 for piece in pieces))
    return [piece.first for piece in pieces]


def pieces_beside(position: FillominoPosition, changed: Collection[Cell]) -> list[Cell]:
    """The unfinished pieces that hold or touch a changed cell."""
    pieces = pieces_in(position, [*changed, *rim(position, set(changed))])
    spend(sum(len(piece.cells) + 2 for piece in pieces))
    return [piece.first for piece in pieces if piece.missing > 0]


def pieces_in_range(position: FillominoPosition, changed: Collection[Cell]) -> list[Cell]:
    """The unfinished pieces that could grow up to a changed cell, or next to one."""
    walks: dict[frozenset[Cell], tuple[list[Cell], int]] = position.memo["walks"]
    if (start := frozenset(changed)) not in walks:
        walks[start] = _walk(position, start)
    found, work = walks[start]
    spend(work)
    return found


def _walk(position: FillominoPosition, start: Collection[Cell]) -> tuple[list[Cell], int]:
    rows, links = position.rows, position.puzzle.links
    seen = set(start).union(*(piece.cells for piece in pieces_in(position, start)))
    seen.update([other for cell in seen for other in position.puzzle.across.get(cell, ())])
    layer, found = list(seen), set()
    for distance in range(max(position.puzzle.largest_clue, SMALL) + 1):
        onward = []
        for cell in layer:
            if rows[cell[0]][cell[1]]:
                piece = piece_at(position, cell)
                if piece.missing <= 0 and distance:
                    continue  # nothing goes through a finished region
                if piece.missing >= max(1, distance - 1):
                    found.add(piece.first)
            for other in links[cell]:
                if other not in seen:
                    seen.add(other)
                    onward.append(other)
        if not (layer := onward):
            break
    return sorted(found), len(seen)


def cells_beside(position: FillominoPosition, changed: Collection[Cell]) -> list[Cell]:
    """The open cells that changed, or that touch a piece that did."""
    pieces = [cell for piece in pieces_in(position, changed) for cell in piece.cells]
    near = rim(position, set(pieces)).union(changed)
    return sorted([cell for cell in near if not position[cell]])


def patches_near(position: FillominoPosition, changed: Collection[Cell]) -> list[Cell]:
    """The patches at those cells, or a few steps further."""
    cells = layer = set(cells_beside(position, changed))
    for _ in range(NOOK):
        layer = {cell for cell in rim(position, layer) if not position[cell]} - cells
        cells = cells | layer
    return sorted({min(patch_at(position, cell)[0]) for cell in cells})


def pockets_beside(position: FillominoPosition, changed: Collection[Cell]) -> Iterator[Cell]:
    """The small pockets in which something changed, or around which a piece did."""
    seen: set[Cell] = set()
    for cell in cells_beside(position, changed):
        if cell not in seen and (pocket := pocket_at(position, cell)):
            seen |= pocket
            yield min(pocket)


def pieces_and_rivals(position: FillominoPosition, changed: Collection[Cell]) -> list[Cell]:
    """A piece is also concerned by whatever happens to those that it could get in the way of."""
    pieces = pieces_in(position, pieces_in_range(position, changed))
    cells = {cell for piece in pieces for cell in piece.cells}.union(changed)
    return pieces_in_range(position, cells | rim(position, cells))


def pockets_and_rivals(position: FillominoPosition, changed: Collection[Cell]) -> Iterator[Cell]:
    pieces = pieces_in_range(position, changed)
    return pockets_beside(position, [*changed, *pieces])
