"""Each reason of Minesweeper, as a sentence."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from ...model import Cell, Placed, Plural, Step, Text, complaint, joined, sentence
from ...support.groups import Group, Letters
from ...support.text import Later
from . import rules
from .puzzle import MINE, SAFE, Minesweeper
from .techniques import enumeration, numbers, sums
from .vocabulary import Equation, MinesweeperPosition, Sum

NAME = Text("Minesweeper")
HOW_TO_PLAY = Text(
    "Find the mines. A number counts the mines in the eight cells around it, "
    "and is never a mine itself."
)


def mines(n: int) -> Text:
    return Plural("{n} mine", "{n} mines", n)


def named(puzzle: Minesweeper, number: Equation) -> dict[str, object]:
    """What fills "the {number} at {clue}"."""
    assert number.clue is not None
    return {"number": puzzle.numbers[number.clue], "clue": number.clue}


def the(puzzle: Minesweeper, number: Equation) -> Text:
    return Text("the {number} at {clue}", **named(puzzle, number))


def needs(puzzle: Minesweeper, number: Equation, mark: Letters) -> Text:
    """A number's equation, in words."""
    words = named(puzzle, number) | {"mines": mines(number.mines), "cells": mark(number.cells)}
    if words["number"] == number.mines:
        return Text("The {number} at {clue} needs {mines} among {cells}.", **words)
    return Text("The {number} at {clue} still needs {mines} among {cells}.", **words)


def leaves(big: Equation, small: Equation, mark: Letters) -> Text:
    cells, left, _ = big.minus(small)
    return Text(
        "Subtracting leaves {whole} − {taken} = {mines} for {cells}.",
        whole=big.mines,
        taken=small.mines,
        mines=mines(left),
        cells=mark(cells),
    )


def sees_more(puzzle: Minesweeper, big: Equation, small: Equation, mark: Letters) -> Text:
    return Text(
        "The {number} at {clue} lacks {mines} in {a} and {b} together.",
        mines=mines(big.mines),
        a=mark(small.cells, bare=True),
        b=mark(big.cells - small.cells, bare=True),
        **named(puzzle, big),
    )


def so(placed: Placed, mark: Letters | None = None) -> Text:
    """The conclusion."""
    mark = mark or Letters()
    mined, safe = ([cell for cell in placed if placed[cell] == v] for v in (MINE, SAFE))
    most = 1 if mined and safe else 3
    are_mines = Plural(
        "{cells} is a mine", "{cells} are mines", len(mined), cells=mark.few(mined, most)
    )
    are_safe = Plural("{cells} is safe", "{cells} are safe", len(safe), cells=mark.few(safe, most))
    if safe and mined:
        return Text("So {one}; {other}.", one=are_mines, other=are_safe)
    return Text("So {one}.", one=are_safe if safe else are_mines)


@sentence(numbers.all_mines_found, title=Text("All mines found"))
def all_mines_found(step: Step, number: Equation, found: list[Cell]) -> Text:
    clue, mark = number.clue, Letters()
    if not found:
        return joined(Text("The 0 at {clue} touches no mine.", clue=clue), so(step.placed))
    said = Plural(
        "The {n} at {clue} already has its mine, at {found}.",
        "The {n} at {clue} already has its mines, at {found}.",
        len(found),
        clue=clue,
        found=mark.few(found),
    )
    return joined(said, so(step.placed, mark))


@sentence(numbers.all_neighbours_mines, title=Text("All neighbours are mines"))
def all_neighbours_mines(step: Step, puzzle: Minesweeper, number: Equation) -> Text:
    said = Plural(
        "The {number} at {clue} lacks {n} mine, and has only one cell left for it.",
        "The {number} at {clue} lacks {n} mines, and has only {n} cells left for them.",
        number.mines,
        **named(puzzle, number),
    )
    return joined(said, so(step.placed))


@sentence(numbers.subtraction, title=Text("Subtraction"))
def subtraction(step: Step, puzzle: Minesweeper, big: Equation, small: Equation) -> Text:
    mark = Letters()
    said = needs(puzzle, small, mark), sees_more(puzzle, big, small, mark), leaves(big, small, mark)
    return joined(*said, so(step.placed, mark))


