"""Each reason of Minesweeper, as a sentence."""

from __future__ import annotations

from ...model import Cell, Placed, Plural, Text, complaint, joined, sentence
from ...support.groups import Letters
from .puzzle import MINE, SAFE, Minesweeper
from .rules import Unmet, WrongTotal
from .techniques.enumeration import Agreed, NoLayout
from .techniques.numbers import AllFound, AllNeeded, Chained, Counted, Double, Overlap, Subtracted
from .vocabulary import Equation

NAME = Text("Minesweeper")
HOW_TO_PLAY = Text(
    "Find the mines. A number counts the mines in the eight cells around it, "
    "and is never a mine itself."
)
TITLES = {
    "all-mines-found": Text("All mines found"),
    "all-neighbours-mines": Text("All neighbours are mines"),
    "subtraction": Text("Subtraction"),
    "overlap": Text("Overlap"),
    "chained-subtraction": Text("Chained subtraction"),
    "double-overlap": Text("Double overlap"),
    "mine-counter": Text("Mine counter"),
    "enumeration": Text("Enumeration"),
}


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


@sentence.register
def _(reason: AllFound, placed: Placed) -> Text:
    clue, found, mark = reason.number.clue, reason.found, Letters()
    if not found:
        return joined(Text("The 0 at {clue} touches no mine.", clue=clue), so(placed))
    said = Plural(
        "The {n} at {clue} already has its mine, at {found}.",
        "The {n} at {clue} already has its mines, at {found}.",
        len(found),
        clue=clue,
        found=mark.few(found),
    )
    return joined(said, so(placed, mark))


@sentence.register
def _(reason: AllNeeded, placed: Placed) -> Text:
    said = Plural(
        "The {number} at {clue} lacks {n} mine, and has only one cell left for it.",
        "The {number} at {clue} lacks {n} mines, and has only {n} cells left for them.",
        reason.number.mines,
        **named(*reason),
    )
    return joined(said, so(placed))


@sentence.register
def _(reason: Subtracted, placed: Placed) -> Text:
    (puzzle, big, small), mark = reason, Letters()
    said = needs(puzzle, small, mark), sees_more(puzzle, big, small, mark), leaves(big, small, mark)
    return joined(*said, so(placed, mark))


@sentence.register
def _(reason: Overlap, placed: Placed) -> Text:
    (puzzle, high, low), mark = reason, Letters()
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
    return joined(said, so(placed, mark))


@sentence.register
def _(reason: Chained, placed: Placed) -> Text:
    (puzzle, big, small, third, _), mark = reason, Letters()
    rest = big.minus(small)
    said = Text(
        "Take {small} from {big}: that leaves {mines} for {cells}. Compare this with {third}.",
        small=the(puzzle, small),
        big=the(puzzle, big),
        mines=mines(rest.mines),
        cells=mark(rest.cells),
        third=the(puzzle, third),
    )
    return joined(said, so(placed, mark))


@sentence.register
def _(reason: Double, placed: Placed) -> Text:
    (puzzle, middle, a, b, at_most), mark = reason, Letters()
    words = named(puzzle, middle) | {
        "mines": mines(middle.mines),
        "one": the(puzzle, a),
        "other": the(puzzle, b),
    }
    words |= {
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
    return joined(said, so(placed, mark))


@sentence.register
def _(reason: Counted, placed: Placed) -> Text:
    (_, everything, apart, rest), mark = reason, Letters()
    said: Text | str = Text("That is exactly the number of undecided cells.") if rest.mines else ""
    if apart:
        said = Text(
            "The numbers put {taken} in {groups}, which leaves {left} for the other cells.",
            taken=everything.mines - rest.mines,
            groups=[mark(number.cells, bare=True) for number in apart],
            left=rest.mines,
        )
    return joined(counter(everything.mines), said, so(placed, mark))


def counter(left: int) -> Text:
    return Text("The counter leaves {mines} to find.", mines=mines(left))


@sentence.register
def _(reason: Agreed, placed: Placed) -> Text:
    mark = Letters()
    clues = mark([number.clue for number in reason.numbers if number.clue], bare=True)
    said = Text("Any other choice ends by breaking one of the numbers marked {clues}.", clues=clues)
    if reason.left is not None:
        said = Text(
            "Any other choice ends by breaking that count, or one of the numbers marked {clues}.",
            clues=clues,
        )
        said = joined(counter(reason.left), said if reason.numbers else "")
    return joined(said, so(placed, mark))


def _reading(clues: list[Cell]) -> Text:
    return Plural(
        "Take the number at {clues}.", "Take the numbers at {clues}.", len(clues), clues=clues
    )


@complaint.register
def _(reason: NoLayout) -> Text:
    if reason.counter:
        return Text("No layout of mines fits both the numbers and the total.")
    return joined(_reading(reason.clues), Text("No layout of mines fits."))


@complaint.register
def _(reason: Unmet) -> Text:
    clue, number, excess = reason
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


@complaint.register
def _(reason: WrongTotal) -> Text:
    total, excess = reason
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
