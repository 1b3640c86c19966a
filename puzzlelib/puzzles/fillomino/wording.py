"""Each reason of Fillomino, as a sentence."""

from __future__ import annotations

from collections.abc import Collection

from ...model import Cell, Placed, Plural, Text, complaint, joined, sentence
from .rules import Across, Cramped, NoNumber, Rectangular, TooLarge
from .techniques.growth import (
    Bordered,
    ExactRoom,
    Finished,
    Join,
    Linked,
    Merge,
    Neck,
    OnlyExit,
    Rectangle,
)
from .techniques.pockets import DeadEnd, Hidden, LastNumber, Lone, NoRoom, Unreachable
from .techniques.shapes import InCommon, NoPlace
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
def _(reason: Finished, placed: Placed) -> Text:
    return Text(
        "The region of {size} at {cell} is finished, so {size} is ruled out in {around}.",
        around=reason.around,
        **named(reason.piece),
    )


@sentence.register
def _(reason: Linked, placed: Placed) -> Text:
    return Text(
        "The clues at {clues} are linked by equal numbers, so they share one region. "
        "It has its {size} cells, so {size} is ruled out in {around}.",
        size=reason.piece.size,
        **reason._asdict(),
    )


@sentence.register
def _(reason: Bordered, placed: Placed) -> Text:
    return Text(
        "A given border runs along the {size} at {cell}, so {size} is ruled out in {beyond}.",
        **reason._asdict(),
    )


@sentence.register
def _(reason: OnlyExit, placed: Placed) -> Text:
    return Plural(
        "The region of {size} at {cell} needs {n} more cell, and its only exit is {way}.",
        "The region of {size} at {cell} needs {n} more cells, and its only exit is {way}.",
        reason.piece.missing,
        way=reason.way,
        **named(reason.piece),
    )


@sentence.register
def _(reason: Merge, placed: Placed) -> Text:
    return Text(
        "Writing {size} in {cell} would join {pieces} into one region of {n} cells, "
        "which is more than {size}.",
        n=len(reason.joined) + 1,
        **reason._asdict(),
    )


@sentence.register
def _(reason: Rectangle, placed: Placed) -> Text:
    return Text(
        "Writing {size} in {cell} would finish the region at {first} as a rectangle.",
        first=min(reason.joined),
        **reason._asdict(),
    )


@sentence.register
def _(reason: ExactRoom, placed: Placed) -> Text:
    return Text(
        "The region of {size} at {cell} has room for exactly {size} cells, so it takes {taken}.",
        taken=list(placed),
        **named(reason.piece),
    )


@sentence.register
def _(reason: Join, placed: Placed) -> Text:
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
def _(reason: Neck, placed: Placed) -> Text:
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
        "{cell} can join none of the numbers beside it. It is a 1, or else it shares a "
        "region with {way}. Either way, {way} is not a 1.",
        **reason._asdict(),
    )


@sentence.register
def _(reason: Unreachable, placed: Placed) -> Text:
    return Plural(
        "No region of {size} can reach {far}, and a new one would not fit in this "
        "pocket of {n} cell.",
        "No region of {size} can reach {far}, and a new one would not fit in this "
        "pocket of {n} cells.",
        len(reason.pocket),
        **reason._asdict(),
    )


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
    return Text(
        "No region of {size} can reach {cells}, and a new one there would find only "
        "{n} of its {size} cells.",
        n=len(reason.space),
        **reason._asdict(),
    )


@sentence.register
def _(reason: InCommon, placed: Placed) -> Text:
    piece, kept, harms, touched = reason
    words = {"total": len(kept) + len(harms), **named(piece)}
    victims = {min(harm.victim) for harm in harms.values()}
    if not harms:
        opening = Text(
            "Draw every way to finish the region of {size} at {cell} that breaks no rule.", **words
        )
    elif any(harm.starved for harm in harms.values()):
        opening = Plural(
            "The region of {size} at {cell} has {total} possible shapes, but {n} of them leaves "
            "too little room for the region at {rivals}.",
            "The region of {size} at {cell} has {total} possible shapes, but {n} of them leave "
            "too little room for the region at {rivals}.",
            len(harms),
            rivals=_either(victims),
            **words,
        )
    else:
        opening = Plural(
            "The region of {size} at {cell} has {total} possible shapes, but {n} of them shuts "
            "in a cell with no number left ({victims}).",
            "The region of {size} at {cell} has {total} possible shapes, but {n} of them shut "
            "in a cell with no number left ({victims}).",
            len(harms),
            victims=_either(victims),
            **words,
        )
    if touched:
        return joined(
            opening,
            Plural(
                "The shape that is left touches {cells}, so {size} is ruled out there.",
                "The {n} shapes that are left all touch {cells}, so {size} is ruled out there.",
                len(kept),
                cells=touched,
                size=piece.size,
            ),
        )
    return joined(
        opening,
        Plural(
            "The shape that is left covers {cells}.",
            "The {n} shapes that are left all cover {cells}.",
            len(kept),
            cells=list(placed),
        ),
    )


@sentence.register
def _(reason: NoPlace, placed: Placed) -> Text:
    cell, size, harms = reason
    starved = {min(harm.victim) for harm in harms.values() if harm.starved}
    stranded = {min(harm.victim) for harm in harms.values() if not harm.starved}
    if not starved:
        harm = Text("no number is left for {cells}", cells=_either(stranded))
    elif not stranded:
        harm = Text("the region at {cells} lacks room", cells=_either(starved))
    else:
        harm = Text(
            "no number is left for {cells}, or the region at {others} lacks room",
            cells=_either(stranded),
            others=_either(starved),
        )
    if size == 1:
        return Text("With a 1 in {cell}, {harm}. So {cell} is not a 1.", cell=cell, harm=harm)
    return Text(
        "With a 2 in {cell}, whichever partner it takes, {harm}. So {cell} is not a 2.",
        cell=cell,
        harm=harm,
    )


def _either(cells: Collection[Cell]) -> Text:
    first, *others = sorted(cells)
    if not others:
        return Text("{cell}", cell=first)
    return Text("{one} or {other}", one=first, other=_either(others))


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