@sentence(numbers.overlap, title=Text("Overlap"))
def overlap(step: Step, puzzle: Minesweeper, high: Equation, low: Equation) -> Text:
    mark = Letters()
    said = Text(
        "The {number} at {clue} allows at most {most} in {shared}. To find its {n}, "
        "{high} needs all that, and {b} too. That leaves none for {c}.",
        most=mines(low.mines),
        shared=mark(high.cells & low.cells),
        n=high.mines,
        high=the(puzzle, high),
        b=mark(high.cells - low.cells, bare=True),
        c=mark(low.cells - high.cells, bare=True),
        **named(puzzle, low),
    )
    return joined(said, so(step.placed, mark))


@sentence(numbers.chained_subtraction, title=Text("Chained subtraction"))
def chained_subtraction(
    step: Step, puzzle: Minesweeper, big: Equation, small: Equation, third: Equation, *_: object
) -> Text:
    mark = Letters()
    rest = big.minus(small)
    said = Text(
        "Take {small} from {big}: that leaves {mines} for {cells}. Compare this with {third}.",
        small=the(puzzle, small),
        big=the(puzzle, big),
        mines=mines(rest.mines),
        cells=mark(rest.cells),
        third=the(puzzle, third),
    )
    return joined(said, so(step.placed, mark))


@sentence(numbers.double_overlap, title=Text("Double overlap"))
def double_overlap(
    step: Step, puzzle: Minesweeper, middle: Equation, a: Equation, b: Equation, at_most: bool
) -> Text:
    mark = Letters()
    words = named(puzzle, middle) | {
        "mines": mines(middle.mines),
        "one": the(puzzle, a),
        "other": the(puzzle, b),
        "a": mark(a.cells & middle.cells, bare=True),
        "b": mark(b.cells & middle.cells, bare=True),
    }
    if at_most:
        said = Text(
            "The {number} at {clue} lacks {mines}. It only just gets there if {one} puts all "
            "that it lacks in {a}, and {other} in {b}.",
            **words,
        )
    else:
        said = Text(
            "The {number} at {clue} lacks {mines}. The least that {one} puts in {a}, and "
            "{other} in {b}, already makes that many.",
            **words,
        )
    return joined(said, so(step.placed, mark))


@sentence(numbers.mine_counter, title=Text("Mine counter"))
def mine_counter(
    step: Step, puzzle: Minesweeper, everything: Equation, apart: list[Equation], rest: Equation
) -> Text:
    mark = Letters()
    said: Text | str = Text("That is exactly the number of undecided cells.") if rest.mines else ""
    if apart:
        said = Text(
            "The numbers put {taken} in {groups}, which leaves {left} for the other cells.",
            taken=everything.mines - rest.mines,
            groups=[mark(number.cells, bare=True) for number in apart],
            left=rest.mines,
        )
    return joined(counter(everything.mines), said, so(step.placed, mark))


def counter(left: int) -> Text:
    return Text("The counter leaves {mines} to find.", mines=mines(left))


def letters(found: Sum) -> dict[Cell, Group]:
    """Cells that are in the same equations share a letter, which stands for their mines."""
    alike: dict[tuple[bool, ...], list[Cell]] = {}
    for cell in (cell for _, number in found.terms for cell in sorted(number.cells)):
        alike.setdefault(tuple(cell in n.cells for _, n in found.terms), []).append(cell)
    mark = Letters()
    return {cell: mark(cells, bare=True) for cells in alike.values() for cell in cells}


def side(weights: Mapping[Cell, int], names: Mapping[Cell, object]) -> Text:
    """The left side of an equation, such as A + 2C − B."""
    counted = {str(names[cell]): weights[cell] for cell in names if weights.get(cell)}
    terms = sorted(counted.items(), key=lambda term: term[1] < 0)
    written = " ".join(f"{'+−'[n < 0]} {abs(n) if abs(n) > 1 else ''}{name}" for name, n in terms)
    return Later(lambda *_: written.removeprefix("+ ") or "0", *(names[c] for c in weights))


def _lettered(cells: Iterable[Cell], names: Mapping[Cell, Group]) -> list[Group]:
    return sorted({names[c].letter: names[c] for c in cells}.values(), key=str)


