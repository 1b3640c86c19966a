"""When a piece has only a few ways to finish, draw them all and compare."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator
from functools import cache
from typing import NamedTuple

from ....engine.deduction import steps_at
from ....model import Cell, Step, spend, technique
from ..vocabulary import (
    NOOK,
    FillominoPosition,
    Notes,
    Piece,
    barred,
    barriers,
    cells_beside,
    cited,
    exits,
    is_rectangle,
    keep_out,
    merged,
    piece_at,
    pieces_and_rivals,
    pieces_in,
    pieces_in_range,
    pocket_at,
    pockets_and_rivals,
    rim,
    room,
)
from .pockets import domino, unreached

FEW = 9  # the most shapes that a person can be asked to compare
CASES = 4  # or to fault one by one
MANY, TRIES = 16, 64  # the most shapes among which we look for those, and half-drawn ones
Polyomino = frozenset[Cell]


class ShapeFlaw(NamedTuple):
    """What rules a shape out: a piece that it starves, or else what it strands: a cell or two."""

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

    It gives None as soon as there are too many.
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
        if len(found.all) > MANY or not stack:
            break
    return found if piece.missing > 0 and not stack and 0 < len(found.all) <= MANY else None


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
    if not (shapes := shapes_of(position, piece := piece_at(position, cell))):
        return
    size, notes = piece.size, shapes.notes
    covered = {c for c in frozenset.intersection(*shapes.all) if not position[c]}
    spoilt = [shape for shape in shapes.spoilt if not covered <= shape]  # the others agree anyway
    if covered and len(shapes.all + spoilt) <= FEW:
        reason = [piece, shapes.all, {}, spoilt]
        yield Step(dict.fromkeys(sorted(covered), size), shapes.because, notes=notes, reason=reason)
    touched = set.intersection(*(set(exits(position, shape, size)) for shape in shapes.all))
    spoilt = [shape for shape in shapes.spoilt if not touched <= rim(position, shape)]
    if touched and len(shapes.all + spoilt) <= FEW:
        yield keep_out(
            size, sorted(touched), shapes.because, [piece, shapes.all, {}, spoilt], notes
        )


def _pieces_and_nooks(position: FillominoPosition, changed: Collection[Cell]) -> list[Cell]:
    """The same, for what happens in and around the nooks that it could shut in."""
    cells = set(cells_beside(position, changed))
    for _ in range(NOOK):
        cells |= {cell for cell in rim(position, cells) if not position[cell]}
    return pieces_in_range(position, cells.union(changed))


@technique("competing-regions", level=4, over=pieces_and_rivals)
def competing_regions(position: FillominoPosition, cell: Cell) -> Iterator[Step]:
    """Two regions want the same cells. Draw the few ways to finish one without a certain cell.
    If each leaves the other too little room, it takes that cell. An exit is refused likewise.

        . . . .   ->    .  . . .
        . 2 5 .        (2) 2 5 .
    """
    return _by_elimination(position, cell, _starved)


@technique("stranded-cell", level=4, over=_pieces_and_nooks)
def stranded_cell(position: FillominoPosition, cell: Cell) -> Iterator[Step]:
    """Every cell needs a number. Draw the few ways to finish a region without a certain cell. If
    each shuts in a cell that no number fits, or starves a neighbour, it takes that cell.

        2 . .   ->    2  . .
        . . 1        (2) . 1
    """
    return _by_elimination(position, cell, _any_flaw)


@technique("one-or-two", level=4, over=pockets_and_rivals)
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
                if not (flaw := _any_flaw(position, shape, size)):
                    break
                flaws[shape] = flaw
            if flaws and len(flaws) == len(shapes):
                yield _no_place(position, cell, size, flaws)


def _no_place(position: FillominoPosition, cell: Cell, size: int, flaws: Flaws) -> Step:
    numbers, notes = barriers(position, {cell}, size) if size == 2 else (set(), {})
    around = rim(position, pocket_at(position, cell))
    because = numbers.union(around, *(flaw.because for flaw in flaws.values()))
    notes = merged(notes, *(flaw.notes for flaw in flaws.values()))
    return keep_out(size, [cell], because, [cell, size, flaws], notes)


def _any_flaw(position: FillominoPosition, shape: Polyomino, size: int) -> ShapeFlaw | None:
    return _starved(position, shape, size) or _stranded(position, shape, size)


def _starved(position: FillominoPosition, shape: Polyomino, size: int) -> ShapeFlaw | None:
    """A piece nearby that lacks room once this shape is drawn."""
    around = rim(position, shape)
    spend(20)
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
        flaws = [([c], cells, used) for c, _, cells, used in unreached(after, pocket, most=0)]
        if 2 in barred(after, pocket) and (
            step := next(steps_at(domino, after, min(pocket)), None)
        ):
            cells, notes = cited(after, pocket, [2])
            flaws.append(
                (sorted(pocket), cells.union(step.because), merged(notes, step.notes or {}))
            )
        for victim, because, notes in flaws:
            known = {c: numbers & position.ruled_out(c) for c, numbers in notes.items()}
            used = {c: numbers for c, numbers in known.items() if numbers}
            return ShapeFlaw(victim, False, because - shape, used, pocket, after.bare())
    return None


def _by_elimination(
    position: FillominoPosition,
    cell: Cell,
    flaw_of: Callable[[FillominoPosition, Polyomino, int], ShapeFlaw | None],
) -> Iterator[Step]:
    """A piece takes a cell if all shapes without it fail, and refuses an exit if all with it do."""
    if not (shapes := shapes_of(position, piece := piece_at(position, cell))):
        return
    size, flaw = piece.size, cache(lambda shape: flaw_of(position, shape, piece.size))
    claims = [(c, True) for c in sorted(set().union(*shapes.all)) if not position[c]]
    claims += [(way, False) for way in exits(position, piece.cells, size)]
    spend(len(claims) * len(shapes.all))
    against: dict[tuple[bool, tuple[Polyomino, ...]], list[Cell]] = {}
    for claim, taken in claims:
        cases = tuple(shape for shape in shapes.all + shapes.spoilt if (claim in shape) != taken)
        against.setdefault((not taken, cases), []).append(claim)
    for (refused, cases), cells in sorted(against.items(), key=lambda x: (x[0][0], len(x[0][1]))):
        legal = [shape for shape in cases if shape in shapes.all]
        if legal and len(cases) <= CASES and all(map(flaw, legal)):
            flaws = {shape: found for shape in legal if (found := flaw(shape))}
            because = shapes.because.union(*(each.because for each in flaws.values()))
            notes = merged(shapes.notes, *(each.notes for each in flaws.values()))
            reason = [piece, [], flaws, [shape for shape in cases if shape not in flaws]]
            if refused:
                yield keep_out(size, cells, because, reason, notes)
            else:
                yield Step(dict.fromkeys(cells, size), because, notes=notes, reason=reason)
