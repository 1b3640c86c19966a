"""Which number can an open cell take?

Either a piece beside its pocket grows up to it, or it lies in a *hidden* region: one with no
number in it yet, which must then fit inside the pocket.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator

from ....model import Cell, Step, spend, technique
from ....support.sides import notes_for
from ..vocabulary import (
    FillominoPosition,
    Notes,
    barred,
    cells_beside,
    cited,
    conceivable,
    keep_out,
    merged,
    patch_at,
    pieces_in,
    pocket_at,
    pockets_beside,
    rim,
)


@technique("lone-cell", level=2, over=cells_beside, cost=3)
def lone_cell(position: FillominoPosition, cell: Cell) -> Iterator[Step]:
    """An open cell with numbers all around it either joins one of its neighbours, or is a region
    by itself, a 1. If only one of these choices is left, it is the right one.

        .  .         .  .
        5  .   ->    5  .
        ≠5 5        (1) 5
    """
    if not position[cell] and all(position[other] for other in position.puzzle.links[cell]):
        for _, size, because, notes in _last_numbers(position, {cell}):
            yield Step({cell: size}, because, notes=notes, reason=[cell, size])


@technique("domino", level=3, over=pockets_beside, cost=3)
def domino(position: FillominoPosition, first: Cell) -> Iterator[Step]:
    """Two open cells are shut in together, and no region can come in. They cannot be two 1s,
    which would touch. So they make a domino: a region of 2.

        3 3 3   ->    3   3  3
        . . 1        (2) (2) 1
    """
    if len(pocket := pocket_at(position, first, most=2)) == 2:
        around = {cell: {position[o] or 0 for o in rim(position, [cell])} - {0} for cell in pocket}
        if all(numbers <= barred(position, [cell]) for cell, numbers in around.items()):
            cells, notes = zip(*(cited(position, [c], numbers) for c, numbers in around.items()))
            because = rim(position, pocket).union(*cells)
            yield Step(dict.fromkeys(pocket, 2), because, notes=merged(*notes), reason=[pocket])


@technique("small-pocket", level=3, over=pockets_beside, cost=4)
def small_pocket(position: FillominoPosition, first: Cell) -> Iterator[Step]:
    """In a closed pocket, a cell belongs to a region that comes in from the edge, or to one small
    enough to fit inside. That makes a short list of numbers. If all but one are ruled out, the
    cell holds the last.

         .   . 3   ->    .  . 3
        ≠1,3 3 .        (2) 3 .
    """
    pocket = pocket_at(position, first)
    if len(pocket) < 2:
        return
    for patch, size, because, notes in _last_numbers(position, pocket):
        reason = [min(patch), size, pocket, conceivable(position, pocket)]
        yield Step(dict.fromkeys(patch, size), because, notes=notes, reason=reason)


@technique("dead-end", level=3, over=cells_beside, cost=3)
def dead_end(position: FillominoPosition, cell: Cell) -> Iterator[Step]:
    """A cell at the end of a passage that can join none of the numbers around it is a 1, or else
    goes on through its one open neighbour. Either way, that neighbour is not a 1.

        . .        . .
        . .   ->   . ≠1
        1 .        1 .
    """
    around = position.puzzle.links[cell]
    ways = [other for other in around if not position[other]]
    if len(ways) == 1 and not position[cell] and position.puzzle.smallest == 1:
        numbers = {position[other] or 1 for other in around} - {1}
        if numbers <= barred(position, [cell]):
            because, notes = cited(position, [cell], numbers)
            yield keep_out(1, ways, because.union(around) - set(ways), [cell, ways[0]], notes)


@technique("out-of-reach", level=3, over=pockets_beside, cost=4)
def out_of_reach(position: FillominoPosition, first: Cell) -> Iterator[Step]:
    """A region that lacks three cells reaches three steps away at most. A cell that no region of
    some size can reach, in a pocket too small for a new one, does not hold that number.

        . 3 3 .   ->   . 3 3 .
        . . 1 .        . . 1 ≠3
    """
    pocket = pocket_at(position, first)
    for size in conceivable(position, pocket):
        if size > len(pocket) and (allowed := {c for c in pocket if position.allows(c, size)}):
            reached, pieces, notes = reach(position, pocket, size)
            if far := sorted(allowed - reached):
                reason = [size, pocket, reached, pieces]
                yield keep_out(size, far, rim(position, pocket) | pieces, reason, notes)


@technique("hidden-region", level=4, over=pockets_beside, cost=4)
def hidden_region(position: FillominoPosition, first: Cell) -> Iterator[Step]:
    """A cell that no region can reach belongs to a new region, with no clue in it. This region
    must fit in the pocket without touching its own number. Sometimes only one size does.

        .  4   .        .  4  .
        2  .   4   ->   2  .  4
        . ≠1,4 4        . (3) 4
    """
    pocket = pocket_at(position, first)
    for cell, sizes, because, notes in unreached(position, pocket, most=1):
        if sizes:
            reason = [cell, sizes[0], pocket, position.bare()]
            yield Step({cell: sizes[0]}, because, notes=notes, reason=reason)


@technique("no-room", level=4, over=pockets_beside, cost=4)
def no_room(position: FillominoPosition, first: Cell) -> Iterator[Step]:
    """If no region of some size can reach a cell, that number there would start a new region.
    It has to keep clear of equal numbers, and if this leaves it too few cells, the number is
    ruled out.

        . . .   ->   ≠2 . .
        . 2 .        .  2 .
    """
    pocket = pocket_at(position, first)
    for size in range(max(2, position.puzzle.smallest), len(pocket) + 1):
        reached, pieces, notes = reach(position, pocket, size)
        left = {cell for cell in pocket - reached if position.allows(cell, size)}
        while left:
            space, used = room_for_new(position, min(left), size)
            cells, left = sorted(left & space), left - space - {min(left)}
            if 0 < len(space) < size:
                because = rim(position, pocket) | pieces
                reason = [position.bare(), size, space, pieces]
                yield keep_out(size, cells, because, reason, merged(notes, used))


def unreached(
    position: FillominoPosition, pocket: set[Cell], most: int
) -> Iterator[tuple[Cell, list[int], set[Cell], Notes]]:
    """The cells of a pocket that no piece can reach, and where at most `most` sizes of new region
    fit. Each comes with those sizes, and the numbers and notes that leave it no others.
    """
    smallest = position.puzzle.smallest
    left = {
        cell for cell in pocket if most or smallest > 1 or not room_for_new(position, cell, 1)[0]
    }
    because, blocked = rim(position, pocket), []
    for size in sorted({position[cell] or 0 for cell in because}):
        if left:
            reached, pieces, used = reach(position, pocket, size)
            left, because = left - reached, because | pieces
            blocked.append(used)
    for cell in sorted(left):
        sizes, notes = [], list(blocked)
        for size in range(smallest, len(pocket) + 1):
            space, used = room_for_new(position, cell, size)
            if len(space) < size:
                notes.append(used)
                continue
            sizes.append(size)
            if len(sizes) > most:
                break
        else:
            yield cell, sizes, because, merged(*notes)


def reach(
    position: FillominoPosition, pocket: set[Cell], size: int
) -> tuple[set[Cell], set[Cell], Notes]:
    """The cells of a pocket that pieces of this size can get to; those pieces; the notes used."""
    reached: set[Cell] = set()
    pieces: set[Cell] = set()
    notes: Notes = {}
    for piece in pieces_in(position, [c for c in rim(position, pocket) if position[c] == size]):
        grown = set(piece.cells)
        for _ in range(min(piece.missing, len(pocket))):
            layer = rim(position, grown) & pocket
            notes.update({cell: {size} for cell in layer if not position.allows(cell, size)})
            if not (layer := layer.difference(notes)):
                break
            grown |= layer
        reached |= grown & pocket
        pieces |= piece.cells
    return reached, pieces, notes


def room_for_new(position: FillominoPosition, cell: Cell, size: int) -> tuple[set[Cell], Notes]:
    """The open cells that a new region could take from here, clear of its own number.

    We stop once there are enough.
    """
    links = position.puzzle.links
    space: set[Cell] = set()
    notes: Notes = {}
    queue = [cell]
    for here in queue:
        if any(position[other] == size for other in links[here]):
            continue
        if not position.allows(here, size):
            notes[here] = {size}
            continue
        space.add(here)
        if len(space) == size:
            break
        queue += [other for other in links[here] if not position[other] and other not in queue]
    spend(3 * len(queue))
    return space, notes


def _last_numbers(
    position: FillominoPosition, pocket: Collection[Cell]
) -> Iterator[tuple[set[Cell], int, set[Cell], Notes]]:
    """The patches of a pocket that have one number left, with what removes the others."""
    numbers = conceivable(position, pocket)
    for cell in sorted(pocket):
        patch, links = patch_at(position, cell)
        large = {number for number in numbers if number >= len(patch)}
        if cell == min(patch) and len(left := large - barred(position, patch)) == 1:
            because, notes = cited(position, patch, large - left)
            yield patch, min(left), because | rim(position, pocket), merged(notes, notes_for(links))
