"""When a piece has only a few ways to finish, draw them all and compare."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator
from typing import NamedTuple

from ....model import Cell, Step, spend, technique
from ..vocabulary import (
    FillominoPosition,
    Notes,
    Piece,
    barriers,
    cells_beside,
    exits,
    is_rectangle,
    keep_out,
    merged,
    piece_at,
    pieces_in,
    pieces_in_range,
    pocket_at,
    pockets_beside,
    rim,
    room,
)
from .pockets import unreached

NOOK = 5  # the largest pocket that a person can be asked to imagine
FEW = 8  # the most shapes that a person can be asked to compare
TRIES = 40  # and the most half-drawn ones
Polyomino = frozenset[Cell]


class ShapeFlaw(NamedTuple):
    """What rules a shape out: a piece that it starves, or else a cell that it strands."""

    victim: Collection[Cell]
    starved: bool
    because: set[Cell]
    notes: Notes
    room: Collection[Cell]  # all that the piece has left, or the cell's pocket
    position: FillominoPosition  # with the shape drawn, for a cell


Flaws = dict[Polyomino, ShapeFlaw]


class Shapes(NamedTuple):
    """Every way to finish a piece, with the numbers and notes that leave no other."""

    piece: Piece
    all: list[Polyomino]
    spoilt: list[Polyomino]  # too large once they touch their own number, or against a variant
    because: set[Cell]
    notes: Notes


def shapes_of(position: FillominoPosition, piece: Piece) -> Shapes | None:
    """Grow a piece by each exit in turn; an exit passed over stays refused, so no shape repeats.

    It gives None as soon as there are more than a few.
    """
    found = Shapes(piece, [], [], set(piece.cells), {})
    stack: list[tuple[Polyomino, frozenset[Cell]]] = [(piece.cells, frozenset())]
    for _ in range(TRIES):
        cells, refused = stack.pop()
        spend(8 + len(cells))
        if len(cells) == piece.size and _allowed(position, cells):
            found.all.append(cells)
        elif len(cells) < piece.size:
            for cell in sorted(rim(position, cells) - refused):
                if position[cell]:
                    found.because.add(cell)
                elif not position.allows(cell, piece.size):
                    found.notes[cell] = {piece.size}
                else:
                    stack.append((cells | _with_its_kin(position, cell, found), refused))
                    refused |= {cell}
        else:
            found.spoilt.append(cells)
        if len(found.all) > FEW or not stack:
            break
    return found if piece.missing > 0 and not stack and 0 < len(found.all) <= FEW else None


def _with_its_kin(position: FillominoPosition, cell: Cell, found: Shapes) -> set[Cell]:
    """To take a cell is to take every piece of the same number that touches it."""
    cells = {cell}
    for other in position.puzzle.links[cell]:
        if position[other] == found.piece.size:
            cells |= piece_at(position, other).cells
    found.because.update(cells - {cell})
    return cells


def _allowed(position: FillominoPosition, shape: Polyomino) -> bool:
    """Does a shape keep to the variants?"""
    puzzle = position.puzzle
    if puzzle.borders and any(o in shape for c in shape for o in puzzle.across.get(c, ())):
        return False
    return not (puzzle.no_rectangles and is_rectangle(shape))


@technique("every-shape", level=4, over=pieces_in_range)
def every_shape(position: FillominoPosition, cell: Cell) -> Iterator[Step]:
    """Draw every way to finish a region: one of them is the true one. A cell that all of them
    cover holds the number. A cell that all of them touch without covering it does not.

        . . .   ->   . ≠2 .
        2 . .        2 .  .
    """
    if shapes := shapes_of(position, piece_at(position, cell)):
        yield from _in_common(position, shapes, {})


def _pieces_and_rivals(position: FillominoPosition, changed: Collection[Cell]) -> list[Cell]:
    """A piece is also concerned by whatever happens to those that it could get in the way of."""
    pieces = pieces_in(position, pieces_in_range(position, changed))
    cells = {cell for piece in pieces for cell in piece.cells}.union(changed)
    return pieces_in_range(position, cells | rim(position, cells))


def _pieces_and_nooks(position: FillominoPosition, changed: Collection[Cell]) -> list[Cell]:
    """The same, for what happens in and around the nooks that it could shut in."""
    cells = set(cells_beside(position, changed))
    for _ in range(NOOK):
        cells |= {cell for cell in rim(position, cells) if not position[cell]}
    return pieces_in_range(position, cells.union(changed))


@technique("competing-regions", level=4, over=_pieces_and_rivals)
def competing_regions(position: FillominoPosition, cell: Cell) -> Iterator[Step]:
    """Two regions want the same cells. Draw every way to finish one, and cross out those that
    leave the other too little room. What the remaining shapes agree on is certain.

        . . . .   ->    .  . . .
        . 2 5 .        (2) 2 5 .
    """
    return _in_common_without(position, cell, _starved)


@technique("stranded-cell", level=4, over=_pieces_and_nooks)
def stranded_cell(position: FillominoPosition, cell: Cell) -> Iterator[Step]:
    """Every cell needs a number. Cross out the shapes of a region that would shut in a cell where
    no region can come and no new one fits. What the remaining shapes agree on is certain.

        2 . .   ->    2  . .
        . . 1        (2) . 1
    """
    return _in_common_without(position, cell, _stranded)


def _pockets_and_rivals(position: FillominoPosition, changed: Collection[Cell]) -> Iterator[Cell]:
    pieces = pieces_in_range(position, changed)
    return pockets_beside(position, [*changed, *pieces])


@technique("one-or-two", level=4, over=_pockets_and_rivals)
def one_or_two(position: FillominoPosition, first: Cell) -> Iterator[Step]:
    """A new 1 has a single shape, and a new 2 has one for each possible partner. If each of them
    strands a cell or leaves a region too little room, that number is ruled out.

        . .        .  .
        . 2   ->   ≠1 2
        . .        .  .
    """
    for cell in sorted(pocket_at(position, first)):
        for size in range(position.puzzle.smallest, 3):
            if not position.allows(cell, size):
                continue
            ways = [[]] if size == 1 else [[way] for way in exits(position, {cell}, size)]
            shapes = [frozenset([cell, *way]) for way in ways]
            if any(position[other] == size for other in position.puzzle.links[cell]):
                continue  # it would not be a new region
            flaws: Flaws = {}
            for shape in shapes:
                if not (
                    flaw := _stranded(position, shape, size) or _starved(position, shape, size)
                ):
                    break
                flaws[shape] = flaw
            if flaws and len(flaws) == len(shapes):
                yield _no_place(position, cell, size, flaws)


def _no_place(position: FillominoPosition, cell: Cell, size: int, flaws: Flaws) -> Step:
    numbers, notes = barriers(position, {cell}, size) if size == 2 else (set(), {})
    because = numbers.union(*(flaw.because for flaw in flaws.values()))
    notes = merged(notes, *(flaw.notes for flaw in flaws.values()))
    return keep_out(size, [cell], because, [cell, size, flaws], notes)


def _starved(position: FillominoPosition, shape: Polyomino, size: int) -> ShapeFlaw | None:
    """A piece nearby that lacks room once this shape is drawn."""
    around = rim(position, shape)
    kin = [cell for cell in rim(position, around) - shape if position[cell] == size]
    for rival in pieces_in(position, [*around, *kin]):
        taken = shape | around if rival.size == size else shape
        if rival.missing <= 0:
            continue
        if len(space := room(position, rival, rival.size, taken)) < rival.size:
            numbers, notes = barriers(position, set(space), rival.size)
            notes = {cell: values for cell, values in notes.items() if cell not in taken}
            because = numbers | {cell for cell in space if position[cell]}
            return ShapeFlaw(rival.cells, True, because, notes, space, position.bare())
    return None


def _stranded(position: FillominoPosition, shape: Polyomino, size: int) -> ShapeFlaw | None:
    """A cell that this shape shuts in, where no piece can come and no new region fits."""
    around = {cell for cell in rim(position, shape) if not position[cell]}
    after = position.place(dict.fromkeys(shape, size)).rule_out(dict.fromkeys(around, (size,)))
    spend(10 + len(position.rows) // 4)
    while around:
        pocket = pocket_at(after, min(around), most=NOOK)
        around -= pocket | {min(around)}
        if not pocket:
            continue
        for cell, _, because, notes in unreached(after, pocket, most=0):
            known = {c: numbers & position.ruled_out(c) for c, numbers in notes.items()}
            used = {c: numbers for c, numbers in known.items() if numbers}
            return ShapeFlaw([cell], False, because - shape, used, pocket, after.bare())
    return None


def _in_common_without(
    position: FillominoPosition,
    cell: Cell,
    flaw_of: Callable[[FillominoPosition, Polyomino, int], ShapeFlaw | None],
) -> Iterator[Step]:
    """What the shapes of a piece agree on, once those that have this flaw are crossed out."""
    if shapes := shapes_of(position, piece := piece_at(position, cell)):
        spend(20 * len(shapes.all))
        found = {shape: flaw_of(position, shape, piece.size) for shape in shapes.all}
        if flaws := {shape: flaw for shape, flaw in found.items() if flaw}:
            yield from _in_common(position, shapes, flaws)


def _in_common(position: FillominoPosition, shapes: Shapes, flaws: Flaws) -> Iterator[Step]:
    """What the shapes that have no flaw agree on."""
    piece, kept = shapes.piece, [shape for shape in shapes.all if shape not in flaws]
    if not kept:
        return
    covered = sorted(cell for cell in frozenset.intersection(*kept) if not position[cell])
    touched = sorted(set.intersection(*(set(exits(position, shape, piece.size)) for shape in kept)))
    because = shapes.because.union(*(flaw.because for flaw in flaws.values()))
    notes = merged(shapes.notes, *(flaw.notes for flaw in flaws.values()))
    reason = [piece, kept, flaws, shapes.spoilt]
    if covered:
        yield Step(dict.fromkeys(covered, piece.size), because, notes=notes, reason=reason)
    if touched:
        yield keep_out(piece.size, touched, because, reason, notes)
