"""Each reason of Akari, as a sentence."""

from __future__ import annotations

from ...model import Cell, Placed, Plural, Step, Text, complaint, joined, sentence
from ...support.groups import Group, Letters
from . import rules
from .puzzle import BULB, EMPTY, Corridor
from .techniques import counting, pairs, ricochets, single
from .vocabulary import Need

NAME = Text("Akari")
HOW_TO_PLAY = Text(
    "Place bulbs so that every white cell is lit. A bulb shines along its row and its column, "
    "as far as a wall. No bulb may shine on another. A number is how many bulbs share a side "
    "with that wall."
)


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


@sentence(single.lit_cell, title=Text("Lit cell"))
def lit_cell(step: Step, bulb: Cell) -> Text:
    return Plural(
        "The bulb at {bulb} lights {cells}, so that cell takes no bulb.",
        "The bulb at {bulb} lights {cells}, so those cells take no bulb.",
        len(step.placed),
        bulb=bulb,
        cells=Letters().few(step.placed, 4),
    )


@sentence(single.satisfied_number, title=Text("Satisfied number"))
def satisfied_number(step: Step, need: Need, bulbs: list[Cell]) -> Text:
    wall = need.cell
    if not bulbs:
        return joined(Text("The 0 at {wall} allows no bulb beside it.", wall=wall), so(step.placed))
    said = Plural(
        "The {n} at {wall} already has its bulb, at {bulbs}.",
        "The {n} at {wall} already has its bulbs, at {bulbs}.",
        len(bulbs),
        wall=wall,
        bulbs=bulbs,
    )
    return joined(said, so(step.placed))


@sentence(single.forced_neighbours, title=Text("Forced neighbours"))
def forced_neighbours(step: Step, need: Need) -> Text:
    said = Plural(
        "The {number} at {wall} still needs {n} bulb, and has just {n} free neighbour.",
        "The {number} at {wall} still needs {n} bulbs, and has just {n} free neighbours.",
        need.missing,
        number=need.number,
        wall=need.cell,
    )
    return joined(said, so(step.placed))


@sentence(single.only_source, title=Text("Only source of light"))
def only_source(step: Step, need: Need) -> Text:
    cell, [source] = need.cell, need.options
    said = Text("{cell} is dark, and only {source} can still light it.", cell=cell, source=source)
    if source == cell:
        said = Text("{cell} is dark, and no other cell can still light it.", cell=cell)
    return joined(said, so(step.placed))


@sentence(single.diagonal_exclusion, title=Text("Diagonal exclusion"))
def diagonal_exclusion(step: Step, need: Need, corner: Cell, one: Cell, other: Cell) -> Text:
    said = Text(
        "The {number} at {wall} can spare only one of its free neighbours. A bulb at "
        "{corner} would light two of them, {one} and {other}.",
        number=need.number,
        wall=need.cell,
        corner=corner,
        one=one,
        other=other,
    )
    return joined(said, so(step.placed))


@sentence(single.lit_either_way, title=Text("Lit either way"))
def lit_either_way(step: Step, need: Need, corner: Cell) -> Text:
    said = Text("Whichever holds a bulb, it lights {corner} too.", corner=corner)
    return joined(asks(need, list(need.options)), said, so(step.placed))


@sentence(pairs.diagonal_pair, title=Text("Diagonal pair"))
def diagonal_pair(step: Step, giver: Need, taker: Need, shared: list[Cell]) -> Text:
    mark = Letters()
    said = Text(
        "The {number} at {wall} can spare only one neighbour, so it has a bulb in "
        "{shared}. That satisfies {other}, so {a} holds only one.",
        number=giver.number,
        wall=giver.cell,
        shared=mark(shared),
        other=named(taker),
        a=mark(shared, bare=True),
    )
    return joined(said, so(step.placed, mark))


@sentence(pairs.starves_number, title=Text("Bulb that starves a number"))
@sentence(pairs.leaves_dark, title=Text("Bulb that leaves a cell dark"))
def blocking(
    step: Step, victim: Need, bulb: Cell, filled: list[Need], barred: list[Cell], lit: list[Cell]
) -> Text:
    mark = Letters()
    words = {"bulb": bulb, "numbers": [named(need) for need in filled[:3]]}
    left = len(victim.options) - len(barred) - len(lit)
    said = Text("A bulb at {bulb} would satisfy {numbers}, which rules some of them out.", **words)
    light = Text("Its light rules out more.") if lit else ""
    end = Text("That leaves only {n}.", n=left) if left else Text("None is left.")
    return joined(asks(victim, mark(victim.options)), said, light, end, so(step.placed))


@sentence(counting.aligned_numbers, title=Text("Aligned numbers"))
@sentence(counting.counting_corridors, title=Text("Counting corridors"))
def counted(
    step: Step, needs: list[Need], shared: dict[Corridor, list[Cell]], alone: list[Cell]
) -> Text:
    mark = Letters()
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
    return joined(asked, said, so(step.placed, mark))


@sentence(ricochets.ricochet, title=Text("Ricochet"))
@sentence(ricochets.ricochet_chain, title=Text("Chain of ricochets"))
def ricochet(step: Step, chain: list[ricochets.Rebound], victim: Need, lost: object) -> Text:
    mark, (hit, need, forced) = Letters(), chain[0]
    first, *later = (mark(cells, bare=True) for _, _, cells in chain)
    words = {"bulb": hit.bulb, "lost": hit.cell, "need": named(need), "a": first}
    start = Plural(
        "A bulb at {bulb} would rule out {lost}, so {need} would need a bulb at {a}.",
        "A bulb at {bulb} would rule out {lost}, so {need} would need bulbs at {a}.",
        len(forced),
        **words,
    )
    n = sum(len(cells) for _, _, cells in chain[1:])
    more = Plural(
        "A bulb at {later} would follow.", "Bulbs at {later} would follow.", n, later=later
    )
    words = {"victim": named(victim), "options": mark(victim.options, bare=True)}
    end = Text("Together they would leave {victim} short of room in {options}.", **words)
    return joined(start, more if later else "", end, so(step.placed))


@complaint(rules.clash)
def clash(bulbs: list[Cell]) -> Text:
    return Text("The bulbs at {cells} see each other.", cells=bulbs)


@complaint(rules.number, rules.dark)
def unmet(need: Need) -> Text:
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
