"""Each reason of Akari, as a sentence."""

from __future__ import annotations

from ...model import Placed, Plural, Text, complaint, joined, sentence
from .puzzle import BULB, EMPTY
from .rules import Clash, Unmet
from .techniques.counting import Counted, Ricochet
from .techniques.pairs import Blocking, Pair
from .techniques.single import Diagonal, EitherWay, Forced, Lit, OnlySource, Satisfied
from .vocabulary import Need

NAME = Text("Akari")
HOW_TO_PLAY = Text(
    "Place bulbs so that every white cell is lit. A bulb shines along its row and its column, "
    "as far as a wall. No bulb may shine on another. A number is how many bulbs share a side "
    "with that wall."
)
TITLES = {
    "lit-cell": Text("Lit cell"),
    "satisfied-number": Text("Satisfied number"),
    "forced-neighbours": Text("Forced neighbours"),
    "only-source": Text("Only source of light"),
    "diagonal-exclusion": Text("Diagonal exclusion"),
    "lit-either-way": Text("Lit either way"),
    "diagonal-pair": Text("Diagonal pair"),
    "starves-number": Text("Bulb that starves a number"),
    "leaves-dark": Text("Bulb that leaves a cell dark"),
    "aligned-numbers": Text("Aligned numbers"),
    "counting-corridors": Text("Counting corridors"),
    "ricochet": Text("Ricochet"),
}


def asks(need: Need) -> Text:
    if need.number is None:
        return Text(
            "Only {options} can still light {cell}.", options=list(need.options), cell=need.cell
        )
    return Plural(
        "The {number} at {wall} still needs {n} bulb among {options}.",
        "The {number} at {wall} still needs {n} bulbs among {options}.",
        need.missing,
        number=need.number,
        wall=need.cell,
        options=list(need.options),
    )


def so(placed: Placed) -> Text:
    """The conclusion."""
    lit, empty = ([cell for cell in placed if placed[cell] == value] for value in (BULB, EMPTY))
    if not lit:
        return Plural(
            "So {empty} takes no bulb.", "So {empty} take no bulb.", len(empty), empty=empty
        )
    if not empty:
        return Plural(
            "So there is a bulb at {bulbs}.", "So there are bulbs at {bulbs}.", len(lit), bulbs=lit
        )
    return Plural(
        "So there is a bulb at {bulbs}, and none at {empty}.",
        "So there are bulbs at {bulbs}, and none at {empty}.",
        len(lit),
        bulbs=lit,
        empty=empty,
    )


@sentence.register
def _(reason: Lit, placed: Placed) -> Text:
    return Plural(
        "The bulb at {bulb} lights {cells}, so that cell takes no bulb.",
        "The bulb at {bulb} lights {cells}, so those cells take no bulb.",
        len(placed),
        bulb=reason.bulb,
        cells=list(placed),
    )


@sentence.register
def _(reason: Satisfied, placed: Placed) -> Text:
    wall = reason.need.cell
    if not reason.bulbs:
        return joined(Text("The 0 at {wall} allows no bulb beside it.", wall=wall), so(placed))
    said = Plural(
        "The {n} at {wall} already has its bulb, at {bulbs}.",
        "The {n} at {wall} already has its bulbs, at {bulbs}.",
        len(reason.bulbs),
        wall=wall,
        bulbs=reason.bulbs,
    )
    return joined(said, so(placed))


@sentence.register
def _(reason: Forced, placed: Placed) -> Text:
    said = Plural(
        "The {number} at {wall} still needs {n} bulb, and has just {n} free neighbour.",
        "The {number} at {wall} still needs {n} bulbs, and has just {n} free neighbours.",
        reason.need.missing,
        number=reason.need.number,
        wall=reason.need.cell,
    )
    return joined(said, so(placed))


@sentence.register
def _(reason: OnlySource, placed: Placed) -> Text:
    cell, [source] = reason.need.cell, reason.need.options
    said = Text("{cell} is dark, and only {source} can still light it.", cell=cell, source=source)
    if source == cell:
        said = Text("{cell} is dark, and no other cell can still light it.", cell=cell)
    return joined(said, so(placed))


