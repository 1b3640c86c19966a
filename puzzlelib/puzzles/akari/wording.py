"""Each reason of Akari, as a sentence."""

from __future__ import annotations

from ...model import Cell, Placed, Plural, Text, complaint, joined, sentence
from ...support.groups import Group, Letters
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


def named(need: Need) -> Text:
    if need.number is None:
        return Text("the dark cell {cell}", cell=need.cell)
    return Text("the {number} at {wall}", number=need.number, wall=need.cell)


def asks(need: Need, options: Group | list[Cell]) -> Text:
    if need.number is None:
        return Text("Only {options} can still light {cell}.", options=options, cell=need.cell)
    return Plural(
        "The {number} at {wall} still needs {n} bulb among {options}.",
        "The {number} at {wall} still needs {n} bulbs among {options}.",
        need.missing,
        number=need.number,
        wall=need.cell,
        options=options,
    )


def so(placed: Placed, mark: Letters | None = None) -> Text:
    """The conclusion. With `mark`, more than two cells get a letter."""
    lit, dark = ([cell for cell in placed if placed[cell] == value] for value in (BULB, EMPTY))
    bulbs, empty = (mark.few(cells) if mark else cells for cells in (lit, dark))
    if not lit:
        return Plural(
            "So {empty} takes no bulb.", "So {empty} take no bulb.", len(dark), empty=empty
        )
    if not dark:
        return Plural(
            "So there is a bulb at {bulbs}.",
            "So there are bulbs at {bulbs}.",
            len(lit),
            bulbs=bulbs,
        )
    return Plural(
        "So there is a bulb at {bulbs}, and none at {empty}.",
        "So there are bulbs at {bulbs}, and none at {empty}.",
        len(lit),
        bulbs=bulbs,
        empty=empty,
    )


@sentence.register
def _(reason: Lit, placed: Placed) -> Text:
    return Plural(
        "The bulb at {bulb} lights {cells}, so that cell takes no bulb.",
        "The bulb at {bulb} lights {cells}, so those cells take no bulb.",
        len(placed),
        bulb=reason.bulb,
        cells=Letters().few(placed, 4),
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
    need, corner, one, other = reason
    said = Text(
        "The {number} at {wall} can spare only one of its free neighbours. A bulb at "
        "{corner} would light two of them, {one} and {other}.",
        number=need.number,
        wall=need.cell,
        corner=corner,
        one=one,
        other=other,
    )
    return joined(said, so(placed))


@sentence.register
def _(reason: EitherWay, placed: Placed) -> Text:
    said = Text("Whichever holds a bulb, it lights {corner} too.", corner=reason.corner)
    return joined(asks(reason.need, list(reason.need.options)), said, so(placed))


@sentence.register
def _(reason: Pair, placed: Placed) -> Text:
    (giver, taker, shared), mark = reason, Letters()
    said = Text(
        "The {number} at {wall} can spare only one neighbour, so it has a bulb in "
        "{shared}. That satisfies {other}, so {a} holds only one.",
        number=giver.number,
        wall=giver.cell,
        shared=mark(shared),
        other=named(taker),
        a=mark(shared, bare=True),
    )
    return joined(said, so(placed, mark))


@sentence.register
def _(reason: Blocking, placed: Placed) -> Text:
    victim, mark = reason.victim, Letters()
    words = {"bulb": reason.bulb, "numbers": [named(need) for need in reason.filled[:3]]}
    left = len(victim.options) - len(reason.barred) - len(reason.lit)
    said = Text("A bulb at {bulb} would satisfy {numbers}, which rules some of them out.", **words)
    light = Text("Its light rules out more.") if reason.lit else ""
    end = Text("That leaves only {n}.", n=left) if left else Text("None is left.")
    return joined(asks(victim, mark(victim.options)), said, light, end, so(placed))


@sentence.register
def _(reason: Counted, placed: Placed) -> Text:
    mark, (needs, shared, alone) = Letters(), reason
    asked = Text(
        "The cells marked {groups} must hold {total} bulbs in all.",
        groups=[mark(need.options, bare=True) for need in needs],
        total=sum(need.missing for need in needs),
    )
    said = Text("Each dashed corridor gives one at most: only just enough.")
    if alone:
        said = Text(
            "The dashed corridors give {k} at most, and the other cells {n}: only just enough.",
            k=len(shared),
            n=len(alone),
        )
    return joined(asked, said, so(placed, mark))


@sentence.register
def _(reason: Ricochet, placed: Placed) -> Text:
    mark = Letters()
    said = Text(
        "A bulb at {bulb} would light {lost}, so {pivot} would need {forced}. Their light "
        "would leave {victim} without enough room among {options}.",
        bulb=reason.bulb,
        lost=reason.lost,
        pivot=named(reason.pivot),
        forced=mark(reason.forced),
        victim=named(reason.victim),
        options=mark(reason.victim.options),
    )
    return joined(said, so(placed))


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
