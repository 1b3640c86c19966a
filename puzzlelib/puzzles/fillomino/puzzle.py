"""Fillomino: cut the grid into regions, and write in each cell the size of its region."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

from ...model import Cell, GridPuzzle, Position, PuzzleError, Side, Text
from ...model.grid import Lines, Rows
from ...support.sides import notes_for

Border = tuple[Cell, Cell]
_HEADING = re.compile(r"\s*(no\s+rectangles\s*$|width\s+1\s*$|borders(\s|$))", re.IGNORECASE)
_BORDER = re.compile(r"[rl](\d{1,3})c(\d{1,3})\|[rl](\d{1,3})c(\d{1,3})", re.ASCII)


@dataclass(frozen=True, repr=False)
class Fillomino(GridPuzzle):
    """A region needs no clue and has no largest size. A "?" is a clue that hides its number.

    There are two variants. With `no_rectangles`, no region is a rectangle, so none has 1 or 2
    cells. Each of the `borders` is a pair of neighbours that lie in different regions.
    """

    kind = "fillomino"
    values = None
    symbols = r"[1-9]\d{0,4}|\?"
    separator = " "

    no_rectangles: bool = False
    borders: frozenset[Border] = frozenset()

    def __post_init__(self) -> None:
        super().__post_init__()
        object.__setattr__(self, "no_rectangles", bool(self.no_rectangles))
        borders = self.borders if isinstance(self.borders, Iterable) else [self.borders]
        object.__setattr__(self, "borders", frozenset(map(self._checked, borders)))

    def _checked(self, border: Any, line: int | None = None) -> Border:
        try:
            (r, c), (i, j) = sorted(border)
            one, other = (r + 0, c + 0), (i + 0, j + 0)
        except (TypeError, ValueError):
            cause = Text("A border is a pair of cells, not {what}.", what=repr(border)[:40])
            raise PuzzleError(cause, line) from None
        if one not in self or other not in self.neighbours(one):
            cause = Text(
                "There can be no border between {one} and {other}: "
                "they are not neighbours in this grid.",
                one=one,
                other=other,
            )
            raise PuzzleError(cause, line)
        return one, other

    @classmethod
    def read(cls, text: str, **fields: Any) -> Self:
        """A grid, under any of the lines `no rectangles` and `borders r1c1|r1c2 r2c1|r3c1`.

        A single column is announced by `width 1`, or else `12` would be read as two cells.
        """
        lines = text.splitlines()
        heading = [(n, line) for n, line in enumerate(lines, 1) if _HEADING.match(line)]
        for number, _ in heading:
            lines[number - 1] = ""
        rows = list(cls.split_rows("\n".join(lines)))
        if any(line.lower().split() == ["width", "1"] for _, line in heading):
            rows = [(n, (line.strip(),)) for n, line in enumerate(lines, 1) if line.strip()]
        return cls.from_rows(rows, heading, **fields)

    @classmethod
    def from_rows(cls, rows: Rows, heading: Lines = (), **fields: Any) -> Self:
        borders: list[tuple[int, Border]] = []
        for number, line in heading:
            match line.lower().split():
                case ["no", "rectangles"]:
                    fields["no_rectangles"] = True
                case ["borders", *words]:
                    borders += [(number, _read_border(word, number)) for word in words]
        puzzle = super().from_rows(rows, **fields)
        given = {puzzle._checked(border, line) for line, border in borders}
        return replace(puzzle, borders=puzzle.borders | given) if given else puzzle

    @classmethod
    def read_picture(cls, heading: list[str], lines: list[str]) -> Position[Any]:
        """A cell that is followed by "-" is linked to the next, and by "|" walled from it."""
        words = [(r, c, w) for r, line in enumerate(lines) for c, w in enumerate(line.split())]
        sides = [Side((r, c), (r, c + 1), w[-1] == "-") for r, c, w in words if w[-1] in "-|"]
        plain = [re.sub("[-|]", " ", line) for line in lines]
        return super().read_picture(heading, plain).rule_out(notes_for(sides))

    def heading(self) -> list[str]:
        lines = [self.kind]
        if self.width == 1 and self.largest_clue > 9:
            lines.append("width 1")
        if self.no_rectangles:
            lines.append("no rectangles")
        if self.borders:
            names = ("|".join(f"r{r + 1}c{c + 1}" for r, c in b) for b in sorted(self.borders))
            lines.append(" ".join(["borders", *names]))
        return lines

    @cached_property
    def largest_clue(self) -> int:
        return max(self.givens().values(), default=0)

    @property
    def smallest(self) -> int:
        """The size of the smallest region allowed: one cell, or two, always make a rectangle."""
        return 3 if self.no_rectangles else 1

    @cached_property
    def across(self) -> dict[Cell, list[Cell]]:
        """For each cell along a given border, its neighbours on the other side."""
        across: dict[Cell, list[Cell]] = {}
        for one, other in sorted(self.borders):
            across.setdefault(one, []).append(other)
            across.setdefault(other, []).append(one)
        return across

    @cached_property
    def links(self) -> dict[Cell, list[Cell]]:
        """For each cell, the neighbours that may share its region: no given border is between."""
        links = {cell: self.neighbours(cell) for cell in self.cells}
        for cell, others in self.across.items():
            links[cell] = [other for other in links[cell] if other not in others]
        return links


def _read_border(word: str, line: int) -> Border:
    if not (match := _BORDER.fullmatch(word)):
        cause = Text('"{word}" is not a border. Write one as r1c1|r1c2.', word=word[:20])
        raise PuzzleError(cause, line)
    r, c, i, j = (int(number) - 1 for number in match.groups())
    return (r, c), (i, j)