@sentence.register
def _(reason: Diagonal, placed: Placed) -> Text:
    said = Text(
        "A bulb at {corner} would light both {one} and {other}, and leave it too few.",
        **reason._asdict(),
    )
    return joined(asks(reason.need), said, so(placed))


@sentence.register
def _(reason: EitherWay, placed: Placed) -> Text:
    said = Text("Whichever holds a bulb, it lights {corner} too.", corner=reason.corner)
    return joined(asks(reason.need), said, so(placed))


@sentence.register
def _(reason: Pair, placed: Placed) -> Text:
    said = Text(
        "The first can spare only one neighbour, so one of {shared} holds a bulb. "
        "That satisfies the second, so only one does.",
        shared=reason.shared,
    )
    return joined(asks(reason.giver), asks(reason.taker), said, so(placed))


@sentence.register
def _(reason: Blocking, placed: Placed) -> Text:
    victim, bulb, filled, barred, lit = reason
    said = Plural(
        "A bulb at {bulb} would satisfy the number at {walls}, which closes {barred}.",
        "A bulb at {bulb} would satisfy the numbers at {walls}, which closes {barred}.",
        len(filled),
        bulb=bulb,
        walls=[need.cell for need in filled],
        barred=barred,
    )
    also = Text("Its light would close {cells} too.", cells=lit) if lit else ""
    end = Text(
        "The {number} at {wall} would be left short.", number=victim.number, wall=victim.cell
    )
    if victim.number is None:
        end = Text("Nothing could light {cell}.", cell=victim.cell)
    return joined(asks(victim), said, also, end, so(placed))


@sentence.register
def _(reason: Counted, placed: Placed) -> Text:
    needs, shared, alone = reason
    return joined(
        *map(asks, needs),
        Text("That makes {total} different bulbs.", total=sum(need.missing for need in needs)),
        *(Text("One corridor holds {cells}: 1 at most.", cells=c) for c in shared.values()),
        Text("That leaves {cells}: {n} at most.", cells=alone, n=len(alone)) if alone else "",
        Text("This is only just enough, so all these bulbs are there."),
        so(placed),
    )


@sentence.register
def _(reason: Ricochet, placed: Placed) -> Text:
    said = Plural(
        "A bulb at {bulb} would light {lost}, and so force a bulb at {forced}.",
        "A bulb at {bulb} would light {lost}, and so force bulbs at {forced}.",
        len(reason.forced),
        bulb=reason.bulb,
        lost=reason.lost,
        forced=reason.forced,
    )
    end = Text("But those bulbs would light {cells}.", cells={cell for _, cell in reason.beams})
    return joined(asks(reason.pivot), said, asks(reason.victim), end, so(placed))


@complaint.register
def _(reason: Clash) -> Text:
    return Text("The bulbs at {cells} see each other.", cells=reason.bulbs)


@complaint.register
def _(reason: Unmet) -> Text:
    need = reason.need
    if need.number is None:
        return Text("{cell} is left in the dark.", cell=need.cell)
    words = {"number": need.number, "wall": need.cell}
    has, could_have = need.number - need.missing, need.number + need.spare
    if need.missing < 0:
        return Plural(
            "The {number} at {wall} has {n} bulb beside it, which is too many.",
            "The {number} at {wall} has {n} bulbs beside it, which is too many.",
            has,
            **words,
        )
    if could_have == 0:
        return Text("The {number} at {wall} has no bulb beside it.", **words)
    if has == could_have:
        return Plural(
            "The {number} at {wall} has only {n} bulb beside it.",
            "The {number} at {wall} has only {n} bulbs beside it.",
            has,
            **words,
        )
    return Plural(
        "The {number} at {wall} has room for only {n} bulb.",
        "The {number} at {wall} has room for only {n} bulbs.",
        could_have,
        **words,
    )