def all_of(placed: Placed, names: Mapping[Cell, Group]) -> Text:
    """The values of some whole letters, as a clause."""
    mined, safe = (_lettered((c for c in placed if placed[c] == v), names) for v in (MINE, SAFE))
    if mined and safe:
        return Text("only mines in {mined}, and none in {safe}", mined=mined, safe=safe)
    if mined:
        return Text("only mines in {mined}", mined=mined)
    return Text("no mine in {safe}", safe=safe)


def at_bound(found: Sum, names: Mapping[Cell, Group]) -> Text:
    """Why a sum settles some cells, and which."""
    (values, bound), placed, weights = found.bound(), found.settles(), found.weights()
    high = any(value == MINE and weights[c] > 0 for c, value in values.items())
    limit = Text("the most it can make") if high else Text("the least it can make")
    said = Text("That is {limit}.", limit=limit)
    if gap := abs(bound - found.total):
        words = {"gap": gap, "limit": limit, "n": min(abs(weights[cell]) for cell in placed)}
        said = Text(
            "That is {gap} from {limit}; a cell counted {n} times would miss by {n}.", **words
        )
    return joined(said, Text("So there must be {values}.", values=all_of(placed, names)))


@sentence(sums.sum_of_numbers, title=Text("Sum of numbers"))
def sum_of_numbers(step: Step, puzzle: Minesweeper, found: Sum) -> Text:
    names, weights = letters(found), found.weights()

    def signed(sign: int, mark: str) -> list[Text]:
        clues = [number.clue for each, number in found.terms if each == sign]
        group = Group(mark, [clue for clue in clues if clue], bare=True)
        marked = Plural(
            "the number marked {x}", "the numbers marked {x}", len(group.cells), x=group
        )
        return [marked] * bool(group.cells) + [Text("the counter")] * (None in clues)

    said = Text("Add {added}; subtract {taken}.", added=signed(1, "+"), taken=signed(-1, "−"))
    # Every letter is passed, even one that cancels: the board shows them all.
    words = {"side": side(dict.fromkeys(names, 0) | weights, names), "total": found.total}
    result = Text("That gives {side} = {total}.", **words)
    if len(_lettered(weights, names)) > 6:  # too long to read: the picture has it
        result = Text("The letters that are left make {total}.", **words)
    return joined(said, result, at_bound(found, names))


@sentence(enumeration.enumeration, title=Text("Enumeration"))
def agreed(
    step: Step, position: MinesweeperPosition, used: list[Equation], left: int | None, *_: object
) -> Text:
    mark = Letters()
    clues = mark([number.clue for number in used if number.clue], bare=True)
    said = Text("Any other choice ends by breaking one of the numbers marked {clues}.", clues=clues)
    if left is not None:
        said = Text(
            "Any other choice ends by breaking that count, or one of the numbers marked {clues}.",
            clues=clues,
        )
        said = joined(counter(left), said if used else "")
    return joined(said, so(step.placed, mark))


@complaint(enumeration.NO_LAYOUT)
def no_layout(clues: list[Cell], counted: bool) -> Text:
    if counted:
        return Text("No layout of mines fits both the numbers and the total.")
    taken = Plural(
        "Take the number at {clues}.", "Take the numbers at {clues}.", len(clues), clues=clues
    )
    return joined(taken, Text("No layout of mines fits."))


@complaint(rules.number_is_met)
def unmet(clue: Cell, number: int, excess: int) -> Text:
    """`excess` counts the mines too many; below 0, too few."""
    if excess > 0:
        return Plural(
            "The {number} at {clue} touches {n} mine: that is too many.",
            "The {number} at {clue} touches {n} mines: that is too many.",
            number + excess,
            number=number,
            clue=clue,
        )
    return Plural(
        "The {number} at {clue} is {n} mine short.",
        "The {number} at {clue} is {n} mines short.",
        -excess,
        number=number,
        clue=clue,
    )


@complaint(rules.total_is_met)
def wrong_total(total: int, excess: int) -> Text:
    if excess > 0:
        return Text(
            "Too many mines: {n}, where the total is {total}.", n=total + excess, total=total
        )
    return Plural(
        "The board is {n} mine short of its total of {total}.",
        "The board is {n} mines short of its total of {total}.",
        -excess,
        total=total,
    )
