"""Checks on what a user gives, so that the model and the engine can take it on trust."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any

from .sides import side_of
from .text import PuzzleError, Text

MAX_SIDE = 200
Rows = Sequence[tuple[int | None, Any]]  # each after the number of its line, if it has one


def check_size(height: object, width: object) -> None:
    """Refuse a size that is not two whole numbers from 1 to `MAX_SIDE`."""
    if not all(hasattr(n, "__index__") and 1 <= n.__index__() <= MAX_SIDE for n in (height, width)):
        raise PuzzleError(
            Text(
                "A grid has 1 to {most} cells a side, not {height} rows and {width} columns.",
                most=MAX_SIDE,
                height=repr(height),
                width=repr(width),
            )
        )


def check_fixed_size(maker: Any, height: int, width: int) -> None:
    """Refuse any other size than the one that a class of puzzles was written for."""
    if getattr(maker, "fixed_size", None) not in (None, (height, width)):
        cause = Text(
            "A grid of {kind} has the `fixed_size` {size}, not ({height}, {width}).",
            kind=maker.kind,
            size=repr(maker.fixed_size),
            height=height,
            width=width,
        )
        raise PuzzleError(cause)


def even_rows(rows: Rows) -> Iterator[tuple[int, int | None, Any]]:
    """Each row with its rank and its line, as long as it is as wide as the first."""
    for r, (line, row) in enumerate(rows):
        if len(row) != (width := len(rows[0][1])):
            cause = Text(
                "Row {row} is {n} wide, but the first row is {width} wide.",
                row=r + 1,
                n=len(row),
                width=width,
            )
            raise PuzzleError(cause, line)
        yield r, line, row


def check_symbols(maker: Any, rows: Rows) -> None:
    """Refuse rows that a class of `GridPuzzle` cannot hold."""
    allowed = re.compile(maker.symbols, re.ASCII).fullmatch
    odd = {s for s in set().union(*[row for _, row in rows]) if s != "." and not allowed(str(s))}
    odd |= {"."} if maker.clues_everywhere else set()
    for r, line, row in even_rows(rows):
        if odd and not odd.isdisjoint(row):
            c = next(c for c, symbol in enumerate(row) if symbol in odd)
            blank = Text("{cell} needs a clue.", cell=(r, c))
            raise PuzzleError(blank if row[c] == "." else unexpected(row[c], (r, c)), line)


def unexpected(symbol: str, cell: tuple[int, int]) -> Text:
    return Text('"{symbol}" at {cell} has no meaning here.', symbol=str(symbol)[:20], cell=cell)


def check_givens(puzzle: Any, givens: Mapping[Any, int]) -> None:
    if puzzle.values and not set(givens.values()).issubset(puzzle.values):
        cell = next(cell for cell, value in givens.items() if value not in puzzle.values)
        cause = Text(
            "This puzzle gives {cell} the value {value}, but its `values` are {values}. If its "
            "clues are not the values of their cells, write a method `givens` that returns {{}}.",
            cell=cell,
            value=repr(givens[cell]),
            values=list(puzzle.values),
        )
        raise PuzzleError(cause)


def values_of(puzzle: Any) -> tuple[int, ...]:
    """What a cell may hold. A search on the rules alone cannot do without that list."""
    if not puzzle.values:
        cause = Text(
            "To search {kind} by its rules, its class must list the `values` of a cell.",
            kind=puzzle.kind,
        )
        raise PuzzleError(cause)
    return tuple(puzzle.values)


def check_answer_shape(puzzle: Any, rows: list[tuple[int, int]]) -> None:
    """Refuse an answer, given as (line number, cells on it), that is not the puzzle's size."""
    if len(rows) != puzzle.height:
        raise PuzzleError(
            Text(
                "The answer is {n} high, but the grid is {height} high.",
                n=len(rows),
                height=puzzle.height,
            )
        )
    for line, n in rows:
        if n != puzzle.width:
            cause = Text(
                "This row is {n} wide, but the grid is {width} wide.", n=n, width=puzzle.width
            )
            raise PuzzleError(cause, line)


def check_values(position: Any, values: Iterable[tuple[Any, int]]) -> None:
    """Refuse a cell off the grid, or a value that this puzzle does not use."""
    puzzle = position.puzzle
    for cell, value in values:
        if not (isinstance(cell, tuple) and len(cell) == 2 and cell in puzzle):
            raise PuzzleError(Text("{cell} is not a cell of this grid.", cell=repr(cell)))
        if not (value in puzzle.values if puzzle.values else isinstance(value, int) and value > 0):
            raise PuzzleError(Text("{cell} cannot hold {value}.", cell=cell, value=repr(value)))


def check_notes(position: Any, notes: Iterable[tuple[Any, int]]) -> None:
    """The same for notes. Where values are numbers without limit, they may be walls and links."""
    for cell, note in notes:
        if position.puzzle.values is None and (side := side_of(cell, note)):
            check_values(position, [(side.one, 1), (side.other, 1)])
        else:
            check_values(position, [(cell, note)])


def check_step(step: Any, technique: str, position: Any) -> None:
    """Refuse what a technique gave, unless it is a step on this grid: it may be a student's."""
    if not hasattr(getattr(step, "placed", None), "items"):
        cause = Text(
            'The technique "{name}" gave {what}, where a pz.Step was expected.',
            name=technique,
            what=repr(step)[:60],
        )
        raise PuzzleError(cause)
    check_values(position, step.placed.items())


def check_violation(found: Any, rule: str) -> None:
    """The same, for what a rule gave."""
    cells = found.cells if hasattr(found, "rule") else None
    if not isinstance(cells, Collection) or not all(isinstance(c, tuple) for c in cells):
        cause = Text(
            'The rule "{name}" gave {what}. A rule yields pz.Violation(a list of cells, text).',
            name=rule,
            what=repr(found if cells is None else cells)[:60],
        )
        raise PuzzleError(cause)


def check_parts(parts: Iterable[Any], sort: type) -> None:
    """Refuse, among the rules or the techniques of a kind, what is neither one nor a function."""
    for part in parts:
        if not callable(part) and not isinstance(part, sort):
            cause = Text(
                "pz.Kind takes a class, its rules, then its techniques. {what} is out of place.",
                what=repr(getattr(part, "name", part))[:60],
            )
            raise PuzzleError(cause)


def check_rule(name: object) -> None:
    if not isinstance(name, str):
        raise PuzzleError(Text('A rule has a name: @pz.rule("name").'))


def check_technique(name: object, level: object) -> None:
    if not isinstance(name, str) or level not in (1, 2, 3, 4, 5):
        raise PuzzleError(
            Text('A technique has a name and a level from 1 to 5: @pz.technique("name", level=2).')
        )


def check_budget(units: object) -> None:
    if not isinstance(units, int | float) or not units >= 0:
        raise PuzzleError(Text("A budget is a positive number, not {value}.", value=repr(units)))
