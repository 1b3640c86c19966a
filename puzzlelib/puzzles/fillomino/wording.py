"""Each reason of Fillomino, as a sentence."""

from __future__ import annotations

from ...model import Placed, Plural, Text, complaint, joined, sentence
from ...support.groups import Letters
from .rules import Across, Cramped, NoNumber, Rectangular, TooLarge
from .techniques import growth
from .techniques.pockets import DeadEnd, Hidden, LastNumber, Lone, NoRoom, Unreachable
from .techniques.polyominoes import InCommon, NoPlace
from .vocabulary import Piece

NAME = Text("Fillomino")
HOW_TO_PLAY = Text(
    "Write a number in every cell. Equal numbers that touch form a region, and each region "
    "has as many cells as its number says. A region may hold several clues, or none."
)
TITLES = {
    "walled-off": Text("Finished region"),
    "equal-neighbours": Text("Equal neighbours"),
    "given-border": Text("Given border"),
    "single-exit": Text("Single exit"),
    "merge-too-large": Text("Merge too large"),
    "no-rectangle": Text("No rectangle"),
    "exact-room": Text("Exactly enough room"),
    "forced-join": Text("Forced join"),
    "bottleneck": Text("Bottleneck"),
    "lone-cell": Text("Lone cell"),
    "small-pocket": Text("Small pocket"),
    "dead-end": Text("Dead end"),
    "out-of-reach": Text("Out of reach"),
    "hidden-region": Text("Hidden region"),
    "no-room": Text("No room for a new region"),
    "every-shape": Text("Common to every shape"),
    "competing-regions": Text("Competing regions"),
    "stranded-cell": Text("Stranded cell"),
    "one-or-two": Text("No place for a 1 or a 2"),
}


def named(piece: Piece) -> dict[str, object]:
    """What fills "the region of {size} at {cell}"."""
    return {"size": piece.size, "cell": piece.first}


@sentence.register
def _(reason: growth.Finished, placed: Placed) -> Text:
    return Text(
        "The region of {size} at {cell} is finished, so {size} is ruled out in {around}.",
        around=Letters().few(reason.around, 4),
        **named(reason.piece),
    )


@sentence.register
def _(reason: growth.Linked, placed: Placed) -> Text:
    mark = Letters()
    return Text(
        "The clues at {clues} are linked by equal numbers, so they share one region. It "
        "has its {size} cells, so {size} is ruled out in {around}.",
        clues=mark.few(reason.clues),
        size=reason.piece.size,
        around=mark.few(reason.around, 4),
    )


@sentence.register
def _(reason: growth.Bordered, placed: Placed) -> Text:
    return Text(
        "A given border runs along the {size} at {cell}, so {size} is ruled out in {beyond}.",
        **reason._asdict(),
    )


@sentence.register
def _(reason: growth.OnlyExit, placed: Placed) -> Text:
    return Plural(
        "The region of {size} at {cell} needs {n} more cell, and its only exit is {way}.",
        "The region of {size} at {cell} needs {n} more cells, and its only exit is {way}.",
        reason.piece.missing,
        way=reason.way,
        **named(reason.piece),
    )


@sentence.register
def _(reason: growth.Merge, placed: Placed) -> Text:
    return Text(
        "Writing {size} in {cell} would join {pieces} into one region of {n} cells, "
        "which is more than {size}.",
        n=len(reason.joined) + 1,
        **reason._asdict(),
    )


@sentence.register
def _(reason: growth.Rectangle, placed: Placed) -> Text:
    return Text(
        "Writing {size} in {cell} would finish the region at {first} as a rectangle.",
        first=min(reason.joined),
        **reason._asdict(),
    )


@sentence.register
def _(reason: growth.ExactRoom, placed: Placed) -> Text:
    return Text(
        "The region of {size} at {cell} has room for exactly {size} cells, so it takes {taken}.",
        taken=Letters().few(placed, 4),
        **named(reason.piece),
    )


@sentence.register
def _(reason: growth.Join, placed: Placed) -> Text:
    piece, space, gate, kin = reason
    return Text(
        "On its own side of {gate}, the region of {size} at {cell} finds only {n} of "
        "its {size} cells. It must go through {gate} and join the {size} at {kin}.",
        n=len(space),
        gate=gate,
        kin=kin,
        **named(piece),
    )


@sentence.register
def _(reason: growth.Neck, placed: Placed) -> Text:
    return Text(
        "Without {neck}, the region of {size} at {cell} would find only {n} of its "
        "{size} cells. So {neck} holds {size}.",
        n=len(reason.space),
        neck=reason.neck,
        **named(reason.piece),
    )


@sentence.register
def _(reason: Lone, placed: Placed) -> Text:
    if reason.size == 1:
        return Text(
            "{cell} is surrounded and can join none of its neighbours, so it is a 1.",
            cell=reason.cell,
        )
    return Text(
        "{cell} is surrounded and cannot be a 1, so it joins a neighbour. Only {size} is possible.",
        **reason._asdict(),
    )


