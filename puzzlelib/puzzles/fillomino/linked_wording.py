"""The sentences for regions that have no number yet, and for those that share their room."""

from __future__ import annotations

from collections.abc import Iterable

from ...model import Cell, Side, Step, Text, joined, sentence
from ...support.groups import Letters
from ...support.text import either
from .techniques import sharing, unknown
from .vocabulary import FillominoPosition, Piece, equal_beside


def _why_not(
    position: FillominoPosition,
    patch: set[Cell],
    fewest: int,
    sizes: Iterable[int],
    mark: Letters,
    new: bool = False,
) -> Text:
    """Each size, with what keeps it from a patch. A `new` region may touch no equal number."""
    small, touching, noted, cramped = list[int](), list[int](), list[int](), list[int]()
    for size in sorted(sizes):
        if size < max(fewest, position.puzzle.smallest):
            small.append(size)
        elif equal_beside(position, patch, size, finished=not new):
            touching.append(size)
        else:
            (cramped if all(position.allows(c, size) for c in patch) else noted).append(size)
    cells = {min(c for c in patch if not position.allows(c, size)) for size in noted}
    reasons = [
        (small, Text("too small")),
        (touching, Text("it would touch a ringed one")),
        (noted, Text("ruled out at {cells}", cells=mark.few(cells, 1))),
        (cramped, Text("no room clear of its like")),
    ]
    return either(Text("{n} ({why})", n=either(some), why=why) for some, why in reasons if some)


@sentence(unknown.wall_or_link, title=Text("Wall or link"))
def wall_or_link(step: Step, side: Side, size: int) -> Text:
    words = {"cell": side.one, "size": size, "cells": Letters().few(step.cells, 4)}
    if side.linked:
        return Text("The {size} at {cell} runs along the links, into {cells}.", **words)
    return Text("A wall runs along the {size} at {cell}: it is ruled out in {cells}.", **words)


@sentence(unknown.unknown_size, title=Text("Unknown size"))
def unknown_size(
    step: Step,
    position: FillominoPosition,
    start: set[Cell],
    patch: set[Cell],
    sizes: set[int],
    ways: list[Cell],
) -> Text:
    mark, cell = Letters(), min(start)
    said = [Text("The region of {cell} has no number yet.", cell=cell)]
    if sizes:
        why = _why_not(position, patch, len(start), sizes, mark)
        said = [Text("The region of {cell} is not of size {why}.", cell=cell, why=why)]
    if patch != start:
        more = Text(
            "So it needs {cells}: any other way is closed or too short.",
            cells=mark.few(patch - start, 3),
        )
        said.append(more)
    if size := max(step.placed.values(), default=0):
        join = Text("Its only way on is into the {size} at {cell}.", size=size, cell=ways[:1])
        said.append(join if ways else Text("It is then walled in: a region of {n}.", n=size))
    return joined(*said)


@sentence(unknown.all_or_none, title=Text("All or none"))
def all_or_none(
    step: Step, position: FillominoPosition, patch: set[Cell], sizes: list[int], beside: set[Cell]
) -> Text:
    mark = Letters()
    cells = mark.few(patch, 3)
    if beside:
        return Text(
            "Links tie {cells} together. As a {size}, they would join {beside} and make {n} "
            "cells: too many.",
            cells=cells,
            size=sizes[0],
            beside=mark.few(beside, 3),
            n=len(patch) + len(beside),
        )
    return Text(
        "Links tie {cells} together, so they hold one number. It is not {why}.",
        cells=cells,
        why=_why_not(position, patch, len(patch), sizes, mark),
    )


@sentence(sharing.two_doors, title=Text("Two doors"))
def two_doors(step: Step, pieces: list[Piece], doors: list[Cell], rooms: list[set[Cell]]) -> Text:
    return Text(
        "Without {doors}, the region of {size} at {cell} finds only {room} of its cells, and the "
        "region of {n} at {other} only {left}. So they take one door each, and no other number "
        "goes there.",
        doors=doors,
        size=pieces[0].size,
        cell=pieces[0].first,
        room=len(rooms[0]),
        n=pieces[1].size,
        other=pieces[1].first,
        left=len(rooms[1]),
    )


@sentence(sharing.pocket_area, title=Text("Area of a pocket"))
def pocket_area(
    step: Step,
    position: FillominoPosition,
    pocket: set[Cell],
    owed: list[Piece],
    least: int,
    smallest: int,
) -> Text:
    area, need = len(pocket), sum(piece.missing for piece in owed)
    cell, size = min(step.placed.items())
    words = {"area": area, "need": need, "spare": area - need, "cell": cell, "size": size}
    said = [Text("No region can come into the dashed pocket of {area} cells.", **words)]
    if owed:
        count = Text(
            "The dashed pocket has {area} cells, less {need} for regions shut in it: {spare} to "
            "spare.",
            **words,
        )
        reach = Text("Only a {size} reaches {cell}.", **words)
        said = [count, reach if least > area - need else Text("None reaches {cell}.", **words)]
    if least > 1:
        patch = set(step.placed)
        why = _why_not(position, patch, len(patch), range(1, least), Letters(), new=True)
        said.append(Text("A new region at {cell} is not {why}.", cell=cell, why=why))
    if least > area - need:
        return joined(*said, Text("So it holds {size}.", **words))
    if least < size:
        said.append(Text("Any other needs {n} or more.", n=smallest))
    return joined(*said, Text("So it takes all {size}.", **words))
