"""The arguments by cases of Fillomino, a case at a time, each with what kills it."""

from __future__ import annotations

from collections.abc import Iterator

from ...model import Cell, Frame, Plural, Step, Text, frames, joined
from ...support.groups import Letters
from ...support.text import either
from .techniques import polyominoes
from .techniques.pockets import hidden_region, reach, room_for_new
from .techniques.polyominoes import Flaws, Polyomino
from .vocabulary import FillominoPosition, Piece, piece_at, pieces_in, rim


@frames(polyominoes.every_shape, polyominoes.competing_regions, polyominoes.stranded_cell)
def in_common(
    step: Step, piece: Piece, kept: list[Polyomino], flaws: Flaws, spoilt: list[Polyomino]
) -> Iterator[Frame]:
    total = len(kept) + len(flaws)
    for n, shape in enumerate(spoilt, total + 1):
        said = Text(
            "This shape does not count: the puzzle's borders or its ban on rectangles forbid it."
        )
        if len(shape) > piece.size:
            said = Text(
                "This way does not count. It joins another {size}, which makes {n} cells: too "
                "many.",
                size=piece.size,
                n=len(shape),
            )
        yield Frame(said, dict.fromkeys(shape, piece.size), shape, case=n)
    yield from _failures(flaws, piece.size, total)
    for n, shape in enumerate(kept, len(flaws) + 1):
        cells = Letters().few(step.cells, 3)
        said = Text("It covers {cells}.", cells=cells)
        if step.ruled_out:
            said = Text(
                "It touches {cells}, where another {size} would make it too large.",
                cells=cells,
                size=piece.size,
            )
        yield Frame(joined(_shape(n, total), said), dict.fromkeys(shape, piece.size), (), shape, n)


@frames(polyominoes.one_or_two)
def no_place(step: Step, cell: Cell, size: int, flaws: Flaws) -> Iterator[Frame]:
    return _failures(flaws, size, len(flaws))


@frames(hidden_region)
def hidden(
    step: Step, cell: Cell, size: int, pocket: set[Cell], position: FillominoPosition
) -> Iterator[Frame]:
    yield Frame(_unreached(position, cell, pocket), focus=[cell])
    yield Frame(_no_new_region(position, cell, pocket), focus=[cell])
    space = room_for_new(position, cell, size)[0]
    said = Text("Only the size {size} is left. It fits, for instance like this.", size=size)
    yield Frame(said, dict.fromkeys(space, size), focus=space)


def _shape(n: int, total: int) -> Text | str:
    return Text("Shape {n} of {total}.", n=n, total=total) if total > 1 else ""


def _failures(flaws: Flaws, size: int, total: int) -> Iterator[Frame]:
    for n, (shape, flaw) in enumerate(flaws.items(), 1):
        victim = min(flaw.victim)
        if flaw.starved:
            rival = piece_at(flaw.position, victim)
            starved = Text(
                "The region of {size} at {cell} would have only {room}: {n} of the {size} that it "
                "needs.",
                size=rival.size,
                cell=victim,
                room=Letters()(flaw.room),
                n=len(flaw.room),
            )
            apart = Text("Two regions of {size} may not touch.", size=size)
            said = [joined(apart, starved) if rival.size == size else starved]
        elif len(flaw.victim) == 2:
            cells = list(flaw.victim)
            said = [Text("It leaves {cells} only a domino, but a 2 is barred there.", cells=cells)]
        else:
            stranded = flaw.position, victim, set(flaw.room)
            said = [_unreached(*stranded), _no_new_region(*stranded)]
        for words in said:
            yield Frame(
                joined(_shape(n, total), words),
                dict.fromkeys(shape, size),
                flaw.victim,
                shape,
                n,
            )


def _unreached(position: FillominoPosition, cell: Cell, pocket: set[Cell]) -> Text:
    mark = Letters()
    shut = Plural(
        "{cell} is shut in alone.",
        "{cell} is shut in a pocket of {n} cells, marked {pocket}.",
        len(pocket),
        cell=cell,
        pocket=mark(pocket, bare=True) if len(pocket) > 1 else "",
    )
    sizes = sorted(
        {piece.size for piece in pieces_in(position, rim(position, pocket)) if piece.missing > 0}
    )
    if not sizes:
        return joined(shut, Text("Every region around it is finished."))
    if reached := set().union(*(reach(position, pocket, size)[0] for size in sizes)):
        too_far = Text(
            "A region of {sizes} would be finished before it got there: in the pocket it "
            "reaches only {reached}.",
            sizes=either(sizes),
            reached=mark(reached),
        )
        return joined(shut, too_far)
    noted = Text("No region of {sizes} can come in: the notes rule it out.", sizes=either(sizes))
    return joined(shut, noted)


def _no_new_region(position: FillominoPosition, cell: Cell, pocket: set[Cell]) -> Text:
    """What stops each size."""
    beside = {position[other] for other in position.puzzle.links[cell]}
    sizes = range(position.puzzle.smallest, len(pocket) + 1)
    failing = [size for size in sizes if len(room_for_new(position, cell, size)[0]) < size]
    touching = [size for size in failing if size in beside]
    noted = [size for size in failing if size not in beside and not position.allows(cell, size)]
    cramped = [size for size in failing if size not in (*touching, *noted)]
    said = [Text("A new region at {cell} has a size of {n} at most.", cell=cell, n=len(pocket))]
    if sizes.start > 1:
        said.append(Text("No rectangle is allowed, so not 1 or 2."))
    if touching:
        cells = [other for other in position.puzzle.links[cell] if position[other] in touching]
        words = {"sizes": either(touching), "cells": cells}
        said.append(Text("As a {sizes}, it would touch the same number at {cells}.", **words))
    if len(noted) > 4 and noted[-1] - noted[0] == len(noted) - 1:
        said.append(Text("A note rules out {a} to {b}.", a=noted[0], b=noted[-1]))
    elif noted:
        said.append(Text("A note rules out {sizes}.", sizes=noted))
    if cramped:
        text = Text(
            "As a {sizes}, it would need a cell where that number touches its like or is "
            "ruled out.",
            sizes=either(cramped),
        )
        said.append(text)
    return joined(*said)