@sentence.register
def _(reason: LastNumber, placed: Placed) -> Text:
    return Text(
        "{cell} lies in a pocket of {n} cells. The numbers that fit inside or stand around "
        "it are {numbers}, and only {size} is not ruled out at {cell}.",
        n=len(reason.pocket),
        **reason._asdict(),
    )


@sentence.register
def _(reason: DeadEnd, placed: Placed) -> Text:
    return Text(
        "{cell} can join none of the numbers beside it. A 1 in {way} would shut it in "
        "alone, as a second 1 that touches the first. So {way} is not a 1.",
        **reason._asdict(),
    )


@sentence.register
def _(reason: Unreachable, placed: Placed) -> Text:
    (size, far, pocket, _, reached), mark = reason, Letters()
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
        far=mark.few(far, 4),
    )
    return joined(said, small)


@sentence.register
def _(reason: Hidden, placed: Placed) -> Text:
    return Text(
        "No region can reach {cell}, so it belongs to a new one, inside this pocket. "
        "Only the size {size} fits there: any other is ruled out, lacks room, or would "
        "touch its own number.",
        **reason._asdict(),
    )


@sentence.register
def _(reason: NoRoom, placed: Placed) -> Text:
    (size, cells, _, space, position), mark = reason, Letters()
    links = position.puzzle.links
    barred = {other for cell in space for other in links[cell] if not position[other]} - space
    return Text(
        "No region of {size} can reach {cells}. A new one must keep off {barred}, where "
        "it would touch another {size} or is ruled out. That leaves it only {n} of its "
        "{size} cells.",
        size=size,
        cells=mark.few(cells, 3),
        barred=mark(barred),
        n=len(space),
    )


@sentence.register
def _(reason: InCommon, placed: Placed) -> Text:
    piece, kept, flaws, _, touched = reason
    words = {"total": len(kept) + len(flaws), **named(piece)}
    if not flaws:
        opening = Plural(
            "The region of {size} at {cell} can be finished in only one way.",
            "The region of {size} at {cell} can be finished in {n} ways.",
            len(kept),
            **words,
        )
    elif any(each.starved for each in flaws.values()):
        opening = Plural(
            "The region of {size} at {cell} has {total} possible shapes, but {n} leaves "
            "another region too little room.",
            "The region of {size} at {cell} has {total} possible shapes, but {n} leave "
            "another region too little room.",
            len(flaws),
            **words,
        )
    else:
        opening = Plural(
            "The region of {size} at {cell} has {total} possible shapes, but {n} shuts in a "
            "cell that no number fits.",
            "The region of {size} at {cell} has {total} possible shapes, but {n} shut in a "
            "cell that no number fits.",
            len(flaws),
            **words,
        )
    words = {"cells": Letters().few(touched or placed, 3), "size": piece.size}
    if not flaws:
        each = Text("Each covers {cells}.", **words)
        if touched:
            each = Text("Each touches {cells}, so {size} is ruled out there.", **words)
        return joined(opening, each)
    left = Plural(
        "The shape that is left covers {cells}.",
        "The {n} shapes that are left all cover {cells}.",
        len(kept),
        **words,
    )
    if touched:
        left = Plural(
            "The shape that is left touches {cells}, so {size} is ruled out there.",
            "The {n} shapes that are left all touch {cells}, so {size} is ruled out there.",
            len(kept),
            **words,
        )
    return joined(opening, left)


@sentence.register
def _(reason: NoPlace, placed: Placed) -> Text:
    cell, size, flaws = reason
    starves = {each.starved for each in flaws.values()}
    harm = Text("a cell is left with no number, or a region with too little room")
    if starves == {True}:
        harm = Text("a region is left with too little room")
    elif starves == {False}:
        harm = Text("a cell is left with no number")
    if size == 1:
        return Text("With a 1 in {cell}, {harm}. So {cell} is not a 1.", cell=cell, harm=harm)
    return Text(
        "With a 2 in {cell}, whichever partner it takes, {harm}. So {cell} is not a 2.",
        cell=cell,
        harm=harm,
    )


@complaint.register
def _(reason: TooLarge) -> Text:
    return Text(
        "The region of {size} at {cell} has {n} cells: equal numbers that touch are one region.",
        n=len(reason.piece.cells),
        **named(reason.piece),
    )


@complaint.register
def _(reason: Cramped) -> Text:
    return Plural(
        "The region of {size} at {cell} has room for only {n} cell.",
        "The region of {size} at {cell} has room for only {n} cells.",
        reason.room,
        **named(reason.piece),
    )


@complaint.register
def _(reason: NoNumber) -> Text:
    return Plural(
        "No number is left for {cell}, shut in a pocket of {n} cell.",
        "No number is left for {cell}, shut in a pocket of {n} cells.",
        len(reason.pocket),
        cell=reason.cell,
    )


@complaint.register
def _(reason: Rectangular) -> Text:
    return Text(
        "The region of {size} at {cell} is a rectangle, which this puzzle forbids.",
        **named(reason.piece),
    )


@complaint.register
def _(reason: Across) -> Text:
    return Text(
        "A given border separates {cells}, so they cannot hold the same number.", cells=reason.cells
    )
