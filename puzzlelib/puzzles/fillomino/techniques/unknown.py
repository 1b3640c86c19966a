"""What follows for a region whose size is not known yet? It can still be walled and linked."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import count

from ....model import Cell, Side, Step, technique
from ....support.sides import notes_for
from ..vocabulary import (
    NOOK,
    FillominoPosition,
    barred,
    cited,
    keep_out,
    marks_around,
    merged,
    patch_at,
    patches_near,
    piece_at,
    pieces_in,
    rim,
)


@technique("wall-or-link", level=1, over=lambda position, cells: cells, cost=1)
def wall_or_link(position: FillominoPosition, cell: Cell) -> Iterator[Step]:
    """Linked cells lie in one region, so a number runs along the links. A wall parts two regions
    that touch, so a number never appears on both of its sides.

        3- .- .   ->   3- (3)- (3)
        .  .  .        .   .    .
    """
    for side in marks_around(position, cell):
        if (size := position[cell]) and not position[side.other]:
            patch, links = patch_at(position, side.other)
            notes, reason = notes_for([side, *links]), [side, size]
            if side.linked:
                yield Step(dict.fromkeys(patch, size), [cell], notes=notes, reason=reason)
            else:
                yield keep_out(size, sorted(patch), [cell], reason, notes)


@technique("unknown-size", level=3, over=patches_near, cost=2)
def unknown_size(position: FillominoPosition, cell: Cell) -> Iterator[Step]:
    """A cell that cannot be a 1 lies in a larger region; if not a 2 either, in a larger one
    still. Link it to each cell that it needs to grow so far. Its number can wait.

        . . .   ->   .- . .
        1 . .        1  . .
    """
    patch, links = patch_at(position, cell)
    start, notes, sizes = patch, notes_for(links), set[int]()
    because: set[Cell] = set()
    drawn: list[Side] = []
    while patch:
        no = barred(position, patch)
        walls = [s for here in patch for s in marks_around(position, here) if not s.linked]
        around = rim(position, patch) - {wall.other for wall in walls}
        ways = sorted(other for other in around if position[other] not in no)
        enough = next(n for n in count(len(patch)) if n not in no)
        numbers = {position[way] for way in ways}
        last = not ways or (enough > len(patch) and len(numbers) == 1 and None not in numbers)
        way, space = (None, patch) if last else _needed(position, patch, ways, enough, no)
        if not space:
            break
        hemming = pieces_in(position, rim(position, space))
        small = range(len(patch), enough if ways else 0)
        cells, used = cited(position, patch, {*small, *(piece.size for piece in hemming)})
        because = because.union(cells, *(piece.cells for piece in hemming))
        notes = merged(notes, used, notes_for(walls))
        sizes |= no & {*small, *(piece.size for piece in hemming if piece.missing)}
        if not way:
            size = (ways and position[ways[0]]) or len(patch)
            if len(patch) > 1:
                reason = [position.bare(), start, patch, sizes, ways]
                yield Step(dict.fromkeys(patch, size), because, notes=notes, reason=reason)
            return
        further, links = patch_at(position, way)
        drawn.append(Side(min(patch.intersection(position.puzzle.links[way])), way, linked=True))
        patch, notes = patch | further, merged(notes, notes_for(links))
    if drawn:
        reason = [position.bare(), start, patch, sizes, []]
        yield Step({}, because, ruled_out=notes_for(drawn), notes=notes, reason=reason)


def _needed(
    position: FillominoPosition, patch: set[Cell], ways: list[Cell], enough: int, no: set[int]
) -> tuple[Cell | None, set[Cell]]:
    """A way out without which a patch finds too few cells and no piece to join, and those cells."""
    links, most = position.puzzle.links, min(enough, len(patch) + NOOK)
    for way in (way for way in ways if enough > len(patch) and not position[way]):
        queue, space = [other for other in ways if other != way], set(patch)
        for here in queue:
            if not position[here]:
                space.add(here)
                queue += [o for o in links[here] if o != way and o not in queue and o not in patch]
            joins = position[here] and position[here] not in no and piece_at(position, here).missing
            if joins or len(space) >= most:
                break
        else:
            return way, space
    return None, set()


@technique("all-or-none", level=3, over=patches_near, cost=2)
def all_or_none(position: FillominoPosition, cell: Cell) -> Iterator[Step]:
    """A region that takes one linked cell takes them all. If they are more than it lacks, it
    takes none. And a number that one of them cannot hold is ruled out in all.

        2 .- .   ->   2 ≠2- ≠2
        . .  .        . .   .
    """
    patch, links = patch_at(position, cell)
    pieces = pieces_in(position, rim(position, patch)) if links else []
    for size in sorted({piece.size for piece in pieces if piece.missing > 0}):
        joined = {other for piece in pieces if piece.size == size for other in piece.cells}
        if len(joined) + len(patch) > size:
            reason = [position.bare(), patch, [size], joined]
            yield keep_out(size, sorted(patch), joined, reason, notes_for(links))
    numbers = {*range(2, len(patch)), *barred(position, patch)} - {1} if links else set()
    if few := sorted(n for n in numbers if any(position.allows(c, n) for c in patch))[:4]:
        because, notes = cited(position, patch, [n for n in few if n >= len(patch)])
        ruled_out, notes = dict.fromkeys(patch, few), merged(notes, notes_for(links))
        reason = [position.bare(), patch, few, ()]
        yield Step({}, because, ruled_out=ruled_out, notes=notes, reason=reason)
