"""Each reason of Minesweeper, as a sentence."""

from __future__ import annotations

from collections.abc import Collection

from ...model import Cell, Placed, Plural, Text, complaint, joined, sentence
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


def needs(puzzle: Minesweeper, number: Equation) -> Text:
    """A number's equation, in words."""
    words = named(puzzle, number) | {"mines": mines(number.mines), "cells": number.cells}
    if words["number"] == number.mines:
        return Text("The {number} at {clue} needs {mines} among {cells}.", **words)
    return Text("The {number} at {clue} still needs {mines} among {cells}.", **words)


def leaves(whole: int, taken: int, cells: Collection[Cell]) -> Text:
    return Text(
        "Subtracting leaves {whole} − {taken} = {mines} for {cells}.",
        whole=whole,
        taken=taken,
        mines=mines(whole - taken),
        cells=sorted(cells),
    )


def so(placed: Placed) -> Text:
    """The conclusion."""
    safe, mined = ([cell for cell in placed if placed[cell] == v] for v in (SAFE, MINE))
    are_safe = Plural("{cells} is safe", "{cells} are safe", len(safe), cells=safe)
    are_mines = Plural("{cells} is a mine", "{cells} are mines", len(mined), cells=mined)
    if safe and mined:
        return Text("So {one}; {other}.", one=are_mines, other=are_safe)
    return Text("So {one}.", one=are_safe if safe else are_mines)


def _subtracted(puzzle: Minesweeper, big: Equation, small: Equation) -> list[Text]:
    extra = big.cells - small.cells
    contains = Text(
        "The {number} at {clue} sees those cells and also {extra}, and lacks {mines}.",
        extra=extra,
        mines=mines(big.mines),
        **named(puzzle, big),
    )
    return [needs(puzzle, small), contains, leaves(big.mines, small.mines, extra)]


def _squeezed(high: Equation, low: Equation) -> Text:
    return Text(
        "What they share ({shared}) holds at most {mines}: reaching {high} takes all of that, "
        "and {own} too.",
        shared=high.cells & low.cells,
        mines=mines(low.mines),
        high=high.mines,
        own=high.cells - low.cells,
    )


@sentence.register
def _(reason: AllFound, placed: Placed) -> Text:
    clue, found = reason.number.clue, reason.found
    if not found:
        return joined(Text("The 0 at {clue} touches no mine.", clue=clue), so(placed))
    said = Plural(
        "The {n} at {clue} already has its mine, at {found}.",
        "The {n} at {clue} already has its mines, at {found}.",
        len(found),
        clue=clue,
        found=found,
    )
    return joined(said, so(placed))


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
    return joined(*_subtracted(*reason), so(placed))


@sentence.register
def _(reason: Overlap, placed: Placed) -> Text:
    puzzle, high, low = reason
    return joined(needs(puzzle, high), needs(puzzle, low), _squeezed(high, low), so(placed))


@sentence.register
def _(reason: Chained, placed: Placed) -> Text:
    puzzle, big, small, third, (a, b) = reason
    compared = leaves(a.mines, b.mines, placed) if b.cells < a.cells else _squeezed(a, b)
    return joined(*_subtracted(puzzle, big, small), needs(puzzle, third), compared, so(placed))


@sentence.register
def _(reason: Double, placed: Placed) -> Text:
    puzzle, middle, a, b, at_most = reason
    words = {"clue": middle.clue, "a": a.clue, "b": b.clue}
    if at_most:
        own = middle.cells - a.cells - b.cells
        said = Text(
            "Around {clue}, {a} allows at most {x} and {b} at most {y}, and the cells that "
            "neither sees have room for {n}: that is only just enough.",
            x=a.mines,
            y=b.mines,
            n=len(own),
            **words,
        )
    else:
        x, y = (side.mines - len(side.cells - middle.cells) for side in (a, b))
        said = Text(
            "Even with mines in all their other cells, {a} must put {x} around {clue}, and "
            "{b} must put {y}: there is no room for more.",
            x=x,
            y=y,
            **words,
        )
    return joined(*(needs(puzzle, number) for number in (middle, a, b)), said, so(placed))


@sentence.register
def _(reason: Counted, placed: Placed) -> Text:
    puzzle, everything, apart, rest = reason
    said = [needs(puzzle, number) for number in apart]
    if apart:
        said.append(leaves(everything.mines, everything.mines - rest.mines, rest.cells))
    elif rest.mines:
        said.append(Text("That is exactly the number of undecided cells."))
    return joined(_counter(everything.mines), *said, so(placed))


def _counter(left: int) -> Text:
    return Text("The counter leaves {mines} to find.", mines=mines(left))


@sentence.register
def _(reason: Agreed, placed: Placed) -> Text:
    numbers, left, layouts = reason
    fit = Text("Many layouts of mines fit, but they all agree in one respect.")
    if layouts:
        fit = Plural(
            "Only {n} layout of mines fits.",
            "Only {n} layouts of mines fit, and they agree in one respect.",
            len(layouts),
        )
    counter = "" if left is None else _counter(left)
    return joined(
        counter, _reading([n.clue for n in numbers if n.clue]) if numbers else "", fit, so(placed)
    )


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
