"""Each reason of Fillomino, as a sentence."""

from __future__ import annotations

from ...model import Cell, Plural, Side, Step, Text, complaint, joined, sentence
from ...support.groups import Letters
from . import rules
from .techniques import growth, pockets, polyominoes
from .techniques.polyominoes import Flaws, Polyomino
from .vocabulary import FillominoPosition, Piece

NAME = Text("Fillomino")
HOW_TO_PLAY = Text(
    "Write a number in every cell. Equal numbers that touch form a region, and each region "
    "has as many cells as its number says. A region may hold several clues, or none."
)


def named(piece: Piece) -> dict[str, object]:
    """What fills "the region of {size} at {cell}"."""
    return {"size": piece.size, "cell": piece.first}


@sentence(growth.walled_off, title=Text("Finished region"))
def walled_off(step: Step, piece: Piece) -> Text:
    return Text(
        "The region of {size} at {cell} is finished, so {size} is ruled out in {around}.",
        around=Letters().few(step.cells, 4),
        **named(piece),
    )


@sentence(growth.equal_neighbours, title=Text("Equal neighbours"))
def equal_neighbours(step: Step, piece: Piece, clues: list[Cell]) -> Text:
    mark = Letters()
    return Text(
        "The clues at {clues} are linked by equal numbers, so they share one region. It "
        "has its {size} cells, so {size} is ruled out in {around}.",
        clues=mark.few(clues),
        size=piece.size,
        around=mark.few(step.cells, 4),
    )


@sentence(growth.given_border, title=Text("Given border"))
def given_border(step: Step, cell: Cell, size: int) -> Text:
    return Text(
        "A given border runs along the {size} at {cell}, so {size} is ruled out in {beyond}.",
        cell=cell,
        size=size,
        beyond=step.cells,
    )


@sentence(growth.single_exit, title=Text("Single exit"))
def single_exit(step: Step, piece: Piece, path: list[Cell]) -> Text:
    if len(path) > 1:
        return Text(
            "The region of {size} at {cell} needs {n} more cells. It has only one exit, time "
            "after time, so it takes {path}.",
            n=piece.missing,
            path=Letters().few(path, 4),
            **named(piece),
        )
    return Plural(
        "The region of {size} at {cell} needs {n} more cell, and its only exit is {way}.",
        "The region of {size} at {cell} needs {n} more cells, and its only exit is {way}.",
        piece.missing,
        way=path[0],
        **named(piece),
    )


@sentence(growth.merge_too_large, title=Text("Merge too large"))
def merge_too_large(step: Step, piece: Piece, merges: dict[Cell, list[Cell]]) -> Text:
    if len(merges) > 1:
        return Text(
            "Writing {size} in any of {cells} would join the region at {cell} to another {size}, "
            "and make more than {size} cells.",
            cells=Letters().few(merges, 4),
            **named(piece),
        )
    [(cell, pieces)], size = merges.items(), piece.size
    return Text(
        "Writing {size} in {cell} would join {pieces} into one region of {n} cells, "
        "which is more than {size}.",
        n=len(step.because) + 1,
        cell=cell,
        size=size,
        pieces=pieces,
    )


@sentence(growth.no_rectangle, title=Text("No rectangle"))
def no_rectangle(step: Step, cell: Cell, size: int) -> Text:
    return Text(
        "Writing {size} in {cell} would finish the region at {first} as a rectangle.",
        first=min(step.because),
        cell=cell,
        size=size,
    )


@sentence(growth.exact_room, title=Text("Exactly enough room"))
def exact_room(step: Step, piece: Piece, space: list[Cell]) -> Text:
    return Text(
        "The region of {size} at {cell} has room for exactly {size} cells, so it takes {taken}.",
        taken=Letters().few(step.placed, 4),
        **named(piece),
    )


@sentence(growth.forced_join, title=Text("Forced join"))
def forced_join(step: Step, piece: Piece, space: list[Cell], gate: Cell, kin: Cell) -> Text:
    """`space` is the room on its own side of the gate."""
    return Text(
        "On its own side of {gate}, the region of {size} at {cell} finds only {n} of "
        "its {size} cells. It must go through {gate} and join the {size} at {kin}.",
        n=len(space),
        gate=gate,
        kin=kin,
        **named(piece),
    )


