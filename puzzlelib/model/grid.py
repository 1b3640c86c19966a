"""A puzzle whose clues are written in its cells, and its text."""

import re
import string
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import cycle, islice
from typing import Any, ClassVar, Self

from ..support.cells import Cell
from ..support.checks import (
    check_answer_shape,
    check_fixed_size,
    check_size,
    check_symbols,
    unexpected,
)
from ..support.text import PuzzleError, Text
from .position import Position
from .puzzle import Puzzle

Lines = Sequence[tuple[int, str]]  # each with its number, for an error to name
Rows = Sequence[tuple[int, Sequence[str]]]
UNFIT = (LookupError, ValueError, AssertionError)  # what code raises on a grid it was not made for


@dataclass(frozen=True, repr=False)
class GridPuzzle(Puzzle):
    """A puzzle whose clues are written in its cells. `grid[r][c]` is a symbol, "." for no clue.

    A subclass that adds fields is a `@dataclass(frozen=True, repr=False)` too.
    """

    symbols: ClassVar[str] = r"\d"  # a regular expression for the clues
    marks: ClassVar[Mapping[int, str]] = {}  # how an answer writes a value, if not as a number
    separator: ClassVar[str] = ""  # between the cells of a row
    fixed_size: ClassVar[tuple[int, int] | None] = None  # the height and width, if only one will do
    clues_everywhere: ClassVar[bool] = False  # must every cell have a clue?

    grid: tuple[tuple[str, ...], ...]

    def __post_init__(self) -> None:
        try:
            object.__setattr__(self, "grid", tuple(tuple(map(str, row)) for row in self.grid))
        except TypeError:
            raise PuzzleError(Text("A grid is a list of rows, each a list of symbols.")) from None
        check_size(len(self.grid), len(self.grid[0]) if self.grid else 0)
        check_symbols(type(self), [(None, row) for row in self.grid])
        check_fixed_size(type(self), self.height, self.width)

    @classmethod
    def clue_symbols(cls, most: int) -> list[str]:
        """What `symbols` allows, among single signs and the numbers up to `most`."""
        numbers = map(str, range(1 + (most if cls.separator else min(most, 9))))
        signs = [s for s in string.printable + cls.symbols if s not in string.digits and s != "."]
        return [s for s in dict.fromkeys([*numbers, *signs]) if re.fullmatch(cls.symbols, s)]

    @classmethod
    def plainest(cls, height: int, width: int, clued: bool = False) -> Self:
        """The grid with no clue; or, where every cell has one, with as few repeats as can be."""
        side = max(height, width)
        signs = cls.clue_symbols(2 * side)[:side] if clued or cls.clues_everywhere else []
        return cls(tuple(tuple(islice(cycle(signs or "."), r, r + width)) for r in range(height)))

    @classmethod
    def split_rows(cls, text: str) -> Iterator[tuple[int, tuple[str, ...]]]:
        """Each line that is not blank: its number, and its symbols with or without spaces."""
        lines = [(n, line.split()) for n, line in enumerate(text.splitlines(), 1) if line.strip()]
        spaced = bool(cls.separator) and any(len(words) > 1 for _, words in lines)
        for number, words in lines:
            yield number, tuple(words if spaced else "".join(words))

    @classmethod
    def read(cls, text: str, **fields: Any) -> Self:
        """The puzzle whose grid this is. `pz.parse` also takes headings and untidy text."""
        return cls.from_rows(list(cls.split_rows(text)), **fields)

    @classmethod
    def from_rows(cls, rows: Rows, heading: Lines = (), **fields: Any) -> Self:
        """The puzzle with these symbols. A kind that has heading lines reads them here."""
        if not rows:
            raise PuzzleError(Text("There is no grid in this text."))
        check_symbols(cls, rows)
        return cls(tuple(tuple(row) for _, row in rows), **fields)

    @classmethod
    def read_picture(cls, heading: list[str], lines: list[str]) -> Position[Any]:
        """Beside clues and marks, "(3)" is a number that was written, and "≠1,2" are notes."""
        rows = [line.split() for line in lines]
        marks = {mark: value for value, mark in cls.marks.items()}
        words = {(r, c): word for r, row in enumerate(rows) for c, word in enumerate(row)}
        values = {cell: marks[word] for cell, word in words.items() if word in marks}
        values |= {cell: int(word[1:-1]) for cell, word in words.items() if word[0] == "("}
        notes = {c: list(map(int, w[1:].split(","))) for c, w in words.items() if w[0] == "≠"}
        for r, c in (*values, *notes):
            rows[r][c] = "."
        puzzle = cls.from_rows(list(enumerate(rows, 1)), list(enumerate(heading)))
        return Position.start(puzzle).place(values).rule_out(notes)

    @cached_property
    def height(self) -> int:
        return len(self.grid)

    @cached_property
    def width(self) -> int:
        return len(self.grid[0])

    @cached_property
    def clues(self) -> dict[Cell, str]:
        """The symbol of each cell that has one, in reading order."""
        return {(r, c): s for r, row in enumerate(self.grid) for c, s in enumerate(row) if s != "."}

    def with_clues(self, changes: Mapping[Cell, str]) -> Self:
        """The same puzzle with these symbols written in. "." rubs a clue out."""
        grid = [list(row) for row in self.grid]
        for (r, c), symbol in changes.items():
            grid[r][c] = symbol
        return replace(self, grid=tuple(map(tuple, grid)))

    def givens(self) -> Mapping[Cell, int]:
        """By default, a clue that is a number is the value of its cell."""
        return {cell: int(symbol) for cell, symbol in self.clues.items() if symbol.isdigit()}

    def read_answer(self, text: str) -> dict[Cell, int]:
        # An answer made by editing the puzzle's text still has its heading.
        heading = [line.lower() for line in self.heading()]
        lines = ("" if line.strip().lower() in heading else line for line in text.splitlines())
        rows = list(self.split_rows("\n".join(lines)))
        if len(rows) == self.height and self.width == 1:
            rows = [(line, ("".join(row),)) for line, row in rows]
        check_answer_shape(self, [(line, len(row)) for line, row in rows])
        meaning = {mark: value for value, mark in self.marks.items()}
        values = {}
        for r, (line, row) in enumerate(rows):
            for c, symbol in enumerate(row):
                if symbol.lower() in meaning:
                    values[r, c] = meaning[symbol.lower()]
                elif not meaning and re.fullmatch("[0-9]{1,6}", symbol):
                    values[r, c] = int(symbol)
                elif symbol not in (".", self.grid[r][c]):
                    raise PuzzleError(unexpected(symbol, (r, c)), line)
        return values

    def write(self, rows: Sequence[Sequence[int | None]]) -> str:
        unwritten = (None,) if any(None in row for row in rows) else (None, self.blank)
        givens = self.givens()

        def symbol(r: int, c: int) -> str:
            value, clue = rows[r][c], self.grid[r][c]
            if value is None or value in unwritten or (r, c) in givens:
                misread = clue.isdigit() and not self.marks and givens.get((r, c)) != int(clue)
                return "." if misread else clue
            return self.marks.get(value, str(value))

        lines = ([symbol(r, c) for c in range(self.width)] for r in range(self.height))
        return "\n".join(map(self.separator.join, lines))

    def heading(self) -> list[str]:
        """The lines of text above the grid."""
        return [self.kind]

    def __str__(self) -> str:
        return "\n".join([*self.heading(), *map(self.separator.join, self.grid)])