@sentence(growth.bottleneck, title=Text("Bottleneck"))
def bottleneck(step: Step, piece: Piece, space: set[Cell], necks: dict[Cell, list[Cell]]) -> Text:
    if len(necks) > 1:
        return Text(
            "Without any one of {necks}, the region of {size} at {cell} would find at most {n} of "
            "its {size} cells. So they all hold {size}.",
            n=max(map(len, necks.values())),
            necks=Letters().few(necks, 4),
            **named(piece),
        )
    return Text(
        "Without {neck}, the region of {size} at {cell} would find only {n} of its "
        "{size} cells. So {neck} holds {size}.",
        n=len(space),
        neck=min(necks),
        **named(piece),
    )


@sentence(pockets.lone_cell, title=Text("Lone cell"))
def lone_cell(step: Step, cell: Cell, size: int) -> Text:
    if size == 1:
        return Text(
            "{cell} is surrounded and can join none of its neighbours, so it is a 1.",
            cell=cell,
        )
    return Text(
        "{cell} is surrounded and cannot be a 1, so it joins a neighbour. Only {size} is possible.",
        cell=cell,
        size=size,
    )


@sentence(pockets.domino, title=Text("Domino"))
def domino(step: Step, pocket: set[Cell]) -> Text:
    return Text(
        "{cells} are shut in together: each region around is finished or walled off. Two 1s "
        "would touch, so they make a region of 2.",
        cells=sorted(pocket),
    )


@sentence(pockets.small_pocket, title=Text("Small pocket"))
def small_pocket(step: Step, cell: Cell, size: int, pocket: set[Cell], numbers: list[int]) -> Text:
    if len(step.placed) > 1:
        return Text(
            "The numbers that fit inside the dashed pocket or stand around it are {numbers}. Only "
            "{size} suits all of {cells}, which are linked.",
            cells=Letters().few(step.placed, 3),
            size=size,
            numbers=numbers,
        )
    return Text(
        "{cell} lies in a pocket of {n} cells. The numbers that fit inside or stand around "
        "it are {numbers}, and only {size} is not ruled out at {cell}.",
        n=len(pocket),
        cell=cell,
        size=size,
        numbers=numbers,
    )


@sentence(pockets.dead_end, title=Text("Dead end"))
def dead_end(step: Step, cell: Cell, way: Cell) -> Text:
    return Text(
        "{cell} can join none of the numbers beside it. A 1 in {way} would shut it in "
        "alone, as a second 1 that touches the first. So {way} is not a 1.",
        cell=cell,
        way=way,
    )


@sentence(pockets.out_of_reach, title=Text("Out of reach"))
def out_of_reach(step: Step, size: int, pocket: set[Cell], reached: set[Cell], *_: object) -> Text:
    mark = Letters()
    said = Text("No region of {size} can grow into this pocket.", size=size)
    if reached:
        said = Text(
            "A region of {size} is finished before it gets far: in the dashed pocket it "
            "reaches only {reached}.",
            size=size,
            reached=mark(reached),
        )
    small = Plural(
        "A new one would not fit in {n} cell. So {size} is ruled out in {far}.",
        "A new one would not fit in {n} cells. So {size} is ruled out in {far}.",
        len(pocket),
        size=size,
        far=mark.few(step.cells, 4),
    )
    return joined(said, small)


@sentence(pockets.hidden_region, title=Text("Hidden region"))
def hidden_region(step: Step, cell: Cell, size: int, *_: object) -> Text:
    return Text(
        "No region can reach {cell}, so it belongs to a new one, inside this pocket. "
        "Only the size {size} fits there: any other is ruled out, lacks room, or would "
        "touch its own number.",
        cell=cell,
        size=size,
    )


@sentence(pockets.no_room, title=Text("No room for a new region"))
def no_room(
    step: Step, position: FillominoPosition, size: int, space: set[Cell], *_: object
) -> Text:
    mark = Letters()
    links = position.puzzle.links
    barred = {other for cell in space for other in links[cell] if not position[other]} - space
    return Text(
        "No region of {size} can reach {cells}. A new one must keep off {barred}, where "
        "it would touch another {size} or is ruled out. That leaves it only {n} of its "
        "{size} cells.",
        size=size,
        cells=mark.few(step.cells, 3),
        barred=mark(barred),
        n=len(space),
    )


@sentence(polyominoes.every_shape, title=Text("Common to every shape"))
def every_shape(step: Step, piece: Piece, kept: list[Polyomino], *_: object) -> Text:
    opening = Plural(
        "The region of {size} at {cell} can be finished in only one way.",
        "The region of {size} at {cell} can be finished in {n} ways.",
        len(kept),
        **named(piece),
    )
    words = {"cells": Letters().few(step.cells, 3), "size": piece.size}
    if step.ruled_out:
        return joined(opening, Text("Each touches {cells}, so {size} is ruled out there.", **words))
    return joined(opening, Text("Each covers {cells}.", **words))


@sentence(polyominoes.competing_regions, title=Text("Competing regions"))
@sentence(polyominoes.stranded_cell, title=Text("Stranded cell"))
def by_elimination(step: Step, piece: Piece, _: object, flaws: Flaws, *__: object) -> Text:
    words = {"cells": Letters().few(step.cells), "harm": _harm(flaws), **named(piece)}
    if step.ruled_out:
        return Text(
            "However the region of {size} at {cell} is finished through {cells}, {harm}. So "
            "{size} is ruled out there.",
            **words,
        )
    return Text(
        "However the region of {size} at {cell} is finished without {cells}, {harm}. So it "
        "takes {cells}.",
        **words,
    )


@sentence(polyominoes.one_or_two, title=Text("No place for a 1 or a 2"))
def one_or_two(step: Step, cell: Cell, size: int, flaws: Flaws) -> Text:
    words = {"cell": cell, "harm": _harm(flaws)}
    if size == 1:
        return Text("With a 1 in {cell}, {harm}. So {cell} is not a 1.", **words)
    return Text(
        "With a 2 in {cell}, whichever partner it takes, {harm}. So {cell} is not a 2.", **words
    )


def _harm(flaws: Flaws) -> Text:
    if len(starves := {each.starved for each in flaws.values()}) > 1:
        return Text("a cell is left with no number, or a region with too little room")
    if True in starves:
        return Text("a region is left with too little room")
    return Text("a cell is left with no number")


@complaint(rules.too_large)
def too_large(piece: Piece) -> Text:
    return Text(
        "The region of {size} at {cell} has {n} cells: equal numbers that touch are one region.",
        n=len(piece.cells),
        **named(piece),
    )


@complaint(rules.too_small)
def too_small(piece: Piece, room: int) -> Text:
    return Plural(
        "The region of {size} at {cell} has room for only {n} cell.",
        "The region of {size} at {cell} has room for only {n} cells.",
        room,
        **named(piece),
    )


@complaint(rules.no_number)
def no_number(cell: Cell, pocket: set[Cell]) -> Text:
    return Plural(
        "No number is left for {cell}, shut in a pocket of {n} cell.",
        "No number is left for {cell}, shut in a pocket of {n} cells.",
        len(pocket),
        cell=cell,
    )


@complaint(rules.rectangle)
def rectangle(piece: Piece) -> Text:
    return Text(
        "The region of {size} at {cell} is a rectangle, which this puzzle forbids.",
        **named(piece),
    )


@complaint(rules.side)
def side(mark: Side) -> Text:
    if mark.linked:
        return Text("A link joins {cells}, but their numbers differ.", cells=list(mark[:2]))
    return Text("A wall parts {cells}, but they hold the same number.", cells=list(mark[:2]))


@complaint(rules.border)
def border(*cells: Cell) -> Text:
    return Text(
        "A given border separates {cells}, so they cannot hold the same number.", cells=list(cells)
    )
